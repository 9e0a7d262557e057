import { asText } from "../../../markdown/yaml/read";
import type { Prompt } from "../../../services/models/provider";
import { counted } from "../../../text/wording";
import type { Job, Means, Proposed } from "../job";
import { TEXT, oneOf, promptFor } from "../prompts";
import type { Item, PairRelation } from "../proposal";
import { type Pair, guessRelation, isResult } from "./find";

export const [QUOTATIONS, REASON] = ["The two passages", "The model's reading"];

/** Without a model, each pair is offered with a guess from its words. */
export function pairsJob(pairs: readonly Pair[]): Job {
  return {
    label: "Comparing",
    sends: `${counted(pairs.length, "pair")} of sentences from abstracts and extracts`,
    units: pairs.map((pair) => ({
      subject: titleOf(pair),
      prompts: () => [promptOn(pair)],
      work: (means) => judge(means, pair),
    })),
  };
}

async function judge({ ask, sieve }: Means, pair: Pair): Promise<Proposed[]> {
  const { subject, passages } = pair;
  const reply = await ask?.(promptOn(pair));
  const same = passages.every(({ text }) => isResult(text)) ? "result" : "claim";
  const meanings = new Map<string | null, PairRelation>([
    ["same", same],
    ["contradicts", "contradicts"],
    ["extends", "extends"],
  ]);
  const relation = reply ? meanings.get(asText(reply.relation)) : guessRelation(pair);
  if (!relation) return [];
  const reasons = reply ? sieve.statements({ text: reply.reason, passages: [1, 2] }, passages, 1) : [];
  const items: Item[] = [
    { section: QUOTATIONS, text: "", passages },
    ...reasons.map(({ text }) => ({ section: REASON, text, passages: [] })),
  ];
  return [{ kind: "pair", subject, title: titleOf(pair), items, remarks: [], relation }];
}

function titleOf({ passages: [later, earlier] }: Pair): string {
  return `${later.label} / ${earlier.label}`;
}

function promptOn({ passages }: Pair): Prompt {
  return promptFor("pair", "The first passage is from the later of two papers.", passages, {
    reason: [TEXT, "how the two relate, in one sentence"],
    relation: [
      oneOf(["same", "contradicts", "extends", "unrelated"]),
      "same if they make one claim, contradicts if both cannot be true, extends if the first builds on the second, and otherwise unrelated",
    ],
  });
}
