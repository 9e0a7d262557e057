import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";

const SELF = fileURLToPath(import.meta.url);
/** What the command line imports as it runs. Code that is compiled from text cannot import by itself. */
const PDF_JS = {
  "pdfjs-dist/legacy/build/pdf.mjs": () => import("pdfjs-dist/legacy/build/pdf.mjs"),
  "pdfjs-dist/legacy/build/pdf.worker.mjs": () => import("pdfjs-dist/legacy/build/pdf.worker.mjs"),
};

/** Everything that some modules export, by their paths from src/. */
export function load(...modules) {
  const contents = modules.map((name) => `export * from "./${name}";`).join("\n");
  const stdin = { contents, resolveDir: fileURLToPath(new URL("../src", import.meta.url)) };
  return bundled({ stdin, external: ["pdfjs-dist"], mainFields: ["module", "main"] });
}

/** The driver of the stand-in for Obsidian, without jest. */
export function loadDriver() {
  const folder = fileURLToPath(new URL("../tests/host/driver", import.meta.url));
  const contents = ["launch", "chromium", "files"].map((name) => `export * from "./${name}.js";`).join("\n");
  const define = { __dirname: JSON.stringify(folder) };
  return bundled({ stdin: { contents, resolveDir: folder }, packages: "external", define });
}

function bundled(settings) {
  const [{ text }] = buildSync({
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    ...settings,
  }).outputFiles;
  const module = { exports: {} };
  const names = ["module", "require", "importModule", "__filename"];
  const run = compileFunction(text.replace(/\bimport\(/g, "importModule("), names);
  run(module, createRequire(SELF), (name) => PDF_JS[name](), SELF);
  return module.exports;
}
