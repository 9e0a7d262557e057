import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { changeTerm, mergeTerms } from "../../../../src/core/papers/terms/restructure";
import { addTag, removeTag } from "../../../../src/core/papers/terms/tags";
import { MOOR, VALE, clip, newWiki, stockedWiki } from "../../../support/wiki";

const withProperty = (line) => (text) => text.replace("\ncreated:", `\n${line}\ncreated:`);

test("tags come from title, keywords and abstract; the body gives mentions, and the references nothing", async () => {
  const scratch = await newWiki();
  await scratch.approve(...["Silt", "Dredging", "Estuary", "Lidar", "Sonar"].map((canonical) => ({ canonical })));
  const body = `## Methods\n\n${"We flew a lidar over the flats at each low tide. ".repeat(5)}\n\n## References\n\n1. Moor, B. (2019). Sonar at sea.\n2. Reed, A. (2018). More sonar.\n`;
  await scratch.ingest(clip({ keywords: ["dredging"], body }));
  expect(await scratch.tags(VALE.key)).toEqual(["dredging", "estuary", "silt"]);
  expect((await scratch.load()).source(VALE.key).record.mentions).toEqual({ methods: ["lidar"] });
  expect(scratch.read("methods/lidar.md")).toContain("## Mentioned in the text of (1)");

  await scratch.run(addTag(VALE.key, "methods", "Lidar"));
  expect(scratch.read("methods/lidar.md")).toContain("## Papers (1)");
  expect(scratch.read("methods/lidar.md") + scratch.read(VALE.page)).not.toMatch(/Mentioned in|Mentions:/);
});

test("mentions stand on a device that lacks the copy", async () => {
  const scratch = await newWiki();
  await scratch.approve({ canonical: "Lidar" });
  await scratch.ingest(clip({ body: `## Methods\n\n${"We flew a lidar over the flats at low tide. ".repeat(5)}` }));
  const phone = scratch.copy();
  phone.remove("raw");
  expect((await phone.run(regenerateIndexes)).entry).toBeNull();
});

test.each([
  ["by the command", (scratch) => scratch.run(removeTag(MOOR.key, "methods", "Sonar"))],
  ["by hand", (scratch) => scratch.edit(MOOR.page, (text) => text.replace("methods: [sonar]\n", ""))],
])("a tag removed %s stays removed through a second arrival, a rename, a move and a merge", async (_, remove) => {
  const scratch = await stockedWiki();
  await remove(scratch);
  await scratch.ingest(`${MOOR.clip}More.`);
  await scratch.run(changeTerm("methods", "sonar", { slug: "echo" }));
  await scratch.run(changeTerm("methods", "echo", { axis: "observables" }));
  await scratch.run(mergeTerms("observables", "echo", "entities", "silt"));
  expect(await scratch.tags(MOOR.key)).toEqual(["estuary"]);
  await scratch.run(addTag(MOOR.key, "entities", "sonar"));
  expect(await scratch.tags(MOOR.key)).toEqual(["estuary", "silt"]);
});

test.each(["sonar", "[Sonar]", '["[[../methods/sonar|x]]"]', "[[sonar]]", "\n  - [[sonar]]"])(
  "a tag written as %j is read, not added twice, and can be removed",
  async (value) => {
    const scratch = await stockedWiki();
    scratch.edit(VALE.page, withProperty(`methods: ${value}`));
    await scratch.run(addTag(VALE.key, "methods", "sonar"));
    expect(scratch.read(VALE.page)).toContain(`methods: ${value}\n`);
    await scratch.run(removeTag(VALE.key, "methods", "sonar"));
    expect(await scratch.tags(VALE.key)).toEqual(["estuary", "silt"]);
  },
);

test("no tag is invented, but one that the user wrote is kept until they remove it", async () => {
  const scratch = await stockedWiki();
  await expect(scratch.run(addTag(VALE.key, "methods", "radar"))).rejects.toThrow("not a term of methods");
  await expect(scratch.run(addTag(VALE.key, "constructor", "sonar"))).rejects.toThrow("There is no axis");
  scratch.edit(VALE.page, withProperty("methods: [radar]"));
  for (const name of ["sonar", "uncategorized"]) await scratch.run(addTag(VALE.key, "methods", name));
  expect(scratch.read(VALE.page)).toContain("methods: [radar, sonar, uncategorized]");
  for (const name of ["radar", "uncategorized"]) await scratch.run(removeTag(VALE.key, "methods", name));
  expect(scratch.read(VALE.page)).toContain("methods: [sonar]");
});

test("nested entries under an axis are never dropped to make room for a tag", async () => {
  const scratch = await stockedWiki();
  scratch.edit(VALE.page, withProperty("observables:\n  - depth: at low tide"));
  await expect(scratch.run(changeTerm("entities", "silt", { axis: "observables" }))).rejects.toThrow("nested entries");
  expect((await scratch.approve({ axis: "observables", canonical: "Flux" })).held).toEqual([VALE.page]);
  expect(scratch.read(VALE.page)).toContain("depth: at low tide");
});
