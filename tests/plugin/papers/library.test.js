import { PAPERS, paper } from "../../core/papers/library/shelf";
import { describeInHost, launch } from "../../host/index.js";
import { inDialog, launchWithWiki } from "../vault";

const SETTINGS = { "Lit/wiki.md": "---\nlitwiki_format: 1\naxes: [methods]\n---\n" };
const pagesOf = (papers) =>
  Object.fromEntries(papers.map(([key, given]) => [`Lit/sources/${key}.md`, paper(key, given)]));

const rows = (host) => host.page.getByRole("listbox").getByRole("option");
const titles = (host) => host.page.locator(".litwiki-library-row-title").allInnerTexts();
const button = (host, name) => host.page.locator(".litwiki-library").getByRole("button", { name, exact: true });
const shows = (host, text, timeout) =>
  host.page.locator(".litwiki-library").getByText(text).first().waitFor({ timeout });

async function pickNamed(host, text) {
  await host.page.locator(".prompt-input").fill(text);
  await host.press("Enter");
}

async function library(files = {}) {
  const host = await launchWithWiki({ files });
  await host.runCommand("Open the library");
  await rows(host).first().waitFor();
  return host;
}

describeInHost("the library tab", () => {
  test("by keyboard alone, filters, opens, and changes a selection after a preview", async () => {
    const host = await library();
    await host.page.keyboard.type("observables:sedi");
    await host.press("Enter");
    expect(await host.page.getByLabel("Filter the library").inputValue()).toBe("observables:sediment-flux ");
    for (const key of ["ArrowDown", "Shift+ArrowDown", "g"]) await host.press(key);
    await pickNamed(host, "skimmed");
    await inDialog(host, "Grade").waitFor();
    expect(await host.writes()).toEqual([]);
    await host.press("Enter");
    await host.waitForNotice("Marked 2 papers as skimmed.");
    expect(await host.page.locator(".litwiki-library-row-grade").allInnerTexts()).toEqual(["Skimmed", "Skimmed"]);

    for (const key of ["Escape", "Delete"]) await host.press(key);
    await host.waitForNotice("Moved vale2021tidal to the library's trash.");
    expect(await titles(host)).toEqual(["Sediment flux rises towards the sea"]);
    await host.press("Enter");
    expect(await host.activeFile()).toBe("Lit/sources/termoor2019sediment.md");
  });

  test("by mouse, stars, files, untags and restores, and never acts on a paper out of sight", async () => {
    const host = await library(pagesOf([["gone", PAPERS.gone]]));
    await button(host, "Starred").click();
    await shows(host, "No paper is starred yet.");
    await button(host, "Show all papers").click();
    await rows(host).first().getByLabel("Star").click();
    await host.waitForNotice("Starred termoor2019sediment.");
    await host.dismissNotices();

    await host.page.getByLabel("Select all").click();
    await host.page.getByLabel("Filter the library").fill("year:2021");
    await shows(host, "1 selected");
    await button(host, "Folder").click();
    await host.page.getByLabel("New folder").fill("Thesis/Chapter 2");
    await host.press("Enter");
    await host.waitForNotice("Added vale2021tidal to Thesis/Chapter 2.");
    await host.dismissNotices();
    await button(host, "Tag").click();
    await pickNamed(host, "remove sed");
    await host.waitForNotice("Removed sediment flux from vale2021tidal.");
    await host.dismissNotices();

    await button(host, "Folders").click();
    await pickNamed(host, "chapter");
    expect(await host.page.getByLabel("Filter the library").inputValue()).toBe('in:"Thesis/Chapter 2" year:2021');
    await host.page.getByLabel("Filter the library").fill("withdrawn");
    await button(host, "Show 1 in the trash").click();
    await rows(host).first().click({ button: "right" });
    await host.clickMenuItem("Restore");
    await host.waitForNotice("Restored gone.");
  });

  test("remembers on the device what was opened, follows outside changes, and survives a restart", async () => {
    const host = await library({ ...pagesOf([["vale", PAPERS.vale]]), "Lit/raw/vale.pdf": "%PDF-1.4" });
    await host.page.getByLabel("Open the PDF").click();
    await host.settle();
    expect(await host.activeFile()).toBe("Lit/raw/vale.pdf");
    await host.openFile("Lit/sources/termoor2019sediment.md");
    await host.runCommand("Open the library");
    await button(host, "Recent").click();
    expect(await titles(host)).toEqual(["Sediment flux rises towards the sea", PAPERS.vale.title]);
    expect(await host.writes()).toEqual([]);
    await host.writeExternally("Lit/sources/vale.md", paper("vale", { title: "<b>Loam</b>" }));
    await shows(host, "<b>Loam</b>");

    await host.restart();
    await shows(host, "2 papers");
    await host.runCommand("Query");
    await host.page.keyboard.type("is:recent year:2019");
    await host.page.locator(".litwiki-query .prompt-results > :only-child", { hasText: "rises towards" }).waitFor();
  });

  test("grades a paper whose day of reading is not known", async () => {
    const host = await launchWithWiki();
    await host.openFile("Lit/sources/vale2021tidal.md");
    await host.waitForCommand("Grade this paper…");
    await host.runCommand("Grade this paper…");
    await pickNamed(host, "full, date");
    await host.waitForNotice("Marked vale2021tidal as read in full.");
    expect(await host.read("Lit/sources/vale2021tidal.md")).toMatch(/^read: full\n(?![^]*read_on)/m);
  });

  test("sorts from its menu, grades an open paper, and hands a selection to the export", async () => {
    const host = await library();
    await button(host, "Sort").click();
    await host.clickMenuItem("Year");
    expect((await titles(host))[0]).toBe("Tidal transport of fine silt");
    await rows(host).first().click();
    await host.runCommand("Grade this paper…");
    await pickNamed(host, "in part");
    await host.page.getByLabel("Which parts?").fill("§2–3");
    await host.press("Enter");
    await host.waitForNotice("Marked vale2021tidal as read in part.");
    expect(await host.read("Lit/sources/vale2021tidal.md")).toContain('read_parts: "§2–3"');

    await host.dismissNotices();
    await host.runCommand("Open the library");
    await shows(host, "Parts");
    const box = rows(host).first().locator("[data-part=select]");
    await box.click();
    await rows(host)
      .last()
      .click({ modifiers: ["Shift"] });
    await button(host, "Export").click();
    await host.page.locator(".modal", { hasText: /2 (works|papers)/ }).waitFor();
  });

  test("on a phone, labels the common actions and keeps the trash in a menu", async () => {
    const host = await launchWithWiki({ width: 390 });
    await host.runCommand("Open the library");
    await host.page.getByLabel("Select all").click();
    const shown = await host.page.locator(".litwiki-selection-actions button:visible").allInnerTexts();
    expect(shown).toEqual(["Tag", "Grade", "Folder", "More…"]);
    await button(host, "More…").click();
    await host.clickMenuItem("Trash");
    await inDialog(host, "Trash").waitFor();
  });

  test("says what to do without a wiki, and without papers", async () => {
    const host = await launch({ files: { "Draft.md": "" } });
    // The palette does not offer it yet, but a tab can outlive its wiki.
    await host.evaluate(
      ({ app }, type) => app.workspace.getLeaf("tab").setViewState({ type, active: true }),
      "literature-wiki-library",
    );
    await button(host, "Set up a wiki").waitFor();
    await host.writeExternally("Lit/wiki.md", SETTINGS["Lit/wiki.md"]);
    await button(host, "Ingest the inbox").waitFor();
  });

  test("holds only a screenful of 10,000 papers, wherever it is scrolled", async () => {
    const numbered = Array.from({ length: 10_000 }, (_, index) => String(index).padStart(4, "0"));
    const host = await launch({
      files: { ...SETTINGS, ...pagesOf(numbered.map((n) => [`k${n}`, { title: `Silt ${n}` }])) },
    });
    await host.runCommand("Open the library", { settle: false });
    await shows(host, "10000 papers", 100_000);
    expect(await rows(host).count()).toBeLessThan(30);
    for (const key of ["ArrowDown", "Shift+End"]) await host.press(key);
    await shows(host, "10000 selected");
    expect((await titles(host)).at(-1)).toBe("Silt 9999");
    await host.page.getByRole("listbox").evaluate((list) => (list.scrollTop = list.scrollHeight / 2));
    await shows(host, "Silt 5005");
    expect(await rows(host).count()).toBeLessThan(30);
    await host.page.getByLabel("Filter the library").fill("4321");
    expect(await titles(host)).toEqual(["Silt 4321"]);
  }, 150_000);
});
