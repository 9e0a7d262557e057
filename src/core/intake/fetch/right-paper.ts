import type { FullText } from "../../formats/full-text";
import { openingWords, printsTitle } from "../../formats/pdf/printed";
import { isSupplement } from "../../formats/pdf/supplement";
import type { Reading } from "../../formats/reading";
import { foldedWords } from "../../text/fold";
import { shortened } from "../../text/wording";
import { isPreprintDoi } from "../../wiki/sources/preprints";
import { type Source, identifiersOf } from "../../wiki/sources/source";
import { type Person, namedPeople } from "../../wiki/sources/work";
import { namesPerson } from "../resolve/identity-check";
import { compareTitles, titleWords } from "../resolve/titles";

/** The share of their words that a preprint's title and the published one must have in common. */
const CLOSE_TITLES = 0.8;
/** Authors retitle a paper between versions, so its own identifier makes up for much. */
const CLOSE_WITH_IDENTIFIER = 0.4;
/** A label such as "Research article" may run into the title. */
const LABEL_WORDS = 4;
const SUPPLEMENT = /^(supplement(al|ary)? (materials?|information|appendix|to|for)|supporting information)\b/;

/** Why a PDF cannot be taken for this work, in a sentence. Null when it prints the work's title and first author. */
export function doubtAbout(reading: Reading, source: Pick<Source, "work" | "record">): string | null {
  const { work, record } = source;
  if (reading.completeness === "empty") return "It is a scan with no text, so it cannot be checked.";
  const known = [...identifiersOf(work), ...record.otherIds];
  const sharesIdentifier = identifiersOf(reading.work).some((id) => known.includes(id));
  if (work.title === null) return sharesIdentifier ? null : "The work has no title to check it by.";

  const [wanted, printed] = [wordsOf(work.title), wordsOf(reading.work.title ?? "")];
  const { relation } = compareTitles(wanted, printed);
  const seems = printed.length > 0 ? ` It seems to be “${shortened(reading.work.title ?? "", 100)}”.` : "";
  // These print the title and the authors of the paper that they belong to.
  const isSupplied = isSupplement(reading) || SUPPLEMENT.test(printed.join(" "));
  if (relation === "notice" || isSupplied !== SUPPLEMENT.test(wanted.join(" ")))
    return `One of the two is a correction, comment or supplement.${seems}`;
  if (relation === "part" && !sharesIdentifier) return `Its title has another number.${seems}`;
  const hasTitle =
    relation === "same" ||
    (relation === "longer" && Math.min(wanted.length, printed.length) >= 4) ||
    overlap(wanted, printed) >= (sharesIdentifier ? CLOSE_WITH_IDENTIFIER : CLOSE_TITLES) ||
    (printsTitle(reading.text, work.title) && (sharesIdentifier || opensParagraph(reading.text, work.title)));
  if (!hasTitle) return `It does not print the work's title.${seems}`;

  const [first] = namedPeople(work);
  if (first && !printsName(reading.text, first)) return `It does not print the first author, ${first.family}.`;
  const areBothOnArxiv = work.arxiv !== null && reading.work.arxiv !== null;
  const isAnother =
    (isOtherDoi(reading.work.doi, work.doi) || areBothOnArxiv) &&
    !sharesIdentifier &&
    wanted.join("") !== printed.join("");
  return isAnother ? `It has the identifier of another work.${seems}` : null;
}

/** A neighbouring word can run into a printed DOI. */
function isOtherDoi(printed: string | null, own: string | null): boolean {
  if (printed === null || own === null || isPreprintDoi(printed) || isPreprintDoi(own)) return false;
  const rest = printed.toLowerCase().replace(own.toLowerCase(), "");
  return !/^[a-z]*$/.test(rest);
}

function wordsOf(title: string): string[] {
  return titleWords(title.replace(/\\[a-z]+/gi, " "));
}

function overlap(a: readonly string[], b: readonly string[]): number {
  const stems = (words: readonly string[]): Set<string> => new Set(words.map((word) => word.replace(/s$/, "")));
  const [first, second] = [stems(a), stems(b)];
  return (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
}

/** An author's later paper may have the title in the middle of a sentence. */
function opensParagraph(text: FullText, title: string): boolean {
  const wanted = foldedWords(title).join("");
  return text.slice(0, 3).some(({ paragraphs }) => {
    const words = paragraphs.map((each) => (each.role === "reference" ? [] : foldedWords(each.text)));
    return words.some((own, index) => {
      const run = words.slice(index, index + 4).flat();
      return own.slice(0, LABEL_WORDS).some((_, start) => run.slice(start).join("").startsWith(wanted));
    });
  });
}

function printsName(text: FullText, person: Person): boolean {
  // An organisation is printed in too many ways to be sought.
  if (person.organisation) return true;
  const words = openingWords(text);
  // The letter of an affiliation clings to a name.
  return (
    namesPerson(words, person) ||
    namesPerson(
      words.map((word) => word.replace(/[a-h]$/, "")),
      person,
    )
  );
}
