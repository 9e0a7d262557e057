import { Menu } from "obsidian";
import {
  type Cell,
  MATRIX_SIZE,
  describeCell,
  describeMatrix,
  gapMatrix,
  pairName,
} from "../../../core/papers/pictures/gaps";
import { addMenuItem } from "../../commands/kit";
import { begin } from "../../discovery/research/actions";
import { askForBrief } from "../../discovery/research/brief-dialog";
import { emptyState, textButton } from "../../ui/controls";
import { guarded } from "../../ui/toasts";
import { NARROW, type Picture, type Scene, axisMenu, drawNote, spot, steerByArrows } from "./scene";
import { drawHead, drawTable } from "./table";

const GAPS_NAMED = 3;
/** In pixels. Without so much room, the heads of the columns are turned on their side. */
const [UPRIGHT_HEAD, ROW_HEAD] = [88, 200];

export const gapsPicture: Picture = async (scene) => {
  const limit = MATRIX_SIZE.usual * scene.scale;
  const matrix = await gapMatrix(scene.wiki, scene.sources, scene.task, { ...scene.axes, limit });
  const { axes, rows, columns, cells, gaps, leftOut } = matrix;
  return (tools, body) => {
    axisMenu(tools, scene, "rows", axes.rows);
    axisMenu(tools, scene, "columns", axes.columns);
    if (cells.flat().length === 0) {
      const box = emptyState(body, describeMatrix(matrix));
      return void textButton(box, "Review terms", () => scene.bench.showReview("terms"));
    }
    const meaning = `An empty cell is a pair that ${scene.filter.trim() ? "none of these papers" : "no paper in the library"} has. Choose one to research it.`;
    drawNote(body, scene, `${meaning} ${describeMatrix(matrix)}`, leftOut.terms > 0 && limit < MATRIX_SIZE.most);
    if (gaps.length > 0) drawSurprises(body, scene, gaps.slice(0, scene.width < NARROW ? 1 : GAPS_NAMED));
    const table = drawTable(body, "litwiki-matrix");
    table.toggleClass("mod-crowded", columns.length * UPRIGHT_HEAD > scene.width - ROW_HEAD);
    const top = table.createEl("thead").createEl("tr");
    top.createEl("td");
    for (const column of columns) drawHead(top, scene, "col", column, column.sources.length);
    const [lines, most] = [table.createEl("tbody"), Math.max(...cells.flat().map(({ papers }) => papers))];
    for (const [index, row] of rows.entries()) {
      const line = lines.createEl("tr");
      drawHead(line, scene, "row", row, row.sources.length);
      for (const cell of cells[index] ?? []) drawCell(line.createEl("td"), scene, cell, most);
    }
    steerByArrows(table);
  };
};

function drawSurprises(body: HTMLElement, scene: Scene, gaps: readonly Cell[]): void {
  const line = body.createDiv("litwiki-picture-note litwiki-buttons");
  line.createSpan({ text: "Most surprising:" });
  for (const gap of gaps) {
    const button = spot(line, describeCell(gap), () => offerResearch(scene, gap, button));
    button.addClass("is-gap");
    button.setText(pairName(gap));
  }
}

function drawCell(parent: HTMLElement, scene: Scene, cell: Cell, most: number): void {
  const { papers, isSurprising, filter } = cell;
  const button = spot(parent, describeCell(cell), () =>
    papers > 0 ? scene.list(filter) : offerResearch(scene, cell, button),
  );
  button.setText(papers > 0 ? `${papers}` : isSurprising ? "?" : "");
  button.addClass(papers > 0 ? "is-filled" : isSurprising ? "is-gap" : "is-empty");
  button.setCssProps({ "--litwiki-share": `${Math.sqrt(papers / (most || 1))}` });
}

function offerResearch(scene: Scene, cell: Cell, at: HTMLElement): void {
  const [{ bench, live }, topic, menu] = [scene, pairName(cell), new Menu()];
  const research = async (): Promise<void> => {
    const asked = await askForBrief(bench.app, live, {
      topic,
      claim: null,
      paper: null,
      open: null,
      hasEarlier: false,
    });
    if (asked !== null && asked !== "earlier") await begin(bench, live, asked);
  };
  addMenuItem(menu, { name: `Research ${topic}…`, icon: "telescope" }, guarded(research));
  for (const { term, filter } of [cell.row, cell.column])
    addMenuItem(menu, { name: `List the papers on ${term.canonical}`, icon: "list" }, () => scene.list(filter));
  const { left, bottom } = at.getBoundingClientRect();
  menu.showAtPosition({ x: left, y: bottom }, at.ownerDocument);
}
