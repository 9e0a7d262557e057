export interface ArxivId {
  /** Without its version: "2104.01230" or "hep-th/9901001". */
  id: string;
  /** Such as "v2". */
  version: string | null;
}

/** Longer than any real identifier or address; the limit keeps every pattern here quick. */
const LONGEST = 4000;

const DOI_PREFIX =
  /^(?:(?:https?:\/\/)?(?:[\w-]+\.)*(?:doi[.-]org(?:\.[\w.-]+)?(?::\d+)?|hdl\.handle\.net)\/+|(?:urn:|info:)?doi\s*[:/=]?\s*)+/i;
const CLOSERS: Record<string, string> = { ")": "(", "]": "[", "}": "{", ">": "<" };

/** The bare DOI, in the case in which it was written, or null. DOIs are equal when they are equal ignoring case. */
export function normaliseDoi(raw: string): string | null {
  if (raw.length > LONGEST) return null;
  const written = raw
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, "")
    .replace(/\\textunderscore\s*/g, "_")
    .replace(/\\+(?=[^\\\w]|_)|[{}]/g, "")
    .replace(/^[\s<(["'“]+/, "")
    .trim();
  const isAddress = /^https?:|doi\.org\//i.test(written);
  const bare = (isAddress ? written.replace(/[?#].*/s, "") : written).replace(DOI_PREFIX, "");
  const doi = withoutTrailingPunctuation(decodePercents(bare).replace(/[\u2010-\u2013\u2212]/g, "-"));
  return /^10\.\d{4,9}(?:\.\d+)*\/\S+$/.test(doi) ? doi : null;
}

/** Drops the punctuation of the sentence around a DOI, but not a bracket that the DOI itself opened. */
function withoutTrailingPunctuation(text: string): string {
  let end = text.length;
  while (end > 0) {
    const last = text.charAt(end - 1);
    const opener = CLOSERS[last];
    const isLoose = opener
      ? text.lastIndexOf(opener, end - 1) <= text.lastIndexOf(last, end - 2)
      : /[.,;:/"'”\s]/.test(last);
    if (!isLoose) break;
    end -= 1;
  }
  return text.slice(0, end);
}

/** The resolver's address for a DOI, safe inside a Markdown link. */
export function doiUrl(doi: string): string {
  const encode = (character: string): string =>
    Array.from(
      new TextEncoder().encode(character),
      (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`,
    ).join("");
  return `https://doi.org/${doi.replace(/[^A-Za-z0-9._/:;-]/gu, encode)}`;
}

const ARXIV_ARCHIVES =
  "acc-phys|adap-org|alg-geom|ao-sci|astro-ph|atom-ph|bayes-an|chao-dyn|chem-ph|cmp-lg|comp-gas|cond-mat|cs|dg-ga|" +
  "funct-an|gr-qc|hep-ex|hep-lat|hep-ph|hep-th|math-ph|math|mtrl-th|nlin|nucl-ex|nucl-th|patt-sol|physics|plasm-ph|" +
  "q-alg|q-bio|quant-ph|solv-int|supr-con";
const YEAR_MONTH = "\\d\\d(?:0[1-9]|1[0-2])";
const ARXIV_ID = new RegExp(
  `^(?:(${YEAR_MONTH}\\.\\d{4,5})|(${ARXIV_ARCHIVES})(?:\\.[a-z-]+)?/(${YEAR_MONTH}\\d{3}))(v\\d+)?(?![\\da-z])`,
  "i",
);
/** arXiv, and the sites that show its papers under its own ids. */
const ARXIV_SITE =
  /^(?:https?:\/\/)?(?:[\w-]+\.)*(?:(?:arxiv|ar5iv|alphaxiv)\.org|arxiv-vanity\.com|xxx\.lanl\.gov|scirate\.com|(?:huggingface|hf)\.co(?=\/papers\/)|papers\.cool|emergentmind\.com)\/(?:(?:abs|pdf|html|format|ps|src|e-print|overview|papers?|arxiv|resources|[a-z]{2})\/(?!\d{7}))*/i;
const ARXIV_LABEL =
  /^(?:oai:arxiv\.org:|10\.48550\/arxiv\.|arxiv(?: preprint| e-prints?)?[\s:.]*(?:arxiv[\s:]*)?|abs\/)/i;

/** Reads an arXiv id that is written bare, after "arXiv:", as an address or as arXiv's DOI. */
export function parseArxiv(raw: string): ArxivId | null {
  if (raw.length > LONGEST) return null;
  const text = normaliseDoi(raw) ?? decodePercents(raw.trim());
  const match = ARXIV_ID.exec(text.replace(ARXIV_SITE, "").replace(ARXIV_LABEL, ""));
  if (!match) return null;
  const [, modern, archive = "", number = "", version] = match;
  return { id: modern ?? `${archive.toLowerCase()}/${number}`, version: version?.toLowerCase() ?? null };
}

/** The year in which a paper was first submitted, which its id spells out. */
export function arxivYear(id: string): number {
  const year = Number(/\d\d/.exec(id)?.[0]);
  return year + (id.includes("/") && year > 90 ? 1900 : 2000);
}

const TRACKING_PARAMETER =
  /^(?:utm_\w*|itm_\w*|mc_[ce]id|_hs\w+|_g[al]|[a-z]{1,4}clid|igshid|spm|ref|ref_src|referrer|casa_token|via|dgcid|frompaywallrec|redirectedfrom|login|cookieset|needaccess|error|code|rss|af|sessionid|jsessionid|triedredirect)$/i;

/** An address without its fragment and without the parameters that only say how the reader got there. */
export function withoutTracking(url: string): string {
  const [, base = "", query = ""] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  // `code` is a sign-in leftover only beside `error`; alone it may name the page.
  const keepsCode = !/(?:^|&)error=/.test(query);
  const kept = query.split("&").filter((pair) => {
    const name = decodePercents(pair).split("=")[0] ?? "";
    return name !== "" && ((name === "code" && keepsCode) || !TRACKING_PARAMETER.test(name));
  });
  // A single-page site keeps the page's name in the fragment.
  const route = /#!?\/.+/.exec(url)?.[0] ?? "";
  return base + (kept.length > 0 ? `?${kept.join("&")}` : "") + route;
}

/** A key by which two web addresses can be compared; not itself an address. Null for anything but a web address. */
export function normaliseUrl(raw: string): string | null {
  if (raw.length > LONGEST) return null;
  const address = withoutTracking(raw.trim().replace(/^<(.*)>$/, "$1"));
  const match = /^(https?:\/\/)?(?:[^/?@\s]*@)?([\p{L}\p{N}_.-]+)(:\d+)?(\/[^?]*)?(?:\?(.*))?$/iu.exec(address);
  if (!match) return null;
  const [, scheme, host = "", port = "", path = "", query] = match;
  if (!scheme && !(/\.[a-z]{2,}$/i.test(host) && (path !== "" || /^www\./i.test(host)))) return null;
  const site = host.toLowerCase().replace(/^www\d?\.|\.$/g, "") + (/^:(?:80|443)$/.test(port) ? "" : port);
  const page = decodePercents(path).replace(/\/(?:index\.html?)?$/, "");
  return site + page + (query ? `?${query.split("&").map(decodePercents).sort().join("&")}` : "");
}

/** Decodes percent escapes, and leaves those that are not valid UTF-8 as they are. */
export function decodePercents(text: string): string {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}
