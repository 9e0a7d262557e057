import { highestNumber } from "../../../evidence/extracts/write";
import { findLinks } from "../../../markdown/links";
import { freeName } from "../../../markdown/names";
import { applySplices } from "../../../markdown/splice";
import { outsideCode } from "../../../markdown/structure";
import type { Twins } from "./twins";

/** The new names of block ids, by their old ones. */
export type Renumbering = ReadonlyMap<string, string>;

const BLOCK_IDS = /(^|[ \t])\^([A-Za-z0-9-]+)(?=[ \t]*\r?$)/gm;
const FOOTNOTE = /\[\^([^\s\]]+)\](:.*)?/g;

/** A block that both pages have takes our id. Any other keeps its own unless we use it, and then gets the next free one. */
export function renumbering(text: string, other: string, twins: Twins): Renumbering {
  const ours = new Set(idsIn(text).map(({ id }) => id));
  const theirs = idsIn(other).map(({ id }) => id);
  const renumbered = new Map<string, string>();
  for (const [{ id }, twin] of twins) if (id !== null) renumbered.set(id, twin.id ?? id);
  const taken = new Set([...ours, ...theirs]);
  let highest = Math.max(highestNumber(text), highestNumber(other));
  for (const id of theirs) {
    if (!ours.has(id) || renumbered.has(id)) continue;
    const free = /^e\d+$/.test(id) ? `e${++highest}` : freeName(id, (name) => taken.has(name), "-");
    taken.add(free);
    renumbered.set(id, free);
  }
  return new Map([...renumbered].filter(([from, to]) => from !== to));
}

/** Renames the blocks of a page, and its links to them. */
export function withBlockIds(text: string, ids: Renumbering): string {
  const splices = idsIn(text).flatMap(({ id, from }) => {
    return ids.has(id) ? [{ from, to: from + id.length, insert: ids.get(id) ?? id }] : [];
  });
  return withLinksToBlocks(applySplices(text, splices), ids, (target) => target === "");
}

export function withLinksToBlocks(text: string, ids: Renumbering, leadsThere: (target: string) => boolean): string {
  if (ids.size === 0) return text;
  const splices = findLinks(text).flatMap(({ target, subpath, targetRange, to }) => {
    const insert = subpath.startsWith("#^") ? ids.get(subpath.slice(2).trim()) : undefined;
    const written = /^(#(?:\^|%5e))([A-Za-z0-9-]+)/i.exec(text.slice(targetRange.to, to));
    if (insert === undefined || !written || !leadsThere(target)) return [];
    return [{ from: targetRange.to + (written[1] ?? "").length, to: targetRange.to + written[0].length, insert }];
  });
  return applySplices(text, splices);
}

/** The other page, with a new label for each footnote that ours defines differently. */
export function withOwnFootnotes(other: string, text: string): string {
  const notesIn = (page: string): Map<string, string> => {
    const definitions = [...outsideCode(page).matchAll(FOOTNOTE)].filter((match) => match[2] !== undefined);
    return new Map(definitions.map(({ 1: label = "", 2: note = "" }) => [label, note.trim()]));
  };
  const [ours, theirs] = [notesIn(text), notesIn(other)];
  const splices = [...outsideCode(other).matchAll(/\[\^([^\s\]]+)\]/g)].flatMap(({ 1: label = "", index }) => {
    if (!ours.has(label) || !theirs.has(label) || ours.get(label) === theirs.get(label)) return [];
    const insert = freeName(label, (name) => ours.has(name) || theirs.has(name), "-");
    return [{ from: index + 2, to: index + 2 + label.length, insert }];
  });
  return applySplices(other, splices);
}

function idsIn(text: string): { id: string; from: number }[] {
  return [...outsideCode(text).matchAll(BLOCK_IDS)].map(({ 1: space = "", 2: id = "", index }) => {
    return { id, from: index + space.length + 1 };
  });
}
