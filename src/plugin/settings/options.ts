import type { SettingDefinition, SettingDefinitionItem } from "obsidian";
import { unlinkBibliography } from "../../core/intake/ingest/import/linked";
import { refilePdfs } from "../../core/papers/library/refile-pdfs";
import { capitalised } from "../../core/text/wording";
import {
  DUAL_LINKS,
  GIST_HEADINGS,
  KEY_STYLES,
  type KeyStyle,
  type Settings,
  TOOLS,
} from "../../core/wiki/settings/settings";
import type { Operation } from "../../core/wiki/wiki-draft";
import { type Options, setOptions } from "../../core/workspace/setup/options";
import { TOOL_PURPOSES, switchTool } from "../../core/workspace/setup/tools";
import { linkAnotherBibliography } from "../intake/ingest/import";
import type { LiveWiki } from "../live-wiki";
import { iconButton, textButton } from "../ui/controls";
import { pick } from "../ui/pick";
import { guarded } from "../ui/toasts";
import type { Workbench } from "../workbench";

/** Starts the key of the switch for each rule of the check. */
export const RULE_KEY = "rule:";
const TOOL_KEY = "tool:";

const KEY_SAMPLES: Record<KeyStyle, string> = {
  "author-year-word": "vale2021tidal",
  "author-year": "vale-2021",
  "author-year-letters": "Vale2021-tt",
};
const PAPER_COUNTS = [2, 3, 5, 10, 20];

export const KEY_STYLE_ROW = dropdown(
  "keyStyle",
  "Key style",
  "How a new paper is cited, and its page named. Keys that have been given out stay.",
  KEY_SAMPLES,
);

export const TOOL_ROWS = TOOLS.map((tool): SettingDefinition => {
  return { name: capitalised(tool), desc: TOOL_PURPOSES[tool], control: { type: "toggle", key: TOOL_KEY + tool } };
});

function dropdown(key: keyof Settings, name: string, desc: string, options: Record<string, string>): SettingDefinition {
  return { name, desc, control: { type: "dropdown", key, options } };
}

export function pageRows(bench: Workbench, live: LiveWiki, settings: Settings): SettingDefinition[] {
  const counts = [...PAPER_COUNTS, settings.namePagesFrom ?? 2].map(
    (count) => [count, `From ${count} papers`] as const,
  );
  return [
    templateRow(bench, live, settings),
    dropdown(
      "gistHeading",
      "Gist heading",
      "Both headings are always read.",
      Object.fromEntries(GIST_HEADINGS.map((each) => [each, each])),
    ),
    dropdown("namePagesFrom", "Author and venue pages", "When a name gets a page of its own.", {
      0: "On request",
      ...Object.fromEntries(counts),
    }),
    dropdown("pdfLayout", "PDF file names", "Changing this refiles the kept PDFs, after a preview.", {
      key: "By key",
      paperpile: "As Paperpile does",
    }),
    dropdown("dualLinks", "Dual links", "Adds a Markdown link after each generated one, for reading on GitHub.", {
      off: "Off",
      outputs: "In outputs",
      all: "In every page",
    }),
  ];
}

export function linkedRows(bench: Workbench, live: LiveWiki, settings: Settings): SettingDefinitionItem {
  return {
    type: "list",
    heading: "Linked bibliographies",
    emptyState: "Link a file that your reference manager keeps exporting, and refresh it with one command.",
    items: settings.linkedBibliographies.map((path) => ({
      name: path,
      render: (setting) =>
        void iconButton(setting.controlEl, "x", "Unlink", () =>
          bench.perform(live, unlinkBibliography(path), { message: () => `Unlinked ${path}. Its works stay.` }),
        ),
    })),
    addItem: { name: "Link a bibliography", action: guarded(() => linkAnotherBibliography(bench, live)) },
  };
}

export function optionValue(settings: Settings, key: string): unknown {
  if (key.startsWith(RULE_KEY)) return !settings.rulesOff.includes(key.slice(RULE_KEY.length));
  if (key.startsWith(TOOL_KEY)) return settings.tools.includes(key.slice(TOOL_KEY.length));
  return key === "namePagesFrom" ? String(settings.namePagesFrom ?? 0) : settings[key as keyof Settings];
}

/** Says whether it was stored. An option that moves or makes pages is previewed, and may be turned down. */
export async function setOption(bench: Workbench, live: LiveWiki, key: string, value: unknown): Promise<boolean> {
  if (key === "pdfLayout") {
    const preview = { title: "Refile the PDFs", button: "Refile" };
    return (await bench.perform(live, refilePdfs(value === "paperpile" ? "paperpile" : "key"), { preview })) !== null;
  }
  if (key === "dualLinks") {
    const change = setOptions({ dualLinks: DUAL_LINKS.find((where) => where === value) ?? "off" });
    const preview = { title: "Dual links", button: "Apply" };
    return (await bench.perform(live, change, { preview, message: () => "Saved." })) !== null;
  }
  if (key === "namePagesFrom") {
    const preview = { title: "Author and venue pages", button: "Apply" };
    return (
      (await bench.perform(live, setOptions({ namePagesFrom: Number(value) || null }), {
        preview,
        message: () => "Saved.",
      })) !== null
    );
  }
  const tool = TOOLS.find((each) => key === TOOL_KEY + each);
  const { settings } = await bench.read(live);
  await store(bench, live, tool ? switchTool(tool, value === true) : setOptions(optionsFor(key, value, settings)));
  return true;
}

async function store(bench: Workbench, live: LiveWiki, change: Operation): Promise<void> {
  await bench.wikis.work((task) => live.open.run(change, task));
  await bench.wikis.catchUp();
}

function optionsFor(key: string, value: unknown, settings: Settings): Options {
  if (key === "keyStyle") return { keyStyle: KEY_STYLES.find((style) => style === value) ?? settings.keyStyle };
  if (key === "gistHeading")
    return { gistHeading: GIST_HEADINGS.find((heading) => heading === value) ?? settings.gistHeading };
  if (key === "looksUpPdfs") return { looksUpPdfs: value === true };
  const code = key.slice(RULE_KEY.length);
  return { rulesOff: [...settings.rulesOff.filter((other) => other !== code), ...(value ? [] : [code])] };
}

function templateRow(bench: Workbench, live: LiveWiki, { notesTemplate }: Settings): SettingDefinition {
  const choose = async (): Promise<void> => {
    const file = await pick(bench.app, {
      placeholder: "Template for notes…",
      items: bench.app.vault.getMarkdownFiles(),
      text: ({ path }) => path,
    });
    if (file) await store(bench, live, setOptions({ notesTemplate: live.fromVault(file.path) }));
  };
  return {
    name: "Notes template",
    desc: `${notesTemplate === null ? "A note of yours" : `“${live.toVault(notesTemplate)}”`} supplies the headings under Notes on each new source page.`,
    render({ controlEl }) {
      textButton(controlEl, notesTemplate === null ? "Choose" : "Change", choose);
      if (notesTemplate !== null)
        iconButton(controlEl, "x", "Use no template", () => store(bench, live, setOptions({ notesTemplate: null })));
    },
  };
}
