import { scanBlocks } from "../../../markdown/auto-blocks";
import { inertLine } from "../../../markdown/inert";
import { wikilink } from "../../../markdown/links";
import { paragraphs, titled } from "../../../markdown/rows";
import { Refusal } from "../../../refusal";
import { groupBy } from "../../../text/collections";
import { removalOf } from "../../../wiki/standing/removal";
import type { Wiki } from "../../../wiki/wiki";
import type { Item, Passage } from "../proposal";

export const EDITED = " (edited by you)";

/** Turns items into the rows of one page. Everything that a model or a paper said goes through `inertLine` here. */
export class Rows {
  constructor(
    private readonly wiki: Wiki,
    private readonly path: string,
  ) {}

  /** A link to the page that a passage belongs to. It refuses when that has gone since the passage was read. */
  work({ of, label }: Pick<Passage, "of" | "label">, subpath = "", shown = label): string {
    const source = this.wiki.sourceKnownAs(of);
    const to = (source ?? this.wiki.pages.get(of))?.path;
    if (to === undefined || (source && removalOf(source))) throw new Refusal(`${label} is no longer in the wiki.`);
    return wikilink(this.path, to, shown, subpath);
  }

  place(passage: Passage): string {
    const { copy, place, subpath } = passage;
    return copy === null ? this.work(passage, subpath, place) : wikilink(this.path, copy, place, subpath);
  }

  /** The work is named unless this is its own page. */
  quotation(passage: Passage): string {
    const work = this.wiki.source(passage.of)?.path === this.path ? "" : `${this.work(passage)}, `;
    return `“${inertLine(passage.text)}” (${work}${this.place(passage)})`;
  }

  /** A model's sentence is set in italics, with its evidence under it. */
  item(item: Item): string[] {
    const { text, name, passages } = item;
    const quotations = passages.map((passage) => `- ${this.quotation(passage)}`);
    if (text === "" && name) return [`- ${inertLine(name)}`, ...quotations.map((row) => `\t${row}`)];
    return text === ""
      ? quotations
      : [`- ${name ? `**${inertLine(name)}:** ` : ""}${statement(item)}`, ...quotations.map((row) => `\t${row}`)];
  }

  sections(items: readonly Item[], level = "###"): string[] {
    const groups = [...groupBy(items, ({ section }) => section)];
    return paragraphs(
      ...groups.map(([section, some]) =>
        titled(
          `${level} ${section}`,
          some.flatMap((item) => this.item(item)),
        ),
      ),
    );
  }
}

export function paraphrase(text: string): string {
  return `*${inertLine(text)}*`;
}

/** Italics mean a model's words, so those that the user has edited go without. */
export function statement({ text, proposed }: Pick<Item, "text" | "proposed">): string {
  return proposed === undefined ? paraphrase(text) : inertLine(text) + EDITED;
}

/** Says whose the words are. */
export function byline(model: string | null, remarks: readonly string[] = []): string[] {
  const whose =
    model === null
      ? ["> [!info] Found by search, without a model"]
      : [
          `> [!info] Written by the model ${inertLine(model)}`,
          "> Words in italics are the model's, and may be wrong. Quotations are copied, and link to their place.",
        ];
  return [...whose, ...remarks.map((remark) => `> ${inertLine(remark)}`)];
}

/** `rows`, and then each statement of the block's present rows that the user reworded, with its evidence. */
export function keepingEdited(text: string, name: string, rows: readonly string[]): string[] {
  const earlier = scanBlocks(text).blocks.find((each) => each.name === name)?.rows ?? [];
  let isKept = false;
  const kept = earlier.filter((row) => {
    if (!row.startsWith("\t")) isKept = row.startsWith("- ") && row.endsWith(EDITED) && !rows.includes(row);
    return isKept;
  });
  return paragraphs(rows, titled("### Your earlier wording", kept));
}
