import { changeTerm, mergeTerms, removeTerm } from "../../../core/papers/terms/restructure";
import { decide } from "../../../core/papers/terms/review";
import type { Term } from "../../../core/wiki/vocabulary/term";
import type { Wiki } from "../../../core/wiki/wiki";
import type { LiveWiki } from "../../live-wiki";
import { pickTerm } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { askForTerm } from "./dialog";

export const NO_TERMS = "The vocabulary has no terms yet. Approve some in the Review tab.";

export async function addNewTerm(bench: Workbench, live: LiveWiki, start: Partial<Term> = {}): Promise<void> {
  const wiki = await bench.read(live);
  const blank = {
    axis: wiki.settings.axes[0]?.name ?? "",
    slug: "",
    canonical: "",
    aliases: [],
    parent: null,
    definition: null,
    ...start,
  };
  const term = await askForTerm(bench.app, wiki, blank, { title: "Add a term", button: "Add" });
  if (
    !term ||
    !(await bench.perform(live, decide([{ kind: "approve", term }]), { message: () => `Added ${term.canonical}.` }))
  )
    return;
  await bench.openPage(live, (await bench.read(live)).conceptPath(term));
}

// `path` is the page that the command was run from. When it is no concept page, the user picks a term.

export async function editTerm(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const before = await termFor(bench, wiki, path, "Term to edit…");
  const after =
    before && (await askForTerm(bench.app, wiki, before, { title: `Edit ${before.canonical}`, button: "Preview" }));
  if (!before || !after) return;
  await bench.perform(live, changeTerm(before.axis, before.slug, after), {
    preview: { title: `Change ${before.canonical}`, button: "Change" },
  });
}

export async function mergeTerm(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const wiki = await bench.read(live);
  const from = await termFor(bench, wiki, path, "Term to merge…");
  const others = wiki.vocabulary.terms.filter((term) => term !== from);
  const into =
    from &&
    (await pickTerm(bench.app, `Merge ${from.canonical} into…`, others, "There is no other term to merge it into."));
  if (!from || !into) return;
  const title = `Merge ${from.canonical} into ${into.canonical}`;
  await bench.perform(live, mergeTerms(from.axis, from.slug, into.axis, into.slug), {
    preview: { title, button: "Merge" },
  });
}

export async function dropTerm(bench: Workbench, live: LiveWiki, path: string): Promise<void> {
  const term = await termFor(bench, await bench.read(live), path, "Term to remove…");
  if (term)
    await bench.perform(live, removeTerm(term.axis, term.slug), {
      preview: { title: `Remove ${term.canonical}`, button: "Remove" },
    });
}

async function termFor(bench: Workbench, wiki: Wiki, path: string, placeholder: string): Promise<Term | null> {
  return wiki.conceptAt(path)?.term ?? pickTerm(bench.app, placeholder, wiki.vocabulary.terms, NO_TERMS);
}
