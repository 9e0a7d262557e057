import { freeName, isSafeName, nameKey, slugify } from "../../markdown/names";
import { asMap, readYaml } from "../../markdown/yaml/read";
import { groupBy, unique } from "../../text/collections";
import { extensionOf, folderOf, foldersAbove, isInside, joinPath, nameOf, stemOf } from "../../text/paths";
import { givenKey } from "../../wiki/foreign/details";
import { plainLabel } from "../../wiki/foreign/stated";
import { textReader } from "../../wiki/loader";
import { axisNameFault } from "../../wiki/settings/faults";
import { settingsFrom } from "../../wiki/settings/properties";
import { DEFAULT_PATHS, type KeyStyle, type Place, type Settings } from "../../wiki/settings/settings";
import { ROOT_KEY, locateVocabulary } from "../../wiki/vocabulary/file";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { folderKind } from "./folders";
import type { Survey } from "./survey";

/** For a folder that shows no axes of its own. They suit any field. */
const PLAIN_AXES = ["topics", "methods"];
const OTHER_NAMES: Partial<Record<Place, string>> = { outputs: "output", synthesis: "syntheses" };
const VOCABULARY_FILES = ["CLAUDE.md", "AGENTS.md", "vocabulary.md"];

/** Settings that fit the folder as it is. What it lacks gets a name that nothing in it has. */
export async function settingsOf(draft: WikiDraft, survey: Survey): Promise<Settings> {
  const { files, notes, papers, raw } = survey;
  // An LLM wiki gives each dataset a folder. The one above those is no axis, whatever its name.
  const manifest = notes.find(
    ({ path, properties }) => "dataset_id" in properties && /.\/.+\/MANIFEST\.md$/.test(path),
  );
  const manifests = manifest && folderOf(folderOf(manifest.path));
  const folders = survey.folders.filter((folder) => {
    if (folder === manifests) return false;
    return folder.split("/").every(isSafeName) && (raw === null || !isInside(`${folder}/`, raw));
  });
  const theirs = sourcesFolder(survey, folders);
  // Several layouts keep their pages one level down, with the originals beside them.
  const home = folders.includes("wiki") ? "wiki" : "";
  const near = unique(["", home, folderOf(theirs ?? "")]);
  const bound = new Set([theirs, raw].map((path) => nameKey(path ?? "")));
  const claim = (path: string): string => (bound.add(nameKey(path)), path);
  const fresh = (name: string, folder = ""): string => {
    const isTaken = (path: string): boolean => draft.isTaken(path) || bound.has(nameKey(path));
    const ending = name.slice(stemOf(name).length);
    const at = (stem: string): string => joinPath(folder, stem + ending);
    return claim(
      isTaken(at(stemOf(name))) ? at(freeName(`wiki-${stemOf(name)}`, (s) => isTaken(at(s)))) : at(stemOf(name)),
    );
  };
  const folderFor = (name: string, other = name): string => {
    const isIt = (folder: string): boolean => [name, other].map(plainLabel).includes(plainLabel(nameOf(folder)));
    const found = folders.find((path) => isIt(path) && near.includes(folderOf(path)) && !bound.has(nameKey(path)));
    return found === undefined ? fresh(name, name === "outputs" ? "" : home) : claim(found);
  };
  const fileNamed = (pattern: RegExp): string | undefined => {
    const paths = near.flatMap((folder) => notes.filter(({ path }) => folderOf(path) === folder));
    return paths.find((page) => pattern.test(nameOf(page.path)) && !papers.includes(page))?.path;
  };

  const vocabulary = await theirVocabulary(draft, near);
  const shown = folders.filter((path) => folderKind(path) === "concepts" && near.includes(folderOf(path)));
  const names = vocabulary?.axes ?? shown.map((path) => slugify(nameOf(path)).replace(/^[\d-]+/, ""));
  const usable = unique(names).filter((name) => axisNameFault(name, []) === null);
  for (const name of names.filter((each) => !usable.includes(each))) {
    draft.warnings.push(`The axis "${name}" is left out, since its name is not one that an axis can have.`);
  }
  const axes = (usable.length > 0 ? usable : PLAIN_AXES).map((name) => ({ name, folder: folderFor(name) }));

  // Ingesting empties the inbox, so a folder of the user's own jottings must not become it.
  // Beside a folder of originals it is already a drop zone.
  const isInboxFree = !(raw === null ? notes : papers).some(({ path }) => isInside(nameKey(path), "inbox"));
  const special: Partial<Record<Place, () => string>> = {
    inbox: () => (isInboxFree && folders.includes("inbox") ? "inbox" : fresh("inbox")),
    raw: () => raw ?? fresh("raw"),
    manifests: () => manifests ?? folderFor(DEFAULT_PATHS.manifests),
    sources: () => theirs ?? fresh("sources", home),
    vocabulary: () => vocabulary?.path ?? fresh("vocabulary.md"),
    index: () => fileNamed(/^_?index\.md$/i) ?? fresh("index.md"),
    log: () => fileNamed(/^log\.md$/) ?? (draft.isTaken("log.md") ? joinPath(fresh("history"), "log.md") : "log.md"),
    bibliography: () => (files.has(DEFAULT_PATHS.bibliography) ? DEFAULT_PATHS.bibliography : fresh("library.bib")),
  };
  const paths = (Object.entries(DEFAULT_PATHS) as [Place, string][]).map(([place, name]) => {
    return [place, special[place]?.() ?? (extensionOf(name) ? fresh(name) : folderFor(name, OTHER_NAMES[place]))];
  });
  return {
    ...settingsFrom({}),
    paths: Object.fromEntries(paths) as Settings["paths"],
    axes,
    gistHeading: papers.some(({ sections }) => sections.includes("For future agents")) ? "For future agents" : "Gist",
    keyStyle: keyStyleOf(papers.flatMap((page) => givenKey(page) ?? [])),
    adopted: draft.today,
  };
}

/** The innermost folder that holds most of the papers. */
function sourcesFolder({ papers }: Survey, folders: readonly string[]): string | undefined {
  const counts = groupBy(
    papers.flatMap(({ path }) => foldersAbove(path)),
    (folder) => folder,
  );
  const holdsMost = folders.filter((folder) => (counts.get(folder)?.length ?? 0) * 2 > papers.length);
  return holdsMost.findLast((folder) => folderKind(folder) === "papers") ?? holdsMost.at(-1);
}

async function theirVocabulary(draft: WikiDraft, near: string[]): Promise<{ path: string; axes: string[] } | null> {
  const read = textReader(draft.host.files);
  for (const path of near.flatMap((folder) => VOCABULARY_FILES.map((name) => joinPath(folder, name)))) {
    const text = (await read(path)) ?? "";
    const range = locateVocabulary(path, text);
    if (!range) continue;
    const yaml = text.slice(range.from, range.to);
    const { values, problem } = readYaml(yaml);
    // The axes of a vocabulary with one bad line must still be bound, for when it has been corrected.
    const indented = [...yaml.matchAll(/^ {2}([\w-]+):/gm)].map(([, name = ""]) => name);
    const axes = problem ? indented : Object.keys(asMap(values[ROOT_KEY]));
    return { path, axes: axes.filter((name) => name !== "include") };
  }
  return null;
}

function keyStyleOf(keys: readonly string[]): KeyStyle {
  const areMost = (pattern: RegExp): boolean => keys.filter((key) => pattern.test(key)).length * 2 > keys.length;
  if (areMost(/^[A-Z][A-Za-z]*\d{4}-[a-z]{2}\d?$/)) return "author-year-letters";
  return areMost(/^[a-z-]+-\d{4}[b-z]?$/) ? "author-year" : "author-year-word";
}
