import { citedPlace } from "../../../evidence/extracts/cite";
import { extractIdMeant } from "../../../evidence/extracts/former-ids";
import { partsOf } from "../../../evidence/extracts/locator";
import { KeptTexts } from "../../../evidence/kept-text/kept-texts";
import type { Link } from "../../../markdown/links";
import { addTo } from "../../../text/collections";
import { nameOf, stemOf } from "../../../text/paths";
import { literalPattern } from "../../../text/patterns";
import type { LinkResolver } from "../../../wiki/links/resolver";
import { textReader } from "../../../wiki/loader";
import { type Extract, readExtracts } from "../../../wiki/sources/extracts";
import type { Source } from "../../../wiki/sources/source";
import { isInternal } from "../../../wiki/standing/evidence";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { citedKey } from "../../citing/citations";
import { writtenAs } from "../../manuscript/read";
import { worksNamed } from "../../manuscript/resolve";
import type { Cite } from "./sentence";

export type WorkLink = Pick<Link, "from" | "to" | "target" | "subpath" | "label">;

const OTHER_AUTHORS = String.raw`(?: et al\.?| and colleagues| (?:and|&) [\p{L}' -]{2,40}?)?(?:['’]s)?`;
const YEAR = /^\d{4}[a-z]?$/;

/** Finds the works and places that links cite, and notes what could not be cited. */
export class Works {
  /** The names that each remark is about. */
  readonly remarks = new Map<string, string[]>();
  readonly read: (path: string) => Promise<string | null>;
  private readonly texts: KeptTexts;
  private readonly extracts = new Map<Source, Extract[]>();

  constructor(
    readonly draft: WikiDraft,
    readonly wiki: Wiki,
    readonly links: LinkResolver,
  ) {
    this.read = textReader({ read: (path) => draft.bytes(path) });
    this.texts = new KeptTexts(draft, wiki, { opensPdfs: true });
  }

  remark(about: string, name: string): null {
    addTo(this.remarks, about, name);
    return null;
  }

  workOf({ target }: WorkLink, path: string): Source | null {
    const works = target === "" ? null : worksNamed(this.wiki, this.links, { syntax: "wikilink", key: target, path });
    const [work, other] = works ?? [];
    if (works && (!work || other))
      return this.remark(`Left as words, since ${other ? "several works fit" : "no work fits"}`, nameOf(target));
    return work ?? null;
  }

  async extractOf(source: Source, { target, subpath }: WorkLink): Promise<Extract | null> {
    if (!subpath.startsWith("#^")) return null;
    if (!this.extracts.has(source)) this.extracts.set(source, readExtracts((await this.read(source.path)) ?? ""));
    const id = extractIdMeant(source, nameOf(target), subpath.slice(2).trim());
    const extract = this.extracts.get(source)?.find((each) => each.id === id);
    return (
      extract ??
      (/^#\^e\d+$/.test(subpath) ? this.remark("These extracts are not there", nameOf(target) + subpath) : null)
    );
  }

  /** Null for a document of the project's own, which has no entry. */
  async citeOf(source: Source, link: WorkLink, path: string, given?: Extract): Promise<Cite | null> {
    if (isInternal(source)) return this.remark("Left as words, as the project's own", source.key);
    const extract = given ?? (await this.extractOf(source, link));
    const file = this.links.resolve(link.target, path);
    const isCopy = file !== null && file !== source.path && !this.wiki.pages.has(file);
    const label = link.label?.trim() ?? "";
    const family = literalPattern(source.work.authors[0]?.family ?? source.label) + OTHER_AUTHORS;
    const { named: page, rest } = partsOf(label);
    const isName =
      [source.key, `@${source.key}`, source.label, stemOf(link.target), ""].includes(rest) ||
      new RegExp(`^${family},? \\(?\\d{4}[a-z]?\\)?(?:,? §.*)?$`, "u").test(rest);
    const isPlace = link.subpath !== "" || isCopy;
    // What we write as the label of a place: its number, its heading or the kind of copy.
    const namesPlace =
      /^§/.test(label) ||
      (isPlace &&
        (page !== "" ||
          /^(?:\^?e\d+|extract|gist|abstract|pdf|kept copy.*)$/i.test(label) ||
          label === extract?.locator ||
          sameWords(label, link.subpath)));
    const place = extract
      ? await this.placeOf(source, extract)
      : await this.placeOf(source, {
          locator:
            page ||
            (namesPlace && (isCopy || label.startsWith("§")) && link.subpath.length + Number(!isCopy) > 0 ? label : ""),
          link: isCopy ? link : null,
        });
    return {
      ...{
        from: link.from,
        to: link.to,
        key: citedKey(this.wiki, source),
        places: [place.replace(/[:.]$/, "")],
        isPlace,
      },
      words: isName || namesPlace || YEAR.test(label) ? "" : plainWords(label),
      named: new RegExp(`(?:^|[^\\p{L}])${family}\\s*$`, "u"),
    };
  }

  /** The printed page or the section. "page 4", as Obsidian labels a link into a PDF, is the PDF's own. */
  private async placeOf(
    source: Source,
    { locator, link }: { locator: string; link: WorkLink | null },
  ): Promise<string> {
    const page = Number(/[#&]page=(\d+)/.exec(link?.subpath ?? "")?.[1]);
    if (!page || /^pp?\./.test(partsOf(locator).named)) return citedPlace({ locator, link }, "pandoc");
    const copy = (await this.texts.of(source)).find(({ path }) => nameOf(path) === nameOf(link?.target ?? ""));
    const printed =
      copy && "text" in copy && !copy.isOtherEdition && copy.text.find((unit) => unit.page === page)?.label;
    if (printed) return `p. ${printed}`;
    this.remark("Cited without a page, since the printed one is not known", source.key);
    const { rest } = partsOf(locator);
    return rest.startsWith("§") ? citedPlace({ locator: rest, link }, "pandoc") : "";
  }
}

/** Plain text as Pandoc's Markdown. */
export function plainWords(text: string): string {
  return writtenAs("markdown", text).replace(/\\.|\$[^$]*\$|[\^[\]]/g, (mark) =>
    mark.length === 1 ? `\\${mark}` : mark,
  );
}

/** A heading in a link has lost some marks, and in a label may be cut short. */
function sameWords(label: string, subpath: string): boolean {
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");
  return letters(subpath).startsWith(letters(label));
}
