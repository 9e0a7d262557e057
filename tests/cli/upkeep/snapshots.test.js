import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { GIT_DIR, gitIn, snapshotsOf } from "../../support/git";
import { describeWith } from "../../support/programs";
import { MOOR, TODAY, VALE, clip, stockedWiki } from "../../support/wiki";

const ORIGINAL = `raw/${VALE.key}/original.txt`;
const ODD = {
  "notes/windows.md": Buffer.from("\ufeff# Tides\r\n\r\nSpring and neap\r\n"),
  "notes/cafe\u0301 潮 🌊.md": Buffer.from("no final newline"),
  "notes/utf16.md": Buffer.from("\ufeffSlack water", "utf16le"),
  "notes/empty.md": Buffer.alloc(0),
  "notes.md": Buffer.from("Sorts between a folder's name and its slash."),
  "figures/large.png": Buffer.from(Array.from({ length: 300_000 }, (_, index) => (index * index) % 251)),
};

async function oddWiki() {
  const wiki = await stockedWiki();
  for (const [path, bytes] of Object.entries(ODD)) wiki.write(path, bytes);
  return wiki;
}

const json = async (wiki, ...argv) => (await wiki.cli(...argv, "--json")).json;
const addNote = (wiki, page, note) => wiki.edit(page, (text) => text.replace("## Notes", `## Notes\n\n${note}`));
const filesOf = (wiki) => Object.fromEntries(Object.entries(wiki.snapshot()).filter(([, bytes]) => bytes !== null));

describeWith("git", "git", () => {
  test("makes an annotated tag of the exact bytes, with its own log entry", async () => {
    const wiki = await oddWiki();
    const taken = await json(wiki, "snapshot", " ICC  2026 ", "--today", TODAY);
    expect(taken).toMatchObject({ gitDir: GIT_DIR, tag: "snapshot/ICC-2026" });
    const git = snapshotsOf(wiki.root);
    expect(gitIn(wiki.root)("--git-dir", taken.gitDir, "fsck", "--strict")).toBe("");
    expect(git.lines("tag")).toEqual([taken.tag]);
    expect(git("cat-file", "-t", taken.tag)).toBe("tag\n");
    expect(git("rev-parse", `${taken.tag}^{}`, "HEAD")).toBe(`${taken.commit}\n`.repeat(2));
    for (const [path, bytes] of Object.entries(ODD))
      expect(git.bytes("show", `${taken.tag}:${path}`).equals(bytes)).toBe(true);
    expect(git("show", `${taken.tag}:log.md`)).toBe(wiki.read("log.md"));
    expect(wiki.read("log.md")).toContain(`## [${TODAY}] snapshot | ICC-2026`);
  });

  test("the built program does the same, and reads it once it is packed", async () => {
    const wiki = await oddWiki();
    const built = (...argv) => {
      const options = { env: wiki.environment, encoding: "utf8" };
      return JSON.parse(
        spawnSync(process.execPath, ["dist/litwiki.js", "--wiki", wiki.root, "--json", ...argv], options).stdout,
      );
    };
    expect(built("snapshot", "one").tag).toBe("snapshot/one");
    snapshotsOf(wiki.root)("gc", "--quiet");
    wiki.remove("notes.md");
    expect(built("snapshots", "restore", "one", "--yes").written).toEqual(["notes.md"]);
    expect(snapshotsOf(wiki.root)("fsck", "--strict")).toBe("");
  });

  test("holds the wiki alone, and copies by hash", async () => {
    const wiki = await stockedWiki();
    await wiki.cli("init", join(wiki.root, "inner"));
    await wiki.cli("bind", "inbox", "../Clippings");
    for (const path of [
      "../Clippings/a.md",
      "../Diary.md",
      ".obsidian/app.json",
      "notes/.secret",
      "talks/x.PDF",
      "a\\b.md",
    ])
      wiki.write(path, "text");
    const { tag, warnings } = await json(wiki, "snapshot", "one");
    const git = snapshotsOf(wiki.root);
    const own = Object.keys(filesOf(wiki)).filter((path) => !/^(inner|raw|talks|notes)\/|\\/.test(path));
    expect(git.lines("ls-tree", "-r", "--name-only", tag).sort()).toEqual([".copies.sha256", "log.md", ...own].sort());
    expect(warnings).toEqual([expect.stringContaining("a\\b.md is left out")]);
    const manifest = git("show", `${tag}:.copies.sha256`);
    expect(manifest).toContain(`${createHash("sha256").update(VALE.clip).digest("hex")}  ${ORIGINAL}\n`);
    expect(manifest).toContain("talks/x.PDF");
  });

  test("stores copies when asked, and no later snapshot passes them on", async () => {
    const wiki = await stockedWiki();
    await wiki.cli("snapshot", "whole", "--with-copies");
    await wiki.cli("snapshot", "later");
    const git = snapshotsOf(wiki.root);
    expect(git("show", `snapshot/whole:${ORIGINAL}`)).toBe(VALE.clip);
    gitIn(wiki.base)("init", "--quiet", "--bare", "--initial-branch=main", "remote.git");
    git("push", "--quiet", "--follow-tags", join(wiki.base, "remote.git"), "main");
    const remote = gitIn(join(wiki.base, "remote.git"));
    expect(remote.lines("tag")).toEqual(["snapshot/later"]);
    expect(remote("rev-list", "--objects", "--all")).not.toContain("raw/");
    wiki.remove(ORIGINAL);
    expect(await json(wiki, "snapshots", "restore", "whole", "--yes")).toMatchObject({
      written: [ORIGINAL],
      missing: [],
    });
    expect(wiki.read(ORIGINAL)).toBe(VALE.clip);
  });

  test.each(["base", "root"])("leaves alone a repository that is at the %s", async (place) => {
    const wiki = await stockedWiki();
    const vault = gitIn(wiki[place]);
    wiki.write("../.gitignore", "cache\nstate\n");
    vault("init", "--quiet", "--initial-branch=trunk");
    vault("add", ".");
    vault("commit", "--quiet", "-m", "Start");
    wiki.write("staged.md", "staged");
    vault("add", ".");
    // The log is the one file that a snapshot changes.
    wiki.edit("log.md", (text) => `${text}\nA remark.\n`);
    const state = () => ({
      status: vault("status", "--porcelain", "--untracked-files=all"),
      files: readdirSync(join(wiki[place], ".git"), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), "hex")]),
    });
    const before = state();
    expect((await wiki.cli("snapshot", "one")).status).toBe(0);
    expect(before.files.map(([name]) => name)).toEqual(expect.arrayContaining(["index", "config", "trunk"]));
    expect(state()).toEqual(before);
    expect(wiki.has(".git")).toBe(place === "root");
  });

  test("refuses bad and taken labels, and a dry run writes nothing", async () => {
    const wiki = await stockedWiki();
    expect(await json(wiki, "snapshot", "one", "--dry-run")).toMatchObject({ tag: "snapshot/one", commit: null });
    expect(wiki.has(GIT_DIR)).toBe(false);
    await wiki.cli("snapshot", "Révision 2");
    const log = wiki.read("log.md");
    const bad = [..."~^:?*[\\/|\u0007"].map((mark) => `a${mark}b`);
    for (const label of [
      "",
      " ",
      "x.lock",
      "a..b",
      ".a",
      "a.",
      "a@{1}",
      "nul",
      "é".repeat(101),
      "re\u0301vision-2",
      ...bad,
    ])
      expect([label, (await wiki.cli("snapshot", label)).status]).toEqual([label, 2]);
    expect((await wiki.cli("snapshot", "Révision 2")).error).toContain("snapshot/Révision-2 already exists");
    expect(wiki.read("log.md")).toBe(log);
    expect(snapshotsOf(wiki.root).lines("tag")).toEqual(["snapshot/Révision-2"]);
  });

  test("compares with now", async () => {
    const wiki = await oddWiki();
    wiki.write("inbox/new.md", clip({ title: "Mud banks of the Guianas" }));
    await wiki.cli("snapshot", "one");
    expect(await json(wiki, "snapshots", "compare", "one")).toMatchObject({ files: [], copies: [] });
    addNote(wiki, VALE.page, "Doubtful.");
    wiki.remove("notes.md");
    wiki.write("later.md", "Later");
    wiki.write(ORIGINAL, "altered");
    wiki.move("inbox/new.md", "raw/new.txt");
    const { files, copies } = await json(wiki, "snapshots", "compare", "snapshot/one", "--diff");
    expect(files).toMatchObject([
      { path: "later.md", state: "added", diff: [{ kind: "added", text: "Later" }] },
      { path: "notes.md", state: "removed" },
      { path: VALE.page, state: "changed", diff: expect.arrayContaining([{ kind: "added", text: "Doubtful." }]) },
    ]);
    expect(copies).toEqual([
      { path: "raw/new.txt", state: "added" },
      { path: ORIGINAL, state: "changed" },
    ]);
    expect((await wiki.cli("snapshots", "compare", "two")).error).toContain("There is no snapshot/two");
  });

  test("restores after a preview, keeps the log and the copies, and is undone", async () => {
    const wiki = await oddWiki();
    await wiki.cli("snapshot", "one");
    const first = filesOf(wiki);
    await wiki.ingest(clip({ title: "Mud banks of the Guianas" }));
    for (const path of Object.keys(ODD)) wiki.write(path, "overwritten");
    wiki.remove("notes/windows.md");
    wiki.remove(ORIGINAL);
    const [edited, log] = [filesOf(wiki), wiki.read("log.md")];

    expect((await wiki.cli("snapshots", "restore", "one")).out).toContain("Add --yes");
    expect(filesOf(wiki)).toEqual(edited);
    const kept = await json(wiki, "snapshots", "restore", "one", "--yes");
    expect(kept).toMatchObject({ kept: ["sources/vale2021mud.md"], missing: [ORIGINAL] });
    expect(wiki.read("index.md")).toContain("vale2021mud");
    await wiki.cli("undo");
    expect(filesOf(wiki)).toEqual(edited);

    await wiki.cli("snapshots", "restore", "one", "--yes", "--trash-new");
    wiki.write(ORIGINAL, VALE.clip);
    await wiki.cli("index");
    const laterCopies = Object.entries(edited).filter(([path]) => path.startsWith("raw/vale2021mud"));
    expect(filesOf(wiki)).toEqual({ ...first, ...Object.fromEntries(laterCopies) });
    expect(wiki.read("log.md").startsWith(log)).toBe(true);
  });

  test("restores only the chosen pages", async () => {
    const wiki = await stockedWiki();
    await wiki.cli("snapshot", "one");
    for (const { page } of [VALE, MOOR]) addNote(wiki, page, "Doubtful.");
    expect((await json(wiki, "snapshots", "restore", "one", VALE.page, "--yes")).written).toEqual([VALE.page]);
    expect(wiki.read(MOOR.page)).toContain("Doubtful.");
    expect((await wiki.cli("snapshots", "restore", "one", "log.md")).error).toContain("never rewound");
    expect((await wiki.cli("snapshots", "restore", "one", "nowhere.md")).error).toContain("neither in one");
  });

  test("what a restore overwrites is first kept in a snapshot", async () => {
    const wiki = await stockedWiki();
    await wiki.cli("snapshot", "one");
    const git = snapshotsOf(wiki.root);
    for (const [tag, note] of [
      ["before-restore", "Doubtful."],
      ["before-restore-2", "Sound."],
    ]) {
      addNote(wiki, VALE.page, note);
      await wiki.cli("snapshots", "restore", "one");
      expect(git.lines("tag")).not.toContain(`snapshot/${tag}`);
      expect((await wiki.cli("snapshots", "restore", "one", "--yes")).out).toContain(`is in snapshot/${tag}.`);
      expect(wiki.read(VALE.page)).not.toContain(note);
      expect(git("show", `snapshot/${tag}:${VALE.page}`)).toContain(note);
    }
    await wiki.cli("snapshots", "restore", "one", "--yes");
    expect(git.lines("tag")).toHaveLength(3);
  });

  test("one page that gets its old key back keeps its copy and the links to it", async () => {
    const wiki = await stockedWiki();
    await wiki.cli("snapshot", "one");
    await wiki.cli("rekey", VALE.key, "silt");
    wiki.write("synthesis/mine.md", "See [[silt]].\n");
    const { warnings } = await json(wiki, "snapshots", "restore", "one", VALE.page, "--yes");
    expect(warnings).toContain(`silt has the key ${VALE.key} again. Change any citation of silt to match.`);
    expect([wiki.read("synthesis/mine.md"), wiki.read(ORIGINAL)]).toEqual([`See [[${VALE.key}]].\n`, VALE.clip]);
    expect((await json(wiki, "lint")).findings.map(({ code }) => code)).not.toContain("dead-link");
  });

  test("takes back renames without doubling a work or shortening the log", async () => {
    const wiki = await oddWiki();
    await wiki.cli("snapshot", "one");
    const [first, log] = [filesOf(wiki), wiki.read("log.md")];
    await wiki.cli("rekey", VALE.key, "silt");
    await wiki.cli("bind", "log", "diary.md", "--move");
    wiki.move("notes.md", "Notes.md");
    wiki.move("notes/cafe\u0301 潮 🌊.md", "notes/caf\u00e9 潮 🌊.md");
    expect(await json(wiki, "snapshots", "restore", "one", "--yes")).toMatchObject({ kept: [], missing: [] });
    wiki.move("notes/caf\u00e9 潮 🌊.md", "notes/cafe\u0301 潮 🌊.md");
    expect(filesOf(wiki)).toMatchObject(first);
    expect(wiki.read("log.md").startsWith(log)).toBe(true);
    expect(wiki.read("log.md")).toContain("rekey");
  });

  test("lists, restores, adds and deletes in a repository that git has packed", async () => {
    const wiki = await stockedWiki();
    const page = wiki.read(VALE.page);
    for (const label of ["a", "b", "c"]) {
      await wiki.cli("snapshot", label);
      addNote(wiki, VALE.page, label);
    }
    const git = snapshotsOf(wiki.root);
    git("gc", "--quiet", "--aggressive");
    expect((await wiki.cli("snapshot", "b")).status).toBe(2);
    await wiki.cli("snapshots", "restore", "a", "--yes");
    expect(wiki.read(VALE.page)).toBe(page);
    await wiki.cli("snapshot", "d");
    await wiki.cli("snapshots", "delete", "a", "--dry-run");
    for (const label of ["b", "d"]) expect((await wiki.cli("snapshots", "delete", label)).status).toBe(0);
    expect((await json(wiki, "snapshots")).snapshots.map(({ tag }) => tag)).toEqual(
      expect.arrayContaining(["snapshot/c", "snapshot/a"]),
    );
    expect(git.lines("tag")).toEqual(["snapshot/a", "snapshot/before-restore", "snapshot/c"]);
    expect(git.lines("log", "--format=%s")).toEqual(
      ["d", "before-restore", ..."cba"].map((label) => `snapshot: ${label}`),
    );
    expect(git("fsck", "--strict", "--no-dangling")).toBe("");
  });

  test("commits each operation and undo while that is switched on", async () => {
    const wiki = await stockedWiki();
    expect(wiki.has(GIT_DIR)).toBe(false);
    await wiki.cli("tools", "commits", "on");
    await wiki.cli("star", VALE.key);
    await wiki.cli("undo");
    await wiki.cli("index");
    await wiki.cli("tools", "commits", "off");
    const git = snapshotsOf(wiki.root);
    expect(git.lines("log", "--format=%s").map((subject) => subject.split(":")[0])).toEqual([
      "undo",
      "star",
      "settings",
    ]);
    expect(git.lines("diff", "--name-only", "HEAD~2", "HEAD~1")).toEqual(["log.md", VALE.page]);
    expect(git.lines("diff", "--name-only", "HEAD~2", "HEAD")).toEqual(["log.md"]);
  });

  test("an operation stands when its commit fails", async () => {
    const wiki = await stockedWiki();
    wiki.write(GIT_DIR, "a file in the folder's place");
    const { status, out } = await wiki.cli("tools", "commits", "on");
    expect([status, out]).toEqual([0, expect.stringContaining("done, but not committed")]);
    expect(wiki.read("wiki.md")).toContain("commits");
    expect((await wiki.cli("snapshot", "one")).error).toContain(`${GIT_DIR} cannot be written`);
    expect(wiki.read("log.md")).not.toContain("snapshot |");
  });
});
