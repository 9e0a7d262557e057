import { MOOR, VALE, reusable, stockedWiki } from "../../support/wiki";

const page = (key, lines) => [`sources/${key}.md`, `---\ntype: source\ncitekey: ${key}\n${lines}\n---\n`];

const library = reusable(async () => {
  const scratch = await stockedWiki();
  const pages = [
    page("book", "isbn: 0-306-40615-2 (hbk), ISBN-13 978\u20131\u20134028\u20139462\u20136"),
    page("spaced", "isbn: 080442957X 9783161484100"),
    page("indexed", "openalex: W2741809807\nzbmath: 0923.11018"),
    page("pasted", 'openalex: https://openalex.org/W12\nzbmath: "06123456"'),
    ...["one", "two"].map((key) => page(key, "entry_type: incollection\nisbn: 9780131103627")),
    ...["a", "b", "c"].map((key) => page(key, "entry_type: incollection\nisbn: 0-201-53082-1")),
  ];
  for (const [path, text] of pages) scratch.write(path, text);
  return scratch;
});

test.each([
  [VALE.key, [VALE.key, `@${VALE.key}`, VALE.page, "10.5555/SILT.4", "https://doi.org/10.5555/silt.4"]],
  ["book", ["0306406152", "978-0-306-40615-7", "isbn:9780306406157", "ISBN 1 4028 9462 7", "ISBN-13: 9781402894626"]],
  ["spaced", ["080442957x", "978-3-16-148410-0"]],
  ["indexed", ["W2741809807", "openalex:w2741809807", "https://openalex.org/W2741809807"]],
  ["indexed", ["Zbl 0923.11018", "zbmath:0923.11018", "https://zbmath.org/?q=an:0923.11018"]],
  ["pasted", ["W12", "zbmath:6123456", "https://zbmath.org/06123456"]],
])("%s is found as each of %j", async (key, references) => {
  const wiki = await (await library()).load();
  expect(references.map((reference) => wiki.requireSource(reference).key)).toEqual(references.map(() => key));
});

test("what only resembles a key or an identifier names no work", async () => {
  const wiki = await (await library()).load();
  for (const reference of [
    MOOR.key.toUpperCase(),
    "constructor",
    "",
    "0923.11018",
    "6123456",
    "W1",
    "10.5555/0306406152",
  ])
    expect(() => wiki.requireSource(reference)).toThrow("No work");
});

test("an ISBN that chapters share is refused with their keys", async () => {
  const wiki = await (await library()).load();
  expect(() => wiki.requireSource("0131103628")).toThrow('"0131103628" fits both one and two. Give the key.');
  expect(() => wiki.requireSource("0201530821")).toThrow('"0201530821" fits a, b and c. Give the key.');
});

test("a command takes an ISBN for a work", async () => {
  const scratch = await library();
  expect((await scratch.cli("star", "978-0-306-40615-7")).status).toBe(0);
  expect(scratch.read("sources/book.md")).toContain("starred: true");
});
