import { withModel } from "../../../support/model";
import { HALE, VALE, faultsIn, library } from "./library";

const QUESTION = "How does silt flux change with tidal range?";
const ANSWER = "queries/how-does-silt-flux-change-with-tidal-range.md";
const CLAIM = "Silt flux increases with tidal range";
const THESIS = "synthesis/silt-flux-increases-with-tidal-range.md";

const answering = ({ citing }) => ({
  answer: [citing(["by 15%", "by 11%"], "Hale (2010) and others saw silt flux rise with the range, by 11% to 15%.")],
  disagreements: [citing("by 4%", "In one estuary silt flux decreased instead.")],
  gaps: ["Why do estuaries differ?"],
});

test("an answer links each sentence to its evidence, names disagreements and gaps, and is filed with its sources", async () => {
  const wiki = await library();
  await wiki.cli("relate", "reed2024silt", "contradicts", VALE.key);
  const { requests } = await withModel(wiki, answering);
  const before = wiki.snapshot();
  expect((await wiki.cli("ask", QUESTION)).out).toContain("by 15%.” (Vale and Moor 2021, ");
  expect(wiki.snapshot()).toEqual(before);
  await wiki.cli("ask", QUESTION, "--yes");
  const page = wiki.read(ANSWER);
  expect(page).toMatch(/^sources: .*vale2021tidal.*hale2010creeks.*reed2024silt/m);
  expect(page).toMatch(/## Answer\n\n- \*Hale.*\n\t- “We found.*raw\/vale2021tidal.pdf#page=1.*\n\t- “We show/);
  expect(page).toMatch(/## Disagreements[^]*## Gaps[^]*## Contradictions that the wiki records/);
  expect(await wiki.deadLinks()).toEqual([]);

  await wiki.cli("ask", QUESTION, "--again");
  expect(requests).toHaveLength(2);
  expect(requests[1].body).not.toMatch(/others saw|Why do estuaries/);
});

test("a comparison is a table, whose cells each rest on the work of their row", async () => {
  const wiki = await library();
  await withModel(wiki, ({ citing }) => ({
    table: [
      citing("by 15%", "Silt flux up 15% | with range", { aspect: "Flux" }),
      citing("by 4%", "Silt flux down 4%", { aspect: "flux" }),
      citing(["by 4%", "by 11%"], "Silt flux up 11%", { aspect: "flux" }),
    ],
  }));
  const { json } = await wiki.cli("ask", "Compare silt flux by tidal range", "--yes", "--json");
  const rows = wiki
    .read(json.decided[0].path)
    .split("\n")
    .filter((line) => line.startsWith("|"));
  expect(rows.map((row) => row.split(/(?<!\\)\|/).length)).toEqual([4, 4, 4, 4]);
  expect(json.proposals[0].remarks).toEqual([]);
  expect(rows[3]).toMatch(/Reed 2024.*down 4%/);
  expect([json.dropped, await wiki.deadLinks()]).toEqual([{ form: 1 }, []]);
});

test("when the wiki does not know, it says so, and with no passage nothing is sent", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, (question) => ({ ...answering(question), answerable: false }));
  expect((await wiki.cli("ask", "Who painted Guernica?")).out).toContain("The wiki does not answer this.");
  expect(requests).toEqual([]);
  const { out } = await wiki.cli("ask", QUESTION);
  expect(out).toContain("The wiki does not answer this.");
  expect(out).not.toContain("and others saw");
});

test("without a model, the passages are the answer, and the user's notes are told from the papers' words", async () => {
  const wiki = await library();
  wiki.edit(HALE.page, (text) =>
    text.replace("## Notes\n", "## Notes\n\nI doubt that silt flux follows the tidal range.\n"),
  );
  await wiki.cli("ask", QUESTION, "--yes");
  expect(wiki.read(ANSWER)).toMatch(/without a model[^]*by 15%[^]*\n/);
  expect(wiki.read(ANSWER)).toContain(
    "follows the tidal range.” ([[../sources/hale2010creeks|Hale 2010]], [[../sources/hale2010creeks|your notes]])",
  );
});

test.each([
  ["open-problem", "synthesis/how-does-silt-flux-change-with-tidal-range.md", "type: open-problem"],
  ["debate", "debates/how-does-silt-flux-change-with-tidal-range.md", "type: debate"],
  ["silt flux", "observables/silt-flux.md", `## ${QUESTION}`],
])("an answer promoted to %s keeps its text and the links to it, and can be put back", async (to, path, mark) => {
  const wiki = await library();
  await withModel(wiki, answering);
  await wiki.cli("ask", QUESTION, "--yes");
  wiki.edit(ANSWER, (text) => `${text}\nMy remark.\n`);
  wiki.edit(HALE.page, (text) => text.replace("## Notes\n", `## Notes\n\nSee [[../${ANSWER.slice(0, -3)}]].\n`));
  const before = wiki.snapshot();
  await wiki.cli("promote", ANSWER, to);
  for (const kept of [mark, "and others saw", "My remark.", "Written by the model toy"])
    expect(wiki.read(path)).toContain(kept);
  expect([wiki.has(ANSWER), await wiki.deadLinks(), await faultsIn(wiki)]).toEqual([false, [], []]);
  await wiki.cli("undo");
  expect(wiki.snapshot()).toEqual(before);
});

test("a thesis is broken down, searched harder on its weaker side, and given a table and a counted verdict", async () => {
  const wiki = await library();
  const weighings = [];
  await withModel(wiki, ({ name, citing, text, passages }) => {
    if (name === "thesis_parts")
      return { prediction: "More silt moves on spring tides.", scope: "It holds in 9 estuaries.", against: ["muddy"] };
    weighings.push({ text, passages });
    if (weighings.length === 2)
      return { evidence: [citing("muddy estuary", "A muddy estuary was surveyed.", { side: "against" })] };
    return {
      evidence: ["by 15%", "by 11%"].map((words) => citing(words, `Silt flux rose ${words}.`, { side: "for" })),
    };
  });
  await wiki.cli("thesis", CLAIM, "--yes");
  expect(weighings[1].text).toContain("Look hardest for evidence against it.");
  expect(weighings[1].passages.filter((passage) => weighings[0].passages.includes(passage))).toEqual([]);
  const page = wiki.read(THESIS);
  expect(page).toContain("**Verdict:** partly supported. 2 works for it, 1 against");
  expect(page).toContain("- **Prediction:** *More silt moves on spring tides.*");
  expect(page).not.toContain("9 estuaries");
  expect(page).toMatch(/^\| Against \| \*A muddy.*Reed 2024/m);
  expect([await wiki.deadLinks(), await faultsIn(wiki)]).toEqual([[], []]);
});

test("without a model a thesis has its evidence and no verdict, and suggestions come from the wiki's own gaps", async () => {
  const wiki = await library();
  await wiki.cli("thesis", CLAIM, "--yes");
  expect(wiki.read(THESIS)).toContain("by 4%");
  expect(wiki.read(THESIS)).not.toContain("Verdict");
  await wiki.cli("relate", "reed2024silt", "contradicts", VALE.key);
  expect((await wiki.cli("lint", "--suggest")).out).toContain("Why does Reed 2024 disagree with Vale and Moor 2021?");
});
