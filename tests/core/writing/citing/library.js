import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { renderHeader } from "../../../../src/core/markdown/properties";
import { newWiki, reusable } from "../../../support/wiki";

const emptyWiki = reusable(() => newWiki());

export function sourcePage(citekey, properties = {}, body = "") {
  return `${renderHeader({ type: "source", citekey, title: `On ${citekey}`, created: "2031-01-01", ...properties })}${body}`;
}

/** A regenerated wiki of works with these properties, by key. */
export async function library(works, files = {}) {
  const wiki = await emptyWiki();
  for (const [key, properties] of Object.entries(works)) wiki.write(`sources/${key}.md`, sourcePage(key, properties));
  for (const [path, text] of Object.entries(files)) wiki.write(path, text);
  await wiki.run(regenerateIndexes);
  return wiki;
}
