import { readPdfOnce } from "../../evidence/kept-text/copy-text";
import { citationTags } from "../../formats/html";
import { LARGEST_PDF, isPdf } from "../../formats/pdf/open";
import { Refusal } from "../../refusal";
import { webAddress } from "../../services/addresses";
import type { Received } from "../../services/client";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import type { Pdf } from "../ingest/pdfs";
import type { Turn } from "./groups";

/** Obsidian's requests hold a whole reply several times over, and crash phones from about 37 MB. */
export const LARGEST_ON_A_PHONE = 30_000_000;

export const PATIENCE = 120_000;
/** The tags stand in a page's head. */
const HEAD_BYTES = 1_000_000;
const BOT_WALL = /captcha|just a moment|are you a robot|not a bot|enable javascript|checking your browser/i;

export type Origin = "typed" | "found";
export type Downloaded = Pdf & { content: Uint8Array };

/** The PDF at an address, or the one that the page there names as its own. It throws a `Refusal` that says why not. */
export async function downloadPdf(turn: Turn, address: string, origin: Origin): Promise<Downloaded> {
  const get = async (url: string, whose: Origin): Promise<Received> => {
    const headers = { Accept: "application/pdf, text/html;q=0.9, */*;q=0.5" };
    const largest = turn.largest ?? LARGEST_PDF;
    return requireSuccess(await turn.client.download(url, whose, { headers, largest, patience: PATIENCE }));
  };
  let [from, reply] = [address, await get(address, origin)];
  const named = isPdf(reply.body) ? null : pdfNamedBy(reply);
  if (named !== null) [from, reply] = [named, await get(named, "found")];
  if (!isPdf(reply.body)) throw new Refusal(whatItIs(reply));
  // The address that was asked for is recorded, since the one that it redirects to often expires.
  const { body: content } = reply;
  const sha256 = hash(content);
  const reading = await readPdfOnce(turn, content, sha256, "the download");
  return { place: from, from, content, sha256, size: content.length, reading };
}

export function requireSuccess(reply: Received): Received {
  const { status } = reply;
  if (status === 200) return reply;
  if ([404, 410].includes(status)) throw new Refusal(`There is nothing at this address (status ${status}).`);
  if ([202, 401, 402, 403].includes(status))
    throw new Refusal(`The site wants a sign-in, or admits only browsers (status ${status}).`);
  throw new Refusal(`The site answered with status ${status}.`);
}

function pdfNamedBy(reply: Received): string | null {
  const named = citationTags(headOf(reply), reply.url).pdfUrl;
  return named ? (webAddress(named)?.href ?? null) : null;
}

function whatItIs(reply: Received): string {
  const head = headOf(reply);
  if (reply.body.length === 0) return "The site sent an empty file.";
  if (!/<(!doctype html|html|head|body|script|meta)\b/i.test(head)) return "It is not a PDF.";
  return BOT_WALL.test(head.slice(0, 20_000)) ? "It is a check for robots, not a PDF." : "It is a web page, not a PDF.";
}

function headOf({ body }: Received): string {
  return decodeText(body.subarray(0, HEAD_BYTES)) ?? "";
}
