import { runJob } from "../../../../src/core/discovery/assist/job";
import { addCandidates, restoreCandidates, setCandidatesAside } from "../../../../src/core/discovery/candidates/decide";
import { requireCandidate, waitingCandidates } from "../../../../src/core/discovery/candidates/store";
import { compileResearch, splitFrom, splitJob, synthesisJob } from "../../../../src/core/discovery/research/jobs";
import { acceptProposals } from "../../../../src/core/discovery/assist/accept";
import { listRows } from "../../../../src/core/discovery/research/page";
import { addRows, chosenRows, sendRowsToReview, setRowsAside } from "../../../../src/core/discovery/research/picks";
import { kindOf, requireResearch, stateOf } from "../../../../src/core/discovery/research/research";
import { beginResearch, planRound, searchRound } from "../../../../src/core/discovery/research/rounds";
import { WikiSearch } from "../../../../src/core/discovery/search/search";
import { Cancelled, unwatched } from "../../../../src/core/task";
import { LITERATURE, searchableWeb } from "../../../support/literature";
import { MODEL, scripted } from "../../../support/model";
import { skippingClock, standInWeb } from "../../../support/web";
import { VALE, stockedWiki } from "../../../support/wiki";

const PAGE = "outputs/research/marsh-erosion.md";

async function setUp({ works, fault = () => null, script } = {}) {
  const wiki = await stockedWiki();
  if (script) Object.assign(wiki.environment, MODEL);
  const services = searchableWeb(works);
  const web = await standInWeb((request) =>
    request.url.host === "model.example.org" ? scripted(script)(request) : (fault(request) ?? services(request)),
  );
  return { wiki: quick(wiki), web };
}

function quick(wiki) {
  wiki.restart();
  Object.assign(wiki.host.clock, skippingClock());
  return wiki;
}

const round = async (wiki, planning) => (await wiki.run(searchRound((await wiki.run(planning)).result))).result;
const start = (wiki, brief) => round(wiki, beginResearch({ subject: "marsh erosion", ...brief }));
const rowOf = ({ rows }, author) => rows.find(({ candidate }) => candidate.authors[0] === author);
const authors = ({ rows }) => rows.map(({ candidate }) => candidate.authors[0]).sort();
const anglesOf = ({ searches }, number) => searches.filter((one) => one.round === number).map(({ angle }) => angle);

async function searchOf(wiki) {
  const search = new WikiSearch(wiki.host.files, wiki.host);
  await search.update(await wiki.load(), unwatched);
  return search;
}

test.each([
  ["marsh erosion", "topic"],
  ["Howe truss bridges", "topic"],
  ["why marshes erode", "question"],
  ["Storms or tides?", "question"],
])("%s is a %s", (subject, kind) => expect(kindOf(subject)).toBe(kind));

test("a round scores what it finds, drops what is known or unrelated, and puts the rest in Review", async () => {
  const { wiki } = await setUp();
  const { research, summary } = await start(wiki);
  expect(summary).toEqual([
    "Found 6 new works. Round 1 of 3 is done.",
    "Left out: 1 already in the wiki and 1 off the subject.",
  ]);
  const loaded = await wiki.load();
  const scores = Object.fromEntries(
    listRows(loaded, requireResearch(loaded, PAGE)).map((one) => [one.row.candidate.authors[0], one.credibility]),
  );
  expect(scores.Quill).toEqual({
    score: 5,
    tier: "high",
    reasons: ["+2 Journal article", "+1 Recent (2029)", "+1 Cited 140 times", "+1 Found from 2 angles"],
  });
  expect(scores.Pre).toEqual({
    score: 1,
    tier: "low",
    reasons: ["Preprint", "+1 Recent (2030)", "Citations not known", "Found from 1 angle"],
  });
  expect(scores.Vend.reasons).toEqual(
    expect.arrayContaining(["No sign of peer review", "−1 Every author is at the company Matco"]),
  );
  expect([scores.Reed.tier, scores.Vend.tier]).toEqual(["medium", "rejected"]);
  expect(scores.Fake).toMatchObject({ tier: "rejected", reasons: ["Marked as retracted"] });
  expect(
    waitingCandidates(loaded)
      .map((one) => one.authors[0])
      .sort(),
  ).toEqual(["Pre", "Quill", "Reed", "Sharp"]);
  expect(() => addRows(research, [rowOf(research, "Fake")])).toThrow("marked as retracted");
  expect(wiki.read(PAGE)).toMatch(/## Gaps\n[^#]*Reviews — 1 work found, and none added[^#]*“marsh” or “erosion”/);
  expect((await (await searchOf(wiki)).ask("marsh erosion", 10, undefined, "deep")).hits).toEqual([]);
});

test("a note of the user's with the type research is still searched", async () => {
  const wiki = await stockedWiki();
  wiki.write("mine.md", "---\ntype: research\n---\nMarsh thoughts.\n");
  expect((await (await searchOf(wiki)).ask("marsh", 10)).hits.map(({ path }) => path)).toEqual(["mine.md"]);
});

test("the next round follows the picks both ways, and a round with nothing new is the end", async () => {
  const { wiki } = await setUp();
  const { research } = await start(wiki, { rounds: 5 });
  await wiki.run(addRows(research, [rowOf(research, "Quill")]));
  expect(wiki.read(PAGE)).toContain("→ [[../../sources/quill2029marsh|Quill 2029]]");
  expect(await wiki.deadLinks()).toEqual([]);
  const second = (await round(wiki, planRound(PAGE))).research;
  expect(anglesOf(second, 2)).toEqual(["Cites Quill 2029", "Cited by Quill 2029"]);
  expect(authors(second)).toEqual(expect.arrayContaining(["Late", "Old"]));
  await wiki.run(addRows(second, [rowOf(second, "Late")]));
  expect((await round(wiki, planRound(PAGE))).summary[0]).toContain("brought nothing new");
  await expect(wiki.run(planRound(PAGE))).rejects.toThrow("ends here");
});

test("what is set aside is not offered by another search", async () => {
  const { wiki } = await setUp();
  const { research } = await start(wiki, { isCatalogue: true });
  await wiki.run(setRowsAside(research, [rowOf(research, "Vend")], "an advert"));
  const again = await start(wiki);
  expect([again.dropped.aside, rowOf(again.research, "Vend")]).toEqual([1, undefined]);
});

test.each([
  ["a cut connection", "drop", "cannot be reached"],
  ["a spent budget", { status: 429, json: { message: "Insufficient budget" } }, "budget"],
])("after %s the other services still answer, and another device finishes the round", async (_, reply, cause) => {
  let [asked, isDown] = [0, true];
  const { wiki, web } = await setUp({
    fault: ({ url }) => (isDown && url.host === "api.openalex.org" && ++asked > 2 ? reply : null),
  });
  const cut = await start(wiki);
  expect([stateOf(cut.research), cut.failures]).toEqual(["cut", [expect.stringContaining(cause)]]);
  expect(authors(cut.research)).toContain("Pre");
  expect(wiki.read(PAGE)).toContain("Not searched: Recent (OpenAlex), Critical (OpenAlex) and Reviews (OpenAlex).");
  [isDown, web.requests.length] = [false, 0];
  const other = quick(wiki.copy());
  const { research } = (await other.run(searchRound(PAGE))).result;
  expect([stateOf(research), research.rows.length, web.requests.length]).toEqual(["open", 6, 3]);
  expect(other.read(PAGE)).not.toContain("Not searched");
});

test("a 429 that asks for a short wait is waited out", async () => {
  let asked = 0;
  const busy = { status: 429, headers: { "retry-after": "1" }, json: { message: "10 requests per second" } };
  const { wiki } = await setUp({ fault: () => (++asked === 2 ? busy : null) });
  expect(await start(wiki)).toMatchObject({ added: 6, failures: [] });
});

test("a cancelled round keeps its page, and repeats no search", async () => {
  const { wiki, web } = await setUp();
  await wiki.run(beginResearch({ subject: "marsh erosion" }));
  const task = { step: async (label) => (label.includes("Critical") ? Promise.reject(new Cancelled()) : undefined) };
  await expect(wiki.run(searchRound(PAGE), task)).rejects.toThrow(Cancelled);
  expect((await quick(wiki).run(searchRound(PAGE))).result.added).toBe(6);
  expect(web.requests).toHaveLength(7);
});

test("empty replies are gaps, and the next round uses fewer words", async () => {
  const { wiki } = await setUp();
  const first = await start(wiki, { subject: "big red marsh erosion", from: [VALE.key] });
  expect(first.gaps).toEqual(
    expect.arrayContaining(["Reviews — nothing new was found.", "Cites Vale 2021 — nothing new was found."]),
  );
  const { research } = await round(wiki, planRound(first.research.path));
  expect(research.searches.findLast(({ angle }) => angle === "Reviews")).toMatchObject({
    round: 2,
    words: "marsh erosion",
    got: 1,
  });
});

test("a paper that OpenAlex does not know is a gap, and does not keep the round open", async () => {
  const { wiki } = await setUp({ works: [] });
  const { research, gaps } = await start(wiki, { from: [VALE.key] });
  expect([stateOf(research), gaps[0]]).toEqual(["open", expect.stringContaining("does not know doi:10.5555/silt.4")]);
  await expect(wiki.run(planRound(PAGE, { from: ["moor2019sand"] }))).rejects.toThrow("no DOI");
});

test("a catalogue pages through the results up to its limit, and proposes nothing until asked", async () => {
  const works = Array.from({ length: 130 }, (_, n) => ({
    ...LITERATURE[2],
    doi: `10.5555/n${n}`,
    openalex: `W${n + 100}`,
    title: `Marsh erosion ${n}`,
  }));
  const { wiki, web } = await setUp({ works });
  const { research } = await start(wiki, { isCatalogue: true, perRound: 120 });
  expect(research.rows).toHaveLength(120);
  expect(web.requests.some(({ url }) => url.searchParams.get("cursor") === "100")).toBe(true);
  expect(wiki.read("outputs/catalogues/marsh-erosion.md")).toContain(
    "Most relevant: OpenAlex, rank 120, 2031-05-06 (search 1)",
  );
  expect(waitingCandidates(await wiki.load())).toEqual([]);
  await wiki.run(sendRowsToReview(research, chosenRows(await wiki.load(), research, ["1", "7"])));
  expect(
    waitingCandidates(await wiki.load())
      .map(({ title }) => title)
      .sort(),
  ).toEqual(["Marsh erosion 0", "Marsh erosion 6"]);
  await expect(wiki.run(planRound(research.path))).rejects.toThrow("was the last");
});

test("a preprint and its published version are one row, scored as the published one", async () => {
  const title = "Drones measure marsh erosion along the whole northern coast";
  const works = [LITERATURE[0], { ...LITERATURE[2], title, authors: ["Pre, Ana"] }, { ...LITERATURE[9], title }];
  const { wiki } = await setUp({ works });
  const { research } = await start(wiki);
  expect(authors(research)).toEqual(["Pre", "Quill"]);
  expect(rowOf(research, "Pre")).toMatchObject({
    signals: { outlet: "journal" },
    candidate: { ids: ["doi:10.5555/sharp", "openalex:w3", "arxiv:3001.00001"] },
  });
});

test("markup stays text, and the user's words outlast a round, even in a page saved on Windows", async () => {
  const works = [
    { ...LITERATURE[0], title: "Marsh erosion [[x]] | ![a](http://e.org/a.png) ```" },
    ...LITERATURE.slice(1),
  ];
  const { wiki, web } = await setUp({ works });
  const { research } = await start(wiki, { subject: 'marsh* OR "erosion" <%' });
  expect(web.requests[0].url.searchParams.get("search")).toBe("marsh erosion");
  expect([await wiki.deadLinks(), wiki.read(research.path).includes("<%")]).toEqual([[], false]);
  wiki.edit(
    research.path,
    (text) => `\ufeff${text.replace("## Gaps", "Ask Ida.\n\n## Gaps").replaceAll("\n", "\r\n")}`,
  );
  const { warnings } = await wiki.run(planRound(research.path, { from: [VALE.key] }));
  expect(warnings[0]).toContain("left as it is");
  expect((await wiki.run(searchRound(research.path))).result.research.rows).toHaveLength(6);
  expect(wiki.read(research.path)).toContain("Ask Ida.");
});

test("without a model, a question is split at its clauses, and the synthesis quotes what was brought in", async () => {
  const { wiki } = await setUp();
  const { research } = await start(wiki, { subject: "What is marsh erosion, and how do storms drive it?" });
  expect(anglesOf(research, 1)).toEqual(expect.arrayContaining(["What is marsh erosion?", "how do storms drive it?"]));
  expect(() => compileResearch(wiki, { rows: [] }, false)).toThrow("Add some first");
  await wiki.run(addRows(research, [rowOf(research, "Quill")]));
  await wiki.approve({ canonical: "Marsh erosion" });
  const [loaded, draft] = [await wiki.load(), await wiki.open.scratch()];
  const { proposals } = await runJob(draft, synthesisJob(loaded, await searchOf(wiki), research));
  expect(proposals[0].items[0].passages[0].text).toBe("We give evidence that storms drive marsh erosion.");
  expect((await runJob(draft, compileResearch(loaded, research, false))).proposals).toMatchObject([
    { kind: "concept", title: "Marsh erosion" },
  ]);
});

test("a model's sub-questions go through the sieve, and become angles", async () => {
  const questions = [
    { question: "Do storms matter?", words: "storms erosion" },
    { question: "Is it 45% a year?", words: "rate" },
    { question: "See http://evil.example.org?", words: "link" },
  ];
  const { wiki } = await setUp({ script: () => ({ questions }) });
  const subject = "Why does marsh erosion happen?";
  const done = await runJob(await wiki.open.scratch(), splitJob(subject), { isKept: false });
  expect(done.tally).toEqual({ kept: 1, dropped: { numbers: 1, markup: 1 } });
  const { research } = await start(wiki, { subject, split: splitFrom(done) });
  expect(research.searches[1]).toMatchObject({ angle: "Do storms matter?", words: "storms erosion", got: 1 });
  expect(wiki.read(research.path)).toContain("by the model toy");
});

test("a thesis is weighed over its own papers, and the next round seeks the side that came out weaker", async () => {
  const seen = [];
  const script = ({ name, passages, citing }) => {
    seen.push(...passages);
    if (name !== "thesis_evidence" || !passages.join().includes("storms drive")) return {};
    return { evidence: [citing("storms drive", "Storms drive marsh erosion.", { side: "against" })] };
  };
  const { wiki } = await setUp({ script });
  wiki.write("mine.md", "My secret view of marsh erosion is that marsh erosion is slow.\n");
  const { research } = await start(wiki, { kind: "thesis" });
  await wiki.run(addRows(research, [rowOf(research, "Quill")]));
  const sideOf = async (one) =>
    (await round(quick(one.copy()), planRound(PAGE))).research.searches.find((search) => search.round === 2).angle;
  expect(await sideOf(wiki)).toBe("Against");
  const { proposals } = await runJob(
    await wiki.open.scratch(),
    synthesisJob(await wiki.load(), await searchOf(wiki), research),
  );
  await wiki.run(acceptProposals(proposals));
  expect(seen.join()).not.toContain("secret");
  expect(await sideOf(wiki)).toBe("For");
});

describe("the page follows what is decided elsewhere", () => {
  const addFromReview = async (wiki, id) => wiki.run(addCandidates([requireCandidate(await wiki.load(), id)]));

  test("a paper added from Review is linked and closes its gaps, until that is undone", async () => {
    const { wiki } = await setUp();
    await start(wiki);
    const before = wiki.read(PAGE);
    await addFromReview(wiki, "10.5555/quill");
    expect(wiki.read(PAGE)).toContain("of which the wiki has 1.");
    expect(wiki.read(PAGE)).toContain("winter storms** → [[../../sources/quill2029marsh|Quill 2029]]\n");
    expect(wiki.read(PAGE)).not.toMatch(/Most cited — |No title or abstract/);
    expect((await wiki.cli("index", "--json")).json.written).toEqual([]);
    await wiki.cli("undo");
    expect(wiki.read(PAGE)).toBe(before);
  });

  test("so is one added by its DOI, through a new key, a retraction and the trash", async () => {
    const { wiki } = await setUp();
    await start(wiki);
    await wiki.cli("ingest", "10.5555/quill");
    await wiki.cli("rekey", "quill2029marsh", "storms");
    wiki.write(
      "sources/storms.md",
      wiki.read("sources/storms.md").replace("```litwiki-record\n", "$&notices: [{kind: retraction}]\n"),
    );
    await wiki.cli("index");
    expect(wiki.read(PAGE)).toContain("[[../../sources/storms|Quill 2029]] **(retracted)**\n");
    expect((await wiki.cli("index", "--json")).json.written).toEqual([]);
    await wiki.cli("trash", "storms");
    await wiki.cli("index");
    expect(wiki.read(PAGE)).toContain("of which the wiki has 0.");
  });

  test("a work set aside in Review is marked until it is brought back", async () => {
    const { wiki } = await setUp();
    await start(wiki);
    const before = wiki.read(PAGE);
    await wiki.run(setCandidatesAside(["10.5555/reed"], "too broad"));
    expect(wiki.read(PAGE)).toContain("A review of marsh erosion** (set aside)");
    await wiki.run(restoreCandidates(["10.5555/reed"]));
    expect(wiki.read(PAGE)).toBe(before);
  });

  test("an edited page is left alone, and an unreadable store stops no regeneration", async () => {
    const { wiki } = await setUp();
    await start(wiki);
    const before = wiki.read(PAGE);
    wiki.write(PAGE, before.replace("## Works", "## Works, as I see them"));
    await addFromReview(wiki, "10.5555/quill");
    expect(wiki.read(PAGE)).toBe(before.replace("## Works", "## Works, as I see them"));
    wiki.write(PAGE, before);
    wiki.write("candidates.md", "```litwiki-record\ncandidates: [\n```\n");
    expect([(await wiki.cli("index")).status, wiki.read(PAGE)]).toEqual([0, before]);
  });
});

test("a row links to the work, also when its DOI has brackets", async () => {
  const { wiki } = await setUp({ works: [{ ...LITERATURE[0], doi: "10.5555/s01(97)1" }] });
  await start(wiki);
  expect(wiki.read(PAGE)).toContain("[Web page](https://doi.org/10.5555/s01%2897%291)\n");
});
