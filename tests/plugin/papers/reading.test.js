import { citer } from "../../core/papers/citations/shelf";
import { describeInHost } from "../../host/index.js";
import { field, inDialog, launchWithWiki } from "../vault";

const VALE = "Lit/sources/vale2021tidal.md";
const DUNES = "Dune, P. (2001). Sand waves of the northern shelf. Marine Forms, 4(2), 55–70.";

describeInHost("reading", () => {
  test("the open paper is related and noted on, and a document is registered from its menu", async () => {
    const host = await launchWithWiki({ files: { "Reports/Survey.md": "# The north bank\n" } });
    const told = (text) => host.page.locator(".notice", { hasText: text }).waitFor();
    const choose = (text) => host.page.locator(".suggestion-item", { hasText: text }).click();
    await host.openFile(VALE);
    await host.waitForCommand("Edit details…");
    await host.runCommand("Relate this paper…");
    await choose("Is known through");
    await choose("Sediment flux rises");
    await told("is known through");
    await host.runCommand("Add a dated note…");
    await host.page.getByLabel("Note", { exact: true }).fill("Only one *spring* tide.");
    await inDialog(host, "Add").click();
    await told("Added a note");
    expect(await host.read(VALE)).toMatch(/via: \["\[\[\.\/[^]*\d — Only one \*spring\* tide\./);

    await host.fileMenu("Reports/Survey.md", "Register as an internal work…");
    await field(host, "Authors").fill("Ida Vale");
    await inDialog(host, "Register").click();
    await told("Registered Survey.md");
    expect(await host.read("Lit/sources/doc-survey.md")).toContain('file: "[[../../Reports/Survey]]"');
  });

  test("the queue gives reasons, and a paper or a much-cited reference is set aside from the Library", async () => {
    const host = await launchWithWiki({
      files: { "Lit/sources/a.md": citer("a", [DUNES]), "Lit/synthesis/Silt.md": "[[vale2021tidal]]\n" },
    });
    const giveReason = async () => {
      await host.page.locator(".modal input").fill("Another coast");
      await inDialog(host, "Set aside").click();
    };
    await host.runCommand("Show the reading queue");
    const top = host.page.getByText("Cited once in Silt");
    await top.waitFor();
    await host.press("ArrowDown");
    await host.press("a");
    await giveReason();
    await top.waitFor({ state: "hidden" });

    await host.page.getByRole("button", { name: "Most cited" }).click();
    await host.page.locator(".litwiki-cited-row").getByLabel("Set aside").click();
    await giveReason();
    await host.page.locator(".litwiki-cited-row").waitFor({ state: "hidden" });
    await host.page.getByRole("button", { name: "All", exact: true }).click();
    await host.page.locator(".mod-set-aside").nth(1).waitFor();
    expect(await host.read(VALE)).toContain("set_aside: Another coast");
  });
});
