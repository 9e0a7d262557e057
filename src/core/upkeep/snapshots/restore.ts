import { nameKey } from "../../markdown/names";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { extensionOf, isInside } from "../../text/paths";
import { exactText } from "../../text/utf8";
import { counted } from "../../text/wording";
import { relink } from "../../wiki/links/relink";
import { pageFromBytes } from "../../wiki/loader";
import { expectedCopies } from "../../wiki/sources/facts";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { type Comparison, compareSnapshot } from "./compare";

interface Restoring {
  /** Files or folders. With none, the whole wiki. */
  paths?: readonly string[];
  /** Files made since go to the trash. Copies never do. */
  trashesNew?: boolean;
}

interface Restored {
  /** Files made since, which stay. */
  kept: string[];
  /** Copies that are gone or altered, and that the restore cannot bring back. */
  missing: string[];
}

export function restoreSnapshot(label: string, { paths = [], trashesNew }: Restoring = {}): Operation<Restored> {
  const isChosen = ({ path }: { path: string }): boolean => paths.length === 0 || paths.some(naming(path));
  return {
    name: "restore",
    snapshotFirst: "before-restore",
    async run(draft) {
      const wiki = await draft.wiki();
      const comparison = await compareSnapshot(draft.host, wiki, label, draft.task);
      requireKnown(comparison, paths, wiki);
      const added = comparison.files.filter(({ state }) => state === "added");
      const later = new Map(added.map(({ path }) => [nameKey(path), path]));
      const wanted = comparison.files.filter((file) => file.state !== "added" && isChosen(file));
      const bytesAt = (path: string): Promise<Uint8Array> =>
        comparison.repository.blob(comparison.past.tree.get(path) ?? "");
      const gone = wanted.map(({ path }) => path).filter((path) => !wiki.files.has(path));
      await moveBack(draft, wiki, gone, bytesAt, later);
      for (const [index, { path }] of wanted.entries()) {
        await draft.task.step("Restoring", index, wanted.length);
        await restoreFile(draft, path, await bytesAt(path));
      }
      const kept = [...later.values()].filter((path) => isChosen({ path }));
      if (trashesNew) await trashAll(draft, kept.splice(0));
      if (kept.length > 0) draft.warnings.push(`Left in place: ${counted(kept.length, "file")} made since.`);
      // A page that comes back under its old key names its copies by that key.
      const restored = await draft.wiki();
      const works = wanted.flatMap(({ path }) => restored.sourceAt(path) ?? []);
      warnOfKeys(draft, wiki, works);
      const named = new Set(
        works
          .flatMap((source) => expectedCopies(restored.settings)(source))
          .flatMap(({ path, originalPath }) => [path, originalPath]),
      );
      const missing = await restoreCopies(draft, comparison, (copy) => isChosen(copy) || named.has(copy.path));
      await carryLog(draft, wiki.settings.paths.log);
      const what = paths.length > 1 ? "parts of " : paths.length === 1 ? `${paths[0]} from ` : "";
      return {
        subject: `restored ${what}snapshot ${comparison.label}`,
        details: [...draft.warnings],
        result: { kept, missing },
      };
    },
  };
}

function naming(path: string): (chosen: string) => boolean {
  const composed = path.normalize("NFC");
  return (chosen) => composed === chosen.normalize("NFC") || isInside(composed, chosen.normalize("NFC"));
}

function requireKnown({ past, now, log, label }: Comparison, paths: readonly string[], wiki: Wiki): void {
  const known = [past.tree, past.copies, now.tree, now.copies].flatMap((ids) => [...ids.keys()]);
  for (const chosen of paths) {
    if ([log, wiki.settings.paths.log].includes(chosen))
      throw new Refusal("The log is never rewound. Choose other files.");
    if (!past.tree.has(chosen) && !known.some((path) => naming(path)(chosen)))
      throw new Refusal(`${chosen} is neither in ${label} nor in the wiki. Give its path from the wiki's folder.`);
  }
}

/**
 * Gives files their old names, and mends the links to them on pages that are not restored.
 * `later` has the files made since, by name key. One that turns out to be an old file under a new name is taken out.
 */
async function moveBack(
  draft: WikiDraft,
  wiki: Wiki,
  gone: readonly string[],
  bytesAt: (path: string) => Promise<Uint8Array>,
  later: Map<string, string>,
): Promise<void> {
  const moves = new Map<string, string>();
  for (const [index, path] of gone.entries()) {
    await draft.task.step("Restoring", index, gone.length);
    const renamed = later.get(nameKey(path)) ?? laterPageOf(wiki, path, await bytesAt(path), later);
    if (renamed === undefined) continue;
    later.delete(nameKey(renamed));
    draft.move(renamed, path);
    moves.set(renamed, path);
  }
  if (moves.size > 0) await relink(draft, wiki, moves);
}

async function restoreFile(draft: WikiDraft, path: string, bytes: Uint8Array): Promise<void> {
  const [text, present] = [exactText(bytes), await draft.bytes(path)];
  if (text !== null && present && exactText(present) !== null) return void (await draft.edit(path, () => text));
  if (present) await draft.trash(path);
  draft.create(path, text ?? bytes);
}

/** A work must not end with two pages because its page has been moved or given a new key. */
function laterPageOf(wiki: Wiki, path: string, bytes: Uint8Array, later: Map<string, string>): string | undefined {
  const key = extensionOf(path) === "md" && asText(pageFromBytes(path, bytes).properties.citekey);
  const source = key ? wiki.sourceKnownAs(key) : null;
  return source ? later.get(nameKey(source.path)) : undefined;
}

/** The old page never knew the newer key, and manuscripts are not edited. */
function warnOfKeys(draft: WikiDraft, before: Wiki, works: readonly Source[]): void {
  for (const { key } of works) {
    const [newer] = before.source(key) ? [] : before.withIdentifier(`key:${key}`);
    if (newer && works.every((each) => each.key !== newer.key) && !draft.isTaken(newer.path))
      draft.warnings.push(`${newer.key} has the key ${key} again. Change any citation of ${newer.key} to match.`);
  }
}

async function trashAll(draft: WikiDraft, paths: readonly string[]): Promise<void> {
  for (const [index, path] of paths.entries()) {
    await draft.task.step("Restoring", index, paths.length);
    await draft.trash(path);
  }
}

/** Brings back those that the snapshot holds, or that are here under another name. Gives the rest. */
async function restoreCopies(
  draft: WikiDraft,
  { copies, past, now, repository }: Comparison,
  isChosen: (copy: { path: string }) => boolean,
): Promise<string[]> {
  const byHash = new Map([...now.copies].map(([path, sha256]) => [sha256, path]));
  const missing: string[] = [];
  for (const [index, { path, state }] of copies.entries()) {
    await draft.task.step("Restoring copies", index, copies.length);
    if (state === "added" || !isChosen({ path })) continue;
    const sha256 = past.copies.get(path) ?? "";
    const [blob, twin] = [past.tree.get(path), byHash.get(sha256)];
    const read = async (): Promise<Uint8Array | null> =>
      blob ? repository.blob(blob) : twin ? draft.host.files.read(twin) : null;
    const size = draft.isTaken(path) ? undefined : (await read())?.length;
    if (size !== undefined) draft.create(path, { sha256, size, load: async () => (await read()) ?? new Uint8Array() });
    else {
      missing.push(path);
      const fate = state === "changed" ? "has changed, and stays as it is" : "is missing, and cannot be restored";
      draft.warnings.push(`The copy ${path} ${fate}.`);
    }
  }
  return missing;
}

/** Restored settings may bind the log to an earlier name. It goes there whole. */
async function carryLog(draft: WikiDraft, log: string): Promise<void> {
  const { paths } = await draft.settings();
  if (draft.isTaken(log) && !draft.isTaken(paths.log)) draft.move(log, paths.log);
}
