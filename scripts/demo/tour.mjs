import { commandLineFor } from "./litwiki.mjs";

const QUESTION = "how to spend a compute budget";

/** Lines that show what the wiki holds, one query and the check. */
export function tourOf(wiki) {
  const litwiki = commandLineFor(wiki);
  const { sources } = litwiki("list");
  const { proposals } = litwiki("vocab", "proposals");
  const { hits, contradictions } = litwiki("query", QUESTION, "--limit", "3");
  const { findings } = litwiki("lint");
  const keyAt = (page) => sources.find(({ path }) => path === page)?.key ?? page;
  return [
    `${sources.length} papers are ingested, and ${proposals.length} proposed terms wait for review.`,
    "",
    `Query: ${QUESTION}`,
    ...hits.map(({ link, title }, index) => `  ${index + 1}. ${link}  ${title}`),
    ...contradictions.map(({ path, other }) => `  ${keyAt(path)} contradicts ${keyAt(other)}.`),
    "",
    "Check:",
    ...findings.map(({ severity, path, line, message }) => `  ${severity}  ${path}:${line}  ${message}`),
    ...(findings.length === 0 ? ["  Nothing to mend."] : []),
  ];
}
