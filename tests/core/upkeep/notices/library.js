import { checkNotices } from "../../../../src/core/upkeep/notices/check";
import { noticesOf } from "../../../../src/core/wiki/standing/notices";
import { scholarlyWeb } from "../../../support/replies";
import { skippingClock, standInWeb } from "../../../support/web";
import { VALE, newWiki } from "../../../support/wiki";

export const SILT = {
  title: "Tidal transport of fine silt",
  authors: ["Vale, Ida"],
  year: 2021,
  doi: "10.5555/silt.4",
};
export const RETRACTION = { type: "retraction", doi: "10.5555/notice.1", on: [2024, 5, 1] };
export const REINSTATEMENT = { type: "reinstatement", doi: "10.5555/notice.2", on: [2025, 1, 9] };

/** Plays the services for works that a test may change between runs. */
export async function services(...works) {
  const state = { works, instead: () => undefined };
  const web = await standInWeb((request) => state.instead(request) ?? scholarlyWeb(state.works)(request));
  return Object.assign(state, web);
}

export async function check(wiki, references = null) {
  Object.assign(wiki.host.clock, skippingClock());
  return wiki.run(checkNotices(references));
}

export async function recorded(wiki, key = VALE.key) {
  return noticesOf((await wiki.load()).requireSource(key));
}

/** Its works have the keys w0, w1 and so on. */
export async function wikiOf(works) {
  const wiki = await newWiki();
  for (const [index, { title, authors, year, doi, arxiv, pmid }] of works.entries()) {
    const properties = Object.entries({ citekey: `w${index}`, title, authors, year, doi, arxiv, pmid });
    const lines = properties.flatMap(([name, value]) => (value ? `${name}: ${JSON.stringify(value)}\n` : []));
    wiki.write(`sources/w${index}.md`, `---\n${lines.join("")}---\n`);
  }
  await wiki.cli("index");
  return wiki;
}
