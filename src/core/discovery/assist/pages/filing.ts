import { renderBlock } from "../../../markdown/block-edits";
import { inertLine } from "../../../markdown/inert";
import { wikilink } from "../../../markdown/links";
import { type PropertyChanges, renderHeader } from "../../../markdown/properties";
import { paragraphs, table, titled } from "../../../markdown/rows";
import { groupBy, unique } from "../../../text/collections";
import { fold } from "../../../text/fold";
import { capitalised } from "../../../text/wording";
import { pathForTitle, reportsFolder } from "../../../wiki/new-pages";
import { renderRecord } from "../../../wiki/record";
import { contradictionsIn } from "../../../wiki/standing/contradictions";
import type { Wiki } from "../../../wiki/wiki";
import type { WikiDraft } from "../../../wiki/wiki-draft";
import { describeContradiction } from "../../search/file-answer";
import { ANSWER, COMPARISON } from "../ask";
import { DISAGREEMENTS, confidenceOf } from "../findings";
import { type Item, type Proposal, worksIn } from "../proposal";
import { BREAKDOWN, SIDES, verdictRows } from "../thesis";
import { Rows, byline, paraphrase, statement } from "./rows";

interface NewPage {
  path: string;
  /** Its block's name too. */
  type: string;
  title: string;
  properties?: PropertyChanges;
  rows: string[];
}

/** A page whose text is one block, so that search never takes a model's words for the user's. Its properties name its sources. */
export function pageText(
  draft: WikiDraft,
  wiki: Wiki,
  { items, model }: Proposal,
  { path, type, title, properties, rows }: NewPage,
): string {
  const sources = worksIn(items)
    .flatMap((key) => wiki.source(key) ?? [])
    .map((source) => wikilink(path, source.path));
  const header = renderHeader({ type, ...properties, sources, created: draft.today });
  const parts = [`# ${inertLine(title)}`, renderBlock({ name: type, rows }), renderRecord({ written_by: model })];
  return `${header}\n${parts.filter(Boolean).join("\n\n")}\n`;
}

/** An answer, a thesis or suggestions, as a new page. */
export function fileProposal(draft: WikiDraft, wiki: Wiki, proposal: Proposal): string {
  const { kind, title, subject, items, model, remarks } = proposal;
  const { queries, synthesis } = wiki.settings.paths;
  const [type, folder, name] =
    kind === "answer"
      ? ["query", queries, title]
      : kind === "thesis"
        ? ["thesis", synthesis, title]
        : ["report", reportsFolder(wiki.settings), `${draft.today}-next-steps`];
  const path = pathForTitle(draft, folder, name);
  const rows = new Rows(wiki, path);
  const body =
    kind === "answer"
      ? answerRows(rows, items)
      : kind === "thesis" && model !== null
        ? thesisRows(rows, items)
        : [rows.sections(items, "##")];
  const keys = worksIn(items);
  const disputes = contradictionsIn(wiki)
    .filter(({ page, other }) => [wiki.sourceAt(page.path), other].some((source) => keys.includes(source?.key ?? "")))
    .map((contradiction) => `- ${describeContradiction(contradiction, (to, label) => wikilink(path, to, label))}`);
  const all = paragraphs(
    byline(model, remarks),
    ...body,
    titled("## Contradictions that the wiki records", kind === "suggestions" ? [] : disputes),
  );
  draft.create(
    path,
    pageText(draft, wiki, proposal, {
      path,
      type,
      title,
      properties: { question: type === "report" ? null : subject },
      rows: all,
    }),
  );
  return path;
}

function answerRows(rows: Rows, items: readonly Item[]): string[][] {
  const [said = [], cells = [], against = []] = [ANSWER, COMPARISON, DISAGREEMENTS].map((name) =>
    items.filter(({ section }) => section === name),
  );
  const aspectOf = ({ name = "" }: Item): string => fold(name);
  const aspects = [...groupBy(cells, aspectOf).values()].flatMap(([first]) => first ?? []);
  const byWork = [...groupBy(cells, (cell) => worksIn([cell])[0]).values()].map((own) => [
    ...own.slice(0, 1).flatMap(({ passages }) =>
      passages
        .filter(({ isNote }) => !isNote)
        .slice(0, 1)
        .map((passage) => rows.work(passage)),
    ),
    ...aspects.map((aspect) =>
      own
        .filter((cell) => aspectOf(cell) === aspectOf(aspect))
        .map((cell) => inCell(rows, cell))
        .join("<br>"),
    ),
  ]);
  return [
    said.length + cells.length > 0 ? [confidenceOf([...said, ...cells], against)] : [],
    rows.sections(said, "##"),
    titled(
      `## ${COMPARISON}`,
      table(["Work", ...aspects.map(({ name = "" }) => paraphrase(capitalised(name)))], byWork),
    ),
    rows.sections(
      items.filter((item) => !said.includes(item) && !cells.includes(item)),
      "##",
    ),
  ];
}

function thesisRows(rows: Rows, items: readonly Item[]): string[][] {
  const evidence = SIDES.flatMap((side) => items.filter(({ section }) => section === side));
  const parts = items.filter(({ section }) => section === BREAKDOWN);
  const lines = evidence.map(({ section, passages, ...said }) => [
    section,
    statement(said),
    passages.map((passage) => rows.quotation(passage)).join("<br>"),
  ]);
  return [
    verdictRows(items),
    rows.sections(parts, "##"),
    titled("## Evidence", table(["Side", "The model's reading", "The papers' words"], lines)),
    rows.sections(
      items.filter((item) => !evidence.includes(item) && !parts.includes(item)),
      "##",
    ),
  ];
}

function inCell(rows: Rows, { passages, ...said }: Item): string {
  return [
    statement(said),
    ...unique(passages.map((passage) => `“${inertLine(passage.text)}” (${rows.place(passage)})`)),
  ].join("<br>");
}
