import fc from "fast-check";
import { SERVICES } from "../../../src/core/services";
import { ServiceClient } from "../../../src/core/services/client";
import { ServiceFailure } from "../../../src/core/services/failure";
import { Cancelled, unwatched } from "../../../src/core/task";
import { SIGN_IN_PAGE, crossrefRecord, openLibraryEdition, openalexRecord, scholarlyWeb } from "../../support/replies";
import { skippingClock, standInWeb, testClient } from "../../support/web";
import { CREDENTIALS, SILT, lookUp, lookUpOne, outcome, search } from "./asked";

const VALUES = { ...SILT, zbmath: "1234.56789", github: "vale/silt" };
const ALL = Object.values(SERVICES).map(({ name, kinds: [kind] }) => [name, kind, VALUES[kind]]);
const SEARCHING = Object.values(SERVICES).flatMap((service) => (service.search ? [service.name] : []));

test("each service is listed under its own name", () => {
  expect(Object.values(SERVICES).map(({ name }) => name)).toEqual(Object.keys(SERVICES));
});

describe.each(ALL)("%s", (name, kind, value) => {
  test("takes a sign-in page, an empty reply or foreign JSON for a passing failure, never for an unknown work", async () => {
    let reply;
    await standInWeb(() => reply);
    for (reply of [SIGN_IN_PAGE, { body: "" }, { json: { welcome: "guest" } }, { json: [] }, { status: 403 }])
      expect(outcome(await lookUpOne(name, kind, value))).toBe("passing");
  });

  test("does not believe a 404 from where a redirect led", async () => {
    const away = { status: 302, headers: { location: "https://portal.example.org/" } };
    await standInWeb(({ url }) => (url.host === "portal.example.org" ? undefined : away));
    expect(outcome(await lookUpOne(name, kind, value))).toBe("passing");
  });

  test("refuses a malformed identifier without a request", async () => {
    const web = await standInWeb(() => undefined);
    const answers = await lookUp(name, kind, ["../../x?y=1", ""]);
    expect(answers.map(outcome)).toEqual(["lasting", "lasting"]);
    expect(web.requests).toEqual([]);
  });

  test("repeats neither a key nor the contact address, even when the service does", async () => {
    let status;
    await standInWeb(({ url, headers }) => ({ status, json: { error: `API key ${url} ${JSON.stringify(headers)}` } }));
    for (status of [200, 400, 401, 403, 422, 500]) {
      const { message } = await lookUpOne(name, kind, value, testClient({ environment: CREDENTIALS }));
      expect(message).not.toMatch(/secret|example\.org/);
    }
  });

  test("answers with a failure when offline, and throws when cancelled", async () => {
    expect(outcome(await lookUpOne(name, kind, value, testClient({ offline: true })))).toBe("passing");
    const task = { step: () => Promise.reject(new Cancelled()) };
    await expect(lookUp(name, kind, [value], testClient({ task }))).rejects.toBeInstanceOf(Cancelled);
  });
});

test("a key goes to its own service alone, and the contact address only to those that use it", async () => {
  const web = await standInWeb(() => undefined);
  for (const [name, kind, value] of ALL) await lookUp(name, kind, [value], testClient({ environment: CREDENTIALS }));
  const told = (secret) =>
    web.requests
      .filter(({ url, headers }) => [...url.searchParams.values(), ...Object.values(headers)].join().includes(secret))
      .map(({ url }) => url.host);
  expect(Object.values(CREDENTIALS).map(told)).toEqual([
    ["api.crossref.org", "api.datacite.org", "eutils.ncbi.nlm.nih.gov"],
    ["api.openalex.org"],
    ["api.semanticscholar.org"],
    ["eutils.ncbi.nlm.nih.gov"],
  ]);
});

test.each(SEARCHING)("a search of %s throws at a sign-in page, and is not made without words", async (name) => {
  const web = await standInWeb(() => SIGN_IN_PAGE);
  expect(await search(name, " ?* ", " ?* ")).toEqual([]);
  expect(web.requests).toEqual([]);
  await expect(search(name, "silt \ud83d", "silt \ud83d")).rejects.toBeInstanceOf(ServiceFailure);
});

test.each([
  ["crossref", "doi"],
  ["doi.org", "doi"],
  ["arxiv", "arxiv"],
  ["openalex", "openalex"],
  ["pubmed", "pmid"],
  ["openlibrary", "isbn"],
])("%s gives the title, the authors and the year of a work", async (name, kind) => {
  await standInWeb(scholarlyWeb([SILT]));
  const authors = [
    { family: "Vale", given: "Ida" },
    { family: "ter Moor", given: "Björn" },
  ];
  const work = { title: SILT.title, authors, year: 2021 };
  expect(await lookUpOne(name, kind, SILT[kind])).toMatchObject({ from: name, work, years: [2021] });
});

describe("a reply with any value in any place", () => {
  const full = { ...SILT, pdf: "https://example.org/a.pdf", publishedAs: "10.5555/b", references: ["Moor 2019"] };
  const named = [{ name: "Ida Vale" }];
  const SOUND = {
    crossref: { message: crossrefRecord(full) },
    "doi.org": crossrefRecord(full),
    openalex: openalexRecord(full),
    openlibrary: openLibraryEdition(full),
    datacite: { data: { attributes: { doi: SILT.doi, titles: [{ title: "A" }], creators: named, dates: [{}] } } },
    semanticscholar: { paperId: "a", title: "A", authors: named, journal: { name: "B" }, externalIds: {}, year: 2021 },
    zbmath: { result: [{ identifier: VALUES.zbmath, title: { title: "A" }, source: { series: [{}] }, links: [{}] }] },
    github: { full_name: "vale/silt", description: "A", topics: ["b"], created_at: "2021-01-02" },
  };

  function spoilt(value, [turn, ...rest], junk) {
    const keys = Object.keys(typeof value === "object" ? (value ?? {}) : {});
    if (turn === undefined || keys.length === 0) return junk;
    const key = keys[turn % keys.length];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoilt(value[key], rest, junk) });
  }

  test.each(ALL.filter(([name]) => SOUND[name]))("gives %s a sound answer", async (name, kind, value) => {
    const turns = fc.array(fc.nat(99), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(turns, fc.jsonValue({ maxDepth: 2 }), async (path, junk) => {
      const body = new TextEncoder().encode(JSON.stringify(spoilt(SOUND[name], path, junk)));
      const outside = { get: async () => ({ status: 200, headers: {}, body }), credentials: () => ({}) };
      const client = new ServiceClient({ outside, clock: skippingClock() }, unwatched);
      const { work, years = [] } = await lookUpOne(name, kind, value, client);
      const texts = work ? [work.title ?? "", work.venue ?? "", ...work.authors.map(({ family }) => family)] : [];
      expect(texts.filter((text) => typeof text !== "string" || text.includes("[object"))).toEqual([]);
      expect(years.every(Number.isInteger)).toBe(true);
    });
    await fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
