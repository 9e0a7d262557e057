import { scanBlocks } from "../../../markdown/auto-blocks";
import { withNamesFreeOn } from "../../../markdown/block-edits";
import { bodyStartOf, setProperties } from "../../../markdown/properties";
import { applySplices } from "../../../markdown/splice";
import { structureOf } from "../../../markdown/structure";
import { asText } from "../../../markdown/yaml/read";
import { Refusal } from "../../../refusal";
import { withEndingsOf } from "../../../text/lines";
import { folderOf, joinPath, stemOf } from "../../../text/paths";
import { relink, retargeted } from "../../../wiki/links/relink";
import { pathForTitle } from "../../../wiki/new-pages";
import { type Page, titleOf } from "../../../wiki/page";
import { recordFence } from "../../../wiki/record";
import type { Term } from "../../../wiki/vocabulary/term";
import type { Wiki } from "../../../wiki/wiki";
import type { Operation, WikiDraft } from "../../../wiki/wiki-draft";

export const PAGE_TYPES = ["synthesis", "claim", "result", "open-problem", "thesis", "debate"] as const;
export type PageType = (typeof PAGE_TYPES)[number];

export function isFiledAnswer(page: Page | undefined): boolean {
  return asText(page?.properties.question) !== null;
}

/** Gives a filed answer another type and its folder, or moves its text onto a term's page. It gives the page. */
export function promote(path: string, to: PageType | Pick<Term, "axis" | "slug">): Operation<string> {
  return {
    name: "promote",
    async run(draft) {
      const wiki = await draft.wiki();
      const page = wiki.pages.get(path);
      if (!page || !isFiledAnswer(page))
        throw new Refusal(`${path} is not a filed answer, which has the property "question".`);
      const result =
        typeof to === "string"
          ? await retype(draft, wiki, path, to)
          : await moveOnto(draft, wiki, path, wiki.conceptPath(to));
      if (result !== path) await relink(draft, wiki, new Map([[path, result]]));
      return { subject: `promoted ${titleOf(page)} to ${result}`, result };
    },
  };
}

async function retype(draft: WikiDraft, { settings }: Wiki, path: string, type: PageType): Promise<string> {
  const folder = settings.paths[type === "debate" ? "debates" : "synthesis"];
  const destination = folderOf(path) === folder ? path : pathForTitle(draft, folder, stemOf(path));
  await draft.edit(path, (text) => setProperties(text, { type }));
  if (destination !== path) draft.move(path, destination);
  return destination;
}

async function moveOnto(draft: WikiDraft, { links }: Wiki, path: string, concept: string): Promise<string> {
  const text = retargeted(await draft.text(path), concept, links, (target) =>
    /^\.\.?\//.test(target) ? (links.resolve(target, path) ?? joinPath(folderOf(path), target)) : null,
  );
  const [fence, title] = [recordFence(text), structureOf(text).headings.find(({ level }) => level === 1)];
  const cuts = [{ from: 0, to: bodyStartOf(text), insert: "" }, ...(fence ? [{ ...fence, insert: "" }] : [])];
  const isHashed = title && text[title.from] === "#";
  const body = applySplices(text, [
    ...cuts,
    ...(isHashed ? [{ from: title.from, to: title.from, insert: "#" }] : []),
  ]).trim();
  await draft.edit(concept, (page) => {
    const { blocks } = scanBlocks(page);
    const moved = withNamesFreeOn(page, body).replace(/\r\n/g, "\n");
    const at = blocks.find(({ name }) => name === "")?.from ?? page.length;
    return applySplices(page, [
      { from: at, to: at, insert: withEndingsOf(page, `${at === page.length ? "\n" : ""}${moved}\n\n`) },
    ]);
  });
  await draft.trash(path);
  return concept;
}
