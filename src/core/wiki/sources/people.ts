import type { Person } from "./work";

const PARTICLES = new Set(
  "af al auf av bin bint da dal dall dalla das de degli dei del dell della delle dem den der des di do dos du el ibn la las le los op st ste 't te ten ter van vande vanden vander vom von y zu zum zur".split(
    " ",
  ),
);
/** With a capital these are as often a given name ("Al", "Bin", "Di") or a whole family name ("Das", "Le", "Du"). */
const CAPITAL_PARTICLES = /^(?:Van|Von|De|Del|Della|Der|Den|Di|Da|Dos|Du|La|Le|El|Ter|Ten|St\.?)$/;

const SUFFIX = /^(?:[JS]n?r\.?|II|III|IV|2nd|3rd|4th)$/;
const HONORIFIC = /^(?:(?:Prof(?:essor)?|Dr|Mrs?|Ms|Sir|Dame|Assoc)\.? )+(?=\S+ \S)/;
const DEGREE =
  /^(?:M\.?D|Ph\.?D|D\.?Phil|[MBD]\.?Sc|MPH|MBBS|MBChB|MBA|MHS[c]?|MSCE|MSPH|MPhil|Pharm\.?D|Dr\.?PH|Sc\.?D|DVM|DDS|RN|FRCP\w*|FRS|FMedSci)\.?$/;
const ORGANISATION =
  /\b(?:collaboration|consortium|committee|group|team|trust|institute|university|society|association|organi[sz]ation|council|agency|foundation|network|initiative|investigators|collaborators|project|laboratory|labs?|cent(?:er|re)s?|department|ministry|commission|office|academy|bureau|panel|programme|survey|task force|contributors|inc|ltd|llc|gmbh)\b/i;

const CJK = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー々 ]+$/u;
const TWO_CHARACTER_FAMILY =
  /^(?:欧阳|歐陽|司马|司馬|诸葛|諸葛|上官|东方|皇甫|尉迟|公孙|慕容|司徒|夏侯|令狐|남궁|황보|제갈|선우)/;

/** Reads one name in any usual order: "Ida ter Moor", "ter Moor, Ida", "Vale IJ", "{Some Trust}". A suffix follows the given name. */
export function parsePerson(name: string): Person {
  const text = name.replace(/\s+/g, " ").trim();
  if (/^\{[^{}]*\}$/.test(text)) return organisation(text.slice(1, -1).trim());
  const parts = text
    .replace(/[{}]/g, "")
    .replace(HONORIFIC, "")
    .split(/[,，]/)
    .map((part) => part.trim())
    .filter((part, index) => part !== "" && (index === 0 || !DEGREE.test(part) || isInitialsAfterFamily(text, index)));
  if (isOrganisationName(text)) return organisation(text);
  const suffix = parts.slice(1).find((part) => SUFFIX.test(part));
  const [first = "", ...rest] = parts.filter((part) => part !== suffix);
  const person = rest.length > 0 ? { family: first, given: rest.join(" ") } : withoutComma(first);
  return suffix ? withSuffix(person, suffix) : person;
}

/** In "Vale, M.D." the letters are initials; in "Ida Vale, M.D." they are a degree. */
function isInitialsAfterFamily(text: string, index: number): boolean {
  const family = text.slice(0, text.indexOf(",")).split(" ");
  return index === 1 && family.filter((word) => !PARTICLES.has(word.toLowerCase())).length === 1;
}

export function isOrganisationName(name: string): boolean {
  return ORGANISATION.test(name) && name.includes(" ") && !/^[^ ,]+,? (?:\p{Lu}\.? ?)+$|^[^ ,]+, [^ ,]+$/u.test(name);
}

export function isDegree(word: string): boolean {
  return DEGREE.test(word);
}

export function isParticle(word: string): boolean {
  return PARTICLES.has(word.replace(/\.$/, ""));
}

function organisation(name: string): Person {
  return { family: name, given: "", organisation: true };
}

function withSuffix(person: Person, suffix: string): Person {
  return { ...person, given: person.given === "" ? suffix : `${person.given}, ${suffix}` };
}

function withoutComma(name: string): Person {
  if (CJK.test(name)) return eastAsian(name);
  const words = name.split(" ");
  const last = words.at(-1) ?? "";
  if (
    words.length > 2 &&
    DEGREE.test(last) &&
    !isBareFamily(words.slice(0, -1).join(" ")) &&
    !isParticle(words[0]?.toLowerCase() ?? "")
  ) {
    return splitWords(words.slice(0, -1));
  }
  if (words.length > 2 && SUFFIX.test(last)) return withSuffix(splitWords(words.slice(0, -1)), last);
  return splitWords(words);
}

function splitWords(words: string[]): Person {
  const initialsFrom = words.findLastIndex((word) => !isInitials(word)) + 1;
  const before = words.slice(0, initialsFrom).join(" ");
  const after = words.slice(initialsFrom);
  // "Vale IJ", as PubMed writes it. "Wei LI" reads the same way, but in "IDA LEE" the capitals say nothing.
  const isShouted = before === before.toUpperCase() && after.some((word) => /\p{Lu}{2}/u.test(word));
  if (before !== "" && after.length > 0 && !isShouted && !isInitials(words[0] ?? "")) {
    return { family: before, given: after.map(dotted).join(" ") };
  }
  const particle = words.findIndex((word, index) => isParticle(word) || (index > 0 && CAPITAL_PARTICLES.test(word)));
  let start = particle === -1 ? words.length - 1 : particle;
  if (words[start] === "y" && start > 1) start -= 1;
  return { family: words.slice(start).join(" "), given: words.slice(0, start).join(" ") };
}

function isInitials(word: string): boolean {
  return /^(?:\p{Lu}\.?-?){1,3}$/u.test(word);
}

function dotted(initials: string): string {
  return initials
    .replace(/(\p{Lu})\.?/gu, "$1. ")
    .replace(/ -/g, "-")
    .trim();
}

/** The family name comes first. Without a space it is split off only where the convention is firm. */
function eastAsian(name: string): Person {
  const [family = "", ...given] = name.split(" ");
  if (given.length > 0) return { family, given: given.join(" ") };
  const length = TWO_CHARACTER_FAMILY.test(name) ? 2 : 1;
  const isShortChineseOrKorean = /^[\p{sc=Han}\p{sc=Hangul}]+$/u.test(name) && name.length <= length + 2;
  if (!isShortChineseOrKorean || /[\ud800-\udfff]/.test(name)) return { family: name, given: "" };
  return { family: name.slice(0, length), given: name.slice(length) };
}

/** Splits "A, B and C", "Vale, I., Moor, B.", "Vale, Ida; Moor, Björn" and the like into names, without "et al.". */
export function splitNames(list: string): string[] {
  const text = list
    .replace(/\s+/g, " ")
    .replace(/,? ?\b(?:et\.? al\b|and others\b).*$/, "")
    .trim();
  const groups = splitOutsideBrackets(text, /[;；、·•|]/y);
  return groups
    .flatMap((group) => (isOneOrganisation(group) ? [group] : splitOutsideBrackets(group, / (?:and|&) |^(?:and|&) /y)))
    .flatMap((group) => (isOneOrganisation(group) ? [group] : rejoinInverted(splitOutsideBrackets(group, /[,，]/y))));
}

/** "Centers for Disease Control and Prevention" is one name; "Ida Vale and the Silt Group" is two. */
function isOneOrganisation(text: string): boolean {
  const [first = ""] = text.split(/ (?:and|&) /, 1);
  return !text.includes(",") && (isOrganisationName(first) || (!first.includes(" ") && isOrganisationName(text)));
}

function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (let index = 0; index < text.length; index += 1) {
    if ("{(".includes(text.charAt(index))) depth += 1;
    if ("})".includes(text.charAt(index))) depth = Math.max(0, depth - 1);
    separator.lastIndex = index;
    if (depth > 0 || !separator.test(text)) continue;
    parts.push(text.slice(start, index));
    start = separator.lastIndex;
    index = start - 1;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== "");
}

/** A comma separates people, unless what follows it can only be the rest of the same name. */
function rejoinInverted(parts: string[]): string[] {
  if (parts.length % 2 === 1 && parts.every((part) => isBareFamily(part) && !SUFFIX.test(part) && !isDegree(part)))
    return parts;
  const names: string[] = [];
  let isOpen = false;
  for (const part of parts) {
    const previous = names.at(-1) ?? "";
    const areInitials = part.split(" ").every(isInitials) && (isBareFamily(previous) || !isDegree(part));
    const isGiven: boolean =
      isOpen && (areInitials || isBareFamily(previous) || (parts.length === 2 && !part.includes(" ")));
    if (names.length > 0 && !isGiven && isDegree(part)) continue;
    if (names.length > 0 && (isGiven || SUFFIX.test(part))) names[names.length - 1] = `${previous}, ${part}`;
    else names.push(part);
    if (!SUFFIX.test(part)) isOpen = !isGiven && !CJK.test(part) && !part.startsWith("{");
  }
  return names;
}

/** One word, with any particles before it. */
export function isBareFamily(name: string): boolean {
  const words = name.split(" ");
  return words.slice(0, -1).every((word) => isParticle(word.toLowerCase()) && (isParticle(word) || words.length > 2));
}
