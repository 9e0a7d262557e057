import type { Passage } from "../../../discovery/assist/proposal";
import { abstractPassages, copyPassages } from "../../../discovery/assist/reading/passages";
import { locatorOf } from "../../../evidence/extracts/locator";
import { wordsKey } from "../../../evidence/extracts/wording";
import { KeptTexts } from "../../../evidence/kept-text/kept-texts";
import { verdictOn } from "../../../evidence/quotations/verdict";
import { readStatements } from "../../../language/statements";
import { visibleLine } from "../../../markdown/inert";
import { isGistOurs } from "../../../papers/sources/page";
import { foldedWords } from "../../../text/fold";
import { splitSentences } from "../../../text/sentences";
import { textReader } from "../../../wiki/loader";
import { plainText } from "../../../wiki/page";
import { readExtracts } from "../../../wiki/sources/extracts";
import { withoutModelsMark } from "../../../wiki/sources/model-gist";
import type { Source } from "../../../wiki/sources/source";
import { setAsideOf } from "../../../wiki/standing/evidence";
import { retractionOf } from "../../../wiki/standing/notices";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { extractsPrint, printOf } from "../sources";
import { type Facets, type Sentence, facetsOf } from "./facets";

/** What an output can say of one work. */
export interface Paper extends Facets {
  source: Source;
  print: string;
  /** It is neither retracted nor set aside, so an argument may rest on it. */
  stands: boolean;
  extracts: (Passage & { restated?: string; caveat?: string })[];
  /** The sentences of its gist that are not the paper's. */
  gist: { text: string; isModels: boolean } | null;
  /** Its abstract, and then the rest of its kept text. */
  sentences: Sentence[];
  hasText: boolean;
}

const MOST_EXTRACTS = 8;
/** Fewer sentences than this are a page around an abstract. */
const LEAST_TEXT = 30;

export async function readPaper(draft: WikiDraft, source: Source): Promise<Paper> {
  const { page, path } = source;
  const text = page.extracts.length > 0 ? ((await textReader({ read: (file) => draft.bytes(file) })(path)) ?? "") : "";
  const [copy, abstract] = [await copyPassages(draft, source), await abstractOf(draft, source)];
  const known = new Set(abstract.map((sentence) => wordsKey(sentence.text)));
  // What an abstract says under "Limitations" is no statement of it, and no copy need hold it.
  const asides = abstractPassages(source).filter((passage) => /^limitations?:/i.test(passage.text));
  const body = [...copy, ...asides]
    .filter((passage) => !known.has(wordsKey(passage.text)))
    .map((passage): Sentence => ({ ...passage, part: null, opens: false }));
  const extracts = readExtracts(text)
    .filter(({ labelled, quotations }) => !labelled.Unanchored && quotations.length > 0)
    .sort((a, b) => Number("Model" in a.labelled) - Number("Model" in b.labelled))
    .map(({ id, locator, quotations, labelled }) => ({
      ...onPage(source, id === null ? "" : `#^${id}`, locator || "extract"),
      text: quotations.map((each) => each.text).join(" … "),
      ...(!labelled.Model && { restated: labelled.Restated, caveat: labelled.Caveat }),
    }));
  const sentences = [...abstract, ...body];
  return {
    ...{ source, sentences, ...facetsOf(abstract, body), extracts: extracts.slice(0, MOST_EXTRACTS) },
    print: printOf(await draft.wiki(), source, extractsPrint(text)),
    stands: !retractionOf(source) && !setAsideOf(source),
    gist: ownGist(source, sentences),
    hasText: body.length >= LEAST_TEXT,
  };
}

function onPage({ key, label }: Source, subpath: string, place: string): Omit<Passage, "text"> {
  return { of: key, label, copy: null, page: null, subpath, place };
}

/**
 * Each sentence with its page in the PDF, and none that a full copy lacks. A generated gist is made of the paper's
 * sentences, and stands in for a missing abstract.
 */
async function abstractOf(draft: WikiDraft, source: Source): Promise<Sentence[]> {
  const { abstract, gist, sections } = source.page;
  const isGist = abstract === "" && isGistOurs(source) && withoutModelsMark(gist) === gist;
  const [heading, whole] = isGist ? ["Gist", plainText(gist)] : ["Abstract", abstract];
  const here = onPage(source, sections.includes(heading) ? `#${heading}` : "", heading.toLowerCase());
  const texts = await new KeptTexts(draft, await draft.wiki()).of(source);
  return readStatements(whole).flatMap((statement) => {
    const sentence = { ...here, ...statement, text: visibleLine(statement.text) };
    const found = verdictOn(texts, sentence.text);
    if (found.verdict !== "found" || found.page === null) return found.verdict === "not-found" ? [] : sentence;
    const { place, subpath = "" } = locatorOf(found.copy.path, found, found.end);
    return { ...sentence, copy: found.copy.path, page: found.page, subpath, place: place || here.place };
  });
}

/** An edited gist is the user's, but a sentence of it that is mostly the paper's must not pass for theirs. */
function ownGist(source: Source, sentences: readonly Sentence[]): Paper["gist"] {
  const marked = visibleLine(plainText(source.page.gist));
  const gist = withoutModelsMark(marked);
  if (gist === marked && isGistOurs(source)) return null;
  const theirs = new Set([source.page.abstract, ...sentences.map(({ text }) => text)].flatMap(runsOf));
  const own = splitSentences(gist).filter((sentence) => {
    const runs = runsOf(sentence);
    return runs.filter((run) => theirs.has(run)).length <= runs.length / 3;
  });
  return own.length === 0 ? null : { text: own.slice(0, 3).join(" "), isModels: gist !== marked };
}

/** Every four words in a row. Scripts without spaces are taken by the character. */
function runsOf(text: string): string[] {
  const words = foldedWords(text.replace(/[\u2e80-\ud7af]/g, " $& "));
  return words.slice(3).map((_, at) => words.slice(at, at + 4).join(" "));
}
