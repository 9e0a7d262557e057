import { catalogueOf } from "../../compile/catalogue";
import { GRADE_WORDS, filingOf } from "../../papers/library/filing";
import { counted, shortened } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Point } from "./assessment";
import { distinctPlaces } from "./passages";
import type { Reading } from "./reading";

export function about({ label, work, path }: Source): Pick<Point, "title" | "page"> {
  // A work without authors is labelled by its title.
  const parts = [work.title && work.authors.length === 0 ? "" : label, shortened(work.title ?? "", 160)];
  return { title: parts.filter(Boolean).join(": "), page: path };
}

/** The most used first. */
export function byUse<Key>(places: ReadonlyMap<Key, Point["places"]>): [Key, Point["places"]][] {
  return [...places].sort((a, b) => b[1].length - a[1].length);
}

export function citedWorks({ cited }: Reading): Point[] {
  return byUse(cited).map(([source, places]) => ({
    ...about(source),
    reason: `Cited ${counted(places.length, "time")}; ${GRADE_WORDS[filingOf(source).grade]}.`,
    places: distinctPlaces(places),
  }));
}

export function coveredConcepts({ wiki, named, cited }: Reading): Point[] {
  return byUse(named).map(([term, places]) => {
    const papers = catalogueOf(wiki).papers.get(term) ?? [];
    const used = papers.filter((paper) => cited.has(paper)).length;
    const share =
      papers.length === 0
        ? "The wiki has no paper on it."
        : `It cites ${used} of ${counted(papers.length, "paper")} on it.`;
    return {
      title: term.canonical,
      page: wiki.conceptPath(term),
      reason: `Named ${counted(places.length, "time")}. ${share}`,
      places: distinctPlaces(places),
      ...(papers.length === 0 && { step: { kind: "research", text: term.canonical } }),
    };
  });
}
