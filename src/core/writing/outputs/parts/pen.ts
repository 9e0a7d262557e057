import type { Passage } from "../../../discovery/assist/proposal";
import { inertLine } from "../../../markdown/inert";
import { wikilink } from "../../../markdown/links";
import { filingOf } from "../../../papers/library/filing";
import { groupBy } from "../../../text/collections";
import { folderOf, relativePath } from "../../../text/paths";
import { listed, shortened } from "../../../text/wording";
import { markFor } from "../../../upkeep/notices/marks";
import type { Source } from "../../../wiki/sources/source";
import { setAsideOf } from "../../../wiki/standing/evidence";
import type { Term } from "../../../wiki/vocabulary/term";
import { type Material, workNamed } from "../reading/material";

const MOST_NAMED = 8;

/** Writes links and quotations for one page. All text from outside passes through `text`. */
export class Pen {
  private readonly labels = new Map<Source, string>();

  constructor(
    readonly material: Material,
    private readonly path: string,
    readonly isSlides: boolean,
  ) {
    for (const alike of groupBy(material.papers, ({ source }) => source.label).values())
      if (alike.length > 1)
        alike.forEach(({ source }, at) => this.labels.set(source, source.label + (at + 10).toString(36)));
  }

  /** Marp would turn ":key:" into a picture from the web, unless a word joiner parts it. */
  text(words: string): string {
    return this.isSlides ? inertLine(words).replace(/:(?=[\w+\\-]+:)/g, ":&#8288;") : inertLine(words);
  }

  /** Marp knows no wikilinks. */
  link(to: string, label: string, subpath = ""): string {
    if (!this.isSlides) return wikilink(this.path, to, label, subpath);
    const target = encodeURI(relativePath(folderOf(this.path), to) + subpath);
    return `[${this.text(label.replace(/[[\]$]/g, ""))}](${target.replaceAll("(", "%28").replaceAll(")", "%29")})`;
  }

  work(source: Source): string {
    const flag = setAsideOf(source) ? " **(set aside)**" : filingOf(source).grade === "unread" ? " **(unread)**" : "";
    return this.link(source.path, this.labels.get(source) ?? source.label) + (markFor(source) || flag);
  }

  works(sources: readonly Source[], most = MOST_NAMED): string {
    const rest = sources.length > most ? [`${sources.length - most} more`] : [];
    return listed([...sources.slice(0, most).map((source) => this.work(source)), ...rest]);
  }

  title({ work }: Source): string {
    return `*${this.text(shortened(work.title ?? "Untitled", 200))}*`;
  }

  term(term: Term): string {
    return this.link(this.material.wiki.conceptPath(term), term.canonical);
  }

  /** `words` is the part of the passage to quote. */
  quote(passage: Passage, words = passage.text): string {
    return `“${this.text(words)}” (${this.place(passage)})`;
  }

  place({ of, copy, place, subpath }: Passage): string {
    return this.link(copy ?? workNamed(this.material.wiki, of)?.path ?? of, place.replace(/[:.]$/, ""), subpath);
  }

  /** What only the author can say. An audience is not to see it. */
  ask(question: string): string[] {
    return this.isSlides ? [] : [`> [!todo] ${question}`];
  }
}
