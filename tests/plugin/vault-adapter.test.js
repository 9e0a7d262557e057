import { join } from "node:path";
import { STORE_CONTRACT } from "../../src/core/upkeep/self-test/checks/contract";
import { describeInHost, launch } from "../host/index.js";

describeInHost("the vault adapter keeps the contract of every file adapter", () => {
  let host;
  beforeAll(async () => {
    host = await launch({ plugin: join(process.cwd(), "tests/plugin/vault-adapter.entry.js") });
  });

  test.each(STORE_CONTRACT.map(({ name }, index) => [name, index]))("%s", async (_, index) => {
    const outcome = host.evaluate(async ({ app, exports }, at) => {
      const root = `case-${at}/wiki`;
      await app.vault.createFolder(root);
      const stores = {
        files: new exports.VaultFiles(app, root),
        state: exports.vaultState(app.vault.adapter, root),
        cache: new exports.BrowserCache("contract").forWiki(root),
      };
      await exports.STORE_CONTRACT[at].run({ newHost: async () => stores });
      return "kept";
    }, index);
    await expect(outcome).resolves.toBe("kept");
  });

  test("a listing of the whole vault leaves out the self-test's folder, and no folder that is only named like it", async () => {
    for (const name of ["0123456789ab", "notes"]) await host.writeExternally(`litwiki-self-test-${name}/a.md`, "");
    const entries = await host.evaluate(({ app, exports }) => new exports.VaultFiles(app, "").list(""));
    const paths = entries.map(({ path }) => path).filter((path) => path.startsWith("litwiki-"));
    expect(paths).toEqual(["litwiki-self-test-notes/a.md"]);
  });
});
