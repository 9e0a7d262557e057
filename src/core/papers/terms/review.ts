import { proseOf } from "../../evidence/kept-text/copy-text";
import { takeUpTheirs, theirProposals, withTheirs } from "../../intake/adopt/proposals";
import { type NewCorrection, keepCorrections } from "../../intake/capture/corrections";
import { type PaperText, type Proposal, proposeTerms } from "../../language/proposals";
import { setYaml } from "../../markdown/yaml/edit";
import { asTexts, readYaml } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { counted, listed } from "../../text/wording";
import { isOwnNote } from "../../wiki/standing/evidence";
import type { Term } from "../../wiki/vocabulary/term";
import { namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireAxis } from "../../workspace/setup/options";
import { syncConceptNames } from "./concept-pages";
import {
  type TermInput,
  editEntries,
  requireOwnTerm,
  requireReadableVocabulary,
  termFault,
  termFrom,
  withEntry,
} from "./entries";
import { modelProposals, takeUpModelTerms } from "./model-terms";

export type { Proposal };

/** Full texts only add evidence for terms, so a few hundred are as good as thousands, and much quicker. */
const FULL_TEXTS_READ = 200;

export type Decision =
  | { kind: "approve"; term: TermInput; proposed?: Proposal; reason?: string }
  | { kind: "alias"; axis: string; slug: string; names: string[] }
  | { kind: "reject"; names: string[] };

/** The terms that wait for approval, best first. */
export async function findProposals(draft: WikiDraft): Promise<Proposal[]> {
  const wiki = await draft.wiki();
  requireReadableVocabulary(wiki);
  const papers: PaperText[] = [];
  let fullTexts = 0;
  for (const [index, source] of wiki.sources.entries()) {
    await draft.task.step("Reading papers", index, wiki.sources.length);
    if (isOwnNote(source)) continue;
    const copy = fullTexts < FULL_TEXTS_READ ? wiki.copiesOf(source).find(({ holds }) => holds === "full") : undefined;
    if (copy) fullTexts++;
    const { title, keywords, abstract } = source.work;
    papers.push({
      key: source.key,
      title: title ?? "",
      keywords,
      abstract: abstract ?? "",
      prose: (copy && (await proseOf(draft, copy))) ?? "",
    });
  }
  const { terms, rejected } = wiki.vocabulary;
  const axes = wiki.settings.axes.map(({ name }) => name);
  const found = await proposeTerms(papers, { axes, known: terms, rejected }, draft.task);
  return withTheirs(await theirProposals(wiki, draft.task), withTheirs(modelProposals(wiki), found));
}

/** Records any number of decisions as one operation. The regeneration that follows tags the papers. */
export function decide(decisions: readonly Decision[]): Operation {
  return {
    name: "vocabulary",
    async run(draft) {
      const wiki = await draft.wiki();
      requireReadableVocabulary(wiki);
      const terms = [...wiki.vocabulary.terms];
      const widened = new Map<Term, Term>();
      const admit = (term: Term, replaces?: Term): void => {
        const fault = termFault(
          term,
          terms.filter((other) => other !== replaces),
        );
        if (fault) throw new Refusal(fault);
        terms.splice(replaces ? terms.indexOf(replaces) : terms.length, replaces ? 1 : 0, term);
      };
      for (const [index, decision] of decisions.entries()) {
        await draft.task.step("Recording", index, decisions.length);
        if (decision.kind === "approve") {
          requireAxis(wiki.settings, decision.term.axis);
          const term = termFrom(decision.term);
          admit(term);
          await editEntries(draft, wiki, (yaml) => withEntry(yaml, term, true));
        } else if (decision.kind === "alias") {
          const original = requireOwnTerm(wiki, decision.axis, decision.slug);
          const current = widened.get(original) ?? original;
          const term = termFrom({ ...current, aliases: [...current.aliases, ...decision.names] });
          admit(term, current);
          widened.set(original, term);
          await editEntries(draft, wiki, (yaml) => withEntry(yaml, term, false));
        }
      }
      for (const [original, term] of widened) await syncConceptNames(draft, wiki, original, term);
      const changed = terms.filter((term) => wiki.vocabulary.placeOf(term) === undefined);
      await takeUpTheirs(draft, wiki, changed);
      await takeUpModelTerms(draft, wiki, changed);
      const rejected = decisions.flatMap((decision) => (decision.kind === "reject" ? decision.names : []));
      if (rejected.length > 0) await editEntries(draft, wiki, (yaml) => withRejected(yaml, rejected));
      await keepCorrections(
        draft,
        decisions.flatMap((decision) => correctionOf(wiki, decision)),
      );
      return {
        subject: summary(decisions),
        details: decisions.length > 1 ? decisions.map(describe) : [],
        result: null,
      };
    },
  };
}

/** Approves a proposal that was edited. If its own name was dropped, that is rejected, or it would come straight back. */
export function approvalAs(proposal: Proposal, term: Term, reason?: string): Decision[] {
  const keepsName = namesOf(term).map(fold).includes(fold(proposal.canonical));
  const approval: Decision = { kind: "approve", term, proposed: proposal, reason };
  return keepsName ? [approval] : [approval, { kind: "reject", names: [proposal.canonical] }];
}

function correctionOf(wiki: Wiki, decision: Decision): NewCorrection[] {
  if (decision.kind !== "approve" || !decision.proposed) return [];
  const [before, after, why] = [termFrom(decision.proposed), termFrom(decision.term), decision.reason?.trim()];
  const shown = (term: Term): string =>
    `${namesOf(term).join("; ")} (${[term.axis, term.parent, term.slug].filter(Boolean).join("/")})`;
  const [proposed, made] = [shown(before), shown(after)];
  if (proposed === made && !why) return [];
  return [{ did: "edited", about: `the term ${after.canonical}`, page: wiki.homeOf(after), proposed, made, why }];
}

export function withRejected(yaml: string, names: readonly string[]): string {
  return setYaml(yaml, ["rejected"], unique([...asTexts(readYaml(yaml).values.rejected), ...names]));
}

function summary(decisions: readonly Decision[]): string {
  const [only] = decisions;
  if (only && decisions.length === 1) return describe(only);
  const count = (kind: Decision["kind"]): number => decisions.filter((decision) => decision.kind === kind).length;
  const parts = [
    `approved ${counted(count("approve"), "term")}`,
    `added ${counted(count("alias"), "alias", "aliases")}`,
    `rejected ${counted(count("reject"), "term")}`,
  ];
  return listed(parts.filter((part) => !part.includes(" 0 ")));
}

function describe(decision: Decision): string {
  if (decision.kind === "approve") return `approved ${decision.term.canonical} (${decision.term.axis})`;
  const name = decision.names[0] ?? "";
  return decision.kind === "alias" ? `made ${name} an alias of ${decision.slug}` : `rejected ${name}`;
}
