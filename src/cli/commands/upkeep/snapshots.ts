import { joinPath } from "../../../core/text/paths";
import { compareSnapshot, describeComparison, linesChanged } from "../../../core/upkeep/snapshots/compare";
import { GIT_DIR } from "../../../core/upkeep/snapshots/git-folder";
import { tagOf } from "../../../core/upkeep/snapshots/labels";
import { findSnapshot, listSnapshots } from "../../../core/upkeep/snapshots/list";
import { Repository } from "../../../core/upkeep/snapshots/repository";
import { restoreSnapshot } from "../../../core/upkeep/snapshots/restore";
import { planSnapshot } from "../../../core/upkeep/snapshots/take";
import { Context, MARKS, type Report } from "../../context";
import type { CommandGroup } from "../command";

export const snapshotCommands: CommandGroup = (program, act) => {
  program
    .command("snapshot <label>")
    .description("tag the wiki as it is, in a git repository of its own")
    .option("--with-copies", "store the kept copies too, and not only their hashes")
    .action(act(take));

  const snapshots = program.command("snapshots").description("list, compare, restore or delete snapshots");
  snapshots.command("list", { isDefault: true }).description("newest first").action(act(list));
  snapshots
    .command("compare <label>")
    .description("what has been added, changed and removed since")
    .option("--diff", "show the lines too")
    .action(act(compare));
  snapshots
    .command("restore <label> [paths...]")
    .description("bring back the whole wiki, or files and folders given from the wiki's folder")
    .option("--trash-new", "also trash the files made since, apart from copies")
    .option("--yes", "do it; otherwise it only shows the changes")
    .action(act(restore));
  snapshots.command("delete <label>").description("remove its tag").action(act(remove));
};

async function take(context: Context, label: string, { withCopies }: { withCopies?: boolean }): Promise<Report> {
  const { wiki, task } = context;
  const dryRun = context.flags.dryRun === true;
  const { gitDir, tag, summary, warnings, commit } = dryRun
    ? { ...(await planSnapshot(wiki.host, await wiki.load(task), { label, withCopies })), commit: null }
    : await wiki.snapshot({ label, withCopies }, task);
  const lines = dryRun
    ? [`${tag} would hold ${summary} Nothing was written.`]
    : [`Tagged ${tag}: ${summary}`, `Read it with: git --git-dir "${context.fileAt(gitDir)}" show ${tag}`];
  return { json: { gitDir, tag, commit, warnings, dryRun }, lines: [...lines, ...warnings] };
}

async function list({ wiki, task }: Context): Promise<Report> {
  await wiki.load(task);
  const snapshots = (await listSnapshots(wiki.host)).map(({ label, time, summary }) => {
    return { label, tag: tagOf(label), time: time === null ? null : new Date(time).toISOString(), summary };
  });
  const lines = snapshots.map(
    ({ label, time, summary }) => `${(time ?? "").slice(0, 10).padEnd(10)}  ${label}  ${summary}`,
  );
  return {
    json: { gitDir: GIT_DIR, snapshots },
    lines: lines.length > 0 ? lines : ['There is no snapshot on this device. Take one with "litwiki snapshot LABEL".'],
  };
}

async function compare({ wiki, task }: Context, label: string, options: { diff?: boolean }): Promise<Report> {
  const comparison = await compareSnapshot(wiki.host, await wiki.load(task), label, task);
  const { copies } = comparison;
  const files = [];
  for (const file of comparison.files) {
    await task.step("Comparing", files.length, comparison.files.length);
    files.push({ ...file, diff: options.diff ? await linesChanged(comparison, file.path) : null });
  }
  return {
    json: { tag: tagOf(comparison.label), files, copies },
    lines: [
      ...files.flatMap(({ state, path, diff }) => [
        `${state.padEnd(8)} ${path}`,
        ...(diff ?? []).map(({ kind, text }) => `  ${MARKS[kind]} ${text}`),
      ]),
      ...copies.map(({ state, path }) => `${state.padEnd(8)} ${path} (copy)`),
      describeComparison(comparison),
    ],
  };
}

async function restore(
  given: Context,
  label: string,
  typed: string[],
  { trashNew, yes }: { trashNew?: boolean; yes?: boolean },
): Promise<Report> {
  const context = yes ? given : new Context({ ...given.flags, dryRun: true }, given.terminal, given.task);
  const paths = typed.map((path) => joinPath(path));
  const planned = await context.perform(restoreSnapshot(label, { paths, trashesNew: trashNew }));
  const { json, lines } = context.reportOn(planned);
  const isHinted = !yes && planned.plan.changes.length > 0;
  return { json: { ...json, ...planned.result }, lines: [...lines, ...(isHinted ? ["Add --yes to restore."] : [])] };
}

async function remove({ wiki, flags }: Context, typed: string): Promise<Report> {
  const dryRun = flags.dryRun === true;
  const tag = tagOf(
    dryRun ? (await findSnapshot(new Repository(wiki.host), typed)).label : await wiki.deleteSnapshot(typed),
  );
  return { json: { tag, dryRun }, lines: [dryRun ? `This deletes ${tag}. Nothing was written.` : `Deleted ${tag}.`] };
}
