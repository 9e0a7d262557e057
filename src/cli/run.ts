import { Command, CommanderError, InvalidArgumentError } from "commander";
import manifest from "../../manifest.json";
import { messageOf } from "../core/refusal";
import { isDate } from "../core/text/dates";
import { mcpCommands } from "./commands/agents";
import type { Act } from "./commands/command";
import { askCommands } from "./commands/discovery/assist/ask";
import { compileCommands } from "./commands/discovery/assist/compile";
import { reviewCommands } from "./commands/discovery/assist/review";
import { candidateCommands } from "./commands/discovery/candidates";
import { researchCommands } from "./commands/discovery/research";
import { queryCommands } from "./commands/discovery/search";
import { watchCommands } from "./commands/discovery/watch";
import { auditCommands } from "./commands/evidence/audit";
import { extractCommands } from "./commands/evidence/extracts";
import { keptTextCommands } from "./commands/evidence/kept-text";
import { quoteCommands } from "./commands/evidence/quotations";
import { wikiCommands } from "./commands/general";
import { adoptCommands } from "./commands/intake/adopt";
import { captureCommands } from "./commands/intake/capture";
import { collectionCommands } from "./commands/intake/collections";
import { fetchCommands } from "./commands/intake/fetch";
import { ingestCommands } from "./commands/intake/ingest";
import { lookUpCommands } from "./commands/intake/verify";
import { zoteroCommands } from "./commands/intake/zotero";
import { citationCommands } from "./commands/papers/citations";
import { libraryCommands } from "./commands/papers/library";
import { pictureCommands } from "./commands/papers/pictures";
import { readingCommands } from "./commands/papers/reading";
import { sourceCommands } from "./commands/papers/sources";
import { vocabularyCommands } from "./commands/papers/terms";
import { lintCommands } from "./commands/upkeep/lint";
import { noticeCommands } from "./commands/upkeep/notices";
import { refreshCommands } from "./commands/upkeep/refresh";
import { retractCommands } from "./commands/upkeep/retract";
import { selfTestCommands } from "./commands/upkeep/self-test";
import { snapshotCommands } from "./commands/upkeep/snapshots";
import { tidyCommands } from "./commands/upkeep/tidy";
import { datasetCommands } from "./commands/workspace/datasets";
import { wikisCommands } from "./commands/workspace/hub";
import { installCommands } from "./commands/workspace/install";
import { inventoryCommands } from "./commands/workspace/inventory";
import { projectCommands } from "./commands/workspace/projects";
import { toolCommands } from "./commands/workspace/tools";
import { assessCommands } from "./commands/writing/assess";
import { writingCommands } from "./commands/writing/citing";
import { exportCommands } from "./commands/writing/export";
import { manuscriptCommands } from "./commands/writing/manuscript";
import { outputCommands } from "./commands/writing/outputs";
import { pandocCommands } from "./commands/writing/pandoc";
import { Context, type Flags } from "./context";
import { type Terminal, printable, terminalTask } from "./terminal";

const COMMAND_GROUPS = [
  wikiCommands,
  adoptCommands,
  ingestCommands,
  lookUpCommands,
  noticeCommands,
  fetchCommands,
  sourceCommands,
  citationCommands,
  watchCommands,
  candidateCommands,
  zoteroCommands,
  collectionCommands,
  libraryCommands,
  pictureCommands,
  vocabularyCommands,
  queryCommands,
  askCommands,
  compileCommands,
  reviewCommands,
  researchCommands,
  quoteCommands,
  extractCommands,
  keptTextCommands,
  readingCommands,
  captureCommands,
  manuscriptCommands,
  lintCommands,
  selfTestCommands,
  installCommands,
  tidyCommands,
  snapshotCommands,
  retractCommands,
  refreshCommands,
  writingCommands,
  exportCommands,
  outputCommands,
  pandocCommands,
  auditCommands,
  inventoryCommands,
  datasetCommands,
  projectCommands,
  assessCommands,
  wikisCommands,
  toolCommands,
  mcpCommands,
];

const EXIT = { done: 0, failedInPart: 1, refused: 2 };

/** Runs one command line, and gives its exit status. */
export async function run(argv: readonly string[], terminal: Terminal): Promise<number> {
  const wantsJson = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined).includes("--json");
  const task = terminalTask(terminal, wantsJson);
  let status = EXIT.done;

  const program = new Command("litwiki")
    .description("Literature Wiki on the command line.")
    .version(manifest.version)
    .option("--wiki <dir>", "the wiki's folder (else LITERATURE_WIKI_PATH, else found upward)")
    .option("--json", "print one JSON object and nothing else")
    .option("--dry-run", "show what would change, and write nothing")
    .option("--offline", "make no request")
    .option("--today <date>", "the date to write in pages, as YYYY-MM-DD", date)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => terminal.out(text),
      writeErr: (text) => terminal.error(text),
      outputError: () => undefined,
    })
    .exitOverride();

  const act: Act = (work) => {
    return async (...given) => {
      const report = await work(new Context(program.opts<Flags>(), terminal, task), ...given).finally(() =>
        task.finish(),
      );
      terminal.out(`${wantsJson ? JSON.stringify(report.json) : printable(report.lines.join("\n"))}\n`);
      const later = wantsJson ? [] : ((await report.later?.().finally(() => task.finish())) ?? []);
      if (later.length > 0) terminal.out(`${printable(later.join("\n"))}\n`);
      if (report.failed) status = EXIT.failedInPart;
    };
  };
  for (const register of COMMAND_GROUPS) register(program, act);

  try {
    await program.parseAsync(argv, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    const lacksCommand = error instanceof CommanderError && error.code === "commander.help";
    const message = lacksCommand ? "Give one of the commands above." : messageOf(error).replace(/^error: /, "");
    if (wantsJson) terminal.out(`${JSON.stringify({ error: message })}\n`);
    terminal.error(`litwiki: ${printable(message)}\n`);
    return EXIT.refused;
  }
}

function date(value: string): string {
  if (!isDate(value)) throw new InvalidArgumentError("Give a date such as 2026-03-31.");
  return value;
}
