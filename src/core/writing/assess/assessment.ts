import { counted } from "../../text/wording";

/** In a draft, from the wiki's folder. */
export interface Place {
  path: string;
  line: number;
}

/** What to do about a point. `text` is a citation, what to look up, a term's name or a topic. */
export type Step = { kind: "cite" | "add" | "research"; text: string } | { kind: "term"; text: string; axis: string };

/** All of its text is plain. */
export interface Point {
  title: string;
  /** The wiki's page about it. */
  page?: string;
  reason: string;
  /** Words from that page. */
  passage?: string;
  places: Place[];
  step?: Step;
}

/** In the order of the report: what needs doing comes first. */
const SECTIONS = {
  cautions: "Contradicted, superseded or retracted",
  papers: "Relevant papers that it does not cite",
  newer: "Newer papers that cite what it cites",
  concepts: "Related concepts that it does not name",
  unknown: "Cited, and not in the wiki",
  terms: "Recurring terms that the vocabulary lacks",
  coveredConcepts: "Concepts that it covers",
  cited: "Works that it cites",
} as const;
type Section = keyof typeof SECTIONS;

export interface Assessment extends Record<Section, Point[]> {
  subject: string;
  files: string[];
  words: number;
  /** What could not be read or compared, in whole sentences. */
  limits: string[];
}

export const STEP_WORDS = { cite: "Cite", add: "Add", term: "Add the term", research: "Research" } as const;
export const PLACES_SHOWN = 3;

/** Those that have something to say. */
export function sectionsOf(assessment: Assessment): { id: Section; title: string; points: Point[] }[] {
  return (Object.keys(SECTIONS) as Section[])
    .map((id) => ({ id, title: SECTIONS[id], points: assessment[id] }))
    .filter(({ points }) => points.length > 0);
}

export function summaryOf(found: Assessment): string {
  const count = (word: string, ...sections: Section[]): string =>
    counted(sections.flatMap((section) => found[section]).length, word);
  return (
    `${counted(found.words, "word")} in ${counted(found.files.length, "file")}. ` +
    `It covers ${count("concept", "coveredConcepts")} and ${count("work", "cited")} of the wiki, ` +
    `and may miss ${count("paper", "papers", "newer")} and ${count("concept", "concepts")}. ` +
    `The wiki lacks ${count("citation", "unknown")} and ${count("term", "terms")}.`
  );
}

/** A file is named only where there are several. */
export function placeLabel({ files }: Assessment, { path, line }: Place): string {
  return files.length > 1 ? `${path.replace(/^(\.\.\/)+/, "")}:${line}` : `line ${line}`;
}
