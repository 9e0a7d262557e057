import { type Markup, itemText, readItem } from "../../formats/markup";
import type { PropertyChanges } from "../../markdown/properties";
import type { Shelf } from "../../ports";
import { Refusal } from "../../refusal";
import { ServiceFailure } from "../../services/failure";
import { hash } from "../../text/hash";
import { toBytes } from "../../text/utf8";
import type { Work } from "../../wiki/sources/work";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { LARGEST_NOTE, noteTooLarge } from "../ingest/clips";
import type { Clip } from "../ingest/copies";
import type { Pdf } from "../ingest/pdfs";
import type { Members, Upstream } from "./members";
import { type Recipe, filterOf, limitOf } from "./recipe";

export interface Item extends Upstream {
  /** What the preview calls it. */
  label: string;
}

/** Items that were left out for one reason. A dump may have millions, so only a few are named. */
export interface Skipped {
  reason: string;
  count: number;
  examples: string[];
  /** They were wanted, and could not be read. */
  isFailure: boolean;
}

const EXAMPLES = 3;

export function addSkipped(list: Skipped[], label: string, reason: string, isFailure: boolean): void {
  const known = list.find((each) => each.reason === reason);
  if (!known) list.push({ reason, count: 1, examples: [label], isFailure });
  else if (known.count++ < EXAMPLES) known.examples.push(label);
}

/** What an adapter fills: the items that are new or changed, read and ready to file, and an account of the rest. */
export class Harvest {
  readonly arrivals: (Item & { copy: Clip | Pdf })[] = [];
  readonly skipped: Skipped[] = [];
  /** Sentences on where the items are from, such as a commit. */
  readonly provenance: string[] = [];
  readonly limit: number;
  unchanged = 0;
  /** An item was met beyond the limit, so the adapter stops. */
  isFull = false;
  /** Why it did not get to the end. */
  cut: string | null = null;
  private admitted = 0;
  private readonly filter: (name: string) => boolean;

  constructor(
    readonly draft: WikiDraft,
    readonly recipe: Recipe,
    readonly shelf: Shelf,
    private readonly members: Members,
  ) {
    this.filter = filterOf(recipe);
    this.limit = limitOf(recipe);
  }

  get hasItems(): boolean {
    return this.arrivals.length + this.unchanged > 0;
  }

  skip(label: string, reason: string, isFailure = false): void {
    addSkipped(this.skipped, label, reason, isFailure);
  }

  /** Whether an item of this name passes the filters and is within the limit, which it then counts towards. */
  admits(name: string): boolean {
    if (!this.filter(name)) this.skip(name, "The filters leave it out.");
    else if (this.admitted++ < this.limit) return true;
    else this.isFull = true;
    return false;
  }

  /** Whether the wiki lacks this revision. One that it has is counted. */
  lacks(item: Upstream): boolean {
    const isKnown = this.members.has(item);
    if (isKnown) this.unchanged++;
    return !isKnown;
  }

  /** An item that is refused is skipped. A service that is away is the adapter's concern. */
  async take(item: Item, read: () => Clip | Promise<Clip | Pdf>): Promise<void> {
    await this.draft.task.step(`Reading ${item.label}`, this.admitted, this.limit);
    try {
      this.arrivals.push({ ...item, copy: await read() });
    } catch (error) {
      if (!(error instanceof Refusal) || (error instanceof ServiceFailure && error.isPassing)) throw error;
      this.skip(item.label, error.message, true);
    }
  }
}

interface Written {
  markup: Markup;
  body: string;
  /** For the header of the kept copy. */
  about?: PropertyChanges;
  /** What the collection says of it, given what its text seems to say. */
  work(read: Work): Work;
  /** Where its pictures are looked for. */
  path?: string;
}

/** The copy of an item that is text in some markup. */
export function copyOf({ id, revision, label }: Item, { path = "", ...written }: Written): Clip {
  const text = itemText(written.markup, { id, revision, ...written.about }, written.body);
  const bytes = toBytes(text);
  const read = bytes.length > LARGEST_NOTE ? null : readItem(text, label);
  if (!read) throw noteTooLarge("clip");
  const work = written.work(read.reading.work);
  // It is not the web page at its address, and so must not be refreshed from there.
  const [reading, address] = [{ ...read.reading, work }, label];
  return { kind: "clip", path, bytes, text, sha256: hash(bytes), markdown: read.markdown, reading, address };
}
