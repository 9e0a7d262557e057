import { execFile } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { Scratch } from "../../support/wiki";

const PROJECT = join(__dirname, "../../..");

/** Builds the command line before the tests, and gives a function that runs it offline as a child process. */
export function builtProgram() {
  const { base } = new Scratch();
  const outfile = join(base, "litwiki.js");
  beforeAll(() => {
    const options = { bundle: true, platform: "node", mainFields: ["module", "main"], external: ["pdfjs-dist"] };
    symlinkSync(join(PROJECT, "node_modules"), join(base, "node_modules"), "junction");
    buildSync({ entryPoints: [join(PROJECT, "src/cli/main.ts")], outfile, ...options });
  });
  return (scratch, argv, { node = [], environment = {} } = {}) => {
    const env = { ...process.env, ...scratch.environment, LITERATURE_WIKI_PATH: scratch.root, ...environment };
    const options = { cwd: scratch.base, env, timeout: 25_000, killSignal: "SIGKILL" };
    return new Promise((resolve) => {
      execFile(process.execPath, [...node, outfile, "--offline", "--json", ...argv], options, (failure, out, error) =>
        resolve({ status: failure?.signal ?? failure?.code ?? 0, out, error }),
      );
    });
  };
}
