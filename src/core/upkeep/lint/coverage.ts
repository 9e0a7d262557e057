import { isImage } from "../../intake/ingest/images";
import { groupBy } from "../../text/collections";
import { counted, listed } from "../../text/wording";
import { apartFromNotes, sourcesWhere } from "../../wiki/apart-from-notes";
import { roleOf } from "../../wiki/roles";
import { isOwnNote, papersAndNotes } from "../../wiki/standing/evidence";
import type { RuleContext } from "./rule";
import { hasText, scopeOf } from "./scope";

export const NEVER_CHECKED = [
  "Not checked: quotations outside extracts and bound manuscripts, whether gists, tags, restatements and notes " +
    "are true to their papers, and contradictions that nobody has marked.",
  "Not checked: web addresses and DOIs (nothing was fetched), and the heading, block or PDF page that a link names.",
];

export const NEVER_CHECKED_IN_MANUSCRIPTS = [
  "Not checked in manuscripts: whether a paraphrase is fair, whether a work supports its sentence, and claims that cite nothing.",
  "No service was asked, so a retraction or a publication that the library does not know of is not seen.",
];

const census = apartFromNotes((wiki) => {
  const byScope = groupBy(wiki.pages.values(), (page) => scopeOf(page, wiki));
  const own = byScope.get("own") ?? [];
  const concepts = own.filter((page) => roleOf(wiki, page) === "concept").length;
  const [papers, notes] = papersAndNotes(wiki.sources);
  const pages = [
    counted(papers.length, "paper"),
    ...(notes.length > 0 ? [counted(notes.length, "captured note")] : []),
    counted(concepts, "concept page"),
    counted(own.length - wiki.sources.length - concepts, "other page"),
  ];
  return { pages, ordinary: byScope.get("ordinary")?.length ?? 0, reports: byScope.get("report")?.length ?? 0 };
});

const withoutAbstract = sourcesWhere(
  (source) => !source.isTrashed && !isOwnNote(source) && source.page.abstract === "",
);

/** What the check looked at, and the pages and files that it passed over. */
export async function describeScope({ wiki, draft }: RuleContext, rules: number): Promise<string[]> {
  const { pages, ordinary, reports } = census(wiki);
  const waiting = (await draft.host.files.list(wiki.settings.paths.inbox)).filter(({ path }) => !isImage(path));
  const bare = withoutAbstract(wiki).filter((source) => !hasText(source));
  const line = (count: number, word: (count: number) => string): string[] => (count === 0 ? [] : [word(count)]);
  return [
    `Checked ${listed(pages)} against ${counted(rules, "rule")}.`,
    ...line(bare.length, (count) => `No gist or tag is expected of ${counted(count, "work")} with metadata alone.`),
    ...line(ordinary, (count) => {
      return `Read only for links into the wiki: ${counted(count, "note")} outside the wiki's own folders.`;
    }),
    ...line(waiting.length, (count) => `Not read: ${counted(count, "file")} waiting in the inbox.`),
    ...line(reports, (count) => `Not read: ${counted(count, "saved report")}.`),
  ];
}
