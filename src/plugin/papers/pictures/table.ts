import type { Tally } from "../../../core/papers/pictures/terms";
import { counted } from "../../../core/text/wording";
import { previewOnHover } from "../../ui/hover";
import { type Scene, spot } from "./scene";

export function drawTable(body: HTMLElement, cls: string): HTMLElement {
  return body.createDiv("litwiki-picture-scroll").createEl("table", cls);
}

/** The head of a row or a column. It lists its papers, and previews its term's page. */
export function drawHead(
  line: HTMLElement,
  scene: Scene,
  scope: "row" | "col",
  { term, depth, filter }: Pick<Tally, "depth" | "filter"> & { term: Tally["term"] | null },
  papers: number,
): void {
  const name = term?.canonical ?? "All papers";
  const head = spot(line.createEl("th", { attr: { scope } }), `${name}: ${counted(papers, "paper")}`, () =>
    scene.list(filter),
  );
  head.setCssProps({ "--litwiki-depth": `${depth}` });
  head.toggleClass("mod-narrower", depth > 0);
  head.createSpan({ text: name });
  head.createSpan({ cls: "litwiki-flair", text: `${papers}` });
  if (term) previewOnHover(scene.bench.app, head, scene.live, scene.wiki.conceptPath(term));
}
