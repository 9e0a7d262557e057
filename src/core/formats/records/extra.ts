import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import type { Entry } from "../bibliography";
import { keepField, keyOf } from "./values";

/**
 * Takes the key and the identifiers out of Zotero's Extra field, which its exports call a note. They stand one to a
 * line, as "Citation Key: vale2021". Returns the other lines.
 */
export function takeExtra(entry: Entry, extra: string): string {
  return extra
    .split("\n")
    .filter((line) => {
      const [, name, value] = /^\s*([a-z][\w .-]{1,30}):(.+)$/i.exec(line) ?? [];
      return !(name && value && take(entry, name.trim().toLowerCase(), value.trim()));
    })
    .join("\n")
    .trim();
}

function take(entry: Entry, name: string, value: string): boolean {
  const { work } = entry;
  if (/^(?:citation[ -]?key|citekey|bibtex)$/.test(name) && keyOf(value)) {
    entry.key ??= value;
    if (entry.key !== value) entry.otherKeys.push(value);
  } else if (/^(?:tex\.ids|citation key alias)$/.test(name)) {
    entry.otherKeys.push(...value.split(/[,\s]+/).filter((key) => keyOf(key)));
  } else if (name === "doi" && normaliseDoi(value)) work.doi ??= normaliseDoi(value);
  else if (/^(?:arxiv(?: id)?|_eprint)$/.test(name) && parseArxiv(value)) work.arxiv ??= parseArxiv(value)?.id ?? null;
  else if (name === "pmid" && /^\d+$/.test(value)) work.pmid ??= value;
  else if (name === "isbn") work.isbn ??= value;
  else if (name === "publisher") work.publisher ??= value;
  else if (name === "pmcid" || name === "issn") keepField(entry, name, value);
  else if (name.startsWith("tex.")) keepField(entry, name.slice(4), value);
  else return false;
  return true;
}
