import { switchTool } from "../../../src/core/workspace/setup/tools";
import { describeInHost } from "../../host/index.js";
import { field, inDialog, launchWithWiki } from "../vault";

const ESSAY = "Lit/synthesis/Silt.md";
const files = { [ESSAY]: "# Silt\n\n“Sediment flux fell by 15% per kilometre” [[vale2021tidal]].\n" };
const switchingOn = (tool) => (wiki) => wiki.run(switchTool(tool, true));

async function more(host, name) {
  await host.runCommand("More…");
  await host.page.locator(".suggestion-title").getByText(name, { exact: true }).click();
}

describeInHost("audit, scores and inventory", () => {
  test("a verdict follows the page, leads to its evidence and is saved", async () => {
    const host = await launchWithWiki({ files });
    const verdict = (text) => host.page.locator("summary .litwiki-outcome", { hasText: text }).waitFor();
    await host.openFile(ESSAY);
    await more(host, "Audit this page");
    await verdict("Contradicted");
    await inDialog(host, "vale2021tidal.clip.md").click();
    await host.page.locator(".workspace-tab-header", { hasText: "vale2021tidal.clip" }).waitFor();
    expect(await host.activeFile()).toBe("Lit/raw/vale2021tidal/vale2021tidal.clip.md");

    await host.writeExternally(ESSAY, files[ESSAY].replace("15%", "1.5%"));
    await more(host, "Audit the wiki");
    await verdict("Unresolved");
    await inDialog(host, "Save as a page").click();
    await host.page.locator(".notice", { hasText: "Saved the report" }).waitFor();
    const report = (await host.files()).find((path) => path.endsWith("-audit.md"));
    expect(await host.read(report)).toContain("stands in Vale 2021");
    await host.runCommand("More…");
    await host.page.locator(".suggestion-title", { hasText: "Audit the wiki" }).waitFor();
    expect(await host.page.locator(".suggestion-title").allInnerTexts()).not.toContain("Score pages");
  });

  test("scores unfold to their parts", async () => {
    const host = await launchWithWiki({ files, prepare: switchingOn("librarian") });
    await more(host, "Score pages");
    await host.page.locator(".modal summary", { hasText: /Silt.*Flagged/ }).click();
    await host.page.getByText("It rests on 1 work by 1 first author.").waitFor();
    expect(await host.page.locator(".modal tr").count()).toBe(10);
  });

  test("a record and a candidate are added, a refusal keeps what was typed, and a view is saved", async () => {
    const host = await launchWithWiki({ prepare: switchingOn("inventory") });
    const row = (text) => host.page.locator(".litwiki-tracked", { hasText: text });
    await more(host, "Manage the inventory…");
    await inDialog(host, "New record…").click();
    await field(host, "Title").fill("Why silt?");
    await field(host, "Links").fill("gone");
    await inDialog(host, "Add").click();
    await host.page.getByText("cannot be linked to").waitFor();
    await field(host, "Links").fill("vale2021tidal");
    await inDialog(host, "Add").click();
    await host.page.locator(".notice").getByText("Added question Why silt?", { exact: true }).waitFor();
    await row("Why silt?").getByLabel("Edit").click();
    await field(host, "Priority").selectOption("p1");
    await inDialog(host, "Save").click();
    await row("p1 · proposed · question").waitFor();

    await inDialog(host, "New record…").click();
    await field(host, "Kind").selectOption("candidate");
    await field(host, "Identifier or title").fill("10.5555/mud.2");
    await inDialog(host, "Add").click();
    await row("10.5555/mud.2").waitFor();
    await host.page.locator(".modal").getByLabel("Kind").selectOption("question");
    await inDialog(host, "Save as a view…").click();
    await host.page.locator(".modal input").fill("Questions");
    await inDialog(host, "Save").click();
    await host.page.locator(".notice", { hasText: "Saved the view" }).waitFor();
    expect(await host.read("Lit/inventory/views/questions.md")).toMatch(/Why silt\?\]\] \| question \| proposed \| p1/);
    expect(await host.read("Lit/candidates.md")).toContain("doi:10.5555/mud.2");
  });
});
