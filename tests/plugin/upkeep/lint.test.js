import { describeInHost, launch } from "../../host/index.js";
import { inDialog, launchWithWiki } from "../vault";

const RIBBON = "Open Literature Wiki";
const CONCEPT = "observables/sediment-flux.md";

/** Two dead links, in the fifth and seventh lines of a page that the index lists. */
async function checked(options) {
  const prepare = async (wiki) => {
    wiki.write("synthesis/tides.md", "# Tides\n\nAn idea.\n\nSee [[spring tides]].\n\nAnd [[neap cycle]].\n");
    await wiki.cli("index");
    wiki.edit(CONCEPT, (text) => text.replace("<!-- AUTO:BEGIN", "See [[tides]].\n\n<!-- AUTO:BEGIN"));
  };
  const host = await launchWithWiki({ prepare, ...options });
  await host.clickRibbon(RIBBON);
  const group = host.page.locator('[data-rule="dead-link"]');
  await group.waitFor();
  return { host, group, finding: (text) => group.locator(".litwiki-finding", { hasText: text }) };
}

describeInHost("the Check tab", () => {
  test("opens from the ribbon with findings by rule, and a click goes to the line", async () => {
    const { host, group, finding } = await checked();
    expect(await group.locator("summary .litwiki-flair").innerText()).toBe("2");
    expect(await host.page.locator(".litwiki-coverage p").count()).toBeGreaterThan(0);
    await finding("neap cycle").getByText("line 7").click();
    await host.settle();
    expect(await host.activeFile()).toBe("Lit/synthesis/tides.md");
    expect(await host.evaluate(({ app }) => app.workspace.activeEditor.editor.getCursor().line)).toBe(6);
  });

  test("a finding asks for Obsidian's preview of its page", async () => {
    const { host, finding } = await checked();
    await finding("neap cycle").getByText("line 7").hover();
    expect((await host.previews()).at(-1)).toBe("Lit/synthesis/tides.md");
  });

  test("filters, and follows an edit without being asked", async () => {
    const { host, group, finding } = await checked();
    await host.page.getByPlaceholder("Filter findings…").fill("neap");
    expect(await host.page.locator(".litwiki-finding").count()).toBe(1);
    await host.writeExternally("Lit/synthesis/tides.md", "# Tides\n\nSee [[spring tides]].\n");
    await host.page.getByText("No finding matches the filter.").waitFor();
    await host.page.getByPlaceholder("Filter findings…").fill("");
    await finding("spring tides").waitFor();
    expect(await group.locator(".litwiki-finding").count()).toBe(1);
  });

  test("previews a fix for all, and writes only after a yes", async () => {
    const { host, group } = await checked();
    await group.getByRole("button", { name: "Options for" }).click();
    await host.clickMenuItem("Fix all…");
    await host.page.locator(".litwiki-diff-line.mod-added").first().waitFor();
    expect(await host.writes()).toEqual([]);
    await inDialog(host, "Apply").click();
    await host.waitForNotice("Fixed 2 findings");
    await group.waitFor({ state: "detached" });
  });

  test("dismisses a finding, switches a rule off, and saves a report", async () => {
    const { host, group, finding } = await checked();
    await finding("neap cycle").getByRole("button", { name: "Dismiss" }).click();
    await finding("neap cycle").waitFor({ state: "detached" });
    await host.dismissNotices();
    await host.page.getByRole("button", { name: "Save as a report" }).click();
    await host.waitForNotice("Saved as outputs/");
    await host.settle();
    const report = await host.read(await host.activeFile());
    expect(report).toContain("spring tides");
    expect(report).not.toContain("neap cycle");

    await group.getByRole("button", { name: "Options for" }).click();
    await host.clickMenuItem("Switch this rule off");
    await group.waitFor({ state: "detached" });
    expect(await host.read("Lit/wiki.md")).toContain("rules_off: [dead-link]");
  });

  test("fits a phone's width in every tab", async () => {
    const { host } = await checked({ width: 390 });
    for (const [name, content] of [
      ["Check", ".litwiki-finding"],
      ["Review", ".litwiki-proposal"],
      ["History", ".litwiki-empty"],
    ]) {
      await host.page.getByRole("tab", { name }).click();
      await host.page.locator(content).first().waitFor();
      expect(await host.page.locator(".litwiki-list").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    }
  });

  test("offers the set-up in a vault that has no wiki", async () => {
    const host = await launch();
    await host.clickRibbon(RIBBON);
    await host.page.getByRole("button", { name: "Set up a wiki" }).click();
    await inDialog(host, "Create wiki").click();
    await host.page.getByText("Nothing needs your attention.").waitFor();
    expect(await host.files()).toContain("Literature/wiki.md");
  });
});
