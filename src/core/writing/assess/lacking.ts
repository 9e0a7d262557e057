import { createMatcher, taggedText } from "../../language/matcher";
import { proposeTerms } from "../../language/proposals";
import { type Task, inSlices } from "../../task";
import { addTo } from "../../text/collections";
import { foldersAbove } from "../../text/paths";
import { counted, shortened } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import type { Term } from "../../wiki/vocabulary/term";
import type { Tie } from "../manuscript/entries";
import type { Citation } from "../manuscript/manuscript";
import { keyIn } from "../manuscript/resolve";
import type { Place, Point } from "./assessment";
import { byUse } from "./covered";
import { distinctPlaces } from "./passages";
import { type Reading, placesOfTerms } from "./reading";

const [MOST_TERMS, FEWEST_USES] = [12, 3];

/** A reference or an identifier can be looked up. A bare key or name can only be searched for. */
export function unknownCitations({ manuscripts, strangers }: Reading): Point[] {
  // The address of a supplement or a figure goes on from its paper's DOI.
  const isPart = (id: string): boolean => foldersAbove(id).some((whole) => whole !== id && strangers.has(whole));
  const [findable, bare] = [new Map([...strangers].filter(([id]) => !isPart(id))), new Map<string, Place[]>()];
  const resembling = new Map<string, Tie["nearest"]>();
  for (const { ties, meanings, untied } of manuscripts) {
    for (const { entry, works, nearest } of ties) {
      // A reference without author or year cannot be matched, but a link in it may say which work it is.
      const isLinked = ([{ path, from }, meant]: [Citation, readonly Source[]]): boolean =>
        meant.length > 0 && path === entry.path && from >= entry.from && from < entry.to;
      if (works.length > 0 || [...meanings].some(isLinked)) continue;
      resembling.set(entry.text, nearest);
      const isOf = ({ entry: listed, key, named }: Citation): boolean =>
        named
          ? entry.text.slice(0, 40).includes(named.family) && entry.text.includes(named.year)
          : listed
            ? listed.path === entry.path && listed.from === entry.from
            : key === entry.key;
      for (const place of [...[...untied].filter(isOf), entry]) addTo(findable, entry.text, place);
    }
    for (const [citation, works] of meanings)
      if (works.length === 0 && citation.syntax !== "number") addTo(bare, keyIn(citation), citation);
  }
  const points = (found: typeof bare, kind: "add" | "research", reason: string): Point[] =>
    byUse(found).map(([text, places]) => ({
      title: shortened(text, 200),
      reason,
      places: distinctPlaces(places),
      step: { kind, text },
      ...nearlyHeld(resembling.get(text)),
    }));
  return [...points(findable, "add", ""), ...points(bare, "research", "No work here goes by this key or name.")];
}

function nearlyHeld(nearest: Tie["nearest"] = null): Partial<Point> | null {
  if (!nearest) return null;
  const { source, disagreements } = nearest;
  return { page: source.path, reason: [`It may be ${source.label}, which is here.`, ...disagreements].join(" ") };
}

/** Each paragraph stands for a paper, so that a term must recur across the draft. */
export async function unknownTerms({ wiki, passages }: Reading, task: Task): Promise<Point[]> {
  const { terms: known, rejected } = wiki.vocabulary;
  const proposals = await proposeTerms(
    passages.map(({ text }, at) => ({ key: String(at), title: "", keywords: [], abstract: text, prose: "" })),
    { axes: wiki.settings.axes.map(({ name }) => name), known, rejected },
    task,
  );
  const terms = proposals.map((proposal): Term => ({ definition: null, ...proposal }));
  const matcher = createMatcher(terms);
  const uses = await placesOfTerms(matcher, passages, task);
  const papers = new Map<Term, Source[]>();
  await inSlices(task, "Finding terms", wiki.sources, (source) => {
    const { title, keywords, abstract } = source.work;
    const found = matcher.find(taggedText({ title: title ?? "", keywords, abstract: abstract ?? "" }));
    for (const term of new Set(found.map((match) => match.term))) addTo(papers, term, source);
  });
  return terms
    .filter((term) => (uses.get(term)?.length ?? 0) >= FEWEST_USES)
    .slice(0, MOST_TERMS)
    .map((term) => {
      const [{ canonical: text, axis }, places = [], count = 0] = [term, uses.get(term), papers.get(term)?.length];
      const here = count > 0 ? `the title or abstract of ${counted(count, "paper")}` : "no title or abstract";
      return {
        title: text,
        reason: `Used ${places.length} times, and in ${here} here.`,
        places: distinctPlaces(places),
        step: count > 0 ? { kind: "term", text, axis } : { kind: "research", text },
      };
    });
}
