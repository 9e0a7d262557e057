import { describeHighlights, importHighlights } from "../../../core/evidence/extracts/highlights/import";
import type { LiveWiki } from "../../live-wiki";
import type { Workbench } from "../../workbench";

const LINES_TOLD = 7;

export async function importHighlightsOf(
  bench: Workbench,
  live: LiveWiki,
  keys: readonly string[] | "all",
): Promise<void> {
  const preview = { title: "Import the highlights of every PDF", button: "Import", notes: describeHighlights };
  await bench.perform(live, importHighlights(keys), {
    preview: keys === "all" ? preview : undefined,
    message: (results) => describeHighlights(results).slice(0, LINES_TOLD),
    actions(results) {
      const first = results.find(({ added }) => added.length > 0);
      if (!first || keys === "all") return [];
      return [
        { label: "Show", run: () => bench.openPlace(live, first.path, `#^${first.added[0]}`) },
        { label: "Import from every PDF", run: () => importHighlightsOf(bench, live, "all") },
      ];
    },
  });
}
