import { keywordsOf } from "../../discovery/research/angles";
import { answerMarkdown } from "../../discovery/search/file-answer";
import type { WikiSearch } from "../../discovery/search/search";
import { inertLine } from "../../markdown/inert";
import { wikilink } from "../../markdown/links";
import { paragraphs, titled } from "../../markdown/rows";
import { joinPath, relativePath } from "../../text/paths";
import type { Member } from "../../workspace/hub/members";

/** Another wiki that an output draws on. `search` must be up to date. */
export interface OtherWiki {
  member: Member;
  search: WikiSearch;
}

const HITS = 5;

/** What each has on some words, for the page at `path` of the wiki in `folder`. It is context, and never among the papers. */
export async function contextRows(
  others: readonly OtherWiki[],
  about: string,
  folder: string,
  path: string,
): Promise<string[]> {
  const sections: string[][] = [];
  for (const { member, search } of others) {
    // Without the space, the last word would be taken for one that is still being typed.
    const answer = await search.ask(`${keywordsOf(about).join(" ")} `, 2 * HITS);
    const hits = answer.hits.filter(({ setAside }) => !setAside).slice(0, HITS);
    const found = answerMarkdown({ ...answer, hits, missing: [] }, (to, label, place) =>
      wikilink(path, relativePath(folder, joinPath(member.folder, to)), label, place),
    );
    const heading = `## From the ${member.settings.archived ? "archived " : ""}wiki ${inertLine(member.name)}`;
    sections.push(titled(heading, hits.length > 0 ? found.split("\n") : ["It has nothing on this subject."]));
  }
  return paragraphs(...sections);
}
