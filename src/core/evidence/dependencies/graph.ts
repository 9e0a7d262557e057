import { catalogueOf } from "../../compile/catalogue";
import { groupBy, unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { exactText } from "../../text/utf8";
import type { Page } from "../../wiki/page";
import { isHousekeeping } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { findManuscripts } from "../../writing/manuscript/find";
import { citationsAt } from "../../writing/manuscript/load";
import { keyIn, resolveManuscript } from "../../writing/manuscript/resolve";
import { extractIdMeant } from "../extracts/former-ids";
import type { Dependence } from "./dependence";
import { dependencesInPage } from "./in-page";

/** What rests on what, from kept copies up through extracts, pages and outputs to manuscripts. Pages are read as needed. */
export class Dependencies {
  private readonly read = new Map<string, Dependence[]>();
  private inbound: Map<string, Dependence[]> | undefined;

  private constructor(
    private readonly draft: WikiDraft,
    readonly wiki: Wiki,
    private readonly cited: ReadonlyMap<string, Dependence[]>,
    /** Bound files and folders that are not on this device, and whose citations are therefore unknown. */
    readonly absentManuscripts: readonly string[],
  ) {}

  /** `named` are manuscripts besides the bound ones. */
  static async of(draft: WikiDraft, named: readonly string[] = []): Promise<Dependencies> {
    const wiki = await draft.wiki();
    const paths = [...wiki.settings.manuscripts, ...named];
    const links = paths.length > 0 ? await wiki.linksIn(draft.host.vault) : wiki.links;
    const found = await findManuscripts(draft, wiki, paths, (path) => citationsAt(draft, wiki, links, path));
    const cited = found.manuscripts.map((manuscript) => {
      const uses = resolveManuscript(wiki, links, manuscript).uses.map(({ source, spot, citation }): Dependence => {
        const extract = citation?.extract ? extractIdMeant(source, keyIn(citation), citation.extract) : null;
        const place = { file: spot.path, line: spot.line, range: { from: spot.from, to: spot.to } };
        return { from: manuscript.path, ...place, via: "manuscript", on: source.path, source, extract };
      });
      return [manuscript.path, uses] as const;
    });
    return new Dependencies(draft, wiki, new Map(cited), found.absent);
  }

  get manuscripts(): string[] {
    return [...this.cited.keys()];
  }

  /** What a page or a manuscript rests on directly. */
  async under(path: string): Promise<Dependence[]> {
    const known = this.cited.get(path) ?? this.read.get(path);
    if (known) return known;
    const page = this.wiki.pages.get(path);
    const found = page ? [...(await this.writtenIn(page)), ...this.impliedBy(page)] : [];
    this.read.set(path, found);
    return found;
  }

  /** What rests directly on a page or a copy. */
  async over(path: string): Promise<Dependence[]> {
    if (!this.inbound) {
      const paths = unique([...this.wiki.pages.keys(), ...this.cited.keys()]);
      const all: Dependence[][] = [];
      for (const [index, each] of paths.entries()) {
        await this.draft.task.step("Following links", index, paths.length);
        all.push(await this.under(each));
      }
      this.inbound = groupBy(all.flat(), ({ on }) => on);
    }
    return this.inbound.get(path) ?? [];
  }

  /** Up to outputs and manuscripts, nearest first. What cites another work does not rest on the notes about it. */
  async chainOver(paths: readonly string[]): Promise<Dependence[]> {
    const [owners, reached, chain] = [new Set(paths), new Set(paths), [] as Dependence[]];
    for (const path of reached) {
      for (const dependence of this.wiki.sourceAt(path) && !owners.has(path) ? [] : await this.over(path)) {
        const { via, from } = dependence;
        chain.push(dependence);
        if (via === "copy") owners.add(from);
        // A link to a concept says what a page is about, and does not rest on every paper that is tagged with it.
        if (via !== "tag") reached.add(from);
      }
    }
    return chain;
  }

  private async writtenIn(page: Page): Promise<Dependence[]> {
    const { wiki } = this;
    const hasBlock = page.blocks.some(({ name }) => name !== "");
    const isLinked = hasBlock || page.links.some(({ line }) => line !== page.propertyLines.copies);
    if (isHousekeeping(wiki, page) || !(isLinked || page.hasNotes || page.extracts.length > 0)) return [];
    const bytes = await this.draft.bytes(page.path);
    return dependencesInPage(wiki, page.path, (bytes && (exactText(bytes) ?? decodeText(bytes))) ?? "");
  }

  private impliedBy({ path }: Page): Dependence[] {
    const { wiki } = this;
    const [source, term] = [wiki.sourceAt(path), wiki.conceptAt(path)?.term];
    const unwritten = { from: path, file: path, line: 1, range: null, extract: null };
    if (source) return wiki.copiesOf(source).map((copy) => ({ ...unwritten, via: "copy", on: copy.path, source }));
    const papers = term
      ? [catalogueOf(wiki).papers, catalogueOf(wiki).notes].flatMap((all) => all.get(term) ?? [])
      : [];
    return papers.map((paper) => ({ ...unwritten, via: "tag", on: paper.path, source: paper }));
  }
}
