import type { FullText, Paragraph } from "../../formats/full-text";
import { Refusal } from "../../refusal";
import { memoised } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import type { Place } from "../quotations/anchor";
import { placeName } from "../quotations/verdict";

/** A page or a section of a copy. `section` is a section's heading, and null for a page. */
export interface Unit extends Place {
  kind: "page" | "section";
  /** A section's number, such as "3.2". */
  number: string | null;
  /** Without running heads. A section has those of its subsections. */
  paragraphs: Paragraph[];
}

const NUMBER = /^(?:§ ?)?(?:((?:\d{1,2}|[A-Z](?=\.))(?:\.\d{1,2}){0,4})\.?|([IVX]{1,5})\.?) /;
const OPENING = "Opening";

/** The pages, and then the sections. */
export const unitsOf = memoised((text: FullText): Unit[] => {
  const [pages, sections]: [Unit[], Unit[]] = [[], []];
  let open: Unit[] = [];
  for (const unit of text) {
    const place = { page: unit.page, label: unit.page === null ? null : unit.label };
    const paragraphs = unit.paragraphs.filter(({ role }) => role !== "margin");
    if (unit.page !== null) pages.push({ ...place, kind: "page", section: null, number: null, paragraphs });
    for (const paragraph of paragraphs) {
      const isHeading = paragraph.role === "heading";
      if (isHeading || (open.length === 0 && unit.page === null)) {
        const section = isHeading ? paragraph.text : (unit.label ?? OPENING);
        const [, arabic, roman] = NUMBER.exec(section) ?? [];
        const started: Unit = { ...place, kind: "section", section, number: arabic ?? roman ?? null, paragraphs: [] };
        open = [...open.filter((outer) => isWithin(started, outer)), started];
        sections.push(started);
      }
      for (const each of open) each.paragraphs.push(paragraph);
    }
  }
  return [...pages, ...sections];
});

/** What a reader would call its paragraphs: one that the end of a column or a page has cut is whole again. */
export function wholeParagraphsOf({ page, paragraphs }: Unit): string[] {
  const whole: string[] = [];
  let open = -1;
  for (const { role, text } of paragraphs) {
    const before = whole[open] ?? "";
    if (page !== null && role === "body" && /[\p{L}\d,-]$/u.test(before.slice(-2)) && /^\p{Ll}/u.test(text))
      whole[open] = before.endsWith("-") ? before.slice(0, -1) + text : `${before} ${text}`;
    else {
      if (role === "body" || role === "heading") open = role === "body" ? whole.length : -1;
      whole.push(text);
    }
  }
  return whole;
}

/** "p. 104 (PDF p. 4)", "PDF p. 4", or a section's heading. */
export function whereIs(place: Place): string {
  const name = placeName(place) ?? OPENING;
  return place.page !== null && place.label !== null && place.label !== String(place.page)
    ? `${name} (PDF p. ${place.page})`
    : name;
}

/** The pages and sections that typed words name, best first: "104", "p. 104", "pdf:4", "§3.2" or words of a heading. */
export function unitsNamed(text: FullText, typed: string): Unit[] {
  const units = unitsOf(text);
  const [, prefix = "", name = ""] =
    /^(pdf(?::| ?p\.| page)?|p\.|page\b|§|section\b|sec\.)? ?(.*)$/s.exec(typed.trim().toLowerCase()) ?? [];
  const pages = units.filter(({ kind }) => kind === "page");
  const ofPdf = pages.filter(({ page }) => String(page) === name);
  if (prefix.startsWith("pdf") && /^\d+$/.test(name)) return ofPdf;
  const printed = pages.filter(({ label }) => label?.toLowerCase() === name);
  const asPage = pages.some(({ label }) => label !== null) ? printed : ofPdf;
  if (prefix.startsWith("p") && asPage.length > 0) return asPage;
  const numbered = units.filter(({ number }) => number?.toLowerCase() === name.replace(/\.$/, ""));
  const words = foldedWords(typed).join(" ");
  const titleOf = ({ section }: Unit): string => foldedWords((section ?? "").replace(NUMBER, "")).join(" ");
  const titled = units.filter(
    ({ section }) => /\p{L}/u.test(words) && ` ${foldedWords(section ?? "").join(" ")}`.includes(` ${words}`),
  );
  titled.sort((a, b) => Number(titleOf(b) === words) - Number(titleOf(a) === words));
  return [...new Set([...(prefix === "" ? asPage : []), ...(prefix.startsWith("p") ? [] : numbered), ...titled])];
}

export function requireUnit(text: FullText, typed: string): Unit {
  const [unit] = unitsNamed(text, typed);
  if (unit) return unit;
  const pages = unitsOf(text).filter(({ kind }) => kind === "page");
  const labels = pages.flatMap(({ label }) => label ?? []);
  const printed = labels.length > 0 ? `, printed as ${labels[0]} to ${labels.at(-1)}` : "";
  const has = pages.length > 0 ? `Its pages are pdf:1 to pdf:${pages.length}${printed}.` : "It has no pages.";
  throw new Refusal(`The kept copy has no page or section “${typed}”. ${has} Give no place to list them all.`);
}

/** Journals that number sections in Roman letter their subsections. */
function isWithin({ number }: Unit, outer: Unit): boolean {
  if (number === null || outer.number === null) return false;
  return number.startsWith(`${outer.number}.`) || (/^[IVX]+$/.test(outer.number) && /^[A-H]$/.test(number));
}
