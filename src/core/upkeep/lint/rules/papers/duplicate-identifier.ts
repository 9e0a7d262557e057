import { compareText } from "../../../../text/fold";
import { abridged } from "../../../../text/wording";
import type { Wiki } from "../../../../wiki/wiki";
import { recordDistinct } from "../../../tidy/distinct";
import { type Duplicates, findDuplicates } from "../../../tidy/duplicates";
import { reasonFor } from "../../../tidy/groups";
import type { Fix, Flaw, Rule } from "../../rule";
import { REED, plantProperties } from "../../sample";
import { lineOf } from "../../scope";
import { mergeFix } from "./duplicate-key";

export const duplicateIdentifier: Rule = {
  code: "duplicate-identifier",
  title: "Possible duplicates",
  severity: "warning",
  about:
    "Works that share a DOI, an arXiv id, a PubMed id or a kept copy. A shared long title alone is a suggestion. " +
    "Works that are marked as distinct are not reported again.",
  examples: [
    { story: "A paper is given another's DOI.", plant: plantProperties(REED, { doi: "10.5555/SILT.4" }) },
    {
      story: "Two papers have one long title.",
      plant: plantProperties(REED, { title: "Tidal Transport of Fine Silt" }),
    },
  ],
  async check({ wiki, draft }) {
    return (await findDuplicates(wiki, draft.task, { weak: false })).flatMap((group) => flawOf(wiki, group));
  },
};

function flawOf(wiki: Wiki, group: Duplicates): Flaw[] {
  const [keeper, ...others] = group.sources;
  // A dismissal is remembered by place and subject, so neither may follow the choice of keeper.
  const sorted = group.sources.toSorted((a, b) => compareText(a.key, b.key));
  const [first, keys] = [sorted[0], sorted.map(({ key }) => key)];
  if (!keeper || !first) return [];
  const [property = "title"] = group.evidence;
  const markDistinct: Fix = {
    label: "Mark them as distinct",
    needsChoice: true,
    apply: ({ draft }) => recordDistinct(draft, sorted),
  };
  const merge = mergeFix(`Merge into ${keeper.key}`, wiki, [keeper.page, ...others.map(({ page }) => page)]);
  return [
    {
      path: first.path,
      line: lineOf(first.page, property),
      subject: keys.join(),
      severity: property === "title" ? "info" : "warning",
      message: `${abridged(keys)} may be one work. ${reasonFor(group)}`,
      // Fixing a whole rule applies each first fix, and nobody should merge works without looking at them.
      fixes: [markDistinct, merge],
    },
  ];
}
