import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { MOOR, TODAY, VALE, stockedWiki } from "../../../support/wiki";

const BOTH = [MOOR.key, VALE.key];
const listed = async (scratch, filter) =>
  (await scratch.cli("list", filter, "--json")).json.sources.map(({ key }) => key);
const asked = async (scratch, text) => (await scratch.cli("query", text, "--json")).json.hits.map(({ key }) => key);

test("starring adds one line, and unstarring gives the bytes back", async () => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  expect((await scratch.cli("star", ...BOTH, "10.5555/silt.4", "--json")).json.changed).toEqual(BOTH);
  expect(scratch.snapshot()[VALE.page].replace("starred: true\n", "")).toBe(before[VALE.page]);
  expect((await scratch.cli("star", VALE.key, "--json")).json.written).toEqual([]);
  await scratch.cli("unstar", "--filter", "is:starred");
  expect(scratch.snapshot()).toEqual(before);
});

test("a trashed work keeps its files, leaves the generated pages and the search, and comes back whole", async () => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  await scratch.cli("trash", VALE.key, "--today", TODAY);
  expect(scratch.read(VALE.page)).toContain(`trashed: ${TODAY}`);
  expect(Object.keys(scratch.snapshot())).toEqual(Object.keys(before));
  for (const path of ["index.md", "systems/estuary.md", "library.bib"])
    expect(scratch.read(path)).not.toContain(VALE.key);
  expect(await asked(scratch, "estuary")).not.toContain(VALE.key);
  expect(await asked(scratch, "estuary is:trash")).toEqual([VALE.key]);
  await scratch.cli("restore", "--filter", "author:vale");
  expect(scratch.snapshot()).toEqual(before);
});

test("a folder keeps its first spelling, and leaving it also leaves those inside it", async () => {
  const scratch = await stockedWiki();
  await scratch.cli("folder", "add", " Thesis / Chapter 2/", VALE.key);
  await scratch.cli("folder", "add", "thesis", ...BOTH);
  await scratch.cli("folder", "add", "Thesis old", VALE.key);
  expect((await scratch.load()).source(VALE.key).page.properties.folders).toEqual([
    "Thesis/Chapter 2",
    "Thesis",
    "Thesis old",
  ]);
  await scratch.cli("folder", "remove", "THESIS", VALE.key);
  expect((await scratch.cli("folder", "list", "--json")).json.folders).toEqual([
    { name: "Thesis", count: 1 },
    { name: "Thesis old", count: 1 },
  ]);
});

test("many works are tagged in one operation, and a removed tag stays removed", async () => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  expect((await scratch.cli("tag-all", "methods", "Sonar", "--filter", "estuary", "--json")).json.changed).toEqual([
    VALE.key,
  ]);
  expect(scratch.read("methods/sonar.md")).toContain(VALE.key);
  await scratch.cli("undo");
  expect(scratch.snapshot()).toEqual(before);
  await scratch.cli("untag-all", "systems", "estuary", ...BOTH);
  await scratch.run(regenerateIndexes);
  expect(await listed(scratch, "systems:estuary")).toEqual([]);
});

test("a grade is dated, its date moves only with the claim, and typed parts go only when cleared", async () => {
  const scratch = await stockedWiki();
  const before = scratch.read(VALE.page);
  const graded = async (today, ...argv) => {
    await scratch.cli("grade", ...argv, VALE.key, "--today", today);
    const { read, read_parts, read_on } = (await scratch.load()).source(VALE.key).page.properties;
    return [read, read_parts, read_on];
  };
  expect(await graded("2031-01-01", "parts", "--parts", "§2–3")).toEqual(["parts", "§2–3", "2031-01-01"]);
  expect(await graded("2031-02-02", "parts")).toEqual(["parts", "§2–3", "2031-01-01"]);
  expect(await graded("2031-02-02", "parts", "--on", "2030-12-12")).toEqual(["parts", "§2–3", "2030-12-12"]);
  expect(await graded("2031-03-03", "full")).toEqual(["full", "§2–3", "2031-03-03"]);
  expect(await graded("2031-03-04", "full", "--undated")).toEqual(["full", "§2–3", undefined]);
  expect(await graded("2031-03-05", "full")).toEqual(["full", "§2–3", undefined]);
  for (const refused of [["unread"], ["full", "--on", "2030-12-12"]])
    expect((await scratch.cli("grade", ...refused, VALE.key, "--undated")).status).toBe(2);
  expect(await graded("2031-04-04", "unread")).toEqual(["unread", "§2–3", undefined]);
  expect(await graded("2031-04-04", "ungraded")).toEqual([undefined, "§2–3", undefined]);
  expect(await graded("2031-04-04", "parts", "--parts", "")).toEqual(["parts", undefined, "2031-04-04"]);
  await graded("2031-05-05", "ungraded");
  expect(scratch.read(VALE.page)).toBe(before);
});

test("a page that cannot be edited is named, and the others are still done", async () => {
  const scratch = await stockedWiki();
  scratch.edit(MOOR.page, (text) => text.replace("year:", "folders: [{a: b}]\nyear:"));
  const { status, json } = await scratch.cli("folder", "add", "Thesis", ...BOTH, "--json");
  expect([status, json.changed]).toEqual([1, [VALE.key]]);
  expect(json.failed).toEqual([{ key: MOOR.key, message: expect.stringContaining("nested entries") }]);
});

test.each([
  [["trash"], "Give either keys or --filter"],
  [["trash", VALE.key, "--filter", "silt"], "Give either keys or --filter"],
  [["trash", "--filter", " "], "The filter is empty"],
  [["trash", "--filter", "year:20l7"], '"year:20l7" is not understood'],
  ...[",", '"', "silt -", "author:,"].map((slip) => [["trash", "--filter", slip], "no letter or digit"]),
  ...["author:", "no:", 'tag:""', "Methods: sonar"].map((slip) => [["trash", "--filter", slip], "has no value"]),
  [["star", "--filter", "is:recent"], "Only Obsidian knows"],
  [["star", VALE.key, "nobody"], "No work has the key"],
  [["tag-all", "methods", "lidar", VALE.key], "is not a term of methods"],
  [["folder", "add", " / ", VALE.key], "Give the folder a name"],
  [["grade", "full", VALE.key, "--parts", "§2"], 'Only the grade "parts"'],
  [["grade", "full", VALE.key, "--on", "2031-02-30"], "is not a date"],
])("%j is refused without a write", async (argv, message) => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  expect(await scratch.cli(...argv)).toMatchObject({ status: 2, error: expect.stringContaining(message) });
  expect(scratch.snapshot()).toEqual(before);
});

test("list sorts on request, and says what it ignored", async () => {
  const { out } = await (await stockedWiki()).cli("list", "has:wings", "--sort", "year");
  expect(
    out
      .trim()
      .split("\n")
      .map((line) => line.split(" ")[0]),
  ).toEqual([VALE.key, MOOR.key, "“has:wings”"]);
});

test("in a query, filters narrow to papers, words keep their passages, and filters alone list", async () => {
  const scratch = await stockedWiki();
  const hits = async (text) => (await scratch.cli("query", text, "--json")).json.hits;
  const wide = await hits("estuary ");
  expect(wide.map(({ key }) => key)).toContain(null);
  // The score may differ, since the best hits lend their wording, and a filter changes which those are.
  const moor = { ...wide.find(({ key }) => key === MOOR.key), score: expect.any(Number) };
  expect(await hits("estuary year:2019")).toEqual([moor]);
  expect(await asked(scratch, "systems:estuary")).toEqual(BOTH);
  expect(await asked(scratch, "sonar year:2021")).toEqual([]);
});

test("a filing command counts the papers that it changes, and explains a filter that finds none", async () => {
  const scratch = await stockedWiki();
  const said = async (...argv) => JSON.stringify(await scratch.cli(...argv));
  expect(await said("trash", ...BOTH, "--dry-run")).toContain("Would change 2 papers.");
  await scratch.cli("star", VALE.key);
  expect(await said("star", ...BOTH)).toContain("Changed 1 paper.");
  expect(await said("star", "--filter", "venue:Estuaries")).toContain("is not a filter");
});
