export function normalizePath(path) {
  const trimmed = path.replace(/[\\/]+/g, "/").replace(/^\/|\/$/g, "");
  return trimmed.replace(/[\u00a0\u202f]/g, " ").normalize("NFC") || "/";
}

export const segmentsOf = (path) => path.split("/").filter(Boolean);
export const nameOf = (path) => segmentsOf(path).at(-1) ?? "";
export const parentOf = (path) => segmentsOf(path).slice(0, -1).join("/") || "/";
export const joinPath = (folder, name) => [...segmentsOf(folder), name].join("/");
export const isHidden = (path) => segmentsOf(path).some((name) => name.startsWith("."));

export function splitName(name) {
  const dot = name.lastIndexOf(".");
  return dot > 0 ? [name.slice(0, dot), name.slice(dot)] : [name, ""];
}

export function resolvePath(folder, relative) {
  const segments = segmentsOf(folder);
  for (const name of segmentsOf(relative)) {
    if (name === "..") segments.pop();
    else if (name !== ".") segments.push(name);
  }
  return segments.join("/");
}

export function relativePath(folder, path) {
  const [from, to] = [segmentsOf(folder), segmentsOf(path)];
  let shared = 0;
  while (shared < from.length && shared < to.length - 1 && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).fill(".."), ...to.slice(shared)].join("/");
}

/** A vault may be synced to any system, so a name must pass on all of them. */
export function checkName(name) {
  if (/[*"\\<>:|?\p{Cc}]/u.test(name)) throw new Error(`File name cannot contain * " \\ / < > : | ?: ${name}`);
  if (/[. ]$/.test(name)) throw new Error(`File name cannot end with a dot or a space: ${name}`);
  if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)) throw new Error(`File name is reserved: ${name}`);
  if (new TextEncoder().encode(name).length > 255) throw new Error(`ENAMETOOLONG: name too long, '${name}'`);
}
