import { Refusal } from "../../../refusal";
import { unique } from "../../../text/collections";
import { nameOf } from "../../../text/paths";
import { counted } from "../../../text/wording";
import type { Operation, Outcome, WikiDraft } from "../../../wiki/wiki-draft";
import { saveSettings } from "../../../workspace/setup/options";
import { Batch } from "../batch";
import { isInInbox } from "../inbox";
import { ingestFile } from "../ingest";
import type { IngestResult } from "../report";

// A linked file's path is absolute, or from the wiki's folder.

/** Imports a bibliography that another program keeps exporting, and remembers it for refreshing. */
export function linkBibliography(path: string): Operation<IngestResult[]> {
  return {
    name: "link",
    async run(draft) {
      const wiki = await draft.wiki();
      if (isInInbox(wiki, path))
        throw new Refusal(
          "Files are moved out of the inbox, so one cannot be linked there. Export it to another folder.",
        );
      if (path === wiki.settings.paths.bibliography) {
        throw new Refusal(
          `The wiki writes ${path} itself. Export to another file, or bind the wiki's bibliography to another path.`,
        );
      }
      const outcome = await importLinked(draft, [path]);
      const [first] = outcome.result;
      if (first && outcome.result.every(({ status }) => status === "failed"))
        throw new Refusal(`${path} cannot be linked. ${first.message}`);
      await saveSettings(draft, (settings) => ({
        ...settings,
        linkedBibliographies: unique([...settings.linkedBibliographies, path]),
      }));
      return { ...outcome, subject: `${nameOf(path)}: ${outcome.subject}` };
    },
  };
}

/** Its works stay. */
export function unlinkBibliography(path: string): Operation {
  return {
    name: "unlink",
    async run(draft) {
      const linked = (await draft.wiki()).settings.linkedBibliographies;
      if (!linked.includes(path))
        throw new Refusal(
          `${path} is not linked. ${linked.length > 0 ? `These are: ${linked.join(", ")}.` : "No file is."}`,
        );
      await saveSettings(draft, (settings) => ({
        ...settings,
        linkedBibliographies: linked.filter((other) => other !== path),
      }));
      return { subject: path, result: null };
    },
  };
}

export const refreshLinked: Operation<IngestResult[]> = {
  name: "refresh",
  async run(draft) {
    const linked = (await draft.wiki()).settings.linkedBibliographies;
    if (linked.length === 0) throw new Refusal("No bibliography is linked. Link one first.");
    return importLinked(draft, linked);
  },
};

async function importLinked(draft: WikiDraft, paths: readonly string[]): Promise<Outcome<IngestResult[]>> {
  const batch = await Batch.begin(draft);
  const results: IngestResult[][] = [];
  for (const path of paths) {
    const imported = await ingestFile(batch, { given: path, path, refusal: null }, "bibliography");
    results.push(imported.results);
    const { length } = imported.dropped;
    const some = imported.dropped.slice(0, 5).join(", ");
    if (length > 0)
      draft.warnings.push(
        `${nameOf(path)} no longer has ${counted(length, "work")} (${some}${length > 5 ? "…" : ""}). Nothing was removed from the wiki.`,
      );
  }
  return batch.outcome(results.flat());
}
