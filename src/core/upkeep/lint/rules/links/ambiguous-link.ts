import { groupBy } from "../../../../text/collections";
import { isInside } from "../../../../text/paths";
import { abridged } from "../../../../text/wording";
import { asHabit } from "../../adopted";
import { asChoice, firstOf } from "../../gather";
import type { Flaw, Rule } from "../../rule";
import { plantSentence } from "../../sample";
import { pointAt } from "./point";
import { judgedLinks } from "./scan";

const CHOICES_OFFERED = 4;

export const ambiguousLink: Rule = {
  code: "ambiguous-link",
  title: "Ambiguous links",
  severity: "warning",
  about:
    "A link whose name fits several files. Obsidian picks one by where the files lie, " +
    "so the link may lead to the wrong page, or change its meaning when a file moves.",
  examples: [
    {
      story: "A filed answer has the name of a concept page, and a link gives only that name.",
      async plant(draft) {
        draft.create("queries/estuary.md", "# Estuary\n\n- [[vale2021tidal]]\n");
        await plantSentence("It never leaves the [[estuary]].")(draft);
      },
    },
  ],
  async check(context) {
    const { adopted, paths } = context.wiki.settings;
    const ambiguous = (await judgedLinks(context)).filter(({ candidates, isOutside }) => {
      // An adopted layout may name a paper's page and its originals alike.
      const rivals = candidates.filter((path) => adopted === null || !isInside(path, paths.raw));
      return rivals.length > 1 && !isOutside;
    });
    const flaws = [...groupBy(ambiguous, ({ candidates }) => candidates.join("\n"))].map(([subject, group]): Flaw => {
      const candidates = subject.split("\n");
      const { path, line, also } = firstOf(group);
      return {
        path,
        line,
        spansPages: true,
        subject,
        message: `[[${group[0]?.target}]] fits ${abridged(candidates)}. Obsidian opens the first.${also}`,
        fixes: candidates.slice(0, CHOICES_OFFERED).map((file) => asChoice(pointAt(context, group, file, true))),
      };
    });
    return asHabit(context.wiki, flaws, "adopted", (count) => {
      return `${count} names in links fit several files, and Obsidian picks one by where they lie.`;
    });
  },
};
