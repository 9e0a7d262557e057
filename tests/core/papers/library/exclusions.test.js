import { withScope } from "../../../../src/core/papers/library/grammar";
import { wikiOf } from "../../intake/fetch/web";

let wiki;
const list = async (filter) => (await wiki.cli("list", "--json", "--", filter)).json.sources.map(({ key }) => key);

beforeAll(async () => {
  wiki = await wikiOf({
    a: { title: "Sand waves in rats", year: 2019, keywords: "coast" },
    b: { title: "A thousand strategies for fine silt", author: "Moor, Björn" },
    c: { title: "Silt at -0.42 degrees, 河口泥沙" },
  });
});

test.each([
  ["-sand", "b c"],
  ["-RAT", "b c"],
  ["silt -björn", "c"],
  ['-"fine silt"', "a c"],
  ["-泥沙", "a b"],
  ["-0.42", "c"],
  ["-tag:coast -author:moor", "c"],
  ["year:2019-2021 -year:2021", "a"],
  ["-is:trash", "a b c"],
])("%s gives %s", async (filter, keys) => {
  expect((await list(filter)).sort().join(" ")).toBe(keys);
});

test("a query takes an excluded filter, and a change refuses one with a slip", async () => {
  expect((await wiki.cli("query", "silt -author:moor", "--json")).json.hits.map(({ key }) => key)).toEqual(["c"]);
  for (const filter of ["-year:20l7", "-tag:", "-"])
    expect((await wiki.cli("trash", `--filter=${filter}`)).status).toBe(2);
});

test("another scope keeps the exclusions", () => {
  expect(withScope("is:starred -is:retracted -sand", "in:Thesis")).toBe("in:Thesis -is:retracted -sand");
});
