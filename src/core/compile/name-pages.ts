import { scanBlocks } from "../markdown/auto-blocks";
import { type BlockContent, renderBlock } from "../markdown/block-edits";
import { inertLine } from "../markdown/inert";
import { slugify } from "../markdown/names";
import { readHeader, renderHeader, setProperties } from "../markdown/properties";
import { asText } from "../markdown/yaml/read";
import { Refusal } from "../refusal";
import { memoised } from "../text/collections";
import { compareText } from "../text/fold";
import { appendParagraph } from "../text/lines";
import { isInside, joinPath, stemOf } from "../text/paths";
import type { Page } from "../wiki/page";
import { roleOf } from "../wiki/roles";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";
import { nameBlock, namesWithPages } from "./names/block";
import { NAME_KINDS, type Name, folderFor, registerOf } from "./names/register";

/** Regeneration fills it. */
const EMPTY_BLOCK = renderBlock({ name: "", rows: [] });

export function namePageBlocks(wiki: Wiki): Map<string, BlockContent> {
  const names = NAME_KINDS.flatMap((kind) => namesWithPages(wiki, kind));
  return new Map(names.map((name) => [name.path, nameBlock(wiki, name, name.path)]));
}

export function isNamePage(wiki: Wiki, page: Page): boolean {
  return listedPaths(wiki).has(page.path);
}

const listedPaths = memoised((wiki: Wiki) => {
  return new Set(NAME_KINDS.flatMap((kind) => namesWithPages(wiki, kind)).map(({ path }) => path));
});

export async function createDueNamePages(draft: WikiDraft, wiki: Wiki): Promise<void> {
  const least = wiki.settings.namePagesFrom;
  if (least === null) return;
  const names = NAME_KINDS.flatMap((kind) => registerOf(wiki, kind).all);
  const due = names.filter(({ page, papers, isUnsure }) => page === null && papers.length >= least && !isUnsure);
  for (const [index, name] of due.entries()) {
    await draft.task.step("Making author and venue pages", index, due.length);
    await addNamePage(draft, wiki, name).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (!draft.warnings.includes(error.message)) draft.warnings.push(error.message);
    });
  }
}

/** Gives the path of the name's page: the one it has, the user's own note about it, or a new one. */
export async function addNamePage(draft: WikiDraft, wiki: Wiki, name: Name): Promise<string> {
  if (name.page) return name.page.path;
  const own = ownNotesOf(wiki).get(name);
  if (own) {
    await draft.edit(own.path, (text) => adopted(text, name));
    return own.path;
  }
  const path = draft.freePath(joinPath(folderFor(wiki, name.kind), slugify(name.label)));
  const header = renderHeader({ type: name.kind, name: name.stored, created: draft.today });
  draft.create(path, `${header}\n# ${inertLine(name.label)}\n\n${EMPTY_BLOCK}\n`);
  return path;
}

function adopted(text: string, { kind, stored }: Name): string {
  const { values } = readHeader(text);
  const wanted = Object.entries({ type: kind, name: stored }).filter(([property]) => asText(values[property]) === null);
  const edited = setProperties(text, Object.fromEntries(wanted));
  const { blocks, problems } = scanBlocks(edited);
  return blocks.length + problems.length > 0 ? edited : appendParagraph(edited, EMPTY_BLOCK);
}

/** The notes in the two folders that are about a name, going by their properties, heading or file name. */
const ownNotesOf = memoised((wiki: Wiki): Map<Name, Page> => {
  const notes = new Map<Name, Page>();
  for (const kind of NAME_KINDS) {
    const inFolder = [...wiki.pages.values()].filter(({ path }) => isInside(path, folderFor(wiki, kind)));
    for (const page of inFolder.sort((a, b) => compareText(a.path, b.path))) {
      if (roleOf(wiki, page) !== "note") continue;
      const stem = stemOf(page.path);
      const stated = asText(page.properties.name);
      const clues = stated === null ? [asText(page.properties.title), page.heading, stem] : [stated];
      const [name] = clues.flatMap((clue) => (clue === null ? [] : (registerOf(wiki, kind).named(clue) ?? [])));
      if (name && !notes.has(name)) notes.set(name, page);
    }
  }
  return notes;
});
