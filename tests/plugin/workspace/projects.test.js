import { bindManuscript } from "../../../src/core/writing/manuscript/binding";
import { changeMembers } from "../../../src/core/workspace/projects/membership";
import { newProject } from "../../../src/core/workspace/projects/operations";
import { describeInHost } from "../../host/index.js";
import { field, inDialog, launchWithWiki } from "../vault";

const PAGE = "Lit/projects/thesis.md";
const VALE = "Lit/sources/vale2021tidal.md";
const DRAFT = `Sediment flux falls along the estuary [@vale2021tidal] and on the shelf [@nobody2020mud].

We surveyed a salt marsh with an acoustic Doppler current profiler, near the turbidity maximum.
`;

const choose = (host, name) => host.page.locator(".suggestion-title").getByText(name, { exact: true }).click();

async function more(host, name) {
  await host.runCommand("More…");
  await choose(host, name);
}

describeInHost("projects and assessments", () => {
  test("a project is started from a paper, filled, exported, renamed, archived and restored", async () => {
    const host = await launchWithWiki({ files: { "Draft.md": DRAFT } });
    await host.openFile(VALE);
    await more(host, "Add to a project…");
    await choose(host, "New project…");
    await field(host, "Name").fill("Thesis");
    await inDialog(host, "Start").click();
    await host.page.getByText("State the project's goal").waitFor();
    await field(host, "Goal").fill("Explain where silt goes");
    await inDialog(host, "Start").click();
    await host.waitForNotice("Added vale2021tidal to Thesis");
    await host.fileMenu("Draft.md", "Add to a project…");
    await choose(host, "Thesis");
    await host.waitForNotice("Draft.md to Thesis");
    expect(await host.read(PAGE)).toMatch(/Draft\.md[^]*Vale 2021/);
    expect(await host.read("Draft.md")).toBe(DRAFT);

    await more(host, "Manage projects…");
    await choose(host, "Thesis");
    await host.page.locator(".workspace-tab-header", { hasText: "thesis" }).waitFor();
    await more(host, "Export this project");
    await host.waitForNotice(/Exported to Lit\/outputs\/projects\/.*-thesis\.zip/);
    await more(host, "Rename this project…");
    await host.page.locator(".modal input").fill("Book");
    await inDialog(host, "Rename").click();
    await host.page.locator(".modal", { hasText: "book.md" }).waitFor();
    await inDialog(host, "Rename").click();
    await host.waitForNotice("Renamed the project");
    expect(await host.read(VALE)).toContain("projects: [Book]");
    await host.openFile("Lit/projects/book.md");
    await more(host, "Archive this project");
    await host.waitForNotice("Archived the project");
    await more(host, "Manage projects…");
    await choose(host, "Restore an archived project…");
    await choose(host, "Book");
    await host.waitForNotice("Restored the project");
    expect(await host.read("Lit/projects/book.md")).not.toContain("archived");
  });

  test("a manuscript that is renamed, and whose folder is then moved, is followed when the user agrees", async () => {
    const prepare = async (wiki) => {
      wiki.write("../Book/One.md", DRAFT);
      await wiki.run(bindManuscript("../Book/One.md"));
      await wiki.run(newProject("Thesis", "Explain silt"));
      await wiki.run(changeMembers("Thesis", ["../Book/One.md"], true));
    };
    const host = await launchWithWiki({ prepare, files: { "Book/One.md": DRAFT } });
    await host.openFile("Book/One.md");
    const rename = (...paths) =>
      host.evaluate(({ app }, [from, to]) => app.vault.rename(app.vault.getAbstractFileByPath(from), to), paths);
    await rename("Book/One.md", "Book/Two.md");
    await host.waitForNotice("Book/One.md is now Book/Two.md.");
    await host.dismissNotices();
    await rename("Book", "Tome");
    const notice = await host.waitForNotice("Book/One.md is now Tome/Two.md.");
    expect((await host.writes()).filter(({ kind }) => kind !== "rename")).toEqual([]);
    await notice.getByRole("button", { name: "Update the wiki" }).click();
    await host.waitForNotice("Followed 1 moved manuscript");
    for (const path of ["Lit/wiki.md", PAGE, VALE]) {
      expect(await host.read(path)).toContain("../Tome/Two");
      expect(await host.read(path)).not.toContain("Book/");
    }
  });

  test("the Library's selection joins a project after a preview", async () => {
    const host = await launchWithWiki({ prepare: (wiki) => wiki.run(newProject("Thesis", "Explain silt")) });
    await host.runCommand("Open the library");
    const row = host.page.getByRole("listbox").getByRole("option").first();
    await row.waitFor();
    await host.page.getByLabel("Select all").click();
    await row.click({ button: "right" });
    await host.clickMenuItem("Add to a project…");
    await choose(host, "Thesis");
    await inDialog(host, "Add").click();
    await host.waitForNotice("Added 2 members to Thesis");
    expect(await host.read(PAGE)).toContain("## Papers (2)");
  });

  test("an assessment offers a citation and a search, and is saved", async () => {
    const host = await launchWithWiki({ files: { "Draft.md": DRAFT } });
    await host.fileMenu("Draft.md", "Assess against the wiki");
    await inDialog(host, "Copy citation").click();
    await host.waitForNotice("Copied");
    expect(await host.clipboard()).toMatch(/^\[@\w*moor2019sediment]$/);
    await host.page.locator(".modal summary", { hasText: "not in the wiki" }).click();
    await inDialog(host, "Research").click();
    expect(await field(host, "Topic or question").inputValue()).toBe("nobody2020mud");
    await inDialog(host, "Cancel").click();
    expect([await host.writes(), await host.requests()]).toEqual([[], []]);
    await inDialog(host, "Save as a page").click();
    await host.waitForNotice("Saved the report");
    const report = (await host.files()).find((path) => path.endsWith("-assess-draft.md"));
    expect(await host.read(report)).toContain("## Works that it cites (1)");
  });
});
