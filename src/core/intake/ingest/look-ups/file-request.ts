import { Refusal } from "../../../refusal";
import { ServiceFailure } from "../../../services/failure";
import { type Choice, noteOnPick, offerOf, requireReasons } from "../../resolve/offers";
import type { WorkRequest } from "../../resolve/requests";
import type { Resolution } from "../../resolve/resolver";
import type { Batch } from "../batch";
import { type Filed, type IngestResult, type Offer, failure, resultOf } from "../report";
import { fileLookedUpPage, fileLookedUpPdf } from "./file-copy";
import { fileRecord } from "./file-record";
import { alreadyHad, versionIn } from "./known";
import type { LookUps } from "./look-ups";
import { PENDING_NOTE, type Standing, pendingItems, updatePending } from "./pending";
import { withNote } from "./provenance";

export type { Choice };

const WAITS = `It waits in “${PENDING_NOTE}”, and ingesting the inbox tries again.`;
const STAYS = `Its line stays in “${PENDING_NOTE}”, and is not tried again.`;

/** Turns what the look-ups found into pages and results, and keeps the list of those that must wait. */
export class RequestFiler {
  private readonly results = new Map<string, { request: WorkRequest; result: IngestResult }>();

  constructor(
    private readonly batch: Batch,
    private readonly lookUps: LookUps,
    private readonly picks: ReadonlyMap<string, Choice> = new Map(),
  ) {
    requireReasons(picks);
  }

  async file(input: string, request: WorkRequest): Promise<IngestResult> {
    const result = await this.resultFor(input, request);
    this.results.set(request.text, { request, result });
    return result;
  }

  async finish(): Promise<void> {
    if (this.results.size === 0) return;
    const { draft, wiki } = this.batch;
    const items = await pendingItems(draft, wiki);
    const standings = new Map<string, Standing>();
    for (const [text, { request, result }] of this.results) {
      const below = items.get(text);
      // Words that were added to a reference cannot be told from it, so its whole line is kept.
      const line = below && request.isReference ? `Asked for as: ${text}` : request.remark;
      const notes = [line ?? "", ...(below ?? [])].filter(Boolean);
      const isDone = result.path !== null && (await this.keep(result.path, notes));
      standings.set(text, result.pending ? "waiting" : isDone ? "done" : "given up");
    }
    const isListed = await updatePending(draft, wiki, standings);
    const taken = `It is not kept for later, because another file in the inbox is named “${PENDING_NOTE}”.`;
    for (const [text, { result }] of this.results) {
      if (result.pending) result.message = `${result.message} ${isListed ? WAITS : taken}`;
      else if (items.has(text) && standings.get(text) === "given up") result.message = `${result.message} ${STAYS}`;
    }
  }

  /** False when the page cannot be edited. */
  private async keep(path: string, notes: readonly string[]): Promise<boolean> {
    try {
      if (notes.length > 0) await this.batch.draft.edit(path, (text) => notes.reduce(withNote, text));
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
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
      override: noteOnPick(request.text, picked, choice),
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
    rejected.some(({ check }) => check.passes)
      ? "Several records agree with it, and nothing in it tells them apart, so nothing was added."
      : "No record agrees with it in title, first author and year, so nothing was added.",
    fault?.message,
  ];
  const message = sentences.filter(Boolean).join(" ");
  return {
    ...failure(input, message),
    ...(fault?.isPassing ? { pending: true } : {}),
    candidates: rejected.map(offerOf),
  };
}
