import { createMatcher } from "../../language/matcher";
import type { Opened } from "../../papers/library/filing";
import type { Filter } from "../../papers/library/grammar";
import { listWorks } from "../../papers/library/listing";
import { conditionTest } from "../../papers/library/conditions";
import { Refusal } from "../../refusal";
import { memoised } from "../../text/collections";
import { compareText, foldedWords } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { listed, shortened } from "../../text/wording";
import { type Page, plainText, titleOf } from "../../wiki/page";
import { sourceOf } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { passageIn } from "./copies/copy-passage";
import { type Hit, bareHit, hitOn } from "./hit";
import type { Depth, Indexes } from "./indexes";
import { fuse, joining, nearest } from "./meaning/fusion";
import { writtenTextOf } from "./pages/page-texts";
import { type Marker, stemMarker } from "./passage";
import { TIE, leaders } from "./ranking/leaders";
import { type Operators, hasPhrase } from "./ranking/operators";
import { PhraseTest } from "./ranking/phrases";
import { type Ranking, rank } from "./ranking/query";
import { type Scored, addFeedback, addProximity } from "./ranking/rerank";
import { similarTo } from "./ranking/similar";

interface Question {
  operators: Operators;
  filter: Filter;
  opened: Opened;
  limit: number;
  /** When given, only so many hits come with their passages, and none waits for a copy's text to be read. */
  detailed: number | undefined;
  /** How near in meaning each paper is, by path. */
  closeness: ReadonlyMap<string, number> | null;
}

interface Found {
  hits: Hit[];
  missing: string[];
  remarks: string[];
  reachedCopies: boolean;
}

type Candidate = Scored & { page: Page; reason?: () => string };

/** So many of the best are looked at closely, and put in order again. */
const RERANKED = 100;
const GIST_LENGTH = 260;

/** The work of answering one query. */
export class Enquiry {
  private readonly meets: (page: Page) => boolean;

  constructor(
    private readonly wiki: Wiki,
    private readonly indexes: Indexes,
    private readonly question: Question,
  ) {
    const { filter, opened } = question;
    const test = conditionTest(wiki, filter, opened);
    this.meets = (page) => {
      const source = sourceOf(page);
      return source ? test(source) : filter.conditions.length === 0;
    };
  }

  /** A standard query goes deep by itself when no page has all of its words, or its phrase. */
  async answer(depth: Depth): Promise<Found> {
    const { operators, filter } = this.question;
    const ranking = rank(this.indexes, this.wiki.vocabulary, filter.rest, depth);
    const canDeepen =
      depth === "standard" && operators.like === null && filter.words.length > 0 && !this.indexes.copies.isEmpty;
    if (canDeepen && !ranking.isOnOnePage) return this.answer("deep");
    const remarks: string[] = [];
    const phrases = new PhraseTest(this.wiki, this.indexes, depth);
    const wanted = Math.max(this.question.limit, ranking.words.length > 0 ? RERANKED : 0);
    const isSifted = operators.phrases.length + operators.excluded.length > 0;
    const candidates = this.candidates(ranking, isSifted ? Infinity : wanted, remarks);
    let best = await phrases.passing(candidates, operators, wanted);
    if (best.length === 0 && operators.phrases.length > 0) {
      if (canDeepen) return this.answer("deep");
      best = await phrases.passing(candidates, { ...operators, phrases: [] }, wanted);
      const quoted = listed(operators.phrases.map((phrase) => `“${phrase}”`));
      if (best.length > 0) remarks.push(`Nothing has ${quoted} word for word. These have some of the words.`);
    }
    if (operators.like === null && ranking.words.length > 0) {
      this.reorder(best, ranking, depth);
      const hasWords = best.length > 0;
      await this.addMeaning(best, ranking, phrases);
      if (!hasWords && best.length > 0) remarks.push("No hit has these words. These are the nearest in meaning.");
    }
    const marker = markerFor(this.wiki, ranking);
    const { limit, detailed } = this.question;
    const hits: Hit[] = [];
    for (const candidate of best.slice(0, limit)) {
      const detail = (waits = true): Promise<Hit> => this.hitFor(candidate, ranking, marker, depth, waits);
      const isLeft = hits.length >= (detailed ?? limit);
      hits.push(
        isLeft
          ? { ...bareHit(this.wiki, candidate.page, candidate.score, marker), detail }
          : await detail(detailed === undefined),
      );
    }
    return {
      hits,
      missing: ranking.missing,
      remarks,
      reachedCopies: depth === "deep" || (depth === "standard" && !ranking.isOnOnePage),
    };
  }

  /** Best first, and at least the best so many. */
  private candidates({ scores }: Ranking, most: number, remarks: string[]): Candidate[] {
    const {
      wiki,
      indexes,
      question: { operators, filter, opened },
    } = this;
    const slotOf = ({ path }: Page): number => indexes.pages.slotOf(path) ?? -1;
    if (operators.like === null && filter.words.length === 0) {
      const isListing = filter.conditions.length + operators.excluded.length > 0;
      return isListing
        ? listWorks(wiki, filter, { opened }).map(({ page }) => ({ page, slot: slotOf(page), score: 0 }))
        : [];
    }
    const found: Candidate[] = [];
    if (operators.like === null) {
      const pageAt = (slot: number): Page | undefined => wiki.pages.get(indexes.pages.idAt(slot) ?? "");
      const accepts = (slot: number): boolean => {
        const page = pageAt(slot);
        return page !== undefined && this.meets(page);
      };
      // Looking at a page costs more than comparing scores, and without a filter the best nearly always pass.
      const best = leaders(scores, most, () => true);
      for (const slot of best.every(accepts) ? best : leaders(scores, most, accepts))
        found.push({ page: pageAt(slot) as Page, slot, score: scores[slot] as number });
    } else {
      try {
        for (const {
          source: { page },
          ...similar
        } of similarTo(wiki, indexes.pages, wiki.requireSource(operators.like))) {
          const slot = slotOf(page);
          if (this.meets(page) && (filter.words.length === 0 || (scores[slot] ?? 0) > 0))
            found.push({ ...similar, page, slot });
        }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        remarks.push(error.message);
      }
    }
    return found.sort(byScore);
  }

  private reorder(best: Candidate[], { words }: Ranking, depth: Depth): void {
    const closest = best.slice(0, RERANKED);
    if (depth !== "quick") {
      addProximity(this.indexes.pages, closest, words);
      addFeedback(this.indexes.pages, closest, new Set(words).size);
    }
    const typed = foldedWords(this.question.filter.rest).join(" ");
    const top = Math.max(0, ...closest.map(({ score }) => score));
    // Whoever types a page's whole title wants that page.
    for (const entry of closest) if (foldedTitle(entry.page) === typed) entry.score += top;
    best.sort(byScore);
  }

  /** A paper that joins the hits must pass the same filters, phrases and exclusions. */
  private async addMeaning(best: Candidate[], { scores }: Ranking, phrases: PhraseTest): Promise<void> {
    const { closeness, operators, filter } = this.question;
    if (!closeness) return;
    const allowed = (path: string): Page | undefined => {
      const page = this.wiki.pages.get(path);
      return page && this.meets(page) ? page : undefined;
    };
    const near = nearest([...closeness].filter(([path]) => allowed(path)));
    const found = new Set(best.map(({ page }) => page));
    const others = joining(near).flatMap((path): Candidate[] => {
      const [page, slot] = [allowed(path), this.indexes.pages.slotOf(path)];
      if (!page || slot === undefined || found.has(page)) return [];
      const score = scores[slot] ?? 0;
      const gist = (): string => shortened(oneLine(plainText(page.gist) || page.abstract), GIST_LENGTH);
      return [{ page, slot, score, ...(score === 0 && { reason: gist }) }];
    });
    best.push(...(await phrases.passing(others, operators, others.length)));
    fuse(best, (path) => near.get(path) ?? (closeness.has(path) ? 0 : null), filter.rest);
    best.sort(byScore);
  }

  private async hitFor(
    { page, score, reason }: Candidate,
    { stems }: Ranking,
    marker: Marker,
    depth: Depth,
    waits: boolean,
  ): Promise<Hit> {
    const { wiki, indexes } = this;
    const written = depth === "quick" || reason ? null : await writtenTextOf(indexes.files, wiki, page);
    const hit = hitOn(wiki, indexes.pages, page, written, score, marker);
    if (reason) return { ...hit, passage: { text: reason(), marks: [] } };
    if (depth !== "deep") return hit;
    // A passage of the paper itself is shown when it answers more of the query than the page does.
    const { phrases } = this.question.operators;
    const answers = (passage: string): number => {
      const text = `${hit.title.text}\n${passage}`;
      return (
        new Set(marker(text).map(({ id }) => id)).size + phrases.filter((phrase) => hasPhrase(text, phrase)).length
      );
    };
    const best = indexes.copies.bestCopy(hit.path, stems);
    if (!best || best.terms + phrases.length <= answers(hit.passage.text)) return hit;
    const detail = async (): Promise<Hit> => {
      const text = await indexes.textOf(best.copy);
      if (!text) return hit;
      const { page: number, ...passage } = passageIn(text, stems, marker, phrases);
      const isBetter = answers(passage.text) > answers(hit.passage.text);
      return isBetter ? { ...hit, passage, line: 1, copy: { path: best.copy.path, page: number } } : hit;
    };
    return waits || indexes.hasTextOf(best.copy) ? detail() : { ...hit, detail };
  }
}

const foldedTitle = memoised((page: Page) => foldedWords(titleOf(page)).join(" "));

function markerFor({ vocabulary }: Wiki, { stems, terms }: Ranking): Marker {
  const [byStem, kin] = [stemMarker(stems), createMatcher(terms.flatMap((term) => vocabulary.family(term)))];
  return (text) => [
    ...byStem(text),
    ...(terms.length === 0 ? [] : kin.find(text)).map(({ from, to }) => ({ from, to, id: "concept" })),
  ];
}

function byScore(a: Candidate, b: Candidate): number {
  return Math.abs(a.score - b.score) > TIE ? b.score - a.score : compareText(a.page.path, b.page.path);
}
