import type { StoredCandidate } from "../../../core/discovery/candidates/candidate";
import { addCandidates, restoreCandidates, setCandidatesAside } from "../../../core/discovery/candidates/decide";
import { bylineOf, reasonsFor, webPageOf } from "../../../core/discovery/candidates/describe";
import { requireCandidate, setAsideCandidates, waitingCandidates } from "../../../core/discovery/candidates/store";
import { unique } from "../../../core/text/collections";
import { counted } from "../../../core/text/wording";
import { type CommandGroup, positiveNumber } from "../command";
import { reportBatch } from "../intake/ingest";

export const candidateCommands: CommandGroup = (program, act) => {
  const candidates = program.command("candidates").description("the works that watches and searches have found");

  candidates
    .command("list", { isDefault: true })
    .description("list those that wait, closest to the library first")
    .allowExcessArguments(false)
    .option("--set-aside", "list those that were set aside")
    .option("--limit <number>", "the most to list", positiveNumber)
    .action(
      act(async (context, flags: { setAside?: boolean; limit?: number }) => {
        const all = (flags.setAside ? setAsideCandidates : waitingCandidates)(await context.wiki.load(context.task));
        const listed = all.slice(0, flags.limit);
        const total = `${counted(all.length, "candidate")} ${flags.setAside ? "set aside" : "waiting"}.`;
        return {
          json: { candidates: listed.map(candidateJson), total: all.length },
          lines: [...listed.flatMap(candidateLines), total],
        };
      }),
    );

  candidates
    .command("add <ids...>")
    .description("look them up and add them to the wiki")
    .action(
      act(async (context, ids: string[]) => {
        const wiki = await context.wiki.load(context.task);
        return reportBatch(context, addCandidates(unique(ids.map((id) => requireCandidate(wiki, id)))));
      }),
    );

  candidates
    .command("set-aside <ids...>")
    .description("never offer them again")
    .requiredOption("--reason <text>", "why")
    .action(
      act(async (context, ids: string[], { reason }: { reason: string }) =>
        context.performAndReport(setCandidatesAside(ids, reason)),
      ),
    );

  candidates
    .command("restore <ids...>")
    .description("bring back those that were set aside")
    .action(act((context, ids: string[]) => context.performAndReport(restoreCandidates(ids))));
};

export function candidateJson(candidate: StoredCandidate): object {
  return { id: candidate.ids[0], ...candidate, written: undefined, url: webPageOf(candidate) };
}

export function candidateLines(candidate: StoredCandidate): string[] {
  const details = [bylineOf(candidate), ...reasonsFor(candidate)].filter(Boolean);
  return [
    `${candidate.ids[0]}  ${candidate.isRetracted ? "RETRACTED  " : ""}${candidate.title}`,
    ...details.map((line) => `    ${line}`),
  ];
}
