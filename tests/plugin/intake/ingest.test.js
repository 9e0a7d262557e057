import { describeInHost, launch } from "../../host/index.js";
import { clip } from "../../support/wiki";
import { contents, field, inDialog, launchWithWiki } from "../vault";

const webClip = (given) =>
  clip({ source: "https://journal.invalid/a", created: "2031-01-02", tags: ["clippings"], ...given });
const NEW_PAPER = clip({
  title: "Mudflat erosion in storms",
  author: ["Ana Quill"],
  abstract: "We show that storms double the sediment flux.",
});

describeInHost("setting up", () => {
  test("one dialog makes a wiki, and binds the Web Clipper's folder as its inbox", async () => {
    const host = await launch({ files: { "Clippings/a.md": webClip(), "Diary/today.md": "Rain." } });
    await host.runCommand("Set up a wiki…");
    await field(host, "Field").selectOption("machine-learning");
    await inDialog(host, "Create wiki").click();
    await (await host.waitForNotice("The wiki is ready")).getByRole("button", { name: "Ingest the inbox" }).click();
    await inDialog(host, "Ingest").click();
    await host.waitForNotice("1 paper added");

    expect(await host.read("Literature/wiki.md")).toContain("axes: [methods, models, tasks, datasets, concepts]");
    expect(await host.read("Literature/AGENTS.md")).toContain("`../Clippings/`");
    expect(await host.read("Literature/raw/vale2021tidal/original.txt")).toBe(webClip());
    expect(await host.read("Clippings/a.md")).toBeNull();
  });

  test("an axis with a built-in name is refused in the dialog", async () => {
    const host = await launch();
    await host.runCommand("Set up a wiki…");
    await field(host, "Axes").fill("Actors, sources");
    await host.press("Enter");
    expect(await host.page.getByRole("alert").innerText()).toContain('"sources" is the name of a built-in');
    expect(await host.writes()).toEqual([]);
  });

  test("ingesting with no wiki sets one up first, at the vault's root if asked", async () => {
    const host = await launch({ files: { "paper.md": webClip({ doi: "10.5555/silt.4" }) } });
    await host.openFile("paper.md");
    await host.runCommand("Ingest this file");
    await field(host, "Folder").fill("");
    await inDialog(host, "Create wiki").click();
    await host.waitForNotice("Added vale2021tidal");
    expect(await host.read("index.md")).toContain("[[./sources/vale2021tidal|Vale 2021]]");
  });
});

describeInHost("ingesting", () => {
  test("the palette ingests the open note, opens its page, and the notice undoes it", async () => {
    const host = await launchWithWiki({ files: { "Lit/inbox/storms.md": NEW_PAPER } });
    const before = await contents(host);
    await host.openFile("Lit/inbox/storms.md");
    await host.runCommand("Ingest this file");
    const notice = await host.waitForNotice("Added quill2021mudflat");
    await host.settle();

    expect(await host.activeFile()).toBe("Lit/sources/quill2021mudflat.md");
    expect(await host.read("Lit/observables/sediment-flux.md")).toContain(
      "We show that storms double the sediment flux.",
    );
    await notice.getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice("Undone");
    expect(await contents(host)).toEqual(before);
    expect(await host.requests()).toEqual([]);
  });

  test("the file menu ingests a folder with its pictures, and leaves the originals", async () => {
    const files = {
      "Saved/storms/clip.md": `${NEW_PAPER}![[fig1.png]]\n`,
      "Saved/storms/images/fig1.png": new Uint8Array([137, 80]),
    };
    const host = await launchWithWiki({ files });
    await host.fileMenu("Saved", "Ingest into the wiki");
    await inDialog(host, "Ingest").click();
    await host.waitForNotice("1 paper added");
    expect(await host.files()).toEqual(
      expect.arrayContaining([...Object.keys(files), "Lit/raw/quill2021mudflat/images/fig1.png"]),
    );
  });

  test("the preview lists many papers by title, also below a bibliography that leaves the inbox", async () => {
    const titles = ["Creeks", "Dunes", "Marshes", "Reefs", "Spits"];
    const library = titles.map((title) => `@book{${title}, title = {${title}}, year = 2020}`).join("\n");
    const host = await launchWithWiki({ files: { "Lit/inbox/coast.bib": library } });
    await host.runCommand("Ingest the inbox");
    await inDialog(host, "Ingest").waitFor();
    expect(await host.page.locator(".litwiki-change-title").allInnerTexts()).toEqual(titles);
    expect(await host.page.locator(".litwiki-diff").count()).toBe(0);
  });

  test("turning the preview down writes nothing", async () => {
    const host = await launchWithWiki({ files: { "Lit/inbox/storms.md": NEW_PAPER, "Lit/inbox/empty.md": "" } });
    await host.runCommand("Ingest the inbox");
    await host.page.getByText("empty.md was not ingested. The file is empty.").waitFor();
    await inDialog(host, "Cancel").click();
    await host.settle();
    expect(await host.writes()).toEqual([]);
  });

  test("commands that need a context hide without it", async () => {
    const host = await launchWithWiki();
    await host.openFile("Lit/sources/vale2021tidal.md");
    // A page is known to be a source page only once the wiki has been read.
    await host.waitForCommand("Edit details…");
    expect(await host.commands()).not.toContain("Ingest this file");
    await host.openFile("Draft.md");
    expect(await host.commands()).toContain("Ingest this file");
    expect(await host.commands()).not.toContain("Edit details…");
  });

  test("Edit details completes a work, and offers it a proper key", async () => {
    const host = await launchWithWiki({
      files: { "Lit/inbox/a.md": clip({ title: "Dune migration", author: ["Ana Quill"], published: null }) },
    });
    await host.openFile("Lit/inbox/a.md");
    await host.runCommand("Ingest this file");
    await (await host.waitForNotice("no year")).getByRole("button", { name: "Edit details" }).click();
    await field(host, "Year").fill("20x");
    await host.press("Enter");
    expect(await host.page.getByRole("alert").innerText()).toContain("is not a year");
    await field(host, "Year").fill("2018");
    await host.press("Enter");
    await inDialog(host, "Change key").click();
    await host.waitForNotice("The key is now quill2018dune");
    expect(await host.read("Lit/sources/quill2018dune.md")).toMatch(/year: 2018\n[^]*typed: \[year\]/);
  });
});
