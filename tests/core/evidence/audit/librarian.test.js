import { scorePages } from "../../../../src/core/evidence/audit/librarian/librarian";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { switchTool } from "../../../../src/core/workspace/setup/tools";
import { TODAY } from "../../../support/wiki";
import { ESSAY, MOOR, VALE, wikiSaying } from "./shelf";

const TEXT = `---\ncreated: ${TODAY}\n---\nSilt thins [[vale2021tidal]].`;
const YEAR_AGO = "2030-05-06";

async function scoring(options) {
  const wiki = await wikiSaying(TEXT, options);
  await wiki.run(switchTool("librarian", true));
  return wiki;
}

async function pointsOf(wiki, name = ESSAY) {
  const [{ staleness, quality }] = await scorePages(await wiki.open.scratch(), name);
  return Object.fromEntries([...staleness.parts, ...quality.parts].map((part) => [part.name, part.points]));
}

const adding = (words) => (wiki) => wiki.edit(ESSAY, (text) => `${text}\n${words}\n`);
const setting = (path, properties) => (wiki) => wiki.set(path, properties);

test("a short, new page on one paper of ten years ago", async () => {
  expect(await pointsOf(await scoring())).toEqual({
    ...{ "Source freshness": 13, Verification: 25, Revision: 25, "Chain integrity": 25 },
    ...{ "Source diversity": 5, Depth: 0, "Cross-references": 3, Summary: 0 },
  });
});

test("the reason for chain integrity counts the works that do not stand", async () => {
  const wiki = await scoring();
  const reason = async () => (await scorePages(await wiki.open.scratch(), ESSAY))[0].staleness.parts.at(-1).reason;
  expect(await reason()).toContain("1 work, with none set aside");
  await wiki.record(VALE, { notices: [{ kind: "retraction" }] });
  expect(await reason()).toContain("1 work, with 1 set aside");
});

test.each([
  ["Source freshness", 25, setting(VALE, { year: 2031 })],
  ["Source freshness", 20, setting(ESSAY, { volatility: "cold" })],
  ["Source freshness", 6, setting(ESSAY, { created: YEAR_AGO, about: "[[estuary]]" })],
  ["Revision", 13, setting(ESSAY, { created: YEAR_AGO })],
  ["Revision", 2, setting(ESSAY, { created: YEAR_AGO, volatility: "Hot" })],
  ["Revision", 25, setting(ESSAY, { created: YEAR_AGO, updated: TODAY })],
  ["Revision", 0, setting(ESSAY, { status: "stale" })],
  ["Revision", 0, setting(ESSAY, { created: null })],
  ["Chain integrity", 0, (wiki) => wiki.record(VALE, { notices: [{ kind: "retraction" }] })],
  ["Chain integrity", 0, setting(MOOR, { supersedes: ["[[vale2021tidal]]"] })],
  ["Chain integrity", 13, (wiki) => wiki.swap(VALE, "holds: full", "holds: empty")],
  ["Chain integrity", 13, adding("[[gone]]")],
  ["Source diversity", 10, adding("[@moor2019sand]")],
  ["Depth", 15, adding("silt ".repeat(400))],
  ["Depth", 2, adding("[[vale2021tidal#^e1]]")],
  ["Cross-references", 6, adding("[[estuary]]")],
  ["Cross-references", 8, (wiki) => wiki.write("outputs/talk.md", "[[essay]]")],
  ["Cross-references", 3, (wiki) => wiki.write("inventory/tasks/revise.md", "[[essay]]")],
  ["Summary", 25, setting(ESSAY, { summary: "Silt thins out upstream, by a little in each kilometre." })],
  ["Summary", 13, setting(ESSAY, { summary: "Silt." })],
])("%s comes to %d (%#)", async (part, points, change) => {
  const wiki = await scoring();
  change(wiki);
  expect((await pointsOf(wiki))[part]).toBe(points);
});

test("verification fades, and is nothing for a work that nobody has asked about", async () => {
  expect((await pointsOf(await scoring({ checked: YEAR_AGO }))).Verification).toBe(13);
  const wiki = await scoring({ checked: null });
  expect((await pointsOf(wiki)).Verification).toBe(0);
  wiki.record(VALE, { verified: { on: TODAY } });
  expect((await pointsOf(wiki)).Verification).toBe(25);
});

test("the whole wiki comes lowest first, flagged under 40, and nothing is written", async () => {
  const wiki = await scoring();
  const before = wiki.snapshot();
  const pages = await scorePages(await wiki.open.scratch());
  expect(pages.map(({ path, flagged }) => [path, flagged])).toEqual([
    [ESSAY, true],
    ["systems/estuary.md", true],
    [VALE, false],
  ]);
  expect(wiki.snapshot()).toEqual(before);
});

test("volatility also decides when the check calls a page stale", async () => {
  const wiki = await scoring();
  const isStale = async (properties) => {
    wiki.set(ESSAY, properties);
    return (await checkWiki(await wiki.open.scratch())).findings.some(({ code }) => code === "stale-page");
  };
  expect(await isStale({ created: "2031-01-01" })).toBe(false);
  expect(await isStale({ volatility: "hot" })).toBe(true);
  expect(await isStale({ created: "2029-06-01", volatility: "cold" })).toBe(false);
});
