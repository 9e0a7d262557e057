import { createMatcher } from "../../../language/matcher";
import { scanBlocks } from "../../../markdown/auto-blocks";
import { findLinks, linkLabel, tableCell, wikilink } from "../../../markdown/links";
import { applySplices } from "../../../markdown/splice";
import { blanked, structureOf } from "../../../markdown/structure";
import { lineStart } from "../../../text/lines";
import { counted } from "../../../text/wording";
import { ownPages } from "../../../upkeep/lint/scope";
import { notesText } from "../../../wiki/page";
import { isHousekeeping, isOutput } from "../../../wiki/roles";
import type { Operation } from "../../../wiki/wiki-draft";

/** Links as they are written, addresses, mathematics, tags, citations, HTML, and words in quotation marks. */
const UNTOUCHABLE =
  /!?\[[^\n]*?\](?:\]|\([^\n)]*\))?|\w+:\/\/\S+|\$\$[^$]*\$\$|\$[^$\n]+\$|[#@\\^]\S+|<[^>\n]*>|“[^”]*”|"[^"\n]*"/g;

/**
 * Links the first mention of each concept in the notes of each page that does not link to it yet. A name of one
 * word counts only when it has a capital after its first letter or a digit, since common words would be linked everywhere.
 */
export function linkMentions(): Operation<number> {
  return {
    name: "link",
    async run(draft) {
      const wiki = await draft.wiki();
      const matcher = createMatcher(wiki.vocabulary.terms);
      const pages = ownPages(wiki).filter(
        (page) => page.hasNotes && !page.problem && !isOutput(page) && !isHousekeeping(wiki, page),
      );
      let count = 0;
      for (const [index, { path, links }] of pages.entries()) {
        await draft.task.step("Looking for mentions", index, pages.length);
        const linked = new Set([
          path,
          ...links.map(({ target, place }) => place === "body" && wiki.links.resolve(target, path)),
        ]);
        await draft.edit(path, (text) => {
          // Quotations must stay as the paper has them.
          const prose = blanked(notesText(text), [
            ...structureOf(text).quotes,
            ...scanBlocks(text).blocks,
            ...findLinks(text),
          ]).replace(UNTOUCHABLE, (whole) => "\n".repeat(whole.length));
          const splices = matcher.find(prose).flatMap(({ from, to, term }) => {
            const [words, concept] = [text.slice(from, to), wiki.conceptPath(term)];
            const isTelling = /\S[ -]\S|.\p{Lu}|\d|[\u2e80-\ud7af]/u.test(words);
            if (
              !isTelling ||
              words !== linkLabel(words) ||
              words !== prose.slice(from, to) ||
              linked.has(concept) ||
              !wiki.pages.has(concept)
            )
              return [];
            linked.add(concept);
            const link = wikilink(path, concept, words);
            return {
              from,
              to,
              insert: /^\s*\|/.test(text.slice(lineStart(text, from), from)) ? tableCell(link) : link,
            };
          });
          count += splices.length;
          return applySplices(text, splices);
        });
      }
      return { subject: `linked ${counted(count, "mention")} of concepts`, result: count };
    },
  };
}
