import { targetOf } from "../../../../markdown/links";
import { asTexts } from "../../../../markdown/yaml/read";
import { ONE_WAY, addRelation, describeWay, dropRelation, wayBetween } from "../../../../papers/reading/relate";
import { shortened } from "../../../../text/wording";
import { RELATIONS, type Relation } from "../../../../wiki/sources/properties";
import type { Source } from "../../../../wiki/sources/source";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { MOOR, REED, VALE, plantProperties } from "../../sample";
import { lineOf } from "../../scope";
import { gathered, ownSources } from "./own";

export const relationToNoWork: Rule = {
  code: "relation-to-no-work",
  title: "Relations that name no work",
  severity: "warning",
  ignoresNotes: true,
  about:
    "`via` names no work, `extends`, `contradicts` or `supersedes` links to a page that is not a work's, or " +
    "`related` has a key that no work has. `related` may also link to other pages. Adopted notes are passed over.",
  examples: [
    { story: "A paper is known through a mistyped key.", plant: plantProperties(REED, { via: ["vale2021tidl"] }) },
    { story: "A paper extends a concept.", plant: plantProperties(REED, { extends: ["[[estuary]]"] }) },
  ],
  check(context) {
    const flaws = ownSources(context.wiki).flatMap((source) =>
      RELATIONS.flatMap((relation) =>
        asTexts(source.page.properties[relation])
          .filter((value) => namesNoWork(context, source, relation, value))
          .map((value) => ({
            path: source.path,
            line: lineOf(source.page, relation),
            subject: `${relation} ${value}`,
            message: `"${shortened(value, 80)}" under "${relation}" is no work of this wiki, so it has no effect. Correct it, or ingest that work.`,
          })),
      ),
    );
    return gathered(flaws, (count) => `${count} relations name something that is no work of this wiki.`);
  },
};

/** Links that lead nowhere, and unknown keys under the other relations, are dead links. */
function namesNoWork({ wiki, links }: RuleContext, { path }: Source, relation: Relation, value: string): boolean {
  if (wiki.sourceNamed(targetOf(value), path)) return false;
  if (value.includes("[[")) return relation !== "related" && links.resolve(targetOf(value), path) !== null;
  return relation === "via" || (relation === "related" && /^[^\s/]*\d[^\s/]*$/.test(value));
}

export const circularRelation: Rule = {
  code: "circular-relation",
  title: "Relations that go in a circle",
  severity: "warning",
  ignoresNotes: true,
  about: "A work names itself in a relation, or a chain of `supersedes` or of `via` comes back to where it began.",
  examples: [
    {
      story: "Two papers are each known through the other.",
      async plant(draft) {
        await plantProperties(MOOR, { via: ["[[reed2024settling]]"] })(draft);
        await plantProperties(REED, { via: ["[[moor2019flux]]"] })(draft);
      },
    },
  ],
  async check({ wiki, draft }) {
    const flaws: Flaw[] = [];
    for (const relation of RELATIONS) {
      const told = new Set<Source>();
      const sources = ownSources(wiki).filter(({ page }) => page.properties[relation] !== undefined);
      for (const [index, source] of sources.entries()) {
        await draft.task.step("Following relations", index, sources.length);
        const mayCircle = ONE_WAY.includes(relation) || wiki.related(source, relation).includes(source);
        const way = mayCircle && !told.has(source) ? wayBetween(wiki, source, relation, source) : null;
        const next = way?.[1];
        if (!way || !next) continue;
        for (const work of way) told.add(work);
        const fix: Fix = {
          label: `Take back that ${describeWay([source, next], relation)}`,
          needsChoice: true,
          apply: (repair) => dropRelation(repair.draft, wiki, source, relation, next),
        };
        const message = `${shortened(describeWay(way, relation), 400)}. That is a circle, so one of these is wrong.`;
        flaws.push({
          path: source.path,
          line: lineOf(source.page, relation),
          subject: relation,
          message,
          fixes: [fix],
        });
      }
    }
    return flaws;
  },
};

export const oneWayRelated: Rule = {
  code: "one-way-related",
  title: "Related in one direction only",
  severity: "info",
  ignoresNotes: true,
  about: "One work names another under `related`, and is not named back. The fix adds the missing link.",
  examples: [
    { story: "A link is typed on one page.", plant: plantProperties(VALE, { related: ["[[moor2019flux]]"] }) },
  ],
  check({ wiki }) {
    const own = new Set(ownSources(wiki));
    const flaws = [...own].flatMap((source) =>
      wiki
        .related(source, "related")
        .filter((other) => own.has(other) && !wiki.related(other, "related").includes(source))
        .map((other): Flaw => {
          const apply: Fix["apply"] = ({ draft }) => addRelation(draft, wiki, other, "related", source);
          return {
            path: source.path,
            line: lineOf(source.page, "related"),
            subject: other.key,
            message: `This work is related to ${other.key}, whose "related" does not name it back.`,
            fixes: [{ label: "Link back", apply }],
          };
        }),
    );
    return gathered(flaws, (count) => `${count} links under "related" are not named back.`, "Link them all back");
  },
};
