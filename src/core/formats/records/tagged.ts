import { addTo } from "../../text/collections";

/** A record of lines such as "TI  - A title", as RIS and PubMed write them. Each value is a list of its lines. */
export class TaggedRecord {
  private readonly values = new Map<string, string[][]>();
  private readonly asked = new Set<string>();
  private open: string[] = [];
  /** Every value in the order of the file. */
  readonly sequence: { tag: string; lines: string[] }[] = [];

  constructor(readonly line: number) {}

  add(tag: string, text: string): void {
    this.open = [text.trim()];
    addTo(this.values, tag, this.open);
    this.sequence.push({ tag, lines: this.open });
  }

  continueWith(text: string): void {
    this.open.push(text.trim());
  }

  /** Drops what follows a blank line or a record number in the last value: it lies between two records. */
  dropTail(): void {
    const end = this.open.findIndex((text, index) => index > 0 && /^(?:\d+\.|<\d+>|)$/.test(text));
    if (end !== -1) this.open.length = end;
  }

  has(tag: string): boolean {
    return this.values.has(tag);
  }

  /** The values of these tags, each with its line breaks. */
  all(...tags: string[]): string[] {
    for (const tag of tags) this.asked.add(tag);
    const values = tags.flatMap((tag) => this.values.get(tag) ?? []);
    return values.map((lines) => lines.join("\n").trim()).filter((text) => text !== "");
  }

  first(...tags: string[]): string | undefined {
    return this.all(...tags)[0];
  }

  /** For tags under which EndNote puts one value on each line. */
  lines(...tags: string[]): string[] {
    return this.all(...tags).flatMap((text) => text.split("\n").filter((line) => line !== ""));
  }

  /** The tags that nobody has asked for. */
  unread(): string[] {
    return [...this.values.keys()].filter((tag) => !this.asked.has(tag));
  }
}

/** A note that quotes a record has properties or a code fence above it. An export has at most a few lines of heading. */
export function isPreamble(text: string): boolean {
  return (
    !text.startsWith("---\n") &&
    !/^ {0,3}(?:```|~~~)/m.test(text) &&
    text.split("\n").filter((line) => line.trim()).length <= 30
  );
}
