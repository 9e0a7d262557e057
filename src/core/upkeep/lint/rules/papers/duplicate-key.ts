import type { Page } from "../../../../wiki/page";
import { sourceOf } from "../../../../wiki/sources/source";
import type { Wiki } from "../../../../wiki/wiki";
import { findConflictCopies } from "../../../tidy/conflict-copies";
import { mergePages } from "../../../tidy/merge";
import type { Fix, Rule } from "../../rule";
import { ESTUARY, VALE } from "../../sample";
import { lineOf } from "../../scope";

export const duplicateKey: Rule = {
  code: "duplicate-key",
  title: "Two pages for one key",
  severity: "error",
  about:
    "Two source pages with one citekey, or two concept pages for one term, as a sync conflict leaves them. " +
    "The wiki uses only one. The fix merges them, and keeps every line of both.",
  examples: [
    {
      story: "A sync tool leaves a conflicted copy of a source page.",
      plant: async (draft) => draft.create("sources/vale2021tidal (conflicted copy).md", await draft.text(VALE)),
    },
    {
      story: "A concept page is duplicated, and the copy is written in.",
      plant: async (draft) => draft.create("systems/estuary 1.md", `${await draft.text(ESTUARY)}\nSalt wedges.\n`),
    },
  ],
  async check({ wiki, draft }) {
    const groups = (await findConflictCopies(draft)).filter(({ shareIdentity }) => shareIdentity);
    return groups.flatMap(({ original, copies }) => {
      const key = sourceOf(original)?.key;
      const property = key === undefined ? "slug" : "citekey";
      const what =
        key === undefined ? `is also for "${wiki.conceptAt(original.path)?.slug}"` : `also has the key "${key}"`;
      return copies.map((copy) => ({
        path: copy.path,
        line: lineOf(copy, property),
        message:
          `${original.path} ${what}, and the wiki uses only one of them. ` +
          `Merge them, or change this one's ${property} if it is about something else.`,
        fixes:
          copy.problem || original.problem ? [] : [mergeFix(`Merge into ${original.path}`, wiki, [original, copy])],
      }));
    });
  },
};

/** Merges the other pages into the first. */
export function mergeFix(label: string, wiki: Wiki, pages: readonly [Page, ...Page[]]): Fix {
  return {
    label,
    needsChoice: true,
    movesFiles: true,
    apply: ({ draft, moves }) => mergePages(draft, wiki, pages, moves),
  };
}
