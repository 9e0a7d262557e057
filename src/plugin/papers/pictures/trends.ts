import { setIcon, setTooltip } from "obsidian";
import { GRADE_WORDS } from "../../../core/papers/library/filing";
import {
  type Period,
  type Series,
  TRENDS_SIZE,
  type Trends,
  describeTrends,
  trendsOf,
} from "../../../core/papers/pictures/trends";
import { capitalised, counted } from "../../../core/text/wording";
import { NARROW, type Picture, type Scene, axisMenu, drawNote, spot, steerByArrows } from "./scene";
import { drawHead, drawTable } from "./table";

/** In papers. A single one must not look like a peak. */
const LEAST_SCALE = 4;

export const trendsPicture: Picture = async (scene) => {
  const limit = TRENDS_SIZE.usual * scene.scale;
  const periods = scene.width < NARROW ? 8 : Math.floor((scene.width - 300) / 24);
  const trends = await trendsOf(scene.wiki, scene.sources, scene.task, { ...scene.axes, limit, periods });
  return (tools, body) => {
    axisMenu(tools, scene, "axis", trends.axis);
    drawReading(body, scene, trends);
    body.createEl("h6", { text: `${capitalised(trends.axis)} by year` });
    drawNote(body, scene, describeTrends(trends), trends.leftOut.terms > 0 && limit < TRENDS_SIZE.most);
    const table = drawTable(body, "litwiki-trends");
    drawYears(
      table.createEl("thead").createEl("tr"),
      trends.periods,
      Math.ceil(trends.periods.length / (periods / (scene.width < NARROW ? 3 : 2))),
    );
    const lines = table.createEl("tbody");
    for (const series of trends.series) drawSeries(lines.createEl("tr"), scene, series, trends.periods);
    steerByArrows(table);
  };
};

function drawReading(body: HTMLElement, scene: Scene, { reading }: Trends): void {
  body.createEl("h6", { text: "Reading" });
  const [bar, key] = [body.createDiv("litwiki-grades"), body.createDiv("litwiki-picture-note litwiki-buttons")];
  for (const { grade, papers, filter } of reading.filter(({ papers }) => papers > 0)) {
    const text = `${papers} ${GRADE_WORDS[grade]}`;
    const [part, name] = [spot(bar, text, () => scene.list(filter)), spot(key, "", () => scene.list(filter))];
    part.addClass(`mod-${grade}`);
    part.setCssProps({ "--litwiki-share": `${papers}` });
    part.tabIndex = -1;
    name.createSpan(`litwiki-swatch mod-${grade}`);
    name.appendText(text);
  }
  if (reading.every(({ grade, papers }) => grade === "ungraded" || papers === 0))
    key.createSpan({ text: "Grade papers from their menu in the list, and your progress shows here." });
}

/** Each period is named by its last year, and only some, so that the names have room. */
function drawYears(line: HTMLElement, periods: readonly Period[], every: number): void {
  line.createEl("td");
  for (const [index, { to, name }] of periods.entries()) {
    const head = line.createEl("th", { attr: { scope: "col", "aria-label": name } });
    if ((periods.length - 1 - index) % every === 0) head.createSpan({ text: `${to}` });
  }
  line.createEl("td", "mod-trend");
  line.createEl("th", { cls: "mod-queue", text: "To read", attr: { scope: "col" } });
}

function drawSeries(line: HTMLElement, scene: Scene, series: Series, periods: readonly Period[]): void {
  const { term, counts, filter, trend, toRead } = series;
  const [name, most] = [term?.canonical ?? "All papers", Math.max(LEAST_SCALE, ...counts)];
  drawHead(line, scene, "row", series, series.papers);
  for (const [index, period] of periods.entries()) {
    const [cell, count = 0] = [line.createEl("td"), counts[index]];
    if (count === 0) continue;
    const label = `${name}, ${period.name}: ${counted(count, "paper")}`;
    const bar = spot(cell, label, () => scene.list(`${filter} ${period.filter}`));
    bar.createSpan("litwiki-bar").setCssProps({ "--litwiki-share": `${count / most}` });
  }
  const arrow = line.createEl("td", `mod-trend mod-${trend ?? "steady"}`);
  if (trend) setIcon(arrow, trend === "rising" ? "trending-up" : "trending-down");
  if (trend) setTooltip(arrow, `Its share of the papers is ${trend}`);
  const queue = line.createEl("td", "mod-queue");
  if (toRead > 0)
    spot(queue, `${name}: ${toRead} to read`, () => scene.list(`${filter} is:queued`)).setText(`${toRead}`);
}
