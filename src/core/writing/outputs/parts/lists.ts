import { linkRow } from "../../../compile/rows";
import type { Passage } from "../../../discovery/assist/proposal";
import { paragraphs, titled } from "../../../markdown/rows";
import { groupBy } from "../../../text/collections";
import { compareText, fold } from "../../../text/fold";
import { capitalised, counted } from "../../../text/wording";
import { referenceOf } from "../../citing/reference";
import type { Paper } from "../reading/paper";
import type { Pen } from "./pen";
import { distinct, mainPoint, remarksOn } from "./telling";
import { citersOf, tiesInWords } from "./ties";

const [MOST_TO_READ, MOST_QUESTIONS] = [20, 20];

export function references(pen: Pen): string[] {
  return alphabetical(pen).map(({ paper, reference }) => `- ${reference} → ${pen.work(paper.source)}`);
}

export function annotations(pen: Pen, level: string): string[] {
  const { material } = pen;
  const entries = alphabetical(pen).map(({ paper, reference }) => {
    const { source, aim, approach, finding, limitation, extracts } = paper;
    const shown = distinct<Passage>([...extracts, aim, approach, finding, limitation, mainPoint(paper)]);
    const labels = new Map<unknown, string>([
      ...extracts.map((extract) => [extract, "Extract"] as const),
      ...([
        [aim, "Aim"],
        [approach, "Approach"],
        [finding, "Finding"],
        [limitation, "Stated limitation"],
      ] as const),
    ]);
    const rowOf = (label: string, words: string): string[] => linkRow(label, words === "" ? [] : [words]);
    const rows = [
      ...shown
        .sort((a, b) => Number(labels.get(a) === "Extract") - Number(labels.get(b) === "Extract"))
        .flatMap((passage) => rowOf(labels.get(passage) ?? "From the abstract", pen.quote(passage))),
      ...remarksOn(pen, paper, Infinity).map((remark) => `- ${remark}`),
      ...linkRow(
        "Concepts",
        material.wiki.termsOf(source).map((term) => pen.term(term)),
      ),
      ...rowOf("Ties", tiesInWords(pen, source)),
      ...rowOf("Cited here by", pen.works(citersOf(material, source))),
    ];
    return paragraphs([`${level} ${pen.text(source.label)}`], [`${reference} → ${pen.work(source)}`], rows);
  });
  return paragraphs(pen.ask("Add to each entry how far you trust it, and what you use it for."), ...entries);
}

export function timeline(pen: Pen, level: string): string[] {
  const years = groupBy(pen.material.papers, ({ source }) => source.work.year);
  const rowsOf = (paper: Paper): string[] => {
    const [point, ties] = [paper.extracts[0] ?? paper.aim ?? mainPoint(paper), tiesInWords(pen, paper.source)];
    const below = [point && pen.quote(point), ties && `${capitalised(ties)}.`];
    return [
      `- ${pen.work(paper.source)}, ${pen.title(paper.source)}`,
      ...below.flatMap((row) => (row ? `\t- ${row}` : [])),
    ];
  };
  return paragraphs(...[...years].map(([year, some]) => titled(`${level} ${year ?? "Undated"}`, some.flatMap(rowsOf))));
}

/** Surveys give the lie of the land, and then comes what the others cite. */
export function reading(pen: Pen): string[] {
  const rated = standing(pen).map((paper) => {
    const isSurvey = /\b(?:survey|review|overview|tutorial|introduction to)\b/i.test(paper.source.work.title ?? "");
    return { paper, isSurvey, citers: citersOf(pen.material, paper.source).length };
  });
  rated.sort((a, b) => Number(b.isSurvey) - Number(a.isSurvey) || b.citers - a.citers);
  const rows = rated.slice(0, MOST_TO_READ).map(({ paper: { source }, isSurvey, citers }, at) => {
    const why = isSurvey ? " (an overview)" : citers > 0 ? ` (cited by ${counted(citers, "other")} here)` : "";
    return `${at + 1}. ${pen.work(source)}, ${pen.title(source)}${why}`;
  });
  const rest = rated.slice(MOST_TO_READ).map(({ paper }) => paper.source);
  return paragraphs(rows, rest.length === 0 ? [] : [`Then ${pen.works(rest, Infinity)}.`]);
}

/** Each answer is folded away under its question. */
export function questions(pen: Pen): string[] {
  const asked = standing(pen).flatMap(({ source, aim, approach, finding }) => {
    const answers = distinct([aim, approach, finding]).map((passage) => `> - ${pen.quote(passage)}`);
    const question = `> [!question]- What was done in ${pen.work(source)}, ${pen.title(source)}, and what came of it?`;
    return finding ? [[question, ...answers]] : [];
  });
  return paragraphs(...asked.slice(0, MOST_QUESTIONS));
}

export function limitations(pen: Pen): string[] {
  return standing(pen).flatMap(({ source, limitation }) =>
    limitation ? `- ${pen.work(source)}: ${pen.quote(limitation)}` : [],
  );
}

export function standing({ material }: Pen): Paper[] {
  return material.papers.filter(({ stands }) => stands);
}

function alphabetical(pen: Pen): { paper: Paper; reference: string }[] {
  return pen.material.papers
    .map((paper) => ({ paper, reference: pen.text(referenceOf(paper.source)) }))
    .sort((a, b) => compareText(fold(a.reference), fold(b.reference)));
}
