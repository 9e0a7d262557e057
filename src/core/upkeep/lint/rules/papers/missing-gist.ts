import { proseOf } from "../../../../evidence/kept-text/copy-text";
import { writeGist } from "../../../../language/gist";
import { withGist } from "../../../../papers/sources/page";
import { Refusal } from "../../../../refusal";
import { counted } from "../../../../text/wording";
import type { Source } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { byCollection } from "../../adopted";
import { asChoice, firstOf, fixEach } from "../../gather";
import type { Fix, Flaw, Rule } from "../../rule";
import { VALE } from "../../sample";
import { hasText, readableSourcesWhere } from "../../scope";

const withoutGist = readableSourcesWhere(({ page }) => page.gist === "");

export const missingGist: Rule = {
  code: "missing-gist",
  title: "Missing gists",
  severity: "warning",
  about:
    "The gist is what lists and search results show of a paper. " +
    "The fix takes two or three of the paper's own sentences, from its abstract or its kept copy. " +
    "More than five items of one collection that have no such sentences make one suggestion.",
  examples: [
    {
      story: "The gist of a paper is deleted.",
      plant: (draft) => draft.edit(VALE, (text) => text.replace(/## Gist[^]*?(?=## Abstract)/, "")),
    },
  ],
  check({ wiki }) {
    const lacking = withoutGist(wiki).filter(hasText);
    const flaws = lacking
      .filter(({ isAdopted }) => !isAdopted)
      .map((source) => {
        const { path, page, record } = source;
        // A copy that gave no gist at ingest would give none now.
        const isDrawable = record.gist !== null || page.abstract !== "";
        const remedy = isDrawable ? "" : ` Write two or three sentences under "## ${wiki.settings.gistHeading}".`;
        return {
          path,
          line: page.gistLine ?? 1,
          message: `This paper has no gist, so lists show only its title.${remedy}`,
          fixes: isDrawable ? [drawGist(wiki, source)] : [],
        };
      });
    const isFixable = ({ fixes }: Flaw): boolean => Boolean(fixes?.length);
    const unwritten = byCollection(
      wiki,
      flaws.filter((flaw) => !isFixable(flaw)),
      (items) => `Lists show only the title of ${items}. Write a gist for those that matter to you.`,
    );
    return [...flaws.filter(isFixable), ...unwritten, ...adoptedFlaw(wiki, lacking)];
  },
};

/** Notes made elsewhere were never meant to have a gist, so one is only offered, and only where it can be drawn. */
function adoptedFlaw(wiki: Wiki, lacking: readonly Source[]): Flaw[] {
  const drawable = lacking.filter(({ isAdopted, work }) => isAdopted && work.abstract !== null);
  if (drawable.length === 0) return [];
  const { path, line, also } = firstOf(drawable.map((source) => ({ path: source.path, line: 1 })));
  const message = `Lists show only the title of ${counted(drawable.length, "adopted paper")} with an abstract but no gist.${also}`;
  const fix = fixEach("Write them from the abstracts", drawable, async (source, repair) => {
    await drawGist(wiki, source).apply(repair);
  });
  return [{ path, line, spansPages: true, subject: "adopted", severity: "info", message, fixes: [asChoice(fix)] }];
}

function drawGist(wiki: Wiki, source: Source): Fix {
  return {
    label: "Write it from the paper's own sentences",
    async apply({ draft }) {
      const copies = wiki.copiesOf(source);
      const copy = copies.find(({ holds }) => holds === "full") ?? copies.find(({ holds }) => holds === "partial");
      const gist = writeGist({ ...source.work, prose: (copy && (await proseOf(draft, copy))) ?? "" });
      if (gist === null) {
        throw new Refusal(
          `${source.path}: no sentence on this device says what the paper found. Write the gist yourself.`,
        );
      }
      await draft.edit(source.path, (text) => withGist(text, gist, wiki.settings));
    },
  };
}
