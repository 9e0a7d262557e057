import { asText } from "../../../markdown/yaml/read";
import type { Identifier } from "../../../services/service";
import { memoised } from "../../../text/collections";
import { isbn13, isbnsIn } from "../../../text/isbn";
import type { Source } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";
import { identifiersOfWork } from "../../resolve/identifiers";
import { identityCheck } from "../../resolve/identity-check";
import { identifierKey } from "../../resolve/look-up";
import type { WorkRequest } from "../../resolve/requests";

/** The work that a request names and the wiki has, so that nobody need be asked. A new arXiv version is not had. */
export function alreadyHad(wiki: Wiki, { identifier, isReference, text }: WorkRequest): Source | null {
  const source = identifier && byIdentifier(wiki).get(keyOf(identifier));
  if (!source || (isReference && identityCheck(text, source.work).title === "differs")) return null;
  return isNewVersion(source, versionIn(identifier)) ? null : source;
}

/** By a key such as "doi:10.5555/silt.4" or "openalex:w12". */
export function sourceWithId(wiki: Wiki, id: string): Source | null {
  return byIdentifier(wiki).get(id) ?? null;
}

export function versionIn(identifier: Identifier | null): string | null {
  return (identifier?.kind === "arxiv" && /v\d+$/.exec(identifier.value)?.[0]) || null;
}

export function isNewVersion({ record, page }: Source, version: string | null): boolean {
  const numberOf = (name: string | null): number => Number(/^v(\d+)$/.exec(name ?? "")?.[1] ?? 1);
  const had = [...record.copies.map((copy) => copy.version), asText(page.record.arxiv_version)];
  return had.every((other) => numberOf(other) < numberOf(version));
}

const byIdentifier = memoised((wiki: Wiki) => {
  const index = new Map<string, Source>();
  for (const source of wiki.everySource) {
    const { openalex, zbmath } = source.page.properties;
    const further = Object.entries({ openalex, zbmath }).flatMap(([kind, value]) => {
      const id = asText(value);
      return id === null ? [] : [`${kind}:${id.toLowerCase()}`];
    });
    const own = identifiersOfWork(source.work).flatMap((id) => {
      return id.kind === "isbn" ? [id, ...isbnsIn(source.work.isbn).map((value) => ({ ...id, value }))] : [id];
    });
    for (const key of [...own.map(keyOf), ...source.record.otherIds, ...further])
      if (!index.has(key)) index.set(key, source);
  }
  return index;
});

function keyOf({ kind, value }: Identifier): string {
  const bare = kind === "arxiv" ? value.replace(/v\d+$/, "") : kind === "isbn" ? (isbn13(value) ?? value) : value;
  return identifierKey({ kind, value: bare });
}
