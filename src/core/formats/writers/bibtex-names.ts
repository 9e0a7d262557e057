import type { Person } from "../../wiki/sources/work";
import { givenAndSuffix } from "./citable";
import { texOf } from "./tex";

const ACCENTS: Record<string, string> = {
  "\u0300": "`",
  "\u0301": "'",
  "\u0302": "^",
  "\u0303": "~",
  "\u0304": "=",
  "\u0306": "u ",
  "\u0307": ".",
  "\u0308": '"',
  "\u030a": "r ",
  "\u030b": "H ",
  "\u030c": "v ",
  "\u0327": "c ",
};
const LETTERS: Record<string, string> = { Ø: "O", ø: "o", Ł: "L", ł: "l", Æ: "AE", æ: "ae", Œ: "OE", œ: "oe", ß: "ss" };

/** `cutsBytes` is for the bibtex program, which makes initials and labels from bytes and would halve a letter. */
export function bibtexNames(people: readonly Person[], etAl: boolean, cutsBytes: boolean): string {
  const names = people.map((person) => nameOf(person, cutsBytes));
  return [...names, ...(etAl && names.length > 0 ? ["others"] : [])].join(" and ");
}

function nameOf(person: Person, cutsBytes: boolean): string {
  const { given, suffix } = givenAndSuffix(person.given);
  const family = texOf(person.family);
  const whole = (name: string, cut: RegExp): string =>
    cutsBytes && /[^ -~]/.test(name) ? name.replace(cut, asCommands) : name;
  if (person.organisation || given === "" || family === "") return `{${family || texOf(given)}}`;
  return [
    whole(unsplittable(family), /(?:^|[ -])\p{L}{1,3}/gu),
    suffix,
    whole(unsplittable(texOf(given)), /(?:^|[ .-])\p{L}/gu),
  ]
    .filter(Boolean)
    .join(", ");
}

/** Biber skips an entry for a comma too many in a name, even between braces. */
function unsplittable(name: string): string {
  return name.replace(/, ?/g, " ").replace(/(^| )(and)(?= |$)/gi, "$1{$2}");
}

function asCommands(letters: string): string {
  return letters.replace(/[\u00c0-\u024f]/g, (letter) => {
    const [base = "", mark = "", ...more] = letter.normalize("NFD");
    const accent = more.length === 0 && /[a-z]/i.test(base) ? ACCENTS[mark] : undefined;
    const command = LETTERS[letter] ?? (accent && accent + base);
    return command ? `{\\${command}}` : letter;
  });
}
