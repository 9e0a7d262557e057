import { Refusal } from "../../refusal";
import { addTo, unique } from "../../text/collections";
import { nameOf } from "../../text/paths";
import { splitSentences } from "../../text/sentences";
import { counted, shortened } from "../../text/wording";
import type { Source } from "../../wiki/sources/source";
import { setAsideRemark } from "../../wiki/standing/evidence";
import { removalRemark } from "../../wiki/standing/removal";
import type { Outcome } from "../../wiki/wiki-draft";
import { serviceTitle } from "../resolve/look-up";
import type { Offer } from "../resolve/offers";

const KEYS_NAMED = 3;

type IngestStatus = "added" | "duplicate" | "merged" | "new-version" | "failed";

export interface IngestResult {
  input: string;
  /** The id that it had in a bibliography. */
  entry: string | null;
  /** As it arrived. */
  title: string | null;
  status: IngestStatus;
  key: string | null;
  /** The source page. */
  path: string | null;
  /** What the user should know, in whole sentences. */
  message: string | null;
  /** It failed for now, and waits in the inbox to be tried again. */
  pending?: true;
  /** Records that did not pass the identity check, the nearest first. The user may pick one. */
  candidates?: Offer[];
}

export type { Offer };

/** What became of one work. */
export interface Filed {
  status: IngestStatus;
  source: Source;
  notes: string[];
}

export function failure(input: string, message: string): IngestResult {
  return { input, entry: null, title: null, status: "failed", key: null, path: null, message };
}

/** A work that is refused becomes a failed result, so that the batch goes on. */
export async function resultOf(
  about: Pick<IngestResult, "input" | "entry" | "title">,
  file: () => Promise<Filed>,
): Promise<IngestResult> {
  try {
    const { status, source, notes } = await file();
    const message =
      unique([...notes, removalRemark(source), setAsideRemark(source)])
        .filter(Boolean)
        .join(" ") || null;
    return { ...about, status, key: source.key, path: source.path, message };
  } catch (error) {
    if (error instanceof Refusal) return { ...failure(about.input, error.message), ...about };
    throw error;
  }
}

export function requireEditable({ path, page: { problem } }: Source): void {
  if (problem)
    throw new Refusal(`It belongs to ${path}, which cannot be edited at line ${problem.line}: ${problem.message}.`);
}

/** The log lists only so many lines, so failures come first and what did not change comes last. */
export function outcomeOf(results: IngestResult[]): Outcome<IngestResult[]> {
  const [only] = results;
  const rank = ({ status }: IngestResult): number => (status === "failed" ? 0 : status === "duplicate" ? 2 : 1);
  const details = results
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ status, key, entry, input, message }) => {
      return `${status}: ${[key ?? entry, inputName(input)].filter(Boolean).join(" from ")}${status === "failed" ? `. ${message}` : ""}`;
    });
  const named = only && results.length === 1 ? [only.key, only.title].filter(Boolean).join(" | ") : "";
  const subject = named || tally(results);
  return { subject, details, result: results };
}

/** "Vale, Ida · 2021 · Estuarine Studies · 10.5555/silt.4 · from Crossref". */
export function describeOffer({ authors, year, venue, doi, arxiv, from }: Offer): string {
  return [authors.join("; "), year, venue, doi ?? arxiv, `from ${serviceTitle(from)}`].filter(Boolean).join(" · ");
}

/** A file goes by its name. A slash in an identifier, an address or a reference parts no folders. */
function inputName(input: string): string {
  return /:\/\/|\b10\.\d{4,9}\/|^(github|arxiv):/i.test(input) ? shortened(input, 120) : shortened(nameOf(input), 200);
}

/** As the subject of a sentence. A reference has full stops of its own, and so is quoted. */
export function inputAsSubject(input: string): string {
  const name = inputName(input);
  return /[.,?!…]( |$)/.test(name) || (/ /.test(name) && !/\.\w+$/.test(name)) ? `“${name}”` : name;
}

/** "3 papers added, 1 already here", or for a preview "3 papers to add, 1 already here". */
export function tally(results: readonly IngestResult[], isDone = true): string {
  const count = (status: IngestStatus): number => results.filter((result) => result.status === status).length;
  const pending = results.filter((result) => result.pending).length;
  const parts = [
    `${counted(count("added"), "paper")} ${isDone ? "added" : "to add"}`,
    counted(count("new-version"), "new version"),
    `${count("merged")} ${isDone ? "merged" : "to merge"}`,
    `${count("duplicate")} already here`,
    `${pending} pending`,
    `${count("failed") - pending} failed`,
  ];
  return parts.filter((part) => !part.startsWith("0 ")).join(", ") || "nothing to ingest";
}

/** What a batch has to say about the works that it added, each remark once, with the works that it concerns. */
export function remarksOn(results: readonly IngestResult[]): string[] {
  const concerned = new Map<string, string[]>();
  for (const { key, message, status } of results) {
    const remarks = splitSentences(message ?? "").filter(
      (remark) => status !== "duplicate" || !remark.startsWith("Already in"),
    );
    if (key !== null) for (const remark of remarks) addTo(concerned, remark, key);
  }
  return [...concerned]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(
      ([remark, keys]) => `${keys.length > KEYS_NAMED ? counted(keys.length, "paper") : keys.join(", ")}: ${remark}`,
    );
}
