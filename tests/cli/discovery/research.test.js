import { run } from "../../../src/cli/run";
import { LITERATURE, searchableWeb } from "../../support/literature";
import { MODEL, scripted } from "../../support/model";
import { standInWeb } from "../../support/web";
import { stockedWiki } from "../../support/wiki";

// The command line keeps the services' real paces.
jest.setTimeout(60_000);

test("a research is cut off, resumed, picked from, continued and written up", async () => {
  const [wiki, services] = [await stockedWiki(), searchableWeb()];
  let isCut = true;
  await standInWeb((request) => (isCut && request.url.host === "export.arxiv.org" ? "drop" : services(request)));
  const first = await wiki.cli("research", "marsh", "erosion");
  expect([first.status, first.out]).toEqual([
    1,
    expect.stringContaining("Next: litwiki research resume marsh-erosion"),
  ]);
  isCut = false;
  const resumed = await wiki.cli("research", "resume", "marsh-erosion", "--json");
  expect([resumed.status, resumed.json.state, resumed.json.added]).toEqual([0, "open", 1]);
  const added = await wiki.cli("research", "add", "marsh-erosion", "1", "--json");
  expect(added.json.results).toMatchObject([{ status: "added", key: "quill2029marsh" }]);
  expect((await wiki.cli("research", "next", "wiki/outputs/research/marsh-erosion.md")).out).toContain(
    "Roots hold the bank",
  );
  expect((await wiki.cli("research", "synthesise", "marsh-erosion", "--yes", "--json")).json.written).toContain(
    "queries/what-is-known-about-marsh-erosion.md",
  );
  expect((await wiki.cli("research")).out).toBe("outputs/research/marsh-erosion.md  Round 2 of 3 is done.\n");
  const { findings } = (await wiki.cli("lint", "--json")).json;
  expect(findings.filter(({ path }) => path.startsWith("outputs/"))).toEqual([]);
});

test("collect has the model split a question, adds nothing, and sends rows to Review when asked", async () => {
  const [wiki, services] = [await stockedWiki(), searchableWeb(LITERATURE)];
  Object.assign(wiki.environment, MODEL);
  const model = scripted(() => ({ questions: [{ question: "Do storms matter?", words: "storms erosion" }] }));
  await standInWeb((request) => services(request) ?? model(request));
  const { json } = await wiki.cli("collect", "What is marsh erosion?", "--per-round", "2", "--json");
  expect(json).toMatchObject({
    kind: "question",
    state: "done",
    written: ["outputs/catalogues/what-is-marsh-erosion.md"],
  });
  expect([json.rows.length, json.searches[1].angle]).toEqual([2, "Do storms matter?"]);
  await wiki.cli("collect", "to-review", json.path, "all");
  expect((await wiki.cli("candidates", "--json")).json.total).toBe(2);
  expect((await wiki.cli("collect", "add", json.path, "9")).error).toContain('no row "9"');
});

test("a dry run and bad input send and write nothing, and offline a thesis's searches wait", async () => {
  const [wiki, web] = [await stockedWiki(), await standInWeb(() => null)];
  wiki.write("synthesis/claim.md", "---\ntype: thesis\nquestion: Storms erode marshes\n---\n");
  const before = wiki.snapshot();
  expect((await wiki.cli("research", "marsh", "--dry-run")).out).toContain("No search was made.");
  for (const words of [["what is the"], ["marsh", "--rounds", "99"], ["marsh", "--from", "nobody"], ["show", "index"]])
    expect((await wiki.cli("research", ...words)).status).toBe(2);
  expect(wiki.snapshot()).toEqual(before);
  const { status, json } = await wiki.cli("research", "synthesis/claim.md", "--offline", "--json");
  expect([status, json.kind, json.subject, json.state]).toEqual([1, "thesis", "Storms erode marshes", "cut"]);
  expect(web.requests).toEqual([]);
});

test("--min-time searches without being asked again, and says why it stopped", async () => {
  const wiki = await stockedWiki();
  await standInWeb(searchableWeb());
  expect((await wiki.cli("research", "marsh", "--min-time", "soon")).status).toBe(2);
  const first = await wiki.cli("research", "marsh", "erosion", "--min-time", "0.001s", "--json");
  expect(first.json).toMatchObject({ stopped: "time", round: 1, rounds: 10, added: 6 });
  const { out } = await wiki.cli("research", "next", "marsh-erosion", "--min-time", "1h", "--rounds", "2");
  expect(out).toMatch(/Roots hold the bank[^]*Found 2 new works in 1 round\. Round 2 of 2/);
  expect(out).not.toContain("winter storms");
});

test("an interrupted --min-time says that its rounds are saved", async () => {
  const [wiki, services] = [await stockedWiki(), searchableWeb()];
  let [isInterrupted, out] = [false, ""];
  await standInWeb((request) => {
    isInterrupted ||= request.url.searchParams.get("filter")?.startsWith("cites:");
    return services(request);
  });
  const status = await run(["research", "marsh erosion", "--min-time", "1h", "--wiki", wiki.root], {
    ...{ environment: wiki.environment, workingFolder: wiki.base, isInteractive: false },
    ...{ out: (text) => (out += text), error: () => undefined, isInterrupted: () => isInterrupted },
  });
  expect([status, out]).toEqual([1, expect.stringContaining("The rounds so far are saved")]);
  expect((await wiki.cli("research", "show", "marsh-erosion", "--json")).json.rows).toHaveLength(6);
});
