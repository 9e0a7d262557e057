import { rescueHandEdits } from "../../../../markdown/block-edits";
import { withoutLinks } from "../../../../markdown/links";
import { counted } from "../../../../text/wording";
import type { Fix, Rule } from "../../rule";
import { ESTUARY, plantText } from "../../sample";
import { hasConflictLines, withoutEmptyConflicts } from "./conflicts";
import { surveyBlocks } from "./survey";

const QUOTED_LETTERS = 60;

export const autoHandEdit: Rule = {
  code: "auto-hand-edit",
  title: "Hand edits in AUTO blocks",
  severity: "error",
  about:
    "Text between AUTO markers that was not generated. Rather than lose it, the wiki stops updating that block. " +
    "The fix moves your lines to just above the block.",
  examples: [
    {
      story: "A remark is added to a generated row.",
      plant: plantText(ESTUARY, "|Vale 2021]]", "|Vale 2021]] (read first)"),
    },
    {
      story: "A line is typed into the index's block.",
      plant: plantText("index.md", "## Papers\n", "## Papers\n\nAsk Nia for the thesis.\n"),
    },
  ],
  async check(context) {
    return (await surveyBlocks(context)).edited.map(({ path, line, rows, content }) => {
      const isConflict = hasConflictLines(rows.join("\n"));
      const cause = isConflict
        ? "A merge left its conflict lines inside this generated block."
        : `${counted(rows.length, "line")} inside this generated block ${rows.length === 1 ? "was" : "were"} written or changed by hand: "${ending(rows[0] ?? "").replace(/\.$/, "")}".`;
      const fix: Fix = {
        label: "Keep my lines above the block, and regenerate it",
        async apply({ draft }) {
          await draft.edit(path, (text) => withoutEmptyConflicts(rescueHandEdits(text, content)));
        },
      };
      const message = `${cause} Nothing is lost, but the block is no longer updated.`;
      return { path, line, subject: rows.join("\n"), message, fixes: [fix] };
    });
  },
};

/** A remark is usually at the end of its row. */
function ending(row: string): string {
  const letters = [...withoutLinks(row).trim()];
  return letters.length > QUOTED_LETTERS
    ? `…${letters
        .slice(-QUOTED_LETTERS)
        .join("")
        .replace(/^\S{0,20} /, "")}`
    : letters.join("");
}
