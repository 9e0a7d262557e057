import { asTexts } from "../../../../markdown/yaml/read";
import { counted } from "../../../../text/wording";
import { UNCATEGORIZED } from "../../../../wiki/vocabulary/vocabulary";
import type { Rule } from "../../rule";
import { VALE, plantProperties } from "../../sample";
import { lineOf } from "../../scope";
import { isUncategorized } from "./off-vocabulary";

const LARGEST_SHARE = 0.3;

export const uncategorized: Rule = {
  code: "uncategorized",
  title: "Axes that sort too little",
  severity: "warning",
  ignoresNotes: true,
  about: `\`${UNCATEGORIZED}\` is allowed on every axis. When over 30% of the papers carry it, the axis lacks terms.`,
  examples: [
    {
      story: "One paper in three has no method that fits.",
      plant: plantProperties(VALE, { methods: [UNCATEGORIZED] }),
    },
  ],
  check({ wiki: { settings, sources } }) {
    return settings.axes.flatMap(({ name }) => {
      const unsorted = sources.filter(({ page }) => asTexts(page.properties[name]).some(isUncategorized));
      const [first] = unsorted;
      const share = unsorted.length / sources.length;
      if (!first || share <= LARGEST_SHARE) return [];
      const message =
        `Under ${name}, "${UNCATEGORIZED}" stands on ${unsorted.length} of ${counted(sources.length, "paper")} ` +
        `(${Math.round(share * 100)}%). Add the terms that those papers need, and tag them again.`;
      return [{ path: first.path, line: lineOf(first.page, name), spansPages: true, subject: name, message }];
    });
  },
};
