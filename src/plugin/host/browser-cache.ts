import type { Cache } from "../../core/ports";

const STORE = "cache";

/** One IndexedDB database for the vault. It lies outside the vault, so it is never synced. */
export class BrowserCache {
  private database: Promise<IDBDatabase> | undefined;

  constructor(private readonly name: string) {}

  forWiki(folder: string): Cache {
    const get: Cache["get"] = (key) =>
      this.request("readonly", (store) => store.get([folder, key])).catch(() => undefined);
    const set: Cache["set"] = async (key, value) => {
      await this.request("readwrite", (store) => store.put(value, [folder, key])).catch(() => undefined);
    };
    const asBytes = (value: unknown): Uint8Array | undefined =>
      ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : undefined;
    return { get, set, getBytes: (key) => get(key).then(asBytes), setBytes: set };
  }

  close(): void {
    this.database?.then((database) => database.close()).catch(() => undefined);
  }

  private async request(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest): Promise<unknown> {
    this.database ??= this.open();
    return settled<unknown>(ask((await this.database).transaction(STORE, mode).objectStore(STORE)));
  }

  private open(): Promise<IDBDatabase> {
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    return settled(opening);
  }
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed"));
  });
}
