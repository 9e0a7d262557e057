import { withoutPluginName } from "./commands.js";
import { installDomHelpers } from "./dom.js";
import { dataPath } from "./plugin.js";
import { shell } from "./shell.js";
import { buildApp, runBundle } from "./startup.js";
import { fromBase64, toBase64 } from "./vault/disk.js";
import { isHidden, parentOf } from "./vault/paths.js";

const QUIET_FRAMES = 2;
let source, obsidian, exports, plugin, styleEl;

function fileAt(path) {
  const file = shell.app.vault.getAbstractFileByPath(path);
  if (!file) throw new Error(`The vault has no ${path}`);
  return file;
}

async function loadPlugin() {
  exports = runBundle(source.script, source.manifest.id, obsidian);
  const PluginClass = exports.default ?? exports;
  if (typeof PluginClass !== "function") return;
  plugin = new PluginClass(shell.app, source.manifest);
  await plugin.load();
  styleEl = document.head.createEl("style", { text: source.styles });
}

/** The page's half of the driver. */
const standIn = {
  async start() {
    const setup = await (await fetch("/setup.json")).json();
    installDomHelpers();
    obsidian = buildApp(setup);
    standIn.setTheme(setup.theme);
    source = setup.plugin;
    source.manifest.dir = `.obsidian/plugins/${source.manifest.id}`;
    shell.disk.makeFolders(source.manifest.dir);
    // The app's order: a plugin loads while the vault still looks empty and the workspace has no leaves.
    await loadPlugin();
    shell.app.vault.load();
    await shell.app.workspace.restoreLayout(JSON.parse(localStorage.getItem("layout")));
    await standIn.settle();
  },

  async stop(crash) {
    const { workspace } = shell.app;
    localStorage.setItem("layout", JSON.stringify(workspace.describeLayout()));
    if (!crash) {
      await Promise.all(workspace.getLeavesOfType("markdown").map(({ view }) => view.save?.()));
      await standIn.settle();
    }
    shell.disk.halt();
    return JSON.stringify(shell.disk.image());
  },

  async settle() {
    for (let quiet = 0; quiet < QUIET_FRAMES;) {
      const before = shell.disk.operationCount;
      await shell.disk.idle();
      await window.nextFrame();
      quiet = shell.disk.operationCount === before ? quiet + 1 : 0;
    }
  },

  async enablePlugin() {
    await loadPlugin();
    plugin.onUserEnable();
    await standIn.settle();
  },

  async disablePlugin() {
    plugin.unload();
    plugin = undefined;
    styleEl.detach();
    await standIn.settle();
  },

  async openFile(path, mode, newTab) {
    await shell.app.workspace.getLeaf(newTab).openFile(fileAt(path), { active: true, state: { mode } });
    await standIn.settle();
  },

  async writeExternally(path, base64) {
    await shell.disk.queue(() => {
      shell.disk.makeFolders(parentOf(path));
      shell.disk.write(path, fromBase64(base64));
    });
    if (path === dataPath(source.manifest)) await plugin?.onExternalSettingsChange?.();
    await standIn.settle();
  },

  async deleteExternally(path) {
    await shell.disk.queue(() => shell.disk.remove(path));
    await standIn.settle();
  },

  files(hidden) {
    const files = [...shell.disk.walk()].filter(({ path, node }) => node.bytes && (hidden || !isHidden(path)));
    return files.map(({ path }) => path).sort();
  },

  read(path) {
    const bytes = shell.disk.findExactly(path)?.bytes;
    return bytes ? toBase64(bytes) : null;
  },

  runCli(command, given) {
    const { flags, handler } = shell.cliHandlers.get(command) ?? {};
    if (!handler) throw new Error(`There is no command ${command}`);
    const missing = Object.keys(flags ?? {}).find((name) => flags[name].required && !(name in given));
    if (missing) throw new Error(`${command} needs ${missing}`);
    return handler(Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)])));
  },

  async openUrl(url) {
    const [, action, query] = /^obsidian:\/\/([^?]*)\??(.*)$/s.exec(url);
    const pairs = query.split("&").map((pair) => pair.split(/=(.*)/s).map(decodeURIComponent));
    const given = pairs.filter(([name]) => name).map(([name, value = "true"]) => [name, value]);
    shell.protocolHandlers.get(action)({ ...Object.fromEntries(given), action });
    await standIn.settle();
  },

  setTheme(theme) {
    for (const name of ["light", "dark"]) document.body.toggleClass(`theme-${name}`, name === theme);
    shell.app.workspace.trigger("css-change");
  },

  scope: () => ({ app: shell.app, obsidian, plugin, exports }),
  activeFile: () => shell.app.workspace.getActiveFile()?.path ?? null,
  writes: () => shell.disk.writes,
  previews: () => shell.previews,
  notices: () => shell.notices.map((el) => el.textContent),
  dismissNotices: () => document.body.find(".notice-container")?.empty(),
  closeDrawers: () => shell.app.workspace.closeDrawers(),
  commandIds: () => ({
    registered: shell.commands.all().map(({ id }) => id),
    offered: shell.commands.available().map(({ id }) => id),
  }),
  commands: () => shell.commands.available().map(withoutPluginName),
  revealInExplorer: (paths) => shell.explorer.reveal(paths.map(fileAt)),
};

window.standIn = standIn;
