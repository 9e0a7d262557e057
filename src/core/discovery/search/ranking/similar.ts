import { catalogueOf } from "../../../compile/catalogue";
import { counted, listed } from "../../../text/wording";
import type { Source } from "../../../wiki/sources/source";
import type { Wiki } from "../../../wiki/wiki";
import type { TextIndex } from "../pages/text-index";
import { likenessTo, tellingTerms } from "./rerank";

interface Similar {
  source: Source;
  score: number;
  /** Why, as a sentence. */
  reason: () => string;
}

/** What each kind of likeness is worth at most. The wording counts for one. */
const WEIGHTS = { terms: 0.4, cites: 0.3, neighbours: 0.3 };
const TERMS_NAMED = 3;

/** The papers that are like one in their wording, their terms, or what they cite and are cited with. In no order. */
export function similarTo(wiki: Wiki, index: TextIndex, paper: Source): Similar[] {
  const { inbound, papers } = catalogueOf(wiki);
  const own = index.slotOf(paper.path);
  const telling = own === undefined ? new Map<number, number>() : tellingTerms(index, [{ slot: own, score: 1 }]);
  const likeness = likenessTo(index, telling);
  const itself = likeness[own ?? -1] || 1;
  const rarities = new Map(
    wiki.termsOf(paper).map((term) => [term, Math.log(1 + wiki.sources.length / (papers.get(term)?.length || 1))]),
  );
  const allTerms = [...rarities.values()].reduce((sum, rarity) => sum + rarity, 0) || 1;
  const [cited, citing] = [new Set(wiki.cites(paper)), new Set(inbound.cites.get(paper))];
  const sharesReference = tally([...cited].flatMap((work) => inbound.cites.get(work) ?? []));
  const isCitedWith = tally([...citing].flatMap((work) => wiki.cites(work)));

  return wiki.sources.flatMap((source): Similar[] => {
    const wording = (likeness[index.slotOf(source.path) ?? -1] ?? 0) / itself;
    const terms = rarities.size === 0 ? [] : wiki.termsOf(source).filter((term) => rarities.has(term));
    const [references, together] = [sharesReference.get(source) ?? 0, isCitedWith.get(source) ?? 0];
    const score =
      wording +
      (WEIGHTS.terms * terms.reduce((sum, term) => sum + (rarities.get(term) ?? 0), 0)) / allTerms +
      WEIGHTS.cites * Number(cited.has(source) || citing.has(source)) +
      (WEIGHTS.neighbours * (references + together)) / (references + together + 2);
    const reason = (): string => {
      const reasons = [
        citing.has(source) && `cites ${paper.label}`,
        cited.has(source) && `is cited by ${paper.label}`,
        references > 0 && `shares ${counted(references, "reference")}`,
        together > 0 && `is cited with it by ${counted(together, "paper")}`,
        terms.length > 0 &&
          `is also about ${terms
            .slice(0, TERMS_NAMED)
            .map(({ canonical }) => canonical)
            .join(", ")}`,
      ].filter((each) => each !== false);
      return `It ${listed(reasons.length > 0 ? reasons : ["is worded alike"])}.`.replace(/\.\.$/, ".");
    };
    return source === paper || score === 0 ? [] : [{ source, score, reason }];
  });
}

function tally(works: readonly Source[]): Map<Source, number> {
  const counts = new Map<Source, number>();
  for (const work of works) counts.set(work, (counts.get(work) ?? 0) + 1);
  return counts;
}
