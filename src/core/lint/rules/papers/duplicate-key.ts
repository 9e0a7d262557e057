import { scanBlocks } from "../../../markdown/auto-blocks";
import { blanked } from "../../../markdown/structure";
import { groupBy } from "../../../text/collections";
import type { Page } from "../../../wiki/page";
import { textOf } from "../../files";
import type { Fix, Flaw, Rule, RuleContext } from "../../rule";
import { ESTUARY, VALE } from "../../sample";
import { lineOf } from "../../scope";

export const duplicateKey: Rule = {
  code: "duplicate-key",
  title: "Two pages for one key",
  severity: "error",
  about:
    "Two source pages with one citekey, or two concept pages for one term, as a sync conflict leaves them. " +
    "The wiki uses only one. The fix is offered when the other has no line of its own.",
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
  async check(context) {
    const { wiki, draft } = context;
    const doubles = wiki.keyClashes.map(({ key, page }) => {
      return { page, first: wiki.source(key)?.path ?? "", property: "citekey", what: `also has the key "${key}"` };
    });
    for (const [first, ...others] of groupBy(wiki.concepts, ({ axis, slug }) => `${axis}/${slug}`).values()) {
      for (const { page, slug } of others) {
        doubles.push({ page, first: first?.page.path ?? "", property: "slug", what: `is also for "${slug}"` });
      }
    }
    const flaws: Flaw[] = [];
    for (const [index, { page, first, property, what }] of doubles.entries()) {
      await draft.task.step("Comparing pages", index, doubles.length);
      const isSpare = await addsNothing(context, page, first);
      const remedy = isSpare
        ? "This one holds nothing that the other lacks."
        : `Carry over what you need, and delete this one. If it is about something else, change its ${property}.`;
      const message = `${first} ${what}, and is the page that the wiki uses. ${remedy}`;
      flaws.push({
        path: page.path,
        line: lineOf(page, property),
        message,
        fixes: isSpare ? [discard(page, first)] : [],
      });
    }
    return flaws;
  },
};

async function addsNothing({ draft }: RuleContext, page: Page, first: string): Promise<boolean> {
  const [double, kept] = [await textOf(draft, page.path), await textOf(draft, first)];
  if (page.problem || double === null || kept === null) return false;
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
  const generated = scanBlocks(double).blocks.filter(({ checksum }) => checksum === "right");
  const known = new Set(["", ...linesOf(kept)]);
  return linesOf(blanked(double, generated)).every((line) => known.has(line));
}

function discard({ path }: Page, first: string): Fix {
  return {
    label: "Move this page to the trash",
    needsChoice: true,
    movesFiles: true,
    async apply({ draft, moves }) {
      await draft.trash(path);
      moves.set(path, moves.get(first) ?? first);
    },
  };
}
