import { decodePercents, normaliseDoi, normaliseUrl, parseArxiv } from "../../text/identifiers";
import { capitalised } from "../../text/wording";

/** What a page's address says about it. */
export interface Site {
  /** The host without "www", or "" for a file with no address. */
  host: string;
  /** Host, path and query, decoded. */
  address: string;
  /** A publisher, repository or index, as opposed to a blog or a news page, which may speak of other people's papers. */
  isScholarly: boolean;
  /** Such a page never holds more of the paper than its abstract. */
  showsOnlyAbstract: boolean;
  /** Its text is about the paper, but is not the paper. */
  retells: boolean;
  isPreprintServer: boolean;
  /** Made from the authors' LaTeX, and laid out as they wrote it. */
  isTypeset: boolean;
  doi: string | null;
  pmid: string | null;
  venue: string | null;
  year: number | null;
  volume: string | null;
  issue: string | null;
  entryType: string | null;
}

const hosts = (list: string): RegExp =>
  new RegExp(`(?:^|\\.)(?:${list.replaceAll(".", "\\.").replaceAll(" ", "|")})(?:\\.|$)`);

const JOURNAL_PUBLISHERS = hosts(
  "nature.com sciencedirect.com wiley.com springer.com biomedcentral.com springeropen.com plos.org pnas.org science.org cell.com " +
    "thelancet.com nejm.org bmj.com jamanetwork.com oup.com mdpi.com frontiersin.org elifesciences.org aps.org iop.org aip.org " +
    "pubs.acs.org pubs.rsc.org tandfonline.com sagepub.com jstor.org ncbi.nlm.nih.gov europepmc.org jneurosci.org direct.mit.edu " +
    "annualreviews.org royalsocietypublishing.org peerj.com copernicus.org jmlr.org lww.com karger.com aanda.org jmir.org",
);
const PREPRINT_SERVERS = hosts(
  "arxiv.org ar5iv.org alphaxiv.org biorxiv.org medrxiv.org chemrxiv.org ssrn.com researchsquare.com preprints.org",
);
const PROCEEDINGS = hosts("aclanthology.org mlr.press neurips.cc nips.cc thecvf.com ijcai.org");
const OTHER_SCHOLARLY = hosts(
  "dl.acm.org ieeexplore.ieee.org openreview.net semanticscholar.org researchgate.net cambridge.org ojs.aaai.org nber.org hal.science adsabs.harvard.edu",
);
const ABSTRACT_PAGE =
  /^(?:(?:\w+\.)?arxiv\.org\/abs\/|huggingface\.co\/papers\/|pubmed\.|(?:openreview\.net|semanticscholar\.org|papers\.ssrn\.com|aclanthology\.org|proceedings\.mlr\.press|openaccess\.thecvf\.com|\w+\.n(?:eur)?ips\.cc)\/(?!.*pdf))/;

const VENUES: [RegExp, string][] = [
  [/^biorxiv\.org/, "bioRxiv"],
  [/^medrxiv\.org/, "medRxiv"],
  [/^elifesciences\.org\/(?:articles|reviewed)/, "eLife"],
  [/^pnas\.org/, "Proceedings of the National Academy of Sciences"],
  [/^nejm\.org/, "New England Journal of Medicine"],
  [/^bmj\.com\/content/, "BMJ"],
  [/^science\.org\/doi\/.*\/science\./, "Science"],
  [/^science\.org\/doi\/.*\/sciadv\./, "Science Advances"],
  [/^thelancet\.com\/journals\/lancet\//, "The Lancet"],
  [/^jamanetwork\.com\/journals\/jama\//, "JAMA"],
  [/^jmlr\.org\/papers/, "Journal of Machine Learning Research"],
  [/^\w+\.n(?:eur)?ips\.cc\/paper/, "Advances in Neural Information Processing Systems"],
];

/** Addresses that spell out the year of publication. Digits in other DOIs and ids are often the year of acceptance. */
const YEARS = [
  /^(?:bio|med)rxiv\.org\/content\/10\.\d+\/(\d{4})\.\d\d\.\d\d\./,
  /^aclanthology\.org\/(\d{4})\./,
  /^\w+\.n(?:eur)?ips\.cc\/paper(?:_files\/paper)?\/(\d{4})\//,
  /^openaccess\.thecvf\.com\/content[/_][a-z]+_?(\d{4})/i,
  /^proceedings\.mlr\.press\/v\d+\/[a-z-]+(\d\d)[a-z]\b/,
  /^aclanthology\.org\/[A-Z](\d\d)-\d/,
  /^pubs\.rsc\.org\/\w+\/content\/article\w+\/(\d{4})\//,
  /\/10\.3389\/[a-z]+\.(\d{4})\./,
  /^[^?]*\/((?:19|20)\d\d)[/-](?:0[1-9]|1[0-2])[/-](?:\d\d[/-])?[a-z]/i,
];
const VOLUME_AND_ISSUE =
  /^(?:mdpi\.com\/\d{4}-\d{3}[\dX]|(?:academic\.oup\.com|pubs\.aip\.org|direct\.mit\.edu)\/[a-z/]+\/article(?:-abstract)?|(?:\w+\.bmj\.com|jneurosci\.org)\/content)\/(\d+)\/(\d+)\//;

export function readSite(url: string | null): Site {
  const address = unproxied(normaliseUrl(url ?? "") ?? "");
  const host = /^[^/:?]*/.exec(address)?.[0] ?? "";
  const doi = doiIn(address);
  const isPreprintServer = PREPRINT_SERVERS.test(host) || parseArxiv(url ?? "") !== null;
  const [, volume = null, issue = null] = VOLUME_AND_ISSUE.exec(address) ?? [];
  return {
    host,
    address,
    isScholarly:
      doi !== null ||
      isPreprintServer ||
      [JOURNAL_PUBLISHERS, PROCEEDINGS, OTHER_SCHOLARLY].some((list) => list.test(host)),
    showsOnlyAbstract: ABSTRACT_PAGE.test(address),
    retells: /^(?:alphaxiv\.org\/overview|emergentmind\.com|papers\.cool)\//.test(address),
    isPreprintServer,
    isTypeset: /(?:^|\.)ar[x5]iv\.org$/.test(host),
    doi,
    pmid:
      /^(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov\/pubmed|europepmc\.org\/(?:article|abstract)\/med)\/(\d{1,9})\b/i.exec(
        address,
      )?.[1] ?? null,
    venue: VENUES.find(([pattern]) => pattern.test(address))?.[1] ?? frontiersJournal(address),
    year: yearIn(address),
    volume,
    issue,
    entryType: isPreprintServer ? "misc" : entryTypeOf(host, address),
  };
}

/** A library's proxy turns www.nature.com into www-nature-com.proxy.example.edu. */
function unproxied(address: string): string {
  const proxied = /^(?:www-)?([a-z\d-]+-(?:com|org|gov))\.[^/]*(?:proxy|oclc|lib)[^/]*/;
  return address.replace(proxied, (_, host: string) => host.replaceAll("-", "."));
}

function entryTypeOf(host: string, address: string): string | null {
  if (/\/(?:chapter|referenceworkentry)\/|\/pii\/B978/.test(address)) return "incollection";
  if (/\/books?\//.test(address)) return null;
  if (PROCEEDINGS.test(host) && !/\.(?:tacl|cl)-|\/[JQ]\d\d-/.test(address)) return "inproceedings";
  return JOURNAL_PUBLISHERS.test(host) || address.includes("cambridge.org/core/journals/") ? "article" : null;
}

function frontiersJournal(address: string): string | null {
  const words = /^frontiersin\.org\/journals\/([a-z-]+)\/articles/.exec(address)?.[1]?.split("-");
  const capitalise = (word: string): string =>
    /^(?:and|in|of)$/.test(word) ? word : word === "ai" ? "AI" : capitalised(word);
  return words ? `Frontiers in ${words.map(capitalise).join(" ")}` : null;
}

function yearIn(address: string): number | null {
  const digits = YEARS.map((pattern) => pattern.exec(address)?.[1]).find((found) => found !== undefined);
  if (digits === undefined) return null;
  return Number(digits) + (digits.length === 4 ? 0 : Number(digits) > 60 ? 1900 : 2000);
}

/** What publishers append to a DOI to name one view of the article. */
const VIEW =
  /(?:\/(?:full|fulltext|abstract|abs|meta|pdf|epdf|epub|html|xml|text|summary|references|citedby|metrics|figures?|tables?|suppl_file|asset|supplemental|peer-review)(?:[/.].*)?|\.(?:pdf|html?))$/i;

function doiIn(address: string): string | null {
  const [path = "", query = ""] = address.split("?");
  const inPath = /(?:\/|doi:)(10\.\d{4,9}\/.+)/.exec(path)?.[1];
  const written = inPath ?? /(?:^|&)(?:id|doi)=(?:doi:|info:doi\/)?(10\.\d{4,9}\/[^&]+)/.exec(query)?.[1];
  if (written === undefined) return doiFromArticleId(path);
  let doi = decodePercents(written)
    .replace(/;jsessionid.*/i, "")
    .replace(VIEW, "");
  if (/^(?:bio|med)rxiv\./.test(path)) doi = /^10\.\d+\/[\d.]*\d/.exec(doi)?.[0] ?? doi;
  // The platform behind Oxford, AIP and MIT Press follows the DOI with a number and a slug of its own.
  if (/article(?:-\w+)?\/doi\//.test(path)) doi = doi.replace(/^(10\.\d+\/.+?)\/\d{4,}(?:\/[^/]*)?$/, "$1");
  return normaliseDoi(doi);
}

/** These publishers name a page after its DOI, without exception. Nature's older ids drop dots, so they are left out. */
function doiFromArticleId(path: string): string | null {
  const nature =
    /^nature\.com\/articles\/([sd](?!41599)\d{5}-\d{3}-\d{4,5}-[\da-z]|(?:nature|ncomms|srep|nrn|nrg)\d{3,5})(?:$|\/|\.pdf)/.exec(
      path,
    );
  const elife = /^elifesciences\.org\/(?:articles|reviewed-preprints)\/(\d{5,6})(?!\d)/.exec(path);
  return nature ? `10.1038/${nature[1]}` : elife ? `10.7554/eLife.${elife[1]}` : null;
}
