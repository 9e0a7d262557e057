import { isOrganisationName, isParticle, splitNames } from "../sources/people";

const AND_OTHERS = /,? (?:et\.? al\b|(?:and|&) (?:others|colleagues|co-?workers|co-?authors|\d+ (?:more|others))\b).*$/;
/** "Translated by Ida Vale" names no author, and leaves the other names as they are. */
const CREDIT = /(?:^|, )(?:[^\s,]+ ){1,3}by .*$/;
/** "Commentary from Ida Vale" belongs to a list of sources, where a magazine looks just like a person. */
const SOURCE = /(?:^|, )(?:[^\s,]+ ){0,2}(?:from|via) .*$/;
const PUBLICATION = /^The \S+ \S| (?:Times|News|Review|Magazine|Journal|Weekly|Daily|Blog|Staff|Editors|Research)$/;

/** The names in a free-text byline, as they are stored. What may not be a person is kept whole, in braces. */
export function namesInByline(byline: string): string[] {
  const groups = byline
    .replace(AND_OTHERS, "")
    .replace(/^(?:written )?by:? (?=\S+ \S)/i, "")
    .split(/; ?| \/ |,? with (?=\p{Lu})/u);
  const names = groups.flatMap((group) => splitNames(group.trim().replace(SOURCE, "").replace(CREDIT, "")));
  const listsSources = groups.some((group) => SOURCE.test(group)) || names.filter(isNoPerson).length > names.length / 2;
  const stored = names.map((name) => {
    const staysWhole = isNoPerson(name) || (listsSources && !isSurelyPerson(name));
    return staysWhole && !name.startsWith("{") ? `{${name}}` : name;
  });
  return AND_OTHERS.test(byline) ? [...stored, "et al."] : stored;
}

/** A name that is all in lower case can be a person's, but not one with a common word after a capital. */
function isNoPerson(name: string): boolean {
  if (name.includes(",")) return false;
  const isCommon = (word: string): boolean => /^(?:of|[a-z]{3,})$/.test(word) && !isParticle(word);
  return (
    isOrganisationName(name) || PUBLICATION.test(name) || (/^\p{Lu}/u.test(name) && name.split(" ").some(isCommon))
  );
}

/** Only people are written family name first, or with initials. */
function isSurelyPerson(name: string): boolean {
  return /,|(?:^| )\p{Lu}\./u.test(name);
}
