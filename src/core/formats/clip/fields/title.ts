import { factIn } from "../facts";
import { countWords, endsSentence, isFurniture, namesInstitution } from "../furniture";
import { valueOf } from "../header";
import { roleOf } from "../headings";
import type { Block } from "../markup/blocks";
import { plainText } from "../markup/plain";
import { letters, type Page } from "../page";
import type { Site } from "../sites";

interface Title {
  title: string | null;
  /** The journal or proceedings that the page's title named after the paper's. */
  venue: string | null;
}

const LONGEST_TITLE = 350;

const PREFIX =
  /^(?:[([]PDF[)\]] ?|\[(?:\d{4}\.\d{4,5}|[a-z-]+\/\d{7})(?:v\d+)?\] ?|Paper page - |Frontiers \| |Full article: |Title: ?)+/;
const NOT_A_TITLE =
  /^(?:untitled(?: \w+)?(?: \d+)?|just a moment.*|access denied|attention required.*|redirecting.*|loading.*|(?:404 )?(?:page )?not found|sign in|log ?in|.*captcha.*|verifying your browser.*|ieee xplore full-text pdf.*|sciencedirect|openreview|pdf|error|\S+\.(?:pdf|html?|dvi)|https?:\S+|(?:arxiv:)?[\d.v]{9,})$/i;
const CAPTION = /^(?:(?:fig(?:ure)?|table)\.? \d+[:.]|\d+ .*\. \p{Lu}.*\. )/iu;
const PLATFORM =
  /^(?:pubmed|pmc|sciencedirect|springerlink|springer nature link|wiley online library|oxford academic|cambridge core|ieee .*|openreview|acl anthology|semantic scholar|researchgate|(?:request|download) pdf|alphaxiv|arxiv|ssrn|jstor|europe pmc|iopscience|aip publishing|jama network|medium|by .*|abstract|full text|wikipedia|github|lesswrong)$/i;
/** Publishers that follow the title with a dash and the journal. Elsewhere a dash usually starts a subtitle. */
const DASH_THEN_JOURNAL = /(?:^|\.)(?:nature|springer|biomedcentral|springeropen)\.com$/;

export function readTitle(page: Omit<Page, "title">, fileName: string): Title {
  const { properties, facts, outline, site } = page;
  const written = valueOf(properties, "title") ?? "";
  const stated = withoutSite(plainText(written.slice(0, 2000)), site);
  if (stated.title !== null && isUsable(stated.title, site)) return { ...stated, title: completed(stated.title, page) };
  const labelled = valueOf(facts, "title");
  const title =
    (labelled && isUsable(labelled, site) ? labelled : null) ??
    titleInBody(outline.front, site) ??
    titleInName(fileName, page);
  if (title === null) page.warn("The file gives no title.");
  return { title, venue: null };
}

function isUsable(title: string, site: Site): boolean {
  // On arXiv's HTML pages the Clipper may take a caption or the first heading for the title.
  const isMistaken =
    site.isScholarly && (CAPTION.test(title.slice(0, LONGEST_TITLE)) || /^(?:abstract|opening)$/.test(roleOf(title)));
  return title.length <= LONGEST_TITLE && /[\p{L}\p{N}]/u.test(title) && !NOT_A_TITLE.test(title) && !isMistaken;
}

function withoutSite(written: string, site: Site): Title {
  let title = written.replace(PREFIX, "");
  if (site.host === "") return { title: title || null, venue: null };
  if (site.host.endsWith("ssrn.com")) title = title.replace(/^(.*) by .* :: SSRN$/, "$1");
  title = title.replace(/ on JSTOR$|: Trends in [A-Z][\w &]+$|: Vol \d+, No \d+$/, "");
  const [first = "", ...rest] = title.split(" | ");
  const isSiteFirst = rest.length > 0 && isSiteName(first, site);
  const hasSuffix = site.isScholarly || rest.every((part) => countWords(part) <= 6);
  if (isSiteFirst) title = rest.join(" | ");
  else if (hasSuffix) title = first;
  let venue = site.isScholarly && !isSiteFirst ? (rest.findLast((part) => !PLATFORM.test(part)) ?? null) : null;
  const wiley = /^(.+) - [^ ]+(?: [^ ]+)? - \d{4} - (.+) - Wiley Online Library$/.exec(title);
  if (wiley) return { title: wiley[1] ?? null, venue: wiley[2] ?? null };
  for (let found = lastSuffix(title); found; found = lastSuffix(title)) {
    const isJournal = venue === null && isJournalSuffix(found.suffix, site);
    if (!isJournal && !PLATFORM.test(found.suffix) && !isSiteName(found.suffix, site)) break;
    if (isJournal) venue = found.suffix;
    title = found.head;
  }
  return { title: title || null, venue };
}

function lastSuffix(title: string): { head: string; suffix: string } | null {
  const [, head, suffix] = /^(.+) [-–—·•] (.+)$/.exec(title) ?? [];
  return head && suffix ? { head, suffix } : null;
}

function isSiteName(text: string, { host }: Site): boolean {
  const name = letters(text.replace(/^the | blog$/gi, ""));
  return (
    name.length >= 3 &&
    (letters(host) === name || host.split(".").some((label) => letters(label).replace(/^the/, "") === name))
  );
}

function isJournalSuffix(suffix: string, { host }: Site): boolean {
  if (/^(?:The Lancet|Nature|npj)\b/.test(suffix) && /lancet|nature/.test(host)) return true;
  const isCapitalised = suffix
    .split(" ")
    .every((word) => /^[\p{Lu}\d&(]|^(?:and|of|in|for|the|on|de|für|und)$/u.test(word));
  return DASH_THEN_JOURNAL.test(host) && isCapitalised && countWords(suffix) <= 12 && !/^(?:An?|Part) /.test(suffix);
}

/** Some sites cut a long title, and print it whole as a heading. */
function completed(title: string, page: Omit<Page, "title">): string {
  if (!/(?:\.\.\.|…)$/.test(title)) return title;
  const start = letters(title);
  const whole = page.outline.front.find(({ text }) => text.length <= LONGEST_TITLE && letters(text).startsWith(start));
  if (!whole) page.warn("The title is cut short.");
  return whole?.text ?? title;
}

function titleInBody(front: Block[], site: Site): string | null {
  const candidates = front.filter(
    (block) => !isFurniture(block) && !factIn(block.text) && roleOf(block.text) === "other",
  );
  const first = candidates.find(({ kind, level }) => kind === "heading" && level === 1) ?? candidates[0];
  if (!first || (first.kind !== "heading" && first.kind !== "paragraph")) return null;
  const title = first.kind === "heading" ? first.text : openingLines(first, site);
  const isSentenceOrByline =
    first.kind !== "heading" &&
    ((endsSentence(title) && !title.endsWith("?")) || /[@†‡∗]/.test(title) || namesInstitution(title.slice(-30)));
  return isUsable(title, site) && countWords(title) <= 40 && !isSentenceOrByline ? title.replace(PREFIX, "") : null;
}

/** In a text file the byline may follow on the next line. A title that is merely wrapped breaks in mid-phrase. */
function openingLines({ source, text }: Block, site: Site): string {
  if (site.host !== "") return text;
  const [first = "", second = ""] = source.split("\n", 2).map((line) => plainText(line));
  const isWrapped =
    /(?:[:,-]| (?:a|an|the|of|in|on|for|and|with|to|from|by|via))$/i.test(first.slice(-9)) ||
    /^(?!by )\p{Ll}/u.test(second);
  return isWrapped ? `${first} ${second}`.trim() : first;
}

function titleInName(fileName: string, page: Omit<Page, "title">): string | null {
  const name = (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w{1,8}$/, "").replace(/ (?:\d|\(\d+\)|copy)$/, "");
  const title = (name.includes(" ") ? name : name.replaceAll("_", " ")).replace(PREFIX, "").trim();
  const words = title.match(/\p{L}{2,}/gu) ?? [];
  const isLabel = /^(?:new|untitled|notes?|clip(?:ping)?|copy|draft|document|pasted|scan)\b|\d{4}-\d\d-\d\d/i.test(
    title,
  );
  if (words.length < 2 || countWords(title) < 3 || isLabel || !isUsable(title, page.site)) return null;
  page.warn("The file gives no title, so its name was used.");
  return title;
}
