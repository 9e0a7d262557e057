import { restoreCandidates, setCandidatesAside } from "../../../../src/core/discovery/candidates/decide";
import { candidatesIn, propose, waitingCandidates } from "../../../../src/core/discovery/candidates/store";
import { candidateOf } from "../../../../src/core/services/asking/candidates";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { stockedWiki } from "../../../support/wiki";

const record = (doi, title, abstract = null) =>
  candidateOf("openalex", {
    ...emptyWork(),
    doi,
    title,
    abstract,
    year: 2030,
    authors: [{ family: "Orr", given: "A" }],
  });
const proposing = (name, ...records) => ({
  name: "watch",
  async run(draft) {
    const finds = records.map((each) => ({ record: each, lead: { by: "watch", name, why: "Cites Vale 2021" } }));
    return { subject: "found", result: await propose(draft, finds) };
  },
});
const NEAR = record("10.5555/near", "Tidal transport of silt in another estuary");
const FAR = record("10.5555/far", "Gauge theories on <%a lattice%>: ```a review```");

test("candidates wait closest first, with the reason, and a work of the wiki is never one", async () => {
  const scratch = await stockedWiki();
  await scratch.run(proposing("silt", FAR, NEAR, record("10.5555/SILT.4", "Any title")));
  const [near, far, other] = waitingCandidates(await scratch.load());
  expect([near.title, far.title, other]).toEqual([NEAR.work.title, FAR.work.title, undefined]);
  expect(near.closeBecause).toMatch(/^Worded like Vale/);
  expect(far.closeBecause).toBeNull();
});

test("a second find adds its lead, and a preprint is the same candidate as its paper", async () => {
  const scratch = await stockedWiki();
  await scratch.run(proposing("silt", NEAR));
  const { result } = await scratch.run(proposing("mud", record("10.1101/2030.1", NEAR.work.title)));
  expect(result).toEqual([]);
  expect(candidatesIn(await scratch.load())).toMatchObject([
    { ids: ["doi:10.5555/near", "doi:10.1101/2030.1"], leads: [{ name: "silt" }, { name: "mud" }] },
  ]);
  expect((await scratch.run(proposing("mud", NEAR))).entry).toBeNull();
});

test("what is set aside is not offered again until it is brought back", async () => {
  const scratch = await stockedWiki();
  await scratch.run(proposing("silt", NEAR));
  await scratch.run(setCandidatesAside(["https://doi.org/10.5555/NEAR"], "wrong estuary"));
  await scratch.run(proposing("mud", NEAR));
  expect(waitingCandidates(await scratch.load())).toEqual([]);
  await scratch.run(restoreCandidates(["doi:10.5555/near"]));
  expect(waitingCandidates(await scratch.load())).toHaveLength(1);
});

test("entries and fields that are not understood are kept, and a broken page is not written over", async () => {
  const scratch = await stockedWiki();
  const page = (yaml) => `Mine.\n\n\`\`\`litwiki-record\ncandidates:\n${yaml}\n\`\`\`\n`;
  scratch.write("candidates.md", page('  - {ids: ["doi:10.5555/a"], colour: red}\n  - {title: No id}'));
  await scratch.run(proposing("silt", NEAR));
  expect(scratch.read("candidates.md")).toMatch(/^Mine\.[^]*colour: red[^]*No id/);
  scratch.write("candidates.md", page("  - {ids: ["));
  await expect(scratch.run(proposing("silt", NEAR))).rejects.toThrow(/candidates\.md cannot be read at line/);
});

test("a shared figure does not make two works close", async () => {
  const scratch = await stockedWiki();
  const { result } = await scratch.run(proposing("silt", record("10.5555/one", "Quarks 1.5")));
  expect(result).toMatchObject([{ closeness: 0, closeBecause: null }]);
});

test("a work that two devices wrote down is one candidate, and stays aside if either set it aside", async () => {
  const scratch = await stockedWiki();
  const lines = [
    '{ids: ["doi:10.5555/a"], found: [{by: watch, name: silt}]}',
    '{ids: ["openalex:w2", "doi:10.5555/A"], found: [{by: watch, name: mud}], colour: red}',
    '{ids: ["doi:10.5555/b"]}',
    '{ids: ["doi:10.5555/b"], set_aside: dull}',
  ];
  scratch.write("candidates.md", `\`\`\`litwiki-record\ncandidates:\n  - ${lines.join("\n  - ")}\n\`\`\`\n`);
  expect(waitingCandidates(await scratch.load())).toMatchObject([
    { ids: ["doi:10.5555/a", "openalex:w2"], leads: [{ name: "silt" }, { name: "mud" }] },
  ]);
  await scratch.run(setCandidatesAside(["10.5555/a"], "wrong estuary"));
  expect(waitingCandidates(await scratch.load())).toEqual([]);
  expect(scratch.read("candidates.md").match(/ids:|colour: red/g)).toEqual(["ids:", "colour: red", "ids:"]);
});
