import type { StoredCandidate } from "../../discovery/candidates/candidate";
import { candidatesIn, requireCandidate } from "../../discovery/candidates/store";
import { Refusal } from "../../refusal";
import { compareText, fold } from "../../text/fold";
import { stemOf } from "../../text/paths";
import { listed } from "../../text/wording";
import type { Wiki } from "../../wiki/wiki";
import { CHOICES, FIELDS, type Field, type InventoryRecord, inventoryPages, recordOf, valueOf } from "./record";

/** A record fits when it has one of the values of each field that gives any. */
export interface InventoryFilter extends Partial<Record<Field, readonly string[]>> {
  /** Only those with a next action. */
  actions?: boolean;
  /** Closed records too. They are otherwise shown only when their status is asked for. */
  all?: boolean;
}

const CLOSED: readonly (string | null)[] = ["done", "ingested", "superseded", "archived"];

/** The pages and the candidates of the store together, most urgent first. */
export function listInventory(wiki: Wiki, filter: InventoryFilter = {}): InventoryRecord[] {
  const allows = (field: Field, value: string | null): boolean =>
    !filter[field]?.length || filter[field].some((wanted) => valueOf(field, wanted) === value);
  const fits = (record: InventoryRecord): boolean =>
    FIELDS.every((field) => allows(field, record[field])) &&
    (!filter.actions || record.nextAction !== null) &&
    (filter.all === true || Boolean(filter.status?.length) || !CLOSED.includes(record.status));
  const candidates = allows("kind", "candidate") ? candidatesIn(wiki).map(asRecord) : [];
  return [...inventoryPages(wiki).records.map(recordOf), ...candidates].filter(fits).sort(byUrgency);
}

/** By its path, its file's name, its title or a candidate's identifier. */
export function requireRecord(wiki: Wiki, reference: string): InventoryRecord {
  const all = listInventory(wiki, { all: true });
  const isNamed = ({ path, title }: InventoryRecord): boolean =>
    [title, stemOf(path ?? title)].some((name) => fold(name) === fold(reference.trim()));
  const exact = all.find(({ id }) => id === reference);
  const named = exact ? [exact] : all.filter(isNamed);
  if (named.length > 1)
    throw new Refusal(`"${reference}" fits ${listed(named.map(({ id }) => id))}. Give one of those.`);
  try {
    return named[0] ?? asRecord(requireCandidate(wiki, reference));
  } catch {
    throw new Refusal(`The inventory has no record "${reference}". Give its title, its file's name or its identifier.`);
  }
}

function asRecord({ ids: [id], title, priority, setAside, leads }: StoredCandidate): InventoryRecord {
  const lead = leads.find(({ by }) => by === "inventory") ?? leads[0];
  return {
    ...{ id, path: null, title, kind: "candidate", priority, nextAction: null, links: [] },
    status: setAside ? "archived" : "proposed",
    summary: setAside?.reason ?? (lead?.why || null),
  };
}

function byUrgency(a: InventoryRecord, b: InventoryRecord): number {
  const by = (field: Field): number => {
    const choices: readonly (string | null)[] = CHOICES[field];
    const rank = (record: InventoryRecord): number => choices.indexOf(record[field]) + 1 || choices.length + 1;
    return rank(a) - rank(b);
  };
  const byName = (): number => compareText(fold(a.title), fold(b.title)) || compareText(a.id, b.id);
  return by("priority") || by("status") || by("kind") || byName();
}
