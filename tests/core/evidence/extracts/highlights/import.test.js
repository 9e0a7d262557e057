import { importHighlights } from "../../../../../src/core/evidence/extracts/highlights/import";
import { addExtract } from "../../../../../src/core/evidence/extracts/add";
import { withNotesOnPresent } from "../../../../../src/core/evidence/extracts/highlights/present";
import { checkWiki } from "../../../../../src/core/upkeep/lint/check";
import { readExtracts } from "../../../../../src/core/wiki/sources/extracts";
import { pdfOf } from "../../../../support/pdf";
import { newWiki } from "../../../../support/wiki";
import { mark, markedPdf } from "./marked";

const FLUX = mark(["flux fell by 1.5% per kilometre."], { comment: "Compare [[this]]" });
const TRAPS = mark(["the traps nearest to the mouth"], { kind: "Underline" });

async function wikiWith(pdf) {
  const wiki = await newWiki();
  wiki.write("inbox/paper.pdf", pdf);
  const [{ key, path, message }] = await wiki.ingest();
  const [{ path: copy }] = (await wiki.load()).copiesOf((await wiki.load()).source(key));
  const extracts = () => readExtracts(wiki.read(path));
  return {
    ...{ wiki, key, path, copy, message, extracts },
    run: async () => (await wiki.run(importHighlights([key]))).result[0],
    quotations: () => extracts().map(({ quotations }) => quotations[0].text),
  };
}

test.each([0, 90, 180])(
  "highlights on a page turned by %i° become checked extracts in reading order",
  async (rotate) => {
    const broken = mark(["sonar on a boat and with sedi-", "ment traps"], { kind: "Squiggly" });
    const { wiki, run, extracts, quotations, message } = await wikiWith(markedPdf([FLUX, broken], [TRAPS], { rotate }));
    expect(message).toContain("The PDF has highlights");
    expect(await run()).toMatchObject({ added: ["e1", "e2", "e3"], unanchored: 0 });
    expect(quotations()).toEqual([
      "sonar on a boat and with sediment traps",
      "flux fell by 1.5% per kilometre.",
      "the traps nearest to the mouth",
    ]);
    expect(extracts().map(({ page, labelled }) => [page, labelled.Comment])).toEqual([
      [1, undefined],
      [1, "Compare [[this]]"],
      [2, undefined],
    ]);
    expect(await wiki.deadLinks()).toEqual([]);
    expect((await checkWiki(await wiki.open.scratch())).coverage).toContain(
      "Of 3 extracts: 3 borne out by a kept copy.",
    );
  },
);

test("a highlight is widened to whole words, and to the negation that it starts after", async () => {
  const marks = [
    mark(["ollowed fine silt along an estua"]),
    mark(["ment traps on the bed"]),
    mark(["flooded during any of the neap"]),
  ];
  const { run, quotations } = await wikiWith(markedPdf(marks));
  await run();
  expect(quotations()).toEqual([
    "followed fine silt along an estuary",
    "sediment traps on the bed.",
    "not flooded during any of the neap",
  ]);
});

test("two highlights that meet at a page's end are one extract, unless their colours differ", async () => {
  const end = mark(["had settled within an hour of"]);
  const same = await wikiWith(markedPdf([end], [mark(["slack water"])]));
  await same.run();
  expect(same.quotations()).toEqual(["had settled within an hour of slack water"]);
  const other = await wikiWith(markedPdf([end], [mark(["slack water"], { colour: "0 1 0" })]));
  expect((await other.run()).added).toHaveLength(2);
});

test("a second import adds what is new, and leaves a deleted extract away", async () => {
  const { wiki, path, copy, run, quotations } = await wikiWith(markedPdf([FLUX]));
  await run();
  wiki.edit(path, (text) => text.replace(/> \[!quote\][^]*\^e1\n/, ""));
  wiki.write(copy, markedPdf([FLUX], [TRAPS]));
  expect(await run()).toMatchObject({ added: ["e2"], known: 1 });
  expect(quotations()).toEqual(["the traps nearest to the mouth"]);
  expect((await wiki.run(importHighlights("all"))).entry).toBeNull();
});

test("words that the page has from another program are not doubled", async () => {
  const { wiki, path, run } = await wikiWith(markedPdf([FLUX]));
  wiki.edit(path, (text) =>
    text.replace("## Extracts\n", "$&\n> [!quote] p. 1\n> lux fell by 1.5% per kilometre\n\n^e1\n"),
  );
  expect(await run()).toMatchObject({ added: [], known: 1 });
});

test("a power is not dropped as the mark of a citation", async () => {
  const lines = [
    {
      text: "Sorting the grains takes (log n)^{2} steps on the sieve that we built for the survey of the marsh.",
      y: 200,
    },
    { text: "We weighed what each trap had caught after every spring tide, and dried it for a day.", y: 212 },
  ];
  const whole =
    "<< /Type /Annot /Subtype /Highlight /Rect [0 0 612 792] /QuadPoints [70 601 600 601 70 589 600 589] >>";
  const { run, quotations } = await wikiWith(pdfOf([{ lines, annotations: [whole] }]));
  await run();
  expect(quotations()[0]).toMatch(/\(log n\)[2²] steps/);
});

test("highlights on a scan are counted, and a PDF without any says nothing at ingest", async () => {
  const scan = await wikiWith(pdfOf([{ lines: [], annotations: [FLUX, TRAPS] }]));
  expect(await scan.run()).toMatchObject({ added: [], withoutText: 2 });
  expect((await wikiWith(markedPdf())).message ?? "").not.toContain("highlights");
});

test("the command line wants works or --all, reports a damaged PDF, and can be undone", async () => {
  const { wiki, key, copy } = await wikiWith(markedPdf([FLUX]));
  const before = wiki.snapshot();
  expect((await wiki.cli("highlights")).status).toBe(2);
  expect((await wiki.cli("highlights", "--all", "--json")).json.results).toMatchObject([{ key, added: ["e1"] }]);
  await wiki.cli("undo");
  expect(wiki.snapshot()).toEqual(before);
  wiki.write(copy, "%PDF-1.4 and nothing more");
  expect(await wiki.cli("highlights", key)).toMatchObject({
    status: 1,
    out: expect.stringContaining("cannot be read"),
  });
});

test("a note goes on the extract that has its words, once, and also when it is written after an import", async () => {
  const { wiki, key, path, copy, run, extracts } = await wikiWith(markedPdf([FLUX], [TRAPS]));
  const comments = () => extracts().map(({ labelled }) => labelled.Comment);
  await wiki.run(addExtract(key, { quotation: "flux fell by 1.5% per kilometre." }));
  expect(await run()).toMatchObject({ added: ["e2"], known: 1, noted: 1 });
  expect(comments()).toEqual(["Compare [[this]]", undefined]);
  wiki.edit(path, (text) => text.replace(/Compare .*/, "Mine."));
  expect(await run()).toMatchObject({ added: [], noted: 0 });
  const reworded = mark(["flux fell by 1.5% per kilometre."], { comment: "Too low?" });
  wiki.write(copy, markedPdf([reworded], [TRAPS]));
  expect(await run()).toMatchObject({ added: [], noted: 1 });
  expect(comments()).toEqual(["Mine. — Too low?", undefined]);
});

test("a highlight on another page, or with no words, is not taken for an extract that is there", () => {
  const text = "> [!quote] [[a.pdf#page=1]]\n> Mud moved.\n\n> [!quote] p. 1\n> **Comment:** A figure.\n";
  const others = [
    { page: 2, text: "Mud moved." },
    { page: 1, text: "", comment: "Another." },
  ];
  expect(withNotesOnPresent(text, others)).toEqual({ text, absent: others, noted: 0 });
});

test("a sticky note is counted", async () => {
  const sticky = "<< /Type /Annot /Subtype /Text /Rect [10 10 30 30] /Contents (Ask Ida.) >>";
  const { wiki, key } = await wikiWith(markedPdf([sticky]));
  expect((await wiki.cli("highlights", key)).out).toContain("they mark no words: 1 sticky note or text box.");
});
