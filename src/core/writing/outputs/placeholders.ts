import { paragraphs } from "../../markdown/rows";
import { capitalised, counted, listed } from "../../text/wording";
import { labelOf } from "../export/selection";
import { glossary } from "./parts/glossary";
import { annotations, limitations, questions, reading, references, timeline } from "./parts/lists";
import type { Pen } from "./parts/pen";
import { OVERVIEW, type Prose, proseRows } from "./parts/prose";
import { cautions, gaps } from "./parts/reservations";
import { axes, comparison } from "./parts/tables";
import { type ProseOn, byTheme, findings, narrative, spanOf } from "./parts/themes";
import { disputes, lineage } from "./parts/ties";
import type { Material } from "./reading/material";
import { onSlides } from "./slides";
import { type Template, filled, readTemplate } from "./template";

const MOST_IN_ONE_TABLE = 12;

const WORDS: Record<string, (pen: Pen) => string> = {
  subject: (pen) => pen.text(subjectOf(pen.material)),
  count: ({ material }) => counted(material.papers.length, "paper"),
};

const PARTS: Record<string, (pen: Pen, level: string, proseOn: ProseOn) => string[]> = {
  scope,
  prose: (_pen, _level, proseOn) => proseOn(OVERVIEW),
  themes: (pen, level, proseOn) => byTheme(pen, level, proseOn, (theme) => narrative(pen, theme)),
  findings: (pen, level, proseOn) => byTheme(pen, level, proseOn, (theme) => findings(pen, theme)),
  table: tables,
  ...{ axes, lineage, disputes, limitations, gaps, cautions },
  ...{ annotations, references, timeline, glossary, reading, questions },
};

export function parseTemplate({ text, path }: { text: string; path: string }): Template {
  return readTemplate(text, path, Object.keys(WORDS), Object.keys(PARTS));
}

/** Whether a model's words on each theme would have a place. */
export function hasThemes({ uses }: Template): boolean {
  return ["themes", "findings", "table"].some((name) => uses.has(name));
}

/** The page's body. */
export function render(template: Template, pen: Pen, prose?: Prose): string {
  const placed = new Set<string>();
  // A theme may have dissolved while its prose waited in Review.
  const placeOf = (section: string): string =>
    pen.material.themes.some(({ name }) => name === section) ? section : OVERVIEW;
  const proseOn: ProseOn = (name) => {
    const items = prose?.items.filter(({ section }) => placeOf(section) === name) ?? [];
    const rows = prose && placed.size < placed.add(name).size ? proseRows(pen, { ...prose, items }) : [];
    return pen.isSlides && rows.length > 0 && name === OVERVIEW ? paragraphs([`## ${OVERVIEW}`], rows) : rows;
  };
  const rows = filled(template, (name, level) => WORDS[name]?.(pen) ?? PARTS[name]?.(pen, level, proseOn) ?? "");
  return `\n${(template.isSlides ? onSlides(rows) : rows).join("\n")}\n`;
}

export function subjectOf({ wiki, selection, subject }: Pick<Material, "wiki" | "selection" | "subject">): string {
  if (subject) return subject;
  const [written] = selection.project ? [] : (selection.terms ?? []);
  const term = wiki.vocabulary.terms.find(({ axis, slug }) => `${axis}/${slug}` === written);
  const label = labelOf({ ...selection, keys: undefined });
  if (label !== "all") return term ? capitalised(term.canonical) : label;
  return selection.keys ? "Selected papers" : "All papers";
}

/** A few papers are best seen side by side, whatever their themes. */
function tables(pen: Pen, level: string, proseOn: ProseOn): string[] {
  const { themes } = pen.material;
  const all = themes.flatMap(({ papers }) => papers);
  return all.length > MOST_IN_ONE_TABLE
    ? byTheme(pen, level, proseOn, ({ papers }) => comparison(pen, papers))
    : paragraphs(...themes.map(({ name }) => proseOn(name)), comparison(pen, all));
}

function scope(pen: Pen): string[] {
  const { papers, selected, themes } = pen.material;
  const amount = `${counted(papers.length, "paper")}${spanOf(papers)}`;
  if (pen.isSlides) return [amount];
  const cut = ` of the ${selected} selected: those that you have worked on or that are cited most, and then the newest. Narrow the selection to reach the others`;
  const names = themes.flatMap(({ name, core, papers: some }) =>
    core.length > 0 ? `${pen.text(name)} (${some.length})` : [],
  );
  return [
    `> [!info] From ${amount}${selected > papers.length ? cut : ""}`,
    ...(names.length > 1 ? [`> Themes: ${listed(names)}.`] : []),
    "> Words in quotation marks are the papers' own, picked by rule. Check each at its link, and keep the marks or reword it.",
  ];
}
