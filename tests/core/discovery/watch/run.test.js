import { addCandidates, setCandidatesAside } from "../../../../src/core/discovery/candidates/decide";
import { waitingCandidates } from "../../../../src/core/discovery/candidates/store";
import { rekey } from "../../../../src/core/papers/sources/rekey";
import { merge } from "../../../../src/core/upkeep/tidy/merge";
import { addWatch, removeWatches } from "../../../../src/core/discovery/watch/manage";
import { runWatches } from "../../../../src/core/discovery/watch/run";
import { watchesIn } from "../../../../src/core/discovery/watch/store";
import { openalexAuthor, openalexWork } from "../../../support/openalex";
import { WatchedWeb } from "../../../support/watched-web";
import { skippingClock, standInWeb } from "../../../support/web";
import { MOOR, VALE, clip, stockedWiki } from "../../../support/wiki";

const CITING = { kind: "citing", target: VALE.key };
const ARXIV = { kind: "arxiv", target: "cat:physics.geo-ph" };
const OLD = { date: "2029-02-03" };
const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const isSecondPage = (url) => url.searchParams.get("cursor")?.startsWith("after");

async function watching(...requests) {
  const [scratch, web] = [await stockedWiki(), new WatchedWeb()];
  Object.assign(scratch.host.clock, skippingClock());
  const server = await standInWeb(web.answer);
  for (const request of requests) await scratch.run(addWatch(request));
  const run = async (...names) => (await scratch.run(runWatches(names))).result;
  const waiting = async () =>
    waitingCandidates(await scratch.load())
      .map(({ ids }) => ids[0])
      .sort();
  return { scratch, web, server, run, waiting };
}

describe("what is new", () => {
  test("a first look passes over what is older than `since`, and a later one takes what was indexed late", async () => {
    const { scratch, web, run, waiting } = await watching({ ...CITING, since: "2031-03-01" });
    web.cite([2], OLD);
    web.cite([3], { date: "2031-03-01" });
    web.cite([4], { date: "2031-01-01" });
    expect(await run()).toMatchObject([{ name: "Cites Vale 2021", returned: 3, older: 1, overflowed: false }]);
    expect(await waiting()).toEqual(["doi:10.5555/w3", "doi:10.5555/w4"]);
    expect((await scratch.run(runWatches())).entry).toBeNull();
    web.cite([5], OLD);
    expect(await run()).toMatchObject([{ found: [{ title: "Study 5 of mud", leads: [{ why: "Cites Vale 2021" }] }] }]);
  });

  test("an empty reply is a look like any other", async () => {
    const { web, run, waiting } = await watching(CITING, ARXIV, { kind: "github", target: "silt" });
    expect((await run()).map(({ status, returned }) => [status, returned])).toEqual(Array(3).fill(["looked", 0]));
    web.cite([2], OLD);
    await run();
    expect(await waiting()).toEqual(["doi:10.5555/w2"]);
  });

  test("a work that gains a DOI is not new again", async () => {
    const { web, run } = await watching(CITING);
    web.cite([2], { ...OLD, doi: null });
    await run();
    web.works[1].doi = "https://doi.org/10.5555/late";
    expect(await run()).toMatchObject([{ unseen: 0 }]);
  });

  test("it pages through its window, and says when that overflowed", async () => {
    const { web, run, waiting } = await watching(CITING);
    web.cite(range(10, 150));
    expect(await run()).toMatchObject([{ unseen: 150, overflowed: false }]);
    web.cite(range(200, 120), { date: "2031-05-02" });
    expect(await run()).toMatchObject([{ returned: 200, unseen: 120, overflowed: false }]);
    web.cite(range(400, 230), { date: "2031-05-03" });
    expect(await run()).toMatchObject([{ unseen: 200, overflowed: true }]);
    expect(await waiting()).toHaveLength(470);
  });

  test("related works are proposed whatever their date, but not those had or set aside", async () => {
    const { scratch, web, run, waiting } = await watching(CITING, { kind: "related", target: "10.5555/silt.4" });
    web.cite([2]);
    await run("cites vale 2021");
    await scratch.run(setCandidatesAside(["doi:10.5555/w2"], "off topic"));
    web.works.push(openalexWork(3, OLD));
    web.works[0].related_works = [1, 2, 3, 99].map((number) => `https://openalex.org/W${number}`);
    expect(await run("Related to Vale 2021")).toMatchObject([{ unseen: 3, found: [{ year: 2029 }] }]);
    expect(await waiting()).toEqual(["doi:10.5555/w3"]);
  });

  test("citations of a preprint and of its published version both count", async () => {
    const { scratch, web, run, waiting } = await watching(CITING);
    scratch.edit(VALE.page, (text) => text.replace("doi:", 'arxiv: "2104.01230"\ndoi:'));
    web.works.push(openalexWork(7, { doi: "10.48550/arxiv.2104.01230" }), openalexWork(8, { cites: [7] }));
    web.cite([2]);
    await run();
    expect(await waiting()).toEqual(["doi:10.5555/w2", "doi:10.5555/w8"]);
  });

  test("an arXiv paper is one candidate, whether it comes by its id or by its DOI", async () => {
    const { web, server, run, waiting } = await watching({ kind: "arxiv", target: "silt “tidal flat”" }, CITING);
    web.preprints = [{ id: "3105.00001", title: "Mud", date: "2031-05-01" }];
    web.cite([2], { doi: "10.48550/arXiv.3105.00001" });
    await run();
    expect(await waiting()).toEqual(["arxiv:3105.00001"]);
    expect(Object.fromEntries(server.requests[0].url.searchParams)).toMatchObject({
      search_query: 'all:silt AND all:"tidal flat"',
      sortBy: "submittedDate",
      max_results: "50",
    });
  });

  test("a repository and a work without a DOI can be added", async () => {
    const { scratch, web, run, waiting } = await watching({ kind: "github", target: "topic:silt" }, CITING);
    web.repositories = [
      { name: "Orr/Silt", date: "2031-05-01" },
      { name: "orr/old", ...OLD },
    ];
    web.cite([2000001], { doi: null });
    await run();
    expect(await waiting()).toEqual(["github:orr/silt", "openalex:w2000001"]);
    const { result } = await scratch.run(addCandidates(waitingCandidates(await scratch.load())));
    expect(result.map(({ status }) => status)).toEqual(["added", "added"]);
    expect(await waiting()).toEqual([]);
  });
});

describe("a look that fails", () => {
  const busy = { status: 429, headers: { "retry-after": "2" }, json: { error: "Rate limit exceeded" } };

  test.each([
    ["a cut connection", "drop", /OpenAlex cannot be reached/],
    ["a lasting 429", busy, /OpenAlex is busy/],
    ["a sign-in page", { body: "<html>Sign in</html>" }, /not what that service sends/],
  ])("%s on the second page records not even the first, and the others go on", async (_, reply, message) => {
    const { scratch, web, run, waiting } = await watching(CITING, ARXIV);
    web.cite(range(10, 150));
    web.preprints = [{ id: "3105.00001", title: "Mud", date: "2031-05-01" }];
    web.interfere = (url) => (isSecondPage(url) || url.host.includes("semantic") ? reply : undefined);
    expect(await run()).toMatchObject([{ status: "failed", message: expect.stringMatching(message) }, { unseen: 1 }]);
    expect(await waiting()).toEqual(["arxiv:3105.00001"]);
    expect(watchesIn(await scratch.load())[0]).toMatchObject({ answeredBy: [], seen: [] });
    web.interfere = () => undefined;
    expect(await run()).toMatchObject([{ unseen: 150 }, { unseen: 0 }]);
  });

  test("a passing 429 is waited out", async () => {
    const { web, run } = await watching(CITING);
    web.cite(range(10, 150));
    const replies = [busy];
    web.interfere = (url) => (isSecondPage(url) ? replies.pop() : undefined);
    expect(await run()).toMatchObject([{ service: "openalex", unseen: 150 }]);
  });

  test("Semantic Scholar stands in for OpenAlex, without making old works new", async () => {
    const { web, run, waiting } = await watching(CITING);
    web.cite([2]);
    await run();
    web.citations = [...range(10, 300).map((n) => ({ doi: `10.5555/s${n}`, ...OLD })), { doi: "10.5555/W2" }];
    web.citations.push({ doi: "10.5555/fresh", date: "2031-05-05" });
    web.interfere = ({ host }) =>
      host.includes("openalex") ? { status: 429, body: "Insufficient budget" } : undefined;
    expect(await run()).toMatchObject([{ service: "semanticscholar", message: expect.stringMatching(/budget/) }]);
    expect(await waiting()).toEqual(["doi:10.5555/fresh", "doi:10.5555/w2"]);
  });

  test.each([
    [{ status: 422, json: { message: "Validation Failed" } }, /rejected/],
    [{ json: { incomplete_results: true, items: [] } }, /ran out of time/],
    [{ status: 403, headers: { "x-ratelimit-remaining": "0" } }, /limit of searches/],
  ])("GitHub's %j is not taken for an empty reply", async (reply, message) => {
    const { scratch, web } = await watching({ kind: "github", target: "silt" });
    web.interfere = () => reply;
    const { entry, result } = await scratch.run(runWatches());
    expect([entry, result[0].message]).toEqual([null, expect.stringMatching(message)]);
  });
});

describe("keeping watches", () => {
  test("an author is chosen among namesakes, or given by ORCID", async () => {
    const { scratch, web, run, waiting } = await watching();
    web.authors = [
      openalexAuthor("A7", "Ann Orr", { at: "Leiden" }),
      openalexAuthor("A8", "Ann Orr", { orcid: "0000-0002-1825-009X" }),
    ];
    web.works.push(...[7, 8].map((n) => openalexWork(n, { authors: [{ name: "Ann Orr", id: `A${n}` }] })));
    const add = (target) => scratch.run(addWatch({ kind: "author", target }));
    await expect(add("Ann Orr")).rejects.toThrow(/A7 {2}Ann Orr · Leiden · 1 work\n {2}A8/);
    await expect(add("Bo Nobody")).rejects.toThrow(/knows no author/);
    await add("https://orcid.org/0000-0002-1825-009x");
    await run();
    expect(await waiting()).toEqual(["doi:10.5555/w8"]);
    await expect(add("a8")).rejects.toThrow('"By Ann Orr" watches that already.');
    expect((await add("https://openalex.org/A7")).result.name).toBe("By Ann Orr (2)");
  });

  test.each([
    [{ kind: "citing", target: MOOR.key }, /has no DOI/],
    [{ kind: "related", target: "nobody2020" }, /No work has/],
    [{ kind: "arxiv", target: " " }, /Give the query/],
    [{ ...ARXIV, since: "2031-02-30" }, /not a date/],
    [{ ...ARXIV, name: "CITES vale 2021" }, /named .* already/],
    [CITING, /watches that already/],
  ])("%j is refused", async (request, message) => {
    const { scratch } = await watching(CITING);
    await expect(scratch.run(addWatch(request))).rejects.toThrow(message);
  });

  test("a watch follows a changed key, and then a merge", async () => {
    const { scratch, web, run } = await watching(CITING);
    await scratch.run(rekey(VALE.key, "silt"));
    web.cite([2]);
    expect(await run()).toMatchObject([{ unseen: 1 }]);
    expect(scratch.read("watches.md")).toContain("work: silt,");
    const [{ key }] = await scratch.ingest(clip({ title: "Silt, once more", published: "2022-01-01" }));
    await scratch.run(merge(key, ["silt"]));
    web.cite([3]);
    expect(await run()).toMatchObject([{ found: [{ leads: [{ why: "Cites Vale 2022" }] }] }]);
  });

  test("a watch that two devices have run is one, and has seen what either saw", async () => {
    const { scratch, web, run } = await watching(CITING);
    web.cite([2]);
    await run();
    scratch.edit("watches.md", (text) => text.replace(/^ +- .*\n/m, (line) => line + line.replace("/w2", "/w3")));
    const { findings } = (await scratch.cli("lint", "--json")).json;
    expect(findings.filter(({ code }) => code === "broken-watch")).toEqual([]);
    web.cite([3, 4]);
    expect(await run()).toMatchObject([{ found: [{ title: "Study 4 of mud" }] }]);
    expect(scratch.read("watches.md").match(/name:/g)).toHaveLength(1);
  });

  test("offline, the cause is given once", async () => {
    const { scratch } = await watching(CITING);
    expect((await scratch.cli("watch", "run", "--offline")).out.match(/--offline forbids/g)).toHaveLength(1);
  });

  test("whatever is typed stays text, and what was added by hand is kept", async () => {
    const typed = { kind: "github", target: "a&b=c #1 ```", name: "007", why: "<%x%> [[y]], {z}: 'no'" };
    const { scratch, server, run } = await watching(typed, ARXIV);
    scratch.edit("watches.md", (text) => text.replace("kind: github", "kind: github, colour: red"));
    await run("007");
    await scratch.run(removeWatches(["On arXiv: cat:physics.geo-ph"]));
    expect(server.requests.map(({ url }) => url.searchParams.get("q"))).toEqual([typed.target]);
    expect(watchesIn(await scratch.load())).toMatchObject([{ ...typed, written: { colour: "red" } }]);
  });

  test.each([
    ["CRLF and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["no last line break", (text) => text.trimEnd()],
  ])("a page saved with %s works like a clean one", async (_, resave) => {
    const { scratch, web, run } = await watching(CITING);
    web.cite([2]);
    await run();
    for (const path of ["watches.md", "candidates.md"]) scratch.edit(path, resave);
    web.cite([3]);
    expect(await run()).toMatchObject([{ unseen: 1 }]);
    expect(waitingCandidates(await scratch.load())).toHaveLength(2);
  });
});
