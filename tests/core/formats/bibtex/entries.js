import { readBibtex } from "../../../support/readers";

/** The one entry of a text. */
export function only(text) {
  const { entries, lost } = readBibtex(text);
  expect(lost).toEqual([]);
  expect(entries).toHaveLength(1);
  return entries[0];
}

/** An entry with a title and these fields. */
export const entryWith = (fields, type = "article") => only(`@${type}{vale, title = {Silt},\n${fields}\n}`);
export const workWith = (fields) => entryWith(fields).work;
export const titlesOf = (text) => readBibtex(text).entries.map(({ work }) => work.title);
export const sound = (key) => `@article{${key},\n  author = {Vale, Ida},\n  title = {Of ${key}},\n  year = {2021}\n}\n`;
