import { setProperties } from "../../../../src/core/markdown/properties";
import { libraryCoverage } from "../../../../src/core/upkeep/lint/library-coverage";
import { findings, shelf } from "./shelf";

const TEXT = "# The north bank\n\nWe counted nine creeks between the weir and the ferry.\n";

test.each(["reports/survey.md", "../reports/survey.v2.md", "../reports/survey #2.txt"])(
  "%s gets a page whose copy it is, and no finding",
  async (file) => {
    const wiki = await shelf();
    wiki.write(file, TEXT);
    const { key } = (await wiki.cli("register", `wiki/${file}`, "--json")).json;
    await wiki.cli("note", key, "Confirmed on the map.");
    expect(wiki.read(file)).toBe(TEXT);
    expect((await wiki.cli("quote", key, "We counted nine creeks", "--json")).json.verdict).toBe("found");
    expect(await findings(wiki)).toEqual([]);
    expect((await wiki.cli("register", `wiki/${file}`)).error).toContain("already has the page");
    wiki.remove(file);
    expect((await findings(wiki)).map((finding) => finding.split(" ")[0])).toEqual(["missing-document"]);
  },
);

test("an internal work stays out of bibliographies, look-ups and the queue", async () => {
  const wiki = await shelf();
  wiki.write("../survey.md", TEXT);
  await wiki.cli("register", "survey.md", "--kind", "report", "--author", "Ida Vale");
  const key = "report-survey";
  expect((await wiki.cli("show", key, "--json")).json).toMatchObject({ title: "The north bank", file: "../survey.md" });
  expect(wiki.read("library.bib")).not.toContain(key);
  await wiki.cli("export", "--all", "--format", "bibtex", "--out", "all.bib");
  await wiki.cli("export", "--keys", key, "--format", "bibtex", "--out", "one.bib");
  expect([wiki.read("../all.bib").includes(key), wiki.read("../one.bib").includes(key)]).toEqual([false, true]);
  for (const command of ["verify", "fetch"])
    expect((await wiki.cli(command, key, "--offline")).error).toContain("internal document");
  expect((await wiki.cli("queue")).out).not.toContain(key);
  expect((await wiki.cli("list", "is:internal")).out).toContain(key);
  expect(libraryCoverage(await wiki.load())).toEqual([
    "Works by your own grade: 3 ungraded.",
    "Works by kept copy: 3 with none.",
    "Works by the origin of their details: 3 from a file or typed; none verified.",
    "Internal works: 1 document with a page. No folder is bound, so none without a page was looked for.",
  ]);
});

test.each(["wiki/sources/a.md", "wiki/wiki.md", "absent.md", "wiki/library.bib"])("%s is refused", async (file) => {
  expect((await (await shelf()).cli("register", file)).status).toBe(2);
});

test("many documents of one name in a bound folder are one finding, whose fix gives each its own key", async () => {
  const wiki = await shelf();
  for (let month = 1; month <= 7; month++) wiki.write(`../reports/${month}/survey.md`, TEXT);
  wiki.edit("wiki.md", (text) => setProperties(text, { internal_folders: ["../reports/"] }));
  expect(await findings(wiki)).toEqual(["unregistered-document ../reports/1/survey.md:1"]);
  await wiki.cli("lint", "--fix");
  expect((await wiki.cli("list", "is:internal", "--json")).json.sources).toHaveLength(7);
  expect(await findings(wiki)).toEqual([]);
});
