import { newWiki } from "../../support/wiki";

test("a work is named by its ISBN, its OpenAlex or zbMATH id, or the link that a query prints", async () => {
  const scratch = await newWiki();
  scratch.write(
    "inbox/a.bib",
    `@book{book, title = {Silt}, isbn = {0-306-40615-2 (pbk.)}}
@incollection{chapter, title = {Flocs}, isbn = {9780306406157, 080442957X}}
@incollection{other, title = {Dunes}, isbn = {080442957X}}`,
  );
  await scratch.ingest();
  scratch.edit("sources/other.md", (text) => text.replace("---\n", '---\nopenalex: W2741809\nzbmath: "1234.56780"\n'));
  const wiki = await scratch.load();
  const keysOf = (...names) => [...new Set(names.map((name) => wiki.requireSource(name).key))];
  expect(keysOf("978-0-306-40615-7", "ISBN 0306406152", "isbn:9780306406157")).toEqual(["book"]);
  expect(keysOf("w2741809", "https://openalex.org/W2741809", "Zbl 1234.56780", "zbmath:1234.56780")).toEqual(["other"]);
  expect(keysOf("[[sources/chapter|Flocs]]", "[[chapter]]")).toEqual(["chapter"]);
  expect(() => keysOf("080442957x")).toThrow("fits both chapter and other");
  for (const name of ["", "isbn:", "0306406153"]) expect(() => keysOf(name)).toThrow("No work has");
});
