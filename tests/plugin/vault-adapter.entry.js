export { VaultFiles } from "../../src/plugin/host/vault-files";
export { vaultState } from "../../src/plugin/host/vault-state";
export { FILE_STORE_CONTRACT } from "../support/file-store-contract";
