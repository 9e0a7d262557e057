import { isImage } from "../../intake/ingest/images";
import { counted, listed } from "../../text/wording";
import { roleOf } from "../../wiki/roles";
import { papersAndNotes } from "../../wiki/standing/evidence";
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

/** What the check looked at, and the pages and files that it passed over. */
export async function describeScope({ wiki, draft }: RuleContext, rules: number): Promise<string[]> {
  const { own, ordinary, reports } = scopeOf(wiki);
  const concepts = own.filter((page) => roleOf(wiki, page) === "concept").length;
  const [papers, notes] = papersAndNotes(wiki.sources);
  const pages = [
    counted(papers.length, "paper"),
    ...(notes.length > 0 ? [counted(notes.length, "captured note")] : []),
    counted(concepts, "concept page"),
    counted(own.length - wiki.sources.length - concepts, "other page"),
  ];
  const waiting = (await draft.host.files.list(wiki.settings.paths.inbox)).filter(({ path }) => !isImage(path));
  const bare = papers.filter((source) => !hasText(source));
  const line = ({ length }: readonly unknown[], word: (count: number) => string): string[] => {
    return length === 0 ? [] : [word(length)];
  };
  return [
    `Checked ${listed(pages)} against ${counted(rules, "rule")}.`,
    ...line(bare, (count) => `Not asked for a gist or a tag: ${counted(count, "work")} with metadata alone.`),
    ...line(ordinary, (count) => {
      return `Read only for links into the wiki: ${counted(count, "note")} outside the wiki's own folders.`;
    }),
    ...line(waiting, (count) => `Not read: ${counted(count, "file")} waiting in the inbox.`),
    ...line(reports, (count) => `Not read: ${counted(count, "saved report")}.`),
  ];
}
