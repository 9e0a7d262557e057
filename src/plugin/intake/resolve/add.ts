import { type App, Setting } from "obsidian";
import { inputFor } from "../../../core/intake/ingest/arrivals";
import { LookUps } from "../../../core/intake/ingest/look-ups/look-ups";
import { EXTRA_SERVICES, type ExtraService, serviceTitle } from "../../../core/intake/resolve/look-up";
import { type WorkRequest, describeRequests, readRequests, requestOf } from "../../../core/intake/resolve/requests";
import { listed } from "../../../core/text/wording";
import type { LiveWiki } from "../../live-wiki";
import { FormDialog, unless } from "../../ui/form";
import type { Workbench } from "../../workbench";
import { performBatch, performOne } from "../ingest/actions";
import { withPicks } from "./picks";

interface Asked {
  requests: WorkRequest[];
  extra: readonly ExtraService[];
}

/** Each text is one identifier, address or reference. No page is opened, so that the list it was chosen from stays in view. */
export function addPapers(bench: Workbench, live: LiveWiki, texts: string[]): Promise<void> {
  return add(bench, live, { requests: texts.map(requestOf), extra: [] }, null);
}

export async function addPastedPapers(bench: Workbench, live: LiveWiki): Promise<void> {
  const asked = await askForRequests(bench.app);
  if (asked) await add(bench, live, asked, "tab");
}

async function add(bench: Workbench, live: LiveWiki, { requests, extra }: Asked, pane: "tab" | null): Promise<void> {
  // An ingest of nothing is one of the inbox.
  if (requests.length === 0) return;
  const operation = await withPicks(bench, live, requests.map(inputFor), new LookUps(extra));
  if (!operation) return;
  if (requests.length === 1) await performOne(bench, live, operation, pane);
  else await performBatch(bench, live, operation, { title: "Add papers", button: "Add" });
}

function askForRequests(app: App): Promise<Asked | null> {
  const dialog = new FormDialog<Asked>(app, "Add papers by identifier");
  const row = new Setting(dialog.contentEl)
    .setName("Papers")
    .setDesc(
      "DOIs, arXiv or PubMed ids, ISBNs, web addresses or references. They are sent to the services that know them.",
    )
    .setClass("litwiki-stacked");
  const area = row.controlEl.createEl("textarea", { attr: { rows: "7", spellcheck: "false", "aria-label": "Papers" } });
  const reading = dialog.contentEl.createDiv({ cls: "litwiki-quiet litwiki-read-as", attr: { "aria-live": "polite" } });
  area.addEventListener("input", () => reading.setText(describeRequests(readRequests(area.value))));
  let extra: readonly ExtraService[] = [];
  new Setting(dialog.contentEl)
    .setName("Ask more services")
    .setDesc(`${listed(EXTRA_SERVICES.map(serviceTitle))} too. It takes longer.`)
    .addToggle((toggle) => toggle.onChange((isOn) => (extra = isOn ? EXTRA_SERVICES : [])));
  return dialog.ask({
    label: "Add",
    answer() {
      const requests = readRequests(area.value);
      const [first] = requests;
      const isHopeless = requests.every(({ fault }) => fault !== null);
      return unless(isHopeless ? (first?.fault ?? "Paste an identifier or a reference.") : null, { requests, extra });
    },
  });
}
