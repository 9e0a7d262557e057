// Writes docs/lint.md from the rules. With --check, only compares.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import esbuild from "esbuild";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const PAGE = join(ROOT, "docs", "lint.md");

const OPENING = `# The check's rules

<!-- Made by scripts/lint-docs.mjs. Change the rules or that script, then run it. -->

These are the rules behind [**Check the wiki**](basics.md#checking-the-wiki), [**Check this manuscript**](manuscripts.md) and \`litwiki lint\`.

- An error means that part of the wiki is no longer kept up or cannot be trusted. A warning is something wrong, and info is a suggestion.
- A fix is safe when it needs no judgement. \`litwiki lint --fix\` applies only safe fixes unless you name a rule.
- One cause gives one finding, so a link that is wrong on many pages is reported once and fixed on all.
- To switch a rule off, use **Settings → Check rules**, or list its code under \`rules_off\` in \`wiki.md\`.
- Where the wiki is the whole vault, or is in no vault, notes outside its own folders are read only for their links into it.
`;

const CLOSING = `## What is not checked, and why

| Not checked | Why |
| --- | --- |
| A gist, a tag or a link for a work with metadata alone | There is no text to take them from. The coverage counts these works. |
| That a paper has an inbound link | The index lists every paper. One that no concept page lists is \`untagged\`. |
| That the gist is the first section | It is found by its heading wherever it stands. |
| A tag for the field on every page | The axes do that work, and papers are checked against them. |
| A BibTeX file, an extract file or a list of versions for each paper | The source page is the only record of a work, so there is no second file to fall out of step. |
| Names of people and journals that are written as links | They are often links with no page behind them, on purpose. |
| Copies that are absent on this device | Sync may skip them. The coverage counts them. |
| The heading, block or PDF page that a link names | Only its file is looked for. |
| Web addresses and DOIs | The check makes no request. |
| Whether a paraphrase, gist or tag is true to its paper, unmarked contradictions, and links that could be added | These need a reader's judgement. |
| Quotations outside extracts and manuscripts | [The audit](upkeep.md#auditing-a-page) checks those. |
`;

async function loadRules(folder) {
  const outfile = join(folder, "rules.cjs");
  const stdin = { contents: 'export * from "./upkeep/lint/rules";', resolveDir: join(ROOT, "src", "core") };
  await esbuild.build({ stdin, outfile, bundle: true, platform: "node", mainFields: ["module", "main"] });
  return createRequire(import.meta.url)(outfile).RULES;
}

function render(rules) {
  const rows = rules.map(
    ({ code, title, severity, about }) => `| \`${code}\` | ${severity} | ${title}. ${about.replaceAll("|", "\\|")} |`,
  );
  const table = ["| Code | Severity | Finds |", "| --- | --- | --- |", ...rows].join("\n");
  return [OPENING.trimEnd(), "## Rules", table, CLOSING].join("\n\n");
}

const folder = mkdtempSync(join(tmpdir(), "litwiki-docs-"));
try {
  const page = render(await loadRules(folder));
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(PAGE), { recursive: true });
    writeFileSync(PAGE, page);
  } else if (!existsSync(PAGE) || readFileSync(PAGE, "utf8") !== page) {
    console.error('docs/lint.md is out of date. Run "node scripts/lint-docs.mjs".');
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
