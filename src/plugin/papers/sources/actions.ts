import { editDetails } from "../../../core/papers/sources/details";
import { rekey } from "../../../core/papers/sources/rekey";
import { addTag, removeTag } from "../../../core/papers/terms/tags";
import type { Term } from "../../../core/wiki/vocabulary/term";
import type { LiveWiki } from "../../live-wiki";
import { askForText } from "../../ui/form";
import { pickTerm } from "../../ui/pick";
import type { Workbench } from "../../workbench";
import { askForDetails } from "./details-dialog";

// `reference` is a key or the path of a source page.

export async function editSourceDetails(bench: Workbench, live: LiveWiki, reference: string): Promise<void> {
  const source = (await bench.read(live)).requireSource(reference);
  const typed = await askForDetails(bench.app, source);
  const applied =
    typed &&
    (await bench.perform(live, editDetails(source.key, typed), {
      message: () => `Saved the details of ${source.key}.`,
      whenUnchanged: "No detail was changed.",
    }));
  if (applied?.result.hasBetterKey) await applyKey(bench, live, source.key, undefined, "Give it a proper key?");
}

export async function changeSourceKey(bench: Workbench, live: LiveWiki, reference: string): Promise<void> {
  const { key } = (await bench.read(live)).requireSource(reference);
  const about = "Leave it empty for a key made from the author, year and title.";
  const wanted = await askForText(bench.app, {
    title: `Change the key of ${key}`,
    about,
    button: "Preview",
    value: key,
  });
  if (wanted !== null) await applyKey(bench, live, key, wanted || undefined, "Change the key");
}

export async function tagSource(bench: Workbench, live: LiveWiki, reference: string): Promise<void> {
  const wiki = await bench.read(live);
  const source = wiki.requireSource(reference);
  const tagged = wiki.termsOf(source);
  const offered = [...new Set([...wiki.mentionsOf(source), ...wiki.vocabulary.terms])].filter(
    (term) => !tagged.includes(term),
  );
  const term = await pickTerm(
    bench.app,
    `Tag ${source.label} with…`,
    offered,
    "There is no other term to tag it with. Approve or add one first.",
  );
  if (term) await applyTag(bench, live, source.key, term);
}

export async function applyTag(bench: Workbench, live: LiveWiki, key: string, term: Term): Promise<void> {
  await bench.perform(live, addTag(key, term.axis, term.slug), {
    message: () => `Tagged ${key} with ${term.canonical}.`,
  });
}

export async function untagSource(bench: Workbench, live: LiveWiki, reference: string): Promise<void> {
  const wiki = await bench.read(live);
  const source = wiki.requireSource(reference);
  const term = await pickTerm(bench.app, "Remove the tag…", wiki.termsOf(source), `${source.key} has no tags.`);
  if (!term) return;
  await bench.perform(live, removeTag(source.key, term.axis, term.slug), {
    message: () => `Removed ${term.canonical}. It will not come back by itself.`,
  });
}

async function applyKey(
  bench: Workbench,
  live: LiveWiki,
  key: string,
  wanted: string | undefined,
  title: string,
): Promise<void> {
  const notes = (newKey: string): string[] => [`${key} becomes ${newKey}, and the former key still finds it.`];
  await bench.perform(live, rekey(key, wanted), {
    preview: { title, button: "Change key", notes },
    message: (newKey) => `The key is now ${newKey}.`,
  });
}
