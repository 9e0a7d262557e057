import { scanBlocks, wording } from "../../../../markdown/auto-blocks";
import { type BlockContent, dissolveMarkers } from "../../../../markdown/block-edits";
import { blanked, outsideCode } from "../../../../markdown/structure";
import { splitLines } from "../../../../text/lines";
import { capitalised } from "../../../../text/wording";
import { textOf } from "../../files";
import type { Fix, Flaw, Rule } from "../../rule";
import { ESTUARY, plantText } from "../../sample";
import { readablePagesWhere } from "../../scope";
import { hasConflictLines, withoutEmptyConflicts } from "./conflicts";
import { doubtfulBlocks } from "./survey";

const MARKER = /<!--\s*AUTO\s*:\s*(BEGIN|END|SUM)\b/i;

const withBrokenMarkers = readablePagesWhere(({ blockProblems }) => blockProblems.length > 0);

export const autoMarkers: Rule = {
  code: "auto-markers",
  title: "Broken AUTO markers",
  severity: "error",
  about:
    "An AUTO marker without its partner, or a block that appears twice, as a merge can leave it. Nobody can tell " +
    "where such a block ends, so it is not written to. The fix takes out the markers and the generated rows, " +
    "keeps every other line, and adds a fresh block.",
  examples: [
    { story: "The end marker is deleted.", plant: plantText(ESTUARY, "<!-- AUTO:END -->", "My own summary.") },
    {
      story: "A git merge leaves the block twice, between conflict lines.",
      plant: (draft) => {
        return draft.edit(ESTUARY, (text) =>
          text.replace(/<!--[^]*-->\n/, "<<<<<<< HEAD\n$&=======\n$&>>>>>>> laptop\n"),
        );
      },
    },
  ],
  async check({ wiki, draft }) {
    const flaws: Flaw[] = [];
    const pages = withBrokenMarkers(wiki);
    for (const [index, { path, blockProblems }] of pages.entries()) {
      await draft.task.step("Checking markers", index, pages.length);
      const merge = hasConflictLines((await textOf(draft, path)) ?? "") ? ", after a merge conflict" : "";
      const content = (await doubtfulBlocks(wiki, draft)).get(path);
      for (const { name, line, message } of blockProblems) {
        const fixes = [repair(path, name, content?.name === name ? content : null)];
        const text = `${capitalised(message)}${merge}. Nothing is lost, but the block is no longer updated.`;
        flaws.push({ path, line, subject: name, message: text, fixes });
      }
    }
    return flaws;
  },
};

function repair(path: string, name: string, content: BlockContent | null): Fix {
  return {
    label: content ? "Keep my lines, and make a fresh block" : "Take the markers out, and keep the text",
    async apply({ draft }) {
      await draft.edit(path, (text) => {
        return withoutEmptyConflicts(dissolveMarkers(content ? withoutGeneratedRows(text, content) : text, name));
      });
    },
  };
}

/** Left behind, the old rows would pass for the user's prose, and go out of date. */
function withoutGeneratedRows(text: string, content: BlockContent): string {
  const lines = splitLines(text);
  const rows = splitLines(blanked(outsideCode(text), scanBlocks(text).blocks)).map((row) => row.replace(/^[\s>]+/, ""));
  const markers = rows.flatMap((row, at) => {
    const kind = MARKER.exec(row)?.[1]?.toUpperCase();
    return kind === undefined ? [] : [{ at, opens: kind === "BEGIN" }];
  });
  const current = new Set(content.rows.map(wording));
  const isCurrent = (at: number): boolean => {
    const line = lines[at]?.replace(/^[\s>]+/, "");
    return (
      line !== undefined && wording(line) === wording(rows[at] ?? "") && (line === "" || current.has(wording(line)))
    );
  };
  const dropped = new Set<number>();
  for (const [index, { at, opens }] of markers.entries()) {
    const next = markers[index + 1];
    if (opens && next && !next.opens) {
      // Between a pair of markers, a row in the renderer's shape is ours even when it is out of date.
      for (let row = at + 1; row < next.at; row++) {
        const isOurs = rows[row] !== "" && (isCurrent(row) || content.isGenerated(lines[row] ?? "", "wrong"));
        if (isOurs || (lines[row]?.trim() === "" && (dropped.has(row - 1) || row === at + 1))) dropped.add(row);
      }
    } else if (opens || !markers[index - 1]?.opens) {
      // Beside a lone marker, only rows that the fresh block will have again.
      const step = opens ? 1 : -1;
      for (let row = at + step; isCurrent(row) && isCurrent(lines[row]?.trim() ? row : row + step); row += step) {
        dropped.add(row);
      }
    }
  }
  return lines.filter((_, at) => !dropped.has(at)).join("");
}
