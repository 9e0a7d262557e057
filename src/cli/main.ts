import { setFlagsFromString } from "node:v8";
import { hasCode } from "./host/disk";
import { run } from "./run";

// A run builds tens of megabytes that live to its end, and growing the young heap step by step copies them many times.
setFlagsFromString("--semi-space-growth-factor=16");

let interrupted = false;
// The first interrupt stops the work and rolls it back. A second ends the process, and the next write recovers.
process.once("SIGINT", () => (interrupted = true));
// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (!hasCode(error, "EPIPE")) throw error;
});

void run(process.argv.slice(2), {
  environment: process.env,
  workingFolder: process.cwd(),
  out: (text) => process.stdout.write(text),
  error: (text) => process.stderr.write(text),
  isInteractive: process.stderr.isTTY,
  isInterrupted: () => interrupted,
}).then((status) => (process.exitCode = status));
