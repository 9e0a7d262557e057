import { readSection } from "../../../../src/core/markdown/sections";
import { markDistinct } from "../../../../src/core/upkeep/tidy/distinct";
import { merge } from "../../../../src/core/upkeep/tidy/merge";
import { VALE, stockedWiki } from "../../../support/wiki";
import { emptyWiki, extract, groupsIn, namesIn, wikiOf } from "./pages";

const ESSAY = "# Silt\n\nThe tide carries it upstream, and the river carries it back.\n";
const ENDINGS = [
  " (Conflicted copy Idas-iPad 203105061015)",
  " (Ida Vale's conflicted copy 2031-05-06)",
  " (conflicted copy 2031-05-06 101500)",
  ".sync-conflict-20310506-101500-ABCDEFG",
  " 2",
  " (1)",
  "-DESKTOP-4F2K9",
  "-Ida’s MacBook Air",
];

async function mergeAll(wiki) {
  for (const { pages } of await groupsIn(wiki)) {
    const [original, ...copies] = pages.map(({ path }) => path);
    await wiki.run(merge(original, copies));
  }
}

test("the copies of every common sync tool are found", async () => {
  const wiki = await emptyWiki();
  for (const ending of ["", ...ENDINGS]) wiki.write(`synthesis/silt-flux${ending}.md`, `${ESSAY}\nBy ${ending}.\n`);
  const [[original, ...copies], ...rest] = await namesIn(wiki);
  expect([original, copies.sort(), rest]).toEqual(["silt-flux", ENDINGS.map((end) => `silt-flux${end}`).sort(), []]);
});

test("a numbered note that says something else is no copy, and a look-alike can be marked for good", async () => {
  const wiki = await emptyWiki();
  wiki.write("synthesis/Chapter.md", ESSAY);
  wiki.write("synthesis/Chapter 2.md", "# Silt\n\nSand is another matter.\n");
  wiki.write("synthesis/Chapter-Draft.md", ESSAY);
  expect(await namesIn(wiki)).toEqual([["Chapter", "Chapter-Draft"]]);
  await wiki.run(markDistinct(["synthesis/Chapter.md", "synthesis/Chapter-Draft.md"]));
  expect(await namesIn(wiki)).toEqual([]);
  expect(wiki.read("synthesis/Chapter-Draft.md")).toBe(ESSAY);
});

test("a source page takes the lines that only its copy has, in their places, and doubles none", async () => {
  const wiki = await stockedWiki();
  const base = wiki.read(VALE.page);
  const version = (notes, quote) =>
    base.replace("## Notes\n\n", `$&${notes}\n\n`).replace("## Extracts\n\n", `$&${extract(quote, "e1")}\n\n`);
  wiki.write(VALE.page, version("- one\n- laptop\n- two\n\nShared.", "Flux fell."));
  const copy = VALE.page.replace(".md", `${ENDINGS[0]}.md`);
  wiki.write(
    copy,
    version("- one\n- two\n- phone\n\nShared.\n\nNew.", "Mud stays.").replace("---\n", "---\nstarred: true\n"),
  );
  await expect(wiki.run(markDistinct([VALE.page, copy]))).rejects.toThrow(/change the citekey/);
  await mergeAll(wiki);
  const expected = version("- one\n- laptop\n- two\n- phone\n\nShared.\n\nNew.", "Flux fell.")
    .replace("^e1\n", `$&\n${extract("Mud stays.", "e2")}\n`)
    .replace("\n---\n", "\nstarred: true\n---\n");
  expect(wiki.read(VALE.page)).toBe(expected);
  expect(wiki.has(copy)).toBe(false);
});

test("an exact copy changes no byte of its original, whatever the kind of page", async () => {
  const wiki = await stockedWiki();
  const before = wiki.snapshot();
  for (const path of [VALE.page, "systems/estuary.md", "index.md", "wiki.md", "vocabulary.md", "AGENTS.md"])
    wiki.write(path.replace(".md", `${ENDINGS[3]}.md`), wiki.read(path));
  await mergeAll(wiki);
  expect(wiki.snapshot()).toEqual(before);
});

test("a renamed page stays, although its copy sorts before it", async () => {
  const wiki = await wikiOf({ a: {} });
  wiki.move("sources/a.md", "sources/Silt.md");
  wiki.write("sources/Silt 2.md", wiki.read("sources/Silt.md"));
  expect(await namesIn(wiki)).toEqual([["Silt", "Silt 2"]]);
});

test("a concept page keeps the prose of its copy, and one block", async () => {
  const wiki = await stockedWiki();
  const text = wiki.read("systems/estuary.md").replace("# Estuary\n", "$&\nSalt wedges.\n");
  wiki.write("systems/estuary 2.md", text);
  await mergeAll(wiki);
  expect(wiki.read("systems/estuary.md")).toBe(text);
});

test("the terms and comments of a copy of the vocabulary join the vocabulary", async () => {
  const wiki = await stockedWiki();
  const term = "    coring: # ask Nia\n      canonical: Coring\n";
  wiki.write(`vocabulary${ENDINGS[2]}.md`, wiki.read("vocabulary.md").replace("    sonar:\n", `${term}$&`));
  await wiki.approve({ canonical: "Lidar" });
  await mergeAll(wiki);
  const slugs = (await wiki.load()).vocabulary.terms.map(({ slug }) => slug);
  expect(slugs.sort()).toEqual(["coring", "estuary", "lidar", "silt", "sonar"]);
  expect(wiki.read("vocabulary.md").match(/```yaml|# ask Nia/g)).toEqual(["```yaml", "# ask Nia"]);
});

test("code that differs is kept whole, and a line that was moved to another section stands in both", async () => {
  const wiki = await emptyWiki();
  wiki.write("synthesis/a.md", "## One\n\nMoved.\n\n```py\nx = 1\n\ny = 2\n```\n\n## Two\n");
  wiki.write(`synthesis/a${ENDINGS[1]}.md`, "Top.\n\n## One\n\n```py\nx = 1\n\ny = 3\n```\n\n## Two\n\nMoved.");
  await mergeAll(wiki);
  const text = wiki.read("synthesis/a.md");
  expect(readSection(text, ["One"])).toBe("Moved.\n\n```py\nx = 1\n\ny = 2\n```\n\n```py\nx = 1\n\ny = 3\n```");
  expect(text).toMatch(/^Top.\n\n## One[^]*## Two\n\nMoved.\n$/);
});
