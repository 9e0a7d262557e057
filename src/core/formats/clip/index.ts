import { normaliseDoi, parseArxiv } from "../../text/identifiers";
import { emptyWork } from "../../wiki/work";
import { parsePerson } from "../people";
import type { Reading } from "../reading";

const HEADER = /^---\n([^]*?)\n---\n/;

/** Reads a Web Clipper note, or plain Markdown or text. Never throws. */
export function readClip(text: string, fileName: string): Reading {
  const header = HEADER.exec(text)?.[1] ?? "";
  const value = (key: string): string | null => new RegExp(`^${key}: *"?(.+?)"?$`, "m").exec(header)?.[1] ?? null;
  const url = value("source");
  const arxiv = parseArxiv(url ?? "");
  const prose = text.replace(HEADER, "").trim();
  const work = {
    ...emptyWork(),
    title: value("title") ?? /^# (.+)/m.exec(prose)?.[1] ?? fileName.replace(/\.\w+$/, ""),
    authors: Array.from(header.matchAll(/\[\[(.{1,60}?)\]\]/g), (match) => parsePerson(match[1] ?? "")),
    year: Number(value("published")?.slice(0, 4)) || null,
    doi: normaliseDoi(value("doi") ?? ""),
    arxiv: arxiv?.id ?? null,
    url,
    abstract: value("description"),
  };
  return { work, version: arxiv?.version ?? null, completeness: prose ? "full" : "empty", prose, warnings: [] };
}

/** Whether a note has the header that the Web Clipper writes. */
export function looksLikeClip(text: string): boolean {
  return /^source: *"?https?:/m.test(HEADER.exec(text)?.[1] ?? "");
}
