function createEl(tag, options, callback) {
  const info = typeof options === "string" ? { cls: options } : (options ?? {});
  const el = document.createElement(tag);
  if (info.cls) el.className = [info.cls].flat().join(" ");
  if (info.text) el.setText(info.text);
  if (info.attr) el.setAttrs(info.attr);
  for (const name of ["title", "type", "placeholder", "href"]) if (info[name]) el.setAttribute(name, info[name]);
  if (info.value !== undefined && el.matches("input, select, option")) el.value = info.value;
  callback?.(el);
  info.parent?.insertBefore(el, info.prepend ? info.parent.firstChild : null);
  return el;
}

function createSvg(tag, options, callback) {
  const info = typeof options === "string" ? { cls: options } : (options ?? {});
  const el = document.createElementNS("http://www.w3.org/2000/svg", tag);
  // Unlike createEl, this throws on a string of several classes.
  if (info.cls) el.classList.add(...[info.cls].flat());
  if (info.attr) el.setAttrs(info.attr);
  callback?.(el);
  info.parent?.insertBefore(el, info.prepend ? info.parent.firstChild : null);
  return el;
}

function createFragment(callback) {
  const fragment = document.createDocumentFragment();
  callback?.(fragment);
  return fragment;
}

const inside = (parent, options) => ({ ...(typeof options === "string" ? { cls: options } : options), parent });

const nodeHelpers = {
  createEl(tag, options, callback) {
    return createEl(tag, inside(this, options), callback);
  },
  createDiv(options, callback) {
    return this.createEl("div", options, callback);
  },
  createSpan(options, callback) {
    return this.createEl("span", options, callback);
  },
  createSvg(tag, options, callback) {
    return createSvg(tag, inside(this, options), callback);
  },
  detach() {
    this.parentNode?.removeChild(this);
  },
  empty() {
    while (this.lastChild) this.removeChild(this.lastChild);
  },
  appendText(text) {
    this.appendChild(document.createTextNode(text));
  },
  instanceOf(type) {
    return this instanceof type;
  },
  doc: document,
  win: window,
};

const searchHelpers = {
  find(selector) {
    return this.querySelector(selector);
  },
  findAll(selector) {
    return [...this.querySelectorAll(selector)];
  },
};

const elementHelpers = {
  getText() {
    return this.textContent;
  },
  setText(text) {
    this.replaceChildren(text instanceof Node ? text : String(text));
  },
  addClass(...classes) {
    this.classList.add(...classes);
  },
  addClasses(classes) {
    this.classList.add(...classes);
  },
  removeClass(...classes) {
    this.classList.remove(...classes);
  },
  removeClasses(classes) {
    this.classList.remove(...classes);
  },
  toggleClass(classes, value) {
    for (const name of [classes].flat()) this.classList.toggle(name, Boolean(value));
  },
  hasClass(name) {
    return this.classList.contains(name);
  },
  setAttr(name, value) {
    if (value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  },
  setAttrs(attributes) {
    for (const [name, value] of Object.entries(attributes)) this.setAttr(name, value);
  },
  getAttr(name) {
    return this.getAttribute(name);
  },
  isActiveElement() {
    return document.activeElement === this;
  },
  setCssStyles(styles) {
    Object.assign(this.style, styles);
  },
  setCssProps(properties) {
    for (const [name, value] of Object.entries(properties)) this.style.setProperty(name, value);
  },
};

const htmlElementHelpers = {
  show() {
    this.toggle(true);
  },
  hide() {
    this.toggle(false);
  },
  toggle(shown) {
    this.style.display = shown ? "" : "none";
  },
  isShown() {
    return this.offsetParent !== null;
  },
  onClickEvent(listener, options) {
    this.addEventListener("click", listener, options);
    this.addEventListener("auxclick", listener, options);
  },
  on(type, selector, listener, options) {
    const delegate = (event) => {
      const target = event.target.closest(selector);
      if (target && this.contains(target)) listener.call(this, event, target);
    };
    this.addEventListener(type, delegate, options);
  },
  trigger(type) {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  },
};

/** Additions to Array, String, Object and Math are left out, since the core must also run where they are absent. */
export function installDomHelpers() {
  Object.assign(Node.prototype, nodeHelpers);
  Object.assign(Element.prototype, elementHelpers, searchHelpers);
  Object.assign(DocumentFragment.prototype, searchHelpers);
  Object.assign(HTMLElement.prototype, htmlElementHelpers);
  Object.assign(window, {
    createEl,
    createSvg,
    createFragment,
    createDiv: (options, callback) => createEl("div", options, callback),
    createSpan: (options, callback) => createEl("span", options, callback),
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    nextFrame: () => new Promise((resolve) => requestAnimationFrame(() => resolve())),
    activeWindow: window,
    activeDocument: document,
  });
}
