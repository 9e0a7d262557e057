import { findSection, readSection, writeSection } from "../../../markdown/sections";
import { applySplices } from "../../../markdown/splice";
import { asTexts } from "../../../markdown/yaml/read";
import { isAbstractBare, isGistOurs, withReferences } from "../../../papers/sources/page";
import { foldedWords } from "../../../text/fold";
import { withEndingsOf } from "../../../text/lines";
import { counted } from "../../../text/wording";
import { plainText, summarise } from "../../../wiki/page";
import { readRecord, setRecord } from "../../../wiki/record";
import { GIST_HEADINGS } from "../../../wiki/settings/settings";
import { locateReferences } from "../../../wiki/sources/references";
import { sourceOf } from "../../../wiki/sources/source";
import { lettersOf } from "../clues";
import type { Merging } from "./merging";

// The parts of a source page that a program wrote, and that would be said twice if their lines were simply united.

const ABSTRACT = ["Abstract"] as const;
const ROW_START = /^> ?(\d+\. |- )?/;

/** A generated gist gives way to any other. Two that the user wrote are both kept. */
export function mergeGist(merging: Merging): void {
  const isGenerated = (text: string): boolean => {
    const source = sourceOf(summarise(merging.keeperPath, text));
    return source !== null && isGistOurs(source);
  };
  const { text, other } = merging;
  if (readSection(other, GIST_HEADINGS) === "") return;
  if (isGenerated(other) && readSection(text, GIST_HEADINGS) !== "") merging.other = emptied(other, GIST_HEADINGS);
  else if (isGenerated(text))
    merging.text = setRecord(emptied(text, GIST_HEADINGS), { gist: readRecord(other).values.gist ?? null });
}

/** A work has one abstract. Another is dropped only when it is unmarked and the one that stays holds all its words. */
export function mergeAbstract(merging: Merging): void {
  const { text, other } = merging;
  const [ours = "", theirs = ""] = [text, other].map((page) => readSection(page, ABSTRACT));
  const [weTyped, theyTyped] = [text, other].map((page) => asTexts(readRecord(page).values.typed).includes("abstract"));
  if (theirs === "" || ours === theirs) return;
  const holds = (whole: string, part: string): boolean =>
    lettersOf(plainText(whole)).includes(lettersOf(plainText(part)));
  const areOursSpare = isAbstractBare(text) && holds(theirs, ours);
  const areTheirsSpare = isAbstractBare(other) && holds(ours, theirs);
  const theirsWins = !weTyped && (theyTyped || (areOursSpare && !areTheirsSpare));
  const isSpare = theirsWins ? areOursSpare : areTheirsSpare;
  if (merging.areCopies && !isSpare) return;
  if (!isSpare)
    merging.leftovers.push(
      theirsWins ? `The abstract that this page had before:\n\n${ours}` : `Another abstract:\n\n${theirs}`,
    );
  if (theirsWins && theyTyped) merging.typed.push("abstract");
  if (theirsWins) merging.text = emptied(text, ABSTRACT);
  else merging.other = emptied(other, ABSTRACT);
}

/** A reference is known when one of ours holds all its words, in whatever order a style puts them. */
export function mergeReferences(merging: Merging): void {
  const rowsIn = (text: string): string[] => {
    const range = locateReferences(text);
    const rows = range ? text.slice(range.from, range.to).split(/\r?\n/).slice(1) : [];
    return rows.map((row) => row.replace(ROW_START, "")).filter((row) => row.trim() !== "");
  };
  const ours = rowsIn(merging.text);
  const known = ours.map((row) => new Set(foldedWords(row)));
  const added = rowsIn(merging.other).filter((row) => {
    const words = foldedWords(row);
    return !known.some((own) => words.every((word) => own.has(word)));
  });
  if (added.length === 0) return;
  const text = locateReferences(merging.text) ? merging.text : withReferences(merging.text, []);
  const { from, to } = locateReferences(text) ?? { from: 0, to: 0 };
  const list = text
    .slice(from, to)
    .trimEnd()
    .replace(/^(.*\]-? )\d+ references?/, `$1${counted(ours.length + added.length, "reference")}`);
  const rows = added.map((row, index) => `\n> ${ours.length + index + 1}. ${row}`).join("");
  const end = from + text.slice(from, to).trimEnd().length;
  merging.text = applySplices(text, [{ from, to: end, insert: list + withEndingsOf(text, rows) }]);
}

function emptied(text: string, names: readonly string[]): string {
  const [first = "", ...rest] = names;
  return findSection(text, names) ? writeSection(text, [first, ...rest], "", () => false) : text;
}
