import { asTexts } from "../../markdown/yaml/read";
import { groupBy } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { folderOf, isInside, nameOf, stemOf } from "../../text/paths";
import { foreignWork } from "../../wiki/foreign/details";
import { evidenceOf, isCard, isHousekeeping } from "../../wiki/foreign/evidence";
import type { Page } from "../../wiki/page";
import { sourceOf } from "../../wiki/sources/source";
import { type FolderKind, folderKind, placeOf } from "./folders";

/** What this share of a folder's notes do is the folder's custom. */
const MOSTLY = 0.6;
const FEW = 0.3;
const WORDS_OF_A_TITLE = 4;
const DRAFT_NAME = /^(?:draft|manuscript)(?:[ _-]?(?:v?\d+|final))?$/i;

/** What a folder says about a note in it. */
interface Company {
  place: FolderKind | null;
  /** The share of its notes that show clear signs of being about a paper. */
  share: number;
  /** Its papers are named "@key", so a note that is not has to show that it is one. */
  isKeyNamed: boolean;
  /** The first headings of its papers, which come from their template. */
  outlines: ReadonlySet<string>;
}

/**
 * The notes that are each about one work, by what they say, where they lie and what their neighbours are. In the files
 * and folders of `writings`, which are the user's own, only a key makes one.
 */
export function paperNotes(pages: readonly Page[], rootName: string, writings: readonly string[]): Page[] {
  const notes = pages.filter((page) => isCandidate(page) && !isOwnWriting(page, writings));
  const papers = [...groupBy(notes, ({ path }) => folderOf(path))].flatMap(([folder, inFolder]) => {
    const shareOf = (holds: (page: Page) => boolean): number => inFolder.filter(holds).length / inFolder.length;
    const company: Company = {
      place: folder === "" ? folderKind(rootName) : placeOf(`${folder}/`),
      share: shareOf((page) => isPlain(page) || evidenceOf(page).hints > 2),
      isKeyNamed: shareOf(({ path }) => nameOf(path).startsWith("@")) >= MOSTLY,
      outlines: new Set(inFolder.filter(isPlain).map(outlineOf)),
    };
    return inFolder.filter((page) => isPaper(page, company));
  });
  // With no papers anywhere else, the notes that folders such as "Topics" describe are the papers.
  return papers.length > 0 ? papers : notes.filter((page) => isPlain(page) && !isClip(page));
}

/** A manuscript often lies in a folder called "paper", and has a title and authors as any paper does. */
function isOwnWriting(page: Page, writings: readonly string[]): boolean {
  if (isKeyed(page) || isCard(page)) return false;
  const { path, properties } = page;
  const isForPandoc = asTexts(properties.bibliography).some((name) => /\.bib$/i.test(name));
  return (
    writings.some((place) => place === path || isInside(path, place)) ||
    DRAFT_NAME.test(stemOf(path)) ||
    // A template for notes on papers may name the bibliography too.
    (isForPandoc && evidenceOf(page).verdict !== "described")
  );
}

/** Among papers, a type such as "method" may say what kind of paper it is. */
function isCandidate(page: Page): boolean {
  const { verdict, hints } = evidenceOf(page);
  return (
    isKeyed(page) || verdict !== "other" || (placeOf(page.path) === "papers" && hints > 2 && !isHousekeeping(page))
  );
}

function isPaper(page: Page, { place, share, isKeyNamed, outlines }: Company): boolean {
  if (isKeyed(page)) return true;
  // The page of a method often gives the details of the paper that brought it in.
  if (place === "concepts" || place === "others") return isPlain(page) && isTypedAsPaper(page);
  if (place !== "papers" && isClip(page)) return false;
  if (isPlain(page)) return true;
  if (place !== null && stemOf(page.path) === nameOf(folderOf(page.path)) && folderKind(folderOf(page.path)))
    return false;
  const { hints } = evidenceOf(page);
  const isLikeThem = page.sections.length > 1 && outlines.has(outlineOf(page));
  if (isKeyNamed) return hints > 1 || (nameOf(page.path).startsWith("@") && (place !== null || share >= MOSTLY));
  if (place !== "papers") return share >= MOSTLY ? hints > 1 || isLikeThem : place !== null && hints > 1;
  const isTitled = foldedWords(foreignWork(page).title ?? "").length >= WORDS_OF_A_TITLE;
  return hints > 0 || isLikeThem || isTitled || (share < FEW && page.hasProse);
}

/** A clip is the paper itself, which is ingested. */
function isClip({ properties }: Page): boolean {
  return asTexts(properties.tags).includes("clippings");
}

function isKeyed(page: Page): boolean {
  return sourceOf(page) !== null || evidenceOf(page).verdict === "keyed";
}

function isPlain(page: Page): boolean {
  return isKeyed(page) || evidenceOf(page).verdict === "described";
}

function isTypedAsPaper({ properties }: Page): boolean {
  return asTexts(properties.type).some((type) => /^(paper|source)/i.test(type));
}

function outlineOf({ sections }: Page): string {
  return sections.slice(0, 2).join("\n");
}
