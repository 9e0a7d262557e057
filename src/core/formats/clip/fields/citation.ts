import { factIn } from "../facts";
import { countWords, isBoilerplate } from "../furniture";
import { valueOf } from "../header";
import { findTitle, letters, type Page } from "../page";

/** What a line such as "Estuar. Stud. 2021;12(3):101–118" says. */
export interface Citation {
  venue: string | null;
  year: number | null;
  volume: string | null;
  issue: string | null;
  pages: string | null;
}

const YEAR = "(?<year>1[6-9]\\d\\d|20\\d\\d)";
const VOLUME = "(?<volume>\\d{1,4})";
const ISSUE = "(?: ?\\((?<issue>[\\w –-]{1,12})\\))?";
const PAGES = "(?<pages>[A-Za-z]{0,4}\\d+(?: ?[-–‐]{1,2} ?[A-Za-z]?\\d+)?)";
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?";

/** What follows the journal's name in the common styles. */
const STYLES = [
  `${YEAR}(?: ${MONTH}(?:[ -]\\w{1,3})?)? ?; ?${VOLUME}${ISSUE}(?: ?: ?${PAGES})?`,
  `${YEAR}, ${VOLUME}${ISSUE}(?:, \\d{1,2}(?=, ))?, ${PAGES}`,
  `(?:Volume|Vol\\.) ${VOLUME}(?:, ${YEAR} -|,| \\|)? ?(?:Issue|No\\.|Number) (?<issue>\\d+)`,
  `PMLR ${VOLUME}:${PAGES}`,
  `${VOLUME}${ISSUE} ?: ?${PAGES}`,
  `(?:volume )?${VOLUME}${ISSUE}, (?:Article number: |pages ?|pp\\. ?)?${PAGES}(?=[.;]|$| ?\\(\\d{4}\\)|, \\d{4}| . Published)`,
  `(?:pages|pp\\.) ${PAGES}`,
  `(?:Volume|Vol\\.) ${VOLUME}(?=,| -| \\()`,
].map((style) => new RegExp(`(?:^|[ ,.])${style}`));
const DATED = new RegExp(`^(?<venue>\\p{Lu}\\p{L}+\\.(?: \\p{Lu}\\p{L}*\\.?){1,6}), \\d\\d? ${MONTH} ${YEAR}$`, "u");
const CITE_LABEL =
  /^(?:(?:suggested|recommended)?citation|cite\w*|(?:how)?tocite\w*|acmreferenceformat|journalref\w*)$/;
/** A notice or a data set carries the paper's title and a DOI of its own. */
const ABOUT_THE_PAPER =
  /\b(?:correction|corrigendum|erratum|retract\w+|comment(?:ary)? on|reply to|response to|data ?(?:set|from|for)|code for|supplement\w*|review of)\b/i;

/**
 * The lines in which a page cites its own paper, each from the end of the title onwards. A line either holds the title,
 * or stands before the paper's text and holds nothing but a journal, numbers and a DOI.
 */
export function ownCitations({ outline, site, title, facts }: Page): string[] {
  const others = new Set([...outline.references, ...outline.aboutOthers]);
  const front = new Set(outline.front);
  const isDistinctive = letters(title ?? "").length >= 20;
  const lines = [valueOf(facts, "journalreference", "journalref") ?? []].flat();
  for (const block of outline.blocks) {
    if (lines.length >= 30) break;
    if (others.has(block) || block.kind === "footnote" || !/\d{4}/.test(block.text)) continue;
    const fact = factIn(block.text);
    const isLabelled = fact !== null && CITE_LABEL.test(fact.name);
    const mayHoldTitle = isLabelled || (isDistinctive && (site.isScholarly || (site.host === "" && front.has(block))));
    const tails = mayHoldTitle ? afterTitle(block.text.slice(0, 10_000), title) : [];
    const line = (isLabelled ? fact.value : block.text).replace(/^Published in final edited form as: |^Part of /, "");
    if (tails.length > 0) lines.push(...tails);
    else if (
      front.has(block) &&
      (isLabelled || !fact) &&
      isBare(line) &&
      (site.isScholarly || site.host === "" || isLabelled)
    )
      lines.push(line);
  }
  return lines;
}

function afterTitle(text: string, title: string | null): string[] {
  const tails: string[] = [];
  for (let found = findTitle(text, title); found && tails.length < 3; found = findTitle(text, title, found.end)) {
    const before = text.slice(Math.max(0, found.start - 40), found.start);
    const after = text.slice(found.end, found.end + 300);
    // Without punctuation on both sides, these words are only part of a longer title.
    if (
      !/^[.,;?!"”]|^ \(/.test(after) ||
      !/(?:^|[.,:)"“] ?|\d )$/.test(before) ||
      ABOUT_THE_PAPER.test(before + after.slice(0, 30))
    )
      continue;
    const year = /\b(\d{4})[a-z]?[).]{1,2} ?["“]?$/.exec(before)?.[1];
    tails.push(after.replace(/^[.,;?!"” ]+/, "") + (year ? ` (${year})` : ""));
  }
  return tails;
}

/** A line with a title in it, not ours, has a run of ordinary words, or starts with someone's initials. */
function isBare(line: string): boolean {
  const words = line.replace(/(?:https?:|doi:? ?|10\.\d{4})\S*/gi, "");
  const ordinary = words.match(/ (?!and|the|for|volume|pages|number)\p{Ll}{3,}/gu) ?? [];
  const hasAuthors = /et al|^\S+,? \p{Lu}{1,3}\.?,|^\p{Lu}\. ?\p{Lu}\p{Ll}+,/u.test(words);
  return (
    line.length < 300 &&
    countWords(words) <= 30 &&
    ordinary.length <= 1 &&
    !hasAuthors &&
    !isBoilerplate(line) &&
    !ABOUT_THE_PAPER.test(line)
  );
}

export function parseCitation(line: string): Citation | null {
  const text = line.replace(/(?:https?:\/\/|doi:? ?10\.)\S*/gi, " ").trim();
  const dated = DATED.exec(text)?.groups;
  if (dated) return { venue: dated.venue ?? null, year: Number(dated.year), volume: null, issue: null, pages: null };
  const match = STYLES.map((style) => style.exec(text)).find((found) => found !== null);
  const venue = text.slice(0, (match?.index ?? 0) + 1).replace(/^(?:In:? |[ .,|]+)|[ ,;|-]+$/g, "");
  // "10:30" on a page is a time of day.
  if (!match?.groups || (/^\D?\d\d?:\d\d$/.test(match[0]) && !/\(\d{4}\)/.test(text))) return null;
  const { year, volume = null, issue = null, pages } = match.groups;
  const rest = text.slice(match.index + match[0].length);
  const laterYear = new RegExp(`(?:\\(|${MONTH},? |, )${YEAR}\\b(?![-–])`).exec(rest)?.[1];
  return {
    venue: /^\p{L}{2}|^\p{Lu}\./u.test(venue) && venue.length < 200 ? venue.replace(/^([^.]*)\.$/, "$1") : null,
    year: Number(year ?? laterYear) || null,
    volume,
    issue,
    pages: pageRange(pages ?? new RegExp(`(?:Pages|pp?\\.) ${PAGES}`).exec(rest)?.[1] ?? null),
  };
}

export function pageRange(pages: string | null): string | null {
  return pages?.replace(/ ?[-–‐]{1,3} ?/, "–") ?? null;
}
