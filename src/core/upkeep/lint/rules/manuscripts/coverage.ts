import { REASONS } from "../../../../evidence/quotations/verdict";
import { GRADES, GRADE_WORDS, filingOf } from "../../../../papers/library/filing";
import { groupBy, unique } from "../../../../text/collections";
import { joinPath } from "../../../../text/paths";
import { abridged, counted, listed, tallied } from "../../../../text/wording";
import { isPreprint } from "../../../../wiki/sources/preprints";
import type { Source } from "../../../../wiki/sources/source";
import { isInternal, papersAndNotes } from "../../../../wiki/standing/evidence";
import type { Checked } from "../../../../writing/manuscript/load";
import { publishedVersionOf } from "../../../../writing/manuscript/preprints";
import type { Judged } from "../../../../writing/manuscript/quotations";
import { lastChecks, noticeCoverage } from "../../../notices/last-checks";
import type { RuleContext } from "../../rule";
import { manuscriptsOf, quotationsOf } from "./survey";

interface ManuscriptCoverage {
  files: string[];
  cited: number;
  lines: string[];
}

export async function manuscriptCoverage(context: RuleContext, isWholeCheck: boolean): Promise<ManuscriptCoverage> {
  const { wiki } = context;
  const { manuscripts, absent } = await manuscriptsOf(context);
  const files = unique(manuscripts.flatMap((manuscript) => [...manuscript.files.keys()]));
  const works = unique(manuscripts.flatMap(({ uses }) => uses.map(({ source }) => source)));
  const inVault = (path: string): string => joinPath(wiki.folder, path);
  const missing = when(absent.length, `Not on this device, and so not checked: ${abridged(absent.map(inVault))}.`);
  if (manuscripts.length === 0) {
    const none = context.manuscripts.length - absent.length;
    return { files, cited: 0, lines: [...missing, ...when(none, "No Markdown or LaTeX file was found to check.")] };
  }
  const ungraded = works.filter((source) => filingOf(source).grade === "ungraded").length;
  const { cache } = context.draft.host;
  const checkedOn = await lastChecks(cache);
  const preprints = works.filter(
    (source) => isPreprint(source.work) && !checkedOn(source) && !publishedVersionOf(wiki, source),
  ).length;
  const uncited =
    papersAndNotes(wiki.sources)[0].length - papersAndNotes(works)[0].filter(({ isTrashed }) => !isTrashed).length;
  const lines = [
    `Checked ${counted(manuscripts.length, "manuscript")} in ${counted(files.length, "file")}: ${abridged(manuscripts.map(({ path }) => inVault(path)))}.`,
    ...missing,
    citationsLine(manuscripts, works),
    ...when(ungraded, `You have not said whether you read ${counted(ungraded, "cited work")}.`),
    ...quotationLines([...(await quotationsOf(context)).values()].flat()),
    ...entriesLine(manuscripts),
    ...(await noticeCoverage(
      cache,
      works.filter((source) => !isInternal(source)),
      "cited work",
    )),
    ...when(
      preprints,
      `${counted(preprints, "cited preprint")} may have been published since. “Verify details…” finds out.`,
    ),
    ...when(isWholeCheck ? uncited : 0, `Cited in no manuscript that was checked: ${counted(uncited, "work")}.`),
  ];
  return { files, cited: works.length, lines };
}

function citationsLine(manuscripts: readonly Checked[], works: readonly Source[]): string {
  const all = manuscripts.reduce((sum, { meanings, untied }) => sum + meanings.size + untied.size, 0);
  const loose = all - manuscripts.flatMap(({ uses }) => uses.filter(({ citation }) => citation)).length;
  const byGrade = groupBy(works, (source) => filingOf(source).grade);
  const grades = tallied(GRADES.map((grade) => [byGrade.get(grade)?.length ?? 0, GRADE_WORDS[grade]]));
  const faulty = loose > 0 ? `, ${loose} of them not matched to a work` : "";
  return `Citations: ${all}${faulty}. Works cited: ${works.length}${grades && ` (${grades})`}.`;
}

function quotationLines(judged: readonly Judged[]): string[] {
  const count = (outcome: Judged["outcome"]): number => judged.filter((one) => one.outcome === outcome).length;
  const doubted = judged.filter((one) => one.outcome === "failed" && one.doubt).length;
  const reasons = judged.flatMap((one) => (one.outcome === "unverifiable" ? REASONS[one.verdict.reason] : []));
  const why = [...groupBy(reasons, (reason) => reason)].map(([reason, { length }]) => `${length} because ${reason}`);
  const outcomes = tallied([
    [count("found"), "found"],
    [count("failed") - doubted, "not in the work cited"],
    [doubted, "not there but perhaps a term or another's words"],
    [count("unverifiable"), "unverifiable"],
    [count("unresolved"), "credited to a citation that is at fault"],
    [count("uncredited"), "credited to no work"],
    [count("title"), "matching the title of the work cited"],
  ]);
  return [`Quotations: ${outcomes || "none"}.`, ...when(why.length, `Unverifiable: ${listed(why)}.`)];
}

function entriesLine(manuscripts: readonly Checked[]): string[] {
  const ties = manuscripts.flatMap((manuscript) => manuscript.ties);
  const tied = ties.filter(({ works }) => works.length === 1).length;
  return when(ties.length, `Reference entries: ${tied} of ${ties.length} tied to one work.`);
}

function when(count: number, line: string): string[] {
  return count > 0 ? [line] : [];
}
