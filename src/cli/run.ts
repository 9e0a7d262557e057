import { Command, CommanderError, InvalidArgumentError } from "commander";
import manifest from "../../manifest.json";
import { messageOf } from "../core/refusal";
import { isDate } from "../core/text/dates";
import { assessCommands } from "./commands/assess";
import type { Act } from "./commands/command";
import { installCommands } from "./commands/install";
import { lintCommands } from "./commands/lint";
import { projectCommands } from "./commands/projects";
import { queryCommands } from "./commands/query";
import { refreshCommands } from "./commands/refresh";
import { sourceCommands } from "./commands/sources";
import { vocabularyCommands } from "./commands/vocabulary";
import { wikiCommands } from "./commands/wiki";
import { zoteroCommands } from "./commands/zotero";
import { collectionCommands } from "./commands/collections";
import { exportCommands } from "./commands/export";
import { outputCommands } from "./commands/outputs";
import { adoptCommands } from "./commands/adopt";
import { ingestCommands } from "./commands/ingest";
import { libraryCommands } from "./commands/library";
import { snapshotCommands } from "./commands/snapshots";
import { tidyCommands } from "./commands/tidy";
import { retractCommands } from "./commands/retract";
import { writingCommands } from "./commands/writing";
import { citationCommands } from "./commands/citations";
import { fetchCommands } from "./commands/fetch";
import { lookUpCommands } from "./commands/look-up";
import { noticeCommands } from "./commands/notices";
import { extractCommands } from "./commands/evidence/extracts";
import { keptTextCommands } from "./commands/evidence/kept-text";
import { readingCommands } from "./commands/evidence/reading";
import { manuscriptCommands } from "./commands/evidence/manuscript";
import { selfTestCommands } from "./commands/evidence/self-test";
import { quoteCommands } from "./commands/evidence/quote";
import { askCommands } from "./commands/assist/ask";
import { compileCommands } from "./commands/assist/compile";
import { researchCommands } from "./commands/research";
import { reviewCommands } from "./commands/assist/review";
import { captureCommands } from "./commands/capture";
import { candidateCommands } from "./commands/candidates";
import { watchCommands } from "./commands/watch";
import { auditCommands } from "./commands/audit";
import { datasetCommands } from "./commands/datasets";
import { inventoryCommands } from "./commands/inventory";
import { wikisCommands } from "./commands/wikis";
import { mcpCommands } from "./commands/mcp";
import { pictureCommands } from "./commands/pictures";
import { toolCommands } from "./commands/tools";
import { Context, type Flags } from "./context";
import { type Terminal, printable, terminalTask } from "./terminal";
import { pandocCommands } from "./commands/pandoc";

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
