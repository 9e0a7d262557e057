const WORDS =
  "not|no|never|neither|nor|none|nothing|nobody|nowhere|without|cannot|hardly|scarcely|non|" +
  "nicht|nichts|kein(?:e[mnrs]?)?|nie|niemals|ohne|ne|pas|jamais|sans|aucune?|não|nunca|sem|ningún|ninguna|nenhuma?|niet|geen|не|нет|ни|без";
/** "Not only" adds, and "No. 5" counts. */
const NEGATION = `(?:(?:^|[^\\p{L}])(?:${WORDS})(?![\\p{L}]| only\\b|\\. ?\\d)|n['’]t\\b|[不没沒无無未非])`;
const ANY = new RegExp(NEGATION, "giu");
const AT_END = new RegExp(`${NEGATION}[\\s"“‘'«-]*$`, "iu");
const PREFIX = /^(?:a|an|ab|anti|de|dis|il|im|in|ir|mis|non|un)$/;

export function negationsIn(text: string): number {
  return text.match(ANY)?.length ?? 0;
}

export function endsInNegation(text: string): boolean {
  return AT_END.test(text);
}

/** Those that follow what they deny. */
export function startsWithNegation(text: string): boolean {
  return /^(?: (?:not(?! only\b)|nicht|pas|niet)(?!\p{L})|ない|ません)/iu.test(text);
}

export function isNegatingPrefix(folded: string): boolean {
  return PREFIX.test(folded);
}
