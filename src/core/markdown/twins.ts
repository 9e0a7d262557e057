// A dual link is a wikilink with a twin for GitHub: [[../sources/vale|Vale 2021]] ([Vale 2021](../sources/vale.md)).

import { nameOf } from "../text/paths";

const TWIN = / \(\[([^[\]\n]{1,1000})\]\(([^\s()<#]+)(?:#[^\s()]*)?\)\)/;
const TWIN_HERE = new RegExp(TWIN, "y");
const DUAL_LINK = new RegExp(
  /(\[\[([^[\]\n|#]+?)(?:#[^[\]\n|]*?)?(?:\\?\|([^[\]\n]{0,500}))?\]\])/.source + TWIN.source,
  "g",
);
/** Told from the name alone, so that a device without the file writes the same link. */
const NO_NOTE = /\.(?:md|pdf|png|jpe?g|gif|svg|webp|txt|tex|html?|bib|csv|canvas|qmd|markdown)$/i;

interface Named {
  target: string;
  label?: string | null;
}

/** The twin of a link that ends at `offset`: where it ends, and where its path is written. */
export function twinAt(text: string, offset: number, link: Named): { end: number; from: number; to: number } | null {
  TWIN_HERE.lastIndex = offset;
  const [whole, label = "", path = ""] = TWIN_HERE.exec(text) ?? [];
  if (!whole || !isTwin(link, label, path)) return null;
  const from = offset + label.length + " ([](".length;
  return { end: offset + whole.length, from, to: from + path.length };
}

export function withoutTwins(text: string): string {
  if (!text.includes("]] ([")) return text;
  return text.replace(DUAL_LINK, (whole, link: string, target: string, label: string, shown: string, path: string) =>
    isTwin({ target, label }, shown, path) ? link : whole,
  );
}

/** What follows a wikilink whose target is relative. GitHub knows nothing of block ids, so only a page is kept. */
export function twinOf({ target, label, subpath }: Named & { subpath: string }): string {
  const shown = (label || nameOf(target)).replace(/[*_~=&]/g, "\\$&");
  const path = encodedPath(NO_NOTE.test(target) ? target : `${target}.md`);
  return ` ([${shown}](${path}${/^#page=\d+/.exec(subpath)?.[0] ?? ""}))`;
}

/** A path as a Markdown link takes it. */
export function encodedPath(path: string): string {
  return path
    .replace(/[()]/g, (mark) => `\0${mark.charCodeAt(0).toString(16)}`)
    .replace(/[\s%?<>`$"]/g, encodeURIComponent)
    .replaceAll("\0", "%");
}

export function decodedPath(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A link with other words, or to another file, is a link of its own. */
function isTwin({ target, label }: Named, shown: string, path: string): boolean {
  const name = (file: string): string => nameOf(file.trim()).replace(/\.md$/, "");
  return name(target) === name(decodedPath(path)) && shown.replace(/\\(.)/g, "$1") === (label || nameOf(target));
}
