import { unpack } from "../../formats/archive";
import { LARGEST_PDF, isPdf } from "../../formats/pdf/open";
import { kindOf } from "../../formats/read-document";
import { Refusal } from "../../refusal";
import { ServiceFailure } from "../../services/failure";
import { decodeText } from "../../text/decode";
import type { Source } from "../../wiki/sources/source";
import { joinSource } from "../ingest/belongings";
import { LARGEST_NOTE, clipFrom, clipPaper } from "../ingest/clips";
import type { Clip } from "../ingest/copies";
import { filePaper } from "../ingest/filing";
import { requireEditable } from "../ingest/report";
import { PATIENCE, requireSuccess } from "./download";
import { type Downloading, type Downloads, type Pending, type Turn, inGroups, worksNamed } from "./groups";
import { Places } from "./places";
import { resultFor } from "./report";
import { doubtAbout } from "./right-paper";

/** An archive may also hold a supplement, a letter and a template, but not dozens. */
const MOST_MAIN_FILES = 8;

/** Keeps the text of arXiv's latest source of each work, in which the mathematics is exact. */
export function fetchLatex(downloading: Downloading, references: readonly string[]): Promise<Downloads> {
  let places: Places;
  return inGroups(downloading, {
    name: "fetch-latex",
    items(wiki) {
      const sources = worksNamed(wiki, references);
      places = new Places(sources);
      return sources.map((source) => ({ source }));
    },
    async obtain({ source }, turn) {
      if (source.work.arxiv === null) return resultFor(source, "skipped", "It has no arXiv id.");
      const latest = `https://arxiv.org/src/${source.work.arxiv}`;
      if (turn.isDryRun) return resultFor(source, "planned", `It would try ${latest}.`);
      requireEditable(source);
      const version = await places.latestOnArxiv(turn.client, source);
      if (version instanceof ServiceFailure) throw version;
      if (version === null) throw new Refusal("arXiv does not know its id. Verify its details.");
      const address = latest + version;
      if (turn.wiki.copiesOf(source).some(({ from, path }) => from === address && turn.wiki.files.has(path)))
        return resultFor(source, "skipped", `It has the source of ${version}, which is arXiv's latest.`);
      const clip = await paperAmong(await filesAt(turn, address), source);
      return keeping({ ...clip, address, reading: { ...clip.reading, version } });
    },
  });
}

async function filesAt(
  { client, task, largest = LARGEST_PDF }: Turn,
  address: string,
): Promise<Map<string, Uint8Array>> {
  const { body } = requireSuccess(await client.download(address, "found", { largest, patience: PATIENCE }));
  if (isPdf(body.subarray(0, 8))) throw new Refusal("Its authors gave arXiv only a PDF. Fetch that instead.");
  return unpack(body, "main.tex", 2 * largest, task);
}

/** The longest document that has the work's title, or else one that gives no title. */
async function paperAmong(files: Map<string, Uint8Array>, { work, record }: Source): Promise<Clip> {
  const mains = [...files].filter(
    ([path, bytes]) =>
      /\.(la)?te?x$/i.test(path) && bytes.length <= LARGEST_NOTE && kindOf(decodeText(bytes) ?? "") === "latex",
  );
  const clips: Clip[] = [];
  for (const [path, main] of mains.sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_MAIN_FILES)) {
    const { bytes } = await joinSource((part) => files.get(part), path, main);
    clips.push(clipFrom("", bytes, decodeText(bytes) ?? ""));
  }
  const written = clips
    .filter(({ reading }) => reading.completeness !== "empty")
    .sort((a, b) => b.markdown.length - a.markdown.length);
  // Classes name authors in too many ways, so the title alone is held against the id.
  const doubts = written.map(({ reading }) =>
    doubtAbout(
      { ...reading, work: { ...reading.work, arxiv: work.arxiv } },
      { work: { ...work, authors: [], editors: [] }, record },
    ),
  );
  const paper = written[doubts.indexOf(null)] ?? (written[0]?.reading.work.title === null ? written[0] : null);
  if (paper) return paper;
  throw new Refusal(
    doubts[0]
      ? `The source was not kept. ${doubts[0]} Check the arXiv id.`
      : "What arXiv sent holds no LaTeX document. Fetch the PDF instead.",
  );
}

function keeping(clip: Clip): Pending {
  return {
    size: clip.bytes.length,
    async write(batch, now) {
      const { status, notes, source } = await filePaper(batch, clipPaper(batch, clip), now);
      const path = batch.wiki.copiesOf(source).find(({ sha256 }) => sha256 === clip.sha256)?.path ?? null;
      const message = [...notes, `It came from ${clip.address}.`].join(" ");
      return resultFor(now, status === "duplicate" ? "skipped" : "fetched", message, { path });
    },
  };
}
