import { type ArxivId, decodePercents, normaliseDoi, parseArxiv } from "../../../text/identifiers";
import { type Fields, valueOf, valuesOf } from "../header";
import { plainText } from "../markup/plain";
import { allTokens } from "../markup/token";
import { letters, type Page } from "../page";

// A wrong identifier merges two papers, and most identifiers on a page belong to the works that it cites. So each rule
// here needs a reason to believe that an identifier is the page's own, and where two disagree the answer is null.

const DOI = /\b10\.\d{4,9}\/[^\s"]{1,200}/g;
/** Zenodo, Figshare, Dryad and Dataverse: a paper prints these for its data. */
const DATA_REPOSITORY = /^10\.(?:5281|6084|5061|7910)\//;

export function readDoi(page: Page, citations: string[]): string | null {
  const typed = valueOf(page.properties, "doi");
  const stated = typed === null ? null : (normaliseDoi(typed) ?? doisIn(plainText(typed.slice(0, 500)))[0] ?? null);
  if (typed !== null && stated === null) page.warn("The doi property does not hold a DOI, and was ignored.");
  return stated ?? page.site.doi ?? printedDoi(page, citations) ?? doiNamedLikePage(page);
}

function doisIn(text: string): string[] {
  // Text without line breaks glues the next word on: "…1744249OPEN ACCESS".
  const written = (text.match(DOI) ?? []).map((doi) =>
    doi.replace(/(\d{3})\.?(?:[A-Z]{4,}|[A-Z][a-z]{3,})[A-Za-z:]*$/, "$1"),
  );
  return written.flatMap((doi) => normaliseDoi(doi) ?? []);
}

function printedDoi({ facts, outline, site }: Page, citations: string[]): string | null {
  const related = doisIn(valueOf(facts, "relateddoi") ?? "");
  if (related.length === 1) return related[0] ?? null;
  // A post that reviews a paper may open with that paper's DOI.
  const isPaper = site.isScholarly || site.host === "" || outline.abstract !== null || facts.has("entrytype");
  const labelled = isPaper ? doisIn(valueOf(facts, "doi") ?? "").slice(0, 1) : [];
  const cited = citations.flatMap((line) => doisIn(line).slice(0, 1));
  const dois = (labelled.length > 0 ? labelled : cited).filter(
    (doi) => !DATA_REPOSITORY.test(doi) || !site.isScholarly,
  );
  // The DOIs of figures and versions extend the paper's.
  const [shortest] = dois.sort((a, b) => a.length - b.length);
  const agrees = (doi: string): boolean => `${doi}.`.toLowerCase().startsWith(`${shortest}.`.toLowerCase());
  return shortest !== undefined && dois.every(agrees) ? shortest : null;
}

/** A DOI anywhere on the page is its own when it ends in the article's id, as the page's address gives that. */
function doiNamedLikePage({ site, outline }: Page): string | null {
  const ids = site.address
    .split(/[/?=&]/)
    .slice(1)
    .map((part) => letters(part.replace(/^PII/, "")));
  const id = ids.findLast((part) => part.length >= 7 && /\d{4}|\d.*\d.*\d.*\d/.test(part));
  if (!site.isScholarly || id === undefined || (/^\d+$/.test(id) && !/ssrn|ieee|jstor/.test(site.host))) return null;
  for (const block of outline.blocks) {
    if (!block.source.includes("10.")) continue;
    const targets = Array.from(allTokens(block.tokens), (token) =>
      "target" in token ? token.target.slice(0, 500) : "",
    );
    const written = [
      block.text,
      ...targets.map((target) => decodePercents(target).replace(/[?#&]|\/MediaObjects/g, " ")),
    ];
    const own = written.flatMap(doisIn).find((doi) => letters(doi).endsWith(id));
    if (own) return own;
  }
  return null;
}

export function readArxiv(page: Page, url: string | null, doi: string | null): ArxivId | null {
  const { properties, facts, outline, site } = page;
  const stamps = outline.front.filter(({ text }) => /^arXiv: ?\S+(?: \[[\w.-]+\](?: \d\d? \w+ \d{4})?)?$/i.test(text));
  // A post about a paper prints that paper's id in the same way.
  const printed = site.isScholarly || site.host === "" ? [...stamps.map(({ text }) => text), ...statedIds(facts)] : [];
  const found = [...statedIds(properties), url, doi, ...printed].flatMap((text) => parseArxiv(text ?? "") ?? []);
  const [first] = found;
  if (!first) return null;
  const version = found.find(({ id, version }) => id === first.id && version !== null)?.version;
  return { id: first.id, version: version ?? shownVersion(page, first.id) };
}

function statedIds(fields: Fields): string[] {
  return valuesOf(fields, "arxiv", "arxivid", "eprint").map((text) => plainText(text.slice(0, 200)));
}

/** An abstract page says which version it shows, and a full text keeps its figures in a folder named after it. */
function shownVersion({ outline }: Page, id: string): string | null {
  const escaped = id.replace(/[./]/g, "\\$&");
  const pattern = new RegExp(`\\(or \\[?arXiv:${escaped}(v\\d+)|arxiv\\.org/html/${escaped}(v\\d+)/`);
  for (const { source } of outline.blocks) {
    const match = pattern.exec(source);
    if (match) return match[1] ?? match[2] ?? null;
  }
  return null;
}

export function readPmid({ properties, outline, site }: Page): string | null {
  const stated = /^(?:PMID:? ?)?(\d{1,9})$/i.exec(valueOf(properties, "pmid", "pubmed", "pubmedid") ?? "")?.[1];
  const lines = outline.front.filter(({ text }) => text.length < 200 && /^(?:PMC?ID|DOI)\b/i.test(text));
  const printed = lines.map(({ text }) => /\bPMID:? ?(\d{1,9})\b/.exec(text)?.[1]).find((pmid) => pmid !== undefined);
  return stated ?? site.pmid ?? printed ?? null;
}
