// What each recording should give, read from its raw body with none of the product's code.
// A play names the call to make and the outcomes expected: "unknown", "failure", {copy} or the facts of a work.
import { decodeHTML } from "entities";

const MARKUP = /<\/[a-z][\w:-]*>|<(?:jats|mml):|<(?:br|p)\s*\/?>|&(?:amp|lt|gt|quot|nbsp|#x?[\da-f]+);/i;
const ANY_SEARCH = { text: "any words", title: null };
const ANY_DOI = "10.5555/any";

function json({ body }) {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}

const all = (text, name) =>
  [...text.matchAll(new RegExp(`<${name}(?: [^>]*)?>(.*?)</${name}>`, "gs"))].map(([, inner]) => inner);
const first = (text, name) => all(text ?? "", name)[0];
const doiIn = ({ request }) => /10\.\d{4,}\/[^?]+/.exec(decodeURIComponent(request.url))?.[0] ?? ANY_DOI;
const parameter = ({ request }, name) => new URL(request.url).searchParams.get(name);

/** Letters and digits alone, so that spacing, punctuation and the form of a subscript do not count. */
function letters(text) {
  const bare = decodeHTML(decodeHTML(String(text))).replace(/<\/?[a-z][^<>]*>/gi, "");
  return bare
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function lookUp(service, kind, values, { status }, expected) {
  const identifiers = values.map((value) => ({ kind, value }));
  const byStatus = values.map(() => (status === 404 ? "unknown" : "failure"));
  return { service, identifiers, expected: status === 200 ? expected() : byStatus };
}

const search = (service, expected, query = ANY_SEARCH) => ({ service, search: query, expected });

const registryFacts = (record) => ({
  doi: record.DOI,
  title: [record.title].flat()[0],
  authors: (record.author ?? []).map((one) => one.family ?? one.name ?? one.literal ?? one.given).filter(Boolean),
  year: record.issued?.["date-parts"][0][0],
  abstract: record.abstract,
  cited: (record.reference ?? []).flatMap(({ DOI }) => DOI ?? []),
  publishedAs: record.relation?.["is-preprint-of"]?.[0].id,
  isRetracted: record["updated-by"]?.some(({ type }) => type === "retraction") || undefined,
});

const openalexFacts = (record) => ({
  doi: record.doi?.replace("https://doi.org/", ""),
  title: record.title,
  authors: (record.authorships ?? []).map((one) => one.raw_author_name ?? one.author.display_name),
  year: record.publication_year,
  abstract: Object.entries(record.abstract_inverted_index ?? {})
    .reduce((words, [word, places]) => (places.forEach((place) => (words[place] = word)), words), [])
    .join(" "),
  copies: (record.locations ?? []).flatMap(({ is_oa, pdf_url }) => (is_oa && pdf_url) || []),
  isRetracted: record.is_retracted || undefined,
});

const arxivFacts = (entry) => ({
  arxiv: /abs\/(.*)v\d+$/.exec(first(entry, "id"))[1],
  title: first(entry, "title"),
  authors: all(entry, "name"),
  year: Number(first(entry, "published").slice(0, 4)),
  abstract: first(entry, "summary"),
  copies: [/href="([^"]*\/pdf\/[^"]*)"/.exec(entry)[1]],
  publishedAs: first(entry, "arxiv:doi")?.split(" ")[0],
});

const pubmedFacts = (article) => ({
  pmid: first(article, "PMID"),
  doi: /IdType="doi">([^<]*)/.exec(first(article, "PubmedData").split("<ReferenceList")[0])?.[1],
  title: first(article, "ArticleTitle"),
  authors: all(article, "Author").map((one) => first(one, "LastName") ?? first(one, "CollectiveName")),
  year: Number(/\d{4}/.exec(first(article, "PubDate"))[0]),
  abstract: all(article, "AbstractText").at(-1),
});

const scholarFacts = (paper) => ({
  doi: paper.externalIds?.DOI,
  title: paper.title,
  authors: (paper.authors ?? []).map(({ name }) => name),
  year: paper.year,
  abstract: paper.abstract,
  copies: [paper.openAccessPdf?.url].filter(Boolean),
});

/** By folder. A play that is a sentence says why the recording answers nothing that the product asks. */
export const PLAYS = {
  crossref(recording) {
    const message = json(recording)?.message;
    if (message?.items) return search("crossref", message.items.map(registryFacts));
    return lookUp("crossref", "doi", [doiIn(recording)], recording, () => [registryFacts(message)]);
  },
  doi(recording) {
    const record = json(recording);
    if (recording.status === 200 && !record?.DOI) return "not CSL, which is all that is asked for";
    return lookUp("doi.org", "doi", [record?.DOI ?? doiIn(recording)], recording, () => [registryFacts(record)]);
  },
  datacite: (recording) =>
    lookUp("datacite", "doi", [doiIn(recording)], recording, () => {
      const { doi, titles, creators, publicationYear: year, descriptions } = json(recording).data.attributes;
      const abstract = descriptions.find(({ descriptionType }) => descriptionType === "Abstract")?.description;
      return [{ doi, title: titles[0].title, authors: creators.map(({ name }) => name), year, abstract }];
    }),
  arxiv(recording) {
    const works = () => all(recording.body, "entry").map(arxivFacts);
    if (!parameter(recording, "id_list")) return search("arxiv", works(), { text: "any", title: "any" });
    // A malformed id would be stopped before the request.
    const ids = recording.status === 200 ? parameter(recording, "id_list").split(",") : ["2104.01230"];
    const byId = (id) => works().find(({ arxiv }) => arxiv === id.replace(/v\d+$/, "")) ?? "unknown";
    return lookUp("arxiv", "arxiv", ids, recording, () => ids.map(byId));
  },
  openalex(recording) {
    const record = json(recording);
    if (record?.results) return search("openalex", record.results.map(openalexFacts));
    return lookUp("openalex", "doi", [doiIn(recording)], recording, () => [openalexFacts(record)]);
  },
  pubmed(recording) {
    if (!recording.request.url.includes("efetch")) return "not efetch, which is all that is asked";
    const ids = parameter(recording, "id")?.match(/\d+/g) ?? ["1"];
    const works = all(recording.body, "PubmedArticle").map(pubmedFacts);
    return lookUp("pubmed", "pmid", ids, recording, () =>
      ids.map((id) => works.find(({ pmid }) => pmid === id) ?? "unknown"),
    );
  },
  openlibrary(recording, siblings) {
    if (recording.request.url.includes("/authors/")) return "played with the edition that names this author";
    const record = json(recording);
    const nameOf = ({ key }) => siblings.map(json).find((other) => other?.key === key)?.name ?? [];
    return lookUp("openlibrary", "isbn", [record?.isbn_13?.[0] ?? "9780000000002"], recording, () => [
      { title: record.title, authors: record.authors.flatMap(nameOf), year: Number(/\d{4}/.exec(record.publish_date)) },
    ]);
  },
  semanticscholar(recording) {
    const [record, { url }] = [json(recording), recording.request];
    if (/\/(citations|references)\?/.test(url)) return "a route that is not asked";
    if (url.includes("/search")) return search("semanticscholar", (record.data ?? []).map(scholarFacts));
    const papers = [record].flat();
    const dois = papers.map((paper, index) => paper?.externalIds?.DOI ?? `${ANY_DOI}${index}`);
    return lookUp("semanticscholar", "doi", dois, recording, () =>
      papers.map((one) => (one ? scholarFacts(one) : "unknown")),
    );
  },
  unpaywall(recording) {
    const { best_oa_location: best, oa_locations: others = [] } = json(recording) ?? {};
    const copies = [...new Set([best, ...others].flatMap((location) => location?.url_for_pdf ?? []))];
    const expected = [200, 404].includes(recording.status) ? copies.map((copy) => ({ copy })) : ["failure"];
    return { copiesOf: doiIn(recording), expected };
  },
};

function faultsOfWork(facts, candidate) {
  const { work } = candidate;
  const same = (one, other) => one === undefined || one?.toLowerCase() === other?.toLowerCase();
  const title = letters((facts.title ?? "").replace(/^RETRACTED( ARTICLE)?:/i, ""));
  const texts = [work.title, work.abstract, work.venue, work.publisher, ...work.keywords, ...work.references];
  const references = work.references.join("\n").toLowerCase();
  const checks = {
    identifier: ["doi", "arxiv", "pmid"].every((kind) => same(facts[kind], work[kind])),
    title: letters(work.title ?? "").startsWith(title) && (title === "") === (letters(work.title ?? "") === ""),
    authors:
      work.authors.length === facts.authors.length &&
      work.authors.every(
        ({ family }, index) => family !== "" && letters(facts.authors[index]).includes(letters(family)),
      ),
    year: work.year === (facts.year ?? null),
    abstract: letters(work.abstract ?? "").endsWith(letters(facts.abstract ?? "").slice(-40)),
    references: (facts.cited ?? []).every((doi) => references.includes(doi.toLowerCase())),
    "open copies": (facts.copies ?? []).every((url) =>
      candidate.openCopies.some((copy) => copy.url === new URL(url).href),
    ),
    "published version": same(facts.publishedAs, candidate.publishedAs),
    retraction: !facts.isRetracted || candidate.isRetracted,
    markup: ![...texts, ...work.authors.flatMap(Object.values)].some((text) => MARKUP.test(text ?? "")),
  };
  return Object.keys(checks).flatMap((name) =>
    checks[name] ? [] : `${name} of ${work.doi ?? work.arxiv ?? work.title}`,
  );
}

export function faultsOf({ expected }, outcome, secrets) {
  if (expected.length !== outcome.length) return [`expected ${expected.length} answers`];
  const written = JSON.stringify(outcome.map((one) => one.message ?? one));
  const leaks = secrets.filter((secret) => written.includes(secret)).map(() => "a credential is repeated");
  return leaks.concat(
    expected.flatMap((wanted, index) => {
      const got = outcome[index];
      if (wanted === "failure") return got instanceof Error ? [] : "expected a failure";
      if (wanted === "unknown") return got === "unknown" ? [] : "expected unknown";
      if (wanted.copy) return got.url === new URL(wanted.copy).href ? [] : `expected ${wanted.copy}`;
      return got.work ? faultsOfWork(wanted, got) : "expected a work";
    }),
  );
}
