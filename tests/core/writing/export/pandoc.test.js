import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { setProperties } from "../../../../src/core/markdown/properties";
import { describeWith } from "../../../support/programs";
import { MOOR, VALE, reusable, stockedWiki } from "../../../support/wiki";

const EXTRACTS = `## Extracts

> [!quote] §3.2, [[../raw/vale2021tidal.pdf#page=4|p. 104]]
> Flux fell by 1.5% per kilometre, says @silt, as 2^a^ does.
>
> **Caveat:** One spring tide.

^e1

> [!quote] [[../raw/vale2021tidal.pdf#page=9|PDF p. 9]]
> Storms undo it.

^e2
`;
const [V, M] = ["[[vale2021tidal]]", "[[moor2019sand]]"];

const prepared = reusable(async () => {
  const wiki = await stockedWiki();
  wiki.edit(VALE.page, (text) =>
    setProperties(text.replace("## Extracts\n", EXTRACTS), { copies: ["[[../raw/vale2021tidal.pdf]]"] }),
  );
  wiki.write("raw/vale2021tidal.pdf", "not read");
  wiki.write("sources/odd.md", '---\ncitekey: "a--b."\ntitle: Odd\nauthors: ["Odd, O."]\nyear: 2001\n---\n');
  return wiki;
});

async function copied(text, wiki) {
  wiki ??= await prepared();
  wiki.write("drafts/My paper.md", text);
  const { json } = await wiki.cli("pandoc", "drafts/My paper.md", "--json");
  const copy = wiki.read(json.path);
  return { wiki, json, copy, body: copy.replace(/^---\n.*?\n---\n/s, "").trim() };
}

const SENTENCES = [
  [`Flux falls ${V}.`, "Flux falls [@vale2021tidal]."],
  [`${V} found that it falls.`, "@vale2021tidal found that it falls."],
  [`It falls. However, ${M} disagree.`, "It falls. However, @moor2019sand disagree."],
  [`It falls. ${M} “map sand”.`, "It falls. @moor2019sand “map sand”."],
  [`Citing ${V}, ${M} write more.`, "Citing @vale2021tidal, @moor2019sand write more."],
  [`It falls ${V}, ${M} report.`, "It falls [@vale2021tidal], @moor2019sand report."],
  [`As shown by ${V} and ${M}.`, "As shown by @vale2021tidal and @moor2019sand."],
  [`Flux falls ${V}, ${M}.`, "Flux falls [@vale2021tidal; @moor2019sand]."],
  [`Flux falls ${V} and ${M} found why.`, "Flux falls [@vale2021tidal] and @moor2019sand found why."],
  [`Flux falls (${V}; ${M}).`, "Flux falls [@vale2021tidal; @moor2019sand]."],
  [
    `Flux falls (see ${V}, p. 7; but ${M} for sand).`,
    "Flux falls [see @vale2021tidal, p. 7; but @moor2019sand for sand].",
  ],
  [`Flux falls [@moor2019sand] ${V}.`, "Flux falls [@moor2019sand; @vale2021tidal]."],
  ["Flux falls [[vale2021tidal#^e1]].", "Flux falls [@vale2021tidal, p. 104]."],
  ["Flux falls lib:vale2021tidal#e1.", "Flux falls [@vale2021tidal, p. 104]."],
  ["Storms matter [[vale2021tidal#^e2]].", "Storms matter [@vale2021tidal]."],
  [
    "“It fell” ([[vale2021tidal|Vale 2021]], [[vale2021tidal.pdf#page=4|p. 104]])",
    "“It fell” [@vale2021tidal, p. 104]",
  ],
  [`${V} ([[vale2021tidal.pdf#page=4|p. 104]]) says so.`, "@vale2021tidal [p. 104] says so."],
  [`Vale (${V}) says so.`, "Vale [-@vale2021tidal] says so."],
  ["We use [[vale2021tidal|the tidal study]].", "We use the tidal study [@vale2021tidal]."],
  ["It is odd [[odd]].", "It is odd [@{a--b.}]."],
  [`In ${V}-like flows.`, "In @{vale2021tidal}-like flows."],
  ["A [[sonar|sonar @ sea]] and [[estuary]].", "A sonar \\@ sea and estuary."],
  [`Code \`${V}\` and $a_{[[1]]} == b == c^x$ stay.`, `Code \`${V}\` and $a_{[[1]]} == b == c^x$ stay.`],
  ["It ==falls== %%really?%%. <!-- x --> ^id1", "It falls."],
  ["So [[vale2021tidal|Vale 2021]] ([Vale 2021](../sources/vale2021tidal.md)).", "So [@vale2021tidal]."],
];

test("each link is cited as its sentence needs", async () => {
  const { body } = await copied(SENTENCES.map(([written]) => written).join("\n\n"));
  expect(body.split("\n\n").map((line) => line.trim())).toEqual(SENTENCES.map(([, wanted]) => wanted));
});

const PAPER = `---
title: Silt
author: Me
tags: [draft]
---
Intro by ${M}:
- one
	- ![[vale2021tidal#^e2]]

![[vale2021tidal#^e1]]
> [!note]- Mind
> This.

![[Chapter]]

| Work | Finding |
| --- | --- |
| **[[vale2021tidal\\|Vale 2021]]** | Falls [[odd]] |

\`\`\`
${V}


%%kept%%
\`\`\`
`;

async function paper() {
  const wiki = await prepared();
  wiki.write("parts/Chapter.md", "---\na: b\n---\n## Chapter\n![[map.png|300]]\n\n![[Chapter]] and [[gone2020key]]\n");
  wiki.write("parts/map.png", "");
  return copied(PAPER.replaceAll("\n", "\r\n"), wiki);
}

test("embeds are taken in, the bibliography has just the cited works, and the copy is no page or manuscript", async () => {
  const { wiki, json, copy } = await paper();
  expect(json.keys).toEqual(["a--b.", MOOR.key, VALE.key]);
  expect(copy).toMatch(/^---\ntitle: Silt\nauthor: Me\nbibliography: My paper.pandoc.bib\n/);
  expect(copy).toContain(`\`\`\`\n${V}\n\n\n%%kept%%\n\`\`\``);
  expect(copy).toContain("![](../parts/map.png){width=300px}");
  expect(json.warnings.join("\n")).toMatch(/embeds itself: Chapter[^]*no work fits: gone2020key/);
  expect(wiki.read("drafts/My paper.md")).toBe(PAPER.replaceAll("\n", "\r\n"));
  expect((await wiki.load()).pages.has(json.path)).toBe(false);
  const { out } = await wiki.cli("check", join(wiki.root, "drafts"), "--json");
  expect(out).not.toContain(".pandoc.");
});

test("an edited copy or bibliography is replaced only on request", async () => {
  const { wiki, json } = await copied(`Flux falls ${V}.`);
  expect((await copied(`Sand moves ${M}.`, wiki)).json.keys).toEqual([MOOR.key]);
  for (const path of [json.path, json.bibliography]) {
    wiki.edit(path, (text) => `${text}Mine.\n`);
    expect(await wiki.cli("pandoc", "drafts/My paper.md")).toMatchObject({
      status: 2,
      error: expect.stringContaining(path),
    });
    expect(wiki.read(path)).toContain("Mine.");
    await wiki.cli("pandoc", "drafts/My paper.md", "--replace");
    expect(wiki.read(path)).not.toContain("Mine.");
  }
  for (const other of [json.path, "library.bib", "none.md"]) expect((await wiki.cli("pandoc", other)).status).toBe(2);
});

test("a manuscript outside the wiki gets its copy beside it", async () => {
  const wiki = await prepared();
  wiki.write("../thesis.md", `Flux falls ${V}.`);
  expect((await wiki.cli("pandoc", "thesis.md", "--json")).json.written.toSorted()).toEqual([
    "../thesis.pandoc.bib",
    "../thesis.pandoc.md",
  ]);
});

describeWith("pandoc", "pandoc", () => {
  function rendered(wiki, path) {
    const options = ["--citeproc", "--fail-if-warnings", "--wrap=none", "--to=plain", path.replace(/.*\//, "")];
    const { status, stdout, stderr } = spawnSync("pandoc", options, {
      cwd: join(wiki.root, path, ".."),
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([0, ""]);
    return stdout.replaceAll("\u00a0", " ");
  }

  test("every sentence is rendered without doubled parentheses", async () => {
    const { wiki, json } = await copied(
      SENTENCES.filter(([text]) => !text.includes("$"))
        .map(([text]) => text)
        .join("\n\n"),
    );
    const text = rendered(wiki, json.path);
    for (const wanted of [
      "Flux falls (Vale 2021, 104).",
      "Vale (2021, 104) says so.",
      "Vale (2021) says so.",
      "It is odd (Odd 2001).",
    ])
      expect(text).toContain(wanted);
    expect(text).not.toMatch(/\(\(|\)\)|@\w|\[/);
  });

  test("quotations keep their words, and lists and tables their shape", async () => {
    const { wiki, json } = await paper();
    const text = rendered(wiki, json.path);
    expect(text).toContain("  Flux fell by 1.5% per kilometre, says @silt, as 2^a^ does. (Vale 2021, 104)\n");
    expect(text).toMatch(
      /^- +one$[^]*Vale \(2021\) +Falls \(Odd 2001\)[^]*References[^]*Tidal transport of fine silt/m,
    );
    expect(text).not.toMatch(/Caveat|\[!/);
  });

  test.each(["related-work", "comparison"])(
    "the output %s has one list of references, and its imported text stays text",
    async (kind) => {
      const wiki = await prepared();
      wiki.edit(MOOR.page, (text) =>
        setProperties(text, { title: "Sand @home, 2^a^" }).replace("with sonar", "with @home"),
      );
      const [path] = (await wiki.cli("output", kind, "--json")).json.written;
      await wiki.cli("dual-links", "outputs");
      const { json } = await wiki.cli("pandoc", path, "--json");
      const text = rendered(wiki, json.path);
      expect(json.keys).toEqual(["a--b.", MOOR.key, VALE.key]);
      expect(text).toMatch(/Moor \(2019\)[^]*with @home/);
      expect(text.match(/References|10\.5555\/silt\.4/g)).toHaveLength(2);
      expect(text).not.toMatch(/\(\(|\[\[|\.md/);
    },
  );

  test("a paper's page and a term's page are copied without their bookkeeping", async () => {
    const wiki = await prepared();
    const copy = async (path) => rendered(wiki, (await wiki.cli("pandoc", path, "--json")).json.path);
    const [source, term] = [await copy(VALE.page), await copy("systems/estuary.md")];
    expect(source).toContain("says @silt, as 2^a^ does. (Vale 2021, 104)");
    expect(term).toContain("→ Moor (2019)");
    expect(source + term).not.toMatch(/AUTO|metadata_from|\^e1|\[\[/);
  });
});
