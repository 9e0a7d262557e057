import { supersedersIn } from "../../../compile/catalogue";
import { filingOf } from "../../../papers/library/filing";
import { counted, shortened } from "../../../text/wording";
import { retractionRemark } from "../../../upkeep/notices/wording";
import type { Source } from "../../../wiki/sources/source";
import { setAsideRemark } from "../../../wiki/standing/evidence";
import type { Paper } from "../reading/paper";
import { standing } from "./lists";
import type { Pen } from "./pen";

const MOST_OUTLOOKS = 10;

/** What the authors leave open, and what the selection lacks. Neither shows that the field lacks it. */
export function gaps(pen: Pen): string[] {
  const { wanted, themes } = pen.material;
  const open = standing(pen).flatMap(({ source, outlook }) =>
    outlook ? `- Left open by ${pen.work(source)}: ${pen.quote(outlook)}` : [],
  );
  const newestOf = (papers: readonly Paper[]): number =>
    Math.max(...papers.map(({ source }) => source.work.year ?? Infinity));
  const latest = Math.max(...standing(pen).map(({ source }) => source.work.year ?? 0));
  // A paper is told of in one theme, and may be on the subject of others too.
  const dated = themes
    .map(({ name, papers, onSubject }) => ({ name, onSubject, papers: [...papers, ...onSubject] }))
    .filter(({ onSubject, papers }) => onSubject.length > 0 && newestOf(papers) <= latest - 5);
  const lacking = wanted.map(({ reference, citedBy }) => {
    return `- Cited by ${pen.works(citedBy, 3)}, and not in the wiki: ${pen.text(shortened(reference, 240))}`;
  });
  return [
    ...open.slice(-MOST_OUTLOOKS),
    ...(pen.isSlides ? [] : lacking),
    ...dated.map(({ name, papers }) => `- Nothing here on **${pen.text(name)}** is later than ${newestOf(papers)}.`),
  ];
}

/** Which works must not be cited as they stand. */
export function cautions(pen: Pen): string[] {
  const { wiki, papers } = pen.material;
  const those = (test: (paper: Paper) => unknown): Source[] =>
    standing(pen)
      .filter(test)
      .map(({ source }) => source);
  const row = (label: string, sources: readonly Source[], most = Infinity): string[] =>
    sources.length === 0 || pen.isSlides ? [] : [`- **${label}:** ${pen.works(sources, most)}.`];
  const ungraded = those(({ source }) => filingOf(source).grade === "ungraded");
  const isAll = ungraded.length === papers.length && !pen.isSlides;
  return [
    ...papers.flatMap(({ source, stands }) => {
      const [why, newer] = [retractionRemark(source) ?? setAsideRemark(source), supersedersIn(wiki).get(source)];
      if (!stands) return `- ${pen.work(source)} is left out of the themes and findings. ${pen.text(why ?? "")}`;
      return newer ? `- ${pen.work(source)} is superseded by ${pen.works(newer)}.` : [];
    }),
    ...row(
      "Not read yet",
      those(({ source }) => filingOf(source).grade === "unread"),
    ),
    ...row(
      "Only skimmed",
      those(({ source }) => filingOf(source).grade === "skimmed"),
    ),
    ...(isAll
      ? [
          `- You have not said how much you read of ${papers.length === 1 ? "this paper" : `these ${counted(papers.length, "paper")}`}.`,
        ]
      : row("No read grade", ungraded, 12)),
    ...row(
      "Known by the abstract alone",
      those(({ hasText, sentences }) => !hasText && sentences.length > 0),
    ),
    ...row(
      "No abstract or text to quote",
      those(({ sentences, extracts }) => sentences.length + extracts.length === 0),
    ),
    ...row(
      "No author or year",
      those(({ source: { work } }) => work.year === null || work.authors.length + work.editors.length === 0),
    ),
  ];
}
