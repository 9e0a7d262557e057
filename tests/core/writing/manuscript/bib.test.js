import { spawnSync } from "node:child_process";
import { writeCitedBib } from "../../../../src/core/writing/manuscript/bib";
import { desk } from "./desk";

let wiki;
beforeAll(() => desk(), 30_000);
beforeEach(async () => {
  wiki = await desk();
  wiki.record("vale2021tidal", { former_keys: ["old"] });
});

async function written(text, path = "../paper.tex", out = undefined) {
  wiki.write(path, text);
  return (await wiki.run(writeCitedBib([path], out))).result;
}

test("bibtex finds every key as it is cited, and no other entry", async () => {
  const { path } = await written("One \\cite{old} and \\citep{vale2021tidal}.\\nocite{moor2019sand}\n");
  expect(path).toBe("../paper-cited.bib");
  wiki.write("../paper.aux", "\\citation{*}\n\\bibstyle{plain}\n\\bibdata{paper-cited}\n");
  const { error, status, stdout } = spawnSync("bibtex", ["paper"], { cwd: wiki.base, encoding: "utf8" });
  const keysIn = (text, pattern) => [...text.matchAll(pattern)].map(([, key]) => key).sort();
  const keys = ["moor2019sand", "old", "vale2021tidal"];
  expect(keysIn(wiki.read(path), /^@\w+\{(.*),/gm)).toEqual(keys);
  // As in the writers' tests, only CI must have the program.
  if (error && !process.env.CI) return void process.stderr.write("Did not run bibtex: it was not found.\n");
  expect([status, stdout.match(/Warning.*/g)]).toEqual([0, null]);
  expect(keysIn(wiki.read("../paper.bbl"), /\\bibitem\{(.*)\}/g)).toEqual(keys);
});

test("links and entries go under the work's own key, and what is left out is named", async () => {
  wiki.set("reed2024roots", { file: "[[../survey.txt]]" });
  const text =
    "[[old]] and [@reed2024roots; @nobody].\n\n## References\n\n- Reed, N. (2024). Settling of mud among reeds.\n";
  expect(await written(text, "../my paper.md")).toMatchObject({
    path: "../my-paper-cited.bib",
    keys: ["reed2024mud", "vale2021tidal"],
    leftOut: { internal: ["reed2024roots"], unknown: ["nobody"], ambiguous: [] },
  });
});

test("\\nocite{*} takes the whole library", async () => {
  expect((await written("\\cite{old}\\nocite{*}")).keys).toEqual([
    "moor2019sand",
    "old",
    "reed2024mud",
    "reed2024roots",
  ]);
});

test("it replaces its own file, on any day with the same bytes, and leaves one that was edited", async () => {
  const { path } = await written("\\cite{old}");
  wiki.restart("2032-01-01");
  expect(await written("Again \\cite{old}")).toMatchObject({ path, saved: "unchanged" });
  expect(await written("\\cite{old,reed2024mud}")).toMatchObject({ path, saved: "replaced" });
  wiki.edit(path, (text) => `${text}\n@misc{mine, title={Mine}}\n`);
  expect((await written("\\cite{old}")).path).toBe("../paper-cited-2.bib");
  expect(wiki.read(path)).toContain("{mine,");
  expect(await written("\\cite{old}", "../paper.tex", path)).toMatchObject({ path, saved: "replaced" });
  await wiki.open.undo();
  expect(wiki.read(path)).toContain("{mine,");
});

test("it refuses to write over the manuscript, or to write nothing", async () => {
  await expect(written("\\cite{old}", "../paper.tex", "../paper.tex")).rejects.toThrow("part of the manuscript");
  await expect(written("\\cite{nobody}")).rejects.toThrow(/no \.bib to write.*nobody/);
});
