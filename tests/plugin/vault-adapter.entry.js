export { VaultFiles } from "../../src/plugin/host/vault-files";
export { vaultState } from "../../src/plugin/host/vault-state";
export { BrowserCache } from "../../src/plugin/host/browser-cache";
export { STORE_CONTRACT } from "../../src/core/upkeep/self-test/checks/contract";
