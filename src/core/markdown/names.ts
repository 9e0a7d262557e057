import { fold } from "../text/fold";
import { shortHash } from "../text/hash";

/** Leaves room, inside the 255 bytes of a name and the 260 characters of a Windows path, for folders and suffixes. */
const NAME_BYTES = 80;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(\.|$)/i;
/** What some file system refuses, or what would end or change a wikilink. */
const UNSAFE = /[\\/:*?"<>|#^[\]%`$\p{Cc}\p{Cf}\p{Cs}]+/gu;

/** A name, without extension, that can be stored on every system and linked to. */
export function safeName(wanted: string): string {
  const cleaned = trimEnds(wanted.replace(UNSAFE, "-").replace(/\s+/g, " ").normalize("NFC"));
  if (cleaned === "") return `untitled-${shortHash(wanted, 6)}`;
  // After trimming, which can uncover a device name. Cutting cannot, since it adds to the end.
  const name = cleaned.replace(WINDOWS_DEVICE, "$1_$2");
  return byteLength(name) > NAME_BYTES ? `${trimEnds(cut(name))}-${shortHash(wanted, 6)}` : name;
}

export function isSafeName(name: string): boolean {
  return name !== "" && safeName(name) === name.normalize("NFC");
}

/** Lower-case words joined by hyphens. Letters of every script are kept, and "+" and "#" are spelt out. */
export function slugify(text: string): string {
  const spelt = fold(text)
    .replace(/['’]/g, "")
    .replace(/\+/g, " plus ")
    .replace(/(\p{L})#/gu, "$1 sharp ");
  const slug = (spelt.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join("-");
  return safeName(slug || text);
}

/** Two names or paths with one key are the same file on macOS or Windows. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** The first of `name`, `name-2`, `name-3`… that is free. */
export function freeName(name: string, isTaken: (candidate: string) => boolean, separator = "-"): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count++) candidate = `${name}${separator}${count}`;
  return candidate;
}

function trimEnds(name: string): string {
  return /[^-. ](?:[^]*[^-. ])?/.exec(name)?.[0] ?? "";
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

function cut(name: string): string {
  const characters = [...name].slice(0, NAME_BYTES);
  while (byteLength(characters.join("")) > NAME_BYTES - 7) characters.pop();
  return characters.join("");
}
