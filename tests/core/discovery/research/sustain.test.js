import { beginResearch } from "../../../../src/core/discovery/research/rounds";
import { requireDuration, sustain } from "../../../../src/core/discovery/research/sustain";
import { unwatched } from "../../../../src/core/task";
import { searchableWeb } from "../../../support/literature";
import { standInWeb } from "../../../support/web";
import { stockedWiki } from "../../../support/wiki";

const MINUTE = 60_000;

/** By the host's clock, each request takes a minute and nothing else takes any time to speak of. */
async function sustained(minutes, brief = {}, fault = () => null) {
  const [wiki, services] = [await stockedWiki(), searchableWeb()];
  let now = Date.now();
  await standInWeb((request) => {
    now += MINUTE;
    return fault(request) ?? services(request);
  });
  wiki.restart();
  Object.assign(wiki.host.clock, { now: () => now, wait: async (milliseconds) => void (now += milliseconds) });
  const minTime = minutes * MINUTE;
  const { result: path } = await wiki.run(beginResearch({ subject: "marsh erosion", minTime, ...brief }));
  return { wiki, ...(await sustain(wiki.open, path, minTime, unwatched)) };
}

test("it follows the credible finds, stops when a round brings nothing, and adds no paper by itself", async () => {
  const { wiki, stopped, summary, research } = await sustained(600);
  expect([stopped, summary[0]]).toEqual(["dry", expect.stringMatching(/^Found 8 new works in \d rounds\./)]);
  const angles = research.searches.map(({ angle }) => angle);
  expect(angles).toContain("Cites Quill 2029");
  expect(angles.join()).not.toMatch(/Fake|Late|Old/);
  expect((await wiki.load()).sources).toHaveLength(2);
});

test("no round begins once the time is up, and the one under way is finished", async () => {
  expect(await sustained(2)).toMatchObject({
    stopped: "time",
    summary: ["Found 6 new works in 1 round. Round 1 of 10 is done. The time is up."],
  });
});

test("the rounds that were given hold, and a failed search ends it", async () => {
  expect(await sustained(600, { rounds: 2 })).toMatchObject({ stopped: "rounds", added: 8 });
  const cut = await sustained(600, {}, ({ url }) => (url.host === "export.arxiv.org" ? "drop" : null));
  expect([cut.stopped, cut.failures.length, cut.summary[0]]).toEqual([
    "failed",
    1,
    expect.stringMatching(/unfinished/),
  ]);
});

test.each([
  ["10", 600],
  ["10m", 600],
  [" 1H 30min ", 5400],
  ["1,5 hours", 5400],
  ["90 seconds", 90],
])("%j is %i seconds", (typed, seconds) => expect(requireDuration(typed)).toBe(1000 * seconds));

test.each(["", "0m", "-5m", "soon", "2d", "500ms", "1:30"])("%j is refused", (typed) => {
  expect(() => requireDuration(typed)).toThrow("such as 10m");
});
