// Preloaded into a child process. It dies with a file written in full, just before giving it the name in KILL_AT.
const fs = require("node:fs");

const rename = fs.renameSync;
fs.renameSync = (from, to) => {
  if (to.endsWith(process.env.KILL_AT)) process.kill(process.pid, "SIGKILL");
  rename(from, to);
};
