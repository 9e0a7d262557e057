import { withApplied, withTags } from "../../compile/tagging";
import { setProperties } from "../../markdown/properties";
import { asTexts, editableTexts } from "../../markdown/yaml/read";
import { unique } from "../../text/collections";
import { type SlugsByAxis, setRecord } from "../../wiki/record";
import type { Term } from "../../wiki/vocabulary/term";
import { UNCATEGORIZED } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireAxis } from "../../workspace/setup/options";
import { requireTerm } from "./entries";

/** `name` is a slug, a canonical name or an alias. No tag is ever invented. */
export function addTag(reference: string, axis: string, name: string): Operation {
  return {
    name: "tag",
    async run(draft) {
      const wiki = await draft.wiki();
      const source = wiki.requireSource(reference);
      requireAxis(wiki.settings, axis);
      const term = name === UNCATEGORIZED ? null : requireTerm(wiki, axis, name);
      await draft.edit(source.path, (text) => {
        if (term) return withTags(text, wiki, source, [term]);
        return setProperties(text, { [axis]: unique([...editableTexts(source.page.properties, axis), UNCATEGORIZED]) });
      });
      return { subject: `${source.key} with ${term?.slug ?? UNCATEGORIZED}`, result: null };
    },
  };
}

/** The tag stays removed, however often the paper names the term. */
export function removeTag(reference: string, axis: string, name: string): Operation {
  return {
    name: "untag",
    async run(draft) {
      const wiki = await draft.wiki();
      const source = wiki.requireSource(reference);
      requireAxis(wiki.settings, axis);
      const written = asTexts(source.page.properties[axis]);
      const term = written.includes(name) ? wiki.vocabulary.find(axis, name) : requireTerm(wiki, axis, name);
      const stays = (value: string): boolean => value !== name && (!term || wiki.vocabulary.find(axis, value) !== term);
      await draft.edit(source.path, (text) => {
        const kept = editableTexts(source.page.properties, axis).filter(stays);
        return withApplied(setProperties(text, { [axis]: kept }), source, term ? [term] : []);
      });
      return { subject: `${term?.slug ?? name} from ${source.key}`, result: null };
    },
  };
}

/** Puts one term in place of another, or of nothing, in every tag and record. Where it was removed it stays removed. */
export async function replaceTags(draft: WikiDraft, wiki: Wiki, from: Term, to: Term | null): Promise<void> {
  const swapped = (slugs: SlugsByAxis, holds: (value: string) => boolean): SlugsByAxis => {
    const values = slugs[from.axis] ?? [];
    if (!values.some(holds)) return slugs;
    const inPlace = to?.axis === from.axis ? [to.slug] : [];
    const without = { ...slugs, [from.axis]: unique(values.flatMap((value) => (holds(value) ? inPlace : [value]))) };
    return to ? { ...without, [to.axis]: unique([...(without[to.axis] ?? []), to.slug]) } : without;
  };
  const isSlug = (value: string): boolean => value === from.slug;
  const isTag = (value: string): boolean => wiki.vocabulary.find(from.axis, value) === from;
  for (const [index, { page, record }] of wiki.everySource.entries()) {
    await draft.task.step("Retagging", index, wiki.everySource.length);
    const isTagged = asTexts(page.properties[from.axis]).some(isTag);
    const [applied, mentions] = [swapped(record.applied, isSlug), swapped(record.mentions, isSlug)];
    if (!isTagged && applied === record.applied && mentions === record.mentions) continue;
    await draft.edit(page.path, (text) => {
      const axes = isTagged ? [from.axis, to?.axis ?? from.axis] : [];
      const tags = Object.fromEntries(axes.map((axis) => [axis, editableTexts(page.properties, axis)]));
      return setRecord(setProperties(text, swapped(tags, isTag)), { applied, mentions });
    });
  }
}
