import { inertLine } from "../../markdown/inert";
import { targetOf, wikilink } from "../../markdown/links";
import { type PropertyChanges, renderHeader, setProperties } from "../../markdown/properties";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { fold } from "../../text/fold";
import { oneLine } from "../../text/lines";
import { joinPath } from "../../text/paths";
import { pathForTitle } from "../../wiki/new-pages";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, Outcome, WikiDraft } from "../../wiki/wiki-draft";
import { requireTool } from "../setup/tools";
import { type CandidateDetails, noteCandidate, reviseCandidate } from "./candidates";
import { type InventoryFilter, listInventory, requireRecord } from "./list";
import { FIELDS, type Field, folderFor, isAddress, nameOn, requireValue } from "./record";
import { viewNamed } from "./views";

/** A value that is left out stays as it is, and an empty one is removed. */
export interface RecordDetails extends CandidateDetails {
  kind?: string;
  nextAction?: string;
  /** Keys, pages and addresses. They replace those that it has. */
  links?: readonly string[];
}

/** Gives the record's id. For a candidate, `name` is an identifier, an address or a title. */
export function addRecord(kind: string, name: string, given: RecordDetails = {}): Operation<string> {
  return inInventory(async (draft, wiki) => {
    const [title, details] = [oneLine(name), checked({ ...given, kind })];
    if (title === "" || !details.kind) throw new Refusal("Give the record a kind and a title.");
    const subject = `added ${details.kind} ${title}`;
    if (details.kind === "candidate") return { subject, result: await noteCandidate(draft, title, forStore(details)) };
    const twin = listInventory(wiki, { kind: [details.kind] }).find((each) => fold(each.title) === fold(title));
    if (twin) throw new Refusal(`That ${details.kind} is open already, as ${twin.id}. Edit it, or give another title.`);
    const path = pathForTitle(draft, joinPath(wiki.settings.paths.inventory, folderFor(details.kind)), title);
    const properties = propertiesOf(wiki, path, { ...details, title, status: details.status || "proposed" });
    const header = renderHeader({ type: "inventory", ...properties, created: draft.today });
    draft.create(path, `${header}\n# ${inertLine(title)}\n`);
    return { subject, result: path };
  });
}

export function updateRecord(reference: string, given: RecordDetails): Operation<string> {
  return inInventory(async (draft, wiki) => {
    const [{ id, title, kind, links }, details] = [requireRecord(wiki, reference), checked(given)];
    const [page, outcome] = [wiki.pages.get(id), { subject: `updated ${title}`, result: id }];
    if (!page) return reviseCandidate(draft, id, forStore(details)).then(() => outcome);
    if (details.kind === "candidate" && kind !== "candidate")
      throw new Refusal("A record cannot become a candidate. Add the candidate by its identifier or title.");
    const wanted = Object.entries(propertiesOf(wiki, id, details, links));
    const changes = Object.fromEntries(wanted.map(([name, value]) => [nameOn(page, name), value]));
    await draft.edit(id, (text) => {
      const after = setProperties(text, changes);
      return after === text ? text : setProperties(after, { updated: draft.today });
    });
    return outcome;
  });
}

/** Gives the page's path. A view of that name takes the new filter. The regeneration writes its table. */
export function saveView(name: string, filter: InventoryFilter): Operation<string> {
  return inInventory(async (draft, wiki) => {
    const title = oneLine(name);
    if (title === "") throw new Refusal("Give the view a name.");
    const values = (field: Field): string[] => (filter[field] ?? []).map((value) => requireValue(field, value));
    const properties = {
      type: "inventory-view",
      view: filter.actions ? "actions" : "records",
      ...Object.fromEntries(FIELDS.map((field) => [field, values(field).length > 0 ? values(field) : null])),
      closed: filter.all || null,
    };
    const known = viewNamed(wiki, title)?.path;
    const path = known ?? pathForTitle(draft, joinPath(wiki.settings.paths.inventory, "views"), title);
    if (known) await draft.edit(path, (text) => setProperties(text, { ...properties, filters: null }));
    else draft.create(path, `${renderHeader({ ...properties, title, created: draft.today })}\n# ${inertLine(title)}\n`);
    return { subject: `saved the view ${title}`, result: path };
  });
}

function inInventory(change: (draft: WikiDraft, wiki: Wiki) => Promise<Outcome<string>>): Operation<string> {
  return {
    name: "inventory",
    async run(draft) {
      const wiki = await draft.wiki();
      requireTool(wiki.settings, "inventory");
      return change(draft, wiki);
    },
  };
}

function checked(given: RecordDetails): RecordDetails {
  const details = { ...given };
  for (const name of ["title", "summary", "nextAction"] as const) details[name] &&= oneLine(details[name]);
  for (const field of FIELDS) details[field] &&= requireValue(field, details[field]);
  return details;
}

function forStore({ kind = "candidate", nextAction, links = [], ...details }: RecordDetails): CandidateDetails {
  if (kind === "candidate" && !nextAction && links.length === 0) return details;
  throw new Refusal("A candidate has only a title, a status, a priority and a summary. Make a task for the rest.");
}

/** `had` are the links that it has already, which stay even if they lead nowhere. */
function propertiesOf(wiki: Wiki, path: string, details: RecordDetails, had: readonly string[] = []): PropertyChanges {
  const { title, kind, status, priority, summary, nextAction, links } = details;
  const written = (link: string): string => {
    if (isAddress(link)) return link;
    const target = targetOf(link);
    const file = wiki.links.resolve(target, path) ?? wiki.source(target.replace(/^@/, ""))?.path;
    if (file) return wikilink(path, file);
    if (had.includes(link)) return link;
    throw new Refusal(`"${link}" is no key, file of the wiki or web address, so it cannot be linked to.`);
  };
  const sources = links && unique(links.filter(Boolean).map(written));
  const all = Object.entries({ title, kind, status, priority, summary, next_action: nextAction, sources });
  return Object.fromEntries(
    all.flatMap(([name, value]) => (value === undefined ? [] : [[name, value.length > 0 ? value : null] as const])),
  );
}
