import { standInWeb } from "../../../support/web";
import { lookUp, lookUpOne, outcome, paths, search, sent } from "../asked";

const WITHHELD = "Contents unavailable due to conflicting licenses.";
const RECORD = {
  id: 7001,
  identifier: "2104.01230",
  title: { title: "On \\(p\\)-adic silt", subtitle: WITHHELD },
  year: "2021",
  document_type: { code: "j" },
  contributors: { authors: [{ name: "Vale, Ida" }, { name: WITHHELD }] },
  source: { pages: "1-9", series: [{ title: "Annals of Mud", volume: "4" }] },
  links: [{ type: "doi", identifier: "10.5555/Z" }],
  references: [{ text: WITHHELD, doi: "10.5555/a" }, { text: WITHHELD }],
};

test("withheld fields stay empty, and a Zbl number is no arXiv id", async () => {
  const web = await standInWeb(() => ({ json: { result: RECORD } }));
  const { work, zbmath } = await lookUpOne("zbmath", "zbmath", "00007001");
  expect(work).toMatchObject({ title: "On $p$-adic silt", authors: [{ family: "Vale" }], year: 2021, arxiv: null });
  expect(work).toMatchObject({ venue: "Annals of Mud", pages: "1–9", references: ["doi:10.5555/a"] });
  expect([zbmath, paths(web)]).toEqual(["2104.01230", ["/v1/document/7001"]]);
});

test.each([
  ["zbmath", ["2104.01230", "2104.09999"]],
  ["doi", ["10.5555/z", "10.5555/other"]],
])("a hit for another %s than was asked for does not count", async (kind, values) => {
  await standInWeb(() => ({ json: { result: [RECORD] } }));
  expect((await lookUp("zbmath", kind, values)).map(outcome)).toEqual(["On $p$-adic silt", "unknown"]);
});

test("an unknown id is a null result, and a search without hits is a 404", async () => {
  const web = await standInWeb(({ url }) => (url.search ? undefined : { json: { result: null } }));
  expect(await lookUpOne("zbmath", "zbmath", "7")).toBe("unknown");
  expect(await search("zbmath", "", 'Silt" | au:Vale')).toEqual([]);
  expect(sent(web, "search_string")[1]).toBe('ti:"silt au vale"');
});
