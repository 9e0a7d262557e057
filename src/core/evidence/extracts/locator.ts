import { oneLine } from "../../text/lines";
import { extensionOf } from "../../text/paths";
import { shortened } from "../../text/wording";
import type { Place } from "../quotations/anchor";
import { placeName } from "../quotations/verdict";
import type { NewExtract } from "./write";

export type Locator = Pick<NewExtract, "within" | "place" | "copy" | "subpath">;

/** "3.2 Results", "3. Results", "IV. RESULTS" or "A.1 Proofs". A bare letter is a subsection of something unknown. */
const SECTION_NUMBER =
  /^(?:§ ?)?(?:((?:[1-9]\d?|[A-Z](?=\.\d))(?:\.\d{1,2}){0,3})\.?|([IVX]{2,5}|I)\.) (?=[^\p{Ll}\d])/u;
const PAGE = "[A-Za-z]{0,2}\\d(?:[\\w.:]{0,12}\\w)?|[ivxlcdm]{1,8}\\b";
/** After "p." a hyphen is part of the page's number, as in "034501-2". */
const PAGES = new RegExp(
  `(PDF )?\\b(?:(?:p\\. ?|page )((?:${PAGE})-\\d{1,4})\\b|(?:pp?\\. ?|pages? )((?:${PAGE})(?:-\\d{1,4}(?=–))?)(?: ?(?:--?|–) ?((?:${PAGE})(?:-\\d{1,4})?))?)`,
  "i",
);
const LONGEST_HEADING = 60;

/** What the title of an extract says of a place in a copy, and where it links to. */
export function locatorOf(copy: string, place: Place, end?: Pick<Place, "page" | "label">): Locator {
  const [, arabic, roman] = SECTION_NUMBER.exec(place.section ?? "") ?? [];
  const number = arabic ?? roman;
  const within = number === undefined ? null : `§${number}`;
  if (place.page !== null) return { within, place: placeName(place, end), copy, subpath: `#page=${place.page}` };
  const heading = place.section ?? "";
  // Obsidian takes these marks for spaces when it looks for a heading. It has no such rule for mathematics.
  const target = /[$<`]/.test(heading) ? "" : oneLine(heading.replace(/[:#|^\\[\]%]/g, " "));
  const subpath = target !== "" && extensionOf(copy) === "md" ? `#${target}` : "";
  return { place: within ?? shortened(heading, LONGEST_HEADING), copy, subpath };
}

interface LocatorParts {
  /** The first and the last printed page, or one page. Never the PDF's own. */
  printed: string[];
  /** All that does not name a page. */
  rest: string;
  /** The page as it is written. */
  named: string;
}

export function partsOf(locator: string): LocatorParts {
  const [named = "", isOfPdf, ...pages] = PAGES.exec(locator) ?? [];
  const rest = oneLine(locator.replace(named, "")).split(/ ?, ?/).filter(Boolean).join(", ");
  return { printed: isOfPdf ? [] : pages.filter(Boolean), rest, named };
}

export function pagesName(printed: readonly string[]): string {
  return `${printed.length > 1 ? "pp." : "p."} ${printed.join("–")}`;
}

/** What the user typed replaces the section. A page in it counts unless the copy prints one and is what was read. */
export function withTyped(found: Locator, typed: string, isOtherEdition: boolean): Locator {
  const { printed, rest } = partsOf(typed);
  const isPrinted = partsOf(found.place ?? "").printed.length > 0;
  const within = rest || (isOtherEdition ? null : found.within);
  if (printed.length > 0 && (isOtherEdition || !isPrinted)) return { ...found, within, place: pagesName(printed) };
  const hasPage = found.subpath?.startsWith("#page=") ?? found.place?.startsWith("PDF p. ");
  return hasPage ? { ...found, within } : { ...found, place: rest || found.place };
}
