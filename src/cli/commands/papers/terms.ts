import { slugify } from "../../../core/markdown/names";
import { termFrom } from "../../../core/papers/terms/entries";
import { changeTerm, mergeTerms, removeTerm } from "../../../core/papers/terms/restructure";
import { type Decision, type Proposal, approvalAs, decide, findProposals } from "../../../core/papers/terms/review";
import { addTag, removeTag } from "../../../core/papers/terms/tags";
import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import type { Term } from "../../../core/wiki/vocabulary/term";
import { looseName, namesOf } from "../../../core/wiki/vocabulary/vocabulary";
import type { Context } from "../../context";
import { type CommandGroup, repeated } from "../command";

interface TermOptions {
  canonical?: string;
  alias?: string[];
  parent?: string;
  definition?: string;
}

export const vocabularyCommands: CommandGroup = (program, act) => {
  const vocab = program.command("vocab").description("see and change the vocabulary");

  vocab
    .command("list")
    .description("list the terms")
    .action(
      act(async (context) => {
        const { terms } = (await context.wiki.load(context.task)).vocabulary;
        const lines = terms.map((term) => `${term.axis}/${term.slug}  ${namesOf(term).join("; ")}`);
        return {
          json: { terms },
          lines: lines.length > 0 ? lines : ['There are no terms yet. See "litwiki vocab proposals".'],
        };
      }),
    );

  vocab
    .command("proposals")
    .description("list the terms that wait for approval, best first")
    .action(
      act(async (context) => {
        const proposals = await findProposals(await context.wiki.scratch(context.task));
        const lines = proposals.map(
          (each) =>
            `${counted(each.papers.length, "paper").padEnd(11)} ${each.axis}/${each.slug}  ${namesOf(each).join("; ")}`,
        );
        return {
          json: {
            proposals: proposals.map((proposal) => ({
              ...proposal,
              papers: proposal.papers.length,
              keys: proposal.papers,
            })),
          },
          lines:
            lines.length > 0
              ? [...lines, 'Decide with "litwiki vocab approve SLUG…" or "litwiki vocab reject SLUG…".']
              : ["No term waits for approval."],
        };
      }),
    );

  vocab
    .command("approve <slugs...>")
    .description("approve proposals, and tag the papers that name them")
    .option("--axis <axis>", "in place of the likely one")
    .option("--canonical <name>", "for one proposal: in place of its name")
    .option("--reason <text>", "why you changed it; it is kept with your corrections")
    .action(
      act(
        async (
          context,
          slugs: string[],
          { axis, canonical, reason }: TermOptions & { axis?: string; reason?: string },
        ) => {
          if (canonical !== undefined && slugs.length > 1) throw new Refusal("--canonical needs exactly one proposal.");
          const proposals = await chosenProposals(context, slugs);
          const decisions = proposals.flatMap((proposal): Decision[] => {
            const moved = axis === undefined || axis === proposal.axis ? proposal : { ...proposal, axis, parent: null };
            return approvalAs(
              proposal,
              termFrom(canonical === undefined ? moved : { ...moved, canonical, slug: slugify(canonical) }),
              reason,
            );
          });
          return context.performAndReport(decide(decisions));
        },
      ),
    );

  vocab
    .command("reject <slugs...>")
    .description("reject proposals, for good")
    .action(
      act(async (context, slugs: string[]) => {
        const proposals = await chosenProposals(context, slugs);
        return context.performAndReport(
          decide(proposals.map(({ canonical, aliases }) => ({ kind: "reject", names: [canonical, ...aliases] }))),
        );
      }),
    );

  vocab
    .command("add <axis> <slug>")
    .description("add a term, and tag the papers that name it")
    .requiredOption("--canonical <name>")
    .option("--alias <name>", "may be repeated", repeated)
    .option("--parent <slug>")
    .option("--definition <text>")
    .action(
      act((context, axis: string, slug: string, options: TermOptions & { canonical: string }) => {
        return context.performAndReport(
          decide([{ kind: "approve", term: { ...options, axis, slug, aliases: options.alias } }]),
        );
      }),
    );

  vocab
    .command("edit <axis> <term>")
    .description("rename a term, re-parent it or move it to another axis, across the wiki")
    .option("--slug <slug>")
    .option("--canonical <name>", "the former name stays as an alias")
    .option("--alias <name>", "may be repeated; together they replace the aliases", repeated)
    .option("--parent <term>", 'or "" for none')
    .option("--axis <axis>")
    .option("--definition <text>")
    .action(
      act((context, axis: string, term: string, { alias, ...changes }: TermOptions & Partial<Term>) => {
        return context.performAndReport(changeTerm(axis, term, alias ? { ...changes, aliases: alias } : changes));
      }),
    );

  vocab
    .command("merge <axis> <term> <into>")
    .description("merge a term into another, with its papers, prose and links")
    .option("--into-axis <axis>", "when the other term is on another axis")
    .action(
      act((context, axis: string, term: string, into: string, options: { intoAxis?: string }) => {
        return context.performAndReport(mergeTerms(axis, term, options.intoAxis ?? axis, into));
      }),
    );

  vocab
    .command("remove <axis> <term>")
    .description("remove a term and its tags")
    .action(act((context, axis: string, term: string) => context.performAndReport(removeTerm(axis, term))));

  program
    .command("tag <ref> <axis> <term>")
    .description("tag a work with a term of the vocabulary")
    .action(
      act((context, reference: string, axis: string, term: string) =>
        context.performAndReport(addTag(reference, axis, term)),
      ),
    );

  program
    .command("untag <ref> <axis> <term>")
    .description("remove a tag, for good")
    .action(
      act((context, reference: string, axis: string, term: string) =>
        context.performAndReport(removeTag(reference, axis, term)),
      ),
    );
};

async function chosenProposals(context: Context, names: readonly string[]): Promise<Proposal[]> {
  const proposals = await findProposals(await context.wiki.scratch(context.task));
  const chosen = names.map((name) => {
    const found = proposals.find(({ axis, slug, canonical }) =>
      [slug, `${axis}/${slug}`, canonical].map(looseName).includes(looseName(name)),
    );
    if (!found)
      throw new Refusal(
        `"${name}" is not among the proposals. See "litwiki vocab proposals", or use "litwiki vocab add".`,
      );
    return found;
  });
  return [...new Set(chosen)];
}
