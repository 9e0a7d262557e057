import { GRADES, GRADE_WORDS, comparable, filingOf, foldersOf } from "../../core/library/filing";
import {
  type Filed,
  addToFolder,
  folderFault,
  gradeWorks,
  removeFromFolder,
  starWorks,
  tagWorks,
  trashWorks,
  untagWorks,
} from "../../core/library/operations";
import { bringBack, setAside } from "../../core/reading/set-aside";
import { Refusal } from "../../core/refusal";
import { groupBy } from "../../core/text/collections";
import { capitalised, counted } from "../../core/text/wording";
import { setAsideOf } from "../../core/wiki/evidence/standing";
import type { Source } from "../../core/wiki/source";
import type { Operation } from "../../core/wiki/wiki-draft";
import { NO_TERMS } from "../actions/terms";
import { compilePapers } from "../assist/actions";
import { askForText } from "../dialogs/form";
import { pick } from "../dialogs/pick";
import { openExportDialog } from "../export/dialog";
import { fetchCopies } from "../fetch/actions";
import type { LiveWiki } from "../live-wiki";
import { verifyWorks } from "../look-up/verify";
import { announce } from "../notices";
import { fileInProject } from "../projects/actions";
import { askForOutput } from "../outputs/dialog";
import { addDatedNote, askWhyAside, relatePaper } from "../reading/actions";
import { checkForNotices } from "../retractions/register";
import type { Workbench } from "../workbench";

/** The papers that an action is for. There is at least one. */
export interface Chosen {
  bench: Workbench;
  live: LiveWiki;
  sources: readonly Source[];
  /** The filter, when they are all that it lists. */
  filter?: string;
}

export interface LibraryAction {
  label: string;
  icon: string;
  /** The key that runs it in the list. One that makes requests has a word instead, so that no stray key starts it. */
  key: string;
  /** It is offered in the menu, and has no button in the bar. */
  isInMenuOnly?: true;
  run(chosen: Chosen): unknown;
}

const FAILURES_SHOWN = 3;

/** In the order of the bar and the menu. */
export function actionsFor(sources: readonly Source[]): LibraryAction[] {
  const stars = !sources.every((source) => filingOf(source).isStarred);
  const trashes = !sources.every(({ isTrashed }) => isTrashed);
  const [star, trash] = [stars ? "Star" : "Unstar", trashes ? "Trash" : "Restore"];
  return [
    { label: "Tag", icon: "tag", key: "t", run: tag },
    { label: "Grade", icon: "book-open-check", key: "g", run: grade },
    { label: "Folder", icon: "folder", key: "f", run: file },
    {
      label: star,
      icon: stars ? "star" : "star-off",
      key: "s",
      run: (chosen) => apply(chosen, star, starWorks(keysOf(chosen), stars)),
    },
    {
      label: trash,
      icon: trashes ? "trash-2" : "undo-2",
      key: "Delete",
      run: (chosen) => apply(chosen, trash, trashWorks(keysOf(chosen), trashes)),
    },
    {
      label: "Export",
      icon: "download",
      key: "e",
      run: (chosen) => openExportDialog(chosen.bench, chosen.live, keysOf(chosen)),
    },
    ...readingActions(sources),
    {
      label: "Add to a project…",
      icon: "folder-kanban",
      key: "project",
      isInMenuOnly: true,
      run: ({ bench, live }) =>
        fileInProject(
          bench,
          live,
          sources.map(({ path }) => path),
        ),
    },
    {
      label: "Make an output…",
      icon: "file-pen-line",
      key: "output",
      isInMenuOnly: true,
      run: (chosen) =>
        askForOutput(
          chosen.bench,
          chosen.live,
          chosen.filter === undefined ? { keys: keysOf(chosen) } : { filter: chosen.filter },
        ),
    },
    {
      label: "Compile…",
      icon: "sparkles",
      key: "compile",
      isInMenuOnly: true,
      run: ({ bench, live }) => compilePapers(bench, live, sources),
    },
    {
      label: "Verify details",
      icon: "badge-check",
      key: "verify",
      isInMenuOnly: true,
      run: (chosen) => verifyWorks(chosen.bench, chosen.live, keysOf(chosen)),
    },
    {
      label: "Check for notices",
      icon: "shield-alert",
      key: "notices",
      isInMenuOnly: true,
      run: (chosen) => checkForNotices(chosen.bench, chosen.live, keysOf(chosen)),
    },
    {
      label: "Fetch open-access copies",
      icon: "file-down",
      key: "fetch",
      isInMenuOnly: true,
      run: (chosen) => fetchCopies(chosen.bench, chosen.live, keysOf(chosen)),
    },
  ];
}

function readingActions(sources: readonly Source[]): LibraryAction[] {
  const [only, other] = sources;
  const ofOne: LibraryAction[] =
    only && !other
      ? [
          {
            label: "Relate…",
            icon: "git-compare",
            key: "relate",
            run: ({ bench, live }) => relatePaper(bench, live, only.path),
          },
          {
            label: "Add a dated note…",
            icon: "notebook-pen",
            key: "n",
            run: ({ bench, live }) => addDatedNote(bench, live, only.path),
          },
        ]
      : [];
  const aside: LibraryAction = sources.every(setAsideOf)
    ? {
        label: "Bring back",
        icon: "archive-restore",
        key: "a",
        run: (chosen) => apply(chosen, "Bring back", bringBack(keysOf(chosen))),
      }
    : { label: "Set aside…", icon: "archive", key: "a", run: putAside };
  return [...ofOne, aside].map((action) => ({ ...action, isInMenuOnly: true }));
}

export async function putAside(chosen: Chosen): Promise<void> {
  const reason = await askWhyAside(chosen.bench.app, named(chosen));
  if (reason !== null) await apply(chosen, "Set aside", setAside(keysOf(chosen), reason));
}

export async function grade(chosen: Chosen): Promise<void> {
  const { app } = chosen.bench;
  const byGrade = groupBy(chosen.sources, (source) => filingOf(source).grade);
  const picked = await pick(app, {
    placeholder: `How much of ${named(chosen)} have you read?`,
    items: GRADES,
    text: (each) => capitalised(GRADE_WORDS[each]),
    flair: (each) => share(chosen, byGrade.get(each)?.length ?? 0),
  });
  if (!picked) return;
  const [only, other] = chosen.sources;
  const question = { title: "Which parts?", about: "Such as §2–3, or the methods.", button: "Grade" };
  const asksWhich = picked === "parts" && only !== undefined && other === undefined;
  const parts = asksWhich ? await askForText(app, { ...question, value: filingOf(only).readParts ?? "" }) : undefined;
  if (parts !== null) await apply(chosen, "Grade", gradeWorks(keysOf(chosen), picked, { parts }));
}

async function tag(chosen: Chosen): Promise<void> {
  const wiki = await chosen.bench.read(chosen.live);
  if (wiki.vocabulary.terms.length === 0) throw new Refusal(NO_TERMS);
  const uses = groupBy(
    chosen.sources.flatMap((source) => wiki.termsOf(source)),
    (term) => term,
  );
  const addable = wiki.vocabulary.terms.filter((term) => uses.get(term)?.length !== chosen.sources.length);
  const picked = await pick(chosen.bench.app, {
    placeholder: `Tag ${named(chosen)} with…`,
    items: [
      ...addable.map((term) => ({ term, adds: true })),
      ...[...uses.keys()].map((term) => ({ term, adds: false })),
    ],
    text: ({ term: { canonical, aliases }, adds }) =>
      `${adds ? "" : "Remove "}${canonical}${aliases.length > 0 ? ` (${aliases.join(", ")})` : ""}`,
    flair: ({ term }) => term.axis,
  });
  if (!picked) return;
  const { term, adds } = picked;
  await apply(chosen, adds ? "Tag" : "Untag", (adds ? tagWorks : untagWorks)(keysOf(chosen), term.axis, term.slug));
}

async function file(chosen: Chosen): Promise<void> {
  const { app } = chosen.bench;
  const folders = foldersOf((await chosen.bench.read(chosen.live)).everySource);
  const uses = groupBy(
    chosen.sources.flatMap((source) => filingOf(source).folders),
    comparable,
  );
  const addable = folders.filter(({ name }) => uses.get(comparable(name))?.length !== chosen.sources.length);
  const fresh = { text: "New folder…", name: "", adds: true };
  const items = [
    ...addable.map(({ name }) => ({ text: name, name, adds: true })),
    fresh,
    ...foldersOf(chosen.sources).map(({ name }) => ({ text: `Remove from ${name}`, name, adds: false })),
  ];
  const placeholder = `Add ${named(chosen)} to…`;
  const picked = items.length === 1 ? fresh : await pick(app, { placeholder, items, text: ({ text }) => text });
  const about = "A folder is a label, and no file moves. Use a slash for one inside another: Thesis/Chapter 2.";
  const question = { title: "New folder", about, button: "Add", faultOf: folderFault };
  const name = picked === fresh ? await askForText(app, question) : picked?.name;
  if (!picked || !name) return;
  await apply(
    chosen,
    picked.adds ? "File" : "Unfile",
    (picked.adds ? addToFolder : removeFromFolder)(keysOf(chosen), name),
  );
}

/** A change to one paper is made at once, and offers Undo. A change to several is previewed first. */
async function apply(chosen: Chosen, verb: string, operation: Operation<Filed>): Promise<void> {
  const applied = await chosen.bench.perform(chosen.live, operation, {
    preview: chosen.sources.length > 1 ? { title: `${verb} ${named(chosen)}`, button: verb } : undefined,
  });
  const failures = applied?.result.failed.map(({ message }) => message) ?? [];
  if (failures.length > 0)
    announce([`${counted(failures.length, "paper")} could not be changed.`, ...failures.slice(0, FAILURES_SHOWN)]);
}

function keysOf({ sources }: Chosen): string[] {
  return sources.map(({ key }) => key);
}

function named({ sources }: Chosen): string {
  return sources.length === 1 && sources[0] ? sources[0].label : counted(sources.length, "paper");
}

function share({ sources }: Chosen, count: number): string {
  return count === 0 ? "" : count === sources.length ? "now" : `${count} now`;
}
