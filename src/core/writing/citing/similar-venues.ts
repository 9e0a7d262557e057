import type { Task } from "../../task";
import { addTo, groupBy, unique } from "../../text/collections";
import { fold } from "../../text/fold";

/** Abbreviated titles leave these out. "A" is not among them, since it tells one series from another. */
const MINOR_WORDS = new Set("the of and in on for de der des du et fur und la le les".split(" "));
const SMALL_WORDS = /^(?:an|as|at|by|from|or|to|with|di|del|y)$/i;
const LONGEST_ACRONYM = 5;
/** The usual short forms that are not the start of their word. */
const CONTRACTIONS = new Map(
  Object.entries({ natl: "nation", intl: "internation", jpn: "japan", mgmt: "manag", engng: "engin" }),
);
const LONGEST_INDEXED_START = 10;
/** In a shorter name or word, one letter is often the whole difference: "Science" and "Sciences". */
const SLIP = { words: 3, letters: 6 };

/** The spellings that differ only in case, accents, punctuation and minor words. */
interface Form {
  spellings: string[];
  words: string[];
  /** The initial of each word, and each number whole. An abbreviation keeps it. */
  outline: string;
}

/** Groups of spellings that seem to name one venue, each in the order given. Candidates come from indexes, not pairs. */
export async function similarVenues(spellings: readonly string[], task: Task): Promise<string[][]> {
  const forms = new Map<string, Form>();
  for (const [squeezed, twins] of groupBy(spellings, (spelling) => wordsOf(spelling).join("") || spelling)) {
    const words = wordsOf(twins[0] ?? "");
    const outline = words.map((word) => (/\d/.test(word) ? word : word[0])).join(" ");
    forms.set(squeezed, { spellings: twins, words, outline });
  }
  const parents = new Map<Form, Form>();
  const rootOf = (form: Form): Form => {
    const parent = parents.get(form);
    return parent ? rootOf(parent) : form;
  };
  const join = (form: Form, other: Form): void => {
    if (rootOf(form) !== rootOf(other)) parents.set(rootOf(form), rootOf(other));
  };

  const byStart = new Map<string, Form[]>();
  for (const [index, form] of [...forms.values()].entries()) {
    await task.step("Comparing venues", index, forms.size);
    for (const other of slipsOf(form.words).flatMap((slip) => forms.get(slip) ?? [])) join(form, other);
    for (const [place, word] of form.words.entries()) {
      for (let length = 1; length <= Math.min(word.length, LONGEST_INDEXED_START); length++)
        addTo(byStart, startKey(form, place, word.slice(0, length)), form);
    }
  }
  const longer = new Map([...forms.values()].map((form) => [form, expansionsOf(form, byStart)]));
  for (const [form, expansions] of longer) {
    // "Am. J. Phys." could be Physics or Physiology, and must not make them one.
    const [only, another] = unique(expansions.filter((other) => longer.get(other)?.length === 0).map(rootOf));
    if (only && !another) join(form, only);
  }
  const groups = groupBy(forms.values(), rootOf).values();
  return [...groups].map((group) => group.flatMap((form) => form.spellings)).filter((group) => group.length > 1);
}

/** How many words a spelling cuts short, beside the others of its group. */
export function shortenedWords(spelling: string, group: readonly string[]): number {
  const others = group.map(wordsOf);
  return wordsOf(spelling).filter((word, place) => {
    return others.some((other) => (other[place]?.length ?? 0) > word.length + 1 && other[place]?.startsWith(word));
  }).length;
}

/** How many words are not capitalised as in a title. A word with a capital inside, as in "eLife", is taken as meant. */
export function miscasedWords(spelling: string): number {
  const words = [...spelling.matchAll(/([:.(] *)?(\p{L}[\p{L}\p{M}'’]*)/gu)];
  if (spelling === spelling.toUpperCase() && spelling.length > LONGEST_ACRONYM) return words.length;
  return words.filter(([, stop, word = ""], place) => {
    const isLower = word === word.toLowerCase();
    const isMinor = MINOR_WORDS.has(fold(word)) || SMALL_WORDS.test(word);
    return isMinor && place > 0 && !stop ? !isLower : isLower;
  }).length;
}

function wordsOf(spelling: string): string[] {
  const words =
    fold(spelling)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*[+#]*/gu) ?? [];
  return words.filter((word) => !MINOR_WORDS.has(word)).map((word) => CONTRACTIONS.get(word) ?? word);
}

function startKey({ outline }: Form, place: number, start: string): string {
  return `${outline}|${place}|${start.slice(0, LONGEST_INDEXED_START)}`;
}

/** A letter dropped or two swapped. A changed letter is no slip: Hepatology is not Hematology. */
function slipsOf(words: readonly string[]): string[] {
  if (words.length < SLIP.words) return [];
  return words.flatMap((word, place) => {
    if (word.length < SLIP.letters || /\d/.test(word) || /^[ivxlc]+$/.test(word)) return [];
    const slips = [...word.slice(1)].flatMap((_, index) => {
      const [start, rest] = [word.slice(0, index + 1), word.slice(index + 1)];
      return [start + rest.slice(1), start + rest.charAt(1) + rest.charAt(0) + rest.slice(2)];
    });
    return slips.map((slip) => words.with(place, slip).join(""));
  });
}

function expansionsOf(form: Form, byStart: ReadonlyMap<string, Form[]>): Form[] {
  const isDotted = form.spellings.some((spelling) => spelling.includes("."));
  if (form.words.length < (isDotted ? 1 : 2)) return [];
  const lists = form.words.map((word, place) => byStart.get(startKey(form, place, word)) ?? []);
  const fewest = lists.reduce((a, b) => (b.length < a.length ? b : a));
  return fewest.filter((other) => other !== form && abbreviates(form, other, isDotted));
}

function abbreviates(short: Form, long: Form, isDotted: boolean): boolean {
  const cuts = short.words.flatMap((word, place) => {
    const whole = long.words[place] ?? "";
    return word === whole ? [] : [{ word, whole, isLast: place === short.words.length - 1 }];
  });
  const areCuts = cuts.every(({ word, whole, isLast }) => {
    // "Phys. Rev. A" is not "Physical Review Applied", nor is volume II volume III.
    const isSeries =
      /\d/.test(word) || /^[ivxlc]+$/.test(whole) || (isLast && word.length === 1 && whole !== "journal");
    return whole.startsWith(word) && !isSeries;
  });
  // With no full stop to say so, a word that lacks only its ending is a word: "Physica B", "Physical B".
  return areCuts && (isDotted || cuts.some(({ word, whole }) => whole.length > word.length + 2));
}
