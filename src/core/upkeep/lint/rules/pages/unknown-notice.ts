import { asList } from "../../../../markdown/yaml/read";
import { lineFinder } from "../../../../text/lines";
import { listed } from "../../../../text/wording";
import { sourcesWhere } from "../../../../wiki/apart-from-notes";
import { setRecord } from "../../../../wiki/record";
import { NOTICE_KINDS, noticeFrom } from "../../../../wiki/standing/notices";
import { textOf } from "../../files";
import type { Flaw, Rule } from "../../rule";
import { VALE } from "../../sample";

const withUnknownNotices = sourcesWhere(
  ({ page, isTrashed }) => !isTrashed && !asList(page.record.notices).every(noticeFrom),
);

export const unknownNotice: Rule = {
  code: "unknown-notice",
  title: "Notices that have no effect",
  severity: "warning",
  about: "A notice in a work's record has no known kind, so the work is shown as if it had no such notice.",
  examples: [
    {
      story: 'A retraction is entered by hand as "retracted".',
      plant: (draft) => draft.edit(VALE, (text) => setRecord(text, { notices: [{ kind: "retracted" }] })),
    },
  ],
  async check({ wiki, draft }) {
    const flaws: Flaw[] = [];
    for (const { path, key } of withUnknownNotices(wiki)) {
      const text = (await textOf(draft, path)) ?? "";
      const message = `A notice has no effect. Give it a "kind" of ${listed(NOTICE_KINDS, "or")}.`;
      flaws.push({ path, line: lineFinder(text)(text.lastIndexOf("\nnotices:") + 1), subject: key, message });
    }
    return flaws;
  },
};
