import { guessRelation } from "../../../../src/core/discovery/assist/pairs/find";
import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { withModel } from "../../../support/model";
import { paperPdf } from "../../../support/pdf";
import { clip, newWiki } from "../../../support/wiki";
import { VALE, faultsIn, honest, library } from "./library";

test("a proposal that waited through a change of key links to the copy's new name", async () => {
  const wiki = await library();
  await withModel(wiki, honest);
  await wiki.cli("compile", VALE.key, "--send");
  await wiki.cli("rekey", VALE.key, "vale21");
  await wiki.cli("review", "--all", "--accept");
  expect(wiki.read("sources/vale21.md")).toMatch(/\t- “Sediment traps .*raw\/vale21\.pdf#page=/);
  expect([await wiki.deadLinks(), await faultsIn(wiki)]).toEqual([[], []]);
});

test("merging a term carries its promoted answers along, and leaves its synthesis and record behind", async () => {
  const wiki = await library();
  await wiki.approve({ axis: "observables", canonical: "tidal range" });
  await wiki.cli("synthesise", "--yes");
  for (const [question, term] of [
    ["storms", "silt-flux"],
    ["creeks", "tidal-range"],
  ]) {
    await wiki.cli("ask", question, "--yes");
    await wiki.cli("promote", `queries/${question}.md`, term);
  }
  await wiki.cli("vocab", "merge", "observables", "silt-flux", "tidal-range");
  const page = wiki.read("observables/tidal-range.md");
  expect(page).toMatch(/## From silt flux\n+## storms[^]*Whether storms undo this/);
  expect(page).toContain("We gauged creeks");
  expect([page.match(/^compiled:/gm).length, page.match(/^## Synthesis/gm).length]).toEqual([1, 1]);
  expect([await wiki.deadLinks(), await faultsIn(wiki)]).toEqual([[], []]);
});

test("one common word does not make a passage evidence for a thesis, and the words that no page has are named", async () => {
  const wiki = await library();
  const [proposal] = (await wiki.cli("thesis", "Black holes increase baldness", "--json")).json.proposals;
  expect(proposal.items).toEqual([]);
  expect(proposal.remarks.join(" ")).toMatch(/Nothing in the wiki bears on this claim.*baldness/);
});

test("a cap that every lane meets is reported once", async () => {
  const wiki = await library();
  await withModel(wiki, honest);
  const { json } = await wiki.cli("compile", "--send", "--cap", "10", "--json");
  expect([json.failures.length, json.untried]).toEqual([1, 2]);
});

test("neither half of a sentence that a page cuts before a name is a passage", async () => {
  const wiki = await newWiki();
  const pages = [
    ["# 2 Results", "The cores were dated twice. No trace of silt was found in the cores that were sent to the"],
    ["Harbour Laboratory, where silt is weighed every day. The silt of the creeks was much finer."],
  ];
  wiki.write("inbox/vale.pdf", paperPdf({ pages }));
  await wiki.run(ingest([]));
  const { requests } = await withModel(wiki, () => ({}));
  await wiki.cli("compile", "--send");
  expect(requests[0].body).toContain("The silt of the creeks");
  expect(requests[0].body).not.toMatch(/\] Harbour Laboratory|sent to the\\n/);
});

test("among many papers, pairs are those that share a subject, and not a way of reporting", async () => {
  const wiki = await newWiki();
  const word = (number) => `zo${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}x`;
  const paper = (number, finding) =>
    clip({ title: `On ${word(number)}`, author: [`Ann ${word(number)}`], published: "2020-01-01", abstract: finding });
  const reported = (at) => `We found that ${word(at)} was significantly higher (mean 2, 95% CI 1 to 3, P < 0.05).`;
  await wiki.ingest(
    ...Array.from({ length: 31 }, (_, at) => paper(at, reported(at))),
    paper(40, "We found that silt flux increased with tidal range in creeks."),
    paper(41, "We show that silt flux increased with tidal range at sea."),
  );
  const { proposals } = (await wiki.cli("compare", "--json")).json;
  expect(proposals.map(({ items }) => items[0].passages.every(({ text }) => text.includes("silt")))).toEqual([true]);
});

test.each([
  ["Silt flux did not vary with the tide.", "contradicts"],
  ["Silt flux varied with the tide in tidal and non-tidal creeks.", "claim"],
  ["Silt flux varied with the tide, without any doubt.", "claim"],
])("beside a sentence that silt flux varies, “%s” is guessed to be: %s", (text, relation) => {
  expect(guessRelation({ passages: [{ text }, { text: "Silt flux will vary with the tidal range." }] })).toBe(relation);
});

test("a summary that has lost its markers gives the user's words as evidence, and never the model's", async () => {
  const wiki = await library();
  await withModel(wiki, honest);
  await wiki.cli("compile", VALE.key, "--yes", "--no-concepts");
  wiki.edit(VALE.page, (text) =>
    text.replace(/<!-- AUTO:\w+ summary -->/g, "").replace("### Takeaways", "$&\n\nI doubt that the range drives it."),
  );
  const { requests } = await withModel(wiki, () => ({}));
  await wiki.cli("ask", "What drives it?");
  expect(requests[0].body).toContain("I doubt that the range drives it.");
  expect(requests[0].body).not.toContain("Tidal range drives silt flux");
});
