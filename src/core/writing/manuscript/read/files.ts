import type { Range } from "../../../markdown/splice";
import { Refusal } from "../../../refusal";
import { decodeText, looksBinary } from "../../../text/decode";
import { exactText } from "../../../text/utf8";
import type { Manuscript } from "../manuscript";
import { SourceFile } from "./scan";

/** A file's bytes, or only its size when that is past the limit. Null when it is not there. */
export type FileRead = Uint8Array | { length: number } | null;
export type ReadFile = (path: string) => Promise<FileRead>;

/** Where a file takes in another. */
export interface Inclusion extends Range {
  name: string;
  /** The paths that the name may stand for, likeliest first. */
  paths: string[];
  /** The folder that the included file's own names start from, where the command sets one. */
  base?: string;
  isOptional?: boolean;
}

export interface Part<T> {
  file: SourceFile;
  content: T;
  /** The files that it takes in, by offset. */
  parts: { at: number; part: Part<T> }[];
  faults: Manuscript["faults"];
}

type Opener<T> = (file: SourceFile, base: string | undefined) => { content: T; inclusions: Inclusion[] };

const [MOST_FILES, DEEPEST] = [1000, 20];
export const MOST_BYTES = 20_000_000;

/** The main file with all that it takes in. Each file is read once, so that no arrangement of them is endless. */
export async function loadParts<T>(path: string, read: ReadFile, open: Opener<T>): Promise<Part<T>> {
  const bytes = await read(path);
  if (!bytes) throw new Refusal(`${path} is not there. It may have been moved or deleted.`);
  if (!("buffer" in bytes) || bytes.length > MOST_BYTES)
    throw new Refusal(`${path} is larger than 20 MB. Check its chapters one by one.`);
  const text = textOf(bytes);
  if (text === null) throw new Refusal(`${path} is not text. Save the manuscript as Markdown or LaTeX.`);
  const seen = new Set([path]);
  let [size, asked] = [bytes.length, 0];

  async function load(file: SourceFile, base: string | undefined, above: string[]): Promise<Part<T>> {
    const { content, inclusions } = open(file, base);
    const part: Part<T> = { file, content, parts: [], faults: [] };
    for (const inclusion of inclusions) {
      const found = await include(inclusion, [...above, file.path]);
      if (typeof found === "string") part.faults.push({ ...file.spot(inclusion), message: found });
      else if (found) part.parts.push({ at: inclusion.from, part: found });
      if (asked > MOST_FILES) break;
    }
    return part;
  }

  /** The part, or why it is not read, or null when there is nothing to say. */
  async function include(
    { name, paths, base, isOptional }: Inclusion,
    above: string[],
  ): Promise<Part<T> | string | null> {
    const tooMuch = `"${name}" is not read, since a manuscript may have 1,000 files, 20 levels and 20 MB. Check it by itself.`;
    if (++asked > MOST_FILES || above.length > DEEPEST) return tooMuch;
    for (const candidate of paths) {
      if (above.includes(candidate)) return `${candidate} takes itself in. Remove this line.`;
      if (seen.has(candidate)) return null;
      const own = await read(candidate);
      if (!own) continue;
      seen.add(candidate);
      if (!("buffer" in own) || size + own.length > MOST_BYTES) return tooMuch;
      size += own.length;
      const words = textOf(own);
      return words === null
        ? `${candidate} is not text, so it is not read.`
        : load(new SourceFile(candidate, words), base, above);
    }
    if (paths.length === 0)
      return `"${name}" is not read, since it is not a plain path from the main file's folder. Write it as one.`;
    return isOptional
      ? null
      : `"${name}" was not found, so its citations are not checked. Correct the name, or add the file.`;
  }

  return load(new SourceFile(path, text), undefined, []);
}

/** UTF-8 is taken exactly as it is, so that offsets serve for editing. */
function textOf(bytes: Uint8Array): string | null {
  const exact = exactText(bytes);
  if (exact === null) return decodeText(bytes);
  return looksBinary(exact) ? null : exact;
}

/** Every part, each before those that it takes in. */
export function everyPart<T>(part: Part<T>): Part<T>[] {
  return [part, ...part.parts.flatMap((inner) => everyPart(inner.part))];
}

/** What the parts hold, as a reader of the whole would meet it. */
export function inReadingOrder<T, V extends Range>(part: Part<T>, of: (part: Part<T>) => readonly V[]): V[] {
  return [
    ...of(part).map((item) => ({ at: item.from, items: [item] })),
    ...part.parts.map((inner) => ({ at: inner.at, items: inReadingOrder(inner.part, of) })),
  ]
    .sort((a, b) => a.at - b.at)
    .flatMap(({ items }) => items);
}
