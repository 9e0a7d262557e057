import { numberHash } from "../../../text/hash";

/** Numbers terms from one, as they arrive. Unlike a `Map`, its table can be stored, so loading it takes no work. */
export class TermNumbers {
  constructor(
    readonly terms: string[] = [],
    /** Each term's number, at the first free place from its hash on. Its length is a power of two. */
    public table: Uint32Array = new Uint32Array(8),
  ) {}

  get(term: string): number | undefined {
    return this.table[this.placeOf(term)] || undefined;
  }

  add(term: string): number {
    const { terms } = this;
    if (terms.length * 2 >= this.table.length) {
      this.table = new Uint32Array(this.table.length * 2);
      terms.forEach((each, at) => (this.table[this.placeOf(each)] = at + 1));
    }
    return (this.table[this.placeOf(term)] = terms.push(term));
  }

  private placeOf(term: string): number {
    const { terms, table } = this;
    let at = numberHash(term) & (table.length - 1);
    while (table[at] !== 0 && terms[(table[at] as number) - 1] !== term) at = (at + 1) & (table.length - 1);
    return at;
  }
}
