import { renderBlock } from "../../markdown/block-edits";
import { wikilink } from "../../markdown/links";
import { freeName, nameKey, safeName, slugify } from "../../markdown/names";
import { type PropertyChanges, setProperties } from "../../markdown/properties";
import { asMap, asText, asTexts } from "../../markdown/yaml/read";
import { isKeyable, keyFor } from "../../papers/sources/keys";
import { newSourcePage } from "../../papers/sources/page";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { appendParagraph } from "../../text/lines";
import { joinPath, stemOf } from "../../text/paths";
import { keyFromName } from "../../wiki/foreign/by-place";
import { foreignWork, givenKey, inProperties } from "../../wiki/foreign/details";
import { tagsOf } from "../../wiki/foreign/evidence";
import { detailNamed, plainLabel } from "../../wiki/foreign/stated";
import { type Page, plainText } from "../../wiki/page";
import { type CopyRecord, recordFence, setRecord } from "../../wiki/record";
import type { Settings } from "../../wiki/settings/settings";
import { workProperties } from "../../wiki/sources/properties";
import { renderReferences } from "../../wiki/sources/references";
import { sourceOf } from "../../wiki/sources/source";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { absentCopy, cardRecord, withCardCopy, withCardExtracts } from "./cards";
import { type Originals, copyRecordOf } from "./originals";
import type { Survey } from "./survey";

/** Makes source pages: out of a note where it lies, or anew for a raw note, which must not be edited. */
export class SourcePages {
  copies = 0;
  /** Those of library cards that were written again as callouts. */
  extracts = 0;
  /** The keys of the notes that could not be given one, by path. */
  readonly unwritten: Record<string, string> = {};
  private readonly taken: Set<string>;
  /** The keys that notes came with, which no other note may be given. */
  private readonly promised: Set<string>;
  /** By slug, from the academic wiki's venue pages. */
  private readonly venueNames: Map<string, string | null>;

  constructor(
    private readonly draft: WikiDraft,
    private readonly settings: Settings,
    private readonly originals: Originals,
    private readonly survey: Survey,
  ) {
    const { papers, notes } = survey;
    const venues = notes.filter(({ properties }) => properties.type === "venue");
    this.venueNames = new Map(venues.map(({ path, properties }) => [stemOf(path), asText(properties.name)]));
    this.taken = new Set(papers.flatMap((page) => sourceOf(page)?.key ?? []).map(nameKey));
    this.promised = new Set(papers.flatMap((page) => givenKey(page) ?? []).map(nameKey));
  }

  /** Only adds lines. Says whether the note could take its properties and its record. */
  async adopt(page: Page): Promise<boolean> {
    const { path, properties } = page;
    const key = sourceOf(page)?.key ?? this.issue(page, keyFromName(path));
    const present = new Set(Object.keys(properties).map(plainLabel));
    const { title, authors, etAl, year, venue, doi, arxiv, url } = foreignWork(page);
    const canLink = !page.problem && !this.isLocked(path) && !present.has("copies");
    const { links, records } = await this.copiesFor(path, page, key, canLink);
    const wanted = { type: "source", citekey: key, ...workProperties({ title, authors, etAl, year, venue }) };
    const supersedes = asTexts(asMap(properties.relationships).supersedes);
    const added = Object.entries({ ...wanted, doi, arxiv, url, supersedes, copies: links }).filter(([name]) => {
      const detail = detailNamed(name);
      // A detail that is there under another name is read from there, so that it is not kept twice.
      const isThere =
        detail !== undefined && ["title", "authors", "venue"].includes(name) && inProperties(page, detail)[0];
      return !present.has(name) && !isThere;
    });
    const journal = "paper-id" in properties && this.venueNames.get(asText(properties.venue) ?? "");
    if (journal && !present.has("journal")) added.push(["journal", journal]);
    const hasProperties = await this.edit(path, (text) => setProperties(text, Object.fromEntries(added)));
    const hasKey = asText(properties.citekey) !== null || (hasProperties && !present.has("citekey"));
    const formerIds = "paper-id" in properties ? asTexts([properties.aliases, properties["citation-key"]]) : [];
    const formerKeys = unique(formerIds).filter((id) => id !== key && !/\s/.test(id));
    const record = {
      adopted: this.draft.today,
      ...cardRecord(page),
      ...(hasKey ? {} : { citekey: key }),
      ...(formerKeys.length > 0 ? { former_keys: formerKeys } : {}),
      ...(records.length > 0 ? { copies: records } : {}),
    };
    if ("key" in properties && page.sections.includes("Extracts"))
      await this.edit(path, (text) => {
        const converted = withCardExtracts(text, path);
        this.extracts += converted.count;
        return converted.text;
      });
    const hasRecord = await this.edit(path, (text) => {
      // The record goes last, as on every source page. Regeneration fills the block.
      const lacksBlock = !page.problem && page.blocks.length + page.blockProblems.length === 0 && !recordFence(text);
      const withBlock = lacksBlock ? appendParagraph(text, renderBlock({ name: "", rows: [] })) : text;
      return setRecord(withReferences(withBlock, page), record);
    });
    if (!hasRecord) this.unwritten[path] = key;
    return hasRecord && hasProperties;
  }

  async createFor(note: Page): Promise<void> {
    const key = this.issue(note, null);
    const path = this.draft.freePath(joinPath(this.settings.paths.sources, safeName(key)));
    const { links, records } = await this.copiesFor(path, note, key, true);
    const properties: PropertyChanges = { tags: tagsOf(note), copies: links };
    // The gist is their summary, so it is not recorded as one that may be written again.
    const record = { adopted: this.draft.today, gist: null, copies: records };
    const source = { key, work: foreignWork(note), gist: plainText(note.gist) || null, notes: "", properties, record };
    this.draft.create(path, newSourcePage(source, this.settings, this.draft.today));
  }

  private issue(page: Page, name: string | null): string {
    const [given, work] = [givenKey(page), foreignWork(page)];
    const made = isKeyable(work) ? keyFor(work, this.settings.keyStyle) : null;
    const wanted = given ?? name ?? made ?? slugify(stemOf(page.path).replace(/^\d{4}-\d\d-\d\d-/, ""));
    const key = freeName(wanted, (each) => {
      return this.taken.has(nameKey(each)) || (each !== given && this.promised.has(nameKey(each)));
    });
    this.taken.add(nameKey(key));
    return key;
  }

  private async copiesFor(
    page: string,
    note: Page,
    key: string,
    canLink: boolean,
  ): Promise<{ links: string[]; records: CopyRecord[] }> {
    const [links, records]: [string[], CopyRecord[]] = [[], []];
    const paths = this.originals.claim(note, key);
    for (const path of canLink ? paths : []) {
      // A wikilink cannot hold these marks.
      const record = /[#^|[\]]/.test(path) ? null : await copyRecordOf(this.draft, path);
      if (!record) continue;
      links.push(wikilink(page, path));
      records.push(withCardCopy(note, path, record));
    }
    this.copies += records.length;
    const absent = canLink && paths.length === 0 ? absentCopy(note) : null;
    if (absent) return { links: [wikilink(page, absent.path)], records: [absent.record] };
    return { links, records };
  }

  private isLocked(path: string): boolean {
    return this.survey.files.get(path)?.isReadOnly === true;
  }

  private async edit(path: string, change: (text: string) => string): Promise<boolean> {
    return !this.isLocked(path) && editIfPossible(this.draft, path, change);
  }
}

/** The academic wiki keeps a reference list in a property. Citations are computed from the callout. */
function withReferences(text: string, { properties, cited }: Page): string {
  const references = asTexts(properties["references-raw"]);
  return references.length === 0 || cited !== "" ? text : appendParagraph(text, renderReferences(references));
}

/** One note that cannot be edited must not stop the others. Says whether it could be. */
export async function editIfPossible(
  draft: WikiDraft,
  path: string,
  change: (text: string) => string,
): Promise<boolean> {
  try {
    await draft.edit(path, change);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
