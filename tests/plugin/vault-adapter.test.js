import { join } from "node:path";
import { describeInHost, launch } from "../host/index.js";
import { FILE_STORE_CONTRACT } from "../support/file-store-contract";

describeInHost("the vault adapter keeps the contract of every file adapter", () => {
  let host;
  beforeAll(async () => {
    host = await launch({ plugin: join(process.cwd(), "tests/plugin/vault-adapter.entry.js") });
  });

  test.each(FILE_STORE_CONTRACT.map(({ name }, index) => [name, index]))("%s", async (_, index) => {
    const outcome = host.evaluate(async ({ app, exports }, at) => {
      const root = `case-${at}/wiki`;
      await app.vault.createFolder(root);
      await exports.FILE_STORE_CONTRACT[at].run(
        new exports.VaultFiles(app, root),
        exports.vaultState(app.vault.adapter, root),
      );
      return "kept";
    }, index);
    await expect(outcome).resolves.toBe("kept");
  });
});
