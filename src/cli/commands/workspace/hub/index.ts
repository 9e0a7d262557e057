import { Refusal } from "../../../../core/refusal";
import { counted } from "../../../../core/text/wording";
import { describeArchived } from "../../../../core/wiki/settings/archived";
import type { Operation } from "../../../../core/wiki/wiki-draft";
import { archiveWiki, restoreWiki, setScope } from "../../../../core/workspace/hub/archive";
import { figuresOf } from "../../../../core/workspace/hub/figures";
import { writeHub } from "../../../../core/workspace/hub/hub-page";
import { type Member, activeOf } from "../../../../core/workspace/hub/members";
import { confirmationFault, planRemoval, removeWiki } from "../../../../core/workspace/hub/remove";
import { includeVocabulary, stopIncluding } from "../../../../core/workspace/hub/shared-terms";
import { requireMember } from "../../../../core/workspace/hub/vault";
import type { Context, Report } from "../../../context";
import type { DiskVault } from "../../../host/disk-vault";
import { type CommandGroup, repeated } from "../../command";
import { type RouteOptions, route } from "./route";
import { requireVault } from "./vault";

export const wikisCommands: CommandGroup = (program, act) => {
  const wikis = program
    .command("wikis")
    .description("list, route to, archive and remove the wikis of a vault")
    .option("--vault <dir>", "the vault's folder (else the one above that has .obsidian)");
  const vaultOf = (context: Context): Promise<DiskVault> =>
    requireVault(context, wikis.opts<{ vault?: string }>().vault);
  const inNamed = async (
    context: Context,
    name: string,
    operation: (vault: DiskVault, member: Member) => Operation,
  ): Promise<Report> => {
    const vault = await vaultOf(context);
    const member = requireMember(vault.members, name);
    return performIn(context, vault, member, operation(vault, member));
  };

  wikis
    .command("list")
    .description("list the wikis with their figures")
    .option("--archived", "also list the archived ones")
    .action(
      act(async (context, { archived }: { archived?: boolean }) => list(context, await vaultOf(context), archived)),
    );
  wikis
    .command("hub")
    .description('make or update the page "Wiki hub"')
    .action(
      act(async (context) => {
        const vault = await vaultOf(context);
        const [writer] = activeOf(vault.members);
        if (!writer) throw new Refusal(`${vault.root} holds no wiki that is not archived.`);
        return performIn(context, vault, writer, writeHub(vault, writer));
      }),
    );
  wikis
    .command("route")
    .description("propose a wiki for each file in the inboxes")
    .option("--yes", "ingest each file where the table says")
    .option("--send <file=wiki>", "choose a file's wiki yourself", repeated)
    .option("--skip <file>", "leave a file in its inbox", repeated)
    .option("--undo", "take back the last routing, in every wiki")
    .action(act(async (context, options: RouteOptions) => route(context, await vaultOf(context), options)));
  wikis
    .command("scope <name> <text>")
    .description("say in a line what a wiki is about")
    .action(act((context, name: string, text: string) => inNamed(context, name, (v, m) => setScope(v, m, text))));
  wikis
    .command("include <name> <file>")
    .description("give a wiki the terms of another vocabulary file")
    .option("--create", "make the file if it is not there")
    .option("--stop", "stop including it")
    .action(
      act(async (context, name: string, file: string, options: { create?: boolean; stop?: boolean }) => {
        const vault = await vaultOf(context);
        context.openAt(`${vault.root}/${requireMember(vault.members, name).folder}`);
        const path = context.pathOf(file);
        return context.performAndReport(options.stop ? stopIncluding(path) : includeVocabulary(path, options.create));
      }),
    );
  wikis
    .command("archive <name>")
    .description("put a wiki out of sight, and refuse writes to it")
    .option("--reason <text>", "why", "")
    .action(
      act((context, name: string, { reason }: { reason: string }) =>
        inNamed(context, name, (vault, member) => archiveWiki(vault, member, reason)),
      ),
    );
  wikis
    .command("restore <name>")
    .description("bring back an archived wiki")
    .action(act((context, name: string) => inNamed(context, name, restoreWiki)));
  wikis
    .command("remove <name>")
    .description("move a wiki's folder to the vault's .trash")
    .option("--confirm <name>", "its name once more", "")
    .action(
      act(async (context, name: string, { confirm }: { confirm: string }) =>
        remove(context, await vaultOf(context), name, confirm),
      ),
    );
};

function performIn(context: Context, vault: DiskVault, member: Member, operation: Operation<unknown>): Promise<Report> {
  context.openAt(`${vault.root}/${member.folder}`);
  return context.performAndReport(operation);
}

async function list({ task }: Context, vault: DiskVault, withArchived = false): Promise<Report> {
  const [wikis, lines] = [[] as object[], [] as string[]];
  for (const member of withArchived ? vault.members : activeOf(vault.members)) {
    const { folder, name, scope, settings } = member;
    const found = settings.archived ? describeArchived(settings.archived) : await figuresOf(vault, member, task);
    const [figures, problem] = typeof found === "string" ? [null, settings.archived ? null : found] : [found, null];
    wikis.push({ folder, name, scope, archived: settings.archived, figures, problem });
    const facts =
      typeof found === "string"
        ? found
        : `${counted(found.papers, "paper")}, ${counted(found.concepts, "concept")}, ${found.read} read, ${found.waiting} waiting; last activity ${found.lastActivity ?? "unknown"}`;
    lines.push(`${name}${scope ? `: ${scope}` : ""}`, `    ${facts}`);
  }
  const hidden = vault.members.length - wikis.length;
  if (hidden > 0) lines.push(`Not shown: ${counted(hidden, "archived wiki")}. --archived lists them too.`);
  return { json: { wikis }, lines: lines.length > 0 ? lines : [`${vault.root} holds no wiki.`] };
}

async function remove(context: Context, vault: DiskVault, name: string, typed: string): Promise<Report> {
  const member = requireMember(vault.members, name);
  const { paths, lines } = await planRemoval(vault, member);
  const shown = lines.map((line, index) => (index === 0 ? line : `  ${line}`));
  if (context.flags.dryRun) return { json: { trashed: paths, dryRun: true }, lines: [...shown, "Nothing was moved."] };
  if (confirmationFault(member, typed))
    throw new Refusal([...shown, `Nothing was moved. To go ahead, add --confirm "${member.name}".`].join("\n"));
  const warnings = await removeWiki(vault, member, typed, context.task);
  return {
    json: { trashed: paths, warnings, dryRun: false },
    lines: [`Moved ${member.name} to the vault's .trash. Move it back to have it again.`, ...warnings],
  };
}
