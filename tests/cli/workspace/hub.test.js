import { rmSync } from "node:fs";
import { CLIPS, DiskVault, twoWikis } from "../../support/several";
import { TODAY, VALE, clip, newWiki } from "../../support/wiki";

test("list gives the figures, and finds the vault by .obsidian or a flag", async () => {
  const vault = await twoWikis();
  vault.write("Clippings/lark.md", CLIPS.lark);
  vault.write(`Coast/${VALE.page}`, vault.read(`Coast/${VALE.page}`).replace("---\n", "---\nread: full\n"));
  expect((await vault.cli("wikis", "list")).wikis).toMatchObject([
    { name: "Birds" },
    { name: "Coast", figures: { papers: 2, concepts: 0, read: 1, waiting: 1, lastActivity: TODAY } },
  ]);
  rmSync(`${vault.root}/.obsidian`, { recursive: true });
  expect((await vault.cli("wikis", "list")).error).toMatch(/--vault DIR/);
  expect((await vault.cli("wikis", "list", "--vault", ".")).wikis).toHaveLength(2);
});

test("the hub keeps the user's words, follows an archive, and can be moved", async () => {
  const vault = await twoWikis();
  vault.write("Notes/Wiki hub.md", "Mine.\n");
  await vault.cli("wikis", "scope", "Birds", "Song | <b>calls</b>");
  const page = vault.read("Notes/Wiki hub.md");
  expect(page).toMatch(/^Mine\.\n/);
  expect(page).toContain(`| [[../Coast/index\\|Coast]] |  | 2 | 0 | 0 | 0 | ${TODAY} |`);
  expect(page).not.toMatch(/Song \| |[^\\]<b>/);
  expect((await vault.cli("wikis", "hub")).written).toEqual([]);
  await vault.cli("wikis", "archive", "Coast");
  expect(vault.read("Notes/Wiki hub.md")).not.toContain("Coast");
  await vault.cli("undo", "--wiki", "Coast");
  expect(vault.read("Notes/Wiki hub.md")).toBe(page);
  vault.write("Notes/Wiki hub.md", page.replace("| 2 |", "| two |"));
  expect((await vault.cli("wikis", "hub")).error).toMatch(/you have edited/);
  expect((await vault.cli("wikis", "archive", "Coast")).warnings).toHaveLength(1);
});

test("a query shows other wikis apart, and its hits and filed answer are as without them", async () => {
  const vault = await twoWikis();
  const query = (...more) => vault.cli("query", "silt", "estuary", "--wiki", "Birds", ...more);
  vault.write("Birds/Note.md", "Waders feed on silt.");
  expect((await query("--plain")).out).toMatch(/Note[^]*In other wikis:\n {2}Coast: \[\[Coast\/sources\/vale2021tidal/);
  expect((await query("--no-peek", "--plain")).out).not.toContain("Coast");
  const [plain, peeked] = [await query(), await query("--peek", "--file", "queries")];
  expect(plain.elsewhere).toBeUndefined();
  expect(peeked.hits).toEqual(plain.hits);
  expect(peeked.elsewhere).toMatchObject([{ wiki: "Coast", key: VALE.key }]);
  expect(JSON.stringify(vault.files("Birds"))).not.toContain("vale");
  await vault.cli("wikis", "archive", "Coast");
  expect((await query("--peek")).elsewhere).toEqual([]);
});

test("a deep query peeks at an archived wiki's titles and gists, and reads its pages only when told", async () => {
  const vault = await twoWikis();
  vault.write("Coast/Field day.md", "# Field day\n\n## Notes\n\nThe theodolite sank.");
  await vault.cli("wikis", "archive", "Coast");
  const before = vault.files("", { logs: true });
  const query = (...argv) => vault.cli("query", "--wiki", "Birds", ...argv);
  expect((await query("sand waves", "--plain")).out).not.toContain("Coast");
  expect((await query("sand waves", "--depth", "deep", "--plain")).out).toMatch(
    /In archived wikis:\n {2}Coast: .*moor/,
  );
  expect((await query("theodolite", "--depth", "deep", "--peek")).elsewhere).toEqual([]);
  expect(await query("theodolite", "--include-archived")).toMatchObject({
    hits: [],
    elsewhere: [{ wiki: "Coast", path: "Field day.md", archived: true }],
  });
  expect((await query("theodolite", "--include-archived", "--no-peek")).status).toBe(2);
  expect(vault.files("", { logs: true })).toEqual(before);
});

test("an archived wiki is out of sight and refuses writes until it is restored", async () => {
  const vault = await twoWikis();
  vault.write("Clippings/mud.md", CLIPS.mud);
  const before = vault.files();
  expect((await vault.cli("wikis", "archive", "Coast", "--reason", "Done: #1")).written).toEqual(["wiki.md"]);
  expect((await vault.cli("wikis", "list")).wikis).toMatchObject([{ name: "Birds" }]);
  expect((await vault.cli("wikis", "list", "--archived")).wikis[1].archived).toEqual({
    on: TODAY,
    because: "Done: #1",
  });
  expect((await vault.cli("wikis", "route")).error).toMatch(/needs two wikis/);
  for (const command of [["ingest"], ["index"], ["undo", "2"]])
    expect((await vault.cli(...command, "--wiki", "Coast")).error).toMatch(/archived on .*litwiki wikis restore/);
  expect(await vault.keys("Coast")).toHaveLength(2);
  await vault.cli("wikis", "restore", "Coast");
  expect(vault.files()).toEqual(before);
});

test.each([
  ["archived: true", true],
  ["archived: '2030-01-02'\r", true],
  ["archived: false", false],
  ["archived:", false],
])("%j, written by hand", async (line, isArchived) => {
  const vault = await twoWikis();
  vault.write("Coast/wiki.md", vault.read("Coast/wiki.md").replace("---\n", `\ufeff---\n${line}\n`));
  expect((await vault.cli("wikis", "list")).wikis).toHaveLength(isArchived ? 1 : 2);
});

describe("remove", () => {
  test("shows what will go, needs the name, and trashes that folder alone", async () => {
    const vault = await twoWikis();
    vault.write("Clippings/lark.md", CLIPS.lark);
    vault.write("Coastal.md", "Mine.");
    await vault.cli("wikis", "hub");
    const coast = vault.files("Coast", { logs: true });
    expect((await vault.cli("wikis", "remove", "Coast", "--confirm", "Birds")).error).toContain("sources/ (2 files)");
    await vault.cli("wikis", "remove", "Coast", "--confirm", "Coast", "--dry-run");
    expect(vault.has("Coast")).toBe(true);
    const { trashed } = await vault.cli("wikis", "remove", "Coast", "--confirm", "Coast");
    expect(trashed.sort()).toEqual(Object.keys(coast).sort());
    for (const [path, text] of Object.entries(coast)) expect(vault.read(`.trash/${path}`)).toBe(text);
    expect(["Coast", "Clippings/lark.md", "Coastal.md"].map((path) => vault.has(path))).toEqual([false, true, true]);
    expect(vault.read("Wiki hub.md")).not.toContain("Coast");
  });

  test("never takes the root, or what another wiki needs", async () => {
    const vault = new DiskVault();
    for (const folder of [".", "A", "A/Inner", "B", "D"]) await vault.addWiki(folder);
    await vault.addWiki("C", [], "--inbox", "B/inbox");
    await vault.cli("wikis", "include", "C", "D/vocabulary.md");
    const before = vault.files();
    const refusals = { ".": /whole vault/, A: /the wiki A\/Inner/, B: /inbox of C/, D: /used by C/, "..": /No wiki/ };
    for (const [name, refusal] of Object.entries(refusals))
      expect((await vault.cli("wikis", "remove", name, "--confirm", name)).error).toMatch(refusal);
    expect(vault.files()).toEqual(before);
  });
});

describe("a shared vocabulary", () => {
  test("reaches each wiki that includes it, and is changed only in its file", async () => {
    const vault = await twoWikis();
    const own = vault.read("Coast/vocabulary.md");
    for (const name of ["Coast", "Birds"]) await vault.cli("wikis", "include", name, "Shared.md", "--create");
    vault.write(
      "Shared.md",
      vault.read("Shared.md").replace("  systems:", "  systems:\n    estuary: {canonical: estuary}"),
    );
    for (const name of ["Coast", "Birds"])
      expect((await vault.cli("index", "--wiki", name)).written).toContain("systems/estuary.md");
    expect((await vault.cli("show", VALE.key, "--wiki", "Coast")).terms.systems).toEqual(["estuary"]);
    expect((await vault.cli("vocab", "remove", "systems", "estuary", "--wiki", "Coast")).error).toMatch(/every wiki/);
    await vault.cli("wikis", "include", "Coast", "Shared.md", "--stop");
    expect(vault.read("Coast/vocabulary.md")).toBe(own);
    expect((await vault.cli("wikis", "include", "Coast", "Birds/index.md")).error).toMatch(/no ```yaml block/);
  });

  test("its owner is told who else a change reaches", async () => {
    const vault = await twoWikis();
    await vault.cli("wikis", "include", "Coast", "Birds/vocabulary.md");
    const added = await vault.cli("vocab", "add", "systems", "estuary", "--canonical", "estuary", "--wiki", "Birds");
    expect(added.warnings).toEqual([]);
    await vault.cli("index", "--wiki", "Coast");
    const removed = await vault.cli("vocab", "remove", "systems", "estuary", "--wiki", "Birds");
    expect(removed.warnings).toContainEqual(expect.stringContaining("included by Coast"));
    const { findings } = await vault.cli("lint", "--wiki", "Coast");
    expect(findings).toContainEqual(expect.objectContaining({ code: "off-vocabulary" }));
  });
});

test("outside a vault, a query of archived wikis is refused before its answer is filed", async () => {
  const wiki = await newWiki();
  await wiki.ingest(clip());
  const before = wiki.snapshot();
  const { status, json } = await wiki.cli("query", "silt", "--include-archived", "--file", "queries", "--json");
  expect([status, json.error, wiki.snapshot()]).toEqual([2, expect.stringContaining("make a .obsidian"), before]);
});
