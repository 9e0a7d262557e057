import { splitSentences, unbreakableSpans } from "../text/sentences";
import { leansBack, namesEarlier, pointsBack, withoutConnective } from "./connectives";
import { deedScore, distraction, findingScore, hasKeyNumber, isProcedure, offersSomething, sumsUp } from "./cues";
import { best, overlength } from "./ranking";
import { splitLabel, type Statement } from "./statements";

const EASY_LENGTH = 220;
/** A sentence often makes its point at the end, so a long row is better than a cut one. */
const CLAIM_LENGTH = 340;

/** The sentence of a gist that best states the finding, made to stand alone in one row of a list. */
export function oneLineClaim(gist: string): string {
  const sentences = splitSentences(gist)
    .filter((sentence) => !/^#{1,6} /.test(sentence))
    .map((sentence) => splitLabel(sentence.replace(/^(?:[-*+>] +)+/, "")).rest.replace(/\s{2,}|[^\S ]/g, " "))
    .filter((sentence) => sentence !== "")
    .map((text): Statement => ({ text, part: null, opens: false }));
  const claim = sentences.length > 1 ? strongest(sentences) : sentences[0];
  return shorten(withoutConnective(claim?.text ?? ""));
}

function strongest(sentences: readonly Statement[]): Statement | undefined {
  const deeds = sentences.map(deedScore);
  const firstDeed = deeds.findIndex((score) => score >= 3);
  return best(sentences, (sentence, index) => {
    const { text } = sentence;
    const stated = findingScore(sentence) + (hasKeyNumber(text) ? 2.5 : 0) + (sumsUp(sentence) ? 1 : 0);
    // Where nothing was measured, the claim is what the authors offer, and otherwise where they end up.
    const offered = offersSomething(text) ? 2 : -Math.min(Math.max(deeds[index] ?? 0, 0), 3) / 2;
    const isScenery = stated < 3 && (index < firstDeed || (index !== firstDeed && isProcedure(text)));
    const late = index / sentences.length / 2;
    const flaws = (isScenery ? 4 : 0) + dependence(text) + distraction(text) + overlength(text, EASY_LENGTH);
    return stated + offered + late - flaws;
  });
}

/** A sentence that has lost its connective can be read alone, but was still written as a sequel. */
function dependence(text: string): number {
  const bare = withoutConnective(text);
  if (leansBack(bare) || pointsBack(bare)) return 2;
  if (namesEarlier(bare)) return 1.5;
  return bare !== text && leansBack(text) ? 1 : 0;
}

function shorten(sentence: string): string {
  if (sentence.length <= CLAIM_LENGTH) return sentence;
  const spans = unbreakableSpans(sentence);
  const isFree = (at: number): boolean => !spans.some(({ from, to }) => from < at && at < to);
  const isBalanced = (at: number): boolean => !/\([^)]*$/.test(sentence.slice(0, at));
  const cuts = (pattern: RegExp): number[] =>
    [...sentence.slice(0, CLAIM_LENGTH).matchAll(pattern)].map(({ index }) => index).filter(isFree);
  const late = (at: number): boolean => at >= CLAIM_LENGTH / 2 && isBalanced(at);
  const cut =
    cuts(/[,;:] |[，；、—]| \(/g).findLast(late) ??
    cuts(/ /g).findLast(late) ??
    cuts(/ /g).findLast((at) => at >= CLAIM_LENGTH / 4) ??
    cuts(/[^]/gu).findLast((at) => at > 0) ??
    spans[0]?.to ??
    CLAIM_LENGTH;
  if (cut >= sentence.length - 1) return sentence;
  return `${sentence.slice(0, cut).replace(/(?: (?:an?|and|as|at|by|for|in|of|on|or|that|the|to|with))*[ ,;:]*$/, "")}…`;
}
