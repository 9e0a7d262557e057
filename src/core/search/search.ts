import { catalogueOf } from "../compile/catalogue";
import { cachedReading } from "../compile/copy-text";
import { unreadRemark } from "../compile/kept-pdfs";
import { createMatcher } from "../language/matcher";
import type { Opened } from "../library/filing";
import { type Filter, parseFilter } from "../library/grammar";
import { NONE_OPENED, listWorks } from "../library/listing";
import { conditionTest, filterRemarks } from "../library/matching";
import { wikilink } from "../markdown/links";
import type { FileStore, Host } from "../ports";
import type { Task } from "../task";
import { compareText, foldedWords } from "../text/fold";
import { counted } from "../text/wording";
import { type Contradiction, contradictionsIn } from "../wiki/contradictions";
import { setAsideRemark } from "../wiki/evidence/standing";
import { textReader } from "../wiki/loader";
import { type Page, plainText, titleOf } from "../wiki/page";
import { type Role, roleOf } from "../wiki/roles";
import { sourceOf } from "../wiki/source";
import type { Wiki } from "../wiki/wiki";
import { CopyIndex } from "./copy-index";
import { passageIn } from "./copy-passage";
import { fieldsOf, plainNotes } from "./documents";
import { type Marked, type Marker, bestPassage, marked, stemMarker } from "./passage";
import { rank } from "./query";
import { Spellings } from "./spellings";
import { type TextIndex, createTextIndex } from "./text-index";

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

export interface Answer {
  query: string;
  hits: Hit[];
  /** Those that involve a hit. */
  contradictions: Contradiction[];
  /** Words of the query that appear nowhere in the wiki. */
  missing: string[];
  /** About filters that will not do what they seem to. */
  remarks: string[];
}

interface Scored {
  page: Page;
  score: number;
}

const TITLES_COMPARED = 100;
const COPY_WEIGHT = 0.5;

/** Searches one wiki. It indexes only the pages that changed since it was last brought up to date. */
export class WikiSearch {
  private index = createTextIndex();
  private indexed = new Map<string, Page>();
  private readonly spellings = new Spellings();
  private readonly copies = new CopyIndex();
  private vocabularyShape = "";
  private wiki: Wiki | null = null;

  /** With a host, the text of the kept copies is searched too. */
  constructor(
    private readonly files: FileStore,
    private readonly host?: Host,
  ) {}

  async update(wiki: Wiki, task: Task): Promise<void> {
    const shape = wiki.vocabulary.signature + wiki.vocabulary.terms.map(({ parent }) => parent).join();
    if (shape !== this.vocabularyShape)
      [this.index, this.indexed, this.vocabularyShape] = [createTextIndex(), new Map<string, Page>(), shape];
    const pages = new Set([...wiki.pages.values()].filter((page) => roleOf(wiki, page) !== "housekeeping"));
    for (const [path, page] of this.indexed) {
      if (pages.delete(page)) continue;
      this.index.remove(path);
      this.indexed.delete(path);
    }
    for (const [done, page] of [...pages].entries()) {
      await task.step("Indexing", done, pages.size);
      this.index.put(
        page.path,
        fieldsOf(wiki, page, `${await this.notesOf(page)}\n${await this.digestOf(wiki, page)}`, this.spellings),
      );
      this.indexed.set(page.path, page);
    }
    if (this.host) await this.copies.update(wiki, { host: this.host, task, bytes: (path) => this.files.read(path) });
    this.wiki = wiki;
  }

  /** Filters narrow the answer to papers, and the other words rank them. Filters alone list their matches. */
  async ask(query: string, limit: number, opened: Opened = NONE_OPENED): Promise<Answer> {
    const { wiki } = this;
    if (!wiki) throw new Error("The search was asked before it had a wiki");
    const filter = parseFilter(query, wiki.settings);
    const { scores, stems, terms, missing } = rank(this.everywhere(), this.spellings, wiki.vocabulary, filter.rest);
    const kin = createMatcher(terms.flatMap((term) => wiki.vocabulary.family(term)));
    const byStem = stemMarker(stems);
    const marker: Marker = (text) => [
      ...byStem(text),
      ...kin.find(text).map(({ from, to }) => ({ from, to, id: "concept" })),
    ];

    const isListing = filter.conditions.length > 0 && filter.words.length === 0;
    const found = isListing
      ? listWorks(wiki, filter, { opened }).map(({ page }) => ({ page, score: 0 }))
      : bestFirst(admitted(wiki, filter, opened, scores), filter.rest, limit);
    const hits: Hit[] = [];
    for (const { page, score } of found.slice(0, limit))
      hits.push(await this.fromCopy(await this.hitOn(wiki, page, score, marker), stems, marker));

    const paths = new Set(hits.map(({ path }) => path));
    const contradictions = contradictionsIn(wiki).filter(
      ({ page, other }) => paths.has(page.path) || paths.has(other?.path ?? ""),
    );
    const { unread } = this.copies;
    const remarks = [
      ...filterRemarks(wiki, filter),
      ...(unread > 0 ? [unreadRemark(unread, "their text is not searched")] : []),
    ];
    return { query, hits, contradictions, missing, remarks };
  }

  private everywhere(): Pick<TextIndex, "lookUp"> {
    return {
      lookUp: (term) => {
        const inCopies = this.copies.lookUp(term);
        const inPages = this.index.lookUp(term);
        for (const { id } of inPages) inCopies.delete(id);
        // A page that names a word ranks above a text that only has it.
        const most = inPages.reduce((least, { score }) => Math.min(least, score), Infinity) * COPY_WEIGHT;
        return [
          ...inPages,
          ...[...inCopies].map(([id, score]) => ({ id, score: Math.min(score * COPY_WEIGHT, most) })),
        ];
      },
    };
  }

  /** Shows a passage of the paper itself, when that answers more of the query than its page does. */
  private async fromCopy(hit: Hit, stems: ReadonlySet<string>, marker: Marker): Promise<Hit> {
    const answers = (text: string): number => new Set(marker(text).map(({ id }) => id)).size;
    const shown = answers(`${hit.title.text}\n${hit.passage.text}`);
    const best = this.copies.bestCopy(hit.path, stems);
    const reading = this.host && best && best.terms > shown && (await cachedReading(this.host.cache, best.copy.sha256));
    if (!reading) return hit;
    const { page, ...passage } = passageIn(reading.text, stems, marker);
    const isBetter = answers(`${hit.title.text}\n${passage.text}`) > shown;
    return isBetter ? { ...hit, passage, line: 1, copy: { path: best.copy.path, page } } : hit;
  }

  private async hitOn(wiki: Wiki, page: Page, score: number, marker: Marker): Promise<Hit> {
    const source = wiki.sourceAt(page.path);
    const term = wiki.conceptAt(page.path)?.term;
    const title = term?.canonical ?? titleOf(page);
    const notes = (await this.notesOf(page)).split("\n");
    const digest = (await this.digestOf(wiki, page)).split("\n");
    const papers = term && counted(catalogueOf(wiki).papers.get(term)?.length ?? 0, "paper");
    const summary = term ? [papers, ...term.aliases].join(" · ") : "";
    const { part, ...passage } = bestPassage(
      [plainText(page.gist), page.abstract, ...notes, summary, ...digest],
      marker,
    );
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

  /** A short raw note that was adopted as a copy is its owner's note on the paper, and is searched with its page. */
  private async digestOf(wiki: Wiki, page: Page): Promise<string> {
    const source = wiki.sourceAt(page.path);
    const copy =
      source?.isAdopted && wiki.copiesOf(source).find(({ original, holds }) => original === null && holds !== "full");
    return copy ? plainNotes((await textReader(this.files)(copy.path)) ?? "") : "";
  }

  private async notesOf(page: Page): Promise<string> {
    return page.hasNotes ? plainNotes((await textReader(this.files)(page.path)) ?? "") : "";
  }
}

function admitted(wiki: Wiki, filter: Filter, opened: Opened, scores: ReadonlyMap<string, number>): Scored[] {
  const meets = conditionTest(wiki, filter, opened);
  return [...scores].flatMap(([path, score]) => {
    const page = wiki.pages.get(path);
    const source = page && sourceOf(page);
    return page && (source ? meets(source) : filter.conditions.length === 0) ? [{ page, score }] : [];
  });
}

function bestFirst(found: Scored[], words: string, limit: number): Scored[] {
  const typed = foldedWords(words).join(" ");
  const best = found
    .sort((a, b) => b.score - a.score || compareText(a.page.path, b.page.path))
    .slice(0, Math.max(limit, TITLES_COMPARED));
  const top = best[0]?.score ?? 0;
  // Whoever types a page's whole title wants that page.
  for (const entry of best) if (foldedWords(titleOf(entry.page)).join(" ") === typed) entry.score += top;
  return best.sort((a, b) => b.score - a.score);
}
