import { nameKey } from "../../../../markdown/names";
import { setProperties } from "../../../../markdown/properties";
import { createDocumentPage, documentFault, documentOf, pagesByDocument } from "../../../../papers/reading/internal";
import { KeyIssuer } from "../../../../papers/sources/keys";
import { unique } from "../../../../text/collections";
import { compareText } from "../../../../text/fold";
import { folderOf, isInside, joinPath, leavesWiki } from "../../../../text/paths";
import { SETTINGS_FILE } from "../../../../wiki/settings/settings";
import { internalFileOf } from "../../../../wiki/standing/evidence";
import type { WikiDraft } from "../../../../wiki/wiki-draft";
import type { Fix, Flaw, Repair, Rule, RuleContext } from "../../rule";
import { lineOf, readableSourcesWhere } from "../../scope";
import { gathered } from "./own";

const SURVEY = "reports/survey.html";

async function plantPages(draft: WikiDraft, count: number): Promise<void> {
  const wiki = await draft.wiki();
  const keys = new KeyIssuer(draft, wiki);
  for (let made = 0; made < count; made++) await createDocumentPage(draft, wiki, keys, SURVEY);
}

function plantSurvey(draft: WikiDraft): void {
  draft.create(SURVEY, "<p>We walked the north bank at low water.</p>\n");
}

const documentPages = readableSourcesWhere(internalFileOf);

export const missingDocument: Rule = {
  code: "missing-document",
  title: "Internal works without their file",
  severity: "warning",
  about: "The `file` of an internal work is not there, so nothing that is quoted from it can be checked.",
  examples: [{ story: "A registered report is deleted.", plant: (draft) => plantPages(draft, 1) }],
  async check({ wiki, draft, links, notCovered }) {
    const kindOf = (path: string): Promise<string | null> => draft.host.files.kindOf(path).catch(() => null);
    const flaws: Flaw[] = [];
    for (const source of documentPages(wiki)) {
      const file = documentOf(source, links);
      if (file === null || wiki.files.has(file)) continue;
      if ((await kindOf(file)) === "file") continue;
      // Obsidian sees nothing beyond its vault, and syncing brings nothing from there.
      if (leavesWiki(joinPath(wiki.folder, file)) && (await kindOf(folderOf(file))) === null) {
        notCovered(`Out of reach, and so not checked: the internal documents in ${folderOf(file)}.`);
        continue;
      }
      const message = `This page stands for ${file}, which is not there. Point "file" at where it is now, or trash the page.`;
      flaws.push({ path: source.path, line: lineOf(source.page, "file"), message });
    }
    return flaws;
  },
};

export const doubledDocument: Rule = {
  code: "doubled-document",
  title: "Two pages for one document",
  severity: "warning",
  ignoresNotes: true,
  about: "Two internal works have one `file`, so the notes and extracts on it are split.",
  examples: [{ story: "A report gets two pages.", plant: (draft) => (plantSurvey(draft), plantPages(draft, 2)) }],
  check: ({ wiki, links }) =>
    [...pagesByDocument(wiki, links).values()].flatMap((sources) => {
      const [first, ...others] = sources.filter(({ isTrashed }) => !isTrashed);
      return others.map((source) => ({
        path: source.path,
        line: lineOf(source.page, "file"),
        message: `${documentOf(source, links)} already has the page ${first?.path}. Merge the two, or trash one.`,
      }));
    }),
};

/** One for each operation, so that two documents are never given one key. */
const issuers = new WeakMap<Repair, KeyIssuer>();

export const unregisteredDocument: Rule = {
  code: "unregistered-document",
  title: "Documents without a page",
  severity: "warning",
  about: "A document in one of the `internal_folders` has no page as an internal work. The fix makes one.",
  examples: [
    {
      story: "A report is saved in a bound folder.",
      async plant(draft) {
        plantSurvey(draft);
        await draft.edit(SETTINGS_FILE, (text) => setProperties(text, { internal_folders: ["reports"] }));
      },
    },
  ],
  async check(context) {
    const { wiki, links } = context;
    if (wiki.settings.internalFolders.length === 0) return [];
    const registered = pagesByDocument(wiki, links);
    const flaws = (await boundFiles(context))
      .filter((file) => !registered.has(nameKey(file)) && documentFault(wiki, file) === null)
      .map((path): Flaw => {
        const apply: Fix["apply"] = async (repair) => {
          const keys = issuers.get(repair) ?? new KeyIssuer(repair.draft, wiki);
          issuers.set(repair, keys);
          await createDocumentPage(repair.draft, wiki, keys, path);
        };
        const message = "This document has no page, so it cannot be cited by key or given notes and extracts.";
        return { path, line: 1, message, fixes: [{ label: "Register it", apply }] };
      });
    return gathered(flaws, (count) => `${count} documents in the internal folders have no page.`, "Register them all");
  },
};

async function boundFiles({ wiki, draft, notCovered }: RuleContext): Promise<string[]> {
  const files: string[][] = [];
  for (const folder of wiki.settings.internalFolders.map((written) => joinPath(written))) {
    const found = leavesWiki(folder)
      ? (await draft.host.files.list(folder).catch(() => [])).map(({ path }) => path)
      : [...wiki.files.keys()].filter((path) => isInside(path, folder));
    if (found.length === 0) notCovered(`Empty, or not on this device: the internal folder ${folder}.`);
    // A folder above the wiki holds the wiki too, by a path that goes round.
    const wikis = found.filter((path) => leavesWiki(path) && path.endsWith(`/${SETTINGS_FILE}`));
    files.push(found.filter((path) => !wikis.some((settings) => isInside(path, folderOf(settings)))));
  }
  return unique(files.flat()).sort(compareText);
}
