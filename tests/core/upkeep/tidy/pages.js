import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { renderHeader } from "../../../../src/core/markdown/properties";
import { findGroups } from "../../../../src/core/upkeep/tidy/groups";
import { renderRecord } from "../../../../src/core/wiki/record";
import { newWiki, reusable } from "../../../support/wiki";

export const TITLE = "Tidal transport of fine silt";

export const emptyWiki = reusable(async () => {
  const wiki = await newWiki();
  await wiki.approve({ canonical: "Sonar" }, { canonical: "Lidar" }, { canonical: "Coring" });
  return wiki;
});

/** `yaml` is added to the header as it stands. */
export function page(key, { gist, abstract, notes, extracts, more, record = {}, yaml = "", ...properties } = {}) {
  const header = renderHeader({ type: "source", citekey: key, title: TITLE, ...properties });
  const parts = ["## Gist", gist, "## Abstract", abstract, "## Notes", notes, "## Extracts", extracts];
  const tail = ["<!-- AUTO:BEGIN -->\n<!-- AUTO:END -->", more, renderRecord(record)];
  return `${header.replace(/---\n$/, () => `${yaml}---\n`)}\n${[...parts, ...tail].filter(Boolean).join("\n\n")}\n`;
}

/** A wiki with a page for each key, and any other files. */
export async function wikiOf(works, files = {}) {
  const wiki = await emptyWiki();
  for (const [key, fields] of Object.entries(works)) wiki.write(`sources/${key}.md`, page(key, fields));
  for (const [path, text] of Object.entries(files)) wiki.write(path, text);
  await wiki.run(regenerateIndexes);
  return wiki;
}

export async function groupsIn(wiki) {
  return findGroups(await wiki.open.scratch());
}

/** Each group as the names of its files, the keeper's first. */
export async function namesIn(wiki) {
  return (await groupsIn(wiki)).map(({ pages }) => pages.map(({ path }) => path.replace(/^.*\/|\.md$/g, "")));
}

export function extract(text, id) {
  return `> [!quote] p. 4\n> ${text}\n\n^${id}`;
}

/** Without folders, which undo may leave behind. */
export function filesOf(wiki) {
  return Object.fromEntries(Object.entries(wiki.snapshot()).filter(([, text]) => text !== null));
}
