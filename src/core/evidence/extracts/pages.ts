import type { Extract } from "../../wiki/sources/extracts";
import type { KeptText, Unusable } from "../kept-text/kept-texts";
import { type Verdict, placeName, verdictOn } from "../quotations/verdict";
import { partsOf } from "./locator";
import type { Texts } from "./wording";

/** Null for a copy that has no pages, or that could not be read. */
export function lastPageOf(copy: KeptText | Unusable | undefined): number | null {
  return (copy && "text" in copy && copy.text.at(-1)?.page) || null;
}

/** The printed page that an extract's title should give, when it gives another. `copy` is what the title links to. */
export function truePageOf(
  { locator, page, labelled, quotations }: Extract,
  texts: Texts,
  copy: string | undefined,
  verdicts: readonly Verdict[],
): string | null {
  const found = verdicts.filter((each) => each.verdict === "found");
  const [[first, last = first], [place]] = [partsOf(locator).printed, found];
  const kept = texts.find(({ path }) => path === (copy ?? place?.copy.path));
  if (!first || labelled.Edition || !kept || !("text" in kept) || kept.isOtherEdition) return null;
  if (found.length < quotations.length || found.some((each) => each.copy.path !== kept.path)) return null;
  const linked = kept.text.find((unit) => unit.page === page);
  const places = place ? found.flatMap((each) => [each, each.end]) : [linked];
  const fits = (label: string): boolean =>
    [first, last].some((named) => named?.toLowerCase() === label.toLowerCase()) ||
    (Number(first) < Number(label) && Number(label) < Number(last));
  if (places.some((each) => !each?.page || !each.label || fits(each.label))) return null;
  if (!place) return `p. ${linked?.label}`;
  // With no link to tell, words that stand on several pages may be meant on the one that is named.
  const named = page === null ? kept.text.find(({ label }) => label === first)?.page : null;
  const there = named ? verdictOn([kept], quotations[0]?.text ?? "", { page: named }) : null;
  return there?.verdict === "found" && there.page === named ? null : placeName(place, place.end);
}
