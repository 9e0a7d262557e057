import type { FileStore } from "../../ports";
import type { Task } from "../../task";
import { foldedWords, compareText } from "../../text/fold";
import { exactText } from "../../text/utf8";
import type { Page } from "../../wiki/page";
import { type Extract, readExtracts } from "../../wiki/sources/extracts";
import type { Source } from "../../wiki/sources/source";
import { namedPeople } from "../../wiki/sources/work";

/** An extract that has an id, and so can be cited. */
export interface Listed {
  source: Source;
  extract: Extract & { id: string };
  /** Its own words and its paper's, folded, each after a space. */
  words: string;
  paper: string;
}

/** These are written without spaces, so a word can start anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** A page that has not changed is not read again. */
const listedOn = new WeakMap<Page, Listed[]>();

/** The extracts of these works, the last made first. Only pages that have some are opened. */
export async function listExtracts(
  files: Pick<FileStore, "read">,
  sources: readonly Source[],
  task: Task,
): Promise<Listed[]> {
  const having = sources.filter(({ page }) => page.extracts.length > 0);
  const all: Listed[][] = [];
  for (const [index, source] of having.entries()) {
    await task.step("Reading extracts", index, having.length);
    const listed = listedOn.get(source.page) ?? listedIn(source, await files.read(source.path));
    listedOn.set(source.page, listed);
    all.push(listed);
  }
  const dayOf = ({ extract }: Listed): string => extract.labelled.Checked ?? "";
  return all.flatMap((listed) => listed.toReversed()).sort((a, b) => compareText(dayOf(b), dayOf(a)));
}

/** Those in which every typed word starts a word of the extract or of its paper. The phrase itself comes first. */
export function findExtracts(all: readonly Listed[], query: string, limit: number): Listed[] {
  const needles = foldedWords(query).map((word) => (UNSPACED.test(word) ? word : ` ${word}`));
  const phrase = needles.join("");
  const found = all.filter(({ words, paper }) => needles.every((word) => words.includes(word) || paper.includes(word)));
  const hasPhrase = ({ words }: Listed): boolean => words.includes(phrase);
  return [...found.filter(hasPhrase), ...found.filter((each) => !hasPhrase(each))].slice(0, limit);
}

/** What stands for an extract in a list. */
export function wordsOf({ quotations, labelled }: Extract): string {
  return quotations.map(({ text }) => text).join(" […] ") || (labelled.Restated ?? labelled.Comment ?? "");
}

function listedIn(source: Source, bytes: Uint8Array | null): Listed[] {
  const { key, work } = source;
  const folded = (parts: unknown[]): string => ` ${foldedWords(parts.join(" ")).join(" ")}`;
  const paper = folded([key, work.year, work.title, ...namedPeople(work).map(({ family }) => family)]);
  return readExtracts((bytes && exactText(bytes)) ?? "").flatMap((extract) => {
    const { id, labelled } = extract;
    const words = folded([wordsOf(extract), labelled.Restated, labelled.Caveat, labelled.Rule, labelled.Comment, id]);
    return id === null ? [] : { source, extract: { ...extract, id }, words, paper };
  });
}
