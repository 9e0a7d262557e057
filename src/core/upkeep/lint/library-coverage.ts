import { isServiceName } from "../../intake/resolve/look-up";
import { asMap, asText } from "../../markdown/yaml/read";
import { GRADES, GRADE_WORDS, filingOf } from "../../papers/library/filing";
import { groupBy } from "../../text/collections";
import { isDate } from "../../text/dates";
import { compareText } from "../../text/fold";
import { counted, listed, tallied } from "../../text/wording";
import { apartFromNotes, sourcesWhere } from "../../wiki/apart-from-notes";
import type { Source } from "../../wiki/sources/source";
import { isInternal, isOwnNote, setAsideOf } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";

export const literatureIn = sourcesWhere((source) => !source.isTrashed && !isInternal(source));

/** What a clean check rests on: how much was read, what is kept, and where the details came from. */
export const libraryCoverage = apartFromNotes((wiki): readonly string[] => {
  const works = literatureIn(wiki);
  const ofWorks = works.length === 0 ? [] : [gradesLine(works), copiesLine(wiki, works), detailsLine(works)];
  return [
    ...ofWorks,
    ...internalLine(wiki, wiki.sources.length - works.length - wiki.sources.filter(isOwnNote).length),
  ];
});

function gradesLine(works: readonly Source[]): string {
  const byGrade = groupBy(works, (source) => filingOf(source).grade);
  const grades = tallied(GRADES.map((grade) => [byGrade.get(grade)?.length ?? 0, GRADE_WORDS[grade]]));
  const aside = works.filter(setAsideOf).length;
  return `Works by your own grade: ${grades}${aside > 0 ? `; ${aside} of them set aside` : ""}.`;
}

/** The rules about copies say how many files are absent, partial or changed. This counts works. */
function copiesLine(wiki: Wiki, works: readonly Source[]): string {
  const byState = groupBy(works, (source) => {
    const copies = wiki.copiesOf(source);
    const here = copies.filter(({ path }) => wiki.files.has(path));
    if (here.length === 0) return copies.length === 0 ? "none" : "elsewhere";
    return here.every(({ holds }) => holds === "empty") ? "textless" : "here";
  });
  const count = (state: "none" | "elsewhere" | "textless" | "here"): number => byState.get(state)?.length ?? 0;
  return `Works by kept copy: ${tallied([
    [count("here"), "with one on this device"],
    [count("textless"), "with one that has no text"],
    [count("elsewhere"), "with one only elsewhere"],
    [count("none"), "with none"],
  ])}.`;
}

function detailsLine(works: readonly Source[]): string {
  const fromServices = works.filter(({ record }) => isServiceName(record.metadataFrom ?? "")).length;
  const origins = tallied([
    [fromServices, "from a service"],
    [works.length - fromServices, "from a file or typed"],
  ]);
  const stamps = works.flatMap(({ page }) => asText(asMap(page.record.verified).on) ?? []).filter(isDate);
  const [oldest] = stamps.sort(compareText);
  const verified = oldest === undefined ? "none verified" : `${stamps.length} verified, the oldest on ${oldest}`;
  return `Works by the origin of their details: ${origins}; ${verified}.`;
}

function internalLine({ settings: { internalFolders } }: Wiki, count: number): string[] {
  if (count === 0 && internalFolders.length === 0) return [];
  const bound =
    internalFolders.length > 0
      ? `Every document in ${listed(internalFolders)} must have one`
      : "No folder is bound, so none without a page was looked for";
  return [`Internal works: ${counted(count, "document")} with a page. ${bound}.`];
}
