import { chmodSync } from "node:fs";
import { join } from "node:path";
import { withModel } from "../../../support/model";
import { clip } from "../../../support/wiki";
import { HALE, REED, VALE, faultsIn, honest, library } from "./library";

test("a full compile writes a marked summary with its evidence, extracts, a gist and tags, and can be undone", async () => {
  const wiki = await library();
  wiki.edit(VALE.page, (text) =>
    text.replace("## Notes\n", "## Notes\n\nMy own words.\n").replace("---\n", "---\nread: skimmed\n"),
  );
  const before = wiki.snapshot();
  await withModel(wiki, honest);
  const { json, status } = await wiki.cli("compile", VALE.key, "--yes", "--no-concepts", "--json");
  expect([status, json.kept, json.dropped]).toEqual([0, 9, {}]);
  const page = wiki.read(VALE.page);
  expect(page).toContain("Silt flux grows by 15% with the tidal range. (Written by the model toy.)");
  expect(page).toContain("> [!info] Written by the model toy");
  expect(page).toContain(
    "- *Sediment traps stood at 12 stations.*\n\t- “Sediment traps were moored at twelve stations along the channel.” ([[../raw/vale2021tidal.pdf#page=2|",
  );
  expect(page).toMatch(/Key numbers\n\n- \*Settling.*\n\t- “Settling.*#\^e1\|/);
  expect(page).toMatch(/> Settling velocity rose from 0.4 to 1.2 .*\n>\n> \*\*Model:\*\* Chosen by toy./);
  expect(page).toContain("My own words.");
  expect(page).toContain("read: skimmed");
  expect(await wiki.tags(VALE.key)).toContain("sonar");
  expect(wiki.read("methods/sonar.md")).toContain("with the tidal range. (a model's words) →");
  expect([await faultsIn(wiki), await wiki.deadLinks()]).toEqual([[], []]);
  expect((await wiki.cli("lint")).out).toContain("Of 2 extracts: 2 borne out by a kept copy.");
  await wiki.cli("undo");
  expect(wiki.snapshot()).toEqual(before);
});

test("a new term waits for approval, and then brings its definition and its paper", async () => {
  const wiki = await library();
  const vocabulary = wiki.read("vocabulary.md");
  await withModel(wiki, honest);
  await wiki.cli("compile", VALE.key, "--yes");
  expect(wiki.read("vocabulary.md")).toBe(vocabulary);
  const [first] = (await wiki.cli("vocab", "proposals", "--json")).json.proposals;
  expect(first).toMatchObject({ axis: "methods", slug: "sediment-traps", papers: 1 });
  await wiki.cli("vocab", "approve", "sediment-traps");
  expect(await wiki.tags(VALE.key)).toContain("sediment-traps");
  expect(wiki.read("methods/sediment-traps.md")).toContain(
    "to catch sediment. (Written by the model toy, from Vale and Moor 2021.)",
  );
  expect(wiki.read(VALE.page)).not.toContain("proposed_terms");
});

test("the concepts of the compiled papers get a synthesis with a counted confidence", async () => {
  const wiki = await library();
  wiki.edit("observables/silt-flux.md", (text) => text.replace("# Silt flux\n", "# Silt flux\n\nMy definition.\n"));
  await withModel(wiki, (question) => {
    if (question.name !== "synthesis") return honest(question);
    if (!question.text.includes("by 4%")) return {};
    const against = [question.citing("by 4%", "In one estuary silt flux decreased with the range.")];
    return { ...honest(question), against, gaps: ["Does the estuary's shape matter?", "Storms are the cause."] };
  });
  await wiki.cli("compile", "--yes");
  const page = wiki.read("observables/silt-flux.md");
  expect(page).toContain("**Confidence:** medium. It rests on 2 works, and 1 is cited on the other side.");
  expect(page).toContain("by 4%.” ([[../sources/reed2024silt|Reed 2024]], ");
  expect(page).toContain("### Gaps\n\n- *Does the estuary's shape matter?*");
  expect(page).not.toContain("Storms are");
  expect(page.indexOf("My definition.")).toBeLessThan(page.indexOf("## Synthesis"));
  expect((await wiki.cli("synthesise", "silt-flux", "--yes", "--json")).json.written).toEqual([]);
  expect(await faultsIn(wiki)).toEqual([]);
});

test("without a model, compile says what it needs and a concept gets its evidence alone", async () => {
  const wiki = await library();
  expect(await wiki.cli("compile", "--yes")).toMatchObject({
    status: 2,
    error: expect.stringContaining("LITWIKI_MODEL_URL"),
  });
  await wiki.cli("synthesise", "silt flux", "--yes");
  expect(wiki.read("observables/silt-flux.md")).toMatch(
    /without a model[^]*### Evidence\n\n- “We (found|show) that silt flux/,
  );
});

test("nothing is sent before a yes, and the notice says what, where and how much", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, honest);
  const { out } = await wiki.cli("compile", "--show");
  expect(out).toMatch(/the kept text of 3 papers.* to toy at model.example.org: about \d+ tokens.* in 6 requests/);
  expect(out).toContain("<passages>");
  expect(requests).toEqual([]);
});

test("the user's notes are not sent, and only what is new, changed or asked for is compiled again", async () => {
  const wiki = await library();
  wiki.edit(HALE.page, (text) =>
    text.replace("## Notes\n", "## Notes\n\nA private thought about the silt flux here.\n"),
  );
  const { requests } = await withModel(wiki, honest);
  const sentBy = async (...argv) => {
    const before = requests.length;
    await wiki.cli("compile", "--yes", ...argv);
    return requests.length - before;
  };
  expect([await sentBy("--light"), await sentBy("--light")]).toEqual([3, 0]);
  wiki.edit(REED.page, (text) => text.replace("## Abstract\n\n", "$&An erratum changed the second table. "));
  expect([await sentBy("--light"), await sentBy("--light", "--again", HALE.key)]).toEqual([1, 1]);
  expect(await sentBy()).toBeGreaterThan(2);
  expect(await sentBy("--light")).toBe(0);
  expect(requests.map(({ body }) => body).join()).not.toContain("private thought");
});

test("compiling again replaces the model's text, and neither the user's gist, nor extracts, nor an edited summary", async () => {
  const wiki = await library();
  await withModel(wiki, honest);
  const again = () => wiki.cli("compile", VALE.key, "--yes", "--again", "--no-concepts");
  await again();
  const first = wiki.read(VALE.page);
  await again();
  expect(wiki.read(VALE.page)).toBe(first);

  wiki.edit(VALE.page, (text) =>
    text
      .replace("Silt flux grows by 15% with the tidal range. (W", "My gist. (W")
      .replace("> **Model:**", "> **Caveat:** Mine.\n$&"),
  );
  expect((await again()).out).toContain("The gist of vale2021tidal is yours");
  expect(wiki.read(VALE.page)).toMatch(/My gist[^]*Caveat:\*\* Mine/);

  wiki.edit(VALE.page, (text) => text.replace("stood at 12 stations.*", "$& Really?"));
  const edited = wiki.snapshot();
  expect(await again()).toMatchObject({ status: 1, out: expect.stringContaining("you have edited its summary") });
  expect(wiki.snapshot()).toEqual(edited);
});

test("proposals wait in Review, where items can be left out, and a rejected one does not come back", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, honest);
  const before = wiki.snapshot();
  await wiki.cli("compile", "--send", "--no-concepts");
  expect(wiki.snapshot()).toEqual(before);
  const { waiting } = (await wiki.cli("review", "--json")).json;
  const [vale, reed] = ["Vale", "Reed"].map((name) => waiting.find(({ title }) => title.startsWith(name)).id);
  expect((await wiki.cli("review", vale)).out).toContain(" 3. Tidal range drives silt flux.");
  await wiki.cli("review", vale, "--accept", "--without", "1,3");
  expect(wiki.read(VALE.page)).toContain("Silt was measured");
  expect(wiki.read(VALE.page)).not.toMatch(/Tidal range drives|grows by 15%/);
  await wiki.cli("review", reed, "--reject");
  wiki.edit(HALE.page, (text) => text.replace("## Abstract\n\n", "$&Corrected since then, in part. "));
  expect((await wiki.cli("review", "--all", "--accept")).out).toContain("has changed since the model read it");
  requests.length = 0;
  await wiki.cli("compile", "--send");
  expect(requests.every(({ body }) => body.includes("Creeks"))).toBe(true);
  expect(requests).toHaveLength(2);
});

test("a long paper is read in parts, and no prompt grows with the paper or the wiki", async () => {
  const wiki = await library();
  const sentence = (at) =>
    `Station ${at} held more silt than the one before it, as the gauge and the trap both showed.`;
  const body = `## Results\n\n${Array.from({ length: 500 }, (_, at) => sentence(at)).join("\n\n")}`;
  await wiki.ingest(clip({ title: "A long survey", author: ["Eve Long"], body }));
  await wiki.approve(...Array.from({ length: 60 }, (_, at) => ({ canonical: `Station ${at}` })));
  const { requests } = await withModel(wiki, ({ name, passages }) => {
    return name === "paper_part"
      ? { results: [{ passages: [passages.length], text: `It says: ${passages.at(-1)}` }] }
      : {};
  });
  await wiki.cli("compile", "long2021long", "--yes", "--no-concepts");
  expect(requests.length).toBeGreaterThan(4);
  expect(Math.max(...requests.map(({ body: sent }) => sent.length))).toBeLessThan(20_000);
  expect(wiki.read("sources/long2021long.md")).toContain("It says: Station 499 held");
});

test("a read-only page costs its own proposal alone", async () => {
  const wiki = await library();
  chmodSync(join(wiki.root, REED.page), 0o444);
  await withModel(wiki, honest);
  expect((await wiki.cli("compile", "--light", "--yes")).out).toContain(`${REED.page} is read-only.`);
  expect([REED, HALE].map(({ page }) => wiki.read(page).includes("## Summary"))).toEqual([false, true]);
});
