import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { unwatched } from "../../../src/core/task";
import { MOOR, stockedWiki } from "../../support/wiki";

/** Whether a new process goes through the papers again. */
async function makesThePass(wiki, program) {
  wiki.restart();
  if (program) wiki.host.device.program = program;
  const labels = new Set();
  await wiki.run(regenerateIndexes, { ...unwatched, step: async (label) => void labels.add(label) });
  return labels.has("Tagging");
}

async function settledWiki() {
  const wiki = await stockedWiki();
  expect(await makesThePass(wiki)).toBe(true);
  expect(await makesThePass(wiki)).toBe(false);
  return wiki;
}

test("an edit to a settled wiki reaches the concept pages", async () => {
  const wiki = await settledWiki();
  wiki.edit(MOOR.page, (text) => text.replace(/^title: .*$/m, "title: Dunes under a rising sea"));
  expect(await makesThePass(wiki)).toBe(true);
  expect(wiki.read("methods/sonar.md")).toContain("Dunes under a rising sea");
});

test("a page removed from a settled wiki is made again", async () => {
  const wiki = await settledWiki();
  wiki.remove("methods/sonar.md");
  await makesThePass(wiki);
  expect(wiki.has("methods/sonar.md")).toBe(true);
});

test("another version of the program looks for itself", async () => {
  expect(await makesThePass(await settledWiki(), "another")).toBe(true);
});

test("lint finds a block that has fallen behind since it last found nothing", async () => {
  const wiki = await settledWiki();
  const rules = async () => (await wiki.cli("lint", "--json")).json.findings.map(({ code }) => code);
  const before = await rules();
  wiki.edit(MOOR.page, (text) => text.replace(/^title: .*$/m, "title: Dunes under a rising sea"));
  expect((await rules()).filter((rule) => !before.includes(rule))).toContain("index-drift");
});
