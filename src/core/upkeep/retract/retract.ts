import { Dependencies } from "../../evidence/dependencies/graph";
import { visibleLine } from "../../markdown/inert";
import { setProperties } from "../../markdown/properties";
import { blanked } from "../../markdown/structure";
import { asList, asMap } from "../../markdown/yaml/read";
import { reasonFault } from "../../papers/reading/set-aside";
import { Refusal } from "../../refusal";
import { unique } from "../../text/collections";
import { decodeText } from "../../text/decode";
import { abridged, counted, listed } from "../../text/wording";
import { notesText } from "../../wiki/page";
import { setRecord } from "../../wiki/record";
import { readExtracts } from "../../wiki/sources/extracts";
import type { Source } from "../../wiki/sources/source";
import { removalOf, removalRemark } from "../../wiki/standing/removal";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import {
  type Dependant,
  dependantLine,
  dependantsOf,
  markStatements,
  pagesWithRoomForMarks,
  restingOn,
} from "./dependants";
import { CAUSES, markText, withoutMarks } from "./marks";

/** Everything that rests on a work. */
interface Impact {
  key: string;
  extracts: number;
  hasNotes: boolean;
  dependants: Dependant[];
  /** Bound manuscripts that are not on this device. */
  unseen: readonly string[];
}

export const NOT_THE_PUBLISHERS = "This is your own decision. It does not say that the publisher retracted the work.";

/** Why a text cannot be the reason, or null. */
export function retractionFault(typed: string): string | null {
  return reasonFault(typed, "Say why you retract it from this wiki. The reason is recorded for good.");
}

export async function impactOf(draft: WikiDraft, graph: Dependencies, source: Source): Promise<Impact> {
  const { key, path, page } = source;
  const text = decodeText((await draft.bytes(path)) ?? new Uint8Array()) ?? "";
  const hasNotes = /\S/.test(blanked(notesText(text), readExtracts(text)));
  const dependants = await dependantsOf(graph, source, await restingOn(graph, source));
  return { key, extracts: page.extracts.length, hasNotes, dependants, unseen: graph.absentManuscripts };
}

/** The work goes to the library's trash and is held there. Its page, notes, extracts and copies stay. */
export function retractSource(reference: string, typed: string): Operation<Impact & { marked: string[] }> {
  return {
    name: "retract",
    async run(draft) {
      const fault = retractionFault(typed);
      if (fault) throw new Refusal(fault);
      const source = (await draft.wiki()).requireSource(reference);
      const { key, path, page, isTrashed } = source;
      if (removalOf(source)) throw new Refusal(`${key} is out already. ${removalRemark(source)}`);
      const graph = await Dependencies.of(draft);
      const impact = await impactOf(draft, graph, source);
      const marked = await markStatements(draft, await restingOn(graph, source), markText(CAUSES[0], key));
      const entry = { reason: visibleLine(typed), on: draft.today };
      await draft.edit(path, (text) =>
        setRecord(isTrashed ? text : setProperties(text, { trashed: draft.today }), {
          retracted_from_wiki: [...asList(page.record.retracted_from_wiki), entry],
        }),
      );
      const details = [`Reason: ${entry.reason}`, ...marked.map((each) => `Marked ${each}`)];
      return { subject: `retracted ${key} from this wiki`, details, result: { ...impact, marked } };
    },
  };
}

/** The way back that needs no journal. The marks that are left go, and the reason stays in the record. */
export function takeBack(reference: string): Operation {
  return {
    name: "unretract",
    async run(draft) {
      const source = (await draft.wiki()).requireSource(reference);
      const { key, path, page } = source;
      if (!removalOf(source)) throw new Refusal(`${key} has not been retracted from this wiki.`);
      await unmark(draft, source);
      const entries = asList(page.record.retracted_from_wiki).map(asMap);
      await draft.edit(path, (text) =>
        setRecord(setProperties(text, { trashed: null }), {
          retracted_from_wiki: entries.map((entry) => ({ ...entry, taken_back: entry.taken_back ?? draft.today })),
        }),
      );
      return { subject: `took ${key} back into this wiki`, result: null };
    },
  };
}

/** Null unless some page has no other source. */
export function onlySourceWarning({ dependants }: Impact): string | null {
  const paths = unique(dependants.flatMap(({ path, isOnlySource }) => (isOnlySource ? path : [])));
  return paths.length === 0 ? null : `It is the only source of ${abridged(paths, 4)}.`;
}

export function impactLines({ extracts, hasNotes, dependants, unseen }: Impact): string[] {
  const own = [...(hasNotes ? ["your notes"] : []), ...(extracts > 0 ? [counted(extracts, "extract")] : [])];
  return [
    ...(own.length > 0 ? [`Its own page: ${listed(own)}. Every word stays there.`] : []),
    ...dependants.map((each) => `${dependantLine(each)}${each.isOnlySource ? " (its only source)" : ""}`),
    ...(dependants.length === 0 ? ["No other page or manuscript rests on it."] : []),
    ...(dependants.some(({ kind }) => kind === "manuscript")
      ? ["Manuscripts are not edited. The check reports their citations of it, with your reason."]
      : []),
    ...unseen.map((path) => `Not looked at, because it is not on this device: ${path}`),
  ];
}

async function unmark(draft: WikiDraft, { key, record }: Source): Promise<void> {
  const [pages, keys] = [pagesWithRoomForMarks(await draft.wiki()), [key, ...record.formerKeys]];
  for (const [index, path] of pages.entries()) {
    await draft.task.step("Removing the marks", index, pages.length);
    try {
      await draft.edit(path, (text) =>
        withoutMarks(text, (mark) => mark.cause === CAUSES[0] && keys.includes(mark.key)),
      );
    } catch (error) {
      // A page that cannot be edited was not marked either, and the check lists any mark that is left.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
