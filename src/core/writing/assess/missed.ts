import { catalogueOf } from "../../compile/catalogue";
import type { TextIndex } from "../../discovery/search/pages/text-index";
import { bestPassage, stemMarker } from "../../discovery/search/passage";
import type { Task } from "../../task";
import { addTo, unique } from "../../text/collections";
import { oneLine } from "../../text/lines";
import { extensionOf } from "../../text/paths";
import { capitalised, counted, listed } from "../../text/wording";
import { retractionRemark } from "../../upkeep/notices/wording";
import { titleOf } from "../../wiki/page";
import type { Source } from "../../wiki/sources/source";
import { contradictionsIn } from "../../wiki/standing/contradictions";
import { isInternal, setAsideOf } from "../../wiki/standing/evidence";
import { retractedWord } from "../../wiki/standing/notices";
import type { Term } from "../../wiki/vocabulary/term";
import { looseName } from "../../wiki/vocabulary/vocabulary";
import type { Assessment, Place, Point } from "./assessment";
import { about } from "./covered";
import { type Likeness, byScore, likenesses, textsOf } from "./likeness";
import { distinctPlaces } from "./passages";
import type { Reading } from "./reading";

const MOST = { papers: 15, newer: 10, concepts: 10, named: 3 };
/** Papers of unrelated fields stay below `least`. One far behind the best is left out too. */
const SCORE = { least: 0.12, ofBest: 0.45, close: 0.16, tie: 0.04, phrase: 0.01 };

/** `planned` are the papers of the project, which its drafts are expected to cite. */
export async function missed(
  reading: Reading,
  index: TextIndex,
  planned: readonly Source[],
  task: Task,
): Promise<Pick<Assessment, "cautions" | "papers" | "newer" | "concepts">> {
  const { wiki, cited, passages } = reading;
  const cautions = cautionsOn(reading);
  const { citing, citedBy } = tiesTo(reading);
  const isOpen = (paper: Source): boolean =>
    !(cited.has(paper) || paper.isTrashed || isInternal(paper) || setAsideOf(paper) || retractedWord(paper)) &&
    !cautions.some(({ page }) => page === paper.path);
  const tiesOf = (paper: Source): number => (citing.get(paper)?.length ?? 0) + (citedBy.get(paper)?.length ?? 0);
  const tied = unique([...citing.keys(), ...citedBy.keys()]).sort((a, b) => tiesOf(b) - tiesOf(a));
  const ranked = [...(await likenesses(wiki, index, passages, [...planned, ...tied.slice(0, 200)], task))]
    .filter(([paper]) => isOpen(paper))
    .map(([paper, like]) => {
      const bonus = SCORE.tie * Math.min(tiesOf(paper), 3) + SCORE.phrase * Math.min(like.phrases.length, 5);
      return { paper, like, score: like.score + bonus };
    })
    .sort(byScore);
  const least = Math.max(SCORE.least, SCORE.ofBest * (ranked[0]?.score ?? 0));
  const pointOn = ({ paper, like, score }: { paper: Source; like: Likeness; score: number }): Point => {
    const terms = wiki.termsOf(paper).filter((term) => reading.named.has(term));
    const names = terms.map(({ canonical }) => canonical);
    const phrases = like.phrases.filter((phrase) => !names.join().toLowerCase().includes(phrase.toLowerCase()));
    const reasons = [
      planned.includes(paper) ? "is in the project" : "",
      some("is about", names),
      some(
        "shares",
        phrases.map((phrase) => `“${oneLine(phrase)}”`),
      ),
      some("cites", labels(citing.get(paper))),
      some("is cited by", labels(citedBy.get(paper))),
    ].filter(Boolean);
    const reason = `${capitalised(reasons.join("; ") || "is worded alike")}.${score < SCORE.close ? " A loose match." : ""}`;
    return { ...offer(paper, [like.passage], like.stems), reason };
  };
  const relevant = ranked
    .filter(({ paper, like, score }) => score >= least && like.phrases.length + tiesOf(paper) > 0)
    .slice(0, MOST.papers);
  const papers = unique([...relevant, ...ranked.filter(({ paper }) => planned.includes(paper))]);
  const follows = ({ paper }: { paper: Source }): boolean =>
    citing.get(paper)?.some(({ work }) => (paper.work.year ?? 0) > (work.year ?? Infinity)) ?? false;
  return {
    cautions,
    papers: papers.map(pointOn),
    newer: ranked
      .filter((each) => follows(each) && !papers.includes(each))
      .slice(0, MOST.newer)
      .map(pointOn),
    concepts: conceptsAround(reading, [...relevant.map(({ paper }) => paper), ...cited.keys()]),
  };
}

function labels(works: readonly Source[] = []): string[] {
  return works.map(({ label }) => label);
}

function some(verb: string, names: readonly string[]): string {
  return names.length > 0 ? `${verb} ${listed(names.slice(0, MOST.named))}` : "";
}

/** A paper to cite, in the syntax of the file where it would go. */
function offer(paper: Source, places: readonly Place[], stems = new Set<string>()): Omit<Point, "reason"> {
  const [abstract = "", gist = ""] = textsOf(paper);
  const passage = bestPassage(stems.size > 0 ? [abstract || gist] : [gist || abstract], stemMarker(stems)).text;
  const text = extensionOf(places[0]?.path ?? "") === "tex" ? `\\cite{${paper.key}}` : `[@${paper.key}]`;
  return { ...about(paper), ...(passage && { passage }), places: distinctPlaces(places), step: { kind: "cite", text } };
}

/** For each paper, the cited works that it cites, and those that cite it. */
function tiesTo({ wiki, cited }: Reading): Record<"citing" | "citedBy", Map<Source, Source[]>> {
  const [citing, citedBy] = [new Map<Source, Source[]>(), new Map<Source, Source[]>()];
  for (const work of cited.keys()) {
    for (const paper of catalogueOf(wiki).inbound.cites.get(work) ?? []) addTo(citing, paper, work);
    for (const paper of wiki.cites(work)) addTo(citedBy, paper, work);
  }
  return { citing, citedBy };
}

/** What the wiki records against the cited works, where the draft does not cite the other side. */
function cautionsOn({ wiki, cited }: Reading): Point[] {
  const { inbound } = catalogueOf(wiki);
  return [...cited].flatMap(([work, spots]) => {
    const [places, remark] = [distinctPlaces(spots), retractionRemark(work)];
    const against = (verb: string, other: Source): Point[] =>
      cited.has(other) || other.isTrashed || retractedWord(other)
        ? []
        : [{ ...offer(other, places), reason: `${verb} ${work.label}, which is cited.` }];
    const disputes = contradictionsIn(wiki).flatMap(({ page, other }): Point[] => {
      const [side, reason] = [wiki.sourceAt(page.path), `Notes a contradiction with ${work.label}, which is cited.`];
      if (side === work) return other ? against("Contradicts", other) : [];
      if (other !== work) return [];
      return side ? against("Contradicts", side) : [{ title: titleOf(page), page: page.path, reason, places }];
    });
    const gone = remark ?? (work.isTrashed ? "It is in the wiki's trash." : null);
    const step = { kind: "research" as const, text: work.work.title ?? work.label };
    return [
      ...(gone ? [{ ...about(work), reason: gone, places, step }] : []),
      ...disputes,
      ...(inbound.supersedes.get(work) ?? []).flatMap((other) => against("Supersedes", other)),
      ...(inbound.extends.get(work) ?? []).flatMap((other) => against("Extends", other)),
    ];
  });
}

/** The terms that gather in the papers around the draft, more than in the rest of the wiki. */
function conceptsAround({ wiki, named, cited, passages }: Reading, around: readonly Source[]): Point[] {
  const covered = new Set([...named.keys()].flatMap((term) => wiki.vocabulary.lineage(term)));
  // "Spiking neural network" names "neural network" too, whether or not the vocabulary relates them.
  const said = [...named.keys()].map(({ canonical }) => ` ${looseName(canonical)} `).join("\n");
  const isNew = (term: Term): boolean => !covered.has(term) && !said.includes(` ${looseName(term.canonical)} `);
  const tagged = new Map<Term, Source[]>();
  for (const paper of around) for (const term of wiki.termsOf(paper)) if (isNew(term)) addTo(tagged, term, paper);
  return [...tagged]
    .map(([term, papers]) => {
      const all = catalogueOf(wiki).papers.get(term)?.length ?? papers.length;
      return { term, papers, all, score: papers.length ** 2 / all };
    })
    .filter(
      ({ papers, all }) =>
        papers.length >= Math.min(2, around.length) && papers.length / all >= (papers.length > 1 ? 0.1 : 0.5),
    )
    .sort(byScore)
    .slice(0, MOST.concepts)
    .map(({ term, papers, all }) => {
      const paper = papers.find((each) => !cited.has(each));
      const { passage, step } = paper ? offer(paper, passages.slice(-1)) : ({} as Partial<Point>);
      const among = listed(labels(papers.slice(0, MOST.named)));
      const reason = `Of its ${counted(all, "paper")}, ${papers.length} ${papers.length > 1 ? "are" : "is"} cited or relevant, such as ${among.replace(/\.$/, "")}.`;
      return {
        title: term.canonical,
        page: wiki.conceptPath(term),
        reason,
        passage: term.definition ?? passage,
        places: [],
        step,
      };
    });
}
