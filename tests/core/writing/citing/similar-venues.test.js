import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../../src/core/upkeep/lint/operations";
import { unwatched } from "../../../../src/core/task";
import { makeNamePage } from "../../../../src/core/writing/citing/name-page";
import { similarVenues } from "../../../../src/core/writing/citing/similar-venues";
import { library } from "./library";

const groupsOf = async (venues) => (await similarVenues(venues, unwatched)).map((group) => group.toSorted());

test.each([
  [["J Silt Res", "J. Silt Res.", "Journal of Silt Research", "The journal of silt research"]],
  [["SILT & TIDE", "Silt and Tide"]],
  [["Proc. Natl. Silt Acad.", "Proceedings of the National Silt Academy"]],
  [["Tidal Rev. B", "Tidal Review B"]],
  [["Journal of Tidal Behavior", "Journal of Tidal Behaviour"]],
  [["Annals of Estuarine Research", "Annals of Estuarine Reserach"]],
  [["Sedimentol.", "Sedimentology"]],
])("%j are one venue", async (venues) => expect(await groupsOf(venues)).toEqual([venues]));

test.each([
  [["Tidal Review B", "Tidal Review D", "Tidal Review", "Tidal Review Letters"]],
  [["Tidal Rev. A", "Tidal Review Applied"]],
  [["Proceedings of Silt Days 2019", "Proceedings of Silt Days 2020"]],
  [["Proc. 2nd Silt Workshop", "Proceedings of the 22nd Silt Workshop"]],
  [["Silt Studies II", "Silt Studies III"]],
  [["Coastal Microeconomics Review", "Coastal Macroeconomics Review"]],
  [["Silt", "Siltation"]],
  [["Coast. J. Phys.", "Coastal Journal of Physics", "Coastal Journal of Physiology"]],
  [["C++ Notes", "C Notes"]],
  [["???", "—"]],
])("%j are kept apart", async (venues) => expect(await groupsOf(venues)).toEqual([]));

test("among thousands of venues with the same initials, each abbreviation finds its own", async () => {
  const word = (n) => [...String(n).padStart(4, "0")].map((digit) => "abcdefghij"[digit] + "z").join("");
  const venues = Array.from({ length: 2000 }, (_, n) => [
    `Journal of S${word(n)}ology Research`,
    `J. S${word(n)}. Res.`,
  ]);
  expect(await groupsOf(venues.flat())).toHaveLength(2000);
});

test("a group is one finding, whose fix needs a choice, unifies the spelling and keeps the venue's page", async () => {
  const venues = ["J. Silt Res.", "J. Silt Res.", "JOURNAL OF SILT RESEARCH", "Journal of Silt Research"];
  const wiki = await library(Object.fromEntries(venues.map((venue, n) => [`p${n}`, { venue, year: 2020 }])));
  const { result: page } = await wiki.run(makeNamePage("venue", "J. Silt Res."));
  const findings = async () => {
    return (await checkWiki(await wiki.open.scratch())).findings.filter(({ code }) => code === "venue-near-duplicate");
  };
  const [finding, ...others] = await findings();
  expect(others).toEqual([]);
  expect(finding.fixes[0]).toMatchObject({ label: 'Use "Journal of Silt Research"', needsChoice: true });
  await wiki.run(applyFixes([{ id: finding.id, fix: 0 }]));
  expect((await wiki.load()).sources.map(({ work }) => work.venue)).toEqual(venues.map(() => venues[3]));
  expect(wiki.read(page)).toContain("## Papers (4)");
  expect(await findings()).toEqual([]);
});

test.each([
  ["Review of tidal research", "Review of Tidal Research"],
  ["Review Of Tidal Research", "Review of Tidal Research"],
  ["SEDIMENTS", "Sediments"],
])("%s gives way to %s, though more papers have it", async (common, proper) => {
  const wiki = await library({ a: { venue: common }, b: { venue: common }, c: { venue: proper } });
  const { findings } = await checkWiki(await wiki.open.scratch());
  expect(findings.find(({ code }) => code === "venue-near-duplicate").fixes[0].label).toBe(`Use "${proper}"`);
});

test("a publisher is refused a venue page, with the reason", async () => {
  const wiki = await library({ a: { venue: "Ebb Press", publisher: "Ebb Press" } });
  await expect(wiki.run(makeNamePage("venue", "Ebb"))).rejects.toThrow("publisher of 1 work, and a publisher is not");
});
