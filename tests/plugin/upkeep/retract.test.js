import { renderBlock } from "../../../src/core/markdown/block-edits";
import { retractSource } from "../../../src/core/upkeep/retract/retract";
import { describeInHost } from "../../host/index.js";
import { REVISED, article, clipOfArticle, quoteArticle } from "../../support/article";
import { contents, field, inDialog, launchWithWiki } from "../vault";

const KEY = "reed2021settling";
const [PAGE, ESSAY] = [`Lit/sources/${KEY}.md`, "Lit/synthesis/silt.md"];

async function prepare(wiki) {
  await wiki.ingest(clipOfArticle({ title: "Settling of mud among reeds", author: ["Nia Reed"] }));
  quoteArticle(wiki, KEY);
}

async function more(host, name) {
  await host.openFile(PAGE);
  await host.runCommand("More…");
  await host.page.locator(".suggestion-item", { hasText: name }).click();
}

describeInHost("retracting and refreshing", () => {
  test("warns, needs a reason, previews, and can be taken back from the file menu", async () => {
    const host = await launchWithWiki({ prepare });
    const before = await host.read(ESSAY);
    await more(host, "Retract from this wiki…");
    await host.page.getByText("It is the only source of synthesis/silt.md.").waitFor();
    await inDialog(host, "Preview").click();
    await host.page.getByText("Say why you retract it").waitFor();
    await field(host, "Reason").fill("The gauge was miscalibrated");
    await inDialog(host, "Preview").click();
    await inDialog(host, "Retract").click();
    await host.waitForNotice(`Retracted ${KEY} from this wiki`);
    expect(await host.read(ESSAY)).toContain("==⚠ retracted from this wiki");

    await host.fileMenu(PAGE, "Take back into this wiki…");
    await inDialog(host, "Take back").click();
    await host.waitForNotice("back into this wiki");
    expect(await host.read(ESSAY)).toBe(before);
  });

  test("offers to compile a marked synthesis again", async () => {
    const block = renderBlock({ name: "synthesis", rows: ["- *It rises* ([[../sources/vale2021tidal|Vale 2021]])"] });
    const host = await launchWithWiki({
      async prepare(wiki) {
        wiki.edit("observables/sediment-flux.md", (text) => `${text}\n${block}\n`);
        await wiki.run(retractSource("vale2021tidal", "Wrong estuary"));
      },
    });
    await host.clickRibbon("Open Literature Wiki");
    await host.page.getByRole("button", { name: "Compile again…" }).click();
    await host.page.locator(".modal", { hasText: "sediment flux" }).waitFor();
    expect(await host.page.locator(".modal").innerText()).not.toContain("Vale 2021");
  });

  test("shows what changed, writes nothing on a skip, and keeps and flags on a yes", async () => {
    const host = await launchWithWiki({ prepare, respond: () => article(REVISED) });
    const before = await contents(host);
    await more(host, "Refresh web sources…");
    await inDialog(host, "Refresh all").waitFor();
    expect(await inDialog(host, "Refresh those due").count()).toBe(0);
    await inDialog(host, "Refresh all").click();
    await inDialog(host, "Review…").waitFor();
    await inDialog(host, "Review…").click();
    await host.page.getByText("Extract e1 no longer stands").waitFor();
    expect(await host.page.locator(".litwiki-diff-line.mod-added").innerText()).toContain("15%");
    await inDialog(host, "Skip").click();
    expect(await contents(host)).toEqual(before);

    await inDialog(host, "Review…").click();
    await inDialog(host, "Keep and flag").click();
    await host.page.getByText("It can be undone.").waitFor();
    await inDialog(host, "Flag").click();
    await host.waitForNotice("Saved the new text");
    expect(await host.files()).toContain(`Lit/raw/${KEY}/${KEY}.copy-2.clip.md`);
    expect(await host.read(ESSAY)).toContain("==⚠ changed on the web");
  });
});
