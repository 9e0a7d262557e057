import type { Dependence } from "../../evidence/dependencies/dependence";
import { Dependencies } from "../../evidence/dependencies/graph";
import { CopyKeeper } from "../../intake/ingest/copies";
import { requireEditable } from "../../intake/ingest/report";
import { wikilink } from "../../markdown/links";
import { setProperties } from "../../markdown/properties";
import { appendToSection } from "../../markdown/sections";
import { asList, editableTexts } from "../../markdown/yaml/read";
import { Refusal } from "../../refusal";
import { counted } from "../../text/wording";
import { setRecord } from "../../wiki/record";
import type { Source } from "../../wiki/sources/source";
import type { Wiki } from "../../wiki/wiki";
import type { Operation, WikiDraft } from "../../wiki/wiki-draft";
import { markStatements } from "../retract/dependants";
import { markText } from "../retract/marks";
import { type Refreshed, inDoubt, needsDecision } from "./refresh";
import { webCopyOf } from "./web-sources";

export interface Decision {
  /** The new text becomes a further copy. No copy is ever replaced. */
  keep: boolean;
  flag: boolean;
}

/** Acts on what was fetched and shown, and makes no request. It gives the keys of the sources that it could not edit. */
export function acceptRefresh(results: readonly Refreshed[], { keep, flag }: Decision): Operation<string[]> {
  return {
    name: "refresh",
    async run(draft) {
      const [wiki, chosen, failed] = [await draft.wiki(), results.filter(needsDecision), [] as string[]];
      for (const [index, result] of chosen.entries()) {
        await draft.task.step("Refreshing", index, chosen.length);
        const takeBack = draft.checkpoint();
        try {
          requireEditable(wiki.requireSource(result.key));
          if (flag) await flagSource(draft, result);
          if (keep) await keepVersion(draft, wiki, wiki.requireSource(result.key), result);
        } catch (error) {
          if (!(error instanceof Refusal) || chosen.length === 1) throw error;
          takeBack();
          failed.push(result.key);
          draft.warnings.push(`${result.key}: ${error.message}`);
        }
      }
      const done = chosen.filter(({ key }) => !failed.includes(key));
      const works = done.length === 1 ? done[0]?.key : counted(done.length, "web source");
      const subject = keep
        ? `saved the new text of ${works}${flag ? ", and flagged it" : ""}`
        : `marked what rests on ${works}`;
      return {
        subject,
        details: done.map(({ key, status, message }) => `${key}: ${status}. ${message}`),
        result: failed,
      };
    },
  };
}

async function keepVersion(draft: WikiDraft, wiki: Wiki, source: Source, { page: clip }: Refreshed): Promise<void> {
  const { key, path, page, record } = source;
  if (!clip || webCopyOf(wiki, source)?.sha256 === clip.sha256) return;
  const copy = await new CopyKeeper(draft, wiki).keep(clip, key, path, record.copies);
  const links = [...editableTexts(page.properties, "copies"), wikilink(path, copy.path)];
  await draft.edit(path, (text) =>
    setRecord(setProperties(text, { copies: links }), { copies: [...asList(page.record.copies), copy.record] }),
  );
}

/** Only a change puts other pages in doubt: what rests on a page that is gone can still be checked against its copy. */
async function flagSource(draft: WikiDraft, result: Refreshed): Promise<void> {
  const source = (await draft.wiki()).requireSource(result.key);
  const mark = markText(result.status === "gone" ? "gone from the web" : "changed on the web", source.key);
  if (result.status === "changed") {
    // The places are offsets, which the marks for an earlier source have moved.
    const graph = await Dependencies.of(draft);
    const hasFallen = ({ via, extract }: Dependence): boolean =>
      via === "extract" && extract !== null && result.fallen.some(({ id }) => id === extract);
    const own = (await graph.under(source.path)).filter(hasFallen);
    await markStatements(draft, [...own, ...(await inDoubt(graph, source, result))], mark);
  }
  await draft.edit(source.path, (text) =>
    text.includes(mark) ? text : appendToSection(text, "Notes", mark, (other) => other === "Extracts"),
  );
}
