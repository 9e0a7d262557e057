import fc from "fast-check";
import { emptyEntry } from "../../../../../src/core/formats/bibliography";
import { importEntries as importRead } from "../../../../../src/core/intake/ingest/import";
import { ingest } from "../../../../../src/core/intake/ingest/ingest";
import { setOptions } from "../../../../../src/core/workspace/setup/options";
import { Cancelled } from "../../../../../src/core/task";
import { TODAY, clip, newWiki } from "../../../../support/wiki";
import { MOOR, PDF, VALE, bibtex, importEntries, importFile, sourceOf } from "./library";

const statuses = (results) => results.map(({ status, key }) => `${status} ${key}`);

describe("keys", () => {
  test("keys.stable: a key that arrives is kept, whatever its marks or case, and gets a safe file", async () => {
    const wiki = await newWiki();
    const keys = ["Vale:2021", "Vale/2021", "vale:2021", "2011A&A...530A"];
    const results = await importEntries(
      wiki,
      ...keys.map((key, n) => ({ key, title: `Study number ${"abcd"[n].repeat(9)}` })),
    );
    expect(results.map(({ key }) => key)).toEqual(keys);
    expect(new Set(results.map(({ path }) => path.toLowerCase())).size).toBe(4);
  });

  test("keys.unique: a taken key counts up from 2, and no new key takes one that arrives later", async () => {
    const wiki = await newWiki();
    const keyless = { ...VALE, key: "", title: "Tidal flats" };
    const results = await importEntries(
      wiki,
      keyless,
      { ...MOOR, key: "vale2021tidal" },
      { ...VALE, key: "same" },
      { key: "same", title: "Other" },
    );
    expect(results.map(({ key }) => key)).toEqual(["vale2021tidal2", "vale2021tidal", "same", "same2"]);
  });

  test.each([
    [{}, "Vale2021-tt"],
    [{ author: "ørsted, H.", title: "On silt" }, "Rsted2021-ss"],
    [{ author: undefined, year: undefined, title: "A to Z" }, "Anon-xx"],
  ])("keys.format: %j gives %s in lightkone's style", async (changes, key) => {
    const wiki = await newWiki();
    await wiki.run(setOptions({ keyStyle: "author-year-letters" }));
    expect(await importEntries(wiki, { ...VALE, key: "", ...changes })).toMatchObject([{ key }]);
  });
});

describe("a first import", () => {
  test("brings unknown fields, keywords, notes and folders, and nothing in them runs", async () => {
    const wiki = await newWiki();
    await importEntries(wiki, {
      ...VALE,
      shelf: "B4 \\& up",
      keywords: "silt; tides",
      annote: "Weak <% run %> controls.",
      groups: "Thesis",
    });
    const { work, record, page, path } = await sourceOf(wiki, VALE.key);
    expect([work.keywords, record.bibtex.shelf, page.properties.folders]).toEqual([
      ["silt", "tides"],
      "B4 \\& up",
      ["Thesis"],
    ]);
    expect(wiki.read(path)).toMatch(/## Notes\n\nWeak .* controls\./);
    expect(wiki.read(path)).not.toContain("<%");
    expect(page.properties.read).toBeUndefined();
  });

  test("gives one result for every entry, and names a lost one by its line", async () => {
    const wiki = await newWiki();
    const results = await importEntries(wiki, VALE, { key: "bare", year: "2000" }, MOOR);
    expect(statuses(results)).toEqual(["added Vale:2021", "added moor19", "failed null"]);
    expect(results[2]).toMatchObject({ entry: "bare", message: expect.stringMatching(/line 8/i) });
  });

  test("joins a paper that was clipped, fills its gaps and keeps its key", async () => {
    const wiki = await newWiki();
    await wiki.ingest(clip({ title: VALE.title, venue: "My spelling" }));
    expect(statuses(await importEntries(wiki, { ...VALE, volume: "12" }))).toEqual(["merged vale2021tidal"]);
    expect((await sourceOf(wiki, VALE.key)).work).toMatchObject({ venue: "My spelling", volume: "12" });
  });

  test("F19: chapters that share a book, an address or a key stay apart", async () => {
    const wiki = await newWiki();
    const chapter = (title, author) => ({
      key: "book",
      title,
      author,
      year: "2020",
      isbn: "9780000000002",
      url: "https://books.invalid/silt",
    });
    const results = await importEntries(
      wiki,
      chapter("Introduction", "Vale, Ida"),
      chapter("Introduction", "Hale, Tom"),
      chapter("Outlook", "Vale, Ida"),
    );
    expect(statuses(results)).toEqual(["added book", "added book2", "added book3"]);
  });

  test("volumes of one book stay apart, and so do a thesis and its article", async () => {
    const wiki = await newWiki();
    const as = (type, key, more) => bibtex({ ...VALE, key, ...more }).replace("@article", `@${type}`);
    const file = [
      as("book", "v1", { volume: "1" }),
      as("book", "v2", { volume: "2" }),
      as("phdthesis", "t"),
      as("article", "a"),
    ];
    expect(statuses((await importFile(wiki, file.join("\n"))).result)).toEqual([
      "added v1",
      "added v2",
      "added t",
      "added a",
    ]);
  });

  test("gives a preprint its real venue", async () => {
    const wiki = await newWiki();
    await wiki.ingest(clip({ title: VALE.title, venue: "arXiv" }));
    await importEntries(wiki, VALE);
    expect((await sourceOf(wiki, VALE.key)).work.venue).toBe(VALE.journal);
  });

  test.each([
    ["a BOM and CRLF", (text) => `\ufeff${text.replace(/\n/g, "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
    [
      "text above it and upper-case fields",
      (text) => `Exported today\n\n${text.replace(/\w+ =|@\w+/g, (name) => name.toUpperCase())}`,
    ],
  ])("reads a file with %s as it does a clean one", async (_, saved) => {
    const [clean, other] = [await newWiki(), await newWiki()];
    await importEntries(clean, VALE, MOOR);
    await importFile(other, saved(bibtex(VALE, MOOR)));
    expect(other.snapshot()).toEqual(clean.snapshot());
  });

  test("tells a bibliography by its content, and says when a file is none", async () => {
    const wiki = await newWiki();
    expect((await importFile(wiki, bibtex(VALE), "export.dat")).result).toMatchObject([{ status: "added" }]);
    expect((await importFile(wiki, "Shopping list", "list.bib")).result[0].message).toContain("not a bibliography");
  });

  test("can be cancelled while it writes, and undone, leaving nothing", async () => {
    const wiki = await newWiki();
    const before = wiki.snapshot();
    wiki.write("../refs.bib", bibtex(VALE, MOOR));
    const task = {
      step: async (label, done) => (label === "Writing" && done === 2 ? Promise.reject(new Cancelled()) : undefined),
    };
    await expect(wiki.run(ingest([{ given: "refs.bib", path: "../refs.bib" }]), task)).rejects.toThrow(Cancelled);
    expect(wiki.snapshot()).toEqual(before);
    await importEntries(wiki, VALE, MOOR);
    await wiki.open.undo();
    expect(wiki.snapshot()).toEqual(before);
  });

  test("a damaged file never crashes it, and importing it twice writes nothing the second time", async () => {
    const text = bibtex({ ...VALE, abstract: "We found 5\\% {more} silt.", annote: "Mine" }, MOOR, {
      ...MOOR,
      key: "",
    });
    const damage = fc.array(
      fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom(...'{}@",=#%\\$\n\0', "", "[[", "```", "---\n")),
      { maxLength: 6 },
    );
    const importsCleanly = async (changes) => {
      const wiki = await newWiki();
      const damaged = changes.reduce(
        (edited, [at, length, insert]) => edited.slice(0, at) + insert + edited.slice(at + length),
        text,
      );
      await importFile(wiki, damaged);
      expect([...(await wiki.load()).pages.values()].filter(({ problem }) => problem)).toEqual([]);
      expect((await importFile(wiki, damaged)).plan.changes).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(damage, importsCleanly), { seed: 3, numRuns: 40 });
  });
});

describe("attachments", () => {
  test("a PDF is copied once, and a file that is no PDF or is missing is named", async () => {
    const wiki = await newWiki();
    wiki.write("../files/silt.pdf", PDF);
    wiki.write("../files/secret.pdf", "password");
    const entries = [
      { ...VALE, file: "files/silt.pdf" },
      { ...MOOR, file: "files/secret.pdf;files/gone.pdf" },
    ];
    const { result, warnings } = await importFile(wiki, bibtex(...entries));
    expect(wiki.read("raw/Vale-2021.pdf")).toBe(PDF);
    expect(warnings).toEqual([expect.stringContaining("PDFs copied into the wiki: 1")]);
    expect(result[1].message).toMatch(/secret\.pdf is not a PDF.*not found/);
    expect((await importFile(wiki, bibtex(...entries))).plan.changes).toEqual([]);
  });

  test("PDFs that were left out come with a later import, and a large one is undone", async () => {
    const wiki = await newWiki();
    wiki.write("../silt.pdf", PDF + " ".repeat(300_000));
    await importFile(wiki, bibtex({ ...VALE, file: "silt.pdf" }), "refs.bib", { pdfs: false });
    const before = wiki.snapshot();
    expect(statuses(await importEntries(wiki, { ...VALE, file: "silt.pdf" }))).toEqual(["merged Vale:2021"]);
    expect(wiki.has("raw/Vale-2021.pdf")).toBe(true);
    await wiki.open.undo();
    expect(wiki.snapshot()).toEqual(before);
  });

  test("an export that is dropped in the inbox leaves it, with its PDFs", async () => {
    const wiki = await newWiki();
    wiki.write("inbox/export/refs.bib", bibtex({ ...VALE, annote: "Shelf 4", file: "files/1/silt.pdf" }));
    wiki.write("inbox/export/files/1/silt.pdf", PDF);
    expect(statuses((await wiki.run(ingest([]))).result)).toEqual(["added Vale:2021"]);
    expect(["inbox/export", "raw/bibliographies/refs.bib", "raw/Vale-2021.pdf"].map((path) => wiki.has(path))).toEqual([
      false,
      true,
      true,
    ]);
    expect((await wiki.cli("lint", "--json", "--today", TODAY)).json.findings).toMatchObject([{ code: "unread-pdf" }]);
  });

  test("a highlight links to its own PDF once that comes, even when two attachments have one name", async () => {
    const wiki = await newWiki();
    const files = ["A/Full Text.pdf", "B/Full Text.pdf"];
    for (const file of files) wiki.write(`../${file}`, PDF + file);
    const highlights = [{ id: "H", text: "Flux fell.", comment: null, page: 2, pageLabel: null, file: files[1] }];
    const library = { entries: [{ ...emptyEntry(), id: "AB12", key: "vale", files, highlights }], lost: [] };
    for (const pdfs of [false, true])
      await wiki.run(importRead({ name: "zotero", given: "Zotero", folder: ".." }, library, { pdfs }));
    expect(wiki.read("sources/vale.md")).toContain("[[../raw/vale.copy-2.pdf#page=2|PDF p. 2]]");
  });

  test("a highlight whose words were extracted here gives that extract its note, and is not doubled", async () => {
    const wiki = await newWiki();
    const bring = (...highlights) => {
      const entries = [{ ...emptyEntry(), id: "AB12", key: "vale", highlights }];
      return wiki.run(importRead({ name: "zotero", given: "Zotero", folder: ".." }, { entries, lost: [] }));
    };
    await bring();
    const own = "> [!quote] p. 4\n> Flux fell.\n>\n> **Checked:** 2021-01-01\n\n^e1\n";
    wiki.edit("sources/vale.md", (text) => text.replace("## Extracts\n", `## Extracts\n\n${own}`));
    await bring({ id: "H", text: "Flux fell", comment: "Key result", page: 4, pageLabel: null, file: null });
    expect(wiki.read("sources/vale.md").match(/Flux fell|Comment.*/g)).toEqual(["Flux fell", "Comment:** Key result"]);
  });

  test("highlights become numbered extracts that link to their page, each once", async () => {
    const wiki = await newWiki();
    wiki.write("../silt.pdf", PDF);
    const highlight = (id, text, more) => ({
      id,
      text,
      comment: null,
      page: 4,
      pageLabel: null,
      file: "silt.pdf",
      ...more,
    });
    const bring = (...highlights) => {
      const entry = { ...emptyEntry(), id: "AB12", key: "vale", files: ["silt.pdf"], highlights };
      entry.work.title = VALE.title;
      return wiki.run(importRead({ name: "zotero", given: "Zotero", folder: ".." }, { entries: [entry], lost: [] }));
    };
    const first = highlight("H1", "Flux fell.", { pageLabel: "104", comment: "Key result" });
    await bring(first);
    await bring(first, highlight("H2", "Storms were rare."));
    expect(wiki.read("sources/vale.md")).toContain(
      "## Extracts\n\n> [!quote] [[../raw/vale.pdf#page=4|p. 104]]\n> Flux fell.\n>\n> **Comment:** Key result\n\n^e1\n\n" +
        "> [!quote] [[../raw/vale.pdf#page=4|PDF p. 4]]\n> Storms were rare.\n\n^e2\n\n<!-- AUTO",
    );
  });
});
