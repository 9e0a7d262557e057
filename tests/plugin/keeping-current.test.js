import { describeInHost } from "../host/index.js";
import { WatchedWeb } from "../support/watched-web";
import { field, inDialog, launchWithWiki } from "./vault";

const CONCEPT = "Lit/observables/sediment-flux.md";
const RETRACTION = { DOI: "10.5555/notice.1", type: "retraction", updated: { "date-parts": [[2031, 6, 1]] } };

describeInHost("a wiki that keeps itself current", () => {
  test("a watch finds a paper, which is added, cited and then retracted, and its concept and the draft say so", async () => {
    const web = new WatchedWeb();
    web.cite([2], { title: "Sediment flux doubles in winter" });
    const host = await launchWithWiki({ respond: web.answer, codeMirror: true });
    const { page } = host;
    const rowsOnOrr = async () => (await host.read(CONCEPT)).split("\n").filter((line) => line.includes("orr2031"));

    await host.openFile("Lit/sources/vale2021tidal.md");
    await host.waitForCommand("Edit details…");
    await host.fileMenu("Lit/sources/vale2021tidal.md", "Watch…");
    await field(host, "Since").fill("2031-01-01");
    await inDialog(host, "Watch").click();
    await host.waitForNotice("Added the watch");
    await host.runCommand("Look for what is new");
    await host.waitForNotice("1 new paper");
    await host.dismissNotices();
    await page.locator(".litwiki-found", { hasText: "Cites Vale 2021" }).getByRole("button", { name: "Add" }).click();
    await host.waitForNotice("Added orr2031sediment");
    expect(await rowsOnOrr()).toEqual([expect.not.stringMatching(/retracted/i)]);

    await host.openFile("Draft.md");
    await page.keyboard.type("Winter matters most [@orr");
    await page.locator(".suggestion-item", { hasText: "orr2031sediment" }).click();
    await host.runCommand("Check this manuscript");
    await page.locator(".litwiki-coverage").waitFor();
    expect(await page.locator(".litwiki-mark.mod-error").count()).toBe(0);

    web.crossref["10.5555/w2"] = { "updated-by": [RETRACTION] };
    await host.runCommand("Check for retractions and corrections");
    await page.locator(".modal", { hasText: "Retracted on 2031-06-01" }).waitFor();
    await host.press("Escape");

    const concept = await host.read(CONCEPT);
    expect(await rowsOnOrr()).toEqual([expect.stringMatching(/retracted/i)]);
    expect(concept.split("\n").filter((line) => line.includes("vale2021"))).toEqual([
      expect.not.stringMatching(/retracted/i),
    ]);
    await page.locator(".litwiki-finding", { hasText: "Retracted on 2031-06-01" }).waitFor();
    await page.locator(".cm-content .litwiki-mark.mod-error", { hasText: "orr2031sediment" }).waitFor();
  });
});
