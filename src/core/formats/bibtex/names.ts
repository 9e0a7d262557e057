import { oneLine } from "../../text/lines";
import { isOrganisationName, isParticle, parsePerson, splitNames } from "../../wiki/sources/people";
import type { Person } from "../../wiki/sources/work";
import { insideGroup, splitOutsideBraces } from "./groups";
import { latexToPlain } from "./latex";

interface NameList {
  people: Person[];
  etAl: boolean;
}

const AND = / (?:and|AND|And)(?= |$)|^and /g;
const OTHERS = /(?:^|,? )(?:et\.?[ ~]al\.?|\{et\.?[ ~]al\.?\})$|^\{?others\}?\.?$/i;
const SUFFIX = /^(?:[JS]n?r\.?|II|III|IV|2nd|3rd|4th)$/;
const EXTENDED = /(?:^|, ?)family ?=/i;
/** Nobody's name is this long, so such a text is kept whole and not puzzled over. */
const LONGEST_NAME = 2000;

/** Reads an `author` or `editor` field. */
export function readNames(latex: string): NameList {
  const list: NameList = { people: [], etAl: false };
  for (const written of separated(oneLine(latex))) {
    const name = written.replace(OTHERS, "");
    list.etAl ||= name !== written;
    list.people.push(...peopleIn(name.replace(/^([^&\\]*);$/, "$1")).filter(({ family }) => family !== ""));
  }
  return list;
}

function separated(list: string): string[] {
  const inner = insideGroup(list);
  if (inner !== null && !isOrganisationName(inner)) {
    const names = splitOutsideBraces(inner, AND);
    if (names.length > 1 && names.every((name) => /^[^,]+, [^,]+$|^others$/.test(name))) return names;
  }
  const names = splitOutsideBraces(list, AND);
  return names.length > 1 || /&#?\w+;/.test(list) ? names : splitOutsideBraces(list, /;/g);
}

function peopleIn(name: string): Person[] {
  // A group that starts with a command, such as {\O}, is a letter.
  const isOrganisation = insideGroup(name) !== null && !/^\{\\[^ ]{1,6}\}$/.test(name);
  if (isOrganisation || name.length > LONGEST_NAME)
    return [{ family: latexToPlain(name), given: "", organisation: true }];
  const parts = splitOutsideBraces(name, /,/g).filter(Boolean);
  if (EXTENDED.test(name)) return [extended(parts)];
  const [first = "", ...rest] = parts;
  if (rest.length === 0) return [name.endsWith(",") ? { family: latexToPlain(first), given: "" } : givenFirst(first)];
  const family = latexToPlain(first);
  const others = rest.map(latexToPlain).filter(Boolean);
  const suffixes = others.filter((part) => SUFFIX.test(part));
  const givens = others.filter((part) => !SUFFIX.test(part));
  if (insideGroup(first) === null) {
    if (isCommaList(family, givens)) return splitNames([family, ...others].join(", ")).map(parsePerson);
    if (givens.length === 0 && family.includes(" ")) return [withSuffix(givenFirst(first), suffixes)];
  }
  return [withSuffix({ family, given: givens.join(", ") }, suffixes)];
}

/** "I. Vale, B. Moor" and "Vale, I., Moor, B." were meant as several people. */
function isCommaList(family: string, givens: string[]): boolean {
  const parts = [family, ...givens];
  if (parts.length > 3) return true;
  const wholeName = parts.length === 3 ? /\S \S/ : /^(?:\p{Lu}\.[ -]?)+ ?\p{L}{2}/u;
  return parts.length > 1 && parts.every((part) => wholeName.test(part));
}

function withSuffix(person: Person, suffixes: string[]): Person {
  return { ...person, given: [person.given, ...suffixes].filter(Boolean).join(", ") };
}

/** Braces around the last words say where the family name starts. Otherwise the usual rules for names do. */
function givenFirst(name: string): Person {
  const written = splitOutsideBraces(name, /[ ~]/g).filter(Boolean);
  const last = insideGroup(written.at(-1) ?? "");
  if (last === null || SUFFIX.test(last))
    return parsePerson(latexToPlain(name).replace(/^((?:\p{Lu}\.)+)(?=\p{Lu}\p{Ll})/u, "$1 "));
  const words = written.map(latexToPlain);
  const particle = words.findIndex(isParticle);
  const start = particle === -1 ? words.length - 1 : particle;
  return { family: words.slice(start).join(" "), given: words.slice(0, start).join(" ") };
}

/** BibLaTeX's `family=Moor, given=Ida, prefix=ter`. */
function extended(parts: string[]): Person {
  const values = new Map(
    parts.map((part) => {
      const [key = "", ...value] = part.replace(/^"|"$/g, "").split("=");
      return [key.trim().toLowerCase(), latexToPlain(value.join("="))];
    }),
  );
  const prefix = values.get("prefix") ?? "";
  const family = `${prefix}${/['’-]$/.test(prefix) ? "" : " "}${values.get("family") ?? ""}`.trim();
  return withSuffix({ family, given: values.get("given") ?? "" }, [values.get("suffix") ?? ""]);
}
