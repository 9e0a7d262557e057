import { capitalised } from "../../text/wording";
import { literal } from "../clip/markup/write";
import { asBlock } from "./blocks";
import type { Field } from "./commands";
import type { Token } from "./tokens";

/** Stands where a mark goes whose wording is known only at the end, with its index inside. */
const PENDING = /\ufddd(\d+)\ufdde/g;
export const REFERENCES_HERE = "\ufddf";

/** A cited work as its mark needs it. */
export interface Cited {
  number: number;
  /** Such as "Vale et al." */
  names: string | null;
  year: string | null;
}

type Mark = (cited: ReadonlyMap<string, Cited>) => string;

/** What is gathered while a source is written out: its details, notes, citations and labels. */
export class Draft {
  readonly fields = new Map<Field, Token[][]>();
  /** In the order of their first citation. */
  readonly citedKeys = new Set<string>();
  readonly bibliographies: Token[][] = [];
  hasSections = false;
  /** The kind of float that is being written. */
  float: string | null = null;
  private readonly marks: Mark[] = [];
  private readonly counts = new Map<string, number>();
  private readonly labels = new Map<string, { kind: string; number: number }>();
  private notes: string[] = [];

  constructor(private readonly gathersFields = true) {}

  /** Once the text has begun, \doi or \name is a part of it. Some classes put the abstract last. */
  takes(field: Field): boolean {
    if (!this.gathersFields) return false;
    if (field === "abstract") return !this.fields.has(field);
    return !this.hasSections || (/^(?:title|author|keywords)$/.test(field) && !this.fields.has(field));
  }

  state(field: Field, tokens: Token[]): void {
    const values = this.fields.get(field) ?? [];
    values.push(tokens);
    this.fields.set(field, values);
  }

  extend(field: Field, tokens: Token[]): void {
    this.state(field, ["\n\n", ...tokens]);
  }

  placeReferences(bibliography: Token[] | null): string {
    if (bibliography) this.bibliographies.push(bibliography);
    return this.takeNotes() + asBlock(REFERENCES_HERE);
  }

  note(markdown: string): string {
    const number = this.count("note");
    this.notes.push(asBlock(`[^${number}]: ${markdown}`));
    return `[^${number}]`;
  }

  /** The footnotes since the last heading, so that each stays in its section. */
  takeNotes(): string {
    const notes = this.notes.join("");
    this.notes = [];
    return notes;
  }

  nextCaption(kind: string | null): string {
    return kind === null ? "" : `${capitalised(literal(kind))} ${this.count(kind)}: `;
  }

  label(name: string): string {
    const number = this.counts.get(this.float ?? "");
    if (this.float !== null && number !== undefined) this.labels.set(name, { kind: this.float, number });
    return "";
  }

  /** Each class numbers sections and equations in its own way, and a label misleads less than a wrong number. */
  refer(command: Token, name: string): string {
    return this.pending(() => {
      const target = command === "\\pageref" ? undefined : this.labels.get(name);
      if (!target) return raised(literal(name));
      return command === "\\ref" ? String(target.number) : `${capitalised(target.kind)} ${target.number}`;
    });
  }

  cite(command: Token, list: string, remarks: string[]): string {
    const keys = list
      .split(",")
      .map((key) => key.trim())
      .filter(Boolean);
    for (const key of keys) this.citedKeys.add(key);
    if (command === "\\nocite") return "";
    return this.pending((cited) => {
      const spelt = (part: "names" | "year"): string =>
        keys
          .flatMap((key) => cited.get(key)?.[part] ?? [])
          .map(literal)
          .join(", ");
      if (/author$/.test(command) && spelt("names") !== "") return spelt("names");
      if (/year/.test(command) && spelt("year") !== "") return spelt("year");
      const numbers = keys.map((key) => cited.get(key)?.number ?? literal(key)).join(", ");
      const [before, after] = remarks.length === 2 ? remarks : ["", ...remarks];
      const mark = raised([`${before} ${numbers}`.trim(), after].filter(Boolean).join(", "));
      return /^\\(?:[cC]ite(?:t|alt|N|A)|[tT]extcite)$/.test(command) ? `${spelt("names")} ${mark}`.trim() : mark;
    });
  }

  withMarks(markdown: string, cited: ReadonlyMap<string, Cited>): string {
    return markdown.replace(
      PENDING,
      (_, index: string) => this.marks[Number(index)]?.(cited).replace(PENDING, "") ?? "",
    );
  }

  private pending(mark: Mark): string {
    return `\ufddd${this.marks.push(mark) - 1}\ufdde`;
  }

  private count(kind: string): number {
    const number = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, number);
    return number;
  }
}

/** A link inside a superscript is what the clip reader knows as a citation mark. */
function raised(markdown: string): string {
  return `<sup>[\\[${markdown}\\]](#references)</sup>`;
}
