import { type AbstractSection, findAbstract, findRunTogetherAbstract, RUN_IN_HEADING } from "./abstract-section";
import { factIn, opensFact } from "./facts";
import { countWords, endsSentence, isFurniture, isOnlyLinks, readsAsProse } from "./furniture";
import { bareHeading, type Role, roleOf } from "./headings";
import { type Block, splitBlocks } from "./markup/blocks";
import type { Site } from "./sites";

/** A body sorted into its parts. What is in none of them is page furniture. */
export interface Outline {
  blocks: Block[];
  /** What comes before the paper's text, but for the abstract: the only place to trust for the paper's own details. */
  front: Block[];
  abstract: AbstractSection | null;
  /** Headings, paragraphs and list items after the front. */
  text: Block[];
  references: Block[];
  /** Lists of related and citing papers, and readers' comments. */
  aboutOthers: Block[];
}

/** Below any real heading: the level of a line that is only the name of a section. */
const IMPLIED_LEVEL = 7;
const LONGEST_FRONT = 600;
const APPENDIX = /^(?:appendi|annex|(?:materials and |online |star.?)?methods|supplementary (?:text|notes?|methods))/i;
const NOT_ABOUT_THIS_PAPER =
  /^(?:related|similar|recommend|cited by|citing|more |you m|\d* ?citations|community|comment|erratum|update|retraction|linked)/i;

/** A section that is not part of the paper's text. */
interface Apart {
  role: Role;
  level: number;
  isAboutOthers: boolean;
}

export function readOutline(body: string, site: Site): Outline {
  const blocks = splitBlocks(body, standsApart).map(withImpliedHeading);
  const abstract = findAbstract(blocks) ?? (site.isScholarly ? findRunTogetherAbstract(blocks) : null);
  const outline: Outline = { blocks, front: [], abstract, text: [], references: [], aboutOthers: [] };
  // A publisher's page goes on after the references with matter of its own. A typeset paper has only appendices there.
  const endsAtReferences = site.host !== "" && !site.isTypeset;
  let section: Apart | null = null;
  let isOver = false;
  for (const [index, block] of blocks.entries()) {
    if (abstract && index >= abstract.start && index < abstract.end) {
      section = null;
      isOver = false;
      continue;
    }
    if (block.kind === "heading") {
      section = sectionUnder(block, section, outline);
      if (section?.role === "references") isOver = endsAtReferences && outline.text.length > 0;
      else if (!section && APPENDIX.test(block.text)) isOver = false;
    } else if (section && endsAside(section.role, block)) section = null;
    else if (section?.role === "references" && isColophon(block))
      section = { role: "apparatus", level: IMPLIED_LEVEL, isAboutOthers: false };

    if (section?.role === "references") outline.references.push(block);
    else if (section?.isAboutOthers) outline.aboutOthers.push(block);
    else if (outline.text.length === 0 && (section || !startsText(block, index, outline, site))) {
      if (outline.front.length < LONGEST_FRONT) outline.front.push(block);
    } else if (!section && !isOver) addText(block, outline);
  }
  return outline;
}

function sectionUnder(heading: Block, current: Apart | null, outline: Outline): Apart | null {
  const role = roleOf(heading.text);
  const isSubsection = current && heading.level > current.level && current.role !== "keywords";
  if (isSubsection && role !== "references" && role !== "opening" && role !== "keywords") return current;
  if (!isApart(role, heading, outline)) return null;
  return { role, level: heading.level, isAboutOthers: NOT_ABOUT_THIS_PAPER.test(heading.text) };
}

function standsApart(line: string): "alone" | "opens" | null {
  if (
    line.length < 40 &&
    /^[\p{Lu}\d*]/u.test(line) &&
    !/[a-z]\.$/.test(line) &&
    isSectionName(line.replace(/[*_]/g, "").trim())
  )
    return "alone";
  return opensFact(line) || /^(?:\*\*)?abstract[:.—*]/i.test(line) || /^\\?\[\d+\\?\] /.test(line) ? "opens" : null;
}

/** Only names that no menu or sentence would have on a line of their own. */
function isSectionName(text: string): boolean {
  const role = roleOf(text);
  if (role === "apparatus")
    return (
      /^(?:acknowledge?ments?|funding|data availability|conflicts? of interest|author contributions)/i.test(text) &&
      countWords(text) <= 4
    );
  if (role === "references")
    return /^(?:references|bibliography|(?:literature|works) cited|参考文献)/i.test(bareHeading(text));
  return (
    role === "abstract" ||
    role === "keywords" ||
    /^(?:introduction|graphical abstract|appendix(?: \w)?)$/i.test(bareHeading(text))
  );
}

function withImpliedHeading(block: Block): Block {
  const mayBeHeading = block.kind === "paragraph" || (block.kind === "item" && /^introduction$/i.test(block.text));
  const isImplied = mayBeHeading && block.text.length < 40 && isSectionName(block.text) && !isOnlyLinks(block);
  return isImplied ? { ...block, kind: "heading", level: IMPLIED_LEVEL } : block;
}

/** Whether a section is not part of the paper's text. Inside the paper, "Metrics" or "Outline" may head a part of it. */
function isApart(role: Role, heading: Block, { text }: Outline): boolean {
  const isAmbiguous = /^(?:metrics|privacy|community|subjects?|outline|responses|figures?)\b/i.test(heading.text);
  if (isAmbiguous && heading.level > 2 && text.length > 0) return false;
  return role === "references" || role === "apparatus" || role === "aside" || role === "keywords";
}

/** Frontiers follows the references with the keywords, the citation and the editors, under no heading. */
function isColophon({ kind, text }: Block): boolean {
  return kind === "paragraph" && /^(?:keywords|citation|received)$/.test(factIn(text)?.name ?? "");
}

function endsAside(role: Role, { kind, text }: Block): boolean {
  return (
    (role === "aside" || role === "keywords") && kind === "paragraph" && countWords(text) > 60 && readsAsProse(text)
  );
}

function startsText(block: Block, index: number, { abstract }: Outline, site: Site): boolean {
  const { kind, text } = block;
  if (abstract && index < abstract.start) return false;
  if (kind === "heading") return roleOf(text) === "opening";
  if ((kind !== "paragraph" && kind !== "item") || isFurniture(block) || factIn(text) || !readsAsProse(text))
    return false;
  const words = countWords(text);
  const isCitation = words < 70 && /\b10\.\d{4,9}\//.test(text);
  return !isCitation && (words >= 40 || (endsSentence(text) && words >= (site.isScholarly ? 15 : 2)));
}

function addText(block: Block, { text, front }: Outline): void {
  const heading = front.at(-1);
  if (
    text.length === 0 &&
    heading?.kind === "heading" &&
    heading.level > 1 &&
    block.kind !== "heading" &&
    roleOf(heading.text) === "other"
  ) {
    text.push(heading);
  }
  const isText = block.kind === "heading" || block.kind === "paragraph" || block.kind === "item";
  if (isText && !isFurniture(block) && !RUN_IN_HEADING.test(block.text.slice(0, 9))) text.push(block);
}
