import { obtainable } from "../../../core/intake/fetch/choices";
import { counted } from "../../../core/text/wording";
import type { Commands } from "../../commands/kit";
import type { LiveWiki } from "../../live-wiki";
import { pick } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { attachFile, downloadFigures, downloadLatex, fetchCopies, fetchFromAddress, restoreCopies } from "./actions";

export function registerFetch(commands: Commands): void {
  commands.addForSource({
    id: "get-copy",
    name: "Get this paper's copy…",
    icon: "download",
    menuOf: "source",
    run: offer,
  });
}

async function offer(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const source = wiki.requireSource(path);
  const { key } = source;
  const can = await obtainable(wiki, source, (file) => live.open.host.files.read(file));
  const fetch = (): Promise<void> => fetchCopies(bench, live, [key]);
  const ways: [applies: boolean, label: string, run: () => Promise<void>][] = [
    [
      can.missing > 0,
      `Restore ${counted(can.missing, "missing copy", "missing copies")}`,
      () => restoreCopies(bench, live, [key]),
    ],
    [can.openCopy, "Fetch the open-access PDF", fetch],
    [can.newerVersion, "Look for a newer version on arXiv", fetch],
    [can.latex, "Fetch the LaTeX source from arXiv", () => downloadLatex(bench, live, key)],
    [can.figures > 0, `Download the clip's ${counted(can.figures, "figure")}`, () => downloadFigures(bench, live, key)],
    [true, "Fetch from an address…", () => fetchFromAddress(bench, live, key)],
    [true, "Attach a PDF file…", () => attachFile(bench, live, key)],
  ];
  const way = await pick(bench.app, {
    placeholder: `Get a copy of ${source.label}…`,
    items: ways.filter(([applies]) => applies),
    text: ([, label]) => label,
  });
  await way?.[2]();
}
