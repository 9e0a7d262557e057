import { oneLine } from "../../text/lines";
import { latexToPlain } from "./latex";
import type { RawEntry } from "./macros";

/** The fields of one entry. What is not taken from them is kept as it was written, so nothing is dropped. */
export class Fields {
  private readonly taken = new Set<string>();

  constructor(private readonly entry: RawEntry) {}

  /** Empty when there is none. */
  raw(name: string): string {
    return this.entry.values.get(name) ?? "";
  }

  plain(name: string): string {
    const value = this.entry.values.get(name);
    return value === undefined ? "" : latexToPlain(value);
  }

  take(name: string): string {
    this.taken.add(name);
    return this.raw(name);
  }

  /** Takes the first of these fields that can be read, and leaves the others. */
  first<T>(names: string[], read: (latex: string) => T | null): T | null {
    for (const name of names) {
      const value = this.entry.values.has(name) ? read(this.raw(name)) : null;
      if (value === null || value === "") continue;
      this.taken.add(name);
      return value;
    }
    return null;
  }

  text(...names: string[]): string | null {
    return this.first(names, latexToPlain);
  }

  warn(name: string, message: string): void {
    this.entry.warnings.push(`Line ${this.entry.lines.get(name) ?? this.entry.line}: ${message}`);
  }

  rest(): Record<string, string> {
    const left = [...this.entry.values].filter(([name]) => !this.taken.has(name));
    return Object.fromEntries(left.map(([name, value]) => [name, oneLine(value)]));
  }
}
