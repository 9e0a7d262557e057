import { simplePdf } from "../../../../formats/pdf/write";
import { wikilink } from "../../../../markdown/links";
import { setProperties } from "../../../../markdown/properties";
import { writeSection } from "../../../../markdown/sections";
import { asList, asTexts } from "../../../../markdown/yaml/read";
import { hash } from "../../../../text/hash";
import { setRecord } from "../../../../wiki/record";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import { VALE } from "../../sample";

const PDF = "raw/vale2021tidal.pdf";
const PAGES = [
  [
    "We followed fine silt along an estuary for a year, with a sonar on a boat and traps on the bed.",
    "Table 1 gives the weight of what each trap had caught after every spring tide of that year.",
  ],
  [
    "Most of the silt settled within an hour of slack water, and the rest was carried out to sea.",
    "The traps nearest to the mouth caught the least, whatever the season and the weather.",
  ],
];

export const TRUE_WORDS = "We found that flux fell by 1.5% per kilometre.";

export async function plantExtracts(draft: WikiDraft, ...extracts: string[]): Promise<void> {
  await draft.edit(VALE, (text) => writeSection(text, ["Extracts"], extracts.join("\n\n"), () => false));
}

/** Gives the sample's paper a PDF of two pages, and an extract from the second. */
export async function plantPdfExtract(draft: WikiDraft, locator: string, linkedPage: number): Promise<void> {
  const [bytes, page] = [simplePdf(PAGES), await draft.page(VALE)];
  const copy = { file: "vale2021tidal.pdf", sha256: hash(bytes), pages: PAGES.length };
  draft.create(PDF, bytes);
  await draft.edit(VALE, (text) => {
    const linked = setProperties(text, { copies: [...asTexts(page?.properties.copies), wikilink(VALE, PDF)] });
    return setRecord(linked, { copies: [...asList(page?.record.copies), copy] });
  });
  const link = wikilink(VALE, PDF, `PDF p. ${linkedPage}`, `#page=${linkedPage}`);
  await plantExtracts(draft, `> [!quote] ${locator}, ${link}\n> Most of the silt settled within an hour\n\n^e1`);
}
