import { nameKey } from "../../markdown/names";
import { areSame, groupBy } from "../../text/collections";
import { compareText } from "../../text/fold";
import { folderOf, joinPath, nameOf, relativePath } from "../../text/paths";

/** Finds the file that a link leads to, by Obsidian's rules. Paths in and out are relative to the wiki. */
export class LinkResolver {
  /** Made when the first link needs it. The links that we write are relative, and do not. */
  private byName: Map<string, string[]> | undefined;
  private readonly byPath = new Map<string, string>();
  /** By the linking page's folder and the target. */
  private readonly answers = new Map<string, readonly string[]>();

  /** `folder` is the wiki's place in its vault, and `otherFiles` are paths from the vault's root. */
  constructor(
    wikiFiles: Iterable<string>,
    private readonly folder: string,
    otherFiles: readonly string[] = [],
  ) {
    for (const path of wikiFiles) this.add(folder === "" ? path : `${folder}/${path}`, path);
    for (const path of otherFiles) this.add(path, relativePath(folder, path));
  }

  resolve(target: string, fromPage: string): string | null {
    return this.candidates(target, fromPage)[0] ?? null;
  }

  /** Obsidian takes the first. More than one means that the link is ambiguous. */
  candidates(target: string, fromPage: string): readonly string[] {
    const question = `${folderOf(fromPage)}\0${target}`;
    let answer = this.answers.get(question);
    if (!answer) this.answers.set(question, (answer = this.look(target, fromPage)));
    return answer;
  }

  private look(target: string, fromPage: string): string[] {
    const here = nameKey(joinPath(this.folder, folderOf(fromPage)));
    const written = nameKey(target);
    const asPage = this.find(`${written}.md`, here);
    return (asPage.length > 0 ? asPage : this.find(written, here)).flatMap((key) => this.byPath.get(key) ?? []);
  }

  private find(written: string, here: string): string[] {
    const isRelative = /^\.\.?\//.test(written);
    const exact = isRelative ? [joinPath(here, written)] : [joinPath(written), joinPath(here, written)];
    const found = exact.find((key) => this.byPath.has(key));
    if (found !== undefined) return [found];
    if (isRelative || written.startsWith("/")) return [];
    this.byName ??= groupBy(this.byPath.keys(), nameOf);
    const ending = (this.byName.get(nameOf(written)) ?? []).filter((key) => key.endsWith(`/${written}`));
    const nearness = (key: string): number => (key.startsWith(`${here}/`) ? 0 : 1);
    return ending.sort((a, b) => nearness(a) - nearness(b) || a.length - b.length || compareText(a, b));
  }

  private add(vaultPath: string, path: string): void {
    const key = nameKey(vaultPath);
    this.byPath.set(key, path);
  }
}

const lastMade = new Map<boolean, { paths: string[]; resolver: LinkResolver }>();

/** Most edits leave every file where it was, so the last resolver of a wiki alone, and of one in its vault, is kept. */
export function resolverFor(wikiFiles: Iterable<string>, folder: string, otherFiles: readonly string[]): LinkResolver {
  const own = [...wikiFiles];
  const [paths, isAlone] = [[folder].concat(own, "", otherFiles), otherFiles.length === 0];
  const last = lastMade.get(isAlone);
  if (last && areSame(last.paths, paths)) return last.resolver;
  const resolver = new LinkResolver(own, folder, otherFiles);
  lastMade.set(isAlone, { paths, resolver });
  return resolver;
}
