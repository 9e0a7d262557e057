import { isPdfCopy } from "../../../../evidence/kept-text/copy-text";
import { counted } from "../../../../text/wording";
import type { Rule } from "../../rule";
import { REED, plantText } from "../../sample";
import { lineOf, readableSources } from "../../scope";

export const emptyCopy: Rule = {
  code: "empty-copy",
  title: "Copies that hold none of the paper",
  ignoresNotes: true,
  severity: "warning",
  about:
    'Some clips hold only a login page or a "View PDF" button, and a scan holds only pictures. ' +
    "The finding goes as soon as the work has another copy with some of its text.",
  examples: [
    {
      story: "The only clip of a paper caught none of its text.",
      plant: plantText(REED, "holds: partial", "holds: empty"),
    },
  ],
  check({ wiki, notCovered }) {
    const sources = readableSources(wiki).filter(({ record }) => record.copies.length > 0);
    const empty = sources.filter(({ record }) => record.copies.every(({ holds }) => holds === "empty"));
    const whole = sources.filter(({ record }) => record.copies.some(({ holds }) => holds === "full"));
    const partial = sources.length - empty.length - whole.length;
    if (partial > 0) notCovered(`Only the abstract or a part is kept of ${counted(partial, "work")}.`);
    return empty.map(({ path, page, record }) => ({
      path,
      line: lineOf(page, "copies"),
      message: record.copies.every(isPdfCopy)
        ? "The PDF of this work is a scan with no text, so it cannot be searched or quoted from. Run it through OCR, and attach the result to the work."
        : "The copy of this work caught none of the paper's own text, so there is nothing to read or quote. " +
          "Clip it again from a page that shows the text, and ingest that.",
    }));
  },
};
