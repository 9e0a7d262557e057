import { unique } from "../../../../text/collections";
import { abridged, shortened } from "../../../../text/wording";
import { SETTINGS_FILE } from "../../../../wiki/settings/settings";
import { type Extract, readExtracts } from "../../../../wiki/sources/extracts";
import type { Source } from "../../../../wiki/sources/source";
import { bearsOn, claimShapesFrom } from "../../../../writing/manuscript/claims";
import { workCited } from "../../../../writing/manuscript/resolve";
import type { Flaw, Rule } from "../../rule";
import { plantManuscript } from "./example";
import { at, inEach, manuscriptsOf, named, quotationsOf } from "./survey";

export const unbackedClaim: Rule = {
  code: "unbacked-claim",
  title: "Claims with no extract behind them",
  severity: "info",
  about:
    "A manuscript's sentence says what a work showed, found or was first to do, and no extract on that work's page shares its words. " +
    "A quotation, or a citation of an extract, backs a sentence too. `claim_shapes` replaces the built-in English shapes.",
  examples: [
    {
      story: "A chapter says what a paper showed, and the paper's page has no extract.",
      plant: plantManuscript("\\citet{vale2021tidal} showed that silt moves upstream."),
    },
  ],
  async check(context) {
    const { wiki, draft } = context;
    if ((await manuscriptsOf(context)).manuscripts.length === 0) return [];
    const { isClaim, faults } = claimShapesFrom(wiki.settings.claimShapes);
    const quotations = await quotationsOf(context);
    const read = new Map<Source, Extract[]>();
    const extractsOf = async (source: Source): Promise<Extract[]> => {
      if (source.page.extracts.length > 0 && !read.has(source))
        read.set(source, readExtracts(await draft.text(source.path).catch(() => "")));
      return read.get(source) ?? [];
    };
    const claims = await inEach(context, async (manuscript) => {
      // A quotation is evidence when it stands, and has a finding of its own when it does not.
      const quoted = new Set(
        (quotations.get(manuscript) ?? []).flatMap((judged) => ("citation" in judged ? judged.citation : [])),
      );
      const flaws: Flaw[] = [];
      for (const [index, sentence] of manuscript.sentences.entries()) {
        await draft.task.step("Looking for claims", index, manuscript.sentences.length);
        const { text, citations } = sentence;
        const works = unique(citations.flatMap((one) => (one.isSilent ? [] : (workCited(manuscript, one) ?? []))));
        if (works.length === 0 || citations.some((one) => one.extract !== null || quoted.has(one)) || !isClaim(text))
          continue;
        const extracts = (await Promise.all(works.map(extractsOf))).flat();
        if (extracts.some((extract) => bearsOn(extract, text))) continue;
        const names = abridged(works.map(named));
        const lack =
          extracts.length === 0 ? `There is no extract of ${names}` : `No extract of ${names} speaks of this`;
        flaws.push({ ...at(sentence), subject: text, message: `“${shortened(text, 90)}” ${lack}. Add one.` });
      }
      return flaws;
    });
    const place = { path: SETTINGS_FILE, line: wiki.pages.get(SETTINGS_FILE)?.propertyLines.claim_shapes ?? 1 };
    return [
      ...faults.map(({ shape, message }): Flaw => ({ ...place, severity: "warning", subject: shape, message })),
      ...claims,
    ];
  },
};
