import type { Task } from "../../task";
import { memoised } from "../../text/collections";
import { fold, foldedWords } from "../../text/fold";
import { type Source, byYear } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";

/** What a word scores at the start of a word of: the first author's name, the keys and year, any name, the title. */
const WEIGHTS = [8, 6, 4, 2];
const EXACT_KEY = 1000;
const START_OF_KEY = 4;
/** These are written without spaces, so a word can start anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** A page that has not changed keeps its entry, so an edit does not make the next keystroke slow. */
const entryOf = memoised((source: Source) => {
  const { key, work, record } = source;
  const people = namedPeople(work);
  const fields = [
    people[0]?.family ?? "",
    [key, ...record.formerKeys, work.year ?? ""].join(" "),
    people.map(({ given, family }) => `${given} ${family}`).join(" "),
    work.title ?? "",
  ];
  return { source, key: fold(key), fields: fields.map((field) => ` ${foldedWords(field).join(" ")} `) };
});

const entriesOf = memoised((wiki: Wiki) => wiki.sources.toSorted(byYear).map(entryOf));

/** Spreads over many turns the work that would otherwise hold up the first keystroke in a large wiki. */
export async function prepareToFind({ sources }: Wiki, task: Task): Promise<void> {
  for (const [index, source] of sources.entries()) {
    await task.step("Reading the wiki", index, sources.length);
    entryOf(source);
  }
}

/**
 * The works in which every typed word starts a word of the key, the authors, the year or the title. The best come
 * first, and the newest among equals.
 */
export function findWorks(wiki: Wiki, query: string, limit: number): Source[] {
  const typed = query.trim().replace(/^@/, "");
  const folded = fold(typed);
  const words = foldedWords(typed.replace(/\bet al\b\.?| and /g, " "));
  const needles = words.map((word) => (UNSPACED.test(word) ? word : ` ${word}`));
  const found: { source: Source; score: number }[] = [];
  for (const { source, key, fields } of entriesOf(wiki)) {
    const score = scoreOf(fields, needles);
    if (score === null) continue;
    found.push({
      source,
      score: score + (source.key === typed ? EXACT_KEY : key.startsWith(folded) ? START_OF_KEY : 0),
    });
  }
  return found
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ source }) => source);
}

function scoreOf(fields: readonly string[], needles: readonly string[]): number | null {
  let score = 0;
  for (const needle of needles) {
    const field = fields.findIndex((text) => text.includes(needle));
    if (field === -1) return null;
    score += (WEIGHTS[field] ?? 0) + (fields[field]?.includes(`${needle} `) ? 1 : 0);
  }
  return score;
}
