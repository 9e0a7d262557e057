import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { looksLikeClip, readClip } from "../../../../src/core/formats/clip";
import { ABSTRACT, clip, namesOf, PAPER, paragraph, read, TITLE, workOf } from "./clips";

const JOURNAL = "https://journal.example/doi/10.5555/silt.4";

test("reads a whole article", () => {
  const reading = read(
    { source: `${JOURNAL}?utm_source=feed#top`, author: ["Ida Vale", "Björn ter Moor"] },
    `Estuar Stud. 2031 Mar 2;12(3):101-118. doi: 10.5555/silt.4\n\nPMID: 99000001\n\n## Abstract\n\n${ABSTRACT}\n\n**Keywords:** silt, tides\n\n${PAPER}\n\n## References\n\n[^1]: Reed T. Sand. Dune Lett. 2029;1:2.`,
  );
  expect(reading).toMatchObject({ version: null, completeness: "full", warnings: [] });
  expect(reading.work).toEqual({
    ...emptyWork(),
    entryType: "article",
    title: TITLE,
    authors: [
      { family: "Vale", given: "Ida" },
      { family: "ter Moor", given: "Björn" },
    ],
    year: 2031,
    venue: "Estuar Stud",
    volume: "12",
    issue: "3",
    pages: "101–118",
    doi: "10.5555/silt.4",
    arxiv: null,
    pmid: "99000001",
    url: JOURNAL,
    abstract: ABSTRACT,
    keywords: ["silt", "tides"],
    references: ["Reed T. Sand. Dune Lett. 2029;1:2."],
  });
});

test("an empty file gives an empty work", () => {
  expect(readClip("", "Untitled.md")).toMatchObject({ work: emptyWork(), completeness: "empty", prose: "" });
});

describe("properties", () => {
  test("typed ones outrank the page, under any of their usual names", () => {
    const note = `---\nTitle: Silt\nAuthors: ["Vale Moor, Ida Jane", "{Silt Trust}"]\nYear: 2030\nJournal: "[[Dune Letters]]"\nvolume: 07\npages: 1--9\nDOI: https://doi.org/10.5555/silt.9\narxiv: 3104.01230v2\nkeywords: [silt, "sand, fine"]\nabstract: Short.\nurl: https://example.org/silt\n---\n## Abstract\n\n${ABSTRACT}`;
    const { work, version } = readClip(note, "a.md");
    expect(work).toMatchObject({
      title: "Silt",
      year: 2030,
      venue: "Dune Letters",
      volume: "07",
      pages: "1–9",
      entryType: "article",
    });
    expect(work).toMatchObject({
      doi: "10.5555/silt.9",
      arxiv: "3104.01230",
      abstract: "Short.",
      url: "https://example.org/silt",
    });
    expect([namesOf(work), work.keywords, version]).toEqual([
      ["Vale Moor, Ida Jane", "Silt Trust"],
      ["silt", "sand, fine"],
      "v2",
    ]);
  });

  test("broken YAML is read line by line, with a warning", () => {
    const { work, warnings, prose } = readClip(
      `---\ntitle: Silt: the "slow" case\nauthor:\n  - "[[Ida Vale]]\nkeywords: [silt, sand\n---\nSilt moves.`,
      "a.md",
    );
    expect([work.title, namesOf(work), work.keywords, prose]).toEqual([
      'Silt: the "slow" case',
      ["Vale, Ida"],
      ["silt", "sand"],
      "Silt moves.",
    ]);
    expect(warnings).toEqual([expect.stringContaining("not valid YAML")]);
  });

  test("a header that never closes ends where the properties do", () => {
    expect(readClip("---\ntitle: Silt\nyear: 2031\n\nSilt moves.", "a.md")).toMatchObject({
      work: { title: "Silt", year: 2031 },
      prose: "Silt moves.",
    });
  });

  test("a second header fills gaps and is not text", () => {
    const { work, prose } = read({}, clip({ title: "Other", published: "2031-02-03" }, "Silt moves."));
    expect([work.title, work.year, prose]).toEqual([TITLE, 2031, "Silt moves."]);
  });

  test("a BOM, blank lines and CRLF change nothing", () => {
    const text = clip({ author: ["Ida Vale"] }, `## Abstract\n\n${ABSTRACT}\n\n${PAPER}`);
    expect(readClip(`\ufeff\n${text}`.replaceAll("\n", "\r\n"), "a.md")).toEqual(readClip(text, "a.md"));
  });
});

describe("files without a header", () => {
  test("Markdown has its title in a heading and its details in labelled lines", () => {
    const text = `# ${TITLE}\n\n- **Authors**: Vale, I., & ter Moor, B.\n- **Year:** 2031\n- **DOI:** [10.5555/silt.4](https://doi.org/10.5555/silt.4)\n\nSilt moves.`;
    const { work, prose } = readClip(text, "a.md");
    expect([work.title, namesOf(work), work.year, work.doi, prose]).toEqual([
      TITLE,
      ["Vale, I.", "ter Moor, B."],
      2031,
      "10.5555/silt.4",
      "Silt moves.",
    ]);
  });

  test("plain text needs no blank lines", () => {
    const text = `${TITLE}\nIda Vale and Tom Reed\nUniversity of the Marsh\nMarch 2031\nAbstract\nSilt moves with\nthe tide.\n1 Introduction\nIt settles.\nReferences\n[1] T. Reed. Sand and\ndunes. 2029.\n[2] I. Vale. Mud. 2030.`;
    const { work, prose } = readClip(text, "a.txt");
    expect(work).toMatchObject({
      title: TITLE,
      year: 2031,
      abstract: "Silt moves with the tide.",
      references: ["T. Reed. Sand and dunes. 2029.", "I. Vale. Mud. 2030."],
    });
    expect(namesOf(work)).toEqual(["Vale, Ida", "Reed, Tom"]);
    expect(prose).toBe("Silt moves with the tide.\n\n1 Introduction\n\nIt settles.");
  });

  test("the file's name is the last resort, and only when it reads like a title", () => {
    expect(readClip(paragraph(1), `inbox/${TITLE} 1.md`)).toMatchObject({
      work: { title: TITLE },
      warnings: [expect.stringContaining("name")],
    });
    for (const name of ["Untitled 2.md", "vale2031.md", "Notes from the boat.md"])
      expect(readClip(paragraph(1), name).work.title).toBeNull();
  });
});

describe("prose", () => {
  test("leaves out everything but the author's words", () => {
    const body = [
      "[Skip to main content](#main)\n\n- [Home](/)\n- [Submit](/submit)",
      "We use cookies to make this site work, and to count the people who come to it.",
      "Ida Vale <sup>1</sup>\n\n<sup>1</sup> Department of Mud, University of the Marsh, Fenwick, UK.",
      `## Abstract\n\n${ABSTRACT}`,
      "## 1\\. Introduction\n\nFlux of CO <sub>2</sub> fell by 10 <sup>−3</sup> in *calm* [weather](https://example.org/a_(b)) \\[[^1], [^2]\\], as $q_*$ did.",
      "**Fig. 1**\n\n![Fig. 1](https://example.org/1.png)\n\n[Full size image](https://example.org/1)\n\n$$\nq = 1\n- x\n$$\n\n| a | b |\n| - | - |",
      "## Funding\n\nThe Silt Trust paid for the boat.\n\n## Methods\n\nWe waded.\n\n## References\n\n1. Reed T. Sand. 2029.",
      "## Newest issues\n\nRead about the sand that we published last week.",
    ].join("\n\n");
    expect(read({ source: JOURNAL }, body).prose.split("\n\n")).toEqual([
      ABSTRACT,
      "1. Introduction",
      "Flux of CO2 fell by 10⁻³ in calm weather, as $q_*$ did.",
      "Methods",
      "We waded.",
    ]);
  });

  test("keeps an appendix after the references", () => {
    expect(read({ source: JOURNAL }, `${PAPER}\n\n## References\n\n## Appendix A\n\nThe boat leaked.`).prose).toMatch(
      /Appendix A\n\nThe boat leaked\.$/,
    );
  });
});

test.each([
  ["empty", JOURNAL, "View PDF"],
  ["partial", JOURNAL, `## Abstract\n\n${ABSTRACT}`],
  ["partial", JOURNAL, paragraph(1)],
  ["partial", JOURNAL, `${PAPER}\n\nYou do not currently have access to this article.`],
  [
    "partial",
    "https://openreview.net/forum?id=silt",
    `**Abstract:** ${ABSTRACT}\n\n${PAPER.replace("Introduction", "Official Review")}`,
  ],
  ["partial", "https://www.alphaxiv.org/overview/3104.01230", PAPER],
  ["full", JOURNAL, PAPER],
  ["full", "https://blog.example/silt", `${paragraph(1)}\n\n${paragraph(2)}`],
])("completeness is %s at %s (%#)", (completeness, source, body) => {
  expect(read({ source }, body).completeness).toBe(completeness);
});

test("warns of live content in the original", () => {
  expect(read({}, "Silt `$= 6*7` moves.").warnings).toEqual([expect.stringContaining("Dataview")]);
});

test("the day of clipping is not the year of publication", () => {
  expect(workOf({}, PAPER).year).toBeNull();
});

test("knows a clip by its header", () => {
  expect(looksLikeClip(clip({}))).toBe(true);
  expect(looksLikeClip(clip({ title: "" }))).toBe(true);
  expect(looksLikeClip("---\ntitle: Silt\nsource: https://example.org/silt\ncreated: 2033-05-06\n---\n")).toBe(true);
  expect(looksLikeClip("---\ntitle: Silt\nsource: papers/silt.pdf\ncreated: 2033-05-06\n---\n")).toBe(false);
  expect(looksLikeClip(clip({ citekey: "vale2031" }))).toBe(false);
  expect(looksLikeClip("# Silt\n\nsource: https://example.org/silt")).toBe(false);
});
