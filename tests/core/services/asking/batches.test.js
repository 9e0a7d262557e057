import { SIGN_IN_PAGE, scholarlyWeb } from "../../../support/replies";
import { standInWeb, testClient } from "../../../support/web";
import { CREDENTIALS, lookUp, outcome } from "../asked";

const numbered = (count, stem = "10.5555/n") =>
  Array.from({ length: count }, (_, index) => ({ doi: `${stem}.${index}`, title: `Work ${index}` }));
const doisOf = (works) => works.map(({ doi }) => doi);

test("answers keep the order of the question, and what is asked twice is sent once", async () => {
  const web = await standInWeb(scholarlyWeb(numbered(2)));
  const answers = await lookUp("crossref", "doi", [
    "10.5555/N.1",
    "10.5555/none",
    "junk",
    "10.5555/n.0",
    "10.5555/n.1",
  ]);
  expect(answers.map(outcome)).toEqual(["Work 1", "unknown", "lasting", "Work 0", "Work 1"]);
  expect(web.requests).toHaveLength(1);
});

test("identifiers that the service rejects fail alone, however many batches have one", async () => {
  const works = numbered(240);
  const play = scholarlyWeb(works);
  const isBad = (text) => /n\.(0|40|80|120|160|200)(?!\d)/.test(text);
  await standInWeb((request) => (isBad(request.url.href) ? { status: 400 } : play(request)));
  const answers = await lookUp("crossref", "doi", doisOf(works));
  expect(answers.map(outcome)).toEqual(works.map(({ doi, title }) => (isBad(doi) ? "lasting" : title)));
});

test("a service that rejects everything is not asked about each identifier", async () => {
  const web = await standInWeb(() => ({ status: 400 }));
  const answers = await lookUp("crossref", "doi", doisOf(numbered(400)));
  expect(new Set(answers.map(outcome))).toEqual(new Set(["lasting"]));
  expect(web.requests.length).toBeLessThan(60);
});

test("behind a sign-in page it stops after three requests", async () => {
  const web = await standInWeb(() => SIGN_IN_PAGE);
  const answers = await lookUp("datacite", "doi", doisOf(numbered(50)));
  expect(new Set(answers.map(outcome))).toEqual(new Set(["passing"]));
  expect(web.requests).toHaveLength(3);
});

test("a refused key is not sent again", async () => {
  const web = await standInWeb(() => ({ status: 401 }));
  await lookUp("openalex", "doi", doisOf(numbered(200)), testClient({ environment: CREDENTIALS }));
  expect(web.requests).toHaveLength(1);
});

test("long identifiers make smaller batches, so that an address stays under 4 KB", async () => {
  const works = numbered(50, `10.5555/${"long/".repeat(30)}n`);
  const web = await standInWeb(scholarlyWeb(works));
  expect((await lookUp("openalex", "doi", doisOf(works))).map(outcome)).toEqual(works.map(({ title }) => title));
  expect(Math.max(...web.requests.map(({ url }) => url.href.length))).toBeLessThan(4096);
});

test.each(["crossref", "openalex"])("%s is asked alone for a DOI that would be syntax in a filter", async (name) => {
  const odd = ["10.5555/a,doi:b", "10.5555/a|b", "10.5555/(x)1<2::a>3;2-#?q=1", "10.5555/a+b", "10.5555/../../a:b"];
  const works = [...numbered(2), ...odd.map((doi) => ({ doi, title: doi }))];
  const web = await standInWeb(scholarlyWeb(works));
  const answers = await lookUp(name, "doi", doisOf(works));
  expect(answers.map(({ work }) => work.doi)).toEqual(doisOf(works));
  expect(web.requests.map(({ url }) => url.searchParams.has("filter"))).toEqual([true, ...odd.map(() => false)]);
});
