import { newConceptPage } from "../../compile/concept-page";
import { renameYamlKey } from "../../markdown/yaml/edit";
import { Refusal } from "../../refusal";
import { folderOf, joinPath, nameOf } from "../../text/paths";
import { keepsName, relink } from "../../wiki/links/relink";
import { ROOT_KEY } from "../../wiki/vocabulary/file";
import type { Term } from "../../wiki/vocabulary/term";
import { namesOf } from "../../wiki/vocabulary/vocabulary";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { requireAxis } from "../../workspace/setup/options";
import { absorbPage, holdsUsersWords, syncConceptNames } from "./concept-pages";
import {
  editEntries,
  requireOwnTerm,
  termFault,
  termFrom,
  withEntry,
  withEntryAbsorbed,
  withoutEntry,
} from "./entries";
import { withRejected } from "./review";
import { replaceTags } from "./tags";

/** Why a term cannot become `after`, or null. */
export function changeFault(wiki: Wiki, before: Term, after: Term): string | null {
  const parent = after.parent === null ? null : wiki.vocabulary.bySlugOn(after.axis, after.parent);
  if (parent && wiki.vocabulary.lineage(parent).includes(before)) {
    return `"${parent.canonical}" is "${before.canonical}" or lies under it, so it cannot be its parent.`;
  }
  return termFault(
    after,
    wiki.vocabulary.terms.filter((term) => term !== before),
  );
}

/** Renames a term, re-parents it or moves it to another axis, across the wiki. A former name stays as an alias. */
export function changeTerm(axis: string, name: string, changes: Partial<Term>): Operation {
  return {
    name: "vocabulary",
    async run(draft) {
      const wiki = await draft.wiki();
      const before = requireOwnTerm(wiki, axis, name);
      const newAxis = requireAxis(wiki.settings, changes.axis ?? axis).name;
      const parentName = changes.parent === undefined ? (newAxis === axis ? before.parent : null) : changes.parent;
      const parent = parentName && (wiki.vocabulary.find(newAxis, parentName)?.slug ?? parentName);
      const after = termFrom({
        ...before,
        ...changes,
        parent,
        aliases: [...(changes.aliases ?? before.aliases), before.canonical],
      });
      const fault = changeFault(wiki, before, after);
      if (fault) throw new Refusal(fault);

      const staysOnAxis = after.axis === before.axis;
      await editEntries(draft, wiki, (yaml) => {
        const placed = staysOnAxis
          ? withEntry(renameYamlKey(yaml, [ROOT_KEY, axis, before.slug], after.slug), after, false)
          : withEntryAbsorbed(withEntry(yaml, after, true), before, after);
        return withChildrenUnder(placed, wiki, before, staysOnAxis ? after.slug : before.parent);
      });
      await syncConceptNames(draft, wiki, before, after);
      if (!staysOnAxis || after.slug !== before.slug) {
        await replaceTags(draft, wiki, before, after);
        await movePage(draft, wiki, before, after);
      }
      return {
        subject: `changed ${before.slug}${after.slug === before.slug ? "" : ` to ${after.slug}`}`,
        result: null,
      };
    },
  };
}

/** One term takes over another's names, papers, narrower terms, prose and inbound links. */
export function mergeTerms(axis: string, name: string, intoAxis: string, intoName: string): Operation {
  return {
    name: "vocabulary",
    async run(draft) {
      const wiki = await draft.wiki();
      const [from, into] = [requireOwnTerm(wiki, axis, name), requireOwnTerm(wiki, intoAxis, intoName)];
      if (from === into) throw new Refusal(`"${from.canonical}" cannot be merged into itself.`);
      const merged = termFrom({
        ...into,
        aliases: [...into.aliases, ...namesOf(from)],
        parent: wiki.vocabulary.lineage(into).includes(from) ? from.parent : into.parent,
        definition: into.definition ?? from.definition,
      });
      const others = wiki.vocabulary.terms.filter((term) => term !== from && term !== into);
      // Only names from another axis can clash anew, and a fault that was there before must not block its remedy.
      const fault = from.axis === into.axis ? null : termFault(merged, others);
      if (fault) throw new Refusal(fault);
      await editEntries(draft, wiki, (yaml) => {
        const adopted = withChildrenUnder(yaml, wiki, from, into.axis === from.axis ? into.slug : from.parent);
        return withEntryAbsorbed(withEntry(adopted, merged, false), from, merged);
      });
      await replaceTags(draft, wiki, from, merged);
      await syncConceptNames(draft, wiki, into, merged);
      const [page, destination] = [wiki.pages.get(wiki.conceptPath(from)), wiki.conceptPath(into)];
      if (page) {
        if (!wiki.pages.has(destination)) draft.create(destination, newConceptPage(wiki, merged, draft.today));
        await absorbPage(draft, wiki, page, destination, from.canonical);
        await relink(draft, wiki, new Map([[page.path, destination]]));
      }
      return { subject: `merged ${from.slug} into ${into.slug}`, result: null };
    },
  };
}

/** Untags its papers and remembers it as rejected. Its page stays, marked as orphaned, if anyone wrote in it. */
export function removeTerm(axis: string, name: string): Operation {
  return {
    name: "vocabulary",
    async run(draft) {
      const wiki = await draft.wiki();
      const term = requireOwnTerm(wiki, axis, name);
      await editEntries(draft, wiki, (yaml) => {
        return withRejected(withoutEntry(withChildrenUnder(yaml, wiki, term, term.parent), term), namesOf(term));
      });
      await replaceTags(draft, wiki, term, null);
      const page = wiki.pages.get(wiki.conceptPath(term));
      if (page && !holdsUsersWords(page, term)) await draft.trash(page.path);
      return { subject: `removed ${term.slug}`, result: null };
    },
  };
}

function withChildrenUnder(yaml: string, wiki: Wiki, term: Term, parent: string | null): string {
  const own = wiki.vocabulary
    .children(term)
    .filter((child) => wiki.vocabulary.placeOf(child)?.path === wiki.settings.paths.vocabulary);
  return own.reduce((edited, child) => withEntry(edited, { ...child, parent }, false), yaml);
}

/** A page that the user moved elsewhere stays in its folder, and one that they renamed keeps its name. */
async function movePage(draft: WikiDraft, wiki: Wiki, before: Term, after: Term): Promise<void> {
  const [path, oldHome, newHome] = [wiki.conceptPath(before), wiki.homeOf(before), wiki.homeOf(after)];
  const folder = folderOf(path) === folderOf(oldHome) ? folderOf(newHome) : folderOf(path);
  const destination = joinPath(folder, nameOf(nameOf(path) === nameOf(oldHome) ? newHome : path));
  if (!wiki.pages.has(path) || destination === path) return;
  if (nameOf(destination) !== nameOf(path) && (await keepsName(draft, path))) return;
  draft.move(path, destination);
  await relink(draft, wiki, new Map([[path, destination]]));
}
