import { proseIn } from "../../../formats/full-text";
import { type Page, plainText, titleOf } from "../../../wiki/page";
import type { Wiki } from "../../../wiki/wiki";
import type { Depth, Indexes } from "../indexes";
import { indexTermsOf } from "../pages/documents";
import { writtenTextOf } from "../pages/page-texts";
import { type Operators, hasPhrase } from "./operators";

interface Sought {
  phrase: string;
  stems: string[];
  /** The slots of the pages that have all of its stems. Null for a phrase of stop words, which any page may have. */
  slots: Set<number> | null;
}

/** Reading a paper's text takes milliseconds, so one query reads only so many. */
const MOST_COPIES_READ = 200;

/** Tells which pages have a query's phrases and lack its exclusions. The index narrows them, and their text decides. */
export class PhraseTest {
  private copiesRead = 0;

  constructor(
    private readonly wiki: Wiki,
    private readonly indexes: Indexes,
    private readonly depth: Depth,
  ) {}

  /** The first so many that pass. */
  async passing<Item extends { page: Page; slot: number }>(
    items: readonly Item[],
    { phrases, excluded }: Operators,
    most: number,
  ): Promise<Item[]> {
    const [wanted = [], unwanted = []] = [phrases, excluded].map((list) => list.map((phrase) => this.sought(phrase)));
    if (wanted.length + unwanted.length === 0) return items.slice(0, most);
    const passed: Item[] = [];
    for (const item of items) {
      let passes = true;
      for (const sought of wanted)
        passes &&= (await this.isOnPage(item, sought)) || (await this.isInCopy(item.page, sought));
      // One word is excluded in all its forms. A whole paper has most words somewhere, so its text does not count.
      for (const sought of unwanted)
        passes &&= !(sought.slots && !/\s/.test(sought.phrase) && sought.stems.length === 1
          ? sought.slots.has(item.slot)
          : await this.isOnPage(item, sought));
      if (passes && passed.push(item) === most) break;
    }
    return passed;
  }

  private sought(phrase: string): Sought {
    const stems = indexTermsOf(phrase);
    let slots: Set<number> | null = null;
    for (const stem of stems) {
      const earlier: Set<number> | null = slots;
      const next = new Set<number>();
      this.indexes.pages.lookUp(stem, this.depth === "quick" ? "brief" : "whole", (slot) => {
        if (earlier?.has(slot) ?? true) next.add(slot);
      });
      slots = next;
    }
    return { phrase, stems, slots };
  }

  private async isOnPage({ page, slot }: { page: Page; slot: number }, { phrase, slots }: Sought): Promise<boolean> {
    if (slots?.has(slot) === false) return false;
    const { authors = [], keywords = [], venue = null } = this.wiki.sourceAt(page.path)?.work ?? {};
    const names = authors.flatMap(({ given, family }) => [`${given} ${family}`, `${family} ${given}`]);
    const has = (texts: readonly (string | null)[]): boolean => texts.some((text) => text && hasPhrase(text, phrase));
    if (has([titleOf(page), plainText(page.gist), ...names])) return true;
    if (this.depth === "quick") return false;
    return (
      has([page.abstract, venue, ...keywords]) ||
      has(Object.values({ ...(await writtenTextOf(this.indexes.files, this.wiki, page)) }))
    );
  }

  private async isInCopy({ path }: Page, { phrase, stems }: Sought): Promise<boolean> {
    const distinct = new Set(stems);
    const best = this.depth === "deep" ? this.indexes.copies.bestCopy(path, distinct) : undefined;
    if (best?.terms !== distinct.size || this.copiesRead++ >= MOST_COPIES_READ) return false;
    return hasPhrase(proseIn((await this.indexes.textOf(best.copy)) ?? []), phrase);
  }
}
