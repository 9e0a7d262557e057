import { asTexts } from "../../markdown/yaml/read";
import type { Task } from "../../task";
import { memoised, unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { literalPattern } from "../../text/patterns";
import { listed } from "../../text/wording";
import { openNotices } from "../../upkeep/notices/standing";
import { plainText } from "../../wiki/page";
import { memberTest } from "../../wiki/projects";
import { storedName } from "../../wiki/sources/properties";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";
import { isInternal, setAsideOf } from "../../wiki/standing/evidence";
import { retractionOf } from "../../wiki/standing/notices";
import type { Term } from "../../wiki/vocabulary/term";
import { UNCATEGORIZED, looseName, namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import { type Opened, comparable, filingOf, liesIn, openedAt, withoutHash } from "./filing";
import { type Condition, type Filter, type Part, asks, filterNames } from "./grammar";
import { isQueued } from "./queue";
import { NOWHERE, type Places, type WordIndex } from "./word-index";

type Test = (source: Source) => boolean;

/** Of a word in the title, the names and the rest. */
const WEIGHTS = [5, 4, 1] as const;

const HAS: Record<Part, Test> = {
  pdf: (source) => filingOf(source).hasPdf,
  abstract: ({ work }) => work.abstract !== null,
  arxiv: ({ work }) => work.arxiv !== null,
  notes: ({ page }) => page.hasNotes,
};

const IS: Record<string, Test> = {
  starred: (source) => filingOf(source).isStarred,
  trash: ({ isTrashed }) => isTrashed,
  queued: isQueued,
  "set-aside": (source) => setAsideOf(source) !== null,
  internal: isInternal,
  retracted: (source) => retractionOf(source) !== null,
  noticed: (source) => openNotices(source).length > 0,
};

// A Source outlives the Wiki while its page is unchanged, so this is folded once, not for each keystroke or edit.
const textsOf = memoised((source: Source) => {
  const { tags, folders } = filingOf(source);
  const people = namedPeople(source.work);
  const stored = people.map((person) => (person.organisation ? person.family : storedName(person))).join(" ; ");
  return {
    names: [stored, ...people.map(({ given, family }) => `${given} ${family}`)].map(fold).join("\n"),
    tags: tags.map(comparable).map(withoutHash),
    folders: folders.map(comparable),
  };
});

function placesIn(source: Source): Places {
  const { key, work, page, record } = source;
  const ids = [key, ...record.formerKeys, work.year, work.venue, work.doi, work.arxiv, work.pmid];
  const rest = [...ids, ...filingOf(source).tags, work.abstract, plainText(page.gist)];
  return [fold(work.title ?? ""), textsOf(source).names, rest.map((text) => fold(String(text ?? ""))).join("\n")];
}

/** Only for what an index cannot answer, since it holds a copy of every abstract. */
const keptPlaces = new WeakMap<Source, Places>();

function keptPlacesIn(source: Source): Places {
  const places = keptPlaces.get(source) ?? placesIn(source);
  keptPlaces.set(source, places);
  return places;
}

const termsIn = memoised((wiki: Wiki) => memoised((source: Source) => wiki.termsOf(source)));
const foldedNames = memoised((term: Term) => fold([term.slug, ...namesOf(term)].join("\n")));

/** Does ahead of time, and in pieces, the work that the first filter would otherwise do at once. */
export async function prepareMatching(wiki: Wiki, words: WordIndex, task: Task): Promise<void> {
  for (const [index, source] of wiki.everySource.entries()) {
    await task.step("Reading the library", index, wiki.everySource.length);
    termsIn(wiki)(source);
    if (words.has(source)) continue;
    words.add(source, keptPlacesIn(source));
    keptPlaces.delete(source);
  }
}

/** Whether a filter has to look through every work's text. */
export function readsWords({ words, conditions }: Filter): boolean {
  return words.length > 0 || conditions.some(({ field }) => field === "lacks");
}

/** Whether a work meets every condition, and is in the trash exactly when that is asked for. Words play no part. */
export function conditionTest(wiki: Wiki, filter: Filter, opened: Opened, index?: WordIndex): Test {
  const wantsTrash = asks(filter, "trash");
  const tests = filter.conditions.map((condition) => testFor(wiki, condition, opened, index));
  return (source) => source.isTrashed === wantsTrash && (tests.length === 0 || tests.every((test) => test(source)));
}

/** The sum of each word's best place in a work, or null when the work lacks one of them. */
export function wordScorer(wiki: Wiki, words: readonly string[], index?: WordIndex): (source: Source) => number | null {
  const termsOf = termsIn(wiki);
  const sought = words.map((word) => {
    const terms = new Set(wiki.vocabulary.terms.filter((term) => foldedNames(term).includes(word)));
    return { placeIn: placeFinder(word, index), terms, isSought: (term: Term) => terms.has(term) };
  });
  return (source) => {
    let score = 0;
    for (const { placeIn, terms, isSought } of sought) {
      const place = placeIn(source);
      if (place === NOWHERE && !(terms.size > 0 && termsOf(source).some(isSought))) return null;
      score += WEIGHTS[place === NOWHERE ? 2 : place] ?? 0;
    }
    return score;
  };
}

function placeFinder(word: string, index?: WordIndex): (source: Source) => number {
  const read = (source: Source): number => keptPlacesIn(source).findIndex((text) => text.includes(word));
  if (!index) return read;
  if (!word.includes(" ")) {
    const find = index.finder(word);
    return (source) => find(source) ?? read(source);
  }
  // A phrase is looked for only in the works that have all of its words.
  const parts = word.split(" ").map((part) => index.finder(part));
  return (source) => (parts.some((find) => find(source) === NOWHERE) ? NOWHERE : read(source));
}

/** What the user should know about filters that will not do what they seem to, in whole sentences. */
export function filterRemarks(wiki: Wiki, { ignored, unfinished, unknown, conditions }: Filter): string[] {
  const names = listed(filterNames(wiki.settings).map((name) => `${name}:`));
  const fields = unique(unknown.map((typed) => typed.slice(0, typed.indexOf(":") + 1)));
  return [
    ...ignored.map((typed) => `“${typed}” is not understood, and filters nothing.`),
    ...unfinished.map((typed) => `“${typed}” has no value. Put one straight after the colon.`),
    ...conditions.flatMap((condition) => remarkOn(wiki, condition) ?? []),
    ...fields.map((field) => `“${field}” is not a filter, so it is sought as text.`),
    ...(fields.length > 0 ? [`The filters are ${names}. A plain word also finds venues and identifiers.`] : []),
  ];
}

function remarkOn(wiki: Wiki, condition: Condition): string | null {
  if (condition.field === "not") return remarkOn(wiki, condition.condition);
  if (condition.field === "year" && condition.from > condition.to)
    return `No year is from ${condition.from} to ${condition.to}. Give both years in full, the earlier first.`;
  if (condition.field !== "axis" || looseName(condition.value) === UNCATEGORIZED) return null;
  const { axis, value } = condition;
  return wiki.vocabulary.find(axis, value) ? null : `“${value}” is not a term of ${axis}.`;
}

function testFor(wiki: Wiki, condition: Condition, opened: Opened, index?: WordIndex): Test {
  switch (condition.field) {
    case "not": {
      const meets = testFor(wiki, condition.condition, opened);
      return (source) => !meets(source);
    }
    case "lacks":
      return lackTest(wiki, condition.value, index);
    case "tag":
      return (source) => textsOf(source).tags.includes(condition.value);
    case "author":
      return (source) => textsOf(source).names.includes(condition.value);
    case "year":
      return ({ work: { year } }) => year !== null && year >= condition.from && year <= condition.to;
    case "in":
      return (source) => textsOf(source).folders.some((folder) => liesIn(folder, condition.value));
    case "project": {
      const isMember = memberTest(wiki, condition.value);
      return ({ page }) => isMember(page);
    }
    case "has":
      return HAS[condition.value];
    case "no":
      return (source) => !HAS[condition.value](source);
    case "read":
      return (source) => filingOf(source).grade === condition.value;
    case "is":
      if (condition.value === "recent") return (source) => openedAt(opened, source) !== null;
      return IS[condition.value] ?? (() => false);
    case "axis":
      return axisTest(wiki, condition.axis, condition.value);
  }
}

/** Only the start of a word counts, or "-rat" would take away every "strategy". Not every script has spaces. */
function lackTest(wiki: Wiki, word: string, index?: WordIndex): Test {
  const pattern = new RegExp(`(?:^|[^\\p{sc=Latn}\\p{sc=Grek}\\p{sc=Cyrl}])${literalPattern(word)}`, "u");
  const [mayHave, has] = [wordScorer(wiki, [word], index), (text: string): boolean => pattern.test(text)];
  return (source) =>
    mayHave(source) === null || ![...keptPlacesIn(source), ...termsIn(wiki)(source).map(foldedNames)].some(has);
}

function axisTest(wiki: Wiki, axis: string, name: string): Test {
  const term = wiki.vocabulary.find(axis, name);
  if (!term) {
    // This finds "uncategorized", and values that the vocabulary lacks.
    const wanted = looseName(name);
    return ({ page }) => asTexts(page.properties[axis]).some((value) => looseName(value) === wanted);
  }
  const family = new Set(wiki.vocabulary.family(term));
  return (source) => termsIn(wiki)(source).some((each) => family.has(each));
}
