import { serviceTitle } from "../../intake/resolve/look-up";
import { type Task, inSlices } from "../../task";
import { groupBy, memoised, unique } from "../../text/collections";
import { counted, listed } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { sourceFor } from "../candidates/store";
import { indexTermsOf } from "../search/pages/documents";
import { keywordsOf } from "./angles";
import { type Research, type Row, type Search, searchesOf } from "./research";

export interface Gaps {
  /** The latest search of each angle from which nothing has come into the wiki, with how many works it listed. */
  empty: { search: Search; found: number }[];
  /** Those that failed, or have not been made yet. */
  failed: Search[];
  /** Words of the subject that no paper has in its title, keywords or abstract. */
  lacking: string[];
}

/** Leaving out the trash. */
const presentIn = memoised((wiki: Wiki) => new Set(wiki.sources));

/** The works that were picked, here or in Review. */
export function papersOf(wiki: Wiki, rows: readonly Row[]): Source[] {
  return unique(rows.flatMap(({ candidate }) => sourceFor(wiki, candidate) ?? [])).filter((source) =>
    presentIn(wiki).has(source),
  );
}

export function rowsFrom(research: Research, angle: string): Row[] {
  return research.rows.filter((row) => searchesOf(research, row).some((search) => search.angle === angle));
}

export async function gapsOf(wiki: Wiki, research: Research, task: Task): Promise<Gaps> {
  const isFailed = ({ on, failure }: Search): boolean => on === null || failure !== null;
  const answered = research.searches.filter((search) => !isFailed(search));
  const empty = [...groupBy(answered, ({ angle }) => angle)].flatMap(([angle, searches]) => {
    const [rows, search] = [
      rowsFrom(research, angle),
      searches.findLast(({ service }) => service !== "crossref") ?? searches.at(-1),
    ];
    return search && papersOf(wiki, rows).length === 0 ? { search, found: rows.length } : [];
  });
  return { empty, failed: research.searches.filter(isFailed), lacking: await lackingWords(wiki, research, task) };
}

export function describeGaps({ empty, failed, lacking }: Gaps): string[] {
  const byCause = groupBy(failed, ({ failure }) => failure ?? "The search has not been made yet.");
  const named = ({ angle, service }: Search): string => `${angle} (${serviceTitle(service)})`;
  return [
    ...[...byCause].map(([cause, searches]) => `Not searched: ${listed(searches.map(named))}. ${cause}`),
    ...empty.map(
      ({ search: { angle }, found }) =>
        `${angle} — ${found === 0 ? "nothing new was found" : `${counted(found, "work")} found, and none added`}.`,
    ),
    ...(lacking.length === 0
      ? []
      : [
          `No title or abstract in the wiki has ${listed(
            lacking.map((word) => `“${word}”`),
            "or",
          )}.`,
        ]),
  ];
}

async function lackingWords(wiki: Wiki, { subject }: Research, task: Task): Promise<string[]> {
  const words = keywordsOf(subject);
  const unseen = new Set(words.flatMap(indexTermsOf));
  await inSlices(task, "Looking for gaps", wiki.sources, ({ work: { title, keywords, abstract } }) => {
    if (unseen.size > 0)
      for (const stem of indexTermsOf([title, ...keywords, abstract].join("\n"))) unseen.delete(stem);
  });
  return words.filter((word) => indexTermsOf(word).some((stem) => unseen.has(stem)));
}
