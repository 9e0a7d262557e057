import type { Task } from "../../task";
import type { Library, Passage } from "./library";
import { isClosedAt, isOpenedAt, phrasesOf, type Phrase } from "./phrases";
import { keyOf, textOf, type Clause } from "./words";

/** A phrase that might be a term, with the evidence about it. Each set holds the positions of papers. */
export interface Candidate {
  key: string;
  words: Clause;
  /** How it is written in titles, keywords and abstracts, and how often. */
  spellings: Map<string, { words: Clause; count: number }>;
  /** How it is written where capitals mean something. */
  casings: Map<string, number>;
  /** Papers that use it in the title, the keywords or the abstract. */
  papers: Set<number>;
  inTitle: Set<number>;
  asKeyword: Set<number>;
  /** Papers that define an acronym for it. */
  definedIn: Set<number>;
  /** Papers that use it as a whole noun phrase, not as part of one. */
  standsAlone: Set<number>;
  /** How often each paper uses it outside the keywords, in the prose too. */
  uses: Map<number, number>;
  /** How often, in all, no noun follows it. */
  closed: number;
  /** The words that come before and after it, as "<using" and ">dataset". */
  neighbours: Map<string, number>;
  acronyms: string[];
  /** The acronym that is its real name, where the long form is only ever given to explain it. */
  knownAs: string | null;
}

const RESTS_ON = /^(?:based|buil|rel[yi]|depend|focus|effect|impact|influence|research|work|study|grow|run)/;
const LABEL = "Counting phrases";

export async function gatherCandidates(
  library: Library,
  fewestPapers: number,
  task: Task,
): Promise<Map<string, Candidate>> {
  const wanted = await wantedKeys(library, fewestPapers, task);
  const candidates = new Map<string, Candidate>();
  const candidateFor = (key: string, words: Clause): Candidate => {
    const candidate = candidates.get(key) ?? emptyCandidate(key, words);
    candidates.set(key, candidate);
    return candidate;
  };
  // Keywords and defined names need not have the form that other phrases must.
  const declared = new Map<string, Set<number>>();
  library.papers.forEach(({ passages, definitions }, paper) => {
    for (const { long, next } of definitions) {
      const candidate = candidateFor(keyOf(long), long);
      candidate.definedIn.add(paper);
      if (next !== "") increment(candidate.neighbours, `>${next}`);
    }
    for (const words of keywordsOf(passages)) candidateFor(keyOf(words), words).asKeyword.add(paper);
    for (const words of [...definitions.map(({ long }) => long), ...keywordsOf(passages)]) {
      const first = words[0]?.key ?? "";
      declared.set(first, (declared.get(first) ?? new Set<number>()).add(words.length));
    }
  });
  for (const [paper, { passages }] of library.papers.entries()) {
    await task.step(LABEL, library.papers.length + paper, 2 * library.papers.length);
    for (const passage of passages) {
      for (const clause of passage.clauses) {
        const found = phrasesOf(clause).filter(({ key }) => wanted.has(key) && !isDeclared(candidates.get(key)));
        const named = phrasesOfLengths(clause, declared).filter(({ key }) => isDeclared(candidates.get(key)));
        for (const phrase of [...found, ...named]) {
          record(candidateFor(phrase.key, clause.slice(phrase.start, phrase.end)), paper, passage, clause, phrase);
        }
      }
    }
  }
  for (const candidate of candidates.values()) candidate.words = plainestSpelling(candidate);
  return candidates;
}

/** "Low temperature" shows what its words are; "low-temperature" would pass for one special word. */
function plainestSpelling({ spellings, words }: Candidate): Clause {
  const byCount = [...spellings.values()].sort((a, b) => b.count - a.count);
  const usual = byCount[0]?.words ?? words;
  const apart =
    usual.some(({ text }) => text.includes("-")) && byCount.find((other) => other.words.length > usual.length);
  return apart ? apart.words : usual;
}

export function isDeclared(candidate: Candidate | undefined): boolean {
  return candidate !== undefined && candidate.asKeyword.size + candidate.definedIn.size > 0;
}

/** A keyword that several papers carry was chosen by people, twice over. */
export function isRecurringKeyword({ asKeyword }: Candidate): boolean {
  return asKeyword.size >= 2;
}

/** A cheap first count, since most phrases occur once and evidence about all of them would fill the memory. */
async function wantedKeys({ papers }: Library, fewestPapers: number, task: Task): Promise<Set<string>> {
  const counts = new Map<string, number>();
  const wanted = new Set<string>();
  for (const [index, { passages }] of papers.entries()) {
    await task.step(LABEL, index, 2 * papers.length);
    const clauses = passages.filter(({ place }) => place !== "prose").flatMap((passage) => passage.clauses);
    for (const key of new Set(clauses.flatMap(phrasesOf).map((phrase) => phrase.key))) {
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count === fewestPapers) wanted.add(key);
    }
  }
  return wanted;
}

function keywordsOf(passages: readonly Passage[]): Clause[] {
  return passages.find(({ place }) => place === "keywords")?.clauses ?? [];
}

function phrasesOfLengths(clause: Clause, lengthsByFirstWord: ReadonlyMap<string, Set<number>>): Phrase[] {
  const phrases: Phrase[] = [];
  clause.forEach((first, start) => {
    for (const length of lengthsByFirstWord.get(first.key) ?? []) {
      const end = start + length;
      if (end <= clause.length) phrases.push({ key: keyOf(clause.slice(start, end)), start, end });
    }
  });
  return phrases;
}

function record(
  candidate: Candidate,
  paper: number,
  { place, showsCase }: Passage,
  clause: Clause,
  { start, end }: Phrase,
): void {
  const words = clause.slice(start, end);
  const text = textOf(words);
  if (showsCase && start > 0) increment(candidate.casings, text);
  if (place !== "keywords") increment(candidate.uses, paper);
  if (isClosedAt(clause, end) && place !== "keywords") candidate.closed++;
  if (isOpenedAt(clause, start) && isClosedAt(clause, end)) candidate.standsAlone.add(paper);
  increment(candidate.neighbours, `<${wordBefore(clause, start)}`);
  increment(candidate.neighbours, `>${clause[end]?.key ?? ""}`);
  if (place === "prose") return;
  candidate.papers.add(paper);
  if (place === "title") candidate.inTitle.add(paper);
  const spelling = candidate.spellings.get(text) ?? { words, count: 0 };
  spelling.count++;
  candidate.spellings.set(text, spelling);
}

/** What is "based on" a thing says something else of it than what is "scored on" it. */
function wordBefore(clause: Clause, start: number): string {
  const key = clause[start - 1]?.key ?? "";
  return key === "on" && RESTS_ON.test(clause[start - 2]?.key ?? "") ? "upon" : key;
}

function increment<T>(counts: Map<T, number>, key: T): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function emptyCandidate(key: string, words: Clause): Candidate {
  return {
    key,
    words,
    spellings: new Map(),
    casings: new Map(),
    papers: new Set(),
    inTitle: new Set(),
    asKeyword: new Set(),
    definedIn: new Set(),
    standsAlone: new Set(),
    uses: new Map(),
    closed: 0,
    neighbours: new Map(),
    acronyms: [],
    knownAs: null,
  };
}
