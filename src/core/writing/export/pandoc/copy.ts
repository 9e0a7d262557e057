import { ownershipOf } from "../../../compile/library-bib";
import { readHeader } from "../../../markdown/properties";
import { Refusal } from "../../../refusal";
import { atOnce } from "../../../task";
import { unique } from "../../../text/collections";
import { extensionOf, folderOf, isInside, joinPath, nameOf, stemOf } from "../../../text/paths";
import { toBytes } from "../../../text/utf8";
import { counted, listed } from "../../../text/wording";
import { isPandocCopy } from "../../../wiki/loader";
import { LARGEST_PAGE } from "../../../wiki/page";
import { SETTINGS_FILE } from "../../../wiki/settings/settings";
import { retractedWord } from "../../../wiki/standing/notices";
import type { Wiki } from "../../../wiki/wiki";
import type { Operation, WikiDraft } from "../../../wiki/wiki-draft";
import { bibOf, citedWorks, omissionsOf } from "../../manuscript/bib";
import { isManuscriptType, readManuscript } from "../../manuscript/read";
import { resolveManuscript } from "../../manuscript/resolve";
import { destinationFault, save } from "../destination";
import { Converter } from "./body";
import { respaced } from "./clean";
import { isAsWritten, signed, withBibliography, withHeader } from "./header";
import { Works } from "./works";

export interface PandocCopy {
  path: string;
  /** Null when nothing is cited. */
  bibliography: string | null;
  keys: string[];
}

/** The copy or its bibliography holds someone's work, and would be replaced only on request. */
export class EditedCopy extends Refusal {}

export function canCopyForPandoc(path: string): boolean {
  return isManuscriptType(path) && extensionOf(path) !== "tex" && !isPandocCopy(path);
}

/** Writes `<name>.pandoc.md` and `<name>.pandoc.bib` beside a page or a manuscript. */
export function copyForPandoc(original: string, { replace = false } = {}): Operation<PandocCopy> {
  const stem = joinPath(folderOf(original), `${stemOf(original)}.pandoc`);
  const [path, bib] = [`${stem}.md`, `${stem}.bib`];
  return {
    name: "export",
    outside: [path, bib],
    isFilingOnly: true,
    // Printed pages are read from PDFs, which the cache then has.
    prepare: async (draft) => void (await converted(draft, original)),
    async run(draft) {
      const { works, text } = await converted(draft, original);
      const { wiki } = works;
      const cited = await citedIn(works, path, text);
      const { keys, text: entries } = await bibOf(draft, cited.works);
      const bibliography = keys.length > 0 ? bib : null;
      const fault = bibliography && destinationFault(wiki, bib);
      if (fault) throw new Refusal(fault);
      if (!replace) await requireUnedited(works, path, bibliography);
      const hasUnknown = cited.leftOut.unknown.length > 0;
      await save(
        draft,
        path,
        signed(bibliography ? withBibliography(text, nameOf(bib), wiki.settings.referencesHeading, hasUnknown) : text),
      );
      if (bibliography) await save(draft, bib, entries);
      else if (atOnce(ownershipOf(await draft.bytes(bib))) === "generated") await draft.trash(bib);
      for (const source of cited.works.values())
        if (retractedWord(source)) works.remark("Cited, but retracted or withdrawn", source.key);
      draft.warnings.unshift(
        ...omissionsOf(cited.leftOut),
        ...[...works.remarks].map(([about, names]) => `${about}: ${listed(unique(names))}.`),
      );
      return {
        subject: `a copy of ${nameOf(original)} for Pandoc (${counted(keys.length, "work")} cited)`,
        result: { path, bibliography, keys },
      };
    },
  };
}

/** The copy's text and its works by key, for a bundle whose `bibliography` serves several copies. */
export async function bundledCopy(
  draft: WikiDraft,
  path: string,
  bibliography: string,
): Promise<{ text: string; works: ReturnType<typeof citedWorks>["works"] }> {
  const { works, text } = await converted(draft, path);
  const cited = await citedIn(works, path, text);
  const [heading, hasUnknown] = [works.wiki.settings.referencesHeading, cited.leftOut.unknown.length > 0];
  const whole = cited.works.size > 0 ? withBibliography(text, bibliography, heading, hasUnknown) : text;
  return { text: signed(whole), works: cited.works };
}

async function converted(draft: WikiDraft, path: string): Promise<{ works: Works; text: string }> {
  const wiki = await draft.wiki();
  await requireOriginal(draft, wiki, path);
  const works = new Works(draft, wiki, await wiki.linksIn(draft.host.vault));
  const written = await works.read(path);
  if (written === null) throw new Refusal(`${path} is not text, whatever its name says.`);
  const other = readHeader(written).values.type === "output" && (await otherWikiOf(draft, path));
  if (other)
    throw new Refusal(`${path} is an output of the wiki in ${other}, and cites its papers. Make the copy there.`);
  const body = respaced(`\n${await new Converter(works, path).body(path, written)}`);
  return { works, text: withHeader(wiki, path, written, body) };
}

async function requireOriginal(draft: WikiDraft, { settings }: Wiki, path: string): Promise<void> {
  if (isPandocCopy(path)) throw new Refusal(`${path} is a copy for Pandoc already. Name its original.`);
  if (!canCopyForPandoc(path)) throw new Refusal(`${path} is not Markdown. Name a page or a Markdown manuscript.`);
  if (isInside(path, settings.paths.raw) || isInside(path, settings.paths.inbox))
    throw new Refusal(`${path} is a kept copy or waits in the inbox. Name a page or a manuscript.`);
  if ((await draft.host.files.kindOf(path)) !== "file") throw new Refusal(`There is no file ${path}.`);
  if (((await draft.host.files.sizeOf?.(path)) ?? 0) > LARGEST_PAGE)
    throw new Refusal(`${path} is over 5 MB. Split it into chapters.`);
}

/** The wiki beside or inside this one that holds a file. */
async function otherWikiOf({ host }: WikiDraft, path: string): Promise<string | null> {
  for (let folder = folderOf(path); !/^\.*$/.test(nameOf(folder)); folder = folderOf(folder))
    if ((await host.files.kindOf(joinPath(folder, SETTINGS_FILE))) === "file") return folder;
  return null;
}

/** Read from the copy itself, so that the bibliography has just the keys that Pandoc will ask for. */
async function citedIn(works: Works, path: string, text: string): Promise<ReturnType<typeof citedWorks>> {
  const manuscript = await readManuscript(
    path,
    (file) => Promise.resolve(file === path ? toBytes(text) : null),
    works.wiki.settings,
  );
  for (const { syntax, key } of manuscript.citations)
    if (syntax === "latex") works.remark("Cited with LaTeX commands, which citeproc does not read", key);
  const citations = manuscript.citations.filter(({ syntax }) => syntax === "pandoc");
  return citedWorks(works.wiki, [
    { ...manuscript, citations, ...resolveManuscript(works.wiki, works.links, { citations, entries: [] }) },
  ]);
}

async function requireUnedited({ draft, read }: Works, path: string, bib: string | null): Promise<void> {
  const isEdited = (await draft.bytes(path)) !== null && !isAsWritten((await read(path)) ?? "");
  const isBibEdited = bib !== null && ["edited", "foreign"].includes(atOnce(ownershipOf(await draft.bytes(bib))));
  if (isEdited || isBibEdited)
    throw new EditedCopy(
      `${isEdited ? path : bib} has been edited, and was left as it is. Rename it, or replace it with --replace.`,
    );
}
