import { fillGaps } from "../ingest/fill-gaps";
import { completedFrom, withFurtherIds } from "../ingest/look-ups/provenance";
import { setProperties } from "../markdown/properties";
import { Refusal } from "../refusal";
import { type ExtraService, serviceTitle, retractionNotes } from "../resolve/look-up";
import { detailsOf } from "../sources/details";
import { isPreprint, titleHash } from "../sources/identity";
import { isKeyable } from "../sources/keys";
import { unique } from "../text/collections";
import { listed } from "../text/wording";
import { setRecord } from "../wiki/record";
import { type Source, sourceOf } from "../wiki/source";
import { workProperties } from "../wiki/source-properties";
import type { Wiki } from "../wiki/wiki";
import type { Operation, WikiDraft } from "../wiki/wiki-draft";
import { type Difference, differencesOf } from "./differences";
import { type Confirmation, type Finding, askAbout } from "./findings";
import { type Verification, verifiedTally } from "./report";

/** Asks the services about works again, completes their details and stamps them. It never touches the read grade. */
export function verify(references: readonly string[], extra: readonly ExtraService[] = []): Operation<Verification[]> {
  let findings = new Map<string, Finding>();
  const sourcesIn = (wiki: Wiki): Source[] => unique(references.map((reference) => wiki.requireSource(reference)));
  return {
    name: "verify",
    async prepare(draft) {
      findings = await askAbout(draft, sourcesIn(await draft.wiki()), extra);
    },
    async run(draft) {
      const wiki = await draft.wiki();
      const sources = sourcesIn(wiki);
      const results: Verification[] = [];
      for (const [index, source] of sources.entries()) {
        await draft.task.step("Comparing details", index, sources.length);
        results.push(await settle(draft, wiki, source, findings.get(source.key)));
      }
      const [only] = results;
      const details = results.map(({ verdict, key }) => `${verdict}: ${key}`);
      return { subject: only && results.length === 1 ? only.key : verifiedTally(results), details, result: results };
    },
  };
}

async function settle(draft: WikiDraft, wiki: Wiki, source: Source, finding?: Finding): Promise<Verification> {
  const blank = { key: source.key, path: source.path, by: [], differences: [], filled: [], hasBetterKey: false };
  if (!finding || identityOf(finding.asked) !== identityOf(source.work))
    return {
      ...blank,
      verdict: "unknown",
      message: "Its details changed while it was being looked up. Verify it again.",
    };
  const { answer } = finding;
  if (answer.verdict !== "verified") return { ...blank, ...answer };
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
    const agreed = `It agrees with ${listed(unique(answer.by).map(serviceTitle))}.`;
    const message = twin ? `${agreed} ${twin.key} has the same DOI: Tidy can merge the two.` : agreed;
    return { ...blank, ...written, verdict: "verified", by: unique(answer.by), hasBetterKey, message };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...blank, verdict: "unknown", message: error.message };
  }
}

async function write(
  draft: WikiDraft,
  wiki: Wiki,
  source: Source,
  { found, otherIds, by }: Confirmation,
  { read }: Finding,
): Promise<{ differences: Difference[]; filled: string[] }> {
  const { work } = found;
  draft.warnings.push(...retractionNotes(found).map((note) => `${source.key}: ${note}`));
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
    return setRecord(edited, { verified: { by: unique(by).join(", "), on: draft.today } });
  });
  const differences = all.map(([, each]) => ({ ...each, taken: each.taken || filled.includes(each.field) }));
  return { differences, filled: filled.filter((name) => !differences.some(({ field }) => field === name)) };
}

function identityOf(work: Source["work"]): string {
  const { title, authors, year, doi, arxiv, pmid, isbn } = detailsOf(work);
  return [title, authors, year, doi, arxiv, pmid, isbn].join("\n");
}
