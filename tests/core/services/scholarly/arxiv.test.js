import { arxivEntry, arxivFeed, scholarlyWeb } from "../../../support/replies";
import { standInWeb } from "../../../support/web";
import { SILT, lookUp, lookUpOne, outcome, pacedClient, search, sent } from "../asked";

const OLD = { title: "Old curves", arxiv: "math/0611800" };

test("a batch is matched by id, with old ids, and has room for every entry", async () => {
  const web = await standInWeb(() => arxivFeed([arxivEntry(OLD), arxivEntry(SILT)]));
  const answers = await lookUp("arxiv", "arxiv", ["2104.09999", SILT.arxiv, "math.CA/0611800"]);
  expect(answers.map(outcome)).toEqual(["unknown", SILT.title, OLD.title]);
  expect([sent(web, "id_list"), sent(web, "max_results")]).toEqual([["2104.09999,2104.01230,math/0611800"], ["3"]]);
});

test("a named version and the latest are told apart, three seconds from each other", async () => {
  await standInWeb(scholarlyWeb([{ ...SILT, versions: 3 }]));
  const { client, waited } = pacedClient();
  const answers = await lookUp("arxiv", "arxiv", ["2104.01230", "2104.01230v1", "2104.01230v9"], client);
  expect(answers.map((answer) => answer.openCopies ?? answer)).toEqual([
    [{ url: "https://arxiv.org/pdf/2104.01230v3", version: "v3" }],
    [{ url: "https://arxiv.org/pdf/2104.01230v1", version: "v1" }],
    "unknown",
  ]);
  expect(waited()).toBe(3000);
});

test("the journal's DOI is the published version, not the preprint's own", async () => {
  await standInWeb(scholarlyWeb([{ ...SILT, publishedAs: "10.5555/final 10.5555/erratum" }]));
  expect(await lookUpOne("arxiv", "arxiv", SILT.arxiv)).toMatchObject({
    publishedAs: "10.5555/final",
    work: { doi: null },
  });
});

test("text keeps its TeX and its paragraphs, and the year of a revision counts", async () => {
  const entry = arxivEntry({ ...SILT, title: "Mean\n  $<p>$ of silt", abstract: "One\nline.\n  Two." });
  await standInWeb(() => arxivFeed([entry.replace("<updated>2021", "<updated>2023")]));
  const work = { title: "Mean $<p>$ of silt", abstract: "One line.\n\nTwo.", date: "2021-04-02" };
  expect(await lookUpOne("arxiv", "arxiv", SILT.arxiv)).toMatchObject({ work, years: [2021, 2023] });
});

test.each([200, 400])("an error entry with status %i fails only the id that caused it", async (status) => {
  const error = arxivFeed(["<entry><id>https://arxiv.org/api/errors#bad</id><title>Error</title></entry>"]);
  const play = scholarlyWeb([SILT]);
  await standInWeb((request) => (request.url.search.includes("09999") ? { ...error, status } : play(request)));
  expect((await lookUp("arxiv", "arxiv", ["2104.09999", SILT.arxiv])).map(outcome)).toEqual(["lasting", SILT.title]);
});

test.each([
  ["is cut short", (body) => body.slice(0, -20)],
  ["nests without end", (body) => body.replace("<title>", "<a>".repeat(50_000))],
])("a feed that %s is a failure", async (_, spoil) => {
  await standInWeb(() => ({ body: spoil(arxivFeed([arxivEntry(SILT)]).body) }));
  expect(outcome(await lookUpOne("arxiv", "arxiv", SILT.arxiv))).toBe("passing");
});

test("a title cannot become an operator in a search", async () => {
  const web = await standInWeb(scholarlyWeb([SILT]));
  expect((await search("arxiv", "", 'Silt" OR au:Vale')).map(outcome)).toEqual([SILT.title]);
  expect(sent(web, "search_query")).toEqual(['ti:"silt or au vale"']);
});
