import type { KeptText, Unusable } from "../kept-text/kept-texts";
import { REASONS } from "../quotations/verdict";

import { addTo, memoised } from "../../text/collections";
import { abridged } from "../../text/wording";
import { successorsOf } from "../../upkeep/lint/rules/pages/superseded-source";
import { lineOf } from "../../upkeep/lint/scope";
import { openNotices } from "../../upkeep/notices/standing";
import { describeNotice } from "../../upkeep/notices/wording";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import { contradictionsIn } from "../../wiki/standing/contradictions";
import { isInternal, setAsideRemark } from "../../wiki/standing/evidence";
import { type NoticeKind, retractionIn, retractionOf } from "../../wiki/standing/notices";
import { removalRemark } from "../../wiki/standing/removal";
import type { Wiki } from "../../wiki/wiki";
import { type Finding, finding } from "./reason";

const HARMLESS: readonly NoticeKind[] = ["reinstatement", "published"];

export function noticeFindings(source: Source): Finding[] {
  return openNotices(source).flatMap((notice) => {
    const verdict = retractionIn([notice]) ? "contradicted" : "weakened";
    const text = `${source.label} has a notice. ${describeNotice(notice)}`;
    return HARMLESS.includes(notice.kind) ? [] : finding(verdict, text, { path: source.path });
  });
}

/** What is recorded against a work. `cited` are the works beside it: a page that names the newer one has taken it in. */
export function standingFindings(wiki: Wiki, source: Source, cited: ReadonlySet<Source>): Finding[] {
  const { label, path, page } = source;
  const [aside, removal, newer] = [setAsideRemark(source), removalRemark(source), successorsOf(wiki, source)];
  const weakened = (words: string, property: string): Finding =>
    finding("weakened", `${label} ${words}`, { path, line: lineOf(page, property) });
  const isOvertaken = newer.length > 0 && !newer.some((other) => cited.has(other));
  const overtaken = `${label} is superseded by ${abridged(newer.map((other) => other.label))}, which is not cited here.`;
  return [
    ...noticeFindings(source),
    ...(removal ? [finding("contradicted", `${label}: ${removal}`, { path })] : []),
    ...(source.isTrashed && !removal ? [weakened("is in the trash.", "trashed")] : []),
    ...(aside ? [weakened(`was ${aside.replace("Set", "set")}`, "set_aside")] : []),
    ...(isOvertaken ? [finding("weakened", overtaken, newer[0] && { path: newer[0].path })] : []),
  ];
}

/** That there is no notice is good news only when someone has looked. */
export function uncheckedFindings(source: Source, checkedOn: string | null): Finding[] {
  const text = `${source.label} has not been checked for retractions on this device. Check for notices, then audit again.`;
  const isUnknown = isAskable(source) && checkedOn === null && !retractionOf(source);
  return isUnknown ? [finding("unresolved", text, { path: source.path })] : [];
}

export function isAskable(source: Source): boolean {
  return identifiersOf(source.work).length > 0 && !isInternal(source);
}

/** A contradiction that the page passes over counts against it. One that it or a debate takes up only weakens it. */
export function disputeFindings(wiki: Wiki, source: Source, cited: ReadonlySet<Source>, path: string): Finding[] {
  return (disputesIn(wiki).get(source) ?? []).flatMap(({ other, debate, evidence }) => {
    const hasFallen = other.isTrashed || retractionOf(other) !== null;
    if (hasFallen || debate === path) return [];
    const statement = `${source.label} and ${other.label} are recorded as contradicting each other`;
    if (debate) return finding("weakened", `${statement}. A debate page takes it up.`, { path: debate });
    return cited.has(other) || source.path === path
      ? finding("weakened", `${statement}, and no debate page takes it up.`, evidence)
      : finding("contradicted", `${statement}, and only one side is cited here.`, evidence);
  });
}

const disputesIn = memoised((wiki: Wiki) => {
  const disputes = new Map<Source, { other: Source; debate: string | undefined; evidence: Finding["evidence"] }[]>();
  for (const { page, line, other, debate } of contradictionsIn(wiki)) {
    const [one, shared] = [wiki.sourceAt(page.path), { debate: debate?.path, evidence: { path: page.path, line } }];
    if (!one || !other) continue;
    addTo(disputes, one, { ...shared, other });
    addTo(disputes, other, { ...shared, other: one });
  }
  return disputes;
});

/** Whether a citation ends in the whole text, as it was kept. `isTraced` is for one whose own words were checked. */
export function copyFindings(
  source: Source,
  texts: readonly (KeptText | Unusable)[],
): Record<"isTraced" | "isBare", Finding[]> {
  const read = texts.filter((each) => "text" in each);
  const altered = read
    .filter(({ isAltered }) => isAltered)
    .map(({ path }) => finding("weakened", `A kept copy of ${source.label} has been altered.`, { path }));
  const best = read.find(({ holds, isAltered }) => holds !== "empty" && !isAltered);
  const lacking = texts.find((each) => "problem" in each)?.problem ?? (read.length > 0 ? "no-text" : "no-copy");
  const evidence = { path: best?.path ?? source.path };
  const end =
    best?.holds === "full"
      ? finding("supported", `${source.label} is traced to its kept copy. What is said of it is not judged.`, evidence)
      : finding(
          "unresolved",
          `${source.label} cannot be traced to its text, because ${REASONS[best ? "partial" : lacking]}.`,
          evidence,
        );
  return { isTraced: altered, isBare: altered.length > 0 && !best ? altered : [...altered, end] };
}
