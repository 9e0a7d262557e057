import { groupBy } from "../../../../text/collections";
import { setRecord } from "../../../../wiki/record";
import type { Notice, NoticeKind } from "../../../../wiki/standing/notices";
import { openNotices } from "../../../notices/standing";
import { describeNotice } from "../../../notices/wording";
import type { Example, Flaw, Rule } from "../../rule";
import { MOOR } from "../../sample";
import { plantManuscript } from "./example";
import { at, inEach, named } from "./survey";

/** One flaw for each work in each file. A work counts even in the trash, or when only the reference list gives it. */
function citing(kinds: readonly NoticeKind[], advice: string): Rule["check"] {
  return (context) =>
    inEach(context, ({ uses, ties }) => {
      const cited = new Set(uses.map(({ source }) => source));
      const listed = ties.flatMap(({ entry, works: [source, other] }) =>
        source && !other && !cited.has(source) ? { source, spot: entry } : [],
      );
      const byWork = groupBy([...uses, ...listed], ({ source, spot }) => `${spot.path}\n${source.key}`);
      return [...byWork.values()].flatMap(([first, ...others]): Flaw[] => {
        const notices = first ? openNotices(first.source).filter(({ kind }) => kinds.includes(kind)) : [];
        if (!first || notices.length === 0) return [];
        const also = others.length > 0 ? ` It is cited ${others.length + 1} times in this file.` : "";
        const message = `${named(first.source)}: ${notices.map(describeNotice).join(" ")} ${advice}${also}`;
        // A further notice is news, even to someone who dismissed the first.
        return [{ ...at(first.spot), subject: `${first.source.key} ${notices.length}`, message }];
      });
    });
}

function example(story: string, kind: NoticeKind): [Example] {
  const notice: Notice = { kind, id: "10.5555/notice.1", on: "2024-05-01", from: "crossref" };
  const plant: Example["plant"] = async (draft) => {
    await draft.edit(MOOR, (text) => setRecord(text, { notices: [notice] }));
    await plantManuscript("Sand moves too \\cite{moor2019flux}.")(draft);
  };
  return [{ story, plant }];
}

export const citedRetracted: Rule = {
  code: "cited-retracted",
  title: "Retracted works that are cited",
  severity: "error",
  about: "A manuscript cites a work whose page records a retraction or a withdrawal. No service is asked.",
  examples: example("A chapter cites a paper that has been retracted.", "retraction"),
  check: citing(["retraction", "withdrawal"], "Cite another work, or say that it no longer stands and dismiss this."),
};

export const citedConcern: Rule = {
  code: "cited-concern",
  title: "Cited works that are in doubt",
  severity: "warning",
  about: "A manuscript cites a work whose page records an expression of concern or a partial retraction.",
  examples: example("A journal expresses concern about a paper that a chapter cites.", "concern"),
  check: citing(["partial-retraction", "concern"], "Read the notice before you rely on the work."),
};

export const citedCorrected: Rule = {
  code: "cited-corrected",
  title: "Cited works that have been corrected",
  severity: "info",
  about: "A manuscript cites a work whose page records a correction or a newer version.",
  examples: example("A paper that a chapter cites is corrected.", "correction"),
  check: citing(["correction", "new-version"], "See whether what you cite has changed."),
};
