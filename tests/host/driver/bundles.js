import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

export const REPOSITORY = resolve(__dirname, "../../..");
const bundles = new Map();

function bundle(entry, options) {
  if (!bundles.has(entry)) {
    const built = build({ entryPoints: [entry], bundle: true, write: false, logLevel: "silent", ...options });
    bundles.set(
      entry,
      built.then(({ outputFiles }) => outputFiles[0].text),
    );
  }
  return bundles.get(entry);
}

export const appScript = () => bundle(join(__dirname, "../page/main.js"), { format: "iife", external: ["/pdf.mjs"] });
export const appStyles = () => bundle(join(__dirname, "../styles/app.css"));

/** `plugin` is undefined for the repository's build, an entry file, `{ entry, styles, manifest }`, or null for none. */
export async function pluginFiles(plugin) {
  const manifest = JSON.parse(readFileSync(join(REPOSITORY, "manifest.json"), "utf8"));
  if (plugin === null) return { manifest, script: "", styles: "" };
  if (plugin === undefined) return { manifest, ...builtPlugin() };
  const source = typeof plugin === "string" ? { entry: plugin } : plugin;
  return {
    manifest: { ...manifest, ...source.manifest },
    script: await bundle(resolve(source.entry), {
      format: "cjs",
      target: "es2022",
      external: ["obsidian", "@codemirror/*"],
    }),
    styles: source.styles ? readFileSync(source.styles, "utf8") : "",
  };
}

function builtPlugin() {
  const [script, styles] = [join(REPOSITORY, "main.js"), join(REPOSITORY, "styles.css")];
  if (!existsSync(script)) throw new Error("main.js is missing. Run `npm run build` first.");
  return { script: readFileSync(script, "utf8"), styles: existsSync(styles) ? readFileSync(styles, "utf8") : "" };
}
