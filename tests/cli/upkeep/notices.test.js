import { RETRACTION, SILT, services, wikiOf } from "../../core/upkeep/notices/library";
import { MOOR, VALE, newWiki, stockedWiki } from "../../support/wiki";

test("notices records what Crossref says, once", async () => {
  const [wiki, web] = [await stockedWiki(), await services({ ...SILT, updates: [RETRACTION] })];
  const before = wiki.snapshot();
  expect((await wiki.cli("notices", "--dry-run")).out).toContain("New: Retracted on 2024-05-01");
  expect(wiki.snapshot()).toEqual(before);
  const { status, json } = await wiki.cli("notices", "--json");
  expect([status, json]).toMatchObject([0, { checked: 1, unknown: 0, uncheckable: 1 }]);
  expect(json.written).toEqual(expect.arrayContaining([VALE.page, "systems/estuary.md"]));
  expect((await wiki.cli("notices", "--json", "--today", "2040-01-01")).json.written).toEqual([]);
  expect(new Set(web.hosts())).toEqual(new Set(["api.crossref.org"]));
});

test("it takes keys or a filter, and refuses a key that is not there", async () => {
  const wiki = await stockedWiki();
  await services(SILT);
  const keys = async (...given) => (await wiki.cli("notices", ...given, "--json")).json.results.map(({ key }) => key);
  expect([await keys(SILT.doi), await keys("--filter", "author:moor")]).toEqual([[VALE.key], [MOOR.key]]);
  expect((await wiki.cli("notices", "nobody2020")).status).toBe(2);
});

test("offline, nothing is called clean", async () => {
  const { status, out } = await (await stockedWiki()).cli("notices", "--offline");
  expect(status).toBe(1);
  expect(out).toContain(`Unknown: 1 paper (${VALE.key})`);
  expect(out).toContain("Nothing could be checked. 0 papers checked, 1 unknown, 1 cannot be checked.");
});

test("an empty wiki asks nobody", async () => {
  const { status, json } = await (await newWiki()).cli("notices", "--json");
  expect([status, json.written]).toEqual([0, []]);
});

test("it exits with 0 when Crossref answers for all the DOIs that it knows", async () => {
  const wiki = await wikiOf([SILT, { ...SILT, title: "A data set", doi: "10.5281/zenodo.1" }]);
  await services(SILT);
  const { status, json } = await wiki.cli("notices", "--json");
  expect([status, json]).toMatchObject([0, { checked: 1, unknown: 0, uncheckable: 1 }]);
});

test.each(["", "\n"])("a page with carriage returns alone, then %j, gets no second record", async (end) => {
  const wiki = await stockedWiki();
  await services({ ...SILT, updates: [RETRACTION] });
  const sound = wiki.read(VALE.page);
  const spoilt = sound.replaceAll("\n", "\r") + end;
  wiki.write(VALE.page, spoilt);
  const { status, out } = await wiki.cli("notices");
  expect([status, wiki.read(VALE.page)]).toEqual([1, spoilt]);
  expect(out).toMatch(/Retracted on 2024-05-01[^]*could not be recorded.*carriage return alone/);
  wiki.write(VALE.page, sound);
  await wiki.cli("notices");
  expect(wiki.read(VALE.page)).toContain("This paper has been retracted");
});
