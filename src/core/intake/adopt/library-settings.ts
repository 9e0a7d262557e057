import { asMap, asText, asTexts } from "../../markdown/yaml/read";
import { unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { foldersAbove, joinPath, nameOf } from "../../text/paths";
import { literalPattern } from "../../text/patterns";
import type { Settings } from "../../wiki/settings/settings";
import type { WikiDraft } from "../../wiki/wiki-draft";
import { isManuscriptType } from "../../writing/manuscript/read";
import type { Survey } from "./survey";
import { readToml } from "./toml";

/** What a reference library's library.toml binds. */
export async function librarySettings(draft: WikiDraft, survey: Survey): Promise<Partial<Settings>> {
  const { cite, entries, claims, internal } = await readToml(draft, survey, "library.toml");
  const paths = (value: unknown): string[] =>
    asTexts(value).flatMap((given) => {
      const found = matching(survey, joinPath(given));
      if (found.length === 0)
        draft.warnings.push(`library.toml names "${given}", which is no file or folder here. Bind it in the settings.`);
      return found;
    });
  const documents = paths(asMap(entries).documents).filter((path) => isManuscriptType(path) || !survey.files.has(path));
  const citePrefix = asText(asMap(cite).prefix);
  const citing = await citingFiles(draft, survey, asTexts(asMap(cite).scan), citePrefix ?? "lib:");
  const settings = {
    citePrefix,
    referencesHeading: asText(asMap(entries).heading)?.replace(/^#+ */, ""),
    claimShapes: asTexts(asMap(claims).shapes),
    manuscripts: unique([...documents, ...citing]),
    internalFolders: paths(asMap(internal).directories),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}

/** The files and folders that a path names. In it, `*` stands for any part of a name, and `**` for any folders. */
function matching({ files, folders }: Survey, path: string): string[] {
  const pieces = path.split(/(\*\*\/?|\*)/).map((piece) => {
    return piece === "*" ? "[^/]*" : piece === "**/" ? "(?:.*/)?" : piece === "**" ? ".*" : literalPattern(piece);
  });
  const pattern = new RegExp(`^${pieces.join("")}$`);
  return [...folders, ...files.keys()].filter((each) => pattern.test(each));
}

/** Of the files in which citing sites are looked for, the documents that have one. Cards cite as pages do. */
async function citingFiles(draft: WikiDraft, survey: Survey, scan: string[], prefix: string): Promise<string[]> {
  const named = scan.flatMap((given) => matching(survey, joinPath(given)));
  const [places, cards] = [new Set(named), new Set(survey.papers.map(({ path }) => path))];
  const paths = [...survey.files.keys()].filter((path) => {
    const isDocument = isManuscriptType(path) && !cards.has(path) && nameOf(path) !== "INDEX.md";
    return isDocument && [path, ...foldersAbove(path)].some((each) => places.has(each));
  });
  const [citing, site] = [[] as string[], new RegExp(`(?:^|\\W)${literalPattern(prefix)}[a-z\\d]`)];
  for (const [index, path] of paths.entries()) {
    await draft.task.step("Looking for citations", index, paths.length);
    const bytes = await draft.bytes(path).catch(() => null);
    if (bytes && site.test(decodeText(bytes) ?? "")) citing.push(path);
  }
  return citing;
}
