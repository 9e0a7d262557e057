import { describeInHost } from "../../host/index.js";
import { scholarlyWeb } from "../../support/replies";
import { inDialog, launchWithWiki } from "../vault";

const PAGE = "Lit/sources/vale2021tidal.md";
const SILT = { title: "Tidal transport of fine silt", authors: ["Vale, Ida"], year: 2021, doi: "10.5555/silt.4" };
const RETRACTED = { ...SILT, updates: [{ type: "retraction", doi: "10.5555/notice.1", on: [2024, 5, 1] }] };
const CHECK = "Check for retractions and corrections";

describeInHost("notices", () => {
  test("a check shows what it found, and the page, the Library and the query box say so", async () => {
    const host = await launchWithWiki({ respond: scholarlyWeb([RETRACTED]) });
    await host.runCommand(CHECK);
    const dialog = host.page.locator(".litwiki-notices");
    await dialog.getByText("Retracted on 2024-05-01").waitFor();
    expect(await dialog.innerText()).toMatch(/1 new notice[^]*1 paper checked, 1 cannot be checked/);
    expect(await dialog.getByRole("link").getAttribute("href")).toBe("https://doi.org/10.5555/notice.1");
    await inDialog(host, "Vale 2021").click();
    await host.settle();
    expect(await host.activeFile()).toBe(PAGE);
    expect(await host.read(PAGE)).toContain("[!danger] This paper has been retracted");
    expect(await host.read("Lit/observables/sediment-flux.md")).toContain("**RETRACTED**");

    await host.runCommand("Open the library");
    expect(await host.page.locator(".mod-retracted").innerText()).toBe("Retracted");
    await host.runCommand("Query");
    await host.page.keyboard.type("fine silt");
    expect(await host.page.locator(".litwiki-retracted").innerText()).toContain("Retracted on 2024-05-01");
  });

  test("one paper is checked from its menu, and a failure is shown as unknown", async () => {
    const respond = () => ({ status: 429, headers: { "retry-after": "600" }, body: "" });
    const host = await launchWithWiki({ respond });
    await host.runCommand("Open the library");
    await host.page.getByText(SILT.title).waitFor();
    const before = await host.read(PAGE);
    await host.fileMenu(PAGE, "Check this paper for retractions");
    await host.page.getByText(/Unknown: 1 paper.*status 429/).waitFor();
    await host.waitForNotice("Nothing could be checked");
    expect(await host.read(PAGE)).toBe(before);
  });

  test("on a phone, no notice lies across the result", async () => {
    const host = await launchWithWiki({ width: 390 });
    await host.runCommand(CHECK);
    await host.page.locator(".litwiki-notices").waitFor();
    expect(await host.notices()).toContainEqual(expect.stringContaining("Nothing could be checked"));
    expect(await host.page.locator(".notice .litwiki-notice").count()).toBe(0);
  });

  test("a preprint's published details are taken from the result", async () => {
    const preprint = { title: "Mud in motion", authors: ["Quill, Ana"], year: 2021, arxiv: "2104.01230" };
    const published = { ...preprint, arxiv: undefined, venue: "Coasts", doi: "10.5555/mud.1" };
    const page =
      '---\ncitekey: mud\ntitle: Mud in motion\nauthors: ["Quill, Ana"]\nyear: 2021\narxiv: "2104.01230"\n---\n';
    const host = await launchWithWiki({
      files: { "Lit/sources/mud.md": page },
      respond: scholarlyWeb([SILT, { ...preprint, publishedAs: published.doi }, published]),
    });
    await host.runCommand(CHECK);
    await inDialog(host, "Take the published details").click();
    await inDialog(host, "Write").click();
    await host.waitForNotice("1 paper verified");
    expect(await host.read("Lit/sources/mud.md")).toContain("venue: Coasts");
  });
});
