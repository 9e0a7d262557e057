import { citableOf } from "../formats/writers/citable";
import { FORMATS } from "../formats/writers/formats";
import { Refusal } from "../refusal";
import { type Gradual, gradually } from "../task";
import { hashing } from "../text/hash";
import { exactText } from "../text/utf8";
import { isInternal } from "../wiki/standing/evidence";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

export const HELD_BIBLIOGRAPHY = "held-bibliography";

const LABEL = "Writing the bibliography";
const NOTICE = "% Made by Literature Wiki from its source pages. Edit those, not this file.";
const [CHECKSUM_LENGTH, LINE_FEED] = [12, 10];
const HEADER = /^% Made by Literature Wiki\b.*\n% Checksum: (\w+)\n/m;

/** "edited" was generated and has been changed since; "foreign" never was. */
export type Ownership = "absent" | "generated" | "edited" | "foreign";

/** Keeps the wiki's bibliography in step with its pages. Returns its path when it has to be left as it is. */
export async function refreshLibraryBib(draft: WikiDraft, wiki: Wiki): Promise<string[]> {
  const path = wiki.settings.paths.bibliography;
  const works = wiki.sources.filter((source) => !isInternal(source));
  const held = works.length === 0 || wiki.settings.rulesOff.includes(HELD_BIBLIOGRAPHY) ? [] : [path];
  const saved = await draft.bytes(path);
  await draft.task.step(LABEL, 0, 1);
  const text = saved && readable(saved);
  const entries = await FORMATS.bibtex.write(works.map(citableOf), draft.task);
  // Most operations change no entry, and then nothing needs hashing.
  if (text?.startsWith(NOTICE) && entries !== "" && text.replace(HEADER, "") === `\n${entries}`) return [];
  const ownership = isLinked(wiki) ? "foreign" : await gradually(draft.task, LABEL, ownershipOf(saved));
  if (ownership === "edited" || ownership === "foreign") return held;
  const wanted = withHeader(await gradually(draft.task, LABEL, checksumOf(entries)), entries);
  try {
    if (entries === "") await (saved && draft.trash(path));
    else if (!saved) draft.create(path, wanted);
    else await draft.edit(path, (old) => (old.includes("\r\n") ? wanted.replaceAll("\n", "\r\n") : wanted));
    return [];
  } catch (error) {
    if (error instanceof Refusal) return held;
    throw error;
  }
}

/** A linked file is another program's, whatever it holds. */
export function isLinked({ settings }: Wiki): boolean {
  return settings.linkedBibliographies.includes(settings.paths.bibliography);
}

export function* ownershipOf(saved: Uint8Array | null): Gradual<Ownership> {
  if (!saved) return "absent";
  return (yield* isAsWritten(saved)) ? "generated" : yield* owning(readable(saved) ?? "");
}

/** Goes by the bytes, since decoding a large library's file would hold up the interface. */
function* isAsWritten(saved: Uint8Array): Gradual<boolean> {
  const opening = exactText(saved.subarray(0, withHeader("0".repeat(CHECKSUM_LENGTH), "").length)) ?? "";
  const checksum = HEADER.exec(opening)?.[1];
  if (checksum === undefined || opening !== withHeader(checksum, "") || saved.at(-1) !== LINE_FEED) return false;
  return (yield* hashing(saved.subarray(opening.length, -1))).slice(0, CHECKSUM_LENGTH) === checksum;
}

function withHeader(checksum: string, entries: string): string {
  return `${NOTICE}\n% Checksum: ${checksum}\n\n${entries}`;
}

function* owning(text: string): Gradual<Ownership> {
  yield [0, 1];
  const checksum = HEADER.exec(text)?.[1];
  if (checksum === undefined) return "foreign";
  return checksum === (yield* checksumOf(text.replace(HEADER, ""))) ? "generated" : "edited";
}

function* checksumOf(entries: string): Gradual<string> {
  return (yield* hashing(entries.trim())).slice(0, CHECKSUM_LENGTH);
}

/** Git and editors change line endings and add a byte-order mark, and neither is an edit. */
function readable(saved: Uint8Array): string | null {
  return (
    exactText(saved)
      ?.replace(/^\ufeff/, "")
      .replace(/\r\n/g, "\n") ?? null
  );
}
