import { workOwning } from "../../papers/library/filing";
import { unique } from "../../text/collections";
import { isInside, nameOf } from "../../text/paths";
import type { LinkResolver } from "../../wiki/links/resolver";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { mentionResolver } from "./author-year";
import { type Tie, tieEntries, untrashed } from "./entries";
import { looksLikeKey, worksWithKey } from "./keys";
import type { Citation, Manuscript, Spot } from "./manuscript";

/** One place where a work is cited. */
export interface Use {
  source: Source;
  spot: Spot;
  /** Null for a reference entry whose work the text does not name, as in a numbered style. */
  citation: Citation | null;
}

export interface Resolved {
  /** What each citation may mean: no work, one or several. A link to another note is no citation, and is left out. */
  meanings: Map<Citation, Source[]>;
  /** Names and years that fit one work, in a manuscript that cites by key. They credit a quotation, and no more. */
  asides: Map<Citation, Source>;
  /** Citations of a reference entry that ties to no one work. */
  untied: Set<Citation>;
  ties: Tie[];
  uses: Use[];
}

/** Labels of pandoc-crossref and Quarto. */
const CROSS_REFERENCE = /^(?:fig|tbl|eq|sec|lst|thm)[:-]/i;

export function resolveManuscript(
  wiki: Wiki,
  links: LinkResolver,
  { citations, entries }: Pick<Manuscript, "citations" | "entries">,
): Resolved {
  const ties = tieEntries(wiki, entries);
  const items = new Map(ties.map((tie) => [tie.entry.key, tie]));
  const placeOf = (entry?: Spot): string => `${entry?.path} ${entry?.from}`;
  const numbered = new Map(ties.map((tie) => [placeOf(tie.entry), tie]));
  const resolved: Resolved = { meanings: new Map(), asides: new Map(), untied: new Set(), ties, uses: [] };
  const meaningOf = mentionResolver(wiki, ties);
  const mentions = new Map<Citation, Source[] | null>();
  for (const citation of citations) {
    const item = citation.syntax === "latex" ? items.get(citation.key) : numbered.get(placeOf(citation.entry));
    if (citation.syntax === "author-year") mentions.set(citation, meaningOf(citation));
    else if (item && item.works.length !== 1) resolved.untied.add(citation);
    else {
      const works = item?.works ?? worksNamed(wiki, links, citation);
      if (works) resolved.meanings.set(citation, works);
    }
  }
  const fitting = [...mentions.values()].filter((works) => works?.length !== 0).length;
  const citesByName = entries.some(({ key }) => key === null)
    ? fitting > 0 || resolved.meanings.size === 0
    : fitting > resolved.meanings.size;
  for (const [mention, works] of mentions) {
    if (!works) resolved.untied.add(mention);
    else if (citesByName) resolved.meanings.set(mention, works);
    else if (works[0] && !works[1]) resolved.asides.set(mention, works[0]);
  }
  for (const citation of citations) {
    const source = workCited(resolved, citation);
    if (source) resolved.uses.push({ source, spot: citation, citation });
  }
  const named = new Set(resolved.uses.map(({ source }) => source));
  for (const { entry, works } of ties)
    if (works[0] && !works[1] && !named.has(works[0]))
      resolved.uses.push({ source: works[0], spot: entry, citation: null });
  return resolved;
}

/** Null unless the citation means exactly one work. */
export function workCited({ meanings }: Resolved, citation: Citation): Source | null {
  const [only = null, other] = meanings.get(citation) ?? [];
  return other ? null : only;
}

/** The key in a citation, without a link's folder, extension or at sign. */
export function keyIn({ syntax, key }: Pick<Citation, "syntax" | "key">): string {
  return syntax === "wikilink" ? nameOf(key).replace(/^@|\.md$/gi, "") : key;
}

/** Null when it is no citation at all. */
export function worksNamed(
  wiki: Wiki,
  links: LinkResolver,
  citation: Pick<Citation, "syntax" | "key" | "path">,
): Source[] | null {
  const { syntax, key, path } = citation;
  if (syntax === "number") return [];
  const { citePrefix } = wiki.settings;
  const own = worksWithKey(wiki, keyIn(citation));
  const isPrefixed = own.length === 0 && syntax === "latex" && key.startsWith(citePrefix);
  const byKey = untrashed(isPrefixed ? worksWithKey(wiki, key.slice(citePrefix.length)) : own);
  if (syntax !== "wikilink") return byKey.length === 0 && (key === "*" || CROSS_REFERENCE.test(key)) ? null : byKey;
  const targets = links.candidates(key, path);
  const workAt = (file: string): Source | null =>
    isInside(file, wiki.settings.paths.raw) ? workOwning(wiki, file) : wiki.sourceAt(file);
  if (targets.length === 0) return byKey.length > 0 || looksLikeKey(nameOf(key)) ? byKey : null;
  const works = targets.map(workAt);
  return works[0] ? untrashed(unique(works.filter((work) => work !== null))) : null;
}
