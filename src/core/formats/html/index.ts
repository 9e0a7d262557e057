import { oneLine } from "../../text/lines";
import type { Work } from "../../wiki/sources/work";
import { readClip } from "../clip";
import { countWords } from "../clip/furniture";
import { literal, paragraph } from "../clip/markup/write";
import { letters } from "../clip/page";
import type { Reading } from "../reading";
import { baseOf } from "./address";
import { mainContent } from "./content";
import { markdownOf } from "./markdown";
import { type CitationTags, tagsOf } from "./tags";
import { type Tag, named, parseHtml, textIn } from "./tree";

export { type CitationTags, citationTags } from "./tags";

interface WebPage {
  reading: Reading;
  markdown: string;
  /** It is a sign-in page, a check for robots or an error page, and says nothing of any paper. */
  isWall: boolean;
}

const WALL_TITLE =
  /^(?:just a moment|one moment|please wait|attention required|access denied|(?:sign|log)[ -]?(?:in|on)\b|are you a (?:robot|human)|(?:checking|verifying) (?:your|you)|making sure you|security check|client challenge|request (?:rejected|blocked)|too many requests|redirecting|forbidden|(?:page )?not found|(?:error )?[45]\d\d(?: |$))|captcha|bot manager|single sign-on|\b(?:login|sign in)$/i;
const WALL_TEXT =
  /(?:verify|confirm)(?:ing)? (?:that )?you(?: are|.re) (?:a |not a )?(?:human|robot|bot)|enable javascript and cookies|unusual traffic/i;
const LONGEST_WALL = 300;

export function looksLikeHtml(text: string): boolean {
  let start = text.search(/\S/);
  while (text.startsWith("<!--", start) || text.startsWith("<?", start)) {
    const end = text.indexOf(text.charAt(start + 1) === "!" ? "-->" : "?>", start);
    if (end === -1) return false;
    start = text.indexOf(">", end) + 1;
    start += text.slice(start, start + 10_000).search(/\S|$/);
  }
  if (/^<(?:!doctype\s+html|html|head|body|meta|title|article|main)[\s>]/i.test(text.slice(start, start + 40)))
    return true;
  return text.charAt(start) === "<" && /<\/(?:html|body)>$/i.test(text.trimEnd().slice(-7));
}

/** Reads a web page. Its tags outrank what the clip reader finds in its text. Never throws. */
export function readHtml(html: string, fileName: string, address: string | null = null): WebPage {
  const root = parseHtml(html);
  const tags = tagsOf(root, address);
  const content = mainContent(root);
  const pageTitle = oneLine(named(root, "title").slice(0, 1).map(textIn).join(""));
  const isWall = !tags.isScholarly && looksLikeWall(root, content, pageTitle);
  const body = isWall
    ? ""
    : markdownOf(content, { base: baseOf(root, tags.work.url), hasTex: /mathjax|katex/i.test(html) });
  const header = headerOf(tags, tags.work.title ?? ownTitle(tags.shared.title ?? pageTitle, content, tags.shared.site));
  let markdown = header + body;
  let read = readClip(markdown, fileName);
  if (read.completeness === "empty" && tags.work.abstract !== null) {
    // A page that is drawn by its scripts has the abstract only in its tags.
    const paragraphs = tags.work.abstract.split("\n\n").map((text) => paragraph(literal(text)));
    markdown = [`${header}## Abstract`, ...paragraphs].join("\n\n");
    read = readClip(markdown, fileName);
  }
  const work = combined(tags.work, read.work);
  const isAnswered = (warning: string): boolean =>
    (warning.includes("author") && tags.work.authors.length > 0) ||
    (warning.includes("abstract") && work.abstract !== read.work.abstract);
  const warnings = read.warnings.filter((text) => !isAnswered(text)).map((text) => text.replace(/\bclip\b/g, "page"));
  return { reading: { ...read, work, version: tags.version ?? read.version, warnings }, markdown, isWall };
}

function looksLikeWall(root: Tag, content: Tag, title: string): boolean {
  const text = oneLine(textIn(content));
  if (countWords(text) > LONGEST_WALL || /\babstract\b/i.test(text)) return false;
  const asksPassword = named(root, "input").some(({ attributes }) => attributes.type === "password");
  return WALL_TITLE.test(title) || WALL_TEXT.test(text) || (asksPassword && countWords(text) < LONGEST_WALL / 3);
}

/** A page's title without the site's name, where its heading or its tags show which part that is. */
function ownTitle(title: string, content: Tag, site: string | null): string {
  const parts = title.split(/ [-–—|·•:]{1,2} /).map(letters);
  const headings = named(content, "h1").map((heading) => oneLine(textIn(heading)));
  const heading = headings.find((text) => parts.includes(letters(text)) && text.length * 2 >= title.length);
  if (heading !== undefined) return heading;
  return site && title.endsWith(` ${site}`) ? title.slice(0, -site.length).replace(/ [-–—|·•:]{1,2} $/, "") : title;
}

function headerOf({ work, shared }: CitationTags, title: string): string {
  const properties = { title, source: work.url, doi: work.doi, description: shared.description };
  const lines = Object.entries(properties).flatMap(([name, value]) =>
    value ? `${name}: ${JSON.stringify(value)}` : [],
  );
  return lines.length > 0 ? `---\n${lines.join("\n")}\n---\n\n` : "";
}

function combined(tagged: Work, printed: Work): Work {
  const isGiven = (value: unknown): boolean => value !== null && !(Array.isArray(value) && value.length === 0);
  const given = Object.fromEntries(Object.entries(tagged).filter(([, value]) => isGiven(value)));
  const work: Work = { ...printed, ...given };
  // Tags are often cut short, and list only the references that have a DOI.
  const opening = letters(tagged.abstract ?? "").slice(0, 40);
  const isFuller = (printed.abstract?.length ?? 0) > (tagged.abstract?.length ?? 0) + 20;
  if (isFuller && letters(printed.abstract ?? "").startsWith(opening)) work.abstract = printed.abstract;
  if (printed.references.length > tagged.references.length) work.references = printed.references;
  return work;
}
