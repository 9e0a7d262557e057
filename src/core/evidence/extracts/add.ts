import { visibleLine } from "../../markdown/inert";
import { Refusal } from "../../refusal";
import { nameOf } from "../../text/paths";
import { listed, shortened } from "../../text/wording";
import { type Extract, readExtracts } from "../../wiki/sources/extracts";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { KeptTexts } from "../kept-text/kept-texts";
import { type Verdict, describeVerdict, requireQuotation } from "../quotations/verdict";
import { type Locator, locatorOf, pagesName, partsOf, withTyped } from "./locator";
import { locatorFaults } from "./numbered";
import { holdsLinks, requireShort, withOwnLines } from "./own-lines";
import { lastPageOf } from "./pages";
import { type Texts, verdictOnLines, wordingFor, wordsKey } from "./wording";
import { type NewExtract, OWN_LABELS, type OwnLines, fieldOf, saysThat, withExtracts } from "./write";

export interface ExtractInput extends OwnLines {
  /** It may be empty when there is a restatement. */
  quotation: string;
  /** Such as "Theorem 2" or "p. 104". */
  locator?: string;
  /** The PDF page and the copy that the words were taken from. */
  page?: number | null;
  copy?: string;
  /** The edition that was read, when it is not the kept one. */
  edition?: string;
  /** Why the words do not stand in the kept copy. With it, they are taken although they are not found. */
  unanchored?: string;
  /** The words were selected in a viewer. */
  asCopied?: boolean;
  /** Says who picked the words, when the user did not. */
  model?: string;
}

export interface AddedExtract {
  key: string;
  path: string;
  /** Null only for one that was there already, written by hand without an id. */
  id: string | null;
  line: number;
  /** False when the page had these words already. */
  isNew: boolean;
  quotation: string;
  locator: string;
  /** Null for a restatement alone. */
  verdict: Verdict | null;
  /** Why it does not stand in the kept copy, as the extract says. */
  unanchored: string | null;
}

export const OTHER_EDITION = "Read in another edition than the kept one.";

const WORDS_TOLD = 140;

/** The words are not the paper's. `corrected` is the quotation with the paper's words, where they are evident. */
export class NotInPaper extends Refusal {
  readonly corrected: string | null;

  constructor(
    readonly verdict: Verdict & { verdict: "not-found" },
    readonly quotation: string,
  ) {
    super(`These are not the paper's words, so no extract was made. ${describeVerdict(verdict, quotation)}`);
    this.corrected = verdict.nearest?.corrected ?? null;
  }
}

/** Checks the words against the kept copies and appends the extract. The read grade is left alone. */
export function addExtract(reference: string, input: ExtractInput): Operation<AddedExtract> {
  let texts: Texts | undefined;
  const read = async (draft: WikiDraft): Promise<Texts> => {
    const wiki = await draft.wiki();
    return (texts ??= await new KeptTexts(draft, wiki).of(wiki.requireSource(reference)));
  };
  return {
    name: "extract",
    isFilingOnly: !holdsLinks(input),
    prepare: async (draft) => void (await read(draft)),
    async run(draft) {
      const [wiki, kept] = [await draft.wiki(), await read(draft)];
      const source = wiki.requireSource(reference);
      const { key, path } = source;
      const { extract, verdict } = checked(kept, input, draft);
      const typed = extract.unanchored ? "" : (input.locator ?? "");
      const missing = await locatorFaults({ wiki, draft }, source, kept, typed, extract.edition ?? undefined);
      if (missing.length > 0)
        draft.warnings.push(`The kept text has no ${listed(missing, "or")}. Correct the locator, or name the edition.`);
      const known = sameAs(readExtracts(await draft.text(path)), extract);
      if (known) await fillIn(draft, path, known, input);
      else await draft.edit(path, (text) => withExtracts(text, path, [extract]).text);
      const { id, line, locator, quotations } = sameAs(readExtracts(await draft.text(path)), extract) as Extract;
      const quotation = quotations.map(({ text }) => text).join(" ");
      return {
        subject: `${known ? "edited" : "added"} ${key}#^${id}`,
        result: {
          key,
          path,
          id,
          line,
          isNew: !known,
          quotation,
          locator,
          verdict,
          unanchored: extract.unanchored ?? null,
        },
      };
    },
  };
}

/** What happened, and then what the user should know of it. */
export function describeAdded({ key, id, isNew, locator, quotation, verdict, unanchored }: AddedExtract): string[] {
  const name = `${key}${id === null ? "" : `#^${id}`}${locator === "" ? "" : ` (${locator})`}`;
  const unchecked = unanchored
    ? `It is marked as unanchored: ${unanchored}`
    : verdict?.verdict === "unverifiable" && describeVerdict(verdict, quotation);
  return [
    isNew ? `Extracted as ${name}.` : `These words are extracted already, as ${name}.`,
    ...(quotation === "" ? [] : [`“${shortened(quotation, WORDS_TOLD)}”`]),
    ...(unchecked && isNew ? [unchecked] : []),
  ];
}

/** The verdict that adding would go by. */
export function verdictFor(texts: Texts, input: ExtractInput): Verdict {
  const { quotation, page, copy, asCopied, edition, unanchored } = input;
  requireQuotation(quotation);
  const isKept = texts.some(({ version }) => version === edition?.trim());
  const isFromOtherEdition = Boolean((edition?.trim() && !isKept) || unanchored?.trim());
  return verdictOnLines(texts, quotation, { page, copy, asCopied, isFromOtherEdition });
}

function checked(
  texts: Texts,
  input: ExtractInput,
  draft: WikiDraft,
): { extract: NewExtract; verdict: Verdict | null } {
  const { restated, caveat, rule, edition, locator = "" } = input;
  if (input.quotation.trim() === "" && !restated?.trim())
    throw new Refusal("An extract needs a quotation or a restatement.");
  requireShort(input);
  const typed = visibleLine(input.quotation);
  const verdict = typed === "" ? null : verdictFor(texts, input);
  const isOfOtherEdition = verdict?.verdict === "unverifiable" && verdict.reason === "edition" && edition?.trim();
  const unanchored = input.unanchored?.trim() || (isOfOtherEdition ? OTHER_EDITION : undefined);
  if (verdict?.verdict === "not-found" && !unanchored) throw new NotInPaper(verdict, typed);
  const own = { restated, caveat, rule, edition, model: input.model };
  if (verdict?.verdict !== "found") {
    const place = withTyped(givenPlace(unanchored ? [] : texts, input), locator, Boolean(edition));
    return { verdict, extract: { ...own, ...place, quotation: typed, unanchored: verdict && unanchored } };
  }
  const place = withTyped(locatorOf(verdict.copy.path, verdict, verdict.end), locator, Boolean(edition));
  const { printed } = partsOf(locator);
  if (printed.length > 0 && pagesName(printed) !== place.place)
    draft.warnings.push(`The words stand on ${place.place}, not on ${pagesName(printed)}.`);
  if (unanchored) draft.warnings.push("The words stand in the kept copy, so the extract is not marked as unanchored.");
  const quotation = wordingFor(texts, typed, verdict, input.asCopied);
  // A preprint's pages are not those of the published work.
  if (verdict.copy.isOtherEdition) own.edition ||= verdict.copy.version ?? undefined;
  return { verdict, extract: { ...own, ...place, quotation, checked: draft.today } };
}

/** For words that were not found: the place where the user says that they are. */
function givenPlace(texts: Texts, { copy, page = null }: ExtractInput): Locator {
  const isWanted = ({ path }: Texts[number]): boolean => (copy ? path === copy : page !== null && /\.pdf$/i.test(path));
  const hasPage = (each: Texts[number]): boolean => (page ?? 0) <= (lastPageOf(each) ?? Infinity);
  const wanted = texts.filter(isWanted);
  const kept = wanted.find(hasPage);
  if (!kept && wanted[0])
    throw new Refusal(
      `${nameOf(wanted[0].path)} has no page ${page}: its last is ${lastPageOf(wanted[0])}. Give a printed page as the locator, such as "p. ${page}".`,
    );
  if (!kept) return page === null ? {} : { place: `PDF p. ${page}` };
  const label = ("text" in kept && page !== null && kept.text.find((unit) => unit.page === page)?.label) || null;
  return locatorOf(kept.path, { page, label, section: null });
}

function sameAs(extracts: readonly Extract[], { quotation, restated }: NewExtract): Extract | undefined {
  const key = wordsKey(quotation);
  return extracts.find((extract) =>
    quotation === ""
      ? extract.quotations.length === 0 && saysThat(extract, "Restated", visibleLine(restated ?? ""))
      : [...extract.quotations.map(({ text }) => text), extract.quotations.map(({ text }) => text).join(" ")].some(
          (text) => wordsKey(text) === key,
        ),
  );
}

/** Lines that come with words which are there already fill gaps, and replace nothing. */
async function fillIn(draft: WikiDraft, path: string, known: Extract, input: OwnLines): Promise<void> {
  const { id } = known;
  for (const label of OWN_LABELS) {
    const line = visibleLine(input[fieldOf(label)] ?? "");
    if (line === "" || saysThat(known, label, line)) continue;
    if (id === null || known.labelled[label])
      draft.warnings.push(`The extract that is there was left without your line “${label}: ${line}”. Edit it by hand.`);
    else await draft.edit(path, (text) => withOwnLines(text, id, { [fieldOf(label)]: line }));
  }
}
