import { isSafeName, nameKey, slugify } from "../../markdown/names";
import { setYaml } from "../../markdown/yaml/edit";
import { asMap, readYaml } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { oneLine } from "../../text/lines";
import { ROOT_KEY, editVocabulary } from "../../wiki/vocabulary/file";
import type { Term } from "../../wiki/vocabulary/term";
import { UNCATEGORIZED, namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { requireAxis } from "../../workspace/setup/options";

/** A term as a person gives it. The slug comes from the name unless it is given. */
export type TermInput = Pick<Term, "axis" | "canonical"> & Partial<Term>;

export function termFrom(input: TermInput): Term {
  const canonical = oneLine(input.canonical);
  const aliases = [...new Set((input.aliases ?? []).map(oneLine))].filter(
    (alias) => alias !== "" && alias !== canonical,
  );
  const slug = input.slug?.trim() || slugify(canonical);
  return {
    axis: input.axis,
    slug,
    canonical,
    aliases,
    parent: input.parent || null,
    definition: input.definition?.trim() || null,
  };
}

/** Why a term cannot stand beside `others`, or null. */
export function termFault(term: Term, others: readonly Term[]): string | null {
  if (term.canonical === "") return "A term needs a name.";
  if (term.slug === UNCATEGORIZED)
    return `"${UNCATEGORIZED}" is reserved, and can be used on every axis without being added.`;
  if (!isSafeName(term.slug))
    return `"${term.slug}" cannot be a slug, which also names a file. Try "${slugify(term.slug)}".`;
  const onAxis = others.filter(({ axis }) => axis === term.axis);
  const twin = onAxis.find(({ slug }) => nameKey(slug) === nameKey(term.slug));
  if (twin) return `${term.axis} already has the term "${twin.slug}". Add an alias to it, or merge the two.`;
  for (const name of namesOf(term)) {
    const owner = onAxis.find((other) => namesOf(other).includes(name));
    if (owner) return `"${name}" already names the term "${owner.slug}" of ${term.axis}.`;
  }
  if (term.parent !== null && !onAxis.some(({ slug }) => slug === term.parent)) {
    return `The parent "${term.parent}" is not a term of ${term.axis}.`;
  }
  return null;
}

export function requireTerm(wiki: Wiki, axis: string, name: string): Term {
  requireAxis(wiki.settings, axis);
  requireReadableVocabulary(wiki);
  const term = wiki.vocabulary.find(axis, name);
  if (!term) throw new Refusal(`"${name}" is not a term of ${axis}. Add it to the vocabulary first.`);
  return term;
}

/** Terms from an included file may be shared with other wikis, so only their owner changes them. */
export function requireOwnTerm(wiki: Wiki, axis: string, name: string): Term {
  const term = requireTerm(wiki, axis, name);
  const path = wiki.vocabulary.placeOf(term)?.path;
  if (path !== wiki.settings.paths.vocabulary)
    throw new Refusal(
      `"${term.slug}" comes from the included file ${path}. Change it there, which changes it for every wiki that includes that file.`,
    );
  return term;
}

export function requireReadableVocabulary({ vocabulary }: Wiki): void {
  const [problem] = vocabulary.problems;
  if (!vocabulary.complete && problem)
    throw new Refusal(`${problem.path}, line ${problem.line}: ${problem.message} Correct that first.`);
}

export async function editEntries(draft: WikiDraft, wiki: Wiki, change: (yaml: string) => string): Promise<void> {
  const path = wiki.settings.paths.vocabulary;
  await draft.edit(path, (text) => editVocabulary(path, text, change));
}

/** Writes a term's entry field by field when it is already there, so that comments and other keys stay. */
export function withEntry(
  yaml: string,
  { axis, slug, canonical, aliases, parent, definition }: Term,
  isNew: boolean,
): string {
  const fields = {
    canonical,
    aliases: aliases.length > 0 ? aliases : undefined,
    parent: parent ?? undefined,
    definition: definition ?? undefined,
  };
  const entries = Object.entries(fields);
  if (isNew)
    return setYaml(
      yaml,
      [ROOT_KEY, axis, slug],
      Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    );
  return entries.reduce((edited, [name, value]) => setYaml(edited, [ROOT_KEY, axis, slug, name], value), yaml);
}

/** Removes a term's entry, after giving another's the keys that the user added to it and the other lacks. */
export function withEntryAbsorbed(yaml: string, from: Term, into: Term): string {
  const axes = asMap(readYaml(yaml).values[ROOT_KEY]);
  const [theirs = {}, ours = {}] = [from, into].map(({ axis, slug }) => asMap(asMap(axes[axis])[slug]));
  const added = Object.entries(theirs).filter(([key]) => !Object.hasOwn(into, key) && !Object.hasOwn(ours, key));
  const extended = added.reduce(
    (edited, [key, value]) => setYaml(edited, [ROOT_KEY, into.axis, into.slug, key], value),
    yaml,
  );
  return withoutEntry(extended, from);
}

export function withoutEntry(yaml: string, { axis, slug }: Term): string {
  return setYaml(yaml, [ROOT_KEY, axis, slug], undefined);
}
