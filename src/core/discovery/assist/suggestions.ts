import { catalogueOf } from "../../compile/catalogue";
import { mostCited } from "../../papers/citations/most-cited";
import { byDemand, demandFor, isQueued, queueReason } from "../../papers/library/queue";
import type { Prompt } from "../../services/models/provider";
import { counted, shortened } from "../../text/wording";
import { textReader } from "../../wiki/loader";
import { titleOf } from "../../wiki/page";
import { byYear } from "../../wiki/sources/source";
import { contradictionsIn } from "../../wiki/standing/contradictions";
import { isOwnNote } from "../../wiki/standing/evidence";
import { retractionOf } from "../../wiki/standing/notices";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Job, Means, Proposed } from "./job";
import { fitting, promptFor, statements } from "./prompts";
import type { Item, Passage } from "./proposal";
import { bestOf, inTurns, weightOf } from "./reading/evidence";
import { abstractPassages } from "./reading/passages";

const [QUESTIONS, READINGS] = ["Questions to ask next", "What to read next"];
const [OF_EACH_KIND, PAPERS_READ] = [3, 12];

/** The readings come from citations, never from the model. It adds questions, if there is one. */
export function suggestionsJob(): Job {
  const prompts = async (draft: WikiDraft): Promise<Prompt[]> => {
    const given = findingsIn(await draft.wiki());
    return given.length === 0 ? [] : [promptOn(given)];
  };
  return {
    label: "Suggesting",
    sends: `findings from the abstracts of up to ${PAPERS_READ} papers`,
    units: [{ subject: "The suggestions", prompts, work }],
  };
}

async function work({ draft, ask, sieve }: Means): Promise<Proposed[]> {
  const wiki = await draft.wiki();
  const given = findingsIn(wiki);
  const reply = given.length === 0 ? undefined : await ask?.(promptOn(given));
  const asked = sieve.statements(reply?.questions, given, 5, ({ text }) => (/[?？]$/.test(text) ? null : "form"));
  const plain = (section: string, names: readonly string[]): Item[] =>
    names.slice(0, OF_EACH_KIND).map((name) => ({ section, name, text: "", passages: [] }));
  const disputes = contradictionsIn(wiki).flatMap(({ page, other, debate }) =>
    other && !debate
      ? `Why does ${wiki.sourceAt(page.path)?.label ?? titleOf(page)} disagree with ${other.label}?`
      : [],
  );
  const thin = [...catalogueOf(wiki).papers].flatMap(([term, [only, second]]) =>
    only && !second ? `Who besides ${only.label} has worked on ${term.canonical}?` : [],
  );
  const called = wiki.sources.filter(
    (source) => isQueued(source) && demandFor(wiki, source).inDrafts + demandFor(wiki, source).papers > 0,
  );
  const missing = await mostCited(wiki, textReader(draft.host.files), draft.task, { limit: OF_EACH_KIND });
  const items = [
    ...asked.map(({ text, passages }) => ({ section: QUESTIONS, text, passages })),
    ...plain(QUESTIONS, disputes),
    ...plain(QUESTIONS, thin),
    ...plain(
      READINGS,
      byDemand(wiki, called)
        .slice(0, OF_EACH_KIND)
        .map((source) => `${source.label} (${source.key}), which you have. ${queueReason(wiki, source)}.`),
    ),
    ...plain(
      READINGS,
      missing.map(
        ({ reference, citedBy }) =>
          `${shortened(reference, 300)} It is cited by ${counted(citedBy.length, "paper")}, and you do not have it.`,
      ),
    ),
  ];
  const remarks =
    items.length === 0
      ? ["There is nothing to suggest yet. Suggestions come from abstracts, concepts and reference lists."]
      : [];
  return [{ kind: "suggestions", subject: "next steps", title: "Next steps", items, remarks }];
}

function findingsIn(wiki: Wiki): Passage[] {
  const standing = wiki.sources.filter(
    (source) => source.page.abstract !== "" && !retractionOf(source) && !isOwnNote(source),
  );
  const papers = byDemand(wiki, standing.sort(byYear)).slice(0, PAPERS_READ);
  return fitting(inTurns(papers.map((source) => bestOf(abstractPassages(source), 2, weightOf))));
}

function promptOn(given: readonly Passage[]): Prompt {
  return promptFor("next_questions", "The passages are findings from a researcher's library.", given, {
    questions: [
      statements(5),
      "questions that these findings raise and do not answer, each ending in a question mark (at most 5)",
    ],
  });
}
