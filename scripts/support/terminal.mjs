/** A failure that the user can put right, and so is shown without a stack trace. */
export class Problem extends Error {}

export function say(...lines) {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function runScript(main) {
  try {
    main();
  } catch (error) {
    const isFromSystem = error.syscall !== undefined;
    if (!(error instanceof Problem) && !isFromSystem) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  }
}
