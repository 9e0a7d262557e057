import { DropdownComponent } from "obsidian";
import { counted } from "../../../core/text/wording";
import { type Member, activeOf } from "../../../core/workspace/hub/members";
import {
  type Route,
  deliver,
  describeDeliveries,
  proposeRoutes,
  undoRouting,
} from "../../../core/workspace/hub/routing";
import { namesOf } from "../../../core/workspace/hub/vault";
import { growingList } from "../../ui/controls";
import { type Choice, FormDialog, unless } from "../../ui/form";
import { announce } from "../../ui/toasts";
import type { Workbench } from "../../workbench";

export async function routeInboxes({ app, wikis }: Workbench): Promise<void> {
  const { vault } = wikis;
  const routes = await wikis.work((task) => proposeRoutes(vault, task));
  if (routes.length === 0)
    return announce(["The inboxes are empty.", "Save papers in any wiki's inbox, then try again."]);
  const dialog = new FormDialog<true>(app, "Route the inboxes", "litwiki-routes");
  const summary = dialog.contentEl.createEl("p", { attr: { role: "status" } });
  const sent = (): number => routes.filter(({ to }) => to).length;
  const sumUp = (): void =>
    summary.setText(`${counted(sent(), "file")} to ingest, ${routes.length - sent()} to leave. It can be undone.`);
  sumUp();
  const members = activeOf(vault.members);
  growingList(dialog.contentEl, routes, (list, route) => drawRoute(list, route, members, sumUp), { first: 60 });
  const answer: Choice<true>["answer"] = () =>
    unless(sent() === 0 ? "Choose a wiki for at least one file." : null, true);
  if (!(await dialog.ask({ label: "Ingest", answer }))) return;
  const deliveries = await wikis.work((task) => deliver(vault, routes, task));
  await wikis.catchUp();
  const undo = async (): Promise<void> => {
    const undone = await wikis.work((task) => undoRouting(wikis.vault, task));
    await wikis.catchUp();
    const left = undone.flatMap(({ plan }) => plan.details);
    announce([`Undone: the routing to ${namesOf(undone.map(({ wiki }) => wiki))}`, ...left]);
  };
  const hasChanged = deliveries.some(({ results }) => results.some(({ status }) => status !== "failed"));
  announce(
    [hasChanged ? "The inboxes were routed." : "Nothing was ingested.", ...describeDeliveries(deliveries)],
    hasChanged ? [{ label: "Undo", run: undo }] : [],
  );
}

function drawRoute(list: HTMLElement, route: Route, members: readonly Member[], onChange: () => void): void {
  const row = list.createDiv("litwiki-route");
  const words = row.createDiv();
  words.createDiv({ text: route.title ?? route.path });
  if (route.title) words.createDiv({ cls: "litwiki-quiet", text: route.path });
  const reason = words.createDiv({ cls: "litwiki-quiet", text: route.reason });
  const proposed = route.to;
  const dropdown = new DropdownComponent(row).addOption("-1", "Leave in the inbox");
  members.forEach(({ name }, index) => void dropdown.addOption(String(index), name));
  dropdown.selectEl.ariaLabel = `Wiki for ${route.path}`;
  dropdown.setValue(String(proposed ? members.indexOf(proposed) : -1)).onChange((index) => {
    route.to = members[Number(index)] ?? null;
    reason.setText(route.to === proposed ? route.reason : "Your choice.");
    onChange();
  });
}
