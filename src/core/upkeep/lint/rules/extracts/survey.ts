import { TEXT_VERSION } from "../../../../evidence/kept-text/copy-text";
import { READ_UNASKED } from "../../../../evidence/kept-text/kept-pdfs";
import { type KeptText, KeptTexts, type Unusable } from "../../../../evidence/kept-text/kept-texts";
import { unreadPdfsOf } from "../../../../evidence/kept-text/unread";
import { REASONS } from "../../../../evidence/quotations/verdict";
import { asMap } from "../../../../markdown/yaml/read";
import { groupBy, memoised } from "../../../../text/collections";
import { compareText } from "../../../../text/fold";
import { counted } from "../../../../text/wording";
import type { Source } from "../../../../wiki/sources/source";
import { textOf } from "../../files";
import type { RuleContext } from "../../rule";
import { sourcesWithExtracts } from "../../scope";
import { type Judged, judgePage } from "./judge";

/** Raise the first number whenever an extract would be judged differently. */
const CACHE_KEY = `extracts-3-${TEXT_VERSION}`;
const REASONS_NAMED = 12;

export interface Surveyed extends Judged {
  source: Source;
}

interface Entry {
  stamp: string | null;
  extracts: Judged[];
  /** Set when a PDF was left unopened: how many of the work's were unread then. */
  unread?: number;
}

/** Every extract of the wiki, judged once for all the rules. It adds the line of coverage. */
export const surveyOf = memoised(async (context: RuleContext): Promise<Surveyed[]> => {
  const sources = sourcesWithExtracts(context.wiki);
  const entries = sources.length === 0 ? new Map<string, Entry>() : await entriesOf(context, sources);
  const all = sources.flatMap(
    (source) => entries.get(source.path)?.extracts.map((each) => ({ ...each, source })) ?? [],
  );
  if (all.length > 0) context.notCovered(coverageOf(all));
  return all.filter(({ outcome }) => outcome !== "other");
});

export function nameOfExtract({ id }: Pick<Judged, "id">): string {
  return id === null ? "This extract" : `Extract ^${id}`;
}

async function entriesOf(context: RuleContext, sources: readonly Source[]): Promise<Map<string, Entry>> {
  const { wiki, draft } = context;
  const cached = asMap(await draft.host.cache.get(CACHE_KEY)) as Record<string, Entry | undefined>;
  const entries = new Map(sources.flatMap(({ path }) => (cached[path] ? [[path, cached[path]] as const] : [])));
  const [closed, open] = [new KeptTexts(draft, wiki, { opensPdfs: false }), new KeptTexts(draft, wiki)];
  let hasLearnt = false;

  const stampOf = (source: Source): string | null => {
    const [page, copies] = [wiki.files.get(source.path)?.stamp, closed.stampOf(source)];
    return page === undefined || page.startsWith("draft ") || copies === null ? null : `${page} ${copies}`;
  };
  const judge = async (source: Source, kept: KeptTexts): Promise<void> => {
    const entry: Entry = { stamp: stampOf(source), extracts: [] };
    const read = async (): Promise<(KeptText | Unusable)[]> => {
      const unread = await unreadPdfsOf(draft, wiki, source);
      // This spares loading and hashing a library's PDFs only to learn that they are unread.
      const isUnread = kept === closed && unread.length > 0 && unread.length === source.record.copies.length;
      const texts = isUnread
        ? unread.map(({ path, version }): Unusable => ({ path, version, isOtherEdition: false, problem: "unopened" }))
        : await kept.of(source);
      if (texts.some((each) => "problem" in each && each.problem === "unopened")) entry.unread = unread.length;
      // A file that is listed and cannot be opened may still be on its way from the cloud.
      if (texts.some((each) => "problem" in each && each.problem === "absent" && wiki.files.has(each.path)))
        entry.stamp = null;
      return texts;
    };
    let texts: ReturnType<typeof read> | undefined;
    const page = await textOf(draft, source.path);
    if (page === null) return void entries.delete(source.path);
    entry.extracts = await judgePage(context, source, page, () => (texts ??= read()));
    kept.forget(source);
    entries.set(source.path, entry);
    hasLearnt ||= entry.stamp !== null;
  };
  const isCurrent = async (source: Source, entry: Entry | undefined): Promise<boolean> =>
    Boolean(entry?.stamp) &&
    entry?.stamp === stampOf(source) &&
    (entry.unread === undefined || entry.unread === (await unreadPdfsOf(draft, wiki, source)).length);

  try {
    for (const [index, source] of sources.entries()) {
      await draft.task.step("Checking extracts", index, sources.length);
      if (!(await isCurrent(source, entries.get(source.path)))) await judge(source, closed);
    }
    const waiting = sources.filter(({ path }) => entries.get(path)?.unread !== undefined);
    if (context.opensPdfs && waiting.length <= READ_UNASKED) for (const source of waiting) await judge(source, open);
  } finally {
    // Also when cancelled, so that a first check which is often interrupted still comes to an end.
    const lasting = [...entries].filter(([, { stamp }]) => stamp !== null);
    if (hasLearnt) await draft.host.cache.set(CACHE_KEY, Object.fromEntries(lasting));
  }
  return entries;
}

function coverageOf(all: readonly Judged[]): string {
  const count = (outcome: Judged["outcome"]): number => all.filter((each) => each.outcome === outcome).length;
  const part = (number: number, words: string): string[] => (number === 0 ? [] : [`${number} ${words}`]);
  const reasons = [
    ...groupBy(
      all.flatMap(({ reason }) => reason ?? []),
      (reason) => reason,
    ),
  ].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  const parts = [
    `${count("borne-out")} borne out by a kept copy`,
    ...part(count("misquoted"), "not found in it"),
    ...reasons
      .slice(0, REASONS_NAMED)
      .flatMap(([reason, { length }]) => part(length, `unverifiable because ${reason}`)),
    ...part(reasons.slice(REASONS_NAMED).flatMap(([, each]) => each).length, "unverifiable for other reasons"),
    ...part(count("restated") + count("empty"), "with no quotation to check"),
  ];
  const [others, extracts] = [count("other"), all.length - count("other")];
  return [
    extracts > 0 && `Of ${counted(extracts, "extract")}: ${parts.join("; ")}.`,
    reasons.some(([reason]) => reason === REASONS.unopened) &&
      "“More… → Read the kept PDFs” reads those that are unread.",
    others > 0 && `Not taken for extracts: ${counted(others, "quote callout")} outside the Extracts section.`,
  ]
    .filter(Boolean)
    .join(" ");
}
