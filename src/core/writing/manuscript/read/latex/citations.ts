import { latexToPlain } from "../../../../formats/bibtex/latex";
import type { Range } from "../../../../markdown/splice";
import { matchAt } from "../../../../text/patterns";
import { CITE_NAME } from "../../../citing/citations";
import type { Citation } from "../../manuscript";
import { type Group, NIL, rangeOf, trimmed } from "../scan";
import type { Argument, TexSource } from "./source";

const CITES = new RegExp(`^${CITE_NAME}$`);
/** These set up how citations look, or take something else than keys. */
const CITES_NOTHING =
  /^(?:Declare|At[A-Z]|new|def|set|bibcite|if|the|mcite[A-Z]|ex|re|in|so|eli)|[cC]ite(?:style|option|brackets|text|index\w*|form|left|right|mid|punct|dash|\w*font|color|setup|reset|delim|sep|hook|Key\w*|d$|r$)/;
const NARRATIVE =
  /^(?:[tT]extcites?|[cC]ite(?:t|alt|author|fullauthor|title|talias|asnoun|name)|\w*cite(?:A|N|author)(?:NP)?|onlinecite|possessivecite|tvolcites?)$/;
const MULTICITE_NOTES = /(?:\s?\([^()]{0,200}\)){1,2}/y;
const APACITE_NOTE = /<[^<>]{0,200}>/y;
/** REVTeX writes notes among the keys: `\cite{[See ]vale,*[and ][ too]moor}`. */
const REVTEX_NOTE = /\[[^[\]]{0,300}\]/g;
const LONGEST_LIST = 20_000;
const KEY = /[^\s,\ufdd0]+/g;

export function isCiteCommand(name: string): boolean {
  return CITES.test(name) && !CITES_NOTHING.test(name);
}

export function isNarrative(name: string): boolean {
  return NARRATIVE.test(name);
}

/** The citation that a command opens. `command` is the range of its name, with any star. */
export function citeAt(source: TexSource, name: string, command: Range): Group | null {
  const isMultiple = /cite(?:text)?s$/i.test(name);
  const note = matchAt(isMultiple ? MULTICITE_NOTES : APACITE_NOTE, source.text, command.to);
  const citations: Citation[] = [];
  let to = command.to + (note?.[0].length ?? 0);
  do {
    const { options, end } = source.options(/volcite/i.test(name) ? source.skip(to, 1) : to);
    const keys = source.argument(end);
    const found = keys ? keysIn(source, keys, options.at(-1), /^nocite/.test(name)) : [];
    if (!keys || found.length === 0) break;
    for (const citation of found) citations.push(citation);
    to = keys.to + 1;
  } while (isMultiple);
  return citations.length > 0 ? { from: command.from, to, citations, isNarrative: isNarrative(name) } : null;
}

/** A note belongs to the last key, as it is printed. */
export function keysIn(source: TexSource, keys: Argument, note: Argument | undefined, isSilent = false): Citation[] {
  if (keys.to - keys.from > LONGEST_LIST) return [];
  const list = source.text.slice(keys.from, keys.to).replace(REVTEX_NOTE, (note) => NIL.repeat(note.length));
  if (/[\\#{}]/.test(list)) return [];
  if (/[^\s,\ufdd0][ \t]+[^\s,\ufdd0]/.test(list) && !list.includes(",")) return [];
  return [...list.replace(/\*(?=\ufdd0)/g, NIL).matchAll(KEY)].map((match, index, all) => {
    const { from, to } = rangeOf(match, keys.from);
    // REVTeX and mciteplus join a work to the one before with a star.
    const key = { from: /^\*./.test(match[0]) ? from + 1 : from, to };
    const locator = note && index === all.length - 1 ? locatorOf(source, note) : null;
    return source.file.citation("latex", key, { locator, isSilent });
  });
}

function locatorOf(source: TexSource, note: Argument): Citation["locator"] {
  const text = latexToPlain(
    source
      .name(note)
      .replace(/\\pno\b/, "p.")
      .replace(/\\ppno\b/, "pp."),
  );
  return text === "" ? null : { ...trimmed(source.text, note), text };
}
