import { describeInHost, launch } from "./index.js";

const files = { "notes/a.md": "one", ".hidden/x.md": "x", "bom.md": "\ufeffmarked" };
const launchVault = (more) => launch({ plugin: null, files: { ...files, ...more } });

describeInHost("what the vault refuses", () => {
  let host;
  beforeAll(async () => {
    host = await launchVault();
  });

  test.each([
    ["an existing path", "notes/a.md", "already exists"],
    ["a case twin", "NOTES/A.md", "already exists"],
    ["a missing parent", "absent/a.md", "ENOENT"],
    ["a file as a parent", "bom.md/a.md", "ENOTDIR"],
    ["a forbidden character", "why?.md", "cannot contain"],
    ["a device name", "con.md", "reserved"],
    ["a name of more than 255 bytes", `${"é".repeat(127)}.md`, "ENAMETOOLONG"],
    ["a path that leaves the vault", "../a.md", "Not a normalised path"],
  ])("creating with %s", async (_, path, reason) => {
    await expect(host.evaluate(({ app }, at) => app.vault.create(at, ""), path)).rejects.toThrow(reason);
    expect(await host.writes()).toEqual([]);
  });

  test.each([
    ["renaming onto a file", ({ app }) => app.vault.adapter.rename("bom.md", "notes/A.md"), "already exists"],
    ["renaming into a missing folder", ({ app }) => app.vault.adapter.rename("bom.md", "no/b.md"), "ENOENT"],
    ["removing a folder without recursion", ({ app }) => app.vault.adapter.rmdir("notes", false), "EISDIR"],
    ["a path in place of a file", ({ app }) => app.vault.read("bom.md"), "Expected a TFile"],
    ["a view in place of a buffer", ({ app }) => app.vault.createBinary("b", new Uint8Array(1)), "ArrayBuffer"],
    ["an asynchronous change", ({ app }) => app.vault.adapter.process("bom.md", async () => ""), "Expected a string"],
    ["processFrontMatter", ({ app }) => app.fileManager.processFrontMatter(), "drops comments"],
    ["a secret id in capitals", ({ app }) => app.secretStorage.setSecret("Key", "x"), "lower-case"],
  ])("%s", async (_, action, reason) => {
    await expect(host.evaluate(action)).rejects.toThrow(reason);
    expect(await host.writes()).toEqual([]);
  });
});

describeInHost("the vault", () => {
  test("shows dot-folders only through the adapter", async () => {
    const host = await launchVault();
    const seen = await host.evaluate(async ({ app: { vault } }) => ({
      indexed: vault.getFiles().map((file) => file.path),
      created: await vault.create(".hidden/y.md", "y"),
      listed: await vault.adapter.list(".hidden"),
    }));
    expect(seen).toEqual({
      indexed: ["bom.md", "notes/a.md"],
      created: null,
      listed: { files: [".hidden/x.md", ".hidden/y.md"], folders: [] },
    });
  });

  test("writes later than it is asked to, and loses none of many changes at once", async () => {
    const host = await launchVault();
    const sizes = await host.evaluate(async ({ app: { vault } }) => {
      const file = vault.getFileByPath("notes/a.md");
      const changes = Array.from({ length: 20 }, () => vault.process(file, (text) => `${text}é`));
      await Promise.resolve();
      const before = file.stat.size;
      await Promise.all(changes);
      return [before, file.stat.size];
    });
    expect(sizes).toEqual([3, 43]);
  });

  test("drops a byte order mark in read, and keeps it in process and the adapter", async () => {
    const host = await launchVault();
    const texts = await host.evaluate(async ({ app: { vault } }) => {
      const file = vault.getFileByPath("bom.md");
      return [await vault.read(file), await vault.process(file, (text) => text), await vault.adapter.read("bom.md")];
    });
    expect(texts).toEqual(["marked", "\ufeffmarked", "\ufeffmarked"]);
  });

  test("announces every change, and logs those that came through the API", async () => {
    const host = await launchVault();
    await host.evaluate(({ app }) => {
      window.heard = [];
      for (const name of ["create", "modify", "rename", "delete"]) {
        app.vault.on(name, (file) => window.heard.push(`${name} ${file.path}`));
      }
    });
    await host.writeExternally("notes/b.md", "synced");
    await host.writeExternally("notes/b.md", "synced again");
    await host.evaluate(async ({ app }) => {
      await app.vault.rename(app.vault.getFolderByPath("notes"), "Notes");
      await app.fileManager.trashFile(app.vault.getFileByPath("Notes/a.md"));
    });
    expect(await host.evaluate(() => window.heard)).toEqual([
      "create notes/b.md",
      "modify notes/b.md",
      "rename Notes",
      "rename Notes/a.md",
      "rename Notes/b.md",
      "delete Notes/a.md",
    ]);
    expect(await host.writes()).toEqual([
      { kind: "rename", path: "notes", to: "Notes" },
      { kind: "trash", path: "Notes/a.md", to: ".trash/a.md" },
    ]);
    expect(await host.read(".trash/a.md")).toBe("one");
  });

  test("rewrites links in renameFile, and not in rename", async () => {
    const host = await launchVault({ "notes/c.md": "[[../notes/a#h|A]] `[[a]]` [[bom]]" });
    await host.evaluate(async ({ app: { vault, fileManager } }) => {
      await fileManager.renameFile(vault.getFileByPath("notes/a.md"), "z.md");
      await vault.rename(vault.getFileByPath("bom.md"), "y.md");
    });
    expect(await host.read("notes/c.md")).toBe("[[z#h|A]] `[[a]]` [[bom]]");
  });

  test.each([
    [{}, "[[a b#h]]"],
    [{ newLinkFormat: "absolute" }, "[[notes/a b#h]]"],
    [{ newLinkFormat: "relative", useMarkdownLinks: true }, "[a b](../notes/a%20b.md#h)"],
  ])("writes a link by the settings %j", async (settings, link) => {
    const host = await launchVault({ "notes/a b.md": "", ".obsidian/app.json": JSON.stringify(settings) });
    const generate = ({ app }) =>
      app.fileManager.generateMarkdownLink(app.vault.getFileByPath("notes/a b.md"), "x/y.md", "#h");
    expect(await host.evaluate(generate)).toBe(link);
  });
});
