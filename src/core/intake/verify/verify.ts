import { setProperties } from "../../markdown/properties";
import { detailsOf } from "../../papers/sources/details";
import { titleHash } from "../../papers/sources/identity";
import { isKeyable } from "../../papers/sources/keys";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { listed } from "../../text/wording";
import { setRecord } from "../../wiki/record";
import { isPreprint } from "../../wiki/sources/preprints";
import { workProperties } from "../../wiki/sources/properties";
import { type Source, sourceOf } from "../../wiki/sources/source";
import { withoutInternal } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { fillGaps } from "../ingest/fill-gaps";
import { completedFrom, withFurtherIds, withNote } from "../ingest/look-ups/provenance";
import { fieldName } from "../resolve/field-names";
import { identityCheck } from "../resolve/identity-check";
import { type ExtraService, serviceTitle, retractionNotes } from "../resolve/look-up";
import { type Choice, noteOnPick, offerOf, requireReasons } from "../resolve/offers";
import type { Rejected } from "../resolve/resolver";
import { type Difference, differencesOf } from "./differences";
import { type Confirmation, type Doubt, type Finding, askAbout, unknownNote } from "./findings";
import { type Verification, verifiedTally } from "./report";

interface Picked extends Omit<Confirmation, "verdict"> {
  verdict: "picked";
  notes: string[];
  /** What takes the place of the page's identifiers that name other works. */
  identifiers: Partial<Source["work"]>;
}

/**
 * Asks the services about works again, completes their details and stamps them. It never touches the read grade.
 * `picks`, by the reference of their work, complete a page from a record that did not pass, and leave it unstamped.
 */
export function verify(
  references: readonly string[],
  extra: readonly ExtraService[] = [],
  picks: ReadonlyMap<string, Choice> = new Map(),
): Operation<Verification[]> {
  let findings = new Map<string, Finding>();
  const sourcesIn = (wiki: Wiki): Source[] =>
    withoutInternal(unique(references.map((reference) => wiki.requireSource(reference))));
  return {
    name: "verify",
    async prepare(draft) {
      findings = await askAbout(draft, sourcesIn(await draft.wiki()), extra);
    },
    async run(draft) {
      const wiki = await draft.wiki();
      const sources = sourcesIn(wiki);
      requireReasons(picks);
      const choices = new Map([...picks].map(([reference, choice]) => [wiki.requireSource(reference).key, choice]));
      const results: Verification[] = [];
      for (const [index, source] of sources.entries()) {
        await draft.task.step("Comparing details", index, sources.length);
        results.push(await settle(draft, wiki, source, findings.get(source.key), choices.get(source.key)));
      }
      const [only] = results;
      const details = results.map(({ verdict, key }) => `${verdict}: ${key}`);
      return { subject: only && results.length === 1 ? only.key : verifiedTally(results), details, result: results };
    },
  };
}

async function settle(
  draft: WikiDraft,
  wiki: Wiki,
  source: Source,
  finding?: Finding,
  choice?: Choice,
): Promise<Verification> {
  const blank = {
    key: source.key,
    path: source.path,
    by: [],
    differences: [],
    filled: [],
    hasBetterKey: false,
    cautions: [],
    candidates: [],
  };
  if (!finding || identityOf(finding.asked) !== identityOf(source.work))
    return {
      ...blank,
      verdict: "unknown",
      message: "Its details changed while it was being looked up. Verify it again.",
    };
  const { answer: given } = finding;
  const answer = given.verdict === "verified" ? given : pickFrom(given, source, choice);
  if ("message" in answer) {
    const message = choice ? `There is no candidate ${choice.number}. ${answer.message}` : answer.message;
    return { ...blank, verdict: answer.verdict, message, candidates: answer.rejected.map(offerOf) };
  }
  // A title search can find the DOI that another page has, and then the two are for Tidy to merge.
  const doi = answer.found.work.doi?.toLowerCase();
  const twin =
    doi === source.work.doi?.toLowerCase()
      ? undefined
      : wiki.withIdentifier(`doi:${doi}`).find((other) => other !== source);
  try {
    const written = await write(draft, wiki, source, answer, finding);
    const page = await draft.page(source.path);
    const hasBetterKey = source.record.provisionalKey && isKeyable(((page && sourceOf(page)) ?? source).work);
    const { verdict, found, unknown } = answer;
    const by = unique(answer.by);
    const agreed =
      verdict === "picked"
        ? `It is completed from the record that you picked from ${serviceTitle(found.from)}, and is not verified.`
        : `It agrees with ${listed(by.map(serviceTitle))}.`;
    const cautions = [
      ...retractionNotes(found),
      ...unknown.map(unknownNote),
      ...(twin ? [`${twin.key} has the same DOI: Tidy can merge the two.`] : []),
    ];
    return { ...blank, ...written, verdict, by, hasBetterKey, message: [agreed, ...cautions].join(" "), cautions };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...blank, verdict: "unknown", message: error.message };
  }
}

/** The doubt stands unless the choice names one of its candidates. */
function pickFrom(doubt: Doubt, { work, key }: Source, choice?: Choice): Picked | Doubt {
  const picked: Rejected | undefined = choice && doubt.rejected[choice.number - 1];
  if (!choice || !picked) return doubt;
  const found = picked.candidate;
  // An identifier that names another record than the one picked would lead back to that.
  const replaced = doubt.disputed.flatMap(({ identifier: { kind, value }, candidate }) => {
    if (candidate === found || (kind !== "doi" && kind !== "arxiv" && kind !== "pmid" && kind !== "isbn")) return [];
    const { title, author } = identityCheck(found.work, candidate.work);
    const hasAnother = (found.work[kind] ?? value).toLowerCase() !== value.toLowerCase();
    return hasAnother || title === "differs" || author === "differs" ? [{ kind, value }] : [];
  });
  const former = replaced.map(({ kind, value }) => `Its ${fieldName(kind)} was ${value}.`);
  const notes = [noteOnPick(work.title ?? key, picked, choice), ...former];
  const identifiers = Object.fromEntries(replaced.map(({ kind }) => [kind, found.work[kind]]));
  return { verdict: "picked", found, otherIds: [], by: [], unknown: [], notes, identifiers };
}

async function write(
  draft: WikiDraft,
  wiki: Wiki,
  source: Source,
  answer: Confirmation | Picked,
  { read }: Finding,
): Promise<{ differences: Difference[]; filled: string[] }> {
  const { found, otherIds, by } = answer;
  const { work } = found;
  // A preprint's record says nothing against the details of the published paper.
  const compared =
    isPreprint(work) && source.work.venue !== null && !isPreprint(source.work) ? ["title", "authors"] : null;
  const all = differencesOf(source, work, read).filter(
    ([field]) =>
      (compared?.includes(field) ?? true) && !(field === "year" && found.years.includes(source.work.year ?? 0)),
  );
  const replaced = all.filter(([, { taken }]) => taken).map(([field]) => field);
  let filled: string[] = [];
  await draft.edit(source.path, (text) => {
    const gaps = fillGaps(text, source, { work, prose: "" }, wiki.settings);
    filled = gaps.filled;
    const taken = Object.fromEntries(replaced.map((field) => [field, work[field]]));
    const date = replaced.includes("year") && !source.record.typed.includes("date") ? { date: work.date } : {};
    let edited = setProperties(gaps.text, workProperties({ ...taken, ...date, etAl: work.etAl }));
    edited = withFurtherIds(edited, source, found, otherIds);
    if (filled.length + replaced.length > 0) edited = completedFrom(edited, found.from);
    if (replaced.includes("title"))
      edited = setRecord(edited, {
        former_titles: unique([...source.record.formerTitles, titleHash(source.work.title ?? "")]),
      });
    if (answer.verdict === "verified")
      return setRecord(edited, { verified: { by: unique(by).join(", "), on: draft.today } });
    edited = answer.notes.reduce(withNote, setProperties(edited, workProperties(answer.identifiers)));
    return setRecord(edited, { verified: null, dropped_ids: null });
  });
  const differences = all.map(([, each]) => ({ ...each, taken: each.taken || filled.includes(each.field) }));
  return { differences, filled: filled.filter((name) => !differences.some(({ field }) => field === name)) };
}

function identityOf(work: Source["work"]): string {
  const { title, authors, year, doi, arxiv, pmid, isbn } = detailsOf(work);
  return [title, authors, year, doi, arxiv, pmid, isbn].join("\n");
}
