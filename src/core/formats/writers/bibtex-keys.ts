import { freeName } from "../../markdown/names";

export type Dialect = "bibtex" | "biblatex";

/** Only what the program or `\cite` cannot take, since manuscripts already cite these keys. */
const UNUSABLE: Record<Dialect, RegExp> = {
  bibtex: /[\s\p{Cc},{}%#\\]+/gu,
  biblatex: /[\s\p{Cc},{}%#\\"'()=~]+/gu,
};

/** The keys that have to be written differently, each with a spelling that no other has. */
export function respeltKeys(keys: readonly string[], dialect: Dialect): Map<string, string> {
  const odd = keys.filter((key) => key.search(UNUSABLE[dialect]) >= 0);
  const taken = new Set(odd.length > 0 ? keys.map((key) => key.toLowerCase()) : []);
  return new Map(
    odd.map((key) => {
      const spelling = freeName(key.replace(UNUSABLE[dialect], "-"), (name) => taken.has(name.toLowerCase()));
      taken.add(spelling.toLowerCase());
      return [key, spelling];
    }),
  );
}
