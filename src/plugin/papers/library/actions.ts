import { filingOf } from "../../../core/papers/library/filing";
import { starWorks, trashWorks } from "../../../core/papers/library/operations";
import { bringBack } from "../../../core/papers/reading/set-aside";
import type { Source } from "../../../core/wiki/sources/source";
import { setAsideOf } from "../../../core/wiki/standing/evidence";
import { compilePapers } from "../../discovery/assist/actions";
import { fetchCopies } from "../../intake/fetch/actions";
import { verifyWorks } from "../../intake/verify/actions";
import { checkForNotices } from "../../upkeep/notices/register";
import { fileInProject } from "../../workspace/projects/actions";
import { openExportDialog } from "../../writing/export/dialog";
import { askForOutput } from "../../writing/outputs/dialog";
import { addDatedNote, relatePaper } from "../reading/actions";
import { type Chosen, apply, file, grade, keysOf, putAside, tag } from "./chosen";

interface LibraryAction {
  label: string;
  icon: string;
  /** The key that runs it in the list. One that makes requests has a word instead, so that no stray key starts it. */
  key: string;
  /** It is offered in the menu, and has no button in the bar. */
  isInMenuOnly?: true;
  run(chosen: Chosen): unknown;
}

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
