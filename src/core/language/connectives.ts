const LEANS_BACK =
  /^(?:it (?!is|was|has been)|its|they|their|this (?!paper|study|work|article|review)|these (?!results|findings|data)|such|both|(?:in )?the (?:latter|former)|however|moreover|furthermore|further|additionally|in addition|also|similarly|likewise|conversely|(?:in|by) contrast|for (?:example|instance)|indeed|in turn|and|finally|second(?:ly)?|third(?:ly)?|next|then|instead|but|yet|nevertheless|therefore|we (?:also|further|then|next))/i;

/** "This paper" and "these results" need nothing before them; "this problem" does. */
const DEMONSTRATIVE = String.raw`(?:this|these|those|such)\b(?! (?:[\w-]+ ){0,3}?(?:paper|study|work|article|review|survey|report|essay|chapter|thesis|book|note|letter|trial|analysis|research|cohort|results|findings|data)\b)`;
const POINTS_BACK = new RegExp(
  String.raw`^(?:despite|in spite of|contrary to|given|against|because of|due to|unlike|for|with|from|to(?: \w+){0,2}|\w+(?:ing|ed)(?: on| upon| by)?) ${DEMONSTRATIVE}`,
  "i",
);

const NAMES_EARLIER = new RegExp(String.raw`\b${DEMONSTRATIVE} (?!of |with |who |that |as |in )[a-z]`, "i");

const LINKS =
  "therefore|thus|hence|consequently|accordingly|however|nevertheless|nonetheless|moreover|furthermore|additionally";
const LINKS_BEFORE_COMMA =
  "also|further|besides|yet|still|so|instead|indeed|similarly|likewise|conversely|finally|lastly|next|then|first(?:ly)?|second(?:ly)?|third(?:ly)?|specifically|notably|importantly|interestingly|surprisingly|overall|altogether|collectively|(?:taken )?together|in (?:addition|particular|turn|fact|conclusion|summary|sum)|(?:in|by) contrast|on the other hand|for (?:example|instance)|as an? (?:result|consequence|example)|to do so";
const CONNECTIVE = new RegExp(
  [
    `^(?:${LINKS}|${LINKS_BEFORE_COMMA}), `,
    // Without its comma a link may be something else: "Thus far", "However large".
    `^(?:${LINKS}) (?=(?:we|I|our|it|this|these|the|an?) )`,
    String.raw`^(?:despite|to(?: \w+)?|for|(?:motivated|inspired) by) ${DEMONSTRATIVE}(?: [\w-]+){0,2}?(?:, (?!.{0,30}, (?:and|or) )| (?=we ))`,
  ].join("|"),
  "i",
);

/** Whether a sentence needs the one before it in order to be understood. */
export function leansBack(text: string): boolean {
  const opening = LEANS_BACK.exec(text)?.[0];
  return opening !== undefined && (opening.endsWith(" ") || !/\p{L}/u.test(text.charAt(opening.length)));
}

/** Whether a sentence opens by referring to a thing that only the one before it names: "Despite this prediction". */
export function pointsBack(text: string): boolean {
  return POINTS_BACK.test(text);
}

/** Whether a sentence has a "this effect" or "these cells" anywhere, which a reader of it alone may be unable to place. */
export function namesEarlier(text: string): boolean {
  return NAMES_EARLIER.test(text);
}

/** A sentence without the opening words that only tie it to the one before. */
export function withoutConnective(text: string): string {
  const rest = text.replace(CONNECTIVE, "");
  if (rest === text || rest === "") return text;
  // "mRNA" and "p53" keep their small letter.
  return rest.replace(/^[a-z](?=[a-z]*(?![\p{L}\d]))/u, (letter) => letter.toUpperCase());
}
