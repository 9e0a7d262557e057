import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { bindManuscript, unbindManuscript } from "../../../../src/core/writing/manuscript/binding";
import { citedInOf } from "../../../../src/core/wiki/standing/evidence";
import { desk } from "./desk";

const MAIN = "../thesis/main.tex";

let wiki;
beforeEach(async () => {
  wiki = await desk();
  wiki.write(MAIN, "\\cite{vale2021tidal}\n\\input{one}\n\\input{two}\n");
  wiki.write("../thesis/one.tex", "\\cite{vale2021tidal}\\nocite{moor2019sand}\n");
  await wiki.run(bindManuscript("../thesis"));
}, 30_000);

async function counts() {
  await wiki.run(regenerateIndexes);
  const { sources } = await wiki.load();
  return sources.flatMap((source) => citedInOf(source).map(({ file, count }) => [source.key, file, count]));
}

test("a work is counted under the main file, and the count follows its chapters", async () => {
  expect((await wiki.run(regenerateIndexes)).plan.changes).toEqual([]);
  expect(await counts()).toEqual([["vale2021tidal", MAIN, 2]]);
  wiki.write("../thesis/two.tex", "\\cite{reed2024mud}\n");
  expect(await counts()).toEqual([
    ["reed2024mud", MAIN, 1],
    ["vale2021tidal", MAIN, 2],
  ]);
  wiki.write("../thesis/one.tex", "Nothing.\n");
  expect(await counts()).toEqual([
    ["reed2024mud", MAIN, 1],
    ["vale2021tidal", MAIN, 1],
  ]);
});

test("what an absent manuscript gave stands, until it is unbound", async () => {
  wiki.remove("../thesis");
  expect(await counts()).toEqual([["vale2021tidal", MAIN, 2]]);
  await wiki.run(unbindManuscript("../thesis"));
  expect(wiki.read("sources/vale2021tidal.md")).not.toMatch(/cited.in/i);
});

test("an embedded chapter is counted with the note that embeds it", async () => {
  await wiki.run(unbindManuscript("../thesis"));
  wiki.write("drafts/book.md", "![[chapter]]\n");
  wiki.write("drafts/chapter.md", "Mud [[reed2024mud]].\n");
  await wiki.run(bindManuscript("drafts"));
  expect(await counts()).toEqual([["reed2024mud", "drafts/book.md", 1]]);
});

test("binding refuses what is no manuscript", async () => {
  await expect(wiki.run(bindManuscript("../lost.md"))).rejects.toThrow("is not there");
  await expect(wiki.run(bindManuscript("library.bib"))).rejects.toThrow("neither Markdown nor LaTeX");
  await expect(wiki.run(unbindManuscript("../lost.md"))).rejects.toThrow("The bound ones are ../thesis.");
});
