import { catalogueOf } from "../../compile/catalogue";
import { termsIn } from "../../compile/tagging";
import { withBlock } from "../../markdown/named-block";
import { paragraphs } from "../../markdown/rows";
import { Refusal } from "../../refusal";
import type { Prompt } from "../../services/models/provider";
import { shortHash } from "../../text/hash";
import { counted } from "../../text/wording";
import { setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import { setAsideOf } from "../../wiki/standing/evidence";
import { retractionOf } from "../../wiki/standing/notices";
import type { Term } from "../../wiki/vocabulary/term";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { basisOf, compiledOn, hasWordsToRead } from "./compiled";
import { DISAGREEMENTS, EVIDENCE, GAPS_FIELD, confidenceOf, gapItems, quotedItems, statementItems } from "./findings";
import type { Job, Means, Proposed } from "./job";
import { Rows, byline, keepingEdited } from "./pages/rows";
import { atLeastOne, fitting, promptFor, statements } from "./prompts";
import { type Passage, type Proposal, passagesIn } from "./proposal";
import { bestOf, everyPassage, inTurns, weightOf } from "./reading/evidence";

const FINDINGS = "What the papers say";
const [PAPERS_READ, FROM_EACH] = [12, 3];

/** Those whose papers have changed since their page last got its evidence. `hasModel` adds those that got it without one. */
export function conceptsDue(wiki: Wiki, terms: readonly Term[], hasModel: boolean): Term[] {
  return terms.filter((term) => {
    const page = wiki.pages.get(wiki.conceptPath(term));
    if (!page || page.problem || papersOn(wiki, term).length === 0) return false;
    const { basis, isLight } = compiledOn(page);
    return basis !== basisFor(wiki, term) || (isLight && hasModel);
  });
}

/** Without a model, the page gets the evidence alone. */
export function conceptJob(terms: readonly Term[]): Job {
  const concepts = terms.length === 1 ? `“${terms[0]?.canonical}”` : counted(terms.length, "concept");
  return {
    label: "Synthesising",
    sends: `what your papers and their extracts say of ${concepts}`,
    units: terms.map((term) => ({
      subject: term.canonical,
      async prompts(draft) {
        const given = await evidenceFor(draft, term);
        return given.length === 0 ? [] : [promptOn(term, given)];
      },
      work: async (means) => [await synthesise(means, term)],
    })),
  };
}

async function synthesise({ draft, ask, sieve }: Means, term: Term): Promise<Proposed> {
  const [wiki, given] = [await draft.wiki(), await evidenceFor(draft, term)];
  if (given.length === 0) throw new Refusal("No sentence of its papers names it.");
  const reply = await ask?.(promptOn(term, given));
  const written = reply
    ? [
        ...statementItems(sieve, FINDINGS, reply.synthesis, given, 5),
        ...statementItems(sieve, DISAGREEMENTS, reply.against, given, 3),
        ...gapItems(sieve, reply, term.canonical, given),
      ]
    : [];
  const cited = new Set(passagesIn(written).map(({ of }) => of));
  const rest = given.filter(
    (passage, at) => !cited.has(passage.of) && (!reply || given.findIndex(({ of }) => of === passage.of) === at),
  );
  const [read, all] = [new Set(given.map(({ of }) => of)).size, catalogueOf(wiki).papers.get(term)?.length ?? 0];
  return {
    ...{
      kind: "concept",
      subject: `${term.axis}/${term.slug}`,
      title: term.canonical,
      basis: basisFor(wiki, term),
      isLight: !reply,
    },
    items: [...written, ...quotedItems(EVIDENCE, rest)],
    remarks: [`It draws on ${read} of this concept's ${counted(all, "paper")}.`],
  };
}

export async function acceptConcept(draft: WikiDraft, wiki: Wiki, proposal: Proposal): Promise<string> {
  const { subject, items, model, remarks, basis, isLight } = proposal;
  const term = wiki.vocabulary.terms.find(({ axis, slug }) => `${axis}/${slug}` === subject);
  if (!term) throw new Refusal("It is no longer in the vocabulary.");
  const path = wiki.conceptPath(term);
  const [findings = [], against = []] = [FINDINGS, DISAGREEMENTS].map((name) =>
    items.filter(({ section }) => section === name),
  );
  const confidence = findings.length > 0 ? [confidenceOf(findings, against)] : [];
  const rows = paragraphs(["## Synthesis"], byline(model, remarks), confidence, new Rows(wiki, path).sections(items));
  await draft.edit(path, (text) => {
    const written =
      items.length === 0
        ? text
        : setRecord(withBlock(text, "synthesis", keepingEdited(text, "synthesis", rows)), { written_by: model });
    return setRecord(written, { compiled: { from: basis, depth: isLight ? "light" : "full" } });
  });
  return path;
}

/** Those with extracts first, then the newest. */
function papersOn(wiki: Wiki, term: Term): Source[] {
  const papers = (catalogueOf(wiki).papers.get(term) ?? []).filter(
    (source) => hasWordsToRead(source) && !setAsideOf(source) && !retractionOf(source),
  );
  const hasExtracts = ({ page }: Source): number => Number(page.extracts.length > 0);
  return papers.sort((a, b) => hasExtracts(b) - hasExtracts(a)).slice(0, PAPERS_READ);
}

function basisFor(wiki: Wiki, term: Term): string {
  return shortHash(
    papersOn(wiki, term)
      .map((source) => `${basisOf(source)} ${source.page.extracts.join()}`)
      .sort()
      .join(),
    8,
  );
}

async function evidenceFor(draft: WikiDraft, term: Term): Promise<Passage[]> {
  const wiki = await draft.wiki();
  const family = wiki.vocabulary.family(term);
  const namesIt = ({ text, isNote }: Passage): boolean =>
    !isNote && termsIn(wiki.vocabulary, text).some((each) => family.includes(each));
  const byPaper: Passage[][] = [];
  for (const { page } of papersOn(wiki, term)) {
    await draft.task.step("Looking for evidence", byPaper.length, PAPERS_READ);
    byPaper.push(bestOf((await everyPassage(draft, page)).filter(namesIt), FROM_EACH, weightOf));
  }
  return fitting(inTurns(byPaper));
}

function promptOn({ canonical }: Term, given: readonly Passage[]): Prompt {
  return promptFor("synthesis", `The passages are what some papers say of ${JSON.stringify(canonical)}.`, given, {
    synthesis: [atLeastOne(statements(5)), "what is known about it, joining papers where they agree (at most 5)"],
    against: [statements(3), "limits, objections, and points on which the papers disagree (at most 3)"],
    gaps: GAPS_FIELD,
  });
}
