import { arxivEntry, arxivFeed, openalexRecord, scholarlyWeb } from "./replies";

const work = (name, title, more) => ({
  ...{ title, doi: `10.5555/${name}`, authors: [`${name[0].toUpperCase()}${name.slice(1)}, Ana`], year: 2015 },
  ...{ venue: "Coasts", outlet: "journal", cited: 3, abstract: `We studied marsh erosion. ${title}.`, ...more },
});

/** Works as in replies.js, with what OpenAlex adds: kind, outlet, cited, company, retracted, and the ids that each cites. */
export const LITERATURE = [
  work("quill", "Marsh erosion in winter storms", {
    openalex: "W1",
    year: 2029,
    cited: 140,
    cites: ["W8"],
    abstract: "We give evidence that storms drive marsh erosion. The edge retreated by 2 m in one winter.",
  }),
  work("reed", "A review of marsh erosion", { openalex: "W2", kind: "review" }),
  work("sharp", "Limitations of marsh erosion models", { openalex: "W3" }),
  work("fake", "Marsh erosion reversed overnight", { openalex: "W4", retracted: true, cited: 900 }),
  work("vend", "Our mats stop marsh erosion", { openalex: "W5", outlet: "repository", company: "Matco" }),
  work("known", "Tidal transport of fine silt", {
    openalex: "W6",
    doi: "10.5555/silt.4",
    authors: ["Vale, Ida"],
    year: 2021,
  }),
  work("stray", "A fast optimiser", { openalex: "W7", abstract: "It converges.", text: "marsh erosion" }),
  work("old", "Waves against cliffs of mud", { openalex: "W8", abstract: "Waves undercut mud." }),
  work("late", "Roots hold the bank", { openalex: "W9", abstract: "Roots bind soil.", cites: ["W1"] }),
  work("pre", "Drones measure marsh erosion", { doi: undefined, arxiv: "3001.00001", year: 2030 }),
];

function recordOf(one) {
  const record = openalexRecord(one);
  const institutions = one.company ? [{ type: "company", display_name: one.company }] : [];
  return {
    ...{ ...record, type: one.kind ?? "article", cited_by_count: one.cited, is_retracted: one.retracted === true },
    primary_location: { source: { display_name: one.venue, type: one.outlet } },
    authorships: record.authorships.map((author) => ({ ...author, institutions })),
  };
}

/** Every word must be there, and one of those that OR joins. */
function fits({ title, abstract, text }, search) {
  const has = (word) => `${title} ${abstract} ${text}`.toLowerCase().includes(word);
  const [words, cues] = search.replace(/[()]/g, "").split(" AND ");
  return words.split(" ").every(has) && (cues?.split(" OR ").some(has) ?? true);
}

function openalex(works, query) {
  const [name, value] = query.get("filter")?.split(":") ?? [];
  const passes = {
    type: ({ kind }) => kind === value,
    from_publication_date: ({ year }) => `${year}-06-01` >= value,
    cites: ({ cites }) => cites?.includes(value),
    cited_by: ({ openalex: id }) => works.find((one) => one.openalex === value).cites?.includes(id),
  };
  const found = works.filter(
    (one) => one.openalex && (!name || passes[name](one)) && fits(one, query.get("search") ?? ""),
  );
  if (query.get("sort")) found.sort((a, b) => b.cited - a.cited);
  const [from, size] = [Number(query.get("cursor")) || 0, Number(query.get("per_page"))];
  if (size > 100) return { status: 400, body: '{"error": "Pagination error."}' };
  const selected = (record) =>
    Object.fromEntries(
      query
        .get("select")
        .split(",")
        .map((field) => [field, record[field]]),
    );
  const results = found
    .slice(from, from + size)
    .map(recordOf)
    .map(selected);
  const meta = { count: found.length, next_cursor: results.length > 0 ? String(from + size) : null };
  return { status: 200, headers: { "content-type": "application/json" }, body: JSON.stringify({ meta, results }) };
}

/** As `scholarlyWeb`, with OpenAlex's searches, filters and cursors, and arXiv's `all:` queries. */
export function searchableWeb(works = LITERATURE) {
  const others = scholarlyWeb(works);
  return (request) => {
    const { host, searchParams: query } = new URL(request.url);
    if (host === "api.openalex.org" && query.has("cursor")) return openalex(works, query);
    if (!query.has("search_query")) return others(request);
    const words = query.get("search_query").replace(/all:| AND/g, "");
    return {
      status: 200,
      ...arxivFeed(works.filter((one) => one.arxiv && fits(one, words)).map((one) => arxivEntry(one))),
    };
  };
}
