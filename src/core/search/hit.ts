import { catalogueOf } from "../compile/catalogue";
import { wikilink } from "../markdown/links";
import { counted } from "../text/wording";
import { setAsideRemark } from "../wiki/evidence/standing";
import { type Page, plainText, titleOf } from "../wiki/page";
import { type Role, roleOf } from "../wiki/roles";
import type { Wiki } from "../wiki/wiki";
import type { WrittenText } from "./page-texts";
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
  score: number;
}

/** With no written text, the passage is from the gist. */
export function hitOn(wiki: Wiki, page: Page, written: WrittenText | null, score: number, marker: Marker): Hit {
  const source = wiki.sourceAt(page.path);
  const term = wiki.conceptAt(page.path)?.term;
  const title = term?.canonical ?? titleOf(page);
  const [notes = [], digest = []] = written ? [written.notes.split("\n"), written.digest.split("\n")] : [];
  const papers = term && counted(catalogueOf(wiki).papers.get(term)?.length ?? 0, "paper");
  const summary = term ? [papers, ...term.aliases].join(" · ") : "";
  const texts = [plainText(page.gist), written ? page.abstract : "", ...notes, summary, ...digest];
  const { part, ...passage } = bestPassage(texts, marker);
  const label = source?.label ?? title;
  return {
    path: page.path,
    role: roleOf(wiki, page),
    key: source?.key ?? null,
    label,
    link: wikilink("", page.path, label).replace("[[./", "[["),
    title: marked(title, marker),
    passage,
    line: part >= 2 && part < notes.length + 2 && passage.marks.length > 0 ? part - 1 : 1,
    setAside: source && setAsideRemark(source),
    score: Math.round(score * 1000) / 1000,
  };
}
