import { keysTaggedWith } from "../../../../compile/catalogue";
import { asText } from "../../../../markdown/yaml/read";
import { unique } from "../../../../text/collections";
import { foldedWords } from "../../../../text/fold";
import { shortHash } from "../../../../text/hash";
import { exactText } from "../../../../text/utf8";
import { type Page, notesText, plainText } from "../../../../wiki/page";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { type Measure, measured } from "../../files";
import type { RuleContext } from "../../rule";
import { dateIn } from "./dates";

// How pages age. The rule for stale pages and the librarian's scores both go by this.

/** After how many days a page of each volatility is stale. */
const LIFETIMES = { hot: 90, warm: 365, cold: 1095 };

export type Volatility = keyof typeof LIFETIMES;

export function volatilityOf({ properties }: Page): Volatility {
  const written = asText(properties.volatility)?.toLowerCase();
  return written === "hot" || written === "cold" ? written : "warm";
}

export function lifetimeOf(page: Page): number {
  return LIFETIMES[volatilityOf(page)];
}

export function isMarkedStale({ properties }: Page): boolean {
  return asText(properties.status) === "stale";
}

/** The papers of a concept page's own term, or of the concepts that another page links to. */
export function papersOn(wiki: Wiki, { path, links }: Page): Source[] {
  const paths = wiki.conceptAt(path) ? [path] : links.map(({ target }) => wiki.links.resolve(target, path) ?? "");
  const terms = unique(paths).flatMap((linked) => wiki.conceptAt(linked)?.term ?? []);
  return unique(terms.flatMap((term) => keysTaggedWith(wiki, term))).flatMap((key) => wiki.source(key) ?? []);
}

export function cameAfter(papers: readonly Source[], day: string): Source[] {
  return papers.filter((paper) => (dateIn(paper.page, "created") ?? "") > day);
}

const PROSE: Measure<string> = {
  name: "lint-prose-1",
  label: "Looking for stale pages",
  of: (bytes) => wordsOf(plainText(notesText(exactText(bytes) ?? ""))),
};

/** The paths of the concept pages that hold only their term's definition, and so have not been written in. */
export async function onlyDefined(context: RuleContext, pages: readonly { path: string }[]): Promise<Set<string>> {
  const definitionOf = (path: string): string | null => context.wiki.conceptAt(path)?.term?.definition ?? null;
  const defined = pages.map(({ path }) => path).filter((path) => definitionOf(path) !== null);
  const prose = await measured(context, PROSE, defined);
  return new Set(defined.filter((path) => prose.get(path) === wordsOf(definitionOf(path) ?? "")));
}

function wordsOf(text: string): string {
  return shortHash(foldedWords(text).join(""));
}
