import type { Host } from "../../../ports";

/** By name. Each needs stores of its own, on an empty wiki folder that has a writable folder above it. */
export type Cases = Record<string, (stores: Pick<Host, "files" | "state" | "cache">) => Promise<void>>;

export const BINARY = Uint8Array.from({ length: 512 }, (_, index) => index % 256);
export const WINDOWS_TEXT = "\ufeff---\r\nyear: 2031\r\n---\r\nBjörn 潮汐 🌊\r\n";
