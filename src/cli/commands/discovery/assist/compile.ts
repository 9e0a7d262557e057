import { hasWordsToRead } from "../../../../core/discovery/assist/compiled";
import { conceptJob, conceptsDue } from "../../../../core/discovery/assist/concept";
import { testConnection } from "../../../../core/discovery/assist/model";
import { linkMentions } from "../../../../core/discovery/assist/pages/mentions";
import { findPairs } from "../../../../core/discovery/assist/pairs/find";
import { pairsJob } from "../../../../core/discovery/assist/pairs/job";
import { compileJob, isDue, papersDue } from "../../../../core/discovery/assist/paper/job";
import { filterSources } from "../../../../core/papers/sources/filter";
import { Refusal } from "../../../../core/refusal";
import { modelOf } from "../../../../core/services/models";
import { unique } from "../../../../core/text/collections";
import type { Source } from "../../../../core/wiki/sources/source";
import type { Term } from "../../../../core/wiki/vocabulary/term";
import type { Wiki } from "../../../../core/wiki/wiki";
import type { Context, Report } from "../../../context";
import type { CommandGroup } from "../../command";
import { searchOf } from "./ask";
import { type JobOptions, runBatch, withBatchOptions } from "./jobs";

interface CompileOptions extends JobOptions {
  light?: true;
  filter?: string;
  concepts: boolean;
}

export const compileCommands: CommandGroup = (program, act) => {
  withBatchOptions(program.command("compile"))
    .description("have a model summarise papers, with evidence; without names, those that are new or changed")
    .argument("[ref...]")
    .option("--light", "one request for each paper: gist, takeaways, summary and terms")
    .option("--filter <filter>", 'only the papers that this filter of "list" selects')
    .option("--no-concepts", "with --yes: leave the pages of the papers' concepts alone")
    .action(act(compile));
  withBatchOptions(program.command("synthesise"))
    .description("give concept pages their evidence, and with a model a synthesis; without names, those that are due")
    .argument("[term...]")
    .action(
      act(async (context, names: string[], options: JobOptions) => {
        const wiki = await context.wiki.load(context.task);
        const named = names.map((name) => termNamed(wiki, name));
        const terms = names.length > 0 ? named : wiki.vocabulary.terms;
        return (
          await runBatch(
            context,
            conceptJob(options.again && names.length > 0 ? named : due(context, wiki, terms)),
            options,
          )
        ).report;
      }),
    );
  withBatchOptions(program.command("compare"))
    .description("find sentences in which two papers make the same claim, or contradict each other")
    .argument("[ref...]")
    .option("--filter <filter>", 'start from the papers that this filter of "list" selects')
    .action(
      act(async (context, references: string[], options: JobOptions & { filter?: string }) => {
        const draft = await context.wiki.scratch(context.task);
        const pairs = await findPairs(
          draft,
          await searchOf(context),
          chosen(await draft.wiki(), references, options.filter),
        );
        // Nothing is promoted unseen, so here --yes only agrees to the sending.
        return (
          await runBatch(context, pairsJob(pairs), { ...options, send: options.send ?? options.yes, yes: undefined })
        ).report;
      }),
    );
  program
    .command("link-mentions")
    .description("link the concepts that your notes mention; it shows the changes unless given --yes")
    .option("--yes", "make the changes")
    .action(
      act((context, { yes }: { yes?: true }) => {
        context.flags.dryRun ||= !yes;
        return context.performAndReport(linkMentions());
      }),
    );
  program
    .command("test-model")
    .description("check that the language model answers; nothing of the wiki is sent")
    .action(
      act(async (context) => {
        const message = await testConnection(context.wiki.host, context.task);
        return { json: { message }, lines: [message] };
      }),
    );
};

async function compile(context: Context, references: string[], options: CompileOptions): Promise<Report> {
  const wiki = await context.wiki.load(context.task);
  const asked = chosen(wiki, references, options.filter);
  const waiting = new Set(papersDue(wiki, options));
  const sources = asked.filter((source) => {
    if (references.length > 0) return options.again || isDue(source, options.light);
    return options.again ? hasWordsToRead(source) : waiting.has(source);
  });
  const { report, done } = await runBatch(context, compileJob(sources, options), options);
  if (sources.length === 0)
    return { ...report, lines: ["Nothing is new or changed since it was compiled. --again compiles it afresh."] };
  if (!done || !options.yes || options.light || !options.concepts || context.flags.dryRun || done.untried > 0)
    return report;

  const after = await context.wiki.load(context.task);
  const compiled = done.proposals.flatMap(({ subject }) => after.source(subject) ?? []);
  const terms = due(context, after, unique(compiled.flatMap((source) => after.termsOf(source))));
  if (terms.length === 0) return report;
  const cap = options.cap && Math.max(0, options.cap - (done.usage?.sent ?? 0) - (done.usage?.received ?? 0));
  const { report: concepts } = await runBatch(context, conceptJob(terms), { ...options, cap });
  const written = unique([report, concepts].flatMap(({ json }) => (json as { written: string[] }).written));
  return {
    json: { ...report.json, written, concepts: concepts.json },
    lines: [...report.lines, "", "Their concepts:", ...concepts.lines],
    failed: report.failed || concepts.failed,
  };
}

function chosen(wiki: Wiki, references: readonly string[], filter = ""): Source[] {
  const selected = filterSources(wiki, filter);
  if (references.length === 0) return selected;
  return unique(references.map((reference) => wiki.requireSource(reference))).filter(
    (source) => filter === "" || selected.includes(source),
  );
}

function due(context: Context, wiki: Wiki, terms: readonly Term[]): Term[] {
  return conceptsDue(wiki, terms, modelOf(context.wiki.host.outside.credentials()) !== null);
}

/** By slug, name or alias, with "axis/" before it where two axes have it. */
export function termNamed({ vocabulary, settings }: Wiki, written: string): Term {
  const [term, other] = settings.axes.flatMap(({ name }) => {
    return vocabulary.find(name, written.startsWith(`${name}/`) ? written.slice(name.length + 1) : written) ?? [];
  });
  if (!term) throw new Refusal(`"${written}" is not a term of the vocabulary.`);
  if (other)
    throw new Refusal(
      `"${written}" is a term of both ${term.axis} and ${other.axis}. Give it as ${term.axis}/${term.slug}.`,
    );
  return term;
}
