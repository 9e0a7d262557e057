import { saveCanvas } from "../../../core/papers/pictures/canvas";
import { layOutMap } from "../../../core/papers/pictures/layout";
import { MAP_SIZE, citationMap, describeMap } from "../../../core/papers/pictures/map";
import { emptyState, iconButton, textButton } from "../../ui/controls";
import { BOX_HEIGHT, MapDrawing, boxWidths } from "./map-drawing";
import { NARROW, type Picture, drawNote } from "./scene";

export const mapPicture: Picture = async (scene) => {
  const { bench, live, width, task } = scene;
  const limit = (width < NARROW ? MAP_SIZE.usual / 2 : MAP_SIZE.usual) * scene.scale;
  const map = await citationMap(scene.wiki, scene.sources, task, limit);
  // A small map spreads out, so that its lines can be told apart.
  const boxHeight = width < NARROW ? BOX_HEIGHT : Math.max(BOX_HEIGHT, 120 - 4 * map.papers.length);
  const layout = await layOutMap(map, { width, boxHeight, boxWidth: boxWidths() }, task);
  const save = (): Promise<unknown> =>
    bench.perform(live, saveCanvas(map, scene.filter), {
      whenUnchanged: "This map is saved already.",
      actions: (path) => [{ label: "Open", run: () => bench.openPage(live, path, 1, "tab") }],
    });
  return (tools, body) => {
    if (map.papers.length === 0)
      return void textButton(emptyState(body, describeMap(map)), "Show the most cited", () => scene.showMostCited());
    const button = iconButton(tools, "layout-dashboard", "Save as a canvas", save);
    if (width >= NARROW) button.createSpan({ text: "Save as a canvas" });
    drawNote(body, scene, describeMap(map), map.leftOut.lessCited > 0 && limit < MAP_SIZE.most);
    new MapDrawing(scene, map, layout).drawIn(body);
  };
};
