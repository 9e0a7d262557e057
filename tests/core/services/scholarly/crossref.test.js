import { SIGN_IN_PAGE, crossrefRecord, crossrefReply, cslReply, scholarlyWeb } from "../../../support/replies";
import { standInWeb } from "../../../support/web";
import { CREDENTIALS, SILT, lookUp, lookUpOne, outcome, pacedClient, paths, search, sent } from "../asked";

async function read(changes) {
  await standInWeb(() => crossrefReply({ ...crossrefRecord(SILT), ...changes }));
  return lookUpOne("crossref", "doi", SILT.doi);
}

describe("Crossref", () => {
  test("gives the details of an article", async () => {
    const { venue, volume, issue, abstract, doi } = SILT;
    const work = { entryType: "article", venue, volume, issue, pages: "101–118", abstract, doi, url: null };
    expect((await read({})).work).toMatchObject(work);
  });

  test("does not know a DOI that gets its plain 404", async () => {
    await standInWeb(scholarlyWeb([]));
    expect(await lookUpOne("crossref", "doi", SILT.doi)).toBe("unknown");
  });

  test("joins a subtitle, and reads a group from a name or a lone family name", async () => {
    const author = [{ name: "Silt Trust" }, { family: "The Tide Editors" }];
    const { work } = await read({ subtitle: ["A <i>field</i> study"], author });
    expect(work.title).toBe(`${SILT.title}: A field study`);
    expect(work.authors.map(({ organisation }) => organisation)).toEqual([true, true]);
  });

  test("counts the online and the print year", async () => {
    const { work, years } = await read({ "published-print": { "date-parts": [[2022, 1]] } });
    expect([work.year, years]).toEqual([2021, [2021, 2022]]);
  });

  test("does not take the day of deposit for a missing date", async () => {
    const { work, years } = await read({ issued: { "date-parts": [[null]] }, created: { "date-parts": [[2024]] } });
    expect([work.year, years]).toEqual([null, []]);
  });

  test("names a preprint's server and published version", async () => {
    const relation = { "is-preprint-of": [{ id: "urn:x" }, { id: "10.5555/final" }] };
    const preprint = { type: "posted-content", "container-title": [], institution: [{ name: "siltRxiv" }], relation };
    expect(await read(preprint)).toMatchObject({ publishedAs: "10.5555/final", work: { venue: "siltRxiv" } });
  });

  test("places a chapter in its book, not in the series", async () => {
    const { work } = await read({ type: "book-chapter", "container-title": ["Notes in Mud", "Estuaries"] });
    expect(work).toMatchObject({ entryType: "incollection", venue: "Estuaries" });
  });

  test("makes references readable, with their DOIs", async () => {
    const parts = { author: "Moor", year: "2019", "article-title": "Flux?", "journal-title": "Mud", volume: "2" };
    const reference = [
      { ...parts, "first-page": "7", DOI: "10.5555/a" },
      { unstructured: "Reed, <i>Sand</i>. https://doi.org/10.5555/B", DOI: "10.5555/b" },
      { DOI: "10.5555/c" },
      { key: "empty" },
    ];
    expect((await read({ reference })).work.references).toEqual([
      "Moor (2019). Flux? Mud 2, 7. doi:10.5555/a",
      "Reed, Sand. https://doi.org/10.5555/B",
      "doi:10.5555/c",
    ]);
  });

  test("sees a retraction behind a correction", async () => {
    const updates = [{ type: "correction" }, { type: "retraction" }];
    expect((await read({ "updated-by": updates })).isRetracted).toBe(true);
  });

  test("moves the word RETRACTED from the title to a mark", async () => {
    expect(await read({ title: ["RETRACTED: Silt"] })).toMatchObject({ isRetracted: true, work: { title: "Silt" } });
  });

  test("does not mark a notice, or a corrected paper, as retracted", async () => {
    const answer = await read({ "update-to": [{ type: "retraction" }], "updated-by": [{ type: "correction" }] });
    expect(answer.isRetracted).toBeUndefined();
  });

  test("is sent a reference whole, as one value", async () => {
    const web = await standInWeb(scholarlyWeb([SILT]));
    const text = "Vale & Moor, Tidal silt #2, 100% &rows=1000";
    expect((await search("crossref", text)).map(outcome)).toEqual([SILT.title]);
    expect([...web.requests[0].url.searchParams]).toEqual([
      ["query.bibliographic", text],
      ["rows", "5"],
    ]);
  });

  test.each([
    ["public", {}, [200, 1000]],
    ["polite", CREDENTIALS, [100, 334]],
  ])("keeps the paces of the %s pool", async (_, environment, [single, list]) => {
    const web = await standInWeb(scholarlyWeb([SILT]));
    const { client, waited } = pacedClient(environment);
    await lookUp("crossref", "doi", [SILT.doi], client);
    await search("crossref", "silt", null, client);
    expect(waited()).toBe(single);
    await search("crossref", "silt", null, client);
    expect(waited()).toBe(single + list);
    expect(new Set(sent(web, "mailto"))).toEqual(new Set([environment.LITWIKI_CONTACT ?? null]));
  });
});

describe("doi.org", () => {
  const to = (location) => ({ status: 302, headers: { location } });

  test("asks the agency for CSL, which may come without a content type", async () => {
    const { body } = cslReply(SILT);
    const web = await standInWeb(({ url }) => (url.host === "doi.org" ? to("https://agency.example.org/a") : { body }));
    expect(outcome(await lookUpOne("doi.org", "doi", SILT.doi))).toBe(SILT.title);
    expect(web.requests[1].headers.accept).toBe("application/vnd.citationstyles.csl+json");
  });

  test("does not know a DOI that gets its own 404", async () => {
    await standInWeb(scholarlyWeb([]));
    expect(await lookUpOne("doi.org", "doi", SILT.doi)).toBe("unknown");
  });

  test.each([
    [1, "lasting"],
    [100, "unknown"],
  ])("checks the handle when a page comes instead, and code %i means %s", async (responseCode, expected) => {
    const web = await standInWeb(({ url }) =>
      url.pathname.startsWith("/api") ? { json: { responseCode } } : SIGN_IN_PAGE,
    );
    expect(outcome(await lookUpOne("doi.org", "doi", SILT.doi))).toBe(expected);
    expect(paths(web)).toEqual([`/${SILT.doi}`, `/api/handles/${SILT.doi}`]);
  });

  test("takes no instructions from a note, and no address that is not on the web", async () => {
    await standInWeb(() => ({ json: { title: "Silt", note: "PMID: 99", URL: "javascript:void(0)" } }));
    expect((await lookUpOne("doi.org", "doi", SILT.doi)).work).toMatchObject({ doi: SILT.doi, pmid: null, url: null });
  });
});
