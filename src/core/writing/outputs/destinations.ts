import { copyOwners } from "../../evidence/kept-text/owners";
import { findLinks } from "../../markdown/links";
import { slugify } from "../../markdown/names";
import { unique } from "../../text/collections";
import { quickHash } from "../../text/hash";
import { nameOf } from "../../text/paths";
import type { Wiki } from "../../wiki/wiki";
import type { Line } from "./merge";

/**
 * Tells a link that the user has pointed elsewhere from one that followed a rename. A line's print leaves out its
 * targets, so these prints say which work, copy or term each link led to, and to which place in it.
 */
export class Destinations {
  constructor(
    private readonly wiki: Wiki,
    private readonly path: string,
  ) {}

  /** The file's name is recorded too, as it is all that is left of a link once its file has gone. */
  printsOf(lines: readonly Line[]): string[] {
    return unique(
      lines.flatMap((line) => this.linksOf(line).flatMap(({ named, known }) => [named, known[0] ?? named])),
    );
  }

  areAmong(prints: ReadonlySet<string>, line: Line): boolean {
    return this.linksOf(line).every(({ known }) => known.some((print) => prints.has(print)));
  }

  private linksOf({ text, print }: Line): { named: string; known: string[] }[] {
    return findLinks(text.trim()).map(({ target, subpath }, at) => {
      const printOf = (name: string): string => quickHash([print, at, name, subpath].join(" ")).slice(-5);
      const [name, file] = [nameOf(target), this.wiki.links.resolve(target, this.path)];
      return { named: printOf(name), known: (file === null ? [name] : this.namesOf(file)).map(printOf) };
    });
  }

  /** What it is called now, and then what it may have been called. */
  private namesOf(file: string): string[] {
    const { wiki } = this;
    const [source, term, owner] = [wiki.sourceAt(file), wiki.conceptAt(file)?.term, copyOwners(wiki).get(file)];
    if (source) return [source.key, ...source.record.formerKeys];
    if (term) return [term.slug, ...term.aliases.map((alias) => slugify(alias))];
    return [owner?.record.copies.find((copy) => copy.file === nameOf(file))?.sha256 ?? `/${file}`];
  }
}
