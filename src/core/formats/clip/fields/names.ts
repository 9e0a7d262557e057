import { isOrganisationName, isParticle } from "../../../wiki/sources/people";
import { namesInstitution } from "../furniture";

/** Words that no person's name holds, but that menus, labels and affiliations with capitals do. */
const NOT_IN_NAMES = new Set(
  (
    "the of for with this in on at to from by is are how what why view show more all get search find google scholar pubmed crossref orcid " +
    "author authors article articles paper papers preprint abstract summary introduction review original research full length text pdf download " +
    "open access published publish received accepted journal volume issue editor editors edited email correspondence corresponding contribution " +
    "equal affiliation affiliations information info cite citation citations share follow sign home menu submit new results report study notes " +
    "science sciences engineering technology computer computing data learning intelligence systems medicine physics mathematics biology analysis " +
    "microsoft meta facebook deepmind openai anthropic nvidia amazon ibm mit eth uc independent researcher corporation tech states united usa china " +
    "technical conference proceedings workshop poster oral chapter figure table contents metrics views january february september october november december"
  ).split(" "),
);
/** What ties a name to an affiliation or a footnote. */
export const MARKS = /[\d*∗†‡§¶‖#⋆★✉♣♠♦♢♡◇⋄˒⁰¹²³⁴-⁹⁺⁻]+|\^\S{0,12}/gu;

export function withoutMarks(text: string): string {
  if (isOrganisationName(text) && !text.includes(",")) return text;
  return text
    .replace(
      /\([^()]{0,200}\)|\$[^$]{0,200}\$|\S{1,64}@\S{1,99}|View ORCID Profile|ORCID(?: iD)?|footnotemark:|\bView (?:all|profile)\b/g,
      " ",
    )
    .replace(/^(?:by|authors?:) /i, "")
    .replace(MARKS, " ")
    .replace(/(\p{Ll}{2})(?: [a-z](?= |,|$))+(?=,|$| ?$)/gu, "$1");
}

function hasForeignWord(name: string): boolean {
  return (
    name.split(/[ ,]+/).some((word) => NOT_IN_NAMES.has(word.toLowerCase()) && !/^(?:In|On|To)$/.test(word)) ||
    name.endsWith(" AI")
  );
}

export function isName(name: string): boolean {
  if (/^[\p{sc=Han}\p{sc=Hangul} ]{2,5}$/u.test(name)) return true;
  const words = name.split(/[ ,]+/);
  const fits = (word: string): boolean =>
    /^(?:[dl]['’]|[ae]l-)?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.‐-]*$/u.test(word) || isParticle(word);
  return (
    words.length >= 2 && words.length <= 7 && words.every(fits) && !hasForeignWord(name) && !namesInstitution(name)
  );
}

/** In a list of names, "Thomas More", a pen name or a consortium is one too. An institute is an affiliation, unless alone. */
export function isUnusualName(name: string, isAlone: boolean): boolean {
  if (name.startsWith("{")) return true;
  if (isOrganisationName(name) || namesInstitution(name))
    return name.length < 120 && (isAlone || !namesInstitution(name));
  const words = name.split(" ");
  const foreign = words.filter((word) => NOT_IN_NAMES.has(word.toLowerCase()));
  const isPhrase =
    foreign.some((word) => word === word.toLowerCase()) ||
    (foreign.length === words.length && /^(?:authors?|view|show|more|google scholar)/i.test(name));
  return (
    words.length <= 5 &&
    /^[\p{L}\p{M}'’.,_ ‐-]+$/u.test(name) &&
    !isPhrase &&
    (isAlone || foreign.length < words.length)
  );
}
