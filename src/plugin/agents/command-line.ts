import type { CliData, CliFlags } from "obsidian";
import { MAIN_TOOLS } from "../../core/agents/main-tools";
import { fenced, isWithinReach } from "../../core/agents/reach";
import { type Parameter, type Tool, callTool } from "../../core/agents/tool";
import { Refusal, messageOf } from "../../core/refusal";
import { isAbsolute, joinPath } from "../../core/text/paths";
import { WikiDraft } from "../../core/wiki/wiki-draft";
import type { Commands } from "../commands/kit";
import type { LiveWiki } from "../live-wiki";
import type { Wikis } from "../wikis";

/** Whoever types there may be a program, so it has an agent's limits. */
const AGENT = "obsidian-cli";

export function registerCommandLine({ plugin, bench }: Commands): void {
  for (const tool of MAIN_TOOLS) {
    const flags: CliFlags = { wiki: { value: "<folder>", description: "Else the current wiki" } };
    for (const [name, { about, kind, required, choices }] of Object.entries(tool.parameters)) {
      const value =
        kind === "flag" ? undefined : `<${choices?.join("|") ?? (kind === "list" ? "a;b" : (kind ?? "text"))}>`;
      flags[name] = { value, description: about, required };
    }
    plugin.registerCliHandler(`${plugin.manifest.id}:${tool.name}`, tool.about, flags, async (typed) =>
      JSON.stringify(await answer(bench.wikis, tool, typed).catch((error: unknown) => ({ error: messageOf(error) }))),
    );
  }
}

async function answer(wikis: Wikis, tool: Tool, { wiki: folder, vault: _, ...typed }: CliData): Promise<object> {
  await wikis.ready();
  const live = folder === undefined ? wikis.current : wikis.all.find((each) => each.folder === joinPath(folder));
  if (!live) throw new Refusal(`There is no wiki in ${folder ?? "this vault"}.`);
  const given = Object.entries(typed).map(([name, text]) => [name, valueOf(text, tool.parameters[name])] as const);
  await live.open.host.files.saveOpenNotes();
  const json = await wikis.work(async (task) => {
    const mayRead = (path: string): boolean => isReachable(live, path);
    const draft = new WikiDraft(fenced(live.open.host, mayRead), await live.open.load(task), task);
    const session = {
      ...{ agent: AGENT, task, open: live.open, draft },
      searchable: () => live.searchable(task),
      reach: (paths: readonly string[]) => paths.map((path) => withinVault(live, path)),
      mayAttach: mayRead,
    };
    return callTool(tool, session, Object.fromEntries(given));
  });
  await wikis.catchUp();
  return json;
}

function valueOf(text: string, parameter: Parameter | undefined): unknown {
  if (parameter?.kind === "count") return Number(text);
  if (parameter?.kind === "flag") return text !== "false";
  return parameter?.kind === "list" ? text.split(";").map((each) => each.trim()) : text;
}

function isReachable(live: LiveWiki, path: string): boolean {
  return !isAbsolute(path) && isWithinReach(live.toVault(path));
}

function withinVault(live: LiveWiki, path: string): string {
  if (!isReachable(live, path))
    throw new Refusal(`${path} is hidden, or outside the vault. Give a path from the wiki's folder.`);
  return live.fromVault(live.toVault(path));
}
