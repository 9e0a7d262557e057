import { locatorOf } from "../../../evidence/extracts/locator";
import { wordsKey } from "../../../evidence/extracts/wording";
import { type KeptText, KeptTexts } from "../../../evidence/kept-text/kept-texts";
import type { Paragraph } from "../../../formats/full-text";
import { visibleLine } from "../../../markdown/inert";
import { readSection } from "../../../markdown/sections";
import { blanked } from "../../../markdown/structure";
import { splitSentences } from "../../../text/sentences";
import { asEvidence } from "../../../upkeep/retract/marks";
import { textReader } from "../../../wiki/loader";
import { type Page, titleOf } from "../../../wiki/page";
import { readExtracts } from "../../../wiki/sources/extracts";
import { NOTE_HEADINGS, quotingOf } from "../../../wiki/sources/own-note";
import type { Source } from "../../../wiki/sources/source";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { plainNotes } from "../../search/pages/documents";
import type { Passage } from "../proposal";

/** In characters. A shorter sentence says nothing alone, and a longer one is a table that was read as text. */
const [SHORTEST, LONGEST] = [20, 900];
const BACK_MATTER =
  /^[\d.\s]*(acknowledge?ments?|funding|author contributions?|(competing|conflicts? of) interests?|data availability)/i;
/** A citation's mark may follow it. The point of a number, as at the end of a DOI, is none. */
const HAS_STOP = /(?:[.!?:。！？।]|\D\.\d{1,3})["”’」）)\]*,–⁰¹²³⁴-⁹]*(?: ?\[[\d, –-]+\])?$/;
const BROKEN_OFF = / \p{Ll}+ \p{Ll}+ (?:\S+ ){0,9}\S*[\p{L},;]$/u;
const ENDED = /[.!?:。！？]["”’)\]⁰¹²³⁴-⁹,–]*$/;

/** With the heading that it stands under. */
export type PaperPassage = Passage & { section?: string };

/** The sentences of a work's best copy, in order. Empty when it has none that can vouch for a quotation. */
export async function copyPassages(draft: WikiDraft, source: Source): Promise<PaperPassage[]> {
  const texts = await new KeptTexts(draft, await draft.wiki()).of(source);
  const kept = texts.find((each): each is KeptText => "text" in each && !each.isAltered && each.holds !== "empty");
  if (!kept) return [];
  const passages: PaperPassage[] = [];
  let section: string | null = null;
  for (const { page, label, paragraphs } of kept.text) {
    for (const paragraph of paragraphs) {
      if (paragraph.role === "heading") section = paragraph.text;
      if (paragraph.role !== "body" || BACK_MATTER.test(section ?? "")) continue;
      const { place, subpath = "" } = locatorOf(kept.path, { page, label: page === null ? null : label, section });
      const sentences = splitSentences(withRaised(paragraph));
      const last = passages.at(-1);
      // Half a sentence, cut by a column or a page, could say the opposite of the whole.
      if (last && !ENDED.test(last.text) && /^\p{Ll}/u.test(sentences[0] ?? ""))
        last.text = `${last.text} `.replace(/(\p{Ll})- $/u, "$1") + sentences.shift();
      // Here the rest opens with a name or a number. It could as well be a new sentence after a footer, so it is not joined.
      else if (last && last.page !== page && last.section === section && BROKEN_OFF.test(last.text)) sentences.shift();
      const where = {
        of: source.key,
        label: source.label,
        copy: kept.path,
        page,
        subpath,
        place: place || "kept copy",
      };
      for (const text of sentences) passages.push({ ...where, text, section: section ?? "" });
    }
  }
  // The title, the byline and a journal's stamp are no sentences, and bear nothing out.
  const title = wordsKey(source.work.title ?? "");
  return passages.filter(
    (passage) => isUsable(passage) && HAS_STOP.test(passage.text) && wordsKey(passage.text) !== title,
  );
}

export function abstractPassages({ key, label, page }: Source): Passage[] {
  // The words of a captured note come from `pagePassages`, which says whose they are.
  if (page.record.captured) return [];
  const subpath = page.sections.includes("Abstract") ? "#Abstract" : "";
  return onPage(splitSentences(page.abstract), { of: key, label, subpath, place: "abstract" });
}

/** What a page quotes in its extracts, and what the user has written on it. No model's words are among them. */
export async function pagePassages(draft: WikiDraft, page: Page): Promise<Passage[]> {
  const text = page.hasNotes ? await textReader({ read: (path) => draft.bytes(path) })(page.path) : null;
  if (text === null) return [];
  const source = (await draft.wiki()).sourceAt(page.path);
  const [of, label] = [source?.key ?? page.path, source?.label ?? titleOf(page)];
  const extracts = source ? readExtracts(text) : [];
  const quoted = extracts.flatMap(({ id, quotations, locator, labelled }) => {
    const where = { of, label, subpath: id === null ? "" : `#^${id}`, place: locator || "extract" };
    return labelled.Unanchored ? [] : onPage([quotations.map((each) => each.text).join(" ")], where);
  });
  const all = blanked(text, extracts);
  // What was captured from a paper or a model is not the user's word, and was never checked as the paper's.
  const own = quotingOf(page) ? all.replace(/\r\n/g, "\n").replace(readSection(all, NOTE_HEADINGS), "") : all;
  const notes = splitSentences(plainNotes(withoutOurRows(asEvidence(own))));
  return [...quoted, ...onPage(notes, { of, label, subpath: "", place: "your notes", isNote: true })];
}

/** A block that was edited and then merged, or that lost its markers, is prose. A model's rows are still not the user's. */
function withoutOurRows(text: string): string {
  return text
    .replace(/^> \[!info\] Written by the model [^]*?(?=^#{1,2} Notes|^<!-- AUTO:|$(?![^]))/gm, (part) =>
      part.replace(
        /^(?:> .*|- (?:\*\*.*\*\* )?\*.*\*|\t?- “.*\]\]\)|\| .*\]\].*|\*\*(?:Confidence|Verdict):.*)$/gm,
        "",
      ),
    )
    .replace(/^> \[!warning\] Contradiction with .*\r?\n> The two passages stand .*/gm, "");
}

function onPage(sentences: readonly string[], where: Omit<Passage, "text" | "copy" | "page">): Passage[] {
  return sentences.map((text) => ({ ...where, text: visibleLine(text), copy: null, page: null })).filter(isUsable);
}

function isUsable({ text }: Passage): boolean {
  return text.length >= (/[\u2e80-\ud7af]/.test(text) ? SHORTEST / 3 : SHORTEST) && text.length <= LONGEST;
}

/** As it is printed, so that the mark of a citation is not taken for a number, nor 10⁻³ for 10 − 3. */
function withRaised({ text, raised = [] }: Paragraph): string {
  const raise = (mark: string): string => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(mark)] ?? "⁻";
  return raised.reduce(
    (all, [from, to]) => all.slice(0, from) + all.slice(from, to).replace(/\d|^[-−–]/g, raise) + all.slice(to),
    text,
  );
}
