import type { FileEntry } from "../../ports";
import { isInside, isPdfPath } from "../../text/paths";
import type { Wiki } from "../../wiki/wiki";

/** Hidden names, and those that git refuses or a line of the manifest cannot hold. */
const UNFIT = /[\\\n\r]|(^|\/)(\.|git~\d|\s+(\/|$))/i;

/** Which files a snapshot covers. */
export class Scope {
  readonly files: FileEntry[];
  /** Files of the wiki whose names git cannot take. */
  readonly unfit: string[];
  private readonly recorded: Set<string>;

  constructor(private readonly wiki: Wiki) {
    const all = [...wiki.files.values()];
    this.files = all.filter(({ path }) => this.covers(path));
    this.unfit = all.flatMap(({ path }) => (UNFIT.test(path) && !this.wiki.isInNested(path) ? path : []));
    this.recorded = new Set(wiki.everySource.flatMap((source) => wiki.copiesOf(source).map(({ path }) => path)));
  }

  covers(path: string): boolean {
    return !UNFIT.test(path) && !this.wiki.isInNested(path);
  }

  /** What may be someone else's work: kept copies, whatever waits in the inbox, and any other PDF. */
  isCopy(path: string): boolean {
    const { raw, inbox } = this.wiki.settings.paths;
    const isRecorded = this.recorded.has(path) && !this.wiki.pages.has(path);
    return isInside(path, raw) || isInside(path, inbox) || isPdfPath(path) || isRecorded;
  }
}
