import { Refusal } from "../../refusal";
import type { Settings, Tool } from "../../wiki/settings/settings";
import type { Operation } from "../../wiki/wiki-draft";
import { saveSettings } from "./options";

export const TOOL_PURPOSES: Record<Tool, string> = {
  inventory: "Records of candidates, questions, tasks, entities and corpora, with saved views.",
  collections: "Ingests a folder, a MediaWiki, rows of a spreadsheet or Wayback captures in bulk.",
  librarian: "Scores each page for staleness and quality.",
  datasets: "A manifest, a profile and a sample for each dataset.",
  plans: "Roadmaps, RFCs, decision records and specs among the outputs.",
  commits: "A git commit after every operation, beside the snapshots.",
};

export function switchTool(tool: Tool, isOn: boolean): Operation {
  return {
    name: "settings",
    async run(draft) {
      await saveSettings(draft, (settings) => {
        if (settings.tools.includes(tool) === isOn) return settings;
        return { ...settings, tools: isOn ? [...settings.tools, tool] : settings.tools.filter((on) => on !== tool) };
      });
      return { subject: `switched ${tool} ${isOn ? "on" : "off"}`, result: null };
    },
  };
}

export function requireTool({ tools }: Settings, tool: Tool): void {
  if (tools.includes(tool)) return;
  throw new Refusal(`The ${tool} tool is off. Switch it on in the settings, or with "litwiki tools ${tool} on".`);
}
