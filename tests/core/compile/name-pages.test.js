import fc from "fast-check";
import { identifyPeople, spellingOf } from "../../../src/core/compile/names/people";
import { seriesName } from "../../../src/core/compile/names/venues";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { setProperties } from "../../../src/core/markdown/properties";
import { groupBy } from "../../../src/core/text/collections";
import { personFrom } from "../../../src/core/wiki/sources/properties";
import { makeNamePage } from "../../../src/core/writing/citing/name-page";
import { library, sourcePage } from "../writing/citing/library";

const WORKS = {
  a: { authors: ["Vale, Ida", "ter Moor, Björn"], year: 2021, venue: "Proceedings of the 3rd Silt Days (2021)" },
  b: { authors: ["Vale, I.", "ter Moor, B."], year: 2019, venue: "Proceedings of the First Silt Days (2019)" },
  c: { authors: ["Brook, Ida"], venue: "Estuaries" },
  p: { entry_type: "book", venue: "Ebb Press", publisher: "Ebb Press" },
  d: { authors: ["Vale, Ida"], year: 2000, trashed: "2031-01-01" },
};
const PAGE = "authors/ida-vale.md";

const make = async (wiki, kind, name) => (await wiki.run(makeNamePage(kind, name))).result;
const codes = async (wiki) => (await checkWiki(await wiki.open.scratch())).findings.map(({ code }) => code);

function people(names) {
  const spellings = new Map(names.map((name) => spellingOf(personFrom(name))).map((one) => [one.id, one]));
  const { idOf } = identifyPeople(spellings.values());
  const groups = groupBy(names, (name) => idOf.get(spellingOf(personFrom(name)).id));
  return [...groups.values()].map((group) => group.sort().join(" = ")).sort();
}

describe("who is who", () => {
  test.each([
    [["Vale, I. = Vale, IJ = Vale, Ida = Vale, Ida J."]],
    [["Vale, I.", "Vale, Ida", "Vale, Ivo"]],
    [["Vale, I.", "Vale, I. J. = Vale, Ida Jane", "Vale, I. K."]],
    [["Roy, J.-P. = Roy, Jean-Paul"]],
    [["Lin, Hai-Tao = Lin, Haitao"]],
    [["TER MOOR, BJORN = ter Moor, Björn"]],
    [["Reed, Tom", "Reed, Tom, Jr."]],
    [["林, 海", "林, 海涛"]],
    [["Vale", "Vale, Ida"]],
  ])("%j", (groups) => expect(people(groups.flatMap((group) => group.split(" = ")))).toEqual(groups));

  test("the order of arrival does not matter, and two whole names are never joined", () => {
    const names = ["I.", "Ida", "Ivo", "I. J.", "I. K.", "Ida J.", "Ivo K.", "Ida Jo"].map((given) => `Vale, ${given}`);
    const property = fc.property(fc.shuffledSubarray(names), (some) => {
      expect(people(some)).toEqual(people(some.toSorted()));
      expect(people(some).filter((group) => /Ida/.test(group) && /Ivo/.test(group))).toEqual([]);
    });
    fc.assert(property, { seed: 5 });
  });

  test.each([
    ["2019 Twenty-First Conference on Silt (SILT '19)", "Conference on Silt (SILT)"],
    ["Third Shore Quarterly", "Third Shore Quarterly"],
    ["arXiv preprint arXiv:2104.01230", "arXiv"],
  ])("the series of %s is %s", (venue, series) => expect(seriesName(venue)).toBe(series));
});

test("an author's page lists papers by year, co-authors and terms, and is linked from the papers and the index", async () => {
  const wiki = await library({ ...WORKS, a: { ...WORKS.a, title: "Sonar at sea" } });
  await wiki.approve({ canonical: "Sonar" });
  const before = await codes(wiki);
  expect(await make(wiki, "author", "Vale, I.")).toBe(PAGE);
  expect(wiki.read(PAGE)).toMatch(/type: author\nname: "?Vale, Ida[^]*## Papers \(2\)\n\n### 2021\n[^]*### 2019\n/);
  expect(wiki.read(PAGE)).toContain("- **Co-authors:** Björn ter Moor (2)\n");
  expect(wiki.read(PAGE)).toContain("- **Methods:** [[../methods/sonar|Sonar]] (1)");
  expect(wiki.read("sources/b.md")).toContain("- **Authors:** [[../authors/ida-vale|Ida Vale]]\n");
  expect(wiki.read("index.md")).toContain("## Authors\n\n- [[./authors/ida-vale|Ida Vale]] (2)");
  expect(await codes(wiki)).toEqual(before);
  expect((await wiki.run(makeNamePage("author", "Ida Vale"))).entry).toBeNull();
});

test("the meetings of a series share a page, and undo takes it all back", async () => {
  const wiki = await library(WORKS);
  const before = wiki.snapshot();
  const page = await make(wiki, "venue", "silt days");
  expect(wiki.read(page)).toMatch(/# Proceedings of the Silt Days\n[^]*## Papers \(2\)/);
  expect(await wiki.deadLinks()).toEqual([]);
  await wiki.open.undo();
  expect(wiki.snapshot()).toEqual(before);
});

test("initials leave a page when a namesake arrives, and aliases gather them and other names, wherever the page is", async () => {
  const wiki = await library(WORKS);
  await make(wiki, "author", "Ida Vale");
  wiki.move(PAGE, "people/Ida.md");
  wiki.write("sources/e.md", sourcePage("e", { authors: ["Vale, Ivo"] }));
  await wiki.run(regenerateIndexes);
  expect(wiki.read("people/Ida.md")).toContain("## Papers (1)");
  wiki.edit("people/Ida.md", (text) => setProperties(text, { aliases: ["Vale, I.", "Ida Brook"] }));
  await wiki.run(regenerateIndexes);
  expect(wiki.read("people/Ida.md")).toContain("## Papers (3)");
  expect(wiki.read("sources/c.md")).toContain("[[../people/Ida|Ida Vale]]");
  expect(wiki.read("sources/e.md")).not.toContain("people/Ida");
});

test("the user's own note is added to, and keeps its type and its words", async () => {
  const own = "---\ntype: person # mine\n---\nMet her in Delft.\n";
  const novelist = "---\ntype: author\nname: Tom Hale\n---\nWrites thrillers.\n";
  const wiki = await library(WORKS, { "authors/Ida Vale.md": own, "books/Hale.md": novelist });
  expect(wiki.read("authors/Ida Vale.md")).toBe(own);
  expect(await make(wiki, "author", "Vale, Ida")).toBe("authors/Ida Vale.md");
  expect(wiki.read("authors/Ida Vale.md")).toMatch(
    /^---\ntype: person # mine\nname: .*\n---\nMet her in Delft.\n[^]*Papers \(2\)/,
  );
  expect(wiki.read("books/Hale.md")).toBe(novelist);
});

test("with the option on, a name gets its page on reaching the number, unless it could be two people", async () => {
  const unsure = { authors: ["Reed, N."] };
  const wiki = await library({ ...WORKS, e: unsure, f: unsure, g: { authors: ["Reed, Nia", "Reed, Noa"] } });
  wiki.edit("wiki.md", (text) => setProperties(text, { name_pages_from: 2 }));
  await wiki.run(regenerateIndexes);
  expect(
    Object.keys(wiki.snapshot())
      .filter((path) => /^(authors|venues)\//.test(path))
      .sort(),
  ).toEqual(["authors/bjorn-ter-moor.md", PAGE, "venues/proceedings-of-the-silt-days.md"]);
  expect((await wiki.run(regenerateIndexes)).entry).toBeNull();
});

test("rows of names are ours under a spoilt checksum, but words typed among them are kept", async () => {
  const wiki = await library(WORKS);
  await make(wiki, "author", "Ida Vale");
  wiki.edit(PAGE, (text) => text.replace("ter Moor (2)", "ter Moor (7)"));
  expect((await wiki.run(regenerateIndexes)).held).toEqual([]);
  wiki.edit(PAGE, (text) => text.replace("ter Moor (2)", "ter Moor, her student (2)"));
  expect((await wiki.run(regenerateIndexes)).held).toEqual([PAGE]);
});

test("a name that fits nobody, or several, is refused with what to do", async () => {
  const wiki = await library(WORKS);
  await expect(make(wiki, "author", "Hale")).rejects.toThrow('No paper has the author "Hale"');
  await expect(make(wiki, "venue", "Ebb Press")).rejects.toThrow("is not a venue");
  await expect(make(wiki, "author", "Ida")).rejects.toThrow('could be "Vale, Ida" or "Brook, Ida"');
});
