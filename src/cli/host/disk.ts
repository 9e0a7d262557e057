import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return typeof error === "object" && error !== null && "code" in error && codes.includes(String(error.code));
}

/** Null only when there is no such file. */
export function readIfPresent(path: string): Uint8Array | null {
  try {
    const buffer = readFileSync(path);
    return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "EISDIR")) return null;
    throw error;
  }
}

const TEMPORARY = /^\.litwiki-[\da-f-]{36}\.tmp$/;

/**
 * Writes beside the file and renames, so that a crash or a full disk leaves the old content whole.
 * `isStillWanted` is asked at the last moment, since writing takes far longer than renaming.
 */
export function writeAtomically(path: string, content: Uint8Array | string, isStillWanted = () => true): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.litwiki-${randomUUID()}.tmp`);
  try {
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    writeFileSync(temporary, content, { mode });
    // The umask has had its say in a new file's mode.
    if (mode !== undefined) chmodSync(temporary, mode);
    if (isStillWanted()) renameSync(temporary, path);
    else rmSync(temporary);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Removes what `writeAtomically` leaves when its process is killed. */
export function removeTemporaries(folder: string): void {
  for (const name of readdirSync(folder)) if (TEMPORARY.test(name)) rmSync(join(folder, name));
}

export function moveFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    // An inbox may lie on another drive.
    if (!hasCode(error, "EXDEV")) throw error;
    writeAtomically(to, readFileSync(from));
    rmSync(from);
  }
}

/** The ports are asynchronous for Obsidian's sake. Node's blocking calls are several times quicker for small files. */
export function promised<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => resolve(work()));
}
