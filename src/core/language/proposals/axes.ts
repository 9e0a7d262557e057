import { foldedWords } from "../../text/fold";
import { CATCH_ALL_AXES, HEAD_ENDINGS, HEAD_NOUNS, SUITABLE_AXES, type Kind } from "../lexicon/kinds";
import { PLACES, PROPER_ADJECTIVES } from "../lexicon/proper-names";
import { singular } from "../plurals";
import type { Candidate } from "./candidates";
import { isCoined } from "./word-classes";
import { textOf, type Word } from "./words";

const KINDS_BY_NOUN = Object.entries(HEAD_NOUNS) as [Kind, ReadonlySet<string>][];
const UNDERSTOOD_AXES = new Set([...Object.values(SUITABLE_AXES), CATCH_ALL_AXES].join(" ").split(" "));

/** Phrases whose head alone would mislead. */
const KINDS_BY_PHRASE: [Kind, RegExp][] = [
  ["system", /\b(?:solar|fuel|unit) cell$|\b(?:sensor|social|wireless|regulatory|mode) network$|\belectron gas$/],
  [
    "molecule",
    /\b(?:transcription|growth|necrosis|splicing|regulatory|nuclear) factor\b|\bfactor \d|\b(?:oxygen|nitrogen) species$/,
  ],
  ["condition", /\bdiabetes\b/],
  ["method", /\bhybridi[sz]ation$|\bimmunoprecipitation$/],
  [
    "task",
    /\b(?:machine|speech) translation$|\b(?:language inference|entity linking|(?:relation|information) extraction)$/,
  ],
  [
    "method",
    /\b(?:molecular dynamics|finite (?:element|difference|volume)|magnetic resonance|first principle|random forest|normali[sz]ing flow|(?:self|head|cross) attention)$/,
  ],
  [
    "process",
    /\b(?:immune|stress|inflammatory|damage) response$|\b(?:protein|dna|rna) (?:synthesis|translation|processing)$|\boxidative stress$/,
  ],
  ["outcome", /\bquality of life$|\b(?:adverse|side) effect$/],
  ["quantity", /\b(?:band structure|density of state)$/],
];

const KINDS_BY_NEIGHBOUR: [Kind, string[]][] = [
  ["dataset", [">dataset", ">benchmark", ">leaderboard", ">suite", ">corpus", ">database", ">data"]],
  ["model", [">model", ">architecture", ">network"]],
  [
    "method",
    ["<using", "<via", ">method", ">algorithm", ">technique", ">approach", ">calculation", ">analysis", ">simulation"],
  ],
  [
    "molecule",
    [">gene", ">protein", ">expression", ">signaling", ">receptor", ">activation", ">pathway", ">binding", ">mutation"],
  ],
  ["treatment", [">therapy", ">treatment", ">dose", "<receiving", "<received"]],
  ["condition", [">patient", ">infection", ">symptom"]],
  ["tool", [">software", ">package", ">code", ">experiment", ">detector", ">collaboration"]],
];

/** A task's name says what is done. With a word that says how, it names a method: "graph-based parsing". */
const MANNER =
  /-(?:based|augmented|guided|driven|assisted|aided|aware|enhanced|informed|conditioned) |^(?:dense|sparse|neural|deep|latent|contrastive|adaptive|iterative|recursive|hierarchical|greedy|probabilistic|bayesian|variational|stochastic|autoregressive|speculative|spectral|(?:self-|semi-|un)?supervised) /i;

const ELEMENT =
  "(?:A[glrsu]|B[aeir]?|C[adelorsu]?|Dy|E[ru]|Fe?|G[ade]|H[efg]?|I[nr]?|K|L[ai]|M[gno]|N[abdi]?|O|P[bdt]?|R[behu]|S[bceimnr]?|T[abeil]|V|W|Yb?|Z[nr])";
const FORMULA = new RegExp(`^(?:${ELEMENT}[\\d₀-₉]{0,2}){2,5}$`);

/** The axis that most likely suits a candidate, among axes of any name. */
export function likelyAxis(candidate: Candidate, canonical: string, axes: readonly [string, ...string[]]): string {
  const nouns = axes.map((axis) => foldedWords(axis).map(singular));
  const named = (names: string): string | undefined =>
    names
      .split(" ")
      .map((name) => axes[nouns.findIndex((words) => words.includes(name))])
      .find((axis) => axis !== undefined);
  const unheardOf = axes.filter((_, index) => !nouns[index]?.some((noun) => UNDERSTOOD_AXES.has(noun)));
  const head = headOf(candidate.words);
  const namesake = head && named(head.head);
  // The user's own axis of "enzymes" wants every "… enzyme", but a "nervous system" need not go under "systems".
  if (namesake && unheardOf.includes(namesake)) return namesake;
  const benchmarks = named("dataset benchmark corpus");
  if (benchmarks && isScoredOn(candidate, canonical)) return benchmarks;
  return named(SUITABLE_AXES[kindOf(candidate, canonical)]) ?? named(CATCH_ALL_AXES) ?? unheardOf[0] ?? axes[0];
}

export function kindByHead({ head, text }: Word): Kind | null {
  // An acronym may spell a word by design, as "FISH" does. One with three letters is taken for itself: "DNA", "MRI".
  if (/^[A-Z]{4,}$/.test(text)) return null;
  return (
    KINDS_BY_NOUN.find(([, nouns]) => nouns.has(head))?.[0] ??
    HEAD_ENDINGS.find(([, ending]) => ending.test(head))?.[0] ??
    null
  );
}

export function kindByPhrase(name: string): Kind | null {
  const phrase = foldedWords(name).map(singular).join(" ");
  return KINDS_BY_PHRASE.find(([, pattern]) => pattern.test(phrase))?.[0] ?? null;
}

/** Results are reported "on" a benchmark, whose name may well end like a task's or a method's. */
function isScoredOn(candidate: Candidate, canonical: string): boolean {
  const { neighbours, knownAs, words } = candidate;
  if (knownAs === null && !(words.length === 1 && isCoined(canonical))) return false;
  const uses = [...neighbours].reduce((sum, [word, count]) => sum + (word.startsWith("<") ? count : 0), 0);
  const isNamedSo = knownAs !== null && /^(?:evaluation|challenge|suite)$/.test(headOf(words)?.head ?? "");
  return isNamedSo || (neighbours.get("<on") ?? 0) > uses * 0.4 || kindByNeighbours(candidate, 0.2) === "dataset";
}

function kindOf(candidate: Candidate, canonical: string): Kind {
  if (PLACES.has(candidate.key)) return "place";
  const phrase = candidate.knownAs === null ? canonical : textOf(candidate.words);
  const head = headOf(candidate.words);
  const isName = /^\p{Lu}/u.test(canonical.split(" ").at(-1) ?? "") || isCoined(head?.text ?? "");
  const byWords = kindByPhrase(phrase) ?? (head && kindByHead(head));
  const isProposed = candidate.neighbours.has("<propose");
  if (byWords === "task" && (MANNER.test(phrase) || isProposed)) return "method";
  if (byWords) return byWords;
  if (PROPER_ADJECTIVES.has(head?.head ?? "")) return "population";
  if (FORMULA.test(head?.text ?? "") && /[a-z\d₀-₉]/.test(head?.text ?? "")) return "substance";
  const byCompany = kindByNeighbours(candidate, isName ? 0.04 : 0.2);
  if (byCompany) return byCompany;
  if (isName) return /^(?:\p{Lu}\p{Ll}+ ?){1,3}$/u.test(canonical) && isPersonal(candidate) ? "person" : "name";
  if (!/(?:tion|sion|ing)s?$/.test(phrase)) return "topic";
  return isProposed ? "method" : "process";
}

function kindByNeighbours({ neighbours }: Candidate, leastShare: number): Kind | undefined {
  const uses = [...neighbours.values()].reduce((sum, count) => sum + count, 0) / 2;
  const votes = KINDS_BY_NEIGHBOUR.map(([kind, words]) => ({
    kind,
    count: words.reduce((sum, word) => sum + (neighbours.get(word) ?? 0), 0),
  }));
  return votes.sort((a, b) => b.count - a.count).find(({ count }) => count >= uses * leastShare && count > 0)?.kind;
}

/** People own things and take no article. */
function isPersonal({ words, spellings, neighbours }: Candidate): boolean {
  return !neighbours.has("<the") && (words.length > 1 || [...spellings.keys()].some((text) => text.endsWith("'s")));
}

function headOf(words: readonly Word[]): Word | undefined {
  const preposition = words.findIndex(({ key }) => key === "of" || key === "for" || key === "from");
  return words.slice(0, preposition > 0 ? preposition : undefined).findLast((word) => word.class !== "symbol");
}
