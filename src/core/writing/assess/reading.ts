import { identifierInReference } from "../../intake/resolve/identifiers";
import { type TermMatcher, createMatcher } from "../../language/matcher";
import type { Task } from "../../task";
import { addTo } from "../../text/collections";
import type { Source } from "../../wiki/sources/source";
import type { Term } from "../../wiki/vocabulary/term";
import type { Wiki } from "../../wiki/wiki";
import type { Checked } from "../manuscript/load";
import { SourceFile } from "../manuscript/read/scan";
import type { Place } from "./assessment";
import { type Passage, placeIn } from "./passages";

/** What the drafts say, in the wiki's terms. */
export interface Reading {
  wiki: Wiki;
  manuscripts: Checked[];
  passages: Passage[];
  cited: Map<Source, Place[]>;
  named: Map<Term, Place[]>;
  /** Identifiers outside the reference list that name no work of the wiki. */
  strangers: Map<string, Place[]>;
}

/** A DOI may hold brackets in pairs. An unpaired one closes a link. */
const IDENTIFIER =
  /\b10\.\d{4,9}\/(?:[^\s()[\]{}<>"|]|\([^\s()]*\))+|\barxiv(?:\.org\/(?:abs|pdf)\/|[\s:]{1,3})[a-z.-]{0,20}\/?\d[\d.]+|\bPMID[\s:]{0,3}\d+/gi;

export async function read(wiki: Wiki, manuscripts: Checked[], passages: Passage[], task: Task): Promise<Reading> {
  const [cited, strangers] = [new Map<Source, Place[]>(), new Map<string, Place[]>()];
  for (const { uses, asides, files, entries } of manuscripts) {
    for (const { source, spot } of uses) addTo(cited, source, spot);
    for (const [spot, source] of asides) addTo(cited, source, spot);
    // The documents of a repository cite by address.
    for (const [path, text] of files) {
      const file = new SourceFile(path, text);
      for (const { 0: written, index } of text.matchAll(IDENTIFIER)) {
        const isListed = entries.some((entry) => entry.path === path && entry.from <= index && index < entry.to);
        const id = isListed ? null : identifierInReference(written);
        if (!id) continue;
        const [[source], place] = [
          wiki.withIdentifier(`${id.kind}:${id.value.toLowerCase()}`),
          file.spot({ from: index, to: index }),
        ];
        if (source) addTo(cited, source, place);
        else addTo(strangers, `${id.kind}:${id.value}`, place);
      }
    }
  }
  const named = await placesOfTerms(createMatcher(wiki.vocabulary.terms), passages, task);
  return { wiki, manuscripts, passages, cited, named, strangers };
}

export async function placesOfTerms(
  matcher: TermMatcher,
  passages: readonly Passage[],
  task: Task,
): Promise<Map<Term, Place[]>> {
  const places = new Map<Term, Place[]>();
  for (const [index, passage] of passages.entries()) {
    await task.step("Finding terms", index, passages.length);
    for (const { term, from } of matcher.find(passage.text)) addTo(places, term, placeIn(passage, from));
  }
  return places;
}
