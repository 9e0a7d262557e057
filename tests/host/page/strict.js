const PROBED_BY_LOADERS = new Set(["__esModule", "default", "then"]);

function refuse(name) {
  throw new Error(`The Obsidian stand-in does not provide ${name}. Add it under tests/host/page.`);
}

/** The module that a plugin requires. Whatever obsidian.d.ts declares and `provided` lacks throws when it is read. */
export function strictModule(provided, declaredClasses) {
  for (const { name, members } of declaredClasses) {
    if (provided[name]) for (const member of members) guardMember(provided[name], name, member);
  }
  return new Proxy(provided, {
    get: (target, name) =>
      name in target || typeof name === "symbol" || PROBED_BY_LOADERS.has(name) ? target[name] : refuse(name),
  });
}

function guardMember(type, typeName, { name, isStatic }) {
  const owner = isStatic ? type : type.prototype;
  if (name in owner) return;
  Object.defineProperty(owner, name, {
    get: () => refuse(`${typeName}.${name}`),
    // Fields are not on the prototype, so the stand-in's own pass through here when first assigned.
    set(value) {
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    },
  });
}
