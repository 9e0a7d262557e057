import { Scratch } from "../../../support/wiki";

const note = (header, body = "") => `---\n${header.trim()}\n---\n${body}`;
export const PDF = "%PDF-1.4\n\0 tidal silt\n";
const TITLE = "Tidal transport of fine silt";

export function folderWith(files) {
  const scratch = new Scratch();
  for (const [path, content] of Object.entries(files)) scratch.write(path, content);
  return scratch;
}

const VOCABULARY = `# House rules

## Controlled vocabulary

\`\`\`yaml
vocabulary:
  methods:
    sonar: { canonical: Sonar } # ours
    adcp: { canonical: Current profiler }
  systems:
    fine-silt: { canonical: fine silt }
\`\`\`
`;

const EARLIER_BLOCK = `<!-- AUTO:BEGIN -->
## Papers using this method (1)
- [2021] Vale et al. — silt moves. → [[../sources/vale-2021]]

## Last indexed: 2024-01-02
<!-- AUTO:END -->
`;

/** One work, Vale and ter Moor 2021, as each system or template keeps it, beside notes that are not papers. */
export const LAYOUTS = {
  "a literature wiki with a vocabulary": {
    key: "vale-2021",
    copies: ["raw/silt.pdf"],
    files: {
      "CLAUDE.md": VOCABULARY,
      "index.md": "# Hub\n\n- [[sources/vale-2021]]\n",
      "log.md": "## [2024-01-02] ingest | vale-2021\n",
      "raw/silt.pdf": PDF,
      "sources/vale-2021.md": note(
        `type: source\ntitle: "${TITLE}"\nauthors: [Ida Vale, Björn ter Moor]\nyear: 2021\ndoi: 10.5555/silt.4\nmethods: [sonar]\nsource_pdf: silt.pdf`,
        "## For future agents\n\nFlocs sink.\n",
      ),
      "methods/sonar.md": note("type: method\nslug: sonar", `# Sonar\n\nEchoes.\n\n${EARLIER_BLOCK}`),
      "methods/Profilers.md": note("type: method\nslug: adcp", "# Profilers\n"),
    },
  },
  "a literature wiki from before vocabularies": {
    key: "vale2021",
    files: {
      "CLAUDE.md": "# House rules\n",
      "sources/vale2021.md": `# ${TITLE}\n\n**Authors:** Ida Vale and Björn ter Moor\n**DOI:** [10.5555/silt.4](https://doi.org/10.5555/silt.4)\n\nFlocs sink, by [[sonar]].`,
      "methods/sonar.md": "# Sonar\n\nEchoes.\n",
      "entities/vale-group.md": "# Vale group\n",
    },
  },
  "an academic wiki": {
    key: "vale2021tidal",
    copies: ["raw/extracts/vale2021tidal.md", "raw/papers/vale2021tidal.pdf"],
    files: {
      "CLAUDE.md": "# Rules\n",
      "log.md": "",
      "wiki/index.md": "## Uncategorized\n- [[vale2021tidal]] — Tidal (2024-01-02)\n",
      "raw/papers/vale2021tidal.pdf": PDF,
      "raw/extracts/vale2021tidal.md": note("paper-id: vale2021tidal", "We measured silt.\n"),
      "raw/notes/vale2021tidal.md": "My own thoughts.\n",
      "raw/bib/vale2021tidal.bib": "@misc{vale2021tidal, title={Tidal}}\n",
      "wiki/papers/vale2021tidal.md": note(
        `paper-id: vale2021tidal\ntype: paper\nstatus: read\ntitle: ${TITLE}\nyear: 2021\nauthors:\n  - {slug: ida-vale, name: Ida Vale}\n  - {slug: bjorn, name: Björn ter Moor}\nidentifiers:\n  doi: 10.5555/silt.4\naliases: [vale-2021-tidal]\nextract: raw/extracts/vale2021tidal.md\ntags: [field/estuaries, method/coring, year/2021]`,
        "## Summary\n\nFlocs sink. See [[flocculation]].\n",
      ),
      "wiki/concepts/flocculation.md": note("type: concept\nsources: [vale2021tidal]", "# Flocculation\n\nClumps.\n"),
      "wiki/methods/lidar.md": note("type: method", "# Lidar\n"),
      "wiki/authors/ida-vale.md": note("type: author\nname: Ida Vale", "[[vale2021tidal]]\n"),
    },
  },
  "library cards": {
    key: "vale-2021",
    copies: ["library/kept/vale-2021/copy.pdf"],
    files: {
      "library.toml": "[paths]\n",
      "library/INDEX.md": "# Library\n",
      "library/kept/vale-2021/copy.pdf": PDF,
      "library/cards/vale-2021.md": note(
        `key: vale-2021\nstate: registered\nexcluded: null\nkind: article\ntitle: "${TITLE}"\nauthors:\n- "Vale, I."\n- "ter Moor, B."\nyear: 2021\ndoi: "10.5555/silt.4"\narxiv: null\nread:\n  grade: parts\n  on: "2024-01-02"\n  what: "§2"\ncopy:\n  path: library/kept/vale-2021/copy.pdf\ntags: []`,
        "## Notes\n\nFlocs sink.\n\n## Extracts\n",
      ),
    },
  },
  "an LLM wiki": {
    key: "vale2021tidal",
    copies: ["raw/papers/2024-01-02-silt.md"],
    files: {
      "_index.md": "# Estuaries\n",
      "raw/papers/_index.md": "# Papers\n",
      "raw/papers/2024-01-02-silt.md": note(
        `title: "${TITLE}"\nsource: https://doi.org/10.5555/silt.4\nauthors: Ida Vale, Björn ter Moor (Tide Institute)\nvenue: Estuaries 2021\ntype: papers\nsummary: In short: flocs sink.`,
        "# Vale on silt\n\nThe moorings were lost in a gale.\n",
      ),
      "wiki/concepts/flocs.md": note("title: Flocs — a primer\nsources: [raw/papers/2024-01-02-silt.md]", "Clumps.\n"),
    },
  },
  "lightkone's export": {
    key: "Vale2021-tt",
    files: {
      "@Vale2021-tt.md": note(
        `title: "${TITLE}"\nauthors: ["Vale, Ida", "ter Moor, Björn"]\nyear: 2021\ncitekey: Vale2021-tt\ndoi: 10.5555/silt.4\nlightkone: lightkone://p/1`,
        "## Notes\n\n%% Lightkone updates what is above. %%\nFlocs sink.\n",
      ),
    },
  },
  Citations: {
    key: "valeTidal2021",
    files: {
      "Reading notes/@valeTidal2021.md": note(
        `aliases: ["${TITLE}"]`,
        "- **Author**: Ida Vale, Björn ter Moor\r\n- **URL**: https://doi.org/10.5555/silt.4\r\n\r\nFlocs sink.\r\n",
      ),
      "Reading notes/ideas.md": "Try a winter survey.\n",
      "People/@Ida.md": "Met at the ferry.\n",
    },
  },
  "Zotero Integration": {
    key: "valeTidal2021",
    copies: ["Files/silt.pdf"],
    files: {
      "Files/silt.pdf": PDF,
      "Templates/zotero.md": note('citekey: "{{citekey}}"', "# {{title}}\n"),
      "Inbox/shopping.md": "Milk.\n",
      [`Zotero/${TITLE}.md`]: note(
        "category: literaturenote\ncitekey: valeTidal2021\nread: true\nauthors:\ndate: 2024-01-02",
        `> [!md]\n> **FirstAuthor**:: Vale, Ida\n> **Author**:: ter Moor, Björn\n> **Title**:: ${TITLE}\n> **Year**:: 2021\n> **DOI**:: 10.5555/silt.4\n\n[[silt.pdf]]\n\nFlocs sink.\n`,
      ),
    },
  },
  ZotLit: {
    key: "valeTidal2021",
    files: {
      "LiteratureNotes/valeTidal2021.md": note(
        `zotero-key: AB12CD34\nTitle: ${TITLE}\nCitekey: valeTidal2021\nAuthors: Ida Vale; Björn ter Moor\nDOI: 10.5555/silt.4`,
        "[Zotero](zotero://select/library/items/AB12CD34)\n\nFlocs sink.\n",
      ),
    },
  },
  "notes made by hand": {
    key: "vale2021tidal",
    files: {
      [`02 Papers/${TITLE}.md`]:
        "| Authors | Vale, I. & ter Moor, B. |\n| --- | --- |\n| Year | 2021 |\n| Link | https://doi.org/10.5555/silt.4 |\n\nFlocs sink.",
      "02 Papers/README.md": "How I take notes.\n",
      "Daily/2024-01-02.md": note("author: Me\nyear: 2024", "Read https://doi.org/10.5555/silt.4 today.\n"),
      "Models/Floc model.md": note("authors: [Ida Vale]\nyear: 2021\narxiv: '2104.01230'", "From the paper.\n"),
    },
  },
};
