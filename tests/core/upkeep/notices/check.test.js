import { checkNotices } from "../../../../src/core/upkeep/notices/check";
import { lastChecks } from "../../../../src/core/upkeep/notices/last-checks";
import { setRecord } from "../../../../src/core/wiki/record";
import { SIGN_IN_PAGE, crossrefList, crossrefRecord, pubmedArticle, pubmedSet } from "../../../support/replies";
import { TODAY, VALE, newWiki, reusable, stockedWiki } from "../../../support/wiki";
import { REINSTATEMENT, RETRACTION, SILT, check, recorded, services, wikiOf } from "./library";

const RETRACTED = { ...SILT, updates: [RETRACTION] };
const MANY = Array.from({ length: 90 }, (_, index) => {
  const updates = index % 44 === 0 ? [RETRACTION] : undefined;
  return { title: `Silt survey ${index}`, authors: ["Vale, Ida"], doi: `10.5555/survey.${100 + index}`, updates };
});
const manyWorks = reusable(() => wikiOf(MANY));
const states = ({ result }) => Object.fromEntries(result.map(({ key, state }) => [key, state]));
const count = ({ result }, wanted) => result.filter(({ state }) => state === wanted).length;
const withNews = ({ result }) => result.filter(({ added }) => added.length > 0).map(({ key }) => key);
const isList = ({ url }) => url.pathname === "/works";
const coverage = async (wiki) =>
  (await wiki.cli("lint", "--json")).json.coverage.find((line) => /^Retractions/.test(line));

describe("what Crossref's record says", () => {
  const entry = (type, DOI, year) => ({ type, DOI, updated: { "date-parts": [[year]] } });
  const [own, other] = [SILT.doi, "10.5555/other.1"];
  test.each([
    [
      "a retraction behind a correction",
      { "updated-by": [entry("erratum", "10.5555/e", 2022), entry("retraction", other, 2023)] },
      [`retraction ${other} 2023`, "correction 10.5555/e 2022"],
    ],
    [
      "one notice from two sources",
      { "updated-by": [entry("retraction", other, 2024), entry("retraction", other.toUpperCase(), 2023)] },
      [`retraction ${other} 2023`],
    ],
    [
      "a notice is not itself retracted",
      { title: [`Retracted: ${SILT.title}`], "update-to": [entry("retraction", other, 2023)] },
      [],
    ],
    [
      "nor when the pair is entered both ways",
      {
        title: [`Retraction notice to ${SILT.title}`],
        "update-to": [entry("retraction", other, 2023)],
        "updated-by": [entry("retraction", other, 2023)],
      },
      [],
    ],
    [
      "but its paper is",
      { "update-to": [entry("retraction", other, 2023)], "updated-by": [entry("retraction", other, 2023)] },
      [`retraction ${other} 2023`],
    ],
    ["a retraction in place", { "update-to": [entry("retraction", own, 2023)] }, ["retraction  2023"]],
    ["a new version of itself", { "updated-by": [entry("new_version", own, 2023)] }, []],
    ["a mark in the title alone", { title: [`RETRACTED ARTICLE: ${SILT.title}`] }, ["retraction  "]],
    ["a withdrawal in the title", { title: [`WITHDRAWN: ${SILT.title}`] }, ["withdrawal  "]],
    [
      "a part, and a concern",
      { "updated-by": [entry("expression_of_concern", other, 2022), entry("partial_retraction", other, 2023)] },
      [`partial-retraction ${other} 2023`, `concern ${other} 2022`],
    ],
    [
      "odd entries",
      { "updated-by": [null, { type: "comment" }, { type: "removal", DOI: 4, updated: { "date-parts": [[null]] } }] },
      ["withdrawal  "],
    ],
  ])("%s", async (_, fields, expected) => {
    const wiki = await stockedWiki();
    (await services()).instead = () => crossrefList([{ ...crossrefRecord(SILT), ...fields }]);
    await check(wiki);
    expect((await recorded(wiki)).map(({ kind, id, on }) => [kind, id, on].join(" "))).toEqual(expected);
  });
});

describe("batches", () => {
  test("90 works take three requests, and a second run writes nothing", async () => {
    const [wiki, web] = [await manyWorks(), await services(...MANY)];
    const first = await check(wiki);
    expect([count(first, "checked"), withNews(first), web.requests.length]).toEqual([90, ["w0", "w44", "w88"], 3]);
    expect((await check(wiki)).plan.changes).toEqual([]);
  });

  test.each([
    ["rejected", { status: 400, json: { status: "failed", message: [] } }],
    ["empty", crossrefList([])],
    ["not served", { status: 404, body: "Resource not found." }],
  ])("when a list is %s, each work is asked for alone", async (_, reply) => {
    const [wiki, web] = [await stockedWiki(), await services(RETRACTED)];
    web.instead = (request) => (isList(request) ? reply : undefined);
    expect(withNews(await check(wiki))).toEqual([VALE.key]);
  });

  test("a DOI with a comma stays out of the list, and one of another agency cannot be checked", async () => {
    const odd = { title: "Odd", doi: "10.5555/a,b<c>", updates: [RETRACTION] };
    const wiki = await wikiOf([SILT, odd, { title: "Data", doi: "10.5281/zenodo.1" }, { title: "Bare" }]);
    const web = await services(SILT, odd);
    const done = await check(wiki);
    expect(states(done)).toEqual({ w0: "checked", w1: "checked", w2: "uncheckable", w3: "uncheckable" });
    expect(withNews(done)).toEqual(["w1"]);
    expect(web.requests[0].url.searchParams.get("filter")).toBe("doi:10.5555/silt.4,doi:10.5281/zenodo.1");
  });

  test("a 429 is waited out", async () => {
    const [wiki, web] = [await manyWorks(), await services(...MANY)];
    web.instead = () => (web.requests.length === 2 ? { status: 429, headers: { "retry-after": "5" } } : undefined);
    expect([count(await check(wiki), "checked"), web.requests.length]).toEqual([90, 4]);
  });

  test.each([
    ["a cut", "drop", /cannot be reached/],
    ["a lasting 429", { status: 429, body: "<html>Slow down</html>" }, /status 429/],
    ["a sign-in page", SIGN_IN_PAGE, /sign-in page/],
  ])("after %s, what was learnt is kept and the rest is unknown", async (_, reply, cause) => {
    const [wiki, web] = [await manyWorks(), await services(...MANY)];
    web.instead = () => (web.requests.length > 1 ? reply : undefined);
    const done = await check(wiki);
    expect([count(done, "checked"), count(done, "unknown"), withNews(done)]).toEqual([40, 50, ["w0", "w44"]]);
    expect(done.result.at(-1).cause).toMatch(cause);
    expect(web.requests.length).toBeLessThan(12);
    expect(await coverage(wiki)).toContain("for 40 of 90 works; not known for the other 50");
  });
});

describe("what is recorded", () => {
  test.each([["drop"], [{ status: 504, body: "<html></html>" }], [{ status: 404, body: "Resource not found." }]])(
    "stays when the next answer is %j",
    async (reply) => {
      const [wiki, web] = [await stockedWiki(), await services(RETRACTED)];
      await check(wiki);
      web.instead = () => reply;
      const { plan, result } = await check(wiki, [VALE.key]);
      expect([plan.changes, result[0].state === "checked", result[0].notices.length]).toEqual([[], false, 1]);
    },
  );

  test("goes when its service no longer lists it, but not what was entered otherwise", async () => {
    const [wiki, web] = [await stockedWiki(), await services(RETRACTED)];
    const own = [{ kind: "concern", why: "By letter" }, { kind: "lawsuit" }];
    wiki.edit(VALE.page, (text) => setRecord(text, { notices: own }));
    await check(wiki);
    web.works = [SILT];
    const { result } = await check(wiki, [VALE.key]);
    expect(result[0].lifted).toMatchObject([{ kind: "retraction" }]);
    expect((await wiki.load()).requireSource(VALE.key).page.record.notices).toEqual(own);
  });

  test("a reinstatement lifts an earlier retraction, and not a later one", async () => {
    const [wiki, web] = [await stockedWiki(), await services({ ...SILT, updates: [RETRACTION, REINSTATEMENT] })];
    const kinds = async () => (await check(wiki, [VALE.key])).result[0].notices.map(({ kind }) => kind);
    expect(await kinds()).toEqual(["reinstatement"]);
    web.works[0].updates.push({ type: "retraction", doi: "10.5555/notice.3", on: [2026] });
    expect(await kinds()).toEqual(["retraction", "reinstatement"]);
  });

  test("a DOI that names another work neither retracts nor clears", async () => {
    const wiki = await stockedWiki();
    await services({ ...RETRACTED, title: "Gene expression in zebrafish", authors: ["Okafor, Ben"] });
    const { result } = await check(wiki, [VALE.key]);
    expect(result).toMatchObject([{ state: "unknown", cause: expect.stringContaining("another work"), notices: [] }]);
  });

  test("ingesting or verifying from a marked record records it at once", async () => {
    const [fresh, stocked] = [await newWiki(), await stockedWiki()];
    await services(RETRACTED);
    await fresh.cli("ingest", SILT.doi);
    await stocked.cli("verify", VALE.key, "--yes");
    for (const wiki of [fresh, stocked]) {
      expect(await recorded(wiki)).toEqual([
        { kind: "retraction", id: RETRACTION.doi, on: "2024-05-01", from: "crossref" },
      ]);
      expect(wiki.read(VALE.page)).toContain("[!danger]");
    }
  });
});

describe("preprints", () => {
  const PREPRINT = { title: "Mud in motion", authors: ["Quill, Ana"], year: 2021, arxiv: "2104.01230" };

  test.each([
    ["This paper has been withdrawn by the author due to an error in Lemma 2", true],
    ["12 pages. Withdrawn", true],
    ["Withdrawn by arXiv administrators", true],
    ["We have decided to withdraw this paper", true],
    ["Supersedes the withdrawn paper arXiv:2001.00001", false],
    ["The previous version was withdrawn; this one repairs the proof", false],
    ["This paper was withdrawn from the workshop", false],
  ])("the comment “%s”", async (comment, isWithdrawn) => {
    const wiki = await wikiOf([PREPRINT]);
    await services({ ...PREPRINT, versions: 2, comment });
    await check(wiki);
    expect(await recorded(wiki, "w0")).toMatchObject(isWithdrawn ? [{ kind: "withdrawal", id: "v2" }] : []);
  });

  test("the withdrawal of its preprint does not touch a published paper", async () => {
    const wiki = await wikiOf([{ ...SILT, arxiv: PREPRINT.arxiv }]);
    wiki.edit("sources/w0.md", (text) => setRecord(text, { arxiv_version: "v1" }));
    await services({ ...SILT, arxiv: PREPRINT.arxiv, versions: 2, comment: "Withdrawn" });
    expect((await check(wiki)).result).toMatchObject([{ state: "checked", notices: [] }]);
  });

  test("a withdrawal lapses when the page has become the published paper's", async () => {
    const wiki = await wikiOf([{ ...SILT, arxiv: PREPRINT.arxiv }]);
    wiki.edit("sources/w0.md", (text) => setRecord(text, { notices: [{ kind: "withdrawal", from: "arxiv" }] }));
    await services(SILT);
    expect((await check(wiki)).result).toMatchObject([{ notices: [], lifted: [{ kind: "withdrawal" }] }]);
  });

  test("PubMed's notices are read for a work that has no DOI", async () => {
    const work = { title: "Old silt", pmid: "31234567" };
    const list = `<CommentsCorrectionsList><CommentsCorrections RefType="RetractionIn"><RefSource>Coasts. 2020;3:4. doi: 10.5555/Gone.1.</RefSource></CommentsCorrections><CommentsCorrections RefType="RetractionOf"/></CommentsCorrectionsList>`;
    const wiki = await wikiOf([work]);
    (await services()).instead = () => pubmedSet([pubmedArticle(work).replace("</Article>", `</Article>${list}`)]);
    await check(wiki);
    expect(await recorded(wiki, "w0")).toEqual([
      { kind: "retraction", id: "10.5555/gone.1", on: null, from: "pubmed" },
    ]);
  });

  test("a new version and a published one are told until the wiki has them", async () => {
    const wiki = await wikiOf([PREPRINT]);
    wiki.edit("sources/w0.md", (text) => setRecord(text, { arxiv_version: "v1" }));
    const published = { ...PREPRINT, arxiv: undefined, venue: "Coasts", doi: "10.5555/mud.1" };
    await services({ ...PREPRINT, versions: 3, publishedAs: published.doi }, published);
    expect((await check(wiki)).result[0].added).toMatchObject([
      { kind: "published", id: published.doi },
      { kind: "new-version", id: "v3" },
    ]);
    wiki.write("draft.tex", "Mud moves \\cite{w0}.\n");
    const { findings } = (await wiki.cli("check", "wiki/draft.tex", "--json")).json;
    expect(findings.map(({ code, severity }) => `${code} ${severity}`)).toEqual([
      "cited-preprint info",
      "cited-corrected info",
    ]);
    wiki.edit("sources/w0.md", (text) => setRecord(text, { arxiv_version: "v3" }));
    await wiki.cli("verify", "w0", "--yes");
    expect(wiki.read("sources/w0.md")).not.toMatch(/Published version|New version/);
  });

  test("when only Crossref answers, its works are checked and the others unknown", async () => {
    const wiki = await wikiOf([SILT, PREPRINT, { title: "Old", pmid: "31234567" }]);
    (await services(RETRACTED)).instead = ({ url }) => (url.host === "api.crossref.org" ? undefined : "drop");
    const done = await check(wiki);
    expect([states(done), withNews(done)]).toEqual([{ w0: "checked", w1: "unknown", w2: "unknown" }, ["w0"]]);
  });
});

test("a work counts as checked only while its page has what was told", async () => {
  const wiki = await stockedWiki();
  await services(RETRACTED);
  const checkedOn = async () => (await lastChecks(wiki.host.cache))((await wiki.load()).requireSource(VALE.key));
  expect(await coverage(wiki)).toContain("not looked for on this device, for 2 works");
  await wiki.open.plan(checkNotices(null));
  expect(await checkedOn()).toBeNull();
  await check(wiki);
  expect(await checkedOn()).toBe(TODAY);
  expect(await coverage(wiki)).toContain(`on ${TODAY}, for 1 of 2 works`);
  await wiki.open.undo();
  expect(await checkedOn()).toBeNull();
});
