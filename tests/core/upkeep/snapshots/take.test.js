import { Lease } from "../../../../src/core/changes/lease";
import { listSnapshots } from "../../../../src/core/upkeep/snapshots/list";
import { Cancelled } from "../../../../src/core/task";
import { GIT_DIR, snapshotsOf } from "../../../support/git";
import { describeWith } from "../../../support/programs";
import { VALE, stockedWiki } from "../../../support/wiki";

/** As a kill in Obsidian: one write is cut in half, and nothing but the lease is touched after it. */
function dieAtWrite(state, fatal) {
  const { write, remove } = state;
  let count = 0;
  state.write = async (path, content) => {
    if (path === "lease" || ++count < fatal) return write(path, content);
    if (count === fatal) await write(path, content.subarray(0, content.length >> 1));
    throw new Error("killed");
  };
  state.remove = async (path) => (path === "lease" || count < fatal) && remove(path);
}

describeWith("git", "git", () => {
  test("a snapshot that is cut short at any write spoils neither the last one nor the next", async () => {
    const start = await stockedWiki();
    await start.open.snapshot({ label: "one" });
    start.edit(VALE.page, (text) => `${text}\nDoubtful.\n`);
    let fatal = 0;
    for (let isKilled = true; isKilled;) {
      const wiki = start.copy();
      dieAtWrite(wiki.host.state, ++fatal);
      isKilled = await wiki.open.snapshot({ label: "two" }).then(() => false, Boolean);
      wiki.restart();
      expect(wiki.read("log.md").includes("snapshot | two")).toBe(!isKilled);
      if (isKilled) await wiki.open.snapshot({ label: "two" });
      const git = snapshotsOf(wiki.root);
      expect(git("fsck", "--strict", "--no-dangling")).toBe("");
      expect(git("show", `snapshot/two:${VALE.page}`)).toBe(wiki.read(VALE.page));
      expect(git.lines("log", "--format=%s")).toContain("snapshot: one");
    }
    expect(fatal).toBeGreaterThan(8);
  });

  test("a cancelled snapshot leaves no tag and no log entry", async () => {
    const wiki = await stockedWiki();
    const log = wiki.read("log.md");
    const step = async (label) => label === "Saving the snapshot" && Promise.reject(new Cancelled());
    await expect(wiki.open.snapshot({ label: "one" }, { step })).rejects.toBeInstanceOf(Cancelled);
    expect([await listSnapshots(wiki.host), wiki.read("log.md")]).toEqual([[], log]);
    await wiki.open.snapshot({ label: "one" });
    expect(snapshotsOf(wiki.root)("fsck", "--strict")).toBe("");
  });

  test("waits for another writer", async () => {
    const wiki = await stockedWiki();
    const lease = await Lease.take({ ...wiki.host, device: { ...wiki.host.device, process: "another" } });
    const whileWaiting = [];
    wiki.host.device.hasEnded = () => false;
    wiki.host.clock.wait = async () => {
      whileWaiting.push(wiki.has(GIT_DIR));
      await lease.release();
    };
    await wiki.open.snapshot({ label: "one" });
    expect(whileWaiting).toEqual([false]);
  });

  test("opens only what changed, yet fills a repository that was removed", async () => {
    const wiki = await stockedWiki();
    await wiki.open.snapshot({ label: "one" });
    wiki.edit(VALE.page, (text) => `${text}\nDoubtful.\n`);
    const read = jest.spyOn(wiki.host.files, "read");
    await wiki.open.snapshot({ label: "two" });
    expect(new Set(read.mock.calls.flat())).toEqual(new Set(["wiki.md", "vocabulary.md", "log.md", VALE.page]));
    wiki.remove(GIT_DIR);
    await wiki.open.snapshot({ label: "one" });
    expect(snapshotsOf(wiki.root)("fsck", "--strict")).toBe("");
  });
});
