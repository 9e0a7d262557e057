import { TaggedRecord, isPreamble } from "../records/tagged";

export interface RisRecord {
  tags: TaggedRecord;
  /** Whether it has its `ER` line. */
  ended: boolean;
}

const FIRST_TYPE = /^[^\S\n]{0,8}(TY)[^\S\n]{0,4}[-–].{0,60}$/im;
const FIRST_TAG = /^([A-Z][A-Z\d]) {2}-/m;
const STANDARD_TAG = /^([A-Z][A-Z\d]) {2}-(.*)/s;
/** Hand-edited files space their tags freely. So that a wrapped "CO - " stays text, only usual tags count then. */
const LOOSE_TAG =
  /^\s{0,8}(TY|ER|ID|TI|T[1-3]|AU|A[1-4]|AB|N[12]|PY|Y[12]|DA|J[FOA2]|VL|IS|SP|EP|DO|UR|KW|PB|CY|SN|L[1A])\s{0,4}[-–](?:\s|$)(.*)/is;

/** The records of a RIS file, or null when the text is something else. */
export function risRecords(text: string): RisRecord[] | null {
  const first = FIRST_TYPE.exec(text) ?? (/^ER {2}-/m.test(text) ? FIRST_TAG.exec(text) : null);
  if (!first || !isPreamble(text.slice(0, first.index))) return null;
  const isUpperCase = first[1] === first[1]?.toUpperCase();
  const records: RisRecord[] = [];
  let open: RisRecord | null = null;
  let linesOutside = 0;

  for (const [index, written] of text.split("\n").entries()) {
    // Files that were joined keep their byte-order marks.
    const line = written.replace(/^\ufeff/, "");
    const [, name, value = ""] = STANDARD_TAG.exec(line) ?? LOOSE_TAG.exec(line) ?? /^(ER)\s*$/.exec(line) ?? [];
    const tag = name?.toUpperCase();
    if (tag === undefined || (isUpperCase && tag !== name)) {
      if (open) open.tags.continueWith(line);
      else if (line.trim() !== "") linesOutside += 1;
    } else if (tag === "ER") {
      if (open) open.ended = true;
      open = null;
    } else {
      if (!open || (tag === "TY" && open.tags.has("TY"))) {
        open = { tags: new TaggedRecord(index + 1), ended: false };
        records.push(open);
      }
      open.tags.add(tag, value);
    }
  }
  for (const { tags, ended } of records) if (!ended) tags.dropTail();
  const tagged = records.reduce((sum, { tags }) => sum + tags.sequence.length, 0);
  return tagged > 1 && tagged * 2 >= linesOutside ? records : null;
}
