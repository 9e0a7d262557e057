import { describeInHost, launch } from "../../host/index.js";
import { CLIPS, twoWikis } from "../../support/several";
import { contents, inDialog } from "../vault";

async function launchWithTwo(prepare = async () => {}) {
  const vault = await twoWikis();
  await prepare(vault);
  const host = await launch({ files: { ...vault.files("", { logs: true }), "Clippings/": "" } });
  await host.runCommand("Check the wiki");
  return host;
}

async function choose(host, text) {
  await host.page.locator(".suggestion-item", { hasText: text }).first().click();
  await host.settle();
}

async function more(host, name) {
  await host.dismissNotices();
  await host.runCommand("More…");
  await choose(host, name);
}

async function offeredUnderWikis(host) {
  await host.runCommand("More…");
  await host.page.locator(".suggestion-item").first().waitFor();
  const rows = host.page.locator(".suggestion-item").filter({ has: host.page.getByText("Wikis", { exact: true }) });
  const names = await rows.locator(".suggestion-title").allTextContents();
  await host.press("Escape");
  return names;
}

const switcher = (host, name) => host.page.getByRole("button", { name: `Switch wiki from ${name}` });

describeInHost("several wikis", () => {
  test("one wiki shows none of it", async () => {
    const files = { ...(await twoWikis()).files("Coast"), "Clip.md": CLIPS.mud };
    const host = await launch({ files });
    await host.runCommand("Check the wiki");
    expect(await host.commands()).not.toContain("Switch wiki…");
    expect(await offeredUnderWikis(host)).toEqual([]);
    expect(await host.page.locator(".litwiki-switcher").isVisible()).toBe(false);
    await host.runCommand("Query");
    expect(await host.page.locator(".litwiki-query").textContent()).not.toMatch(/Coast|other wikis/);
    await host.press("Escape");
    await host.fileMenu("Clip.md", "Ingest into the wiki");
    expect(await (await host.waitForNotice("Added")).textContent()).not.toContain("Wiki:");
    await host.openSettings();
    expect(await host.setting("Wiki").first().locator("select").count()).toBe(0);
    expect(await host.page.locator(".modal").textContent()).not.toMatch(/\b(hub|archived?|routing|switch wiki)\b/i);
  });

  test("a page of a wiki that is still being read is not offered for ingesting", async () => {
    const host = await launch({ files: { ...(await twoWikis()).files("Coast"), "Coast/Clip.md": CLIPS.mud } });
    await host.disablePlugin();
    await host.evaluate(({ app }) => void (app.vault.readBinary = () => new Promise(() => {})));
    await host.enablePlugin();
    expect(await host.fileMenu("Coast/sources/vale2021tidal.md")).not.toContain("Ingest into the wiki");
    await host.press("Escape");
    expect(await host.fileMenu("Coast/Clip.md")).toContain("Ingest into the wiki");
  });

  test("the active one follows the note, a switch holds, and a query peeks", async () => {
    const host = await launchWithTwo(async (vault) => vault.write("Clippings/lark.md", CLIPS.lark));
    await host.openFile("Coast/sources/vale2021tidal.md");
    await switcher(host, "Coast").click();
    await choose(host, "Birds");
    await switcher(host, "Birds").waitFor();
    expect(await host.fileMenu("Clippings/lark.md")).toContain("Ingest into Birds");
    await host.press("Escape");
    await host.runCommand("Query");
    expect(await host.page.locator(".litwiki-query-wiki").textContent()).toBe("Birds");
    await host.page.getByPlaceholder("Ask the wiki…").fill("sand waves");
    const glimpse = host.page.locator(".litwiki-peek").getByRole("button", { name: /Sand waves.*Coast/ });
    await glimpse.waitFor();
    expect(await host.page.locator(".suggestion-item").count()).toBe(0);
    await glimpse.click();
    await switcher(host, "Coast").waitFor();
    expect(await host.activeFile()).toBe("Coast/sources/moor2019sand.md");
    expect(await host.writes()).toEqual([]);
  });

  test("a full-text query peeks into an archived wiki, and searches its pages when asked", async () => {
    const host = await launchWithTwo(async (vault) => {
      vault.write("Coast/Field day.md", "# Field day\n\n## Notes\n\nThe theodolite sank.");
      await vault.cli("wikis", "archive", "Coast");
    });
    const [box, peek] = [host.page.getByPlaceholder("Ask the wiki…"), host.page.locator(".litwiki-peek")];
    await host.runCommand("Query");
    await box.fill("sand waves");
    await host.page.getByRole("button", { name: "Full text", exact: true }).click();
    await peek.getByRole("button", { name: /Sand waves.*Coast/ }).waitFor();
    expect(await peek.textContent()).toMatch(/^In archived wikis/);
    await box.fill("theodolite");
    await peek.getByRole("button", { name: /Sand waves/ }).waitFor({ state: "detached" });
    await peek.getByRole("button", { name: /archived wikis too/ }).click();
    await peek.getByRole("button", { name: /Field day/ }).click();
    await host.settle();
    expect([await host.activeFile(), await host.writes()]).toEqual(["Coast/Field day.md", []]);
  });

  test("routing can be changed and undone, and the hub is written when asked for", async () => {
    const host = await launchWithTwo(async (vault) => {
      for (const name of ["lark", "mud", "tax"]) vault.write(`Clippings/${name}.md`, CLIPS[name]);
    });
    const before = await contents(host);
    await more(host, "Route the inboxes…");
    await host.page.getByText("2 files to ingest, 1 to leave").waitFor();
    await host.page.getByLabel("Wiki for Clippings/tax.md").selectOption("Coast");
    await host.page.getByLabel("Wiki for Clippings/mud.md").selectOption("Leave in the inbox");
    await inDialog(host, "Ingest").click();
    const notice = await host.waitForNotice("The inboxes were routed");
    expect(await host.files()).toEqual(
      expect.arrayContaining(["Birds/sources/fenn2021syllables.md", "Coast/sources/marsh2021medieval.md"]),
    );
    await notice.getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice("Undone: the routing");
    expect(await contents(host)).toEqual(before);
    await more(host, "Update and open the hub");
    await host.waitForNotice("Wiki: Birds");
    expect(await host.read("Wiki hub.md")).toContain("Coast]] |  | 2 | 0 | 0 | 3 |");
  });

  test("a wiki is archived, restored and removed", async () => {
    const host = await launchWithTwo();
    await more(host, "Archive this wiki…");
    await host.page.getByLabel("Archive Birds").fill("Season over");
    await inDialog(host, "Archive").click();
    await host.waitForNotice("Archived Birds");
    await host.restart();
    expect(await offeredUnderWikis(host)).toEqual(["Restore an archived wiki…"]);
    expect(await host.commands()).not.toContain("Switch wiki…");
    expect(await host.fileMenu("Birds/sources/reed2021song.md")).not.toContain("Ingest into the wiki");
    await host.press("Escape");
    await host.openFile("Birds/sources/reed2021song.md");
    await host.runCommand("Regenerate indexes");
    await host.waitForNotice("(Season over), so nothing was written");
    await more(host, "Restore an archived wiki…");
    await choose(host, "Season over");
    await host.waitForCommand("Switch wiki…");
    await more(host, "Remove a wiki…");
    for (let at = 0; at < 9; at++) await host.writeExternally(`Birds/Note ${at}.md`, "Mine.");
    await choose(host, "Birds");
    await host.page.locator(".modal input:focus").waitFor();
    await inDialog(host, "Remove").click();
    await host.page.getByText("exactly to remove it").waitFor();
    await host.page.getByLabel("Type “Birds” to confirm").fill("Birds");
    await inDialog(host, "Remove").click();
    await host.waitForNotice("Moved Birds to the trash");
    expect((await host.files()).filter((path) => !path.startsWith("Coast/"))).toEqual([]);
    expect(await host.read(".trash/Birds/wiki.md")).toContain("litwiki_format");
    expect(await host.commands()).not.toContain("Switch wiki…");
  });

  test("a shared vocabulary is included, and a change to it shows without a write", async () => {
    const host = await launchWithTwo();
    await more(host, "Include a shared vocabulary…");
    await choose(host, "Shared vocabulary.md");
    await host.page.getByText("Include Shared vocabulary.md · Birds").waitFor();
    await inDialog(host, "Include").click();
    await host.waitForNotice("by including");
    await host.writeExternally("Shared vocabulary.md", "```yaml\nvocabulary:\n  methods:\n    dawn: Dawn\n```\n");
    await host.page
      .locator(".litwiki-sidebar")
      .getByText(/has no canonical name/)
      .first()
      .waitFor({ state: "attached" });
    await host.runCommand("Regenerate indexes");
    await host.waitForNotice("egenerated");
    expect(await host.read("Birds/sources/holt2021dawn.md")).toContain("methods: [dawn]");
  });
});
