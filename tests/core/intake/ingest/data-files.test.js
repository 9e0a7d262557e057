import { newWiki } from "../../../support/wiki";
import { standInWeb } from "../../../support/web";

const POINTER = /Ingest a collection….*collection add.*Add a dataset….*dataset add/;

test.each([
  ["gauges.csv", "site,depth\nnorth,2\n"],
  ["gauges.TSV", "site\tdepth\nnorth\t2\n"],
  ["gauges.json", '[{"site": "north", "depth": 2}]'],
  ["matrix.json", "[[1, 2], [3, 4]]"],
  ["gauges.jsonl", '{"depth": 2}\n{"depth": 3}\n'],
  ["gauges.xlsx", "PK\u0003\u0004\0\0\0\0"],
])("%s is pointed to collections and datasets, named or in the inbox", async (name, content) => {
  const wiki = await newWiki();
  wiki.write(`inbox/${name}`, content);
  for (const inputs of [[], [`${wiki.root}/inbox/${name}`]]) {
    const { results, written } = (await wiki.cli("ingest", ...inputs, "--json")).json;
    expect([results, written]).toMatchObject([[{ status: "failed", message: expect.stringMatching(POINTER) }], []]);
  }
});

test("a bibliography under a table's name is read, and a mistyped table is sent nowhere", async () => {
  const [wiki, web] = [await newWiki(), await standInWeb(() => {})];
  wiki.write("../export.csv", "@book{vale, title = {Silt}, author = {Vale, Ida}, year = 2021}");
  const { results } = (await wiki.cli("ingest", "export.csv", "Vale, I. 2021 survey of fine silt.csv", "--json")).json;
  expect(results).toMatchObject([{ key: "vale" }, { message: expect.stringContaining("no such file") }]);
  expect(web.requests).toEqual([]);
});
