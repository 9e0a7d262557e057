// Writes docs/lint.md from the rules and what their examples really give. With --check, only compares.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import esbuild from "esbuild";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const PAGE = join(ROOT, "docs", "lint.md");
const TODAY = "2031-05-06";

const OPENING = `# The check

<!-- Made by scripts/lint-docs.mjs. Change the rules or that script, then run it. -->

The check reads the wiki and lists what is worth acting on. It changes nothing. In Obsidian it is the Check tab of the sidebar; on the command line:

| Command | What it does |
| --- | --- |
| \`litwiki lint\` | Lists the findings by rule, then the coverage. Exits with 1 when a finding is an error. |
| \`litwiki lint --ids\` | Also shows each finding's id and every fix that it offers. \`--json\` always has them. |
| \`litwiki lint --fix\` | Applies every safe fix, as one operation. Add \`--dry-run\` to see the changes first. |
| \`litwiki lint --fix CODE…\` | Applies the first fix of each finding of those rules, safe or not. |
| \`litwiki lint --fix ID:2\` | Applies the second fix of one finding. |
| \`litwiki lint --dismiss ID\` | Hides a finding. \`--restore\` shows all dismissed findings again. |
| \`litwiki lint --save\` | Saves a dated report in \`reports/\` under the outputs folder. |

- An **error** means that part of the wiki has stopped being kept up, or cannot be trusted. A **warning** is something wrong. **Info** is a suggestion.
- A fix is **safe** when it needs no guess or judgement. Every fix can be undone.
- One cause is one finding. A tag or a link that is wrong on many pages is reported at the first, and fixed on all. A page that cannot be read gets that finding and no other.
- Dismissed findings are remembered in \`wiki.md\`, so they sync. To switch a rule off, list its code under \`rules_off\` there.
- The **coverage** lines at the end count what was checked and what was not.
- Where the wiki is the whole vault, or is in no vault, notes outside its own folders are read only for their links into the wiki.
`;

const CLOSING = `## What is not checked, and why

| Not checked | Why |
| --- | --- |
| A gist, a tag or a link for a work with metadata alone | There is no text to take them from. The coverage counts these works. |
| That a paper has an inbound link | The index lists every paper. One that no concept page lists is \`untagged\`. |
| That the gist is the first section | It is found by its heading wherever it stands. |
| A "counter-arguments" section on each concept page | Most concept pages are only generated lists, and a required heading gets filled with nothing. Disagreement goes in debate pages. |
| A tag for the field on every page | The axes do that work, and papers are checked against them. |
| A BibTeX file, an extract file or a list of versions for each paper | The source page is the only record of a work, so there is no second file to fall out of step. |
| Venues with nearly the same name | A venue is plain text with no page, and similar names are often different journals. |
| Names of people and journals that are written as links | They are often links with no page behind them, on purpose. |
| Copies that are absent on this device | Sync may skip them. The coverage counts them. |
| The heading, block or PDF page that a link names | Only its file is looked for. |
| Web addresses and DOIs | The check makes no request. |
| Whether a quotation, gist or tag is true to its paper, unmarked contradictions, and links that could be added | These need the paper read against the page. The check looks at the form of the wiki. |
`;

async function loadCore(folder) {
  const modules = [
    "upkeep/lint/check",
    "upkeep/lint/rules",
    "upkeep/lint/sample",
    "open-wiki",
    "../cli/host/disk-host",
  ];
  const contents = modules.map((name) => `export * from "./${name}";`).join("\n");
  const outfile = join(folder, "core.cjs");
  const stdin = { contents, resolveDir: join(ROOT, "src", "core") };
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const options = { bundle: true, platform: "node", mainFields: ["module", "main"], external: ["pdfjs-dist"] };
  await esbuild.build({ stdin, outfile, ...options });
  return createRequire(import.meta.url)(outfile);
}

async function render(folder) {
  const { OpenWiki, RULES, buildSample, checkWiki, diskHost, plantExample } = await loadCore(folder);
  const environment = { LITWIKI_CACHE: join(folder, "cache"), XDG_STATE_HOME: join(folder, "state") };
  const wiki = new OpenWiki(diskHost(join(folder, "wiki"), environment, TODAY));
  await buildSample(wiki);
  const sections = [];
  for (const { code, title, severity, about, examples } of RULES) {
    sections.push(`### ${code}`, `**${title}** (${severity}). ${about}`);
    for (const example of examples) {
      const draft = await wiki.scratch();
      await plantExample(draft, example);
      const { findings } = await checkWiki(draft);
      sections.push(example.story, ["```text", ...findings.flatMap(findingLines), "```"].join("\n"));
    }
  }
  const rows = RULES.map(({ code, title, severity }) => `| [\`${code}\`](#${code}) | ${severity} | ${title} |`);
  const table = ["| Code | Severity | Finds |", "| --- | --- | --- |", ...rows].join("\n");
  const examples = "Each example is planted in a sample wiki of three invented papers, and runs as a test.";
  return [OPENING.trimEnd(), "## Rules", table, examples, ...sections, CLOSING].join("\n\n");
}

function findingLines({ path, line, severity, message, fixes }) {
  const offers = fixes.map(({ label, needsChoice }) => `${needsChoice ? "Fix" : "Safe fix"}: ${label}`);
  return [`${path}:${line} (${severity})`, ...message.match(/\S.{0,99}(?= |$)|\S+/g), ...offers];
}

const folder = mkdtempSync(join(tmpdir(), "litwiki-docs-"));
try {
  const page = await render(folder);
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
