import type { Host } from "../../ports";
import type { Task } from "../../task";
import { exactText, toBytes } from "../../text/utf8";
import { shortened } from "../../text/wording";

interface Trial {
  /** Ports on an empty wiki folder that no other check uses, with a writable folder above it. */
  newHost(): Promise<Host>;
  /** The folder of such a host, from where the scratch folder was made. */
  folderOf(host: Host): string;
  task: Task;
}

export interface Check {
  group: string;
  /** What holds when it passes. */
  name: string;
  /** It is skipped unless this earlier check has passed. */
  needs?: Check;
  /** It is about the trash itself. */
  isOfTrash?: true;
  /** What the user loses when it does not hold. With this, that is a warning and not a failure. */
  ifNot?: string;
  /** Throws when it does not hold. */
  run(trial: Trial): Promise<void>;
}

const SHOWN = 240;
const BYTES_SHOWN = 12;

export function mismatch(what: string, expected: string, found: string): Error {
  return new Error(`For ${what}, expected ${expected} and found ${found}.`);
}

export function same(found: unknown, expected: unknown, what: string): void {
  if (JSON.stringify(found) !== JSON.stringify(expected)) throw mismatch(what, shown(expected), shown(found));
}

/** It names the first byte that differs, since a lost byte-order mark or CR cannot be seen in text. */
export function sameBytes(found: Uint8Array | null, content: string | Uint8Array, what: string): void {
  const expected = toBytes(content);
  if (!found) throw mismatch(what, `${expected.length} bytes`, "no file");
  const first = expected.findIndex((byte, index) => byte !== found[index]);
  if (first === -1 && found.length === expected.length) return;
  const at = first === -1 ? expected.length : first;
  const described = (bytes: Uint8Array): string => {
    const part = bytes.subarray(at, at + BYTES_SHOWN);
    const text = exactText(part) ?? "";
    const digits = Array.from(part, (byte) => byte.toString(16).padStart(2, "0")).join(" ");
    return `${bytes.length} bytes with ${/^[ -~]+$/.test(text) ? shown(text) : digits || "nothing"} at offset ${at}`;
  };
  throw mismatch(what, described(expected), described(found));
}

export async function holds(
  store: { read(path: string): Promise<Uint8Array | null> },
  path: string,
  content: string | Uint8Array,
): Promise<void> {
  sameBytes(await store.read(path), content, path);
}

export async function fails(work: Promise<unknown>, what: string): Promise<void> {
  const [outcome] = await Promise.allSettled([work]);
  if (outcome.status === "fulfilled") throw mismatch(what, "an error", "none");
}

function shown(value: unknown): string {
  return value === undefined ? "nothing" : shortened(JSON.stringify(value), SHOWN);
}
