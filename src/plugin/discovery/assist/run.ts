import { type Decided, acceptProposals, declineProposals } from "../../../core/discovery/assist/accept";
import { conceptJob, conceptsDue } from "../../../core/discovery/assist/concept";
import { type Done, type Job, describeDone, estimate, runJob } from "../../../core/discovery/assist/job";
import type { ModelOptions } from "../../../core/discovery/assist/model";
import type { Proposal } from "../../../core/discovery/assist/proposal";
import { type Waiting, dropWaiting, listWaiting, readWaiting } from "../../../core/discovery/assist/waiting";
import { Refusal } from "../../../core/refusal";
import { Cancelled } from "../../../core/task";
import { memoised, unique } from "../../../core/text/collections";
import { counted } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { type NoticeAction, announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { choicesIn } from "./choices";
import { promoteAnswer } from "./promote";
import { askAbout } from "./proposal-dialog";
import { askToSend } from "./send-dialog";

/** The labels of the jobs that are running in each wiki. Two of a kind would pay for the same replies twice. */
const underWay = memoised<LiveWiki, Set<string>>(() => new Set());

/** Says what would be sent and waits for a yes, then runs the job. With nothing to send, it asks nothing. */
export async function runBatch(
  bench: Workbench,
  live: LiveWiki,
  title: string,
  job: Job,
  options: ModelOptions = {},
): Promise<void> {
  const found = await bench.wikis.work(async (task) => estimate(await live.open.scratch(task), job, options));
  const agreed = found && found.requests > 0 ? await askToSend(bench.app, title, found) : {};
  if (agreed) await runNow(bench, live, job, { ...options, ...agreed });
}

/** A single proposal is shown at once, and several wait in Review. */
export async function runNow(bench: Workbench, live: LiveWiki, job: Job, options: ModelOptions = {}): Promise<void> {
  const running = underWay(live);
  if (running.has(job.label)) throw new Refusal(`${job.label} is under way already. Wait for it to end, or cancel it.`);
  running.add(job.label);
  const review = [{ label: "Open review", run: () => bench.showSidebar("review") }];
  // A dialog that opened under the user's fingers would take their next Enter for a yes.
  let hasTyped = false;
  const typing = bench.app.workspace.on("editor-change", () => (hasTyped = true));
  let done: Done;
  try {
    done = await bench.wikis.work(async (task) => runJob(await live.open.scratch(task), job, options));
  } catch (error) {
    if (!(error instanceof Cancelled) || job.units.length === 1) throw error;
    return announce("Stopped. What was finished waits in Review, and the next run goes on from there.", review);
  } finally {
    running.delete(job.label);
    bench.app.workspace.offref(typing);
    bench.wikis.tell();
  }
  const [{ proposals, failures }, lines] = [done, describeDone(done)];
  const [only] = proposals;
  if (only && job.units.length === 1 && !hasTyped) return reviewProposal(bench, live, only, lines);
  const headline = only
    ? `${counted(proposals.length, "proposal")} to review.`
    : failures.length > 0
      ? "Nothing was proposed."
      : "There is nothing to propose.";
  // A batch may end while nobody is looking, and its failures are told nowhere else.
  announce([headline, ...lines], only ? review : [], failures.length > 0);
}

async function reviewProposal(
  bench: Workbench,
  live: LiveWiki,
  proposal: Proposal,
  lines: readonly string[] = [],
): Promise<void> {
  const answer = await askAbout(bench, live, proposal, lines, () => reviewWaiting(bench, live, proposal));
  if (answer) await decide(bench, live, [answer.chosen], answer.isAccepted);
}

export async function reviewWaiting(bench: Workbench, live: LiveWiki, entry: Waiting): Promise<void> {
  await reviewProposal(bench, live, await requireWaiting(bench, live, entry));
}

export async function requireWaiting(bench: Workbench, live: LiveWiki, { id, title }: Waiting): Promise<Proposal> {
  const { cache } = live.open.host;
  const proposal = await readWaiting(cache, id);
  if (proposal) return proposal;
  await dropWaiting(cache, [id]);
  bench.wikis.tell();
  throw new Refusal(`The proposal on ${title} has been decided, or has left this device's cache.`);
}

export async function decide(
  bench: Workbench,
  live: LiveWiki,
  proposals: readonly Proposal[],
  isAccepted: boolean,
): Promise<void> {
  const isBulk = proposals.length > 1;
  const next = (await listWaiting(live.open.host.cache)).find(({ id }) => proposals.every((each) => each.id !== id));
  const onward = next ? [{ label: "Next proposal", run: () => reviewWaiting(bench, live, next) }] : [];
  const applied = await bench.perform(live, (isAccepted ? acceptProposals : declineProposals)(proposals), {
    preview: isAccepted && isBulk ? { title: `Accept ${proposals.length} proposals`, button: "Accept" } : undefined,
    message: ({ done, failures }) => [
      done.length === 0
        ? "Nothing was written."
        : `${isAccepted ? "Accepted" : "Turned down"} ${counted(done.length, "proposal")}.`,
      ...failures,
    ],
    actions: (result) => [...(isAccepted ? nextSteps(bench, live, proposals, result) : []), ...onward],
  });
  if (!applied) return;
  const { done } = applied.result;
  await dropWaiting(
    live.open.host.cache,
    done.map(({ id }) => id),
  );
  for (const { id } of done) choicesIn(live).delete(id);
  bench.wikis.tell();
  if (!isBulk && done[0]?.path) await bench.openPage(live, done[0].path);
}

function nextSteps(
  bench: Workbench,
  live: LiveWiki,
  proposals: readonly Proposal[],
  { done }: Decided,
): NoticeAction[] {
  const [wiki, path] = [live.latest, done[0]?.path];
  if (!wiki || !path) return [];
  if (proposals[0]?.kind === "answer") return [{ label: "Promote…", run: () => promoteAnswer(bench, live, path) }];
  const compiled = proposals.flatMap(({ kind, subject, isLight }) =>
    kind === "paper" && !isLight ? (wiki.source(subject) ?? []) : [],
  );
  const terms = conceptsDue(wiki, unique(compiled.flatMap((source) => wiki.termsOf(source))), true);
  const label = `Synthesise ${counted(terms.length, "concept")}`;
  return terms.length === 0 ? [] : [{ label: `${label}…`, run: () => runBatch(bench, live, label, conceptJob(terms)) }];
}
