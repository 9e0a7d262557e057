import type { Token } from "./tokens";

const MUCH =
  "(?:(?:a|an|the|lot|of|great|deal|much|more|most|less|little|no|some|any|new|further|scant|close|careful|special|particular|considerable|significant|substantial|increasing|increased|growing|renewed|wide|widespread|broad|extensive|intense|enormous|tremendous|limited|recent|research|scholarly|scientific|and|[a-z]+ly) )*";
const WIN =
  "(?:(?:gain|attract|garner|warrant|merit|deserv|receiv|requir|devot|draw|pay|call|giv)(?:e|es|s|ed|ing|n|en)?|paid|drew|gave)";

/** Figures of speech by the noun that they borrow, for which `_` stands. */
const IDIOMS = new Map(
  Object.entries({
    account: "into _|on _ of",
    art: "state of the _",
    attention: `${WIN} ${MUCH}_|(?:our|their) _ to|_ (?:is|was|has|must|should|will) (?:be |been )?(?:[a-z]+ly |also )?(?:paid|given|drawn|devoted)`,
    body: "_ of (?:evidence|literature|work|research|knowledge)",
    bridge: "_ (?:the|this|that|a) gap",
    contrast: "^(?:in|by) _(?: to| with|$)|in (?:sharp|stark|marked) _",
    core: "(?:lies?|is|are) at the _ of",
    eye: "with an _ (?:to|towards?|on)",
    face: "in the _ of",
    force: "driving _ behind|tour de _",
    gap: "(?:bridg|fill|address)[a-z]* (?:the|this|that|these|a) _|(?:knowledge|research) _",
    gold: "_ standards?",
    ground: "on the _ (?:of|that)|common _|gain[a-z]* _",
    hand: "on (?:the )?(?:one|other) _|at _$",
    heart: "at the _ of",
    interest: `${WIN} ${MUCH}_(?! rate)|of ${MUCH}_(?! rate)`,
    lens: "through (?:the|a) _ of",
    light: `in (?:the )?_ of|(?:sheds?|shedding|casts?|casting|throws?|throwing|threw) ${MUCH}_ (?:on|upon|onto)|(?:brings?|bringing|brought|comes?|came) to _`,
    memory: "(?:^|dedicated |written |held )(?:in|to the) (?:loving )?_ of|in (?:living|recent) _",
    mind: "(?:bears?|bearing|borne|keeps?|keeping|kept|this|that) in _",
    momentum: `(?:gain|gather)[a-z]* ${MUCH}_`,
    nature: "the _ of",
    order: "in _ (?:to|that)",
    play: "_ (?:an?|the) (?:[a-z]+ )?(?:role|part)|(?:at|into) _$",
    root: "at the _ of|_ causes?",
    spectrum: "(?:wide|broad|whole) _ of",
    spirit: "in the _ of",
    stress: "(?:we|authors) (?:also )?_|_ the (?:importance|need)",
    traction: `gain[a-z]* ${MUCH}_`,
    vein: "in (?:this|that|the same|a similar) _",
    virtue: "by _ of",
    wealth: "a _ of",
    window: "_ of opportunity|a _ into",
  }).map(([noun, pattern]) => [noun, new RegExp(`\\b(?:${pattern})\\b`)]),
);

const WORDS_AROUND = 6;

/** Whether a word is only part of a figure of speech, as in "gained much attention" or "in the light of". */
export function isInIdiom(tokens: readonly Token[], at: number): boolean {
  const idiom = IDIOMS.get(tokens[at]?.key ?? "");
  if (!idiom) return false;
  let [from, to] = [at, at + 1];
  while (from > at - WORDS_AROUND && from > 0 && tokens[from]?.gap !== "stop") from--;
  while (to <= at + WORDS_AROUND && to < tokens.length && tokens[to]?.gap !== "stop") to++;
  const words = tokens.slice(from, to).map(({ text }, index) => (from + index === at ? "_" : text.toLowerCase()));
  return idiom.test(words.join(" "));
}
