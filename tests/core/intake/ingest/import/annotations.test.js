import { ingest } from "../../../../../src/core/intake/ingest/ingest";
import { paperPdf } from "../../../../support/pdf";
import { newWiki } from "../../../../support/wiki";

const [PAGE, MARKS] = ["sources/Vale2021-tt.md", "../lightkone/annotations/p-1.json"];
const PAPER = { id: "p-1", key: "Vale2021-tt", title: "Tidal silt", authors: ["Vale, Ida"], pdf: "papers/silt.pdf" };
const FLUX = { id: "h1", page: 1, rects: [], text: "Flux fell by 1.5%\nper kilometre.", note: "Only <% one %> tide." };
const YEAR = { id: "h2", page: 1, rects: [], text: "We measured silt in an estuary" };
const library = (more) => JSON.stringify({ format: "lightkone-library", version: 1, papers: [{ ...PAPER, ...more }] });
const marks = (highlights, more) =>
  JSON.stringify({ format: "lightkone-annotations", version: 1, paper: "p-1", highlights, ...more });

async function beside(annotations) {
  const wiki = await newWiki();
  wiki.write("../lightkone/library.json", library());
  wiki.write("../papers/silt.pdf", paperPdf());
  wiki.write(MARKS, annotations);
  const json = async (...argv) => (await wiki.cli(...argv, "--json")).json;
  return { wiki, json, again: () => json("ingest", "lightkone/library.json") };
}

test("highlights become extracts that link to the PDF, and a second import writes nothing", async () => {
  const { wiki, json, again } = await beside(
    `\ufeff${marks([FLUX, null, { id: "h3", page: 2, note: "Odd figure." }])}`,
  );
  expect((await json("ingest", "lightkone")).results).toMatchObject([{ status: "added" }]);
  expect((await json("extracts")).extracts).toMatchObject([{ id: "e1", verdict: "found" }]);
  expect(wiki.read(PAGE)).toMatch(/Odd figure\. \(PDF p\. 2\)[^]*Vale2021-tt\.pdf#page=1[^]*\*\*Comment:\*\* Only/);
  expect(wiki.read(PAGE)).not.toContain("<%");
  expect((await again()).written).toEqual([]);
  wiki.write(MARKS, marks([YEAR, FLUX]));
  expect((await again()).results).toMatchObject([
    { status: "merged", message: expect.stringContaining("1 highlight") },
  ]);
});

test("highlights whose file was away for one import are not doubled by the next", async () => {
  const { wiki, json, again } = await beside(marks([FLUX]));
  await again();
  wiki.remove(MARKS);
  expect((await again()).written).toEqual([]);
  wiki.write("../lightkone/library.json", library({ year: 2021 }));
  await again();
  wiki.write(MARKS, marks([FLUX]));
  expect((await again()).written).toEqual([]);
  expect((await json("extracts")).extracts).toHaveLength(1);
});

test.each([
  [marks([FLUX]).slice(0, 80), "not valid JSON"],
  [marks([FLUX], { paper: "p-2" }), "this paper's highlights"],
  [marks([FLUX], { version: 2 }), "newer lightkone"],
])("a file that cannot be used costs a warning, and not the paper", async (annotations, cause) => {
  const { again } = await beside(annotations);
  const { results, warnings } = await again();
  expect([results[0].status, warnings[0]]).toEqual(["added", expect.stringContaining(cause)]);
});

test("highlights are read only from beside the library, and only where that is allowed", async () => {
  const { wiki, json } = await beside(marks([FLUX]));
  expect((await json("ingest", MARKS.slice(3))).results[0].message).toContain("Import its library.json");
  const input = { given: "library.json", path: "../lightkone/library.json" };
  await wiki.run(ingest([input], { mayAttach: () => false }));
  const picked = await wiki.run(ingest([{ ...input, content: Buffer.from(library()) }]));
  expect(picked.warnings).toEqual([expect.stringContaining("type its full path")]);
  wiki.write("../lightkone/library.json", library({ id: "../p-1" }));
  wiki.write("../lightkone/p-1.json", marks([FLUX], { paper: "../p-1" }));
  await wiki.run(ingest([input]));
  expect((await json("extracts")).extracts).toEqual([]);
});
