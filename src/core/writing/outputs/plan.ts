import { scanBlocks } from "../../markdown/auto-blocks";
import { renderBlock } from "../../markdown/block-edits";
import { withBlock } from "../../markdown/named-block";
import { Refusal } from "../../refusal";
import { withEndingsOf } from "../../text/lines";
import { recordFence } from "../../wiki/record";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { type Answers, questionsFor, withAnswers } from "./interview";
import { type Made, makeOutput, meansFor, settled } from "./make";
import { type OtherWiki, contextRows } from "./other-wikis";
import { subjectOf } from "./placeholders";
import type { Material } from "./reading/material";
import type { OutputRequest } from "./record";
import type { Template } from "./template";

/** What a plan takes in besides its papers. It is written when it is given, and a remaking leaves it. */
export interface Additions {
  answers?: Answers;
  others?: readonly OtherWiki[];
}

/** The questions to answer before it is made. They need no model. */
export async function interviewFor(draft: WikiDraft, asked: OutputRequest): Promise<string[]> {
  return questionsFor(...(await meansForPlan(draft, asked)));
}

/** Without additions it is `makeOutput`. */
export function makePlan(asked: OutputRequest, additions: Additions): Operation<Made> {
  const making = makeOutput(asked);
  return {
    ...making,
    async run(draft) {
      const outcome = await making.run(draft);
      if (additions.answers?.size || additions.others?.length) await add(draft, outcome.result.path, asked, additions);
      return outcome;
    },
  };
}

async function meansForPlan(draft: WikiDraft, request: OutputRequest): Promise<[Template, Material]> {
  const means = await meansFor(draft, settled(await draft.wiki(), request));
  if (means[0].isSlides) throw new Refusal("Slides have no interview, and draw on no other wiki. Choose another kind.");
  return means;
}

async function add(
  draft: WikiDraft,
  path: string,
  request: OutputRequest,
  { answers = new Map(), others = [] }: Additions,
): Promise<void> {
  const [[, material], { folder }] = [await meansForPlan(draft, request), draft.host.vault];
  if (others.some(({ member }) => member.folder === folder))
    throw new Refusal("That is this wiki, whose papers it has already. Name another.");
  const themes = material.themes.flatMap(({ name, core }) => (core.length > 0 ? name : []));
  const named = material.subject ?? material.selection.query ?? (material.selection.terms && subjectOf(material));
  const about = [named ?? themes, ...answers.values()].join(" ");
  const rows = await contextRows(others, about, folder, path);
  await draft.edit(path, (text) => {
    const answered = withAnswers(text, answers);
    return rows.length > 0 ? withContext(answered, rows) : answered;
  });
}

/** A new block goes above the record, which ends the page. */
function withContext(text: string, rows: string[]): string {
  const [name, at] = ["context", recordFence(text)?.from];
  const { blocks, problems } = scanBlocks(text);
  return at === undefined || [...blocks, ...problems].some((each) => each.name === name)
    ? withBlock(text, name, rows)
    : text.slice(0, at) + withEndingsOf(text, `${renderBlock({ name, rows })}\n\n`) + text.slice(at);
}
