import { isPdfCopy } from "../../evidence/kept-text/copy-text";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { hash } from "../../text/hash";
import { folderOf, joinPath } from "../../text/paths";
import { counted, fileSize } from "../../text/wording";
import { wordsHash } from "../../wiki/record";
import { withCopyEntry } from "../../wiki/sources/copy-entry";
import type { Source } from "../../wiki/sources/source";
import type { Copy, Wiki } from "../../wiki/wiki";
import type { Batch } from "../ingest/batch";
import { requireEditable } from "../ingest/report";
import { requireSuccess } from "./download";
import { type Downloading, type Downloads, type Turn, inGroups, worksNamed } from "./groups";
import { type CopyResult, type Miss, resultFor } from "./report";

const LARGEST_FIGURE = 10_000_000;
/** For one work in one run. Running it again takes the next ones. */
const MOST = { figures: 200, bytes: 40_000_000 };

/** How a readable copy writes a remote picture: as a link, so that opening the copy asks no one for anything. */
const FIGURE_LINK = /!?\[Image(?:: ((?:\\.|[^\\[\]\n]){0,5000}))?\]\((https?:\/\/[^\s()]{1,4000})\)/g;

/** By their first bytes. SVG is left out, since it can hold scripts and links. */
const SIGNATURES = Object.entries({
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
  avif: /^.{8}66747970617669(66|73)/,
});

interface Figure {
  /** From the copy's folder. */
  place: string;
  bytes: Uint8Array;
}

/** The addresses of the pictures that a work's clips still link to. */
export async function remoteFigures(
  wiki: Wiki,
  source: Source,
  read: (path: string) => Promise<Uint8Array | null>,
): Promise<string[]> {
  const addresses: string[] = [];
  for (const { path } of clipsOf(wiki, source)) {
    const text = decodeText((await read(path)) ?? new Uint8Array()) ?? "";
    for (const [, , address = ""] of text.matchAll(FIGURE_LINK)) addresses.push(address);
  }
  return unique(addresses);
}

/** Downloads the pictures of clips into their folders, and embeds them in the readable copies. */
export function fetchFigures(downloading: Downloading, references: readonly string[]): Promise<Downloads> {
  return inGroups(downloading, {
    name: "fetch-figures",
    items: (wiki) => worksNamed(wiki, references).map((source) => ({ source })),
    async obtain({ source }, turn) {
      const addresses = await remoteFigures(turn.wiki, source, (path) => turn.draft.bytes(path));
      if (addresses.length === 0) return resultFor(source, "skipped", "It has no clip with figures on the web.");
      if (turn.isDryRun)
        return resultFor(source, "planned", `${counted(addresses.length, "figure")} would be fetched.`);
      requireEditable(source);
      const { figures, tried, size } = await downloadFigures(turn, addresses);
      if (figures.size === 0) return resultFor(source, "failed", "No figure could be fetched.", { tried });
      const isCapped = figures.size + tried.length < addresses.length;
      const message = [
        `Kept ${figures.size} of ${counted(addresses.length, "figure")}, ${fileSize(size)} in all.`,
        ...(isCapped ? ["That is the limit for one run: fetch the figures again for the rest."] : []),
      ].join(" ");
      const write = async (batch: Batch, now: Source): Promise<CopyResult> => {
        const clips = clipsOf(batch.wiki, now);
        for (const copy of clips) await embed(batch, now, copy, figures);
        return resultFor(now, "fetched", message, { path: clips[0]?.path ?? null, tried });
      };
      return { size, write };
    },
  });
}

function clipsOf(wiki: Wiki, source: Source): Copy[] {
  return wiki
    .copiesOf(source)
    .filter((copy) => !isPdfCopy(copy) && copy.original !== null && wiki.files.has(copy.path));
}

async function downloadFigures(
  { client }: Turn,
  addresses: readonly string[],
): Promise<{ figures: Map<string, Figure>; tried: Miss[]; size: number }> {
  const got = { figures: new Map<string, Figure>(), tried: [] as Miss[], size: 0 };
  const request = { headers: { Accept: "image/png, image/jpeg, image/*;q=0.8" }, largest: LARGEST_FIGURE };
  for (const [index, address] of addresses.entries()) {
    if (got.figures.size >= MOST.figures || got.size >= MOST.bytes) break;
    client.progress = { label: "Fetching figures", done: index, total: addresses.length };
    try {
      const { body } = requireSuccess(await client.download(address, "found", request));
      const start = Array.from(body.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
      const [type] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
      if (type === undefined) throw new Refusal("It is not a PNG, JPEG, GIF, WebP or AVIF picture.");
      // Named by content, a picture is kept once however often it is linked or fetched.
      got.figures.set(address, { place: `images/figure-${hash(body).slice(0, 12)}.${type}`, bytes: body });
      got.size += body.length;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      got.tried.push({ place: address, why: error.message });
    }
  }
  return got;
}

/** Only the links change, since the user may have highlighted the copy. */
async function embed({ draft }: Batch, source: Source, copy: Copy, figures: Map<string, Figure>): Promise<void> {
  const before = await draft.text(copy.path);
  const used = new Set<Figure>();
  const after = before.replace(FIGURE_LINK, (link, label: string | undefined, address: string) => {
    const figure = figures.get(address);
    if (figure) used.add(figure);
    return figure ? `![${label ?? ""}](${figure.place})` : link;
  });
  // A copy whose words were edited must not come to pass for the one that was kept.
  if (wordsHash(before) === copy.readable)
    await draft.edit(source.path, (text) => withCopyEntry(text, copy, { readable: wordsHash(after) }));
  for (const { place, bytes } of used) {
    const path = joinPath(folderOf(copy.path), place);
    if (!draft.isTaken(path)) draft.create(path, bytes, copy.path);
  }
  await draft.edit(copy.path, () => after);
}
