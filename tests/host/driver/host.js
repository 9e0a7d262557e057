import { toBase64 } from "./files.js";
import { ORIGIN } from "./origin.js";

const MORE = "More…";
const MORE_IN_MENU = "More wiki commands…";

/** What a test holds: one running app with one vault. */
export class Host {
  #setup;
  #requests;
  #errors = [];

  constructor(page, setup, requests) {
    this.page = page;
    this.#setup = setup;
    this.#requests = requests;
    page.on("pageerror", (error) => this.#errors.push(error.stack || error.message));
    page.on("console", (message) => {
      // The browser also logs each aborted request, and those are already in `requests()`.
      const aborted = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !aborted) this.#errors.push(message.text());
    });
  }

  #call(method, ...args) {
    return this.page.evaluate(([name, values]) => window.standIn[name](...values), [method, args]);
  }

  async start() {
    await this.page.goto(`${ORIGIN}/`);
    await this.#call("start");
  }

  async restart({ crash = false } = {}) {
    this.#setup.disk = JSON.parse(await this.#call("stop", crash));
    await this.start();
  }

  async close() {
    if (this.page.isClosed()) return;
    try {
      await this.assertNoErrors();
    } finally {
      await this.page.context().close();
    }
  }

  async takeErrors() {
    // Errors that the page has already raised arrive before this answer does.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    return this.#errors.splice(0);
  }

  async assertNoErrors() {
    const errors = await this.takeErrors();
    if (errors.length > 0) throw new Error(`The page reported errors:\n\n${errors.join("\n\n")}`);
  }

  /** Runs `action({ app, obsidian, plugin, exports }, argument)` in the page. */
  async evaluate(action, argument) {
    const scope = await this.page.evaluateHandle(() => window.standIn.scope());
    return scope.evaluate(action, argument).finally(() => scope.dispose());
  }

  settle = () => this.#call("settle");
  disablePlugin = () => this.#call("disablePlugin");
  enablePlugin = () => this.#call("enablePlugin");
  openFile = (path, { mode, newTab } = {}) => this.#call("openFile", path, mode, newTab);
  runCli = (command, given = {}) => this.#call("runCli", command, given);
  openUrl = (url) => this.#call("openUrl", url);
  activeFile = () => this.#call("activeFile");
  files = ({ hidden = false } = {}) => this.#call("files", hidden);
  writes = () => this.#call("writes");
  writeExternally = (path, content) => this.#call("writeExternally", path, toBase64(content));
  deleteExternally = (path) => this.#call("deleteExternally", path);
  previews = () => this.#call("previews");
  notices = () => this.#call("notices");
  dismissNotices = () => this.#call("dismissNotices");
  commands = () => this.#call("commands");
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  requests = () => [...this.#requests];

  async readBinary(path) {
    const base64 = await this.#call("read", path);
    return base64 === null ? null : Buffer.from(base64, "base64");
  }

  async read(path) {
    return (await this.readBinary(path))?.toString("utf8") ?? null;
  }

  async waitForNotice(text) {
    const notice = this.page.locator(".notice", { hasText: text }).last();
    await notice.waitFor();
    return notice;
  }

  /** For a command that is offered only once the plugin has read something. */
  async waitForCommand(name) {
    await this.page.waitForFunction((wanted) => window.standIn.commands().includes(wanted), name);
  }

  async press(keys) {
    await this.page.keyboard.press(keys.replace(/\bMod\b/, "Control"));
    await this.settle();
  }

  /** Pass `settle: false` to act while the command is still at work, as when testing a cancel button. */
  async runCommand(name, { settle = true } = {}) {
    const offered = await this.commands();
    if (!offered.includes(name) && offered.includes(MORE)) {
      await this.runCommand(MORE);
      return this.#pickAmongMore(name, settle);
    }
    if (!offered.includes(name)) throw new Error(`The palette has no "${name}". It has: ${offered.join(", ")}`);
    if (await this.page.locator(".modal-container").count()) throw new Error("A dialog is in the palette's way");
    await this.press("Mod+p");
    await this.page.keyboard.insertText(name);
    const rows = this.page.locator(".prompt .suggestion-item");
    const index = await rows.evaluateAll((all, wanted) => all.findIndex((el) => el.dataset.name === wanted), name);
    for (let step = 0; step < index; step++) await this.page.keyboard.press("ArrowDown");
    await this.page.keyboard.press("Enter");
    if (settle) await this.settle();
  }

  async #pickAmongMore(name, settle) {
    await this.page.locator('.prompt-input[placeholder^="More"]').waitFor();
    const titles = () => this.page.locator(".prompt .suggestion-title").allTextContents();
    const offered = await titles();
    if (!offered.includes(name)) {
      await this.press("Escape");
      throw new Error(`There is no "${name}", even under "${MORE}", which has: ${offered.join(", ")}`);
    }
    await this.page.keyboard.insertText(name);
    for (let step = (await titles()).indexOf(name); step > 0; step--) await this.page.keyboard.press("ArrowDown");
    await this.page.keyboard.press("Enter");
    if (settle) await this.settle();
  }

  async clickRibbon(label) {
    if (this.#setup.phone) {
      await this.#call("closeDrawers");
      await this.page.getByLabel("Open ribbon menu").click();
      return this.clickMenuItem(label);
    }
    await this.page.locator(".side-dock-actions").getByLabel(label, { exact: true }).click();
    await this.settle();
  }

  /** Right-clicks one path, or a selection of several, clicks `item` if given, and returns the menu's titles. */
  async fileMenu(paths, item) {
    const selection = [paths].flat();
    await this.#call("revealInExplorer", selection);
    const rows = selection.map((path) => this.page.locator(`.nav-files-container [data-path=${JSON.stringify(path)}]`));
    if (rows.length > 1) for (const row of rows) await row.click({ modifiers: ["Alt"] });
    await rows[0].click({ button: "right" });
    const titles = await this.page.locator(".menu-item-title").allTextContents();
    const isFurther = item !== undefined && !titles.includes(item) && titles.includes(MORE_IN_MENU);
    await (item === undefined ? this.press("Escape") : this.clickMenuItem(isFurther ? MORE_IN_MENU : item));
    if (isFurther) await this.#pickAmongMore(item, true);
    return titles;
  }

  async clickMenuItem(title) {
    const titles = await this.page.locator(".menu-item-title").allTextContents();
    if (!titles.includes(title)) throw new Error(`The menu has no "${title}". It has: ${titles.join(", ")}`);
    await this.page.locator(".menu-item").nth(titles.indexOf(title)).click();
    await this.settle();
  }

  async openSettings(tab = this.#setup.plugin.manifest.name) {
    await this.press("Mod+,");
    await this.page.locator(".vertical-tab-header").getByText(tab, { exact: true }).click();
    await this.settle();
  }

  async openSettingsPage(name) {
    await this.openSettings();
    await this.setting(name).click();
  }

  /** The row of the setting with exactly this name. */
  setting(name) {
    const label = this.page.locator(".setting-item-name").and(this.page.getByText(name, { exact: true }));
    return this.page.locator(".setting-item", { has: label });
  }

  async setTheme(theme) {
    this.#setup.theme = theme;
    await this.#call("setTheme", theme);
  }

  async screenshot(path) {
    await this.settle();
    await this.page.screenshot({ path, animations: "disabled" });
  }
}
