import { identifiersOfWork } from "../../intake/resolve/identifiers";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import type { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import { arxivPapers } from "../../services/scholarly/arxiv";
import { githubRepositories } from "../../services/scholarly/github";
import { openalex, openalexRelated, openalexWorks } from "../../services/scholarly/openalex";
import { openalexAuthors } from "../../services/scholarly/openalex-authors";
import { semanticScholarCiting } from "../../services/scholarly/semantic-scholar";
import type { Answer, Candidate, Identifier, ServiceName } from "../../services/service";
import { unique } from "../../text/collections";
import { compareText } from "../../text/fold";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import { KINDS, type Kind, type Watch, faultOf, watchedWork } from "./watch";

/** The whole of one service's answer to a watch. */
export interface Look {
  service: ServiceName;
  records: Candidate[];
  /** Why another service answered in OpenAlex's place. */
  detour?: string;
}

const NEWEST_FIRST = "publication_date:desc";
/** Semantic Scholar promises no order, so more is taken from it, and sorted here. */
const MOST_UNSORTED = 1000;

/** It throws a `Refusal` unless every request was answered, so that half a look is never taken for a whole one. */
export async function look(client: ServiceClient, wiki: Wiki, watch: Watch): Promise<Look> {
  const fault = faultOf(wiki, watch);
  if (fault) throw new Refusal(`${fault} Correct it in ${wiki.settings.paths.watches}, or remove the watch.`);
  const [{ kind, target }, source] = [watch, watchedWork(wiki, watch)];
  const { window } = KINDS[kind as Kind];
  if (source) return (kind === "citing" ? citing : related)(client, source, window);
  if (kind === "github") return { service: kind, records: await githubRepositories(client, target, window) };
  if (kind === "arxiv")
    return { service: kind, records: await arxivPapers(client, arxivQuery(target), "submittedDate", window) };
  // Profiles are merged, and a filter does not follow a merge.
  const [author] = await openalexAuthors(client, target);
  if (!author) throw new Refusal(`OpenAlex no longer has the author ${target}. Watch them afresh, by name or ORCID.`);
  return newest(client, `authorships.author.id:${author.id}`, window);
}

/** It refuses a work that no service could recognise. */
export function identifiersToWatch({ work, page, label }: Source): Identifier[] {
  const own = asText(page.properties.openalex);
  const ids = identifiersOfWork(work).filter(({ kind }) => ["doi", "arxiv", "pmid"].includes(kind));
  if (own !== null) ids.push({ kind: "openalex", value: own });
  if (ids.length > 0) return ids;
  throw new Refusal(`${label} has no DOI, arXiv id, PMID or OpenAlex id. Verify it, or add one to its details.`);
}

export function dateOf({ work }: Candidate): string {
  return work.date ?? String(work.year ?? "");
}

async function citing(client: ServiceClient, source: Source, most: number): Promise<Look> {
  try {
    return await newest(client, `cites:${(await openalexIds(client, source)).join("|")}`, most);
  } catch (error) {
    if (!(error instanceof ServiceFailure)) throw error;
    const all = await semanticScholarCiting(client, identifiersToWatch(source), MOST_UNSORTED).catch((second) => {
      throw second instanceof ServiceFailure ? new Refusal(unique([error.message, second.message]).join(" ")) : second;
    });
    const records = all.sort((a, b) => compareText(dateOf(b), dateOf(a))).slice(0, most);
    return { service: "semanticscholar", records, detour: error.message };
  }
}

async function related(client: ServiceClient, source: Source, most: number): Promise<Look> {
  const ids: string[] = [];
  for (const id of await openalexIds(client, source)) ids.push(...(await openalexRelated(client, id)));
  const wanted = unique(ids).map((value): Identifier => ({ kind: "openalex", value }));
  return { service: "openalex", records: recordsIn(await openalex.lookUp(client, wanted.slice(0, most))) };
}

async function newest(client: ServiceClient, filter: string, most: number): Promise<Look> {
  return { service: "openalex", records: await openalexWorks(client, { filter, sort: NEWEST_FIRST }, most) };
}

/** A preprint and its published version are one page here, but two records there, and each is cited. */
async function openalexIds(client: ServiceClient, source: Source): Promise<string[]> {
  const identifiers = identifiersToWatch(source).map((id): Identifier =>
    id.kind === "arxiv" ? { kind: "doi", value: `10.48550/arxiv.${id.value.replace(/v\d+$/, "")}` } : id,
  );
  const ids = unique(recordsIn(await openalex.lookUp(client, identifiers)).flatMap((one) => one.openalex ?? []));
  if (ids.length === 0) throw new ServiceFailure(`OpenAlex has no record of ${source.label} yet.`, true);
  return ids;
}

function recordsIn(answers: readonly Answer[]): Candidate[] {
  return answers.flatMap((answer) => {
    if (answer instanceof ServiceFailure) throw answer;
    return answer === "unknown" ? [] : answer;
  });
}

/** arXiv takes bare words for alternatives, whereas people mean all of them. Its own syntax is left as it is. */
function arxivQuery(typed: string): string {
  const query = typed.replace(/[“”„]/g, '"');
  if (/\b(ti|au|abs|co|jr|cat|rn|id|all|submittedDate):|\b(AND|OR|ANDNOT)\b/.test(query)) return query;
  const words = query.match(/"[^"]+"|[^\s"():]+/g) ?? [];
  return words.map((word) => `all:${word}`).join(" AND ");
}
