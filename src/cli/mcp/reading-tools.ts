import { PAGING, type Paging, paged, stretch } from "../../core/agents/bounds";
import { REF, type Session, type Tool } from "../../core/agents/tool";
import { waitingCandidates } from "../../core/discovery/candidates/store";
import { audit } from "../../core/evidence/audit/audit";
import { targetOf } from "../../core/markdown/links";
import { findProposals } from "../../core/papers/terms/review";
import { Refusal } from "../../core/refusal";
import { textReader } from "../../core/wiki/loader";
import { requireAxis } from "../../core/workspace/setup/options";
import { candidateJson } from "../commands/discovery/candidates";
import { listExtracts } from "../commands/evidence/extracts";
import { findText, readPlace } from "../commands/evidence/kept-text";
import type { Context } from "../context";

export type ServerTool = Tool<never, Session & { context: Context }>;

const MOST_PASSAGES = 30;
const PAGE = "A work's key, a [[link]], or a path from the wiki's folder";

export const READING_TOOLS: ServerTool[] = [
  {
    name: "read_page",
    about: "Read a page of the wiki as Markdown: a work's page with its notes, a concept, an output, or index.md",
    parameters: { page: { about: PAGE, required: true }, from: PAGING.from },
    async run(session, { page, from }: Paging & { page: string }) {
      const path = await pathOf(session, page);
      const text = /\.(md|markdown|txt|tex|bib)$/i.test(path) ? await textReader(session.draft.host.files)(path) : null;
      if (text === null) throw new Refusal(`${page} is no page or text file. For a paper's own text, use read_copy.`);
      return { path, ...stretch(text, from) };
    },
  },
  {
    name: "read_copy",
    about: "Read one page or section of a work's kept copy. With no place, it lists the places",
    parameters: { ref: REF, place: { about: "A page number or a section, as the list names it" }, ...PAGING },
    async run({ context }, given: Paging & { ref: string; place?: string }) {
      const json: { text?: string; places?: object[] } = (await readPlace(context, given.ref, given.place ?? "")).json;
      const part = json.places
        ? paged("places", json.places, { limit: Infinity, ...given })
        : stretch(json.text ?? "", given.from);
      return { ...json, ...part };
    },
  },
  {
    name: "find_text",
    about: "List the passages of kept copies that hold some words, each with its place",
    parameters: {
      text: { about: 'Words, or a "quoted phrase"', required: true },
      refs: { about: "Only in these works", kind: "list" },
      limit: { about: `How many passages (10, at most ${MOST_PASSAGES})`, kind: "count" },
      from: PAGING.from,
    },
    async run({ context }, { text, refs = [], from = 1, limit = 10 }: Paging & { text: string; refs?: string[] }) {
      return (await findText(context, text, { references: refs, from, limit: Math.min(limit, MOST_PASSAGES) })).json;
    },
  },
  {
    name: "extracts",
    about: "List the extracts of one work, or of all, each checked again against its kept copy",
    parameters: { ref: { about: REF.about }, ...PAGING },
    async run({ context }, given: Paging & { ref?: string }) {
      const { extracts } = (await listExtracts(context, given.ref)).json as { extracts: object[] };
      return paged("extracts", extracts, given);
    },
  },
  {
    name: "audit",
    about: "Follow a page's claims down to the kept copies, and give a verdict with reasons",
    parameters: { page: { about: `${PAGE}; else all that is written` }, ...PAGING },
    async run(session, given: Paging & { page?: string }) {
      const found = await audit(session.draft, given.page && (await pathOf(session, given.page)));
      return { ...found, ...paged("pages", found.pages, given) };
    },
  },
  {
    name: "vocabulary",
    about: "List the axes, and the approved terms: the only ones that a work can be tagged with",
    parameters: { axis: { about: "Only the terms of this axis" }, ...PAGING },
    async run({ draft }, given: Paging & { axis?: string }) {
      const { settings, vocabulary } = await draft.wiki();
      if (given.axis !== undefined) requireAxis(settings, given.axis);
      const terms = vocabulary.terms.filter(({ axis }) => axis === (given.axis ?? axis));
      return { axes: settings.axes.map(({ name }) => name), ...paged("terms", terms, given) };
    },
  },
  {
    name: "proposals",
    about: "List the terms that wait for approval, best first. You may advise on them; only the owner can decide",
    parameters: PAGING,
    run: async ({ draft }, given: Paging) =>
      paged("proposals", await findProposals(draft), given, (each) => ({ ...each, papers: each.papers.length })),
  },
  {
    name: "candidates",
    about: "List the works that watches and searches have found and that are not in the wiki, closest first",
    parameters: PAGING,
    run: async ({ draft }, given: Paging) =>
      paged("candidates", waitingCandidates(await draft.wiki()), given, candidateJson),
  },
];

async function pathOf(session: Session, given: string): Promise<string> {
  const wiki = await session.draft.wiki();
  const name = targetOf(given);
  const page = wiki.source(name.replace(/^@/, "")) ?? wiki.pages.get(`${name}.md`);
  const linked = name === given ? null : wiki.links.resolve(name, wiki.settings.paths.index);
  return session.reach([page?.path ?? linked ?? name])[0] ?? "";
}
