import { Rows } from "../../../../src/core/discovery/assist/pages/rows";
import { pagePassages } from "../../../../src/core/discovery/assist/reading/passages";
import { propose } from "../../../../src/core/discovery/candidates/store";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../../src/core/upkeep/lint/operations";
import { scanBlocks } from "../../../../src/core/markdown/auto-blocks";
import { renderBlock } from "../../../../src/core/markdown/block-edits";
import { markText, marksIn, withMarks, withoutMarks } from "../../../../src/core/upkeep/retract/marks";
import { retractSource, takeBack } from "../../../../src/core/upkeep/retract/retract";
import { setOptions } from "../../../../src/core/workspace/setup/options";
import { merge } from "../../../../src/core/upkeep/tidy/merge";
import { MOOR, VALE, reusable, stockedWiki } from "../../../support/wiki";

const REASON = "The gauge was miscalibrated";
const MARK = `==⚠ retracted from this wiki: ${VALE.key}==`;
const [ESSAY, ANSWER, CHAPTER] = ["synthesis/silt.md", "queries/why.md", "drafts/chapter.md"];
const ROW = `- “Flux fell” ([[../sources/${VALE.key}|Vale 2021]], [[../raw/${VALE.key}/${VALE.key}.clip|p. 4]])`;
const NOTE = "Weak controls in this one, I think.";

const wiki = reusable(async () => {
  const scratch = await stockedWiki();
  const extract = `${NOTE}\n\n## Extracts\n\n> [!quote] Abstract\n> Flux fell by 1.5% per kilometre.\n\n^e1\n`;
  scratch.edit(VALE.page, (text) => text.replace("## Extracts\n", extract));
  scratch.edit(MOOR.page, (text) => text.replace("---\n", `---\nextends: ["[[${VALE.key}]]"]\n`));
  scratch.write(
    ESSAY,
    `Flux falls along the estuary [[${VALE.key}#^e1]].\n\nSand waves move each year [@${MOOR.key}].\n`,
  );
  scratch.write(ANSWER, `---\nquestion: Why?\n---\n${renderBlock({ name: "query", rows: [ROW] })}\n`);
  scratch.write("outputs/report.md", "See [[../synthesis/silt]].\n");
  scratch.write(CHAPTER, `Silt moves [@${VALE.key}].\n`);
  await scratch.run(setOptions({ manuscripts: ["drafts"] }));
  return scratch;
});
const retracted = reusable(async () => {
  const scratch = await wiki();
  await scratch.run(retractSource(VALE.key, REASON));
  return scratch;
});
const findings = async (scratch, code) =>
  (await checkWiki(await scratch.open.scratch())).findings.filter((finding) => finding.code === code);

test("without --yes it shows everything that rests on the work, and writes nothing", async () => {
  const scratch = await wiki();
  const before = scratch.snapshot();
  const { json } = await scratch.cli("retract", VALE.key, "--reason", REASON, "--json");
  expect(json).toMatchObject({ written: [], extracts: 1, hasNotes: true });
  expect(json.dependants.map(({ kind, path, through, isOnlySource }) => [kind, path, through, isOnlySource])).toEqual([
    ["page", ESSAY, null, false],
    ["answer", ANSWER, null, true],
    ["output", "outputs/report.md", ESSAY, false],
    ["manuscript", CHAPTER, null, true],
    ["relation", MOOR.page, null, false],
    ["concept", "entities/silt.md", null, true],
    ["concept", "systems/estuary.md", null, false],
  ]);
  expect((await scratch.cli("retract", VALE.key, "--reason", REASON)).out).toContain(
    `WARNING: It is the only source of ${ANSWER}`,
  );
  expect(scratch.snapshot()).toEqual(before);
});

test.each([[[]], [["--reason", "  "]]])("it needs a reason: %j", async (flags) => {
  expect((await (await wiki()).cli("retract", VALE.key, "--yes", ...flags)).status).toBe(2);
});

test("the work leaves the wiki, its words stay, and undo restores every byte", async () => {
  const scratch = await wiki();
  const before = scratch.snapshot();
  expect((await scratch.cli("retract", VALE.key, "--reason", REASON, "--yes")).status).toBe(0);
  for (const path of ["library.bib", "index.md", "systems/estuary.md"])
    expect(scratch.read(path)).not.toContain(VALE.key);
  const { hits } = (await scratch.cli("query", "tidal transport of silt", "--json")).json;
  expect(hits.map(({ key }) => key)).not.toContain(VALE.key);
  for (const words of [NOTE, "^e1", `**Retracted from this wiki, by you:** ${REASON}`])
    expect(scratch.read(VALE.page)).toContain(words);
  expect(scratch.read("log.md")).toContain(REASON);
  expect(scratch.read(ESSAY)).toBe(before[ESSAY].replace("]]", `]] ${MARK}`));
  expect(scratch.read(ANSWER)).toContain(`${ROW} ${MARK}\n`);
  expect(scanBlocks(scratch.read(ANSWER)).blocks[0].checksum).toBe("right");
  expect(scratch.read(CHAPTER)).toBe(before[CHAPTER]);
  await scratch.cli("undo");
  expect(scratch.snapshot()).toEqual(before);
});

test("the check lists marks, relations and citations with the reason, until they are resolved", async () => {
  const [scratch, before] = [await retracted(), await wiki()];
  const codes = ["marked-statement", "relation-to-retracted", "unknown-citation"];
  const found = [];
  for (const code of codes) found.push(...(await findings(scratch, code)));
  expect(found.map(({ path }) => path)).toEqual([ANSWER, ESSAY, MOOR.page, CHAPTER]);
  for (const { message } of found) expect(message).toContain(REASON);
  await scratch.run(applyFixes(found.slice(0, 3).map(({ id }) => ({ id, fix: 0 }))));
  for (const path of [ANSWER, ESSAY]) expect(scratch.read(path)).toBe(before.read(path));
  expect(scratch.read(MOOR.page)).not.toContain("extends");
});

test("a proposal that was waiting cannot cite it", async () => {
  const rows = new Rows(await (await retracted()).load(), ANSWER);
  expect(() => rows.work({ of: VALE.key, label: "Vale 2021" })).toThrow("no longer in the wiki");
});

test("a marked line is no evidence for a model", async () => {
  const draft = await (await retracted()).open.scratch();
  const passages = await pagePassages(draft, await draft.page(ESSAY));
  expect(passages.map(({ text }) => text)).toEqual([expect.stringContaining("Sand waves")]);
});

test("it does not come back by ingest, import, a watch, a merge, restoring or editing a property", async () => {
  const scratch = await retracted();
  expect((await scratch.ingest(VALE.clip))[0].message).toContain(REASON);
  scratch.write("../refs.bib", "@article{v, title={Tidal transport of fine silt}, doi={10.5555/silt.4}, year=2021}");
  expect((await scratch.cli("ingest", "refs.bib", "--offline")).out).toContain(REASON);
  const draft = await scratch.open.scratch();
  const { work } = (await draft.wiki()).source(VALE.key);
  const find = { record: { work, openalex: null }, lead: { by: "watch", name: "Silt", why: "Cites" } };
  expect(await propose(draft, [find])).toEqual([]);
  await expect(scratch.run(merge(MOOR.key, [VALE.key]))).rejects.toThrow(REASON);
  expect(await scratch.cli("restore", VALE.key)).toMatchObject({ status: 2, error: expect.stringContaining(REASON) });
  scratch.edit(VALE.page, (text) => text.replace(/^trashed:.*\n/m, ""));
  expect((await scratch.load()).sources.map(({ key }) => key)).toEqual([MOOR.key]);
});

test("it can be taken back without the journal, and every reason stays", async () => {
  const [scratch, before] = [await retracted(), await wiki()];
  scratch.remove(".litwiki");
  expect((await scratch.cli("unretract", VALE.key)).status).toBe(0);
  for (const path of [ANSWER, ESSAY, "library.bib"]) expect(scratch.read(path)).toBe(before.read(path));
  await expect(scratch.run(takeBack(VALE.key))).rejects.toThrow("has not been retracted");
  await scratch.run(retractSource(VALE.key, "Second thoughts"));
  expect(scratch.read(VALE.page)).toMatch(/miscalibrated[^]*taken_back[^]*Second thoughts/);
});

test("a page that cannot be edited is named, and the rest is done", async () => {
  const scratch = await wiki();
  scratch.write("synthesis/old.md", Buffer.from(`Caf\xe9 [[${VALE.key}]]\n`, "latin1"));
  const { warnings, result } = await scratch.run(retractSource(VALE.key, REASON));
  expect(warnings.join()).toMatch(/Not marked.*old\.md/);
  expect(result.marked).toContain(ESSAY);
});

describe("a mark", () => {
  const mark = markText("retracted from this wiki", "a_b*=");
  const placesIn = (text) =>
    [...text.matchAll(/\[\[.*?\]\]|@k/g)].map(({ 0: found, index }) => ({ from: index, to: index + found.length }));

  test.each([
    ["As [@k, p. 3; @other] says.", "As [@k, p. 3; @other] § says."],
    ["As @k [p. 3] says.", "As @k [p. 3] § says."],
    ["One [[k]]. Two [[k]] and [[k|p. 4]].", "One [[k]] §. Two [[k]] and [[k|p. 4]] §."],
    ["| [[k\\|K]] | (a) |\n", "| [[k\\|K]] § | (a) |\n"],
    ["See [[k]] **(retracted)** now.", "See [[k]] **(retracted)** § now."],
    ["True [[k]] ^own\n", "True [[k]] § ^own\n"],
    ["\ufeffTop\r\n## On [[k]]\r\nText\r\n", "\ufeffTop\r\n## On [[k]]\r\n\r\n§\r\nText\r\n"],
  ])("in %j is only inserted, once, and comes out cleanly", (text, expected) => {
    const marked = withMarks(text, placesIn(text), mark);
    expect(marked).toBe(expected.replaceAll("§", mark));
    expect(marksIn(marked)[0].key).toBe("a_b*=");
    expect(withMarks(marked, placesIn(marked), mark)).toBe(marked);
    expect(withoutMarks(marked, () => true)).toBe(text);
  });

  test("does not vouch for a block that was edited by hand", () => {
    const text = renderBlock({ name: "query", rows: ["- [[k]]"] }).replace("- [[", "- Mine [[");
    expect(scanBlocks(withMarks(text, placesIn(text), mark)).blocks[0].checksum).toBe("wrong");
  });
});
