import { readClip } from "../formats/clip";
import { decodeText } from "../text/decode";
import { writeGist } from "../language/gist";
import { wikilink } from "../markdown/links";
import { readHeader, setProperties } from "../markdown/properties";
import { asList, asTexts } from "../markdown/yaml/read";
import { Refusal, messageOf } from "../refusal";
import { IdentityIndex } from "../sources/identity";
import { KeyIssuer, isKeyable, sourcePath } from "../sources/keys";
import { newSourcePage } from "../sources/page";
import { hash } from "../text/hash";
import { nameOf } from "../text/paths";
import { listed } from "../text/wording";
import { recordFence, setRecord } from "../wiki/record";
import { type Source, sourceOf } from "../wiki/source";
import type { Wiki } from "../wiki/wiki";
import type { Operation, WikiDraft } from "../wiki/wiki-draft";
import type { Work } from "../wiki/work";
import { type Arrival, type Input, LARGEST_NOTE, gatherArrivals } from "./arrivals";
import { type Clip, CopyKeeper } from "./copies";
import { fillGaps } from "./fill-gaps";
import { type IngestResult, type IngestStatus, tally } from "./report";

type Filed = { status: IngestStatus; source: Source; notes: string[] };

const COMPLETENESS_NOTES = {
  full: [],
  partial: ["The clip holds only part of the paper."],
  empty: ["The clip holds none of the paper's text."],
};

/** Ingests files and folders, or the inbox when none is given. One that fails does not stop the others. */
export function ingest(inputs: readonly Input[]): Operation<IngestResult[]> {
  return {
    name: "ingest",
    async run(draft) {
      const wiki = await draft.wiki();
      const { inbox } = wiki.settings.paths;
      const arrivals = await gatherArrivals(draft, wiki, inputs.length > 0 ? inputs : [{ given: inbox, path: inbox }]);
      const batch = new Batch(draft, wiki);
      const results: IngestResult[] = [];
      for (const [index, arrival] of arrivals.entries()) {
        await draft.task.step(`Reading ${nameOf(arrival.path)}`, index, arrivals.length);
        results.push(await batch.take(arrival));
      }
      const [only] = results;
      const isSingle = only !== undefined && results.length === 1;
      return {
        subject: isSingle ? [only.key, only.title].filter(Boolean).join(" | ") : tally(results),
        details: results.map(
          ({ status, key, input }) => `${status}: ${[key, nameOf(input)].filter(Boolean).join(" from ")}`,
        ),
        result: results,
      };
    },
  };
}

/** Later files of a batch see the works that earlier ones brought. */
class Batch {
  private readonly known: IdentityIndex;
  private readonly keys: KeyIssuer;
  private readonly copies: CopyKeeper;

  constructor(
    private readonly draft: WikiDraft,
    private readonly wiki: Wiki,
  ) {
    this.known = new IdentityIndex(wiki.everySource);
    this.keys = new KeyIssuer(draft, wiki);
    this.copies = new CopyKeeper(draft, wiki);
  }

  async take(arrival: Arrival): Promise<IngestResult> {
    const failure = {
      input: arrival.given,
      entry: null,
      title: null,
      status: "failed" as const,
      key: null,
      path: null,
    };
    if (arrival.refusal !== null) return { ...failure, message: arrival.refusal };
    try {
      const clip = await this.read(arrival.path);
      const { work } = clip.reading;
      const existing = this.known.withFile(clip.sha256) ?? this.known.sameWork(work);
      const { status, source, notes } = existing ? await this.addTo(existing, clip) : await this.addNew(clip);
      this.known.put(source);
      return {
        ...failure,
        title: work.title,
        status,
        key: source.key,
        path: source.path,
        message: notes.join(" ") || null,
      };
    } catch (error) {
      if (error instanceof Refusal) return { ...failure, message: error.message };
      throw error;
    }
  }

  private async read(path: string): Promise<Clip> {
    const bytes = await this.draft.bytes(path).catch((error: unknown) => {
      throw new Refusal(`It cannot be read: ${messageOf(error)}`);
    });
    if (!bytes) throw new Refusal("The file is no longer there.");
    if (bytes.length > LARGEST_NOTE)
      throw new Refusal(`It is larger than ${LARGEST_NOTE / 1e6} MB, the limit for a note.`);
    const text = decodeText(bytes);
    if (text === null) throw new Refusal("It is not text, whatever its name says.");
    if (text.trim() === "") throw new Refusal("The file is empty.");
    if (recordFence(text) && "citekey" in readHeader(text).values) {
      throw new Refusal(
        "It is the source page of a wiki, not a paper. Move it into this wiki's folder to make it part of it.",
      );
    }
    return { path, bytes, text, sha256: hash(bytes), reading: readClip(text, nameOf(path)) };
  }

  private async addNew(clip: Clip): Promise<Filed> {
    const { work, prose, completeness, warnings } = clip.reading;
    const key = this.keys.issue(work);
    const path = sourcePath(this.wiki, key);
    this.draft.requireFree(path);
    const copy = await this.copies.keep(clip, key, path, []);
    const page = {
      key,
      work,
      gist: writeGist({ title: work.title, abstract: work.abstract, prose }),
      properties: { copies: [wikilink(path, copy.path)] },
      record: { metadata_from: "clip", provisional_key: !isKeyable(work), copies: [copy.record] },
    };
    this.draft.create(path, newSourcePage(page, this.wiki.settings, this.draft.today));
    const similar = this.known
      .resembling(work)
      .map((other) => `It resembles ${other.key}, but too little to merge them.`);
    const notes = [...COMPLETENESS_NOTES[completeness], ...missingNote(work), ...warnings, ...similar];
    return { status: "added", source: await this.reread(path), notes };
  }

  private async addTo(source: Source, clip: Clip): Promise<Filed> {
    const repeated = await this.copies.repeated(clip, source);
    if (repeated) {
      const restored = await this.copies.restore(clip, repeated, source.path);
      return {
        status: "duplicate",
        source,
        notes: [`Already in the wiki as ${source.key}.`, ...(restored ? ["Its missing copy is restored."] : [])],
      };
    }
    if (source.page.problem) {
      throw new Refusal(
        `It belongs to ${source.path}, which cannot be edited at line ${source.page.problem.line}: ${source.page.problem.message}.`,
      );
    }
    // The page is edited first: if it refuses, nothing of this clip has been moved.
    let filled: string[] = [];
    await this.draft.edit(source.path, (text) => {
      const result = fillGaps(text, source, clip.reading, this.wiki.settings);
      filled = result.filled;
      return setRecord(result.text, { metadata_from: source.record.metadataFrom ?? "page" });
    });
    const earlier = source.record.copies;
    const copy = await this.copies.keep(clip, source.key, source.path, earlier);
    await this.draft.edit(source.path, (text) => {
      const linked = setProperties(text, {
        copies: [...asTexts(source.page.properties.copies), wikilink(source.path, copy.path)],
      });
      return setRecord(linked, { copies: [...asList(source.page.record.copies), copy.record] });
    });
    const { version } = clip.reading;
    const isNewVersion = version !== null && earlier.length > 0 && earlier.every((other) => other.version !== version);
    const notes = [
      isNewVersion ? `Kept as ${version} of ${source.key}.` : `Kept as another copy of ${source.key}.`,
      ...(filled.length > 0 ? [`It filled in the ${listed(filled)}.`] : []),
    ];
    return { status: isNewVersion ? "new-version" : "merged", source: await this.reread(source.path), notes };
  }

  private async reread(path: string): Promise<Source> {
    const page = await this.draft.page(path);
    const source = page && sourceOf(page);
    if (!source) throw new Error(`${path} was written, but does not read as a source`);
    return source;
  }
}

function missingNote({ authors, year }: Work): string[] {
  const missing = [...(authors.length === 0 ? ["authors"] : []), ...(year === null ? ["year"] : [])];
  return missing.length === 0 ? [] : [`It gives no ${listed(missing, "or")}: use Edit details to add what you know.`];
}
