import { locatorOf } from "../../evidence/extracts/locator";
import { structureOf } from "../../markdown/structure";
import { linkTo } from "../../papers/reading/internal";
import { Refusal } from "../../refusal";
import { decodeText } from "../../text/decode";
import { extensionOf, isAbsolute, isPdfPath } from "../../text/paths";
import { plainText } from "../../wiki/page";
import type { WikiDraft } from "../../wiki/wiki-draft";

/** Where something was captured. It is only ever read. */
export interface Origin {
  /** From the wiki's folder. */
  file: string;
  /** Of a PDF. */
  page?: number | null;
  /** Of a note, from 1. Without it the words are looked for. */
  line?: number;
}

/** Enough of a selection's letters to tell its place. */
const OPENING = 80;

/** A link from `page` to the PDF's page, to the block where that has an id, or else to the heading above. */
export async function originLink(draft: WikiDraft, page: string, origin: Origin, words: string): Promise<string> {
  const { file } = origin;
  if (isAbsolute(file) || (await draft.host.files.kindOf(file)) !== "file")
    throw new Refusal(`There is no file ${file} to point back to. Name the note or the PDF that it came from.`);
  if (origin.page && !isPdfPath(file)) throw new Refusal(`${file} is not a PDF, so it has no pages.`);
  if (extensionOf(file) !== "md") return linkTo(page, file, origin.page ? `#page=${origin.page}` : "");
  const bytes = await draft.bytes(file);
  const text = ((bytes && decodeText(bytes)) ?? "").replace(/\r\n?/g, "\n");
  const lines = text.split("\n");
  const index = origin.line ? origin.line - 1 : indexOf(words, lines);
  if (lines[index] !== undefined) return linkTo(page, file, subpathAt(file, lines, index));
  if (words !== "" || origin.line) draft.warnings.push(`That place is not in ${file}, so the link is to the whole.`);
  return linkTo(page, file);
}

export function lettersOf(text: string): string {
  return text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
}

/** By letters alone, since what was selected in the reading view has lost its markup and its line breaks. */
function indexOf(words: string, lines: readonly string[]): number {
  const letters = lines.map((line) => lettersOf(plainText(line)));
  const wanted = lettersOf(words).slice(0, OPENING);
  let at = wanted === "" ? -1 : letters.join("").indexOf(wanted);
  return at < 0 ? -1 : letters.findIndex(({ length }) => (at -= length) < 0);
}

function subpathAt(file: string, lines: readonly string[], index: number): string {
  const rest = lines.slice(index).join("\n");
  const block = /^[^]*?(?=\n\s*\n|\n\s*(?:[-+*]|\d+[.)]|#+) |$)(?:\n\s*\n\^[\w-]+(?=\s|$))?/.exec(rest)?.[0] ?? "";
  const id = /\s(\^[a-z\d-]+)\s*$/i.exec(block)?.[1];
  if (id) return `#${id}`;
  const end = lines.slice(0, index + 1).join("\n").length;
  const section = structureOf(lines.join("\n")).headings.findLast(({ from }) => from < end)?.text ?? null;
  return locatorOf(file, { page: null, label: null, section }).subpath ?? "";
}
