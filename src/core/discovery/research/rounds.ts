import { inertLine } from "../../markdown/inert";
import { renderHeader, setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { joinPath } from "../../text/paths";
import { counted, listed, shortened } from "../../text/wording";
import { pathForTitle } from "../../wiki/new-pages";
import type { Wiki } from "../../wiki/wiki";
import type { Operation } from "../../wiki/wiki-draft";
import { requireQuestion } from "../assist/ask";
import { type Angle, MOST_FOLLOWED, type SubQuestion, citationAngles, firstAngles, queryFor } from "./angles";
import { type Answers, askServices, keyOf } from "./ask-services";
import { credibilityOf } from "./credibility";
import { nextAngles } from "./next-angles";
import { describeDropped, saveResearch } from "./page";
import { proposeRows } from "./picks";
import {
  type Kind,
  LIMITS,
  type Research,
  type Search,
  USUAL,
  describeState,
  kindOf,
  requireResearch,
  roundOf,
  stateOf,
} from "./research";
import { sift } from "./sift";

export interface Brief {
  subject: string;
  /** Else a topic or a question, by its wording. */
  kind?: Kind;
  isCatalogue?: boolean;
  rounds?: number;
  perRound?: number;
  /** How long to go on, in milliseconds. The rounds are then as many as may be, unless they are given. */
  minTime?: number;
  /** Papers of the wiki whose citations are followed both ways. */
  from?: readonly string[];
  split?: { model: string | null; parts: SubQuestion[] };
}

export interface Searched {
  research: Research;
  added: number;
  dropped: Record<"had" | "aside" | "unrelated" | "left", number>;
  failures: string[];
  gaps: string[];
  /** In whole sentences. */
  summary: string[];
}

/** Enough that known and unrelated works leave something over. */
const LEAST_ASKED = 25;

// A round is planned by one operation and searched by another, so that its page exists before any request is made.

/** Makes the page, with the first round's searches due. It gives the page's path. */
export function beginResearch(brief: Brief): Operation<string> {
  const { isCatalogue = false, from = [], split } = brief;
  const { subject, type, kind, rounds, perRound } = requireBrief(brief);
  return {
    name: isCatalogue ? "collect" : "research",
    async run(draft) {
      const wiki = await draft.wiki();
      const angles = [...firstAngles(subject, kind, draft.today, split?.parts ?? []), ...chosenAngles(wiki, from)];
      const path = pathForTitle(
        draft,
        joinPath(wiki.settings.paths.outputs, isCatalogue ? "catalogues" : "research"),
        subject,
      );
      const header = renderHeader({ type, subject, kind, rounds, per_round: perRound, created: draft.today });
      draft.create(path, `${header}\n# ${inertLine(subject)}\n`);
      const research = {
        path,
        isCatalogue,
        subject,
        kind,
        rounds,
        perRound,
        model: split?.model ?? null,
        searches: [],
        rows: [],
      };
      await saveResearch(draft, withRound(research, angles));
      return { subject: `planned round 1 of ${shortened(subject, 80)}`, result: path };
    },
  };
}

/** Plans a round that aims at the gaps, or with `from` one that follows those papers. Searches still due move into it. */
export function planRound(
  reference: string,
  {
    from = [],
    minTime,
    followsFinds,
    ...given
  }: Pick<Brief, "from" | "rounds" | "minTime"> & { followsFinds?: true } = {},
): Operation<string> {
  const rounds = given.rounds ?? (minTime && LIMITS.rounds);
  return {
    name: "research",
    async run(draft) {
      const wiki = await draft.wiki();
      const before = requireResearch(wiki, reference);
      const research = { ...before, rounds: rounds ?? before.rounds };
      requireBounds(research.rounds, research.perRound);
      if (roundOf(research) >= research.rounds)
        throw new Refusal(
          `${describeState(research)} For another, raise "rounds" in ${research.path}, to at most ${LIMITS.rounds}.`,
        );
      if (stateOf(research) === "dry" && from.length === 0)
        throw new Refusal(
          `${describeState(research)} Follow the citations of a paper, or start again with other words.`,
        );
      const next = withRound(
        research,
        from.length > 0
          ? chosenAngles(wiki, from)
          : await nextAngles(draft, research, followsFinds ?? Boolean(minTime)),
      );
      if (stateOf(next) !== "cut")
        throw new Refusal(
          "These angles have nothing more to give. Add papers, whose citations are then followed, or start again with other words.",
        );
      if (rounds) await draft.edit(next.path, (text) => setProperties(text, { rounds }));
      await saveResearch(draft, next);
      return { subject: `planned round ${roundOf(next)} of ${shortened(next.subject, 80)}`, result: next.path };
    },
  };
}

/** Makes the searches that are due. One that fails stays due, and does not stop the others. */
export function searchRound(reference: string): Operation<Searched> {
  let answers: Answers = new Map();
  return {
    name: "research",
    async prepare(draft) {
      const { searches } = requireResearch(await draft.wiki(), reference);
      answers = await askServices(
        draft,
        searches.filter(({ on }) => on === null),
      );
    },
    async run(draft) {
      const wiki = await draft.wiki();
      const research = requireResearch(wiki, reference);
      const due = research.searches.filter(({ on }) => on === null);
      const { added, records, ...dropped } = sift(wiki, research, answers, draft.today);
      const isSeenNow = ({ sightings }: (typeof added)[number]): boolean =>
        sightings.some(({ search }) => due.includes(research.searches[search - 1] as Search));
      // One that waits already is proposed again, since another angle changes its score.
      const offered = research.rows.filter((row) => isSeenNow(row) && credibilityOf(research, row).tier !== "rejected");
      if (!research.isCatalogue) await proposeRows(draft, research, offered, records);
      const gaps = await saveResearch(draft, research);
      const failures = unique(due.flatMap(({ failure }) => failure ?? []));
      const left = describeDropped(dropped);
      const summary = [
        `Found ${counted(added.length, "new work")}. ${describeState(research)}`,
        ...(left.length > 0 ? [`Left out: ${listed(left)}.`] : []),
        ...failures,
      ];
      const subject = `found ${counted(added.length, "work")} on ${shortened(research.subject, 80)}`;
      return {
        subject,
        details: summary.slice(1),
        result: { research, added: added.length, dropped, failures, gaps, summary },
      };
    },
  };
}

/** With the usual values for what it leaves out. */
export function requireBrief(
  brief: Brief,
): Pick<Research, "subject" | "kind" | "rounds" | "perRound"> & { type: string } {
  const [subject, type] = [requireQuestion(brief.subject), brief.isCatalogue ? "catalogue" : "research"] as const;
  const { kind = kindOf(subject), perRound = USUAL[type].perRound } = brief;
  const rounds = brief.rounds ?? (brief.minTime ? LIMITS.rounds : USUAL[type].rounds);
  if (queryFor(subject) === "") throw new Refusal("Those words are too common to search for. Name the subject.");
  requireBounds(rounds, perRound);
  return { subject, type, kind, rounds, perRound };
}

function requireBounds(rounds: number, perRound: number): void {
  const isWithin = (value: number, most: number): boolean => Number.isInteger(value) && value >= 1 && value <= most;
  if (!isWithin(rounds, LIMITS.rounds) || !isWithin(perRound, LIMITS.perRound))
    throw new Refusal(`Give from 1 to ${LIMITS.rounds} rounds, of from 1 to ${LIMITS.perRound} works each.`);
}

function chosenAngles(wiki: Wiki, references: readonly string[]): Angle[] {
  if (references.length > MOST_FOLLOWED)
    throw new Refusal(`A round follows the citations of at most ${MOST_FOLLOWED} papers.`);
  return references.flatMap((reference) => {
    const angles = citationAngles(wiki.requireSource(reference));
    if (angles.length > 0) return angles;
    throw new Refusal(
      `${reference} has no DOI, PMID or arXiv id, so its citations cannot be followed. Verify its details first.`,
    );
  });
}

/** No search is made twice. */
function withRound(research: Research, angles: readonly Angle[]): Research {
  const [round, made] = [roundOf(research) + 1, new Set(research.searches.map(keyOf))];
  const planned = angles.map(({ most = Math.max(LEAST_ASKED, research.perRound), angle, ...given }): Search => {
    const usual = { cues: [], filter: null, sort: null, follow: null, on: null, failure: null };
    const counts = { got: 0, had: 0, aside: 0, unrelated: 0, left: 0 };
    return { round, angle, service: "openalex", ...usual, ...given, most: Math.min(most, LIMITS.perRound), ...counts };
  });
  const earlier = research.searches.map((search) => (search.on === null ? { ...search, round } : search));
  return {
    ...research,
    searches: [...earlier, ...planned.filter((search) => made.size < made.add(keyOf(search)).size)],
  };
}
