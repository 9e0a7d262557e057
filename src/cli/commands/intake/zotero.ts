import { type IngestResult, remarksOn, tally } from "../../../core/intake/ingest/report";
import { fetchScope } from "../../../core/intake/zotero/fetch";
import { describePdfs, importFromZotero, leftBehind, pdfsToCopy } from "../../../core/intake/zotero/import";
import { type Library, fetchLibraries, findScope, scopeName } from "../../../core/intake/zotero/scopes";
import { ZOTERO_ADDRESS, ZoteroClient } from "../../../core/services/zotero";
import { capitalised } from "../../../core/text/wording";
import type { Context, Report } from "../../context";
import { outsideWorld } from "../../host/outside";
import type { CommandGroup } from "../command";

interface Options {
  collection?: string;
  group?: string;
  pdfs?: boolean;
  list?: boolean;
  url: string;
}

export const zoteroCommands: CommandGroup = (program, act) => {
  program
    .command("zotero")
    .description("import from Zotero, which must be open; safe to repeat")
    .option("--collection <name>", "only this collection and those below it")
    .option("--group <name>", "a group library instead of your own")
    .option("--pdfs", "copy the PDFs too")
    .option("--list", "list the libraries and their collections, and import nothing")
    .option("--url <url>", "where Zotero listens", ZOTERO_ADDRESS)
    .action(
      act(async (context, options: Options) => {
        const client = new ZoteroClient(outsideWorld(context.flags.offline === true), options.url);
        return options.list ? listing(await fetchLibraries(client)) : runImport(context, client, options);
      }),
    );
};

function listing(libraries: Library[]): Report {
  const listed = libraries.map(({ name, isGroup, collections }) => ({
    name,
    group: isGroup,
    collections: collections.map(({ key, folder }) => ({ key, name: folder })),
  }));
  const lines = listed.flatMap(({ name, group, collections }) => [
    group ? `${name} (group)` : name,
    ...collections.map((collection) => `  ${collection.name}`),
  ]);
  return { json: { libraries: listed }, lines };
}

async function runImport(context: Context, client: ZoteroClient, options: Options): Promise<Report> {
  const { task } = context;
  const wiki = await context.wiki.load(task);
  const fetched = await fetchScope(client, findScope(await fetchLibraries(client), options), task);
  const pdfs = await pdfsToCopy(fetched, wiki, context.wiki.host.outside, task);
  const copies = options.pdfs === true;
  if (copies && pdfs.count > 0 && !context.flags.json) {
    context.terminal.error(`${context.flags.dryRun ? "Would copy" : "Copying"} ${describePdfs(pdfs)}.\n`);
  }
  const planned = await context.perform(importFromZotero(fetched, copies));
  const { result } = planned;
  const changes = context.reportOn(planned);
  const failures = result.filter(({ status }) => status === "failed");
  const summary =
    result.length > 0 ? `${capitalised(tally(result, context.writes))}.` : `${scopeName(fetched.scope)} has no papers.`;
  return {
    json: {
      results: result,
      pdfs: { ...pdfs, copied: copies && !context.flags.dryRun },
      leftOut: fetched.strays,
      ...changes.json,
    },
    lines: [
      ...failures.map(failureLine),
      ...remarksOn(result),
      ...leftBehind(fetched, pdfs),
      summary,
      ...(!copies && pdfs.count > 0
        ? [`Left in Zotero: ${describePdfs(pdfs)}. To copy, run this again with --pdfs.`]
        : []),
      ...(context.flags.dryRun || planned.held.length > 0 ? changes.lines : planned.warnings),
    ],
    failed: failures.length > 0,
  };
}

function failureLine({ entry, title, message }: IngestResult): string {
  return `Not imported: ${title ?? entry}. ${message}`;
}
