import { filterSources } from "../../../../src/core/papers/sources/filter";
import { newWiki } from "../../../support/wiki";

/** A source page. `body` follows the properties. */
export function paper(citekey, { body = "", ...properties } = {}) {
  const lines = Object.entries({ citekey, ...properties }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}\n`,
  );
  return `---\n${lines.join("")}---\n${body}`;
}

/** A wiki of these papers, by key. */
export async function shelved(papers) {
  const scratch = await newWiki();
  for (const [key, properties] of Object.entries(papers)) scratch.write(`sources/${key}.md`, paper(key, properties));
  return scratch;
}

export function keysOf(wiki, filter, options) {
  return filterSources(wiki, filter, options).map(({ key }) => key);
}

export const PAPERS = {
  vale: {
    title: "Tidal transport of fine silt",
    authors: ["Vale, Ida", "ter Moor, Björn"],
    year: 2021,
    venue: "Estuarine Studies",
    doi: "10.5555/flux.4",
    keywords: ["Turbidity maximum", "Écologie"],
    folders: ["Thesis/Chapter 2"],
    starred: true,
    read: "full",
    copies: ["[[../raw/vale.pdf]]"],
    created: "2030-01-03",
    body: "## Abstract\n\nWe measured flux in an estuary.\n\n## Notes\n\nWorth a second look.\n",
  },
  moor: {
    title: "Sand waves of the Vale coast",
    authors: ["ter Moor, Björn"],
    year: 2019,
    arxiv: "1901.00001",
    tags: ["#to-cite"],
    folders: ["Thesis"],
    read: "skimmed",
    trashed: "",
    created: "2030-01-01",
    body: "## Abstract\n\n## Notes\n",
  },
  hale: {
    title: 'Creeks: the "ratio:high" case',
    authors: ["{Silt, Tide and Sand Trust}"],
    venue: "Vale Letters",
    folders: ["Thesis old"],
    file: "scans/creeks.pdf",
    created: "2030-01-02",
  },
  gone: { title: "Silt, withdrawn", year: 2021, starred: true, trashed: "2030-02-01", created: "2030-01-04" },
};
