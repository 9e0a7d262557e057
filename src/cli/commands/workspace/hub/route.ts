import { Refusal } from "../../../../core/refusal";
import { nameOf } from "../../../../core/text/paths";
import { activeOf } from "../../../../core/workspace/hub/members";
import {
  type Route,
  deliver,
  describeDeliveries,
  proposeRoutes,
  undoRouting,
} from "../../../../core/workspace/hub/routing";
import { type WikiVault, requireMember } from "../../../../core/workspace/hub/vault";
import type { Context, Report } from "../../../context";

export interface RouteOptions {
  yes?: boolean;
  undo?: boolean;
  send?: string[];
  skip?: string[];
}

export async function route(context: Context, vault: WikiVault, options: RouteOptions): Promise<Report> {
  const { task, flags } = context;
  if (options.undo) return undo(context, vault);
  const routes = await proposeRoutes(vault, task);
  for (const file of options.skip ?? []) Object.assign(routeOf(routes, file), { to: null, reason: "You skipped it." });
  for (const pair of options.send ?? []) {
    const [, file, name] = /^(.+)=(.+)$/.exec(pair) ?? [];
    if (!file || !name) throw new Refusal(`--send takes FILE=WIKI, not "${pair}".`);
    Object.assign(routeOf(routes, file), { to: requireMember(activeOf(vault.members), name), reason: "You chose it." });
  }
  const deliveries = options.yes ? await deliver(vault, routes, task, flags.dryRun ? "plan" : "run") : [];
  const results = deliveries.flatMap(({ wiki, results: its }) => its.map((each) => ({ wiki: wiki.folder, ...each })));
  const ending =
    options.yes && !flags.dryRun
      ? deliveries.slice(0, 1).map(() => '"litwiki wikis route --undo" takes it back.')
      : ["Nothing was written. --yes ingests them; --send FILE=WIKI and --skip FILE change a row."];
  const rows = routes.flatMap(({ path, to, reason }) => [`${path} → ${to?.name ?? "stays"}`, `    ${reason}`]);
  return {
    json: {
      routes: routes.map(({ path, title, to, reason }) => ({ path, title, wiki: to?.folder ?? null, reason })),
      results,
    },
    lines:
      routes.length === 0
        ? ["The inboxes are empty."]
        : [...rows, ...describeDeliveries(deliveries, context.writes), ...ending],
    failed: results.some(({ status }) => status === "failed"),
  };
}

async function undo(context: Context, vault: WikiVault): Promise<Report> {
  const undone = await undoRouting(vault, context.task, context.flags.dryRun ? "planUndo" : "undo");
  return {
    json: { undone: undone.map(({ wiki, plan }) => ({ wiki: wiki.folder, ...context.reportOn({ plan }).json })) },
    lines: undone.flatMap(({ wiki, plan }) => [`${wiki.name}:`, ...context.reportOn({ plan }).lines, ...plan.details]),
    failed: undone.some(({ plan }) => plan.details.length > 0),
  };
}

function routeOf(routes: Route[], file: string): Route {
  const exact = routes.find(({ path }) => path === file);
  const [found, other] = exact ? [exact] : routes.filter(({ path }) => nameOf(path) === file);
  if (other) throw new Refusal(`Several files are named ${file}. Give its path, such as ${other.path}.`);
  if (!found) throw new Refusal(`${file} is in no inbox. Give its name, or its path from the vault's root.`);
  return found;
}
