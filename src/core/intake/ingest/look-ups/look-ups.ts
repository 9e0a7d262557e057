import { printsTitle } from "../../../formats/pdf/printed";
import type { Reading } from "../../../formats/reading";
import { Refusal } from "../../../refusal";
import { ServiceClient } from "../../../services/client";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import type { ExtraService } from "../../resolve/look-up";
import { questionAbout, questionFor } from "../../resolve/questions";
import type { WorkRequest } from "../../resolve/requests";
import { type Question, type Resolution, resolve } from "../../resolve/resolver";
import { isNameOf } from "../../resolve/titles";
import type { Pdf } from "../pdfs";
import { type Download, download } from "./download";
import { alreadyHad } from "./known";

type Finding = { resolution: Resolution } | Download | { refusal: Refusal };

/** All that the check reads. The whole text of a folder of PDFs would not fit in memory. */
const OPENING_PAGES = 3;

/** Makes the requests of an ingest, once, and remembers the answers for each time that it is planned. */
export class LookUps {
  /** By the text of the request. */
  readonly findings = new Map<string, Finding>();
  /** For PDFs and web pages, by their hash. */
  readonly records = new Map<string, Resolution>();
  private readonly unasked = new Map<string, Question>();

  constructor(private readonly extra: readonly ExtraService[] = []) {}

  /** The next `ask` also asks about this PDF. */
  includePdf({ sha256, reading, from }: Pdf): void {
    const { work, text } = reading;
    const isUntitled = isNameOf(from, work.title) && !printsTitle(text, work.title ?? "");
    this.unasked.set(sha256, questionOn(isUntitled ? { ...reading, work: { ...work, title: null } } : reading));
  }

  async ask(draft: WikiDraft, requests: readonly WorkRequest[], looksUpPdfs: boolean): Promise<void> {
    if (requests.length + this.unasked.size === 0) return;
    const [wiki, client] = [await draft.wiki(), new ServiceClient(draft.host, draft.task)];
    const open = requests.filter((each) => !each.fault && !this.findings.has(each.text) && !alreadyHad(wiki, each));
    const named = open.filter(({ identifier, isReference }) => identifier !== null || isReference);
    for (const [index, resolution] of (await resolve(client, named.map(questionFor), this.extra)).entries())
      this.findings.set(named[index]?.text ?? "", { resolution });

    const addressed = open.filter((request) => this.needsDownload(request));
    for (const [done, { text, address }] of addressed.entries()) {
      client.progress = { done, total: addressed.length };
      const finding = await download(draft, client, address ?? "").catch((refusal: unknown): Finding => {
        if (refusal instanceof Refusal) return { refusal };
        throw refusal;
      });
      this.findings.set(text, finding);
      if ("pdf" in finding && looksUpPdfs) this.includePdf(finding.pdf);
      if ("page" in finding) this.includePage(finding.page.sha256, finding.page.reading);
    }

    for (const { record } of wiki.everySource) for (const { sha256 } of record.copies) this.unasked.delete(sha256);
    const hashes = [...this.unasked.keys()];
    for (const [index, resolution] of (await resolve(client, [...this.unasked.values()], this.extra)).entries())
      this.records.set(hashes[index] ?? "", resolution);
    this.unasked.clear();
  }

  /** A page with no DOI is a blog or a manual as often as a paper, so its title is sent nowhere. */
  private includePage(sha256: string, reading: Reading): void {
    const question = questionOn(reading);
    const { doi, arxiv, pmid } = reading.work;
    if (doi ?? arxiv ?? pmid) this.unasked.set(sha256, { ...question, query: null });
  }

  /** What looked like a DOI in a publisher's address may not have been one. */
  private needsDownload({ text, address, identifier }: WorkRequest): boolean {
    const finding = this.findings.get(text);
    if (address === null || !finding) return address !== null;
    const isUnknown = "resolution" in finding && !finding.resolution.found && !finding.resolution.failure?.isPassing;
    return isUnknown && identifier?.kind === "doi" && !/(^|\.)doi\.org$/.test(new URL(address).hostname);
  }
}

function questionOn({ work, text }: Reading): Question {
  return questionAbout({ ...work, references: [] }, text.slice(0, OPENING_PAGES));
}
