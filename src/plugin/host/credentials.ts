import type { App } from "obsidian";
import type { Credentials } from "../../core/ports";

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
  const { contact, embeddingsUrl, embeddingsModel, ...secrets } = storedCredentials(app);
  const keys = Object.entries(secrets).map(([name, id]) => [
    name,
    (id && app.secretStorage.getSecret(id)) || undefined,
  ]);
  return { contact, embeddingsUrl, embeddingsModel, ...(Object.fromEntries(keys) as Credentials) };
}
