import { Events } from "./events.js";
import { Keymap, Scope } from "./keys.js";
import { FileManager } from "./vault/file-manager.js";
import { MetadataCache } from "./vault/links.js";
import { Vault } from "./vault/vault.js";
import { Workspace } from "./workspace/workspace.js";

const SECRET = "secret:";

export class SecretStorage extends Events {
  setSecret(id, secret) {
    if (!/^[a-z0-9-]+$/.test(id)) throw new Error("A secret's id has only lower-case letters, digits and dashes");
    localStorage.setItem(SECRET + id, secret);
  }

  getSecret(id) {
    return localStorage.getItem(SECRET + id);
  }

  listSecrets() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SECRET));
    return keys.map((key) => key.slice(SECRET.length)).sort();
  }
}

export class App {
  constructor(disk) {
    this.scope = new Scope();
    this.keymap = new Keymap(() => this.workspace.activeLeaf?.view.scope ?? this.scope);
    this.vault = new Vault(disk);
    this.metadataCache = new MetadataCache(this.vault);
    this.fileManager = new FileManager(this.vault, this.metadataCache);
    this.workspace = new Workspace(this);
    this.secretStorage = new SecretStorage();
  }

  isDarkMode() {
    return document.body.hasClass("theme-dark");
  }

  loadLocalStorage(key) {
    return JSON.parse(localStorage.getItem(`vault:${key}`));
  }

  /** Any falsy value clears the key, so 0 and false come back as null. */
  saveLocalStorage(key, data) {
    if (data) localStorage.setItem(`vault:${key}`, JSON.stringify(data));
    else localStorage.removeItem(`vault:${key}`);
  }
}
