import { Option } from "commander";
import { acceptProposals, declineProposals } from "../../../../core/discovery/assist/accept";
import { PAGE_TYPES, promote } from "../../../../core/discovery/assist/pages/promote";
import { type PairRelation, type Proposal, RELATIONS_OF_PAIRS } from "../../../../core/discovery/assist/proposal";
import { revised } from "../../../../core/discovery/assist/revision";
import { listWaiting, readWaiting } from "../../../../core/discovery/assist/waiting";
import { Refusal } from "../../../../core/refusal";
import { counted } from "../../../../core/text/wording";
import type { Context, Report } from "../../../context";
import { type CommandGroup, positiveNumber, repeated } from "../../command";
import { termNamed } from "./compile";
import { decide, proposalLines } from "./jobs";

interface ReviewOptions {
  accept?: true;
  reject?: true;
  all?: true;
  without?: number[];
  as?: PairRelation;
  edit?: string[];
  reason?: string;
}

export const reviewCommands: CommandGroup = (program, act) => {
  program
    .command("review")
    .description("list the proposals that wait, show those that are named, or decide on them")
    .argument("[id...]")
    .addOption(new Option("--accept", "write them").conflicts("reject"))
    .option("--reject", "turn them down")
    .option("--all", "all that wait")
    .option("--without <numbers>", "leave out these items of one proposal, as in 2,5", (list) =>
      list.split(",").map(positiveNumber),
    )
    .option("--edit <number=text>", "reword a statement of one proposal; may be repeated", repeated)
    .option("--reason <text>", "why; it is kept with your corrections")
    .addOption(new Option("--as <relation>", "what a pair of passages is").choices(RELATIONS_OF_PAIRS))
    .action(act(review));
  program
    .command("promote")
    .description(`make a filed answer a page of another type (${PAGE_TYPES.join(", ")}), or move it onto a term's page`)
    .argument("<file>")
    .argument("<type-or-term>")
    .action(
      act(async (context, file: string, to: string) => {
        const wiki = await context.wiki.load(context.task);
        const path = [file, `${file}.md`].find((each) => wiki.pages.has(each)) ?? context.pathOf(file);
        return context.performAndReport(promote(path, PAGE_TYPES.find((type) => type === to) ?? termNamed(wiki, to)));
      }),
    );
};

async function review(
  context: Context,
  ids: string[],
  { accept, reject, all, without, as, edit = [], reason }: ReviewOptions,
): Promise<Report> {
  const { cache } = context.wiki.host;
  const waiting = await listWaiting(cache);
  if (ids.length === 0 && !all) {
    if (accept || reject) throw new Refusal("Name the proposals, or give --all.");
    const lines = [
      `${counted(waiting.length, "proposal")} to review.`,
      ...waiting.map(({ id, title }) => `  ${id}  ${title}`),
    ];
    return { json: { waiting: waiting.map(({ id, kind, title }) => ({ id, kind, title })) }, lines };
  }
  const proposals: Proposal[] = [];
  for (const id of all ? waiting.map((each) => each.id) : new Set(ids)) {
    const proposal = await readWaiting(cache, id);
    if (proposal) proposals.push(proposal);
    else if (!all) throw new Refusal(`No proposal has the id "${id}". "litwiki review" lists them.`);
  }
  if (!accept && !reject && (edit.length > 0 || reason)) throw new Refusal("Add --accept or --reject.");
  if (!accept && !reject)
    return { json: { proposals }, lines: proposals.flatMap((proposal) => [...proposalLines(proposal, true), ""]) };
  if (without && proposals.length !== 1) throw new Refusal("--without needs exactly one proposal.");
  const absent = without?.find((number) => number > (proposals[0]?.items.length ?? 0));
  if (absent) throw new Refusal(`The proposal has no item ${absent}.`);
  const edits = new Map(edit.map((given) => editOf(given, proposals)));
  const chosen = proposals.map((proposal) =>
    revised(proposal, {
      isTicked: (_, at) => !without?.includes(at + 1),
      wordingOf: (_, at) => edits.get(at + 1),
      relation: as,
      reason,
    }),
  );
  return decide(context, (accept ? acceptProposals : declineProposals)(chosen));
}

function editOf(given: string, proposals: readonly Proposal[]): [number, string] {
  const [, number, text] = /^(\d+)=\s*(\S.*)/s.exec(given) ?? [];
  if (proposals.length !== 1) throw new Refusal("--edit needs exactly one proposal.");
  if (!text) throw new Refusal('Give --edit a number and your words, as in "2=Flux falls seaward."');
  if (!proposals[0]?.items[Number(number) - 1]?.text)
    throw new Refusal(`Item ${number} is no statement of the model's. A quotation cannot be edited.`);
  return [Number(number), text];
}
