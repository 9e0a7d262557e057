import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { appScript, appStyles, REPOSITORY } from "./bundles.js";
import { toBase64 } from "./files.js";

/** Nothing listens here. It is https so that the page has what a secure context has: the clipboard, crypto.subtle. */
export const ORIGIN = "https://obsidian.invalid";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Obsidian stand-in</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/app.css"><body><script src="/app.js"></script>`;

const ICONS = join(REPOSITORY, "node_modules/lucide-static/icons");
const pdfJs = (name) => readFileSync(join(REPOSITORY, "node_modules/pdfjs-dist/legacy/build", name));
let icons;

/** Read from the files, since the package's JSON leaves out the former names by which the app knows many icons. */
function lucideIcons() {
  const shapesOf = (file) => /<svg[^>]*>([\s\S]*)<\/svg>/.exec(readFileSync(join(ICONS, file), "utf8"))[1];
  icons ??= Object.fromEntries(readdirSync(ICONS).map((file) => [file.replace(/\.svg$/, ""), shapesOf(file)]));
  return icons;
}

/** Serves the app to `context`, and returns the list on which every other request is recorded. */
export async function serveApp(context, { setup, respond }) {
  const requests = [];
  const routes = {
    "/": ["text/html", () => PAGE],
    "/app.js": ["text/javascript", appScript],
    "/app.css": ["text/css", appStyles],
    "/setup.json": ["application/json", () => JSON.stringify({ ...setup, icons: lucideIcons() })],
    "/pdf.mjs": ["text/javascript", () => pdfJs("pdf.min.mjs")],
    "/pdf.worker.mjs": ["text/javascript", () => pdfJs("pdf.worker.min.mjs")],
  };
  await context.route("**/*", async (route) => {
    const [url, method] = [route.request().url(), route.request().method()];
    const [contentType, body] = (url.startsWith(`${ORIGIN}/`) && routes[url.slice(ORIGIN.length)]) || [];
    if (body) return route.fulfill({ contentType, body: await body() });
    const asset =
      url.startsWith(ORIGIN) && /^\/lib\/pdfjs\/((?:cmaps|standard_fonts)\/\w[\w.-]*)$/.exec(url.slice(ORIGIN.length));
    if (asset) return route.fulfill({ path: join(REPOSITORY, "node_modules/pdfjs-dist", asset[1]) });
    requests.push({ via: "browser", method, url });
    return route.abort();
  });
  await context.exposeFunction("recordOpenedUrl", (url) => void requests.push({ via: "open", method: "GET", url }));
  await context.exposeFunction("answerRequestUrl", async (request) => {
    requests.push({ via: "requestUrl", ...request });
    const response = await respond?.(request);
    if (!response) return null;
    const { status = 200, headers = {}, json, body = JSON.stringify(json) ?? "" } = response;
    return { status, headers, base64: toBase64(body) };
  });
  return requests;
}
