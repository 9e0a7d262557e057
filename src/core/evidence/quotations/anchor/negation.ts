const WORDS =
  "not|no|never|neither|nor|none|nothing|nobody|nowhere|without|cannot|hardly|scarcely|non|" +
  "nicht|nichts|kein(?:e[mnrs]?)?|nie|niemals|ohne|ne|pas|jamais|sans|aucune?|não|nunca|sem|ningún|ninguna|nenhuma?|niet|geen|не|нет|ни|без";
/** "Not only" adds, and "No. 5" counts. */
const NEGATION = `(?:(?:^|[^\\p{L}])(?:${WORDS})(?![\\p{L}]| only\\b|\\. ?\\d)|n['’]t\\b|[不没沒无無未非])`;
const ANY = new RegExp(NEGATION, "giu");
/** Up to two words may follow it, as in "did not observe any". */
const AT_END = new RegExp(
  `${NEGATION}(?: (?!(?:and|but|or|because|und|aber|surprise|surprisingly|doubt)\\b)\\p{L}+){0,2}[\\s"“‘'«-]*$`,
  "iu",
);
const PREFIX = /^(?:a|an|ab|anti|de|dis|il|im|in|ir|mis|non|un)$/;

export function negationsIn(text: string): number {
  return text.match(ANY)?.length ?? 0;
}

/** The words at a text's end from a negation on, if that reaches what comes next. */
export function closingNegation(text: string): string | null {
  const found = AT_END.exec(text);
  if (!found) return null;
  const rest = found[0].replace(/^[^\p{L}]/u, "");
  return /^n['’]t/.test(rest) ? (/\p{L}*$/u.exec(text.slice(0, found.index))?.[0] ?? "") + rest : rest;
}

/** Whether a writer's words deny the quotation that follows them. */
export function leadsIntoDenial(lead: string): boolean {
  const clause = lead.split(/[,;:.!?—]/).findLast((each) => /\p{L}/u.test(each)) ?? "";
  return (
    negationsIn(
      clause
        .trim()
        .split(/\s+/)
        .slice(-6)
        .join(" ")
        .replace(/\bnot? (?:surpris\w+|doubt|wonder)/gi, ""),
    ) > 0
  );
}

/** Those that follow what they deny. */
export function startsWithNegation(text: string): boolean {
  return /^(?: (?:not(?! only\b)|nicht|pas|niet)(?!\p{L})|ない|ません)/iu.test(text);
}

export function isNegatingPrefix(folded: string): boolean {
  return PREFIX.test(folded);
}
