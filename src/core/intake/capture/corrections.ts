import { visibleLine } from "../../markdown/inert";
import { type YamlMap, asMap, asText } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { shortHash } from "../../text/hash";
import { counted } from "../../text/wording";
import { type Ledger, entriesOf, readEntries, writeEntries } from "../../wiki/ledger";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";

const FIELDS = ["id", "on", "did", "about", "page", "model", "proposed", "made", "why", "closed"] as const;

/** What the user made of a proposal. docs/reference/format.md describes the fields, of which a missing one is empty. */
export type Correction = Record<(typeof FIELDS)[number], string>;
export type NewCorrection = Partial<Correction> & {
  did: "edited" | "dropped" | "turned down" | "remarked on";
  proposed: string;
};

const CORRECTIONS: Ledger = {
  name: "corrections",
  pathIn: ({ paths }) => paths.corrections,
  opening: "What you changed, dropped or turned down in Review. None of it is given to a model.",
};

function read(written: YamlMap): Correction | null {
  const entry = Object.fromEntries(FIELDS.map((field) => [field, asText(written[field]) ?? ""])) as Correction;
  return entry.id === "" ? null : entry;
}

/** Newest first. One that was dismissed, captured or promoted is closed, and stays in the file. */
export function correctionsIn(wiki: Wiki, withClosed = false): Correction[] {
  return readEntries(wiki, CORRECTIONS, read)
    .filter(({ closed }) => withClosed || closed === "")
    .reverse();
}

export function requireCorrection(wiki: Wiki, id: string): Correction {
  const found = correctionsIn(wiki, true).find((each) => each.id === id);
  if (!found) throw new Refusal(`No correction has the id "${id}". List the corrections to see theirs.`);
  return found;
}

/** A file that cannot be written stops the decision only when a reason that the user typed would be lost. */
export async function keepCorrections(draft: WikiDraft, made: readonly NewCorrection[]): Promise<void> {
  if (made.length === 0) return;
  try {
    await editEntries(draft, (entries) => {
      const byId = new Map(made.map((each) => [idOf(each), each]));
      for (const { id } of entries) byId.delete(asText(id) ?? "");
      const added = [...byId].map(([id, each]) => {
        const whole: Partial<Correction> = { ...each, id, on: draft.today };
        return Object.fromEntries(
          FIELDS.flatMap((field) => (whole[field] ? [[field, visibleLine(whole[field])]] : [])),
        );
      });
      return [...entries, ...added];
    });
  } catch (error) {
    if (!(error instanceof Refusal) || made.some(({ why }) => why)) throw error;
    draft.warnings.push(`Your corrections were not kept. ${error.message}`);
  }
}

export async function closeCorrections(
  draft: WikiDraft,
  ids: readonly string[],
  closed: "dismissed" | "captured" | "promoted",
): Promise<void> {
  const chosen = new Set(ids);
  await editEntries(draft, (entries) =>
    entries.map((entry) => (chosen.has(asText(entry.id) ?? "") ? { ...entry, closed } : entry)),
  );
}

/** Null means all that are open. */
export function dismissCorrections(ids: readonly string[] | null): Operation {
  return {
    name: "corrections",
    async run(draft) {
      const wiki = await draft.wiki();
      const chosen = (ids?.map((id) => requireCorrection(wiki, id)) ?? correctionsIn(wiki)).map(({ id }) => id);
      await closeCorrections(draft, chosen, "dismissed");
      return { subject: `dismissed ${counted(chosen.length, "correction")}`, result: null };
    },
  };
}

function idOf({ did, about, proposed, made, why }: NewCorrection): string {
  return `c${shortHash([did, about, proposed, made, why].join("\n"), 8)}`;
}

/** On the entries as they are written, so that a field which a person added stays. */
async function editEntries(draft: WikiDraft, change: (entries: YamlMap[]) => YamlMap[]): Promise<void> {
  const wiki = await draft.wiki();
  const path = CORRECTIONS.pathIn(wiki.settings);
  if (wiki.files.get(path)?.isReadOnly) throw new Refusal(`${path} is read-only.`);
  await writeEntries(draft, CORRECTIONS, read, change(entriesOf(wiki, CORRECTIONS).map(asMap).filter(read)));
}
