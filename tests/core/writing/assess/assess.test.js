import { setProperties } from "../../../../src/core/markdown/properties";
import { MOOR, VALE, clip, reusable, stockedWiki } from "../../../support/wiki";

const shelf = reusable(async () => {
  const wiki = await stockedWiki();
  const paper = (title, author, published, abstract) => clip({ title, author: [author], published, abstract });
  await wiki.ingest(
    paper("Medieval guild charters", "Una Reed", "2010", "We read the charters of weavers. Guilds fixed wages."),
    paper("Rivers deliver more", "Tom Ash", "2024", "Gauges show a gain downstream."),
    paper("Dredging costs", "Eva Birch", "2025", "Harbours pay for mud."),
  );
  const relate = (key, properties) =>
    wiki.write(`sources/${key}.md`, setProperties(wiki.read(`sources/${key}.md`), properties));
  relate("ash2024rivers", { contradicts: ["[[vale2021tidal]]"] });
  relate("birch2025dredging", { cites: [VALE.key] });
  await wiki.cli("index");
  return wiki;
});

const DRAFT = `# Chapter

Silt thins along the estuary [@vale2021tidal], though not everywhere [@nobody2020mud].

Sand waves migrate under a rising sea, several metres a year, and bury the cables that cross them.

The turbidity maximum zone (TMZ) moves with the tide ([data](https://doi.org/10.5555/mud.9)).

The turbidity maximum zone traps mud. \`sonar\` is a command.

Salt sets the turbidity maximum zone.
`;

async function assessed(files, subject = Object.keys(files)[0]) {
  const wiki = await shelf();
  for (const [path, text] of Object.entries(files)) wiki.write(`../${path}`, text);
  return { wiki, ...(await wiki.cli("assess", subject, "--json")).json };
}
const titles = (points) => points.map(({ title }) => title);
const at = (line) => [{ path: "../draft.md", line }];

test.each(["\n", "\r\n", "\r"])("a draft with line ends %j is compared three ways", async (end) => {
  const found = await assessed({ "draft.md": DRAFT.replaceAll("\n", end) });
  expect(found.cited).toMatchObject([{ page: VALE.page, places: at(3) }]);
  expect(titles(found.coveredConcepts).sort()).toEqual(["Estuary", "Silt"]);
  expect(found.papers).toMatchObject([
    {
      page: MOOR.page,
      reason: expect.stringMatching(/“sand waves”/i),
      places: at(5),
      step: { text: "[@moor2019sand]" },
    },
  ]);
  expect(found.cautions).toMatchObject([
    { page: "sources/ash2024rivers.md", reason: "Contradicts Vale 2021, which is cited." },
  ]);
  expect(found.newer).toMatchObject([{ page: "sources/birch2025dredging.md" }]);
  expect(found.unknown).toMatchObject([
    { places: at(7), step: { kind: "add", text: "doi:10.5555/mud.9" } },
    { places: at(3), step: { kind: "research", text: "nobody2020mud" } },
  ]);
  expect(titles(found.terms)).toEqual(["turbidity maximum zone"]);
});

test("a concept is missed when the papers around the draft have it", async () => {
  const found = await assessed({ "draft.tex": "Bedforms shift \\cite{moor2019sand}. % sonar\n" });
  expect(titles(found.concepts)).toContain("Sonar");
  expect(found.coveredConcepts).toEqual([]);
});

test("a text on another subject is offered nothing", async () => {
  const found = await assessed({
    "draft.md": "Bake the loaf for an hour, until its crust is brown and sounds hollow.\n",
  });
  expect([found.papers, found.concepts, found.newer]).toEqual([[], [], []]);
});

test("a repository's documents cite by address, and its dependencies are passed over", async () => {
  const files = {
    "tool/README.md": "After [the survey](https://doi.org/10.5555/SILT.4).\n",
    "tool/node_modules/x/README.md": "Sonar.\n",
  };
  expect(await assessed(files, "tool")).toMatchObject({ files: ["../tool/README.md"], cited: [{ page: VALE.page }] });
});

test("the words of a reference list are not the draft's, and an unknown entry can be added", async () => {
  const entry = "Oak, P. (2018). Sonar in an estuary. Mud Letters, 4, 1-9.";
  const found = await assessed({ "draft.md": `Mud stays (Oak, 2018).\n\n## References\n\n${entry}\n` });
  expect(found.coveredConcepts).toEqual([]);
  expect(found.unknown).toMatchObject([{ step: { kind: "add", text: entry }, places: [...at(1), ...at(5)] }]);
});

test("a reference in a footnote is a citation, and a remark there is not", async () => {
  const notes = [
    "[^1]: Ida Vale. Tidal transport of fine silt. Estuarine Studies, 2021.",
    "[^2]: Oak P., Elm Q. Sonar and mud. Mud Letters. 2018;4:1-9.",
    "[^3]: Storm Ciara, in 2020, closed the estuary to all of our boats for a week.",
  ];
  const found = await assessed({ "draft.md": `Mud stays.[^1][^2][^3]\n\n${notes.join("\n")}\n` });
  expect(found.cited).toMatchObject([{ page: VALE.page }]);
  expect(titles(found.unknown)).toEqual([notes[1].slice(6)]);
  expect(titles(found.coveredConcepts)).toEqual(["Estuary"]);
});

test("a project is held to its own papers, and only --save writes", async () => {
  const { wiki } = await assessed({ "draft.md": DRAFT });
  await wiki.cli("project", "new", "Thesis", "--goal", "Explain silt");
  await wiki.cli("project", "add", "Thesis", "draft.md", "reed2010medieval");
  expect((await wiki.cli("output", "summary", "--project", "Thesis")).status).toBe(0);
  const before = wiki.snapshot();
  expect((await wiki.cli("assess", "Thesis")).out).toMatch(/Reed 2010.*\n +Is in the project/);
  expect(wiki.snapshot()).toEqual(before);
  const { json } = await wiki.cli("assess", "Thesis", "--save", "--json");
  expect(wiki.read(json.report)).toContain("[[../../sources/moor2019sand|Moor 2019: Sand waves under a rising sea]]");
});

test.each([
  ["gone.md", "is not there"],
  ["empty.md", "no Markdown or LaTeX text"],
  ["draft.docx", "neither Markdown nor LaTeX"],
])("%s is refused", async (path, message) => {
  const { wiki } = await assessed({ "empty.md": "", "draft.docx": "PK" });
  expect(await wiki.cli("assess", path)).toMatchObject({ status: 2, error: expect.stringContaining(message) });
});

test("a reference that links to a work's page is not said to be missing", async () => {
  const list = "- An untitled page. (n.d.). → [[vale2021tidal]]\n- Another page altogether. (n.d.).";
  const { unknown } = await assessed({ "draft.md": `Silt thins.\n\n## References\n\n${list}\n` });
  expect(titles(unknown)).toEqual([expect.stringMatching(/^Another page/)]);
});
