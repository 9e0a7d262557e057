import { scanBlocks } from "../../../../src/core/markdown/auto-blocks";
import { renderBlock } from "../../../../src/core/markdown/block-edits";
import { withBanner } from "../../../../src/core/upkeep/notices/banner";
import { MOOR, TODAY, VALE, stockedWiki } from "../../../support/wiki";
import { REINSTATEMENT, RETRACTION, SILT, check, recorded, services } from "./library";

const LINK = "[[../sources/vale2021tidal|Vale 2021]]";
const ROWS = [
  `- Flux fell (${LINK}, [[../sources/vale2021tidal#^e1|p. 4]])`,
  "",
  "| Work |",
  "| --- |",
  "| [[../sources/vale2021tidal\\|Vale 2021]] |",
  "",
  "- [[../sources/moor2019sand|Moor 2019]]",
];
const ANSWER = `# Does flux fall?\n\n${renderBlock({ name: "query", rows: ROWS })}\n`;

async function retracted(prepare = () => {}) {
  const [wiki, web] = [await stockedWiki(), await services({ ...SILT, updates: [RETRACTION] })];
  await prepare(wiki);
  await wiki.cli("index");
  const before = wiki.snapshot();
  await check(wiki);
  return { wiki, web, before };
}

const findings = async (wiki, code) =>
  (await wiki.cli("lint", "--json")).json.findings.filter((each) => each.code === code);

test("a retraction heads its page and stands in every list, and undo takes it all back", async () => {
  const { wiki, before } = await retracted();
  expect(wiki.read(VALE.page)).toMatch(
    /\n---\n\n<!-- AUTO:BEGIN retraction -->\n\n> \[!danger\] This paper has been retracted\n> Notice: 2024-05-01 · \[10.5555\/notice.1\]\(https:\/\/doi.org\/10.5555\/notice.1\)/,
  );
  for (const path of ["index.md", "systems/estuary.md"]) {
    expect(wiki.read(path)).toContain("- 2021 · **RETRACTED** · **Tidal transport of fine silt**");
    expect(wiki.read(path).match(/RETRACTED/g)).toHaveLength(1);
  }
  expect(
    (await wiki.cli("lint", "--json", "--today", TODAY)).json.findings.filter(({ severity }) => severity !== "info"),
  ).toEqual([]);
  expect((await wiki.cli("index", "--json")).json.written).toEqual([]);
  await wiki.open.undo();
  expect(wiki.snapshot()).toEqual(before);
});

test.each([
  ["a header", "---\ncitekey: a\n---\nMine.\n"],
  ["Windows line endings and a byte-order mark", "\ufeff---\r\ncitekey: a\r\n---\r\n\r\n# Title\r\n"],
  ["no header", "# Title\n"],
])("the banner leaves no trace in a page with %s", (_, text) => {
  const marked = withBanner(text, ["> Retracted"]);
  expect(scanBlocks(marked).blocks).toMatchObject([{ checksum: "right" }]);
  expect(withBanner(marked, [])).toBe(text);
  const edited = marked.replace("> Retracted", "> Retracted, and I know why");
  expect([withBanner(edited, []), withBanner(edited, ["> Withdrawn"])]).toEqual([edited, edited]);
});

test("an earlier answer is marked, and is as it was after a reinstatement", async () => {
  const { wiki, web } = await retracted((wiki) => wiki.write("queries/flux.md", ANSWER));
  const marked = wiki.read("queries/flux.md");
  expect(marked).toContain(`(${LINK} **(retracted)**, [[../sources/vale2021tidal#^e1|p. 4]])`);
  expect(marked.match(/\(retracted\)/g)).toHaveLength(2);
  expect(scanBlocks(marked).blocks[0].checksum).toBe("right");
  expect(await findings(wiki, "retracted-source")).toEqual([]);
  web.works[0].updates.push(REINSTATEMENT);
  await check(wiki);
  expect(wiki.read("queries/flux.md")).toBe(ANSWER);
  expect(wiki.read(VALE.page) + wiki.read("index.md")).not.toMatch(/danger|RETRACTED/);
  expect(wiki.read(VALE.page)).toContain("- **Reinstated:** 2025-01-09");
});

test("prose and edited blocks are left alone, and are findings until they say so", async () => {
  const pages = {
    "queries/edited.md": ANSWER.replace("Flux fell", "Flux fell a lot"),
    "synthesis/cited.md": "Flux falls [@vale2021tidal].\n",
    "synthesis/knows.md": "The retracted [[vale2021tidal]] said so.\n",
    "synthesis/linked.md": "# Mine\n\nSee [[vale2021tidal]].\n",
  };
  const { wiki } = await retracted((wiki) => Object.entries(pages).forEach((page) => wiki.write(...page)));
  for (const [path, text] of Object.entries(pages)) expect(wiki.read(path)).toBe(text);
  const found = await findings(wiki, "retracted-source");
  expect(found.map(({ path, line }) => `${path}:${line}`)).toEqual([
    "queries/edited.md:5",
    "synthesis/cited.md:1",
    "synthesis/linked.md:3",
  ]);
  await wiki.cli("lint", "--fix", "retracted-source");
  expect(wiki.read("synthesis/linked.md")).toBe("# Mine\n\nSee [[vale2021tidal]] **(retracted)**.\n");
});

test("blocks whose checksums a sync has spoilt are still regenerated", async () => {
  const spoil = (wiki, path) => wiki.edit(path, (text) => text.replace(/SUM \w+(?![^]*SUM)/, "SUM 00000000"));
  const { wiki, web } = await retracted();
  for (const path of ["systems/estuary.md", VALE.page]) spoil(wiki, path);
  web.works[0].updates.push(REINSTATEMENT);
  expect((await check(wiki)).held).toEqual([]);
  expect(wiki.read("systems/estuary.md")).not.toContain("RETRACTED");
});

test("search, lists and filed searches say so, and an answer leaves it out", async () => {
  const { wiki } = await retracted();
  const { hits } = (await wiki.cli("query", "silt flux", "--json")).json;
  expect(hits.find(({ key }) => key === VALE.key).retracted).toBe(
    "Retracted on 2024-05-01 (10.5555/notice.1), according to Crossref.",
  );
  expect((await wiki.cli("list", "is:retracted", "--json")).json.sources).toMatchObject([
    { key: VALE.key, retracted: true },
  ]);
  const [filed] = (await wiki.cli("query", "silt flux", "--file", "queries", "--json")).json.written.filter((path) =>
    path.startsWith("queries/"),
  );
  expect(wiki.read(filed)).toContain(`${LINK} **(retracted)**`);
  const { out } = await wiki.cli("ask", "Does flux fall in the estuary?");
  expect(out).toContain("Vale 2021 is left out of the evidence. Retracted");
  expect(out).not.toContain("1.5%");
});

test.each([
  ["retraction", "cited-retracted error", 1],
  ["withdrawal", "cited-retracted error", 1],
  ["expression_of_concern", "cited-concern warning", 0],
  ["correction", "cited-corrected info", 0],
])("a %s in a manuscript is %s", async (type, finding, status) => {
  const wiki = await stockedWiki();
  await services({ ...SILT, updates: [{ ...RETRACTION, type }] });
  await check(wiki);
  wiki.write("draft.tex", "Sand \\cite{moor2019sand}.\nSilt \\cite{vale2021tidal}, again \\cite{vale2021tidal}.\n");
  const done = await wiki.cli("check", "wiki/draft.tex", "--json");
  expect([done.status, done.json.findings.map(({ code, severity, line }) => `${code} ${severity} ${line}`)]).toEqual([
    status,
    [`${finding} 2`],
  ]);
  expect(done.json.coverage.join()).toContain("for 1 of 2 cited works");
});

test.each([[[VALE.key, MOOR.key]], [[MOOR.key, VALE.key]]])(
  "merging %j keeps the notice, with one banner",
  async (keys) => {
    const { wiki } = await retracted();
    expect((await wiki.cli("merge", ...keys)).status).toBe(0);
    await check(wiki);
    const [{ key, path }, ...others] = (await wiki.load()).sources;
    expect([others, await recorded(wiki, key)]).toMatchObject([[], [{ kind: "retraction" }]]);
    expect(wiki.read(path).match(/\[!danger\]/g)).toHaveLength(1);
  },
);

test.each([
  ["notices: [{kind: retracted}]", 1],
  ["notices: retraction", 1],
  ["notices: [{kind: Retraction}]", 0],
])("%s, entered by hand, gives %i findings", async (entry, count) => {
  const wiki = await stockedWiki();
  wiki.edit(VALE.page, (text) => text.replace("```litwiki-record\n", `$&${entry}\n`));
  const line = wiki.read(VALE.page).split("\n").indexOf(entry) + 1;
  expect(await findings(wiki, "unknown-notice")).toMatchObject(Array(count).fill({ path: VALE.page, line }));
});
