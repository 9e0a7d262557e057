import { readFile } from "node:fs/promises";

/** An esbuild plugin that makes `[pattern, replacement]` edits in a file. It fails if a new version no longer fits. */
export function editingLibrary(name, filter, edits) {
  const edited = (text, [pattern, replacement]) => {
    const after = text.replace(pattern, replacement);
    if (after === text) throw new Error(`${name} has changed: nothing matches ${pattern}`);
    return after;
  };
  const load = async ({ path }) => ({ contents: edits.reduce(edited, await readFile(path, "utf8")) });
  return { name: `edit-${name}`, setup: (build) => build.onLoad({ filter }, load) };
}
