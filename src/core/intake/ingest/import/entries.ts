import { withNotesOnPresent } from "../../../evidence/extracts/highlights/present";
import { withHighestRecorded } from "../../../evidence/extracts/write";
import type { Bibliography, Entry, Highlight } from "../../../formats/bibliography";
import { writeGist } from "../../../language/gist";
import { wikilink } from "../../../markdown/links";
import { setProperties } from "../../../markdown/properties";
import { asList, asTexts } from "../../../markdown/yaml/read";
import { linkedToCopies, renderExtracts } from "../../../papers/sources/extracts";
import { isKeyable } from "../../../papers/sources/keys";
import { unique } from "../../../text/collections";
import { counted, listed } from "../../../text/wording";
import { type ImportRecord, setRecord, storedImport } from "../../../wiki/record";
import type { Extract } from "../../../wiki/sources/extracts";
import type { Source } from "../../../wiki/sources/source";
import { listedFields } from "../../resolve/field-names";
import type { Batch } from "../batch";
import type { KeptCopy, Owner } from "../kept-copy";
import { type Filed, type IngestResult, failure, requireEditable, resultOf } from "../report";
import { type Attached, attachPdfs, attachmentLabel, claimPdfs, isPdfName } from "./attachments";
import { type Base, baseOf, valueHash } from "./base";
import { type Claim, EarlierImport, isUnchanged } from "./matching";
import type { Removals } from "./three-way";
import { type Update, entryProperties, renderNotes, updatePage, withAddition } from "./update";

/** The name of the origin that is read directly, and so is always whole and always the same library. */
export const ZOTERO = "zotero";

export interface Origin {
  /** What each work's record remembers it by: a file's name, or "zotero". */
  name: string;
  /** As the user gave it, for the report. */
  given: string;
  /** What the paths of attachments start from: absolute, or from the wiki's folder. Null when it is not known. */
  folder: string | null;
}

/** Files every entry of one bibliography: as a new page, or into the page that it already has. */
export class EntryImport {
  constructor(
    private readonly batch: Batch,
    private readonly origin: Origin,
  ) {}

  /** One result for each entry, lost ones included. `dropped` lists the works that the origin no longer has. */
  async run({ entries, lost }: Bibliography): Promise<{ results: IngestResult[]; dropped: string[] }> {
    const { batch, origin } = this;
    const bases = new Map<Entry, Base>();
    for (const [index, entry] of entries.entries()) {
      await batch.draft.task.step("Comparing entries", index, entries.length);
      bases.set(entry, baseOf(entry));
    }
    const earlier = new EarlierImport(origin.name, batch.known.all(), bases);
    batch.keys.reserve(entries.flatMap(({ key }) => key ?? []));
    const results: IngestResult[] = [];
    for (const [entry, base] of bases) {
      await batch.draft.task.step("Importing", results.length, entries.length);
      const about = { input: origin.given, entry: entry.id, title: entry.work.title };
      results.push(await resultOf(about, () => this.file(entry, base, earlier)));
    }
    const lineOf = (line: number | null, message: string): string =>
      line === null || /\blines? \d/i.test(message) ? "" : `Line ${line}: `;
    const failures = lost.map(({ id, line, message }) => ({
      ...failure(origin.given, lineOf(line, message) + message),
      entry: id,
    }));
    return { results: [...results, ...failures], dropped: earlier.dropped() };
  }

  private file(entry: Entry, base: Base, earlier: EarlierImport): Promise<Filed> {
    const { known } = this.batch;
    const claim = earlier.claimOf(entry);
    const byKey = (): Source | null => (entry.key === null ? null : known.sameByKey(entry.key, entry.work));
    const source = (claim && known.get(claim.key)) ?? byKey() ?? known.sameWork(entry.work);
    return source ? this.update(source, entry, base, claim ?? earlier.claimIn(source.key)) : this.add(entry, base);
  }

  private async add(entry: Entry, base: Base): Promise<Filed> {
    const { batch } = this;
    const { work } = entry;
    const key = entry.key === null ? batch.keys.issue(work) : batch.keys.admit(entry.key);
    const path = batch.keys.pathFor(key);
    batch.draft.requireFree(path);
    const similar = batch.resemblances(work);
    const pdfs = await this.attach(entry, [], { key, path, work, copies: [] });
    const source = await batch.createPage(path, {
      key,
      work,
      gist: work.abstract === null ? null : writeGist({ ...work, prose: "" }),
      notes: renderNotes(entry.notes, batch.options.agent),
      extracts: renderExtracts(entry.highlights, { path, text: "" }, copyFinder(pdfs.added)),
      properties: {
        ...entryProperties(entry),
        copies: pdfs.added.map((pdf) => wikilink(path, pdf.path)),
        created: entry.added,
      },
      record: {
        metadata_from: this.origin.name === ZOTERO ? ZOTERO : "bibliography",
        provisional_key: entry.key === null && !isKeyable(work),
        arrival_keys: keysOf(entry).filter((other) => other !== key),
        copies: pdfs.added.map(({ record }) => record),
        bibtex: entry.fields,
        last_extract: entry.highlights.length > 0 ? `e${entry.highlights.length}` : null,
        imports: [this.recordOf(entry, base, pdfs.kept.map(valueHash))],
      },
    });
    const renamed =
      entry.key !== null && key !== entry.key ? [`Another work has the key ${entry.key}, so this one is ${key}.`] : [];
    return { status: "added", source, notes: [...entry.warnings, ...renamed, ...pdfs.notes, ...similar] };
  }

  private async update(source: Source, entry: Entry, base: Base, claim: Claim | undefined): Promise<Filed> {
    const { draft, wiki } = this.batch;
    const recorded = claim && source.record.imports[claim.index];
    const keptFiles = recorded?.base.files ?? [];
    const isSame = recorded?.id === entry.id && isUnchanged(base, recorded.base);
    const newKeys = keysOf(entry).filter(
      (key) => ![source.key, ...source.record.formerKeys, ...source.record.arrivalKeys].includes(key),
    );
    const unchanged: Filed = { status: "duplicate", source, notes: [`Already in the wiki as ${source.key}.`] };
    claimPdfs(this.batch, entry.files, this.origin.folder);
    if (isSame && newKeys.length === 0 && this.filesToCopy(entry, keptFiles).length === 0) return unchanged;

    requireEditable(source);
    // The page is edited first: if it refuses, no PDF has been taken for it.
    let update: Omit<Update, "text"> = { brought: [], removed: [], overruled: [] };
    const earlier = recorded ? { base: recorded.base, removals: this.removalsFor(entry, recorded) } : null;
    // Those that did not come this time, as when their file is absent, must not be new when they come again.
    const seen = unique([...(recorded?.base.highlights ?? []), ...(base.highlights ?? [])]);
    const recording = (text: string, files: readonly string[]): string => {
      const imports = asList(source.page.record.imports).toSpliced(
        claim?.index ?? Infinity,
        1,
        this.recordOf(entry, { ...base, highlights: seen }, files),
      );
      return setRecord(text, { arrival_keys: [...source.record.arrivalKeys, ...newKeys], imports });
    };
    await draft.edit(source.path, (text) => {
      const { text: edited, ...names } = updatePage(
        text,
        source,
        entry,
        earlier,
        wiki.settings,
        this.batch.options.agent,
      );
      update = names;
      return recording(edited, keptFiles);
    });
    const pdfs = await this.attach(entry, keptFiles, { ...source, copies: source.record.copies });
    const highlights = entry.highlights.filter(({ id }) => !recorded?.base.highlights?.includes(valueHash(id)));
    const copies = [...wiki.copiesOf(source).map((copy) => ({ path: copy.path, record: copy })), ...pdfs.added];
    let taken = 0;
    await draft.edit(source.path, (text) => {
      // Only extracts that were made here or from the PDF: the origin's own may rightly be alike.
      const isOurs = ({ labelled }: Extract): boolean => Boolean(labelled.Checked ?? labelled.Unanchored);
      const onPage = withNotesOnPresent(text, highlights, isOurs);
      taken = onPage.absent.length + onPage.noted;
      const added = withAddition(
        linkedToCopies(onPage.text, source.path, entry.highlights, copyFinder(pdfs.added)),
        "Extracts",
        renderExtracts(onPage.absent, { path: source.path, text }, copyFinder(copies)),
      );
      const extended = highlights.length > 0 ? withHighestRecorded(added) : added;
      return pdfs.kept.length === 0
        ? extended
        : recording(withPdfs(extended, source, pdfs.added), [...keptFiles, ...pdfs.kept.map(valueHash)]);
    });

    const brought = [
      ...update.brought,
      ...(pdfs.added.length > 0 ? ["PDF"] : []),
      ...(taken > 0 ? [counted(taken, "highlight")] : []),
    ];
    const isMerged = brought.length + update.removed.length > 0;
    const notes = [
      ...(brought.length > 0
        ? [`It ${recorded ? "updated" : "filled in"} the ${listedFields(brought)} of ${source.key}.`]
        : []),
      ...(update.removed.length > 0
        ? [`It removed the ${listed(update.removed)} of ${source.key}, which the entry no longer has.`]
        : []),
      ...(isMerged ? [] : unchanged.notes),
      ...(update.overruled.length > 0
        ? [`The ${listed(update.overruled)} changed there and here, so yours stands.`]
        : []),
      ...(isSame ? [] : entry.warnings),
      ...pdfs.notes,
    ];
    return { status: isMerged ? "merged" : "duplicate", source: await this.batch.reread(source.path), notes };
  }

  /** Many files are called refs.bib, and one that is being written may end anywhere. Neither shows a removal. */
  private removalsFor(entry: Entry, recorded: ImportRecord): Removals {
    if (entry.warnings.length > 0) return "none";
    return this.origin.name === ZOTERO || (this.place !== undefined && this.place === recorded.at) ? "all" : "members";
  }

  private get place(): string | undefined {
    return this.origin.folder === null ? undefined : valueHash(this.origin.folder);
  }

  private filesToCopy(entry: Entry, kept: readonly string[]): string[] {
    return this.batch.options.pdfs === false
      ? []
      : entry.files.filter((file) => isPdfName(file) && !kept.includes(valueHash(file)));
  }

  private attach(entry: Entry, kept: readonly string[], owner: Owner): Promise<Attached> {
    return attachPdfs(this.batch, this.filesToCopy(entry, kept), this.origin.folder, owner);
  }

  private recordOf({ id }: Entry, base: Base, files: readonly string[]): object {
    return storedImport({ from: this.origin.name, at: this.place, id, base: { ...base, files: [...files] } });
  }
}

function keysOf({ key, otherKeys }: Entry): string[] {
  return unique(key === null ? otherKeys : [key, ...otherKeys]);
}

function withPdfs(text: string, { path, page }: Source, pdfs: readonly KeptCopy[]): string {
  const linked = setProperties(text, {
    copies: [...asTexts(page.properties.copies), ...pdfs.map((pdf) => wikilink(path, pdf.path))],
  });
  return setRecord(linked, { copies: [...asList(page.record.copies), ...pdfs.map(({ record }) => record)] });
}

function copyFinder(copies: readonly KeptCopy[]): (highlight: Highlight) => string | undefined {
  return ({ file }) => copies.find(({ record }) => file !== null && record.from === attachmentLabel(file))?.path;
}
