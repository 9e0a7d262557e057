import { decodeDocument, readDocument } from "../../formats/read-document";
import { targetOf } from "../../markdown/links";
import { nameKey } from "../../markdown/names";
import { asMap, asText, asTexts } from "../../markdown/yaml/read";
import { longTitleOf } from "../../papers/sources/identity";
import { addTo, unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { foldedWords } from "../../text/fold";
import { hash } from "../../text/hash";
import { folderOf, foldersAbove, isInside, isPdfPath, joinPath, nameOf, stemOf } from "../../text/paths";
import { foreignWork, valuesOf } from "../../wiki/foreign/details";
import { evidenceOf, isHousekeeping } from "../../wiki/foreign/evidence";
import { LinkResolver } from "../../wiki/links/resolver";
import { type Page, targetsOf } from "../../wiki/page";
import { type CopyRecord, wordsHash } from "../../wiki/record";
import { identifiersOf } from "../../wiki/sources/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { isPaperType } from "../ingest/arrivals";
import { isDocumentType } from "../ingest/belongings";
import { placeOf } from "./folders";
import type { Survey } from "./survey";

/** A raw note that has a summary and is shorter than this is a digest of the paper, and not its text. */
const SHORTEST_FULL_TEXT = 15_000;
const IDENTIFIER = /^(doi|arxiv|pmid):/;

/** Finds the PDFs, sources, saved pages and raw notes that belong to each paper. They stay where they are, and are never edited. */
export class Originals {
  private readonly links: LinkResolver;
  private readonly byClue = new Map<string, string[]>();
  private readonly rawNotes: Map<string, Page>;
  private readonly claimed = new Set<string>();

  /** `folder` is the place in the vault, from where links may be written. */
  constructor(
    private readonly survey: Survey,
    folder: string,
  ) {
    this.links = new LinkResolver(survey.files.keys(), folder);
    // What lies in raw/notes is the user's own writing, which goes on changing.
    const texts = survey.rawNotes.filter((page) => !isHousekeeping(page) && !/\/notes\//i.test(page.path));
    this.rawNotes = new Map(texts.map((page) => [page.path, page]));
    for (const path of [...survey.files.keys()].filter((each) => this.isOriginal(each))) {
      const note = this.rawNotes.get(path);
      for (const clue of note ? cluesOf(note) : [nameKey(stemOf(path))]) addTo(this.byClue, clue, path);
    }
  }

  /** Those that a note names, or that share its name, key, identifier or title. Each is given out once. */
  claim(page: Page, key: string): string[] {
    const resolved = (targets: string[]): string[] => {
      const paths = targets.flatMap((target) => this.resolve(targetOf(target), page.path) ?? []);
      return unique(paths).filter((path) => this.isOriginal(path));
    };
    const { copy, sources } = page.properties;
    const named = [...valuesOf(page, "file"), ...valuesOf(page, "url")];
    const linked = resolved([...targetsOf(page), ...asTexts(sources)]);
    const certain = [
      ...asTexts(asMap(copy).path).flatMap((path) => this.cardCopy(joinPath(path)) ?? []),
      ...resolved(named),
      ...[nameKey(key), ...cluesOf(page)].flatMap((clue) => {
        const paths = this.byClue.get(clue) ?? [];
        return IDENTIFIER.test(clue) ? paths.filter((path) => titlesFit(page, this.rawNotes.get(path))) : paths;
      }),
    ];
    // A note that links to several may be comparing them.
    const isSole = certain.length === 0 && linked.length === 1 && !this.rawNotes.has(page.path);
    const free = (isSole ? linked : certain).filter((path) => !this.claimed.has(path));
    this.reserve(free);
    // The record knows a copy by the name of its file.
    return [...new Map(free.toReversed().map((path) => [nameOf(path), path])).values()].reverse();
  }

  reserve(paths: readonly string[]): void {
    for (const path of paths) this.claimed.add(path);
  }

  /** Raw notes that are about a work which has no page so far. Claim each before asking for the next. */
  *unclaimedWorks(): Generator<Page> {
    for (const page of this.rawNotes.values()) {
      const { verdict, hints } = evidenceOf(page);
      const isAmongPapers = placeOf(page.path) === "papers";
      const isWork = verdict !== "other" && (isAmongPapers || hints > 0) && !page.path.endsWith(".clip.md");
      if (isWork && !this.claimed.has(page.path)) yield page;
    }
  }

  /** A card gives the path from the project's root, which may lie above this folder. All copies have the same names. */
  private cardCopy(path: string): string | undefined {
    const endings = [path, ...foldersAbove(folderOf(path)).map((folder) => path.slice(folder.length + 1))];
    return isPaperType(path) ? endings.find((each) => this.survey.files.has(each)) : undefined;
  }

  /** A path from somewhere else, such as Zotero's storage, counts when only one file here has its name. */
  private resolve(target: string, from: string): string | undefined {
    const [namesake, other] = this.links.candidates(nameOf(target), from);
    return this.links.resolve(target, from) ?? (other === undefined && !/^https?:/.test(target) ? namesake : undefined);
  }

  private isOriginal(path: string): boolean {
    const { raw } = this.survey;
    const isRaw = raw !== null && isInside(path, raw);
    // Anywhere else, a LaTeX source is more likely a draft of the user's.
    if (isPdfPath(path) || isDocumentType(path)) return isRaw ? !/\/(figures|assets)\//.test(path) : isPdfPath(path);
    return this.rawNotes.has(path);
  }
}

/** Null when the file cannot be read on this device. */
export async function copyRecordOf(draft: WikiDraft, path: string): Promise<CopyRecord | null> {
  const bytes = await draft.bytes(path).catch(() => null);
  if (!bytes) return null;
  const text = isPdfPath(path) ? null : decodeDocument(bytes);
  const isDigest = text !== null && text.length < SHORTEST_FULL_TEXT && /^summary:/m.test(text);
  return {
    file: nameOf(path),
    original: null,
    holds: isDigest ? "partial" : text === null ? "full" : readDocument(text, nameOf(path)).reading.completeness,
    version: null,
    from: null,
    added: draft.today,
    sha256: hash(bytes),
    words: text === null ? null : wordsHash(decodeText(bytes) ?? ""),
    readable: null,
  };
}

/** A note on a blog post may give the identifier of the paper that the post is about. */
function titlesFit(page: Page, other: Page | undefined): boolean {
  const [a = [], b = []] = [page, other].map((note) => foldedWords((note && foreignWork(note).title) ?? ""));
  return a.filter((word) => b.includes(word)).length * 2 >= Math.min(a.length, b.length);
}

function cluesOf(page: Page): string[] {
  const work = foreignWork(page);
  const title = longTitleOf(work);
  const stem = stemOf(page.path).replace(/^@/, "");
  // Some layouts give each paper a folder, with files of the same names in each.
  const name = /^(paper|copy|full(text)?|main|notes?|summary)$/i.test(stem) ? nameOf(folderOf(page.path)) : stem;
  const key = asText(page.properties["paper-id"]);
  return [nameKey(name), ...(key ? [nameKey(key)] : []), ...identifiersOf(work), ...(title ? [`title:${title}`] : [])];
}
