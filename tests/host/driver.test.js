import { join } from "node:path";
import { launchFixture } from "./fixture/launch.js";
import { describeInHost, launch } from "./index.js";

describeInHost("the driver", () => {
  test("loads a plugin before the vault, and the vault before the layout", async () => {
    const host = await launchFixture();
    const startup = await host.evaluate(({ plugin }) => plugin.startup);
    expect(startup).toEqual(["loaded with 0 files", "draft.md", "sources", "sources/vale.md", "ready"]);
  });

  test("names an export, member or icon that the stand-in lacks", async () => {
    const host = await launch({ plugin: null });
    await expect(host.evaluate(({ obsidian }) => obsidian.moment)).rejects.toThrow("does not provide moment");
    await expect(host.evaluate(({ app }) => app.metadataCache.resolvedLinks)).rejects.toThrow(
      "MetadataCache.resolvedLinks",
    );
    await expect(host.evaluate(({ obsidian }) => obsidian.Menu.forEvent)).rejects.toThrow("Menu.forEvent");
    await expect(host.evaluate(({ obsidian }) => obsidian.setIcon(createDiv(), "bok"))).rejects.toThrow('"bok"');
  });

  test("fails on an uncaught error, a rejection and a console error", async () => {
    const host = await launch({ plugin: null });
    await host.evaluate(({ app }) => {
      app.workspace.on("css-change", () => JSON.parse("{"));
      app.workspace.on("css-change", () => Promise.reject(new Error("rejected")));
      app.workspace.on("css-change", () => console.error("logged"));
    });
    await host.setTheme("dark");
    await expect(host.close()).rejects.toThrow(/JSON[\s\S]*logged[\s\S]*rejected/);
  });

  test("hands over the exports of an entry file that is no plugin", async () => {
    const host = await launch({ plugin: join(__dirname, "page/vault/paths.js") });
    expect(await host.evaluate(({ exports }, path) => exports.parentOf(path), "a/b/c")).toBe("a/b");
  });

  test("records requests, and answers only those that the test does", async () => {
    const respond = ({ url }) => (url.endsWith("/known") ? { json: { ok: true } } : undefined);
    const host = await launch({ plugin: null, respond });
    const outcomes = await host.evaluate(async ({ obsidian }) => [
      await obsidian.requestUrl("https://service.invalid/known").json,
      await obsidian.requestUrl("https://service.invalid/other").catch((error) => error.message),
      await fetch("https://service.invalid/known").catch(() => "aborted"),
    ]);
    expect(outcomes).toEqual([{ ok: true }, "net::ERR_INTERNET_DISCONNECTED", "aborted"]);
    expect(host.requests().map(({ via }) => via)).toEqual(["requestUrl", "requestUrl", "browser"]);
  });

  test("provides pdf.js with its worker", async () => {
    const host = await launch({ plugin: null });
    const pdf = `%PDF-1.4
      1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
      2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
      3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>> endobj
      trailer <</Root 1 0 R>>`;
    const countPages = async ({ obsidian }, source) => {
      const { getDocument } = await obsidian.loadPdfJs();
      return (await getDocument({ data: new TextEncoder().encode(source) }).promise).numPages;
    };
    expect(await host.evaluate(countPages, pdf)).toBe(1);
    expect(host.requests()).toEqual([]);
  });

  test("keeps bytes, times, local storage and IndexedDB over a restart", async () => {
    const bytes = Buffer.from([0, 255, 128]);
    const host = await launchFixture({ files: { "a.bin": bytes } });
    const statOfFile = ({ app }) => app.vault.getFileByPath("a.bin").stat;
    const before = await host.evaluate(statOfFile);
    await host.evaluate(({ app }) => {
      app.saveLocalStorage("device", { id: 7 });
      return new Promise((resolve) => (indexedDB.open("cache", 3).onsuccess = () => resolve()));
    });
    await host.restart();
    expect(await host.readBinary("a.bin")).toEqual(bytes);
    expect(await host.evaluate(statOfFile)).toEqual(before);
    expect(await host.evaluate(({ app }) => app.loadLocalStorage("device"))).toEqual({ id: 7 });
    expect(await host.evaluate(() => indexedDB.databases())).toEqual([{ name: "cache", version: 3 }]);
  });

  test("takes away what a disabled plugin registered", async () => {
    const host = await launchFixture();
    await host.clickRibbon("Show notes");
    await host.disablePlugin();
    expect(await host.commands()).not.toContain("Pick a note");
    expect(await host.page.getByLabel("Show notes").count()).toBe(0);
    expect(await host.fileMenu("draft.md")).toEqual(["Delete"]);
    await host.enablePlugin();
    await host.clickRibbon("Show notes");
    expect(await host.page.locator(".mod-right-split .tree-item").count()).toBe(2);
  });
});
