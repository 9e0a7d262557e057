const NAMED = 14;
/** Samples of the browser's own, between two tasks. */
const BETWEEN = new Set(["(idle)", "(program)"]);

/** From a processor profile: where the time went in all, and in the longest runs of script. */
export function describeProfile({ nodes, samples, timeDeltas }, longerThan) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const node of nodes) for (const child of node.children ?? []) byId.get(child).parent = node;
  const runs = [[]];
  samples.forEach((id, at) => {
    const node = byId.get(id);
    if (BETWEEN.has(node.callFrame.functionName)) runs.push([]);
    else runs.at(-1).push({ node, milliseconds: (timeDeltas[at + 1] ?? 0) / 1000 });
  });
  const length = (run) => run.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const longest = runs.filter((run) => length(run) > longerThan).sort((a, b) => length(b) - length(a));
  return [runs.flat(), ...longest.slice(0, NAMED)]
    .map(
      (run, at) =>
        `    ${at === 0 ? "all" : "run"} ${length(run).toFixed(0)} ms: ${costliest(run, at === 0 ? 6 * NAMED : NAMED)}`,
    )
    .join("\n");
}

/** Each function with the time spent in it and in what it called. */
function costliest(run, count) {
  const totals = new Map();
  for (const { node, milliseconds } of run) {
    const names = new Set();
    for (let at = node; at.parent; at = at.parent)
      names.add(at.callFrame.functionName || `:${at.callFrame.lineNumber + 1}`);
    for (const name of names) totals.set(name, (totals.get(name) ?? 0) + milliseconds);
  }
  const ranked = [...totals].sort((a, b) => b[1] - a[1]).slice(0, count);
  return ranked.map(([name, milliseconds]) => `${name} ${milliseconds.toFixed(0)}`).join(", ");
}
