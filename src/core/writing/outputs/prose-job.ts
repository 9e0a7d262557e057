import { statementItems } from "../../discovery/assist/findings";
import type { Job } from "../../discovery/assist/job";
import { atLeastOne, fitting, promptFor, statements } from "../../discovery/assist/prompts";
import type { Item, Passage, Proposal } from "../../discovery/assist/proposal";
import { inTurns } from "../../discovery/assist/reading/evidence";
import { Refusal } from "../../refusal";
import type { Prompt } from "../../services/models/provider";
import { titleOf } from "../../wiki/page";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { meansFor, remake, requireMaking } from "./make";
import { OVERVIEW } from "./parts/prose";
import { distinct } from "./parts/telling";
import { hasThemes, subjectOf } from "./placeholders";
import { workNamed } from "./reading/material";
import type { Paper } from "./reading/paper";

const MOST_STATEMENTS = 5;

/** Prose for an output that has been made: an overview, and a paragraph on each theme. */
export function proseJob(path: string): Job {
  return {
    label: "Writing prose",
    sends: "sentences from the abstracts, kept text and extracts of the output's papers",
    needsModel: true,
    units: [
      {
        subject: path,
        prompts: async (draft) => (await sectionsOf(draft, path)).map(({ prompt }) => prompt),
        async work({ draft, ask, sieve }) {
          const items: Item[] = [];
          for (const { name, given, prompt } of await sectionsOf(draft, path))
            items.push(...statementItems(sieve, name, (await ask?.(prompt))?.paragraph, given, MOST_STATEMENTS));
          const page = (await draft.wiki()).pages.get(path);
          return [{ kind: "output", subject: path, title: page ? titleOf(page) : path, items, remarks: [] }];
        },
      },
    ],
  };
}

export async function acceptProse(draft: WikiDraft, wiki: Wiki, { subject, model, items }: Proposal): Promise<string> {
  const gone = items.flatMap(({ passages }) => passages).find(({ of }) => workNamed(wiki, of)?.isTrashed !== false);
  if (gone) throw new Refusal(`${gone.label} is no longer in the wiki.`);
  return items.length === 0 ? subject : (await remake(draft, subject, { model, items })).path;
}

async function sectionsOf(
  draft: WikiDraft,
  path: string,
): Promise<{ name: string; given: Passage[]; prompt: Prompt }[]> {
  const [template, material] = await meansFor(draft, requireMaking(await draft.wiki(), path));
  const { themes } = material;
  const all = { name: OVERVIEW, papers: inTurns(themes.map(({ papers }) => papers)) };
  const sections = [
    ...(template.uses.has("prose") ? [all] : []),
    ...(hasThemes(template) ? themes.filter(({ core }) => core.length > 0) : []),
  ].flatMap(({ name, papers }) => {
    const given = fitting(inTurns(papers.map(evidenceOf)));
    const topic = JSON.stringify(name === OVERVIEW ? subjectOf(material) : name);
    const prompt = promptFor("output", `The passages are from papers for a review of ${topic}.`, given, {
      paragraph: [
        atLeastOne(statements(MOST_STATEMENTS)),
        `the sentences of one paragraph that says what they found, joining papers where they agree or differ (at most ${MOST_STATEMENTS})`,
      ],
    });
    return given.length === 0 ? [] : { name, given, prompt };
  });
  if (sections.length === 0)
    throw new Refusal("There is nothing to write: its template has no {{prose}}, or its papers have nothing to quote.");
  return sections;
}

function evidenceOf({ extracts, finding, aim, approach, limitation }: Paper): Passage[] {
  return distinct<Passage>([extracts[0], finding, aim, extracts[1], approach, limitation]).map(
    ({ text, of, label, copy, page, subpath, place }) => ({ text, of, label, copy, page, subpath, place }),
  );
}
