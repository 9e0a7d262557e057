import { type JsonObject, listOf, textOf } from "../../formats/records/json";
import { lineFrom } from "../asking/markup";
import { at, isMissing, objectFrom, required, unreadable } from "../asking/replies";
import { searchWords } from "../asking/requests";
import type { ServiceClient } from "../client";
import { askOpenalex, openalex } from "./openalex";

export interface Author {
  /** Such as "A5023888391". */
  id: string;
  name: string;
  orcid: string | null;
  institution: string | null;
  works: number;
}

const AUTHORS = "https://api.openalex.org/authors";
const ORCID = /(?:\d{4}-){3}\d{3}[\dX]/;
const select = "id,display_name,orcid,works_count,last_known_institutions";
const NAMESAKES = 25;

/** By a name, or by an ORCID or OpenAlex id, bare or as an address. It throws `ServiceFailure`. */
export async function openalexAuthors(client: ServiceClient, text: string): Promise<Author[]> {
  const orcid = ORCID.exec(text.toUpperCase())?.[0];
  const id = orcid ? `orcid:${orcid}` : idIn(text);
  if (id) {
    const reply = await askOpenalex(client, `${AUTHORS}/${id}`, { select });
    return isMissing(reply, AUTHORS) ? [] : [authorFrom(objectFrom(openalex, reply))];
  }
  const search = searchWords(text);
  if (search === "") return [];
  const { results } = objectFrom(openalex, await askOpenalex(client, AUTHORS, { search, select, per_page: NAMESAKES }));
  return required(openalex, results).map(authorFrom);
}

function idIn(text: string): string | undefined {
  return /(?:^|[/:])(A\d+)\/?$/.exec(text.toUpperCase())?.[1];
}

function authorFrom(record: JsonObject): Author {
  const id = idIn(textOf(record.id) ?? "");
  if (!id) throw unreadable(openalex);
  return {
    id,
    name: lineFrom(record.display_name) ?? id,
    orcid: ORCID.exec(textOf(record.orcid) ?? "")?.[0] ?? null,
    institution: lineFrom(at(listOf(record.last_known_institutions)[0], "display_name")),
    works: Number(record.works_count) || 0,
  };
}
