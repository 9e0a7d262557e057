import type { Passage } from "../../../discovery/assist/proposal";
import { leansBack, namesEarlier, pointsBack, withoutConnective } from "../../../language/connectives";
import { deedScore, distraction, findingScore, hasKeyNumber, isProcedure, sumsUp } from "../../../language/cues";
import { best, overlength } from "../../../language/ranking";
import type { Statement } from "../../../language/statements";

/** A sentence of a paper. `section` is set for one that only its text has, and not its abstract. */
export type Sentence = Passage & Statement & { section?: string };

/** `closing` is how the abstract ends, where no sentence reads as a finding. */
type Facet = "aim" | "approach" | "finding" | "limitation" | "outlook" | "closing";
export type Facets = Partial<Record<Facet, Sentence>>;

const OWN =
  /\b(?:we|our|th(?:is|e present|e current) (?:\w+[ -])?(?:study|work|paper|review|analysis|method|approach))\b/i;
const METHOD =
  /\b(?:using|based on|by (?:means of|\w+ing)|we (?:\w+ )?(?:use|train|appl|combin|measur|employ|perform|conduct|compar|analy[sz]|search|sampl|simulat|implement)\w*|(?:was|were) (?:\w+ly )?(?:searched|randomi[sz]ed|divided|determined|included|recruited|enrolled|evaluated)|cohort|trial|meta-analys[ie]s)\b/i;
const PASSIVE = /\b(?:is|are|was|were) (?:\w+ly )?\w+ed\b/;
/** Every review does these, and they tell none from another. */
const ROUTINE =
  /\b(?:risk of bias|potential bias|guidelines|informed consent|approved by|statistical analys[ie]s|we hypothesi[sz]e)\b/i;
const LIMIT =
  /\b(?:limitations?|shortcomings?|drawbacks?|caveats?|weakness(?:es)?|(?:is|are|was|were) limited by|small sample|(?:could|can) ?not (?:be )?(?:exclud|rul|generali[sz])\w*|(?:not|limits?) (?:be |the )?generali[sz]\w*)\b/i;
/** It announces limits, and names none. */
const ANNOUNCES =
  /\b(?:several|some|certain|few|two|three|four|number of|has|have|without) (?:[\w-]+ ){0,2}(?:limitations|shortcomings|drawbacks|caveats|weaknesses|threats)\b(?!,? (?:including|such as|namely)|:)|\blimitations (?:of (?:\w+ ){1,3})?(?:should|must|need)/i;
const NOT_ITS_OWN =
  /\b(?:address|overcom|mitigat|avoid|despite|discuss|circumvent)\w* (?:[\w-]+ ){0,4}(?:limitation|shortcoming|drawback)|\b(?:space|page) limitations|\b(?:other|existing|previous|prior) (?:proposals|methods|approaches|work|studies)/i;
const HEDGE = /\b(?:not|cannot|only|fails?|lack\w*|limit\w*|restrict\w*|bias\w*|small|unable|artifacts?|errors?)\b/i;
const OUTLOOK =
  /\b(?:future|further) (?:\w+ ){0,2}?(?:work|research|stud(?:y|ies)|investigations?|trials)\b(?! efforts).{0,60}\b(?:should|could|will|would|might|may|needed|required|warranted|includes?|we)\b|\b(?:an? open (?:question|problem)|remains? to be (?:seen|determined|shown|explored))\b/i;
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
  const found = (one: Sentence): number =>
    findingScore(one) +
    (hasKeyNumber(one.text) ? 2 : 0) +
    Number(sumsUp(one)) -
    3 * Number(/\b(?:is|are|was|were) used\b/.test(one.text));

  const aim =
    pick(abstract, 1, (one) => deedScore(one) - 2 * place(one) - Math.max(0, findingScore(one)) / 2) ??
    pick(body.slice(0, 80), 5, deedScore);
  const afterAim = abstract.slice(aim ? abstract.indexOf(aim) + 1 : 0);
  const finding =
    pick(afterAim, 1.5, (one) => (found(one) > 0 ? found(one) + place(one) : 0)) ??
    pick(under(/conclu|summary/i), 3, found) ??
    pick(abstract.slice(1), 0, (one) => (found(one) >= (afterAim.includes(one) ? 1.5 : 3) ? found(one) + 1 : -1));
  const approach =
    pick(afterAim, 2, (one) => methodScore(one) - place(one) - Math.max(0, findingScore(one)) / 2) ??
    pick(
      under(/method|approach|design|procedure/i).slice(0, 8),
      3,
      (one) => methodScore(one) - Number(one.text.length < 90),
    );
  const before = new Map(late.map((one, at) => [one, late[at - 1]?.text ?? ""]));
  const limitation = pick([...abstract, ...late], 3, (one) => limitScore(one, before.get(one) ?? ""));
  const closing = finding
    ? undefined
    : (pick(afterAim.slice(-2), -1, (one) => place(one) - methodScore(one)) ??
      pick(under(/conclu/i).slice(0, 3), -1, found));
  const outlook = pick([...abstract, ...late], 1, ({ text }) => (OUTLOOK.test(text) ? 2 : 0));
  return { aim, approach, finding, limitation, outlook, closing };
}

function methodScore({ text, part }: Sentence): number {
  const cue = METHOD.test(text) ? (OWN.test(text) || PASSIVE.test(text) ? 3.5 : 1) : 0;
  return (
    (part === "methods" ? 3.5 : part === null ? 0 : -3) +
    cue +
    Number(isProcedure(text)) / 2 -
    4 * Number(ROUTINE.test(text))
  );
}

/** Papers mostly speak of other people's limits, so it takes two signs that one is their own. */
function limitScore({ text, section = "" }: Sentence, before: string): number {
  if (ANNOUNCES.test(text) || NOT_ITS_OWN.test(text)) return 0;
  const isHeralded = /limitation|threats/i.test(section) || (ANNOUNCES.test(before) && !NOT_ITS_OWN.test(before));
  if (/^limitations?:/i.test(text)) return 6;
  if (LIMIT.test(text)) return 2 + 2 * Number(OWN.test(text)) + 3 * Number(isHeralded);
  return isHeralded ? 2.5 * Number(HEDGE.test(text)) + 1.5 + 3 * Number(/^first/i.test(text)) : 0;
}

/** What makes a sentence a poor one to quote alone. */
export function flawsOf({ text }: Pick<Passage, "text">): number {
  const bare = withoutConnective(text);
  const dependence =
    leansBack(bare) || pointsBack(bare) || /\w this(?:,| in| by| to) /.test(bare) ? 1.5 : namesEarlier(bare) ? 1 : 0;
  const damage =
    SIGNPOST.test(text) || /^\p{Ll}+ |^[⁰¹²³⁴-⁹]|\ufffd|\p{Ll}{24}/u.test(text) ? 5 : /["“”]/.test(text) ? 1 : 0;
  return dependence + damage + distraction(text) + overlength(text, 260);
}
