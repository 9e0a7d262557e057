// The tools that both the MCP server and Obsidian's command line offer.

import { DEPTHS, type Depth } from "../discovery/search/indexes";
import { KeptTexts } from "../evidence/kept-text/kept-texts";
import { requireQuotation, verdictOn } from "../evidence/quotations/verdict";
import { FORMAT_IDS, type FormatId } from "../formats/writers/formats";
import { inputFor } from "../intake/ingest/arrivals";
import { ingest } from "../intake/ingest/ingest";
import { requestOf } from "../intake/resolve/requests";
import { parseFilter } from "../papers/library/grammar";
import { listWorks } from "../papers/library/listing";
import { filterRemarks } from "../papers/library/remarks";
import { Refusal } from "../refusal";
import { checkWiki } from "../upkeep/lint/check";
import type { CheckScope } from "../upkeep/lint/rule";
import { RULES } from "../upkeep/lint/rules";
import { render, requireSelected } from "../writing/export/export";
import { requireManuscripts } from "../writing/manuscript/binding";
import { PAGING, type Paging, paged, stretch } from "./bounds";
import { answerJson, findingJson, verdictJson } from "./json/results";
import { sourceJson } from "./json/source";
import { DRY_RUN, type Parameter, REF, type Session, type Tool, perform, planJson } from "./tool";

const MOST_HITS = 50;

export const FILTER: Parameter = { about: "Words and filters, such as author:vale year:2019-2021 read:full" };
export const KEYS: Parameter = { about: "Keys or identifiers", kind: "list" };

export const MAIN_TOOLS: Tool[] = [
  {
    name: "query",
    about: "Search the wiki. Gives the best passages with their keys and links, and what contradicts them",
    parameters: {
      text: { about: 'Words, "a phrase", -excluded, like:KEY and the filters of list', required: true },
      depth: { about: "Titles and gists, the pages (the default), or also the kept texts", choices: DEPTHS },
      limit: { about: `How many hits (10, at most ${MOST_HITS})`, kind: "count" },
    },
    async run(session, { text, depth = "standard", limit = 10 }: { text: string; depth?: Depth; limit?: number }) {
      return answerJson(await (await session.searchable()).ask(text, Math.min(limit, MOST_HITS), undefined, depth));
    },
  },
  {
    name: "list",
    about: "List the works that match a filter, or all, with their gists, terms and read grades",
    parameters: { filter: FILTER, ...PAGING },
    async run({ draft }, given: Paging & { filter?: string }) {
      const wiki = await draft.wiki();
      const filter = parseFilter(given.filter ?? "", wiki.settings);
      const listed = paged("sources", listWorks(wiki, filter, {}), given, (source) => {
        const { key, path, title, year, venue, gist, terms, read, retracted, setAside }: Record<string, unknown> = {
          ...sourceJson(wiki, source),
        };
        return { key, path, title, year, venue, gist, terms, read, retracted, setAside };
      });
      return { ...listed, remarks: filterRemarks(wiki, filter) };
    },
  },
  {
    name: "show",
    about: "Give one work's details, abstract, terms, relations, citations and kept copies",
    parameters: { ref: REF },
    async run({ draft }, { ref }: { ref: string }) {
      const wiki = await draft.wiki();
      return sourceJson(wiki, wiki.requireSource(ref));
    },
  },
  {
    name: "quote",
    about: "Check a quotation against a work's kept copy: found, not-found (with the nearest words) or unverifiable",
    parameters: { ref: REF, text: { about: "The quotation", required: true } },
    async run({ draft }, { ref, text }: { ref: string; text: string }) {
      const [wiki, quotation] = [await draft.wiki(), requireQuotation(text)];
      return verdictJson(verdictOn(await new KeptTexts(draft, wiki).of(wiki.requireSource(ref)), quotation), quotation);
    },
  },
  {
    name: "check",
    about: "Check the citations, quotations and claims of a Markdown or LaTeX manuscript",
    parameters: { path: { about: "A file or folder, from the wiki's folder; else the bound manuscripts" }, ...PAGING },
    async run(session, given: Paging & { path?: string }) {
      const wiki = await session.draft.wiki();
      const named = given.path === undefined ? [] : session.reach([given.path]);
      await requireManuscripts(session.draft, wiki, named);
      const manuscripts = named.length > 0 ? named : wiki.settings.manuscripts;
      if (manuscripts.length === 0) throw new Refusal("No manuscript is bound. Give the path of one.");
      return findings(session, given, { manuscripts });
    },
  },
  {
    name: "lint",
    about: "Check the whole wiki, and say what the check covered. It mends nothing",
    parameters: { code: { about: "Only the findings of this rule" }, ...PAGING },
    run: (session, given: Paging) => findings(session, given),
  },
  {
    name: "export",
    about: "Give some works, or all, as the text of a bibliography. It writes no file",
    parameters: {
      filter: FILTER,
      keys: KEYS,
      format: { about: "By default bibtex", choices: FORMAT_IDS },
      from: PAGING.from,
    },
    async run({ draft, task }, given: Paging & { filter?: string; keys?: string[]; format?: FormatId }) {
      const sources = await requireSelected(draft, { filter: given.filter, keys: given.keys });
      const { text, incomplete } = await render(sources, given.format ?? "bibtex", task);
      return { ...stretch(text, given.from), total: sources.length, incomplete: incomplete.length };
    },
  },
  {
    name: "ingest",
    about: "Bring in papers and bibliographies, or look papers up. With no input, it takes the inbox",
    writes: true,
    parameters: {
      paths: { about: "Files or folders, from the wiki's folder", kind: "list" },
      ids: { about: "DOIs, arXiv or PubMed ids, or web addresses. They need the network", kind: "list" },
      dryRun: DRY_RUN,
    },
    run(session, { paths = [], ids = [], dryRun }: { paths?: string[]; ids?: string[]; dryRun?: boolean }) {
      const files = session.reach(paths).map((path) => ({ given: path, path }));
      const inputs = [...files, ...ids.map((id) => inputFor(requestOf(id)))];
      const { agent, mayAttach } = session;
      return perform(session, ingest(inputs, { agent, mayAttach }), dryRun, (results) => ({ results }));
    },
  },
  {
    name: "undo",
    about: "Take back one of this caller's own operations: the last, or the one with this id",
    writes: true,
    parameters: { id: { about: "As the operation gave it", kind: "count" }, dryRun: DRY_RUN },
    async run({ open, task, agent }, { id, dryRun = false }: { id?: number; dryRun?: boolean }) {
      const { plan, left } = await open[dryRun ? "planUndo" : "undo"](id?.toString().padStart(8, "0"), task, agent);
      return { ...planJson(plan, dryRun), left };
    },
  },
];

async function findings({ draft }: Session, given: Paging & { code?: string }, scope?: CheckScope): Promise<object> {
  if (given.code !== undefined && !RULES.some(({ code }) => code === given.code))
    throw new Refusal(`There is no rule "${given.code}". Leave the code out, and "byCode" names those with findings.`);
  const { findings: all, coverage } = await checkWiki(draft, scope);
  const byCode: Record<string, number> = {};
  for (const { code } of all) byCode[code] = (byCode[code] ?? 0) + 1;
  const wanted = all.filter(({ code }) => code === (given.code ?? code));
  return { ...paged("findings", wanted, given, findingJson), byCode, coverage };
}
