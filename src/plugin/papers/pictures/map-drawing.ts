import { Keymap, Platform } from "obsidian";
import type { Paper } from "../../../core/papers/pictures/descent";
import type { Box, Layout } from "../../../core/papers/pictures/layout";
import { type Citation, type CitationMap, kinOf } from "../../../core/papers/pictures/map";
import { memoised } from "../../../core/text/collections";
import { counted } from "../../../core/text/wording";
import { textButton } from "../../ui/controls";
import { previewOnHover } from "../../ui/hover";
import { type Scene, steerByArrows } from "./scene";

// In pixels, as in pictures.css.
export const BOX_HEIGHT = 42;
const [DOT_CENTRE, SMALLEST_DOT, LARGEST_DOT] = [13, 7, 24];
const [WIDEST_BOX, YEAR_WIDTH] = [140, 38];

const nameOf = ({ source }: Paper): string => source.label.replace(" et al.", "");

/** Measures names in the theme's font, without a layout. One that is too long is cut short, and cannot reach another. */
export function boxWidths(): (paper: Paper) => number {
  const pen = createEl("canvas").getContext("2d");
  if (pen) pen.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  return memoised((paper: Paper) =>
    Math.min(WIDEST_BOX, Math.ceil(pen?.measureText(nameOf(paper)).width ?? WIDEST_BOX) + 8),
  );
}

/** Buttons over lines. The paper under the pointer or the focus has its ancestors and descendants lit. */
export class MapDrawing {
  private readonly el = createDiv({ cls: "litwiki-map", attr: { role: "group" } });
  private readonly svg = this.el.createSvg("svg", { attr: { "aria-hidden": true } });
  private readonly litLines = createSvg("g", "litwiki-map-lit");
  private readonly caption = createDiv({ cls: "litwiki-map-caption" });
  private readonly buttons = new Map<Paper, HTMLElement>();
  private tapped: Paper | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly map: CitationMap,
    private readonly layout: Layout,
  ) {}

  drawIn(body: HTMLElement): void {
    const { el, svg, map, layout } = this;
    this.drawYears(body.createDiv("litwiki-map-years"));
    svg.setAttrs({ width: this.scene.width, height: layout.height });
    const drawn = map.citations.filter(({ isImplied }) => !isImplied);
    for (const index of [null, ...map.paths.keys()])
      this.drawLines(svg, index === null ? "mod-plain" : `mod-path-${index}`, drawn, ({ path }) => path === index);
    svg.append(this.litLines);
    const most = Math.max(4, ...map.papers.map(({ citedBy }) => citedBy));
    for (const paper of map.papers) this.drawPaper(paper, most);
    el.addEventListener("click", ({ target }) => target === el && this.light((this.tapped = null)));
    steerByArrows(el);
    body.append(el, this.caption);
    this.light(null);
  }

  private drawYears(axis: HTMLElement): void {
    let free = -Infinity;
    for (const { year, x } of this.layout.years) {
      if (x < free) continue;
      free = x + YEAR_WIDTH;
      axis.createSpan({ text: `${year}` }).setCssStyles({ left: `${x}px` });
      this.svg.createSvg("path", { cls: "mod-year", attr: { d: `M${x} 0V${this.layout.height}` } });
    }
  }

  private boxOf(paper: Paper): Box {
    return this.layout.boxes.get(paper) as Box;
  }

  /** As one element, however many there are. */
  private drawLines(parent: Element, cls: string, among: readonly Citation[], test: (each: Citation) => boolean): void {
    const curves = among.filter(test).map(({ cited, citer }) => {
      const [a, b] = [this.boxOf(cited), this.boxOf(citer)];
      const [from, to] = [a.y + DOT_CENTRE, b.y + DOT_CENTRE];
      // Within a year a line bows out, so that it is not taken to pass through the papers between.
      const bend = a.x === b.x ? a.x + 40 : (a.x + b.x) / 2;
      return `M${a.x} ${from}C${bend} ${from} ${bend} ${to} ${b.x} ${to}`;
    });
    parent.createSvg("path", { cls, attr: { d: curves.join("") } });
  }

  private drawPaper(paper: Paper, most: number): void {
    const { bench, live } = this.scene;
    const { x, y, width } = this.boxOf(paper);
    const choose = (event: MouseEvent): unknown => {
      // A finger cannot hover, so the first tap lights the paper and the second opens it.
      if (Platform.isMobile && this.tapped !== paper) return this.light((this.tapped = paper));
      return bench.openPage(live, paper.source.path, 1, Keymap.isModEvent(event) || "tab");
    };
    const path = this.map.paths.findIndex((steps) => steps.includes(paper));
    const button = textButton(this.el, "", choose, `litwiki-spot${path < 0 ? "" : ` mod-path-${path}`}`);
    const size = Math.max(SMALLEST_DOT, Math.round(LARGEST_DOT * Math.sqrt(paper.citedBy / most)));
    button.setCssStyles({ left: `${x - width / 2}px`, top: `${y}px`, width: `${width}px` });
    button.createSpan("litwiki-map-dot").setCssProps({ "--litwiki-size": `${size}px` });
    button.createSpan({ cls: "litwiki-map-name", text: nameOf(paper) });
    button.setAttr("aria-description", describePaper(paper));
    for (const type of ["mouseenter", "focus"]) button.addEventListener(type, () => this.light(paper));
    for (const type of ["mouseleave", "blur"]) button.addEventListener(type, () => this.light(this.tapped));
    previewOnHover(bench.app, button, live, paper.source.path);
    this.buttons.set(paper, button);
  }

  private light(paper: Paper | null): void {
    const { map, caption, litLines } = this;
    const { ancestors, descendants } = paper ? kinOf(map, paper) : { ancestors: new Set(), descendants: new Set() };
    this.el.toggleClass("has-lit", paper !== null);
    for (const [other, button] of this.buttons) {
      button.toggleClass("is-lit", other === paper);
      button.toggleClass("mod-ancestor", ancestors.has(other));
      button.toggleClass("mod-descendant", descendants.has(other));
    }
    litLines.empty();
    caption.empty();
    const key = (cls: string, text: string): void => {
      const entry = caption.createSpan();
      entry.createSpan(`litwiki-swatch ${cls}`);
      entry.appendText(text);
    };
    if (!paper) {
      const hint = Platform.isMobile
        ? "Tap a paper to trace it, and again to open it."
        : "Point at a paper to trace it.";
      caption.createDiv({ text: `A larger dot is cited more in your library. ${hint}` });
      for (const [index, path] of map.paths.entries())
        key(`mod-path-${index}`, `Main path from ${path[0]?.source.label}`);
      return;
    }
    const trace = (cls: string, kin: ReadonlySet<unknown>, end: "citer" | "cited"): void =>
      this.drawLines(
        litLines,
        cls,
        map.citations,
        (each) => each[end] === paper || (kin.has(each[end]) && !each.isImplied),
      );
    trace("mod-ancestor", ancestors, "citer");
    trace("mod-descendant", descendants, "cited");
    caption.createDiv({ cls: "litwiki-map-title", text: describePaper(paper), attr: { dir: "auto" } });
    key("mod-ancestor", `${counted(ancestors.size, "ancestor")} here`);
    key("mod-descendant", `${counted(descendants.size, "descendant")} here`);
  }
}

function describePaper({ source, citedBy }: Paper): string {
  return [source.label, `cited by ${citedBy}`, source.work.title].filter(Boolean).join(" · ");
}
