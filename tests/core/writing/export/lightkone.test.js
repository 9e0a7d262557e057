import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setProperties } from "../../../../src/core/markdown/properties";
import { rekey } from "../../../../src/core/papers/sources/rekey";
import { MOOR, TODAY, VALE, newWiki, stockedWiki } from "../../../support/wiki";

const FILE = "lightkone/library.json";
const DUNN = {
  id: "0b6f2c1e-5d0a-4c57-9a44-1f0e6a7d2b11",
  shelf: { row: 1.5, note: "é\u2028" },
  key: "Dunn1998-mf",
  type: "article",
  title: "Mud flats & marshes",
  authors: ["Dunn, Una", "Mud Trust", "others"],
  year: 1998,
  venue: "Mud_Letters",
  abstract: "Flats grow.\nMarshes *shrink*.",
  tags: ["mud", "marsh"],
  notes: "Weak controls.",
  added: "2020-01-02T03:04:05.678Z",
  file: "All Papers/DUNN/Dunn 1998.pdf",
  fields: { volume: "4", pages: "1--9", "lightkone-seen": "1", issn: "0000-0019" },
};
const REED = {
  ...DUNN,
  id: "p2",
  key: "Reed2001-cb",
  title: "Creeks and their banks",
  authors: ["Reed, Al"],
  fields: {},
};
const DUNN_PAGE = "sources/Dunn1998-mf.md";
const SYNC = [{ folder: "Thesis", repo: "ida/thesis", path: "refs.bib" }];

const textOf = (library) => JSON.stringify({ format: "lightkone-library", version: 1, ...library }, null, 1);

/** A wiki, and beside it a lightkone library. */
class Pair {
  constructor(wiki) {
    this.wiki = wiki;
    mkdirSync(join(wiki.base, "lightkone"));
  }

  static async imported(library = { papers: [REED, DUNN] }) {
    const pair = new Pair(await newWiki());
    pair.save(textOf(library));
    await pair.wiki.cli("ingest", FILE);
    return pair;
  }

  save(text, name = FILE) {
    writeFileSync(join(this.wiki.base, name), text);
  }

  read(name = FILE) {
    return readFileSync(join(this.wiki.base, name), "utf8");
  }

  get papers() {
    return JSON.parse(this.read()).papers;
  }

  editThere(changes) {
    this.save(
      textOf({ papers: this.papers.map((paper) => (paper.id === DUNN.id ? { ...paper, ...changes } : paper)) }),
    );
  }

  editHere(changes, page = DUNN_PAGE) {
    this.wiki.edit(page, (text) => setProperties(text, changes));
  }

  async writeBack(...selectors) {
    const given = selectors.length > 0 ? selectors : ["--all"];
    return (await this.wiki.cli("export", "--json", "--format", "lightkone", "--out", FILE, ...given)).json;
  }
}

test("file.no-needless-write: a library that was only imported is not written", async () => {
  expect((await (await Pair.imported()).writeBack()).written).toEqual([]);
});

test("file.keeps-papers: every paper and key stays in its order, and new papers follow", async () => {
  const pair = await Pair.imported();
  const stranger = { id: "p3", title: 7 };
  pair.save(textOf({ papers: [REED, stranger, DUNN] }));
  pair.wiki.remove("sources/Reed2001-cb.md");
  pair.editHere({ title: "Mud flats", volume: "5", venue: null });
  await pair.wiki.ingest(VALE.clip);
  expect(await pair.writeBack()).toMatchObject({ added: [VALE.key], updated: [DUNN.key] });
  const revised = { ...DUNN, title: "Mud flats", venue: undefined, fields: { ...DUNN.fields, volume: "5" } };
  expect(JSON.stringify(pair.papers.slice(0, 3))).toBe(JSON.stringify([REED, stranger, revised]));
  expect(pair.papers[3]).toMatchObject({ key: VALE.key, authors: ["Vale, Ida"], added: `${TODAY}T00:00:00.000Z` });
  expect((await pair.writeBack()).written).toEqual([]);
});

test("file.keeps-unknown-keys, file.exact-text: other keys follow lightkone's own, indented by one space", async () => {
  const pair = await Pair.imported();
  pair.save(
    JSON.stringify({
      zeta: [1e21],
      papers: [DUNN],
      version: "x",
      bibSync: SYNC,
      format: "lightkone-library",
      alpha: {},
    }),
  );
  await pair.writeBack();
  expect(pair.read()).toBe(textOf({ papers: [DUNN], bibSync: SYNC, zeta: [1e21], alpha: {} }));
});

test("file.exact-text: a new library is the same on every run, has no null and no last newline", async () => {
  const [first, second] = [new Pair(await stockedWiki()), new Pair(await stockedWiki())];
  await first.writeBack();
  await second.writeBack();
  expect(first.read()).toBe(second.read());
  expect(first.read()).toMatch(
    /^\{\n "format": "lightkone-library",\n "version": 1,\n "papers": \[\n {2}\{\n[^]*\n\}$/,
  );
  expect(first.read()).not.toContain("null");
  expect(first.papers[0].id).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect((await first.wiki.cli("ingest", "--json", FILE)).json.written).toEqual([]);
});

test("merge.bibsync: theirs is kept, and an empty one is not written", async () => {
  const pair = await Pair.imported({ papers: [DUNN], bibSync: [{ folder: "Old" }] });
  pair.save(textOf({ papers: [DUNN], bibSync: SYNC }));
  pair.editHere({ year: 1999 });
  await pair.writeBack();
  expect(JSON.parse(pair.read()).bibSync).toEqual(SYNC);
  pair.save(textOf({ papers: [DUNN], bibSync: [] }));
  await pair.writeBack();
  expect(pair.read()).not.toContain("bibSync");
});

test("file.bib-alongside, export.byte-exact: library.bib is written as lightkone writes it", async () => {
  const pair = await Pair.imported({ papers: [DUNN, { id: "p4", key: "bare", type: "", year: 0 }] });
  pair.editHere({ starred: true });
  await pair.writeBack();
  expect(pair.read("lightkone/library.bib")).toBe(`@article{Dunn1998-mf,
  title    = {{Mud flats \\& marshes}},
  author   = {Dunn, Una and {Mud Trust} and others},
  year     = {1998},
  journal  = {Mud_Letters},
  abstract = {Flats grow.\nMarshes *shrink*.},
  keywords = {mud;marsh},
  file     = {All Papers/DUNN/Dunn 1998.pdf},
  volume   = {4},
  pages    = {1--9},
  issn     = {0000-0019}
}

@misc{bare,
  title = {{}},
  year  = {0}
}
`);
});

test("file.bib-leaves-out-trash: a work trashed here stays in the library and leaves its library.bib", async () => {
  const pair = await Pair.imported();
  pair.editHere({ trashed: TODAY });
  await pair.writeBack();
  expect(pair.papers[1].trashed).toBe(`${TODAY}T00:00:00.000Z`);
  expect(pair.read("lightkone/library.bib").match(/^@.*/gm)).toEqual(["@article{Reed2001-cb,"]);
});

test("edits on both sides survive, sets merge as sets, and the wiki wins a conflict", async () => {
  const pair = await Pair.imported();
  pair.editHere({ title: "Ours", keywords: ["mud", "ours"] });
  pair.editThere({ title: "Theirs", year: 2000, tags: ["marsh", "theirs"] });
  await pair.writeBack();
  expect(pair.papers[1]).toMatchObject({ title: "Ours", year: 2000, tags: ["theirs", "ours"] });
  await pair.wiki.cli("ingest", FILE);
  expect((await pair.wiki.load()).source(DUNN.key).work).toMatchObject({ year: 2000, keywords: ["ours", "theirs"] });
});

test("an edit in lightkone after a write is not overwritten by the next", async () => {
  const pair = await Pair.imported();
  pair.editHere({ title: "Second" });
  await pair.writeBack();
  pair.editThere({ title: "Third" });
  expect((await pair.writeBack()).written).toEqual([]);
});

test("what a paper cannot hold is not taken for an edit in the wiki", async () => {
  const pair = new Pair(await stockedWiki());
  pair.editHere({ entry_type: null, venue: "Reed", publisher: "Reed" }, VALE.page);
  await pair.writeBack();
  pair.save(textOf({ papers: pair.papers.map((paper) => ({ ...paper, type: "book", venue: "Elsewhere" })) }));
  expect((await pair.writeBack()).written).toEqual([]);
});

test("a key changed in the wiki follows, and the former one is kept in ids", async () => {
  const pair = await Pair.imported();
  await pair.wiki.run(rekey(DUNN.key, "dunn1998mud"));
  await pair.writeBack();
  expect(pair.papers[1]).toEqual({ ...DUNN, key: "dunn1998mud", fields: { ...DUNN.fields, ids: DUNN.key } });
});

test("a paper deleted in lightkone comes back only when it has changed here, or is named", async () => {
  const pair = await Pair.imported();
  const deleteDunn = () => pair.save(textOf({ papers: [REED] }));
  deleteDunn();
  expect(await pair.writeBack()).toMatchObject({ deleted: [DUNN.key], written: [] });
  pair.editHere({ year: 1999 });
  expect((await pair.writeBack()).added).toEqual([DUNN.key]);
  deleteDunn();
  expect((await pair.writeBack()).added).toEqual([]);
  expect((await pair.writeBack("--keys", DUNN.key)).added).toEqual([DUNN.key]);
});

test("a library that was never imported has its gaps filled, and gets no key twice", async () => {
  const pair = new Pair(await stockedWiki());
  const same = { id: "a", key: "V21", title: "Tidal Transport of Fine Silt", doi: "10.5555/silt.4", authors: [] };
  pair.save(textOf({ papers: [same, { ...REED, key: MOOR.key }] }));
  await pair.writeBack();
  expect(pair.papers).toMatchObject([
    { ...same, year: 2021, authors: ["Vale, Ida"] },
    { title: REED.title },
    { key: `${MOOR.key}2` },
  ]);
});

test.each([
  ["is not JSON", "{", "not a lightkone library"],
  ["is another program's", "[]", "not a lightkone library"],
  ["is newer", textOf({ version: 2, papers: [] }), "newer lightkone"],
])("a file that %s is refused, and nothing is written", async (_, text, message) => {
  const pair = new Pair(await stockedWiki());
  pair.save(text);
  expect((await pair.writeBack()).error).toContain(message);
  expect([pair.read(), existsSync(join(pair.wiki.base, "lightkone/library.bib"))]).toEqual([text, false]);
});

test("someone else's library.bib beside the library is left, and undo takes the rest back", async () => {
  const pair = new Pair(await stockedWiki());
  const before = pair.wiki.snapshot();
  pair.save("@misc{mine, title = {Mine}}", "lightkone/library.bib");
  expect((await pair.writeBack()).warnings).toEqual([expect.stringContaining("left as it is")]);
  await pair.wiki.cli("undo");
  expect([pair.wiki.snapshot(), existsSync(join(pair.wiki.base, FILE))]).toEqual([before, false]);
  expect(pair.read("lightkone/library.bib")).toBe("@misc{mine, title = {Mine}}");
});
