import { addWatch, describeAuthor, findAuthors, needsAuthor } from "../../../core/discovery/watch/manage";
import { isNews, linesOn, tallyWatches } from "../../../core/discovery/watch/report";
import { runWatches } from "../../../core/discovery/watch/run";
import { watchesIn } from "../../../core/discovery/watch/store";
import { capitalised } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { askForWatch } from "./form";

export async function lookForNew(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  if (watchesIn(await bench.read(live)).length > 0) await runAndTell(bench, live);
  else await startWatch(bench, live, path);
}

export async function runAndTell(bench: Workbench, live: LiveWiki, names?: string[]): Promise<void> {
  const applied = await bench.perform(live, runWatches(names), {
    message: (results) => [`${capitalised(tallyWatches(results))}.`, ...results.filter(isNews).flatMap(linesOn)],
  });
  if (applied?.result.some(({ found }) => found.length > 0)) await bench.showReview("papers");
}

/** `path` is the open page. If that is a paper's, the paper is filled in. `edited` names a watch to change. */
export async function startWatch(bench: Workbench, live: LiveWiki, path: string, edited?: string): Promise<void> {
  const [{ host }, wiki] = [live.open, await bench.read(live)];
  const answer = await askForWatch(bench.app, wiki, path, host.clock.today(), edited);
  if (!answer) return;
  const { request, looksNow } = answer;
  if (needsAuthor(wiki, request)) {
    const items = await bench.wikis.work((task) => findAuthors({ host, task }, request.target));
    const author =
      items.length === 1
        ? items[0]
        : await pick(bench.app, { placeholder: "Which of them?", items, text: describeAuthor });
    if (!author) return;
    request.author = author;
  }
  const applied = await bench.perform(live, addWatch(request));
  if (applied && looksNow) await runAndTell(bench, live, [applied.result.name]);
}
