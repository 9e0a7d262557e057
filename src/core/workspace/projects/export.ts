import { zipSync } from "fflate";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { extensionOf, folderOf, isInside, joinPath, leavesWiki, nameOf, relativePath, stemOf } from "../../text/paths";
import { toBytes } from "../../text/utf8";
import type { Project } from "../../wiki/projects";
import type { Source } from "../../wiki/sources/source";
import { isInternal } from "../../wiki/standing/evidence";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { citedKey } from "../../writing/citing/citations";
import { destinationFault } from "../../writing/export/destination";
import { bundledCopy, canCopyForPandoc } from "../../writing/export/pandoc/copy";
import { bibOf, citedWorks, omissionsOf } from "../../writing/manuscript/bib";
import { loadManuscripts } from "../../writing/manuscript/load";
import { membersOf } from "./members";
import { onProject } from "./operations";

const BIBLIOGRAPHY = "references.bib";

/** `out` is a .zip file or a folder outside the wiki. Nothing is overwritten. It gives the path that it wrote. */
export function exportProject(name: string, out?: string): Operation<string> {
  const exporting = onProject(name, async (draft, wiki, project) => {
    if (out !== undefined) await requireFree(draft, wiki, out);
    const files = await bundle(draft, wiki, project);
    const stem = joinPath(wiki.settings.paths.outputs, "projects", `${draft.today}-${stemOf(project.path)}`);
    const path = out ?? draft.freePath(stem, ".zip");
    // A fixed time, so that the same files give the same bytes.
    if (extensionOf(path) === "zip")
      draft.create(path, zipSync(Object.fromEntries(files), { mtime: "2000-01-01T12:00" }));
    else for (const [file, bytes] of files) draft.create(joinPath(path, file), bytes);
    return [`exported ${project.name} to ${path}`, path];
  });
  return { ...exporting, outside: out === undefined ? [] : [out] };
}

async function requireFree(draft: WikiDraft, wiki: Wiki, out: string): Promise<void> {
  const [{ files }, isZip] = [draft.host, extensionOf(out) === "zip"];
  if (!isZip && !leavesWiki(out))
    throw new Refusal("Copies inside the wiki would be read as its pages. Name a .zip file, or a folder outside it.");
  const [kind, fault] = [await files.kindOf(out), destinationFault(wiki, isZip ? out : joinPath(out, BIBLIOGRAPHY))];
  if (fault) throw new Refusal(fault);
  if (kind === "file" || (kind === "folder" && (isZip || (await files.list(out)).length > 0)))
    throw new Refusal(`${nameOf(out)} is there already, and is left as it is. Give another name.`);
}

/** Kept copies and source pages stay behind, since most may not be passed on. */
async function bundle(draft: WikiDraft, wiki: Wiki, project: Project): Promise<Map<string, Uint8Array>> {
  const { papers, outputs, manuscripts } = membersOf(wiki, project);
  const links = await wiki.linksIn(draft.host.vault);
  const [files, works] = [new Map<string, Uint8Array>(), new Map<string, Source>()];
  for (const [folder, paths] of Object.entries({ manuscripts, outputs: outputs.map(({ path }) => path) })) {
    const { manuscripts: found, absent } = await loadManuscripts(draft, wiki, links, paths);
    const cited = citedWorks(wiki, found);
    draft.warnings.push(
      ...absent.map((path) => `${path} is not on this device, and was left out.`),
      ...found.flatMap(({ faults }) => faults.map(({ message }) => message)),
      ...omissionsOf(cited.leftOut),
    );
    for (const entry of cited.works) works.set(...entry);
    const all = unique(found.flatMap((each) => [...each.files.keys()]));
    const own = all.filter((path) => !isInside(path, wiki.settings.paths.raw) && !wiki.sourceAt(path));
    const nameIn = namesKeepingPlaces(own, wiki.folder);
    for (const path of own) {
      const [bytes, name] = [await draft.bytes(path), joinPath(folder, nameIn(path))];
      if (bytes) files.set(name, bytes);
      if (!found.some((main) => main.path === path) || !canCopyForPandoc(path)) continue;
      try {
        const copy = await bundledCopy(draft, path, relativePath(folderOf(name), BIBLIOGRAPHY));
        files.set(name.replace(/\.\w+$/, ".pandoc.md"), toBytes(copy.text));
        for (const entry of copy.works) works.set(...entry);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        draft.warnings.push(`No copy for Pandoc: ${error.message}`);
      }
    }
  }
  const listed = new Set(works.values());
  for (const paper of papers) if (!listed.has(paper) && !isInternal(paper)) works.set(citedKey(wiki, paper), paper);
  if (files.size + works.size === 0) throw new Refusal(`${project.name} has nothing to export yet.`);
  const { text } = await bibOf(draft, works);
  const contents = [...files.keys(), BIBLIOGRAPHY].map((file) => `- \`${file}\``);
  const about = [`# ${project.name}`, project.goal, contents.join("\n"), ...howToRender([...files.keys()])]
    .filter(Boolean)
    .join("\n\n");
  return files.set(BIBLIOGRAPHY, toBytes(text)).set("README.md", toBytes(`${about}\n`));
}

/** Pandoc looks for the bibliography from the folder in which it is run, and not from the file's. */
function howToRender(files: readonly string[]): string[] {
  if (!files.some((file) => file.endsWith(".pandoc.md"))) return [];
  return [
    "To render a copy for Pandoc, run this in the folder that holds it:",
    "    pandoc --citeproc NAME.pandoc.md -o NAME.docx",
  ];
}

/** Files keep their places below the folder that they share, so that one can still take in another. */
function namesKeepingPlaces(paths: readonly string[], wikiFolder: string): (path: string) => string {
  const depth = Math.max(0, ...paths.map((path) => path.split("../").length - 1));
  const known = wikiFolder.split("/").filter(Boolean);
  const above = [...Array<string>(Math.max(0, depth - known.length)).fill("wiki"), ...known];
  const whole = (path: string): string => joinPath(...above, path);
  let shared = folderOf(whole(paths[0] ?? ""));
  while (shared !== "" && !paths.every((path) => isInside(whole(path), shared))) shared = folderOf(shared);
  return (path) => whole(path).slice(shared === "" ? 0 : shared.length + 1);
}
