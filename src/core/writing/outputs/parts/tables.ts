import { axisTitle } from "../../../compile/rows";
import type { Passage } from "../../../discovery/assist/proposal";
import { table } from "../../../markdown/rows";
import { GRADE_WORDS, filingOf } from "../../../papers/library/filing";
import { capitalised } from "../../../text/wording";
import type { Paper } from "../reading/paper";
import type { Pen } from "./pen";
import { distinct, mainPoint, openingOf, remarksOn } from "./telling";
import { tiesInWords } from "./ties";

type Column = [head: string, cell: (paper: Paper) => string];

/** What each paper says for itself. One with nothing to quote has its row in the table of concepts alone. */
export function comparison(pen: Pen, papers: readonly Paper[]): string[] {
  const quoted = (...passages: (Passage | undefined)[]): string =>
    distinct(passages)
      .map((passage) => pen.quote(passage))
      .join("<br><br>");
  // Where no sentence reads as an aim or a finding, the cell says what it shows instead.
  const standIn = (verb: string, passage?: Passage): string => (passage ? `*${verb}:* ${pen.quote(passage)}` : "");
  const speaking = papers.filter((paper) => mainPoint(paper) ?? paper.gist);
  return tableOf(pen, speaking, [
    ["Aim", (paper) => quoted(paper.aim) || standIn("In opening", unusedOpening(paper))],
    ["Approach", ({ approach }) => quoted(approach)],
    ["Finding", ({ extracts, finding, closing }) => quoted(extracts[0], finding) || standIn("In closing", closing)],
    ["Stated limitation", ({ limitation }) => quoted(limitation)],
    ["Notes", (paper) => remarksOn(pen, paper).join("<br>")],
  ]);
}

/** Every paper with its terms on each axis, its ties, and how much of it is at hand. */
export function axes(pen: Pen): string[] {
  const { wiki, papers } = pen.material;
  const onAxis = ({ name }: { name: string }): Column => [
    pen.text(axisTitle(name)),
    ({ source }) =>
      wiki
        .termsOf(source)
        .flatMap((term) => (term.axis === name ? pen.term(term) : []))
        .join(", "),
  ];
  const gradeOf = ({ source }: Paper): string => GRADE_WORDS[filingOf(source).grade].replace("ungraded", "");
  return tableOf(pen, papers, [
    ...wiki.settings.axes.map(onAxis),
    ["Ties", ({ source }) => capitalised(tiesInWords(pen, source))],
    ["Venue", ({ source }) => pen.text(source.work.venue ?? "")],
    ["At hand", ({ hasText, sentences }) => (hasText ? "full text" : sentences.length > 0 ? "abstract" : "details")],
    ["Read", gradeOf],
  ]);
}

function unusedOpening(paper: Paper): Passage | undefined {
  const opening = openingOf(paper);
  return [paper.approach, paper.finding, paper.limitation, paper.closing].some((one) => one === opening)
    ? undefined
    : opening;
}

/** A column that no paper fills is left out. */
function tableOf(pen: Pen, papers: readonly Paper[], columns: readonly Column[]): string[] {
  const filled = columns
    .map(([head, cell]) => ({ head, cells: papers.map(cell) }))
    .filter(({ cells }) => cells.some(Boolean));
  return table(
    ["Work", ...filled.map(({ head }) => head)],
    papers.map(({ source }, at) => [
      `${pen.work(source)}<br>${pen.title(source)}`,
      ...filled.map(({ cells }) => cells[at] || "—"),
    ]),
  );
}
