import { readClip } from "../../../../src/core/formats/clip";
import { SENTENCES, marked } from "../../../support/documents";
import { clip } from "../../../support/wiki";

const textOf = (body) => marked(readClip(clip({ body: `## Introduction\n\n${SENTENCES}\n\n${body}` }), "clip.md"));

test.each([
  ["Loads of 10 <sup>3</sup> kg were seen [^1].", "Loads of 10‹3› kg were seen ‹1›."],
  ["It was seen before \\[[^1], [^2]\\] in creeks.", "It was seen before ‹[1, 2]› in creeks."],
  ["It was seen [\\[4\\]](https://example.org/a#bib4) in Figure [2](#fig2).", "It was seen ‹[4]› in Figure 2."],
])("The marks in %s are kept, and raised", (body, expected) => {
  expect(textOf(body)).toContain(`body: ${expected}`);
});

test("Tables, listings and acknowledgements are in the text, each once", () => {
  const body =
    "<table><tr><td>Site</td><td>7</td></tr></table>\n\n```\nsettle(x)\n```\n\n## Acknowledgements\n\nWe thank the crew of the boat.";
  expect(textOf(body).slice(-4)).toEqual([
    "float: Site 7",
    "float: settle(x)",
    "heading: Acknowledgements",
    "body: We thank the crew of the boat.",
  ]);
});
