import { Gunzip } from "fflate/browser";
import { Refusal } from "../refusal";
import type { Task } from "../task";
import { decodeText } from "../text/decode";
import { joinPath } from "../text/paths";
import { joinedBytes } from "../text/utf8";
import { fileSize } from "../text/wording";

const BLOCK = 512;
/** So much can swell a thousandfold before its size is looked at. */
const PIECE = 16_384;

/** The files of a tar archive, by path. Anything else is one file, named `alone`. Either may be gzipped. */
export async function unpack(
  packed: Uint8Array,
  alone: string,
  largest: number,
  task: Task,
): Promise<Map<string, Uint8Array>> {
  const bytes = packed[0] === 0x1f && packed[1] === 0x8b ? await gunzip(packed, largest, task) : packed;
  return textAt(bytes, 257, 5) === "ustar" ? untar(bytes) : new Map([[alone, bytes]]);
}

async function gunzip(packed: Uint8Array, largest: number, task: Task): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    await task.step("Unpacking", at, packed.length);
    try {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    } catch {
      throw new Refusal("The archive is damaged or cut short. Try again.");
    }
    if (size > largest)
      throw new Refusal(`The archive holds over ${fileSize(largest)}. Unpack it yourself, and ingest its main file.`);
  }
  return joinedBytes(pieces);
}

/** Links and devices are passed over. A long name stands in an entry of its own, before its file. */
function untar(bytes: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let longName: string | undefined;
  for (let at = 0; bytes[at];) {
    const [field, start] = [(offset: number, length: number): string => textAt(bytes, at + offset, length), at + BLOCK];
    const [size, type] = [parseInt(field(124, 12), 8), field(156, 1)];
    if (!(size >= 0 && start + size <= bytes.length))
      throw new Refusal("The archive is damaged or cut short. Try again.");
    const folder = field(257, 6) === "ustar" ? field(345, 155) : "";
    if (["0", ""].includes(type))
      files.set(joinPath(longName ?? joinPath(folder, field(0, 100))), bytes.subarray(start, start + size));
    const said = type === "L" || type === "x" ? field(BLOCK, size) : undefined;
    longName = type === "L" ? said : /^\d+ path=(.*)$/m.exec(said ?? "")?.[1];
    at = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

function textAt(bytes: Uint8Array, from: number, length: number): string {
  const field = bytes.subarray(from, from + length);
  return decodeText(field.includes(0) ? field.subarray(0, field.indexOf(0)) : field) ?? "";
}
