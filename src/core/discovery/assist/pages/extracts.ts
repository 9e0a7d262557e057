import { locatorOf } from "../../../evidence/extracts/locator";
import { wordingFor, wordsKey } from "../../../evidence/extracts/wording";
import { type NewExtract, withExtracts } from "../../../evidence/extracts/write";
import { KeptTexts } from "../../../evidence/kept-text/kept-texts";
import { verdictOn } from "../../../evidence/quotations/verdict";
import { readExtracts } from "../../../wiki/sources/extracts";
import type { Source } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import type { Passage } from "../proposal";

/** Adds the extracts to a page's text, and says what each passage has become. */
type Extracting = (text: string) => { text: string; placed: (passage: Passage) => Passage };

/** For the passages that stand in a kept copy now, by the same check as any extract. The page's own are left as they are. */
export async function extracting(
  draft: WikiDraft,
  wiki: Wiki,
  source: Source,
  passages: readonly Passage[],
  model: string | null,
): Promise<Extracting> {
  const texts = passages.length === 0 ? [] : await new KeptTexts(draft, wiki).of(source);
  const anchored = new Map<string, NewExtract>();
  for (const { text, copy, page } of passages) {
    const verdict = copy === null ? null : verdictOn(texts, text, { copy, page });
    if (verdict?.verdict !== "found") continue;
    const edition = verdict.copy.isOtherEdition ? verdict.copy.version : null;
    const about = { edition, checked: draft.today, model: model && `Chosen by ${model}.` };
    anchored.set(text, {
      ...locatorOf(verdict.copy.path, verdict, verdict.end),
      ...about,
      quotation: wordingFor(texts, text, verdict),
    });
  }
  return (before) => {
    const idsIn = (text: string): Map<string, string | null> =>
      new Map(
        readExtracts(text).map(({ id, quotations }) => [wordsKey(quotations.map((each) => each.text).join(" ")), id]),
      );
    const known = idsIn(before);
    const fresh = [...anchored.values()].filter(({ quotation }) => !known.has(wordsKey(quotation)));
    const { text } = withExtracts(before, source.path, fresh);
    const ids = idsIn(text);
    const placed = (passage: Passage): Passage => {
      const id = ids.get(wordsKey(anchored.get(passage.text)?.quotation ?? passage.text));
      return id ? { ...passage, copy: null, subpath: `#^${id}` } : passage;
    };
    return { text, placed };
  };
}
