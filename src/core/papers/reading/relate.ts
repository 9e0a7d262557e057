import { isLinkable, targetOf, wikilink } from "../../markdown/links";
import { readHeader, setProperties } from "../../markdown/properties";
import { editableTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { RELATIONS, type Relation } from "../../wiki/sources/properties";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";

/** As they stand between the names of two works. */
export const RELATION_WORDS: Record<Relation, string> = {
  extends: "extends",
  contradicts: "contradicts",
  supersedes: "supersedes",
  related: "is related to",
  via: "is known through",
};

/** These must end somewhere: in the newest work, and in one that was opened. */
export const ONE_WAY: readonly Relation[] = ["supersedes", "via"];

/** `related` is written on both pages. The others are written on the first, and shown in the block of the second. */
export function relate(reference: string, relation: Relation, otherReference: string): Operation {
  return {
    name: "relate",
    async run(draft) {
      const wiki = await draft.wiki();
      const [source, other] = [wiki.requireSource(reference), wiki.requireSource(otherReference)];
      if (source === other) throw new Refusal(`${source.key} cannot be related to itself. Name another work.`);
      const way = ONE_WAY.includes(relation) ? wayBetween(wiki, other, relation, source) : null;
      if (way)
        throw new Refusal(
          `That would make a circle, since ${describeWay(way, relation)}. Take one of those relations back first.`,
        );
      await addRelation(draft, wiki, source, relation, other);
      if (relation === "related") await addRelation(draft, wiki, other, relation, source);
      return { subject: `noted that ${describeWay([source, other], relation)}`, result: null };
    },
  };
}

export function unrelate(reference: string, relation: Relation, otherReference: string): Operation {
  return {
    name: "unrelate",
    async run(draft) {
      const wiki = await draft.wiki();
      const [source, other] = [wiki.requireSource(reference), wiki.requireSource(otherReference)];
      await dropRelation(draft, wiki, source, relation, other);
      if (relation === "related") await dropRelation(draft, wiki, other, relation, source);
      return { subject: `took back that ${describeWay([source, other], relation)}`, result: null };
    },
  };
}

/** What a work's own page says of other works. */
export function relationsOf(wiki: Wiki, source: Source): { relation: Relation; other: Source }[] {
  return RELATIONS.flatMap((relation) => wiki.related(source, relation).map((other) => ({ relation, other })));
}

/** The shortest chain of one relation from a work to another, or back to itself, with both its ends. */
export function wayBetween(wiki: Wiki, from: Source, relation: Relation, to: Source): Source[] | null {
  const reachedFrom = new Map<Source, Source | undefined>([[from, undefined]]);
  for (const work of reachedFrom.keys()) {
    for (const next of wiki.related(work, relation)) {
      if (!reachedFrom.has(next)) reachedFrom.set(next, work);
      if (next !== to) continue;
      const way = [to];
      for (let step: Source | undefined = work; step; step = reachedFrom.get(step)) way.push(step);
      return way.reverse();
    }
  }
  return null;
}

/** "a supersedes b, which supersedes c". */
export function describeWay([first, ...others]: readonly Source[], relation: Relation): string {
  return `${first?.key} ${others.map(({ key }) => `${RELATION_WORDS[relation]} ${key}`).join(", which ")}`;
}

export async function addRelation(
  draft: WikiDraft,
  wiki: Wiki,
  source: Source,
  relation: Relation,
  other: Source,
): Promise<void> {
  await draft.edit(source.path, (text) => {
    const values = editableTexts(readHeader(text).values, relation);
    if (values.some((value) => wiki.sourceNamed(targetOf(value), source.path) === other)) return text;
    // A page that was renamed to something no link can hold is still found by its key.
    const link = isLinkable(other.path) ? wikilink(source.path, other.path) : other.key;
    return setProperties(text, { [relation]: [...values, link] });
  });
}

export async function dropRelation(
  draft: WikiDraft,
  wiki: Wiki,
  source: Source,
  relation: Relation,
  other: Source,
): Promise<void> {
  await draft.edit(source.path, (text) => {
    const values = editableTexts(readHeader(text).values, relation);
    const kept = values.filter((value) => wiki.sourceNamed(targetOf(value), source.path) !== other);
    return kept.length === values.length ? text : setProperties(text, { [relation]: kept });
  });
}
