import { chmodSync, mkdirSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STORE_CONTRACT } from "../../../src/core/upkeep/self-test/checks/contract";
import { Scratch } from "../../support/wiki";

const BYTES = new TextEncoder().encode("text");

function emptyFolder() {
  const scratch = new Scratch();
  mkdirSync(scratch.root);
  return scratch;
}

describe("the disk adapter keeps the contract of every host", () => {
  test.each(STORE_CONTRACT)("$name", ({ run }) => run({ newHost: async () => emptyFolder().host }));
});

test("a rename in case alone never overwrites a file that has that very name", async () => {
  const scratch = emptyFolder();
  scratch.write("tide.md", "lower");
  scratch.write("Tide.md", "upper");
  const before = Object.values(scratch.snapshot()).sort();
  await scratch.host.files.move("tide.md", "Tide.md").catch(() => undefined);
  expect(Object.values(scratch.snapshot()).sort()).toEqual(before);
});

test("the trash keeps every file of one name", async () => {
  const scratch = emptyFolder();
  for (const text of ["first", "second"]) {
    scratch.write("sources/vale.md", text);
    await scratch.host.files.trash("sources/vale.md");
  }
  expect([scratch.read(".trash/sources/vale.md"), scratch.read(".trash/sources/vale-2.md")]).toEqual([
    "first",
    "second",
  ]);
});

test("a replaced file keeps its permissions, and no temporary file is left", async () => {
  const scratch = emptyFolder();
  scratch.write("a.md", "one");
  chmodSync(join(scratch.root, "a.md"), 0o666);
  await scratch.host.files.replace("a.md", "one", "two");
  expect(statSync(join(scratch.root, "a.md")).mode & 0o777).toBe(0o666);
  expect(readdirSync(scratch.root)).toEqual(["a.md"]);
});

describe("symbolic links", () => {
  function linkedOut(name) {
    const scratch = emptyFolder();
    const outside = join(scratch.base, "outside");
    mkdirSync(outside);
    writeFileSync(join(outside, "a.md"), "theirs");
    symlinkSync(outside, join(scratch.root, name));
    scratch.write("own.md", "ours");
    return { scratch, outside, files: scratch.host.files };
  }

  test("nothing is written through a link that leads out of the wiki", async () => {
    const { scratch, outside, files } = linkedOut("linked");
    symlinkSync(join(outside, "a.md"), join(scratch.root, "alias.md"));
    const attempts = [
      () => files.create("linked/new.md", BYTES),
      () => files.replace("linked/a.md", "theirs", "lost"),
      () => files.replace("alias.md", "theirs", "lost"),
      () => files.move("own.md", "linked/own.md"),
      () => files.move("linked/a.md", "taken/a.md"),
      () => files.trash("linked/a.md"),
      () => files.addFolder("linked/folder"),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow("leads out of the wiki");
    expect(readdirSync(outside)).toEqual(["a.md"]);
    expect(readFileSync(join(outside, "a.md"), "utf8")).toBe("theirs");
    expect(readdirSync(scratch.root).sort()).toEqual(["alias.md", "linked", "own.md"]);
  });

  test("a link within the wiki stays a link when its file is edited", async () => {
    const { scratch, files } = linkedOut("linked");
    symlinkSync("own.md", join(scratch.root, "alias.md"));
    await files.replace("alias.md", "ours", "edited");
    expect(scratch.read("own.md")).toBe("edited");
  });

  test("a listing passes over loops and dead links", async () => {
    const { scratch, files } = linkedOut("linked");
    symlinkSync(".", join(scratch.root, "loop"));
    symlinkSync("self.md", join(scratch.root, "self.md"));
    symlinkSync("nowhere.md", join(scratch.root, "dead.md"));
    expect((await files.list("")).map(({ path }) => path)).toEqual(["own.md"]);
    await expect(files.create("dead.md", BYTES)).rejects.toThrow("already exists");
  });
});
