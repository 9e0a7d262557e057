import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./bundles.js";

const CLASS = /^export (?:abstract )?class (\w+).*\{\r?\n([\s\S]*?)^\}/gm;
const MEMBER = /^ {4}(?:(?:protected|abstract|readonly|get) )*(static )?(\w+)[(<:]/gm;

/** The required members of each class in obsidian.d.ts, so that the page can refuse those that it lacks. */
export function declaredClasses() {
  const declarations = readFileSync(join(REPOSITORY, "node_modules/obsidian/obsidian.d.ts"), "utf8");
  return [...declarations.matchAll(CLASS)].map(([, name, body]) => ({
    name,
    members: [...body.matchAll(MEMBER)].map(([, isStatic, member]) => ({ name: member, isStatic: !!isStatic })),
  }));
}
