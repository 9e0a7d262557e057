import type { Command } from "commander";
import { Refusal } from "../../../core/refusal";
import type { Operation } from "../../../core/wiki/wiki-draft";
import { type InventoryFilter, listInventory, requireRecord } from "../../../core/workspace/inventory/list";
import { type RecordDetails, addRecord, saveView, updateRecord } from "../../../core/workspace/inventory/operations";
import { CHOICES, FIELDS, type InventoryRecord, requireValue } from "../../../core/workspace/inventory/record";
import { filterOf, viewNamed } from "../../../core/workspace/inventory/views";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber, repeated } from "../command";
import { addMigration } from "./migrate";

type DetailOptions = Omit<RecordDetails, "links"> & { link?: string[] };
type ListOptions = InventoryFilter & { view?: string; limit?: number };

const LISTED = 50;

export const inventoryCommands: CommandGroup = (program, act) => {
  const group = program.command("inventory").description("keep track of candidates, questions, tasks and the like");
  withFilter(group.command("list", { isDefault: true }))
    .description("list the open records, most urgent first")
    .option("--view <name>", "start from the filter of a saved view")
    .option("--limit <n>", `print so many; ${LISTED} unless given, and all with --json`, positiveNumber)
    .action(act(list));
  withDetails(group.command("add"))
    .description("add a record, or a candidate to decide on later")
    .argument("<kind>", CHOICES.kind.join(", "))
    .argument("<title...>", "for a candidate, an identifier or an address too")
    .action(
      act((context, kind: string, words: string[], { link, ...details }: DetailOptions) =>
        perform(context, addRecord(kind, words.join(" "), { ...details, links: link })),
      ),
    );
  group.command("show").description("print one record").argument("<record>").action(act(show));
  withDetails(group.command("update"))
    .description("change a record; an empty value removes what it had")
    .argument("<record>", "its title, its file's name or a candidate's identifier")
    .option("--title <text>")
    .option("--kind <kind>")
    .action(
      act((context, record: string, { link, ...details }: DetailOptions) =>
        perform(context, updateRecord(record, { ...details, links: link })),
      ),
    );
  withFilter(group.command("save-view"))
    .description("save a filter as a page whose table is kept up to date")
    .argument("<name>")
    .action(act((context, name: string, filter: InventoryFilter) => perform(context, saveView(name, filter))));
  addMigration(group, act, "inventory");
};

function withFilter(command: Command): Command {
  for (const field of FIELDS)
    command.option(`--${field} <${field}>`, CHOICES[field].join(", "), (values, earlier: string[] = []) => [
      ...earlier,
      ...values.split(",").map((value) => requireValue(field, value)),
    ]);
  return command.option("--actions", "only those with a next action").option("--all", "closed records too");
}

function withDetails(command: Command): Command {
  return command
    .option("--status <status>", CHOICES.status.join(", "))
    .option("--priority <priority>", "p0, the most urgent, to p4")
    .option("--summary <text>", "why it is kept")
    .option("--next-action <text>")
    .option("--link <target>", "a key, a page or an address; give each one that it is to have", repeated);
}

async function perform(context: Context, operation: Operation<string>): Promise<Report> {
  const planned = await context.perform(operation);
  const { json, lines } = context.reportOn(planned);
  return { json: { ...json, id: planned.result }, lines };
}

async function list(context: Context, { view, limit, ...filter }: ListOptions): Promise<Report> {
  const wiki = await context.loadFor("inventory");
  const saved = view === undefined ? null : viewNamed(wiki, view);
  if (saved === undefined)
    throw new Refusal(`No view is named "${view}". Save one with "litwiki inventory save-view".`);
  const records = listInventory(wiki, { ...(saved && filterOf(saved)), ...filter });
  const shown = records.slice(0, limit ?? LISTED);
  const rest = records.length > shown.length ? [`And ${records.length - shown.length} more.`] : [];
  const none = ['No record fits. Add one with "litwiki inventory add KIND TITLE", or show closed ones with --all.'];
  return {
    json: { records: records.slice(0, limit), total: records.length },
    lines: records.length === 0 ? none : [...shown.flatMap(linesOf), ...rest],
  };
}

async function show(context: Context, reference: string): Promise<Report> {
  const record = requireRecord(await context.loadFor("inventory"), reference);
  const text = record.path && (await (await context.wiki.scratch(context.task)).text(record.path));
  return { json: { ...record, text }, lines: [...linesOf(record), "", (text ?? record.summary ?? "").trimEnd()] };
}

function linesOf({ id, title, kind, status, priority, nextAction }: InventoryRecord): string[] {
  const columns = `${priority ?? "--"}  ${(status ?? "").padEnd(10)} ${(kind ?? "").padEnd(9)} `;
  return [`${columns}${title} (${id})`, ...(nextAction ? [`${" ".repeat(columns.length)}Next: ${nextAction}`] : [])];
}
