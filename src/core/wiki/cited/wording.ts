/** A stretch of a reference between two marks of punctuation. */
interface Segment {
  text: string;
  from: number;
  to: number;
  /** The marks that part it from the one before. */
  before: string;
  isInitials: boolean;
  isDate: boolean;
}

/** What the words of a reference may be. Styles are too many to tell apart, so each has several readings. */
interface Wording {
  /** Words of which one is the first author's family name. */
  names: string[];
  /** The likeliest first. Each runs from where the authors end to a mark that can close a title. */
  titles: string[];
}

const SEGMENT = /[^.,;:?!"“”„«»‘()[\]。、《》「」]+/g;
const BARE_YEAR = /^(.{0,60}?) ?\b((?:1[6-9]|20)\d\d[a-z]?)(?: (?=\p{Lu})|$)/u;
const INITIALS = /^(?:(?:and|&|y|e|et|und|и) )?(?:[- ]{0,2}\p{Lu}){1,3}$|^-\p{Ll}$|^(?:Jr|Sr|Yu|Th|Ch|Ph)$/u;
const ENDS_IN_INITIALS = / \p{Lu}(?:-?\p{Lu}){0,2}$/u;
const DATE = /^(?:(?:1[6-9]|20)\d\d[a-z]?(?:\/\d+)?|n|d|[Ii]n [Pp]ress|[Ff]orthcoming)$/;
const MONTH = /^(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}(?: \d\d?)?$/;
const LINK = /^(?:and|&|y|e|et|und|и)$/;
const NEXT_AUTHOR = / (?:and|&|et|und|y|и) |\//;
const PARTICLE = /^(?:v[ao]n|d[aeiou]s?|de[lnr]|della|te[nr]?|l[ae]|los|[ae]l|bin|zu|others|jr|\d(?:nd|rd|th))$/i;
const OF_AUTHORS = /^(?:et al|and others|[Ee]ds?|editors?|Hrsg|Hg|orgs?|coords?|等|и др)$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** What follows a title that is one of a series, such as "II" or "Part 2". */
export const PART =
  /^(?:(?:Part|Paper|Teil|Partie|Parte) (?:[IVX]+|\d+|[A-E]|one|two|three)\b|(?:I{1,3}|I?V|VI{1,3}|I?X)(?:$| \p{Lu}))/iu;
const NUMBERING = /^(?:\d+(?:[-–]\d+)?|vol|pp)$/i;
/** What a bracket after a title holds, when it is not a part of the title. */
const ASIDE =
  /^(?:\d|pp$|vol$|no$|version |doctoral|master|ph$|unpublished|in \w+(?:ese|ian|ish)$)|\bed(?:s|n|ition)?$/i;
/** No journal's name begins so. */
const SUBTITLE = /^An? \p{Ll}{3}/u;
const MOST_STARTS = 3;
const MOST_ENDS = 4;

export function wordingOf(reference: string): Wording {
  const segments = segmentsOf(reference);
  const starts = titleStarts(segments);
  const titles = starts.flatMap((start) => {
    const ends = titleEnds(segments, start).slice(0, start === starts[0] ? MOST_ENDS : 2);
    return ends.map((end) => reference.slice(segments[start]?.from, end));
  });
  return { names: firstNames(segments), titles };
}

/** The words of a name that are neither initials nor particles. */
export function nameWords(name: string): string[] {
  const words = name.split(" ").filter((word) => /\p{L}/u.test(word));
  const full = words.filter((word) => !INITIALS.test(word) && !PARTICLE.test(word));
  return full.length > 0 ? full : words.slice(0, 1);
}

function segmentsOf(reference: string): Segment[] {
  const segments: Segment[] = [];
  const add = (text: string, from: number): void => {
    const before = reference.slice(segments.at(-1)?.to ?? 0, from).trim();
    segments.push({
      text,
      from,
      to: from + text.length,
      before,
      isInitials: INITIALS.test(text),
      isDate: DATE.test(text),
    });
  };
  let isDated = false;
  for (const { 0: found, index } of reference.matchAll(SEGMENT)) {
    const text = found.trim();
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const from = index + found.indexOf(text);
    // Some styles set the year between the authors and the title with no mark at all.
    const bare: RegExpExecArray | null = isDated || !/\d{4}/.test(text) ? null : BARE_YEAR.exec(text);
    const [whole = "", name = "", year = ""] = bare ?? [];
    if (bare && (name === "" || ENDS_IN_INITIALS.test(name) || name.endsWith("et al"))) {
      if (name !== "") add(name, from);
      add(year, from + whole.indexOf(year));
      if (whole !== text) add(text.slice(whole.length), from + whole.length);
      isDated = true;
    } else add(text, from);
  }
  return segments;
}

function couldBeNames(text: string): boolean {
  if (UNSPACED.test(text)) return text.length <= 4;
  let run = 0;
  for (const word of text.replace(/- /g, "").split(" ")) {
    if (LINK.test(word)) run = 0;
    else if (PARTICLE.test(word) || INITIALS.test(word)) continue;
    else if (!/^(?:[a-z]{1,2}['’-])?[\p{Lu}\p{Lo}]/u.test(word) || ++run > 3) return false;
  }
  return true;
}

/** The segments at which the title may begin: the first that cannot be names, and any that may be a title in capitals. */
function titleStarts(segments: readonly Segment[]): number[] {
  const starts: number[] = [];
  const initialsLead = opensWithInitials(segments);
  for (const [at, { text, before, isInitials, isDate }] of segments.entries()) {
    const previous = segments[at - 1];
    if (!previous) continue;
    if (previous.isDate && MONTH.test(text)) return [at + 1];
    if (isDate || OF_AUTHORS.test(text)) continue;
    // After a date near the end, the title is among the starts that were found before it.
    if (previous.isDate) return [at, ...starts.filter((start) => segments[start]?.text.includes(" ")).slice(0, 1)];
    if (/(?:^| )et al$/.test(previous.text) && before === ".") return [at];
    if (isInitials) continue;
    const isSubtitle = starts.length > 0 && /[:?(]/.test(before) && !previous.isInitials;
    const isQuoted = /["“„«‘《「]/.test(before);
    if (isQuoted && starts.length === 0) return [at];
    if (/^(?:\p{Lu} ?)?\d+(?:[-– ]+\d+)?$/u.test(text)) break;
    if (!couldBeNames(text)) {
      if (isSubtitle && !isQuoted) break;
      if (initialsLead) return [...starts, at];
      const hasClosedAuthors = starts.length > 0 && before === "." && !segments[0]?.text.includes(" ");
      return hasClosedAuthors && !previous.isInitials ? [...starts, at] : [at, ...starts];
    }
    if (ENDS_IN_INITIALS.test(text) || LINK.test(text.split(" ", 1)[0] ?? "") || isSubtitle) continue;
    const opens = initialsLead
      ? !previous.isInitials && !ENDS_IN_INITIALS.test(previous.text)
      : /[.:。)]$/.test(before);
    if (opens && starts.length < MOST_STARTS - 1) starts.push(at);
  }
  return starts;
}

/** Where the title may end. Never at a colon or before a part number, since that would name another work. */
function titleEnds(segments: readonly Segment[], start: number): number[] {
  const [stops, commas, doubtful]: [number[], number[], number[]] = [[], [], []];
  for (let at = start; at < segments.length && stops.length < 2; at++) {
    const [{ to, text }, next] = [segments[at] as Segment, segments[at + 1]];
    if (!next) {
      if (stops.length === 0 || text.includes(" ")) stops.push(to);
      break;
    }
    const isNumber = NUMBERING.test(next.text);
    const isContinued =
      PART.test(next.text) ||
      SUBTITLE.test(next.text) ||
      (/^\d$/.test(next.text) && /^\p{Lu}/u.test(segments[at + 2]?.text ?? ""));
    const goesOn = /^\p{Ll}+(?: |$)/u.test(next.text) && !/^(?:in|vol|pp?|eds?|preprint)\b/.test(next.text);
    // "Title; Publisher: Town" is one style's way with books.
    const isImprint = next.before === ";" && !goesOn && segments[at + 2]?.before.endsWith(":") === true;
    if (
      isImprint ||
      /\. ?\.$/.test(next.before) ||
      (/,$/.test(next.before) && /^[Ii]n(?:$| [\p{Lu}\d]\S* \S)/u.test(next.text))
    ) {
      stops.push(to);
      break;
    }
    if (isContinued || (/[:;]$/.test(next.before) && !isNumber) || next.before === ")") continue;
    if (/[.。][^,]*$|["”»》」]|\[/.test(next.before)) {
      // The stop of an initial or an abbreviation, as in "E. coli".
      const isAbbreviation = goesOn || /(?:^|[ (])\p{Lu}$/u.test(text) || /^\.\)$/.test(next.before);
      (isAbbreviation ? doubtful : stops).push(to);
    } else if (/[?!]/.test(next.before)) (stops.length === 0 ? commas : doubtful).push(to);
    else if (next.before === "(") {
      if (ASIDE.test(next.text)) stops.push(to);
    } else if (!goesOn && stops.length === 0) (isNumber && commas.length > 0 ? doubtful : commas).push(to);
    if (isNumber && stops.length + commas.length > 0 && next.before !== ".") break;
  }
  // Where commas part the fields, the last one before the journal closes the title.
  const last = commas.slice(-2).reverse();
  const isCommaStyle =
    /[,:]$/.test(segments[start]?.before ?? "") && !/^\p{Lu}\S* \p{Lu}{1,3}$/u.test(segments[0]?.text ?? "");
  return [
    ...(isCommaStyle
      ? [...last, ...stops.slice(0, 1), ...commas.slice(0, -2).slice(0, 1), ...stops.slice(1)]
      : [...stops, ...last]),
    ...doubtful.reverse(),
  ];
}

/** "I. Vale" does, and an organisation such as "WHO." does not. */
function opensWithInitials([first, second]: readonly Segment[]): boolean {
  return first?.isInitials === true && !/\p{Lu}{2}/u.test(first.text) && second?.before.startsWith(".") === true;
}

function firstNames(segments: readonly Segment[]): string[] {
  const at = opensWithInitials(segments) ? segments.findIndex(({ isInitials }) => !isInitials) : 0;
  const first = segments[at];
  if (!first || first.isDate) return [];
  const firstOf = (text: string): string[] => nameWords(text.replace(/- /g, "").split(NEXT_AUTHOR)[0] ?? "");
  const words = firstOf(first.text);
  // "Ida M. Vale" begins as "Vale I. Tides" does.
  const next = segments.slice(at + 1, at + 4).find(({ isInitials }) => !isInitials);
  const goesOn =
    / \p{Lu}$/u.test(first.text) &&
    !NEXT_AUTHOR.test(first.text) &&
    next?.before === "." &&
    !next.isDate &&
    couldBeNames(next.text);
  const last = (goesOn ? firstOf(next.text) : words).at(-1);
  return [...new Set([last, words[0]])].flatMap((word) => word ?? []);
}
