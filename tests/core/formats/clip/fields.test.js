import { ABSTRACT, namesOf, PAPER, paragraph, read, TITLE, workOf } from "./clips";

const PUBLISHER = "https://www.sciencedirect.com/science/article/pii/S0000000031000001";
const ARXIV = "https://arxiv.org/html/3104.01230";

describe("title", () => {
  test.each([
    [`(PDF) ${TITLE}`, "https://www.researchgate.net/publication/1_Silt", null],
    [`Paper page - ${TITLE}`, "https://huggingface.co/papers/3104.01230", null],
    [`[3104.01230] ${TITLE}`, "https://arxiv.org/abs/3104.01230", null],
    [`${TITLE} - Estuarine Letters`, "https://link.springer.com/article/10.5555/silt", "Estuarine Letters"],
    [
      `${TITLE} | Proceedings of the 3rd Conference on Mud`,
      "https://dl.acm.org/doi/10.5555/1.2",
      "Proceedings of the 3rd Conference on Mud",
    ],
    [`${TITLE} | Estuarine Letters | Oxford Academic`, "https://academic.oup.com/el/article/1", "Estuarine Letters"],
    [`${TITLE} - PubMed`, "https://pubmed.ncbi.nlm.nih.gov/99000001/", null],
    [`${TITLE} by Ida Vale :: SSRN`, "https://papers.ssrn.com/sol3/papers.cfm?abstract_id=1", null],
    [`${TITLE} – Mudlark`, "https://mudlark.example/silt", null],
  ])("loses the site's additions: %s", (title, source, venue) => {
    expect(workOf({ title, source })).toMatchObject({ title: TITLE, venue });
  });

  test.each(["Silt - a field guide", "Silt - A Field Guide", "Bounds on $q_*$ in C#"])("keeps %s whole", (title) => {
    expect(workOf({ title, source: "https://link.springer.com/article/10.5555/silt" }).title).toBe(title);
  });

  test.each(["Figure 1: The three estuaries. Left: a map.", "1 Introduction", "Just a moment...", ""])(
    "looks past %j",
    (title) => {
      expect(
        workOf({ title, source: ARXIV }, `Tidal transport of fine silt  \nin shallow estuaries\n\n${PAPER}`).title,
      ).toBe(TITLE);
    },
  );

  test("is completed from the page when it was cut", () => {
    expect(workOf({ title: "Tidal transport of fine..." }, `## ${TITLE}`).title).toBe(TITLE);
  });
});

describe("authors", () => {
  const BOTH = ["Vale, Ida", "ter Moor, Björn"];

  test.each([
    [["Ida Vale 1 2", "Björn ter Moor a b"]],
    [["Ida Vale, Björn ter Moor"]],
    [["Vale", "Ida", "ter Moor", "Björn"]],
    [["Ida Vale", "PhD", "and Björn ter Moor", "View ORCID Profile"]],
    [
      [
        "Publish with The Mud Group",
        "Google Scholar",
        "For authors",
        "Prof Ida Vale",
        "MD",
        "ida@example.org",
        "a",
        "Summary",
        "Dr Björn ter Moor",
      ],
    ],
  ])("are cleaned from the list %j", (author) => {
    expect(namesOf(workOf({ source: PUBLISHER, author }))).toEqual(BOTH);
  });

  test("may have unusual names", () => {
    expect(namesOf(workOf({ author: ["Ida Vale", "Tom More", "A Tom Reed", "the Silt Consortium"] }))).toEqual([
      "Vale, Ida",
      "More, Tom",
      "Reed, A Tom",
      "the Silt Consortium",
    ]);
    expect(namesOf(workOf({ author: ["mudlark"] }))).toEqual(["mudlark"]);
  });

  test.each([
    "Ida Vale <sup>1,2</sup>, Björn ter Moor ${}^{\\dagger}$  \n<sup>1</sup> Marsh University",
    "Ida Vale  \nFenwick Mud Works  \nida@example.org &Björn ter Moor  \nMarsh University",
    "Ida Vale Thanks: Equal contribution. Affiliation: Fenwick Mud Works    Björn ter Moor Affiliation: Marsh University",
    "Ida Vale <sup><span>1</span></sup>  \nBjörn ter Moor <sup>2</sup>  \n<sup>1</sup> Fenwick Works   <sup>2</sup> Dune Works",
    "Ida Vale\\*  \nFenwick Works  \nida@example.org  \nBjörn ter Moor  \nDune Works",
    "Ida Vale  \nPort Fenwick, UK &Björn ter Moor",
    "Ida Vale\u2003Björn ter Moor  \nMarsh University",
    "Ida Vale  \nMarsh University\n\nBjörn ter Moor  \nbjorn@example.org",
    "Authors:[Ida Vale](https://example.org/1), [Björn ter Moor](https://example.org/2)",
    "- [\n\tIda Vale <sup>1</sup>\n\t](https://example.org/people/1)\n- [\n\tBjörn ter Moor <sup>2</sup>\n\t](https://example.org/people/2)",
    `## ${TITLE}\n\n### Ida Vale, Björn ter Moor`,
  ])("are read from the byline %j", (byline) => {
    expect(namesOf(workOf({ source: ARXIV }, `${byline}\n\n###### Abstract\n\n${ABSTRACT}`))).toEqual(BOTH);
  });

  test("are only the first where affiliations run into the names", () => {
    const byline = "Ida J. Vale Fenwick Institute of Mud Tom Reed Marsh University";
    expect(namesOf(workOf({ source: ARXIV }, `${byline}\n\n###### Abstract\n\n${ABSTRACT}`))).toEqual(["Vale, Ida J."]);
  });

  test("are not made of a page's labels, or of its editor", () => {
    expect(
      workOf({ source: PUBLISHER }, `Mud Matters\n\nOriginal Research\n\nEditor: Tom Reed\n\n${PAPER}`).authors,
    ).toEqual([]);
  });

  test("come from the contribution statement when nothing else names them", () => {
    const body = `${PAPER}\n\n## CRediT authorship contribution statement\n\n**Ida Vale:** Writing. **Björn ter Moor:** Software.`;
    expect(namesOf(workOf({ source: PUBLISHER }, body))).toEqual(BOTH);
  });
});

describe("DOI", () => {
  test.each([
    ["https://journals.example/article?id=10.5555%2Fsilt.4", "10.5555/silt.4"],
    ["https://journals.example/articles/10.5555/silt.4/full", "10.5555/silt.4"],
    ["https://journals.example/article/10.5555/1234-5678/12/3/045/meta", "10.5555/1234-5678/12/3/045"],
    ["https://journals.example/doi/10.5555/2031/7654321", "10.5555/2031/7654321"],
    ["https://journals.example/el/article/doi/10.5555/el/silt4/7654321/Tidal-transport", "10.5555/el/silt4"],
    ["https://journals.example/content/pdf/10.5555/silt.4.pdf", "10.5555/silt.4"],
    ["https://www.medrxiv.org/content/10.5555/2031.01.02.3100001v2.full-text", "10.5555/2031.01.02.3100001"],
    ["https://journals.example/search?cites=10.5555/silt.4", null],
  ])("in the address %s", (source, doi) => {
    expect(workOf({ source }).doi).toBe(doi);
  });

  test.each([
    "[https://doi.org/10.5555/S0(31)4-X](https://doi.org/10.5555/S0\\(31\\)4-X)",
    "DOI:\n\n10.5555/S0(31)4-X",
    `${PAPER}\n\nVale I (2031) ${TITLE}. Estuar Stud 12:101. doi: 10.5555/S0(31)4-X`,
    `${PAPER}\n\n\`\`\`\n@article{vale,\n title = {${TITLE}},\n doi = "10.5555/S0(31)4-X"\n}\n\`\`\``,
  ])("printed as the page's own (%#)", (body) => {
    expect(workOf({ source: PUBLISHER }, body).doi).toBe("10.5555/S0(31)4-X");
  });

  test("that ends in the page's own id", () => {
    const body = `${PAPER}\n\nSee 10.5555/sand.1. ![](https://media.example/art%3A10.5555%2Fd0mud001a/MediaObjects/1.png)`;
    expect(workOf({ source: "https://pubs.rsc.org/en/content/articlehtml/2031/mud/d0mud001a" }, body).doi).toBe(
      "10.5555/d0mud001a",
    );
  });

  test.each([
    `${PAPER}\n\nhttps://doi.org/10.5555/other`,
    `## Abstract\n\n${ABSTRACT}\n\n## References\n\nDOI: 10.5555/other`,
    `## Abstract\n\n${ABSTRACT}\n\n## Similar articles\n\nDune Lett. 2029;1:2. doi: 10.5555/other`,
    `Reed T, Vale I. Sand. Dune Lett. 2029;1:2. doi: 10.5555/other\n\n${PAPER}`,
    `The data are kept at https://doi.org/10.5555/other\n\n${PAPER}`,
    `Correction: ${TITLE}. Estuar Stud 2032;13:1. doi: 10.5555/other\n\n${PAPER}`,
    `${PAPER}\n\nReed T (2032) ${TITLE} and lakes. Dune Lett 1:2. doi: 10.5555/other`,
    `https://doi.org/10.5555/one\n\nhttps://doi.org/10.5555/other\n\n${PAPER}`,
    `${PAPER}\n\n\`\`\`\n@article{reed,\n title = {Sand},\n doi = {10.5555/other}\n}\n\`\`\``,
  ])("of another work is never taken (%#)", (body) => {
    expect(workOf({ source: PUBLISHER }, body).doi).toBeNull();
  });

  test("a post does not take the identifiers of the paper it discusses", () => {
    const body = `DOI: 10.5555/other\n\narXiv:3104.01230\n\nSource: https://arxiv.org/abs/3104.01230\n\n${PAPER}`;
    expect(workOf({ source: "https://blog.example/silt" }, body)).toMatchObject({ doi: null, arxiv: null });
  });
});

test("arXiv gives the year by its id, and the version by the page", () => {
  const reading = read(
    { source: ARXIV, published: "2033-01-01" },
    `arXiv:3104.01230v7 \\[cs.CL\\] 02 Aug 2033\n\n${PAPER}\n\narXiv:2901.00001`,
  );
  expect(reading).toMatchObject({ version: "v7", work: { arxiv: "3104.01230", year: 2031, entryType: "misc" } });
});

test.each([
  ["*Estuar. Stud.* **2031**, *12* (3), 101; https://doi.org/10.5555/silt.4", "Estuar. Stud.", "12", "3", "101"],
  ["Estuarine Studies, Volume 12, Number 3, March 2031, Pages 101–118", "Estuarine Studies", "12", "3", "101–118"],
  ["Estuar. Stud. **12**, 030101 – Published 2 March, 2031", "Estuar. Stud.", "12", null, "030101"],
  ["*Estuarine Studies* **volume 12**, pages 101–118 (2031)", "Estuarine Studies", "12", null, "101–118"],
  [`**Citation:** Vale I (2031) ${TITLE}. Estuar Stud 12(3): e101.`, "Estuar Stud", "12", "3", "e101"],
  [`Vale, I. (2031). ${TITLE}. *Estuarine Studies*, *12*(3), 101-118.`, "Estuarine Studies", "12", "3", "101–118"],
  [
    "*Proceedings of the 3rd Conference on Mud*, PMLR 12:101-118, 2031.",
    "Proceedings of the 3rd Conference on Mud",
    "12",
    null,
    "101–118",
  ],
  [
    "**Published in:** Mud Letters ( Volume: 12, Issue: 3, March 2031)\n\n**Page(s):** 101 - 118\n\n**Date of Publication:** 2 March 2031",
    "Mud Letters",
    "12",
    "3",
    "101–118",
  ],
  ["Front. Mud Sci., 02 March 2031", "Front. Mud Sci.", null, null, null],
])("reads the citation line %s", (line, venue, volume, issue, pages) => {
  const body = `. Author manuscript; available in PMC: 2032 Sep 19.\n\n${line}\n\n## Abstract\n\n${ABSTRACT}`;
  expect(workOf({ source: PUBLISHER }, body)).toMatchObject({ year: 2031, venue, volume, issue, pages });
});

test.each([
  ["https://aclanthology.org/2031.mud-1.4/", ""],
  ["https://proceedings.mlr.press/v999/vale31a.html", ""],
  ["https://blog.example/2031/03/silt", ""],
  [PUBLISHER, "Received: 1 May 2030 / Accepted: 2 June 2030 / Published: 2 March 2031"],
  ["https://openreview.net/forum?id=silt", "ICLR 2031 Poster Everyone"],
])("finds the year at %s %s", (source, body) => {
  expect(workOf({ source }, body).year).toBe(2031);
});

describe("abstract", () => {
  const STRUCTURED = "Background: Silt moves with the tide.\n\nMethods: We waded in.\n\nConclusions: It settles there.";

  test.each([
    `> Abstract:${ABSTRACT}\n\n| Subjects: | Mud |`,
    `**Abstract:**\n\n${ABSTRACT}\n\n**Submission Number:** 5`,
    `AI Summary\n\n## Abstract\n\n### Abstract\n\n*${ABSTRACT}*\n\n## Author summary\n\nMud is fun.`,
    `## Summary\n\n${ABSTRACT}Graphical Abstract\n\n${PAPER}`,
    `## Abstract\n\nSilt is found to move about.\n\nAI-generated summary\n\n${ABSTRACT}\n\n### Community\n\nNice paper, thanks.`,
    `## Abstract\n\n${ABSTRACT}\n\n${paragraph(1)} [^1]\n\n## Results`,
    `## Abstract:\n\n${ABSTRACT.slice(0, 90)}...\n\n## Abstract:\n\n${ABSTRACT}`,
    `${ABSTRACT}\n\n${PAPER}`,
  ])("is found, and ends where it should (%#)", (body) => {
    expect(read({ source: PUBLISHER }, body)).toMatchObject({ work: { abstract: ABSTRACT }, warnings: [] });
  });

  test.each([
    "## ABSTRACT\n\n### Background\n\nSilt moves with the tide.\n\n### Methods\n\nWe waded in.\n\n### Conclusions\n\nIt settles there.",
    "## Abstract\n\n## Background\n\nSilt moves with the tide.\n\n## Methods\n\nWe waded in.\n\n## Conclusions\n\nIt settles there.",
    "Abstract\n\n**Background** Silt moves with the tide.\n\n**Methods.** We waded in.\n\nConclusions: It settles there.",
    "## Abstract\n\nBackground\n\nSilt moves with the tide.\n\nMethods\n\nWe waded in.\n\nConclusions\n\nIt settles there.",
    `## Abstract\n\n${"**Background:**Silt moves with the tide.\n\n**Methods:**We waded in.\n\n**Conclusions**: It settles there.\n\n".repeat(2)}`,
  ])("runs its sub-headings in (%#)", (body) => {
    expect(workOf({}, `${body}\n\n${PAPER}`).abstract).toBe(STRUCTURED);
  });

  test("keeps its paragraphs", () => {
    expect(workOf({}, `## Abstract\n\n${ABSTRACT}\n\nOur code is free.\n\n${PAPER}`).abstract).toBe(
      `${ABSTRACT}\n\nOur code is free.`,
    );
  });

  test("is rebuilt from an author list that holds it", () => {
    const author = [
      "and found that it falls with distance from the mouth.MethodsWe sampled the water on every tide",
      "North Fenwick",
      "and weighed what we found there",
    ];
    const { work, warnings } = read(
      { source: PUBLISHER, author, description: "We measured silt, and found that it falls with dist…" },
      "View PDF",
    );
    expect(work.authors).toEqual([]);
    expect(work.abstract).toBe(
      "We measured silt, and found that it falls with distance from the mouth.\n\nMethods: We sampled the water on every tide, North Fenwick, and weighed what we found there…",
    );
    expect(warnings).toEqual([expect.stringContaining("author list"), expect.stringContaining("only part")]);
  });

  test("falls back on the description, and says when that is cut short", () => {
    expect(read({ description: `Abstract. ${ABSTRACT}` })).toMatchObject({
      work: { abstract: ABSTRACT },
      warnings: [],
    });
    expect(read({ description: "We measured the flux of fine si" })).toMatchObject({
      work: { abstract: "We measured the flux of fine si…" },
      warnings: [expect.stringContaining("only part")],
    });
  });

  test.each([
    `Abstract page for arXiv paper 3104.01230: ${TITLE}`,
    "Join the discussion on this paper page",
    "Ida Vale, Tom Reed. Proceedings of the Conference on Mud. 2031.",
  ])("is not %j", (description) => {
    expect(workOf({ description }).abstract).toBeNull();
  });
});

test("reads a first page that has lost its line breaks", () => {
  const parts = ["Introduction", "Methods", "Results"].map((label) => `${label}: ${ABSTRACT}`);
  const body = `${TITLE.replace("fine ", "fine")}Ida Vale1,2\\*, Tom Reed2 andBjörn ter Moor11Marsh University, UK${parts.join("")}TYPE ReviewCITATIONVale I (2031) ${TITLE}.Estuar. Stud. 12:101.doi: 10.5555/silt.2031.101COPYRIGHT`;
  const work = workOf({ source: "https://www.researchgate.net/publication/1_Silt" }, body);
  expect(work).toMatchObject({ doi: "10.5555/silt.2031.101", year: 2031, abstract: parts.join("\n\n") });
  expect(namesOf(work)).toEqual(["Vale, Ida", "Reed, Tom", "ter Moor, Björn"]);
});

test.each([
  "**Keywords:** fine silt, tides, CO<sub>2</sub>.",
  "Index Terms—fine silt; tides; CO2",
  "## Keywords\n\nfine silt\n\n;\n\ntides\n\n;\n\nCO2\n\n- [Next article](https://example.org)",
  "### Keywords\n\n1. [fine silt](https://example.org/1)\n2. [tides](https://example.org/2)\n3. CO2",
  "Keywords: [fine silt](https://example.org/1)[tides](https://example.org/2)[CO2](https://example.org/3)",
])("reads the keywords in %j", (body) => {
  expect(workOf({}, `${body}\n\n${PAPER}`).keywords).toEqual(["fine silt", "tides", "CO2"]);
});

describe("references", () => {
  const ENTRY = "Reed T. Sand. Dune Lett. 2029;1:2.";

  test.each([
    [`[^1]: 1.${ENTRY} \\[[PubMed](https://example.org)\\] \\[[Google Scholar](https://example.org)\\]`, ENTRY],
    [
      `## References\n\n1. \\[1\\].[↵](#ref "Back")\n\n\t${ENTRY}\n\n\t[OpenUrl](/open?author=T Reed)[CrossRef](/x)`,
      ENTRY,
    ],
    [
      `## References\n\n- ${ENTRY}\n\t- [Google Scholar](https://example.org)\n\t- [Crossref](https://doi.org/10.5555/sand)`,
      `${ENTRY} doi:10.5555/sand`,
    ],
    [
      `## References\n\n${ENTRY}\n\n[PubMed Abstract](https://example.org) | [Google Scholar](https://example.org)`,
      ENTRY,
    ],
    [
      "## References\n\n[1.](#ref)\n\nReed T.\n\n**Sand**\n\n*Dune Lett.* 2029;**1**:2.\n\n[PubMed](https://example.org)",
      ENTRY,
    ],
    [
      `## References\n\n${ENTRY}\n\nKeywords: silt, tides\n\nCitation: Vale I (2031) ${TITLE}. Estuar Stud 12:101.`,
      ENTRY,
    ],
    ["[^1]: 1.\n- [Google Scholar](https://scholar.google.com/scholar?q=Sand+Reed+2029)", "Sand Reed 2029"],
    ["- *et al.*\n\t### Why sand?\n\t### Dune Lett\n\t(2029)", "Why sand? Dune Lett (2029)"],
  ])("lose their links (%#)", (body, entry) => {
    expect(workOf({}, `${PAPER}\n\n${body}`).references).toEqual([entry]);
  });

  test("are not affiliations, tables or remarks that became footnotes", () => {
    const notes =
      "[^1]: Marsh University, Fenwick.\n\n[^2]: <table><tr><td>2029</td></tr></table>\n\n[^3]: We first saw this in 2029.";
    expect(workOf({}, `${PAPER}\n\n${notes}`).references).toEqual([]);
  });
});
