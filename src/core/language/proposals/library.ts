import type { Task } from "../../task";
import { splitLabel } from "../statements";
import { findDefinitions, type Definition } from "./acronyms";
import { Casing, isTitleCase } from "./casing";
import { readKeywords } from "./keywords";
import type { PaperText } from "./proposal";
import { WordReader, type Clause } from "./words";

/** A run of clauses from one place in a paper. */
export interface Passage {
  place: "title" | "keywords" | "abstract" | "prose";
  clauses: Clause[];
  /** Its capitals are the words' own, except at the start of a clause. */
  showsCase: boolean;
}

interface ReadPaper {
  passages: Passage[];
  definitions: Definition[];
}

export interface Library {
  papers: ReadPaper[];
  casing: Casing;
}

/** Terms are introduced early, and a book should not outweigh the rest of the library. */
const PROSE_READ = 60_000;

export async function readLibrary(texts: readonly PaperText[], task: Task): Promise<Library> {
  const reader = new WordReader();
  const library: Library = { papers: [], casing: new Casing() };
  for (const [index, text] of texts.entries()) {
    await task.step("Reading papers", index, texts.length);
    const paper = readPaper(text, reader);
    for (const { clauses, showsCase } of paper.passages) {
      if (showsCase) clauses.forEach((clause) => library.casing.learn(clause));
    }
    library.papers.push(paper);
  }
  return library;
}

function readPaper(paper: PaperText, reader: WordReader): ReadPaper {
  const prose = paper.prose.slice(0, PROSE_READ);
  const passage = (place: Passage["place"], text: string): Passage => {
    const clauses = reader.read(quietened(text));
    return { place, clauses, showsCase: !isShouted(text) && !isTitleCase(clauses) };
  };
  return {
    passages: [
      passage("title", paper.title),
      { place: "keywords", clauses: readKeywords(paper.keywords.map(quietened), reader), showsCase: false },
      passage("abstract", paper.abstract),
      ...prose.split(/\n\s*\n/).map((paragraph) => passage("prose", paragraph)),
    ],
    definitions: [paper.title, ...paper.keywords, paper.abstract, prose].flatMap((text) =>
      findDefinitions(text, reader),
    ),
  };
}

/** Words in capitals would all pass for acronyms. */
function quietened(text: string): string {
  if (isShouted(text)) return text.toLowerCase();
  return text.replace(/\b(?:[A-Z]{4,}|AIMS?)\b(?:,? [A-Z]{2,}\b)*/g, (run) =>
    run.length > 6 || splitLabel(run).label ? `;${run.toLowerCase()};` : run,
  );
}

function isShouted(text: string): boolean {
  return !/\p{Ll}/u.test(text) && /\p{Lu}{7}|\p{Lu}{4} \p{Lu}{2}/u.test(text);
}
