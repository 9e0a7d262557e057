import { describeInHost, filesFrom, launch } from "../../host/index.js";
import { stockedWiki } from "../../support/wiki";
import { inDialog } from "../vault";

const SCRATCH = /^litwiki-self-test-[0-9a-f]{12}(\/|$)/;

async function everything(host) {
  const paths = await host.files({ hidden: true });
  return {
    files: await Promise.all(paths.map(async (path) => [path, await host.read(path)])),
    top: await host.evaluate(({ app }) => app.vault.adapter.list("")),
    databases: await host.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)),
  };
}

async function start(host) {
  await host.runCommand("Run the self-test");
  await host.page.getByText("Sync tools and other plugins will see").waitFor();
  await inDialog(host, "Run").click();
}

/** Holds the run where it creates a file, until `window.release` is called. */
async function startAndHold(host, file) {
  await host.evaluate(({ app }, ending) => {
    const createBinary = app.vault.createBinary.bind(app.vault);
    window.held = new Promise((resolve) => {
      app.vault.createBinary = (path, bytes) => {
        if (!path.endsWith(ending)) return createBinary(path, bytes);
        app.vault.createBinary = createBinary;
        return new Promise((release) => resolve(void (window.release = () => release(createBinary(path, bytes)))));
      };
    });
  }, file);
  await start(host);
  await host.evaluate(() => window.held);
}

describeInHost("the self-test", () => {
  test("passes in a vault that is one wiki, is never taken for part of it, and leaves it as it was", async () => {
    const files = Object.entries(filesFrom((await stockedWiki()).root)).filter(([path]) => !path.startsWith("."));
    const host = await launch({ files: Object.fromEntries(files) });
    await host.runCommand("Check the wiki");
    const coverage = host.page.locator(".litwiki-coverage");
    const covered = await coverage.textContent();
    const before = await everything(host);

    await startAndHold(host, "inbox/clay.md");
    // A change of settings has the plugin look for wikis again, and read this one.
    await host.writeExternally("wiki.md", await host.read("wiki.md"));
    await host.openSettings();
    await host.page.waitForTimeout(600);
    expect(await coverage.textContent()).toBe(covered);
    expect(await host.page.locator("body").textContent()).not.toMatch(/checks\/\d+\/wiki/);
    await host.press("Escape");
    await host.evaluate(() => window.release());

    await inDialog(host, "Copy report").click();
    await inDialog(host, "Copied").waitFor();
    const report = await host.clipboard();
    expect(report).not.toMatch(/Failed|Warning/);
    expect(report).toMatch(/The self-test passed in .* checks: \d+ passed, 2 skipped/);
    expect(report).toMatch(/Literature Wiki: [\d.]+ · Obsidian: \S+ · Platform: Linux desktop · pdf\.js: \d/);
    expect(await everything(host)).toEqual(before);
    expect((await host.writes()).filter(({ path, to = path }) => !SCRATCH.test(path) || !SCRATCH.test(to))).toEqual([]);
    expect(host.requests()).toEqual([]);
  }, 90_000);

  test("clears what a crash left, and leaves nothing when it is cancelled", async () => {
    const host = await launch({ files: { "Draft.md": "Mine" } });
    await startAndHold(host, "1/wiki/sources/tides/vale.md");
    await host.restart({ crash: true });
    const [leftover] = (await everything(host)).top.folders.filter((name) => SCRATCH.test(name));
    expect(leftover).toBeDefined();

    await startAndHold(host, "inbox/silt.pdf");
    await host.page.locator(".notice").getByRole("button", { name: "Cancel" }).click();
    await host.evaluate(() => window.release());
    await host.waitForNotice("Cancelled.");
    const { top, databases } = await everything(host);
    expect([...top.folders, ...databases].filter((name) => SCRATCH.test(name))).toEqual([]);
    expect(await host.files()).toEqual(["Draft.md"]);
  });
});
