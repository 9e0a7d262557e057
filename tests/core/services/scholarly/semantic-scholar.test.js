import { standInWeb, testClient } from "../../../support/web";
import { CREDENTIALS, lookUp, lookUpOne, outcome, paths, search } from "../asked";

const DOIS = ["10.5555/a", "10.5555/b"];
const PAPER = {
  paperId: "a1",
  title: "Silt",
  year: 2021,
  authors: [{ name: "I. Vale" }],
  journal: { name: "ArXiv", volume: "abs/2104.01230" },
  externalIds: { ArXiv: "2104.01230" },
  openAccessPdf: { url: "" },
};

test("a preprint has no journal, and an empty address is no copy", async () => {
  const web = await standInWeb(() => ({ json: PAPER }));
  const work = { entryType: "misc", arxiv: "2104.01230", venue: null, volume: null, year: 2021 };
  expect(await lookUpOne("semanticscholar", "arxiv", "2104.01230v2")).toMatchObject({ work, openCopies: [] });
  expect(paths(web)).toEqual(["/graph/v1/paper/ARXIV:2104.01230"]);
});

test.each([
  ["with a null", { json: [null, PAPER] }, ["unknown", "Silt"]],
  ["of the wrong length", { json: [PAPER] }, ["passing", "passing"]],
  ["with no known id", { status: 400, json: { error: "No valid paper ids given" } }, ["unknown", "unknown"]],
])("a batch %s is never matched to the wrong work", async (_, reply, expected) => {
  const web = await standInWeb(() => reply);
  expect((await lookUp("semanticscholar", "doi", DOIS)).map(outcome)).toEqual(expected);
  expect(web.requests.map(({ body }) => JSON.parse(body).ids)).toEqual([DOIS.map((doi) => `DOI:${doi}`)]);
});

test("a title is matched and other text is searched for, and both may find nothing", async () => {
  const replies = [{ json: { data: [PAPER] } }, { status: 404, json: {} }, { json: { total: 0 } }];
  const web = await standInWeb(() => replies.shift());
  expect((await search("semanticscholar", "Vale, Silt", "Silt")).map(outcome)).toEqual(["Silt"]);
  expect(await search("semanticscholar", "Vale, Sand", "Sand")).toEqual([]);
  expect(await search("semanticscholar", "Vale, Sand")).toEqual([]);
  expect(paths(web).map((path) => path.split("/").at(-1))).toEqual(["match", "match", "search"]);
});

test("a bad key names its setting", async () => {
  await standInWeb(() => ({ status: 403 }));
  const { message } = await lookUpOne("semanticscholar", "doi", DOIS[0], testClient({ environment: CREDENTIALS }));
  expect(message).toContain("LITWIKI_SEMANTIC_SCHOLAR_KEY");
});
