import { launchFixture } from "./fixture/launch.js";
import { describeInHost } from "./index.js";

const editorText = (host) => host.page.locator(".cm-content").inputValue();

describeInHost("the workspace", () => {
  test("offers a command only where it applies", async () => {
    const host = await launchFixture();
    const offered = async () => (await host.commands()).filter((name) => ["Name this file", "Stamp"].includes(name));
    expect(await offered()).toEqual([]);
    await expect(host.runCommand("Stamp")).rejects.toThrow('no "Stamp"');
    await host.openFile("draft.md");
    expect(await offered()).toEqual(["Name this file", "Stamp"]);
    await host.clickRibbon("Show notes");
    expect(await offered()).toEqual(["Name this file"]);
  });

  test("runs a command by the hotkey in hotkeys.json", async () => {
    const hotkeys = { "fixture:name": [{ modifiers: ["Mod", "Shift"], key: "L" }] };
    const host = await launchFixture({ files: { ".obsidian/hotkeys.json": JSON.stringify(hotkeys) } });
    await host.openFile("draft.md");
    await host.press("Mod+Shift+L");
    expect(await host.notices()).toEqual(["draft.md"]);
    expect(await host.evaluate(({ app }) => app.hotkeyManager.printHotkeyForCommand("fixture:name"))).toBe(
      "Ctrl + Shift + L",
    );
  });

  test("opens a note at a line, and keeps typing unsaved for a while", async () => {
    const host = await launchFixture();
    await host.clickRibbon("Show notes");
    await host.page.locator(".mod-right-split").getByText("draft").click();
    await host.settle();
    await host.runCommand("Stamp");
    expect(await editorText(host)).toBe("First line\n[stamp]Second line\n");
    expect(await host.read("draft.md")).toBe("First line\nSecond line\n");
    await host.page.waitForTimeout(2100);
    await host.settle();
    expect(await host.read("draft.md")).toBe("First line\n[stamp]Second line\n");
    expect(await host.writes()).toEqual([]);
  });

  test("shows an editor suggestion while it is triggered, and gives the keys back afterwards", async () => {
    const host = await launchFixture();
    const rows = () => host.page.locator(".suggestion-container .suggestion-item").allInnerTexts();
    await host.openFile("draft.md");
    await host.page.keyboard.type("+d");
    expect(await rows()).toEqual(["draft", "drift"]);
    await host.press("Escape");
    expect(await rows()).toEqual([]);
    await host.page.keyboard.type("r");
    for (const key of ["ArrowDown", "Enter"]) await host.press(key);
    expect(await editorText(host)).toBe("drift in draft.md First line\nSecond line\n");
    await host.page.keyboard.type("+");
    await host.press("Home");
    await host.page.locator(".suggestion-container").waitFor({ state: "detached" });
    await host.disablePlugin();
    await host.page.keyboard.type("+");
    expect(await rows()).toEqual([]);
  });

  test("merges a change on disk into unsaved typing, which a crash loses", async () => {
    const host = await launchFixture();
    await host.openFile("draft.md");
    await host.page.keyboard.type("My ");
    await host.writeExternally("draft.md", "First line\nSecond line\nThird line\n");
    expect(await editorText(host)).toBe("My First line\nSecond line\nThird line\n");
    await host.restart({ crash: true });
    expect(await editorText(host)).toBe("First line\nSecond line\nThird line\n");
  });

  test("defers a restored sidebar until it is shown", async () => {
    const host = await launchFixture();
    const deferred = () =>
      host.evaluate(({ app }) => app.workspace.getLeavesOfType("notes").map((leaf) => leaf.isDeferred));
    await host.clickRibbon("Show notes");
    await host.restart();
    expect(await deferred()).toEqual([true]);
    await host.clickRibbon("Show notes");
    expect(await deferred()).toEqual([false]);
    expect(await host.page.locator(".mod-right-split .tree-item").count()).toBe(2);
  });

  test("renders a note for reading", async () => {
    const host = await launchFixture();
    await host.openFile("sources/vale.md");
    await host.press("Mod+e");
    const note = host.page.locator(".markdown-preview-view");
    const text = await note.innerText();
    for (const shown of ["ter Moor, Björn", "§3.2, p. 104", "QUIET WORDS"]) expect(text).toContain(shown);
    for (const hidden of ["private", "AUTO", "^e1", "Moor 2019", "[!"]) expect(text).not.toContain(hidden);
    expect(await note.locator(".is-unresolved").allTextContents()).toEqual(["nowhere", "p. 104"]);
    await note.getByText("References").click();
    expect(await note.innerText()).toContain("Moor 2019");
  });

  test("follows links, and creates the note for one that leads nowhere", async () => {
    const host = await launchFixture({ files: { "raw/vale.pdf": "%PDF" } });
    async function follow(text) {
      await host.openFile("sources/vale.md", { mode: "preview" });
      await host.page.getByRole("link", { name: text }).click();
      await host.settle();
      return host.activeFile();
    }
    expect(await follow("the draft")).toBe("draft.md");
    expect(await follow("nowhere")).toBe("nowhere.md");
    expect(await follow("p. 104")).toBe("raw/vale.pdf");
    expect(await host.page.locator("[data-type=pdf][data-subpath]").getAttribute("data-subpath")).toBe("#page=4");
    expect(await follow("DOI")).toBe("sources/vale.md");
    expect(host.requests()).toEqual([{ via: "open", method: "GET", url: "https://doi.example/10.5555/silt.4" }]);
  });

  test("leaves HTML live but for scripts, so a remote image shows as a request", async () => {
    const note = '<img src="https://images.invalid/a.png" onerror="console.error(1)"><script>console.error(2)</script>';
    const host = await launchFixture({ files: { "clip.md": note } });
    await host.openFile("clip.md", { mode: "preview" });
    await host.page.waitForFunction(() => document.querySelector("img").complete);
    expect(host.requests().map(({ url }) => url)).toEqual(["https://images.invalid/a.png"]);
  });

  test.each([1280, 390])("has file menus and a ribbon at %i px", async (width) => {
    const host = await launchFixture({ width });
    await host.fileMenu("sources/vale.md", "Count");
    await host.fileMenu(["draft.md", "sources/vale.md"], "Count");
    expect(await host.notices()).toEqual(["1 chosen", "2 chosen"]);
    await host.clickRibbon("Show notes");
    expect(await host.page.getByPlaceholder("Filter...").isVisible()).toBe(true);
    expect(await host.evaluate(({ obsidian }) => obsidian.Platform.isPhone)).toBe(width === 390);
  });
});
