import { asTexts } from "../../../markdown/yaml/read";
import { longTitleOf } from "../../../sources/identity";
import { addTo, memoised, unique } from "../../../text/collections";
import { readRecord, setRecord } from "../../../wiki/record";
import { type Source, identifiersOf } from "../../../wiki/source";
import { abridged, asChoice, fixEach } from "../../gather";
import type { Flaw, Rule } from "../../rule";
import { REED, plantProperties } from "../../sample";
import { lineOf, readableSources } from "../../scope";

/** What two works can share, strongest evidence first. Each is named after the property that shows it. */
const SHARED: Record<string, string> = {
  doi: "DOI",
  arxiv: "arXiv id",
  pmid: "PubMed id",
  copies: "kept copy",
  title: "title",
};

export const duplicateIdentifier: Rule = {
  code: "duplicate-identifier",
  title: "Possible duplicates",
  severity: "warning",
  about:
    "Works that share a DOI, an arXiv id, a PubMed id or a kept copy. A shared long title alone is a suggestion. " +
    "Works that are marked as distinct are not reported again.",
  examples: [
    { story: "A paper is given another's DOI.", plant: plantProperties(REED, { doi: "10.5555/SILT.4" }) },
    {
      story: "Two papers have one long title.",
      plant: plantProperties(REED, { title: "Tidal Transport of Fine Silt" }),
    },
  ],
  async check({ wiki, draft }) {
    const sources = readableSources(wiki);
    const sharing = new Map<string, Source[]>();
    for (const [index, source] of sources.entries()) {
      await draft.task.step("Looking for duplicates", index, sources.length);
      for (const clue of cluesOf(source)) addTo(sharing, clue, source);
    }
    const shared = [...sharing].filter(([, group]) => group.length > 1);
    const reported = new Map<Source, Set<Source>[]>();
    return Object.keys(SHARED).flatMap((kind) => {
      return shared.flatMap(([clue, all]) => {
        if (!clue.startsWith(`${kind}:`)) return [];
        const group = all.filter((one) => all.some((other) => other !== one && !areDistinct(one, other)));
        const [first] = group;
        if (!first || reported.get(first)?.some((known) => group.every((source) => known.has(source)))) return [];
        const members = new Set(group);
        for (const source of group) addTo(reported, source, members);
        return [flawOf(kind, first, group)];
      });
    });
  },
};

const cluesOf = memoised(({ work, record }: Source): string[] => {
  const title = longTitleOf(work);
  const copies = record.copies.map(({ sha256 }) => `copies:${sha256}`);
  return unique([...identifiersOf(work), ...copies, ...(title === null ? [] : [`title:${title}`])]);
});

function areDistinct(a: Source, b: Source): boolean {
  const marks = ({ record }: Source, other: Source): boolean => {
    return [other.key, ...other.record.formerKeys].some((key) => record.distinct.includes(key));
  };
  return marks(a, b) || marks(b, a);
}

function flawOf(kind: string, first: Source, group: readonly Source[]): Flaw {
  const others = abridged(group.slice(1).map(({ key }) => key));
  const markDistinct = fixEach("Mark them as distinct", group, (source, { draft }) => {
    const keys = group.filter((other) => other !== source).map(({ key }) => key);
    return draft.edit(source.path, (text) => {
      return setRecord(text, { distinct: unique([...asTexts(readRecord(text).values.distinct), ...keys]) });
    });
  });
  return {
    path: first.path,
    line: lineOf(first.page, kind),
    subject: group.map(({ key }) => key).join(),
    severity: kind === "title" ? "info" : "warning",
    message:
      `${first.key} has the same ${SHARED[kind]} as ${others}. If they are one work, keep one page and move ` +
      `your notes to it. If not, correct the ${SHARED[kind]} or mark them as distinct.`,
    fixes: [asChoice(markDistinct)],
  };
}
