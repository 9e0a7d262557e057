import { normaliseDoi } from "../../../text/identifiers";
import type { Run } from "../page";
import { CITE_LABEL, type Front, isOfEarlierPaper } from "./front";
import { isProse } from "./furniture";
import { type Passage, type Row, type Sheet, isAtEdge, lettersOf, tidy, wordCount } from "./rows";

const START = /(?:^|[^\d.]|doi\.)(10\. ?\d{4,5} ?\/ ?|10\.(?:\d{4,5})?$)/gi;
/** What templates print until the publisher fills it in, and DOIs of journals and funders. */
const NO_WORK =
  /x{3}|n{4}|y{4}|\?|\.{2}|0{7}(?!\d*[1-9])|[./-]0{4,}$|\/(?:\.|doi|tbd|123_4$)|\.doi$|1122445\.1122456|\/1234567|^10\.(?:0000|1234|1000|13039)\/|\(issn\)|\/(?:issn\.?)?\d{4}-\d{3}[\dx]$|^[^/]+\/(?![a-z]{4}-[a-z]{4}$)\D+$|1010000$|\.0\d{3}000$|\.CVIT\./i;
const DATA_REPOSITORY =
  /^10\.(?:5281|5061|6084|17632|7910|1594|17605|15468|5066|3886|24433|18112|7937|21227|5067|6073|25740|17504)\//;
const OF_ANOTHER =
  /\b(?:related|companion|accompanying|linked) (?:\w+ )?(?:articles?|papers?|content|comment\w*|editorial)|\b(?:comment(?:ary)?|reply|response|correction|erratum|corrigendum|addendum|retraction) (?:on|to|of|for)\b|\boriginal (?:article|paper|version)(?: can| is| was|:)|\brefers? to\b|\bsee (?:also|the|article)|\bdata ?(?:sets?|base|availab\w+)\b|\b(?:data|code|software|artifacts?)(?: \w+){0,4} (?:at|in|from|under)\b|\bdeposited\b|\b(?:preliminary|earlier|previous|conference|extended|preprint) version|\bbook doi|\breview of:/i;
const OWN_LABEL =
  /digital object identifier|(?:link to|doi of|doi for) this article|this version posted|preprint doi|article['’]s doi|persistent link|published version|version of record|citation information|online version of this (?:article|chapter)/i;
const REFERENCE =
  /^\[\d+\]|^\d{1,3}\.? ?\p{Lu}[\p{L}.]+,? |\p{Lu}\p{Ll}+,? \p{Lu}\p{Lu}?[.,]|\p{Lu}\. ?\p{Lu}\p{Ll}+,|\bet al\b|\(\d{4}[a-z]?\)\.|[“‘"].{20}/u;
const SUGGESTIONS =
  /^(?:articles )?you m(?:ay|ight) (?:also like|be interested)|^(?:related|recommended|similar) (?:articles|content)$/i;
const ENOUGH = 2;
const MOST_IN_LINE = 3;
const MOST_ON_PAGE = 60;

interface Sighting {
  doi: string;
  sheet: Sheet;
  passage: Passage;
  row: Row;
  /** The text before it on its line. */
  lead: string;
}

/** The paper's own DOI. Any doubt gives none, since a wrong one makes the paper pass for another. */
export function ownDoi(front: Front): string | null {
  const sightings = [...front.sheets, ...front.closing].flatMap((sheet) => sightingsOn(sheet, front.hints.dois));
  const scores = new Map<string, { doi: string; score: number }>();
  for (const sighting of sightings) {
    const key = sighting.doi.toLowerCase();
    const pages = new Set(sightings.filter(({ doi }) => doi.toLowerCase() === key).map(({ sheet }) => sheet));
    const score = weigh(sighting, front, pages.size > 1);
    if (score > (scores.get(key)?.score ?? 0)) scores.set(key, { doi: sighting.doi, score });
  }
  // A chapter's DOI extends its book's, and a whole DOI one that a line's end cut short.
  const found = [...scores].filter(([, { score }]) => score >= ENOUGH);
  const [best, second] = found
    .filter(
      ([key]) => front.hints.dois.includes(key) || !found.some(([other]) => other !== key && other.startsWith(key)),
    )
    .map(([, each]) => each)
    .sort((a, b) => b.score - a.score);
  return best && best.score !== second?.score ? best.doi : null;
}

function sightingsOn(sheet: Sheet, claimed: readonly string[]): Sighting[] {
  const [model] = sheet.rows;
  const stamps = sheet.turned.flatMap((text) =>
    model ? { text, rows: [{ ...model, text, line: { ...model.line, runs: [] }, y: 0, role: "margin" as const }] } : [],
  );
  const sightings = [...sheet.passages, ...stamps].flatMap((passage) =>
    passage.rows.flatMap((row, index) => {
      const text = /1 ?0 ?\./.test(row.text) ? closedUp(withMarksApart(row)) : "";
      return [...text.matchAll(START)].slice(0, MOST_IN_LINE).flatMap((match) => {
        const at = match.index + match[0].length - (match[1] ?? "").length;
        const following = passage.rows.slice(index + 1, index + 3).map((each) => each.text);
        const doi = mended(text.slice(at), following, claimed);
        // An archive's address may be shaped like a DOI.
        return doi === null || text.slice(0, at).endsWith("/stable/")
          ? []
          : { doi, sheet, passage, row, lead: text.slice(0, at) };
      });
    }),
  );
  return sightings.slice(0, MOST_ON_PAGE);
}

/** A footnote's mark or a logo's letters may touch the end of a DOI. */
function withMarksApart({ line: { runs, size }, text }: Row): string {
  const isMark = (run: Run): boolean => run.isRaised || run.size < size * 0.7;
  return runs.some(isMark)
    ? tidy(
        runs
          .map((run) => (isMark(run) ? ` ${run.text} ` : run.text))
          .join("")
          .slice(0, 400),
      )
    : text;
}

/** Some publishers set a link with a space, or an invisible one, after each letter. */
function closedUp(text: string): string {
  const visible = text.replace(/[\u00ad\u200b-\u200d\u2060]/g, "");
  return visible.replace(/(?:^| )(?:\S{1,2} ){9,}\S+/g, (spaced) =>
    /1 ?0 ?\./.test(spaced) ? ` ${spaced.replace(/ /g, "")}` : spaced,
  );
}

function mended(start: string, following: readonly string[], claimed: readonly string[]): string | null {
  const closed = [start, ...following].join("").replace(/ /g, "");
  const whole = claimed.find((doi) => closed.toLowerCase().startsWith(doi) && !start.toLowerCase().includes(doi));
  if (whole) return normaliseDoi(closed.slice(0, whole.length));
  const words = [...start.replace(/^10\. ?(\d+) ?\/ ?/, "10.$1/").split(" "), "\n"];
  words.push(...following.flatMap((line) => [...line.split(" "), "\n"]));
  let doi = words[0] ?? "";
  for (let at = 1; at < words.length - 1; at++) {
    const isBreak = words[at] === "\n";
    const next = words[isBreak ? ++at : at] ?? "";
    if (claimed.includes(doi.toLowerCase()) || !continues(doi, next, isBreak, words[at + 1] === "\n")) break;
    doi += next;
  }
  const bare = doi
    .replace(/[A-Z]*https?:.*/, "")
    .replace(/\/-\/DC.*|\/(?:full|abstract|suppinfo|pdf|epdf)\.?$|[©|，。；].*|(?:https?:|www\.).*/i, "")
    .replace(/(\d)(?:doi:|DOI|\p{Lu}\p{Ll}{3,}(?![\w.]*\d$)).*|\/(?:fig|table|supp)-\d+\.?$/u, "$1")
    .replace(/^(10\.1371\/.*)\.[gts]\d{3}\.?$|^(10\.7554\/elife\.\d+)\.\d{3}\.?$/i, "$1$2");
  const normal = /[-_/]$|[a-z]\.(?:19|20)\d\d\.$/i.test(bare) ? null : normaliseDoi(bare);
  return normal === null || NO_WORK.test(normal) ? null : normal;
}

function continues(doi: string, next: string, isBreak: boolean, isAlone: boolean): boolean {
  if (!/^[\w.(/-][\w.()/:;<>–-]*,?$/.test(next) || /^(?:https?:|www\.|doi|\d{4}-\d{3}[\dX](?:\/|$))/i.test(next))
    return false;
  const suffix = doi.split("/").slice(1).join("/");
  if (/[-–_/(]$/.test(doi) || (isBreak && !/\d/.test(suffix))) return /\d/.test(next) || isBreak;
  if (!/\d/.test(next) || /^\(\d{4}\)/.test(next)) return false;
  if (!doi.endsWith("."))
    return isBreak && isAlone && /^[\d./-][\w./-]*$/.test(next) && (next.length > 4 || /^\D/.test(next));
  return /^[a-z\d]/.test(next) && (!/\d/.test(suffix) || (isBreak && (isAlone || next.length > 4)));
}

function weigh(sighting: Sighting, front: Front, isRepeated: boolean): number {
  const { doi, sheet, passage, row, lead } = sighting;
  const context = textBefore(sighting, 7);
  const isClaimed = front.hints.dois.includes(doi.toLowerCase());
  const title = lettersOf(front.title?.text ?? "").slice(0, 50);
  const hasTitle = title.length > 12 && lettersOf(context).includes(title);
  const isCitation = CITE_LABEL.test(context) || OWN_LABEL.test(`${textBefore(sighting, 1)} ${row.text}`);
  const isOpening = sheet.number <= front.first.number;
  const isRunning = isAtEdge(sheet, row) && isRepeated && passage.rows.length <= 4;
  if (!isClaimed && !isRunning) {
    if (isOfEarlierPaper(front, sheet, row) || isOfAnother(sighting, front, hasTitle && isCitation)) return 0;
    if (DATA_REPOSITORY.test(doi) && !(isCitation && hasTitle && isOpening)) return 0;
    if (!isOpening)
      return (CITE_LABEL.test(context) && hasTitle) || isSignOff(textBefore(sighting, 2), lead) ? ENOUGH : 0;
  }
  const isApart = isOpening && standsApart(sighting, front);
  const evidence: [boolean, number][] = [
    [isClaimed, 4],
    [isRunning, 3],
    [hasTitle, 3],
    [isCitation, 2],
    [isApart, 2],
    [isApart && (isAtEdge(sheet, row) || /^doi\b/i.test(lead)), 0.5],
  ];
  return evidence.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
}

/** What leads up to a DOI, over so many lines. Whatever came before another DOI spoke of that one. */
function textBefore({ passage: { rows }, row, lead }: Sighting, lines: number): string {
  const at = rows.indexOf(row);
  const text = [...rows.slice(Math.max(0, at - lines), at).map((each) => each.text), lead].join(" ");
  return text.split(/10\.\d{4,5}\/\S*/).at(-1) ?? "";
}

function wordsBefore({ lead }: Sighting): number {
  return wordCount(lead.replace(/\S*doi\S*|https?:\S*/gi, ""));
}

function isOfAnother(sighting: Sighting, { title }: Front, citesItself: boolean): boolean {
  const { sheet, row, passage } = sighting;
  if (
    sheet.rows.some(
      (each) => each.y < row.y && each.left < row.right && SUGGESTIONS.test(each.text) && !isAtEdge(sheet, row),
    )
  )
    return true;
  const isFresh = wordsBefore(sighting) === 0 && /\.$/.test(passage.rows[passage.rows.indexOf(row) - 1]?.text ?? "");
  const about = OF_ANOTHER.exec(textBefore(sighting, isFresh && isAtEdge(sheet, row) ? 0 : 3))?.[0];
  return about !== undefined && !(citesItself && lettersOf(title?.text ?? "").includes(lettersOf(about)));
}

/** A paper's own DOI is part of its imprint. Others come in sentences, footnotes and references. */
function standsApart(sighting: Sighting, { family }: Front): boolean {
  const { sheet, passage, row, lead } = sighting;
  const [near, words, at] = [textBefore(sighting, 2), wordsBefore(sighting), passage.rows.indexOf(row)];
  const isEdge = isAtEdge(sheet, row);
  if (isEdge && row.y < sheet.height / 2 && passage.rows.length <= 5) return true;
  if (words === 0 && /©|rights reserved|see front matter/i.test(passage.rows[at + 1]?.text ?? "")) return true;
  if (/©|copyright|rights reserved|\b(?:received|accepted|issn|isbn|e-?mail)\b/i.test(near)) return true;
  const isNote = passage.rows
    .slice(Math.max(0, at - 4), at + 1)
    .some(({ marked }) => /^(?:\ue000|[*∗†‡]|\d{1,2}[.)]? \p{Lu}\p{Ll})/u.test(marked));
  const isLabelled = words === 0 && /^doi\b/i.test(lead);
  if (isNote && !(isLabelled && !REFERENCE.test(near))) return false;
  const isOwnAuthor = isEdge && family !== "" && lettersOf(near).includes(family);
  if ((REFERENCE.test(near) || row.role === "reference") && !isOwnAuthor) return false;
  const isInProse =
    words > 0 ? isProse({ text: lead }) : !isLabelled && passage.rows.slice(Math.max(0, at - 1), at).some(isProse);
  return (!isInProse || /licen[cs]e/i.test(near)) && (words <= 8 || isEdge);
}

/** Some journals end a paper with its dates of receipt and its DOI. */
function isSignOff(context: string, lead: string): boolean {
  return (
    /^(?:doi:? ?)?$/i.test(lead) && /\d{4}; accepted \d|published online \d/i.test(context) && !REFERENCE.test(context)
  );
}
