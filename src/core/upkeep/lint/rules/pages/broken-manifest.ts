import { isAbsolute, isInside, joinPath, leavesWiki } from "../../../../text/paths";
import type { Page } from "../../../../wiki/page";
import { datasetsOf, locationFault, placeKind, propertyOn, statusFault } from "../../../../workspace/datasets/manifest";
import { switchTool } from "../../../../workspace/setup/tools";
import type { Rule } from "../../rule";
import { lineOf } from "../../scope";

export const brokenManifest: Rule = {
  code: "broken-manifest",
  title: "Broken dataset manifests",
  severity: "warning",
  about:
    "While datasets are switched on, a manifest has no location, a password in it, an unknown status or a paper that " +
    "is no work, or an active dataset is gone from its place in the wiki. Nothing outside the wiki is looked at.",
  examples: [
    {
      story: "A manifest does not say where its data is.",
      async plant(draft) {
        await switchTool("datasets", true).run(draft);
        draft.create("data/tide-gauges.md", "---\ntype: dataset\n---\n# Tide gauges\n");
      },
    },
  ],
  check({ wiki }) {
    const isGone = (location: string): boolean => {
      const file = joinPath(location);
      const isOwn =
        placeKind(location) === "file" && !isAbsolute(location) && !leavesWiki(file) && !/^~|(?:^|\/)\./.test(file);
      return isOwn && !wiki.files.has(file) && ![...wiki.files.keys()].some((other) => isInside(other, file));
    };
    return (wiki.settings.tools.includes("datasets") ? datasetsOf(wiki) : []).flatMap(
      ({ path, location, status, papers }) => {
        const page = wiki.pages.get(path) as Page;
        const faults: [property: string, message: string | null | false][] = [
          [
            "location",
            location === null ? 'It does not say where the data is. Give it a "location".' : locationFault(location),
          ],
          [
            "location",
            location !== null &&
              status === "active" &&
              isGone(location) &&
              `${location} is not in the wiki's folder. Correct the location, or set the status to unavailable.`,
          ],
          ["status", statusFault(status)],
          // A link that leads nowhere is another rule's finding.
          ...papers.map((paper): [string, string | false] => [
            "papers",
            !wiki.sourceNamed(paper.replace(/^@/, ""), path) &&
              (wiki.links.resolve(paper, path) !== null || !page.links.some(({ target }) => target === paper)) &&
              `"${paper}" is no work of the wiki. List papers by their keys or links.`,
          ]),
        ];
        return faults.flatMap(([name, message]) =>
          message && !page.problem
            ? { path, line: lineOf(page, propertyOn(page, name)), subject: message, message }
            : [],
        );
      },
    );
  },
};
