import { scanBlocks } from "../../../markdown/auto-blocks";
import { type Link, findLinks } from "../../../markdown/links";
import { bodyStartOf } from "../../../markdown/properties";
import { type Splice, applySplices, covers } from "../../../markdown/splice";
import { encodedPath } from "../../../markdown/twins";
import { lineStart, nextLineStart } from "../../../text/lines";
import { extensionOf, folderOf, leavesWiki, nameOf, relativePath } from "../../../text/paths";
import { type Extract, readExtracts } from "../../../wiki/sources/extracts";
import type { Source } from "../../../wiki/sources/source";
import { pandocKeys } from "../../citing/citations";
import { isWritten } from "../../manuscript/find";
import { worksWithKey } from "../../manuscript/keys";
import { prefixGroups } from "../../manuscript/read/markdown/keys";
import { SOLID, SourceFile, filled, rangeOf } from "../../manuscript/read/scan";
import { proseOf, referenceSplices, withInertRanges, withoutBookkeeping, withoutObsidianMarks } from "./clean";
import { LINE_OPENING, asBlock, partOf } from "./embeds";
import { type Cite, citationSplices } from "./sentence";
import { type WorkLink, type Works, plainWords } from "./works";

const PICTURE = /^(?:png|jpe?g|gif|svg|webp|bmp|avif|tiff?|eps)$/;
const MOST_EMBEDS = 1000;

/** Turns the text of a page into Pandoc's Markdown, with what it embeds. */
export class Converter {
  private embeds = 0;

  /** `main` is the file that is copied, from whose folder pictures are found. */
  constructor(
    private readonly works: Works,
    private readonly main: string,
  ) {}

  /** `within` are the embeds that led here. */
  async body(path: string, written: string, within: readonly string[] = [path]): Promise<string> {
    const text = withoutObsidianMarks(
      withoutBookkeeping(await this.prepared(path, `\n${written.slice(bodyStartOf(written))}\n`)),
    );
    const masked = proseOf(text);
    const links = findLinks(text).filter(({ from }) => masked[from] === text[from]);
    const prose = filled(masked, links, SOLID);
    const [cites, splices]: [Cite[], Splice[]] = [await this.prefixed(path, text, prose), []];
    for (const [index, link] of links.entries()) {
      await this.works.draft.task.step("Writing citations", index, links.length);
      const source = this.works.workOf(link, path);
      const embedded = link.embed ? await this.embedded(text, link, path, source, within) : null;
      const cite = embedded === null && source ? await this.works.citeOf(source, link, path) : null;
      if (cite) cites.push(cite);
      else splices.push({ ...link, insert: embedded ?? this.wordsOf(text, link, source) });
    }
    cites.sort((a, b) => a.from - b.from);
    return applySplices(text, [...splices, ...citationSplices(prose, cites)]).replace(/^\n+|\s+$/g, "");
  }

  /** A paper's page loses its list of links and has its extracts cited. Imported text is kept from acting in Pandoc. */
  private async prepared(path: string, written: string): Promise<string> {
    const { wiki } = this.works;
    const source = wiki.sourceAt(path);
    const splices: Splice[] = scanBlocks(written).blocks.flatMap((block) =>
      source && block.name === "" && block.checksum === "right" ? [{ ...block, insert: "" }] : [],
    );
    for (const extract of source ? readExtracts(written) : []) {
      const [title = "", ...rest] = written.slice(extract.from, extract.to).split("\n");
      const end = extract.quotations.at(-1)?.to;
      if (end === undefined || extract.id === null || rest.length === 0) continue;
      splices.push(
        { from: extract.from, to: extract.from + title.length + 1, insert: "" },
        { from: end, to: end, insert: ` ([[./${nameOf(path)}#^${extract.id}]])` },
      );
    }
    const isOutput = wiki.pages.get(path)?.properties.type === "output";
    const text = applySplices(written, isOutput ? referenceSplices(written) : splices);
    // Imported brackets are escaped, so a key in bare ones is the writer's.
    const typed = [...text.matchAll(/[^\\[]\[[^[\]\n]*@[^[\]\n]*\]/g)].map(rangeOf);
    const keys = new Set(
      pandocKeys(text).flatMap(({ key, from }) =>
        covers(typed, from) || worksWithKey(wiki, key).length > 0 ? from : [],
      ),
    );
    const imported = source || isOutput ? [{ from: 0, to: text.length }] : scanBlocks(text).blocks;
    return withInertRanges(text, imported, (at) => keys.has(at));
  }

  /** Citations such as "lib:vale2021tidal#e1". */
  private async prefixed(path: string, text: string, prose: string): Promise<Cite[]> {
    const { citePrefix } = this.works.wiki.settings;
    const cites: Cite[] = [];
    for (const { citations } of prefixGroups(new SourceFile(path, text), prose, citePrefix))
      for (const { key, extract, from: start } of citations) {
        const [source, other] = worksWithKey(this.works.wiki, key);
        const to =
          start +
          key.length +
          (extract ? (/^#\^?/.exec(prose.slice(start + key.length))?.[0].length ?? 0) + extract.length : 0);
        const link: WorkLink = {
          from: start - citePrefix.length,
          to,
          target: key,
          subpath: extract ? `#^${extract}` : "",
          label: null,
        };
        const cite = source && !other ? await this.works.citeOf(source, link, path) : null;
        if (cite) cites.push(cite);
      }
    return cites;
  }

  /** Null for an embed that is treated as a link. */
  private async embedded(
    text: string,
    link: Link,
    path: string,
    source: Source | null,
    within: readonly string[],
  ): Promise<string | null> {
    const { wiki, links } = this.works;
    const file = link.target === "" ? path : links.resolve(link.target, path);
    if (PICTURE.test(extensionOf(link.target)) || (link.syntax === "markdown" && extensionOf(link.target) !== "md"))
      return this.picture(text, link, file);
    const extract = source && (await this.works.extractOf(source, link));
    if (source && extract && extract.quotations.length > 0) return this.quotation(text, link, path, source, extract);
    const isNote =
      file !== null &&
      extensionOf(file) === "md" &&
      (link.subpath !== "" ? wiki.pages.has(file) || leavesWiki(file) : leavesWiki(file) || isWritten(wiki, file));
    if (!isNote || extract)
      return source || file ? null : this.works.remark("Not found, and so not embedded", link.target);
    const name = file + link.subpath;
    const part =
      within.includes(name) || this.embeds++ >= MOST_EMBEDS
        ? null
        : partOf((await this.works.read(file)) ?? "", link.subpath);
    if (part === null)
      return this.works.remark("Not embedded, since it is not there or embeds itself", link.target + link.subpath);
    return asBlock(text, link, await this.body(file, part, [...within, name]));
  }

  private async quotation(text: string, link: Link, path: string, source: Source, extract: Extract): Promise<string> {
    const cite = await this.works.citeOf(source, { ...link, label: null }, path, extract);
    const [citation] = cite ? citationSplices("x _", [{ ...cite, from: 2, to: 3 }]) : [];
    const credit = citation?.insert ?? `(${plainWords(source.label)})`;
    const paragraphs = extract.quotations.map(({ text: words }) => plainWords(words));
    const isAlone =
      LINE_OPENING.test(text.slice(lineStart(text, link.from), link.from)) &&
      text.slice(link.to, nextLineStart(text, link.to)).trim() === "";
    if (!isAlone) return `“${paragraphs.join(" ").replace(/\\?\|/g, "\\|")}” ${credit}`;
    // A paragraph such as "(a) …" or "A. …" would start a list.
    const rows = paragraphs.map((words) => `> ${words.replace(/^(\(?\w{1,4})([.)] )/, "$1\\$2")}`);
    return asBlock(text, link, `${rows.join("\n>\n")} ${credit}`);
  }

  private picture(text: string, link: Link, file: string | null): string {
    const path = encodedPath(file === null ? link.target : relativePath(folderOf(this.main), file));
    if (link.syntax === "markdown")
      return file === null
        ? text.slice(link.from, link.to)
        : text.slice(link.from, link.targetRange.from) + path + text.slice(link.targetRange.to, link.to);
    if (file === null) this.works.remark("Not found, and so not embedded", link.target);
    const [, caption = "", width] = /^(.*?)(?:(?:^|\\?\|)(\d+)(?:x\d+)?)?$/.exec(link.label ?? "") ?? [];
    return `![${plainWords(caption)}](${path})${width ? `{width=${width}px}` : ""}`;
  }

  private wordsOf(text: string, { syntax, label, target, subpath, from, to }: Link, source: Source | null): string {
    if (syntax === "markdown")
      return /^(?:md|)$/.test(extensionOf(target)) || source
        ? text.slice(from, to).replace(/^!?\[|\]\(.*$/g, "")
        : text.slice(from, to);
    return plainWords(label ?? source?.label ?? (nameOf(target).replace(/\.md$/, "") || subpath.replace(/^#\^?/, "")));
  }
}
