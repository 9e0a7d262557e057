import { oneLine } from "../../text/lines";
import { shortened } from "../../text/wording";
import type { Judged as JudgedExtract } from "../../upkeep/lint/rules/extracts/judge";
import { plainLine } from "../../wiki/sources/extracts";
import type { Judged } from "../../writing/manuscript/quotations";
import type { Dependence } from "../dependencies/dependence";
import type { KeptTexts } from "../kept-text/kept-texts";
import { REASONS, type Verdict, describeVerdict, verdictOn } from "../quotations/verdict";

import type { Source } from "../../wiki/sources/source";
import { type Finding, finding } from "./reason";

const SHOWN = 70;

function quoted(words: string): string {
  return `“${shortened(words, SHOWN)}”`;
}

export function verdictFinding({ label }: Source, words: string, found: Verdict): Finding {
  const page = found.verdict === "found" ? found.page : found.nearest?.page;
  const evidence = found.copy && { path: found.copy.path, page };
  if (found.verdict === "unverifiable")
    return finding(
      "unresolved",
      `${quoted(words)} cannot be checked against ${label}, because ${REASONS[found.reason]}.`,
      evidence,
    );
  // Around a formula or a broken line the comparison may refuse words, and yet find nothing in them that differs.
  const { nearest } = found.verdict === "not-found" && !found.fault ? found : { nearest: null };
  if (nearest && nearest.marks.length + nearest.quotationMarks.length === 0)
    return finding(
      "unresolved",
      `${quoted(words)} reads like ${label}, but cannot be confirmed. Compare it.`,
      evidence,
    );
  if (found.verdict === "not-found")
    return finding("contradicted", `${quoted(words)} is not in ${label}. ${describeVerdict(found, words)}`, evidence);
  return found.copy.isOtherEdition
    ? finding("weakened", `${quoted(words)} stands only in a preprint or manuscript of ${label}.`, evidence)
    : finding("supported", `${quoted(words)} stands in ${label}.`, evidence);
}

/** Terms and titles in quotation marks give none. `isNoted` says that the words are in the notes on the work cited. */
export function quotationFindings(judged: Judged, isNoted: boolean): Finding[] {
  const { text, isScareOrTitle } = judged.quotation;
  if (!("source" in judged)) {
    if (judged.outcome === "title" || isScareOrTitle) return [];
    return [finding("unresolved", `${quoted(text)} is credited to no work of the wiki, so it cannot be checked.`)];
  }
  const { source, verdict } = judged;
  const found = verdictFinding(source, text, verdict);
  if (judged.outcome !== "failed") return isScareOrTitle ? [] : [found];
  const { doubt, standsIn } = judged;
  if (doubt === "term") return [];
  if (isNoted && !judged.verdict.nearest?.showsChange) {
    const words = `${quoted(text)} is from the notes on ${source.label}, and is not in its kept copy.`;
    return [finding("unresolved", words, { path: source.path })];
  }
  if (doubt) return [{ ...found, verdict: "unresolved", text: `${found.text} It may not be meant as that work's.` }];
  if (!standsIn) return [found];
  const evidence = { path: standsIn.verdict.copy.path, page: standsIn.verdict.page };
  return [finding("contradicted", `${quoted(text)} is in ${standsIn.source.label}, not ${source.label}.`, evidence)];
}

export function extractFinding({ label, path }: Source, id: string | null, judged: JudgedExtract | undefined): Finding {
  if (!judged) return finding("unresolved", `${label} has no extract ^${id}.`, { path });
  const [name, evidence] = [`${id ? `Extract ^${id}` : "An extract"} of ${label}`, { path, line: judged.line }];
  const [wrong] = judged.misquotations ?? [];
  if (wrong) return finding("contradicted", `${name} is not in its copy. ${wrong.message}`, wrong.evidence ?? evidence);
  if (judged.outcome !== "borne-out")
    return finding(
      "unresolved",
      `${name} cannot be checked, because ${judged.reason ?? "it quotes nothing"}.`,
      evidence,
    );
  const place = judged.moved?.place ?? judged.truePage;
  return place
    ? finding("weakened", `${name} stands in its copy, but not where it says. Its place is ${place}.`, evidence)
    : finding("supported", `${name} stands in its kept copy.`, evidence);
}

/**
 * A filed search shows a passage after each work's title, without quotation marks. It may come from the notes or the
 * gist, so one that is like nothing in the copy counts against the page only when it links to the copy.
 */
export async function passageFindings(texts: KeptTexts, row: string, links: readonly Dependence[]): Promise<Finding[]> {
  const source = links[0]?.source;
  const opening = `, ${oneLine(source?.work.title ?? "")} — `;
  const isFromCopy = links.some(({ on }) => on !== source?.path);
  const plain = plainLine(
    row
      .replace(/^- /, "")

      .replace(/ \(\[\[[^\]]*\]\]\)\s*$/, ""),
  );
  if (!source || !plain.includes(opening) || !plain.startsWith(source.label)) return [];
  const words = plain.slice(plain.indexOf(opening) + opening.length).replace(/^[…\s]+|[…\s]+$/g, "");
  const found = /\p{L}/u.test(words) ? verdictOn(await texts.of(source), words, { asCopied: true }) : null;
  const isChanged = found?.verdict === "not-found" && found.nearest?.showsChange && !found.fault;
  if (!found || !(found.verdict === "found" || isFromCopy || isChanged)) return [];
  const result = verdictFinding(source, words, found);
  return [result.verdict === "contradicted" && !isChanged ? { ...result, verdict: "unresolved" } : result];
}
