import * as codeMirrorState from "@codemirror/state";
import * as codeMirrorView from "@codemirror/view";
import { App } from "./app.js";
import { addAppCommands, Commands, Hotkeys } from "./commands.js";
import * as provided from "./obsidian.js";
import { captureOutsideLinks, setLocalFiles, setPlatform } from "./platform.js";
import { SettingsDialog } from "./settings/dialog.js";
import { shell } from "./shell.js";
import { strictModule } from "./strict.js";
import { Disk } from "./vault/disk.js";
import { FileExplorer } from "./workspace/explorer.js";
import { MarkdownView } from "./workspace/markdown-view.js";
import { PdfView } from "./workspace/pdf-view.js";
import { Ribbon } from "./workspace/ribbon.js";
import { AttachmentView, EmptyView } from "./workspace/views.js";

/** Builds everything that exists before a plugin loads, and returns the `obsidian` module. */
export function buildApp({ disk, localFiles, icons, phone, privateApi, codeMirror, classes }) {
  const obsidian = strictModule({ ...provided }, classes);
  setPlatform(phone);
  setLocalFiles(localFiles);
  captureOutsideLinks();
  shell.icons = icons;
  shell.hasCodeMirror = codeMirror;
  shell.disk = new Disk(disk);
  shell.config = readConfig("app.json");
  const app = (shell.app = new App(shell.disk));
  shell.commands = new Commands();
  shell.hotkeys = new Hotkeys(readConfig("hotkeys.json"));
  shell.settings = new SettingsDialog(app);
  shell.ribbon = new Ribbon(app.workspace);
  shell.viewCreators
    .set("empty", (leaf) => new EmptyView(leaf))
    .set("markdown", (leaf) => new MarkdownView(leaf))
    .set("pdf", (leaf) => new PdfView(leaf))
    .set("image", (leaf) => new AttachmentView(leaf, "image"))
    .set("file-explorer", (leaf) => (shell.explorer = new FileExplorer(leaf)));
  addAppCommands(app);
  if (privateApi) addPrivateApi(app);
  return obsidian;
}

function readConfig(name) {
  const path = `.obsidian/${name}`;
  return shell.disk.find(path) ? JSON.parse(shell.disk.readText(path)) : {};
}

function addPrivateApi(app) {
  const { settings, hotkeys } = shell;
  app.setting = {
    open: () => settings.open(),
    close: () => settings.close(),
    openTabById: (id) => settings.openTabById(id),
  };
  app.hotkeyManager = { printHotkeyForCommand: (id) => hotkeys.print(id) };
}

/** Runs a CommonJS bundle. As on a phone, it can require nothing but `obsidian` and CodeMirror. */
export function runBundle(script, id, obsidian) {
  const module = { exports: {} };
  const modules = { obsidian, "@codemirror/state": codeMirrorState, "@codemirror/view": codeMirrorView };
  const require = (name) => {
    if (!Object.hasOwn(modules, name)) throw new Error(`Cannot find module '${name}'`);
    return modules[name];
  };
  const source = `window.pluginBundle = function (require, module, exports) {${script}\n}\n//# sourceURL=plugin:${id}`;
  document.head.createEl("script", { text: source }).detach();
  window.pluginBundle(require, module, module.exports);
  return module.exports;
}
