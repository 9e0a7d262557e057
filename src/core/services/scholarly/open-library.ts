import { parseIssued } from "../../formats/records/dates";
import { type JsonObject, textOf, textsOf } from "../../formats/records/json";
import { isDegree } from "../../wiki/sources/people";
import { type Work, emptyWork } from "../../wiki/sources/work";
import { answerAll, only } from "../asking/batches";
import { candidateOf, peopleFrom, withSubtitle } from "../asking/candidates";
import { abstractFrom, lineFrom } from "../asking/markup";
import { at, isMissing, objectFrom, objectsOf, unreadable } from "../asking/replies";
import type { Contract, ServiceClient } from "../client";
import type { Candidate, Identifier, Service } from "../service";

type Read = (path: string) => Promise<JsonObject | null>;

const BASE = "https://openlibrary.org";
const CONTRACT: Contract = { title: "Open Library", pause: 1000 };
/** Each costs a request. */
const MOST_AUTHORS = 10;

export const openLibrary: Service = {
  name: "openlibrary",
  title: CONTRACT.title,
  kinds: ["isbn"],
  lookUp(client, identifiers) {
    const read = reader(client);
    return answerAll(identifiers, {
      title: CONTRACT.title,
      keyOf,
      ask: async ([isbn]) => only(isbn, await edition(read, isbn)),
    });
  },
};

function keyOf({ kind, value }: Identifier): string | null {
  const isbn = value.replace(/[\s-]/g, "").toUpperCase();
  return kind === "isbn" && /^(?:\d{13}|\d{9}[\dX])$/.test(isbn) ? isbn : null;
}

/** An author of several of the books is asked for once. */
function reader(client: ServiceClient): Read {
  const known = new Map<string, JsonObject | null>();
  return async (path) => {
    if (!known.has(path)) {
      const reply = await client.ask(CONTRACT, `${BASE}${path}.json`);
      known.set(path, isMissing(reply, BASE) ? null : objectFrom(CONTRACT, reply));
    }
    return known.get(path) ?? null;
  };
}

async function edition(read: Read, isbn: string): Promise<Candidate | null> {
  const record = await read(`/isbn/${isbn}`);
  if (record === null) return null;
  if (!("title" in record || "key" in record)) throw unreadable(CONTRACT);
  const keys = await authorKeys(read, record);
  const names: (string | null)[] = [];
  for (const key of keys.slice(0, MOST_AUTHORS)) names.push(await nameOf(read, key));
  const work: Work = {
    ...emptyWork(),
    ...parseIssued(textOf(typed(record.publish_date)) ?? ""),
    entryType: "book",
    title: withSubtitle(lineFrom(typed(record.title)), lineFrom(typed(record.subtitle))),
    authors: peopleFrom(names),
    etAl: keys.length > MOST_AUTHORS,
    publisher: lineFrom(record.publishers),
    isbn,
    abstract: abstractFrom(typed(record.description)),
  };
  return candidateOf("openlibrary", work);
}

/** Many editions leave their authors to the work that they are an edition of. */
async function authorKeys(read: Read, record: JsonObject): Promise<string[]> {
  const own = keysOf(record.authors, "authors");
  const [workKey] = keysOf(record.works, "works");
  if (own.length > 0 || workKey === undefined) return own;
  const roles = objectsOf((await read(workKey))?.authors);
  return keysOf(
    roles.map(({ author }) => author),
    "authors",
  );
}

/** A key becomes part of an address, and so must be exactly a key. */
function keysOf(links: unknown, kind: "authors" | "works"): string[] {
  const pattern = new RegExp(`^/${kind}/OL\\d+[AW]$`);
  return textsOf(objectsOf(links).map(({ key }) => key)).filter((key) => pattern.test(key));
}

/** A merged author leaves a record that only points on. Booksellers' names run on: "Ida Vale Ph.D. Some University". */
async function nameOf(read: Read, key: string): Promise<string | null> {
  const first = await read(key);
  const [successor] = keysOf({ key: first?.location }, "authors");
  const author = successor === undefined ? first : await read(successor);
  const words = (lineFrom(typed(author?.name ?? author?.personal_name)) ?? "").split(" ");
  const end = words.findIndex((word, index) => index > 1 && (isDegree(word.replace(/,$/, "")) || /^[(\d]/.test(word)));
  return (
    words
      .slice(0, end === -1 ? undefined : end)
      .join(" ")
      .replace(/,$/, "") || null
  );
}

/** Any text may come as `{type, value}`. */
function typed(text: unknown): unknown {
  return at(text, "value") ?? text;
}
