import { styleRules } from "../../intake/capture/style-rules";
import { Refusal } from "../../refusal";
import { ServiceFailure } from "../../services/failure";
import { type ModelEndpoint, ModelUnusable, modelOf } from "../../services/models";
import type { Prompt } from "../../services/models/provider";
import type { Task } from "../../task";
import { shortHash } from "../../text/hash";
import { counted } from "../../text/wording";
import { WikiDraft } from "../../wiki/wiki-draft";
import { type Fault, Sieve, type Tally, describeTally, droppedIn } from "./checks/sieve";
import { type Ask, Model, type ModelOptions, NO_MODEL, USUAL_REPLY, type Usage } from "./model";
import { tokensOfPrompt, withStyle, withinBounds } from "./prompts";
import type { Proposal } from "./proposal";
import { addWaiting } from "./waiting";

export interface Means {
  /** For reading. */
  draft: WikiDraft;
  /** Null without a model. */
  ask: Ask | null;
  sieve: Sieve;
}

export type Proposed = Omit<Proposal, "id" | "model" | "dropped">;

/** The part of a job that succeeds or fails as a whole, such as one paper. */
interface Unit {
  subject: string;
  /** For the estimate. A prompt that depends on an earlier reply is given by one of its size. */
  prompts(draft: WikiDraft): Promise<Prompt[]> | Prompt[];
  work(means: Means): Promise<Proposed[]>;
}

/** Work that a model does or helps with. It ends in proposals, and writes nothing to the wiki. */
export interface Job {
  /** Such as "Compiling". */
  label: string;
  /** Follows "This sends". */
  sends: string;
  units: Unit[];
  needsModel?: true;
}

export interface Estimate {
  /** Leaving out those whose replies are cached. */
  requests: number;
  tokens: number;
  /** What will be sent, where, and about how much, in whole sentences. */
  notice: string;
  /** The first request's text. */
  sample: string;
  /** The style rules that go with each request. */
  rules: string[];
}

export interface Done {
  proposals: Proposal[];
  failures: { subject: string; message: string }[];
  /** How many units were not begun, after a failure that would have met them too. */
  untried: number;
  tally: Tally;
  usage: Usage | null;
}

/** After so many units in a row found the server unreachable or busy, the rest are left for another time. */
const MOST_IN_A_ROW = 4;

/** Null when nothing would be sent, since there is no model. */
export async function estimate(draft: WikiDraft, job: Job, options: ModelOptions = {}): Promise<Estimate | null> {
  const endpoint = endpointFor(draft, job);
  if (!endpoint) return null;
  const model = new Model(draft.host, endpoint, options);
  const rules = await styleRules(draft);
  let [requests, tokens, sample] = [0, 0, ""];
  for (const [index, unit] of job.units.entries()) {
    await draft.task.step("Counting what would be sent", index, job.units.length);
    for (const plain of await unit.prompts(draft)) {
      const prompt = withStyle(plain, rules);
      if (await model.isCached(prompt)) continue;
      requests++;
      tokens += tokensOfPrompt(prompt) + USUAL_REPLY;
      sample ||= `${prompt.system}\n\n${prompt.user}`;
    }
  }
  const amount = `about ${Number(tokens.toPrecision(2))} tokens, replies included, in ${counted(requests, "request")}`;
  const notice =
    requests === 0
      ? "Nothing needs to be sent."
      : `This sends ${job.sends} to ${endpoint.name} at ${endpoint.url.host}: ${amount}.${describeStyle(rules)}`;
  return { requests, tokens, notice, sample, rules: withinBounds(rules) };
}

/** Each proposal is put in Review as soon as it is made, unless `isKept` is false, so a cancel or a crash loses none. */
export async function runJob(
  reading: WikiDraft,
  job: Job,
  options: ModelOptions & { isKept?: boolean } = {},
): Promise<Done> {
  const { host } = reading;
  const [wiki, endpoint] = [await reading.wiki(), endpointFor(reading, job)];
  const model = endpoint && new Model(host, endpoint, options);
  const done: Done = {
    proposals: [],
    failures: [],
    untried: 0,
    tally: { kept: 0, dropped: {} },
    usage: model?.usage ?? null,
  };
  const rules = model ? await styleRules(reading) : [];
  const made: Proposal[][] = [];
  let [next, ended, inARow, isStopped] = [0, 0, 0, false];
  const task: Task = { step: () => reading.task.step(job.label, ended, job.units.length) };

  const runUnit = async (unit: Unit, lane: number): Promise<Proposal[]> => {
    const sieve = new Sieve();
    const ask = model?.asker(task, lane);
    const proposed = await unit.work({
      draft: new WikiDraft(host, wiki, task),
      ask: ask ? (prompt) => ask(withStyle(prompt, rules)) : null,
      sieve,
    });
    done.tally.kept += sieve.kept;
    for (const [fault, count] of Object.entries(sieve.dropped) as [Fault, number][])
      done.tally.dropped[fault] = (done.tally.dropped[fault] ?? 0) + count;
    const about = { model: endpoint?.name ?? null, dropped: proposed.length === 1 ? droppedIn(sieve) : 0 };
    const proposals = proposed.map((each) => ({ ...each, ...about, id: idOf(each) }));
    if (options.isKept !== false) await addWaiting(host.cache, proposals);
    return proposals;
  };
  const runLane = async (_: unknown, lane: number): Promise<void> => {
    for (let at = next, unit; !isStopped && (unit = job.units[(at = next++)]); ended++) {
      try {
        await task.step(job.label, 0, 1);
        made[at] = await runUnit(unit, lane);
        inARow = 0;
      } catch (error) {
        if (!(error instanceof Refusal)) throw ((isStopped = true), error);
        // What stopped the batch is said once, however many lanes meet it.
        if (isStopped && error instanceof ModelUnusable) return;
        done.failures.push({ subject: unit.subject, message: error.message });
        inARow = error instanceof ServiceFailure && error.isPassing ? inARow + 1 : 0;
        isStopped ||= error instanceof ModelUnusable || inARow >= MOST_IN_A_ROW;
      }
    }
  };
  for (const lane of await Promise.allSettled(Array.from({ length: endpoint?.parallel ?? 1 }, runLane)))
    if (lane.status === "rejected") throw lane.reason;
  return { ...done, proposals: made.flat(), untried: job.units.length - ended };
}

export function idOf({ kind, subject }: Pick<Proposal, "kind" | "subject">): string {
  return `${kind}-${shortHash(subject, 8)}`;
}

/** What a job came to, beyond its proposals, in whole sentences. */
export function describeDone({ failures, untried, tally, usage }: Done): string[] {
  const asked = usage ? usage.sent + usage.cached : 0;
  return [
    ...failures.map(({ subject, message }) => `${subject}: ${message}`),
    ...(untried > 0 ? [`${untried} more ${untried === 1 ? "was" : "were"} not begun.`] : []),
    ...(tally.kept + droppedIn(tally) > 0 ? [describeTally(tally)] : []),
    ...(usage && asked > 0
      ? [
          `${counted(usage.requests, "request")} took ${usage.sent + usage.received} tokens${usage.cached > 0 ? `, and ${counted(usage.cached, "reply", "replies")} came from the cache` : ""}.`,
        ]
      : []),
  ];
}

function describeStyle(rules: readonly string[]): string {
  const given = withinBounds(rules).length;
  const rest = given < rules.length ? ` The list is too long for the other ${rules.length - given}.` : "";
  return rules.length === 0 ? "" : ` Each has your ${counted(given, "style rule")}.${rest}`;
}

function endpointFor({ host }: WikiDraft, job: Job): ModelEndpoint | null {
  const endpoint = modelOf(host.outside.credentials());
  if (!endpoint && job.needsModel) throw new Refusal(NO_MODEL);
  return endpoint;
}
