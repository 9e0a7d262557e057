import type { App } from "obsidian";
import type { Credentials } from "../../core/ports";
import { KEYED } from "../../core/services/asking/requests";

const STORAGE_KEY = "literature-wiki-services";

/** Kept on this device. For a key it holds the name of one of Obsidian's secrets, never the key. */
export function storedCredentials(app: App): Credentials {
  const stored: unknown = app.loadLocalStorage(STORAGE_KEY);
  return typeof stored === "object" && stored !== null ? stored : {};
}

export function storeCredential(app: App, name: keyof Credentials, value: string): void {
  app.saveLocalStorage(STORAGE_KEY, { ...storedCredentials(app), [name]: value.trim() || undefined });
}

export function credentialsOf(app: App): Credentials {
  const stored = storedCredentials(app);
  const keys = KEYED.map((name) => [name, (stored[name] && app.secretStorage.getSecret(stored[name])) || undefined]);
  return { ...stored, ...(Object.fromEntries(keys) as Credentials) };
}
