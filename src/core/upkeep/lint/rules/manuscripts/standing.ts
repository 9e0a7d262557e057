import { supersedersIn } from "../../../../compile/catalogue";
import { asTexts } from "../../../../markdown/yaml/read";
import { filingOf } from "../../../../papers/library/filing";
import { groupBy } from "../../../../text/collections";
import { abridged } from "../../../../text/wording";
import { setRecord } from "../../../../wiki/record";
import type { Source } from "../../../../wiki/sources/source";
import { isInternal, setAsideOf, setAsideRemark } from "../../../../wiki/standing/evidence";
import type { Wiki } from "../../../../wiki/wiki";
import type { Checked } from "../../../../writing/manuscript/load";
import { entryNamesPreprint, keyNamesPreprint, publishedVersionOf } from "../../../../writing/manuscript/preprints";
import { type Use, keyIn } from "../../../../writing/manuscript/resolve";
import { openNotices } from "../../../notices/standing";
import { describeNotice } from "../../../notices/wording";
import type { Flaw, Rule } from "../../rule";
import { MOOR, REED, VALE } from "../../sample";
import { plantManuscript } from "./example";
import { at, inEach, named, quotationsOf } from "./survey";

const SENTENCE = "Silt moves upstream \\cite{vale2021tidal}.";

/** One flaw for each work in each file, where it is first cited. `fault` gives what follows the work's name. */
function perWork(manuscript: Checked, fault: (source: Source, use: Use) => string | null): Flaw[] {
  const uses = manuscript.uses.filter(({ source, citation }) => !source.isTrashed && !citation?.isSilent);
  return [...groupBy(uses, ({ source, spot }) => `${spot.path}\n${source.key}`).values()].flatMap((all) => {
    const [first, ...others] = all as [Use, ...Use[]];
    const words = fault(first.source, first);
    const also = others.length > 0 ? ` It is cited ${all.length} times in this file.` : "";
    const message = `${named(first.source)} ${words}${also}`;
    return words === null ? [] : { ...at(first.spot), subject: first.source.key, message };
  });
}

function checking(fault: (source: Source, wiki: Wiki, manuscript: Checked) => string | null): Rule["check"] {
  return (context) =>
    inEach(context, (manuscript) => perWork(manuscript, (source) => fault(source, context.wiki, manuscript)));
}

export const citedUnread: Rule = {
  code: "cited-unread",
  title: "Works that are cited but unread",
  severity: "warning",
  about:
    "A manuscript cites a work that is graded unread, and that has no `via` to say whose account you rely on. " +
    "Ungraded works are only counted.",
  examples: [
    { story: "A chapter cites an unread paper.", plant: plantManuscript(SENTENCE, { [VALE]: { read: "unread" } }) },
  ],
  check: checking((source) => {
    const isExcused = asTexts(source.page.properties.via).length > 0 || isInternal(source) || setAsideOf(source);
    return filingOf(source).grade !== "unread" || isExcused
      ? null
      : "is graded unread. Read it and grade it, or say via which work you know it.";
  }),
};

export const citedSetAside: Rule = {
  code: "cited-set-aside",
  title: "Works that are cited but set aside",
  severity: "warning",
  about: "A manuscript cites a work that you set aside.",
  examples: [
    {
      story: "A chapter cites a paper that was set aside.",
      plant: plantManuscript(SENTENCE, { [VALE]: { set_aside: "No control site", set_aside_on: "2024-03-01" } }),
    },
  ],
  check: checking((source) => {
    const remark = setAsideRemark(source);
    return remark && `was ${remark.replace("Set", "set")} Cite another work, or take it back.`;
  }),
};

export const citedInternal: Rule = {
  code: "cited-internal",
  title: "Internal documents that are cited",
  severity: "warning",
  about: "A manuscript cites one of the project's own documents, which its readers cannot look up.",
  examples: [
    {
      story: "A chapter cites the project's own survey.",
      async plant(draft) {
        draft.create("drafts/survey.txt", "Silt moves upstream.\n");
        await draft.edit(VALE, (text) => setRecord(text, { metadata_from: "internal" }));
        await plantManuscript(SENTENCE, { [VALE]: { file: "[[../drafts/survey.txt]]" } })(draft);
      },
    },
  ],
  check: checking((source) => {
    return isInternal(source)
      ? "is a document of the project, which readers cannot look up. Cite the works that it rests on."
      : null;
  }),
};

export const citedSuperseded: Rule = {
  code: "cited-superseded",
  title: "Works that are cited but superseded",
  severity: "warning",
  about: "A manuscript cites a work that another `supersedes`, and nowhere cites the newer work.",
  examples: [
    {
      story: "A new paper supersedes one that a chapter cites.",
      plant: plantManuscript("Sand moves too \\cite{moor2019flux}.", { [REED]: { supersedes: ["[[moor2019flux]]"] } }),
    },
  ],
  check: checking((source, wiki, { uses }) => {
    const line = new Set([source]);
    for (const work of line) for (const next of supersedersIn(wiki).get(work) ?? []) line.add(next);
    const newer = [...line].slice(1);
    return newer.length === 0 || uses.some((use) => newer.includes(use.source))
      ? null
      : `is superseded by ${abridged(newer.map(named))}. See whether this still holds, and cite the newer work.`;
  }),
};

export const citedPreprint: Rule = {
  code: "cited-preprint",
  title: "Preprints that have since been published",
  severity: "warning",
  about:
    "The library knows a work's published version, and a manuscript's key, reference entry or quotation is still the preprint's. " +
    "No service is asked.",
  examples: [
    {
      story: "A reference list gives the preprint of a paper that has since appeared.",
      plant: plantManuscript(
        "\\begin{thebibliography}{9}\n\\bibitem{sand} Moor, B. (2018). Flux of sand through a narrow inlet. arXiv:1811.01230.\n\\end{thebibliography}",
        { [MOOR]: { arxiv: "1811.01230" } },
      ),
    },
  ],
  async check(context) {
    const quotations = await quotationsOf(context);
    return inEach(context, (manuscript) => [
      ...perWork(manuscript, (source, { citation }) => {
        const published = publishedVersionOf(context.wiki, source);
        if (published) return `is a preprint, published as ${named(published)}. Cite that, or merge the two.`;
        return citation && keyNamesPreprint(keyIn(citation), source)
          ? `has been published${where(source)}, and ${keyIn(citation)} was its preprint's key. Cite it by its key, or write the .bib again.`
          : null;
      }),
      ...perWork(manuscript, (source) => {
        const notice = openNotices(source).find(({ kind }) => kind === "published");
        if (!notice || publishedVersionOf(context.wiki, source)) return null;
        return `is a preprint. ${describeNotice(notice)} Verify its details to take the published ones.`;
      }).map((flaw): Flaw => ({ ...flaw, severity: "info" })),
      ...manuscript.ties.flatMap(({ entry, works: [source, other] }) => {
        if (!source || other || !entryNamesPreprint(entry.text, source)) return [];
        const message = `This entry gives the preprint of ${named(source)}, which has been published${where(source)}. Give the published details.`;
        return { ...at(entry), subject: `${source.key} entry`, message };
      }),
      ...(quotations.get(manuscript) ?? []).flatMap((judged): Flaw[] => {
        if (judged.outcome !== "found" || !judged.verdict.copy.isOtherEdition) return [];
        const { source, quotation, verdict } = judged;
        const message = `These words were found only in a preprint or manuscript of ${named(source)}, which has been published${where(source)}. See that they survived review.`;
        const evidence = { path: verdict.copy.path, page: verdict.page };
        return [{ ...at(quotation), subject: `${source.key} ${quotation.text}`, severity: "info", message, evidence }];
      }),
    ]);
  },
};

function where({ work: { venue, doi } }: Source): string {
  return venue ? ` in ${venue}` : ` as ${doi}`;
}
