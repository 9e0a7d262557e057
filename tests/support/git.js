import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { join } from "node:path";

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_OPTIONAL_LOCKS: "0",
};
const SETTINGS = ["user.name=Ida", "user.email=ida@example.org", "core.quotePath=false"].flatMap((each) => [
  "-c",
  each,
]);

/** Real git in a folder, without the user's settings. It throws on a failure or any complaint. */
export function gitIn(folder) {
  const bytes = (...argv) => {
    const { status, stdout, stderr } = spawnSync("git", [...SETTINGS, ...argv], { cwd: folder, env, maxBuffer: 1e8 });
    if (status !== 0 || stderr.length > 0) throw new Error(`git ${argv.join(" ")}: ${status} ${stderr}${stdout}`);
    return stdout;
  };
  const git = (...argv) => bytes(...argv).toString();
  return Object.assign(git, {
    bytes,
    lines: (...argv) =>
      git(...argv)
        .split("\n")
        .filter(Boolean),
  });
}

export const GIT_DIR = ".litwiki/snapshots.git";

export function snapshotsOf(root) {
  return gitIn(join(root, GIT_DIR));
}
