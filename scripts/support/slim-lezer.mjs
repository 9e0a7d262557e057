// Of Lezer's Markdown parser the plugin needs the blocks and inline code.
import { readFileSync } from "node:fs";
import { editingLibrary } from "./edit-library.mjs";
import { inProject } from "./project.mjs";

const ONLY_USER = "src/core/markdown/structure.ts";

/** Lezer labels each node for syntax highlighting, which we do not use, and so do its extensions, which we do not load. */
const WITHOUT_HIGHLIGHTING = [
  [/^import .* from '@lezer\/highlight';$/m, "class Tag {} const styleTags = () => () => null;"],
  [/^(const markdownHighlighting = styleTags\()[^]*?^\}\);$/m, "$1);"],
  [/\btags\.\w+(\(tags\.\w+\))?/g, "null"],
];

/** Parts of an earlier tree only make a parse quicker, and we never give any. */
const WITHOUT_REUSE = [
  ["fragments.length ? new FragmentCursor(fragments, input) : null", "null"],
  ["this.fragments && this.reuseFragment(line.basePos)", "false"],
];

/** The rules that our parser removes are taken out of the library. They are read from it, so the two cannot differ. */
function withoutRemovedRules() {
  const list = /parser\.configure\(\{\s*remove: \[([^\]]*)\]/.exec(readFileSync(inProject(ONLY_USER), "utf8"));
  if (!list) throw new Error(`${ONLY_USER} no longer lists the rules that it removes`);
  return Array.from(list[1].matchAll(/"(\w+)"/g), ([, rule]) => [
    new RegExp(String.raw`^ {4}${rule}\((?:cx, next, start\) \{$[^]*?^ {4}|_, leaf\) \{.*)\}`, "m"),
    `    ${rule}: undefined`,
  ]);
}

export const lezerForPlugin = {
  name: "slim-lezer",
  setup(build) {
    build.onResolve({ filter: /^@lezer\/markdown$/ }, ({ importer }) =>
      importer.replaceAll("\\", "/").endsWith(ONLY_USER)
        ? null
        : { errors: [{ text: `Lezer is cut down to what ${ONLY_USER} needs` }] },
    );
    const edits = [...WITHOUT_HIGHLIGHTING, ...WITHOUT_REUSE, ...withoutRemovedRules()];
    editingLibrary("@lezer/markdown", /@lezer[\\/]markdown[\\/]dist[\\/]index\.js$/, edits).setup(build);
  },
};
