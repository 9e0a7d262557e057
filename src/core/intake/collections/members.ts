import { wikilink } from "../../markdown/links";
import { setProperties } from "../../markdown/properties";
import { asList, asMap, asText, asTexts } from "../../markdown/yaml/read";
import { addTo, unique } from "../../text/collections";
import { setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Manifest } from "./manifest";

/** One state of one item, as its collection names it. */
export interface Upstream {
  id: string;
  revision: string;
}

/** What has come from one collection. Each source's record says so, and so it follows a rename, a merge or an undo. */
export class Members {
  private readonly keysById = new Map<string, string[]>();
  private readonly seen = new Set<string>();

  constructor(
    wiki: Wiki,
    private readonly collection: string,
  ) {
    for (const { key, page } of wiki.everySource)
      for (const entry of asList(page.record.upstream).map(asMap))
        if (entry.collection === collection)
          this.add(key, { id: asText(entry.id) ?? "", revision: asText(entry.revision) ?? "" });
  }

  get count(): number {
    return unique([...this.keysById.values()].flat()).length;
  }

  has({ id, revision }: Upstream): boolean {
    return this.seen.has(`${revision} ${id}`);
  }

  keysOf(id: string): string[] {
    return this.keysById.get(id) ?? [];
  }

  add(key: string, { id, revision }: Upstream): void {
    addTo(this.keysById, id, key);
    this.seen.add(`${revision} ${id}`);
  }

  /** The text of a source's page, with this revision recorded and a link to the manifest. */
  noted(text: string, { path, page }: Source, manifest: Manifest, { id, revision }: Upstream): string {
    const upstream = asList(page.record.upstream);
    const isLinked = upstream.some((entry) => asMap(entry).collection === this.collection);
    const links = [...asTexts(page.properties.in_collections), wikilink(path, manifest.path)];
    const linked = isLinked ? text : setProperties(text, { in_collections: links });
    return setRecord(linked, { upstream: [...upstream, { collection: this.collection, id, revision }] });
  }
}
