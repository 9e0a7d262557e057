import { WikiSearch } from "../../../../../src/core/discovery/search/search";
import { Cancelled, unwatched } from "../../../../../src/core/task";
import { EMBEDDINGS, inputOf, toyModel } from "../../../../support/embeddings";
import { standInWeb } from "../../../../support/web";
import { MOOR, VALE, clip, newWiki, reusable } from "../../../../support/wiki";

const DUNE = clip({ title: "Birds of the coast", author: ["Ann Dune"], abstract: null, body: "Terns nest here.\n" });

const stocked = reusable(async () => {
  const wiki = await newWiki();
  await wiki.ingest(VALE.clip, MOOR.clip, DUNE);
  return wiki;
});

async function withModel(answer = toyModel) {
  const [wiki, web] = [await stocked(), await standInWeb(answer)];
  Object.assign(wiki.environment, EMBEDDINGS);
  const ask = async (text, ...flags) => (await wiki.cli("query", text, "--json", ...flags)).json;
  const keys = async (...given) => (await ask(...given)).hits.map(({ key }) => key);
  return { wiki, ask, keys, sent: () => web.requests.splice(0).flatMap(inputOf) };
}

test("a paper with no word of the query is found, shows its gist, and changes no file", async () => {
  const { wiki, ask } = await withModel();
  const before = wiki.snapshot();
  const { hits, remarks } = await ask("mud");
  expect(hits[0].key).toBe(VALE.key);
  expect(hits[0].snippet).toContain("Flux fell by 1.5%");
  expect(remarks).toEqual(["No hit has these words. These are the nearest in meaning."]);
  expect(wiki.snapshot()).toEqual(before);
});

test("meaning decides between papers that have the same words", async () => {
  const { keys } = await withModel();
  expect((await keys("estuary mud"))[0]).toBe(VALE.key);
  expect((await keys("estuary dunes"))[0]).toBe(MOOR.key);
});

test("filters, phrases and exclusions hold, and only the words are sent", async () => {
  const { keys, sent } = await withModel();
  expect(await keys("mud year:2019")).not.toContain(VALE.key);
  sent();
  expect(await keys("mud -kilometre")).not.toContain(VALE.key);
  expect(sent()).toEqual(["mud"]);
  expect(await keys('mud "sand waves"')).toEqual([MOOR.key]);
});

test("a known author, title or key comes first, whatever the model thinks", async () => {
  const { wiki, keys } = await withModel();
  wiki.edit(MOOR.page, (text) => text.replace("## Notes\n", "## Notes\n\nAnn Dune, Birds of the coast, differs.\n"));
  for (const known of ["Dune", "Ann Dune 2021", "Birds of the coast", "dune2021birds"])
    expect((await keys(known))[0]).toBe("dune2021birds");
});

test("a note has no vector, and keeps its place by its words", async () => {
  const { wiki, ask } = await withModel();
  wiki.write("synthesis/plan.md", "# Plan\n\nSample the mud.\n");
  expect((await ask("mud")).hits[0].path).toBe("synthesis/plan.md");
});

test("nothing is sent without a model, offline, at the quick depth, for a listing or for likeness", async () => {
  const { wiki, ask, keys, sent } = await withModel();
  expect(await keys("mud", "--depth", "quick")).toEqual([]);
  await ask("year:2019");
  await ask(`like:${VALE.key}`);
  expect((await ask("silt", "--offline")).remarks).toEqual([expect.stringContaining("--offline")]);
  delete wiki.environment.LITWIKI_EMBEDDINGS_MODEL;
  expect((await ask("silt")).remarks).toEqual([]);
  expect(sent()).toEqual([]);
});

test("notes, a gist of the user's own and papers in the trash are not sent", async () => {
  const { wiki, ask, sent } = await withModel();
  wiki.write("sources/own.md", "---\ncitekey: own\ntitle: Reeds\n---\n## Gist\n\nPrivate.\n\n## Notes\n\nPrivate.\n");
  wiki.write("sources/old.md", "---\ncitekey: old\ntitle: Private\ntrashed: 2031-01-01\n---\n");
  wiki.write("synthesis/plan.md", "# Private\n\nPrivate.\n");
  await ask("mud");
  const texts = sent();
  expect(texts).toContain("Reeds");
  expect(texts.join()).not.toContain("Private");
});

test("a paper is sent again only when its text, the model or its dimension has changed", async () => {
  let padding = [];
  const { wiki, ask, sent } = await withModel((request) => toyModel(request, padding));
  const count = () => ask("mud").then(() => sent().length - 1);
  expect([await count(), await count()]).toEqual([3, 0]);
  wiki.edit(MOOR.page, (text) => text.replaceAll("sonar", "lidar"));
  expect(await count()).toBe(1);
  wiki.environment.LITWIKI_EMBEDDINGS_MODEL = "other";
  expect(await count()).toBe(3);
  padding = [0];
  expect(await count()).toBe(3);
});

test("a dead server costs one request and a remark, and the words still rank", async () => {
  const { ask, sent } = await withModel(() => "drop");
  const { hits, remarks } = await ask("silt");
  expect(hits.map(({ key }) => key)).toEqual([VALE.key]);
  expect(remarks).toEqual([expect.stringMatching(/^Ranked by words alone. .* cannot be reached/)]);
  expect(sent()).toEqual(["silt"]);
});

test("a cancelled run keeps what it has embedded, and the next one does the rest", async () => {
  const { wiki, ask, sent } = await withModel();
  for (let n = 0; n < 37; n++) wiki.write(`sources/p${n}.md`, `---\ncitekey: p${n}\ntitle: Reed ${n}\n---\n`);
  wiki.restart();
  const search = new WikiSearch(wiki.host.files, wiki.host);
  await search.update(await wiki.load(), unwatched);
  const meaning = search.byMeaning();
  await meaning.embedQueries(["mud"], "standard", unwatched);
  const step = (label, done) => (label === "Embedding papers" && done > 0 ? Promise.reject(new Cancelled()) : null);
  await expect(meaning.embedPapers({ step })).rejects.toThrow(Cancelled);
  expect(meaning.senseOf("mud", "standard").remarks[0]).toContain("cancelled");
  expect(sent()).toHaveLength(1 + 32);
  await ask("mud");
  expect(sent()).toHaveLength(1 + 8);
});
