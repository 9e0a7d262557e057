import { rmSync } from "node:fs";
import { join } from "node:path";
import { setProperties } from "../../../../../src/core/markdown/properties";
import { newWiki } from "../../../../support/wiki";
import { MOOR, VALE, bibtex, importEntries, importFile, sourceOf } from "./library";

const PAGE = "sources/Vale-2021.md";

async function imported(entry = VALE) {
  const wiki = await newWiki();
  await importEntries(wiki, entry, MOOR);
  return {
    wiki,
    editHere: (changes) => wiki.edit(PAGE, (text) => setProperties(text, changes)),
    work: async () => (await sourceOf(wiki, VALE.key)).work,
  };
}

test("importing the same file again writes nothing, even with repeated and missing keys", async () => {
  const wiki = await newWiki();
  const entries = [
    VALE,
    { ...VALE, volume: "3" },
    { ...VALE, key: "twin" },
    { key: "", title: "Preface" },
    { key: "", title: "Preface", year: "2001" },
  ];
  await importEntries(wiki, ...entries);
  const again = await importFile(wiki, bibtex(...entries));
  expect(again.plan.changes).toEqual([]);
  expect(new Set(again.result.map(({ status }) => status))).toEqual(new Set(["duplicate"]));
});

test("merge.no-lost-edits: a change on one side is taken, and changes to different fields both survive", async () => {
  const { wiki, editHere, work } = await imported({ ...VALE, pages: "1--9", series: "Old" });
  editHere({ venue: "Mine", rating: "2" });
  await importEntries(
    wiki,
    { ...VALE, year: "2022", series: "New", abstract: "We found that silt settles at slack water in every estuary." },
    MOOR,
  );
  expect(await work()).toMatchObject({
    venue: "Mine",
    year: 2022,
    pages: null,
    abstract: expect.stringContaining("slack water"),
  });
  const { record, page } = await sourceOf(wiki, VALE.key);
  expect([record.bibtex.series, page.properties.rating, page.gist]).toEqual([
    "New",
    "2",
    expect.stringContaining("slack water"),
  ]);
});

test("merge.conflict-ours: where both sides changed a field, ours stands and the user is told", async () => {
  const { wiki, editHere, work } = await imported();
  editHere({ venue: "Mine", year: null });
  const [{ message }] = await importEntries(wiki, { ...VALE, journal: "Theirs" }, MOOR);
  expect(await work()).toMatchObject({ venue: "Mine", year: null });
  expect(message).toContain("The venue changed there and here");
});

test("merge.sets: keywords and folders keep additions and removals from either side", async () => {
  const { wiki, editHere, work } = await imported({ ...VALE, keywords: "silt; tides; mud", groups: "Thesis, Old" });
  editHere({ keywords: ["silt", "mud", "mine"], folders: ["Thesis", "Old", "Here"] });
  await importEntries(wiki, { ...VALE, keywords: "silt; tides; theirs", groups: "Thesis" }, MOOR);
  expect((await work()).keywords).toEqual(["silt", "mine", "theirs"]);
  expect((await sourceOf(wiki, VALE.key)).page.properties.folders).toEqual(["Thesis", "Here"]);
});

test("merge.deletes: a work trashed here stays trashed, and one dropped there stays in the wiki", async () => {
  const { wiki, editHere } = await imported();
  editHere({ trashed: "2031-05-06" });
  await importEntries(wiki, { ...VALE, volume: "2" });
  const { sources, everySource } = await wiki.load();
  expect([sources.map(({ key }) => key), everySource.length]).toEqual([[MOOR.key], 2]);
});

test("merge.order-and-count: results follow the file, and only works that took a change count as merged", async () => {
  const { wiki } = await imported();
  const results = await importEntries(wiki, MOOR, { key: "new", title: "Dunes" }, { ...VALE, volume: "2" });
  expect(results.map(({ status }) => status)).toEqual(["duplicate", "added", "merged"]);
});

test("a title corrected there reaches the same page, but a reused key does not take it over", async () => {
  const { wiki, work } = await imported();
  await importEntries(wiki, { ...VALE, title: "Mud on the move" });
  expect((await work()).title).toBe("Mud on the move");
  expect(await importEntries(wiki, { ...MOOR, key: VALE.key, title: "Something else" })).toMatchObject([
    { status: "added" },
  ]);
});

test("F17: a corrected author and key there update the page, which answers to both keys", async () => {
  const { wiki, work } = await imported({ ...VALE, author: "Vail, Ida", doi: "10.5555/silt.4" });
  await importEntries(wiki, { ...VALE, key: "fixed2021", doi: "10.5555/silt.4" });
  expect((await work()).authors[0].family).toBe("Vale");
  expect((await sourceOf(wiki, "fixed2021")).path).toBe(PAGE);
});

test("F01: notes written here survive byte for byte while notes from there are reworded and added", async () => {
  const { wiki } = await imported({ ...VALE, annote: "First thought." });
  wiki.edit(PAGE, (text) =>
    text.replace("First thought.\n", "First thought.\n\nWeak   *controls*.  \n").replace(/\n/g, "\r\n"),
  );
  await importEntries(wiki, { ...VALE, annote: "Second thought." });
  expect(wiki.read(PAGE)).toContain("## Notes\r\n\r\nSecond thought.\r\n\r\nWeak   *controls*.  \r\n");

  wiki.edit(PAGE, (text) => text.replace("Second thought.", "Second thought, sharpened."));
  await importEntries(wiki, { ...VALE, annote: "Third thought." });
  expect(wiki.read(PAGE)).toContain(
    "Second thought, sharpened.\r\n\r\nWeak   *controls*.  \r\n\r\nThird thought.\r\n\r\n## Extracts",
  );
});

test("a duplicate that the user merged does not come back from a file of another name", async () => {
  const wiki = await newWiki();
  const entries = [
    { ...VALE, doi: "10.5555/a" },
    { ...VALE, key: "twin", author: "Hale, Tom", doi: "10.5555/b" },
  ];
  await importEntries(wiki, ...entries);
  await wiki.cli("merge", VALE.key, "twin");
  const { result } = await importFile(wiki, bibtex(...entries), "renamed.bib");
  expect(result.map(({ key }) => key)).toEqual([VALE.key, VALE.key]);
});

describe("what an entry lacks", () => {
  const RICH = { ...VALE, doi: "10.5555/silt.4", keywords: "silt; tides" };
  const kept = { venue: VALE.journal, doi: RICH.doi, keywords: ["silt", "tides"] };

  test("is not removed for another file of the same name", async () => {
    const { wiki, work } = await imported(RICH);
    await importFile(wiki, bibtex({ ...VALE, journal: undefined }), "other project/refs.bib");
    expect(await work()).toMatchObject(kept);
  });

  test("is not removed for a file that ends in the middle of it", async () => {
    const { wiki, work } = await imported(RICH);
    await importFile(wiki, bibtex(RICH).split("  journal")[0]);
    expect(await work()).toMatchObject(kept);
  });

  test("is removed for the same file, and the user is told", async () => {
    const { wiki } = await imported(RICH);
    const [{ message }] = await importEntries(wiki, { ...RICH, journal: undefined });
    expect(message).toBe("It removed the venue of Vale:2021, which the entry no longer has.");
  });
});

test("an entry with a short title whose key alone changed keeps its page", async () => {
  const { wiki } = await imported({ ...VALE, title: "Editorial" });
  expect(await importEntries(wiki, { ...VALE, title: "Editorial", key: "renamed" })).toMatchObject([{ key: VALE.key }]);
});

test("an export never replaces a linked file", async () => {
  const wiki = await newWiki();
  wiki.write("../auto.bib", bibtex(VALE, MOOR));
  await wiki.cli("link", "auto.bib");
  expect(await wiki.cli("export", "--keys", MOOR.key, "--out", "auto.bib")).toMatchObject({ status: 2 });
});

test("a page that cannot be edited fails alone, and is left as it is", async () => {
  const { wiki } = await imported();
  wiki.edit(PAGE, (text) => text.replace("year: 2021", "year: [2021"));
  const broken = wiki.read(PAGE);
  const results = await importEntries(wiki, { ...VALE, volume: "2" }, { ...MOOR, volume: "2" });
  expect([results.map(({ status }) => status), wiki.read(PAGE)]).toEqual([["failed", "merged"], broken]);
});

describe("a linked bibliography", () => {
  test("is refreshed with one command, which says what the file no longer has", async () => {
    const wiki = await newWiki();
    wiki.write("../auto.bib", bibtex(VALE, MOOR));
    expect((await wiki.cli("link", "auto.bib")).out).toContain("2 papers added");
    wiki.write("../auto.bib", bibtex({ ...VALE, volume: "7" }));
    expect((await wiki.cli("refresh")).out).toMatch(/updated the volume[^]*no longer has 1 work \(moor19\)/);
    expect((await wiki.cli("refresh", "--json")).json.written).toEqual([]);

    rmSync(join(wiki.base, "auto.bib"));
    expect(await wiki.cli("refresh")).toMatchObject({
      status: 1,
      out: expect.stringContaining("no such file on this device"),
    });
    await wiki.cli("unlink", "auto.bib");
    expect(await wiki.cli("refresh")).toMatchObject({
      status: 2,
      error: expect.stringContaining("No bibliography is linked"),
    });
  });

  test.each(["missing.bib", "wiki/inbox/a.bib", "wiki/library.bib", "wiki/index.md"])("cannot be %s", async (file) => {
    const wiki = await newWiki();
    wiki.write("inbox/a.bib", bibtex(VALE));
    expect((await wiki.cli("link", file)).status).toBe(2);
    expect((await wiki.load()).settings.linkedBibliographies).toEqual([]);
  });
});
