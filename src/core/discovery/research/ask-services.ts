import { asList, asMap } from "../../markdown/yaml/read";
import { searchWords } from "../../services/asking/requests";
import { ServiceClient } from "../../services/client";
import { ServiceFailure } from "../../services/failure";
import { arxivPapers } from "../../services/scholarly/arxiv";
import { crossrefWorks } from "../../services/scholarly/crossref";
import { openalex, openalexWorks } from "../../services/scholarly/openalex";
import type { Candidate } from "../../services/service";
import { shortHash } from "../../text/hash";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Search } from "./research";

export type Answers = Map<string, Candidate[] | ServiceFailure>;

export function keyOf({ service, words, cues, filter, sort, follow, most }: Search): string {
  return JSON.stringify([service, words, cues, filter, sort, follow, most]);
}

/** In the service's own syntax. The words are cleaned again, since anyone can edit the page that holds them. */
export function queryOf({ service, words, cues, follow }: Search): string {
  if (follow) return `${follow}:${words}`;
  const bare = searchWords(words);
  if (service === "arxiv") return `all:${bare.replaceAll(" ", " AND all:")}`;
  return cues.length === 0 ? bare : `(${bare}) AND (${cues.map(searchWords).join(" OR ")})`;
}

/** Answers are cached for the day as they come, so that a crash or a cancel spends no search twice. */
export async function askServices({ host, task, today }: WikiDraft, searches: readonly Search[]): Promise<Answers> {
  const [client, answers] = [new ServiceClient(host, task), new Map() as Answers];
  for (const [done, search] of searches.entries()) {
    client.progress = { label: `Searching: ${search.angle}`, done, total: searches.length };
    const name = `research-${shortHash(keyOf(search), 16)}`;
    const cached = asMap(await host.cache.get(name));
    try {
      const found = cached.on === today ? (asList(cached.found) as Candidate[]) : await ask(client, search);
      answers.set(keyOf(search), found);
      if (cached.on !== today) await host.cache.set(name, { on: today, found: found.map(slim) });
    } catch (error) {
      if (!(error instanceof ServiceFailure)) throw error;
      answers.set(keyOf(search), error);
    }
  }
  return answers;
}

async function ask(client: ServiceClient, search: Search): Promise<Candidate[]> {
  const { service, words, follow, most } = search;
  if (service === "arxiv") return arxivPapers(client, queryOf(search), "relevance", most);
  if (service === "crossref") return crossrefWorks(client, queryOf(search), most);
  const sort = search.sort ?? undefined;
  if (!follow)
    return openalexWorks(client, { search: queryOf(search), filter: search.filter ?? undefined, sort }, most);
  const kind = words.startsWith("pmid:") ? "pmid" : "doi";
  const [paper] = await openalex.lookUp(client, [{ kind, value: words.slice(kind.length + 1) }]);
  if (paper instanceof ServiceFailure) throw paper;
  if (!paper || paper === "unknown") throw new UnknownPaper(`OpenAlex does not know ${words}.`, false);
  return openalexWorks(client, { filter: `${follow}:${paper.openalex}`, sort }, most);
}

/** The one failure that neither waiting nor a corrected key can mend. */
export class UnknownPaper extends ServiceFailure {}

function slim(record: Candidate): Candidate {
  return { ...record, openCopies: [], work: { ...record.work, authors: record.work.authors.slice(0, 3) } };
}
