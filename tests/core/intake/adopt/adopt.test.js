import { chmodSync } from "node:fs";
import { join } from "node:path";
import { adopt } from "../../../../src/core/intake/adopt/adopt";
import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { decide, findProposals } from "../../../../src/core/papers/terms/review";
import { VALE, newWiki } from "../../../support/wiki";
import { LAYOUTS, folderWith } from "./layouts";

async function adopted(files) {
  const scratch = folderWith(files);
  await scratch.run(adopt);
  return scratch;
}

const findings = async (scratch) => (await checkWiki(await scratch.open.scratch())).findings;
const proposals = async (scratch) => findProposals(await scratch.open.scratch());
const keys = async (scratch) => (await scratch.load()).sources.map(({ key }) => key);
const ownLines = (text) =>
  text
    .replace(/<!-- AUTO:BEGIN -->[^]*<!-- AUTO:END -->/, "")
    .split(/\r?\n/)
    .filter(Boolean);
const papers = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(2001 + index)));

describe.each(Object.entries(LAYOUTS))("adopting %s", (_name, { key, copies = [], files }) => {
  test("finds the paper, keeps every line, and is undone to the byte", async () => {
    const scratch = folderWith(files);
    const before = scratch.snapshot();
    await scratch.run(adopt);
    const wiki = await scratch.load();
    expect(wiki.sources.map((source) => source.key)).toEqual([key]);
    const [source] = wiki.sources;
    expect(source.work).toMatchObject({ title: "Tidal transport of fine silt", year: 2021, doi: "10.5555/silt.4" });
    expect(source.work.authors.map(({ family }) => family)).toEqual(["Vale", "ter Moor"]);
    expect(wiki.copiesOf(source).map(({ path }) => path)).toEqual(copies);
    for (const [path, text] of Object.entries(files)) {
      const kept = ownLines(text);
      const now = scratch.read(path).split(/\r?\n/);
      expect(kept.reduce((at, line) => (at < 0 ? at : now.indexOf(line, at)), 0)).toBeGreaterThanOrEqual(0);
      if (path.startsWith("raw/")) expect(scratch.read(path)).toBe(text);
    }
    await scratch.open.undo();
    expect(scratch.snapshot()).toEqual(before);
  });

  test("leaves a wiki that is settled, quiet, searchable and knows its paper again", async () => {
    const scratch = await adopted(files);
    expect((await scratch.run(regenerateIndexes)).entry).toBeNull();
    expect((await scratch.run(adopt)).entry).toBeNull();
    expect((await findings(scratch)).filter(({ severity }) => severity !== "info")).toEqual([]);
    expect((await scratch.cli("query", "flocs sink", "--json")).json.hits.map((hit) => hit.key)).toContain(key);
    scratch.write("../clip.md", VALE.clip);
    expect((await scratch.cli("ingest", "clip.md", "--json")).json.results).toMatchObject([{ key }]);
    expect(await keys(scratch)).toEqual([key]);
  });
});

describe("what is read from other conventions", () => {
  const propertiesIn = async (name) => (await (await adopted(LAYOUTS[name].files)).load()).sources[0].page.properties;

  test("a card's grade counts, and a status that proves no reading does not", async () => {
    expect(await propertiesIn("library cards")).toMatchObject({
      read: "parts",
      read_parts: "§2",
      read_on: "2024-01-02",
    });
    expect((await propertiesIn("an academic wiki")).read).toBeUndefined();
  });

  test("an academic wiki's folders are bound, and its former ids go on resolving", async () => {
    const wiki = await (await adopted(LAYOUTS["an academic wiki"].files)).load();
    expect(wiki.settings.paths).toMatchObject({
      sources: "wiki/papers",
      index: "wiki/index.md",
      authors: "wiki/authors",
    });
    expect(wiki.settings.axes.map(({ folder }) => folder)).toEqual(["wiki/concepts", "wiki/methods"]);
    expect(wiki.requireSource("vale-2021-tidal").key).toBe("vale2021tidal");
  });

  test("a vocabulary is used where it is, with the tags and concept pages as they were", async () => {
    const scratch = await adopted(LAYOUTS["a literature wiki with a vocabulary"].files);
    expect(await scratch.tags("vale-2021")).toEqual(["sonar"]);
    expect(scratch.read("methods/sonar.md")).toContain("## Papers (1)");
    expect([scratch.has("methods/adcp.md"), scratch.has("vocabulary.md")]).toEqual([false, false]);
  });

  test("a raw note is found by its own words, through its new page", async () => {
    const { json } = await (await adopted(LAYOUTS["an LLM wiki"].files)).cli("query", "moorings gale", "--json");
    expect(json.hits).toMatchObject([{ key: "vale2021tidal", snippet: expect.stringContaining("gale") }]);
  });

  test("notes that each open with a link to a paper are papers, whatever their folder is called", async () => {
    const make = (year) => [`Tides/Survey ${year}.md`, `https://doi.org/10.5555/tide.${year}\n\nGood.\n`];
    expect(await keys(await adopted({ ...papers(3, make), "Tides/Plan.md": "Read more.\n" }))).toHaveLength(3);
  });

  test("an inbox of the user's own notes does not become the wiki's", async () => {
    const wiki = await (await adopted(LAYOUTS["Zotero Integration"].files)).load();
    expect(wiki.settings.paths.inbox).toBe("wiki-inbox");
  });

  test("notes with nothing but a name are papers in a folder of papers, and keys never clash", async () => {
    const scratch = await adopted({ "papers/a/Silt.md": "Good.", "papers/b/Silt.md": "Better.", "Silt.md": "Mine." });
    expect(await keys(scratch)).toEqual(["Silt", "Silt-2"]);
  });
});

describe("notes that cannot be edited", () => {
  test("are papers all the same, and the others are adopted", async () => {
    const scratch = folderWith({
      "papers/@broken2020.md": "---\ntitle: Mud: a history\nyear: 2020\n---\nText.\n",
      "papers/@latin2020.md": Buffer.from("# Björn's creeks\n", "latin1"),
      "papers/@locked2020.md": "# Locked\n",
      "papers/@open2020.md": "# Open\n\n```\nnever closed\n",
      "papers/@sound2020.md": "# Sound\n",
    });
    chmodSync(join(scratch.root, "papers/@locked2020.md"), 0o444);
    const { result } = await scratch.run(adopt);
    expect(await keys(scratch)).toEqual(["broken2020", "latin2020", "locked2020", "open2020", "sound2020"]);
    expect((await scratch.load()).source("broken2020").work.title).toBe("Mud: a history");
    expect(result.account.join()).toContain("papers/@latin2020.md");
    expect(scratch.read("papers/@locked2020.md")).toBe("# Locked\n");
    expect((await findings(scratch)).map(({ message }) => message).join()).toContain("read-only");

    chmodSync(join(scratch.root, "papers/@locked2020.md"), 0o644);
    await scratch.run(adopt);
    expect(scratch.read("papers/@locked2020.md")).toContain("citekey: locked2020");
  });
});

describe("their concept pages and tags", () => {
  const { files, key } = LAYOUTS["an academic wiki"];

  test("wait as proposals, and tag nothing", async () => {
    const scratch = await adopted(files);
    expect((await proposals(scratch)).slice(0, 3)).toMatchObject([
      { axis: "methods", slug: "coring", papers: [key] },
      { axis: "concepts", slug: "flocculation", canonical: "Flocculation", papers: [key] },
      { axis: "concepts", slug: "estuaries", papers: [key] },
    ]);
    expect(await scratch.tags(key)).toEqual([]);
  });

  test("once approved, under any axis and slug, bind the page that is there and tag its papers", async () => {
    const scratch = await adopted(files);
    await scratch.approve({ canonical: "Flocculation", slug: "flocs" }, { canonical: "coring" });
    expect((await scratch.tags(key)).sort()).toEqual(["coring", "flocs"]);
    expect(scratch.has("wiki/methods/flocs.md")).toBe(false);
    expect(scratch.read("wiki/concepts/flocculation.md")).toMatch(
      /axis: methods\nslug: flocs\n[^]*Clumps[^]*Papers \(1\)/,
    );
    expect((await proposals(scratch)).map(({ slug }) => slug)).not.toContain("flocculation");
  });

  test("can be made an alias or rejected", async () => {
    const scratch = await adopted(files);
    await scratch.approve({ canonical: "Sampling" });
    const alias = { kind: "alias", axis: "methods", slug: "sampling", names: ["coring"] };
    await scratch.run(decide([alias, { kind: "reject", names: ["estuaries"] }]));
    expect(await scratch.tags(key)).toEqual(["sampling"]);
    expect((await proposals(scratch)).map(({ slug }) => slug)).toEqual(["flocculation"]);
  });
});

describe("afterwards", () => {
  test("a habit of many notes is one suggestion each", async () => {
    const make = (year) => [
      `papers/@silt${year}.md`,
      `---\ntype: paper\ncreated: 3 May\ntopics: [t${year}]\n---\n# Silt\n\n[[Idea ${"x".repeat(year - 2000)}]]\n`,
    ];
    const found = await findings(await adopted(papers(12, make)));
    expect(found.map(({ code, severity }) => `${severity} ${code}`).sort()).toEqual([
      "info dead-link",
      "info missing-fields",
      "info off-vocabulary",
    ]);
  });

  test("a note that another plugin makes later is a paper by its place", async () => {
    const scratch = await adopted(LAYOUTS.Citations.files);
    scratch.write("Reading notes/@moor2019.md", "# Sand waves\n\n- **Author**: Björn Moor\n");
    expect((await scratch.load()).source("moor2019").label).toBe("Moor 2019");
  });

  test("a wiki of our own can adopt notes that were put into it", async () => {
    const scratch = await newWiki();
    await scratch.ingest(VALE.clip);
    const page = scratch.read(VALE.page);
    scratch.write("old/@moor2019.md", "# Sand waves\n");
    await scratch.run(adopt);
    expect(await keys(scratch)).toEqual(["moor2019", VALE.key]);
    expect(scratch.read(VALE.page)).toBe(page);
  });
});

describe("the command line", () => {
  test("without --yes says what it found and writes nothing", async () => {
    const scratch = folderWith(LAYOUTS.Citations.files);
    const before = scratch.snapshot();
    const { out, status } = await scratch.cli("adopt", "wiki");
    expect(out).toMatch(/^Found 1 paper note in Reading notes\/[^]*left alone: Reading notes\/ideas\.md[^]*--yes/);
    expect((await scratch.cli("adopt", "wiki", "--json")).json.written).toEqual([]);
    expect([status, scratch.snapshot(), scratch.has(".litwiki")]).toEqual([0, before, false]);
    expect((await scratch.cli("adopt", "wiki", "--yes", "--json")).json.written).toContain("wiki.md");
  });

  test("refuses a folder with no paper notes, and one that holds a wiki", async () => {
    const empty = await folderWith({ "Shopping.md": "Milk.\n" }).cli("adopt", "wiki", "--yes");
    expect([empty.status, empty.error]).toEqual([2, expect.stringContaining("No note in this folder")]);
    const outer = await folderWith({ "Lit/wiki.md": "---\nlitwiki_format: 1\n---\n" }).cli("adopt", "wiki", "--yes");
    expect([outer.status, outer.error]).toEqual([2, expect.stringContaining("holds the wiki Lit")]);
  });
});
