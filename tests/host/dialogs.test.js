import { launchFixture } from "./fixture/launch.js";
import { describeInHost } from "./index.js";

const savedSettings = async (host) => JSON.parse(await host.read(".obsidian/plugins/fixture/data.json"));

describeInHost("dialogs", () => {
  test("a prompt answers to arrows, a registered key and a click", async () => {
    const host = await launchFixture();
    await host.runCommand("Pick a note");
    await host.press("ArrowDown");
    await host.press("Mod+Enter");
    await host.runCommand("Pick a note");
    await host.page.keyboard.type("z");
    expect(await host.page.locator(".prompt-results").innerText()).toBe("No such note.");
    await host.press("Backspace");
    await host.page.locator(".suggestion-item").first().click();
    expect(await host.notices()).toEqual(["Picked sources/vale.md, new leaf: tab", "Picked draft.md, new leaf: false"]);
  });

  test("a modal takes the focus, keeps it, and stays open while its handler says so", async () => {
    const host = await launchFixture();
    await host.runCommand("New note");
    await host.page.getByRole("button", { name: "Create" }).click();
    expect(await host.page.locator(".modal").innerText()).toContain("A note needs a name.");
    await host.press("Escape");
    await host.runCommand("New note");
    await host.page.keyboard.type("fresh");
    for (const key of ["Shift+Tab", "Shift+Tab", "Enter"]) await host.press(key);
    expect(await host.files()).toContain("fresh.md");
    expect(await host.page.locator(".modal").count()).toBe(0);
  });

  test("a notice goes when its time is up, or when it is clicked", async () => {
    const host = await launchFixture();
    await host.evaluate(({ obsidian }) => void [new obsidian.Notice("brief", 50), new obsidian.Notice("lasting", 0)]);
    await host.page.getByText("brief").waitFor({ state: "detached" });
    await (await host.waitForNotice("lasting")).click();
    expect(await host.page.locator(".notice").count()).toBe(0);
    await host.evaluate(({ obsidian }) => void new obsidian.Notice("in the way", 0));
    await host.dismissNotices();
    expect(await host.page.locator(".notice").count()).toBe(0);
    expect(await host.notices()).toEqual(["brief", "lasting", "in the way"]);
  });
});

describeInHost("settings", () => {
  test("a control saves what is valid, and suggests folders", async () => {
    const host = await launchFixture();
    await host.openSettings();
    const field = host.setting("Folder").getByRole("textbox");
    await field.fill(".git");
    expect(await host.setting("Folder").innerText()).toContain("Choose a visible folder.");
    expect(await host.writes()).toEqual([]);
    await field.fill("sou");
    await host.press("Enter");
    expect(await savedSettings(host)).toMatchObject({ folder: "sources" });
  });

  test.each([1280, 390])("rows appear, lists change and pages open at %i px", async (width) => {
    const host = await launchFixture({ width });
    await host.openSettings();
    expect(await host.setting("Timeout").isVisible()).toBe(false);
    await host.setting("Use the network").getByRole("checkbox").click();
    await host.setting("Timeout").getByRole("spinbutton").fill("30");
    await host.setting("methods").getByLabel("Delete").click();
    await host.setting("No axes.").waitFor();
    await host.page.getByLabel("Add axis").or(host.page.getByText("+ Add axis")).click();
    await host.setting("Say hello").click();
    await host.setting("Advanced").click();
    await host.setting("Prompt").getByRole("textbox").fill("Be brief.");
    await host.settle();
    expect(await savedSettings(host)).toMatchObject({
      online: true,
      timeout: 30,
      axes: ["systems"],
      prompt: "Be brief.",
    });
    expect(await host.notices()).toEqual(["Hello"]);
  });

  test("the private API opens the hotkeys, unless it is taken away", async () => {
    const host = await launchFixture();
    await host.evaluate(({ app }) => {
      app.setting.open();
      app.setting.openTabById("hotkeys").setQuery("Fixture: St");
    });
    expect(await host.page.locator(".setting-item-name").allTextContents()).toEqual(["Fixture: Stamp"]);
    const bare = await launchFixture({ privateApi: false });
    expect(await bare.evaluate(({ app }) => [app.setting, app.hotkeyManager])).toEqual([undefined, undefined]);
  });
});
