import { targetOf } from "../../markdown/links";
import { asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { hash } from "../../text/hash";
import { joinPath, stemOf } from "../../text/paths";
import { LinkResolver } from "../../wiki/links/resolver";
import type { Extract } from "../../wiki/sources/extracts";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { KeptTexts } from "../kept-text/kept-texts";
import { verdictOn } from "../quotations/verdict";
import { locatorOf } from "./locator";

export interface PlaceInCopy {
  /** The copy, from the wiki's folder. */
  path: string;
  /** The PDF's page. */
  page: number | null;
  words: string;
  /** Where to go when the words are not there, such as "#Methods". */
  subpath?: string;
}

interface CopyOfWork {
  source: Source;
  copy: string;
}

/** The work that keeps a file as a copy, or whose page stands for it. */
export function workKeeping(wiki: Wiki, path: string): CopyOfWork | null {
  if (wiki.sourceAt(path)) return null;
  const stem = stemOf(path).toLowerCase();
  // The wiki's own resolver knows nothing of a document outside its folder.
  const outside = new LinkResolver([], wiki.folder, path.startsWith("../") ? [joinPath(wiki.folder, path)] : []);
  const leadsThere = (target: string, from: string): boolean =>
    (wiki.links.resolve(target, from) ?? outside.resolve(target, from)) === path;
  // Menus ask this, and resolving every link of a large wiki would be felt.
  const keeps = ({ page: { properties, path: from } }: Source): boolean =>
    [...asTexts(properties.copies), ...asTexts(properties.file)].some(
      (link) => link.toLowerCase().includes(stem) && leadsThere(targetOf(link), from),
    );
  const source = wiki.everySource.find(keeps);
  return source ? { source, copy: path } : null;
}

/** A file that was ingested from elsewhere in the vault is still there, and is the same paper as its kept copy. */
export function workWithBytes(wiki: Wiki, bytes: Uint8Array): CopyOfWork | null {
  const wanted = hash(bytes);
  const source = wiki.everySource.find(({ record }) => record.copies.some(({ sha256 }) => sha256 === wanted));
  const copy = source && wiki.copiesOf(source).find(({ sha256 }) => sha256 === wanted)?.path;
  return source && copy ? { source, copy } : null;
}

/** The copy that an extract's title links to. */
export function linkedCopy(wiki: Wiki, source: Source, { link }: Extract): string | undefined {
  return (link && wiki.links.resolve(link.target, source.path)) ?? undefined;
}

/** Where the words stand now. Failing that, where the link leads, or where the nearest passage is. */
export async function placeOfExtract(draft: WikiDraft, source: Source, extract: Extract): Promise<PlaceInCopy> {
  const wiki = await draft.wiki();
  const [copy, words] = [linkedCopy(wiki, source, extract), extract.quotations[0]?.text ?? ""];
  const texts = await new KeptTexts(draft, wiki).of(source);
  const found = words === "" ? null : verdictOn(texts, words, { copy, page: extract.page });
  if (found?.verdict === "found")
    return { path: found.copy.path, page: found.page, words, subpath: locatorOf(found.copy.path, found).subpath };
  if (copy !== undefined) return { path: copy, page: extract.page, words, subpath: extract.link?.subpath };
  const path = found?.nearest ? found.copy?.path : texts.find((text) => "text" in text)?.path;
  if (path === undefined) throw new Refusal(`No copy of ${source.label} can be opened on this device.`);
  return { path, page: found?.nearest?.page ?? null, words: found?.nearest?.text ?? words };
}
