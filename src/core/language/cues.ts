import type { Part, Statement } from "./statements";

type Cue = [weight: number, pattern: RegExp];

const SELF = String.raw`(?:this|the present|the current|our) (?:\w+[ -]){0,2}?(?:paper|study|work|article|review|survey|report|essay|chapter|thesis|book|note|letter|trial|analysis|research|investigation)`;
const ACT = String.raw`(?:propos|present|introduc|develop|describ|investigat|examin|stud|evaluat|assess|compar|analy[sz]|explor|review|survey|measur|test|deriv|report|conduct|perform|address|consider|aim|sought|design|buil|construct|model|provid|offer|argu|focus|trac|summari[sz]|appl|us|extend|identif|characteri[sz]|determin)`;

const OFFER =
  /\b(?:we|I|this \w+) (?:\w+ )?(?:propose|present|introduce|develop|argue)|\bwe\b.{0,120} and (?:propose|introduce)\b/i;

const PROCEDURE =
  /\b(?:was|were) (?:\w+ly )?(?:used|calculated|computed|collected|retrieved|recorded|measured|performed|conducted|analy[sz]ed|assessed|matched|applied)\b|^we used\b/i;

const DEED: Cue[] = [
  [3, new RegExp(String.raw`\b(?:we|I) (?:\w+ ){0,2}?${ACT}(?:e|es|ed|s|y|ied|d|t|led)?\b`, "i")],
  [1.5, OFFER],
  [1, new RegExp(`^(?:in )?${SELF}\\b`, "i")],
  [-4, /\b(?:when|if|as|once) we\b/i],
  [3, new RegExp(String.raw`\b${SELF}\b`, "i")],
  [2, /^here(?:in)?\b|\b(?:we|I) here\b/i],
  [3, /\b(?:aims?|purpose|objectives?|goal)\b.{0,40}\b(?:is|was|were|are) to\b/i],
  [2, new RegExp(String.raw`\b(?:is|are|was|were|been) (?:\w+ly )?(?:made|carried out|${ACT}i?ed)\b`, "i")],
  [1, /\b(?:we|I)\b/i],
  [-3, /\b(?:we|I) (?:also|then|further|next|finally)\b|\b(?:previous|prior|earlier) (?:work|stud)|\bpreviously\b/i],
];

const FINDING: Cue[] = [
  [
    3,
    /\b(?:we|I) (?:\w+ ){0,2}?(?:show(?:ed)?|find|found|demonstrated?|proved?|observed?|conclude|discover(?:ed)?|reveal|establish|argue|report that)\b/i,
  ],
  [
    3,
    /\b(?:results?|findings?|data|experiments?|analys[ie]s|simulations?|evidence|study|evaluations?)\b.{0,50}\b(?:show|suggest|indicat|demonstrat|reveal|confirm|support|establish|disclos|provide evidence)/i,
  ],
  [3, /\b(?:is|was|were|are) (?:\w+ )?(?:shown|found|concluded|demonstrated|argued) (?:that|to)\b/i],
  [2, /\b(?:outperform|achiev|surpass|attain)(?:s|es?|ed|ing)?\b/i],
  [
    1.5,
    /\b(?:(?:in|de)creased|reduce[ds]|improve[ds]|higher|lower|greater|better|faster|fewer|fell|rose|associated with|correlated|agree(?:s|ment)|superior|significant(?:ly)?|(?:more|less) likely|no (?:\w+ )?(?:difference|effect))\b/i,
  ],
  [1, /\bour (?:\w+ )?(?:model|method|approach|system|algorithm)s?\b/i],
  [-2, /\bto (?:achieve|attain)\b/],
  [-1.5, /\bwe (?:did|do|could) not\b/i],
  [-5, /\brisk of bias\b|\bincluded studies\b|\b(?:population|sample|cohort) (?:included|comprised|consisted)\b/i],
  [3, /表明|发现|显示|证明|示した|分かった|明らかに/],
  [-4, /\b(?:remains?|is|are) (?:\w+ )?(?:unclear|unknown|understood|challenging|elusive)|\blittle is known\b/i],
  [
    -3,
    /\b(?:ha(?:s|ve) (?:\w+ )?(?:been )?shown|(?:previous|prior|recent|existing|earlier) (?:work|stud|research|method|evidence))/i,
  ],
  [
    -3,
    /\b(?:future|further) (?:\w+ )?(?:work|research|stud|investigation|direction)|\b(?:are|is) (?:\w+ )?(?:discussed|needed|warranted)\b|\bwe (?:\w+ )?(?:discuss|hope)\b/i,
  ],
  [
    -2.5,
    /\b(?:were|was) (?:\w+ )?(?:included|enrolled|recruited|randomi[sz]ed|assigned|eligible|screened|searched)\b|\b(?:we (?:included|identified)|a total of) \d|\binclusion criteria\b|\b(?:mean|median) (?:\[SD\] |\(SD\) )?age\b/i,
  ],
];

const SUMMING_UP =
  /^(?:in (?:conclusion|summary|sum)|overall|(?:taken )?together|collectively|altogether|thus|therefore|we conclude|(?:these|our|the) (?:results|findings|data) (?:\w+ )?(?:show|suggest|indicate|demonstrate|reveal))\b/i;

/** A measured amount, as opposed to a year, a citation or the digit in a name. */
const KEY_NUMBER =
  /\d ?(?:\\?%|percent|per cent|[- ]?fold\b|times\b|×|x\b|[kMGT]?(?:eV|Hz|Pa)\b|[nµμmck][mgls]\b|°|K\b|dB\b|fps\b|points?\b)|(?:^|[\s(=$~≈<>])[-−]?\d*[.·]\d+|\borders? of magnitude\b|\bfactor of \w/;

/** What makes a sentence a poor one to read alone: it cites others, points at a figure, asks, or was cut off. */
const DISTRACTION: Cue[] = [
  [3, /\[\^?\d+(?:[,–-] ?\d+)*\]|\bet al\b|\p{L},? (?:19|20)\d\d[a-z]?[;)]/u],
  [
    2.5,
    /\b(?:Fig(?:ure)?s?\.?|Table|Section|Appendix|Eq\.?) ?\(?\d|\b(?:see|described|shown|discussed) (?:above|below)\b/,
  ],
  [3, /\?\W{0,2}$/],
  [2, /[\p{L},:;]$/u],
  [1, /\bCI\b.*\bCI\b/],
];

const DEED_BY_PART: Record<Part, number> = {
  background: 0,
  aim: 4,
  methods: 0.5,
  results: -4,
  conclusion: -2,
  aside: 0,
};
const FINDING_BY_PART: Record<Part, number> = {
  background: -3,
  aim: -5,
  methods: -4,
  results: 2,
  conclusion: 2,
  aside: 0,
};

/** How plainly a sentence says what the authors did. */
export function deedScore({ text, part }: Statement): number {
  return weigh(DEED, text) + (part ? DEED_BY_PART[part] : 0);
}

/** How plainly a sentence says what they found. */
export function findingScore({ text, part }: Statement): number {
  return (
    weigh(FINDING, text) + (part ? FINDING_BY_PART[part] : 0) + (/^To \w+/.test(text) && !text.includes(",") ? -4 : 0)
  );
}

export function distraction(text: string): number {
  return weigh(DISTRACTION, text);
}

export function offersSomething(text: string): boolean {
  return OFFER.test(text);
}

/** Whether a sentence tells only how the work was carried out. */
export function isProcedure(text: string): boolean {
  return PROCEDURE.test(text);
}

export function sumsUp({ text, part }: Statement): boolean {
  return part === "conclusion" || SUMMING_UP.test(text);
}

export function hasKeyNumber(text: string): boolean {
  return KEY_NUMBER.test(text);
}

function weigh(cues: readonly Cue[], text: string): number {
  return cues.reduce((sum, [weight, pattern]) => sum + (pattern.test(text) ? weight : 0), 0);
}
