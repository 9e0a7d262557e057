import { strFromU8, unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setProperties } from "../../../../src/core/markdown/properties";
import { setRecord } from "../../../../src/core/wiki/record";
import { describeWith } from "../../../support/programs";
import { MOOR, VALE, reusable, stockedWiki } from "../../../support/wiki";

const PAGE = "projects/my-thesis.md";
const withThesis = reusable(async () => {
  const wiki = await stockedWiki();
  await wiki.cli("project", "new", "My thesis", "--goal", "Explain: where silt goes");
  await wiki.cli("project", "add", "my-thesis", VALE.key);
  return wiki;
});
const json = async (wiki, ...words) => (await wiki.cli(...words, "--json")).json;
const keysIn = async (wiki, filter) => (await json(wiki, "list", filter)).sources.map(({ key }) => key);
const change = (wiki, path, edit) => wiki.write(path, edit(wiki.read(path)));
const findings = async (wiki) => (await json(wiki, "lint")).findings.filter(({ code }) => code.startsWith("project"));

test.each([
  [["new", "Grant"], "State the project's goal"],
  [["new", "MY-THESIS", "--goal", "Again"], "already a project"],
  [["new", " ", "--goal", "Nameless"], "Give the project a name"],
  [["add", "Grant", VALE.key], "The projects are: My thesis"],
  [["add", "My thesis", "nobody2020"], "No work has the key"],
  [["add", "My thesis", "gone.md"], "is not there"],
  [["add", "My thesis", PAGE], "is a project"],
  [["export", "My thesis", "--out", "wiki/bundle"], "read as its pages"],
])("project %j is refused", async (words, message) => {
  const wiki = await withThesis();
  const before = wiki.snapshot();
  expect(await wiki.cli("project", ...words)).toMatchObject({ status: 2, error: expect.stringContaining(message) });
  expect(wiki.snapshot()).toEqual(before);
});

test("a captured note is listed and counted as a note, and not as a paper to read", async () => {
  const wiki = await withThesis();
  const { key } = await json(wiki, "capture", "Ask the harbour for its gauge.");
  await wiki.cli("project", "add", "My thesis", key);
  expect(await json(wiki, "project", "show", "My thesis")).toMatchObject({ papers: [VALE.key], notes: [key] });
  expect((await wiki.cli("project", "list")).out).toContain("My thesis: 1 paper, 1 note\n");
  expect(wiki.read(PAGE)).toMatch(/## Notes\n\n- .*Ask the harbour.*\n\n## Papers \(1\)\n\nReading: 1 ungraded\./);
});

test("the page follows its members, their grades and their retractions", async () => {
  const wiki = await withThesis();
  wiki.write("../draft.md", "Silt.\n");
  wiki.write("outputs/table.md", "---\ntype: output\nprojects: My Thesis\n---\n# A table\n");
  await wiki.cli("project", "add", "My thesis", "draft.md", "--filter", "author:moor");
  await wiki.cli("grade", "full", VALE.key);
  expect(wiki.read(PAGE)).toContain("Reading: 1 read in full, 1 ungraded.");
  expect(wiki.read(PAGE)).toMatch(/## Manuscripts\n\n- \[\[..\/..\/draft\|draft.md]]\n\n## Outputs\n\n.*A table/);
  expect(wiki.read("../draft.md")).toBe("Silt.\n");
  change(wiki, MOOR.page, (text) => setRecord(text, { notices: [{ kind: "retraction", from: "crossref" }] }));
  await wiki.cli("index");
  expect(wiki.read(PAGE)).toMatch(/1 retracted or withdrawn[^]*Moor 2019]] \*\*\(retracted\)/);
  expect((await json(wiki, "index")).written).toEqual([]);
  expect((await wiki.cli("project")).out).toContain("My thesis: 2 papers, 1 output, 1 manuscript");
  await wiki.cli("project", "remove", "My thesis", "draft.md", MOOR.key);
  expect(await json(wiki, "project", "show", "My thesis")).toMatchObject({ papers: [VALE.key], manuscripts: [] });
  expect(wiki.read(MOOR.page)).not.toContain("projects:");
});

test("renaming carries members and links along, and can be undone", async () => {
  const wiki = await withThesis();
  change(wiki, MOOR.page, (text) => setProperties(text, { tags: ["project/my-thesis/one"], projects: ["Other"] }));
  wiki.write("synthesis/note.md", "See [[my-thesis]].\n");
  await wiki.cli("index");
  const before = [wiki.read(PAGE), wiki.read(VALE.page)];
  await wiki.cli("project", "rename", "My thesis", "Silt book");
  expect((await keysIn(wiki, 'project:"silt book"')).sort()).toEqual([MOOR.key, VALE.key]);
  expect(await keysIn(wiki, "project:other")).toEqual([MOOR.key]);
  expect(wiki.read("projects/silt-book.md")).toContain("\n# Silt book\n");
  expect(wiki.read("synthesis/note.md")).toBe("See [[silt-book]].\n");
  await wiki.cli("undo");
  expect([wiki.read(PAGE), wiki.read(VALE.page)]).toEqual(before);
});

test.each(["related-work", "slides"])("an output (%s) joins its project, and outlasts a new name", async (kind) => {
  const wiki = await withThesis();
  const [path] = (await json(wiki, "output", kind, "--project", "My thesis")).written;
  await wiki.cli("project", "rename", "My thesis", "Book");
  expect((await json(wiki, "project", "show", "Book")).outputs).toEqual([path]);
  expect((await json(wiki, "lint")).findings.filter(({ code }) => code === "outdated-output")).toEqual([]);
});

test("an archived project is out of sight, and comes back as it was", async () => {
  const wiki = await withThesis();
  const before = wiki.read(PAGE);
  await wiki.cli("project", "archive", "My thesis");
  expect((await json(wiki, "project", "list")).projects).toEqual([]);
  expect((await json(wiki, "project", "list", "--all")).projects).toMatchObject([{ archived: true }]);
  expect((await wiki.cli("project", "add", "My thesis", MOOR.key)).error).toContain("Restore it first");
  expect(await findings(wiki)).toEqual([]);
  await wiki.cli("project", "restore", "My thesis");
  expect(wiki.read(PAGE)).toBe(before);
});

test("an adopted folder's own project notes are left alone", async () => {
  const wiki = await withThesis();
  const own = "---\ntype: project\ngoal: Paint it\n---\n# Shed\n";
  change(wiki, "wiki.md", (text) => setProperties(text, { adopted: "2031-01-01" }));
  wiki.write("projects/shed.md", own);
  wiki.write("synthesis/paint.md", '---\nprojects: ["[[shed]]"]\n---\nGreen.\n');
  expect(await findings(wiki)).toEqual([]);
  expect((await json(wiki, "project", "new", "Shed", "--goal", "Read about sheds")).path).toBe("projects/shed-2.md");
  expect(wiki.read("projects/shed.md")).toBe(own);
});

test("an export holds the writing and its bibliography, and no kept copy", async () => {
  const wiki = await withThesis();
  wiki.write("../paper/main.tex", "\\input{parts/one}\n");
  wiki.write("../paper/parts/one.tex", "Waves move \\cite{moor2019sand}.\n");
  wiki.write("outputs/table.md", "---\ntype: output\nprojects: [My thesis]\n---\nSilt thins [[vale2021tidal]].\n");
  await wiki.cli("project", "add", "My thesis", "paper/main.tex");
  const { path } = await json(wiki, "project", "export", "My thesis");
  const files = unzipSync(readFileSync(join(wiki.root, path)));
  expect(Object.keys(files).sort()).toEqual([
    "README.md",
    "manuscripts/main.tex",
    "manuscripts/parts/one.tex",
    "outputs/table.md",
    "outputs/table.pandoc.md",
    "references.bib",
  ]);
  expect(strFromU8(files["references.bib"])).toMatch(/\{moor2019sand,[^]*\{vale2021tidal,/);
  expect(strFromU8(files["outputs/table.pandoc.md"])).toMatch(/bibliography: "?..\/references.bib[^]*@vale2021tidal/);
  await wiki.cli("project", "export", "My thesis", "--out", "bundle");
  expect(wiki.read("../bundle/README.md")).toContain("Explain: where silt goes");
  expect((await wiki.cli("project", "export", "My thesis", "--out", "bundle")).error).toContain("is there already");
});

describeWith("pandoc", "pandoc", () => {
  test("renders a bundle's manuscript and output as its README says", async () => {
    const wiki = await withThesis();
    wiki.write("../draft.md", "Silt thins [[vale2021tidal]], and sand moves [@moor2019sand, p. 3].\n");
    await wiki.cli("project", "add", "My thesis", "draft.md");
    const [output] = (await json(wiki, "output", "related-work", "--project", "My thesis")).written;
    await wiki.cli("project", "export", "My thesis", "--out", "bundle");
    expect(wiki.read("../bundle/README.md")).toMatch(/in the folder that holds it:\s+pandoc --citeproc/);
    const [draft, related] = ["manuscripts/draft.md", output].map((path) => {
      const [folder, name] = path.replace(/md$/, "pandoc.md").split("/");
      const options = { cwd: join(wiki.root, "../bundle", folder), encoding: "utf8" };
      const { stdout, stderr } = spawnSync("pandoc", ["--citeproc", name, "-t", "plain", "--wrap=none"], options);
      expect(stderr).toBe("");
      return stdout;
    });
    expect(draft).toMatch(/thins \(Vale.* 2021\).*Moor.* 2019, 3\)[^]*References/);
    expect(related).toMatch(/References[^]*Vale/);
  });
});

test("auditing a project's page audits its outputs and manuscripts, and no others", async () => {
  const wiki = await withThesis();
  wiki.write("../draft.md", `Silt thins [@${VALE.key}].\n`);
  await wiki.cli("project", "add", "My thesis", "draft.md");
  await wiki.cli("output", "timeline");
  const { path } = await json(wiki, "output", "summary", "--project", "My thesis");
  const audited = async () => (await json(wiki, "audit", PAGE)).pages.map((page) => page.path).sort();
  expect(await audited()).toEqual(["../draft.md", path]);
  wiki.remove("../draft.md");
  expect(await audited()).toEqual(["../draft.md", path]);
});
