import { readManuscript } from "../../../../../src/core/writing/manuscript/read";
import { toBytes } from "../../../../../src/core/text/utf8";

export const SYNTAX = { citePrefix: "lib:", referencesHeading: "References" };

/** Reads the first of some files, given by path. */
export function readFiles(files, { syntax, resolveEmbed } = {}) {
  const read = async (path) => (Object.hasOwn(files, path) ? toBytes(files[path]) : null);
  return readManuscript(Object.keys(files)[0], read, { ...SYNTAX, ...syntax }, resolveEmbed);
}

export const markdown = (text, options) => readFiles({ "draft.md": text }, options);
export const latex = (text) => readFiles({ "draft.tex": text });
export const keysOf = ({ citations }) => citations.map(({ key }) => key);
export const textAt = ({ files }, { path, from, to }) => files.get(path).slice(from, to);
