import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { outsideWorld } from "../../../../src/cli/host/outside";
import { ZoteroClient } from "../../../../src/core/services/zotero";
import { Cancelled, unwatched } from "../../../../src/core/task";
import { fetchScope } from "../../../../src/core/intake/zotero/fetch";
import { fetchLibraries, findScope } from "../../../../src/core/intake/zotero/scopes";
import { newWiki } from "../../../support/wiki";
import { FakeZotero, collection, highlight, linkedPdf, note, paper, pdf } from "../../../support/zotero";

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((zotero) => zotero.close())));

async function serve(library) {
  servers.push(await new FakeZotero(library).listen());
  return servers.at(-1);
}

async function fetched(zotero, names = {}, task = unwatched) {
  const client = new ZoteroClient(outsideWorld(false), zotero.url);
  return fetchScope(client, findScope(await fetchLibraries(client), names), task);
}

const entriesOf = async (library, names) => (await fetched(await serve(library), names)).bibliography.entries;
const run = (wiki, zotero, ...argv) => wiki.cli("zotero", "--url", zotero.url, ...argv);

const COLLECTIONS = [
  collection("THESIS00", "Thesis"),
  collection("CHAPTER2", "In/out", "THESIS00"),
  collection("OTHER000", "Teaching"),
  collection("TRASHED0", "Old", false, { deleted: true }),
  collection("UNDEROLD", "Older", "TRASHED0"),
];

describe("reading Zotero", () => {
  test("an item gives its details, tags, folders and date of adding", async () => {
    const data = {
      itemType: "conferencePaper",
      title: "CO<sub>2</sub> in <i>Spartina</i> marshes",
      creators: [
        { creatorType: "author", firstName: "Björn ter", lastName: "Moor" },
        { creatorType: "author", name: "Silt, Tide and Sand Trust" },
        { creatorType: "editor", firstName: "Ida", lastName: "Vale" },
        { creatorType: "translator", name: "Sand & Co" },
      ],
      proceedingsTitle: "Proceedings of Silt",
      conferenceName: "Silt 2021",
      place: "Delft",
      pages: "101-118",
      date: "03/04/2021",
      extra: "DOI: 10.5555/silt.4\narXiv: 2104.01230 [physics]\nRead in May",
      tags: [{ tag: "salt marsh" }, { tag: "Salt marsh", type: 1 }],
      collections: ["CHAPTER2", "UNDEROLD"],
    };
    const items = [paper("PAPER001", data, { meta: { parsedDate: "2021-04-03" } })];
    const [entry] = await entriesOf({ items, collections: COLLECTIONS });
    expect(entry).toMatchObject({ id: "PAPER001", key: null, added: "2030-01-02", folders: ["Thesis/In-out"] });
    expect(entry.work).toMatchObject({
      entryType: "inproceedings",
      title: "CO₂ in Spartina marshes",
      authors: [
        { family: "ter Moor", given: "Björn" },
        { family: "Silt, Tide and Sand Trust", organisation: true },
      ],
      editors: [{ family: "Vale" }],
      venue: "Proceedings of Silt",
      pages: "101–118",
      date: "2021-04-03",
      doi: "10.5555/silt.4",
      arxiv: "2104.01230",
      keywords: ["salt marsh"],
    });
    expect(entry.fields).toEqual({
      address: "Delft",
      eventtitle: "Silt 2021",
      note: "Read in May",
      translator: "{Sand \\& Co}",
    });
  });

  test("a key comes from Zotero's field, then from Extra, then from Better BibTeX, in a group too", async () => {
    const items = [
      paper("NATIVE00", { citationKey: "native", extra: "Citation Key: pinnedBefore" }),
      paper("PINNED00", { extra: "Citation Key: pinned" }),
      paper("BETTER00"),
      paper("NONE0000"),
    ];
    const groups = [{ id: 9100, name: "Silt lab", items: [paper("SHARED00")] }];
    const library = { items, groups, bibtexKeys: { BETTER00: "better", "2:SHARED00": "shared" } };
    const entries = await entriesOf(library);
    expect(entries.map(({ key }) => key)).toEqual(["native", "pinned", "better", null]);
    expect(entries[0].otherKeys).toEqual(["pinnedBefore"]);
    expect(await entriesOf(library, { group: "silt lab" })).toMatchObject([{ key: "shared" }]);
  });

  test.each([{}, { collection: "Thesis" }])(
    "notes and highlights come in order, without the trash: %j",
    async (names) => {
      const items = [
        paper("PAPER001", { collections: ["THESIS00"] }),
        paper("GONE0000", { collections: ["THESIS00"], deleted: 1 }),
        note(
          "NOTE0001",
          "PAPER001",
          '<div data-schema-version="9"><h1>Doubts</h1>\n<p>Is p &lt; 0.05\nenough?</p></div>',
        ),
        note("NOTE0002", "PAPER001", "<p>Binned</p>", { deleted: true }),
        pdf("PDF00001", "PAPER001", "file:///C:/Zotero/Vale%20%232.pdf", 10),
        pdf("PDF00002", "PAPER001", "file:///C:/Zotero/binned.pdf", 10, { deleted: true }),
        highlight("MARK0002", "PDF00001", "Flux <b>fell</b>.", 3, {
          annotationPageLabel: "104",
          annotationComment: "Why?",
        }),
        highlight("MARK0001", "PDF00001", "Silt moves.", 0),
        highlight("MARK0003", "PDF00001", undefined, 4, { annotationType: "note", annotationComment: "Redraw this" }),
        highlight("MARK0004", "PDF00002", "In the trash.", 0),
      ];
      const file = "C:/Zotero/Vale #2.pdf";
      expect(await entriesOf({ items, collections: COLLECTIONS }, names)).toMatchObject([
        {
          notes: ["Doubts", "Is p < 0.05 enough?", "Redraw this (PDF p. 5)"],
          files: [file],
          highlights: [
            { id: "MARK0001", text: "Silt moves.", comment: null, page: 1, pageLabel: null, file },
            { id: "MARK0002", text: "Flux fell.", comment: "Why?", page: 4, pageLabel: "104", file },
          ],
        },
      ]);
    },
  );

  test("a collection brings those below it, and each paper once", async () => {
    const items = [
      paper("BOTH0000", { collections: ["THESIS00", "CHAPTER2"] }),
      paper("BELOW000", { collections: ["CHAPTER2", "OTHER000"] }),
      paper("OUTSIDE0", { collections: ["OTHER000"] }),
    ];
    const entries = await entriesOf({ items, collections: COLLECTIONS }, { collection: "thesis" });
    expect(entries.map(({ id, folders }) => [id, folders])).toEqual([
      ["BOTH0000", ["Thesis", "Thesis/In-out"]],
      ["BELOW000", ["Teaching", "Thesis/In-out"]],
    ]);
  });

  test("a long library is read in pages, and can be cancelled between them", async () => {
    const zotero = await serve({ items: Array.from({ length: 1100 }, (_, index) => paper(`P${index}`)) });
    const pagesRead = () => zotero.requests.splice(0).filter((path) => path.endsWith("/top")).length;
    expect((await fetched(zotero)).bibliography.entries).toHaveLength(1100);
    expect(pagesRead()).toBe(3);
    await expect(fetched(zotero, {}, { step: () => Promise.reject(new Cancelled()) })).rejects.toThrow(Cancelled);
    expect(pagesRead()).toBe(1);
  });
});

describe("litwiki zotero", () => {
  const PAGE = "sources/Vale21.md";

  async function withPdfs() {
    const wiki = await newWiki();
    mkdirSync(join(wiki.base, "Zotero storage"));
    const saved = (name, size) => {
      writeFileSync(join(wiki.base, "Zotero storage", name), "%PDF-1.4".padEnd(size));
      return pathToFileURL(join(wiki.base, "Zotero storage", name)).href;
    };
    const zotero = await serve({
      items: [
        paper("PAPER001", { citationKey: "Vale21" }),
        paper("PAPER002", { title: "Sand waves under a rising sea" }),
        note("NOTE0001", "PAPER001", "<p>Weak controls.</p>"),
        note("ALONE000", undefined, "<p>Shopping list</p>"),
        pdf("PDF00001", "PAPER001", saved("Våle 2021.pdf", 3000), 3000),
        linkedPdf("PDF00002", "PAPER002", saved("sand.pdf", 2000)),
        pdf("PDF00003", "PAPER002", pathToFileURL(join(wiki.base, "not downloaded.pdf")).href),
        highlight("MARK0001", "PDF00001", "Flux fell.", 3, { annotationPageLabel: "104" }),
      ],
    });
    return { wiki, zotero };
  }

  test("without --pdfs it copies none, and says their size and how to get them", async () => {
    const { wiki, zotero } = await withPdfs();
    const { status, out } = await run(wiki, zotero);
    expect(status).toBe(0);
    expect(out).toMatch(/2 papers added.*\nLeft in Zotero: 2 PDFs \(5 kB\).*--pdfs/);
    expect(out).toMatch(/Not on this computer: 1 PDF.*\nLeft out: 1 note or file/);
    expect(wiki.has("raw/Vale21.pdf")).toBe(false);
    expect(wiki.read(PAGE)).toMatch(/Weak controls\.[^]*> \[!quote\] p\. 104\n> Flux fell\./);

    await run(wiki, zotero, "--pdfs");
    expect(readFileSync(join(wiki.root, "raw/Vale21.pdf"))).toHaveLength(3000);
    expect((await run(wiki, zotero, "--json")).json.pdfs).toEqual({ count: 0, bytes: 0, absent: 1, copied: false });
  });

  test("importing again writes nothing, then brings only what changed, and one undo takes that back", async () => {
    const { wiki, zotero } = await withPdfs();
    expect((await run(wiki, zotero, "--pdfs")).error).toBe("Copying 2 PDFs (5 kB).\n");
    expect(wiki.read(PAGE)).toContain("[[../raw/Vale21.pdf#page=4|p. 104]]");
    expect((await run(wiki, zotero, "--pdfs", "--json")).json.written).toEqual([]);

    wiki.edit(PAGE, (text) => text.replace("Weak controls.", "Weak controls.\n\nMy own line."));
    const before = wiki.snapshot();
    zotero.items[0].data.volume = "12";
    zotero.items.push(highlight("MARK0002", "PDF00001", "Silt settles.", 5));
    await run(wiki, zotero, "--pdfs");
    expect(wiki.read(PAGE)).toMatch(
      /volume: "?12[^]*My own line\.[^]*#page=6\|PDF p\. 6\]\]\n> Silt settles\.\n\n\^e2/,
    );
    expect(wiki.read(PAGE).match(/> Flux fell/g)).toHaveLength(1);
    await wiki.cli("undo");
    expect(wiki.snapshot()).toEqual(before);
  });

  test("--list names the collections, and a name that is unknown or shared is refused with the choices", async () => {
    const wiki = await newWiki();
    const collections = [...COLLECTIONS, collection("TWIN0000", "In/out", "OTHER000")];
    const zotero = await serve({ collections, groups: [{ id: 9100, name: "Silt lab", items: [] }] });
    expect((await run(wiki, zotero, "--list")).out).toBe(
      "My Library\n  Teaching\n  Teaching/In-out\n  Thesis\n  Thesis/In-out\nSilt lab (group)\n",
    );
    expect((await run(wiki, zotero, "--collection", "In/out")).error).toMatch(
      /“Teaching\/In-out”.* or “Thesis\/In-out”/,
    );
    expect((await run(wiki, zotero, "--group", "Sand")).error).toMatch(/no group “Sand”\. It has “Silt lab”/);
    expect((await run(wiki, zotero, "--collection", "Thesis/In-out")).out).toBe("Thesis/In-out has no papers.\n");
  });

  test("an API that is off, a closed Zotero and --offline are told apart, and nothing is written", async () => {
    const wiki = await newWiki();
    const before = wiki.snapshot();
    const zotero = await serve({ items: [paper("PAPER001")] });
    const refusal = (pattern) => ({ status: 2, error: expect.stringMatching(pattern) });
    expect(await run(wiki, zotero, "--offline")).toMatchObject(refusal(/--offline forbids/));
    expect(zotero.requests).toEqual([]);
    zotero.apiIsOn = false;
    expect(await run(wiki, zotero)).toMatchObject(refusal(/local API is off.*Advanced.*Allow other applications/));
    await zotero.close();
    expect(await run(wiki, zotero)).toMatchObject(refusal(/Zotero is not running.*Open Zotero/));
    expect(wiki.snapshot()).toEqual(before);
  });

  test("the header is sent without which Zotero drops a request", async () => {
    const zotero = await serve();
    await expect(outsideWorld(false).get(`${zotero.url}/api/users/0/items/top`, {})).rejects.toThrow();
    expect((await fetched(zotero)).bibliography.entries).toEqual([]);
  });

  test.each([
    [{ status: 404, body: "No endpoint found" }, /came with Zotero 7/],
    [{ body: "<html>Welcome</html>" }, /does not seem to be Zotero/],
    [
      { status: 500, headers: { "X-Zotero-Version": "8" }, body: "An error occurred" },
      /status 500 \(An error occurred\)/,
    ],
  ])("an unexpected reply is explained: %j", async (reply, message) => {
    const zotero = await serve();
    zotero.answer = () => reply;
    await expect(fetched(zotero)).rejects.toThrow(message);
  });

  test("an address on another computer is refused before any request", () => {
    expect(() => new ZoteroClient(null, "http://zotero.invalid:8000")).toThrow(/on this computer/);
  });
});
