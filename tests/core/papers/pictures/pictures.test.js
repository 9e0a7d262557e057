import { load } from "js-yaml";
import { fieldFiles } from "../../../../benchmarks/field.mjs";
import { gapMatrix } from "../../../../src/core/papers/pictures/gaps";
import { layOutMap } from "../../../../src/core/papers/pictures/layout";
import { citationMap, kinOf } from "../../../../src/core/papers/pictures/map";
import { trendsOf } from "../../../../src/core/papers/pictures/trends";
import { filterSources } from "../../../../src/core/papers/sources/filter";
import { unwatched } from "../../../../src/core/task";
import { Scratch } from "../../../support/wiki";
import { paper } from "../library/shelf";
import { FIELD } from "./field";

function wikiOf(files = FIELD) {
  const scratch = new Scratch();
  for (const [path, text] of Object.entries(files)) scratch.write(path, text);
  return scratch;
}

const picture = async (scratch, ...argv) => (await scratch.cli("picture", ...argv, "--json")).json;
const keys = (papers) => [...papers].map(({ source }) => source.key).sort();
let large;
beforeAll(async () => {
  large = await wikiOf(fieldFiles(300)).load();
});

describe("the citation map", () => {
  test("finds the main path, marks implied citations and accounts for every paper", async () => {
    const map = await picture(wikiOf(), "map");
    expect(map.paths).toEqual([["ash", "birch", "cedar", "dale"]]);
    expect(map.papers[0]).toEqual({ key: "ash", title: "On ash", year: 1990, citedBy: 4 });
    expect(map.citations.filter(({ implied }) => implied)).toEqual([{ from: "cedar", to: "ash", implied: true }]);
    expect([map.papers.length, map.leftOut]).toEqual([7, { lessCited: 0, unlinked: 1, undated: 1 }]);
  });

  test("keeps the library's counts under a filter", async () => {
    const { papers } = await picture(wikiOf(), "map", "--filter", "systems:fjord");
    expect(papers.map(({ key, citedBy }) => `${key} ${citedBy}`)).toEqual(["ash 4", "birch 1", "cedar 1"]);
  });

  test("traces kin at any remove, and round a mutual citation", async () => {
    const wiki = await wikiOf().load();
    const map = await citationMap(wiki, wiki.sources, unwatched);
    const kin = (key) =>
      Object.values(
        kinOf(
          map,
          map.papers.find(({ source }) => source.key === key),
        ),
      ).map(keys);
    expect(kin("birch")).toEqual([["ash"], ["cedar", "dale"]]);
    expect(kin("fir")).toEqual([["gum"], ["gum"]]);
  });

  test.each([
    [1, 300],
    [5, 300],
    [40, 900],
    [999, 300],
  ])("of at most %i papers, %i wide, runs in order of year and has no boxes that overlap", async (limit, width) => {
    const map = await citationMap(large, large.sources, unwatched, limit);
    const frame = { width, boxHeight: 42, boxWidth: ({ source }) => source.label.length * 6 };
    const { boxes, height } = await layOutMap(map, frame, unwatched);
    const all = map.papers.map((each) => boxes.get(each));
    expect(all).toHaveLength(Math.min(limit, 160));
    expect(all.map(({ x }) => x)).toEqual(all.map(({ x }) => x).sort((a, b) => a - b));
    const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) < 42;
    expect(all.filter((a) => a.y < 0 || a.y + 42 > height || all.some((b) => overlap(a, b)))).toEqual([]);
  });

  test("lays a fork out so that it does not look like a chain", async () => {
    const wiki = await wikiOf().load();
    const map = await citationMap(
      wiki,
      wiki.sources.filter(({ key }) => /ash|birch|elm/.test(key)),
      unwatched,
    );
    const { boxes } = await layOutMap(map, { width: 900, boxHeight: 42, boxWidth: () => 80 }, unwatched);
    const [ash, birch, elm] = map.papers.map((each) => boxes.get(each).y);
    expect(Math.abs(birch - (ash + elm) / 2)).toBeGreaterThan(12);
  });

  test("is the same in whatever order the papers are listed", async () => {
    const [a, b] = await Promise.all(
      [large.sources, large.sources.toReversed()].map((sources) => citationMap(large, sources, unwatched)),
    );
    expect([keys(a.papers), a.paths.map(keys)]).toEqual([keys(b.papers), b.paths.map(keys)]);
  });

  test("is saved as a canvas with inert titles, never over one that was edited", async () => {
    const scratch = wikiOf();
    const path = "outputs/citation-map.canvas";
    expect((await picture(scratch, "map", "--canvas", "--dry-run")).written).toEqual([path]);
    expect(scratch.has(path)).toBe(false);
    await picture(scratch, "map", "--canvas");
    const { nodes, edges } = JSON.parse(scratch.read(path));
    const ids = nodes.map(({ id }) => id);
    expect([new Set(ids).size, edges.length]).toEqual([7, 6]);
    expect(ids).toEqual(expect.arrayContaining(edges.flatMap(({ fromNode, toNode }) => [fromNode, toNode])));
    expect(nodes.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true);
    expect(nodes[0]).toMatchObject({ text: "**[[../sources/ash|Ash 1990]]** · cited by 4\nOn ash", color: "6" });
    expect(nodes.find(({ text }) => text.includes("Elm 2010")).text).not.toMatch(/\n<img|\[\[Elm| #tag/);
    expect((await picture(scratch, "map", "--canvas")).written).toEqual([]);
    scratch.write(path, "{}");
    expect((await picture(scratch, "map", "--canvas")).written).toEqual(["outputs/citation-map-2.canvas"]);
    expect(scratch.read(path)).toBe("{}");
  });

  test("refuses to save an empty map, and says where citations come from", async () => {
    const { status, error } = await wikiOf().cli("picture", "map", "--canvas", "--filter", "holly");
    expect([status, error]).toEqual([2, expect.stringContaining("ingest PDFs")]);
  });
});

describe("the gap matrix", () => {
  test("rolls narrower terms up once, leaves out the trash, and names only the broadest gaps", async () => {
    const { rows, columns, counts, gaps, leftOut } = await picture(wikiOf(), "gaps");
    expect([rows, columns].map((terms) => terms.map(({ slug }) => slug).join())).toEqual([
      "coring,sensing,lidar",
      "fjord,marsh",
    ]);
    expect(counts.join(" ")).toBe("4,0 0,4 0,4");
    expect(gaps.map((gap) => Object.values(gap).join())).toEqual(["coring,marsh,2", "sensing,fjord,2"]);
    expect(leftOut).toEqual({ papers: 1, terms: 0 });
  });

  test("takes any axes, bounds them, and refuses one that is not there", async () => {
    const scratch = wikiOf();
    const { axes, leftOut } = await picture(scratch, "gaps", "--rows", "Systems", "--limit", "1");
    expect([axes, leftOut.terms]).toEqual([{ rows: "systems", columns: "methods" }, 3]);
    expect((await scratch.cli("picture", "gaps", "--columns", "entities")).out).toContain("approve terms in Review");
    const { status, error } = await scratch.cli("picture", "gaps", "--rows", "tools");
    expect([status, error]).toEqual([2, expect.stringContaining("The axes are methods, systems and entities.")]);
  });

  test("keeps terms whose parents form a loop", async () => {
    const looped = FIELD["vocabulary.md"].replace("remote sensing }", "remote sensing, parent: lidar }");
    expect((await picture(wikiOf({ ...FIELD, "vocabulary.md": looped }), "gaps")).rows).toHaveLength(3);
  });
});

describe("the trends", () => {
  test("count by year and by grade", async () => {
    const { periods, series, reading, leftOut } = await picture(wikiOf(), "trends");
    expect([periods.length, periods[0], leftOut.undated]).toEqual([23, { from: 1990, to: 1990 }, 1]);
    expect(series[0]).toMatchObject({ slug: null, papers: 9, toRead: 8 });
    expect(series.at(-1).counts.slice(-3)).toEqual([2, 0, 2]);
    expect(reading).toEqual({ full: 1, parts: 0, skimmed: 1, unread: 0, ungraded: 7 });
  });

  test("judge by share, and are not squeezed by one classic", async () => {
    const wiki = await wikiOf({ ...fieldFiles(300), "sources/old.md": paper("old", { year: 1687 }) }).load();
    const { periods, series } = await trendsOf(wiki, wiki.sources, unwatched);
    expect(periods[0].from).toBe(1687);
    expect(periods[1].to - periods[1].from).toBeLessThan(2);
    expect(series[0].trend).toBeNull();
    expect(series.find(({ term }) => term?.slug === "machine-learning").trend).toBe("rising");
  });
});

test("every cell and bar has a filter that lists just the papers that it counts", async () => {
  const { cells } = await gapMatrix(large, large.sources, unwatched);
  const { periods, series } = await trendsOf(large, large.sources, unwatched, { periods: 8 });
  const bars = series.flatMap(({ filter, counts }) =>
    counts.map((papers, at) => ({ papers, filter: `${filter} ${periods[at].filter}` })),
  );
  const marks = [...cells.flat(), ...bars];
  expect(marks.length).toBeGreaterThan(100);
  expect(marks.map(({ filter }) => filterSources(large, filter).length)).toEqual(marks.map(({ papers }) => papers));
});

test("the base follows the axes, and leaves the user's own alone", async () => {
  const scratch = wikiOf({ ...FIELD, "papers.base": "views: []\n" });
  expect((await scratch.cli("base", "--json")).json.written).toEqual(["papers-2.base"]);
  const { filters, views } = load(scratch.read("papers-2.base"));
  expect(filters.and).toEqual(['file.ext == "md"', 'file.hasProperty("citekey")', "!note.trashed"]);
  expect(views.map(({ name }) => name)).toEqual(["All papers", "By read grade", "Starred"]);
  expect(views[0].order.slice(4)).toEqual(["note.methods", "note.systems", "note.entities", "note.read"]);
  expect(scratch.read("papers.base")).toBe("views: []\n");
});
