/** What a heading says about the section below it. */
export type Role = "abstract" | "summary" | "keywords" | "references" | "aside" | "apparatus" | "opening" | "other";

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`, "i");

const ROLES: [Role, RegExp][] = [
  [
    "abstract",
    anyOf(
      "(?:structured )?abstracts?",
      "abstract and figures",
      "résumé|zusammenfassung|resum(?:en|o)|samenvatting|аннотация|摘 ?要|要旨|초록",
    ),
  ],
  ["summary", anyOf("summary|synopsis")],
  [
    "keywords",
    anyOf(
      "(?:author |ieee )?key ?words?(?: and phrases)?",
      "index terms|author tags|mots[- ]clés|schlüsselwörter|palabras clave|关键词|キーワード",
    ),
  ],
  [
    "references",
    anyOf(
      "(?:\\w+ )?references?(?: list| cited| (?:and|&) (?:notes|recommended reading))?(?: ?\\(?\\d+\\)?)?",
      "bibliograph(?:y|ie)|(?:literature|works) cited|literatur(?:verzeichnis)?|références|referencias|参考文献",
    ),
  ],
  // Short sections before the paper's text, which may follow them without a heading of its own.
  [
    "aside",
    anyOf(
      "(?:graphical|visual|video) abstract|figures?|highlights|key (?:points|summary)|in brief|subjects?(?: terms| areas?)?",
      "(?:how to )?cite(?: this \\w+| as)?|(?:suggested |recommended )?citation|(?:elife |editor.?s )(?:assessment|evaluation|summary)",
      "published by.*|(?:table of )?contents|outline|article (?:info|information|history|metrics)|jel .*|ai summary",
    ),
  ],
  [
    "apparatus",
    anyOf(
      "acknowledge?ments?(?: and .*)?|funding(?: .*)?|financial (?:support|disclosures?).*|role of the funding source|sources of funding",
      ".*(?:conflicts? of|competing|declarations? of)(?: \\w+)? interests?.*|disclosures?(?: statement)?|(?:ethics )?declarations?",
      "(?:credit )?author(?:s|ship|.s|s.)? (?:contributions?|information|details|notes?|affiliations?|biograph\\w+).*|contributions? statement|contributors",
      "authors?(?: (?:and|&) affiliations)?|affiliations?|corresponding authors?|correspondence|about the authors?|biograph(?:y|ies)|orcid.*",
      "(?:(?:data|code|materials?|software|resource),? (?:and )?){1,3}(?:availability|sharing|accessibility).*|availability of .*",
      "ethics (?:statement|approval).*|(?:institutional review board|informed consent) statement|consent (?:for|to) .*|generative ai statement",
      "supplementa(?:ry|l) (?:materials?|information|data|files?)|supporting information|electronic supplementary material|associated data|extended data|source data",
      "publisher.?s? note|rights (?:and|&) permissions|(?:reprints and )?permissions|copyright.*|licen[cs]e|open access|peer review.*|additional (?:information|files)",
      "(?:list of )?abbreviations|footnotes|about this \\w+|article and author information|information (?:and|&) \\w+|metrics.*|altmetrics?|bibliometrics.*",
      "cited by.*|citing (?:literature|articles).*|\\d* ?citations ?\\(?\\d*\\)?|\\w+ (?:citing|including) this paper.*|this article is cited by",
      "(?:related|similar|recommended|more) (?:articles?|content|papers?|posts?|stories|reading|information|from|like this).*|recommend(?:ed|ations for you)|you (?:may|might) also .*",
      "(?:\\d+ )?(?:comments?|responses|replies)(?: ?\\(?\\d+\\)?)?|community|discussion about this post|leave a .*|share(?: this.*)?|subscribe.*|newsletter|follow this .*",
      "submission history|bibtex.*|citation (?:manager|tools).*|export citation.*|download.*|mesh terms|publication types|substances|linkout.*|grants and funding",
      "access (?:through .*|options|this \\w+|paper)|get (?:full )?access.*|(?:sign|log) ?in.*|purchase.*|.*cookies? (?:policy|settings|preferences)|we use cookies|(?:your )?privacy(?: (?:policy|settings|preference.*|choices))?",
      "change history|(?:comment|erratum|update|retraction|expression of concern) (?:in|on|of|for)|linked articles?",
      "decision letter|author response|(?:joint )?public reviews?|reviewer #.*|(?:neurips )?paper checklist|arxivlabs.*|bibliographic and citation tools|explore related subjects",
    ),
  ],
  ["opening", anyOf("introduction|main(?: text)?|background|einleitung|introducción|引言")],
];

/** The parts of a structured abstract. */
const ABSTRACT_PART =
  "background|context|importance|introduction|rationale|motivation|purpose|objectives?|aims?|goals?|hypothesis|study design|design|" +
  "settings?|participants|patients|subjects|materials?|methods?|methodology|approach|interventions?|exposures?|measurements|" +
  "main outcomes?(?: measures?)?|outcomes?|measures|(?:main |key )?results?|(?:principal |main )?findings|discussion|limitations?|" +
  "interpretation|conclusions?|relevance|significance|implications|funding|(?:clinical )?trial registration|" +
  "systematic review registration|registration|data sources|study selection|data extraction|synthesis|availability|implementation|" +
  "originality|value|advances|outlook";
const ABSTRACT_LABEL = `(?:${ABSTRACT_PART})(?:(?:,? and |, | & |/)(?:${ABSTRACT_PART})){0,3}`;
const WHOLE_ABSTRACT_LABEL = anyOf(ABSTRACT_LABEL);

/** A heading without its number and its closing punctuation. */
export function bareHeading(text: string): string {
  return text
    .slice(0, 200)
    .replace(/^(?:\d+(?:\.\d+)*\.?|[IVX]+\.) ?(?:\| )?/, "")
    .replace(/[ :：.?—–-]+$/, "");
}

export function roleOf(heading: string): Role {
  const bare = bareHeading(heading);
  // A numbered section belongs to the paper, whatever it is called: "4 Community", "2.1 Subjects".
  const isNumbered = /^\d+\.\d|^\d+\.? (?:community|privacy|metrics|subjects|summary|outline)/i.test(heading);
  return (bare.length <= 80 && !isNumbered && ROLES.find(([, pattern]) => pattern.test(bare))?.[0]) || "other";
}

export function isAbstractLabel(text: string): boolean {
  return text.length <= 60 && WHOLE_ABSTRACT_LABEL.test(text.replace(/[:.]$/, ""));
}

const GLUED_LABEL = new RegExp(`(^|[.)] ?|[a-z](?=(?:${ABSTRACT_LABEL}):))(${ABSTRACT_LABEL})(: ?|\\. |)`, "gi");

/** Restores the paragraphs of a structured abstract that has lost its line breaks: "…in silt.MethodsWe took…". */
export function withLabelsApart(text: string): string {
  return text.replace(GLUED_LABEL, (whole, before: string, label: string, after: string, offset: number) => {
    const isLabel =
      /^\p{Lu}/u.test(label) && (after.startsWith(":") || /^[\p{Lu}\d]/u.test(text.charAt(offset + whole.length)));
    return isLabel ? `${before.trim()}${offset > 0 ? "\n\n" : ""}${label}: ` : whole;
  });
}
