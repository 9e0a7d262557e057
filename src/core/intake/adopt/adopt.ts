import { termsIn, withApplied } from "../../compile/tagging";
import { taggedText } from "../../language/matcher";
import { setProperties } from "../../markdown/properties";
import { asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { isInside } from "../../text/paths";
import type { Page } from "../../wiki/page";
import { setRecord } from "../../wiki/record";
import { GUIDE_FILE } from "../../wiki/roles";
import { settingsFault } from "../../wiki/settings/faults";
import { SETTINGS_FILE, type Settings } from "../../wiki/settings/settings";
import { sourceOf } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { layOut } from "../../workspace/setup/set-up";
import { type Adoption, accountOf, adoptedWords } from "./account";
import { settingsOf } from "./bindings";
import { librarySettings } from "./library-settings";
import { carryWatches } from "./library-watches";
import { Originals } from "./originals";
import { carryProjects } from "./projects";
import { theirProposals } from "./proposals";
import { SourcePages, editIfPossible } from "./source-pages";
import { type Survey, surveyFolder } from "./survey";

/** Makes a wiki of a folder of notes, where it lies. Run again, it takes in the notes that have come since. */
export const adopt: Operation<Adoption> = {
  name: "adopt",
  setsUp: true,
  async run(draft) {
    const survey = await surveyFolder(draft);
    const settings = survey.settings ?? {
      ...(await settingsOf(draft, survey)),
      ...(await librarySettings(draft, survey)),
    };
    const originals = new Originals(survey, draft.host.vault.folder);
    const pages = new SourcePages(draft, settings, originals, survey);
    if (survey.settings) {
      const before = await draft.wiki();
      originals.reserve(before.everySource.flatMap((source) => before.copiesOf(source).map(({ path }) => path)));
    }
    const notes = survey.papers.filter((page) => !survey.settings || isNew(page));
    const unedited: string[] = [];
    for (const [index, page] of notes.entries()) {
      await draft.task.step("Adopting", index, notes.length);
      if (!(await pages.adopt(page))) unedited.push(page.path);
    }
    let created = 0;
    for (const note of originals.unclaimedWorks()) {
      await draft.task.step("Making pages", created++, survey.rawNotes.length);
      await pages.createFor(note);
    }
    await setUpAround(draft, survey, settings, notes.length + created);
    await draft.edit(SETTINGS_FILE, (text) => setRecord(text, { adopted_notes: pages.unwritten }));
    const wiki = await draft.wiki();
    await holdTags(draft, wiki, new Set(notes.map(({ path }) => path)));
    await bindMovedConcepts(draft, wiki);
    const proposals = (await theirProposals(wiki, draft.task)).length;
    const carried = { ...(await carryWatches(draft, survey, notes)), extracts: pages.extracts };
    const projects = await carryProjects(draft, survey);
    const tally = { notes, created, copies: pages.copies, unedited, proposals, projects, ...carried };
    const result = { papers: notes.length + created, projects, proposals, account: accountOf(survey, wiki, tally) };
    return { subject: adoptedWords(result), result };
  },
};

/** The number of papers that adopting would find. It reads the folder, and plans nothing. */
export async function countPapers(draft: WikiDraft): Promise<number> {
  const survey = await surveyFolder(draft);
  return survey.papers.length || [...new Originals(survey, "").unclaimedWorks()].length;
}

function isNew(page: Page): boolean {
  const source = sourceOf(page);
  return !source || (!source.isAdopted && asText(page.properties.type) !== "source");
}

async function setUpAround(draft: WikiDraft, survey: Survey, settings: Settings, papers: number): Promise<void> {
  if (survey.settings) {
    if (papers === 0 || settings.adopted !== null) return;
    await draft.edit(SETTINGS_FILE, (text) => setProperties(text, { adopted: draft.today }));
    return;
  }
  if (papers === 0) {
    throw new Refusal(
      "No note in this folder seems to be about a paper. Choose the folder that holds your paper notes, or set up a new wiki.",
    );
  }
  const fault = settingsFault(settings);
  if (fault) throw new Refusal(`This folder cannot be adopted as it is. ${fault}`);
  const guide = survey.notes.find(({ path }) => path === GUIDE_FILE);
  const isEditable = guide && guide.problem?.part !== "file" && !survey.files.get(GUIDE_FILE)?.isReadOnly;
  await layOut(draft, settings, isEditable === true || !draft.isTaken(GUIDE_FILE));
}

/** Where the folder has a vocabulary, regeneration would add to the tags that its owner chose. They stand as they are. */
async function holdTags(draft: WikiDraft, wiki: Wiki, adopted: ReadonlySet<string>): Promise<void> {
  if (wiki.vocabulary.terms.length === 0) return;
  for (const [index, source] of wiki.sources.entries()) {
    await draft.task.step("Reading the tags", index, wiki.sources.length);
    if (!adopted.has(source.path) || source.page.problem) continue;
    const { title, keywords, abstract } = source.work;
    const named = termsIn(wiki.vocabulary, taggedText({ title: title ?? "", keywords, abstract: abstract ?? "" }));
    await editIfPossible(draft, source.path, (text) => withApplied(text, source, named));
  }
}

/** A concept page that gives its slug but has another file name would otherwise get a twin. */
async function bindMovedConcepts(draft: WikiDraft, wiki: Wiki): Promise<void> {
  for (const { path, properties, problem } of wiki.pages.values()) {
    const axis = wiki.settings.axes.find(({ folder }) => isInside(path, folder));
    const term = axis && wiki.vocabulary.bySlugOn(axis.name, asText(properties.slug) ?? "");
    if (!term || problem || "axis" in properties || wiki.pages.has(wiki.conceptPath(term))) continue;
    await editIfPossible(draft, path, (text) => setProperties(text, { axis: term.axis }));
  }
}
