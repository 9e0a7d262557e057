import { asTexts } from "../../markdown/yaml/read";
import { literalPattern } from "../../text/patterns";
import { openNotices } from "../../upkeep/notices/standing";
import { memberTest } from "../../wiki/projects";
import type { Source } from "../../wiki/sources/source";
import { isInternal, setAsideOf } from "../../wiki/standing/evidence";
import { retractionOf } from "../../wiki/standing/notices";
import { looseName } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import { type Opened, filingOf, liesIn, openedAt } from "./filing";
import { type Condition, type Filter, type Part, asks } from "./grammar";
import { foldedNames, keptPlacesIn, termsIn, textsOf, wordScorer } from "./matching";
import { isQueued } from "./queue";
import type { WordIndex } from "./word-index";

type Test = (source: Source) => boolean;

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

/** Whether a work meets every condition, and is in the trash exactly when that is asked for. Words play no part. */
export function conditionTest(wiki: Wiki, filter: Filter, opened: Opened, index?: WordIndex): Test {
  const wantsTrash = asks(filter, "trash");
  const tests = filter.conditions.map((condition) => testFor(wiki, condition, opened, index));
  return (source) => source.isTrashed === wantsTrash && (tests.length === 0 || tests.every((test) => test(source)));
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
