import type { Command } from "commander";
import { GRADE_WORDS, filingOf } from "../../../core/papers/library/filing";
import { filterSources } from "../../../core/papers/sources/filter";
import { Refusal } from "../../../core/refusal";
import { type Project, activeProjects, projectsIn } from "../../../core/wiki/projects";
import { retractedWord } from "../../../core/wiki/standing/notices";
import type { Wiki } from "../../../core/wiki/wiki";
import type { Operation } from "../../../core/wiki/wiki-draft";
import { exportProject } from "../../../core/workspace/projects/export";
import { membersOf, progressOf, requireProject, tallyOf } from "../../../core/workspace/projects/members";
import { changeMembers } from "../../../core/workspace/projects/membership";
import { archiveProject, newProject, renameProject, setGoal } from "../../../core/workspace/projects/operations";
import type { Context, Report } from "../../context";
import type { CommandGroup } from "../command";

interface MemberOptions {
  filter?: string;
  manuscript?: true;
}

export const projectCommands: CommandGroup = (program, act) => {
  const group = program.command("project").description("group papers, outputs and manuscripts under a goal");
  const on = (name: string, about: string): Command => group.command(name).description(about).argument("<project>");
  group
    .command("list", { isDefault: true })
    .description("list the projects, with what they hold")
    .option("--all", "archived ones too")
    .action(act(list));
  on("new", "start a project")
    .option("--goal <text>", "what it is for; required")
    .action(act((context, name: string, { goal = "" }: { goal?: string }) => perform(context, newProject(name, goal))));
  on("show", "print a project's goal and members").action(act(show));
  for (const adds of [true, false]) {
    const command = on(adds ? "add" : "remove", `${adds ? "add" : "take out"} papers, pages and manuscripts`)
      .argument("[members...]", "keys, identifiers, files or folders")
      .option("--filter <filter>", 'the papers that "list" gives for this filter')
      .action(
        act((context, name: string, given: string[], options: MemberOptions) =>
          change(context, name, given, options, adds),
        ),
      );
    if (adds) command.option("--manuscript", "take a page of the wiki as a manuscript, which is never edited");
    on(adds ? "archive" : "restore", adds ? "put a project out of sight" : "bring an archived project back").action(
      act((context, name: string) => perform(context, archiveProject(name, adds))),
    );
  }
  on("rename", "rename a project, on its members too")
    .argument("<name>")
    .action(act((context, name: string, to: string) => perform(context, renameProject(name, to))));
  on("goal", "state a project's goal anew")
    .argument("<goal>")
    .action(act((context, name: string, goal: string) => perform(context, setGoal(name, goal))));
  on("export", "bundle a project's outputs, manuscripts and bibliography")
    .option(
      "--out <path>",
      "a .zip file, or a new folder outside the wiki (default: outputs/projects/<date>-<name>.zip)",
    )
    .action(
      act((context, name: string, { out }: { out?: string }) =>
        perform(context, exportProject(name, out === undefined ? out : context.pathOf(out))),
      ),
    );
};

async function perform(context: Context, operation: Operation<string>): Promise<Report> {
  const planned = await context.perform(operation);
  const { json, lines } = context.reportOn(planned);
  return { json: { ...json, path: planned.result }, lines };
}

/** A file is named from the working folder, or else from the wiki's. Null when there is none. */
export async function fileNamed(context: Context, wiki: Wiki, given: string): Promise<string | null> {
  const path = context.pathOf(given);
  return (await context.wiki.host.files.kindOf(path)) ? path : wiki.pages.has(given) ? given : null;
}

async function change(
  context: Context,
  name: string,
  given: string[],
  { filter, manuscript }: MemberOptions,
  adds: boolean,
): Promise<Report> {
  const wiki = await context.wiki.load(context.task);
  const { manuscripts } = requireProject(wiki, name);
  const paths = filter?.trim() ? filterSources(wiki, filter).map(({ path }) => path) : [];
  for (const each of given) {
    const listed = manuscripts.find((path) => path === each || path === context.pathOf(each));
    const file = wiki.source(each)?.path ?? listed ?? (await fileNamed(context, wiki, each));
    paths.push(file ?? (/\.(md|tex)$/.test(each) ? context.pathOf(each) : wiki.requireSource(each).path));
  }
  if (paths.length === 0)
    throw new Refusal(filter ? "No paper meets that filter." : "Name some papers or files, or give --filter.");
  return perform(context, changeMembers(name, paths, adds, manuscript));
}

function describe(wiki: Wiki, project: Project): { json: object; lines: string[] } {
  const [{ name, path, goal, isArchived: archived }, members] = [project, membersOf(wiki, project)];
  const [outputs, pages] = [members.outputs, members.pages].map((some) => some.map((page) => page.path));
  const [papers, notes] = [members.papers, members.notes].map((some) => some.map(({ key }) => key));
  return {
    json: { name, path, goal, archived, ...members, papers, notes, outputs, pages },
    lines: [`${name}${archived ? " (archived)" : ""}: ${tallyOf(members)}`, `  ${goal ?? "No goal is stated."}`],
  };
}

async function list(context: Context, { all }: { all?: true }): Promise<Report> {
  const wiki = await context.wiki.load(context.task);
  const shown = (all ? projectsIn(wiki) : activeProjects(wiki)).map((project) => describe(wiki, project));
  const hidden = projectsIn(wiki).length - shown.length;
  const none = shown.length === 0 ? ['No projects. Start one with "litwiki project new NAME --goal TEXT".'] : [];
  return {
    json: { projects: shown.map(({ json }) => json) },
    lines: [
      ...shown.flatMap(({ lines }) => lines),
      ...none,
      ...(hidden > 0 ? [`${hidden} archived; --all lists them.`] : []),
    ],
  };
}

async function show(context: Context, name: string): Promise<Report> {
  const wiki = await context.wiki.load(context.task);
  const project = requireProject(wiki, name);
  const [{ json, lines }, { papers, notes, outputs, pages, manuscripts }] = [
    describe(wiki, project),
    membersOf(wiki, project),
  ];
  const rows = papers.map((paper) => {
    const standing = [GRADE_WORDS[filingOf(paper).grade], retractedWord(paper)].filter(Boolean).join(", ");
    return `  ${paper.key}  ${paper.work.title ?? ""} (${standing})`;
  });
  const files = [...manuscripts, ...[...outputs, ...pages, ...notes].map(({ path }) => path)];
  return { json, lines: [...lines, ...files, ...(rows.length > 0 ? [`Papers: ${progressOf(papers)}`, ...rows] : [])] };
}
