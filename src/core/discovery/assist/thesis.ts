import { asList, asText } from "../../markdown/yaml/read";
import { searchWords } from "../../services/asking/requests";
import type { Prompt } from "../../services/models/provider";
import { capitalised, counted } from "../../text/wording";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { describeMissing } from "../search/file-answer";
import type { WikiSearch } from "../search/search";
import { requireQuestion } from "./ask";
import { faultIn, wordsOf } from "./checks/sieve";
import { EVIDENCE, GAPS_FIELD, confidenceOf, gapItems, quotedItems } from "./findings";
import type { Job, Means, Proposed } from "./job";
import { TEXT, listOf, oneOf, promptFor, statements } from "./prompts";
import { type Item, type Passage, worksIn } from "./proposal";
import { gather } from "./reading/evidence";

export const BREAKDOWN = "The claim, broken down";
export const SIDES = ["For", "Against", "Nuance"] as const;

const PARTS = {
  variables: "the things that it relates",
  prediction: "what would be observed if it is true",
  falsifier: "what would show that it is false",
  scope: "where it is meant to hold",
};
const [FIRST_ROUND, SECOND_ROUND] = [
  { pages: 6, each: 3 },
  { pages: 10, each: 3 },
];
/** Without a model, these words stand in for its idea of what the other side would say. */
const DOUBTS = "failed contrary unlike however limited insignificant";

/** The second round of evidence is sought for the side that the first left weaker. `search` must be up to date. */
export function thesisJob(search: WikiSearch, typed: string, among?: readonly string[]): Job {
  const claim = requireQuestion(typed);
  let missing: string[] = [];
  const look = async (draft: WikiDraft, words: string, without?: readonly Passage[]): Promise<Passage[]> => {
    // The other side may have none of the claim's words, but only a model can tell such a passage from noise.
    const about = words === "" || words === DOUBTS ? claim : "";
    const reach = { ...(without ? { ...SECOND_ROUND, without } : FIRST_ROUND), about, among };
    const { passages, answer, spared } = await gather(
      draft,
      search,
      `${searchWords(claim)} ${searchWords(words)} `,
      reach,
    );
    if (!without) missing = [...(answer.missing.length > 0 ? [describeMissing(answer.missing)] : []), ...spared];
    return passages;
  };
  const prompts = async (draft: WikiDraft): Promise<Prompt[]> => {
    const first = await look(draft, "");
    return first.length === 0
      ? []
      : [breakdownPrompt(claim), weighingPrompt(claim, first), weighingPrompt(claim, await look(draft, DOUBTS, first))];
  };
  const work = async ({ draft, ask, sieve }: Means): Promise<Proposed[]> => {
    const proposed = (items: Item[], remark: string): Proposed[] => [
      { kind: "thesis", subject: claim, title: claim, items, remarks: [remark, ...missing] },
    ];
    const first = await look(draft, "");
    if (first.length === 0) return proposed([], "Nothing in the wiki bears on this claim.");
    if (!ask) {
      const found = [...first.slice(0, 10), ...(await look(draft, DOUBTS, first)).slice(0, 5)];
      return proposed(quotedItems(EVIDENCE, found), "It takes a model, or you, to say which side each passage is on.");
    }
    const plan = await ask(breakdownPrompt(claim));
    const items: Item[] = Object.keys(PARTS)
      .map((part) => ({ section: BREAKDOWN, name: capitalised(part), text: wordsOf(plan[part]), passages: [] }))
      .filter(({ text }) => sieve.admit(faultIn(text, claim)));
    const weigh = async (given: readonly Passage[], isLast: boolean, sought = ""): Promise<void> => {
      if (given.length === 0) return;
      const reply = await ask(weighingPrompt(claim, given, sought));
      const sideOf = (side: unknown): string | undefined => SIDES.find((name) => name.toLowerCase() === asText(side));
      for (const { text, passages, raw } of sieve.statements(reply.evidence, given, 8, ({ raw }) =>
        sideOf(raw.side) ? null : "form",
      ))
        items.push({ section: sideOf(raw.side) ?? "", text, passages });
      if (isLast) items.push(...gapItems(sieve, reply, claim, given));
    };
    await weigh(first, false);
    const weaker = worksIn(on(items, "For")).length < worksIn(on(items, "Against")).length ? "for" : "against";
    const hints = asList(plan[weaker]).map(wordsOf).join(" ");
    await weigh(await look(draft, hints, first), true, weaker);
    return proposed(
      items,
      `A second, wider search looked for evidence ${weaker} the claim, which was the weaker side.`,
    );
  };
  return {
    label: "Weighing",
    sends: "your claim, and the passages of your papers and notes that bear on it,",
    units: [{ subject: "The claim", prompts, work }],
  };
}

/** It counts works, by the side that the model put their passages on. */
export function verdictRows(items: readonly Item[]): string[] {
  const [pro = [], contra = [], nuance = []] = SIDES.map((side) => on(items, side));
  const [yes = 0, no = 0, but = 0] = [pro, contra, nuance].map((some) => worksIn(some).length);
  const verdict =
    yes + no < 2
      ? "insufficient evidence"
      : no === 0 && but === 0
        ? "supported"
        : yes >= 2 * no
          ? "partly supported"
          : no >= 2 * yes
            ? "contradicted"
            : "mixed";
  const count = `${counted(yes, "work")} for it, ${no} against and ${but} with a qualification, as the model sorted them.`;
  return [`**Verdict:** ${verdict}. ${count}`, "", yes >= no ? confidenceOf(pro, contra) : confidenceOf(contra, pro)];
}

function on(items: readonly Item[], side: string): Item[] {
  return items.filter(({ section }) => section === side);
}

function breakdownPrompt(claim: string): Prompt {
  const parts = Object.entries(PARTS).map(
    ([part, asked]) => [part, [TEXT, `${asked}, in one short sentence`]] as const,
  );
  return promptFor(
    "thesis_parts",
    `There are no passages this time. Break down this claim: ${JSON.stringify(claim)}`,
    [],
    {
      ...Object.fromEntries(parts),
      for: [listOf(TEXT, 6), "single words that a paper supporting it would use"],
      against: [listOf(TEXT, 6), "single words that a paper contradicting it would use"],
    },
  );
}

function weighingPrompt(claim: string, given: readonly Passage[], sought = ""): Prompt {
  const task = `Weigh this claim: ${JSON.stringify(claim)}${sought && `\nLook hardest for evidence ${sought} it.`}`;
  return promptFor("thesis_evidence", task, given, {
    evidence: [
      statements(8, { side: oneOf(["for", "against", "nuance"]) }),
      "what the passages say that bears on the claim, each with its side; leave out the rest (at most 8)",
    ],
    gaps: GAPS_FIELD,
  });
}
