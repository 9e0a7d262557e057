import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { labelOf } from "../candidates/candidate";
import { indexTermsOf } from "../search/pages/documents";
import { type Angle, FURTHER_CUES, MOST_FOLLOWED, SIDES, anglesAround, citationAngles, queryFor } from "./angles";
import { gapsOf, papersOf, rowsFrom } from "./gaps";
import { listRows } from "./page";
import { isUndecided } from "./picks";
import { type Research, type Search, claimOn, rowsOfRound } from "./research";

type Side = keyof typeof SIDES;

const FINDS_FOLLOWED = 3;
const VERDICT = /(\d+) works? for it, (\d+) against/;

/** The weaker side of a thesis, the citations of what was last picked, the angles that gave nothing, and the words that the wiki lacks. */
export async function nextAngles(draft: WikiDraft, research: Research, followsFinds: boolean): Promise<Angle[]> {
  const wiki = await draft.wiki();
  const { empty, lacking } = await gapsOf(wiki, research, draft.task);
  const weaker = research.kind === "thesis" ? await weakerSide(draft, wiki, research) : null;
  const stronger = weaker && SIDES[weaker === "for" ? "against" : "for"];
  const words = queryFor(research.subject);
  // With the longest of the other words, so that a common word stays on the subject.
  const known = words.split(" ").filter((word) => !lacking.includes(word));
  const wanted = `${queryFor(known.join(" "), 1)} ${queryFor(lacking.join(" "), 3)}`.trim();
  return [
    ...(weaker ? [{ angle: SIDES[weaker], words, cues: FURTHER_CUES[weaker] }] : []),
    ...papersOf(wiki, rowsOfRound(research)).slice(0, MOST_FOLLOWED).flatMap(citationAngles),
    ...(followsFinds ? aroundFinds(wiki, research) : []),
    ...empty.flatMap(({ search }) => (search.angle === stronger ? [] : again(search))),
    ...(lacking.length > 0 && known.length > 0 ? [{ angle: "Words that the wiki lacks", words: wanted }] : []),
  ];
}

/** While nobody is there to pick, the last round's most credible finds stand in. One off the subject would lead astray. */
function aroundFinds(wiki: Wiki, research: Research): Angle[] {
  const [last, stems] = [rowsOfRound(research), new Set(indexTermsOf(queryFor(research.subject)))];
  return listRows(wiki, research)
    .filter((listed) => last.includes(listed.row) && isUndecided(listed) && listed.credibility.tier !== "rejected")
    .map(({ row }) => row.candidate)
    .filter(({ title, opening }) => indexTermsOf(`${title} ${opening ?? ""}`).some((stem) => stems.has(stem)))
    .slice(0, FINDS_FOLLOWED)
    .flatMap((candidate) => anglesAround(candidate.ids, labelOf(candidate)));
}

/** Further down where the service has more, and else with fewer words. */
function again({ angle, service, words, cues, filter, sort, follow, most, got, left }: Search): Angle[] {
  const same = { angle, service, words, cues, filter, sort, follow };
  if (got >= most || left > 0) return [{ ...same, most: 2 * most }];
  const count = words.split(" ").length;
  return follow || count <= 2 ? [] : [{ ...same, words: queryFor(words, Math.max(2, Math.ceil(count / 2))) }];
}

/** By the latest verdict on the claim, and else by the papers that each side's search brought in. A tie seeks the objections. */
async function weakerSide(draft: WikiDraft, wiki: Wiki, research: Research): Promise<Side> {
  const weighed = [...wiki.pages.values()].filter((page) => claimOn(page) === research.subject);
  // A later page on the same claim has a higher number after its name.
  const latest = weighed
    .map(({ path }) => path)
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .at(-1);
  const verdict = VERDICT.exec((latest && (await draft.text(latest))) ?? "");
  const [pro = 0, contra = 0] =
    verdict?.slice(1).map(Number) ??
    Object.values(SIDES).map((angle) => papersOf(wiki, rowsFrom(research, angle)).length);
  return pro < contra ? "for" : "against";
}
