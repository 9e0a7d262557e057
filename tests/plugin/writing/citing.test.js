import { describeInHost } from "../../host/index.js";
import { launchWithWiki } from "../vault.js";

const draftOf = (host) => host.page.locator(".cm-content").first().inputValue();

async function rowsOf(host) {
  const keys = host.page.locator(".suggestion-item .litwiki-work-key");
  await keys.first().waitFor();
  return keys.allInnerTexts();
}

async function writing(options) {
  const host = await launchWithWiki(options);
  await host.openFile("Draft.md");
  return host;
}

describeInHost("citing while writing", () => {
  test("keys are completed in a note outside the wiki, but not in code", async () => {
    const host = await writing();
    await host.page.keyboard.type("As [@");
    expect(await rowsOf(host)).toEqual(["vale2021tidal", "termoor2019sediment"]);
    await host.page.keyboard.type("fine silt");
    for (const key of ["Enter", "ArrowLeft"]) await host.press(key);
    await host.page.keyboard.type("; @bjorn");
    await host.page.locator(".suggestion-item").click();
    await host.page.keyboard.type(" and \\cite{2021\n\n```\n[@");
    expect(await host.page.locator(".suggestion-item").count()).toBe(0);
    expect(await draftOf(host)).toBe("As [@vale2021tidal; @termoor2019sediment] and \\cite{vale2021tidal}\n```\n[@");
    expect(await host.writes()).toEqual([]);
  });

  test("the picker's key hints are as legible as its buttons", async () => {
    const host = await writing({ theme: "dark" });
    await host.runCommand("Insert a citation…");
    await rowsOf(host);
    const colours = (selector) =>
      host.page
        .locator(`.litwiki-citation-forms ${selector}`)
        .evaluateAll((all) => all.map((el) => el.win.getComputedStyle(el).color));
    expect(await colours(".litwiki-shortcut")).toEqual(await colours("button"));
  });

  test("the picker inserts each form, follows the link settings and remembers the last form", async () => {
    const host = await writing({ files: { ".obsidian/app.json": '{"useMarkdownLinks":true}' } });
    const insert = async (choose) => {
      await host.runCommand("Insert a citation…");
      await rowsOf(host);
      await host.page.keyboard.type("vale");
      await choose();
    };
    await insert(() => host.press("Enter"));
    await insert(() => host.press("Mod+Enter"));
    await insert(() => host.press("Enter"));
    await insert(async () => {
      await host.page.getByRole("button", { name: "\\cite{key}" }).click();
      await host.page.locator(".suggestion-item").first().click();
    });
    expect(await draftOf(host)).toBe(
      "[Vale 2021](vale2021tidal.md)[@vale2021tidal][@vale2021tidal]\\cite{vale2021tidal}",
    );
  });

  test("a reference is copied and a paper opened from the cursor, the page's menu or a picker", async () => {
    const host = await writing({ files: { "Draft.md": "\\cite{termoor2019sediment,vale2021tidal}" } });
    await host.runCommand("Copy reference");
    expect(await rowsOf(host)).toEqual(["termoor2019sediment", "vale2021tidal"]);
    await host.press("Enter");
    await host.waitForNotice("Copied the reference.");
    expect(await host.clipboard()).toBe("ter Moor, B. (2019). Sediment flux rises towards the sea.");
    for (const key of ["End", "ArrowLeft"]) await host.press(key);
    await host.runCommand("Open paper");
    expect(await host.activeFile()).toBe("Lit/raw/vale2021tidal/vale2021tidal.clip.md");

    await host.deleteExternally("Lit/raw/vale2021tidal/vale2021tidal.clip.md");
    await host.fileMenu("Lit/sources/vale2021tidal.md", "Open paper");
    const offer = await host.waitForNotice("is not on this device");
    expect(await host.requests()).toEqual([]);
    await offer.getByRole("button", { name: "Open in the browser" }).click();
    await host.settle();
    expect(await host.requests()).toMatchObject([{ url: "https://doi.org/10.5555/silt.4", via: "open" }]);
  });

  test("an author's page is made from a list of names, and opened", async () => {
    const host = await writing();
    await host.runCommand("Make an author or venue page…");
    await host.page.getByPlaceholder("Make or open the page of…").waitFor();
    await host.page.keyboard.type("vale");
    expect(await host.page.locator(".suggestion-item").innerText()).toMatch(/Ida Vale\s+author · 1 paper/);
    await host.press("Enter");
    await host.waitForNotice("Ida Vale now has a page.");
    await host.settle();
    expect(await host.activeFile()).toBe("Lit/authors/ida-vale.md");
  });
});
