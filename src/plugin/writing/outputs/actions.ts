import { PLANS } from "../../../core/writing/outputs/built-in";
import { copyTemplate } from "../../../core/writing/outputs/kinds";
import { outputFor, remakeOutput } from "../../../core/writing/outputs/make";
import { makePlan } from "../../../core/writing/outputs/plan";
import { proseJob } from "../../../core/writing/outputs/prose-job";
import type { OutputRequest } from "../../../core/writing/outputs/record";
import { runBatch } from "../../discovery/assist/run";
import { researchTopic } from "../../discovery/research/actions";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";
import { interview } from "./interview";

/** It changes a page that the user may have written in, so it is shown first. */
const AGAIN = {
  preview: { title: "Make the output again", button: "Make again" },
  whenUnchanged: "The output is up to date.",
};

/** Gives its path, unless the user turned it down. */
export async function makeAndOpen(
  bench: Workbench,
  live: LiveWiki,
  request: OutputRequest,
): Promise<string | undefined> {
  const isAgain = outputFor(await bench.read(live), request) !== undefined;
  const isPlan = Object.hasOwn(PLANS, request.kind);
  const additions = isPlan ? await interview(bench, live, request) : {};
  if (!additions) return undefined;
  const research = { label: "Research the gaps…", run: () => researchTopic(bench, live, request.subject ?? "") };
  const shown = { ...(isAgain && AGAIN), actions: () => (isPlan ? [research] : []) };
  const path = (await bench.perform(live, makePlan(request, additions), shown))?.result.path;
  if (path !== undefined) await bench.openPage(live, path);
  return path;
}

export function makeAgain(bench: Workbench, live: LiveWiki, path: string): Promise<unknown> {
  return bench.perform(live, remakeOutput(path), AGAIN);
}

export function addProse(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  return runBatch(bench, live, "Add prose by the model", proseJob(path));
}

export async function editTemplate(bench: Workbench, live: LiveWiki, kind: string): Promise<void> {
  const applied = await bench.perform(live, copyTemplate(kind), { whenUnchanged: "This is your own template." });
  if (applied) await bench.openPage(live, applied.result);
}
