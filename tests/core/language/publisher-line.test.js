import { readStatements } from "../../../src/core/language/statements";

test("the publisher's line after an abstract is no statement", () => {
  const own = "Published by a local society, the survey was soon forgotten.";
  const text = `${own} Published by Tide Press on behalf of the Society for the Study of Estuaries.`;
  expect(readStatements(text).map((statement) => statement.text)).toEqual([own]);
});
