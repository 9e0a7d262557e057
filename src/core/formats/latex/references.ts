import { atOnce } from "../../task";
import { type Work, namedPeople, shortCitation } from "../../wiki/sources/work";
import { readBibtex } from "../bibtex";
import { latexToPlain } from "../bibtex/latex";
import type { Cited, Draft } from "./draft";
import { OWN_BBL, type Parts } from "./parts";
import { Stream } from "./stream";
import { type Token, sourceOf, tokenise } from "./tokens";

interface Reference extends Omit<Cited, "number"> {
  key: string;
  text: string;
}

/** The list in the source, else the one that BibTeX made for it, else the entries of its .bib files that it cites. */
export function referencesOf(
  draft: Draft,
  parts: Parts,
  files: string[],
  plain: (tokens: Token[]) => string,
): Reference[] {
  const written = itemsIn(draft.bibliographies.flat(), plain);
  if (written.length > 0) return written;
  const bbl = parts.get(OWN_BBL) ?? "";
  const compiled = itemsIn(tokenise(bbl), plain);
  if (compiled.length > 0) return compiled;
  const entries = files.flatMap((path) => atOnce(readBibtex(parts.get(path) ?? "")).entries);
  const works = new Map(entries.map(({ id, work }) => [id ?? "", work]));
  const keys = new Set([...draft.citedKeys, ...(draft.citedKeys.has("*") ? works.keys() : [])]);
  const listed = [...keys].flatMap((key) => {
    const work = works.get(key);
    return work ? [referenceTo(key, work)] : [];
  });
  return listed.length > 0 ? listed : biblatexEntries(bbl);
}

function itemsIn(tokens: Token[], plain: (tokens: Token[]) => string): Reference[] {
  const starts = tokens.flatMap((token, index) => (token === "\\bibitem" ? [index] : []));
  const items = starts.map((start, index): Reference => {
    const stream = new Stream(tokens.slice(start + 1, starts[index + 1]));
    // natbib labels an entry "Vale et al.(2021)Vale, Moor and Reed".
    const [, names, year] = /^([^()]{1,200})\((\d{4})/.exec(plain(stream.option() ?? [])) ?? [];
    const key = stream.name();
    const rest = stream.rest();
    const doi = /(?:doi\.org\/|\\doibase ?|\\doi ?\{)(10\.\d{4,9}\/[^\s{}]+)/.exec(sourceOf(rest))?.[1];
    const text = plain(rest);
    return {
      key,
      names: names?.trim() ?? null,
      year: year ?? null,
      text: doi && !text.includes(doi) ? `${text} doi:${doi}` : text,
    };
  });
  return items.filter(({ text }) => text !== "");
}

function referenceTo(key: string, work: Work): Reference {
  const { title, venue, volume, pages, publisher, doi, arxiv } = work;
  const people = namedPeople(work).map(({ family, given }) => `${given} ${family}`.trim());
  const place = [venue ?? publisher, volume, pages].filter(Boolean).join(", ");
  const year = work.year === null ? null : String(work.year);
  return {
    key,
    names: people.length > 0 ? shortCitation({ ...work, year: null }, key) : null,
    year,
    text: sentences([people.join(", "), year, title, place, doi && `doi:${doi}`, arxiv && `arXiv:${arxiv}`]),
  };
}

/** Biber's .bbl holds fields, and no typeset entries. */
function biblatexEntries(bbl: string): Reference[] {
  const entries = bbl
    .split("\\entry{")
    .slice(1)
    .map((entry): Reference => {
      const field = (name: string): string =>
        latexToPlain(new RegExp(`\\\\field\\{${name}\\}(.*)`).exec(entry)?.[1] ?? "");
      const families = Array.from(entry.matchAll(/\bfamily=(.*)/g), ([, name = ""]) =>
        latexToPlain(name.replace(/\\bibnamedelim\w|,$/g, " ")),
      );
      const doi = /\\verb\{doi\}\s+\\verb (\S+)/.exec(entry)?.[1];
      const place = field("journaltitle") || field("booktitle");
      return {
        key: entry.split("}", 1)[0] ?? "",
        names: families.length > 2 ? `${families[0]} et al.` : families.join(" and ") || null,
        year: field("year") || null,
        text: sentences([families.join(", "), field("year"), field("title"), place, doi && `doi:${doi}`]),
      };
    });
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
}

function sentences(parts: (string | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.replace(/\.$/, "") : [])).join(". ");
}
