import { simplePdf } from "../../formats/pdf/write";
import { wikilink } from "../../markdown/links";
import { setProperties } from "../../markdown/properties";
import { asList, asTexts } from "../../markdown/yaml/read";
import { hash } from "../../text/hash";
import { setRecord } from "../../wiki/record";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { VALE } from "./sample";

const PATH = "raw/vale2021tidal.pdf";
const LINES = [
  "We followed fine silt along an estuary for a year, with a sonar on a boat and traps on the bed.",
  "Flux fell by 1.5% per kilometre, and most of the silt settled within an hour of slack water.",
];

/** Gives a paper of the sample wiki a PDF: as a library's attachment, or with other words than its record holds. */
export async function attachSamplePdf(draft: WikiDraft, state: "unread" | "replaced"): Promise<void> {
  const bytes = simplePdf([LINES]);
  const page = await draft.page(VALE);
  const kept =
    state === "unread" ? { sha256: hash(bytes) } : { sha256: hash("another"), words: "0123456789ab", pages: 1 };
  draft.create(PATH, bytes);
  await draft.edit(VALE, (text) => {
    const linked = setProperties(text, { copies: [...asTexts(page?.properties.copies), wikilink(VALE, PATH)] });
    return setRecord(linked, { copies: [...asList(page?.record.copies), { file: "vale2021tidal.pdf", ...kept }] });
  });
}
