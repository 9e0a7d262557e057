// What keeps main.js small. Each part leaves out only what the plugin never runs or shows.
import { minify } from "@swc/core";
import { withArrows } from "./arrows.mjs";
import { editingLibrary } from "./edit-library.mjs";
import { inProject } from "./project.mjs";
import { gitForPlugin } from "./slim-git.mjs";
import { lezerForPlugin } from "./slim-lezer.mjs";

/** js-yaml builds every schema and the dumper's patterns as it loads, and does not say that unused ones can be dropped. */
const dropUnusedYaml = editingLibrary("js-yaml", /js-yaml\.mjs$/, [
  [
    /^(var [\w$]+ = )((?:define\w+Tag|new Schema|new RegExp|\w+\.withTags)\((?:.*\)|[^]*?^[\]})]+)|\{$[^]*?^\}|`.*`);$/gm,
    "$1/* @__PURE__ */ (() => ($2))();",
  ],
]);

/** htmlparser2's entry brings in a DOM that we do not use, and compiled files keep every enum as a table. */
const takeHtmlParserFromSource = {
  name: "take-html-parser-from-source",
  setup(build) {
    build.onResolve({ filter: /^htmlparser2$/ }, () => ({ path: inProject("node_modules/htmlparser2/src/Parser.ts") }));
    build.onResolve({ filter: /^entities\/decode$/ }, () => ({
      path: inProject("node_modules/entities/src/decode.ts"),
    }));
  },
};

export const SLIMMING = [gitForPlugin, dropUnusedYaml, lezerForPlugin, takeHtmlParserFromSource];

/** It keeps the libraries' licence notices. */
async function minified(code, settings) {
  const compress = { inline: 0, reduce_funcs: false, ...settings };
  const options = { compress, mangle: true, toplevel: true, module: false, ecma: 2022, format: { comments: "some" } };
  return (await minify(code, options)).code;
}

/** A second minifier finds what esbuild leaves. It inlines functions better than arrows, so those are made after it. */
export async function minifiedAgain(code) {
  const inlined = await minified(code, { passes: 2, unsafe_arrows: true, ecma: 2022 });
  return minified(withArrows(inlined), { passes: 1 });
}
