import { SETTLED, desk } from "../../core/writing/manuscript/desk";

const TEXT = `They write that “${SETTLED}” [@vale2021tidal].\n`;
const WRONG = TEXT.replace("1.5", "15");

let wiki;
beforeEach(async () => {
  wiki = await desk();
  wiki.write("../draft.md", WRONG);
}, 30_000);

test("check reports as lint does, and fixes only what is named", async () => {
  const { status, json } = await wiki.cli("check", "draft.md", "--json");
  expect([status, json.findings]).toMatchObject([1, [{ code: "misquotation", path: "../draft.md", line: 1 }]]);
  expect((await wiki.cli("check", "draft.md", "--fix")).out).toContain("name its rule or id");
  await wiki.cli("check", "draft.md", "--fix", "misquotation", "--dry-run");
  expect(wiki.read("../draft.md")).toBe(WRONG);
  expect((await wiki.cli("check", "draft.md", "--fix", "misquotation")).status).toBe(0);
  expect(wiki.read("../draft.md")).toBe(TEXT);
});

test("a finding can be dismissed, and the .bib written", async () => {
  const [{ id }] = (await wiki.cli("check", "draft.md", "--json")).json.findings;
  await wiki.cli("check", "draft.md", "--dismiss", id);
  const { status, json } = await wiki.cli("check", "draft.md", "--json", "--bib");
  expect([status, json.written, json.bib.keys]).toEqual([0, ["../draft-cited.bib"], ["vale2021tidal"]]);
});

test("with no file it checks the bound manuscripts, and refuses when there are none", async () => {
  expect((await wiki.cli("check")).status).toBe(2);
  expect((await wiki.cli("check", "lost.md")).status).toBe(2);
  await wiki.cli("manuscripts", "add", "draft.md");
  expect((await wiki.cli("manuscripts", "list", "--json")).json.manuscripts).toEqual([
    { path: "../draft.md", present: true },
  ]);
  expect((await wiki.cli("check", "--json")).json.findings).toHaveLength(1);
  await wiki.cli("manuscripts", "remove", "../draft.md");
  expect((await wiki.cli("manuscripts")).out).toContain("No manuscript is bound.");
});
