import type { Page } from "../../../../wiki/page";
import { FIELDS, faultIn, inventoryPages, nameOn, recordOf } from "../../../../workspace/inventory/record";
import { filterOf } from "../../../../workspace/inventory/views";
import { switchTool } from "../../../../workspace/setup/tools";
import type { Flaw, Rule } from "../../rule";
import { lineOf } from "../../scope";

export const inventoryValue: Rule = {
  code: "inventory-value",
  title: "Inventory values that are not known",
  severity: "warning",
  about:
    "While the inventory is switched on, a record or a saved view has a kind, status or priority that the inventory " +
    "does not know, or a record has no kind. Views would leave such a record out.",
  examples: [
    {
      story: "A task is given a status of its own.",
      async plant(draft) {
        await switchTool("inventory", true).run(draft);
        draft.create("inventory/tasks/order-the-maps.md", "---\nstatus: someday\n---\n# Order the maps\n");
      },
    },
  ],
  check({ wiki }) {
    if (!wiki.settings.tools.includes("inventory")) return [];
    const { records, views } = inventoryPages(wiki);
    const flawsOf = (page: Page): Flaw[] =>
      FIELDS.flatMap((field) => {
        const values = views.includes(page) ? (filterOf(page)[field] ?? []) : [recordOf(page)[field]];
        const place = { path: page.path, line: lineOf(page, nameOn(page, field)) };
        return values.flatMap((value) => {
          const lack = field === "kind" && 'This record has no kind. Give it one, such as "kind: task".';
          const message = value === null ? lack : faultIn(field, value);
          return message ? { ...place, subject: `${field} ${value}`, message } : [];
        });
      });
    return [...records, ...views].filter(({ problem }) => !problem).flatMap(flawsOf);
  },
};
