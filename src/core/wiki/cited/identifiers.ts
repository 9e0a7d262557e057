import { unique } from "../../text/collections";
import { normaliseDoi, parseArxiv } from "../../text/identifiers";

/** The identifiers in a reference, as "doi:…", "arxiv:…" and "pmid:…". */
interface PrintedIds {
  /** The likeliest reading of each. */
  likely: string[];
  /** Other readings of a DOI that may have been broken or run into the next word. */
  possible: string[];
}

const DOI_START = /10\. ?\d{4,9} ?(?:\/|%2F) ?(?=\S)/i;
const ARXIV =
  /(?:arxiv(?:\.org\/pdf)?|abs)[\s:./]{0,4}(\d{4}\. ?\d{4,5})|\b([a-z]{2,8}(?:-[a-z]{2,3})?(?:\.[a-z]{2})?\/\d{7})(?!\d)/i;
const PMID = /(?:PMID|PubMed(?: ID)?)[\s:]{0,3}(\d{1,9})|(?:pubmed\.ncbi\.nlm\.nih\.gov|\/pubmed)\/(\d{1,9})/i;
const RUN_ON = /[.,;]?(?:PMC?ID|PMC\d|https?:|www\.|arXiv:|ISBN|ISSN|\[).*|[.,;]?(?:[A-Z][a-z]{2,}[.,:]?)+$/;
const NEW_FIELD = /^(?:[([]|PMC|PMID|https?:|www\.|arxiv|IS[BS]N|\p{Lu}\p{Ll}{2,}[.,:]?$)/u;
const MOST_BREAKS = 3;

export function printedIds(reference: string): PrintedIds {
  const [doi, ...others] = doiReadings(reference).map((reading) => `doi:${reading}`);
  const [, modern, old] = ARXIV.exec(reference) ?? [];
  const arxiv = parseArxiv((modern ?? old ?? "").replace(" ", ""))?.id;
  const [, labelled, linked] = PMID.exec(reference) ?? [];
  const pmid = labelled ?? linked;
  const isArxivs = arxiv !== undefined && doi?.startsWith("doi:10.48550/");
  const likely = [isArxivs ? undefined : doi, arxiv && `arxiv:${arxiv}`, pmid && `pmid:${pmid}`];
  return { likely: likely.flatMap((id) => id ?? []), possible: others };
}

/** The likeliest comes first. */
function doiReadings(reference: string): string[] {
  const start = DOI_START.exec(reference);
  if (!start) return [];
  const [first = "", ...pieces] = reference.slice(start.index + start[0].length).split(" ", MOST_BREAKS + 1);
  let joined = start[0].replace(/ /g, "").replace(/%2F/i, "/") + first;
  let likeliest = joined;
  const readings = [joined];
  for (const piece of pieces) {
    if (/(?:[,;]|\d\.?[A-Z][a-z]{2,}:?)$/.test(joined) || NEW_FIELD.test(piece) || !/\d|^[a-z]{1,2}\.?$/i.test(piece))
      break;
    const isYear = /^(?:19|20)\d\d[.,;]?$/.test(piece) && /\d\.?$/.test(joined);
    const isSure = likeliest === joined && !isYear;
    readings.push((joined += piece));
    if (isSure) likeliest = joined;
  }
  const trimmed = likeliest.replace(RUN_ON, "");
  // A last word in capitals and small letters may be the DOI's own, unless a number stands before it.
  const ordered = /\/.*\d\)?$/.test(trimmed) ? [trimmed, likeliest] : [likeliest, trimmed];
  const unspaced = likeliest.replace(/(\d)\.?[a-z]{4,}\.?$/, "$1");
  return unique(unique([...ordered, unspaced, ...readings]).flatMap((reading) => normaliseDoi(reading) ?? []));
}

const ADDRESSES =
  /(?:https?:|www\.|\bdoi\b|10\.\d{4,9}\/|\bPMC?ID|\bIS[BS]N|arxiv:|\babs\/)[\s:]{0,3}\S*(?: [^\s(]*\d[^\s(]*(?= |$))?/gi;

/** The reference without identifiers and addresses, whose digits would pass for years and pages. */
export function withoutIds(reference: string): string {
  return reference.replace(ADDRESSES, (found) => `. ${/[, ] ?((?:19|20)\d\d)[.,]?$/.exec(found)?.[1] ?? ""}`);
}
