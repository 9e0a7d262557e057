import { pdfOf } from "../support/pdf";
import { CLIPS, twoWikis } from "../support/several";
import { stockedWiki } from "../support/wiki";

test("ingest says what is to be added, and its JSON keeps the usual statuses", async () => {
  const wiki = await stockedWiki();
  wiki.write("inbox/mud.md", CLIPS.mud);
  const { out } = await wiki.cli("ingest", "--dry-run");
  expect(out).toMatch(/^to add +crewe2021silt[^]*^1 paper to add\.$/m);
  expect(out).not.toMatch(/^added|papers? added/m);
  expect((await wiki.cli("ingest", "--dry-run", "--json")).json.results).toMatchObject([{ status: "added" }]);
  expect((await wiki.cli("ingest")).out).toMatch(/^added +crewe2021silt[^]*^1 paper added\.$/m);
});

test("attach says what is to be attached", async () => {
  const wiki = await stockedWiki();
  wiki.write("../paper.pdf", pdfOf([[{ text: "Tidal transport of fine silt", y: 80 }]]));
  expect((await wiki.cli("attach", "vale2021tidal", "paper.pdf", "--dry-run")).out).toMatch(
    /^to attach +vale2021tidal/,
  );
});

test("routing says what is to be added", async () => {
  const vault = await twoWikis();
  vault.write("Clippings/lark.md", CLIPS.lark);
  expect((await vault.cli("wikis", "route", "--yes", "--dry-run", "--plain")).out).toContain("Birds: 1 paper to add.");
});

test.each([
  [["output", "summary", "--template"], "The template would be outputs/templates/summary.md."],
  [["export", "--all", "--out", "all.bib"], "2 papers as BibTeX would go in"],
  [["export", "--all", "--out", "library.json"], "This adds 2 papers"],
])("%j does not speak as though it had written", async (argv, words) => {
  expect((await (await stockedWiki()).cli(...argv, "--dry-run")).out).toContain(words);
});
