import { capitalised } from "../../../core/text/wording";
import { checkNotices } from "../../../core/upkeep/notices/check";
import { gapsIn, newsIn, noteworthy, noticeTally } from "../../../core/upkeep/notices/report";
import { isInternal } from "../../../core/wiki/standing/evidence";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";
import { showNotices } from "./dialog";

export function registerNotices(commands: Commands): void {
  commands.addForWiki({
    id: "check-notices",
    name: "Check for retractions and corrections",
    icon: "shield-alert",
    run: (bench, live) => checkForNotices(bench, live, null),
  });
  commands.addExtra({
    id: "check-paper-notices",
    name: "Check this paper for retractions",
    icon: "shield-alert",
    menuOf: "source",
    when(wiki, path) {
      const source = wiki.sourceAt(path);
      return source !== null && !isInternal(source);
    },
    run: (bench, live, path) => checkForNotices(bench, live, [path]),
  });
}

/** With null, every paper. The result opens by itself when there is news or a failure. */
export async function checkForNotices(bench: Workbench, live: LiveWiki, references: string[] | null): Promise<void> {
  if (references === null && (await bench.read(live)).sources.length === 0)
    return announce("There is no paper to check yet. Add one first.");
  const done = await bench.perform(live, checkNotices(references), {
    message: (results) => [`${capitalised(newsIn(results))}.`, `${noticeTally(results)}.`],
    actions: (results) =>
      noteworthy(results).length + gapsIn(results).length > 0
        ? [{ label: "Details", run: () => showNotices(bench, live, results) }]
        : [],
  });
  // The coverage has changed even if no file has.
  bench.wikis.tell();
  const results = done?.result ?? [];
  if (results.some(({ added, lifted, state }) => added.length + lifted.length > 0 || state === "unknown"))
    showNotices(bench, live, results);
}
