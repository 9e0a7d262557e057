import { addTo } from "../../text/collections";
import { type Extract, readExtracts } from "../../wiki/sources/extracts";
import type { Source } from "../../wiki/sources/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Verdict } from "../quotations/verdict";
import { verdictFor } from "./add";
import { linkedCopy } from "./copies";
import { locatorOf } from "./locator";
import { subpathsIn } from "./selection";
import type { Texts } from "./wording";

export interface Standing {
  extract: Extract;
  /** Of the first of its quotations that is not found, or else of the first. Null when it quotes nothing. */
  verdict: Verdict | null;
  words: string;
  /** The copy and the place in it, such as "raw/vale.pdf#page=4&selection=2,0,3,18". */
  link: string | null;
}

/** One for each of its quotations. */
export function verdictsOf(
  { page, labelled, quotations }: Extract,
  texts: Texts,
  copy: string | undefined,
): { words: string; verdict: Verdict }[] {
  const given = { copy, page, edition: labelled.Edition, unanchored: labelled.Unanchored };
  return quotations
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
    .map(({ text }) => ({ words: text, verdict: verdictFor(texts, { ...given, quotation: text }) }));
}

/** How each extract of a work stands today. */
export async function standingsOf(draft: WikiDraft, source: Source, texts: Texts): Promise<Standing[]> {
  const wiki = await draft.wiki();
  const inPdfs = new Map<string, { standing: Standing; page: number; words: string }[]>();
  const standings = readExtracts(await draft.text(source.path)).map((extract) => {
    const copy = linkedCopy(wiki, source, extract);
    const verdicts = verdictsOf(extract, texts, copy);
    const { verdict = null, words = "" } =
      verdicts.find((each) => each.verdict.verdict !== "found") ?? verdicts[0] ?? {};
    const standing = { extract, verdict, words, link: copy ? copy + (extract.link?.subpath ?? "") : null };
    if (verdict?.verdict !== "found") return standing;
    standing.link = verdict.copy.path + (locatorOf(verdict.copy.path, verdict).subpath ?? "");
    if (verdict.page !== null) addTo(inPdfs, verdict.copy.path, { standing, page: verdict.page, words });
    return standing;
  });
  for (const [path, places] of inPdfs) {
    const bytes = await draft.bytes(path);
    const subpaths = bytes ? await subpathsIn(draft.host.pdf, bytes, places) : [];
    for (const [index, { standing }] of places.entries()) if (subpaths[index]) standing.link = path + subpaths[index];
  }
  return standings;
}
