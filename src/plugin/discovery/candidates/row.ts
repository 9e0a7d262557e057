import type { StoredCandidate } from "../../../core/discovery/candidates/candidate";
import { bylineOf, webPageOf } from "../../../core/discovery/candidates/describe";
import { tickBox } from "../../sidebar/bulk";

/** It gives the place for the row's buttons. */
export function drawCandidate(
  parent: HTMLElement,
  candidate: StoredCandidate,
  reasons: readonly string[],
  ticked: Set<string>,
  onTick: () => void,
): HTMLElement {
  const { ids, title, opening, isRetracted } = candidate;
  const row = parent.createDiv({ cls: "litwiki-proposal litwiki-found", attr: { "data-id": ids[0] } });
  const head = row.createEl("label", "litwiki-proposal-head");
  tickBox(head, ticked, ids[0], onTick);
  const name = head.createSpan("litwiki-proposal-name");
  if (isRetracted) name.createSpan({ cls: "litwiki-found-retracted", text: "Retracted " });
  name.appendText(title);
  row.createDiv({ cls: "litwiki-quiet", text: bylineOf(candidate) });
  if (opening) row.createDiv({ cls: "litwiki-found-opening", text: opening });
  for (const text of reasons) row.createDiv({ cls: "litwiki-quiet", text });
  const controls = row.createDiv("litwiki-proposal-controls");
  const href = webPageOf(candidate);
  if (href) controls.createEl("a", { href, text: new URL(href).host, attr: { target: "_blank", rel: "noopener" } });
  return controls;
}
