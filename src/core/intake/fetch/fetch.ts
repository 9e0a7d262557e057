import { isPdfCopy, readCopy } from "../../evidence/kept-text/copy-text";
import { UnreadablePdf } from "../../formats/pdf/open";
import { Refusal } from "../../refusal";
import { webAddress } from "../../services/addresses";
import { ServiceFailure } from "../../services/failure";
import type { OpenCopy } from "../../services/service";
import { oneLine } from "../../text/lines";
import { versionNumber } from "../../upkeep/notices/standing";
import type { Source } from "../../wiki/sources/source";
import { requireEditable } from "../ingest/report";
import { type Downloaded, type Origin, downloadPdf } from "./download";
import { type Downloading, type Downloads, type Pending, type Turn, inGroups, worksNamed } from "./groups";
import { keepPdf } from "./keep";
import { Places, arxivCopy, placeNames } from "./places";
import { type CopyResult, type Miss, missAt, resultFor } from "./report";
import { doubtAbout } from "./right-paper";

export interface FetchOptions {
  /** An address that the user has just typed. No other place is tried. */
  url?: string;
  /** Why to keep a PDF that cannot be shown to be the paper, when no place has one that can. */
  reason?: string;
}

const TRY_ONLINE = "No place answered. Try again when you are online.";
const BY_HAND = "Fetch it from an address that you know, or download it in a browser and attach it.";

export function hasFullPdf({ record }: Source): boolean {
  return record.copies.some((copy) => isPdfCopy(copy) && copy.holds === "full");
}

export function addressFault(typed: string): string | null {
  return webAddress(typed) ? null : "Give an address that starts with https:// or http://, without a user name.";
}

/** Fetches an open copy of each work that lacks a PDF, and arXiv's newer version of each that has an older one. */
export function fetchPdfs(
  downloading: Downloading,
  references: readonly string[],
  options: FetchOptions = {},
): Promise<Downloads> {
  const { url } = options;
  const reason = options.reason === undefined ? null : oneLine(options.reason);
  let places = new Places([]);
  return inGroups(downloading, {
    name: "fetch",
    items(wiki) {
      const sources = worksNamed(wiki, references);
      const fault = url === undefined ? null : addressFault(url);
      if (fault) throw new Refusal(fault);
      if (reason === "") throw new Refusal("The reason is empty. Say why the PDF is the right one.");
      if ((url ?? reason) !== null && sources.length > 1)
        throw new Refusal("An address or a reason is for one work. Name only that one.");
      places = new Places(sources.filter((source) => source.work.arxiv !== null || !hasFullPdf(source)));
      return sources.map((source) => ({ source }));
    },
    async obtain({ source }, turn) {
      if (url === undefined && hasFullPdf(source)) return newerVersion(turn, source, places, reason);
      const given = url && webAddress(url)?.href;
      const names = given ? [given] : placeNames(source.work, Boolean(turn.client.credentials.contact));
      if (names.length === 0)
        return resultFor(source, "failed", `It has no arXiv id, DOI, PubMed id or address to go by. ${BY_HAND}`);
      if (turn.isDryRun) return resultFor(source, "planned", `It would try ${names.join(", then ")}.`);
      return given
        ? firstRight(turn, source, [{ url: given, version: null }], "typed", reason)
        : firstRight(turn, source, places.of(turn.client, source), "found", reason);
    },
  });
}

async function newerVersion(
  turn: Turn,
  source: Source,
  places: Places,
  reason: string | null,
): Promise<CopyResult | Pending> {
  const { arxiv } = source.work;
  const pdfs = turn.wiki.copiesOf(source).filter(isPdfCopy);
  const isHere = pdfs.some(({ path }) => turn.wiki.files.has(path));
  const skip = (why: string): CopyResult =>
    resultFor(source, "skipped", isHere ? why : `${why} It is not on this device: restore the missing copy.`);
  if (arxiv === null) return skip("It has a PDF already.");
  if (turn.isDryRun) return resultFor(source, "planned", "It has a PDF. arXiv would be asked for a newer version.");
  const latest = await places.latestOnArxiv(turn.client, source);
  if (latest instanceof ServiceFailure)
    return resultFor(source, "failed", "It has a PDF, but whether there is a newer version is not known.", {
      tried: [{ place: "arXiv", why: latest.message }],
    });
  if (latest === null || versionNumber(latest) <= 1) return skip("It has a PDF, and arXiv has no newer version.");
  let kept = 0;
  for (const copy of pdfs) {
    // A PDF that came with a bibliography was kept unread, so only its stamp can tell.
    const reading = copy.words === null ? await readCopy(turn.draft, copy).catch(unreadAsNull) : null;
    kept = Math.max(kept, versionNumber(copy.version ?? reading?.version ?? null));
  }
  if (kept === 0) return skip("It has a PDF that is not one of arXiv's versions.");
  if (kept >= versionNumber(latest)) return skip(`It has ${latest}, which is arXiv's latest.`);
  return firstRight(turn, source, [arxivCopy(arxiv, latest)], "found", reason);
}

async function firstRight(
  turn: Turn,
  source: Source,
  places: AsyncIterable<OpenCopy | Miss> | OpenCopy[],
  origin: Origin,
  reason: string | null,
): Promise<CopyResult | Pending> {
  requireEditable(source);
  const tried: Miss[] = [];
  let doubtful: Downloaded | undefined;
  const keeping = (pdf: Downloaded, keptBecause: string | null): Pending => ({
    size: pdf.size,
    async write(batch, now) {
      const result = await keepPdf(batch, now, pdf, { status: "fetched", keptBecause });
      const unchecked = keptBecause === null ? "" : " It failed the check, and your reason is recorded.";
      return { ...result, message: `${result.message} It came from ${pdf.from}.${unchecked}`, tried };
    },
  });
  for await (const place of places) {
    if ("why" in place) tried.push(place);
    if ("why" in place || tried.some((miss) => miss.place === place.url)) continue;
    try {
      const got = await downloadPdf(turn, place.url, origin);
      const pdf = { ...got, reading: { ...got.reading, version: got.reading.version ?? place.version } };
      const isKnown = source.record.copies.some(({ sha256 }) => sha256 === pdf.sha256);
      const doubt = isKnown ? null : doubtAbout(pdf.reading, source);
      if (doubt === null) return keeping(pdf, null);
      doubtful ??= pdf;
      tried.push({ place: place.url, why: doubt });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tried.push(missAt(place.url, error));
    }
  }
  if (doubtful && reason !== null) return keeping(doubtful, reason);
  const message = doubtful
    ? `The PDF from ${webAddress(doubtful.from)?.host} could not be shown to be this paper. If it is, give a reason to keep it.`
    : `No PDF could be fetched. ${remedyAfter(tried)}`;
  return resultFor(source, "failed", message, { tried, doubtful: doubtful?.from ?? null });
}

function remedyAfter(tried: readonly Miss[]): string {
  const unreached = tried.filter(({ isPassing }) => isPassing).length;
  if (unreached === 0) return BY_HAND;
  return unreached === tried.length ? TRY_ONLINE : `Not every place answered, so a later try may work. ${BY_HAND}`;
}

function unreadAsNull(error: unknown): null {
  if (error instanceof UnreadablePdf) return null;
  throw error;
}
