import { citer } from "../../core/papers/citations/shelf";
import { describeInHost } from "../../host/index.js";
import { launchWithWiki } from "../vault";

const DUNES = "Dune, P. (2001). Sand waves of the northern shelf. Marine Forms, 4(2), 55–70. doi:10.5555/dune.1";
const MUD = "Ebb K. The colour of <b>mud</b> at low water. Tides. 1998;3:7-9.";
const RECORD = {
  DOI: "10.5555/dune.1",
  type: "journal-article",
  title: ["Sand waves of the northern shelf"],
  author: [{ family: "Dune", given: "Pia", sequence: "first" }],
  issued: { "date-parts": [[2001]] },
};

describeInHost("most cited, not yet in the library", () => {
  test("follows the filter, adds a work with one click, and leads to its citers", async () => {
    const host = await launchWithWiki({
      files: { "Lit/sources/a.md": citer("a", [MUD, DUNES]), "Lit/sources/b.md": citer("b", [DUNES], { year: 2029 }) },
      respond: ({ url }) => {
        if (!decodeURIComponent(url).includes(RECORD.DOI)) return { status: 404, body: "" };
        return { status: 200, json: { status: "ok", message: url.includes("filter=") ? { items: [RECORD] } : RECORD } };
      },
    });
    const list = host.page.locator(".litwiki-cited");
    const references = () => list.locator(".litwiki-cited-reference").allInnerTexts();
    await host.runCommand("Show the most cited works that the library lacks");
    await list.getByText("From the references of 2 papers.").waitFor();
    expect(await references()).toEqual([DUNES, MUD]);

    await host.page.getByLabel("Filter the library").fill("year:2021");
    await list.getByText("No paper that matches the filter has a reference list.").waitFor();
    await host.page.getByLabel("Filter the library").fill("");
    await list.getByRole("button", { name: "Add" }).first().click();
    await host.page.waitForFunction(() => document.querySelectorAll(".litwiki-cited-row").length === 1);
    expect(await host.read("Lit/sources/b.md")).toContain("|Dune 2001]]");

    await host.runCommand("Show the most cited works that the library lacks");
    await list.getByRole("button", { name: "Reed 2030" }).click();
    await list.waitFor({ state: "hidden" });
    expect(await host.activeFile()).toBe("Lit/sources/a.md");
  });
});
