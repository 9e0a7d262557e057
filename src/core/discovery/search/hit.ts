import { wikilink } from "../../markdown/links";
import { memoised } from "../../text/collections";
import { counted } from "../../text/wording";
import { retractionRemark } from "../../upkeep/notices/wording";
import { type Page, plainText, titleOf } from "../../wiki/page";
import { type Role, roleOf } from "../../wiki/roles";
import { setAsideRemark } from "../../wiki/standing/evidence";
import type { Term } from "../../wiki/vocabulary/term";
import type { Wiki } from "../../wiki/wiki";
import { conceptToken } from "./pages/documents";
import type { WrittenText } from "./pages/page-texts";
import type { TextIndex } from "./pages/text-index";
import { type Marked, type Marker, bestPassage, marked } from "./passage";

export interface Hit {
  path: string;
  role: Role;
  /** Null for a page that is not a source. */
  key: string | null;
  /** What a link to it shows. */
  label: string;
  /** From the wiki's folder. */
  link: string;
  title: Marked;
  passage: Marked;
  /** Where to open the page, counted from 1. */
  line: number;
  /** Set when the passage is from a kept copy. `page` is a PDF's. */
  copy?: { path: string; page: number | null };
  /** When and why the work was set aside, as a sentence. */
  setAside: string | null;
  /** That the work is retracted or withdrawn, as a sentence. */
  retracted: string | null;
  score: number;
  /** Set when the best passage and its place have been left for later. It gives the whole hit. */
  detail?: () => Promise<Hit>;
}

/** Without a passage. */
export function bareHit(wiki: Wiki, page: Page, score: number, marker: Marker): Hit {
  const source = wiki.sourceAt(page.path);
  const title = wiki.conceptAt(page.path)?.term?.canonical ?? titleOf(page);
  const label = source?.label ?? title;
  return {
    path: page.path,
    role: roleOf(wiki, page),
    key: source?.key ?? null,
    label,
    link: wikilink("", page.path, label).replace("[[./", "[["),
    title: marked(title, marker),
    passage: { text: "", marks: [] },
    line: 1,
    setAside: source && setAsideRemark(source),
    retracted: source && retractionRemark(source),
    score: Math.round(score * 1000) / 1000,
  };
}

/** With no written text, the passage is from the gist. */
export function hitOn(
  wiki: Wiki,
  index: TextIndex,
  page: Page,
  written: WrittenText | null,
  score: number,
  marker: Marker,
): Hit {
  const term = wiki.conceptAt(page.path)?.term;
  const [notes = [], digest = []] = written ? [written.notes.split("\n"), written.digest.split("\n")] : [];
  const summary = term ? [counted(papersOn(wiki, index, term), "paper"), ...term.aliases].join(" · ") : "";
  const texts = [plainText(page.gist), written ? page.abstract : "", ...notes, summary, ...digest];
  const { part, ...passage } = bestPassage(texts, marker);
  const line = part >= 2 && part < notes.length + 2 && passage.marks.length > 0 ? part - 1 : 1;
  return { ...bareHit(wiki, page, score, marker), passage, line };
}

const countsIn = memoised<Wiki, Map<Term, number>>(() => new Map());

/** As the catalogue counts them, which would first look at every paper. */
function papersOn(wiki: Wiki, index: TextIndex, term: Term): number {
  let count = countsIn(wiki).get(term) ?? 0;
  if (count > 0) return count;
  const family = new Set(wiki.vocabulary.family(term));
  index.lookUp(conceptToken(term), "whole", (slot) => {
    const source = wiki.sourceAt(index.idAt(slot) ?? null);
    if (source && !source.isTrashed && wiki.termsOf(source).some((each) => family.has(each))) count++;
  });
  countsIn(wiki).set(term, count);
  return count;
}
