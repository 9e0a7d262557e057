import { readSection } from "../../../../src/core/markdown/sections";
import { titleHash } from "../../../../src/core/papers/sources/identity";
import { rekey } from "../../../../src/core/papers/sources/rekey";
import { merge } from "../../../../src/core/upkeep/tidy/merge";
import { renderRecord } from "../../../../src/core/wiki/record";
import { readReferences, renderReferences } from "../../../../src/core/wiki/sources/references";
import { TODAY, VALE, clip, newWiki } from "../../../support/wiki";
import { TITLE, extract, filesOf, page, wikiOf } from "./pages";

async function merged(works, files) {
  const wiki = await wikiOf(works, files);
  const [keeper, ...others] = Object.keys(works);
  const { warnings } = await wiki.run(merge(keeper, others));
  const source = (await wiki.load()).source(keeper);
  const text = wiki.read(source.path);
  return { wiki, warnings, source, text, ...source.page, section: (name) => readSection(text, [name]) };
}

test("tidy.nothing-lost: every tag, folder, note and star is kept, and gaps are filled from earlier works first", async () => {
  const { wiki, properties, section } = await merged({
    a: { venue: "Estuarine Studies", methods: ["sonar"], folders: ["Thesis"], notes: "Mine.", created: "2031-03-01" },
    b: { venue: "Est. Stud.", year: 2021, methods: ["lidar"], starred: true, notes: "Yours.", created: "2030-01-01" },
    c: { year: 2020, pages: "1–9", folders: ["Thesis", "Talk"], keywords: ["mud"], notes: "Mine.\n\nTheirs." },
  });
  expect(properties).toMatchObject({
    ...{ venue: "Estuarine Studies", year: "2021", pages: "1–9", created: "2030-01-01" },
    ...{ methods: ["sonar", "lidar"], folders: ["Thesis", "Talk"], keywords: ["mud"], starred: "true" },
  });
  expect(section("Notes")).toBe("Mine.\n\nYours.\n\nTheirs.");
  expect([wiki.has("sources/b.md"), wiki.has("sources/c.md")]).toEqual([false, false]);
});

test("a clashing extract is renumbered, a repeated one is not doubled, and links to both follow", async () => {
  const { wiki, section } = await merged(
    {
      a: { extracts: `${extract("Flux fell.", "e1")}\n\n${extract("Silt rose.", "e2")}`, notes: "See [[b#^e1]]." },
      b: { extracts: `${extract("Mud stays.", "e1")}\n\n${extract("Flux fell.", "e2")}`, notes: "As [[#^e1]] says." },
    },
    { "synthesis/essay.md": "[[b#^e1|mud]] ![[b#^e2]] [[a#^e1]] [x](../sources/b.md#%5Ee1) [[b#Notes]] `[[b]]`\n" },
  );
  expect(section("Extracts")).toBe(
    [extract("Flux fell.", "e1"), extract("Silt rose.", "e2"), extract("Mud stays.", "e3")].join("\n\n"),
  );
  expect(section("Notes")).toBe("See [[a#^e3]].\n\nAs [[#^e3]] says.");
  expect(wiki.read("synthesis/essay.md")).toBe(
    "[[a#^e3|mud]] ![[a#^e1]] [[a#^e1]] [x](../sources/a.md#%5Ee3) [[a#Notes]] `[[b]]`\n",
  );
});

test("sections of the user's own, subsections, footnotes and lines typed into a block come along", async () => {
  const wiki = await wikiOf({
    a: { notes: "### Method\n\nSound.[^1]\n\n[^1]: Mostly." },
    b: {
      notes: "### Doubts\n\nFew.\n\n### Method\n\nSlow.[^1]\n\n[^1]: Days.",
      more: "Last word.\n\n## Talk\n\nSlide 4.",
    },
  });
  wiki.edit("sources/b.md", (text) => text.replace("<!-- AUTO:SUM", "Typed inside.\n$&"));
  await wiki.run(merge("a", ["b"]));
  const text = wiki.read("sources/a.md");
  expect(readSection(text, ["Method"])).toBe("Sound.[^1]\n\n[^1]: Mostly.\n\nSlow.[^1-2]\n\n[^1-2]: Days.");
  expect(readSection(text, ["Notes"])).toMatch(/^### Doubts\n\nFew.\n\n### Method/);
  expect(text).toMatch(/Typed inside.\n\n<!-- AUTO:BEGIN[^]*AUTO:END -->\n\nLast word.\n\n## Talk\n\nSlide 4.\n\n```/);
});

test("a tag that was removed from either page stays removed, and the preview says so", async () => {
  const { wiki, warnings } = await merged({
    a: {
      abstract: "We used sonar and lidar.",
      methods: ["lidar"],
      record: { applied: { methods: ["sonar", "lidar"] } },
    },
    b: { methods: ["Sonar", "coring"], record: { applied: { methods: ["lidar"] } } },
  });
  expect(await wiki.tags("a")).toEqual(["coring"]);
  expect(warnings).toContain("The tag sonar is left off, because you removed it from one of the pages.");
});

test("the highest grade stays with its own date, and the other claim is kept in words", async () => {
  const { properties, section } = await merged({
    a: { read: "parts", read_parts: "§2", read_on: "2031-02-02" },
    b: { read: "full", read_on: "2030-01-01" },
    c: { read: "unread" },
  });
  expect([properties.read, properties.read_on, properties.read_parts]).toEqual(["full", "2030-01-01", undefined]);
  expect(section("Merged from b")).toBe(
    "What this page had before:\n\n- read: parts\n- read_parts: §2\n- read_on: 2031-02-02",
  );
  expect(section("Merged from c")).toBe("");
});

test("unknown properties keep their type and comments, and one that clashes is kept in words", async () => {
  const { text, section } = await merged({
    a: { yaml: "shelf: B4\nseen: [talk]\n" },
    b: { yaml: "# from Ida\nshelf: C1 # top row\nrating: 4\nloan:\n  to: Nia\nseen: [poster] # in May\n" },
  });
  expect(text).toContain("shelf: B4\nseen: [talk, poster] # in May\nrating: 4\nloan:\n  to: Nia\n# from Ida\n---");
  expect(section("Merged from b")).toBe("- shelf: C1 (top row)");
});

test("a typed detail wins, a cleared one stays empty, and the details that lose are in the record", async () => {
  const { properties, record, hasNotes } = await merged({
    a: { venue: "EStud", year: 2021, record: { typed: ["pages"] } },
    b: { venue: "Estuarine Studies", pages: "1–9", date: "2019-03", record: { typed: ["venue"] } },
  });
  expect([properties.venue, properties.pages, properties.date]).toEqual(["Estuarine Studies", undefined, undefined]);
  expect(record).toMatchObject({
    typed: ["pages", "venue"],
    variants: [
      { key: "a", venue: "EStud" },
      { key: "b", pages: "1–9" },
    ],
  });
  expect(hasNotes).toBe(false);
});

test("old keys, other identifiers, titles, imports and unknown fields go on finding the work", async () => {
  const imported = (id) => [{ from: "lab.bib", id, base: "title=1a2b3c" }];
  const { wiki, source } = await merged({
    a: { doi: "10.5555/a", record: { imports: imported("A"), bibtex: { note: "x" }, distinct: ["b"] } },
    b: {
      ...{ doi: "10.5555/b", title: "Silt and tides" },
      record: {
        imports: imported("B"),
        bibtex: { series: "y" },
        arrival_keys: ["B"],
        former_keys: ["old"],
        distinct: ["z"],
      },
    },
  });
  expect(source.record).toMatchObject({
    ...{ formerKeys: ["old", "b"], arrivalKeys: ["B"], formerTitles: [titleHash("Silt and tides")], distinct: ["z"] },
    ...{ bibtex: { note: "x", series: "y" }, imports: [{ id: "A" }, { id: "B", base: { title: ["1a2b3c"] } }] },
  });
  const loaded = await wiki.load();
  for (const reference of ["b", "old", "10.5555/b"]) expect(loaded.requireSource(reference).key).toBe("a");
});

const CITING = {
  "synthesis/pandoc.md": "As shown [see @b, p. 4].\n",
  "synthesis/latex.md": "As shown \\citep{x, b}.\n",
  "synthesis/neither.md": "[@bb], ida@b and `[@b]`.\n",
  "map.canvas": JSON.stringify({ nodes: [{ type: "file", file: "Lit/sources/b.md" }, { file: "sources/b.md" }] }),
  "other.canvas": JSON.stringify({ nodes: [{ type: "file", file: "sources/bb.md" }] }),
};

test.each([
  ["a merge", merge("a", ["b"]), "a"],
  ["a new key", rekey("b", "c"), "c"],
])("%s names the notes that cite the former key, and the canvases that show the page", async (_, operation, key) => {
  const { warnings } = await (await wikiOf({ a: {}, b: {} }, CITING)).run(operation);
  expect(warnings.toSorted()).toEqual([
    `The key ${key} replaces b in library.bib, but not in a manuscript's own .bib. Still cited in: synthesis/latex.md, synthesis/pandoc.md.`,
    "These canvases refer to a file that moves, and are not changed: map.canvas.",
  ]);
});

test("relations follow the merge, and none leads from the work to itself", async () => {
  const { wiki, properties } = await merged(
    { a: { supersedes: ["[[b]]"], extends: ["[[x]]"] }, b: { extends: ["[[./x]]", "[[y]]"] } },
    { "sources/x.md": page("x", { title: "X", contradicts: ["[[b]]"] }), "sources/y.md": page("y", { title: "Y" }) },
  );
  expect([properties.supersedes, properties.extends]).toEqual([undefined, ["[[x]]", "[[y]]"]]);
  expect(wiki.read("sources/x.md")).toContain('contradicts: ["[[a]]"]');
  expect(await wiki.deadLinks()).toEqual([]);
});

test("there is one abstract and one reference list, and neither loses anything", async () => {
  const { section, text } = await merged({
    a: { abstract: "We measured silt.", more: renderReferences(["Moor, B. Sand waves. 2019."]) },
    b: { abstract: "We measured silt. It ==fell==.", more: renderReferences(["B Moor 2019, Sand waves", "Reed 2024"]) },
    c: { abstract: "Nous avons mesuré le limon." },
  });
  expect(section("Abstract")).toBe("We measured silt. It ==fell==.");
  expect(section("Merged from c")).toBe("Another abstract:\n\nNous avons mesuré le limon.");
  expect(readReferences(text)).toEqual(["Moor, B. Sand waves. 2019.", "Reed 2024"]);
  expect(text).toContain("[!references]- 2 references");
});

test("copies stay where they are and are the keeper's, a rewritten gist replaces a generated one, and all is sound", async () => {
  const wiki = await newWiki();
  const second = clip({ title: "Silt on the tide", abstract: "We traced mud. We found that half of it stays." });
  const [, { key }] = await wiki.ingest(VALE.clip, second);
  wiki.move(`sources/${key}.md`, "sources/old/second.md");
  wiki.edit("sources/old/second.md", (text) =>
    text.replaceAll("[[../raw", "[[../../raw").replace(/(## Gist\n\n).*/, "$1My own gist."),
  );
  const raw = () => Object.entries(filesOf(wiki)).filter(([path]) => path.startsWith("raw/"));
  const before = raw();
  await wiki.run(merge(VALE.key, [key]));
  const loaded = await wiki.load();
  const source = loaded.source(VALE.key);
  expect(source.page.gist).toBe("My own gist.");
  expect(loaded.copiesOf(source).map(({ originalPath }) => wiki.has(originalPath))).toEqual([true, true]);
  expect(raw()).toEqual(before);
  expect(await wiki.deadLinks()).toEqual([]);
  expect(
    (await wiki.cli("lint", "--json", "--today", TODAY)).json.findings.filter(({ severity }) => severity !== "info"),
  ).toEqual([]);
  expect(await wiki.ingest(second)).toMatchObject([{ status: "duplicate", key: VALE.key }]);
});

test("an adopted note gives its details and its lines, and not its conventions", async () => {
  const note = `---\njournal: Estuarine Studies\nyear: 2021\n---\n# ${TITLE}\n\nWeak controls.\n\n`;
  const record = renderRecord({ citekey: "b", adopted: "by hand" });
  const wiki = await wikiOf({ a: {} }, { "Reading/Silt.md": `${note}${record}\n` });
  await wiki.run(merge("a", ["b"]));
  const source = (await wiki.load()).requireSource("b");
  expect(source).toMatchObject({ key: "a", isAdopted: false, work: { venue: "Estuarine Studies", year: 2021 } });
  expect(wiki.read(source.path)).toContain("Weak controls.");
});

test("importing the same bibliography again does not bring a merged duplicate back", async () => {
  const wiki = await newWiki();
  const entry = (key, title, doi) =>
    `@article{${key}, author={Vale, Ida}, title={${title}}, year=2021, doi={${doi}}}\n`;
  wiki.write("../lab.bib", entry("a", TITLE, "10.5555/a") + entry("b", "Silt on the tide", "10.5555/b"));
  const statuses = async () => (await wiki.cli("ingest", "lab.bib", "--json")).json.results.map(({ status }) => status);
  expect(await statuses()).toEqual(["added", "added"]);
  const { warnings } = await wiki.run(merge("a", ["b"]));
  expect(warnings[0]).toBe("Their titles and DOIs differ, so they may not be one work.");
  const before = filesOf(wiki);
  expect(await statuses()).toEqual(["duplicate", "duplicate"]);
  expect(filesOf(wiki)).toEqual(before);
});

test.each([
  ["unreadable properties", { "sources/b.md": page("b", { yaml: "x: [\n" }) }, "b", /properties cannot be read/],
  ["an open code block", { "sources/b.md": `---\ncitekey: b\n---\n## Notes\n\n\`\`\`js\nx\n` }, "b", /never closed/],
  ["a second page", { "sources/b.md": page("b"), "sources/b 2.md": page("b") }, "b", /Merge those two first/],
  ["a note", { "synthesis/essay.md": TITLE }, "synthesis/essay.md", /Only one of/],
  ["the settings", {}, "wiki.md", /has to stay/],
])("a merge with %s is refused, and nothing changes", async (_, files, other, message) => {
  const wiki = await wikiOf({ a: {} }, files);
  const before = filesOf(wiki);
  await expect(wiki.run(merge("a", [other]))).rejects.toThrow(message);
  expect(filesOf(wiki)).toEqual(before);
});
