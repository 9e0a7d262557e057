import { asList, asMap } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import type { Source } from "../../wiki/sources/source";
import { setAsideOf } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import { askJob, requireQuestion } from "../assist/ask";
import { faultIn, wordsOf } from "../assist/checks/sieve";
import { hasWordsToRead } from "../assist/compiled";
import { conceptJob, conceptsDue } from "../assist/concept";
import type { Done, Job, Means, Proposed } from "../assist/job";
import { compileJob, isDue } from "../assist/paper/job";
import { TEXT, atLeastOne, listOf, objectOf, promptFor } from "../assist/prompts";
import { thesisJob } from "../assist/thesis";
import type { WikiSearch } from "../search/search";
import { keywordsOf } from "./angles";
import { papersOf } from "./gaps";
import type { Research } from "./research";
import type { Brief } from "./rounds";

const MOST_PARTS = 5;

/** Its proposal is not for Review: run it with `isKept: false`, and give the outcome to `splitFrom`. */
export function splitJob(typed: string): Job {
  const subject = requireQuestion(typed);
  const prompt = promptFor(
    "sub_questions",
    `There are no passages this time. Split this research question: ${JSON.stringify(subject)}`,
    [],
    {
      questions: [
        atLeastOne(listOf(objectOf({ question: TEXT, words: TEXT }), MOST_PARTS)),
        "3 to 5 narrower questions (what, why, how, with what data), each with two to four words to search the literature for",
      ],
    },
  );
  const work = async ({ ask, sieve }: Means): Promise<Proposed[]> => {
    const parts = asList((await ask?.(prompt))?.questions).map(asMap);
    const items = sieve
      .questions(
        parts.map(({ question }) => question),
        subject,
        MOST_PARTS,
      )
      .map((text) => {
        const words = wordsOf(parts.find(({ question }) => wordsOf(question) === text)?.words);
        return { section: "Sub-questions", text, name: faultIn(words, subject) ? text : words, passages: [] };
      });
    return [{ kind: "suggestions", subject, title: subject, items, remarks: [] }];
  };
  return {
    label: "Splitting the question",
    sends: "your question",
    units: [{ subject: "The question was not split", prompts: () => [prompt], work }],
  };
}

export function splitFrom({ proposals: [proposal] }: Done): Brief["split"] {
  const parts = proposal?.items.map(({ text, name = text }) => ({ question: text, words: name })) ?? [];
  return proposal && parts.length > 0 ? { model: proposal.model, parts } : undefined;
}

/** The papers that were brought in and are due, and once they are done, or without a model, their concepts. */
export function compileResearch(wiki: Wiki, research: Research, hasModel: boolean): Job {
  const papers = requirePapers(wiki, research);
  const due = papers.filter((paper) => hasModel && hasWordsToRead(paper) && isDue(paper));
  if (due.length > 0) return compileJob(due, {});
  const terms = conceptsDue(wiki, unique(papers.flatMap((paper) => wiki.termsOf(paper))), hasModel);
  if (terms.length > 0) return conceptJob(terms);
  throw new Refusal(
    "These papers have their gists and tags, and none of their concepts is due. New terms wait in Review.",
  );
}

/** An answer, or for a thesis or a `claim` a verdict, from the papers that were brought in and no others. */
export function synthesisJob(wiki: Wiki, search: WikiSearch, research: Research, claim?: string): Job {
  const [{ kind, subject }, among] = [research, requirePapers(wiki, research).map(({ path }) => path)];
  if (claim !== undefined || kind === "thesis") return thesisJob(search, claim ?? subject, among);
  return askJob(
    search,
    kind === "topic" ? `What is known about ${subject}?` : subject,
    among,
    `${keywordsOf(subject).join(" ")} `,
  );
}

function requirePapers(wiki: Wiki, { rows }: Research): Source[] {
  const papers = papersOf(wiki, rows).filter((paper) => !setAsideOf(paper));
  if (papers.length === 0) throw new Refusal("None of the works that it found is in the wiki yet. Add some first.");
  return papers;
}
