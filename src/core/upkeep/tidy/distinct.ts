import { asTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { listed } from "../../text/wording";
import { readRecord, setRecord } from "../../wiki/record";
import { SETTINGS_FILE } from "../../wiki/settings/settings";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { haveOneIdentity, nameOfPage, requirePages } from "./members";

/** In the record of the settings page, so that a note of the user's gets no bookkeeping. */
const NOT_COPIES = "not_copies";

type PairTest = (a: Source, b: Source) => boolean;

/** Says for good that no two of these works, or pages, are the same, apart from the pairs of works that are `spared`. */
export function markDistinct(references: readonly string[], spared?: PairTest): Operation {
  return {
    name: "distinct",
    async run(draft) {
      const wiki = await draft.wiki();
      const pages = requirePages(wiki, references);
      const twin = pages.find((page) => pages.some((other) => other !== page && haveOneIdentity(wiki, page, other)));
      if (twin)
        throw new Refusal(
          `Two of these pages stand for the same work or term. Merge them, or change the citekey or slug of ${twin.path}.`,
        );
      const sources = pages.flatMap(({ path }) => wiki.sourceAt(path) ?? []);
      const paths = pages.map(({ path }) => path);
      if (sources.length === pages.length) await recordDistinct(draft, sources, spared);
      else await draft.edit(SETTINGS_FILE, (text) => withListed(text, NOT_COPIES, paths));
      return { subject: `marked ${listed(pages.map((page) => nameOfPage(wiki, page)))} as distinct`, result: null };
    },
  };
}

export async function recordDistinct(draft: WikiDraft, sources: readonly Source[], spared?: PairTest): Promise<void> {
  for (const [index, source] of sources.entries()) {
    await draft.task.step("Marking as distinct", index, sources.length);
    const keys = sources.filter((other) => other !== source && !spared?.(source, other)).map(({ key }) => key);
    await draft.edit(source.path, (text) => withListed(text, "distinct", keys));
  }
}

/** A mark on either page is enough, and it outlasts a change of key. */
export function areDistinct(a: Source, b: Source): boolean {
  const marks = ({ record }: Source, other: Source): boolean =>
    record.distinct.length > 0 && [other.key, ...other.record.formerKeys].some((key) => record.distinct.includes(key));
  return marks(a, b) || marks(b, a);
}

/** Pages that are named like a sync conflict's copy, and that the user says are none. */
export function pagesThatAreNoCopies(wiki: Wiki): Set<string> {
  return new Set(asTexts(wiki.pages.get(SETTINGS_FILE)?.record[NOT_COPIES]));
}

function withListed(text: string, entry: string, values: readonly string[]): string {
  return setRecord(text, { [entry]: unique([...asTexts(readRecord(text).values[entry]), ...values]) });
}
