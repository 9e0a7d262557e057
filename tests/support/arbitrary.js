import fc from "fast-check";

/** Checks a property on the same inputs in every run. */
export function forAll(arbitraries, holds, numRuns = 300) {
  return fc.assert(fc.property(...arbitraries, holds), { seed: 2031, numRuns });
}

export function forAllAsync(arbitraries, holds, numRuns) {
  return fc.assert(fc.asyncProperty(...arbitraries, holds), { seed: 2031, numRuns });
}

/** Text strung together from these pieces. */
export function textOf(pieces, maxLength = 12) {
  return fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));
}

/** What means something to Markdown, YAML, Obsidian or one of its plugins, among a few words. */
export const MARKS = [
  ..."\\`*_[](){}<>#!|~=%:^&$-+.,;'\"?/@",
  ...["[[", "]]", "![", "](", "<%", "%>", "<!--", "-->", "%%", "==", "::", "```", "$$", "$=", "---", "&amp;", "&#60;"],
  ...[" ", " ", "silt", "b", "1", "0.10", "é", "潮", "🌊", "null", "<b>", "#tag", "<!-- AUTO:END -->", "a.png"],
];

/** A page as Unix or Windows saves it. */
export const savedAs = fc.constantFrom(
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\ufeff${text}`,
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
);
