import type { Gradual } from "../../task";
import type { Bibliography } from "../bibliography";
import { namesWork } from "../records/values";
import { toEntry } from "./entry";
import { inherit } from "./inheritance";
import { expandMacros } from "./macros";
import { parseBlocks } from "./syntax/blocks";
import { headsOf } from "./syntax/heads";
import { BibSource } from "./syntax/source";

/** More text than this above the entries, and more than they come to, makes a file a note. */
const LONGEST_PREFACE = 1000;

/** Reads BibTeX or BibLaTeX. It never fails: what cannot be read is repaired or skipped, and named by line. */
export function* readBibtex(text: string): Gradual<Bibliography> {
  const raws = yield* expandMacros(yield* parseBlocks(text));
  const parents = inherit(raws);
  const bibliography: Bibliography = { entries: [], lost: [] };
  const firstLines = new Map<string, number>();
  for (const [index, raw] of raws.entries()) {
    yield [index, raws.length];
    if (raw.type === "xdata" || raw.type === "set") continue;
    const { key: id, line } = raw;
    const faults = raw.warnings.slice(0, 3);
    const entry = toEntry(raw);
    // Physics journals cite without titles. In an entry that had to be repaired, the title may be what was lost.
    if (entry.work.title === null && (faults.length > 0 || parents.has(raw) || !namesWork(entry.work))) {
      const message = [`The entry on line ${line} has no title.`, ...faults].join(" ");
      if (!parents.has(raw)) bibliography.lost.push({ id, line, message });
      continue;
    }
    if (id !== null && firstLines.has(id)) {
      entry.warnings.push(`Line ${line}: the key "${id}" is also used on line ${firstLines.get(id)}.`);
    } else if (id !== null) {
      firstLines.set(id, line);
    }
    bibliography.entries.push(entry);
  }
  return bibliography;
}

/** Whether a text is a bibliography, and not a note or another format that quotes an entry. */
export function looksLikeBibtex(text: string): boolean {
  if (!text.includes("@")) return false;
  const [head] = headsOf(new BibSource(text));
  if (!head) return false;
  const before = text.slice(0, head.start);
  // Entries that were copied from a chat or a web page often come in a fence, with nothing else.
  if (/^(?:```|~~~)\w*$/.test(before.trim())) return true;
  const prose = before.replace(/^[ \t]*%.*/gm, "").trim();
  if (prose.length > Math.max(LONGEST_PREFACE, text.length - head.start)) return false;
  const isOtherFormat = /^\s*(?:---[^\S\n]*\n[\w"'-]+[^\n:]*:|\[\s*\{|\{\s*"|<[!?a-z])/i.test(before);
  return !isOtherFormat && !/^ {0,3}(?:```|~~~)|^(?:TY {1,2}-|PMID-) /m.test(before);
}
