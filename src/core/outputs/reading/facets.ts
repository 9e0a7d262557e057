import type { Passage } from "../../assist/proposal";
import { leansBack, namesEarlier, pointsBack, withoutConnective } from "../../language/connectives";
import { deedScore, distraction, findingScore, hasKeyNumber, isProcedure, sumsUp } from "../../language/cues";
import { best, overlength } from "../../language/ranking";
import type { Statement } from "../../language/statements";

/** A sentence of a paper. `section` is set for one that only its text has, and not its abstract. */
export type Sentence = Passage & Statement & { section?: string };

export type Facet = "aim" | "approach" | "finding" | "limitation" | "outlook";
export type Facets = Partial<Record<Facet, Sentence>>;

const OWN =
  /\b(?:we|our|th(?:is|e present|e current) (?:\w+[ -])?(?:study|work|paper|review|analysis|method|approach))\b/i;
const METHOD =
  /\b(?:using|based on|by (?:means of|\w+ing)|we (?:\w+ )?(?:use|train|appl|combin|measur|employ|perform|conduct|compar|analy[sz]|search|sampl|simulat|implement)\w*|(?:was|were) (?:\w+ly )?(?:searched|randomi[sz]ed|divided|determined|included|recruited|enrolled|evaluated)|cohort|trial|meta-analys[ie]s)\b/i;
const LIMIT =
  /\b(?:limitations?|shortcomings?|drawbacks?|caveats?|weakness(?:es)?|(?:is|are|was|were) limited (?:by|to)|threats? to (?:\w+ )?validity|small sample|(?:could|can) ?not (?:be )?(?:exclud|rul|determin|assess|generali[sz])\w*|may not (?:be )?generali[sz]\w*)\b/i;
/** It announces limits, and names none. */
const ANNOUNCES =
  /\b(?:ha(?:s|d|ve)|are|acknowledge|without|discuss\w*|despite|notwithstanding|address\w*|overcom\w+|avoids?|subject to) (?:[\w-]+ ){0,4}(?:limitations?|shortcomings|drawbacks|caveats|weaknesses)\b(?!,? (?:including|such as|namely)|:)|\blimitations (?:should|must|need|of (?:\w+ ){1,3}(?:should|must|need))/i;
const HEDGE = /\b(?:not|cannot|only|may|might|lack\w*|limit\w*|bias\w*|small|unable|artifacts?|errors?)\b/i;
const OUTLOOK =
  /\b(?:future|further) (?:\w+ ){0,2}?(?:work|research|stud(?:y|ies)|investigations?|trials)\b.{0,60}\b(?:should|could|will|would|might|may|needed|required|warranted|includes?|we)\b|\b(?:an? open (?:question|problem)|remains? to be (?:seen|determined|shown|explored))\b/i;
const SIGNPOST = /\b(?:organi[sz]ed|structured) as follows|\b(?:this|next|following|previous) (?:sub)?section\b|:$/i;

/** The sentences that best say what a paper set out to do, how, what it found and where it stops. None serves twice. */
export function facetsOf(abstract: readonly Sentence[], body: readonly Sentence[]): Facets {
  const taken = new Set<string>();
  const pick = (among: readonly Sentence[], floor: number, score: (one: Sentence) => number): Sentence | undefined => {
    const rate = (one: Sentence): number => score(one) - flawsOf(one);
    const open = among.filter(({ text }) => !taken.has(text));
    const winner = best(open, rate);
    return winner && rate(winner) >= floor && taken.add(winner.text) ? winner : undefined;
  };
  const under = (heading: RegExp): Sentence[] => body.filter(({ section = "" }) => heading.test(section));
  const late = body.slice(Math.floor(body.length / 2));
  const place = (one: Sentence): number => Math.max(0, abstract.indexOf(one)) / Math.max(1, abstract.length);
  const found = (one: Sentence): number => findingScore(one) + (hasKeyNumber(one.text) ? 2 : 0) + Number(sumsUp(one));
  const isOwn = ({ text }: Sentence): number => Number(OWN.test(text));

  const aim =
    pick(abstract, 1, (one) => deedScore(one) - 2 * place(one) - Math.max(0, findingScore(one)) / 2) ??
    pick(body.slice(0, 80), 4, deedScore);
  const afterAim = abstract.slice(aim ? abstract.indexOf(aim) + 1 : 0);
  const finding =
    pick(afterAim, 1.5, (one) => found(one) + place(one)) ??
    pick(under(/conclu|summary/i), 3, found) ??
    pick(afterAim.slice(-2), -1, (one) => found(one) + place(one));
  const approach =
    pick(afterAim, 1.5, (one) => methodScore(one) - place(one) - Math.max(0, findingScore(one)) / 2) ??
    pick(under(/method|approach|design|procedure/i).slice(0, 12), 3, (one) => methodScore(one) + isOwn(one));
  const limitation = pick([...abstract, ...late], 3, (one) => {
    const [isNamed, isUnder] = [LIMIT.test(one.text), /limitation|threats/i.test(one.section ?? "")];
    const before = late[late.indexOf(one) - 1]?.text ?? "";
    const isAnnounced = ANNOUNCES.test(before) && OWN.test(before) && /^(?:first|one)/i.test(one.text);
    if (ANNOUNCES.test(one.text) || !(isNamed || isAnnounced || (isUnder && HEDGE.test(one.text)))) return 0;
    return 2 * Number(isNamed) + 2.5 * Number(isUnder) + 5 * Number(isAnnounced) + 2 * isOwn(one);
  });
  const outlook = pick([...abstract, ...late], 1, ({ text }) => (OUTLOOK.test(text) ? 2 : 0));
  return { aim, approach, finding, limitation, outlook };
}

function methodScore({ text, part }: Sentence): number {
  return (part === "methods" ? 3 : part === null ? 0 : -3) + (METHOD.test(text) ? 2.5 : 0) + Number(isProcedure(text));
}

/** What makes a sentence a poor one to quote alone. */
export function flawsOf({ text }: Pick<Passage, "text">): number {
  const bare = withoutConnective(text);
  const dependence = leansBack(bare) || pointsBack(bare) ? 1.5 : namesEarlier(bare) ? 1 : 0;
  const damage = SIGNPOST.test(text) || /^\p{Ll}+ |\ufffd|\p{Ll}{24}/u.test(text) ? 5 : /["“”]/.test(text) ? 1 : 0;
  return dependence + damage + distraction(text) + overlength(text, 260);
}
