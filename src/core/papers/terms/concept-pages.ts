import { conceptTitle } from "../../compile/concept-page";
import { scanBlocks } from "../../markdown/auto-blocks";
import { withNamesFreeOn } from "../../markdown/block-edits";
import { inertLine, unescaped } from "../../markdown/inert";
import { type PropertyChanges, setProperties } from "../../markdown/properties";
import { applySplices } from "../../markdown/splice";
import { structureOf } from "../../markdown/structure";
import { asTexts, isMap } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { appendParagraph, withEndingsOf } from "../../text/lines";
import { retargeted } from "../../wiki/links/relink";
import type { Page } from "../../wiki/page";
import { setRecord } from "../../wiki/record";
import type { Term } from "../../wiki/vocabulary/term";
import { namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { WikiDraft } from "../../wiki/wiki-draft";

const OWN_PROPERTIES = ["type", "axis", "slug", "aliases", "created"];
/** What the record says of a synthesis, which is made again from the papers. */
const SYNTHESISED = { written_by: null, compiled: null };

/** Updates a concept page's properties, and its heading while that is still the term's name. */
export async function syncConceptNames(draft: WikiDraft, wiki: Wiki, before: Term, after: Term): Promise<void> {
  const page = wiki.pages.get(wiki.conceptPath(before));
  if (!page) return;
  await draft.edit(page.path, (text) => {
    const added = asTexts(page.properties.aliases).filter((alias) => !namesOf(before).includes(alias));
    const edited = setProperties(text, {
      axis: after.axis,
      slug: after.slug,
      aliases: unique([...namesOf(after), ...added]),
    });
    const heading = structureOf(edited).headings.find(({ level }) => level === 1);
    if (!heading || !isTitleOf(before, unescaped(heading.text)) || before.canonical === after.canonical) return edited;
    const to = heading.from + edited.slice(heading.from, heading.to).trimEnd().length;
    return applySplices(edited, [{ from: heading.from, to, insert: `# ${inertLine(conceptTitle(after))}` }]);
  });
}

/** Whether a concept page holds anything that regenerating it would not bring back. */
export function holdsUsersWords(page: Page, term: Term): boolean {
  const hasOwnProperties = Object.keys(page.properties).some((name) => !OWN_PROPERTIES.includes(name));
  const hasOwnHeadings = page.sections.length > 0 || !isTitleOf(term, page.heading ?? term.canonical);
  return page.hasProse || hasOwnHeadings || hasOwnProperties || !!page.problem || !hasSoundBlocks(page);
}

/** Carries what was written on one concept page over to another, and trashes the first. */
export async function absorbPage(draft: WikiDraft, wiki: Wiki, from: Page, into: string, name: string): Promise<void> {
  if (from.problem || !hasSoundBlocks(from)) {
    throw new Refusal(
      `${from.path} has unreadable properties or an edited AUTO block. Run the check and fix that first.`,
    );
  }
  const target = await draft.page(into);
  const carried = Object.entries(from.properties).filter(([property]) => !OWN_PROPERTIES.includes(property));
  const fits = ([property, value]: [string, unknown]): boolean =>
    !isMap(value) && !(property in (target?.properties ?? {}));
  const properties: PropertyChanges = Object.fromEntries(
    carried.filter(fits).map(([property, value]) => [property, typeof value === "string" ? value : asTexts(value)]),
  );
  // A property that the other page also has cannot be carried as one, so it is kept in words.
  const clashing = carried
    .filter((entry) => !fits(entry))
    .map(([property, value]) => `- ${inertLine(`${property}: ${JSON.stringify(value)}`)}`);
  const prose = [
    proseOf(setRecord(await draft.text(from.path), SYNTHESISED), from, into, wiki, name),
    clashing.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
  await draft.edit(into, (text) => {
    const aliases = unique([target, from].flatMap((page) => asTexts(page?.properties.aliases)));
    const edited = setProperties(text, { ...properties, aliases });
    if (prose === "") return edited;
    const section = `## From ${inertLine(name)}\n\n${withNamesFreeOn(text, prose)}`;
    const at = scanBlocks(edited).blocks[0]?.from;
    if (at === undefined) return appendParagraph(edited, section);
    return applySplices(edited, [{ from: at, to: at, insert: withEndingsOf(edited, `${section}\n\n`) }]);
  });
  await draft.trash(from.path);
}

/** The page without its header and its generated blocks and title, with its links made to work from another page. */
function proseOf(text: string, page: Page, into: string, wiki: Wiki, name: string): string {
  const { bodyStart, headings } = structureOf(text);
  // An answer that was promoted to the page has a numbered block, and nothing would bring it back.
  const blocks = scanBlocks(text).blocks.filter((block) => !/-\d+$/.test(block.name));
  const title = headings
    .slice(0, 1)
    .filter((heading) => heading.level === 1 && fold(unescaped(heading.text)) === fold(name));
  const body = applySplices(
    text,
    [{ from: 0, to: bodyStart }, ...title, ...blocks].map((range) => ({ ...range, insert: "" })),
  );
  return retargeted(body.replace(/\r\n/g, "\n").trim(), into, wiki.links, (target) => {
    const destination = wiki.links.resolve(target, page.path);
    return destination === wiki.links.resolve(target, into) ? null : destination;
  });
}

function isTitleOf(term: Term, heading: string): boolean {
  return heading === term.canonical || heading === conceptTitle(term);
}

function hasSoundBlocks({ blocks, blockProblems }: Page): boolean {
  return blockProblems.length === 0 && blocks.every(({ checksum }) => checksum === "right");
}
