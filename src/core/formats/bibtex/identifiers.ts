import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { oneLine } from "../../text/lines";
import type { Work } from "../../wiki/sources/work";
import type { Fields } from "./fields";
import { latexToPlain, latexToVerbatim } from "./latex";

export function identifiers(fields: Fields): Pick<Work, "doi" | "arxiv" | "pmid" | "url"> {
  const url = addressOf(fields);
  const doi = fields.first(["doi"], doiIn) ?? (/^\S*doi\.org\//i.test(url ?? "") ? normaliseDoi(url ?? "") : null);
  if (fields.raw("doi") !== "" && doiIn(fields.raw("doi")) === null) {
    fields.warn("doi", 'the "doi" field holds no DOI, and was kept as it is.');
  }
  return { doi, url, arxiv: arxivOf(fields, [url ?? "", doi ?? ""]), pmid: pmidOf(fields) };
}

function doiIn(latex: string): string | null {
  const text = oneLine(latex)
    .replace(/\\(?:url|doi|href)(?=\{)/, "")
    .replace(/\}\{.*/, (rest) => (latex.includes("\\href") ? "" : rest))
    .replace(/\$<\$|\\textless ?|&lt;/g, "<")
    .replace(/\$>\$|\\textgreater ?|&gt;/g, ">");
  const bare = latexToVerbatim(text);
  return normaliseDoi(bare) ?? normaliseDoi(/10\.\d{4,9}\/\S+/.exec(bare)?.[0] ?? "");
}

function addressOf(fields: Fields): string | null {
  const written = oneLine(latexToVerbatim(fields.raw("url")));
  const [first = "", ...more] = written.split(/ (?=https?:\/\/)/);
  // Mendeley lists several addresses in one field, which is then kept too.
  if (more.length === 0) fields.take("url");
  if (first !== "") return first;
  return /^https?:\/\/\S+$/.exec(latexToVerbatim(fields.raw("howpublished")))?.[0] ?? null;
}

function eprintType(fields: Fields): string {
  return (fields.plain("eprinttype") || fields.plain("archiveprefix")).toLowerCase();
}

function takeEprint(fields: Fields): void {
  for (const name of ["eprint", "eprinttype", "archiveprefix"]) fields.take(name);
}

function arxivOf(fields: Fields, addresses: string[]): string | null {
  const idIn = (latex: string): string | null => parseArxiv(latexToVerbatim(latex))?.id ?? null;
  const eprint = /^(?:arxiv.*)?$/.test(eprintType(fields)) ? idIn(fields.raw("eprint")) : null;
  const id = fields.first(["arxivid", "arxiv"], idIn) ?? eprint;
  if (id !== null && id === eprint) takeEprint(fields);
  if (id !== null) return id;
  // Google Scholar names the preprint as the journal, and DBLP as the volume.
  const mentions = ["journal", "journaltitle", "volume", "number", "note", "howpublished"].map((name) =>
    fields.raw(name),
  );
  const labelled = [...addresses, ...mentions].filter((text) => /arxiv|^abs\//i.test(text));
  return labelled.map(idIn).find((found) => found !== null) ?? null;
}

function pmidOf(fields: Fields): string | null {
  const digits = (latex: string): string | null => /^\d{1,9}$/.exec(latexToPlain(latex))?.[0] ?? null;
  const eprint = /^(?:pubmed|pmid)$/.test(eprintType(fields)) ? digits(fields.raw("eprint")) : null;
  const id = fields.first(["pmid", "pubmed_id", "pubmedid"], digits) ?? eprint;
  if (id !== null && id === eprint) takeEprint(fields);
  return id ?? /\bPMID: ?(\d{1,9})\b/.exec(fields.raw("note"))?.[1] ?? null;
}
