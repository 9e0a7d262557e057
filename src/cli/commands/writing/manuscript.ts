import { Refusal } from "../../../core/refusal";
import { counted } from "../../../core/text/wording";
import { writeCitedBib } from "../../../core/writing/manuscript/bib";
import { bindManuscript, requireManuscripts, unbindManuscript } from "../../../core/writing/manuscript/binding";
import { manuscriptFilesAt } from "../../../core/writing/manuscript/find";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";
import { type CheckOptions, action, perform, reportAfter, withCheckOptions } from "../upkeep/lint";

export const manuscriptCommands: CommandGroup = (program, act) => {
  withCheckOptions(program.command("check"))
    .description("check a manuscript's citations and quotations; it writes nothing unless asked to")
    .argument("[file...]", "Markdown or LaTeX files, or folders of them; with none, the bound ones")
    .addOption(
      action("--bib [file]", "write the .bib of the works cited, beside the manuscript unless a file is named"),
    )
    .action(
      act(async (context, files: string[], options: CheckOptions & { bib?: true | string }) => {
        const scope = { manuscripts: await manuscriptsNamed(context, files) };
        const done = options.bib
          ? await writeBib(context, scope.manuscripts, options.bib)
          : await perform(context, options, scope);
        return reportAfter(context, options, done, scope);
      }),
    );

  const group = program
    .command("manuscripts")
    .description('bind the manuscripts that "lint" checks and "Cited in" counts');
  group
    .command("add")
    .description("bind a file or a folder")
    .argument("<path>")
    .action(act((context, path: string) => context.performAndReport(bindManuscript(context.pathOf(path)))));
  group
    .command("remove")
    .description("unbind one; its files stay as they are")
    .argument("<path>", "as you would name it, or as it is listed")
    .action(
      act(async (context, path: string) => {
        const { manuscripts } = (await context.wiki.load(context.task)).settings;
        const isAsListed = manuscripts.includes(path) && !manuscripts.includes(context.pathOf(path));
        return context.performAndReport(unbindManuscript(isAsListed ? path : context.pathOf(path)));
      }),
    );
  group.command("list", { isDefault: true }).description("list the bound ones").action(act(list));
};

async function manuscriptsNamed(context: Context, files: readonly string[]): Promise<string[]> {
  const draft = await context.wiki.scratch(context.task);
  const wiki = await draft.wiki();
  const paths = files.map((file) => context.pathOf(file));
  await requireManuscripts(draft, wiki, paths);
  if (paths.length === 0 && wiki.settings.manuscripts.length === 0)
    throw new Refusal('No manuscript is bound. Name a file, or bind one with "litwiki manuscripts add FILE".');
  return paths.length > 0 ? paths : wiki.settings.manuscripts;
}

async function writeBib(context: Context, manuscripts: readonly string[], out: true | string): Promise<Report> {
  const planned = await context.perform(writeCitedBib(manuscripts, out === true ? undefined : context.pathOf(out)));
  const { json, lines } = context.reportOn(planned);
  const { path, keys } = planned.result;
  const verb = context.flags.dryRun ? "would hold" : "holds";
  return {
    json: { ...json, bib: planned.result },
    lines: [`${path} ${verb} ${counted(keys.length, "entry", "entries")}.`, ...lines],
  };
}

async function list(context: Context): Promise<Report> {
  const draft = await context.wiki.scratch(context.task);
  const wiki = await draft.wiki();
  const manuscripts = await Promise.all(
    wiki.settings.manuscripts.map(async (path) => ({
      path,
      present: (await manuscriptFilesAt(draft, wiki, path)) !== null,
    })),
  );
  const lines = manuscripts.map(({ path, present }) => (present ? path : `${path} (not on this device)`));
  return { json: { manuscripts }, lines: lines.length > 0 ? lines : ["No manuscript is bound."] };
}
