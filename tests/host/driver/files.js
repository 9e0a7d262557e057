import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** Reads a folder into the `files` of `launch`, dot-folders included, optionally `under` a folder of the vault. */
export function filesFrom(folder, under = "") {
  const files = {};
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [source, path] = [join(folder, entry.name), posix.join(under, entry.name)];
    if (entry.isDirectory()) Object.assign(files, { [`${path}/`]: "" }, filesFrom(source, path));
    else files[path] = readFileSync(source);
  }
  return files;
}

export const toBase64 = (content) => Buffer.from(content).toString("base64");

export function toDiskImage(files) {
  return Object.entries(files).map(([path, content]) =>
    path.endsWith("/") ? { path: path.slice(0, -1) } : { path, base64: toBase64(content) },
  );
}
