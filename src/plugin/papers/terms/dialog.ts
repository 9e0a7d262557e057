import { type App, type DropdownComponent, Setting, type TextComponent } from "obsidian";
import { slugify } from "../../../core/markdown/names";
import { termFault, termFrom } from "../../../core/papers/terms/entries";
import { changeFault } from "../../../core/papers/terms/restructure";
import { compareText, fold } from "../../../core/text/fold";
import type { Term } from "../../../core/wiki/vocabulary/term";
import type { Wiki } from "../../../core/wiki/wiki";
import { reasonField } from "../../ui/fields";
import { FormDialog, unless } from "../../ui/form";

/** Edits `start`, which is a term of the vocabulary, a proposal or a blank. */
export function askForTerm(
  app: App,
  wiki: Wiki,
  start: Term,
  words: { title: string; button: string },
  why?: { reason: string },
): Promise<Term | null> {
  const dialog = new FormDialog<Term>(app, words.title);
  const { contentEl } = dialog;
  const { vocabulary } = wiki;
  const isNew = !vocabulary.terms.includes(start);
  const term = { ...start };
  let slugField: TextComponent | undefined;
  let parentField: DropdownComponent | undefined;

  const offerParents = (): void => {
    const below = isNew ? [] : vocabulary.family(start);
    const parents = vocabulary.terms.filter((other) => other.axis === term.axis && !below.includes(other));
    parentField?.selectEl.empty();
    parentField?.addOption("", "None");
    for (const { slug, canonical } of parents.sort((a, b) => compareText(fold(a.canonical), fold(b.canonical))))
      parentField?.addOption(slug, canonical);
    if (!parents.some(({ slug }) => slug === term.parent)) term.parent = null;
    parentField?.setValue(term.parent ?? "");
  };

  new Setting(contentEl).setName("Name").addText((text) =>
    text.setValue(term.canonical).onChange((name) => {
      const slugFollows = term.slug === "" || term.slug === slugify(term.canonical);
      term.canonical = name;
      if (slugFollows) slugField?.setValue((term.slug = name.trim() === "" ? "" : slugify(name)));
    }),
  );
  new Setting(contentEl)
    .setName("Slug")
    .setDesc("The tag on papers, and the name of its page.")
    .addText((text) => (slugField = text.setValue(term.slug).onChange((slug) => (term.slug = slug))));
  new Setting(contentEl).setName("Axis").addDropdown((dropdown) => {
    for (const { name } of wiki.settings.axes) dropdown.addOption(name, name);
    dropdown.setValue(term.axis).onChange((axis) => {
      term.axis = axis;
      offerParents();
    });
  });
  new Setting(contentEl)
    .setName("Broader term")
    .setDesc("Its page lists this term's papers too.")
    .addDropdown((dropdown) => (parentField = dropdown.onChange((slug) => (term.parent = slug || null))));
  new Setting(contentEl)
    .setName("Aliases")
    .setDesc("One to a line. An acronym is matched by its case.")
    .setClass("litwiki-stacked")
    .addTextArea(
      (text) =>
        (text.setValue(term.aliases.join("\n")).onChange((lines) => (term.aliases = lines.split("\n"))).inputEl.rows =
          3),
    );
  offerParents();
  if (why) reasonField(contentEl, why);

  return dialog.ask({
    label: words.button,
    answer() {
      const result = termFrom(term);
      return unless(isNew ? termFault(result, vocabulary.terms) : changeFault(wiki, start, result), result);
    },
  });
}
