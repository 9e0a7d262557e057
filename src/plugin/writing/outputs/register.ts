import { projectsIn } from "../../../core/wiki/projects";
import type { Wiki } from "../../../core/wiki/wiki";
import type { Selection } from "../../../core/writing/export/selection";
import { makingOf } from "../../../core/writing/outputs/record";
import type { Commands } from "../../commands/kit";
import { LibraryView } from "../../papers/library/view";
import { addProse, makeAgain } from "./actions";
import { askForOutput } from "./dialog";

export function registerOutputs(commands: Commands): void {
  commands.addForWiki({
    id: "make-output",
    name: "Make an output…",
    icon: "file-pen-line",
    menuOf: "concept",
    async run(bench, live, path) {
      const filter = bench.app.workspace.getActiveViewOfType(LibraryView)?.getState().filter;
      const given = typeof filter === "string" ? { filter } : selectionAt(await bench.read(live), path);
      await askForOutput(bench, live, given);
    },
  });
  const onOutput = { when: isMade };
  commands.addExtra({
    ...onOutput,
    id: "remake-output",
    name: "Make this output again…",
    icon: "refresh-cw",
    run: makeAgain,
  });
  commands.addExtra({
    ...onOutput,
    id: "output-prose",
    name: "Add prose by the model…",
    icon: "sparkles",
    run: addProse,
  });
}

function selectionAt(wiki: Wiki, path: string): Selection {
  const term = wiki.conceptAt(path)?.term;
  if (term) return { terms: [`${term.axis}/${term.slug}`] };
  return { project: projectsIn(wiki).find((project) => project.path === path)?.name };
}

function isMade({ pages }: Wiki, path: string): boolean {
  const page = pages.get(path);
  return page !== undefined && makingOf(page) !== null;
}
