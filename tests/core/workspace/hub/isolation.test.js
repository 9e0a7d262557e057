import { rmSync } from "node:fs";
import { CLIPS, DiskVault, twoWikis } from "../../../support/several";
import { MOOR, VALE } from "../../../support/wiki";

describe.each([
  ["side by side", "Coast", "Birds"],
  ["one in the other's folder", "Coast", "Coast/Birds"],
  ["one among the other's sources", "Coast", "Coast/sources/Birds"],
  ["one at the vault's root", ".", "Birds"],
])("two wikis with the same key, %s", (_, outer, inner) => {
  let vault;
  beforeAll(async () => {
    vault = await new DiskVault().addWiki(outer, [VALE.clip, MOOR.clip]);
    await vault.addWiki(inner, [VALE.clip, CLIPS.finch]);
  });

  test("list, search and check only their own", async () => {
    expect(await vault.keys(outer)).toEqual([MOOR.key, VALE.key]);
    expect(await vault.keys(inner)).toEqual(["reed2021song", VALE.key]);
    expect((await vault.cli("query", "finches", "--wiki", outer)).hits).toEqual([]);
    const { findings } = await vault.cli("lint", "--wiki", outer);
    expect(findings.filter(({ path, severity }) => path.includes("Birds") || severity === "error")).toEqual([]);
  });

  test("leave each other's files alone", async () => {
    vault.write(`${inner}/inbox/waiting.md`, CLIPS.wren);
    const before = vault.files(inner, { logs: true });
    for (const command of [
      ["ingest"],
      ["vocab", "add", "systems", "estuary", "--canonical", "Estuary"],
      ["rekey", VALE.key, "vale2021silt"],
      ["index"],
    ])
      expect(await vault.cli(...command, "--wiki", outer)).toMatchObject({ status: 0 });
    expect(vault.files(inner, { logs: true })).toEqual(before);
    expect(await vault.keys(outer)).toEqual([MOOR.key, "vale2021silt"]);
  });
});

test("a folder is not moved with another wiki in it, nor bound into one", async () => {
  const vault = await new DiskVault().addWiki("Coast", [VALE.clip]);
  await vault.addWiki("Coast/sources/Birds", [CLIPS.finch]);
  const before = vault.files();
  for (const change of [
    ["sources", "papers"],
    ["index", "sources/Birds/other.md"],
  ])
    expect((await vault.cli("bind", ...change, "--move", "--wiki", "Coast")).error).toMatch(/belongs to the wiki in/);
  expect(vault.files()).toEqual(before);
});

test.each(["Birds", "Coast/Birds"])("an output of the wiki in %s is not cited from another's papers", async (inner) => {
  const vault = await new DiskVault().addWiki("Coast", [VALE.clip]);
  await vault.addWiki(inner, [CLIPS.finch]);
  const output = `${inner}/${(await vault.cli("output", "summary", "--wiki", inner)).path}`;
  const before = vault.files();
  expect((await vault.cli("pandoc", output, "--wiki", "Coast")).error).toMatch(/output of the wiki in .*Birds,/);
  expect(vault.files()).toEqual(before);
  expect((await vault.cli("pandoc", output, "--wiki", inner)).keys).toEqual(["reed2021song"]);
});

test("a missing copy is not taken from a wiki inside", async () => {
  const vault = await new DiskVault().addWiki("Coast", [VALE.clip]);
  await vault.addWiki("Coast/Inner", [VALE.clip]);
  rmSync(`${vault.root}/Coast/raw`, { recursive: true });
  const { copies } = await vault.cli("show", VALE.key, "--wiki", "Coast");
  expect(copies).toEqual([`raw/${VALE.key}/${VALE.key}.clip.md`]);
});

test("a shared inbox gives a file to one wiki, and undo gives it back", async () => {
  const vault = await twoWikis();
  vault.write("Clippings/lark.md", CLIPS.lark);
  const [before, coast] = [vault.files(), vault.files("Coast")];
  await vault.cli("ingest", "--wiki", "Birds");
  expect((await vault.cli("ingest", "--wiki", "Coast")).results).toEqual([]);
  expect(vault.files("Coast")).toEqual(coast);
  await vault.cli("undo", "--wiki", "Birds");
  expect(vault.files()).toEqual(before);
});
