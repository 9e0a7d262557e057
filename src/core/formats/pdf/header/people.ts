import { isParticle, parsePerson } from "../../../wiki/sources/people";
import type { Person } from "../../../wiki/sources/work";
import { calmName } from "./casing";
import type { Sheet } from "./rows";

/** In Portuguese these are filed with the given names. */
const LOOSE_PARTICLE = /^d(?:e|[ao]s?)$/;
/** The authors of a large collaboration are not cited one by one. */
const MOST_CITED = 30;

/** A byline does not show where a family name starts. The paper's citation of itself, or its running head, may. */
export function peopleOf(names: readonly string[], sheets: readonly Sheet[]): Person[] {
  const text = sheets.flatMap(({ passages }) => passages.map((passage) => passage.text)).join("\n");
  return names.map((printed, index) => {
    if (printed.startsWith("{")) return parsePerson(printed);
    const name = calmName(printed);
    return (index < MOST_CITED && !name.includes(",") ? asCited(name.split(" "), text) : null) ?? parsePerson(name);
  });
}

function asCited(words: string[], text: string): Person | null {
  const [first = ""] = words;
  for (let start = words.length - 1; start > 0; start--) {
    const [before = "", family] = [words[start - 1], words.slice(start).join(" ")];
    if (/^\p{Lu}(?:\.|$)/u.test(family) || (isParticle(before.toLowerCase()) && !LOOSE_PARTICLE.test(before))) continue;
    if (isCited(family, before, first.charAt(0), text)) return { family, given: words.slice(0, start).join(" ") };
  }
  // "Wang Xiaoming" in the byline, and "Wang et al." in the running head.
  const isFamilyFirst =
    words.length === 2 && first.length > 1 && !first.endsWith(".") && text.includes(`${first} et al`);
  return isFamilyFirst ? { family: first, given: words[1] ?? "" } : null;
}

function isCited(family: string, before: string, initial: string, text: string): boolean {
  for (let at = text.indexOf(family); at !== -1; at = text.indexOf(family, at + 1)) {
    const [lead, rest] = [text.slice(Math.max(0, at - 40), at), text.slice(at + family.length, at + family.length + 8)];
    if (
      lead.toLowerCase().endsWith(`${before.toLowerCase()} `) ||
      /[\p{L}'’-]$|\p{Ll} $/u.test(lead.replace(/ and $/, ""))
    )
      continue;
    if (rest.startsWith(" et al") || /^,? (\p{Lu})(?!\p{Ll})/u.exec(rest)?.[1] === initial) return true;
  }
  return false;
}
