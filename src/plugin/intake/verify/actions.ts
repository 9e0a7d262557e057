import type { Choice } from "../../../core/intake/resolve/offers";
import { properKeys } from "../../../core/intake/verify/keys";
import { type Verification, changesIn, isSettled, verifiedTally } from "../../../core/intake/verify/report";
import { verify } from "../../../core/intake/verify/verify";
import { capitalised, counted } from "../../../core/text/wording";
import { isInternal } from "../../../core/wiki/standing/evidence";
import type { LiveWiki } from "../../live-wiki";
import { editSourceDetails } from "../../papers/sources/actions";
import { pick } from "../../ui/pick";
import { type NoticeAction, announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { askForPicks } from "../resolve/picks";

const PROBLEMS_TOLD = 3;

/** Offers candidates where no record passed, shows the differences, and writes them when the user agrees. */
export async function verifyWorks(bench: Workbench, live: LiveWiki, keys: string[]): Promise<void> {
  const summary = (results: Verification[]): string => `${capitalised(verifiedTally(results))}.`;
  const problems = (results: Verification[]): string[] =>
    results.flatMap((result) =>
      (isSettled(result) ? result.cautions : [result.message]).map((line) => `${result.key}: ${line}`),
    );
  const differences = (results: Verification[]): string[] =>
    results.flatMap((result) => {
      if (results.length > 1) return changesIn(result).map((line) => `${result.key}: ${line}`);
      return isSettled(result) ? [...(result.cautions.length > 0 ? [] : [result.message]), ...changesIn(result)] : [];
    });
  const picks = new Map<string, Choice>();
  const operation = verify(keys, [], picks);
  const { result: found } = await bench.wikis.work((task) => live.open.plan(operation, task));
  const wiki = await bench.read(live);
  const open = found
    .filter(({ candidates }) => candidates.length > 0)
    .map(({ key, candidates }) => {
      const source = wiki.source(key);
      return { key, text: source ? `${source.label}: ${source.work.title ?? key}` : key, offers: candidates };
    });
  if (!(await askForPicks(bench.app, open, picks, "Take this one"))) return;
  const answered = { ...operation, prepare: undefined };
  await bench.perform(live, answered, {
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
  const sources = wiki.sources.filter((source) => !isInternal(source));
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
  if (only && !other && !isSettled(only))
    return [{ label: "Edit details", run: () => editSourceDetails(bench, live, only.key) }];
  const provisional = results.filter(({ hasBetterKey }) => hasBetterKey).map(({ key }) => key);
  const label = provisional.length === 1 ? "Give it a proper key" : `Give ${provisional.length} proper keys`;
  const preview = { title: label, button: "Change" };
  return provisional.length > 0
    ? [{ label, run: () => bench.perform(live, properKeys(provisional), { preview }) }]
    : [];
}
