import fc from "fast-check";
import { WikiSearch } from "../../../../src/core/discovery/search/search";
import { unwatched } from "../../../../src/core/task";
import { paperPdf } from "../../../support/pdf";
import { clip, newWiki, reusable } from "../../../support/wiki";

const paper = (author, title, abstract, more) => clip({ author: [author], title, abstract, ...more });
const [VALE, MOOR, HALE, REED] = ["vale2021tidal", "moor2021sand", "hale2021creeks", "reed2021terns"];

const library = reusable(async () => {
  const wiki = await newWiki();
  await wiki.ingest(
    paper("Björn Moor", "Sand waves and the flux in silt", "Sand moves. Silt settles slowly, and its flux is small.", {
      body: "## References\n\n1. Vale I. Tidal transport of fine silt. Estuarine Studies. 2021;12:101-118.\n2. Elm C. Bogs. Peat. 2002;5:1-9.\n",
    }),
    paper(
      "Tom Hale",
      "Creeks and their banks",
      "We surveyed creeks by sonar. The flux of silt was large in the estuary.",
    ),
    paper("Una Reed", "Terns on shingle", "Terns nest on shingle in May."),
  );
  wiki.write(
    "inbox/a.pdf",
    paperPdf({
      pages: [["A theodolite stood on the marsh. Each night the flux of mud was weighed, and the sand was sieved."]],
    }),
  );
  await wiki.ingest();
  wiki.edit(`sources/${REED}.md`, (text) => text.replace("## Notes", "## Notes\n\nCompare the puffins."));
  await wiki.approve({ axis: "systems", canonical: "Estuary" });
  return wiki;
});

async function searchOf(wiki) {
  const search = new WikiSearch(wiki.host.files, wiki.host);
  await search.update(await wiki.load(), unwatched);
  return search;
}

describe("a query", () => {
  let search;
  beforeAll(async () => (search = await searchOf(await library())));
  const ask = (query, depth) => search.ask(query, 10, undefined, depth);
  const keys = async (query, depth) => (await ask(query, depth)).hits.flatMap(({ key }) => key ?? []);

  test.each([
    ["quick", "puffins", []],
    ["quick", "shingle", [REED]],
    ["quick", "theodolite", []],
    ["standard", "puffins", [REED]],
    ["standard", "sand ", [MOOR]],
    ["deep", "sand ", [MOOR, VALE]],
  ])("at the depth %s, “%s” finds %j", async (depth, query, found) => expect(await keys(query, depth)).toEqual(found));

  test("goes on to the kept texts when no page has its words, and opens them at the page", async () => {
    expect((await ask("theodolite marsh")).hits).toMatchObject([{ key: VALE, copy: { page: 2 } }]);
  });

  test.each([
    ['"flux of silt"', [HALE]],
    ["“FLUX of silt”", [HALE]],
    ['"flux of mud"', [VALE]],
    ['"tom hale"', [HALE]],
    ["silt -sand -creek", [VALE]],
    ['flux -"flux of silt" -kilometre', [MOOR]],
    ["-silt year:2021", [REED]],
  ])("%s finds %j", async (query, found) => expect(await keys(query)).toEqual(found));

  test("shows the sentence of a kept text that has its phrase", async () => {
    expect((await ask('"flux of mud"')).hits[0].passage.text).toMatch(/^Each night/);
  });

  test("says so when nothing has its phrase, and gives what has the words", async () => {
    expect(await ask('"shingle terns"')).toMatchObject({
      hits: [{ key: REED }],
      remarks: [expect.stringContaining("word for word")],
    });
  });

  test("takes a hyphen within a word, a minus and a filter's quotes for what they are", async () => {
    expect(await keys('sonar-survey -4 author:"Tom Hale"')).toEqual([HALE]);
  });

  test("finds the papers like one, and says why", async () => {
    const { hits } = await ask(`like:${VALE}`);
    expect(Object.fromEntries(hits.map(({ key, passage }) => [key, passage.text]))).toEqual({
      [MOOR]: "It cites Vale and Moor 2021.",
      [HALE]: "It is also about Estuary.",
    });
    expect(await keys(`like:${VALE} creeks`)).toEqual([HALE]);
    expect((await ask("like:nobody")).remarks).toEqual([
      expect.stringContaining('No work has the key or identifier "nobody"'),
    ]);
  });
});

async function rankedAmong(abstracts, query) {
  const wiki = await newWiki();
  const entries = Object.entries(abstracts).map(([id, abstract]) => ({
    id,
    type: "article-journal",
    title: `Study ${id}`,
    abstract,
  }));
  wiki.write("inbox/library.json", JSON.stringify(entries));
  await wiki.ingest();
  return (await (await searchOf(wiki)).ask(query, 10)).hits.map(({ key }) => key);
}

test("of two pages with the same words, the one that has them together comes first", async () => {
  const abstracts = {
    aa: "Salt lay white upon every stone near one grey marsh.",
    zz: "One grey stone lay white upon every salt marsh near.",
  };
  expect(await rankedAmong(abstracts, "salt marsh ")).toEqual(["zz", "aa"]);
});

test("of two pages that match alike, the one that is worded like the best hit comes first", async () => {
  const abstracts = {
    best: "Turbidity, turbidity and turbidity follow dredging of channels.",
    aa: "Turbidity spoils wine kept in cellars.",
    zz: "Turbidity rose after dredging in channels.",
    other: "Nothing follows from terns.",
  };
  expect(await rankedAmong(abstracts, "turbidity ")).toEqual(["best", "zz", "aa"]);
});

test("after any edits, the index answers as one that is built afresh", async () => {
  const wiki = await library();
  const kept = await searchOf(wiki);
  const words = fc.array(fc.constantFrom("silt", "flux", "sand", "estuary", "tern", "lidar", "of", "mud"), {
    minLength: 1,
    maxLength: 12,
  });
  const edits = fc.array(fc.tuple(fc.nat(5), fc.option(words, { freq: 4 })), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(edits, words, async (changes, asked) => {
    for (const [number, text] of changes) {
      const path = `synthesis/${number}.md`;
      if (text) wiki.write(path, `${text.join(" ")}\n`);
      else if (wiki.has(path)) wiki.remove(path);
    }
    await kept.update(await wiki.load(), unwatched);
    const query = `${asked.slice(0, 3).join(" ")} `;
    expect(await kept.ask(query, 20)).toEqual(await (await searchOf(wiki)).ask(query, 20));
  });
  await fc.assert(property, { seed: 2031, numRuns: 40 });
});
