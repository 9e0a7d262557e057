import { describeInHost } from "../host/index.js";
import { inDialog, launchWithWiki } from "./vault";

const PATHS = "Axes and paths";
const HOTKEY_ROW = "Hotkey to regenerate indexes";

async function settings(options, page) {
  const host = await launchWithWiki(options);
  await host.openSettings();
  await host.setting("Key style").waitFor();
  if (page) await host.setting(page).click();
  return host;
}

describeInHost("the settings tab", () => {
  test("begins with what a new user needs, and keeps the rest on pages", async () => {
    const host = await settings();
    const rows = host.page.locator(
      ".modal .setting-item:not(.mod-navigable, .setting-item-heading) .setting-item-name",
    );
    expect(await rows.allInnerTexts()).toEqual([
      "Wiki",
      "Inbox folder",
      "Key style",
      "Look up PDFs as they are ingested",
      HOTKEY_ROW,
      "List every command in the palette",
    ]);
  });

  test("suggests folders, offers to move what is there, and updates the links", async () => {
    const host = await settings(
      { files: { "Lit/papers/": "", "Lit/synthesis/a.md": "[[../sources/vale2021tidal]]" } },
      PATHS,
    );
    await host.setting("Sources folder").getByRole("textbox").fill("pap");
    await host.page.locator(".suggestion-item", { hasText: "papers" }).click();
    await host.setting("Sources folder").getByRole("button", { name: "Apply" }).click();
    await host.page.getByText("“sources” holds 2 files").waitFor();
    await inDialog(host, "Move").click();
    await host.page.getByText("sources/vale2021tidal.md → papers/vale2021tidal.md").waitFor();
    await inDialog(host, "Move").click();
    await host.waitForNotice("The sources folder is now papers");
    expect(await host.read("Lit/synthesis/a.md")).toBe("[[../papers/vale2021tidal]]");
    expect(await host.read("Lit/wiki.md")).toContain("sources_folder: papers");
  });

  test.each([
    ["Sources folder", "../Elsewhere", "must be inside the wiki"],
    ["Sources folder", "raw", "cannot share a path"],
    ["Inbox folder", "../../Downloads", "inside the vault"],
    ["Index file", "index.txt", "must end in .md"],
  ])("refuses %s at %s", async (name, path, reason) => {
    const host = await settings({}, name === "Inbox folder" ? undefined : PATHS);
    await host.setting(name).getByRole("textbox").fill(path);
    await host.press("Enter");
    expect(await host.setting(name).getByRole("alert").innerText()).toContain(reason);
    expect(await host.writes()).toEqual([]);
  });

  test("renames an axis everywhere, and stores an option in wiki.md", async () => {
    const host = await settings({}, PATHS);
    await host.page.getByRole("button", { name: "Rename observables" }).click();
    await host.page.getByRole("textbox", { name: "Rename observables" }).fill("quantities");
    await host.press("Enter");
    await inDialog(host, "Rename").click();
    await host.setting("Quantities folder").waitFor();
    expect(await host.read("Lit/sources/vale2021tidal.md")).toContain("\nquantities: [sediment-flux]");

    await host.press("Escape");
    await host.openSettingsPage("Pages");
    await host.setting("Gist heading").getByRole("combobox").selectOption("For future agents");
    await host.settle();
    expect(await host.read("Lit/wiki.md")).toContain("gist_heading: For future agents");
  });

  test("shows the hotkey, and leads to it", async () => {
    const binding = { "literature-wiki:regenerate-indexes": [{ modifiers: ["Mod", "Alt"], key: "R" }] };
    const host = await settings({ files: { ".obsidian/hotkeys.json": JSON.stringify(binding) } });
    expect(await host.setting(HOTKEY_ROW).locator(".setting-hotkey").innerText()).toMatch(/Ctrl.*Alt.*R/);
    await host.setting(HOTKEY_ROW).getByRole("button", { name: "Change" }).click();
    expect(await host.page.locator(".modal .setting-item-name").allInnerTexts()).toEqual([
      "Literature Wiki: Regenerate indexes",
    ]);
  });

  test("says where to find the hotkey when Obsidian's private API is gone", async () => {
    const host = await settings({ privateApi: false });
    await host.setting(HOTKEY_ROW).getByRole("button", { name: "Set a hotkey" }).click();
    expect(await host.notices()).toContainEqual(
      expect.stringContaining("search for “Literature Wiki: Regenerate indexes”"),
    );
  });
});
