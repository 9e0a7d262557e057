import { STOP_WORDS } from "../../language/stop-words";
import { searchWords } from "../../services/asking/requests";
import { unique } from "../../text/collections";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import type { Kind, Search } from "./research";

/** A search before it has a place in a round. */
export type Angle = Pick<Search, "angle" | "words"> & Partial<Search>;

export interface SubQuestion {
  question: string;
  words: string;
}

export const SIDES = { for: "For", against: "Against" };
export const MOST_FOLLOWED = 10;

/** The services want every word, so a long query finds nothing. */
const MOST_WORDS = 6;
const MOST_PARTS = 5;
const RECENT_YEARS = 2;
const MOST_CITED = "cited_by_count:desc";
const ASKING = new Set("what why how when where which who whether does can could should find explain known".split(" "));
const DOUBTS = ["limitations", "critique", "contradicts", "inconsistent", "replication"];
const CAUSES = ["mechanism", "explanation", "theory"];

/** For a second look at the weaker side of a thesis. */
export const FURTHER_CUES = {
  for: ["demonstrates", "consistent", "replicated", "robust"],
  against: ["null", "failed", "refutes", "overestimated", "confounded", "reanalysis"],
};

export function keywordsOf(text: string): string[] {
  return unique(searchWords(text).split(" ")).filter(
    (word) => word !== "" && !STOP_WORDS.has(word) && !ASKING.has(word),
  );
}

/** Long words are the likelier to carry the subject. They stay in their order. */
export function queryFor(text: string, most = MOST_WORDS): string {
  const words = keywordsOf(text);
  const kept = words.toSorted((a, b) => b.length - a.length).slice(0, most);
  return words.filter((word) => kept.includes(word)).join(" ");
}

/** Without `parts` from a model, a question is split where it asks several things, and else by why and how. */
export function firstAngles(subject: string, kind: Kind, today: string, parts: readonly SubQuestion[]): Angle[] {
  const words = queryFor(subject);
  const from = (angle: string, more: Partial<Search> = {}): Angle => ({ angle, words, ...more });
  const split = (parts.length > 0 ? parts : clausesOf(subject)).slice(0, MOST_PARTS).flatMap((part) => {
    return queryFor(part.words) === "" ? [] : from(part.question, { words: queryFor(part.words) });
  });
  const [critical, mechanism] = [from("Critical", { cues: DOUBTS }), from("Mechanism", { cues: CAUSES })];
  const recent = `from_publication_date:${Number(today.slice(0, 4)) - RECENT_YEARS}-01-01`;
  const same = kind === "question" ? split.find((part) => part.words === words) : undefined;
  const own = {
    topic: [from("Most cited", { sort: MOST_CITED }), from("Recent", { filter: recent }), critical],
    question: [
      ...(split.length > 0 ? split : [mechanism, from("Methods", { cues: ["method", "measurement", "dataset"] })]),
      critical,
    ],
    thesis: [
      from(SIDES.for, { cues: ["evidence", "supports", "confirms"] }),
      from(SIDES.against, { cues: DOUBTS }),
      mechanism,
    ],
  };
  return [
    // A sub-question with the same words keeps its name, so that it can show as a gap.
    ...(same ? [] : [from("Most relevant")]),
    ...own[kind],
    from("Reviews", { filter: "type:review" }),
    from("Preprints", { service: "arxiv" }),
    from(same?.angle ?? "Most relevant", { service: "crossref" }),
  ];
}

/** What cites a paper, and what it cites. Empty for one that OpenAlex could not be asked about. */
export function citationAngles({ work, label }: Source): Angle[] {
  return anglesAround(identifiersOf(work), label);
}

export function anglesAround(ids: readonly string[], label: string): Angle[] {
  const arxiv = ids.find((id) => id.startsWith("arxiv:"))?.replace("arxiv:", "doi:10.48550/arxiv.");
  const words = ids.find((id) => /^(doi|pmid):/.test(id)) ?? arxiv;
  if (words === undefined) return [];
  return [
    { angle: `Cites ${label}`, words, follow: "cites", sort: MOST_CITED },
    { angle: `Cited by ${label}`, words, follow: "cited_by", sort: MOST_CITED },
  ];
}

function clausesOf(question: string): SubQuestion[] {
  const clauses = question.split(/[?？;]|,? and (?=(?:what|why|how|when|where|which|who) )/i).map((one) => one.trim());
  const [first = "", ...others] = clauses.filter((clause) => keywordsOf(clause).length > 0);
  // A later clause says "it" for what the first one named.
  const later = others.map((clause) => ({ question: `${clause}?`, words: `${queryFor(first, 2)} ${clause}` }));
  return later.length === 0 ? [] : [{ question: `${first}?`, words: first }, ...later];
}
