import { GIT_DIR, snapshotsOf } from "../../support/git";
import { describeInHost, filesFrom } from "../../host/index.js";
import { describeWith } from "../../support/programs";
import { Scratch, VALE } from "../../support/wiki";
import { contents, field, inDialog, launchWithWiki } from "../vault";

const PAGE = `Lit/${VALE.page}`;
const ODD = {
  "Lit/notes/潮 windows.md": "\ufeff# Tides\r\n",
  "Lit/long.md": "Slack water. ".repeat(20_000),
  "Lit/empty.md": "",
};

async function take(host, label) {
  await host.runCommand("Manage snapshots…");
  await field(host, "Label").fill(label);
  await inDialog(host, "Take snapshot").click();
  await host.waitForNotice(`Took the snapshot ${label.replaceAll(" ", "-")}.`);
  await host.dismissNotices();
}

async function compare(host, label) {
  await host.runCommand("Manage snapshots…");
  await host.page.locator(".modal .litwiki-operation", { hasText: label }).getByText("Compare or restore").click();
}

/** The host's repository on a real disk. */
async function onDisk(host) {
  const scratch = new Scratch();
  for (const path of await host.files({ hidden: true }))
    if (path.startsWith(`Lit/${GIT_DIR}/`)) scratch.write(path.slice("Lit/".length), await host.readBinary(path));
  return scratch.root;
}

describeWith("git", "git", () => {
  describeInHost("snapshots", () => {
    test("takes one that real git reads, compares, restores, undoes and deletes", async () => {
      const host = await launchWithWiki({ files: ODD });
      await take(host, "First draft");
      const git = snapshotsOf(await onDisk(host));
      expect(git("fsck", "--strict")).toBe("");
      expect(git("cat-file", "-t", "snapshot/First-draft")).toBe("tag\n");
      for (const path of [...Object.keys(ODD), PAGE, "Lit/log.md"])
        expect(git("show", `snapshot/First-draft:${path.slice("Lit/".length)}`)).toBe(await host.read(path));
      expect(git("ls-tree", "-r", "--name-only", "snapshot/First-draft")).not.toMatch(/raw\/|Draft/);
      expect(await host.evaluate(() => typeof Buffer)).toBe("undefined");

      const first = await contents(host);
      await host.writeExternally(PAGE, `${first[PAGE]}\nDoubtful.\n`);
      await host.writeExternally("Lit/later.md", "Later");
      await host.deleteExternally("Lit/notes/潮 windows.md");
      const edited = await contents(host);
      await compare(host, "First-draft");
      await host.page.getByText("Files: 1 changed, 1 added, 1 removed.").waitFor();
      await host.page.locator("summary", { hasText: VALE.page }).click();
      await host.page.locator(".litwiki-diff-line.mod-added", { hasText: "Doubtful." }).waitFor();
      await host.page.locator(".setting-item", { hasText: "Trash added files" }).locator(".checkbox-container").click();
      await inDialog(host, "Restore all…").click();
      await inDialog(host, "Restore").click();
      const notice = await host.waitForNotice("Restored snapshot First-draft.");
      expect(await contents(host)).toEqual(first);
      await notice.getByRole("button", { name: "Undo" }).click();
      await host.waitForNotice("Undone");
      expect(await contents(host)).toEqual(edited);

      await host.dismissNotices();
      await host.clickRibbon("Open Literature Wiki");
      await host.page.getByRole("tab", { name: "History" }).click();
      await host.page.getByRole("button", { name: "Snapshots…" }).click();
      await field(host, "Label").fill("first draft");
      await inDialog(host, "Take snapshot").click();
      await host.page.getByText("snapshot/First-draft already exists.").waitFor();
      await inDialog(host, "Delete First-draft").click();
      await inDialog(host, "Delete").click();
      await inDialog(host, "Delete First-draft").waitFor({ state: "detached" });
      await inDialog(host, "Delete before-restore").click();
      await inDialog(host, "Delete").click();
      await host.page.getByText("No snapshots yet.").waitFor();
    });

    test("restores a ticked page from packed deltas, and adds to the repository without streams", async () => {
      const packed = {};
      let first;
      const prepare = async (wiki) => {
        first = wiki.read(VALE.page);
        wiki.write("empty.md", "");
        for (const label of ["alpha", "beta", "gamma"]) {
          await wiki.open.snapshot({ label });
          wiki.edit(VALE.page, (text) => `${text}\nA note after ${label}.\n`);
        }
        wiki.remove("empty.md");
        wiki.write("later.md", "Later");
        const git = snapshotsOf(wiki.root);
        git("gc", "--quiet", "--aggressive");
        expect(git("cat-file", "--batch-all-objects", "--batch-check=%(deltabase)")).toMatch(/[1-9]/);
        Object.assign(packed, filesFrom(`${wiki.root}/${GIT_DIR}`, `Lit/${GIT_DIR}`));
      };
      const host = await launchWithWiki({ prepare, files: packed });
      // Older iPhones lack it.
      await host.evaluate(() => delete window.CompressionStream);
      await compare(host, "alpha");
      await inDialog(host, "Restore ticked…").click();
      await host.page.getByText("Tick the files to restore.").waitFor();
      for (const path of [VALE.page, "empty.md"]) await host.page.getByLabel(`Restore ${path}`).check();
      await inDialog(host, "Restore ticked…").click();
      await inDialog(host, "Restore").click();
      await host.waitForNotice("Restored parts of snapshot alpha.");
      expect(await contents(host)).toMatchObject({ [PAGE]: first, "Lit/empty.md": "", "Lit/later.md": "Later" });
      await take(host, "delta");
      const git = snapshotsOf(await onDisk(host));
      expect(git("fsck", "--strict")).toBe("");
      expect(git.lines("log", "--format=%s", "snapshot/delta")).toHaveLength(5);
    });
  });
});
