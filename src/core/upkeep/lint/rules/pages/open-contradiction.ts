import { inertLine } from "../../../../markdown/inert";
import { wikilink } from "../../../../markdown/links";
import { slugify } from "../../../../markdown/names";
import { renderHeader } from "../../../../markdown/properties";
import { table } from "../../../../markdown/rows";
import { joinPath, stemOf } from "../../../../text/paths";
import { type Page, plainText, titleOf } from "../../../../wiki/page";
import { sourceOf } from "../../../../wiki/sources/source";
import { contradictionsIn } from "../../../../wiki/standing/contradictions";
import type { Wiki } from "../../../../wiki/wiki";
import type { Fix, Rule } from "../../rule";
import { VALE, plantProperties, plantSentence } from "../../sample";
import { isReadable } from "../../scope";
import { writtenLinks } from "../links/scan";

export const openContradiction: Rule = {
  code: "open-contradiction",
  title: "Open contradictions",
  severity: "info",
  about:
    "A `contradicts` property, a `[!warning] Contradiction` callout or a `[CONTRADICTS key]` flag that no debate " +
    "page takes up. A debate page settles the finding by linking to both sides.",
  examples: [
    { story: "One paper contradicts another.", plant: plantProperties(VALE, { contradicts: ["[[moor2019flux]]"] }) },
    {
      story: "A callout in an essay notes a contradiction.",
      plant: plantSentence("> [!warning] Contradiction with [[moor2019flux]]\n> There the flux rises."),
    },
  ],
  async check(context) {
    const { wiki } = context;
    const dead = (await writtenLinks(context)).filter(({ candidates }) => candidates.length === 0);
    const deadLines = new Set(dead.map(({ path, line }) => `${path}:${line}`));
    return contradictionsIn(wiki).flatMap(({ page, line, other, debate }) => {
      const { path } = page;
      // Where the other side is a dead link, that is the finding.
      if (debate || !isReadable(page, wiki) || (!other && deadLines.has(`${path}:${line}`))) return [];
      const statement =
        sourceOf(page) && other
          ? `${labelOf(page)} contradicts ${other.label}`
          : `This page notes a contradiction${other ? ` with ${other.label}` : ""}`;
      const message = `${statement}, and no debate page takes it up.`;
      return [
        { path, line, subject: other?.key, message, fixes: [startDebate(wiki, other ? [page, other.page] : [page])] },
      ];
    });
  },
};

function labelOf(page: Page): string {
  return sourceOf(page)?.label ?? titleOf(page);
}

function startDebate({ settings }: Wiki, sides: readonly Page[]): Fix {
  return {
    label: "Start a debate page",
    needsChoice: true,
    apply({ draft }) {
      // Never a page's bare name, which would make the links to that page ambiguous.
      const name = slugify(
        `${sides.map(({ path }) => stemOf(path)).join(" vs ")}${sides.length === 1 ? " debate" : ""}`,
      );
      const path = draft.freePath(joinPath(settings.paths.debates, name));
      draft.create(path, debatePage(path, sides, draft.today));
      return path;
    },
  };
}

function debatePage(path: string, sides: readonly Page[], today: string): string {
  const facing = table(
    sides.map((side) => wikilink(path, side.path, labelOf(side))),
    [sides.map((side) => `**${inertLine(titleOf(side))}**`), sides.map((side) => inertLine(plainText(side.gist)))],
  );
  const parts = [
    `# ${inertLine(sides.map(labelOf).join(" against "))}`,
    facing.join("\n"),
    "## Where they disagree",
    "## What would settle it",
  ];
  return `${renderHeader({ type: "debate", status: "open", created: today })}\n${parts.join("\n\n")}\n`;
}
