import { parseIssued } from "../../formats/records/dates";
import { parseArxiv } from "../../text/identifiers";
import { oneLine } from "../../text/lines";
import { emptyWork } from "../../wiki/sources/work";
import { type Found, answerAll } from "../asking/batches";
import { candidateOf, doiFrom, peopleFrom } from "../asking/candidates";
import { Rejection, textFrom } from "../asking/replies";
import { MATCHES, searchWords, withQuery } from "../asking/requests";
import { type XmlElement, elementsAt, textAt, xmlRoot } from "../asking/xml";
import type { Contract, ServiceClient } from "../client";
import type { Candidate, Identifier, Service } from "../service";

const QUERY = "https://export.arxiv.org/api/query";
const CONTRACT: Contract = { title: "arXiv", pause: 3000 };
/** arXiv has no mark for it, so authors say it in the comment or the abstract. Other papers and versions get withdrawn too. */
const WITHDRAWN =
  /(?:^|[.;:] )\W*(?:withdrawn(?:$|[.,;:)\]]| (?:by|due|because|for|as|since|pending)\b)|(?:(?:this|the|our) )?(?:paper|article|manuscript|submission|preprint|work|draft) (?:(?:has been|is|was|is being) )?(?:\w+ly )?withdrawn\b(?! from (?!arxiv))|(?:we|i|the authors?) (?:\w+ ){0,4}withdrawn? (?:this|the|our|my) (?:paper|article|manuscript|submission|preprint|work)\b(?! from (?!arxiv)))/i;

export const arxiv: Service = {
  name: "arxiv",
  title: CONTRACT.title,
  kinds: ["arxiv"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf,
      batches: { size: 100, groupOf: askedWith(identifiers) },
      ask: (ids) => byIds(client, ids),
    }),
  async search(client, { title }) {
    const words = searchWords(title ?? "");
    return words === "" ? [] : query(client, { search_query: `ti:"${words}"`, max_results: MATCHES });
  },
};

/** Papers that fit a query in arXiv's own syntax. One request takes up to 2,000. It throws `ServiceFailure`. */
export function arxivPapers(
  client: ServiceClient,
  search: string,
  sortBy: "relevance" | "submittedDate",
  most: number,
  start = 0,
): Promise<Candidate[]> {
  return query(client, { search_query: search, sortBy, sortOrder: "descending", start, max_results: most });
}

function keyOf({ kind, value }: Identifier): string | null {
  const parsed = kind === "arxiv" ? parseArxiv(value) : null;
  return parsed && parsed.id + (parsed.version ?? "");
}

/** Entries are always versioned, so "the latest" must not share a request with a named version of the same paper. */
function askedWith(identifiers: readonly Identifier[]): (id: string) => string {
  const keys = new Set(identifiers.map(keyOf));
  return (id) => (/v\d+$/.test(id) && keys.has(id.replace(/v\d+$/, "")) ? "second" : "first");
}

async function byIds(client: ServiceClient, ids: string[]): Promise<Found> {
  const found = await query(client, { id_list: ids.join(","), max_results: ids.length });
  return new Map(
    found.flatMap((candidate) => {
      const id = candidate.work.arxiv ?? "";
      return [id, id + (candidate.version ?? "")].map((key) => [key, candidate] as const);
    }),
  );
}

async function query(client: ServiceClient, parameters: Record<string, string | number>): Promise<Candidate[]> {
  const reply = await client.ask(CONTRACT, withQuery(QUERY, parameters));
  const entries = elementsAt(xmlRoot(CONTRACT, textFrom(CONTRACT, reply), "feed"), "entry");
  if (entries.some((entry) => textAt(entry, "id").includes("/api/errors"))) throw new Rejection(CONTRACT);
  return entries.flatMap((entry) => candidateFrom(entry) ?? []);
}

/** Titles and summaries are plain text with TeX, in which "<p>" is an average and not a tag. */
function candidateFrom(entry: XmlElement): Candidate | null {
  const parsed = parseArxiv(textAt(entry, "id"));
  const title = oneLine(textAt(entry, "title"));
  if (!parsed || title === "") return null;
  const { id, version } = parsed;
  const paragraphs = textAt(entry, "summary").split(/\n(?: {2}|\n)/);
  const work = {
    ...emptyWork(),
    ...parseIssued(textAt(entry, "published")),
    entryType: "misc",
    title,
    authors: peopleFrom(elementsAt(entry, "author").map((author) => textAt(author, "name"))),
    arxiv: id,
    url: `https://arxiv.org/abs/${id}`,
    abstract: paragraphs.map(oneLine).filter(Boolean).join("\n\n") || null,
  };
  const updated = parseIssued(textAt(entry, "updated"));
  const opening = /^[^.]*/.exec(work.abstract ?? "")?.[0] ?? "";
  const isWithdrawn = [oneLine(textAt(entry, "comment")), opening].some((words) => WITHDRAWN.test(words));
  return candidateOf("arxiv", work, {
    version,
    updates: isWithdrawn ? [{ kind: "withdrawal", id: version, on: updated.date }] : [],
    years: [updated.year],
    // An erratum's DOI may follow the paper's.
    publishedAs:
      textAt(entry, "doi")
        .split(/\s+/)
        .map(doiFrom)
        .find((doi) => doi && !parseArxiv(doi)) ?? null,
    openCopies: [{ url: `https://arxiv.org/pdf/${id}${version ?? ""}`, version }],
  });
}
