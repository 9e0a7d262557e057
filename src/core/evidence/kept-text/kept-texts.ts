import type { FullText } from "../../formats/full-text";
import { UnreadablePdf } from "../../formats/pdf/open";
import { targetOf } from "../../markdown/links";
import { asTexts } from "../../markdown/yaml/read";
import { hash, shortHash } from "../../text/hash";
import { extensionOf, joinPath, nameOf } from "../../text/paths";
import type { LinkResolver } from "../../wiki/links/resolver";
import { isPreprint } from "../../wiki/sources/preprints";
import type { Source } from "../../wiki/sources/source";
import type { Completeness } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import { type Reader, cachedReading, isPdfCopy, knownFault, readOnce, wordsIn } from "./copy-text";

/** A file that a work's quotations can be checked against. */
export interface Witness {
  /** The file to link to and to open. */
  path: string;
  /** Such as "v2" or "accepted". */
  version: string | null;
  /** It is a preprint or a manuscript of a work that has been published. */
  isOtherEdition: boolean;
}

export interface KeptText extends Witness {
  text: FullText;
  holds: Completeness;
  /** Its words are no longer those that were kept, so it vouches for nothing. */
  isAltered: boolean;
}

/** "unopened" is a PDF that would have to be read, when nobody asked for that. */
export interface Unusable extends Witness {
  problem: "absent" | "unreadable" | "unopened";
  detail?: string;
}

interface Located extends Witness {
  /** The file to read. */
  file: string;
  from: string | null;
  /** The link that names it, when the record does not. */
  target?: string;
  /** What the record says of it. Null for a file that is only linked, such as an internal document. */
  kept: { sha256: string; words: string | null; holds: Completeness } | null;
}

const TEXT_TYPES = new Set(["pdf", "md", "markdown", "txt", "tex", "html", "htm"]);

/** The texts of each work's copies as they are on this device now, read once for one piece of work. */
export class KeptTexts {
  private readonly read = new Map<Source, Promise<(KeptText | Unusable)[]>>();

  private links: LinkResolver | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly wiki: Wiki,
    private readonly options: { opensPdfs?: boolean } = {},
  ) {}

  /** Best first: whole before partial, the edition of record before others, and one with pages before one without. */
  of(source: Source): Promise<(KeptText | Unusable)[]> {
    const texts = this.read.get(source) ?? this.readAll(source);
    this.read.set(source, texts);
    return texts;
  }

  /** Lets go of a work's texts, for a pass over a whole library. */
  forget(source: Source): void {
    this.read.delete(source);
  }

  /** Changes whenever a verdict on this work could. Null when a file lies outside the wiki, where changes are not seen. */
  stampOf(source: Source): string | null {
    const files = this.filesOf(source);
    const stamps = files.map(({ file }) => this.wiki.files.get(file)?.stamp);
    const isUnseen = files.some(({ target }, index) => stamps[index]?.startsWith("draft ") ?? target !== undefined);
    return isUnseen ? null : shortHash(JSON.stringify([files, stamps]));
  }

  private async readAll(source: Source): Promise<(KeptText | Unusable)[]> {
    const texts: (KeptText | Unusable)[] = [];
    for (const located of this.filesOf(source)) texts.push(await this.readOne(await this.inVault(located, source)));
    const rank = (each: KeptText | Unusable): number =>
      Number("text" in each && each.holds !== "full") * 4 +
      Number(each.isOtherEdition) * 2 +
      Number(!isPdfCopy({ file: each.path }));
    // Of equals, the later copy is the newer version.
    return texts.reverse().sort((a, b) => rank(a) - rank(b));
  }

  private filesOf(source: Source): Located[] {
    const { wiki } = this;
    const { work, page } = source;
    const isPublished = !isPreprint(work) && (work.doi !== null || work.venue !== null);
    const copies = wiki
      .copiesOf(source)
      .map(({ path, originalPath, version, from, sha256, words, readable, holds }): Located => {
        const isOtherEdition = isPublished && /^(v\d+|submitted|accepted)$/.test(version ?? "");
        // Obsidian Sync carries a clip's readable version, and not its original.
        const isReadableAlone = !wiki.files.has(originalPath) && wiki.files.has(path);
        const kept = { sha256, words: isReadableAlone ? readable : words, holds };
        return { path, version, isOtherEdition, file: isReadableAlone ? path : originalPath, from, kept };
      });
    const linked = [...asTexts(page.properties.copies), ...asTexts(page.properties.file)]
      .map(targetOf)
      .flatMap((target) => {
        const beside = joinPath(source.path, "..", extensionOf(target) === "" ? `${target}.md` : target);
        const path = wiki.links.resolve(target, source.path) ?? beside;
        const isNew = TEXT_TYPES.has(extensionOf(path)) && !copies.some((copy) => copy.path === path);
        return isNew ? { path, version: null, isOtherEdition: false, file: path, from: null, kept: null, target } : [];
      });
    return [...copies, ...linked];
  }

  /** Obsidian may shorten a link to a document outside the wiki to its name. */
  private async inVault(located: Located, { path: page }: Source): Promise<Located> {
    const { wiki } = this;
    if (located.target === undefined || wiki.files.has(located.file)) return located;
    this.links ??= await wiki.linksIn(this.reader.host.vault);
    const path = this.links.resolve(located.target, page) ?? located.path;
    return { ...located, path, file: path };
  }

  private async readOne({ file, from, kept, path, version, isOtherEdition }: Located): Promise<KeptText | Unusable> {
    const witness = { path, version, isOtherEdition };
    const { cache } = this.reader.host;
    const stamp = this.wiki.files.get(file)?.stamp;
    const key = `seen-${shortHash(file)}`;
    const seen = (await cache.get(key)) as { stamp?: string; sha256: string; words: string } | undefined;
    let { sha256 = "", words = "" } = stamp !== undefined && seen?.stamp === stamp ? seen : {};
    let reading = sha256 === "" ? null : await cachedReading(cache, sha256);
    if (!reading) {
      const bytes = await this.reader.bytes(file).catch(() => null);
      if (!bytes) return { ...witness, problem: "absent" };
      sha256 = hash(bytes);
      const isClosed = this.options.opensPdfs === false && isPdfCopy({ file });
      if (isClosed && !(await cachedReading(cache, sha256)) && (await knownFault(cache, sha256)) === null)
        return { ...witness, problem: "unopened" };
      try {
        reading = await readOnce(this.reader, bytes, sha256, { file: nameOf(file), from });
      } catch (error) {
        if (!(error instanceof UnreadablePdf)) throw error;
        return { ...witness, problem: "unreadable", detail: error.message };
      }
      if (!reading) return { ...witness, problem: "unreadable", detail: "It is not text." };
      words = wordsIn(reading, bytes);
      if (stamp && !stamp.startsWith("draft ")) await cache.set(key, { stamp, sha256, words });
    }
    // A scan has no words to go by, and OCR gives it some.
    const isAltered =
      kept !== null && kept.sha256 !== sha256 && kept.words !== null && kept.words !== words && kept.holds !== "empty";
    const hasText = reading.text.some(({ paragraphs }) => paragraphs.length > 0);
    const holds =
      reading.pdf && kept?.holds !== "partial" ? reading.completeness : (kept?.holds ?? (hasText ? "full" : "empty"));
    return { ...witness, text: reading.text, holds, isAltered };
  }
}
