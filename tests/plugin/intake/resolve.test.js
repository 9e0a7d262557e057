import { describeInHost } from "../../host/index.js";
import { scholarlyWeb } from "../../support/replies";
import { field, inDialog, launchWithWiki } from "../vault";

const MUD = { title: "Mudflat erosion in winter storms", authors: ["Quill, Ana"], year: 2020, doi: "10.5555/mud.1" };
const SILT = {
  title: "Tidal transport of fine silt",
  authors: ["Vale, Ida"],
  year: 2021,
  doi: "10.5555/silt.4",
  volume: "4",
};
const PAGE = "Lit/sources/quill2020mudflat.md";

async function paste(text) {
  const host = await launchWithWiki({ respond: scholarlyWeb([MUD, SILT]) });
  await host.runCommand("Add papers by identifier…");
  await field(host, "Papers").fill(text);
  await inDialog(host, "Add").click();
  return host;
}

describeInHost("looking papers up", () => {
  test("a DOI is added through the palette, its page opens, and the notice undoes it", async () => {
    const host = await paste("https://doi.org/10.5555/mud.1");
    const notice = await host.waitForNotice("Added quill2020mudflat");
    expect(await host.read(PAGE)).toContain("metadata_from: crossref");
    await host.settle();
    expect(await host.activeFile()).toBe(PAGE);
    await notice.getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice("Undone");
    expect(await host.read(PAGE)).toBeNull();
  });

  test("a candidate that disagrees is added only with a reason, and the open paper is verified after a preview", async () => {
    const host = await paste("Quill, A. (2002). Mudflat erosion in winter storms. Coasts.");
    await host.page.getByRole("radio", { name: /The year differs/ }).check();
    await inDialog(host, "Add this one").click();
    expect(await host.page.getByRole("alert").innerText()).toContain("Say why");
    await field(host, "Reason").fill("The year was mistyped.");
    await host.press("Enter");
    await host.waitForNotice("not verified");
    expect(await host.read(PAGE)).toContain("Reason: The year was mistyped.");

    await host.openFile("Lit/sources/vale2021tidal.md");
    await host.runCommand("Verify details…");
    await inDialog(host, "Write").click();
    await host.waitForNotice("1 paper verified");
    expect(await host.read("Lit/sources/vale2021tidal.md")).toMatch(/volume: "?4/);
  });

  test("Escape cancels a pick, and verifying offers the candidates for a page that disagrees", async () => {
    const host = await paste(`${MUD.doi}\nQuill, A. (2002). Mudflat erosion in winter storms. Coasts.`);
    await host.page.getByText("none agrees in all three").waitFor();
    await host.press("Escape");
    await host.settle();
    expect([await host.page.locator(".modal").count(), await host.read(PAGE)]).toEqual([0, null]);

    const path = "Lit/sources/vale2021tidal.md";
    await host.writeExternally(path, (await host.read(path)).replace("year: 2021", "year: 2012"));
    await host.settle();
    await host.openFile(path);
    await host.runCommand("Verify details…");
    await host.page.getByRole("radio", { name: /The year differs/ }).check();
    await field(host, "Reason").fill("A reprint.");
    await inDialog(host, "Take this one").click();
    await inDialog(host, "Write").click();
    await host.waitForNotice("completed from your pick");
    expect(await host.read(path)).toContain("Reason: A reprint.");
  });
});
