import { BUILT_IN } from "../../../../src/core/writing/outputs/built-in";
import { clip, newWiki } from "../../../support/wiki";
import { made, set, shelf } from "./shelf";

test("a related-work draft tells of each paper once, by theme and in order, in quotations that fit their sentences", async () => {
  const wiki = await shelf();
  const { written, text } = await made(wiki, "related-work");
  expect(written[0]).toBe("outputs/related-work-all-papers.md");
  expect(text).toMatch(/^---\ntype: output\nkind: related-work\n/);
  expect(text).toContain(
    "## Estuary\n\nThis theme has 3 papers (2012–2022) on Estuary.\n\n" +
      "Moor 2012 “maps sand waves in an estuary” (abstract). The paper reports that “sediment flux rose by 4% per kilometre” (abstract). " +
      "Citing Moor 2012, Vale and Chen 2019 “measure sediment flux in an estuary” (abstract). They report that “flux fell by 1.5% per kilometre” (abstract). " +
      "Building on Vale and Chen 2019, Diaz et al. 2022 “propose a model of sediment flux in an estuary” (abstract). They suggest that “storms double the flux” (abstract).\n",
  );
  expect(text).toContain("Gale 2015 sets out to “weigh the roots of a salt marsh”");
  expect(text).toContain("Moor 2012 → Vale and Chen 2019 → Diaz et al. 2022");
  expect(text).toContain("In Vale and Chen 2019: “The first survey, by Moor (2012), covered the mouth alone.”");
  expect(text).toContain("Left open by Vale and Chen 2019: “Future work should cover a whole year of tides.”");
  expect(text).not.toContain("## Disagreements");
});

test("a comparison has only the columns that some paper fills, and a limit that is the paper's own", async () => {
  const { text } = await made(await shelf(), "comparison");
  expect(text.match(/^\| Work.*/gm)).toEqual([
    "| Work | Aim | Approach | Finding | Stated limitation |",
    "| Work | Methods | Systems | Ties | At hand |",
  ]);
  expect(text).toMatch(/“Samples were collected using a moored sonar.”.*“First, only one spring tide was sampled.”/);
});

test("every kind has live links and true quotations, passes the check, and is made the same twice", async () => {
  const wiki = await shelf();
  await wiki.cli("tools", "plans", "on");
  const before = (await wiki.cli("lint", "--json")).json.findings;
  for (const kind of Object.keys(BUILT_IN)) {
    const { text } = await made(wiki, kind);
    expect(text).toContain("Vale and Chen 2019");
    expect(text).not.toMatch(/\{\{|undefined|NaN|Infinity/);
    expect((await made(wiki, kind)).written).toEqual([]);
  }
  expect(await wiki.deadLinks()).toEqual([]);
  expect((await wiki.cli("lint", "--json")).json.findings).toEqual(before);
  const { pages } = (await wiki.cli("audit", "--json")).json;
  expect(pages).toHaveLength(Object.keys(BUILT_IN).length);
  expect(pages.flatMap(({ reasons }) => reasons.filter(({ verdict }) => verdict === "contradicted"))).toEqual([]);
  expect((await wiki.cli("query", "sediment flux", "--json")).out).not.toContain("outputs/");
}, 60_000);

test("selectors narrow it, and mistakes are refused without a write", async () => {
  const wiki = await shelf();
  set(wiki, "gale2015roots", "projects: [Thesis]");
  expect((await made(wiki, "summary", "--concept", "Salt marsh")).keys).toEqual(["gale2015roots", "reed2024settling"]);
  expect((await made(wiki, "summary", "--concept", "salt-marsh")).isNew).toBe(false);
  expect((await made(wiki, "summary", "--filter", "year:2022")).keys).toEqual(["diaz2022model"]);
  expect((await made(wiki, "summary", "--query", "storms")).keys).toEqual(["diaz2022model"]);
  expect((await made(wiki, "summary", "--project", "Thesis")).text).toContain("projects: [Thesis]");
  const before = wiki.snapshot();
  for (const [words, message] of [
    [["essay"], "Choose related-work, comparison"],
    [["rfc"], "tools plans on"],
    [["summary", "--filter", " "], "--filter is empty"],
    [["summary", "--concept", "dunes"], "has no term"],
    [["summary", "--filter", "year:1066"], "No paper meets"],
    [["summary", "--prose"], "model"],
  ])
    expect(await wiki.cli("output", ...words)).toMatchObject({ status: 2, error: expect.stringContaining(message) });
  expect((await wiki.cli("output", "timeline", "--dry-run")).status).toBe(0);
  expect(wiki.snapshot()).toEqual(before);
});

test("works that are retracted, set aside, unread or disputed say so", async () => {
  const wiki = await shelf();
  wiki.edit("sources/moor2012sand.md", (text) =>
    text.replace("```litwiki-record\n", "$&notices: [{kind: retraction}]\n"),
  );
  set(wiki, "gale2015roots", "set_aside: wrong coast");
  set(wiki, "reed2024settling", "read: unread\ncontradicts: [diaz2022model]");
  const { text } = await made(wiki, "related-work");
  expect(text).toContain("Moor 2012 **(retracted)** is left out");
  expect(text).toContain("Gale 2015 **(set aside)** is left out of the themes and findings. Set aside: wrong coast.");
  expect(text).toContain("Reed and Ash 2024 **(unread)** is recorded as contradicting Diaz et al. 2022.");
  expect(text).not.toMatch(/rose by 4%|weigh the roots/);
});

test("the user's extracts and words lead, and an edited gist does not make the paper's sentences theirs", async () => {
  const wiki = await shelf();
  await wiki.cli(
    "extract",
    "vale2019tidal",
    "The tide was the main cause of transport.",
    "--restated",
    "Rivers matter less.",
  );
  wiki.edit("sources/vale2019tidal.md", (text) =>
    text.replace("## Gist\n\nIn this paper, we", "## Gist\n\nThe best survey so far. They"),
  );
  expect((await made(wiki, "summary")).text).toContain(
    "“The tide was the main cause of transport.” (Discussion) **Your gist:** The best survey so far. **You restated:** Rivers matter less.\n",
  );
});

test("of a large selection it draws on 150, the starred among them, and says so", async () => {
  const wiki = await newWiki();
  for (let at = 0; at < 160; at++)
    wiki.write(
      `sources/w${at}.md`,
      `---\ncitekey: w${at}\ntitle: Study ${at}\nyear: ${1800 + at}\nstarred: ${at === 0}\n---\n`,
    );
  const { keys, text } = await made(wiki, "timeline");
  expect([keys.length, keys[0], keys[1]]).toEqual([150, "w0", "w11"]);
  expect(text).toContain("of the 160 selected");
});

test("a sentence of the abstract that the full copy lacks is not quoted", async () => {
  const wiki = await newWiki();
  const part = (name) =>
    `## ${name}\n\n${"The tide moves silt along the channel of the river twice in every day. ".repeat(120)}\n\n`;
  await wiki.ingest(clip({ body: ["Introduction", "Methods", "Results", "Discussion"].map(part).join("") }));
  expect((await made(wiki, "summary")).text).toContain("1.5%");
  wiki.edit("sources/vale2021tidal.md", (text) => text.replace(/(## Abstract[^]*?)1\.5%/, "$115%"));
  expect((await made(wiki, "summary")).text).not.toContain("15%");
});
