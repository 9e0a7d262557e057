import { GROUPS, PALETTE } from "../../src/plugin/commands/places";
import { describeInHost, launch } from "../host/index.js";
import { launchWithWiki } from "./vault.js";

const PAGE = "Lit/sources/vale2021tidal.md";
const LIST_ALL = "List every command in the palette";

/** Users' hotkeys refer to these. One may be added, but none changed or removed. */
const IDS = `add-by-hand add-by-identifier add-note add-tag add-term adopt-folder archive-wiki assess audit-page
  audit-wiki capture change-key check-manuscript check-notices check-paper-notices cite-extract
  compare-papers compile compile-paper copy-clipper-template copy-reference corrections dataset-add
  dataset-edit dataset-profile dataset-sample datasets datasets-migrate edit-details edit-term export
  extract-selection find-in-paper get-copy grade-paper hub import-bibliography import-from-zotero
  import-highlights ingest-collection ingest-folder ingest-inbox ingest-note insert-citation inventory
  inventory-add inventory-edit inventory-migrate link-mentions link-profile look-for-new make-base
  make-output merge-term more most-cited name-page open-check open-history open-index open-library
  open-paper open-review open-vocabulary output-prose pandoc-copy pictures project-add project-archive
  project-export project-rename project-restore projects promote-answer promote-note query read-pdfs
  reading-queue refresh-linked refresh-source refresh-sources regenerate-indexes relate-paper
  remake-output remove-tag remove-term remove-wiki research restore-wiki retract-source route
  save-report scope score-page score-pages self-test set-up share-vocabulary similar-papers snapshots
  style-rules switch-wiki synthesise tidy-duplicates undo unretract-source update-collection
  verify-details watch watches weigh-thesis`.split(/\s+/);

const ours = (host, which) =>
  host.page
    .evaluate((kind) => window.standIn.commandIds()[kind], which)
    .then((ids) => {
      return ids
        .filter((id) => id.startsWith("literature-wiki:"))
        .map((id) => id.split(":")[1])
        .sort();
    });
const titles = (host) => host.page.locator(".prompt .suggestion-title").allTextContents();

async function switchListing(host) {
  await host.openSettings();
  await host.setting(LIST_ALL).locator(".checkbox-container").click();
  await host.press("Escape");
}

describeInHost("the palette", () => {
  test("offers only ways to begin until there is a wiki", async () => {
    const host = await launch();
    expect(await ours(host, "offered")).toEqual(["adopt-folder", "self-test", "set-up"]);
  });

  test("stays short, and so do the file menus", async () => {
    const host = await launchWithWiki();
    expect(await ours(host, "registered")).toHaveLength(31);
    expect(await ours(host, "offered")).toHaveLength(18);
    await host.openFile("Draft.md");
    await host.waitForCommand("Ingest this file");
    expect(await ours(host, "offered")).toHaveLength(21);
    await host.openFile(PAGE);
    await host.waitForCommand("Tag this paper…");
    expect(await ours(host, "offered")).toHaveLength(26);
    const menu = async (path) => (await host.fileMenu(path)).filter((title) => title !== "Delete");
    expect(await menu("Draft.md")).toEqual(["Ingest into the wiki", "Check this manuscript", "More wiki commands…"]);
    expect(await menu(PAGE)).toHaveLength(5);
  });

  test("lists the rest under More…, the open page's first, and finds them by their group", async () => {
    const host = await launchWithWiki();
    await host.openFile(PAGE);
    await host.runCommand("More…");
    await host.page.locator(".suggestion-title").first().waitFor();
    expect((await titles(host))[0]).toBe("Get this paper's copy…");
    expect(await titles(host)).not.toContain("Query");
    await host.page.keyboard.insertText("upkeep");
    expect(await titles(host)).toEqual(expect.arrayContaining(["Manage snapshots…", "Tidy duplicates…"]));
  });

  test("lists every command when asked, each under its id and with a place, so that it can have a hotkey", async () => {
    const hotkeys = { "literature-wiki:open-index": [{ modifiers: ["Mod", "Alt"], key: "I" }] };
    const host = await launchWithWiki({ files: { ".obsidian/hotkeys.json": JSON.stringify(hotkeys) } });
    await switchListing(host);
    await host.restart();
    expect(await ours(host, "registered")).toEqual(IDS);
    expect([...PALETTE, ...GROUPS.map(({ id }) => id)].sort()).toEqual(IDS);
    await host.press("Mod+Alt+i");
    await host.page.waitForFunction(() => window.standIn.activeFile() === "Lit/index.md");
    await switchListing(host);
    expect(await ours(host, "registered")).toHaveLength(31);
  });
});
