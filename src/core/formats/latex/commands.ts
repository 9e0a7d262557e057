import { wordSet } from "../../text/collections";

const commands = (list: string): Set<string> => new Set([...wordSet(list)].map((name) => `\\${name}`));

export const HEADINGS = new Map([
  ...[...commands("part chapter section")].map((name) => [name, 2] as const),
  ["\\subsection", 3],
  ["\\subsubsection", 4],
  ["\\paragraph", 5],
  ["\\subparagraph", 6],
  ["\\bmhead", 4],
]);

export type Field = "title" | "subtitle" | "author" | "date" | "year" | "doi" | "abstract" | "keywords" | "venue";

const fields = (field: Field, list: string): [string, Field][] => [...commands(list)].map((name) => [name, field]);

/** What the common classes call each detail of the paper. */
export const FIELDS = new Map([
  ...fields("title", "title Title TITLE icmltitle articletitle papertitle"),
  ...fields("subtitle", "subtitle"),
  ...fields("author", "author Author AUTHOR authors icmlauthor authorsnames SetAuthors name addauthor"),
  ...fields("date", "date"),
  ...fields("year", "acmYear pubyear copyrightyear"),
  ...fields("doi", "doi DOI acmDOI articledoi"),
  ...fields("abstract", "abstract Abstract ABSTRACT abst"),
  ...fields("keywords", "keywords Keywords KEYWORDS keyword keyWords kwd icmlkeywords"),
  ...fields("venue", "journal journalname acmBooktitle submitjournal"),
]);

export const FIELD_ENVIRONMENTS = new Map<string, Field>([
  ...[...wordSet("abstract abstract* Abstract")].map((name): [string, Field] => [name, "abstract"]),
  ...[...wordSet("keywords keyword IEEEkeywords Keywords")].map((name): [string, Field] => [name, "keywords"]),
]);

/** How many arguments are not text to read, for the commands that have such. Any after those are. */
export const UNREAD = new Map(
  [
    `thanks thanksref tnoteref tnotetext fnref fntext corref cortext inst institute authorinfo affiliation affil altaffiliation
     altaffilmark altaffiltext address curraddr email emailAdd ead urladdr homepage orcid orcidlink orcidID authornote
     ORCID Email authorsaffiliations SetAffiliation CorrespondingAuthor JointFirstAuthor fundingtext equalcont
     titlenote IEEEauthorblockA IEEEauthorrefmark IEEEmembership IEEEcompsocitemizethanks IEEEpubid affaddr affmark
     correspondingauthor titlerunning authorrunning shorttitle shortauthors runningtitle runningauthor icmltitlerunning
     pacs preprint subjclass ccsdesc received revised accepted label index vspace hspace phantom hphantom vphantom color
     textcolor colorbox cellcolor rowcolor pagestyle thispagestyle pagenumbering bibliographystyle documentclass
     documentstyle usepackage RequirePackage graphicspath hypersetup captionsetup lstset tikzset geometry cline cmidrule
     selectlanguage foreignlanguage raisebox scalebox rotatebox parbox linespread stepcounter refstepcounter newcounter
     newlength theoremstyle enlargethispage markright bibinfo bibfield href@noop BibitemShut noalign todo
     includegraphics addbibresource bibliography hyphenation fontfamily fontseries fontshape fontencoding pagerange`,
    `setlength addtolength setcounter addtocounter markboth resizebox fontsize rule multicolumn multirow numberwithin
     icmlaffiliation icmlcorrespondingauthor addtocontents settowidth fcolorbox`,
    "addcontentsline definecolor",
  ].flatMap((list, index) => [...commands(list)].map((name) => [name, index + 1] as const)),
);

/** These are followed by a length without braces. */
export const LENGTHS = commands(`vskip hskip kern parindent parskip baselineskip itemsep tabcolsep penalty looseness`);

export const EMPHASIS = new Map(
  Object.entries({ emph: "em", textit: "em", textsl: "em", textbf: "b", textsuperscript: "sup", textsubscript: "sub" }),
);

export const CITATION =
  /^\\(?:[cC]ite(?:[pt]|al[pt]|author|year|yearpar|num|NP|N|A)?|(?:[pP]aren|[tT]ext|[aA]uto|foot|super|online|short|no)cite)$/;
export const CROSS_REFERENCE = /^\\(?:eq|auto|page|name|[cCv])?ref$/;

export const FORMULAS =
  /^(?:equation|align|alignat|flalign|gather|multline|eqnarray|IEEEeqnarray|displaymath|math|dmath)\*?$/;
export const TABLES = /^(?:tabular[xy*]?|longtable|supertabular|tblr)$/;
export const LISTS = /^(?:itemize|enumerate|description|compactitem|compactenum|list)\*?$/;
export const DRAWINGS = wordSet("tikzpicture picture pspicture pgfpicture");
/** How many arguments follow the beginning of an environment. */
export const ENVIRONMENT_ARGUMENTS = new Map([
  ...[...wordSet("minipage subfigure subtable multicols spacing adjustbox otherlanguage")].map(
    (name) => [name, 1] as const,
  ),
  ...[...wordSet("wrapfigure wraptable list CJK CJK*")].map((name) => [name, 2] as const),
]);

const STRUCTURE = commands(`begin end item bibitem caption footnote input include maketitle and And AND url href par
  appendix printbibliography newblock sep LaTeX TeX`);

/** A document may restyle these, but its definitions would hide what they mean. */
export function isUnderstood(command: string): boolean {
  // An author's own \name or \todo is more likely a macro than a class's command.
  if (/^\\(?:name|todo|inst|kwd|abst|keyword|authors|journal)$/.test(command)) return false;
  return (
    [STRUCTURE, HEADINGS, FIELDS, UNREAD].some((known) => known.has(command)) ||
    EMPHASIS.has(command.slice(1)) ||
    CITATION.test(command) ||
    CROSS_REFERENCE.test(command)
  );
}
