import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../../src/core/upkeep/lint/operations";
import { setProperties } from "../../../../src/core/markdown/properties";
import { setRecord } from "../../../../src/core/wiki/record";
import { paperPdf } from "../../../support/pdf";
import { newWiki, reusable } from "../../../support/wiki";

const LIBRARY = `
@article{vale2021tidal, title={Tidal transport of fine silt}, author={Vale, Ida and Moor, Björn}, year={2021}, journal={Estuarine Studies}, doi={10.5555/silt.4}}
@article{moor2019sand, title={Sand waves under a rising sea}, author={ter Moor, Björn}, year={2019}, journal={Coasts}, volume={12}, pages={40--55}, doi={10.5555/sand.7}, eprint={1811.01230}, archiveprefix={arXiv}}
@article{reed2024mud, title={Settling of mud among reeds}, author={Reed, Nia}, year={2024}, journal={Marshes}}
@article{reed2024roots, title={How roots hold a bank together}, author={Reed, Nia}, year={2024}, journal={Marshes}}
`;

export const SETTLED = "Most of the fine silt settled within 1.5 hours of slack water in the upper reach";
export const FLOOD = "The flood tide carried 40% more sediment than the ebb at every station that we kept";

const FILLER = "Gauges were read at dawn and again at dusk, and the readings were copied into the survey book. ".repeat(
  14,
);

/** Four works. Vale's has a PDF, with `SETTLED` on the printed page 102 and `FLOOD` on 103. */
const library = reusable(async () => {
  const wiki = await newWiki();
  wiki.write("inbox/works.bib", LIBRARY);
  await wiki.run(ingest([]));
  const pages = [
    ["# Methods", FILLER, `${SETTLED}.`],
    ["# Results", `${FLOOD}.`, FILLER],
    ["# Discussion", FILLER],
  ];
  wiki.write("inbox/paper.pdf", paperPdf({ pages }));
  await wiki.run(ingest([]));
  return wiki;
});

/** The library, with ways to check a manuscript that lies beside it. */
export async function desk() {
  const wiki = await library();
  const report = async (...manuscripts) => checkWiki(await wiki.open.scratch(), { manuscripts });
  const check = (text, path = "../draft.md") => (wiki.write(path, text), report(path));
  return Object.assign(wiki, {
    report,
    check,
    codes: async (...given) => (await check(...given)).findings.map(({ code }) => code),
    set: (key, changes) => wiki.edit(`sources/${key}.md`, (text) => setProperties(text, changes)),
    record: (key, changes) => wiki.edit(`sources/${key}.md`, (text) => setRecord(text, changes)),
    /** The manuscript after the first fix of every finding. */
    async fixed(text, path = "../draft.md") {
      const choices = (await check(text, path)).findings.map(({ id }) => ({ id, fix: 0 }));
      await wiki.run(applyFixes(choices, { manuscripts: [path] }));
      return wiki.read(path);
    },
  });
}
