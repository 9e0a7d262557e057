import { asText } from "../../../markdown/yaml/read";
import { fold, foldedWords } from "../../../text/fold";
import { counted } from "../../../text/wording";
import { withoutModelsMark } from "../../../wiki/sources/model-gist";
import { type Facts, FULL_PART, type Part, part } from "./part";

/** How much of each earns its full points. */
const ENOUGH = { authors: 5, words: 300, extracts: 5, linksTo: 5, linksFrom: 2 };
/** The share of a part that words, and outgoing links, can earn. Extracts and incoming links earn the rest. */
const MAIN_SHARE = 15 / FULL_PART;
const SUMMARY_WORDS = { fewest: 8, most: 120 };

export function qualityParts(facts: Facts): Part[] {
  return [diversity(facts), depth(facts), connections(facts), summary(facts)];
}

function blend(main: number, rest: number): number {
  return MAIN_SHARE * Math.min(1, main) + (1 - MAIN_SHARE) * Math.min(1, rest);
}

/** A work's own page has one source by its nature, so it is scored by how much of that is kept. */
function diversity({ wiki, page, works }: Facts): Part {
  const [name, held] = ["Source diversity", wiki.sourceAt(page.path)?.record.copies.map(({ holds }) => holds)];
  if (held?.includes("full")) return part(name, 1, "It is one work's page, and the whole text is kept.");
  if (held?.includes("partial")) return part(name, 0.5, "It is one work's page, and part of the text is kept.");
  if (held) return part(name, 0, "It is one work's page, and none of the text is kept.");
  const { size } = new Set(works.map(({ work, key }) => fold(work.authors[0]?.family ?? key)));
  return part(
    name,
    size / ENOUGH.authors,
    `It rests on ${counted(works.length, "work")} by ${counted(size, "first author")}.`,
  );
}

function depth({ words, extracts }: Facts): Part {
  const share = blend(words / ENOUGH.words, extracts / ENOUGH.extracts);
  return part("Depth", share, `It has ${counted(words, "word")} of its own, and uses ${counted(extracts, "extract")}.`);
}

function connections({ links: { to, from } }: Facts): Part {
  const reason = `It links to ${counted(to, "page")}, and ${counted(from, "page links", "pages link")} to it.`;
  return part("Cross-references", blend(to / ENOUGH.linksTo, from / ENOUGH.linksFrom), reason);
}

function summary({ wiki, page }: Facts): Part {
  const written =
    page.gist || (asText(page.properties.description) ?? wiki.conceptAt(page.path)?.term?.definition ?? "");
  const [name, own] = ["Summary", withoutModelsMark(written)];
  const { length } = foldedWords(own);
  if (length === 0) return part(name, 0, 'It has none. Write a sentence or two under "summary".');
  if (length < SUMMARY_WORDS.fewest || length > SUMMARY_WORDS.most)
    return part(
      name,
      0.5,
      `At ${counted(length, "word")} it is too ${length > SUMMARY_WORDS.most ? "long" : "short"}.`,
    );
  return own === written ? part(name, 1, `It has one of ${length} words.`) : part(name, 0.6, "A model wrote it.");
}
