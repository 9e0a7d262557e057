import { standInWeb } from "../../../support/web";
import { lookUp, lookUpOne, outcome, paths } from "../asked";

const [FIRST, SECOND] = ["9780000000002", "000000006X"];
const serve = (records) =>
  standInWeb(({ url }) => {
    const record = records[url.pathname.replace(/\.json$/, "")];
    return record && (record.status ? record : { json: record });
  });
const by = (...numbers) => numbers.map((number) => ({ key: `/authors/OL${number}A` }));

test("an edition is followed to its record, and its author's name is cleaned", async () => {
  await serve({
    [`/isbn/${FIRST}`]: { status: 302, headers: { location: "/books/OL1M.json" } },
    "/books/OL1M": { title: "Mud", subtitle: { value: "A guide" }, publish_date: "Jul 24, 2019", authors: by(1) },
    "/authors/OL1A": { name: "Ida J. Vale Ph.D.  Some University" },
  });
  const { work } = await lookUpOne("openlibrary", "isbn", "978-0-00-000000-2");
  const authors = [{ family: "Vale", given: "Ida J." }];
  expect(work).toMatchObject({ entryType: "book", title: "Mud: A guide", date: "2019-07-24", isbn: FIRST, authors });
});

test("authors are found through the work and through a merge, and are asked for once", async () => {
  const web = await serve({
    [`/isbn/${FIRST}`]: { title: "Mud", works: [{ key: "/works/OL1W" }] },
    [`/isbn/${SECOND}`]: { title: "Sand", authors: [...by(2), { key: "@other.example.org/x" }] },
    "/works/OL1W": { authors: by(1).map((author) => ({ author })) },
    "/authors/OL1A": { location: "/authors/OL2A" },
    "/authors/OL2A": { name: "Ida Vale" },
  });
  const answers = await lookUp("openlibrary", "isbn", [FIRST, SECOND]);
  expect(answers.map(({ work }) => work.authors.map(({ family }) => family))).toEqual([["Vale"], ["Vale"]]);
  expect(paths(web)).toHaveLength(5);
});

test("only ten authors are asked for", async () => {
  const web = await serve({ [`/isbn/${FIRST}`]: { title: "Mud", authors: by(...Array(30).keys()) } });
  expect((await lookUpOne("openlibrary", "isbn", FIRST)).work.etAl).toBe(true);
  expect(web.requests).toHaveLength(11);
});

test("a book whose author cannot be read is a failure, and a missing one is unknown", async () => {
  await serve({ [`/isbn/${FIRST}`]: { title: "Mud", authors: by(1) }, "/authors/OL1A": { status: 403 } });
  expect((await lookUp("openlibrary", "isbn", [FIRST, SECOND])).map(outcome)).toEqual(["passing", "unknown"]);
});
