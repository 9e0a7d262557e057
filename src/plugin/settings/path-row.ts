import type { SettingDefinitionRender } from "obsidian";
import { AXIS_PURPOSE, PURPOSES } from "../../core/compile/guide";
import { axisTitle } from "../../core/compile/rows";
import { extensionOf, leavesWiki } from "../../core/text/paths";
import { counted } from "../../core/text/wording";
import { settingsFault } from "../../core/wiki/settings/faults";
import { type Binding, type Settings, bindingsOf, withBinding } from "../../core/wiki/settings/settings";
import { filesBoundAt, rebind } from "../../core/workspace/setup/bindings";
import type { LiveWiki } from "../live-wiki";
import { textButton } from "../ui/controls";
import { FormDialog } from "../ui/form";
import { PathSuggest, vaultFolders } from "../ui/path-suggest";
import { guarded } from "../ui/toasts";
import type { Workbench } from "../workbench";

/** A path is applied on request, not on each key, since changing one may move many files. */
export function pathRow(
  bench: Workbench,
  live: LiveWiki,
  settings: Settings,
  binding: Binding,
  extra?: (controls: HTMLElement) => void,
): SettingDefinitionRender {
  const purposes: Record<string, string | undefined> = PURPOSES;
  const name = `${axisTitle(binding.name)} ${binding.kind}`;
  const outside = binding.name === "inbox" ? " It may lie outside the wiki, as in ../Clippings." : "";
  return {
    name,
    desc: `${purposes[binding.name] ?? AXIS_PURPOSE}${outside}`,
    render(setting) {
      const input = setting.controlEl.createEl("input", {
        type: "text",
        value: binding.path,
        attr: { "aria-label": name, spellcheck: "false" },
      });
      const suggest = new PathSuggest(bench.app, input, () => candidates(bench, live, binding));
      const faultEl = setting.infoEl.createDiv({ cls: "litwiki-fault", attr: { role: "alert" } });
      const apply = (): Promise<void> => changePath(bench, live, binding, input.value);
      const button = textButton(setting.controlEl, "Apply", apply, "mod-cta");
      const validate = (): void => {
        const changed = withBinding(settings, binding.name, input.value);
        const fault =
          settingsFault(changed) ??
          (leavesWiki(live.toVault(pathIn(changed, binding))) ? "It must be inside the vault." : null);
        faultEl.setText(fault ?? "");
        button.disabled = fault !== null || pathIn(changed, binding) === binding.path;
        button.toggle(!button.disabled);
      };
      input.addEventListener("input", validate);
      input.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.defaultPrevented && !button.disabled) guarded(apply)();
      });
      validate();
      extra?.(setting.controlEl);
      return () => suggest.close();
    },
  };
}

function pathIn(settings: Settings, { name }: Binding): string {
  return bindingsOf(settings).find((binding) => binding.name === name)?.path ?? "";
}

function candidates(bench: Workbench, live: LiveWiki, { name, kind, path: bound }: Binding): string[] {
  const paths =
    kind === "folder"
      ? vaultFolders(bench.app)
      : bench.app.vault.getFiles().flatMap(({ path }) => (extensionOf(path) === extensionOf(bound) ? [path] : []));
  return paths
    .map((path) => live.fromVault(path))
    .filter((path) => path !== "" && (name === "inbox" || !leavesWiki(path)));
}

async function changePath(bench: Workbench, live: LiveWiki, binding: Binding, typed: string): Promise<void> {
  const draft = await bench.wikis.work((task) => live.open.scratch(task));
  const { length } = await filesBoundAt(draft, (await draft.wiki()).settings, binding.path);
  const move = length === 0 || (await askToMove(bench, binding, typed.trim(), length));
  if (move === null) return;
  await bench.perform(live, rebind(binding.name, typed, move), {
    preview: move && length > 0 ? { title: `Move to ${typed.trim()}`, button: "Move" } : undefined,
    message: () => `The ${binding.name} ${binding.kind} is now ${typed.trim()}.`,
  });
}

function askToMove(bench: Workbench, { kind, path }: Binding, to: string, count: number): Promise<boolean | null> {
  const dialog = new FormDialog<boolean>(bench.app, "Move what is there?");
  const what = kind === "file" ? `“${path}” can move` : `“${path}” holds ${counted(count, "file")}, which can move`;
  dialog.contentEl.createEl("p", { text: `${what} to “${to}”. Links inside the wiki would be updated.` });
  return dialog.ask(
    { label: "Move", answer: () => ({ value: true }) },
    { label: "Only change the setting", answer: () => ({ value: false }) },
  );
}
