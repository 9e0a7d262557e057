// Nearly every header and record is in the few shapes that write.ts makes. Reading those directly is several times
// quicker than the full parser, which gets everything else and stays the judge of what is valid.

const LONGEST = 20_000;
const DEEPEST = 3;
const KEY = /([a-z][\w-]*):(?: |(?=\n))/y;
const QUOTED = /"(?:[^"\\\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]|\\["\\nt]|\\u[0-9a-c][0-9a-f]{3})*"/uy;
const PLAIN = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M} _./()+'’–-]*[\p{L}\p{N}\p{M}_./()+'’–-])?/uy;

/** The mapping that the full parser would give, or undefined when the text is in any other shape. */
export function readSimpleYaml(text: string): Record<string, unknown> | undefined {
  if (text.length > LONGEST || !text.endsWith("\n")) return undefined;
  const reader = new SimpleReader(text);
  const values = reader.blockMap("");
  return reader.isAtEnd ? values : undefined;
}

/** Each method gives undefined for what it does not know, and the caller gives up. */
class SimpleReader {
  private at = 0;

  constructor(private readonly text: string) {}

  get isAtEnd(): boolean {
    return this.at === this.text.length;
  }

  blockMap(indent: string): Record<string, unknown> | undefined {
    const values: Record<string, unknown> = {};
    while (!this.isAtEnd && this.skip(indent)) {
      const key = this.keyFor(values);
      if (key === undefined) return undefined;
      values[key] = this.skip("\n") ? (indent === "" ? this.nested() : undefined) : this.line();
      if (values[key] === undefined) return undefined;
    }
    return values;
  }

  private nested(): unknown {
    if (!this.text.startsWith("  ", this.at)) return undefined;
    if (!this.text.startsWith("  - ", this.at)) return this.blockMap("  ");
    const items: unknown[] = [];
    while (this.skip("  - ")) items.push(this.line());
    return items.includes(undefined) ? undefined : items;
  }

  private line(): unknown {
    const value = this.value(0);
    return this.skip("\n") ? value : undefined;
  }

  private value(depth: number): unknown {
    if (depth > DEEPEST) return undefined;
    if (this.skip("[")) {
      const items: unknown[] = [];
      do items.push(this.value(depth + 1));
      while (this.skip(", "));
      return this.skip("]") && !items.includes(undefined) ? items : undefined;
    }
    if (this.skip("{")) {
      const values: Record<string, unknown> = {};
      do {
        const key = this.keyFor(values);
        if (key === undefined || (values[key] = this.value(depth + 1)) === undefined) return undefined;
      } while (this.skip(", "));
      return this.skip("}") ? values : undefined;
    }
    const quoted = this.match(QUOTED)?.[0];
    if (quoted !== undefined) return quoted.includes("\\") ? JSON.parse(quoted) : quoted.slice(1, -1);
    const plain = this.match(PLAIN)?.[0];
    return plain === undefined || /^null$/i.test(plain) ? undefined : plain;
  }

  private keyFor(values: object): string | undefined {
    const key = this.match(KEY)?.[1];
    return key === undefined || key === "null" || key in values ? undefined : key;
  }

  private skip(mark: string): boolean {
    const isThere = this.text.startsWith(mark, this.at);
    if (isThere) this.at += mark.length;
    return isThere;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }
}
