import { pmcCopies } from "../../../../src/core/services";
import { SIGN_IN_PAGE, pubmedArticle, pubmedSet, scholarlyWeb } from "../../../support/replies";
import { standInWeb, testClient } from "../../../support/web";
import { CREDENTIALS, SILT, lookUp, lookUpOne, outcome, sent } from "../asked";

async function read(work, ...changes) {
  await standInWeb(() => pubmedSet([changes.reduce((xml, change) => xml.replace(...change), pubmedArticle(work))]));
  return lookUpOne("pubmed", "pmid", "31");
}

test("a batch is one request, matched by id", async () => {
  const web = await standInWeb(scholarlyWeb([SILT, { pmid: "7", title: "Sand" }]));
  expect((await lookUp("pubmed", "pmid", ["007", "8", "31"])).map(outcome)).toEqual(["Sand", "unknown", SILT.title]);
  expect(sent(web, "id")).toEqual(["7,8,31"]);
});

test("an empty text means that no id is known", async () => {
  await standInWeb(() => ({ headers: { "content-type": "text/plain" }, body: "\n" }));
  expect(await lookUpOne("pubmed", "pmid", "31")).toBe("unknown");
});

test("a reference's DOI stays in the reference", async () => {
  const { work } = await read({
    ...SILT,
    doi: undefined,
    references: [{ text: "Moor B. Flux.", doi: "10.5555/flux" }],
  });
  expect(work).toMatchObject({ doi: null, references: ["Moor B. Flux. doi:10.5555/flux"] });
});

test("inline tags, labelled parts and groups are read", async () => {
  const parts = '<AbstractText Label="AIMS">If p&lt;0.05 &amp;amp;</AbstractText><AbstractText>Two.</AbstractText>';
  const { work } = await read(
    { ...SILT, title: "TITLE", abstract: undefined, authors: ["Vale, Ida", "{Silt Trust}", "Wrong, Name"] },
    ["TITLE", "CO<sub>2</sub> in <i>Zostera</i> at <mml:math>\n <mml:mi>x</mml:mi>\n <mml:mn>2</mml:mn></mml:math>"],
    ["<Abstract>", `<Abstract>${parts}`],
    ["<Author><LastName>Wrong", '<Author ValidYN="N"><LastName>Wrong'],
  );
  expect(work).toMatchObject({ title: "CO₂ in Zostera at x2", abstract: "Aims: If p<0.05 &amp;\n\nTwo." });
  expect(work.authors.slice(1)).toEqual([{ family: "Silt Trust", given: "", organisation: true }]);
});

test.each([
  ["<Year>2021</Year><Month>Mar</Month><Day>04</Day>", "2021-03-04"],
  ["<Year>2021</Year><Month>03</Month>", "2021-03"],
  ["<MedlineDate>2021 Dec-2022 Jan</MedlineDate>", "2021-12"],
])("the date %s is %s, and the online year counts too", async (written, date) => {
  const online = "<ArticleDate><Year>2020</Year></ArticleDate></Article>";
  const answer = await read(SILT, ["<Year>2021</Year>", written], ["</Article>", online]);
  expect(answer).toMatchObject({ work: { date }, years: [2021, 2020] });
});

test("a retracted publication is marked, and headings become keywords", async () => {
  const types = "<PublicationTypeList><PublicationType>Retracted Publication</PublicationType></PublicationTypeList>";
  const headings = ["Humans", "Silt"].map(
    (name) => `<MeshHeading><DescriptorName>${name}</DescriptorName></MeshHeading>`,
  );
  const answer = await read(SILT, [
    "</Article>",
    `${types}</Article><MeshHeadingList>${headings.join("")}</MeshHeadingList>`,
  ]);
  expect(answer).toMatchObject({ isRetracted: true, work: { keywords: ["Silt"] } });
});

test("a chapter is read with its book and editors", async () => {
  const list = (type, name) => `<AuthorList Type="${type}"><Author><LastName>${name}</LastName></Author></AuthorList>`;
  const book = `<Book><BookTitle>Mud</BookTitle><PubDate><Year>2019</Year></PubDate>${list("editors", "Reed")}</Book>`;
  const document = `<PMID>31</PMID>${book}<ArticleTitle>Silt</ArticleTitle>${list("authors", "Vale")}`;
  await standInWeb(() =>
    pubmedSet([`<PubmedBookArticle><BookDocument>${document}</BookDocument></PubmedBookArticle>`]),
  );
  const people = { authors: [{ family: "Vale" }], editors: [{ family: "Reed" }] };
  const { work } = await lookUpOne("pubmed", "pmid", "31");
  expect(work).toMatchObject({ entryType: "incollection", title: "Silt", venue: "Mud", year: 2019, ...people });
});

test("a bad key names its setting", async () => {
  await standInWeb(() => ({ status: 400, json: { error: "API key invalid" } }));
  const { message } = await lookUpOne("pubmed", "pmid", "31", testClient({ environment: CREDENTIALS }));
  expect(message).toContain("LITWIKI_PUBMED_KEY");
});

describe("PubMed Central", () => {
  const play = scholarlyWeb([{ ...SILT, pmcid: "PMC5" }, { pmid: "7" }]);

  test("offers the article's own PDFs, the latest first", async () => {
    const keys = ["PMC5.2/PMC5.2.pdf", "PMC5.2/supplement.pdf", "PMC5.10/PMC5.10.pdf", "PMC6.1/PMC6.1.pdf"];
    const listing = keys.map((key) => `<Contents><Key>${key}</Key></Contents>`).join("");
    await standInWeb((request) => play(request) ?? { body: `<ListBucketResult>${listing}</ListBucketResult>` });
    const copies = await pmcCopies(testClient(), "31");
    expect(copies.map(({ url }) => new URL(url).pathname)).toEqual([`/${keys[2]}`, `/${keys[0]}`]);
  });

  test("is not asked for a paper that it lacks, and fails at a sign-in page", async () => {
    await standInWeb((request) => play(request) ?? SIGN_IN_PAGE);
    expect(await pmcCopies(testClient(), "7")).toEqual([]);
    await expect(pmcCopies(testClient(), "31")).rejects.toThrow("sign-in page");
  });
});
