import { describeInHost } from "../../host/index.js";
import { field, inDialog, launchWithWiki } from "../vault.js";

async function openDialog() {
  const host = await launchWithWiki();
  await host.runCommand("Export…");
  await count(host, "2 papers");
  return host;
}

function count(host, text) {
  return host.page.locator(".litwiki-export-summary").getByText(text).waitFor();
}

describeInHost("the export dialog", () => {
  test("counts as selectors are typed, saves what was counted, and can be undone", async () => {
    const host = await openDialog();
    await field(host, "Filter").fill("nothing");
    await count(host, "0 papers");
    await inDialog(host, "Save").click();
    await host.page.getByRole("alert").getByText("No paper meets every selector").waitFor();

    await field(host, "Filter").fill("author:vale");
    await count(host, /^1 paper$/);
    await field(host, "Save to").fill("Lit/index.md");
    await inDialog(host, "Save").click();
    await host.page.getByRole("alert").getByText("would be a note").waitFor();

    await field(host, "Save to").fill("Thesis/refs");
    await host.press("Enter");
    const notice = await host.waitForNotice("Exported 1 paper to Thesis/refs.bib.");
    expect((await host.read("Thesis/refs.bib")).match(/^@\w+\{.*/gm)).toEqual([
      expect.stringContaining("vale2021tidal"),
    ]);
    await notice.getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice("Undone");
    expect(await host.read("Thesis/refs.bib")).toBeNull();
  });

  test("copies the hits of a search without a write, and previews a lightkone library", async () => {
    const host = await openDialog();
    await field(host, "Format").selectOption("RIS");
    await host.page.getByText("More selectors").click();
    await field(host, "Search").fill("marsh");
    await count(host, /^1 paper$/);
    await inDialog(host, "Copy").click();
    await host.waitForNotice("Copied 1 paper as RIS.");
    expect(await host.clipboard()).toContain("TI  - Sediment flux rises towards the sea");
    expect(await host.writes()).toEqual([]);

    await host.runCommand("Export…");
    expect(await field(host, "Format").inputValue()).toBe("ris");
    await field(host, "Format").selectOption("lightkone");
    await inDialog(host, "Save").click();
    await inDialog(host, "Write").click();
    await host.waitForNotice("Added 2 papers to lightkone/library.json");
    expect(JSON.parse(await host.read("lightkone/library.json")).papers).toHaveLength(2);
  });
});
