import { addExtract } from "../evidence/extracts/add";
import { inertLine } from "../markdown/inert";
import { addNote } from "../papers/reading/note";
import { relate } from "../papers/reading/relate";
import { addTag } from "../papers/terms/tags";
import { Refusal } from "../refusal";
import { RELATIONS, type Relation } from "../wiki/sources/properties";
import { makeOutput } from "../writing/outputs/make";
import { FILTER, KEYS } from "./main-tools";
import { DRY_RUN, REF, type Session, type Tool, perform } from "./tool";

type OnWork<More> = { ref: string; dryRun?: boolean } & More;

/** One inert line, so that no part of it can stand apart from the name. */
function signed({ agent }: Session, text: string): string {
  return inertLine(`The agent ${agent} wrote: ${text}`);
}

export const WRITING_TOOLS: Tool[] = [
  {
    name: "tag",
    about: "Tag a work with a term that the vocabulary already has. Only the owner can add or approve a term",
    writes: true,
    parameters: {
      ref: REF,
      axis: { about: "The term's axis", required: true },
      term: { about: "Its slug, name or alias", required: true },
      dryRun: DRY_RUN,
    },
    run: (session, { ref, axis, term, dryRun }: OnWork<{ axis: string; term: string }>) =>
      perform(session, addTag(ref, axis, term), dryRun),
  },
  {
    name: "extract",
    about: "Add a quotation to a work's page, linked to its place. It is refused unless the kept copy has these words",
    writes: true,
    parameters: {
      ref: REF,
      text: { about: "The paper's exact words", required: true },
      page: { about: "The PDF's page, when the words stand on several", kind: "count" },
      restated: { about: "What it says, in plain text. It is signed with your name" },
      caveat: { about: "What limits it, in plain text. It is signed with your name" },
      dryRun: DRY_RUN,
    },
    run(session, given: OnWork<{ text: string; page?: number; restated?: string; caveat?: string }>) {
      const [restated, caveat] = [given.restated, given.caveat].map((line) => line && signed(session, line));
      const model = `Chosen by the agent ${session.agent}.`;
      const adding = addExtract(given.ref, { quotation: given.text, page: given.page, restated, caveat, model });
      const run: typeof adding.run = async (draft) => {
        const outcome = await adding.run(draft);
        if (outcome.result.verdict?.verdict === "found") return outcome;
        throw new Refusal(
          'These words cannot be checked against a kept copy, so no extract was made. "quote" says why.',
        );
      };
      return perform(session, { ...adding, run }, given.dryRun, (added) => ({
        extract: { ...added, verdict: "found" },
      }));
    },
  },
  {
    name: "note",
    about: "Add a dated paragraph to a work's notes, signed with your name",
    writes: true,
    parameters: { ref: REF, text: { about: "Plain text. Markup is not acted on", required: true }, dryRun: DRY_RUN },
    run: (session, { ref, text, dryRun }: OnWork<{ text: string }>) =>
      perform(session, addNote(ref, signed(session, text)), dryRun),
  },
  {
    name: "relate",
    about: "Say how one work stands to another, as in: ref extends other",
    writes: true,
    parameters: {
      ref: REF,
      relation: { about: '"via" means that it is known only through the other', choices: RELATIONS, required: true },
      other: REF,
      dryRun: DRY_RUN,
    },
    run: (session, { ref, relation, other, dryRun }: OnWork<{ relation: Relation; other: string }>) =>
      perform(session, relate(ref, relation, other), dryRun),
  },
  {
    name: "output",
    about: "Make a page from the gists and extracts of some works, or all. No model is asked. Read it with read_page",
    writes: true,
    parameters: {
      kind: { about: "Such as related-work, comparison or slides", required: true },
      filter: FILTER,
      keys: KEYS,
      dryRun: DRY_RUN,
    },
    run: (
      session,
      { kind, filter, keys, dryRun }: { kind: string; filter?: string; keys?: string[]; dryRun?: boolean },
    ) => perform(session, makeOutput({ kind, selection: { filter, keys } }), dryRun, (made) => made),
  },
];
