import { describeInHost } from "../../host/index.js";
import { paperPdf } from "../../support/pdf";
import { clip } from "../../support/wiki";
import { launchWithWiki } from "../vault";

async function ask(host, text, expected) {
  await host.runCommand("Query");
  await host.page.keyboard.type(text);
  await host.page.locator(".litwiki-query .prompt-results > :first-child", { hasText: expected }).waitFor();
  // An earlier key may have brought that hit, and the last key's answer would draw the list again.
  await host.settle();
}

describeInHost("the query box", () => {
  test("ranks as you type, forgives a typo, shows the passage and opens the hit", async () => {
    const host = await launchWithWiki();
    await ask(host, "salt marhs", "We surveyed a salt marsh");
    expect(await host.page.locator(".litwiki-passage .suggestion-highlight").allInnerTexts()).toEqual([
      "salt",
      "marsh",
    ]);
    await host.press("Enter");
    expect(await host.activeFile()).toBe("Lit/sources/termoor2019sediment.md");
  });

  test("on a new device it answers from the pages while the PDFs are read, and then from them too", async () => {
    const pages = [["Bioturbation by lugworms loosened the bed in every core that we took from the flats."]];
    const pdf = paperPdf({ title: "Burrows in tidal flats", doi: "10.5555/worm.1", pages });
    const host = await launchWithWiki({
      prepare: (wiki) => (wiki.write("inbox/worms.pdf", pdf), wiki.ingest()),
    });
    await host.evaluate(({ app: { vault } }) => {
      const [read, gate] = [vault.readBinary.bind(vault), new Promise((open) => (window.openGate = open))];
      vault.readBinary = async (file) => (file.extension === "pdf" && (await gate), read(file));
    });
    await ask(host, "salt marsh", "We surveyed a salt marsh");
    await host.page.locator(".prompt-input").fill("lugworms");
    await host.page.getByText("1 kept PDF has not been read").waitFor();
    await host.page.evaluate(() => window.openGate());
    await host.page.locator(".litwiki-passage", { hasText: "Bioturbation by lugworms" }).waitFor();
  });

  test("invites a query whenever it is empty", async () => {
    const host = await launchWithWiki();
    const invitation = host.page.getByText("Search 2 papers, their concepts and your notes.");
    await host.runCommand("Query");
    await invitation.waitFor();
    await host.page.keyboard.type("silt");
    await invitation.waitFor({ state: "detached" });
    await host.page.locator(".prompt-input").fill(" ");
    await invitation.waitFor();
    expect(await host.page.locator(".prompt-results > *").count()).toBe(0);
  });

  test("changes its depth by button and by key, and opens on the papers like one", async () => {
    const host = await launchWithWiki();
    await ask(host, "marsh", "Sediment flux rises");
    await host.page.getByRole("button", { name: "Titles and gists" }).click();
    await host.page.keyboard.press("Control+a");
    await host.page.keyboard.type("turbidity ");
    await host.page.getByText("The wiki has nothing on").waitFor();
    await host.press("Mod+d");
    await host.page.getByText("Tidal transport of fine silt").waitFor();
    await host.press("Escape");
    await host.openFile("Lit/sources/vale2021tidal.md");
    await host.runCommand("Find papers like this one");
    await host.page.getByText("It is also about sediment flux.").waitFor();
  });

  test("gives a hit far down the list its passage when it comes into view, and opens it", async () => {
    const notes = Array.from({ length: 25 }, (_, at) => [
      `Lit/note${10 + at}.md`,
      `First.\n\nA dunlin on day ${10 + at}.\n`,
    ]);
    const host = await launchWithWiki({ files: Object.fromEntries(notes) });
    await ask(host, "dunlin ", "A dunlin on day 10.");
    await host.press("ArrowUp");
    await host.page.locator(".litwiki-query .is-selected", { hasText: "A dunlin on day 34." }).waitFor();
    await host.press("Enter");
    expect(await host.activeFile()).toBe("Lit/note34.md");
  });

  test("inserts a link in the form that the user's settings ask for", async () => {
    const host = await launchWithWiki({ files: { ".obsidian/app.json": '{"useMarkdownLinks": true}' } });
    await host.openFile("Draft.md");
    await ask(host, "estuary", "Tidal transport");
    await host.press("Shift+Enter");
    expect(await host.page.locator("textarea").inputValue()).toBe("[Vale 2021](vale2021tidal.md)");
  });

  test("copies the answer, and files it as a page that the index lists", async () => {
    const host = await launchWithWiki();
    await ask(host, "estuary", "Tidal transport");
    await host.page.getByRole("button", { name: "Copy answer" }).click();
    await host.waitForNotice("Copied 1 link");
    expect(await host.clipboard()).toContain("[[vale2021tidal|Vale 2021]]");

    await ask(host, "estuary", "Tidal transport");
    await host.press("Mod+s");
    await host.waitForNotice("Filed as queries/estuary.md");
    expect(await host.read("Lit/queries/estuary.md")).toContain("[[../sources/vale2021tidal|Vale 2021]]");
    expect(await host.read("Lit/index.md")).toContain("[[./queries/estuary|estuary]]");
  });

  test("says when the wiki has nothing", async () => {
    const host = await launchWithWiki();
    await ask(host, "quasar", "The wiki has nothing on “quasar”.");
    await host.press("Mod+s");
    await host.waitForNotice("There are no hits to copy or file.");
    expect(await host.writes()).toEqual([]);
  });

  test("shows a contradiction among the hits", async () => {
    const prepare = (wiki) =>
      wiki.edit("sources/vale2021tidal.md", (text) =>
        text.replace("year:", 'contradicts: ["[[termoor2019sediment]]"]\nyear:'),
      );
    const host = await launchWithWiki({ prepare });
    await ask(host, "kilometre", "per kilometre");
    expect(await host.page.locator(".mod-contradiction").innerText()).toBe("Vale 2021 contradicts ter Moor 2019.");
  });

  test("finds what was typed a moment ago, and opens it at its line", async () => {
    const host = await launchWithWiki({ files: { "Lit/synthesis/idea.md": "" } });
    await host.openFile("Lit/synthesis/idea.md");
    await host.page.locator("textarea").fill("First.\n\nFlocculation explains it.");
    await ask(host, "flocculate", "Flocculation explains it.");
    await host.press("Enter");
    expect(await host.evaluate(({ app }) => app.workspace.activeEditor.editor.getCursor().line)).toBe(2);
  });

  test("F37: HTML in a title is shown as text, here and in the check", async () => {
    const title = '<b onmouseover="window.ran=1">Loam</b>';
    const page = `---\ncitekey: loam\ntitle: '${title}'\nmethods: ['${title}']\n---\n`;
    const host = await launchWithWiki({
      files: { "Lit/sources/loam.md": page },
      prepare: (wiki) => wiki.ingest(clip({ title: "Clay" })),
    });
    await ask(host, "loam", title);
    expect(await host.page.locator("[onmouseover]").count()).toBe(0);
    await host.press("Escape");
    await host.clickRibbon("Open Literature Wiki");
    await host.page.locator(".litwiki-finding", { hasText: title }).first().waitFor();
    expect(await host.page.locator("[onmouseover]").count()).toBe(0);
  });
});
