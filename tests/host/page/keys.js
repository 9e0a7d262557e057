const FLAGS = { Mod: "ctrlKey", Ctrl: "ctrlKey", Meta: "metaKey", Alt: "altKey", Shift: "shiftKey" };

const compile = (modifiers) => [...new Set(modifiers.map((name) => (name === "Mod" ? "Ctrl" : name)))].sort().join(",");
const heldModifiers = (event) => compile(Object.keys(FLAGS).filter((name) => event[FLAGS[name]]));

/** A null key or null modifiers stand for any. */
export function matchesKey(event, modifiers, key) {
  return (
    (modifiers === null || compile(modifiers) === heldModifiers(event)) &&
    (key === null || key.toLowerCase() === event.key.toLowerCase())
  );
}

export class Scope {
  #parent;
  #bindings = [];

  constructor(parent) {
    this.#parent = parent;
  }

  register(modifiers, key, listener) {
    const handler = { scope: this, modifiers: modifiers && compile(modifiers), key };
    this.#bindings.push({ handler, modifiers, key, listener });
    return handler;
  }

  unregister(handler) {
    this.#bindings = this.#bindings.filter((binding) => binding.handler !== handler);
  }

  /** The first binding of a key wins, so a subclass cannot take over a key that its base class has bound. */
  handleKey(event) {
    for (const { modifiers, key, listener } of this.#bindings) {
      if (!matchesKey(event, modifiers, key)) continue;
      const result = listener(event, { modifiers: heldModifiers(event), key: event.key, vkey: event.code });
      if (result !== undefined || modifiers !== null || key !== null) return result;
    }
    return this.#parent?.handleKey(event);
  }
}

export class Keymap {
  #pushed = [];

  constructor(baseScope) {
    const onKey = (event) => {
      if ((this.#pushed.at(-1) ?? baseScope()).handleKey(event) !== false) return;
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener("keydown", onKey, true);
  }

  pushScope(scope) {
    this.popScope(scope);
    this.#pushed.push(scope);
  }

  popScope(scope) {
    this.#pushed = this.#pushed.filter((other) => other !== scope);
  }

  static isModifier(event, modifier) {
    return event[FLAGS[modifier]];
  }

  static isModEvent(event) {
    if (event instanceof MouseEvent && event.button === 1) return "tab";
    if (!event?.ctrlKey) return false;
    if (!event.altKey) return "tab";
    return event.shiftKey ? "window" : "split";
  }
}

/** Binds keys whose default action must not happen. */
export function bindKeys(scope, actions) {
  for (const [key, action] of Object.entries(actions)) {
    scope.register([], key, (event) => {
      action(event);
      return false;
    });
  }
}
