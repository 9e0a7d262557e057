import { isDegree, isParticle } from "../../../wiki/sources/people";
import { MARKS, isName } from "../../clip/fields/names";
import { type Spellings, isCommonWord } from "./casing";
import { isAffiliation, isLabel, isSectionHeading } from "./furniture";
import { GAP, MARK, tidy } from "./rows";

export const BY =
  /^(?:(?:written |presented |submitted |prepared )?by:?|von|par|por|(?:authors?|autor(?:es|en)?|auteurs?) ?(?:\(s\))? ?:)(?: |$)/i;

const SEPARATOR = new RegExp(
  `(?:^|[ ,${MARK}${GAP}])(?:and|AND|And|und|UND|et(?! al)|with|и)(?=[ ${MARK}${GAP}]|$)|[,;|&·•∙⋅、，；/${MARK}${GAP}]| \\. `,
);
const DEGREES =
  /^(?:(?:M\.?[ADS]|LL\.? ?[MBD]|B\.?[AS]|D\.?O|J\.?D|M\.?B|B\.?M|B\.?Ch|Ch\.?B|B?Chir|R\.?[DN]|PT|P[hH]\.? ?D|[MBD]\.? ?(?:Sc|Eng|Ed|Med|Phil|Pharm|Stat)|M\.?P\.?H|(?:F\.?[RAC]|MR)\.?C\.?(?:[A-Z]\.?){1,3})\.?(?: |$)){1,4}$/;
const HONOURS =
  /(^|[ ,])(?:(?:Prof|Dr|Ass|Dipl|Mag|PD|Priv|Univ|Ing|Mr|Mrs|Ms)\.(?:-\p{L}+\.)?(?: (?:[a-z]{1,5}\.))*(?: |$))+/gu;
const RANK =
  /^(?:(?:Life|Senior|Student|Graduate|Associate) ){0,2}(?:Member|Fellow)\b|^(?:IEEE|ACM|OSA|ASCE|Prof\.?)$/i;
const GROUP =
  /\b(?:collaboration|consortium|(?:study|working|research|trial) group|investigators|collaborators|team)$/i;
const ON_BEHALF = /^(?:for|on behalf of)(?: the)? |^the /i;
const PLACE =
  /\b(?:USA|U\.S\.A|UK|United (?:States|Kingdom)|Germany|Canada|Australia|Japan|Italy|Spain|Netherlands|Switzerland|Sweden|Brazil|Korea|Singapore|New (?:York|Jersey|Zealand|Haven|Delhi)|Los A[nl]\w+|San (?:Francisco|Diego|Jos[eé])|Santa (?:Barbara|Cruz|Clara)|Hong Kong|Palo Alto|Menlo Park|Ann Arbor|Tel Aviv|California|Massachusetts|Street|Avenue|Road|Press|Thesis|Dissertation|Doctor|Philosophy|Professor|Supervisor|Advisor|Series|Trial|Submitted|Version)\b|[ ,]\p{Lu}{2} \d{5}/iu;

export interface Byline {
  /** A group's name is in braces. */
  names: string[];
  /** The text has nothing but names, marks and degrees. */
  isPure: boolean;
  /** It has initials, marks or degrees, which a title's words lack. */
  isSure: boolean;
}

/** The parts of a line that could each be a name, without marks, addresses and degrees. */
export function piecesOf(marked: string): string[] {
  const text = marked.includes("@") ? marked.replace(/\{[^{}]*\} ?@\S+|[^\s\ue000\ue001]{1,64}@\S+/g, GAP) : marked;
  return text
    .replace(BY, "")
    .replace(/(?:https?:\/\/)?orcid\.org\S*|\[?(?:\d{4}[-−]){3}\d{3}[\dX]\]?/g, GAP)
    .replace(/ ?\([^()]{0,120}\)/g, "")
    .replace(/,? et\.? al\b.*/, "")
    .replace(HONOURS, "$1")
    .replace(/['’]{2}|\^/g, MARK)
    .replace(MARKS, MARK)
    .replace(/[\ue002-\uf8ff\p{So}\p{Sm}\p{Cc}]/gu, MARK)
    .replace(/(\p{Lu}\.)(?=\p{Lu}\p{Ll})/gu, "$1 ")
    .split(SEPARATOR)
    .map((piece) =>
      tidy(piece)
        .replace(/ (?:[a-z]|ID|iD)$|^[a-z] (?=\p{Lu})/u, "")
        .replace(/(\p{L}{3})\.$|^(\S+ \S\. \S+) V$/u, "$1$2"),
    )
    .filter((piece) => /\p{L}.*\p{L}/u.test(piece) && !/^(?:ID|iD|ORCID)$/.test(piece) && !isCredential(piece));
}

function isCredential(piece: string): boolean {
  // "Ma" and "Do" are names; "MA" and "DO" are degrees.
  return isDegree(piece) || RANK.test(piece) || DEGREES.test(piece);
}

/** The names with which a line opens. They end where an affiliation starts. */
export function bylineOf(marked: string, spellings: Spellings): Byline {
  const names: string[] = [];
  const pieces = piecesOf(marked).flatMap(spacedCjkNames);
  let strays = 0;
  const isInCapitals = /^\P{Ll}{6,}$/u.test(pieces[0] ?? "");
  for (const piece of pieces) {
    if (/^(?:[JS]r\.?|II|III|IV)$/i.test(piece) && names.length > 0) names.push(`${names.pop()}, ${piece}`);
    else if (isInCapitals && /\p{Ll}{3}/u.test(piece)) strays += 1;
    else if (GROUP.test(piece) && /^\p{Lu}/u.test(piece.replace(ON_BEHALF, "")) && piece.length < 80)
      names.push(`{${piece.replace(ON_BEHALF, "")}}`);
    else if (isPersonName(piece, spellings, pieces.length > 2 && names.length > 0)) names.push(piece);
    else if (++strays > names.length / 2 || isAffiliation(piece)) break;
  }
  const isSure = names.some((name) => /(?:^| )\p{Lu}\./u.test(name)) || (marked.includes(MARK) && names.length > 1);
  return { names, isPure: strays === 0 && names.length > 0, isSure };
}

/** Spaces part Chinese names from each other, but in Japanese they part a family name from the given one. */
function spacedCjkNames(piece: string): string[] {
  if (!/^[\p{sc=Han}\p{sc=Hangul} ]+$/u.test(piece)) return [piece];
  const parts = piece.split(" ");
  if (parts.length <= 2 && parts.some((part) => part.length < 3)) return [piece];
  return piece.replace(/(^| )(\S) (\S)(?= |$)/g, "$1$2$3").split(" ");
}

function isPersonName(piece: string, spellings: Spellings, isInList: boolean): boolean {
  if (
    /^P\. ?O\. Box/.test(piece) ||
    isAffiliation(piece) ||
    PLACE.test(piece) ||
    isLabel(piece) ||
    isSectionHeading(piece)
  )
    return false;
  if (
    /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}々]{1,4} ?[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,4}$/u.test(piece)
  )
    return piece.length <= 6 && !/^(?:摘 ?要|要 ?旨|概 ?要)$/.test(piece);
  const parts = piece.split(" ").filter((word) => !isParticle(word.toLowerCase()) && word !== "e");
  const words = parts.filter((word) => !/^(?:\p{Lu}\.-?)+$|^\p{Lu}$/u.test(word));
  const hasInitial = /(?:^| )\p{Lu}\./u.test(piece);
  if (!isName(piece.replace(/ e /, " ").replace(/\b(?:More|China)\b/, "X"))) return false;
  if (hasInitial || isInList) return words.length > 0 || piece.includes(" ");
  const common = words.filter((word) => word.split("-").every((part) => isCommonWord(part, spellings))).length;
  const isNoun = words.some((word) => /\p{L}{3}(?:tions?|ments?|ology|ities|ical|ness|isms?)$/iu.test(word));
  return words.length <= 5 && common * 2 <= words.length && common < 2 && !isNoun;
}
