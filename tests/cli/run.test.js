import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { findWiki } from "../../src/cli/host/disk-host";
import { printable } from "../../src/cli/terminal";
import { MOOR, Scratch, VALE, clip, newWiki, stockedWiki } from "../support/wiki";

test("init makes the default layout, with four axes and no terms", async () => {
  const scratch = new Scratch();
  const { status, json } = await scratch.cli("init", "wiki", "--json");
  expect([status, json.written.sort()]).toEqual([
    0,
    ["AGENTS.md", "index.md", "papers.base", "vocabulary.md", "wiki.md"],
  ]);
  const { settings, vocabulary } = await scratch.load();
  expect([settings.axes.map(({ name }) => name).join(), vocabulary.terms]).toEqual([
    "methods,systems,observables,entities",
    [],
  ]);
});

test("init takes the user's axes, and an inbox from the working folder", async () => {
  const scratch = new Scratch();
  await scratch.cli("init", "wiki", "--axes", "tools, places", "--inbox", "Clippings");
  expect((await scratch.load()).settings).toMatchObject({
    axes: [{ name: "tools" }, { name: "places" }],
    paths: { inbox: "../Clippings" },
  });
});

test("flags work before and after the command", async () => {
  const [scratch, other] = [await newWiki(), await stockedWiki()];
  const flags = ["--json", "--offline", "--wiki", other.root];
  const [before, after] = [await scratch.cli(...flags, "vocab", "list"), await scratch.cli("vocab", "list", ...flags)];
  expect([before.json.terms.length, after]).toEqual([3, before]);
});

test("the wiki is found upward from the working folder, past a wiki.md that is only a note", async () => {
  const scratch = await newWiki();
  scratch.write("notes/wiki.md", "On wikis");
  mkdirSync(join(scratch.root, "notes/deep"));
  expect(findWiki(undefined, join(scratch.root, "notes/deep"))).toBe(scratch.root);
  expect(() => findWiki(undefined, scratch.base)).toThrow("litwiki init");
});

test("ingest gives one result for each input, and exits 1 when one of them failed", async () => {
  const scratch = await newWiki();
  scratch.write("../a.md", VALE.clip);
  const { status, json, error } = await scratch.cli("ingest", "./a.md", "none.md", "--json", "--today", "2032-02-29");
  expect([status, error]).toEqual([1, ""]);
  expect(json.results).toMatchObject([
    { input: "./a.md", entry: null, title: "Tidal transport of fine silt", status: "added", key: VALE.key },
    { input: "none.md", entry: null, title: null, status: "failed", key: null, message: expect.any(String) },
  ]);
  expect(scratch.read(VALE.page)).toContain("created: 2032-02-29");
  expect(await scratch.cli("ingest", "a.md")).toMatchObject({
    status: 0,
    out: expect.stringContaining("1 already here"),
  });
});

test("list and show give a Source, with null for what is missing", async () => {
  const scratch = await stockedWiki();
  const { sources } = (await scratch.cli("list", "SILT", "vale", "--json")).json;
  expect(sources).toMatchObject([
    {
      key: VALE.key,
      path: VALE.page,
      authors: [{ family: "Vale", given: "Ida" }],
      ...{
        year: 2021,
        venue: null,
        doi: "10.5555/silt.4",
        arxiv: null,
        abstract: expect.stringMatching(/^We measured/),
      },
      terms: { methods: [], systems: ["estuary"], observables: [], entities: ["silt"] },
      cites: [],
      copies: [`raw/${VALE.key}/${VALE.key}.clip.md`],
    },
  ]);
  expect((await scratch.cli("show", "10.5555/silt.4", "--json")).json).toEqual({
    ...sources[0],
    references: [],
    sections: [],
  });
});

test("query answers one question or a batch, in the same order", async () => {
  const scratch = await stockedWiki();
  const { hits } = (await scratch.cli("query", "migrating", "waves", "--limit", "1", "--json")).json;
  expect(hits).toMatchObject([
    { key: MOOR.key, link: expect.stringMatching(/^\[\[/), score: expect.any(Number), page: null },
  ]);
  scratch.write("../q.jsonl", '\ufeff{"id": "q1", "text": "migrating waves"}\r\n\r\n');
  expect((await scratch.cli("query", "--batch", "q.jsonl", "--limit", "1", "--json")).json.answers).toMatchObject([
    { id: "q1", hits },
  ]);
});

test("a proposal comes with a count of papers, and can be approved or rejected by its slug", async () => {
  const scratch = await newWiki();
  const keywords = ["floc size", "bed shear stress"];
  await scratch.ingest(...["Mud", "Clay"].map((title) => clip({ title, keywords, abstract: `${title} was sampled.` })));
  const slugs = async () => (await scratch.cli("vocab", "proposals", "--json")).json.proposals;
  expect(await slugs()).toContainEqual(
    expect.objectContaining({ slug: "floc-size", aliases: expect.any(Array), papers: 2 }),
  );
  expect((await scratch.cli("vocab", "approve", "floc-size", "--axis", "systems", "--json")).json.written).toContain(
    "systems/floc-size.md",
  );
  await scratch.cli("vocab", "reject", "bed-shear-stress");
  expect((await slugs()).filter(({ slug }) => /floc|shear/.test(slug))).toEqual([]);
});

test.each([
  `vocab add methods adcp --canonical ADCP --alias Flux --alias profiler --parent sonar`,
  `vocab edit methods sonar --slug echo --alias ping`,
  `vocab merge methods sonar silt --into-axis entities`,
  `vocab remove methods sonar`,
  `tag ${VALE.key} methods Sonar`,
  `untag ${MOOR.key} methods sonar`,
  `edit ${VALE.key} --year 2022 --entry-type book`,
  `rekey ${VALE.key} silt21`,
  `bind sources papers --move`,
  `axis add places`,
  `axis rename methods tools`,
  `axis remove observables`,
  `query silt --file queries`,
])("%s: a dry run writes nothing and foretells the files written, and undo takes them back", async (line) => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  const foretold = await scratch.cli("--dry-run", ...line.split(" "), "--json");
  expect([foretold.status, scratch.snapshot()]).toEqual([0, before]);
  const { written } = (await scratch.cli(...line.split(" "), "--json")).json;
  expect([written.length > 0, written]).toEqual([true, foretold.json.written]);
  expect((await scratch.cli("index", "--json")).json.written).toEqual([]);
  expect([(await scratch.cli("undo")).status, scratch.snapshot()]).toEqual([0, before]);
});

test("a dry run shows a diff, and one of init makes no folder", async () => {
  const { out } = await (await stockedWiki()).cli("tag", VALE.key, "methods", "sonar", "--dry-run");
  expect(out).toMatch(/^ {2}\+ methods: \[sonar\]$[^]*Nothing was written\.\n$/m);
  const scratch = new Scratch();
  expect([(await scratch.cli("init", "wiki", "--dry-run")).status, scratch.has("")]).toEqual([0, false]);
});

test("undo steps further back each time, or takes a number from the history", async () => {
  const scratch = await stockedWiki();
  await scratch.cli("undo");
  await scratch.cli("undo", "2");
  const { operations } = (await scratch.cli("history", "--json")).json;
  expect(operations.map(({ id, state }) => `${id} ${state}`)).toEqual(["3 undone", "2 undone", "1 done"]);
});

test.each([
  "",
  "nonsense",
  "list --nonsense",
  "list --wiki nowhere",
  "index --today 2031-02-30",
  "init wiki",
  "show nobody",
  `tag ${VALE.key} methods radar`,
  "vocab",
  "vocab add methods adcp",
  "vocab approve nothing",
  `edit ${VALE.key}`,
  "query",
  "query silt --limit 0",
  "query --batch none.jsonl",
  "undo 99",
])("%j is refused with exit 2, one JSON object and no write", async (line) => {
  const scratch = await stockedWiki();
  const before = [scratch.snapshot(), scratch.read("log.md")];
  const { status, json } = await scratch.cli(...line.split(" ").filter(Boolean), "--json");
  expect([status, json]).toEqual([2, { error: expect.stringMatching(/\w{3}/) }]);
  expect([scratch.snapshot(), scratch.read("log.md")]).toEqual(before);
});

test("control characters in a title cannot drive the terminal", () => {
  expect(printable("a\u001b[2Jb\r\n\tc")).toBe("a�[2Jb�\n\tc");
});
