import { withFormerIds } from "../../../evidence/extracts/former-ids";
import { withHighestRecorded } from "../../../evidence/extracts/write";
import { inertLine } from "../../../markdown/inert";
import { applySplices } from "../../../markdown/splice";
import { readYaml } from "../../../markdown/yaml/read";
import { inlineYaml } from "../../../markdown/yaml/write";
import { Refusal } from "../../../refusal";
import { unique } from "../../../text/collections";
import { nameOf } from "../../../text/paths";
import { type Page, summarise } from "../../../wiki/page";
import { readRecord } from "../../../wiki/record";
import { sourceOf } from "../../../wiki/sources/source";
import { editVocabulary, locateVocabulary } from "../../../wiki/vocabulary/file";
import { type Renumbering, withOwnFootnotes } from "./anchors";
import { withBodyOf, withClosingSection } from "./body";
import { type Merging, keeperOf } from "./merging";
import { mergeProperties } from "./properties";
import { claimCopies, mergeRecord } from "./record";
import { mergeAbstract, mergeGist, mergeReferences } from "./sections";
import { type Clash, withCommentsOf, withValuesOf } from "./yaml";

/** Merges one page's text into the keeper's, and says which of its blocks have new ids. */
export function mergePage(merging: Merging, page: Page): Renumbering {
  const before = summarise(merging.keeperPath, merging.text);
  const [keeper, other] = [keeperOf(merging), sourceOf(page)];
  if (other) {
    claimCopies(merging, other);
    mergeGist(merging);
    mergeAbstract(merging);
  }
  mergeProperties(merging, keeper, other);
  mergeRecord(merging, keeper, other);
  mergeReferences(merging);
  if (merging.keeperPath === merging.wiki.settings.paths.vocabulary) mergeVocabulary(merging);

  const entries = Object.keys(readRecord(merging.text).values).length;
  const prose = merging.areCopies ? merging.other : withOwnFootnotes(merging.other, merging.text);
  const { text, ids } = withBodyOf(merging.text, prose, merging.areCopies);
  merging.text = readRecord(text).values.last_extract ? withHighestRecorded(text) : text;
  if (other) merging.text = withFormerIds(merging.text, other, ids, merging.areCopies);
  const name = other && !merging.areCopies ? other.key : nameOf(page.path);
  const renamed = [...ids].map(([from, to]) => `${from} becomes ${to}`);
  if (renamed.length > 0) merging.warnings.push(`Extracts and blocks of ${name} get new ids: ${renamed.join(", ")}.`);
  keepInWords(merging, name);

  const after = summarise(merging.keeperPath, merging.text);
  const isSwallowed = after.blocks.length < before.blocks.length || Object.keys(after.record).length < entries;
  if (after.problem || isSwallowed)
    throw new Refusal(`${page.path} has a code block that is never closed. Close it, then merge again.`);
  return ids;
}

/** Two fenced vocabularies in one file would leave the second unread, so their terms are united. */
function mergeVocabulary(merging: Merging): void {
  const { keeperPath, other, clashes } = merging;
  const range = locateVocabulary(keeperPath, other);
  if (!range) return;
  const theirs = other.slice(range.from, range.to);
  const { values, problem } = readYaml(theirs);
  if (problem) throw new Refusal(`The vocabulary in the copy cannot be read (${problem.message}). Correct it first.`);
  merging.text = editVocabulary(keeperPath, merging.text, (yaml) =>
    withCommentsOf(withValuesOf(yaml, values, clashes), theirs),
  );
  const ours = locateVocabulary(keeperPath, merging.text) ?? { from: 0, to: 0 };
  merging.other = applySplices(other, [{ ...range, insert: merging.text.slice(ours.from, ours.to) }]);
}

function keepInWords(merging: Merging, name: string): void {
  const { clashes, overruled, leftovers, warnings } = merging;
  const [inWords, inRecord] = [
    [...clashes, ...overruled],
    [...merging.variants, ...merging.overruledVariants],
  ];
  const namesOf = (list: readonly Clash[]): string => unique(list.map(([property]) => property)).join(", ");
  if (inRecord.length > 0)
    warnings.push(`Details of ${name} that differ go into the page's record: ${namesOf(inRecord)}.`);
  if (inWords.length > 0) warnings.push(`Values that clash go under "Merged from ${name}": ${namesOf(inWords)}.`);
  const own = overruled.length > 0 ? ["What this page had before:", overruled.map(rowOf).join("\n")] : [];
  const content = [clashes.map(rowOf).join("\n"), ...leftovers, ...own].filter(Boolean).join("\n\n");
  if (content !== "")
    merging.text = withClosingSection(merging.text, `## Merged from ${inertLine(name)}\n\n${content}`);
}

function rowOf([property, value, comment]: Clash): string {
  const shown = typeof value === "string" ? value : inlineYaml(value);
  const remark = comment === undefined ? "" : ` (${inertLine(comment.replace(/^#+\s*/, ""))})`;
  // A link goes on being one.
  return `- ${inertLine(property)}: ${/^\[\[[^[\]\n]+\]\]$/.test(shown) ? shown : inertLine(shown)}${remark}`;
}
