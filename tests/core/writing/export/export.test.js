import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setProperties } from "../../../../src/core/markdown/properties";
import { MOOR, TODAY, VALE, clip, newWiki, reusable, stockedWiki } from "../../../support/wiki";

const REED = "reed2024echo";
const library = reusable(async () => {
  const wiki = await stockedWiki();
  await wiki.approve({ canonical: "Multibeam", parent: "sonar" });
  const abstract = "A multibeam survey of a lagoon.";
  await wiki.ingest(clip({ title: "Echo maps of a lagoon", author: ["Una Reed"], published: "2024-01-01", abstract }));
  const set = (path, changes) => wiki.edit(path, (text) => setProperties(text, changes));
  set(VALE.page, { keywords: ["Fine Silt"], projects: ["[[Thesis two]]"], created: "2030-01-01", venue: "Mud" });
  set(MOOR.page, { tags: ["field/geo/sand", "project/thesis-two"], created: "2030-06-01" });
  return wiki;
});

test.each([
  [["--all"], [MOOR.key, REED, VALE.key]],
  [
    ["--keys", `10.5555/silt.4, ${REED}`],
    [REED, VALE.key],
  ],
  [["--tag", "fine silt"], [VALE.key]],
  [["--tag", "#field/geo"], [MOOR.key]],
  [
    ["--term", "Sonar"],
    [MOOR.key, REED],
  ],
  [["--term", "methods/sonar", "--term", "estuary"], [MOOR.key]],
  [
    ["--project", "thesis two"],
    [MOOR.key, VALE.key],
  ],
  [
    ["--since", "2030-06-01"],
    [MOOR.key, REED],
  ],
  [["--since", "2030-01-02", "--until", "2030-06-01"], [MOOR.key]],
  [
    ["--filter", "year:2020-2030"],
    [REED, VALE.key],
  ],
  [["--query", "lagoon"], [REED]],
  [["--query", "estuary sand waves", "--limit", "1"], [MOOR.key]],
  [["--query", "estuary sand waves", "--limit", "1", "--tag", "fine silt"], [VALE.key]],
  [["--keys", `${VALE.key},${REED}`, "--project", "thesis-two"], [VALE.key]],
])("%j selects %j", async (selectors, keys) => {
  const { json } = await (await library()).cli("export", "--json", "--dry-run", ...selectors);
  expect(json.keys).toEqual(keys);
});

test.each([
  [[], "Say what to export"],
  [["--tag", "field/ge"], "No paper meets every selector"],
  [["--tag", " "], "--tag is empty"],
  [["--keys", "nobody"], 'No work has the key or identifier "nobody"'],
  [["--term", "lidar"], 'no term "lidar"'],
  [["--since", "June"], "is not a date"],
  [["--all", "--out", `wiki/${VALE.page}`], "would be a note"],
  [["--all", "--out", "wiki/Library.bib"], "the wiki's own bibliography"],
  [["--all", "--out", "wiki/raw/vale2021tidal/original.txt"], "kept copies"],
  [["--all", "--out", "wiki/sources"], "is a folder"],
])("%j is refused, and nothing is written", async (argv, message) => {
  const wiki = await library();
  const before = wiki.snapshot();
  const { status, error } = await wiki.cli("export", ...argv);
  expect([status, error]).toEqual([2, expect.stringContaining(message)]);
  expect(wiki.snapshot()).toEqual(before);
});

test("the default file is named by date and label, is logged, and never replaces one that differs", async () => {
  const wiki = await library();
  const exported = async (...argv) => (await wiki.cli("export", "--json", "--today", TODAY, ...argv)).json;
  const path = `outputs/bib/${TODAY}-thesis-two.bib`;
  expect((await exported("--project", "thesis two")).path).toBe(path);
  expect(wiki.read("log.md")).toContain(`## [${TODAY}] export | thesis two (2 papers)`);
  expect(await exported("--project", "thesis two")).toMatchObject({ path, written: [] });
  expect((await exported("--all", "--label", "thesis/two")).path).toBe(path.replace(".bib", "-2.bib"));
});

test.each([
  ["UTF-8", Buffer.from("mine\n")],
  ["Latin-1", Buffer.from("caf\xe9\n", "latin1")],
])("replacing a %s file outside the wiki can be undone", async (_, bytes) => {
  const wiki = await library();
  const file = join(wiki.base, "refs.ris");
  writeFileSync(file, bytes);
  expect((await wiki.cli("export", "--all", "--out", "refs.ris")).out).toContain("in place of what it held");
  expect(readFileSync(file, "utf8")).toMatch(/^TY {2}- /);
  await wiki.cli("undo");
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test("a work in the trash leaves only when it is asked for", async () => {
  const wiki = await library();
  wiki.edit(MOOR.page, (text) => setProperties(text, { trashed: TODAY }));
  const keys = async (...argv) => (await wiki.cli("export", "--json", "--dry-run", ...argv)).json.keys;
  expect(await keys("--project", "thesis-two")).toEqual([VALE.key]);
  expect(await keys("--keys", MOOR.key)).toEqual([MOOR.key]);
});

test("it names the works that a citation would find wanting, and the keys that BibTeX would", async () => {
  const wiki = await library();
  wiki.edit(MOOR.page, (text) =>
    setProperties(text, { entry_type: "article", year: null, date: null, citekey: "moor 19" }),
  );
  wiki.edit(`sources/${REED}.md`, (text) => setProperties(text, { entry_type: "book", citekey: "Vale2021Tidal" }));
  const { out, status } = await wiki.cli("export", "--all");
  expect(status).toBe(0);
  expect(out).toContain("moor 19 has no year or journal.");
  expect(out).toContain("Vale2021Tidal has no publisher.");
  expect(out).toContain('LaTeX cannot cite "moor 19", so it is written as moor-19.');
  expect(out).toContain("BibTeX cannot tell Vale2021Tidal and vale2021tidal apart");
});

test("a bibliography that goes in and out keeps its unknown fields, and loses what is private", async () => {
  const [first, second] = [await newWiki(), await newWiki()];
  first.write(
    "inbox/mine.bib",
    `@book{Dunn:98, title = {{\\"U}ber $x_1$ \\& mud}, author = {van Dunn, Una and {Mud Trust}}, year = 1998,
      publisher = {Reed}, doi = {10.5555/a_b}, shelf = {B{4}}, annote = {secret}, file = {/home/secret.txt},
      lightkone-seen = {secret}}`,
  );
  await first.cli("ingest");
  await first.cli("export", "--all", "--format", "bibtex", "--out", "out.bib");
  await second.cli("ingest", join(first.base, "out.bib"));
  const [[before], [after]] = [(await first.load()).sources, (await second.load()).sources];
  expect([after.key, after.work, after.record.bibtex]).toEqual(["Dunn:98", before.work, { shelf: "B{4}" }]);
  expect(readFileSync(join(first.base, "out.bib"), "utf8") + first.read("library.bib")).not.toContain("secret");
});
