import type { Term } from "../wiki/vocabulary/term";
import { inSpokenOrder } from "./headings";
import { isInIdiom } from "./idioms";
import { fitsAt, readName, type Name } from "./names";
import { tokenize, type Token } from "./tokens";

interface TermMatch {
  term: Term;
  from: number;
  to: number;
}

export interface TermMatcher {
  /** The terms named in a text, in order. Matches never overlap, except that terms which share a name share its span. */
  find(text: string): TermMatch[];
}

/** A tree of names by the keys of their tokens, so that the work for a text does not grow with the vocabulary. */
interface NameTree {
  branches: Map<string, NameTree>;
  ends: { term: Term; name: Name }[];
}

export function createMatcher(terms: readonly Term[]): TermMatcher {
  const tree = buildNameTree(terms);
  return { find: (text) => keepLongest(findOverlapping(tree, tokenize(text))) };
}

/** The text that a paper's tags come from, joined so that no name can run from one part into the next. */
export function taggedText(paper: { title: string; keywords: readonly string[]; abstract: string }): string {
  return [paper.title, ...paper.keywords.map(inSpokenOrder), paper.abstract].join("\n\n");
}

export function buildNameTree(terms: readonly Term[]): NameTree {
  const root: NameTree = { branches: new Map(), ends: [] };
  for (const term of terms) {
    for (const name of [term.canonical, ...term.aliases].map(readName)) {
      let node = root;
      for (const { key } of name.tokens) {
        const branch = node.branches.get(key) ?? { branches: new Map(), ends: [] };
        node.branches.set(key, branch);
        node = branch;
      }
      if (node !== root) node.ends.push({ term, name });
    }
  }
  return root;
}

/** Every name that stands as whole words, including those inside longer ones, but not inside a figure of speech. */
export function findOverlapping(tree: NameTree, tokens: readonly Token[]): TermMatch[] {
  const matches: TermMatch[] = [];
  tokens.forEach((first, start) => {
    if (first.gap === "none") return;
    let node = tree;
    for (let index = start; ; index++) {
      const last = tokens[index];
      const branch = last && node.branches.get(last.key);
      if (!branch) return;
      node = branch;
      if (node.ends.length === 0 || tokens[index + 1]?.gap === "none") continue;
      if (index === start && isInIdiom(tokens, start)) continue;
      const terms = node.ends.filter(({ name }) => fitsAt(name, tokens, start)).map(({ term }) => term);
      for (const term of new Set(terms)) matches.push({ term, from: first.from, to: last.to });
    }
  });
  return matches;
}

/** Settles overlaps in favour of the longer match, then the earlier. The matches come and go in order of position. */
export function keepLongest(matches: readonly TermMatch[]): TermMatch[] {
  const owners = new Int32Array(matches.reduce((end, match) => Math.max(end, match.to), 0));
  const kept = new Set<TermMatch>();
  for (const match of [...matches].sort((a, b) => b.to - b.from - (a.to - a.from))) {
    // Whatever was kept is at least as long, so it can overlap this match only by covering one of its ends.
    const [head, tail] = [owners[match.from], owners[match.to - 1]];
    const sameSpan = head === match.from + 1 && tail === head && owners[match.to] !== head;
    if (!sameSpan && (head || tail)) continue;
    owners.fill(match.from + 1, match.from, match.to);
    kept.add(match);
  }
  return matches.filter((match) => kept.has(match));
}
