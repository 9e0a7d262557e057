import { Refusal } from "../../refusal";
import { serviceTitle } from "../../resolve/look-up";
import type { WorkRequest } from "../../resolve/requests";
import type { Rejected, Resolution } from "../../resolve/resolver";
import { ServiceFailure } from "../../services/failure";
import { storedName } from "../../wiki/source-properties";
import type { Batch } from "../batch";
import { type Filed, type IngestResult, type Offer, failure, resultOf } from "../report";
import { fileLookedUpPage, fileLookedUpPdf } from "./file-copy";
import { fileRecord } from "./file-record";
import { alreadyHad, versionIn } from "./known";
import type { LookUps } from "./look-ups";
import { PENDING_NOTE, updatePending } from "./pending";

/** A candidate that the user takes although it did not pass. */
export interface Choice {
  /** From 1, as it was offered. */
  number: number;
  reason: string;
}

const AUTHORS_OFFERED = 4;
const WAITS = `It waits in “${PENDING_NOTE}”, and ingesting the inbox tries again.`;

/** Turns what the look-ups found into pages and results, and keeps the list of those that must wait. */
export class RequestFiler {
  private readonly results = new Map<string, IngestResult>();

  constructor(
    private readonly batch: Batch,
    private readonly lookUps: LookUps,
    private readonly picks: ReadonlyMap<string, Choice> = new Map(),
  ) {
    if ([...picks.values()].some(({ reason }) => reason.trim() === ""))
      throw new Refusal("A pick needs a reason, which is kept in the page's notes.");
  }

  async file(input: string, request: WorkRequest): Promise<IngestResult> {
    const result = await this.resultFor(input, request);
    this.results.set(request.text, result);
    return result;
  }

  async finish(): Promise<void> {
    if (this.results.size === 0) return;
    const waiting = [...this.results].filter(([, { pending }]) => pending);
    const settled = new Set([...this.results].flatMap(([text, { pending }]) => (pending ? [] : [text])));
    const texts = waiting.map(([text]) => text);
    const isListed = await updatePending(this.batch.draft, this.batch.wiki, texts, settled);
    const taken = `It is not kept for later, because another file in the inbox is named “${PENDING_NOTE}”.`;
    for (const [, result] of waiting) result.message = `${result.message} ${isListed ? WAITS : taken}`;
  }

  private async resultFor(input: string, request: WorkRequest): Promise<IngestResult> {
    const { batch } = this;
    const filed = (title: string | null, file: () => Promise<Filed>): Promise<IngestResult> =>
      resultOf({ input, entry: null, title }, file);
    if (request.fault) return failure(input, request.fault);
    const source = alreadyHad(batch.wiki, request);
    if (source) {
      const notes = [`Already in the wiki as ${source.key}${source.isTrashed ? ", in the trash" : ""}.`];
      return filed(source.work.title, () => Promise.resolve({ status: "duplicate", source, notes }));
    }
    const finding = this.lookUps.findings.get(request.text);
    if (!finding) return { ...failure(input, "The wiki changed while it was being looked up."), pending: true };
    if ("refusal" in finding) return refused(input, finding.refusal);
    if ("pdf" in finding) return filed(finding.pdf.reading.work.title, () => fileLookedUpPdf(batch, finding.pdf));
    if ("page" in finding) return filed(finding.page.reading.work.title, () => fileLookedUpPage(batch, finding.page));

    const { found, otherIds, rejected, namesAnother } = finding.resolution;
    const version = versionIn(request.identifier);
    if (found) {
      const result = await filed(found.work.title, () =>
        fileRecord(batch, { found, otherIds, version, override: null }),
      );
      const slip = `The reference gives ${request.identifier?.value}, which names another work.`;
      return namesAnother ? { ...result, message: `${result.message} ${slip}` } : result;
    }
    const choice = this.picks.get(request.text);
    const picked = choice && rejected[choice.number - 1];
    if (!picked) return notFound(input, request, finding.resolution, choice);
    const accepted = {
      found: picked.candidate,
      otherIds: [],
      version: null,
      override: noteOn(request, picked, choice),
    };
    return filed(picked.candidate.work.title, () => fileRecord(batch, accepted));
  }
}

/** The references that no record agreed with, each with its nearest candidates. */
export function undecided({ findings }: LookUps): { text: string; offers: Offer[] }[] {
  return [...findings].flatMap(([text, finding]) => {
    const isOpen = "resolution" in finding && !finding.resolution.found && finding.resolution.rejected.length > 0;
    return isOpen ? [{ text, offers: finding.resolution.rejected.map(offerOf) }] : [];
  });
}

function noteOn({ text }: WorkRequest, { candidate, check }: Rejected, { reason }: Choice): string {
  const picked = `Picked from ${serviceTitle(candidate.from)} for “${text}”, although it did not pass the identity check.`;
  return [picked, ...check.disagreements, `Reason: ${reason.trim()}`].join(" ");
}

function refused(input: string, refusal: Refusal): IngestResult {
  const isPassing = refusal instanceof ServiceFailure && refusal.isPassing;
  return { ...failure(input, refusal.message), ...(isPassing ? { pending: true } : {}) };
}

function notFound(input: string, request: WorkRequest, resolution: Resolution, choice?: Choice): IngestResult {
  const { rejected, failure: fault, namesAnother } = resolution;
  if (rejected.length === 0) {
    if (fault) return refused(input, fault);
    const remedy = request.isReference ? "Check its title, or give its DOI." : "Check it for a typing slip.";
    return failure(input, `No service that was asked knows it. ${remedy}`);
  }
  const sentences = [
    choice && `There is no candidate ${choice.number}.`,
    namesAnother && `${request.identifier?.value} names another work.`,
    "No record agrees with it in title, first author and year, so nothing was added.",
    fault?.message,
  ];
  const message = sentences.filter(Boolean).join(" ");
  return {
    ...failure(input, message),
    ...(fault?.isPassing ? { pending: true } : {}),
    candidates: rejected.map(offerOf),
  };
}

function offerOf({ candidate: { work, from }, check: { disagreements } }: Rejected, index: number): Offer {
  const { title, year, venue, doi, arxiv } = work;
  const names = work.authors.slice(0, AUTHORS_OFFERED).map(storedName);
  const authors = work.authors.length > names.length ? [...names, "et al."] : names;
  return { number: index + 1, from, title, authors, year, venue, doi, arxiv, disagreements };
}
