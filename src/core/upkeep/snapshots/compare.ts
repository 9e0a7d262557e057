import { type DiffLine, diffOf } from "../../changes/preview";
import type { Host } from "../../ports";
import type { Task } from "../../task";
import { decodeText } from "../../text/decode";
import { compareText } from "../../text/fold";
import { isInside } from "../../text/paths";
import { exactText } from "../../text/utf8";
import { readSettings } from "../../wiki/settings/properties";
import { SETTINGS_FILE } from "../../wiki/settings/settings";
import type { Wiki } from "../../wiki/wiki";
import { findSnapshot } from "./list";
import { MANIFEST, readManifest } from "./manifest";
import { Repository } from "./repository";
import { Scope } from "./scope";
import { type Contents, survey } from "./survey";

/** What has become of a file since the snapshot. */
export interface Difference {
  path: string;
  state: "added" | "changed" | "removed";
}

export interface Comparison {
  label: string;
  /** Apart from the copies, and the log, which only ever grows. */
  files: Difference[];
  copies: Difference[];
  past: Contents;
  now: Contents;
  /** Where the snapshot has its log. */
  log: string;
  repository: Repository;
}

/** A snapshot against the wiki as it is. Writes nothing. */
export async function compareSnapshot(host: Host, wiki: Wiki, typed: string, task: Task): Promise<Comparison> {
  const repository = new Repository(host);
  const { label, id } = await findSnapshot(repository, typed);
  const tree = await repository.tree(id, task);
  const textOf = async (path: string): Promise<string> => {
    const blob = tree.get(path);
    return (blob && decodeText(await repository.blob(blob))) ?? "";
  };
  const { log, inbox } = readSettings(await textOf(SETTINGS_FILE)).paths;
  const scope = new Scope(wiki);
  const now = await survey(repository, scope, task);
  const respelt = speller(scope);
  const past = { tree: respelt(tree), copies: respelt(readManifest(await textOf(MANIFEST))) };

  const isCopy = (path: string): boolean => past.copies.has(path) || now.copies.has(path);
  const logs = [log, wiki.settings.paths.log];
  const files = differences(past.tree, now.tree).filter(({ path }) => !isCopy(path) && !logs.includes(path));
  const kept = new Set(now.copies.values());
  // What has left the inbox to be kept is not missing.
  const wasIngested = (path: string): boolean => isInside(path, inbox) && kept.has(past.copies.get(path) ?? "");
  const copies = differences(past.copies, now.copies).filter(({ path }) => !wasIngested(path));
  return { label, files, copies, past, now, log, repository };
}

/** From the snapshot's text to the present one. Empty when either is not text. */
export async function linesChanged({ past, repository }: Comparison, path: string): Promise<DiffLine[]> {
  const blob = past.tree.get(path);
  const bytes = await repository.host.files.read(path);
  const [before, after] = [blob ? exactText(await repository.blob(blob)) : "", bytes ? exactText(bytes) : ""];
  return before === null || after === null ? [] : diffOf({ kind: "edit", path, before, after });
}

export function describeComparison({ files, copies }: Comparison): string {
  const tally = (name: string, found: Difference[]): string[] => {
    const counts = (["changed", "added", "removed"] as const)
      .map((state) => `${found.filter((each) => each.state === state).length} ${state}`)
      .filter((count) => !count.startsWith("0"));
    return counts.length > 0 ? [`${name}: ${counts.join(", ")}.`] : [];
  };
  return [...tally("Files", files), ...tally("Copies", copies)].join(" ") || "Nothing but the log has changed.";
}

function differences(past: Map<string, string>, now: Map<string, string>): Difference[] {
  return [...new Set([...past.keys(), ...now.keys()])]
    .filter((path) => past.get(path) !== now.get(path))
    .sort(compareText)
    .map((path) => ({ path, state: !past.has(path) ? "added" : now.has(path) ? "changed" : "removed" }));
}

/** Keeps the paths that are in scope, spelt as they are now. Obsidian composes accents that a disk may not. */
function speller(scope: Scope): (ids: Map<string, string>) => Map<string, string> {
  const present = new Set(scope.files.map(({ path }) => path));
  const spellings = new Map([...present].map((path) => [path.normalize("NFC"), path]));
  return (ids) => {
    const respelt = new Map<string, string>();
    for (const [path, id] of ids) {
      const other = present.has(path) ? undefined : spellings.get(path.normalize("NFC"));
      if (scope.covers(path)) respelt.set(other === undefined || ids.has(other) ? path : other, id);
    }
    return respelt;
  };
}
