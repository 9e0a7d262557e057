import { changeKey } from "../../../../papers/sources/rekey";
import { abridged } from "../../../../text/wording";
import { asChoice, firstOf } from "../../gather";
import type { Rule } from "../../rule";
import { plantSentence } from "../../sample";
import { pointAt } from "./point";
import { byTarget, judgedLinks, nameMeant, pagesKnownAs } from "./scan";

export const aliasLink: Rule = {
  code: "alias-link",
  title: "Links by another name",
  severity: "warning",
  about:
    "A link that names a page by an alias, a term's name or a former key. Obsidian follows only file names, so a " +
    "click would make an empty note. The fix keeps an alias as the link's label.",
  examples: [
    { story: "A link uses an alias of a term.", plant: plantSentence("Most of it stays in the [[river mouth]].") },
    {
      story: "A link uses the key that a paper had before.",
      async plant(draft) {
        await changeKey(draft, "moor2019flux", "moor2019sand");
        await plantSentence("Sand is another matter: see [[moor2019flux]].")(draft);
      },
    },
  ],
  async check(context) {
    const { wiki } = context;
    const dead = (await judgedLinks(context)).filter(({ candidates }) => candidates.length === 0);
    return byTarget(dead).flatMap(([subject, group]) => {
      const name = nameMeant(group[0]);
      // Where the page is missing, that is the finding.
      const known = pagesKnownAs(wiki, name).filter(({ path }) => wiki.pages.has(path));
      const [first, second] = known;
      if (!first) return [];
      const { path, line, also } = firstOf(group);
      const pages = abridged(known.map((other) => other.path));
      const message = `[[${group[0].target}]] leads nowhere in Obsidian, though "${name}" is ${first.kind} of ${pages}.${also}`;
      const fixes = known.map((other) => pointAt(context, group, other.path, other.kind === "an alias"));
      return [{ path, line, spansPages: true, subject, message, fixes: second ? fixes.map(asChoice) : fixes }];
    });
  },
};
