import { ingest } from "../../../../../src/core/intake/ingest/ingest";

export const VALE = {
  key: "Vale:2021",
  title: "Tidal transport of fine silt in estuaries",
  author: "Vale, Ida",
  year: "2021",
  journal: "Estuarine Studies",
};
export const MOOR = { key: "moor19", title: "Sand waves under storms at sea", author: "ter Moor, Björn", year: "2019" };
export const PDF = "%PDF-1.4\nsilt\n%%EOF\n";

export function bibtex(...entries) {
  const field = ([name, value]) => (value === undefined ? "" : `  ${name} = {${value}},\n`);
  return entries
    .map(({ key, ...fields }) => `@article{${key},\n${Object.entries(fields).map(field).join("")}}\n`)
    .join("\n");
}

/** Saves a file beside the wiki and imports it. */
export async function importFile(wiki, content, name = "refs.bib", options = undefined) {
  wiki.write(`../${name}`, content);
  return wiki.run(ingest([{ given: name, path: `../${name}` }], options));
}

export async function importEntries(wiki, ...entries) {
  return (await importFile(wiki, bibtex(...entries))).result;
}

export async function sourceOf(wiki, key) {
  return (await wiki.load()).requireSource(key);
}
