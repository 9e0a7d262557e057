import { oneSidedConcept } from "../../../../src/core/upkeep/lint/rules/terms/one-sided-concept";
import { ESTUARY } from "../../../../src/core/upkeep/lint/sample";
import { Sample } from "./sample";

test.each([
  ["## Counter-Arguments and Gaps\n\nStorms undo it.", 0],
  ["### Known limitations\r\n- One tide.", 0],
  ["**Caveat:** one tide.", 0],
  ["> [!warning] Contradiction with [[moor2019flux]]", 0],
  ["See [[tides]].", 0],
  ["## Counter-arguments\n\n## See also\n\nMud.", 1],
  ["## Critical shear stress\n\nIt is low.", 1],
])("a long account that ends in %j has %i findings", async (ending, count) => {
  const wiki = await Sample.make();
  await wiki.plant(oneSidedConcept.examples[0]);
  wiki.write("debates/tides.md", "# Tides\n");
  wiki.edit(ESTUARY, (text) => `${text}\n${ending}\n`);
  expect(await wiki.findings("one-sided-concept")).toHaveLength(count);
});

test("a short note, and a concept with few papers, are left alone", async () => {
  const wiki = await Sample.make();
  await wiki.plant(oneSidedConcept.examples[0]);
  wiki.edit("methods/adcp.md", (text) => `${text}\n${"It hears the current well.\n".repeat(40)}`);
  wiki.edit(ESTUARY, (text) => text.replace(/(The tide carries.*\n)+/, "$1"));
  expect(await wiki.findings("one-sided-concept")).toEqual([]);
});
