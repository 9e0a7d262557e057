import { resolve } from "node:path";
import { diskShelf } from "../../../../src/cli/host/shelf";
import { ingestCollection } from "../../../../src/core/intake/collections/ingest";
import { switchTool } from "../../../../src/core/workspace/setup/tools";
import { skippingClock } from "../../../support/web";
import { newWiki, reusable } from "../../../support/wiki";

const switchedOn = reusable(async () => {
  const scratch = await newWiki();
  await scratch.run(switchTool("collections", true));
  return scratch;
});

/** A wiki with `bring(recipe)`, which runs a collection and gives its account. */
export async function collectingWiki() {
  const scratch = await switchedOn();
  Object.assign(scratch.host.clock, skippingClock());
  scratch.bring = async (recipe, name) => {
    const shelf = diskShelf(scratch.host.files, (path) => resolve(scratch.root, path));
    return (await scratch.run(ingestCollection(recipe, shelf, name))).result;
  };
  scratch.work = async (key) => (await scratch.load()).requireSource(key).work;
  scratch.verdict = async (key, text) => (await scratch.cli("quote", key, text, "--json")).json.verdict;
  return scratch;
}

export const statuses = ({ items }) => items.map(({ status, title }) => `${status} ${title}`);
export const reasons = ({ skipped }) => skipped.map(({ count, reason }) => `${count} ${reason}`);

export function dumpPage(id, title, text, { ns = 0, revision = id * 10, more = "" } = {}) {
  return `<page><title>${title}</title><ns>${ns}</ns><id>${id}</id>${more}<revision><id>${revision}</id>
    <timestamp>2020-02-03T04:05:06Z</timestamp><contributor><id>7</id></contributor><text>${text}</text></revision></page>`;
}

export const DUMP_START = `<mediawiki><siteinfo><sitename>Siltpedia</sitename><base>https://silt.example/wiki/Main_Page</base></siteinfo>`;
export const dump = (...pages) => `${DUMP_START}${pages.join("\n")}</mediawiki>`;
