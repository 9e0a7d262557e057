import { describeInHost, launch } from "../../host/index.js";
import { MODEL, scripted } from "../../support/model";
import { twoWikis } from "../../support/several";
import { field, inDialog, launchWithWiki } from "../vault.js";

const DRAFT = "Lit/outputs/related-work-sediment-flux.md";

const count = (host, text) => host.page.locator(".litwiki-export-summary").getByText(text).waitFor();

describeInHost("outputs", () => {
  test("one is made from a concept's menu, opened, and made again through a preview that keeps an edit", async () => {
    const host = await launchWithWiki();
    await host.runCommand("Make an output…");
    await count(host, "2 papers");
    await host.press("Escape");
    await host.fileMenu("Lit/observables/sediment-flux.md", "Make an output…");
    await count(host, "2 papers");
    expect(await field(host, "Term").inputValue()).toBe("observables/sediment-flux");
    await inDialog(host, "Make").click();
    await host.waitForNotice("from 2 papers");
    await host.page.getByText("related-work-sediment-flux").first().waitFor();
    await host.settle();
    expect(await host.activeFile()).toBe(DRAFT);

    await host.writeExternally(DRAFT, (await host.read(DRAFT)).replace("## This work\n", "$&\nMine.\n"));
    const page = "Lit/sources/vale2021tidal.md";
    await host.writeExternally(page, (await host.read(page)).replace("## Gist\n\n", "$&A fine survey of it. "));
    await host.runCommand("More…");
    await host.page.getByText("Make this output again…").click();
    await inDialog(host, "Make again").click();
    await host.waitForNotice("again from 2 papers");
    expect(await host.read(DRAFT)).toMatch(/Your gist:\*\* A fine survey[^]*\nMine\.\n/);
  });

  test("a plan asks its questions first, draws on another wiki, and leads on to research", async () => {
    const vault = await twoWikis();
    await vault.cli("tools", "plans", "on", "--wiki", "Birds");
    const host = await launch({ files: vault.files(), width: 390, theme: "dark" });
    await host.openFile("Birds/index.md");
    await host.runCommand("Make an output…");
    await host.page.locator(".modal select").first().selectOption("roadmap");
    await field(host, "Subject").fill("Waders on silt");
    await inDialog(host, "Make").click();
    const row = (text) => host.page.locator(".modal .setting-item", { hasText: text });
    await row("What will be true").locator("textarea").fill("A census by June.");
    await row("Draw on Coast").locator(".checkbox-container").click();
    expect(await host.writes()).toEqual([]);
    await inDialog(host, "Make").click();
    await (await host.waitForNotice("from 2 papers")).getByRole("button", { name: "Research the gaps…" }).click();
    expect(await field(host, "Topic or question").inputValue()).toBe("Waders on silt");
    expect(await host.read("Birds/outputs/roadmap-waders-on-silt.md")).toMatch(
      /## Goal\n\nA census by June\.[^]*## From the wiki Coast\n\n- .*Vale 2021/,
    );
  });

  test("a project's page gives its papers, and Undo takes the output back", async () => {
    const prepare = async (wiki) => {
      await wiki.cli("project", "new", "Thesis", "--goal", "Finish");
      await wiki.cli("project", "add", "Thesis", "vale2021tidal");
    };
    const host = await launchWithWiki({ prepare });
    await host.openFile("Lit/projects/thesis.md");
    await host.runCommand("Make an output…");
    await count(host, /^1 paper$/);
    await inDialog(host, "Make").click();
    const notice = await host.waitForNotice("from 1 paper");
    expect(await host.read("Lit/projects/thesis.md")).toContain("related-work-thesis");
    await notice.getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice(/Undid|Undone/i);
    expect(await host.read("Lit/outputs/related-work-thesis.md")).toBeNull();
  });

  test("the Library gives its filter or its selection, and a template is one click away", async () => {
    const host = await launchWithWiki();
    await host.runCommand("Open the library");
    await host.page.getByLabel("Filter the library").fill("author:vale ");
    await host.runCommand("Make an output…");
    await count(host, /^1 paper$/);
    await field(host, "Filter").fill("nothing");
    await count(host, "0 papers");
    await inDialog(host, "Make").click();
    await host.page.getByRole("alert").getByText("No paper meets every selector").waitFor();
    await host.press("Escape");

    await host.page.getByLabel("Select all").click();
    await host.page.locator(".litwiki-selection").getByRole("button", { name: "More…" }).click();
    await host.clickMenuItem("Make an output…");
    await count(host, /^1 paper$/);
    await field(host, "Kind").selectOption("Slides");
    await inDialog(host, "Edit the template").click();
    await host.waitForNotice("Copied the template");
    expect(await host.read("Lit/outputs/templates/slides.md")).toContain("{{findings}}");
  });

  test("a model's prose is agreed to, reviewed and labelled", async () => {
    const respond = scripted(({ citing }) => ({
      paragraph: [citing("1.5%", "Sediment flux fell along the estuary.")],
    }));
    const host = await launchWithWiki({ respond });
    await host.openSettingsPage("Model");
    await host.setting("Model address").locator("input").fill(MODEL.LITWIKI_MODEL_URL);
    await host.setting("Model name").locator("input").fill("toy");
    await host.press("Escape");
    await host.openFile("Lit/observables/sediment-flux.md");
    await host.runCommand("Make an output…");
    await host.page.locator(".modal .checkbox-container").click();
    await inDialog(host, "Make").click();
    await host.page.getByText(/This sends sentences .* to toy/).waitFor();
    expect(host.requests()).toEqual([]);
    await inDialog(host, "Send").click();
    await inDialog(host, "Accept").click();
    await host.waitForNotice("Accepted 1 proposal");
    expect(await host.read(DRAFT)).toContain("model toy, and may be wrong:** *Sediment flux fell along the estuary.*");
  });
});
