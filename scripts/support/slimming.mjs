// What keeps main.js small. Each part leaves out only what the plugin never runs or shows.
import { readFile } from "node:fs/promises";
import { minify } from "@swc/core";
import { withArrows } from "./arrows.mjs";
import { shortenPrivateMembers, withoutMarks } from "./private-members.mjs";
import { inProject } from "./project.mjs";
import { gitForPlugin } from "./slim-git.mjs";

function rewriting(name, filter, loader, rewrite) {
  const load = async ({ path }) => ({ contents: rewrite(await readFile(path, "utf8")), loader });
  return { name, setup: (build) => build.onLoad({ filter }, load) };
}

/** js-yaml builds every schema and the dumper's patterns as it loads, and does not say that unused ones can be dropped. */
const dropUnusedYaml = rewriting("drop-unused-yaml", /js-yaml\.mjs$/, "js", (text) =>
  text.replace(
    /^(var [\w$]+ = )((?:define\w+Tag|new Schema|new RegExp|\w+\.withTags)\((?:.*\)|[^]*?^[\]})]+)|\{$[^]*?^\}|`.*`);$/gm,
    "$1/* @__PURE__ */ (() => ($2))();",
  ),
);

/** Lezer labels each node for syntax highlighting, which we do not use, and so do its extensions, which we do not load. */
const dropHighlighting = rewriting("drop-highlighting", /@lezer[\\/]markdown[\\/]dist[\\/]index\.js$/, "js", (text) =>
  text
    .replace(/^import .* from '@lezer\/highlight';$/m, "class Tag {} const styleTags = () => () => null;")
    .replace(/^(const markdownHighlighting = styleTags\()[^]*?^\}\);$/m, "$1);")
    .replace(/\btags\.\w+(\(tags\.\w+\))?/g, "null"),
);

/**
 * htmlparser2's entry brings in a DOM that we do not use. Compiled files keep every enum as a table, and no longer say
 * which members are private.
 */
const takeHtmlParserFromSource = {
  name: "take-html-parser-from-source",
  setup(build) {
    build.onResolve({ filter: /^htmlparser2$/ }, () => ({ path: inProject("node_modules/htmlparser2/src/Parser.ts") }));
    build.onResolve({ filter: /^entities\/decode$/ }, () => ({
      path: inProject("node_modules/entities/src/decode.ts"),
    }));
  },
};

export const SLIMMING = [
  gitForPlugin,
  dropUnusedYaml,
  dropHighlighting,
  takeHtmlParserFromSource,
  shortenPrivateMembers,
];

/** It keeps the libraries' licence notices. */
async function minified(code, settings) {
  const compress = { inline: 0, reduce_funcs: false, ...settings };
  const options = { compress, mangle: true, toplevel: true, module: false, ecma: 2022, format: { comments: "some" } };
  return (await minify(code, options)).code;
}

/** A second minifier finds what esbuild leaves. It inlines functions better than arrows, so those are made after it. */
export async function minifiedAgain(code) {
  const inlined = await minified(withoutMarks(code), { passes: 2, unsafe_arrows: true, ecma: 2022 });
  return minified(withArrows(inlined), { passes: 1 });
}
