import { capitalised, counted } from "../../core/text/wording";
import { properKeys } from "../../core/verify/keys";
import { type Verification, changesIn, verifiedTally } from "../../core/verify/report";
import { verify } from "../../core/verify/verify";
import { editSourceDetails } from "../actions/sources";
import { pick } from "../dialogs/pick";
import type { LiveWiki } from "../live-wiki";
import { type NoticeAction, announce } from "../notices";
import type { Workbench } from "../workbench";

const PROBLEMS_TOLD = 3;

/** Shows the differences, and writes them when the user agrees. */
export async function verifyWorks(bench: Workbench, live: LiveWiki, keys: string[]): Promise<void> {
  const summary = (results: Verification[]): string => `${capitalised(verifiedTally(results))}.`;
  const problems = (results: Verification[]): string[] =>
    results.flatMap(({ verdict, key, message }) => (verdict === "verified" ? [] : [`${key}: ${message}`]));
  const differences = (results: Verification[]): string[] =>
    results.flatMap((result) => {
      if (results.length > 1) return changesIn(result).map((line) => `${result.key}: ${line}`);
      return result.verdict === "verified" ? [result.message, ...changesIn(result)] : [];
    });
  await bench.perform(live, verify(keys), {
    preview: {
      title: "Verify details",
      button: "Write",
      notes: (results) => [summary(results), ...problems(results), ...differences(results)],
    },
    message: (results) => [summary(results), ...problems(results).slice(0, PROBLEMS_TOLD)],
    actions: (results) => nextSteps(bench, live, results),
  });
}

/** Verifies the paper whose page is at `path`, or else asks which. */
export async function verifyChosen(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const open = wiki.sourceAt(path);
  if (open) return verifyWorks(bench, live, [open.key]);
  const { sources } = wiki;
  if (sources.length === 0) return announce("There is no paper to verify yet.");
  const unverified = sources.filter(({ page }) => page.record.verified === undefined);
  const isSome = unverified.length > 0 && unverified.length < sources.length;
  const choice = await pick(bench.app, {
    placeholder: "Verify the details of…",
    items: [
      ...(isSome ? [{ name: "All that are not yet verified", sources: unverified }] : []),
      { name: "All papers", sources },
      ...sources.map((source) => ({ name: `${source.label}: ${source.work.title ?? source.key}`, sources: [source] })),
    ],
    text: ({ name }) => name,
    flair: (item) => (item.sources.length > 1 ? counted(item.sources.length, "paper") : ""),
  });
  const keys = choice?.sources.map(({ key }) => key);
  if (keys) await verifyWorks(bench, live, keys);
}

function nextSteps(bench: Workbench, live: LiveWiki, results: Verification[]): NoticeAction[] {
  const [only, other] = results;
  if (only && !other && only.verdict !== "verified")
    return [{ label: "Edit details", run: () => editSourceDetails(bench, live, only.key) }];
  const provisional = results.filter(({ hasBetterKey }) => hasBetterKey).map(({ key }) => key);
  const label = provisional.length === 1 ? "Give it a proper key" : `Give ${provisional.length} proper keys`;
  const preview = { title: label, button: "Change" };
  return provisional.length > 0
    ? [{ label, run: () => bench.perform(live, properKeys(provisional), { preview }) }]
    : [];
}
