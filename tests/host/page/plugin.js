import { Component } from "./events.js";
import { shell } from "./shell.js";
import { updateEditorExtensions } from "./workspace/code-area.js";

export const dataPath = (manifest) => `${manifest.dir}/data.json`;

export class Plugin extends Component {
  constructor(app, manifest) {
    super();
    this.app = app;
    this.manifest = manifest;
  }

  onUserEnable() {}

  addCommand(command) {
    const [id, name] = [`${this.manifest.id}:${command.id}`, `${this.manifest.name}: ${command.name}`];
    shell.commands.add(Object.assign(command, { id, name }));
    this.register(() => shell.commands.remove(id));
    return command;
  }

  removeCommand(id) {
    shell.commands.remove(`${this.manifest.id}:${id}`);
  }

  addRibbonIcon(icon, title, callback) {
    const el = shell.ribbon.add(icon, title, callback);
    this.register(() => el.detach());
    return el;
  }

  addSettingTab(tab) {
    shell.settings.addTab(this.manifest.id, this.manifest.name, tab);
    this.register(() => shell.settings.removeTab(this.manifest.id));
  }

  registerView(type, creator) {
    this.#registerOnce(shell.viewCreators, type, creator);
    this.register(() => this.app.workspace.getLeavesOfType(type).forEach((leaf) => leaf.defer()));
  }

  registerMarkdownCodeBlockProcessor(language, handler) {
    this.#registerOnce(shell.codeBlockProcessors, language, handler);
    return handler;
  }

  registerMarkdownPostProcessor(processor) {
    shell.postProcessors.add(processor);
    this.register(() => shell.postProcessors.delete(processor));
    return processor;
  }

  registerEditorSuggest(suggest) {
    shell.editorSuggests.add(suggest);
    this.register(() => {
      suggest.close();
      shell.editorSuggests.delete(suggest);
    });
  }

  registerEditorExtension(extension) {
    shell.editorExtensions.add(extension);
    updateEditorExtensions();
    this.register(() => {
      shell.editorExtensions.delete(extension);
      updateEditorExtensions();
    });
  }

  registerCliHandler(command, description, flags, handler) {
    this.#registerOnce(shell.cliHandlers, command, { description, flags, handler });
  }

  registerObsidianProtocolHandler(action, handler) {
    this.#registerOnce(shell.protocolHandlers, action, handler);
  }

  /** No preview is drawn. What a registered source asks for, in full, is recorded. */
  registerHoverLinkSource(id) {
    const record = ({ source, event, hoverParent, targetEl, linktext }) => {
      if (source === id && event && hoverParent && targetEl) shell.previews.push(linktext);
    };
    this.registerEvent(this.app.workspace.on("hover-link", record));
  }

  async loadData() {
    const { adapter } = this.app.vault;
    const path = dataPath(this.manifest);
    return (await adapter.exists(path)) ? JSON.parse(await adapter.read(path)) : null;
  }

  async saveData(data) {
    await this.app.vault.adapter.write(dataPath(this.manifest), JSON.stringify(data, null, 2));
  }

  #registerOnce(registry, name, value) {
    if (registry.has(name)) throw new Error(`"${name}" is already registered`);
    registry.set(name, value);
    this.register(() => registry.delete(name));
  }
}
