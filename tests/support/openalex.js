const idOf = (address) => address.split("/").at(-1);
const addressOf = (id) => `https://openalex.org/${id}`;

/** A record as OpenAlex gives it, with the id W`number` and the DOI 10.5555/w`number`. `cites` and `related` are numbers. */
export function openalexWork(number, given = {}) {
  const { date = "2031-05-01", abstract, authors = ["Ann Orr"], cites = [], related = [], ...rest } = given;
  const { doi = `10.5555/w${number}`, title = `Study ${number} of mud`, ...others } = rest;
  const index = new Map();
  abstract?.split(" ").forEach((word, at) => index.set(word, [...(index.get(word) ?? []), at]));
  return {
    id: addressOf(`W${number}`),
    doi: doi && `https://doi.org/${doi}`,
    ids: { openalex: addressOf(`W${number}`) },
    title,
    display_name: title,
    type: "article",
    publication_date: date,
    publication_year: Number(date.slice(0, 4)),
    authorships: authors.map((author) => {
      const { name, id = "A1" } = typeof author === "string" ? { name: author } : author;
      return { author: { id: addressOf(id), display_name: name }, raw_author_name: name };
    }),
    primary_location: { source: { display_name: "Estuarine Studies", type: "journal" } },
    abstract_inverted_index: abstract ? Object.fromEntries(index) : null,
    referenced_works: cites.map((cited) => addressOf(`W${cited}`)),
    related_works: related.map((other) => addressOf(`W${other}`)),
    is_retracted: false,
    ...others,
  };
}

export function openalexAuthor(id, name, { orcid = null, works = 1, at = null } = {}) {
  return {
    id: addressOf(id),
    display_name: name,
    orcid: orcid && `https://orcid.org/${orcid}`,
    works_count: works,
    last_known_institutions: at ? [{ display_name: at }] : [],
  };
}

/**
 * Answers OpenAlex's routes for works and authors, with filters, search, `select`, sorting and cursors, from lists that
 * a test may go on changing. It gives nothing for another host. It suits `standInWeb` and the host's `respond` alike.
 */
export function openalexStandIn(works, authors = []) {
  const byId = (id) => works.find((work) => idOf(work.id) === id.toUpperCase());
  const lists = (work, field, id) => work?.[field].includes(addressOf(id));
  const filters = {
    doi: (work, doi) => work.doi?.toLowerCase() === `https://doi.org/${doi.toLowerCase()}`,
    "ids.openalex": (work, id) => work === byId(id),
    cites: (work, id) => lists(work, "referenced_works", id),
    cited_by: (work, id) => lists(byId(id), "referenced_works", idOf(work.id)),
    related_to: (work, id) => lists(byId(id), "related_works", idOf(work.id)),
    "authorships.author.id": (work, id) => work.authorships.some(({ author }) => idOf(author.id) === id),
    from_publication_date: (work, date) => work.publication_date >= date,
  };
  return ({ url }) => {
    const { host, pathname, searchParams: query } = new URL(url);
    if (host !== "api.openalex.org") return undefined;
    const [, route, wanted] = /^\/(\w+)\/?(.*)$/.exec(decodeURIComponent(pathname));
    const select = (record) =>
      Object.fromEntries(
        Object.entries(record).filter(([name]) => query.get("select")?.split(",").includes(name) ?? true),
      );
    if (wanted) {
      const [, kind, value] = /^(?:(doi|orcid):)?(.*)$/.exec(wanted);
      const fits = (record) =>
        kind ? record[kind]?.toLowerCase().endsWith(`/${value.toLowerCase()}`) : idOf(record.id) === value;
      const record = (route === "authors" ? authors : works).find(fits);
      return record ? { json: select(record) } : { status: 404, body: "<!doctype html><title>404 Not Found</title>" };
    }
    const clauses =
      query
        .get("filter")
        ?.split(",")
        .map((clause) => /^([^:]*):(.*)$/.exec(clause).slice(1)) ?? [];
    const size = Number(query.get("per_page") ?? 25);
    if (size > 100 || clauses.some(([name]) => !filters[name]))
      return { status: 400, json: { error: "Invalid query parameters error.", message: "Not a valid field." } };
    const words = query.get("search")?.toLowerCase().split(/\s+/) ?? [];
    const textOf = (record) =>
      [record.display_name, ...Object.keys(record.abstract_inverted_index ?? {})].join(" ").toLowerCase();
    const found = (route === "authors" ? authors : works)
      .filter((work) =>
        clauses.every(([name, values]) => values.split("|").some((value) => filters[name](work, value))),
      )
      .filter((record) => words.every((word) => textOf(record).includes(word)));
    if (query.get("sort") === "publication_date:desc")
      found.sort((a, b) => b.publication_date.localeCompare(a.publication_date));
    const start = Number(query.get("cursor")?.replace(/\D/g, "") ?? 0);
    const results = found.slice(start, start + size).map(select);
    // The last page with results still has a cursor.
    const next = query.has("cursor") && results.length > 0 ? `after${start + size}` : null;
    return { json: { meta: { count: found.length, per_page: size, next_cursor: next }, results } };
  };
}
