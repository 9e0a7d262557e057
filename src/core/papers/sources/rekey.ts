import { nameKey, safeName } from "../../markdown/names";
import { setProperties } from "../../markdown/properties";
import { asList, asMap, asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { folderOf, foldersAbove, isInside, joinPath, nameOf, stemOf } from "../../text/paths";
import { keepsName, relink } from "../../wiki/links/relink";
import { setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { formerKeysWarning } from "../../writing/citing/former-keys";
import { KeyIssuer, copyFolder, isKeyable } from "./keys";

/** What citations in Markdown and BibTeX both accept. */
const USABLE_KEY = /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_:.+-]*$/u;

/** Gives a work the key asked for, or else the one that its details suggest. The former key keeps resolving. */
export function rekey(reference: string, wanted?: string): Operation<string> {
  return {
    name: "rekey",
    async run(draft) {
      const from = (await draft.wiki()).requireSource(reference).key;
      const key = await changeKey(draft, from, wanted);
      return { subject: `${from} to ${key}`, result: key };
    },
  };
}

export async function changeKey(draft: WikiDraft, reference: string, wanted?: string): Promise<string> {
  const wiki = await draft.wiki();
  const source = wiki.requireSource(reference);
  const issuer = new KeyIssuer(draft, wiki, source);
  if (wanted === source.key) return wanted;
  if (wanted === undefined && !isKeyable(source.work))
    throw new Refusal(`${source.key} needs an author and a year before it can get a better key.`);
  if (wanted !== undefined && !USABLE_KEY.test(wanted))
    throw new Refusal(`"${wanted}" cannot be a key. Use letters, digits and _ : . + -`);
  if (wanted !== undefined && issuer.isTaken(wanted)) {
    throw new Refusal(
      nameKey(wanted) === nameKey(source.key)
        ? `"${wanted}" differs from ${source.key} only in case, so their files would have one name. Choose another key.`
        : `The key "${wanted}" is, or was, another work's.`,
    );
  }
  const key = wanted ?? issuer.issue(source.work);
  const moves = await giveKey(draft, wiki, source, key);
  await relink(draft, wiki, moves);
  const warning = await formerKeysWarning(draft, wiki, [source], key, moves);
  if (warning.isCited) draft.warnings.push(warning.text);
  return key;
}

/** Writes a free key and moves the work's files. It gives the moves, so that many works can be relinked at once. */
export async function giveKey(draft: WikiDraft, wiki: Wiki, source: Source, key: string): Promise<Map<string, string>> {
  const [oldName, newName] = [safeName(source.key), safeName(key)];
  const renamed = (name: string): string =>
    name.startsWith(`${oldName}.`) ? newName + name.slice(oldName.length) : name;

  await draft.edit(source.path, (text) => {
    const copies = asList(source.page.record.copies).map((copy) => ({
      ...asMap(copy),
      file: renamed(asText(asMap(copy).file) ?? ""),
    }));
    const formerKeys = unique([...source.record.formerKeys, source.key]).filter((former) => former !== key);
    return setRecord(setProperties(text, { citekey: key }), {
      provisional_key: false,
      former_keys: formerKeys,
      copies,
    });
  });

  const moves = new Map<string, string>();
  if (stemOf(source.path) === oldName && oldName !== newName && !(await keepsName(draft, source.path)))
    moves.set(source.path, joinPath(folderOf(source.path), `${newName}.md`));
  const folder = copyFolder(wiki, source.key);
  const copies = new Set(wiki.copiesOf(source).map(({ path }) => path));
  for (const path of wiki.files.keys()) {
    if (!path.startsWith(folder) && !copies.has(path)) continue;
    const place = isInside(path, folder)
      ? joinPath(copyFolder(wiki, key), folderOf(path).slice(folder.length))
      : folderOf(path);
    const destination = joinPath(place, copies.has(path) ? renamed(nameOf(path)) : nameOf(path));
    if (destination !== path && (isInside(path, folder) || copies.has(path))) moves.set(path, destination);
  }
  for (const [from, to] of moves) {
    draft.move(from, to);
    for (const above of foldersAbove(from)) if (above === folder || isInside(above, folder)) draft.removeIfEmpty(above);
  }
  return moves;
}
