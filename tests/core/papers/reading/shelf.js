import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { newSourcePage } from "../../../../src/core/papers/sources/page";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { TODAY, newWiki, reusable } from "../../../support/wiki";

export const BIRCH = "Birch, B. (2021). Mud on the lower foreshore in winter. Shores, 2, 1–9.";
export const DUNE = "van Dune, P., & Ebb, K. (2001). Sand waves of the northern shelf. Marine Forms, 4(2), 55–70.";
const DUNE_AGAIN = "van Dune P, Ebb K. Sand waves of the northern shelf. Mar Forms. 2001;4:55-70.";
const WORKS = [
  ["a", "Ash", 2020, "Silt in the upper estuary at neap tide", [BIRCH, DUNE]],
  ["b", "Birch", 2021, "Mud on the lower foreshore in winter", []],
  ["c", "Cedar", 2022, "Gravel banks after a century of storms", [DUNE_AGAIN]],
];

/** Three works with metadata alone. The first cites the second, and two cite one that the wiki lacks. */
export const shelf = reusable(async () => {
  const wiki = await newWiki();
  const { settings } = await wiki.load();
  for (const [key, family, year, title, references] of WORKS) {
    const work = { ...emptyWork(), title, year, references, authors: [{ family, given: "Bo" }] };
    const page = { key, work, gist: null, notes: "", properties: {}, record: {} };
    wiki.write(`sources/${key}.md`, newSourcePage(page, settings, TODAY));
  }
  await wiki.run(regenerateIndexes);
  return wiki;
});

export async function findings(wiki) {
  const report = await checkWiki(await wiki.open.scratch());
  return report.findings.map(({ code, path, line }) => `${code} ${path}:${line}`);
}
