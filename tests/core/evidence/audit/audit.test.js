import { audit } from "../../../../src/core/evidence/audit/audit";
import { verdictFinding } from "../../../../src/core/evidence/audit/quotations";
import { saveAudit } from "../../../../src/core/evidence/audit/reports";
import { bindManuscript } from "../../../../src/core/writing/manuscript/binding";
import { renderBlock } from "../../../../src/core/markdown/block-edits";
import { markText } from "../../../../src/core/upkeep/retract/marks";
import { Cancelled } from "../../../../src/core/task";
import { ESSAY, MOOR, ORIGINAL, VALE, WORDS, wikiSaying } from "./shelf";

const BARE = "Silt thins out [[vale2021tidal]].";
const EXTRACT = "Silt thins out [[vale2021tidal#^e1]].";
const QUOTED = `They found that “${WORDS}” [@vale2021tidal].`;

async function audited(wiki, name = ESSAY) {
  const [page] = (await audit(await wiki.open.scratch(), name)).pages;
  return { ...page, why: page.reasons[0].text };
}

const notice = (kind) => (wiki) => wiki.record(VALE, { notices: [{ kind, id: "10.5555/n.1", on: "2030-01-02" }] });
const holding = (holds) => (wiki) => wiki.swap(VALE, "holds: full", `holds: ${holds}`);
const disputed = (wiki) => wiki.set(MOOR, { contradicts: ["[[vale2021tidal]]"] });
const debated = (wiki) => {
  disputed(wiki);
  wiki.write("debates/flux.md", "[[vale2021tidal]] against [[moor2019sand]]\n");
};
const superseded = (wiki) => wiki.set(MOOR, { supersedes: ["[[vale2021tidal]]"] });
const byModel = (wiki) => wiki.record(ESSAY, { written_by: "tiny" });

test.each([
  ["supported", "What is said of it is not judged", BARE],
  ["supported", "Extract ^e1 of Vale 2021 stands", EXTRACT],
  ["supported", "stands in Vale 2021", QUOTED],
  ["supported", "stands in Vale 2021", QUOTED, holding("partial")],
  ["supported", "traced", `${BARE} [[moor2019sand]]`, superseded],
  ["supported", "traced", `${BARE} The “null zone” of an [[estuary]].`],
  ["contradicted", "has “1.5", QUOTED.replace("1.5", "15")],
  ["contradicted", "is in Vale 2021, not Moor 2019", `${BARE}\n\n${QUOTED.replace("vale2021tidal", "moor2019sand")}`],
  [
    "contradicted",
    "^e1 of Vale 2021 is not in its copy",
    EXTRACT,
    (wiki) => wiki.swap(VALE, "> Flux fell", "> Flux rose"),
  ],
  ["contradicted", "Retracted on 2030-01-02", QUOTED, notice("retraction")],
  ["contradicted", "Withdrawn", BARE, notice("withdrawal")],
  ["contradicted", "only one side is cited", BARE, disputed],
  ["contradicted", "is noted here", `${BARE}\n\n> [!warning] Contradiction with [[moor2019sand]]\n> It rises.`],
  ["contradicted", "retracted from this wiki", `${BARE} Mud too. ${markText("retracted from this wiki", "reed")}`],
  ["contradicted", "wiki: Forged", BARE, (wiki) => wiki.record(VALE, { retracted_from_wiki: [{ reason: "Forged" }] })],
  ["weakened", "changed on the web", `${BARE} ${markText("changed on the web", "vale2021tidal")}`],
  ["weakened", "no debate page takes it up", `${BARE} [[moor2019sand]]`, disputed],
  ["weakened", "A debate page takes it up", BARE, debated],
  ["weakened", "Expression of concern", BARE, notice("concern")],
  ["weakened", "Corrected", BARE, notice("correction")],
  ["weakened", "in the trash", BARE, (wiki) => wiki.set(VALE, { trashed: "2031-01-01" })],
  ["weakened", "set aside: One tide", BARE, (wiki) => wiki.set(VALE, { set_aside: "One tide" })],
  ["weakened", "superseded by Moor 2019", BARE, superseded],
  ["weakened", "has been altered", BARE, (wiki) => wiki.swap(ORIGINAL, "dried", "burnt")],
  ["weakened", "has been altered", QUOTED.replace("1.5", "15"), (wiki) => wiki.swap(ORIGINAL, "1.5", "15")],
  ["weakened", "The model tiny", renderBlock({ name: "query", rows: [QUOTED] }), byModel],
  ["unresolved", "cites no work", "Silt thins out."],
  ["unresolved", "cites no work", "Silt thins out in an [[estuary]]."],
  ["unresolved", "cites no work", "See [[ask]].", (wiki) => wiki.write("inventory/tasks/ask.md", BARE)],
  ["unresolved", "only part of the paper", BARE, holding("partial")],
  ["unresolved", "has no text", BARE, holding("empty")],
  ["unresolved", "not on this device", EXTRACT, (wiki) => wiki.remove("raw")],
  [
    "unresolved",
    "no copy of the work",
    "[[bare]]",
    (wiki) => wiki.write("sources/bare.md", "---\ncitekey: bare\n---\n"),
  ],
  ["unresolved", "has no extract ^e7", EXTRACT.replace("e1", "e7")],
  ["unresolved", "leads nowhere", `${BARE} [[moor2019sand]]`, (wiki) => wiki.remove(MOOR)],
  ["unresolved", "leads nowhere", `---\nsources: ["[[gone]]"]\nvenue: "[[Nature]]"\n---\n${BARE}`],
  ["unresolved", "fits no work", `${BARE} So does mud [@reed2024].`],
  ["unresolved", "credited to no work", `${BARE}\n\nNo more.\n\n“Every gauge was lost in the storms of that winter.”`],
])("%s: %s (%#)", async (verdict, why, text, change = () => {}) => {
  const wiki = await wikiSaying(text);
  change(wiki);
  expect(await audited(wiki)).toMatchObject({ verdict, why: expect.stringContaining(why) });
});

test("a work that was never checked for notices is unresolved, and one that cannot be is counted", async () => {
  const wiki = await wikiSaying(`${QUOTED} [[moor2019sand]]`, { checked: null });
  const { pages, limits } = await audit(await wiki.open.scratch(), ESSAY);
  expect(pages[0].reasons.map(({ verdict }) => verdict)).toEqual(["unresolved", "supported", "supported"]);
  expect(pages[0].reasons[0].text).toContain("Vale 2021 has not been checked for retractions");
  expect(limits.join()).toContain("1 work with no");
});

test("a reason leads to its line and its evidence, however the page was saved", async () => {
  const wiki = await wikiSaying(`\ufeff---\r\ntype: synthesis\r\n---\r\n# Silt\r\n\r\n${QUOTED}\r`);
  const evidence = { path: "raw/vale2021tidal/vale2021tidal.clip.md" };
  expect((await audited(wiki)).reasons).toMatchObject([{ verdict: "supported", path: ESSAY, line: 6, evidence }]);
});

test("a chain is followed through other pages, and round a loop", async () => {
  const wiki = await wikiSaying(`${EXTRACT} See [[talk]].`);
  wiki.write("outputs/talk.md", "# Talk\n\nFrom [[outline]].\n");
  wiki.write("outputs/outline.md", "From [[essay]].\n");
  expect((await audited(wiki, "outputs/talk.md")).verdict).toBe("supported");
  notice("retraction")(wiki);
  expect((await audited(wiki, "outputs/talk.md")).reasons[0]).toMatchObject({
    ...{ verdict: "weakened", line: 3, evidence: { path: ESSAY } },
    text: expect.stringContaining("Through essay: Vale 2021"),
  });
});

test("a work's page is judged by its extracts, and a concept tells of a retracted paper", async () => {
  const wiki = await wikiSaying(BARE);
  expect((await audited(wiki, "vale2021tidal")).verdict).toBe("supported");
  expect((await audited(wiki, "systems/estuary.md")).verdict).toBe("unresolved");
  wiki.swap(VALE, "> Flux fell", "> Flux rose");
  expect((await audited(wiki, "vale2021tidal")).verdict).toBe("contradicted");
  expect((await audited(wiki)).verdict).toBe("supported");
  notice("retraction")(wiki);
  expect((await audited(wiki, "systems/estuary.md")).verdict).toBe("weakened");
});

test("the passages of a filed search are compared with the copy", async () => {
  const wiki = await wikiSaying(BARE);
  await wiki.cli("query", "flux kilometre", "--file", "queries");
  const path = "queries/flux-kilometre.md";
  expect(await audited(wiki, path)).toMatchObject({ verdict: "supported", why: expect.stringContaining("stands in") });
  wiki.swap(path, "1.5", "15");
  expect((await audited(wiki, path)).verdict).toBe("contradicted");
});

test("every quotation of a filed answer is credited and checked, after a retraction too", async () => {
  const wiki = await wikiSaying(BARE);
  await wiki.cli("ask", "flux per kilometre", "--yes");
  const path = "queries/flux-per-kilometre.md";
  expect(await audited(wiki, path)).toMatchObject({ verdict: "supported", why: expect.stringContaining("stands in") });
  notice("retraction")(wiki);
  await wiki.cli("index");
  const { reasons } = await audited(wiki, path);
  expect(reasons[0].verdict).toBe("contradicted");
  expect(reasons.length).toBeGreaterThan(1);
  expect(reasons.slice(1).filter(({ text }) => !text.includes("stands in"))).toEqual([]);
});

test("a concept that holds only its definition is passed over", async () => {
  const wiki = await wikiSaying(BARE);
  await wiki.approve({ canonical: "Sonar", definition: "Sounding by echo." });
  const paths = async () => (await audit(await wiki.open.scratch())).pages.map(({ path }) => path);
  expect(await paths()).not.toContain("methods/sonar.md");
  wiki.edit("methods/sonar.md", (text) => `${text}\nIt never fails.\n`);
  expect(await paths()).toContain("methods/sonar.md");
});

test("the whole wiki takes in the bound manuscripts, and a chapter can be named alone", async () => {
  const wiki = await wikiSaying(BARE);
  wiki.write("../thesis/main.tex", "Sand moves \\cite{moor2019sand}.\n\\input{two}\n");
  wiki.write("../thesis/two.tex", "\nThey say ``Flux fell by 15\\% per kilometre'' \\cite{vale2021tidal}.\n");
  await wiki.run(bindManuscript("../thesis/main.tex"));
  const before = wiki.snapshot();
  const { pages } = await audit(await wiki.open.scratch());
  expect(pages.map(({ path, verdict }) => `${path} ${verdict}`)).toEqual([
    "../thesis/main.tex contradicted",
    `${VALE} supported`,
    `${ESSAY} supported`,
  ]);
  expect(pages[0].reasons[0]).toMatchObject({ path: "../thesis/two.tex", line: 2 });
  expect((await audited(wiki, "../thesis/two.tex")).verdict).toBe("contradicted");
  expect(wiki.snapshot()).toEqual(before);
  wiki.remove("../thesis");
  expect((await audit(await wiki.open.scratch())).pages[0].verdict).toBe("unresolved");
});

test("a saved report is inert, has no dead link, and is not audited in its turn", async () => {
  const wiki = await wikiSaying(`${BARE} [[<b>gone]]`);
  const found = await audit(await wiki.open.scratch());
  const { result } = await wiki.run(saveAudit(found));
  expect(wiki.read(result)).toContain("## Unresolved: [[../../synthesis/essay|essay]]");
  expect(wiki.read(result)).not.toMatch(/[^\\]<b>/);
  expect((await wiki.deadLinks()).filter((link) => link.startsWith(result))).toEqual([]);
  expect(await audit(await wiki.open.scratch())).toEqual(found);
  await expect(audited(wiki, result)).rejects.toThrow("rests on no evidence");
});

test("words that are refused with no difference to show are unresolved, not contradicted", () => {
  const nearest = { text: WORDS, marks: [], quotationMarks: [], showsChange: true, page: 2 };
  const refused = { verdict: "not-found", fault: null, copy: { path: "raw/a.pdf" }, nearest };
  expect(verdictFinding({ label: "Vale 2021" }, WORDS, refused)).toMatchObject({
    verdict: "unresolved",
    evidence: { page: 2 },
  });
});

test("it can be cancelled", async () => {
  const wiki = await wikiSaying(BARE);
  const step = (label) => (label === "Auditing" ? Promise.reject(new Cancelled()) : Promise.resolve());
  await expect(audit(await wiki.open.scratch({ step }))).rejects.toThrow(Cancelled);
});

test("a work is audited by an identifier as by its key", async () => {
  const wiki = await wikiSaying(BARE);
  wiki.set(VALE, { pmid: "31234567" });
  const { pages } = (await wiki.cli("audit", "pmid:31234567", "--json")).json;
  expect(pages).toMatchObject([{ path: VALE }]);
});
