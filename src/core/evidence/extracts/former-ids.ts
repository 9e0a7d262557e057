import { asList, asMap, asText } from "../../markdown/yaml/read";
import { readRecord, setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";

// The record's `former_extracts` has an entry for each key that was merged away, such as {key, ids: "e1=e8 e2=e2"}.

type Ids = ReadonlyMap<string, string>;

/** The id that `key#id` has now on the page of `source`. Null when the work that had that key had no such extract. */
export function extractIdMeant(source: Source, key: string, id: string): string | null {
  const name = key.replace(/^@/, "").toLowerCase();
  const [, ids] = entriesIn(source.page.record.former_extracts).find(([each]) => each.toLowerCase() === name) ?? [];
  if (!ids || name === source.key.toLowerCase()) return id;
  // Any other block of the page is no extract, and is not recorded unless it was renamed.
  return ids.get(id) ?? (source.page.extracts.includes(id) ? null : id);
}

/** Records on the keeper's page what became of the ids of `other`, under each key that led to them. */
export function withFormerIds(text: string, other: Source, renumbered: Ids, areCopies: boolean): string {
  const followed = (ids: Iterable<readonly [string, string]>): Ids =>
    new Map([...ids].map(([from, to]) => [from, renumbered.get(to) ?? to]));
  const own = followed([...other.page.extracts.filter(Boolean), ...renumbered.keys()].map((id) => [id, id] as const));
  const hasExtracts = own.size > 0 || /^\^e\d/m.test(text);
  const entries = new Map([
    ...(areCopies || !hasExtracts ? [] : [other.key, ...other.record.formerKeys].map((key) => [key, own] as const)),
    ...entriesIn(other.page.record.former_extracts).map(([key, ids]) => [key, followed(ids)] as const),
    ...entriesIn(readRecord(text).values.former_extracts),
  ]);
  const written = [...entries].map(([key, ids]) => ({ key, ids: [...ids].map((pair) => pair.join("=")).join(" ") }));
  return written.length === 0 ? text : setRecord(text, { former_extracts: written });
}

function entriesIn(value: unknown): (readonly [string, Ids])[] {
  return asList(value)
    .map(asMap)
    .map(({ key, ids }) => {
      const pairs = [...(asText(ids) ?? "").matchAll(/(?:^| )([\w-]+)=([\w-]+)/g)];
      return [asText(key) ?? "", new Map(pairs.map(([, from = "", to = ""]) => [from, to]))];
    });
}
