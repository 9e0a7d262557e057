import { GRADE_WORDS } from "../../../core/papers/library/filing";
import { parseFilter } from "../../../core/papers/library/grammar";
import { filterRemarks } from "../../../core/papers/library/remarks";
import { makeBase } from "../../../core/papers/pictures/base";
import { saveCanvas } from "../../../core/papers/pictures/canvas";
import { describeCell, describeMatrix, gapMatrix } from "../../../core/papers/pictures/gaps";
import { citationMap, describeMap } from "../../../core/papers/pictures/map";
import { describeTrends, trendsOf } from "../../../core/papers/pictures/trends";
import { filterSources } from "../../../core/papers/sources/filter";
import { shortened } from "../../../core/text/wording";
import type { Source } from "../../../core/wiki/sources/source";
import type { Term } from "../../../core/wiki/vocabulary/term";
import type { Wiki } from "../../../core/wiki/wiki";
import type { Context, Report } from "../../context";
import { type CommandGroup, positiveNumber } from "../command";

interface Options {
  filter: string;
  limit?: number;
  canvas?: boolean;
  rows?: string;
  columns?: string;
  axis?: string;
}

type Picture = (context: Context, wiki: Wiki, sources: Source[], options: Options) => Promise<Report>;

const BARS = "·▁▂▃▄▅▆▇█";
const NAME_WIDTH = 32;

export const pictureCommands: CommandGroup = (program, act) => {
  const group = program.command("picture").description("the citation map, the gap matrix and the trends, as data");
  const add = (name: string, about: string, picture: Picture): typeof group =>
    group
      .command(name)
      .description(about)
      .option("--filter <filter>", "only the papers that this selects", "")
      .option("--limit <n>", "how many papers, or terms of an axis", positiveNumber)
      .action(
        act(async (context, options: Options) => {
          const wiki = await context.wiki.load(context.task);
          const { json, lines } = await picture(context, wiki, filterSources(wiki, options.filter), options);
          return { json, lines: [...filterRemarks(wiki, parseFilter(options.filter, wiki.settings)), ...lines] };
        }),
      );
  add("map", "the foundational papers and the lines of descent", map).option("--canvas", "save it as a canvas");
  add("gaps", "one axis against another, and the pairs that no paper has", gaps)
    .option("--rows <axis>", "the axis down the side")
    .option("--columns <axis>", "the axis along the top");
  add("trends", "terms by year, and reading progress", trends).option("--axis <axis>", "whose terms to show");
  program
    .command("base")
    .description("make a table of the papers for Obsidian's Bases")
    .action(act((context) => context.performAndReport(makeBase())));
};

const map: Picture = async (context, wiki, sources, { limit, canvas, filter }) => {
  const found = await citationMap(wiki, sources, context.task, limit);
  const saved = canvas ? await context.performAndReport(saveCanvas(found, filter)) : { json: {}, lines: [] };
  const papers = found.papers.map(({ source: { key, work }, year, citedBy }) => ({
    key,
    title: work.title,
    year,
    citedBy,
  }));
  const citations = found.citations.map(({ citer, cited, isImplied }) => {
    return { from: citer.source.key, to: cited.source.key, implied: isImplied };
  });
  const paths = found.paths.map((path) => path.map(({ source }) => source.key));
  const lines = [
    ...papers.map(({ key, year, citedBy }) => `${year}  cited by ${String(citedBy).padEnd(4)} ${key}`),
    ...paths.map((path) => `Main path: ${path.join(" → ")}`),
    describeMap(found),
    ...saved.lines,
  ];
  return { json: { papers, citations, paths, leftOut: found.leftOut, ...saved.json }, lines };
};

const gaps: Picture = async ({ task }, wiki, sources, options) => {
  const matrix = await gapMatrix(wiki, sources, task, options);
  const [rows, columns] = [matrix.rows, matrix.columns].map((tallies) =>
    tallies.map(({ term, sources }) => ({ slug: term.slug, name: term.canonical, papers: sources.length })),
  );
  const counts = matrix.cells.map((cells) => cells.map(({ papers }) => papers));
  const found = matrix.gaps.map(({ row, column, expected }) => ({
    row: row.term.slug,
    column: column.term.slug,
    expected,
  }));
  const cells = (texts: (string | number)[]): string => texts.map((text) => String(text).padStart(5)).join("");
  const table = [
    ...matrix.columns.map(
      ({ term }, index) => `${" ".repeat(NAME_WIDTH)}${cells(Array<string>(index).fill("│"))}    ┌ ${term.canonical}`,
    ),
    ...matrix.rows.map((row, index) => {
      const marks = matrix.cells[index]?.map(({ papers, isSurprising }) => papers || (isSurprising ? "?" : "·"));
      return rowName(row) + cells(marks ?? []);
    }),
  ];
  return {
    json: { axes: matrix.axes, rows, columns, counts, gaps: found, leftOut: matrix.leftOut },
    lines: [...(counts.flat().length > 0 ? table : []), ...matrix.gaps.map(describeCell), describeMatrix(matrix)],
  };
};

const trends: Picture = async ({ task }, wiki, sources, options) => {
  const found = await trendsOf(wiki, sources, task, options);
  const { axis, periods, leftOut } = found;
  const series = found.series.map(({ term, papers, counts, trend, toRead }) => {
    return { slug: term?.slug ?? null, papers, counts, trend, toRead };
  });
  const lines = found.series.map((row) => {
    const bars = row.counts.map((count) => BARS[Math.ceil((8 * count) / Math.max(1, ...row.counts))]).join("");
    return `${rowName(row)}${String(row.papers).padStart(6)}  ${bars}  ${row.trend ?? ""}`.trimEnd();
  });
  const reading = Object.fromEntries(found.reading.map(({ grade, papers }) => [grade, papers]));
  return {
    json: { axis, periods: periods.map(({ from, to }) => ({ from, to })), series, reading, leftOut },
    lines: [
      ...(periods.length > 0 ? [`From ${periods[0]?.from} to ${periods.at(-1)?.to}:`] : []),
      ...lines,
      describeTrends(found),
      `Reading: ${found.reading.map(({ grade, papers }) => `${papers} ${GRADE_WORDS[grade]}`).join(", ")}.`,
    ],
  };
};

function rowName({ term, depth }: { term: Term | null; depth: number }): string {
  return (
    "  ".repeat(depth) + shortened(term?.canonical ?? "All papers", NAME_WIDTH - 1 - 2 * Math.min(depth, 8))
  ).padEnd(NAME_WIDTH);
}
