// isomorphic-git is one large file, of which snapshots need the plumbing.
import { editingLibrary } from "./edit-library.mjs";
import { inProject } from "./project.mjs";

const LIBRARY = inProject("node_modules/isomorphic-git/index.js");
const STAND_INS = JSON.stringify(inProject("scripts/support/git-stand-ins.mjs"));

const SHAKING = [
  // Giving an error its code after the class would keep every class.
  [/^(class (\w+Error) extends BaseError \{)([^]*?)^\2\.code = (.*);$/gm, "$1 static code = $4;$3"],
  // Indexing a pack and writing its index are for fetching.
  [/^ {2}static async fromPack\([^]*?^ {2}\}$/m, ""],
  [/^ {2}async toBuffer\(\) \{[^]*?^ {2}\}$/m, ""],
  // Only the porcelain uses these.
  [/^import \w+ from '(async-lock|clean-git-ref|crc-32|ignore|diff3)';$/gm, ""],
];

const WITHOUT_NODE = [
  [/^import pako from 'pako';$/m, `import { Buffer, pako } from ${STAND_INS};`],
  [/^function inflateBounded\([^]*?^\}$/m, "const inflateBounded = pako.inflate;"],
];

function slimGit(edits) {
  return {
    name: "slim-git",
    setup(build) {
      // Node would be given the CommonJS build, from which nothing can be dropped.
      build.onResolve({ filter: /^isomorphic-git$/ }, () => ({ path: LIBRARY }));
      editingLibrary("isomorphic-git", /isomorphic-git[\\/]index\.js$/, edits).setup(build);
    },
  };
}

export const gitForPlugin = slimGit([...SHAKING, ...WITHOUT_NODE]);
export const gitForCommandLine = slimGit(SHAKING);
