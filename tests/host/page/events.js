export class Events {
  #listeners = [];

  on(name, callback, context) {
    const ref = { emitter: this, name, callback, context };
    this.#listeners.push(ref);
    return ref;
  }

  off(name, callback) {
    this.#listeners = this.#listeners.filter((ref) => ref.name !== name || ref.callback !== callback);
  }

  offref(ref) {
    this.#listeners = this.#listeners.filter((other) => other !== ref);
  }

  trigger(name, ...data) {
    for (const ref of this.#listeners.filter((other) => other.name === name)) this.tryTrigger(ref, data);
  }

  tryTrigger(ref, data) {
    try {
      ref.callback.apply(ref.context, data);
    } catch (error) {
      reportError(error);
    }
  }
}

export class Component {
  #loaded = false;
  #children = new Set();
  #cleanups = [];

  load() {
    if (this.#loaded) return undefined;
    this.#loaded = true;
    const loading = this.onload();
    for (const child of [...this.#children]) child.load();
    return loading;
  }

  unload() {
    if (!this.#loaded) return;
    this.#loaded = false;
    for (const child of [...this.#children].reverse()) this.removeChild(child);
    while (this.#cleanups.length > 0) this.#cleanups.pop()();
    this.onunload();
  }

  onload() {}
  onunload() {}

  addChild(child) {
    this.#children.add(child);
    if (this.#loaded) child.load();
    return child;
  }

  removeChild(child) {
    if (this.#children.delete(child)) child.unload();
    return child;
  }

  register(cleanup) {
    this.#cleanups.push(cleanup);
  }

  registerEvent(ref) {
    this.register(() => ref.emitter.offref(ref));
  }

  registerDomEvent(target, type, listener, options) {
    target.addEventListener(type, listener, options);
    this.register(() => target.removeEventListener(type, listener, options));
  }

  registerInterval(id) {
    this.register(() => clearInterval(id));
    return id;
  }
}

export function debounce(callback, timeout = 0, resetTimer = false) {
  let timer = null;
  let latestArguments;
  function debounced(...values) {
    latestArguments = values;
    if (resetTimer) debounced.cancel();
    timer ??= setTimeout(debounced.run, timeout);
    return debounced;
  }
  debounced.cancel = () => {
    clearTimeout(timer);
    timer = null;
    return debounced;
  };
  debounced.run = () => {
    if (timer === null) return undefined;
    debounced.cancel();
    return callback(...latestArguments);
  };
  return debounced;
}
