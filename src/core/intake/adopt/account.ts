import { groupBy } from "../../text/collections";
import { folderOf, isInside } from "../../text/paths";
import { abridged, counted, listed } from "../../text/wording";
import type { Page } from "../../wiki/page";
import { roleOf } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import type { Survey } from "./survey";

export interface Adoption {
  papers: number;
  projects: number;
  /** Their concept pages and tags that now wait for approval. */
  proposals: number;
  /** What was recognised and what becomes of it, in whole sentences. */
  account: string[];
}

interface Tally {
  notes: readonly Page[];
  created: number;
  copies: number;
  unedited: readonly string[];
  proposals: number;
  extracts: number;
  watches: number;
  candidates: number;
  projects: number;
}

const NAMED = 4;

/** Such as "12 papers and 1 project". */
export function adoptedWords({ papers, projects }: Adoption): string {
  return counted(papers, "paper") + (projects > 0 ? ` and ${counted(projects, "project")}` : "");
}

export function accountOf(
  survey: Survey,
  wiki: Wiki,
  { notes, created, copies, unedited, proposals, extracts, watches, candidates, projects }: Tally,
): string[] {
  const { paths, axes } = wiki.settings;
  const folders = [...groupBy(notes, ({ path }) => folderOf(path))].sort(([, a], [, b]) => b.length - a.length);
  const places = folders.map(([folder, { length }]) => {
    return `${folder === "" ? "the top folder" : `${folder}/`}${folders.length > 1 ? ` (${length})` : ""}`;
  });
  const others = [...wiki.pages.values()].filter((page) => {
    return isInside(page.path, paths.sources) && roleOf(wiki, page) === "note";
  });
  const theirs = (["index", "log", "vocabulary"] as const).filter((place) => survey.files.has(paths[place]));
  const blocks = survey.notes.filter((page) => page.blocks.some(({ checksum }) => checksum === "missing")).length;
  const isFirst = survey.settings === null;
  const sentences = [
    notes.length > 0 &&
      `Found ${counted(notes.length, "paper note")} in ${abridged(places, NAMED)}. ${unedited.length < notes.length ? "Each gets the properties that it lacks, and links and a record at its end." : ""}`.trim(),
    created > 0 &&
      `Found ${counted(created, "work")} in ${paths.raw}/ with no page. Each gets one in ${paths.sources}/, and its raw note is not edited.`,
    others.length > 0 &&
      `Not taken for papers, and left alone: ${abridged(
        others.map(({ path }) => path),
        NAMED,
      )}.`,
    copies > 0 && `Linked as kept copies: ${counted(copies, "file")}.`,
    extracts > 0 &&
      `Written again below your own, as callouts that can be checked and cited: ${counted(extracts, "extract")}.`,
    watches + candidates > 0 &&
      `Carried over: ${counted(watches, "watch", "watches")} and ${counted(candidates, "candidate")}.`,
    projects > 0 &&
      `Found ${counted(projects, "project")} in output/projects/. Each gets a page in ${paths.projects}/, and its notes the property "projects".`,
    isFirst &&
      theirs.length > 0 &&
      `The wiki uses and adds to ${listed(theirs.map((place) => `your ${place} (${paths[place]})`))}.`,
    Boolean(wiki.pages.get(paths.index)?.problem) &&
      `${paths.index} cannot be edited as it is, so it does not list the papers yet. The check says why.`,
    isFirst && `Tags go under ${listed(axes.map(({ name }) => name))}. You can add axes later.`,
    proposals > 0 &&
      `Your concept pages and tags give ${counted(proposals, "proposed term")}. No paper is tagged until you approve them.`,
    unedited.length > 0 &&
      `Counted as papers, but they cannot be given properties as they are: ${abridged(unedited, NAMED)}. The check says why.`,
    blocks > 0
      ? `No file moves. Only the generated lists inside the AUTO markers of ${counted(blocks, "page")} are rewritten; every other line stays.`
      : "No file moves, and no line of yours changes.",
  ];
  return notes.length + created + projects === 0
    ? ["No new paper note was found."]
    : sentences.filter((text) => text !== false);
}
