import { Refusal } from "../../refusal";
import { ServiceClient } from "../../services/client";
import { unique } from "../../text/collections";
import { type Source, sourceOf } from "../../wiki/sources/source";
import { isInternal, withoutInternal } from "../../wiki/standing/evidence";
import { type Notice, inForce, noticesOf } from "../../wiki/standing/notices";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { type Heard, hearAbout, questionsAbout } from "./ask";
import { noteChecks } from "./last-checks";
import { areSameNotices, updatedNotices, withNotices } from "./record";
import { type NoticeResult, newsIn, noticeTally } from "./report";
import { openNotices } from "./standing";
import { describeNotice } from "./wording";

const CHANGED: Heard = {
  state: "unknown",
  cause: "Its identifiers changed during the check. Check it again.",
  notices: [],
  complete: [],
};

/** Asks what has been said of works since they appeared, and records it. With null, of all outside the trash. */
export function checkNotices(references: readonly string[] | null): Operation<NoticeResult[]> {
  let [heard, asked] = [new Map<string, Heard>(), new Map<string, string>()];
  const questionsOf = (source: Source): string => JSON.stringify(questionsAbout(source));
  return {
    name: "notices",
    async prepare(draft) {
      const sources = chosen(await draft.wiki(), references);
      asked = new Map(sources.map((source) => [source.key, questionsOf(source)]));
      heard = await hearAbout(new ServiceClient(draft.host, draft.task), sources);
      const checked = sources.flatMap((source): [Source, Notice[]][] => {
        const { state, notices, complete } = heard.get(source.key) ?? CHANGED;
        return state === "checked" ? [[source, updatedNotices(noticesOf(source), notices, complete)]] : [];
      });
      await noteChecks(draft.host.cache, draft.today, checked);
    },
    async run(draft) {
      const sources = chosen(await draft.wiki(), references);
      const results: NoticeResult[] = [];
      for (const [index, source] of sources.entries()) {
        await draft.task.step("Recording notices", index, sources.length);
        const isAsAsked = asked.get(source.key) === questionsOf(source);
        results.push(await record(draft, source, (isAsAsked && heard.get(source.key)) || CHANGED));
      }
      const details = results.flatMap(({ key, added }) => added.map((notice) => `${key}: ${describeNotice(notice)}`));
      return { subject: `${newsIn(results)}; ${noticeTally(results)}`, details, result: results };
    },
  };
}

function chosen(wiki: Wiki, references: readonly string[] | null): Source[] {
  if (references === null) return wiki.sources.filter((source) => !isInternal(source));
  return withoutInternal(unique(references.map((reference) => wiki.requireSource(reference))));
}

async function record(draft: WikiDraft, source: Source, heard: Heard): Promise<NoticeResult> {
  const { key, path, label } = source;
  const [had, before] = [noticesOf(source), openNotices(source)];
  const notices = updatedNotices(had, heard.notices, heard.complete);
  const result = { key, path, label, state: heard.state, cause: heard.cause, notices: before, added: [], lifted: [] };
  if (areSameNotices(had, notices)) return result;
  try {
    await draft.edit(path, (text) => withNotices(text, heard.notices, heard.complete));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = `Its notices could not be recorded. ${error.message}`;
    return { ...result, state: "unknown", cause, notices: inForce(notices) };
  }
  const page = await draft.page(path);
  const after = openNotices((page && sourceOf(page)) ?? source);
  // A notice that has only gained its DOI or another date is not new.
  const lackingIn = (others: Notice[]) => (notice: Notice) =>
    !others.some(({ kind, id }) => kind === notice.kind && (id === notice.id || id === null || notice.id === null));
  const lifted = before.filter(lackingIn(after)).filter(({ kind }) => kind !== "new-version");
  return { ...result, notices: after, added: after.filter(lackingIn(before)), lifted };
}
