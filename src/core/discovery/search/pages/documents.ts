import { termsIn } from "../../../compile/tagging";
import { STOP_WORDS } from "../../../language/stop-words";
import { asTexts } from "../../../markdown/yaml/read";
import { unique } from "../../../text/collections";
import { stemOf } from "../../../text/paths";
import { type Page, notesText, plainText, titleOf } from "../../../wiki/page";
import { identifiersOf } from "../../../wiki/sources/source";
import type { Term } from "../../../wiki/vocabulary/term";
import { namesOf } from "../../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../../wiki/wiki";
import { eachWord, stemOfWord } from "../words";
import type { Spellings } from "./spellings";
import type { IndexedFields } from "./text-index";

/** What a page is found by. `notes` is its written text beyond the gist and the abstract. */
export function fieldsOf(wiki: Wiki, page: Page, notes: string, spellings: Spellings): IndexedFields {
  const indexTerms = (text: string): string[] => {
    const words = contentWords(text);
    for (const word of words) spellings.add(word);
    return words.map(stemOfWord);
  };
  const source = wiki.sourceAt(page.path);
  const term = wiki.conceptAt(page.path)?.term;
  const title = term ? namesOf(term).join("\n") : titleOf(page);
  // A generated gist repeats the abstract, and would count its sentences twice.
  const isEcho = Boolean(source?.record.gist) && page.abstract !== "" && isDrawnFrom(page);
  const gist = plainText(page.gist);
  const summary = [page.abstract, ...(source?.work.keywords ?? []), ...page.sections.filter(() => !source)].join(
    "\n\n",
  );
  const { authors = [], venue, year } = source?.work ?? {};
  const names = [
    ...authors.map(({ given, family }) => `${given} ${family}`),
    year,
    ...(term ? [] : asTexts(page.properties.aliases)),
  ];
  const concepts = [
    ...(source ? wiki.termsOf(source) : termsIn(wiki.vocabulary, `${title}\n\n${gist}\n\n${summary}`)),
    ...(term ? [term] : []),
    ...termsIn(wiki.vocabulary, notes),
  ];
  const exactNames = source ? [source.key, ...source.record.formerKeys] : [stemOf(page.path)];
  const identifiers = source ? identifiersOf(source.work).map((id) => id.slice(id.indexOf(":") + 1)) : [];
  return {
    title: indexTerms(title),
    names: [
      ...indexTerms([...names, ...exactNames].join("\n")),
      ...[...(source ? exactNames : []), ...identifiers].map(wholeName),
    ],
    concepts: unique(concepts.flatMap((each) => wiki.vocabulary.lineage(each))).map(conceptToken),
    gist: isEcho ? [] : indexTerms(gist),
    echo: isEcho ? indexTerms(gist) : [],
    summary: indexTerms(`${summary}\n${venue ?? ""}`),
    notes: indexTerms(notes),
  };
}

/** A page's notes as plain text, line for line. */
export function plainNotes(text: string): string {
  const lines = notesText(text).split("\n");
  return lines
    .map((line) => plainText(line.replace(/^[\s>]*(\[![\w-]+\][-+]?|[-+*] (\[.\])?|\d+\. )?|\^[\w-]+\s*$/g, "")).trim())
    .join("\n");
}

/** An index term that no word can equal. A page carries it for each of its concepts and those above them. */
export function conceptToken({ axis, slug }: Term): string {
  return `§${axis}/${slug}`;
}

/** An index term for a key or an identifier, which is not to be split into words. */
export function wholeName(name: string): string {
  return `=${name.toLowerCase()}`;
}

export function indexTermsOf(text: string): string[] {
  return contentWords(text).map(stemOfWord);
}

function contentWords(text: string): string[] {
  const words: string[] = [];
  eachWord(text, (word) => STOP_WORDS.has(word) || words.push(word));
  return words;
}

function isDrawnFrom(page: Page): boolean {
  const words = new Set(contentWords(page.abstract));
  return contentWords(plainText(page.gist)).every((word) => words.has(word));
}
