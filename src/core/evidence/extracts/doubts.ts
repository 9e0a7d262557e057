import { catalogueOf } from "../../compile/catalogue";
import { listed } from "../../text/wording";
import { retractionRemark } from "../../upkeep/notices/wording";
import type { Extract } from "../../wiki/sources/extracts";
import { isInternal, setAsideRemark, isOwnNote } from "../../wiki/standing/evidence";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { KeptTexts } from "../kept-text/kept-texts";
import { REASONS, describeVerdict } from "../quotations/verdict";
import { linkedCopy } from "./copies";
import { truePageOf } from "./pages";
import { verdictsOf } from "./standing";

/** What speaks against citing an extract as things stand now, in whole sentences. It reads the kept copies. */
export async function doubtsAboutExtract(draft: WikiDraft, key: string, extract: Extract): Promise<string[]> {
  const wiki = await draft.wiki();
  const source = wiki.requireSource(key);
  const { Unanchored, Checked } = extract.labelled;
  const [texts, copy] = [await new KeptTexts(draft, wiki).of(source), linkedCopy(wiki, source, extract)];
  // One that gives its own reason for not standing in the copy is cited with that.
  const judged = Unanchored ? [] : verdictsOf(extract, texts, copy);
  const verdicts = judged.map(({ verdict }) => verdict);
  const missed = judged.find(({ verdict }) => verdict.verdict === "not-found");
  const open = verdicts.find((each) => each.verdict === "unverifiable");
  const truePage = truePageOf(extract, texts, copy, verdicts);
  const newer = catalogueOf(wiki)
    .inbound.supersedes.get(source)
    ?.map((work) => work.key);
  const aside = setAsideRemark(source);
  const retracted = retractionRemark(source);
  return [
    retracted && `${key}: ${retracted}`,
    missed && `These are not the paper's words. ${describeVerdict(missed.verdict, missed.words)}`,
    open &&
      `The words ${Checked ? "cannot be checked now" : "have never been checked"}, because ${REASONS[open.reason]}.`,
    truePage && `The page is wrong: the kept copy has this on ${truePage}.`,
    aside && `${key} was set${aside.slice("Set".length)}`,
    newer && `${key} is superseded by ${listed(newer)}.`,
    isInternal(source) &&
      `${key} is ${isOwnNote(source) ? "your own note" : "an internal document"}, which is not in ${wiki.settings.paths.bibliography}.`,
  ].filter((line): line is string => Boolean(line));
}
