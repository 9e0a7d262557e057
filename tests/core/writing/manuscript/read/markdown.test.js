import { keysOf, markdown, readFiles, textAt } from "./reading";

describe("citations by key", () => {
  test.each([
    ["wikilinks", "[[vale]] [[sources/moor|Moor (2019)]] ![[hale#^e1]] [[#Here]]", ["vale", "sources/moor", "hale"]],
    [
      "links to notes",
      "[V](notes/vale%202021.md) [w](https://example.org/a.md) ![f](f.png) ![[g.png]]",
      ["notes/vale 2021.md"],
    ],
    ["Pandoc's forms", "[see @a, p. 3; -@b] @c [p. 3], @{odd key} and @d:2021.", ["a", "b", "c", "odd key", "d:2021"]],
    ["a wikilink with an at sign once", "[[@vale]]", ["@vale"]],
    ["no address or handle", "ida@example.org https://example.org/@ida [x](https://example.org/?a=@b) \\@ida", []],
    ["no cross-reference", "@fig:x @fig-x [@sec:a; @eq:b] @Tbl:c [@figueroa]", ["figueroa"]],
    ["no numbered example", "(@good) Silt settles.\n\nAs (@good) shows.", []],
    ["raw commands", "5% do \\citep[see][4]{a, b} and \\textcite{c}", ["a", "b", "c"]],
    ["the prefix", "lib:vale2021, (lib:moor#e2). zlib:no", ["vale2021", "moor"]],
    ["nothing in code", "`[@a]`\n\n```\n[[b]]\n```\n\n    @c\n\n~~~\n\\cite{d}\n~~~", []],
    ["nothing in comments or mathematics", "<!-- @a --> %% [[b]]\n\n@c %% $[@d]$ $$\n[[e]]\n$$", []],
    ["what stands between two prices", "It cost $5 [@a] or $6.", ["a"]],
    ["nothing in the header", '---\nup: "[[a]]"\nby: "@b"\n---\n', []],
    ["a footnote's later paragraph", "Silt.[^n]\n\n[^n]: One.\n\n    Two [@a].", ["a"]],
  ])("it reads %s", async (_, text, keys) => expect(keysOf(await markdown(text))).toEqual(keys));

  test("extracts and locators come with their places", async () => {
    const read = await markdown("([[a#^e1]], p. 104) lib:b#e2 [@c, pp. 3--5, and more; @d 7] @e [chap. 2]");
    expect(read.citations.map(({ extract }) => extract)).toEqual(["e1", "e2", null, null, null]);
    expect(read.citations.map(({ locator }) => locator?.text)).toEqual([
      "p. 104",
      undefined,
      "pp. 3–5",
      "7",
      "chap. 2",
    ]);
    expect(textAt(read, { path: read.path, ...read.citations[2].locator })).toBe("pp. 3--5");
  });

  test("the header's nocite is silent", async () => {
    const { citations, sentences } = await markdown("---\nnocite: |\n  @a, @*\ntitle: '@b'\n---\n");
    expect(citations).toMatchObject([
      { key: "a", isSilent: true, line: 3 },
      { key: "*", isSilent: true },
    ]);
    expect(sentences).toEqual([]);
  });

  test("the prefix is the wiki's own, whatever its characters", async () => {
    expect(keysOf(await markdown("ref+(vale lib:moor", { syntax: { citePrefix: "ref+(" } }))).toEqual(["vale"]);
  });

  test("an indented paragraph of a text file is no code", async () => {
    expect(keysOf(await readFiles({ "draft.txt": "\tSilt settles [@a]." }))).toEqual(["a"]);
  });
});

describe("names and years", () => {
  test.each([
    ["Vale (2021) saw it.", ["Vale 2021"]],
    ["(Vale et al., 2021a, p. 4; Moor & Hale 2019)", ["Vale 2021a", "Moor 2019"]],
    ["However, van der Berg and Müller (2020) and d'Arc's (n.d.) too", ["van der Berg 2020", "d'Arc n.d."]],
    ["In Spain, Vale and Moor (2021) dug.", ["Vale 2021"]],
    ["Vale, Moor and Hale (2021) dug.", ["Vale 2021"]],
    ["Vale *et al.*\n(2021)", ["Vale 2021"]],
    ["(see, e.g., Vale, 2019, 2021; See Moor, 1859/1964)", ["Vale 2019", "Vale 2021", "Moor 1859"]],
    [
      "(World Silt Council, 2021; WSC, 2020; SILT, Vale & Moor 2019)",
      ["World Silt Council 2021", "WSC 2020", "Vale 2019"],
    ],
    ["(June 2021), Table 2 (2021), (3 May 2021), (ICML 2021), (NeurIPS 2021), the Clean Water Act (1972)", []],
    ["Darwin (1809–1882), (in 2021), (N = 2000), (About 2000 people)", []],
  ])("%j gives %j", async (text, expected) => {
    const { citations } = await markdown(text);
    expect(citations.map(({ named }) => `${named.family} ${named.year}`)).toEqual(expected);
  });
});

describe("reference lists", () => {
  const [vale, moor] = ["Vale, I. (2021). Tidal transport. Silt, 4.", "Moor, B. (2019). Flux."];
  const entriesOf = async (text, options) => (await markdown(text, options)).entries.map((entry) => entry.text);

  test.each([
    ["lines", `## References\n${vale}\n${moor}`],
    [
      "wrapped paragraphs",
      `#### 7. Bibliography {-}\n\n${vale.replace("Tidal ", "Tidal\n")}\n\n${moor}\n\n# Appendix\n\nIn 2021.`,
    ],
    ["list items with remarks", `Works cited\n===\n\n- ${vale.replace("Silt", "*Silt*")}\n  - read twice\n- ${moor}`],
    ["subsections", `# Literature\n\n## Papers\n\n${vale}\n\n## Books\n\n${moor}\n\n[^1]: A note of 2021.`],
    ["a bold line", `Text.\n\n**References:**\n\n[1] ${vale}\n[2] ${moor}`],
  ])("it reads %s", async (_, text) => {
    expect(await entriesOf(text)).toEqual([vale, moor]);
    expect(keysOf(await markdown(text))).toEqual([]);
  });

  test("the heading may be the wiki's own", async () => {
    expect(await entriesOf(`# Quellen\n\n${vale}`, { syntax: { referencesHeading: "Quellen" } })).toEqual([vale]);
  });

  test("a chapter called Literature is prose", async () => {
    const read = await markdown("# Literature\n\nVale (2021) found silt.\n\nIt was known by 1990 [@moor].");
    expect([read.entries, keysOf(read)]).toEqual([[], ["Vale (2021)", "moor"]]);
  });

  test("an item that is a link is a silent citation", async () => {
    expect(await markdown("## References\n\n- [[vale2021]]")).toMatchObject({
      entries: [],
      citations: [{ isSilent: true }],
    });
  });

  test("numbers lead to their entries, and intervals nowhere", async () => {
    const { citations } = await markdown(
      `Silt [2], sand [1–3], in [0, 1] or [2021].\n\n# References\n\n1. ${vale}\n2. ${moor}`,
    );
    expect(citations.map(({ key, entry }) => [key, entry?.text])).toEqual([
      ["2", moor],
      ["1", vale],
      ["2", moor],
      ["3", undefined],
    ]);
  });
});

test("embedded chapters are read in their places, and a circle is a fault", async () => {
  const files = {
    "thesis.md": "[@a]\n\n![[one]]\n\n![[vale]] [@d]\n\n{{< include _end.qmd >}}",
    "one.md": "[@b] ![[thesis]] [@c]",
    "_end.qmd": "[@e]",
  };
  const read = await readFiles(files, { resolveEmbed: (target) => (target === "vale" ? null : `${target}.md`) });
  expect(keysOf(read)).toEqual(["a", "b", "c", "vale", "d", "e"]);
  expect(read.faults).toMatchObject([{ path: "one.md", message: expect.stringContaining("takes itself in") }]);
  expect(keysOf(await readFiles(files))).toEqual(["a", "one", "vale", "d", "e"]);
});
