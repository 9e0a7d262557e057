import { Refusal } from "../../refusal";
import { fold } from "../../text/fold";
import { isInside } from "../../text/paths";
import { counted } from "../../text/wording";
import { roleOf } from "../../wiki/roles";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { datasetsOf, statusFault } from "../datasets/manifest";
import { addDataset } from "../datasets/operations";
import { addRecord } from "../inventory/operations";
import { type Field, faultIn, inventoryPages, recordOf, valueOf } from "../inventory/record";
import { requireTool } from "../setup/tools";
import { type Row, rowsIn } from "./rows";

/** The tools whose pages can be made from a list that was kept in an output, and what each calls its pages. */
export const NOUNS = { inventory: "record", datasets: "manifest" } as const;
export type Target = keyof typeof NOUNS;

interface Item {
  title: string;
  add: Operation<string>;
}

/** Each page is made against the wiki as the last one left it. */
const MOST_AT_ONCE = 100;

/** The outputs that list something which the tool lacks, each with the titles. */
export async function scanOutputs(draft: WikiDraft, target: Target): Promise<{ path: string; titles: string[] }[]> {
  const wiki = await draft.wiki();
  requireTool(wiki.settings, target);
  const pages = wiki.otherPages.filter(
    (page) => isInside(page.path, wiki.settings.paths.outputs) && roleOf(wiki, page) === "note" && !page.problem,
  );
  const found = [];
  for (const [index, { path }] of pages.entries()) {
    await draft.task.step("Reading the outputs", index, pages.length);
    const titles = (await itemsOf(draft, path, target)).map(({ title }) => title);
    if (titles.length > 0) found.push({ path, titles });
  }
  return found;
}

/** Gives the paths that it made. The output is not edited, and what the tool has already is passed over. */
export function migrateOutput(path: string, target: Target): Operation<string[]> {
  return {
    name: "migrate-output",
    async run(draft) {
      const [wiki, made] = [await draft.wiki(), [] as string[]];
      requireTool(wiki.settings, target);
      if (!wiki.pages.has(path)) throw new Refusal(`The wiki has no page ${path}.`);
      const items = await itemsOf(draft, path, target);
      for (const [index, { title, add }] of items.entries()) {
        await draft.task.step("Making pages", index, items.length);
        if (made.length === MOST_AT_ONCE) {
          draft.warnings.push(`${MOST_AT_ONCE} are made at a time. Do it again for the rest.`);
          break;
        }
        try {
          made.push((await add.run(draft)).result);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          draft.warnings.push(`“${title}” is left out. ${error.message}`);
        }
      }
      return { subject: `${counted(made.length, NOUNS[target])} from ${path}`, result: made };
    },
  };
}

async function itemsOf(draft: WikiDraft, path: string, target: Target): Promise<Item[]> {
  const wiki = await draft.wiki();
  const had = new Set(titlesIn(wiki, target).map(fold));
  const items = rowsIn(await draft.text(path)).flatMap(
    (row) => (target === "inventory" ? recordFrom(row, path) : manifestFrom(row)) ?? [],
  );
  return items.filter(({ title }) => !had.has(fold(title)) && had.add(fold(title)));
}

function titlesIn(wiki: Wiki, target: Target): string[] {
  return (target === "inventory" ? inventoryPages(wiki).records.map(recordOf) : datasetsOf(wiki)).map(
    ({ title }) => title,
  );
}

function recordFrom(row: Row, path: string): Item | null {
  const nextAction = row["next action"] ?? row["next step"];
  const title = row.task ?? row.question ?? row.title ?? row.name ?? row.item ?? row.source ?? row.candidate;
  if (!title || !(row.task ?? row.status ?? row.priority ?? nextAction)) return null;
  const known = (field: Field): string | undefined =>
    faultIn(field, row[field] ?? "") ? undefined : valueOf(field, row[field] ?? "");
  // A status or a priority that the inventory has no word for is still worth keeping.
  const unknown = (["status", "priority"] as const).flatMap((field) =>
    row[field] && !known(field) ? `${field}: ${row[field]}` : [],
  );
  const summary = [row.summary ?? row.notes ?? row.why, ...unknown].filter(Boolean).join("; ");
  const links = [path, ...(/^https?:\/\/\S+$/.test(row.url ?? "") ? [row.url ?? ""] : [])];
  const kind = known("kind")?.replace("candidate", "task") ?? (title.endsWith("?") ? "question" : "task");
  return {
    title,
    add: addRecord(kind, title, { status: known("status"), priority: known("priority"), summary, nextAction, links }),
  };
}

function manifestFrom(row: Row): Item | null {
  const [title, location] = [
    row.dataset ?? (row.format && (row.name ?? row.title)),
    row.location ?? row.path ?? row.url,
  ];
  if (!title || !location) return null;
  const status = statusFault(row.status?.toLowerCase() ?? "") ? undefined : row.status;
  const details = {
    format: row.format,
    licence: row.licence ?? row.license,
    summary: row.summary ?? row.notes ?? row.description,
  };
  return { title, add: addDataset({ title, location, status, ...details }) };
}
