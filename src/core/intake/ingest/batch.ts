import { IdentityIndex } from "../../papers/sources/identity";
import { KeyIssuer } from "../../papers/sources/keys";
import { type NewSource, newSourcePage } from "../../papers/sources/page";
import { notesTemplate } from "../../papers/sources/template";
import { inSlices } from "../../task";
import { fileSize } from "../../text/wording";
import { type Source, sourceOf } from "../../wiki/sources/source";
import type { Work } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import type { Outcome, WikiDraft } from "../../wiki/wiki-draft";
import type { Resolution } from "../resolve/resolver";
import { CopyKeeper } from "./copies";
import { withInbox } from "./inbox";
import { PdfKeeper } from "./pdfs/keeper";
import { type IngestResult, outcomeOf } from "./report";

export interface ImportOptions {
  /** False leaves the attached PDFs where they are. */
  pdfs?: boolean;
  /** Another wiki's inbox, which files are moved out of as they are out of this one's. */
  inbox?: string;
  /** The agent that brings them in. A file's notes may be its words, so they are set under its name. */
  agent?: string;
  /** Where a bibliography's attachments may lie. One that lies elsewhere counts as absent. */
  mayAttach?: (path: string) => boolean;
}

/** What the files of one ingest share, so that later ones see the works that earlier ones brought. */
export class Batch {
  readonly keys: KeyIssuer;
  readonly clips: CopyKeeper;
  readonly pdfs: PdfKeeper;
  /** What the services said of a PDF or a web page, by its hash. */
  records: ReadonlyMap<string, Resolution> = new Map();
  private template: Promise<(work: Work, key: string) => string> | undefined;

  static async begin(draft: WikiDraft, options: ImportOptions = {}): Promise<Batch> {
    const [wiki, known] = [withInbox(await draft.wiki(), options.inbox), new IdentityIndex([])];
    await inSlices(draft.task, "Reading the wiki", wiki.everySource, (source) => known.put(source));
    return new Batch(draft, wiki, known, options);
  }

  private constructor(
    readonly draft: WikiDraft,
    readonly wiki: Wiki,
    readonly known: IdentityIndex,
    readonly options: ImportOptions,
  ) {
    this.keys = new KeyIssuer(draft, wiki);
    this.clips = new CopyKeeper(draft, wiki);
    this.pdfs = new PdfKeeper(draft, wiki);
  }

  async createPage(path: string, page: NewSource): Promise<Source> {
    const template = await (this.template ??= notesTemplate(this.draft));
    const notes = [page.notes, template(page.work, page.key)].filter(Boolean).join("\n\n");
    this.draft.create(path, newSourcePage({ ...page, notes }, this.wiki.settings, this.draft.today));
    return this.reread(path);
  }

  /** Ends the batch. The user hears how much will be copied before accepting it. */
  outcome(results: IngestResult[]): Outcome<IngestResult[]> {
    const { count, bytes } = this.pdfs.copied;
    if (count > 0) this.draft.warnings.push(`PDFs copied into the wiki: ${count}, ${fileSize(bytes)} in all.`);
    return outcomeOf(results);
  }

  /** Call after writing to a source page. */
  async reread(path: string): Promise<Source> {
    const page = await this.draft.page(path);
    const source = page && sourceOf(page);
    if (!source) throw new Error(`${path} was written, but does not read as a source`);
    this.known.put(source);
    return source;
  }

  /** Says which works a new one resembles. Ask before its page is made. */
  resemblances(work: Work): string[] {
    return this.known
      .resembling(work)
      .slice(0, 3)
      .map((other) => `It shares an identifier or a title with ${other.key}, but too little else to merge them.`);
  }
}
