// What a host gives the core. Paths are relative to the wiki's folder; a bound inbox may lie outside it ("../Clippings").

import type { PdfLoader } from "./pdf-port";

export interface FileEntry {
  path: string;
  size: number;
  /** Changes whenever the file does. */
  stamp: string;
  /** Set where the host can tell that the file must not be changed. */
  isReadOnly?: true;
}

export interface FileStore {
  /** Every file under a folder, leaving out names that start with a dot. */
  list(folder: string): Promise<FileEntry[]>;
  kindOf(path: string): Promise<"file" | "folder" | null>;
  /** Where the host can tell, so that a huge file is refused without being read. It never throws. */
  sizeOf?(path: string): Promise<number | undefined>;
  /** Null only when there is no such file; any other failure throws. */
  read(path: string): Promise<Uint8Array | null>;
  /** Makes the folders above it. Throws when the name is taken. */
  create(path: string, content: Uint8Array): Promise<void>;
  /** In one atomic step, writes `next` if the file still holds `expected`. Says whether it did. */
  replace(path: string, expected: string, next: string): Promise<boolean>;
  /** Makes the folders above `to`. Throws when that name is taken. */
  move(from: string, to: string): Promise<void>;
  trash(path: string): Promise<void>;
  addFolder(path: string): Promise<void>;
  /** Does nothing when the folder holds anything, hidden files included. */
  removeEmptyFolder(path: string): Promise<void>;
  /** Removes the host's own temporary files, which a kill may have left directly in a folder. It never throws. */
  clearLeftovers?(folder: string): Promise<void>;
  /** Gets what has been typed into an editor onto the disk. */
  saveOpenNotes(): Promise<void>;
}

/** Where a collection's files are read from: the disk, the vault, or what a picker gave. `read` sees hidden files too. */
export interface Shelf extends Pick<FileStore, "read" | "sizeOf"> {
  list(folder: string): Promise<Pick<FileEntry, "path" | "size">[]>;
  /** A piece at a time, unpacked if its name says that it is packed. It throws a `Refusal` when it cannot go on. */
  stream(path: string): AsyncIterable<Uint8Array>;
}

/** The wiki's `.litwiki` folder, which holds the journal and the lease. */
export interface StateStore {
  /** The names of the files directly in a folder. */
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<Uint8Array | null>;
  write(path: string, content: Uint8Array): Promise<void>;
  /** Writes only if there is no such file, and says whether it did. */
  writeNew(path: string, content: Uint8Array): Promise<boolean>;
  remove(path: string): Promise<void>;
}

/** Disposable JSON, kept outside the vault. It never throws: a failure is a miss. */
export interface Cache {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  /** For what is too large to parse. A key holds either bytes or JSON. */
  getBytes(key: string): Promise<Uint8Array | undefined>;
  setBytes(key: string, bytes: Uint8Array): Promise<void>;
}

export interface Clock {
  /** The user's date, as YYYY-MM-DD. */
  today(): string;
  /** Milliseconds since 1970. */
  now(): number;
  wait(milliseconds: number): Promise<void>;
}

export interface Device {
  /** Stable, and kept outside the vault. It names this device's journal. */
  id: string;
  /** Changes whenever the program may have, so that it never trusts what another version worked out. */
  program: string;
  /** Names the running program. */
  process: string;
  /** True only when the named program is known to have ended. */
  hasEnded(process: string): boolean;
}

/** The vault around a wiki, which links may lead into. */
export interface Surroundings {
  /** The wiki's folder, from the vault's root. */
  folder: string;
  /** The vault's files outside the wiki, from the vault's root. */
  otherFiles(): Promise<string[]>;
}

export interface Reply {
  status: number;
  /** By lower-case name. */
  headers: Record<string, string>;
  body: Uint8Array;
}

export interface RequestLimits {
  /** Past this, the request throws an error named "TooLarge". */
  bytes: number;
  /** Past this, it throws an error named "TimeoutError". */
  milliseconds: number;
  /** Called a few times a second while the reply is awaited. If it throws, so does the request. */
  heartbeat(): Promise<void>;
}

/** What this device tells the services about its user. It is never written into the wiki. */
export interface Credentials {
  /** An e-mail address. */
  contact?: string;
  openalex?: string;
  semanticscholar?: string;
  pubmed?: string;
  /** The key of the embeddings server. */
  embeddings?: string;
  /** With both of these, search also goes by meaning. */
  embeddingsUrl?: string;
  embeddingsModel?: string;
  /** The key of the language model's server. */
  model?: string;
  /** With both of these, a language model assists. */
  modelUrl?: string;
  modelName?: string;
  /** "openai", "ollama" or "anthropic". Without it, the address decides. */
  modelProvider?: string;
  /** How many requests may be under way at once. */
  modelParallel?: string;
}

/** What lies beyond the vault. It is touched only when the user asks for something that is there. */
export interface Outside {
  /**
   * A GET. Any status is a reply, a redirect too where the host can stop at one.
   * It throws when nothing answers, and a `Refusal` when the host is told to stay offline.
   */
  get(url: string, headers: Record<string, string>, limits?: RequestLimits): Promise<Reply>;
  /** As `get`, with a body. */
  post(url: string, headers: Record<string, string>, body: string, limits?: RequestLimits): Promise<Reply>;
  /** The IP addresses behind a name, where the host can ask. Empty when it gets no answer. */
  addressesOf?(hostname: string): Promise<string[]>;
  credentials(): Credentials;
  /** By absolute path. Null when there is no such file, and always on a phone. */
  readFile(path: string): Promise<Uint8Array | null>;
}

export interface Host {
  outside: Outside;
  pdf: PdfLoader;
  vault: Surroundings;
  files: FileStore;
  state: StateStore;
  cache: Cache;
  clock: Clock;
  device: Device;
}
