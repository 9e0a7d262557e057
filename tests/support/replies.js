// Replies in the shapes that the scholarly services use, about invented works. A work is
//   {title, authors: ["Vale, Ida", "{Silt Trust}"], year, onlineYear, venue, volume, issue, pages, publisher, abstract,
//    doi, arxiv, versions (how many arXiv has), pmid, pmcid, isbn, openalex, publishedAs, pdf (an open copy's address),
//    references: [text or {text, doi}], type (Crossref's), comment (arXiv's),
//    updates: [{type, doi, on: [year, month, day], source}] (Crossref's notices about it), only: [the names of the services that know it]}
// and any of these may be left out.

const escaped = (text) => String(text).replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
const tag = (name, text, attributes = "") =>
  text === undefined ? "" : `<${name}${attributes}>${escaped(text)}</${name}>`;
const dated = (year) => (year === undefined ? undefined : { "date-parts": [[year]] });
const referencesOf = ({ references = [] }) => references.map((one) => (typeof one === "string" ? { text: one } : one));
const xml = (body) => ({ headers: { "content-type": "application/xml" }, body: `<?xml version="1.0"?>\n${body}` });
const html = (status, body) => ({ status, headers: { "content-type": "text/html" }, body: `<html>${body}</html>` });

function peopleOf({ authors = [] }) {
  return authors.map((name) => {
    const [family, given] = name.split(", ");
    return name.startsWith("{") ? { name: name.slice(1, -1) } : { family, given };
  });
}

const namesOf = (work) => peopleOf(work).map(({ name, given, family }) => name ?? `${given ?? ""} ${family}`.trim());

/** What a hotel's network answers, whatever was asked. */
export const SIGN_IN_PAGE = html(200, "<body><h1>Welcome, guest</h1><p>Accept the terms to go online.</p></body>");

export function crossrefRecord(work) {
  return {
    DOI: work.doi,
    URL: `https://doi.org/${work.doi}`,
    type: work.type ?? (work.publishedAs ? "posted-content" : "journal-article"),
    title: [work.title].filter(Boolean),
    author: peopleOf(work),
    issued: dated(work.year ?? null),
    "published-online": dated(work.onlineYear),
    "container-title": [work.venue].filter(Boolean),
    volume: work.volume,
    issue: work.issue,
    page: work.pages,
    publisher: work.publisher,
    abstract: work.abstract && `<jats:title>Abstract</jats:title>${tag("jats:p", work.abstract)}`,
    reference: referencesOf(work).map(({ text, doi }, index) => ({ key: `r${index}`, unstructured: text, DOI: doi })),
    "updated-by": work.updates?.map(({ type, doi, on, source = "publisher" }) => {
      return { DOI: doi, type, source, updated: on && { "date-parts": [on] } };
    }),
    relation: work.publishedAs ? { "is-preprint-of": [{ "id-type": "doi", id: work.publishedAs }] } : {},
  };
}

/** Takes records, so that a test can spoil one first. */
export const crossrefReply = (record) => ({ json: { status: "ok", "message-type": "work", message: record } });
export const crossrefList = (items) => ({ json: { status: "ok", "message-type": "work-list", message: { items } } });

export function cslReply(work) {
  const record = { ...crossrefRecord(work), title: work.title, "container-title": work.venue };
  return { headers: { "content-type": "application/vnd.citationstyles.csl+json" }, body: JSON.stringify(record) };
}

/** `version` is a number, and the latest unless it is given. */
export function arxivEntry(work, version = work.versions ?? 1) {
  const time = work.year && `${work.year}-04-02T09:00:00Z`;
  return `<entry>${tag("id", `http://arxiv.org/abs/${work.arxiv}v${version}`)}${tag("title", work.title)}
    ${tag("summary", work.abstract && `  ${work.abstract}\n`)}${tag("published", time)}${tag("updated", time)}
    ${namesOf(work)
      .map((name) => `<author>${tag("name", name)}</author>`)
      .join("")}
    <link title="pdf" href="https://arxiv.org/pdf/${work.arxiv}v${version}"/>
    ${tag("arxiv:comment", work.comment)}${tag("arxiv:doi", work.publishedAs ?? work.doi)}</entry>`;
}

export const arxivFeed = (entries) =>
  xml(`<feed xmlns="http://www.w3.org/2005/Atom"><title>Query</title>${entries.join("")}</feed>`);

export function openalexRecord(work) {
  const index = new Map();
  for (const [place, word] of (work.abstract?.split(" ") ?? []).entries())
    index.set(word, [...(index.get(word) ?? []), place]);
  const open = work.pdf ? { is_oa: true, pdf_url: work.pdf, version: "publishedVersion" } : null;
  const [first_page, last_page] = work.pages?.split(/[-–]/) ?? [];
  const number = [...(work.doi ?? work.title ?? "")].reduce((sum, one) => (sum * 31 + one.charCodeAt(0)) % 1e9, 7);
  return {
    id: `https://openalex.org/${work.openalex ?? `W${number}`}`,
    doi: work.doi ? `https://doi.org/${work.doi.toLowerCase()}` : null,
    ids: { pmid: work.pmid && `https://pubmed.ncbi.nlm.nih.gov/${work.pmid}` },
    title: work.title ?? null,
    type: "article",
    publication_year: work.year ?? null,
    authorships: namesOf(work).map((name) => ({ author: { display_name: name }, raw_author_name: name })),
    biblio: { volume: work.volume, issue: work.issue, first_page, last_page },
    primary_location: { is_oa: false, pdf_url: null, source: work.venue ? { display_name: work.venue } : null },
    best_oa_location: open,
    locations: [open].filter(Boolean),
    abstract_inverted_index: work.abstract ? Object.fromEntries(index) : null,
  };
}

export const openalexList = (results) => ({ json: { meta: { count: results.length }, results } });

export function pubmedArticle(work) {
  const ids = (doi, pmcid) =>
    `<ArticleIdList>${tag("ArticleId", doi, ' IdType="doi"')}${tag("ArticleId", pmcid, ' IdType="pmc"')}</ArticleIdList>`;
  const authors = peopleOf(work).map(
    ({ name, family, given }) =>
      `<Author>${tag("CollectiveName", name)}${tag("LastName", family)}${tag("ForeName", given)}</Author>`,
  );
  const references = referencesOf(work).map(
    ({ text, doi }) => `<Reference>${tag("Citation", text)}${ids(doi)}</Reference>`,
  );
  return `<PubmedArticle><MedlineCitation>${tag("PMID", work.pmid)}<Article>
    <Journal><JournalIssue>${tag("Volume", work.volume)}${tag("Issue", work.issue)}
      <PubDate>${tag("Year", work.year)}</PubDate></JournalIssue>${tag("Title", work.venue)}</Journal>
    ${tag("ArticleTitle", work.title && `${work.title}.`)}<Pagination>${tag("MedlinePgn", work.pages)}</Pagination>
    <Abstract>${tag("AbstractText", work.abstract)}</Abstract><AuthorList>${authors.join("")}</AuthorList>
    </Article></MedlineCitation>
    <PubmedData>${ids(work.doi, work.pmcid)}<ReferenceList>${references.join("")}</ReferenceList></PubmedData>
    </PubmedArticle>`;
}

export const pubmedSet = (articles) => xml(`<PubmedArticleSet>${articles.join("")}</PubmedArticleSet>`);

/** Its authors are keys only, each of which holds the ISBN and the author's place. */
export function openLibraryEdition(work) {
  return {
    key: "/books/OL1M",
    title: work.title,
    authors: namesOf(work).map((_, place) => ({ key: `/authors/OL${work.isbn.replace(/\D/g, "")}${place}A` })),
    publish_date: work.year && `Jul 24, ${work.year}`,
    publishers: [work.publisher].filter(Boolean),
  };
}

const same = (first, second) => first !== undefined && first.toLowerCase() === second.toLowerCase();
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];

/** As with the real ones, a single word in common makes a hit. */
function ranked(works, query) {
  const asked = new Set(wordsOf(query));
  const score = (work) => wordsOf(work.title ?? "").filter((word) => asked.has(word)).length;
  return works.filter(score).sort((first, second) => score(second) - score(first));
}

function crossref(all, path, query) {
  const works = all.filter(({ doi }) => doi);
  if (path !== "/works") {
    const work = works.find(({ doi }) => same(doi, path.slice("/works/".length)));
    return work ? crossrefReply(crossrefRecord(work)) : { status: 404, body: "Resource not found." };
  }
  const asked = query.get("filter")?.split(",");
  const found = asked
    ? works.filter(({ doi }) => asked.some((one) => same(`doi:${doi}`, one)))
    : ranked(works, query.get("query.bibliographic"));
  return crossrefList(found.slice(0, Number(query.get("rows") ?? 20)).map(crossrefRecord));
}

function doiOrg(works, path) {
  const work = works.find(({ doi }) => same(doi, path.slice(1)));
  return work ? cslReply(work) : html(404, "DOI not found");
}

function datacite(works, path) {
  const work = works.find(({ doi, only }) => only && same(doi, path.slice("/dois/".length)));
  if (!work) return { status: 404, json: { errors: [{ status: "404" }] } };
  const creators = peopleOf(work).map(({ name, family, given }) =>
    name ? { name, nameType: "Organizational" } : { familyName: family, givenName: given },
  );
  const { doi, title, year: publicationYear, publisher } = work;
  return { json: { data: { attributes: { doi, titles: [{ title }], creators, publicationYear, publisher } } } };
}

function arxiv(all, _path, query) {
  const works = all.filter((work) => work.arxiv);
  if (!query.get("id_list")) return arxivFeed(ranked(works, query.get("search_query")).map((work) => arxivEntry(work)));
  const entries = query
    .get("id_list")
    .split(",")
    .flatMap((asked) => {
      const [, id, version] = /^(.*?)(?:v(\d+))?$/.exec(asked);
      const work = works.find((one) => one.arxiv === id && Number(version ?? 1) <= (one.versions ?? 1));
      return work ? [arxivEntry(work, version)] : [];
    });
  return arxivFeed(entries);
}

function openalex(all, path, query) {
  const works = all.filter((work) => work.doi || work.pmid || work.openalex);
  const named = (name) =>
    works.filter((work) => ["doi", "pmid", "openalex"].some((kind) => same(`${kind}:${work[kind]}`, name)));
  if (path !== "/works") {
    const [work] = named(path.slice("/works/".length).replace(/^W/, "openalex:W"));
    return work ? { json: openalexRecord(work) } : html(404, "Not found");
  }
  const [, kind, values] = /^(?:ids\.)?(\w+):(.*)/.exec(query.get("filter") ?? "") ?? [];
  const found = kind ? values.split("|").flatMap((one) => named(`${kind}:${one}`)) : ranked(works, query.get("search"));
  return openalexList(found.map(openalexRecord));
}

function pubmed(works, _path, query) {
  return pubmedSet(works.filter(({ pmid }) => query.get("id").split(",").includes(pmid)).map(pubmedArticle));
}

function openlibrary(works, path) {
  for (const work of works.filter(({ isbn }) => isbn)) {
    const edition = openLibraryEdition(work);
    if (same(`/isbn/${work.isbn.replace(/[- ]/g, "")}.json`, path)) return { json: edition };
    const place = edition.authors.findIndex(({ key }) => path === `${key}.json`);
    if (place !== -1) return { json: { key: edition.authors[place].key, name: namesOf(work)[place] } };
  }
  return { status: 404, json: { error: "notfound" } };
}

function unpaywall(works, path) {
  const work = works.find(({ doi }) => same(doi, path.slice("/v2/".length)));
  const oa_locations = work?.pdf ? [{ url_for_pdf: work.pdf, version: "publishedVersion" }] : [];
  return work ? { json: { is_oa: oa_locations.length > 0, oa_locations } } : html(404, "Not found");
}

const PLAYERS = {
  "api.crossref.org": ["crossref", crossref],
  "doi.org": ["doi.org", doiOrg],
  "api.datacite.org": ["datacite", datacite],
  "export.arxiv.org": ["arxiv", arxiv],
  "api.openalex.org": ["openalex", openalex],
  "eutils.ncbi.nlm.nih.gov": ["pubmed", pubmed],
  "openlibrary.org": ["openlibrary", openlibrary],
  "api.unpaywall.org": ["unpaywall", unpaywall],
};

/**
 * An `answer` for `standInWeb`, and a `respond` for the plugin's host, that plays the services for these works.
 * DataCite knows a work only when `only` names it. Other hosts get nothing, so `(request) => web(request) ?? mine`
 * adds PDFs and pages.
 */
export function scholarlyWeb(works) {
  return (request) => {
    const url = new URL(request.url);
    const [name, play] = PLAYERS[url.host] ?? [];
    const known = works.filter(({ only }) => only?.includes(name) ?? true);
    const reply = play?.(known, decodeURIComponent(url.pathname), url.searchParams);
    if (reply?.json === undefined) return reply && { status: 200, ...reply };
    const { json, status = 200 } = reply;
    return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(json) };
  };
}
