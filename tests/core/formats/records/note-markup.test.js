import { plainParagraphs } from "../../../../src/core/formats/records/html-text";

test.each([
  ['See <a href="https://example.org/d">the <b>data</b></a>.', ["See the data (https://example.org/d)."]],
  ['<a href="https://example.org/d">https://example.org/d</a>', ["https://example.org/d"]],
  ["It is <s>wrong</s> right.", ["It is [struck out: wrong] right."]],
  ["<ol><li><p>Sample</p><ul><li>mud</li></ul></li><li>Dry</li></ol>", ["1. Sample", "mud", "2. Dry"]],
])("a note keeps what its markup means: %s", (html, paragraphs) => {
  expect(plainParagraphs(html)).toEqual(paragraphs);
});
