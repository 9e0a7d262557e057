const PARTICLE =
  "(?:(?:[dD][aeiou]|[dD]e[lnr]|[dD][ao]s|della|[vV][ao]n|te[nr]?|l[ae]|[ae]l|zu[mr]?|ben|bin)[ -]|d['’] ?)";
// Ranges of Latin, Greek and Cyrillic, because Unicode properties make patterns of this size slow to compile.
const CAPITAL = "[A-ZÀ-ÞĀ-ɏΆ-ΩЀ-ЯḀ-ỿ]";
const WORD = `${CAPITAL}[\\u0300-\\u052fA-Za-zÀ-ɏḀ-ỿ'’´\`¨ˇ˜-]{1,30}`;
const FAMILY = `${PARTICLE}{0,2}${WORD}(?: ${PARTICLE}{0,2}${WORD}){0,2}`;
const INITIALS = `(?:${CAPITAL}[a-z]?\\.[ -]{0,2}){1,4}`;

/** "Vale, I.", "Vale IB,", "I. B. Vale", and "Vale (2021)". */
const WITH_INITIALS = new RegExp(
  `^(?:${INITIALS}${PARTICLE}{0,2}${WORD}|${FAMILY}(?:[.,]? \\(?[12]\\d{3}[a-z]?[).,:]|` +
    `,? ${CAPITAL}(?:${CAPITAL}|-){0,3}(?:[,.;:]| \\(?\\d| and | et al| &| [A-Z]\\b)))`,
);
/** "Vale, Ida", "Ida B. Vale," and "WEO (World Estuary Organization)". A title or a publisher can look the same. */
const IN_FULL = new RegExp(
  `^(?:${FAMILY}, ${WORD}|${WORD} (?:${INITIALS})?${FAMILY}(?:[,.:]| ?/| and | und | et | &| \\()|` +
    "[A-Z]{2,10} [[(][A-Z\\d]|[一-鿿가-힣]{2,4}[,，、.．・ (（])",
);
const YEAR = /(?:^|[^\d])(?:1[5-9]|20)\d\d(?!\d)/;
const UNDATED =
  /\b(?:in press|forthcoming|to appear|submitted|in prep|unpublished|preprint|n\.d\.|arxiv|doi\b|https?:|www\.|(?:private|personal) comm|im druck|no prelo|en prensa)/i;
const SENTENCE =
  /\b(?:[Ww]e|[Hh]e|[Ss]he|[Oo]ur|is|are|was|were|has|have|been|that|which|this|received|ist|sind|wird|werden|wurden?|dass|nicht|est|sont|que)\b/g;

const BIOGRAPHY =
  /^(?:\p{Lu}\. ?){0,3}[^.]{2,40}(?:\. [^.]{2,70})? (?:received (?:the|his|her|an?|their)|was born|is (?:currently|with the|(?:an? |the )?(?:\w+ ){0,2}(?:[Pp]rofessor|[Ll]ecturer|[Rr]esearcher|student|candidate|[Ff]ellow)))\b/u;

/** Stands for the authors of the entry before. A drawn rule leaves no text, only what follows it. */
export const SAME_AUTHORS = /^(?:(?:[—―─⸺⸻] ?)+|(?:[–_-] ?){2,}|– ?(?=[.,:(\d]))/;

export function opensWithInitials(text: string): boolean {
  return WITH_INITIALS.test(text);
}

export function opensWithName(text: string): boolean {
  return WITH_INITIALS.test(text) || IN_FULL.test(text) || SAME_AUTHORS.test(text);
}

export function isDated(text: string): boolean {
  return YEAR.test(text) || UNDATED.test(text);
}

/** A title may be a sentence, but a reference is not made of them. */
export function isProse(text: string): boolean {
  if (BIOGRAPHY.test(text.slice(0, 120))) return true;
  const verbs = text.match(SENTENCE)?.length ?? 0;
  return verbs >= (opensWithInitials(text) ? 5 : 2) && verbs * 130 > text.length;
}

export function readsAsReference(text: string): boolean {
  return text.length > 15 && isDated(text) && /[,.，．].*[,.，．)]/.test(text.slice(0, 400)) && !isProse(text);
}

const SIGNAL =
  /^(?:(?:see|cf|compare|but|also|generally|e\.g|i\.a|vgl|siehe|dazu|hierzu|auch|etwa|z\. ?b|zum beispiel|insbesondere|ausführlich|u\. ?a|voir|véase|ver|for example|for instance|quoted in|zit\. nach)[.,:]{0,2} ){1,4}/i;
const BACK_REFERENCE = /^(?:ibid|id\.|idem|ebd|ebenda|op\. ?cit|a\. ?a\. ?O)|^.{0,60}\b(?:supra|op\. ?cit|wie Anm)/i;

/** The works that a note cites in full. It may name several, and make a remark first. */
export function citationsIn(note: string): string[] {
  const parts: string[] = [];
  for (const piece of note.replace(/[,.;] (?=(?:[Ss]ee|[Cc]f\.|[Vv]gl\.|[Ss]iehe)[ :,])/g, ".\n").split("\n")) {
    piece.split("; ").forEach((clause, at) => {
      const last = parts.at(-1) ?? "";
      // Semicolons also stand between authors.
      if (at === 0 || (YEAR.test(last.slice(-300)) && opensWithName(clause))) parts.push(clause);
      else parts[parts.length - 1] = `${last}; ${clause}`;
    });
  }
  return parts.flatMap((part) => citationIn(part) ?? []);
}

/** A note's citation without the "See" before it, or null when it is a remark or points to another note. */
export function citationIn(note: string): string | null {
  const text = note.replace(SIGNAL, "");
  const isFull = readsAsReference(text) && YEAR.test(text) && !BACK_REFERENCE.test(text);
  return isFull && (opensWithName(text) || (text !== note && /^\p{Lu}/u.test(text))) ? text : null;
}

/** The names with which an entry opens. */
export function authorsOf(entry: string): string {
  const opening = entry.slice(0, 400);
  const end = /[.,]? ?\(?(?:1[5-9]|20)\d\d|[,.:]? [“"‘«„]|: |\p{Ll}{2}\. /u.exec(opening);
  const keeps = end && /^\p{Ll}/u.test(end[0]) ? 2 : /\b\p{Lu}$/u.test(opening.slice(0, end?.index)) ? 1 : 0;
  const parts = opening.slice(0, end ? end.index + keeps : undefined).split(", ");
  const isName = (part: string): boolean =>
    !/(?:^| )\p{Ll}{2}/u.test(part.replace(/\b(?:and|und|et al|et|eds?|v[ao]n|de[lnr]?|ter|d[aiou]s?|l[ae])\b/g, ""));
  const title = parts.findIndex((part, at) => at > 0 && !isName(part));
  return (title < 0 ? parts : parts.slice(0, title)).join(", ").trim();
}
