import type { Passage } from "../../../discovery/assist/proposal";
import { sumsUp } from "../../../language/cues";
import { paragraphs } from "../../../markdown/rows";
import { counted, listed } from "../../../text/wording";
import type { Paper } from "../reading/paper";
import type { Theme } from "../reading/themes";
import type { Pen } from "./pen";
import { distinct, mainPoint, remarksOn, sentenceOn } from "./telling";
import { citersOf, tiesOf } from "./ties";

/** How many papers of a theme are told of. The others are named. */
const MOST_TOLD = 12;
const IN_A_PARAGRAPH = 3;
const LEADS = { contradicts: "Against", supersedes: "Superseding", extends: "Building on", cites: "Citing" };

/** What a model wrote on a theme. */
export type ProseOn = (theme: string) => string[];

/** A single theme needs no heading of its own below another. */
export function byTheme(pen: Pen, level: string, proseOn: ProseOn, rowsOf: (theme: Theme) => string[]): string[] {
  const { themes } = pen.material;
  const isAlone = themes.length === 1 && level.length > 2;
  return paragraphs(
    ...themes.map((theme) => {
      const rows = rowsOf(theme);
      const heading = isAlone ? [] : [`${level} ${pen.text(theme.name)}`];
      return rows.length === 0 ? [] : paragraphs(heading, proseOn(theme.name), rows);
    }),
  );
}

/** Running text, oldest paper first. Papers with nothing in common get a row each, since a paragraph would imply a tie. */
export function narrative(pen: Pen, theme: Theme): string[] {
  const isLoose = theme.core.length === 0 && pen.material.themes.length > 1;
  const told = toldOf(pen, theme, isLoose ? Infinity : MOST_TOLD);
  const rest = theme.papers.filter((paper) => !told.includes(paper));
  const size = Math.ceil(told.length / Math.ceil(told.length / IN_A_PARAGRAPH));
  const accounts = told.map((paper) => accountOf(pen, paper, theme, isLoose));
  const text = isLoose
    ? [accounts.map((account) => `- ${account}`)]
    : accounts.flatMap((_, at) => (at % size === 0 ? [[accounts.slice(at, at + size).join(" ")]] : []));
  const named = rest.map(({ source }) => pen.work(source) + (source.work.title ? ` (${pen.title(source)})` : ""));
  return paragraphs(
    isLoose ? ["These were not placed in a theme."] : openingOf(pen, theme),
    ...text,
    named.length === 0 ? [] : [`See ${told.length > 0 ? "also " : ""}${listed(named)}.`],
    pen.ask(isLoose ? "Which of these does your argument need? Cut the others." : questionOn(pen, theme, told)),
  );
}

/** One row for each paper. */
export function findings(pen: Pen, theme: Theme): string[] {
  return theme.papers.map((paper) => {
    const point = mainPoint(paper);
    const remarks = pen.isSlides ? [] : remarksOn(pen, paper, 1);
    const title = point && pen.isSlides ? "" : `, ${pen.title(paper.source)}`;
    return [`- ${pen.work(paper.source)}${title}${point ? `: ${pen.quote(point)}` : ""}`, ...remarks].join(" ");
  });
}

export function spanOf(papers: readonly Paper[]): string {
  const years = papers.flatMap(({ source }) => source.work.year ?? []);
  const [first, last] = [Math.min(...years), Math.max(...years)];
  const undated = years.length < papers.length ? `, ${papers.length - years.length} undated` : "";
  return years.length === 0 ? "" : ` (${first === last ? first : `${first}–${last}`}${undated})`;
}

function toldOf({ material }: Pen, { papers }: Theme, most: number): Paper[] {
  const merit = (paper: Paper): number =>
    3 * Number(paper.extracts.length > 0 || paper.gist !== null) +
    citersOf(material, paper.source).length +
    Number(paper.finding !== undefined);
  const speaking = papers.filter((paper) => mainPoint(paper) ?? paper.gist);
  const chosen = speaking.toSorted((a, b) => merit(b) - merit(a)).slice(0, most);
  return speaking.filter((paper) => chosen.includes(paper));
}

function openingOf(pen: Pen, { term, name, core, papers }: Theme): string[] {
  if (core.length === 0) return [];
  const { wiki } = pen.material;
  const tagged = core.flatMap(({ source }) => wiki.termsOf(source));
  const count = (other: unknown): number => tagged.filter((each) => each === other).length;
  const others = [...new Set(tagged)].filter((other) => other !== term && count(other) > 1);
  const shared = others.sort((a, b) => count(b) - count(a)).slice(0, 3);
  const near = papers.length - core.length;
  return [
    `This theme has ${counted(core.length, "paper")}${spanOf(core)} on ${term ? pen.term(term) : pen.text(name)}` +
      `${near > 0 ? `, and ${near} more close to them` : ""}.` +
      (shared.length > 0
        ? ` Other terms that they share: ${listed(shared.map((each) => `${pen.term(each)} (${count(each)})`))}.`
        : ""),
  ];
}

function accountOf(pen: Pen, paper: Paper, theme: Theme, isBrief: boolean): string {
  const { source, aim, finding, extracts } = paper;
  const [tie] = tiesOf(pen.material, source);
  const isNear = theme.core.length > 0 && !theme.core.includes(paper);
  const lead = tie ? `${LEADS[tie[0]]} ${pen.works(tie[1], 3)}, ` : isNear ? "On a nearby subject, " : "";
  const points = distinct<Passage>([...extracts.slice(0, 2), finding]).slice(0, isBrief ? 1 : 2);
  // An extract may be the very sentence that states the aim.
  const isAimNew = aim !== undefined && distinct([...points, aim]).includes(aim);
  const passages = distinct([
    isAimNew ? aim : undefined,
    ...points,
    mainPoint(paper),
    isBrief ? undefined : paper.closing,
  ]);
  const verbFor = (passage: Passage, at: number): string => {
    if (passage === finding) return sumsUp(finding) ? "conclude" : "report";
    return at === 0 ? "write" : passage === extracts[0] ? "state" : "add";
  };
  const sentences = passages.map((passage, at) =>
    sentenceOn(pen, paper, passage, verbFor(passage, at), at === 0 ? lead + pen.work(source) : undefined),
  );
  return [
    ...(sentences.length > 0 ? sentences : [`${lead}${pen.work(source)}.`]),
    ...remarksOn(pen, paper).map((remark) => `(${remark})`),
  ].join(" ");
}

function questionOn(pen: Pen, { papers }: Theme, told: readonly Paper[]): string {
  const [first, last] = [told[0], told.findLast(({ source }) => source.work.year)];
  const isDisputed = papers.some(({ source }) => tiesOf(pen.material, source)[0]?.[0] === "contradicts");
  if (isDisputed) return "These papers disagree. Whom do you follow, and why?";
  return first && last && (last.source.work.year ?? 0) > (first.source.work.year ?? Infinity)
    ? `What changed between ${pen.text(first.source.label)} and ${pen.text(last.source.label)}, and where does your work come in?`
    : "What do these papers agree on, and what do they leave for you?";
}
