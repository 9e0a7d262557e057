import { decodeText } from "../../../text/decode";

const [HEADER, FILE_STATUS] = [12, 40];
const HAS_MORE_FLAGS = 0x40;

/**
 * The paths that git tracks, from its index in versions 2 to 4. It is null for one that is damaged, or split over
 * two files. `idLength` is the number of bytes in the repository's ids.
 */
export function pathsInIndex(bytes: Uint8Array, idLength: number): string[] | null {
  const tagAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  if (bytes.length < HEADER || tagAt(0) !== "DIRC") return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, HEADER);
  const [version, count] = [view.getUint32(4), view.getUint32(8)];
  if (version < 2 || version > 4) return null;
  const paths: string[] = [];
  let [at, name]: [number, number[]] = [HEADER, []];
  while (paths.length < count) {
    const flags = at + FILE_STATUS + idLength;
    const afterFlags = flags + ((bytes[flags] ?? 0) & HAS_MORE_FLAGS ? 4 : 2);
    // Version 4 gives a path as the one before it, with so many bytes cut off and others added.
    const [cut, from] = version === 4 ? numberAt(bytes, afterFlags) : [name.length, afterFlags];
    const end = bytes.indexOf(0, from);
    if (end < 0 || cut > name.length) return null;
    name = [...name.slice(0, name.length - cut), ...bytes.subarray(from, end)];
    paths.push(decodeText(Uint8Array.from(name)) ?? "");
    at = version === 4 ? end + 1 : at + ((end - at + 8) & ~7);
  }
  return tagAt(at) === "link" ? null : paths;
}

/** A number of variable length, and the offset after it. */
function numberAt(bytes: Uint8Array, from: number): [number, number] {
  for (let [value, at] = [-1, from]; ; at++) {
    const byte = bytes[at] ?? 0;
    value = (value + 1) * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
}
