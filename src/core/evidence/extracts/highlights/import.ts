import { type PdfHighlight, readHighlights } from "../../../formats/pdf/highlights";
import { UnreadablePdf } from "../../../formats/pdf/open";
import { asTexts } from "../../../markdown/yaml/read";
import { Refusal } from "../../../refusal";
import { type Task, partOf } from "../../../task";
import { unique } from "../../../text/collections";
import { nameOf } from "../../../text/paths";
import { counted } from "../../../text/wording";
import { readRecord, setRecord } from "../../../wiki/record";
import type { Source } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";
import type { Operation, WikiDraft } from "../../../wiki/wiki-draft";
import { isPdfCopy } from "../../kept-text/copy-text";
import { KeptTexts } from "../../kept-text/kept-texts";
import { copyPathsOf } from "../../kept-text/owners";
import { withExtracts } from "../write";
import { type Highlighted, asExtracts, lettersIn, printsOf } from "./as-extracts";
import { withNotesOnPresent } from "./present";

interface HighlightResult {
  key: string;
  path: string;
  /** The ids of the new extracts. */
  added: string[];
  /** How many of those could not be matched with the kept text, and say so. */
  unanchored: number;
  /** Highlights that were imported before, or whose words the page has. */
  known: number;
  /** Those of them whose note was put on the extract that is there. */
  noted: number;
  /** Sticky notes and text boxes, which mark no words and are not imported. */
  looseNotes: number;
  /** Highlights with no text under them, as on a scan or a figure. */
  withoutText: number;
  failures: string[];
}

interface Gathered extends Pick<HighlightResult, "known" | "looseNotes" | "withoutText" | "failures"> {
  fresh: Highlighted[];
}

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
      if (found.fresh.length + found.known + found.looseNotes + found.withoutText + found.failures.length > 0)
        all.set(source.key, found);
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
      const changed = results.filter(({ added, noted }) => added.length + noted > 0);
      const [added, noted] = [changed.flatMap((each) => each.added).length, changed.some((each) => each.noted > 0)];
      const from = changed.length === 1 ? changed[0]?.key : counted(changed.length, "paper");
      return {
        subject: `${added === 0 && noted ? "notes" : counted(added, "extract")} from ${from}`,
        result: results,
      };
    },
  };
}

/** In whole sentences. The first gives the total. */
export function describeHighlights(results: readonly HighlightResult[], isDone = true): string[] {
  const sum = (count: (result: HighlightResult) => number): number =>
    results.reduce((all, each) => all + count(each), 0);
  const [added, known, blank] = [
    sum((each) => each.added.length),
    sum((each) => each.known),
    sum((each) => each.withoutText),
  ];
  const [unanchored, noted, loose] = [
    sum((each) => each.unanchored),
    sum((each) => each.noted),
    sum((each) => each.looseNotes),
  ];
  return [
    added > 0
      ? `${isDone ? "Added" : "This adds"} ${counted(added, "extract")} from highlights.`
      : `No ${known + blank > 0 ? "new " : ""}highlights were found${blank > 0 ? " on text" : ""}.`,
    unanchored > 0 && `Marked as unanchored, since the kept text reads differently there: ${unanchored}.`,
    known > 0 && `Passed over, as imported before or already on the page: ${counted(known, "highlight")}.`,
    noted > 0 && `Put on the extracts that were there: ${counted(noted, "note")}.`,
    loose > 0 &&
      `Left out, since they mark no words: ${counted(loose, "sticky note or text box", "sticky notes or text boxes")}.`,
    blank > 0 && `Left out, with no text under them: ${counted(blank, "highlight")}. A scan needs OCR first.`,
    ...results.flatMap(({ key, failures }) => failures.map((failure) => `${key}: ${failure}`)),
  ].filter((line) => line !== false);
}

/** The work's PDFs that are on this device, kept or only linked. */
export function pdfsOf(wiki: Wiki, source: Source): string[] {
  return copyPathsOf(wiki, source).filter((path) => isPdfCopy({ file: path }) && wiki.files.has(path));
}

async function gather(draft: WikiDraft, wiki: Wiki, source: Source, task: Task): Promise<Gathered> {
  const found: Gathered = { fresh: [], known: 0, looseNotes: 0, withoutText: 0, failures: [] };
  const imported = new Set(asTexts(source.page.record.highlights));
  const kept = new KeptTexts({ host: draft.host, task, bytes: (path) => draft.bytes(path) }, wiki);
  for (const path of pdfsOf(wiki, source)) {
    try {
      const bytes = await draft.bytes(path);
      const { highlights: all = [], looseNotes = 0 } = bytes ? await readHighlights(draft.host.pdf, bytes, task) : {};
      const worded = all.filter(({ text }) => lettersIn(text) !== "");
      const isNew = (highlight: PdfHighlight): boolean =>
        printsOf(highlight).filter((print) => !imported.has(print) && imported.add(print)).length > 0;
      const fresh = worded.filter(isNew);
      found.looseNotes += looseNotes;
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
  const result: HighlightResult = { key, path, added: [], unanchored: 0, noted: 0, ...counts };
  if (fresh.length === 0) return result;
  try {
    await draft.edit(path, (text) => {
      const imported = asTexts(readRecord(text).values.highlights);
      const passages = fresh.map((each) => ({ ...each, text: each.extract.quotation, comment: each.extract.comment }));
      const onPage = withNotesOnPresent(text, passages);
      const wanted = onPage.absent.filter(({ ids }) => !ids.every((id) => imported.includes(id)));
      const written = withExtracts(
        onPage.text,
        path,
        wanted.map(({ extract }) => extract),
      );
      // Those that the page had are recorded too, so that they stay away once they are deleted.
      const recorded = setRecord(written.text, {
        highlights: unique([...imported, ...fresh.flatMap(({ prints }) => prints)]),
      });
      result.added = written.ids;
      result.noted = onPage.noted;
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
