import SearchableMap from "minisearch/SearchableMap";
import { compareText, detached } from "../../../text/fold";

const MOST_COMPLETIONS = 30;

/** The words of a wiki as they are spelt. Typos and unfinished words are put right here, before stemming spoils them. */
export class Spellings {
  /** Made when a page is first indexed, which most runs of the command line never do. */
  private known: Set<string> | undefined;
  private readonly byInitial = new Map<string, string[]>();

  /** `isInUse` rules out the words of pages that have changed since. */
  constructor(
    private readonly isInUse: (word: string) => boolean,
    readonly words: string[] = [],
  ) {}

  add(word: string): void {
    const known = (this.known ??= new Set(this.words));
    if (known.has(word)) return;
    const kept = detached(word);
    known.add(kept);
    this.words.push(kept);
    this.byInitial.get(kept.charAt(0))?.push(kept);
  }

  /** The shortest first. */
  completions(start: string): string[] {
    const initial = start.charAt(0);
    const likely = this.byInitial.get(initial) ?? this.words.filter((word) => word.charAt(0) === initial);
    this.byInitial.set(initial, likely);
    const words = likely.filter((word) => word.startsWith(start));
    const found: string[] = [];
    for (const word of words.sort((a, b) => a.length - b.length || compareText(a, b)))
      if (this.isInUse(word) && found.push(word) === MOST_COMPLETIONS) break;
    return found;
  }

  /** Words one slip away, where swapping two letters is one slip; for a long word, failing that, two slips. */
  corrections(word: string): string[] {
    const swaps = Array.from({ length: word.length - 1 }, (_, at) => {
      return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
    });
    const swapped = this.words.filter((each) => each.length === word.length && swaps.includes(each));
    const near = [...swapped, ...this.within(word, 1)].filter(this.isInUse);
    return (near.length > 0 || word.length < 8 ? near : this.within(word, 2).filter(this.isInUse)).sort(compareText);
  }

  /** Cut a word into one more piece than it has slips, and one piece is right. A tree of all words would be large. */
  private within(word: string, slips: number): string[] {
    const cut = (at: number): number => Math.floor((word.length * at) / (slips + 1));
    const pieces = Array.from({ length: slips + 1 }, (_, at) => word.slice(cut(at), cut(at + 1)));
    const likely = this.words.filter(
      (each) => Math.abs(each.length - word.length) <= slips && pieces.some((piece) => each.includes(piece)),
    );
    const tree = SearchableMap.from(likely.map((each) => [each, true] as const));
    return [...tree.fuzzyGet(word, slips).keys()];
  }
}
