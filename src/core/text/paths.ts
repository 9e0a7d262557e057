// Paths use forward slashes and are relative to the wiki's folder, which is "".

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** In lower case, without the dot; empty when there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") + 1 ? path.slice(dot + 1).toLowerCase() : "";
}

export function isPdfPath(path: string): boolean {
  return extensionOf(path) === "pdf";
}

/** The file's name without its extension. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/(.)\.[^.]+$/, "$1");
}

/** Joins paths and resolves "." and "..". A path that leaves the wiki keeps its leading "..". */
export function joinPath(...parts: string[]): string {
  const segments: string[] = [];
  for (const segment of parts.join("/").split("/")) {
    if (segment === "" || segment === ".") continue;
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else segments.push(segment);
  }
  return segments.join("/");
}

export function relativePath(fromFolder: string, to: string): string {
  if (fromFolder === "") return to;
  if (isInside(to, fromFolder)) return to.slice(fromFolder.length + 1);
  const from = fromFolder.split("/");
  const target = to === "" ? [] : to.split("/");
  let shared = 0;
  while (shared < from.length && from[shared] === target[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...target.slice(shared)].join("/");
}

export function leavesWiki(path: string): boolean {
  return path === ".." || path.startsWith("../");
}

export function isInside(path: string, folder: string): boolean {
  return folder === "" ? !leavesWiki(path) : path[folder.length] === "/" && path.startsWith(folder);
}

/** The folders above a path, outermost first. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [] : [...foldersAbove(folder), folder];
}

/** From the root of a disk, on any system. */
export function isAbsolute(path: string): boolean {
  return /^([A-Za-z]:)?[/\\]/.test(path);
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text);
}
