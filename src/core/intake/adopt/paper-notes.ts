import { asTexts } from "../../markdown/yaml/read";
import { groupBy } from "../../text/collections";
import { foldedWords } from "../../text/fold";
import { folderOf, nameOf, stemOf } from "../../text/paths";
import { foreignWork } from "../../wiki/foreign/details";
import { evidenceOf, isHousekeeping } from "../../wiki/foreign/evidence";
import type { Page } from "../../wiki/page";
import { sourceOf } from "../../wiki/sources/source";
import { type FolderKind, folderKind, placeOf } from "./folders";

/** What this share of a folder's notes do is the folder's custom. */
const MOSTLY = 0.6;
const FEW = 0.3;
const WORDS_OF_A_TITLE = 4;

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

/** The notes that are each about one work, by what they say, where they lie and what their neighbours are. */
export function paperNotes(pages: readonly Page[], rootName: string): Page[] {
  const notes = pages.filter(isCandidate);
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
