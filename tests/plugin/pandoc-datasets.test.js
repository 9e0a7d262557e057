import { switchTool } from "../../src/core/workspace/setup/tools";
import { describeInHost } from "../host/index.js";
import { field, inDialog, launchWithWiki } from "./vault";

const notice = (host, text) => host.page.locator(".notice", { hasText: text }).first().waitFor();

async function more(host, name) {
  await host.runCommand("More…");
  await host.page.locator(".suggestion-title").getByText(name, { exact: true }).click();
}

describeInHost("copies for Pandoc, and datasets", () => {
  test("a note outside the wiki is copied, and an edited copy is replaced only after a preview", async () => {
    const host = await launchWithWiki({ files: { "Thesis.md": "Flux falls [[vale2021tidal]].\n" } });
    await host.openFile("Thesis.md");
    await more(host, "Make a copy for Pandoc");
    await notice(host, "cites 1 work");
    const copy = await host.read("Thesis.pandoc.md");
    expect(copy).toContain("Flux falls [@vale2021tidal].");
    expect(await host.read("Thesis.pandoc.bib")).toContain("{vale2021tidal,");
    await host.writeExternally("Thesis.pandoc.md", `${copy}Mine.\n`);
    await more(host, "Make a copy for Pandoc");
    await inDialog(host, "Replace").waitFor();
    expect(await host.read("Thesis.pandoc.md")).toContain("Mine.");
    await inDialog(host, "Replace").click();
    while ((await host.read("Thesis.pandoc.md")) !== copy) await host.page.waitForTimeout(50);
  });

  test("dual links are switched on after a preview, and a page with them is copied from its menu", async () => {
    const host = await launchWithWiki();
    await host.openSettingsPage("Pages");
    await host.setting("Dual links").getByRole("combobox").selectOption("all");
    await inDialog(host, "Apply").click();
    await notice(host, "Saved.");
    expect(await host.read("Lit/index.md")).toContain("([Vale 2021](./sources/vale2021tidal.md))");
    await host.page.keyboard.press("Escape");
    await host.fileMenu("Lit/index.md", "Make a copy for Pandoc");
    await notice(host, "is ready for Pandoc");
    expect(await host.read("Lit/index.pandoc.md")).toMatch(/→ @vale2021tidal$/m);
  });

  test("a dataset is added with a suggested paper, profiled from the vault and sampled from a picked file", async () => {
    const csv = "site,depth\nA,1.5\nB,3\n";
    const host = await launchWithWiki({
      files: { "Lit/data/g.csv": csv },
      prepare: (wiki) => wiki.run(switchTool("datasets", true)),
    });
    await more(host, "Add a dataset…");
    await field(host, "Title").fill("Fine silt");
    await inDialog(host, "Add paper").click();
    await inDialog(host, "Add").click();
    await host.page.getByText("a title and a location").waitFor();
    await field(host, "Location").fill("data/g.csv");
    await inDialog(host, "Add").click();
    await host.page.locator(".workspace-tab-header", { hasText: "fine-silt" }).waitFor();
    expect(await host.read("Lit/sources/vale2021tidal.md")).toContain("|Fine silt]]");
    await more(host, "Profile this dataset");
    await inDialog(host, "Add to the manifest").click();
    await notice(host, "Wrote a profile");
    expect(await host.read("Lit/data/fine-silt.md")).toContain("| depth | number | 0 | 2 | 1.5 to 3 |");

    await more(host, "Edit this dataset…");
    await field(host, "Location").fill("/elsewhere/h.csv");
    await inDialog(host, "Save").click();
    await notice(host, "Edited");
    await more(host, "Sample this dataset");
    await host.page
      .getByLabel("Data file")
      .setInputFiles({ name: "h.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
    await inDialog(host, "Read").click();
    await inDialog(host, "Add to the manifest").click();
    await notice(host, "Wrote a sample");
    expect(await host.read("Lit/data/fine-silt.md")).toContain("| A | 1.5 |");
  });
});
