import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../support/project.mjs";
import { annotate } from "./annotations.mjs";
import { commandLineFor } from "./litwiki.mjs";
import { configureObsidian } from "./obsidian-config.mjs";
import { growVocabulary } from "./vocabulary.mjs";

export const WIKI_FOLDER = "Literature";
export const FIRST_NOTE = "Start here.md";

export function makeDemo(vault) {
  const wiki = join(vault, WIKI_FOLDER);
  const litwiki = commandLineFor(wiki);
  litwiki("init", wiki, "--preset", "machine-learning");
  litwiki("ingest", inProject("samples", "papers"));
  growVocabulary(litwiki);
  annotate(wiki, litwiki("list").sources);
  litwiki("index");
  copyNotes(inProject("samples", "inbox"), join(wiki, "inbox"));
  copyFileSync(inProject("samples", FIRST_NOTE), join(vault, FIRST_NOTE));
  // Last, so that a demo that was interrupted never passes for a whole one.
  configureObsidian(vault, FIRST_NOTE);
}

function copyNotes(from, to) {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) copyFileSync(join(from, name), join(to, name));
}
