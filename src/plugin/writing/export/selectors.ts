import { type App, Setting } from "obsidian";
import { asTexts } from "../../../core/markdown/yaml/read";
import { unique } from "../../../core/text/collections";
import { projectNames } from "../../../core/wiki/projects";
import type { Wiki } from "../../../core/wiki/wiki";
import { QUERY_LIMIT, type Selection } from "../../../core/writing/export/selection";
import { PathSuggest } from "../../ui/path-suggest";

/** Draws a field for each selector, and gives a function that reads them. A blank field is no selector. */
export function addSelectors(app: App, parent: HTMLElement, wiki: Wiki, given: Selection = {}): () => Selection {
  const field = (
    within: HTMLElement,
    name: string,
    placeholder: string,
    choices?: () => string[],
  ): HTMLInputElement => {
    const input = new Setting(within).setName(name).controlEl.createEl("input", {
      type: "text",
      attr: { placeholder, "aria-label": name, spellcheck: "false" },
    });
    if (choices) new PathSuggest(app, input, choices);
    return input;
  };
  const filter = field(parent, "Filter", "author:vale year:2015-2024");
  const term = field(parent, "Term", "With its narrower terms", () =>
    unique(wiki.vocabulary.terms.map(({ canonical }) => canonical)),
  );
  const more = createEl("details", "litwiki-export-more");
  more.createEl("summary", { text: "More selectors" });
  const projects = projectNames(wiki);
  const project = field(given.project || projects.length > 0 ? parent : more, "Project", "", () => projects);
  [filter.value, term.value, project.value] = [given.filter ?? "", given.terms?.[0] ?? "", given.project ?? ""];
  parent.append(more);
  const tag = field(more, "Tag", "A keyword or an Obsidian tag", () => tagsIn(wiki));
  const keys = field(more, "Keys", "With commas between them");
  const query = field(more, "Search", `Its ${QUERY_LIMIT} best hits`);
  const [since, until] = [field(more, "Added from", ""), field(more, "Added until", "")];
  since.type = until.type = "date";

  const text = (input: HTMLInputElement): string | undefined => input.value.trim() || undefined;
  const one = (input: HTMLInputElement): string[] | undefined => (text(input) ? [input.value.trim()] : undefined);
  return () => ({
    filter: text(filter),
    terms: one(term),
    tags: one(tag),
    project: text(project),
    keys: text(keys)
      ?.split(",")
      .flatMap((key) => key.trim() || []),
    query: text(query),
    since: text(since),
    until: text(until),
  });
}

function tagsIn({ sources }: Wiki): string[] {
  return unique(sources.flatMap(({ work, page }) => [...work.keywords, ...asTexts(page.properties.tags)]));
}
