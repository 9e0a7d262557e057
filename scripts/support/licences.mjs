// Obsidian installs only three files, so the notices that the libraries' licences ask for travel inside each bundle.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "./json-file.mjs";

const TERMS_START = /Permission is hereby|Permission to use|Redistribution and use|Apache License/;
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/** The folders of the packages that have code in a bundle, from esbuild's metafile. */
function packagesIn({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return new Set(used.flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
}

function noticeOf(folder) {
  const { name, license, author } = readJson(join(folder, "package.json"));
  const [file] = readdirSync(folder)
    .filter((each) => /^licen[cs]e/i.test(each))
    .sort();
  if (!file && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  if (!file) return { name, holder: author?.name ?? author ?? "", terms: `Under the licence ${license}.` };
  const text = readFileSync(join(folder, file), "utf8");
  const start = Math.max(text.search(TERMS_START), 0);
  const holder = oneLine(text.slice(0, start)).replace(/^.*?(?=Copyright)/, "");
  return { name, holder, terms: oneLine(text.slice(start)) };
}

/** A comment with each library's copyright line, and each distinct licence once. */
export function licenceNotices(metafile) {
  const notices = [...packagesIn(metafile)].map(noticeOf).sort((a, b) => (a.name < b.name ? -1 : 1));
  const groups = new Map();
  for (const { name, holder, terms } of notices) {
    const key = terms.toLowerCase().replace(/[^a-z]/g, "");
    if (!groups.has(key)) groups.set(key, { terms, lines: new Set() });
    groups.get(key).lines.add(`${name}: ${holder}`);
  }
  const text = [...groups.values()].map(({ terms, lines }) => [...lines, terms].join("\n")).join("\n\n");
  return `\n/*! Third-party licences\n\n${text.replaceAll("*/", "* /")}\n*/\n`;
}
