import { type App, Setting } from "obsidian";
import { type WatchRequest, defaultSince, newWatch, requestFor } from "../../../core/discovery/watch/manage";
import { watchesIn } from "../../../core/discovery/watch/store";
import { type Kind, isOfWork } from "../../../core/discovery/watch/watch";
import { Refusal } from "../../../core/refusal";
import type { Wiki } from "../../../core/wiki/wiki";
import { textButton } from "../../ui/controls";
import { type Choice, FormDialog } from "../../ui/form";
import { pick } from "../../ui/pick";

interface Answer {
  request: WatchRequest;
  looksNow: boolean;
}

const WORDS: Record<Kind, [option: string, field?: string, hint?: string]> = {
  citing: ["What cites a paper"],
  related: ["What is related to a paper"],
  author: ["An author", "Author", "A name, an ORCID or an OpenAlex id."],
  arxiv: ["An arXiv query", "Query", "Words, or such as cat:physics.geo-ph AND abs:silt"],
  github: ["A GitHub search", "Search", "Words, or such as topic:sediment stars:>5"],
};

export function askForWatch(
  app: App,
  wiki: Wiki,
  path: string,
  today: string,
  edited?: string,
): Promise<Answer | null> {
  const dialog = new FormDialog<Answer>(app, edited ? "Edit the watch" : "Watch");
  const { contentEl } = dialog;
  const old = edited ? requestFor(wiki, edited) : null;
  const typed = { kind: "citing" as Kind, target: "", since: defaultSince(today), name: "", why: "", ...old };
  let source = old ? wiki.source(old.target) : wiki.sourceAt(path);
  if (isOfWork(typed.kind)) typed.target = "";
  const addField = (name: string, field: "target" | "since" | "name" | "why", hint = ""): Setting =>
    new Setting(contentEl)
      .setName(name)
      .setDesc(hint)
      .addText((text) => {
        if (field === "since") text.inputEl.type = "date";
        text.setValue(typed[field]).onChange((value) => (typed[field] = value));
      });
  const show = (): void => {
    const [, field = "", hint = ""] = WORDS[typed.kind];
    paper.setDesc(source ? `${source.label}: ${source.work.title ?? source.key}` : "None is chosen.");
    paper.settingEl.toggle(field === "");
    target
      .setName(field)
      .setDesc(hint)
      .settingEl.toggle(field !== "");
    since.settingEl.toggle(typed.kind !== "related");
  };

  if (watchesIn(wiki).length === 0)
    contentEl.createEl("p", {
      text: "Nothing is watched yet. A watch runs only when you ask, and adds nothing until you say so.",
    });
  new Setting(contentEl).setName("Watch for").addDropdown((dropdown) => {
    for (const [kind, [option]] of Object.entries(WORDS)) dropdown.addOption(kind, option);
    dropdown.setValue(typed.kind).onChange((kind) => {
      typed.kind = kind as Kind;
      show();
    });
  });
  const paper = new Setting(contentEl).setName("Paper");
  textButton(paper.controlEl, "Choose…", async () => {
    const chosen = await pick(app, {
      placeholder: "Paper to watch…",
      items: wiki.sources,
      text: ({ label, work }) => `${label} ${work.title ?? ""}`,
    });
    source = chosen ?? source;
    show();
  });
  const target = addField("", "target");
  const since = addField("Since", "since", "The first look passes over what is older.");
  addField("Name", "name", "Optional.");
  addField("Why", "why", "Optional. A note for yourself.");
  show();

  const choice = (label: string, looksNow: boolean): Choice<Answer> => ({
    label,
    answer() {
      const request = { ...typed, target: isOfWork(typed.kind) ? (source?.key ?? "") : typed.target };
      try {
        newWatch(wiki, request, today);
        return { value: { request, looksNow } };
      } catch (error) {
        if (error instanceof Refusal) return { fault: error.message };
        throw error;
      }
    },
  });
  const verb = old ? "Save" : "Watch";
  return dialog.ask(choice(`${verb} and look now`, true), choice(verb, false));
}
