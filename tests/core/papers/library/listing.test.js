import fc from "fast-check";
import { completions } from "../../../../src/core/papers/library/completions";
import { foldersOf } from "../../../../src/core/papers/library/filing";
import { parseFilter, withScope } from "../../../../src/core/papers/library/grammar";
import { filterRemarks } from "../../../../src/core/papers/library/remarks";
import { PAPERS, keysOf, shelved } from "./shelf";

const ALL = ["vale", "hale", "moor"];
const RUNS = { seed: 7, numRuns: 300 };
const TERMS = [
  ...["silt", "vale", '"fine silt"', "tag:to-cite", "author:moor", "in:thesis", "has:pdf", "no:notes", "is:starred"],
  ...["read:full", "methods:acoustics", "is:odd", "x:y"],
];
let wiki;
const list = (filter, options) => keysOf(wiki, filter, options);
const selects = (cases) =>
  expect(Object.keys(cases).map((filter) => [filter, list(filter)])).toEqual(Object.entries(cases));

beforeAll(async () => {
  const scratch = await shelved({
    ...PAPERS,
    vale: { ...PAPERS.vale, methods: ["ADCP"] },
    moor: { ...PAPERS.moor, methods: ["acoustics"], systems: ["uncategorized"] },
  });
  await scratch.approve({ canonical: "Acoustics" });
  await scratch.approve({ canonical: "Doppler profiler", aliases: ["ADCP"], parent: "acoustics" });
  wiki = await scratch.load();
});

test("search.results-from-library: any text gives distinct works of the wiki", () => {
  const piece = fc.oneof(fc.constantFrom(...TERMS, '"', ":", " ", "year:", "is:trash"), fc.string({ unit: "binary" }));
  const holds = (pieces) => {
    const keys = list(pieces.join(""));
    completions(wiki, pieces.join(""));
    return new Set(keys).size === keys.length && keys.every((key) => key in PAPERS);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 5 }), holds), RUNS);
});

test("search.trash: the trash shows only with is:trash, and then alone", () => {
  selects({ "": ALL, withdrawn: [], "is:trash": ["gone"], "is:trash silt": ["gone"], "is:trash sand": [] });
});

test("search.query-tokens: quotes make one word, and an unknown field or a lone quote is an ordinary word", () => {
  selects({
    " silt \t tidal ": ["vale"],
    '"fine silt"': ["vale"],
    "“fine silt”": ["vale"],
    '"silt fine"': [],
    "ratio:high": ["hale"],
    '"ratio': ["hale"],
    '"fine': [],
    '"is:starred"': [],
  });
});

test("search.field-edge-cases: an empty field is a word, and so is an unknown one with its quotes", () => {
  const { words, conditions } = parseFilter('tag: note:"Two words" year:', wiki.settings);
  expect([words, conditions]).toEqual([["tag:", 'note:"two words"', "year:"], []]);
});

test("search.terms-conjunctive: two terms select what both select", () => {
  const term = fc.constantFrom(...TERMS);
  const both = (a, b) => {
    const shared = list(a).filter((key) => list(b).includes(key));
    expect(list(`${a} ${b}`).sort()).toEqual(shared.sort());
  };
  fc.assert(fc.property(term, term, both), RUNS);
});

test("search.folding: case, accents and ligatures do not matter", () => {
  selects({ BJORN: ["vale", "moor"], tídal: ["vale"], ﬁne: ["vale"], "TAG:ecologie": ["vale"] });
});

test("search.word-scoring: the title outranks the authors, who outrank the rest", () => {
  selects({
    vale: ["moor", "vale", "hale"],
    // 5 + 5 in one title, against 4 + 1.
    "sand vale": ["moor", "hale"],
    '"ida ; ter moor"': ["vale"],
    "10.5555/flux.4": ["vale"],
    estuary: ["vale"],
    doppler: ["vale"],
    "vale quasar": [],
  });
});

test("search.filter-tag: a whole keyword or Obsidian tag, never a part of one", () => {
  selects({ 'tag:"turbidity maximum"': ["vale"], "tag:turbidity": [], "tag:to-cite": ["moor"] });
});

test("search.filter-author: any part of the names, in either order", () => {
  selects({
    "author:moo": ["vale", "moor"],
    'author:"vale, ida ; ter"': ["vale"],
    'author:"Ida Vale"': ["vale"],
    "author:trust": ["hale"],
    "author:coast": [],
  });
});

test("search.filter-year: a year or an inclusive range, which a missing year never matches", () => {
  selects({ "year:2019": ["moor"], "year:2019-2021": ["vale", "moor"], "year:1-9999": ["vale", "moor"] });
  selects({ "year:2021-2019": [] });
});

test("search.year-last-wins: only the last year that counts applies", () => {
  selects({ "year:2021 year:2019": ["moor"], "year:2021 year:soon": ["vale"] });
});

test("search.year-malformed: a bad start filters nothing, and a bad end means the start", () => {
  selects({ "year:20l7": ALL, "year:0-2020": ALL, "year:-2020": ALL, "year:2019-2020-2021": ["moor"] });
  selects({ "year:2019-": ["moor"], "year:2019-0": ["moor"], "year:2019-x": ["moor"] });
});

test("search.filter-folder: a folder and those inside it, never one that only starts alike", () => {
  selects({ "in:THESIS/": ["vale", "moor"], 'in:"thesis/chapter 2"': ["vale"], "in:thes": [], "in:chapter": [] });
});

test("search.filter-has-no: empty counts as absent, and an unknown value is ignored", () => {
  selects({ "has:pdf": ["vale", "hale"], "has:file": ["vale", "hale"], "no:pdf": ["moor"], "has:arxiv": ["moor"] });
  selects({ "has:abstract": ["vale"], "no:notes": ["hale", "moor"], "has:wings": ALL, "no:wings": ALL });
});

test("search.filter-is: starred and opened works, and an unknown value is ignored", () => {
  selects({ "is:starred": ["vale"], "is:odd": ALL, "is:recent": [] });
  expect(list("is:recent", { opened: new Map([["moor", 1]]) })).toEqual(["moor"]);
});

test("search.default-order: newest added, or by relevance for words, or last opened for is:recent", async () => {
  const opened = new Map(Object.entries({ vale: 1, moor: 2 }));
  expect(list("is:recent", { opened })).toEqual(["moor", "vale"]);
  selects({ "": ALL, björn: ["vale", "moor"] });
  const tied = await shelved({ b: { created: "2030-01-01" }, a: { created: "2030-01-01" }, _undated: {} });
  expect(keysOf(await tied.load(), "")).toEqual(["a", "b", "_undated"]);
});

test("search.explicit-sorts: later years first, never opened last, and either overrides the default", () => {
  expect(list("vale", { sort: "year" })).toEqual(["vale", "moor", "hale"]);
  expect(list("vale", { sort: "added" })).toEqual(ALL);
  expect(list("", { sort: "opened", opened: new Map([["moor", 5]]) })).toEqual(["moor", "hale", "vale"]);
});

async function byTitle(titles) {
  const scratch = await shelved(Object.fromEntries(titles.map((title, index) => [`k${index}`, { title }])));
  return keysOf(await scratch.load(), "", { sort: "title" }).map((key) => Number(key.slice(1)));
}

test("search.title-sort-ascii: ascending, and equal titles keep their order", async () => {
  expect(await byTitle(["b", "ab", "a b", "9", "b", "10"])).toEqual([5, 3, 2, 1, 0, 4]);
});

test("search.title-sort-other: accents and case only break ties", async () => {
  expect(await byTitle(["Zinc", "Étude", "etude", "Etude", "fen", "Ångström"])).toEqual([5, 2, 3, 1, 4, 0]);
});

test("read: selects a grade, and a work without one is ungraded", () => {
  selects({ "read:full": ["vale"], "read:Skimmed": ["moor"], "read:ungraded": ["hale"], "read:unread": [] });
});

test("an axis selects by slug, name or alias, with the narrower terms", () => {
  selects({
    "methods:doppler-profiler": ["vale"],
    'methods:"Doppler profiler"': ["vale"],
    "methods:adcp": ["vale"],
    "methods:acoustics": ["vale", "moor"],
    "systems:acoustics": [],
    "systems:uncategorized": ["moor"],
  });
});

test("filters that will not do what they seem to are remarked on", () => {
  const filter = parseFilter("year:20l7 methods:lidar methods:adcp systems:uncategorized", wiki.settings);
  expect(filterRemarks(wiki, filter)).toEqual([
    "“year:20l7” is not understood, and filters nothing.",
    "“lidar” is not a term of methods.",
  ]);
});

test.each([
  ["venue:Estuarine", /^“venue:” is not a filter.* The filters are tag:, author:.*methods:/],
  ["year:2021-2019", /^No year is from 2021 to 2019/],
  ["author: vale", /^“author:” has no value/],
  ['https://example.org 10:30 "venue:x" year:2019-', /^$/],
])("the remarks on %s match %s", (text, remarks) => {
  expect(filterRemarks(wiki, parseFilter(text, wiki.settings)).join(" ")).toMatch(remarks);
});

test("a tag may be typed with its #, and a range of years may have no end", () => {
  selects({ "tag:#to-cite": ["moor"] });
});

test("a quick view replaces the last one and keeps the rest of the filter", () => {
  expect(withScope('in:"Thesis/Chapter 2" silt "is:x" year:2021', "is:trash")).toBe('is:trash silt "is:x" year:2021');
  expect(withScope("is:starred ", "")).toBe("");
});

test("folders are listed with those above them, and count each work once", () => {
  expect(foldersOf(wiki.sources).map(Object.values)).toEqual([
    ["Thesis", 2],
    ["Thesis/Chapter 2", 1],
    ["Thesis old", 1],
  ]);
});

test("an unfinished filter is completed, and a finished one is left alone", () => {
  const offered = (text) => completions(wiki, text).map((each) => each.text);
  expect(offered("silt in:chap")).toEqual(['silt in:"Thesis/Chapter 2" ']);
  expect(offered("methods:adc")).toEqual(["methods:doppler-profiler "]);
  expect(offered('tag:"turbidity m')).toEqual(['tag:"Turbidity maximum" ']);
  expect(["is:starred", "silt", "year:", "is:st "].flatMap(offered)).toEqual([]);
});
