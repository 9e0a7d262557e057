import { readdirSync } from "node:fs";
import { ingest } from "../../../src/core/intake/ingest/ingest";
import { checkWiki } from "../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../src/core/upkeep/lint/operations";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { merge } from "../../../src/core/upkeep/tidy/merge";
import { paperPdf } from "../../support/pdf";
import { MOOR, VALE, stockedWiki } from "../../support/wiki";

export const MUD = { key: "reed2021mud", title: "Mud banks of a northern estuary", authors: "Nia Reed" };
export const mudPdf = () => paperPdf({ ...MUD, doi: "10.5555/mud.1" });

export const DRAFT = "../draft.md";

/** The stocked wiki with a PDF in its inbox, and the user's own words in two works and a concept. */
export async function annotatedWiki() {
  const scratch = await stockedWiki();
  for (const { key, page } of [VALE, MOOR])
    scratch.edit(page, (text) => text.replace("## Notes\n", `## Notes\n\nMy doubt about ${key.slice(0, 4)}.\n`));
  scratch.edit("systems/estuary.md", (text) => `${text}\nMy reading of [[${VALE.key}]] and [[${MOOR.key}]].\n`);
  scratch.write("inbox/mud.pdf", mudPdf());
  return scratch;
}

export const OWN_WORDS = ["My doubt about vale.", "My doubt about moor.", "My reading of"];

export const OPERATIONS = {
  "an ingest of a PDF": () => ingest([]),
  "a change of key": () => rekey(VALE.key, "silt"),
  "a merge": () => merge(VALE.key, [MOOR.key]),
};

/** Puts a manuscript with a mistyped key beside the wiki, and gives the operation that corrects it. */
export async function manuscriptFix(scratch) {
  scratch.write(DRAFT, "My chapter.\n\nSilt moves [@vale2021tidl], as I shall argue.\n");
  const scope = { manuscripts: [DRAFT] };
  const { findings } = await checkWiki(await scratch.open.scratch(), scope);
  const choices = findings.map(({ id }) => ({ id, fix: 0 }));
  return applyFixes(choices, scope);
}

/** Recovery comes before any write. This stops there, so that no regeneration can hide a fault. */
export function recover(scratch) {
  const nothing = { name: "nothing", run: () => Promise.reject(new Error("recovered")) };
  return expect(scratch.run(nothing)).rejects.toThrow("recovered");
}

/** Temporary files and leases, in the wiki or beside it. */
export function litterOf(scratch) {
  return readdirSync(scratch.base, { recursive: true }).filter((path) => /^(?!cache).*(\.tmp|lease)$/.test(path));
}

/** Those of these words that no page holds. The trash does not count. */
export function lostOf(scratch, words) {
  const all = Object.values(scratch.snapshot()).join("\n");
  return words.filter((word) => !all.includes(word));
}
