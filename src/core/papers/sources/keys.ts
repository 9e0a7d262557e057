import { freeName, nameKey, safeName } from "../../markdown/names";
import { fold, foldedWords } from "../../text/fold";
import { joinPath } from "../../text/paths";
import type { KeyStyle } from "../../wiki/settings/settings";
import type { Source } from "../../wiki/sources/source";
import { type Work, namedPeople } from "../../wiki/sources/work";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

const SKIPPED_WORDS = new Set(["a", "an", "the", "on", "of", "for", "with", "in", "to", "and", "is", "are"]);
const LONGEST_PART = 20;

/** A key made without an author or a year is replaced, on request, once both are known. */
export function isKeyable(work: Work): boolean {
  return namedPeople(work).length > 0 && work.year !== null;
}

/** Hands out keys that no work has or had, ignoring case, and whose files are free. An `owner` may have its own again. */
export class KeyIssuer {
  private readonly exact: Set<string>;
  private readonly reserved: Set<string>;

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
    private readonly owner?: Source,
  ) {
    this.exact = new Set(wiki.everySource.flatMap(({ key, record }) => [key, ...record.formerKeys]));
    this.reserved = new Set([...this.exact].map(nameKey));
  }

  issue(work: Work): string {
    const { keyStyle } = this.wiki.settings;
    const wanted = keyFor(work, keyStyle);
    const lettered =
      keyStyle === "author-year" ? ["", ..."bcdefghijklmnopqrstuvwxyz"].map((letter) => wanted + letter) : [];
    const isTaken = (key: string): boolean => this.isTaken(key);
    const key = lettered.find((each) => !isTaken(each)) ?? freeName(wanted, isTaken, /\d$/.test(wanted) ? "-" : "");
    return this.take(key);
  }

  /** Keeps the keys that a bibliography's works arrive with from being given to its other works. */
  reserve(keys: Iterable<string>): void {
    for (const key of keys) this.reserved.add(nameKey(key));
  }

  /** The key that a work arrives with, or that key with a number when another work has or had it. */
  admit(wanted: string): string {
    const isTaken = (key: string): boolean => (key === wanted ? this.exact.has(key) : this.isTaken(key));
    return this.take(freeName(wanted, isTaken, /\d$/.test(wanted) ? "-" : ""));
  }

  /** Keys differ by case and may hold marks that a file name cannot, so two can want one name. */
  pathFor(key: string): string {
    return this.draft.freePath(joinPath(this.wiki.settings.paths.sources, safeName(key)));
  }

  isTaken(key: string): boolean {
    if (key === this.owner?.key || this.owner?.record.formerKeys.includes(key)) return false;
    // A new work may take over the copies that a deleted page left behind. A work that has copies cannot move into them.
    const paths = [sourcePath(this.wiki, key), ...(this.owner ? [copyFolder(this.wiki, key)] : [])];
    return this.reserved.has(nameKey(key)) || paths.some((path) => this.draft.isTaken(path));
  }

  private take(key: string): string {
    this.exact.add(key);
    this.reserved.add(nameKey(key));
    return key;
  }
}

export function sourcePath({ settings }: Wiki, key: string): string {
  return joinPath(settings.paths.sources, `${safeName(key)}.md`);
}

export function copyFolder({ settings }: Wiki, key: string): string {
  return joinPath(settings.paths.raw, safeName(key));
}

/** vale2021tidal, vale-2021 or Vale2021-tt. Without an author, the title's first words stand in. */
export function keyFor(work: Work, style: KeyStyle): string {
  const { year, title } = work;
  const [author] = namedPeople(work);
  const familyWords = foldedWords(author?.family.replace(/['’]/g, "") ?? "");
  const names = author?.organisation ? meaningful(familyWords).slice(0, 1) : familyWords;
  const words = meaningful(foldedWords(title ?? "")).map(cut);
  const date = year ?? "";
  switch (style) {
    case "author-year":
      return [cut(names.join("-")) || (words[0] ?? "untitled"), date].filter(Boolean).join("-");
    case "author-year-letters": {
      const surname = (author?.family ?? "").normalize("NFKD").replace(/[^A-Za-z]/g, "") || "Anon";
      const long = (title ?? "")
        .toLowerCase()
        .replace(/[^a-z ]/g, "")
        .match(/[a-z]{4,}/g) ?? ["x"];
      const initials = [long[0], long[1] ?? long[0]].map((word) => word.charAt(0)).join("");
      return `${surname.charAt(0).toUpperCase()}${surname.slice(1, LONGEST_PART)}${date}-${initials}`;
    }
    case "author-year-word":
      if (names.length === 0) return `${words.slice(0, 2).join("-") || "untitled"}${date}`;
      return year === null
        ? [cut(names.join("")), ...words.slice(0, 1)].join("-")
        : `${cut(names.join(""))}${year}${words[0] ?? ""}`;
  }
}

function meaningful(words: string[]): string[] {
  return words.filter((word) => !SKIPPED_WORDS.has(word) && !/^\d+$/.test(word));
}

/** Scripts without spaces give one long word, and take three bytes to a character. */
function cut(word: string): string {
  return [...fold(word)].slice(0, /[\u0800-\uffff]/.test(word) ? 8 : LONGEST_PART).join("");
}
