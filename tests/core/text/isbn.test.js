import { isbnsIn } from "../../../src/core/text/isbn";
import { standInWeb } from "../../support/web";
import { newWiki } from "../../support/wiki";

test.each([
  ["0-306-40615-2 978-0-306-40615-7", ["0306406152", "9780306406157"]],
  ["0306406152 080442957x (pbk.)", ["0306406152", "080442957X"]],
  ["ISBN-13: 978 0 306 40615 7; 0‐8044‐2957‐X", ["9780306406157", "080442957X"]],
  ["0306406153, 080442957X", ["080442957X"]],
  ["1234-5679", []],
  [null, []],
])("the ISBNs in %j", (field, isbns) => {
  expect(isbnsIn(field)).toEqual(isbns);
});

test("a book is known to be had by any of its ISBNs, and nobody is asked", async () => {
  const [wiki, web] = [await newWiki(), await standInWeb(() => {})];
  wiki.write(
    "inbox/a.bib",
    "@book{vale, title = {Silt}, author = {Vale, I.}, isbn = {0-306-40615-2 080442957X (pbk.)}}",
  );
  await wiki.ingest();
  const { results } = (await wiki.cli("ingest", "978-0-306-40615-7", "ISBN 080442957X", "--json")).json;
  expect(results).toMatchObject(Array(2).fill({ status: "duplicate", key: "vale" }));
  expect(web.requests).toEqual([]);
});
