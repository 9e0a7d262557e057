import { parseIssued } from "../../formats/records/dates";
import { type JsonObject, listOf, lookUp, textOf } from "../../formats/records/json";
import { keywordsOf, pagesOf } from "../../formats/records/values";
import { parseArxiv } from "../../text/identifiers";
import { type Person, type Work, emptyWork } from "../../wiki/sources/work";
import { answerAll, doiKey, only } from "../asking/batches";
import { candidateOf, doiFrom, peopleFrom, referenceOf, withSubtitle } from "../asking/candidates";
import { lineFrom } from "../asking/markup";
import { at, isMissing, objectFrom, objectsOf, unreadable } from "../asking/replies";
import { MATCHES, searchWords, withQuery } from "../asking/requests";
import type { Contract, ServiceClient } from "../client";
import type { Candidate, Identifier, Service } from "../service";

const DOCUMENT = "https://api.zbmath.org/v1/document";
const CONTRACT: Contract = { title: "zbMATH", pause: 1000 };
const TYPES: Record<string, string> = { j: "article", b: "book", a: "incollection" };
/** It looks like an arXiv id, and so is never taken for one. A bare number is zbMATH's internal id. */
const ZBL_NUMBER = /^\d{4}\.\d{5}$/;

export const zbmath: Service = {
  name: "zbmath",
  title: CONTRACT.title,
  kinds: ["zbmath", "doi"],
  lookUp: (client, identifiers) =>
    answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf,
      ask: async ([key]) => only(key, (await byKey(client, key)) ?? null),
    }),
  async search(client, { text, title }) {
    const words = searchWords(title ?? text);
    return words === "" ? [] : search(client, title === null ? words : `ti:"${words}"`);
  },
};

function keyOf(identifier: Identifier): string | null {
  if (identifier.kind !== "zbmath") return doiKey(identifier);
  const value = identifier.value.trim();
  return ZBL_NUMBER.test(value) ? value : (/^0*([1-9]\d{0,8})$/.exec(value)?.[1] ?? null);
}

/** A search may find more than was asked for, so the identifier is compared. */
async function byKey(client: ServiceClient, key: string): Promise<Candidate | undefined> {
  if (/^\d+$/.test(key)) return (await documents(client, `${DOCUMENT}/${key}`))[0];
  if (ZBL_NUMBER.test(key)) return (await search(client, `an:${key}`)).find((found) => found.zbmath === key);
  const found = await search(client, `doi:"${key.replace(/["*\\]/g, " ")}"`);
  return found.find(({ work }) => work.doi?.toLowerCase() === key);
}

function search(client: ServiceClient, text: string): Promise<Candidate[]> {
  return documents(
    client,
    withQuery(`${DOCUMENT}/_search`, { search_string: text, page: 0, results_per_page: MATCHES }),
  );
}

/** No hits is a 404, while an unknown id is a 200 whose result is null. */
async function documents(client: ServiceClient, url: string): Promise<Candidate[]> {
  const reply = await client.ask(CONTRACT, url);
  if (isMissing(reply, DOCUMENT)) return [];
  const { result } = objectFrom(CONTRACT, reply);
  if (typeof result !== "object") throw unreadable(CONTRACT);
  return objectsOf(result).map(candidateFrom);
}

function candidateFrom(record: JsonObject): Candidate {
  const { source, title } = record;
  const [[series], [book]] = [objectsOf(at(source, "series")), objectsOf(at(source, "book"))];
  const link = (kind: string): string =>
    textOf(objectsOf(record.links).find(({ type }) => type === kind)?.identifier) ?? "";
  const people = (role: string): Person[] =>
    peopleFrom(objectsOf(at(record, "contributors", role)).map(({ name }) => shown(name)?.replace(/ \(ed\.\)$/, "")));
  const entryType = lookUp(TYPES, textOf(at(record, "document_type", "code"))) ?? "misc";
  const work: Work = {
    ...emptyWork(),
    ...parseIssued(textOf(record.year) ?? ""),
    entryType,
    title: withSubtitle(shown(at(title, "title")), shown(at(title, "subtitle"))),
    authors: people("authors"),
    editors: people("editors"),
    venue: entryType === "book" ? null : (shown(book?.title) ?? shown(series?.title)),
    volume: shown(series?.volume),
    issue: shown(series?.issue),
    pages: entryType === "book" ? null : pagesOf(shown(at(source, "pages")) ?? ""),
    publisher: shown(book?.publisher),
    doi: doiFrom(link("doi")),
    arxiv: parseArxiv(link("arxiv"))?.id ?? null,
    keywords: keywordsOf(listOf(record.keywords).flatMap((keyword) => shown(keyword) ?? [])),
    references: objectsOf(record.references)
      .map(({ text, doi }) => referenceOf(shown(text), doiFrom(doi)))
      .filter(Boolean),
  };
  const ids = [record.identifier, record.id].map((id) => textOf(id) ?? "");
  return candidateOf("zbmath", work, { zbmath: ids.find((id) => ZBL_NUMBER.test(id) || /^\d+$/.test(id)) ?? null });
}

/** A withheld field holds a sentence about licences. Mathematics comes as \(x\), and pages write $x$. */
function shown(value: unknown): string | null {
  const text = lineFrom(value);
  return text === null || /conflicting licen[sc]es/i.test(text) ? null : text.replace(/\\[()]/g, "$$");
}
