import type { Gradual } from "../../../task";
import { oneLine } from "../../../text/lines";
import { shortened } from "../../../text/wording";
import { type Head, headsOf } from "./heads";
import { BibSource } from "./source";
import { COMMON_FIELDS, balanced, bracedValue, quotedValue } from "./values";

/** One of the pieces that `#` joins. A bare one may name a macro. */
interface Part {
  text: string;
  bare: boolean;
}

export interface Field {
  /** In lower case. */
  name: string;
  line: number;
  parts: Part[];
}

/** An entry, a `@string` or a `@preamble`, as it is written. */
export interface Block {
  type: string;
  key: string | null;
  line: number;
  fields: Field[];
  warnings: string[];
}

const SPACE = /\s*/y;
const COMMENT = /(?:%|\/\/)[^\n]*/y;
/** Scopus numbers some names after a space: `funding_text 1`. */
const NAME = /([^\s,={}()"#%@]{1,80}(?:[^\S\n]\d{1,3})?)\s*=/y;
const KEY = /(?:[^,={}\n]|\{[^{}\n]{0,20}\}|=(?=[^\s{",]{0,200},)){0,300}/y;
const COMMON_FIELD = new RegExp(`\\s*(?:${COMMON_FIELDS})\\s*=`, "iy");
const MORE_FIELDS = new RegExp(`\\}{0,9}\\s*(?:,\\s*[\\w-]{1,60}|${COMMON_FIELDS})\\s*=`, "iy");
const BARE_WORD = /(?:[^\s,#{}()"%]|\([^\s,()]{0,80}\)|%(?=[\dA-F]{2}))+/y;
const MORE_WORDS = /(?:[^\S\n]{1,9}[^\s,#{}()"%=]{1,80}(?=[\s,})])(?!\s{0,80}=)){1,200}/y;

export function* parseBlocks(text: string): Gradual<Block[]> {
  const source = new BibSource(text);
  yield* source.pairing();
  const heads: Head[] = [];
  for (const head of headsOf(source)) if (heads.push(head) % 256 === 0) yield [head.start, text.length];
  return yield* new BlockReader(source, heads).read();
}

class BlockReader {
  private upcoming = 0;
  private offset = 0;

  constructor(
    private readonly source: BibSource,
    private readonly heads: readonly Head[],
  ) {}

  *read(): Gradual<Block[]> {
    const blocks: Block[] = [];
    for (let head = this.nextHead(); head; head = this.nextHead()) {
      yield [this.upcoming - 1, this.heads.length];
      this.offset = head.body;
      if (head.type === "comment") this.skipComment(head);
      else blocks.push(this.block(head));
    }
    return blocks;
  }

  private nextHead(): Head | undefined {
    while ((this.heads[this.upcoming]?.start ?? Infinity) < this.offset) this.upcoming += 1;
    return this.heads[this.upcoming++];
  }

  private get limit(): number {
    return this.heads[this.upcoming]?.start ?? this.source.text.length;
  }

  private get character(): string {
    return this.offset < this.limit ? this.source.text.charAt(this.offset) : "";
  }

  private moveTo(offset: number): void {
    this.offset = Math.min(offset, this.limit);
  }

  /** Entries inside a comment are commented out, unless it is only a later entry's stray brace that closes it. */
  private skipComment({ body }: Head): void {
    const close = this.source.closerOf(body - 1);
    if (close === Infinity) return;
    let last = this.upcoming;
    while ((this.heads[last]?.start ?? Infinity) < close) last += 1;
    const lastEnd = this.source.closerOf((this.heads[last - 1]?.body ?? 0) - 1);
    if (!this.source.text.slice(lastEnd, close).includes("=")) this.offset = close;
  }

  private block(head: Head): Block {
    const { type, closer } = head;
    const block: Block = { type, key: null, line: this.source.lineOf(head.start), fields: [], warnings: [] };
    if (type === "preamble") {
      block.fields.push(this.field(block, type, closer));
      return block;
    }
    if (type !== "string") block.key = this.key(closer);
    for (this.skipSpace(); this.character !== ""; this.skipSpace()) {
      if (this.character === ",") this.offset += 1;
      else if (this.character !== closer) this.fieldOrJunk(block, closer);
      else if (this.closes(block)) return block;
    }
    block.warnings.push(`Line ${block.line}: the entry is never closed, and was read as far as it goes.`);
    return block;
  }

  /** Fields after a closing bracket are the entry's own, or else what is left of another that lost its head. */
  private closes(block: Block): boolean {
    const startsLine = this.source.text.charAt(this.offset - 1) === "\n";
    this.offset += 1;
    if (!this.source.at(MORE_FIELDS, this.offset)) return true;
    const isComplete = startsLine && block.fields.some(({ name }) => name === "title");
    this.warn(
      block,
      isComplete ? "the fields after the end of the entry were skipped." : "a stray bracket was skipped.",
    );
    return isComplete;
  }

  private key(closer: string): string | null {
    this.skipSpace();
    const { source, offset } = this;
    if (source.at(COMMON_FIELD, offset)) return null;
    let written = source.text.slice(offset, Math.min(this.limit, source.after(KEY, offset)));
    // Without its comma, the key runs into the name of the first field.
    if (source.text.charAt(offset + written.length) === "=") written = written.replace(/\S+\s*$/, "");
    else if (closer === ")" && !source.text.startsWith(",", offset + written.length))
      written = written.split(")")[0] ?? "";
    this.offset += written.length;
    return oneLine(written.replace(/\s%.*/, "")) || null;
  }

  private fieldOrJunk(block: Block, closer: Head["closer"]): void {
    const match = this.source.at(NAME, this.offset);
    if (!match) return this.skipJunk(block, closer);
    const name = (match[1] ?? "").toLowerCase().replace(/\s/, "_");
    this.moveTo(this.offset + match[0].length);
    block.fields.push(this.field(block, name, closer));
  }

  private field(block: Block, name: string, closer: Head["closer"]): Field {
    const field: Field = { name, line: this.source.lineOf(this.offset), parts: [] };
    let repaired = false;
    for (this.skipSpace(); ; this.skipSpace()) {
      const opener = this.character;
      if (opener === "{" || opener === '"') {
        const place = { source: this.source, field: name, closer, limit: this.limit };
        const value = (opener === "{" ? bracedValue : quotedValue)(place, this.offset);
        const text = opener === "{" && !value.repaired ? value.text : balanced(value.text);
        field.parts.push({ text, bare: false });
        this.offset = value.end;
        while (this.limit < this.offset) this.upcoming += 1;
        repaired ||= value.repaired || text !== value.text;
        if (value.repaired) break;
      } else {
        field.parts.push(this.barePart());
      }
      this.skipSpace();
      if (this.character !== "#") break;
      this.offset += 1;
    }
    if (repaired) {
      block.warnings.push(`Line ${field.line}: the braces or quotes of "${name}" do not pair up, and were repaired.`);
    } else if (this.character !== "" && this.source.at(NAME, this.offset)) {
      block.warnings.push(`Line ${field.line}: a missing comma after "${name}" was supplied.`);
    }
    return field;
  }

  private barePart(): Part {
    const { source, offset } = this;
    if (source.at(COMMON_FIELD, offset)) return { text: "", bare: false };
    const word = source.after(BARE_WORD, offset);
    this.moveTo(source.after(MORE_WORDS, word));
    return { text: source.text.slice(offset, this.offset), bare: this.offset === word && word > offset };
  }

  /** Skips to the next comma or the end of the entry, over whole braced and quoted stretches. */
  private skipJunk(block: Block, closer: string): void {
    const { source, offset: start } = this;
    do {
      if (this.character === "{" && source.closerOf(this.offset) < this.limit) {
        this.offset = source.closerOf(this.offset);
      } else if (this.character === '"') {
        const value = quotedValue({ source, field: "", closer: "}", limit: this.limit }, this.offset);
        this.offset = value.end;
        if (value.repaired) break;
        continue;
      } else if (this.character === "\n") {
        this.moveTo(source.after(SPACE, this.offset));
        if (source.at(NAME, this.offset)) break;
        continue;
      }
      this.offset += 1;
    } while (!["", ",", closer].includes(this.character));
    const junk = shortened(oneLine(source.text.slice(start, Math.min(this.offset, start + 200))), 40);
    this.warn(block, `"${junk}" is not a field with a name and "=", and was skipped.`, start);
  }

  private skipSpace(): void {
    for (let before = -1; before !== this.offset;) {
      before = this.offset;
      this.moveTo(this.source.after(SPACE, this.offset));
      if (this.character === "%" || this.character === "/") this.moveTo(this.source.after(COMMENT, this.offset));
    }
  }

  private warn(block: Block, message: string, offset = this.offset): void {
    block.warnings.push(`Line ${this.source.lineOf(offset)}: ${message}`);
  }
}
