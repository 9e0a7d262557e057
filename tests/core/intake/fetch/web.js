import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { unwatched } from "../../../../src/core/task";
import { scholarlyWeb } from "../../../support/replies";
import { skippingClock, standInWeb } from "../../../support/web";
import { newWiki, reusable } from "../../../support/wiki";

export const TITLE = "Tidal transport of fine silt";
export const WORK = { title: TITLE, authors: ["Vale, Ida"], year: 2021, doi: "10.5555/silt.4" };

const emptyWiki = reusable(newWiki);

/** A wiki of bibliography entries, given as fields by key. `downloading` is what a host would lend. */
export async function wikiOf(entries, environment = {}) {
  const wiki = await emptyWiki();
  Object.assign(wiki.environment, environment);
  wiki.restart();
  Object.assign(wiki.host.clock, skippingClock());
  const text = Object.entries(entries).map(([key, fields]) => {
    const all = Object.entries({ title: TITLE, author: "Vale, Ida", year: 2021, ...fields });
    return `@article{${key}, ${all.map(([name, value]) => `${name}={${value}}`).join(", ")}}`;
  });
  if (text.length > 0) {
    wiki.write("inbox/works.bib", text.join("\n"));
    await wiki.run(ingest([]));
  }
  return Object.assign(wiki, { downloading: { open: wiki.open, task: unwatched } });
}

/** Serves `files`, by address, as bodies or whole replies, and plays the services for `works`. Both may change later. */
export function serving(files, works = []) {
  return standInWeb((request) => {
    const file = files[request.url.href];
    if (file === undefined) return scholarlyWeb(works)(request);
    return typeof file === "string" || Buffer.isBuffer(file) ? { body: file } : file;
  });
}

export const copiesOf = async (wiki, key) => (await wiki.load()).requireSource(key).page.record.copies ?? [];
