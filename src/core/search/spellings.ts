import SearchableMap from "minisearch/SearchableMap";
import { compareText } from "../text/fold";

const MOST_COMPLETIONS = 30;

/** The words of a wiki as they are spelt. Typos and unfinished words are put right here, before stemming spoils them. */
export class Spellings {
  readonly known: Set<string>;
  /** Made when the first typo needs it, which most runs of the command line never have. */
  private tree: SearchableMap<true> | undefined;

  constructor(words: Iterable<string> = []) {
    this.known = new Set(words);
  }

  add(word: string): void {
    if (this.known.has(word)) return;
    this.known.add(word);
    this.tree?.set(word, true);
  }

  /** The shortest first. */
  completions(start: string): string[] {
    const words = this.tree
      ? [...this.tree.atPrefix(start).keys()]
      : [...this.known].filter((word) => word.startsWith(start));
    return words.sort((a, b) => a.length - b.length || compareText(a, b)).slice(0, MOST_COMPLETIONS);
  }

  /** Words one slip away, where swapping two letters is one slip; for a long word, failing that, two slips. */
  corrections(word: string): string[] {
    const tree = (this.tree ??= SearchableMap.from([...this.known].map((each) => [each, true] as const)));
    const swapped = Array.from({ length: word.length - 1 }, (_, at) => {
      return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
    });
    const near = [...swapped.filter((each) => this.known.has(each)), ...tree.fuzzyGet(word, 1).keys()];
    return (near.length > 0 || word.length < 8 ? near : [...tree.fuzzyGet(word, 2).keys()]).sort(compareText);
  }
}
