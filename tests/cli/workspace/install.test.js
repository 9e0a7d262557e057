// The refusals that it shares with `npm start -- PATH` are tried in tests/scripts/start.test.js.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Scratch } from "../../support/wiki";

function vaultWith(files) {
  const vault = new Scratch();
  for (const path of files) vault.write(path, "{}");
  const install = (...flags) => {
    const command = ["dist/litwiki.js", "install", vault.root, "--json", ...flags];
    const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8" });
    return { status, ...JSON.parse(stdout) };
  };
  return { vault, install };
}

test("it replaces the plugin's three files, and keeps its data and other plugins", () => {
  const kept = ["literature-wiki/data.json", "dataview/main.js"].map((path) => `.obsidian/plugins/${path}`);
  const main = ".obsidian/plugins/literature-wiki/main.js";
  const { vault, install } = vaultWith([...kept, main]);
  expect(install("--dry-run")).toMatchObject({ status: 0, dryRun: true });
  expect(vault.read(main)).toBe("{}");
  expect(install()).toMatchObject({ status: 0, written: ["main.js", "styles.css", "manifest.json"] });
  expect(vault.read(main) === readFileSync("main.js", "utf8")).toBe(true);
  expect(kept.map((path) => vault.read(path))).toEqual(["{}", "{}"]);
});

test("among several configuration folders, one must be named", () => {
  const { vault, install } = vaultWith(
    [".desk", ".phone"].flatMap((at) => [`${at}/app.json`, `${at}/core-plugins.json`]),
  );
  expect(install()).toEqual({ status: 2, error: expect.stringContaining("--config") });
  for (const name of [".absent", "..", ""]) expect(install("--config", name).status).toBe(2);
  expect(install("--config", ".phone").status).toBe(0);
  expect([".desk", ".phone"].map((at) => vault.has(`${at}/plugins/literature-wiki/main.js`))).toEqual([false, true]);
});
