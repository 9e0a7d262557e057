import { proseOf } from "../../../compile/copy-text";
import { writeGist } from "../../../language/gist";
import { Refusal } from "../../../refusal";
import { withGist } from "../../../sources/page";
import type { Source } from "../../../wiki/source";
import type { Wiki } from "../../../wiki/wiki";
import type { Fix, Rule } from "../../rule";
import { VALE } from "../../sample";
import { hasText, readableSources } from "../../scope";

export const missingGist: Rule = {
  code: "missing-gist",
  title: "Missing gists",
  severity: "warning",
  about:
    "The gist is what lists and search results show of a paper. " +
    "The fix takes two or three of the paper's own sentences, from its abstract or its kept copy.",
  examples: [
    {
      story: "The gist of a paper is deleted.",
      plant: (draft) => draft.edit(VALE, (text) => text.replace(/## Gist[^]*?(?=## Abstract)/, "")),
    },
  ],
  check({ wiki }) {
    const lacking = readableSources(wiki).filter((source) => source.page.gist === "" && hasText(source));
    return lacking.map((source) => {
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
  },
};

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
