import { setProperties } from "../../../../src/core/markdown/properties";
import { renderReferences } from "../../../../src/core/wiki/sources/references";

export const SILT = {
  title: "Tidal transport of fine silt",
  authors: ["Vale, Ida", "ter Moor, Björn"],
  year: 2021,
  volume: "12",
  pages: "101–118",
};

/** The text of a source page. */
export function page(citekey, properties, references = []) {
  const list = references.length > 0 ? `${renderReferences(references)}\n` : "";
  return setProperties(`## Notes\n\n${list}`, { type: "source", citekey, ...properties });
}

export function citer(citekey, references, properties = {}) {
  return page(
    citekey,
    { title: `A survey called ${citekey}`, authors: ["Reed, Ana"], year: 2030, ...properties },
    references,
  );
}
