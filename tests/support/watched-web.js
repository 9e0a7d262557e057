import { openalexStandIn, openalexWork } from "./openalex";

const familyOf = (name) => name.split(" ").at(-1);

/**
 * Every service that a watch asks, and Crossref, which adding a candidate asks. They answer from lists that a test may
 * change. OpenAlex starts with W1, which is Vale's paper. `interfere` may answer a request in their place.
 */
export class WatchedWeb {
  works = [openalexWork(1, { doi: "10.5555/silt.4", title: "Tidal transport of fine silt", date: "2021-03-04" })];
  authors = [];
  /** As `{id, title, date}`, the newest first. */
  preprints = [];
  /** As `{name, date}`, the last updated first. */
  repositories = [];
  /** What Semantic Scholar says cites Vale's paper, as `{doi, date}`. */
  citations = [];
  /** Further fields of Crossref's records, by DOI. */
  crossref = {};
  interfere = () => undefined;

  /** Adds works that cite Vale's paper. */
  cite(numbers, given = {}) {
    this.works.push(...numbers.map((number) => openalexWork(number, { cites: [1], ...given })));
  }

  answer = (request) => {
    const url = new URL(request.url);
    const route = {
      "api.openalex.org": () => openalexStandIn(this.works, this.authors)(request),
      "export.arxiv.org": () => this.arxiv(url.searchParams),
      "api.github.com": () => this.github(url),
      "api.semanticscholar.org": () => this.semanticScholar(url),
      "api.crossref.org": () => this.crossrefWorks(url),
    }[url.host];
    return this.interfere(url) ?? route?.() ?? { status: 404, body: "Resource not found." };
  };

  arxiv(query) {
    const entries = this.preprints.slice(0, Number(query.get("max_results"))).map(
      ({ id, title, date }) => `<entry><id>http://arxiv.org/abs/${id}v1</id><title>${title}</title>
        <published>${date}T10:00:00Z</published><summary>  On mud.</summary><author><name>Ann Orr</name></author></entry>`,
    );
    return { body: `<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom">${entries.join("")}</feed>` };
  }

  github({ pathname, searchParams: query }) {
    const items = this.repositories.map(({ name, date }) => {
      return { full_name: name, description: "Models silt.", created_at: `${date}T10:00:00Z`, topics: [] };
    });
    const one = items.find(({ full_name: name }) => pathname === `/repos/${name.toLowerCase()}`);
    if (pathname !== "/search/repositories") return one && { json: one };
    return {
      json: {
        total_count: items.length,
        incomplete_results: false,
        items: items.slice(0, Number(query.get("per_page"))),
      },
    };
  }

  semanticScholar({ pathname, searchParams: query }) {
    if (pathname !== "/graph/v1/paper/DOI:10.5555/silt.4/citations")
      return { status: 404, json: { error: "Not found" } };
    const offset = Number(query.get("offset"));
    const end = offset + Number(query.get("limit"));
    const data = this.citations.slice(offset, end).map(({ doi, date }) => ({
      citingPaper: { paperId: doi, title: `Paper ${doi}`, publicationDate: date, externalIds: { DOI: doi } },
    }));
    return { json: { offset, ...(end < this.citations.length && { next: end }), data } };
  }

  crossrefWorks({ pathname, searchParams: query }) {
    const records = this.works
      .filter(({ doi }) => doi)
      .map((work) => {
        const doi = work.doi.replace("https://doi.org/", "");
        return {
          ...{ DOI: doi, type: "journal-article", title: [work.title], "container-title": ["Estuarine Studies"] },
          author: work.authorships.map(({ raw_author_name: name }) => ({
            given: name.split(" ")[0],
            family: familyOf(name),
          })),
          issued: { "date-parts": [work.publication_date.split("-").map(Number)] },
          ...this.crossref[doi],
        };
      });
    const message =
      pathname === "/works"
        ? { items: records.filter(({ DOI }) => query.get("filter")?.split(",").includes(`doi:${DOI}`)) }
        : records.find(({ DOI }) => decodeURIComponent(pathname) === `/works/${DOI}`);
    return message && { json: { status: "ok", "message-type": message.items ? "work-list" : "work", message } };
  }
}
