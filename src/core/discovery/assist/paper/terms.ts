import { asText } from "../../../markdown/yaml/read";
import { termFault, termFrom } from "../../../papers/terms/entries";
import type { Source } from "../../../wiki/sources/source";
import type { Term } from "../../../wiki/vocabulary/term";
import { looseName } from "../../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../../wiki/wiki";
import { type Fault, type Passed, type Sieve, faultIn, hasWords, wordsOf } from "../checks/sieve";
import type { Item, Passage } from "../proposal";
import { MOST_TERMS } from "./prompts";

export const [TAGS, NEW_TERMS] = ["Tags", "New terms"];
const LONGEST_NAME = 60;

/** A name that the vocabulary has is a tag. Any other must stand in its passages, and then waits for approval. */
export function termItems(
  wiki: Wiki,
  source: Source,
  sieve: Sieve,
  replied: unknown,
  given: readonly Passage[],
): Item[] {
  const { vocabulary, settings } = wiki;
  const axes = settings.axes.map(({ name }) => name);
  const knownAs = ({ raw }: Passed): Term | undefined =>
    [asText(raw.axis) ?? "", ...axes].flatMap((axis) => vocabulary.find(axis, wordsOf(raw.name)) ?? [])[0];
  const judge = (passed: Passed): Fault | null => {
    if (knownAs(passed)) return null;
    const [name, axis] = [wordsOf(passed.raw.name), asText(passed.raw.axis) ?? ""];
    const basis = passed.passages.map(({ text }) => text).join("\n");
    const isName =
      name.length <= LONGEST_NAME && /\p{L}/u.test(name) && !termFault(termFrom({ axis, canonical: name }), []);
    return faultIn(name, basis) ?? (isName && axes.includes(axis) && hasWords(basis, name) ? null : "term");
  };
  const rejected = vocabulary.rejected.map(looseName);
  const items = sieve.statements(replied, given, MOST_TERMS, judge).flatMap((passed): Item[] => {
    const { text, passages, raw } = passed;
    const [term, name] = [knownAs(passed), wordsOf(raw.name)];
    if (!term)
      return rejected.includes(looseName(name))
        ? []
        : [{ section: NEW_TERMS, text, passages, name, axis: asText(raw.axis) ?? "" }];
    // A tag that was applied once is either there, or was removed on purpose.
    const isDecided = wiki.termsOf(source).includes(term) || source.record.applied[term.axis]?.includes(term.slug);
    return isDecided ? [] : [{ section: TAGS, text: "", passages, name: term.canonical, axis: term.axis }];
  });
  return items.filter(({ name }, at) => items.findIndex((other) => other.name === name) === at);
}
