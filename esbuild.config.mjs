import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import builtins from "builtin-modules";
import esbuild from "esbuild";
import { licenceNotices } from "./scripts/support/licences.mjs";
import { gitForCommandLine } from "./scripts/support/slim-git.mjs";
import { SLIMMING, minifiedAgain } from "./scripts/support/slimming.mjs";

/** In bytes. Every build says when main.js misses the target, and fails past the ceiling. */
const PLUGIN_SIZE = { target: 1_500_000, ceiling: 2_000_000 };
const shared = {
  bundle: true,
  format: "cjs",
  target: "es2022",
  logLevel: "warning",
  metafile: true,
  define: { SOURCE_HASH: JSON.stringify(hashOfSource()) },
};

/** What one build cached of its own reckoning is never trusted by another. */
function hashOfSource() {
  const sources = readdirSync("src", { recursive: true }).filter((name) => /\.(ts|json)$/.test(name));
  const hash = createHash("sha256").update(readFileSync("package.json"));
  for (const name of sources.sort()) hash.update(readFileSync(`src/${name}`));
  return hash.digest("hex").slice(0, 16);
}

/** The plugin must run on phones, so a Node or Electron import fails the build. */
const refuseDesktopImports = {
  name: "refuse-desktop-imports",
  setup(build) {
    const desktopOnly = new Set([...builtins, "electron"]);
    build.onResolve({ filter: /^[a-z]/ }, ({ path }) =>
      path.startsWith("node:") || desktopOnly.has(path) ? { errors: [{ text: `${path} is absent on phones` }] } : null,
    );
  },
};

const plugin = {
  ...shared,
  entryPoints: ["main.ts"],
  outfile: "main.js",
  platform: "browser",
  external: ["obsidian", "@codemirror/*"],
  minify: true,
  charset: "utf8",
  plugins: [refuseDesktopImports, ...SLIMMING],
};

/** The MCP SDK has a file of its own, which only `litwiki mcp` loads. */
const mcpTransport = {
  ...shared,
  entryPoints: ["src/cli/mcp/stdio.ts"],
  outfile: "dist/mcp.js",
  platform: "node",
  minify: true,
};
const mcpApart = {
  name: "mcp-apart",
  setup: (build) => build.onResolve({ filter: /\/mcp\/stdio$/ }, () => ({ path: "./mcp.js", external: true })),
};

const commandLine = {
  ...shared,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/litwiki.js",
  // Reading the file is a fifth of a quick command's time. Names are kept, for stack traces.
  minifyWhitespace: true,
  lineLimit: 500,
  platform: "node",
  mainFields: ["module", "main"],
  // It is loaded only when a PDF is read, and brings its character maps with it.
  external: ["pdfjs-dist"],
  plugins: [gitForCommandLine, mcpApart],
  banner: { js: "#!/usr/bin/env node" },
};

/** Obsidian loads one style sheet, so the parts are joined in order of name. */
function joinStyles(folder) {
  const parts = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  writeFileSync("styles.css", [`/* Made by the build from ${folder}. */\n`, ...parts].join("\n"));
}

joinStyles("src/plugin/styles");
if (process.argv.includes("--watch")) {
  const context = await esbuild.context({ ...plugin, define: {}, minify: false, sourcemap: "inline" });
  await context.watch();
} else {
  const [built, cli, mcp] = await Promise.all([
    esbuild.build({ ...plugin, write: false }),
    esbuild.build(commandLine),
    esbuild.build(mcpTransport),
  ]);
  appendFileSync(commandLine.outfile, licenceNotices(cli.metafile));
  appendFileSync(mcpTransport.outfile, licenceNotices(mcp.metafile));
  const code = (await minifiedAgain(built.outputFiles[0].text)) + licenceNotices(built.metafile);
  writeFileSync(plugin.outfile, code);
  const size = Buffer.byteLength(code);
  const { target, ceiling } = PLUGIN_SIZE;
  if (size > ceiling) throw new Error(`main.js has ${size} bytes; the ceiling is ${ceiling}`);
  if (size > target) console.warn(`main.js has ${size} bytes, and misses its target of ${target}.`);
}
