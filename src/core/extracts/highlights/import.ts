import { isPdfCopy } from "../../compile/copy-text";
import { KeptTexts } from "../../evidence/kept-texts";
import { type PdfHighlight, readHighlights } from "../../formats/pdf/highlights";
import { UnreadablePdf } from "../../formats/pdf/open";
import { copyPathsOf } from "../../kept-text/owners";
import { asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { type Task, partOf } from "../../task";
import { unique } from "../../text/collections";
import { nameOf } from "../../text/paths";
import { counted } from "../../text/wording";
import { readExtracts } from "../../wiki/evidence/extracts";
import { readRecord, setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { withExtracts } from "../write";
import { type Highlighted, asExtracts, lettersIn } from "./as-extracts";

export interface HighlightResult {
  key: string;
  path: string;
  /** The ids of the new extracts. */
  added: string[];
  /** How many of those could not be matched with the kept text, and say so. */
  unanchored: number;
  /** Highlights that were imported before, or whose words the page has. */
  known: number;
  /** Highlights with no text under them, as on a scan or a figure. */
  withoutText: number;
  failures: string[];
}

interface Gathered extends Pick<HighlightResult, "known" | "withoutText" | "failures"> {
  fresh: Highlighted[];
}

/** Two programs' readings of one highlight differ by a word at either end. */
const SAME_SHARE = 0.8;

/** Adds the highlights that works' PDFs hold as extracts. Works that have none are left out of the result. */
export function importHighlights(references: readonly string[] | "all"): Operation<HighlightResult[]> {
  let gathered: Map<string, Gathered> | undefined;
  const gatherAll = async (draft: WikiDraft): Promise<Map<string, Gathered>> => {
    const wiki = await draft.wiki();
    const sources = references === "all" ? wiki.sources : unique(references.map((each) => wiki.requireSource(each)));
    const all = new Map<string, Gathered>();
    for (const [index, source] of sources.entries()) {
      await draft.task.step("Reading highlights", index, sources.length);
      const found = await gather(draft, wiki, source, partOf(draft.task, index, sources.length));
      if (references !== "all" && pdfsOf(wiki, source).length === 0)
        found.failures.push("It has no PDF on this device. Get its copy first.");
      if (found.fresh.length + found.known + found.withoutText + found.failures.length > 0) all.set(source.key, found);
    }
    return all;
  };
  return {
    name: "highlights",
    isFilingOnly: true,
    prepare: async (draft) => void (gathered = await gatherAll(draft)),
    async run(draft) {
      const wiki = await draft.wiki();
      const results: HighlightResult[] = [];
      for (const [key, found] of (gathered ??= await gatherAll(draft))) {
        await draft.task.step("Adding extracts", results.length, gathered.size);
        results.push(await write(draft, wiki.requireSource(key), found));
      }
      const changed = results.filter(({ added }) => added.length > 0);
      const from = changed.length === 1 ? changed[0]?.key : counted(changed.length, "paper");
      return {
        subject: `${counted(changed.flatMap(({ added }) => added).length, "extract")} from ${from}`,
        result: results,
      };
    },
  };
}

/** In whole sentences. The first gives the total. */
export function describeHighlights(results: readonly HighlightResult[]): string[] {
  const sum = (count: (result: HighlightResult) => number): number =>
    results.reduce((all, each) => all + count(each), 0);
  const [added, known, blank] = [
    sum((each) => each.added.length),
    sum((each) => each.known),
    sum((each) => each.withoutText),
  ];
  const unanchored = sum((each) => each.unanchored);
  return [
    added > 0
      ? `Added ${counted(added, "extract")} from highlights.`
      : `No ${known + blank > 0 ? "new " : ""}highlights were found${blank > 0 ? " on text" : ""}.`,
    unanchored > 0 && `Marked as unanchored, since the kept text reads differently there: ${unanchored}.`,
    known > 0 && `Passed over, as imported before or already on the page: ${counted(known, "highlight")}.`,
    blank > 0 && `Left out, with no text under them: ${counted(blank, "highlight")}. A scan needs OCR first.`,
    ...results.flatMap(({ key, failures }) => failures.map((failure) => `${key}: ${failure}`)),
  ].filter((line) => line !== false);
}

/** The work's PDFs that are on this device, kept or only linked. */
export function pdfsOf(wiki: Wiki, source: Source): string[] {
  return copyPathsOf(wiki, source).filter((path) => isPdfCopy({ file: path }) && wiki.files.has(path));
}

async function gather(draft: WikiDraft, wiki: Wiki, source: Source, task: Task): Promise<Gathered> {
  const found: Gathered = { fresh: [], known: 0, withoutText: 0, failures: [] };
  const imported = new Set(asTexts(source.page.record.highlights));
  const kept = new KeptTexts({ host: draft.host, task, bytes: (path) => draft.bytes(path) }, wiki);
  for (const path of pdfsOf(wiki, source)) {
    try {
      const bytes = await draft.bytes(path);
      const all = bytes ? await readHighlights(draft.host.pdf, bytes, task) : [];
      const worded = all.filter(({ text }) => lettersIn(text) !== "");
      const isNew = ({ id }: PdfHighlight): boolean => !imported.has(id) && Boolean(imported.add(id));
      const fresh = worded.filter(isNew);
      found.withoutText += all.length - worded.length;
      found.known += worded.length - fresh.length;
      const copy = fresh.length === 0 ? undefined : (await kept.of(source)).find((each) => each.path === path);
      if (copy && "problem" in copy) throw new UnreadablePdf(copy.detail ?? "It is not on this device.");
      if (copy) found.fresh = found.fresh.concat(asExtracts(fresh, copy, draft.today));
    } catch (error) {
      if (!(error instanceof UnreadablePdf)) throw error;
      found.failures.push(`${nameOf(path)} cannot be read. ${error.message}`);
    }
  }
  return found;
}

async function write(
  draft: WikiDraft,
  { key, path }: Source,
  { fresh, ...counts }: Gathered,
): Promise<HighlightResult> {
  const result: HighlightResult = { key, path, added: [], unanchored: 0, ...counts };
  if (fresh.length === 0) return result;
  try {
    await draft.edit(path, (text) => {
      const imported = asTexts(readRecord(text).values.highlights);
      const present = readExtracts(text).map(({ page, quotations }) => {
        return { page, letters: lettersIn(quotations.map((each) => each.text).join(" ")) };
      });
      const wanted = fresh.filter(({ ids, page, extract }) => {
        const letters = lettersIn(extract.quotation);
        const isThere = present.some((other) => (other.page ?? page) === page && areSame(other.letters, letters));
        return !isThere && !ids.every((id) => imported.includes(id));
      });
      const written = withExtracts(
        text,
        path,
        wanted.map(({ extract }) => extract),
      );
      // Those that the page had are recorded too, so that they stay away once they are deleted.
      const recorded = setRecord(written.text, {
        highlights: unique([...imported, ...fresh.flatMap(({ ids }) => ids)]),
      });
      result.added = written.ids;
      result.unanchored = wanted.filter(({ extract }) => extract.unanchored).length;
      result.known += fresh.length - wanted.length;
      return recorded;
    });
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...result, failures: [...result.failures, error.message] };
  }
}

function areSame(a: string, b: string): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  if (shorter.length < longer.length * SAME_SHARE) return false;
  // A viewer copies the marks of citations, which the paper's own wording leaves out.
  const bare = (letters: string): string => letters.replace(/\d/g, "") || letters;
  const trim = shorter.length >= 60 ? 8 : 0;
  return trim === 0 ? longer.includes(shorter) : bare(longer).includes(bare(shorter.slice(trim, -trim)));
}
