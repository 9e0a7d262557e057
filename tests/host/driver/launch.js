import { pluginFiles } from "./bundles.js";
import { sharedBrowser } from "./chromium.js";
import { declaredClasses } from "./declared-api.js";
import { toDiskImage } from "./files.js";
import { Host } from "./host.js";
import { serveApp } from "./origin.js";

const WIDEST_PHONE = 600;

export const openHosts = new Set();

export async function launch(options = {}) {
  const { files = {}, theme = "light", width = 1280, privateApi = true, respond } = options;
  const phone = width <= WIDEST_PHONE;
  const { height = phone ? 844 : 800, scale = 1, codeMirror = false } = options;
  const plugin = await pluginFiles(options.plugin);
  const localFiles = toDiskImage(options.localFiles ?? {});
  const setup = {
    disk: toDiskImage(files),
    localFiles,
    plugin,
    theme,
    phone,
    privateApi,
    codeMirror,
    classes: declaredClasses(),
  };

  const browser = await sharedBrowser();
  const context = await browser.newContext({
    viewport: { width, height },
    deviceScaleFactor: scale,
    hasTouch: phone,
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
  });
  // Shorter than jest's limit, so that a failure names the element that never came.
  context.setDefaultTimeout(15_000);
  const requests = await serveApp(context, { setup, respond });
  const host = new Host(await context.newPage(), setup, requests);
  openHosts.add(host);
  context.on("close", () => openHosts.delete(host));
  await host.start();
  return host;
}
