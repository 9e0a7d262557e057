import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
let running;

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = process.env.CHROMIUM_PATH
    ? [process.env.CHROMIUM_PATH]
    : NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export function sharedBrowser() {
  running ??= chromium.launch({
    executablePath: findChromium(),
    // Routing does not see sockets or the browser's own traffic, so no name resolves either.
    args: ["--host-resolver-rules=MAP * ~NOTFOUND", "--font-render-hinting=none"],
  });
  return running;
}

export async function closeBrowser() {
  const browser = running;
  running = undefined;
  await (await browser)?.close();
}
