import { FOLDER } from "./session.mjs";

const ONLOAD_TARGET = 20;

/** Switches the plugin on as at start-up, when the layout is not yet ready, and then lets it read the wiki. */
export async function measureStart(session) {
  const { host, page } = session;
  await host.evaluate(({ app: { vault, workspace }, obsidian: { Plugin } }) => {
    const start = (window.start = { reads: 0, waiting: [] });
    const { load } = Plugin.prototype;
    Plugin.prototype.load = function () {
      const before = performance.now();
      load.call(this);
      start.milliseconds = performance.now() - before;
    };
    workspace.onLayoutReady = (callback) => start.waiting.push(callback);
    for (const name of ["read", "readBinary", "list"]) {
      const real = vault.adapter[name].bind(vault.adapter);
      vault.adapter[name] = (path) => (start.reads++, real(path));
    }
  });
  await host.enablePlugin();
  const { milliseconds, reads } = await page.evaluate(() => window.start);
  session.report("onload", milliseconds, "ms", ONLOAD_TARGET);
  session.report("onload: vault reads", reads, "", 1);
  await session.longestTask("reading every page", async () => {
    await host.evaluate(({ app: { workspace } }) => {
      delete workspace.onLayoutReady;
      for (const callback of window.start.waiting) callback();
    });
    await host.openFile(`${FOLDER}/sources/work1.md`);
    await host.waitForCommand("Edit details…");
  });
}
