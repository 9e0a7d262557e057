import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const PLUGIN = ".obsidian/plugins/literature-wiki";
const PLUGIN_FILES = ["main.js", "manifest.json", "styles.css"];
let home;

const at = (path) => join(home, path);
const read = (path) => readFileSync(at(path), "utf8");

function write(path, text) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}

function start(args = [], demo = "my demo") {
  const env = {
    ...process.env,
    INIT_CWD: home,
    LITWIKI_DEMO_VAULT: demo,
    LITWIKI_CACHE: at("cache"),
    XDG_STATE_HOME: at("state"),
  };
  return spawnSync(process.execPath, ["scripts/start.mjs", "--no-build", ...args], { env, encoding: "utf8" });
}

/** Every file under a folder, apart from the built ones. */
function contentsOf(folder) {
  const files = readdirSync(at(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !PLUGIN_FILES.includes(entry.name))
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name));
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")]));
}

function expectBuiltPluginIn(folder) {
  for (const name of PLUGIN_FILES) expect(readFileSync(at(`${folder}/${name}`)).equals(readFileSync(name))).toBe(true);
}

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), "litwiki-start-"));
});
afterAll(() => rmSync(home, { recursive: true }));

describe("the demo vault", () => {
  const inWiki = (path) => `my demo/Literature/${path}`;
  let firstRun;
  beforeAll(() => {
    firstRun = start();
  }, 120_000);

  test("shows a query, the disagreement and how to open the vault", () => {
    expect(firstRun).toMatchObject({ status: 0, stderr: "" });
    expect(firstRun.stdout).toMatch(/^12 papers are ingested, and [1-9]\d* proposed terms/m);
    expect(firstRun.stdout).toContain("hoffmann2022training contradicts kaplan2020scaling");
    expect(firstRun.stdout).toContain(at("my demo"));
    expect(firstRun.stdout).toContain("Trust author");
  });

  test("has the plugin enabled, a hotkey bound and the first note open", () => {
    const config = (name) => JSON.parse(read(`my demo/.obsidian/${name}.json`));
    expectBuiltPluginIn(`my demo/${PLUGIN}`);
    expect(config("community-plugins")).toEqual(["literature-wiki"]);
    expect(Object.keys(config("hotkeys"))).toEqual(["literature-wiki:regenerate-indexes"]);
    expect(config("workspace").main.children[0].children[0].state.state.file).toBe("Start here.md");
  });

  test("has every page that the first note leads to", () => {
    const targets = [...read("my demo/Start here.md").matchAll(/\[\[([^|\]]+)/g)].map(([, target]) => target);
    expect(targets).not.toEqual([]);
    expect(targets.filter((target) => !existsSync(at(`my demo/${target}.md`)))).toEqual([]);
    expect(readdirSync(at(inWiki("inbox")))).toEqual(["llama.md", "qlora.md"]);
  });

  test("marks every summary on its page, and keeps the mark out of gists and claims", () => {
    for (const name of readdirSync(at(inWiki("sources")))) {
      const [, notice, gist, summary] = /^(.*)## Gist(.*)## Abstract(.*)## Notes/s.exec(
        read(inWiki(`sources/${name}`)),
      );
      expect(notice).toContain("not the authors' words");
      expect(summary).toContain("Not the paper's abstract");
      expect(gist.trim()).not.toMatch(/^$|abstract|model-written|quote|authors' words/i);
    }
    expect(read(inWiki("index.md"))).not.toMatch(/abstract|model-written|quote|authors' words/i);
  });

  test("links related papers both ways", () => {
    expect(read(inWiki("sources/devlin2019bert.md"))).toMatch(/Extended by.*liu2019roberta/);
    expect(read(inWiki("sources/kaplan2020scaling.md"))).toMatch(/Contradicted by.*hoffmann2022training/);
  });

  test("a second run refreshes the plugin and changes nothing else", () => {
    write("my demo/Chapter 2.md", "My own words.");
    write("my demo/Start here.md", "Rewritten.");
    write("my demo/.obsidian/hotkeys.json", "{}");
    write(`my demo/${PLUGIN}/main.js`, "an old build");
    const before = contentsOf("my demo");
    expect(start()).toMatchObject({ status: 0, stdout: expect.stringContaining("start afresh") });
    expect(contentsOf("my demo")).toEqual(before);
    expectBuiltPluginIn(`my demo/${PLUGIN}`);
  });

  test("is not made in a folder that holds something else", () => {
    write("taken/draft.md", "Mine.");
    expect(start([], "taken")).toMatchObject({ status: 1, stderr: expect.stringContaining("no finished demo") });
    expect(readdirSync(at("taken"))).toEqual(["draft.md"]);
  });
});

describe("installing into a vault", () => {
  test("adds the built files, relative to the user's folder, and leaves the settings", () => {
    write("thesis/.obsidian/community-plugins.json", '["dataview"]');
    write(`thesis/${PLUGIN}/data.json`, '{"kept":true}');
    const before = contentsOf("thesis");
    expect(start(["thesis"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Community plugins") });
    expectBuiltPluginIn(`thesis/${PLUGIN}`);
    expect(contentsOf("thesis")).toEqual(before);
  });

  test("finds a configuration folder with another name", () => {
    write("renamed/.laptop/app.json", "{}");
    write("renamed/.laptop/core-plugins.json", "{}");
    expect(start(["renamed"]).status).toBe(0);
    expectBuiltPluginIn("renamed/.laptop/plugins/literature-wiki");
  });

  test.each([
    [["bad/absent"], "There is no folder"],
    [["bad/plain"], "is not an Obsidian vault"],
    [["bad/plain/note.md"], "is a file"],
    [["bad/vault/notes"], "lies inside the vault"],
    [["bad/my", "vault"], "in quotes"],
  ])("refuses %j and writes nothing", (args, message) => {
    for (const path of ["plain/note.md", "vault/.obsidian/app.json", "vault/notes/note.md"]) write(`bad/${path}`, "");
    const before = readdirSync(at("bad"), { recursive: true });
    expect(start(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
    expect(readdirSync(at("bad"), { recursive: true })).toEqual(before);
  });
});
