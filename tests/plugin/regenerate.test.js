import { describeInHost } from "../host/index.js";
import { launchWithWiki } from "./vault";

const HOTKEY = {
  ".obsidian/hotkeys.json": JSON.stringify({
    "literature-wiki:regenerate-indexes": [{ modifiers: ["Mod", "Alt"], key: "R" }],
  }),
};
const CONCEPT = "Lit/observables/sediment-flux.md";
const withMarsh = (vocabulary) =>
  vocabulary.replace("  systems:\n", "  systems:\n    marsh:\n      canonical: salt marsh\n");

describeInHost("regenerating", () => {
  test("the hotkey takes in a term that was just typed, and a second press writes nothing", async () => {
    const host = await launchWithWiki({ files: HOTKEY });
    await host.openFile("Lit/vocabulary.md");
    await host.page.locator("textarea").fill(withMarsh(await host.read("Lit/vocabulary.md")));
    await host.press("Mod+Alt+r");
    await host.waitForNotice("Regenerated the indexes");
    expect(await host.read("Lit/systems/marsh.md")).toContain("|ter Moor 2019]]");

    const pageWrites = async () => (await host.writes()).filter(({ path }) => !path.includes(".litwiki"));
    const before = await pageWrites();
    await host.press("Mod+Alt+r");
    await host.waitForNotice("The indexes are up to date");
    expect(await pageWrites()).toEqual(before);
  });

  test("F05: a sentence that is typed but not yet saved survives a refresh of its page", async () => {
    const host = await launchWithWiki({ files: HOTKEY, prepare: (wiki) => wiki.edit("vocabulary.md", withMarsh) });
    await host.openFile(CONCEPT);
    await host.page.locator("textarea").focus();
    await host.press("Mod+End");
    await host.page.keyboard.type("New thought");
    await host.press("Mod+Alt+r");
    await host.waitForNotice("Regenerated the indexes");
    expect(await host.read(CONCEPT)).toMatch(/\|salt marsh\]\] \(1\)[^]*New thought$/);
  });

  test("F20, F22: neither starting nor an incoming change writes anything", async () => {
    const host = await launchWithWiki({ prepare: (wiki) => wiki.edit("vocabulary.md", withMarsh) });
    await host.clickRibbon("Open Literature Wiki");
    await host.restart();
    await host.runCommand("Check the wiki");
    await host.writeExternally(CONCEPT, `${await host.read(CONCEPT)}\nFrom another device: [[nowhere]].\n`);
    await host.page.locator(".litwiki-finding", { hasText: "[[nowhere]]" }).waitFor();
    expect(await host.writes()).toEqual([]);
  });

  test("F24: long work shows its progress and can be cancelled", async () => {
    const paper = (n) => [
      `Lit/sources/p${n}.md`,
      `---\ncitekey: p${n}\ntitle: Paper ${n}\nyear: ${1990 + (n % 30)}\n---\n## Gist\n\nSilt.\n`,
    ];
    const host = await launchWithWiki({
      files: { ...HOTKEY, ...Object.fromEntries(Array.from({ length: 3000 }, (_, n) => paper(n))) },
    });
    await host.page.keyboard.press("Control+Alt+r");
    const progress = host.page.locator(".notice", { hasText: /Regenerating|Tagging|Preparing|Writing/ });
    await progress.getByRole("button", { name: "Cancel" }).click();
    await host.waitForNotice("Cancelled. Nothing was changed.");
    expect(await host.read("Lit/sources/p0.md")).toBe(paper(0)[1]);
  }, 90_000);

  test("a wiki of a newer format is refused without a write", async () => {
    const prepare = (wiki) => wiki.edit("wiki.md", (text) => text.replace("litwiki_format: 1", "litwiki_format: 2"));
    const host = await launchWithWiki({ files: HOTKEY, prepare });
    await host.press("Mod+Alt+r");
    await host.waitForNotice("Update Literature Wiki");
    expect(await host.writes()).toEqual([]);
  });
});
