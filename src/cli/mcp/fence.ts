import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fenced, isWithinReach } from "../../core/agents/reach";
import type { Host } from "../../core/ports";
import { Refusal } from "../../core/refusal";
import { isInside } from "../../core/text/paths";
import { internalFileOf } from "../../core/wiki/standing/evidence";
import type { Wiki } from "../../core/wiki/wiki";
import { realPath } from "../host/disk-files";
import { pathFrom } from "../host/disk-host";

/** Keeps an agent to the wiki, its inbox, its bound manuscripts and the roots that were named at the start. */
export class Fence {
  /** Set during a call that reads files of the agent's choice, since those can name others. */
  private mayRead: ((path: string) => boolean) | null = null;
  /** The stamps of the pages that were found to lie inside. */
  private readonly admitted = new Map<string, string | undefined>();

  constructor(
    private readonly root: string,
    private readonly roots: readonly string[],
  ) {}

  around(host: Host): Host {
    return fenced(host, (path) => this.mayRead?.(path) !== false);
  }

  /** Search, lists and findings quote every page, so none is served while one is a link to a file beyond the fence. */
  admit(wiki: Wiki): void {
    const isOpen = this.openIn(wiki);
    for (const path of wiki.pages.keys()) {
      const stamp = wiki.files.get(path)?.stamp;
      if (this.admitted.get(path) === stamp || wiki.vocabulary.files.includes(path)) continue;
      if (!isOpen(path))
        throw new Refusal(
          `${path} is a symbolic link to a file that is hidden or lies outside the wiki. The owner can remove the link, or open its folder with "litwiki mcp --root DIR".`,
        );
      this.admitted.set(path, stamp);
    }
  }

  /** Gives the paths from the wiki's folder, and holds until `release`. */
  reach(wiki: Wiki, given: readonly string[]): string[] {
    const [isOpen, isNeeded] = [this.openIn(wiki), this.neededBy(wiki)];
    this.mayRead = (path) => isNeeded(path) || isOpen(path);
    return given.map((path) => {
      if (!path.includes("\0") && isOpen(path)) return pathFrom(this.root, resolve(this.root, path));
      throw new Refusal(
        `${path} is hidden, or lies outside the wiki, its inbox and its bound manuscripts. The owner can open a folder with "litwiki mcp --root DIR".`,
      );
    });
  }

  release(): void {
    this.mayRead = null;
  }

  private openIn({ settings: { paths, manuscripts } }: Wiki): (path: string) => boolean {
    const open = ["", paths.inbox, ...manuscripts, ...this.roots].map((path) => this.real(path));
    return (path) => {
      const file = this.real(path);
      return open.some((folder) => isWithinReach(relative(folder, file)));
    };
  }

  /** What loading, regenerating and committing read, wherever the owner keeps it. */
  private neededBy({ settings, vocabulary, pages, everySource }: Wiki): (path: string) => boolean {
    const documents = everySource.flatMap((source) => {
      const file = internalFileOf(source);
      return file === null ? [] : [file, `${file}.md`].map((name) => `${dirname(source.path)}/${name}`);
    });
    const named = [...vocabulary.files, ...settings.internalFolders, settings.notesTemplate ?? [], documents].flat();
    const places = named.map((path) => this.real(path));
    const texFolders = settings.manuscripts.filter(isTex).map((path) => dirname(this.real(path)));
    return (path) =>
      pages.has(path) ||
      isInside(path, settings.paths.raw) ||
      /^(\.\.\/)*\.git(\/|$)/.test(path) ||
      [...places, ...(isTex(path) ? texFolders : [])].some((place) => liesAt(this.real(path), place));
  }

  private real(path: string): string {
    return realPath(resolve(this.root, path));
  }
}

function isTex(path: string): boolean {
  return /\.(tex|bib)$/i.test(path);
}

function liesAt(file: string, place: string): boolean {
  const way = relative(place, file);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
