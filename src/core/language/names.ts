import { tokenize, withoutAcronymPlural, type Token } from "./tokens";

/** A canonical name or an alias, ready to be compared with text. */
export interface Name {
  tokens: Token[];
  /** For each token, the spelling that it must have, or null where case does not matter. */
  spellings: (string | null)[];
}

export function readName(text: string): Name {
  const tokens = tokenize(text);
  const shouted = tokens.length > 1 && !/\p{Ll}/u.test(text) && /\p{Lu}{5}/u.test(text) && /\s/.test(text);
  const spellings = tokens.map((token, index) =>
    !shouted && keepsCase(token.text, tokens[index + 1], tokens.length) ? withoutAcronymPlural(token.text) : null,
  );
  return { tokens, spellings };
}

/** Whether a name stands at `start`, given that the keys there are its own. */
export function fitsAt(name: Name, tokens: readonly Token[], start: number): boolean {
  return name.tokens.every((own, index) => {
    const token = tokens[start + index];
    if (!token || (index > 0 && token.gap === "stop" && own.gap !== "stop")) return false;
    const spelling = name.spellings[index];
    if (!spelling) return name.tokens.length > 1 || !isOtherAcronym(own.text, token.text);
    return (
      withoutAcronymPlural(token.text) === spelling || (spelling.length > 3 && token.text === spelling.toUpperCase())
    );
  });
}

/** Mostly capitals, like "MC", "fMRI" or "pH". "ImageNet" and "LiDAR" are words, which people spell as they like. */
export function isAcronym(word: string): boolean {
  const bare = withoutAcronymPlural(word);
  const capitals = bare.match(/\p{Lu}/gu)?.length ?? 0;
  if (capitals < 2) return /^\p{Ll}\p{Lu}$/u.test(bare);
  return capitals === bare.length || bare.length <= 4;
}

function keepsCase(word: string, next: Token | undefined, length: number): boolean {
  // "He", "Go" and "R" are names only with their capital.
  if (length === 1 && /^\p{Lu}\p{Ll}?$/u.test(word)) return /^[A-Za-z]+$/.test(word);
  // A serial number leaves no doubt: "Covid-19" is "COVID-19".
  if (next?.gap === "hyphen" && /^\d/.test(next.text)) return false;
  return isAcronym(word);
}

/** "AIDS" is not the plural of "aid". */
function isOtherAcronym(own: string, found: string): boolean {
  return /^[A-Z]{3}S$/.test(found) && own.length === 3;
}
