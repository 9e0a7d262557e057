import type { Command } from "commander";
import { type Decided, acceptProposals } from "../../../../core/discovery/assist/accept";
import { type Done, type Job, describeDone, estimate, runJob } from "../../../../core/discovery/assist/job";
import type { Passage, Proposal } from "../../../../core/discovery/assist/proposal";
import { dropWaiting } from "../../../../core/discovery/assist/waiting";
import { counted } from "../../../../core/text/wording";
import type { Operation } from "../../../../core/wiki/wiki-draft";
import type { Context, Report } from "../../../context";
import { printable } from "../../../terminal";
import { positiveNumber } from "../../command";

export interface JobOptions {
  yes?: true;
  send?: true;
  cap?: number;
  again?: true;
  show?: true;
}

interface Ran {
  report: Report;
  done: Done | null;
}

export function withJobOptions(command: Command, yes: string): Command {
  return command
    .option("--yes", yes)
    .option("--cap <tokens>", "stop before using more tokens than this", positiveNumber)
    .option("--again", "do it afresh, even where nothing has changed or a reply is cached");
}

/** A batch sends nothing until it is told to. */
export function withBatchOptions(command: Command): Command {
  return withJobOptions(command, "send, and accept all that passes the checks")
    .option("--send", 'send, and leave the proposals for "litwiki review"')
    .option("--show", "without --yes or --send: also print the first request");
}

export async function runBatch(context: Context, job: Job, options: JobOptions): Promise<Ran> {
  const found = await estimate(await context.wiki.scratch(context.task), job, options);
  const told = found && { requests: found.requests, tokens: found.tokens };
  if (found && found.requests > 0 && !options.yes && !options.send) {
    const next =
      "Nothing was sent. Add --send to review the proposals, or --yes to accept them. --cap limits the tokens.";
    return {
      done: null,
      report: {
        json: { written: [], estimate: told },
        lines: [...(options.show ? [found.sample, ""] : []), found.notice, next],
      },
    };
  }
  if (found?.requests && !context.flags.json) context.terminal.error(`${printable(found.notice)}\n`);
  const { done, report } = await run(context, job, options, !context.flags.dryRun);
  const waiting = options.yes ? [] : done.proposals.map(({ id, title }) => `  ${id}  ${title}`);
  const headline =
    waiting.length > 0
      ? [`${counted(waiting.length, "proposal")} ${context.writes ? "for" : "would wait for"} "litwiki review":`]
      : done.proposals.length === 0
        ? ["There is nothing to propose."]
        : [];
  return {
    done,
    report: { ...report, json: { ...report.json, estimate: told }, lines: [...headline, ...waiting, ...report.lines] },
  };
}

/** One question, which typing it has asked to send. The result is printed, and with --yes filed. */
export async function runOne(context: Context, job: Job, options: JobOptions): Promise<Report> {
  const { done, report } = await run(context, job, options, false);
  return {
    ...report,
    lines: [
      ...done.proposals.flatMap((proposal) => proposalLines(proposal)),
      ...(report.lines.length > 0 ? ["", ...report.lines] : []),
    ],
  };
}

async function run(
  context: Context,
  job: Job,
  options: JobOptions,
  isKept: boolean,
): Promise<{ done: Done; report: Report }> {
  const done = await runJob(await context.wiki.scratch(context.task), job, { ...options, isKept });
  const { proposals, failures, untried, tally, usage } = done;
  const wanted = proposals.filter(({ kind, items }) => kind === "paper" || items.length > 0);
  const accepted = options.yes && wanted.length > 0 ? await decide(context, acceptProposals(wanted)) : null;
  return {
    done,
    report: {
      json: { written: [], ...accepted?.json, proposals, failures, untried, ...tally, usage },
      lines: [...(accepted?.lines ?? []), ...describeDone(done)],
      failed: failures.length > 0 || accepted?.failed,
    },
  };
}

export async function decide(context: Context, operation: Operation<Decided>): Promise<Report> {
  const planned = await context.perform(operation);
  const { done, failures } = planned.result;
  if (!context.flags.dryRun)
    await dropWaiting(
      context.wiki.host.cache,
      done.map(({ id }) => id),
    );
  const { json, lines } = context.reportOn(planned);
  return {
    json: { ...json, decided: done, notWritten: failures },
    lines: [...lines, ...failures],
    failed: failures.length > 0,
  };
}

export function proposalLines({ title, model, remarks, items, relation }: Proposal, isNumbered = false): string[] {
  const quoted = ({ text, label, place }: Passage): string => `      “${text}” (${label}, ${place})`;
  return [
    title,
    ...(model !== null && items.some(({ text }) => text !== "")
      ? [`Sentences outside quotation marks are by the model ${model}, and may be wrong.`]
      : []),
    ...(relation ? [`Proposed as: ${relation}`] : []),
    ...remarks,
    ...items.flatMap(({ section, name, text, passages }, at) => {
      const line = [name, text].filter(Boolean).join(": ");
      return [
        ...(section === items[at - 1]?.section ? [] : ["", section]),
        ...(line !== "" || isNumbered ? [`${isNumbered ? `${at + 1}.`.padStart(3) : "  -"} ${line}`] : []),
        ...passages.map(quoted),
      ];
    }),
  ];
}
