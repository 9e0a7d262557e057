import { packReferences } from "../../../src/core/wiki/cited/fingerprint";
import { printedIds } from "../../../src/core/wiki/cited/identifiers";
import { AMBIGUOUS, ReferenceMatcher } from "../../../src/core/wiki/cited/matcher";
import { summarise } from "../../../src/core/wiki/page";
import { sourceOf } from "../../../src/core/wiki/sources/source";
import { SILT, citer, page } from "../papers/citations/shelf";

const source = (key, properties) => sourceOf(summarise(`${key}.md`, page(key, properties)));
const matcherOf = (works) => new ReferenceMatcher(Object.entries(works).map((entry) => source(...entry)));
const listOf = (...references) => summarise("citer.md", citer("citer", references));
const match = (reference, works) => matcherOf(works).matchesOf(listOf(reference))[0];

const UNPLACED = { ...SILT, volume: null, pages: null };
const T = SILT.title;

test.each([
  `Vale, I., & ter Moor, B. (2021). ${T}. Estuarine Studies, 12(3), 101–118.`,
  `Vale I, ter Moor B. ${T}. Estuar Stud. 2021 Mar 4;12(3):101-18.`,
  `Vale I, ter Moor B (2021a) ${T}. Estuar Stud 12:101–118`,
  `Vale I, ter Moor B: ${T}. Estuar Stud 2021, 12:101.`,
  `[7] I. Vale and B. ter Moor, “${T},” Estuar. Stud., vol. 12, no. 3, pp. 101–118, 2021.`,
  `I. K. Vale, B. ter Moor, ${T}, Estuar. Stud. 12 (2021) 101–118.`,
  `Ida K. Vale, Björn ter Moor, and Ana Reed. 2021. ${T}. In Proceedings of Tides, pages 101–118.`,
  `Ida Vale and Björn ter Moor. Tidal Transport of Fine Silt. Estuarine Studies, 2021.`,
  `Vale, I. et al. ${T}. Estuar. Stud. 12, 101–118 (2021).`,
  `Vale, I., and ter Moor, B.: ${T}, Estuar. Stud., 12, 101–118, 2021.`,
  `Vale, Ida, and Björn ter Moor. "Tidal Transport of Fine Silt." Estuarine Studies 12.3 (2021): 101-118.`,
  `Vale, I. and ter Moor, B. (2021) ‘${T}’, Estuarine Studies, 12(3), pp. 101–118.`,
  `VALE, Ida; MOOR, Björn. ${T}. Estuarine Studies, v. 12, n. 3, p. 101-118, 2021.`,
  `Vale I and ter Moor B 2021 ${T} [J]. Estuar. Stud. 12 101`,
  "Vale I. Tidal trans- port of ﬁ ne silt. Estuar Stud. 2021.",
  `Vale I. ${T}. Estuar Stud. 2021;12:101. Erratum in: Estuar Stud. 2022;13:7.`,
  `Vale I. ${T}. Estuar Stud. 2022.`,
  `Vale I. ${T}. arXiv preprint, 2018.`,
])("a reference is matched by its title: %s", (reference) => {
  expect(match(reference, { silt: UNPLACED })).toBe("silt");
});

test.each([
  "I. Vale and B. ter Moor, Estuar. Stud. B 12, 101 (2021).",
  "Vale, I.; ter Moor, B. Estuar. Stud. 2021, 12 (3), 101–118.",
  "Vale, I., & ter Moor, B. 2021, EstS, 12, 101",
  "I. Vale et al., Estuar. Stud. 12 (2021) 101; A. Reed, Tides 4 (2003) 9.",
])("a reference without a title is matched by its volume and page: %s", (reference) => {
  expect(match(reference, { silt: SILT, next: { ...SILT, title: "Sand", pages: "119–130" } })).toBe("silt");
});

test.each([
  ["a longer title", `Vale I. ${T} in cold estuaries. Tides. 2021.`],
  ["a subtitle", `Vale I. ${T}: a reappraisal. Tides. 2021.`],
  ["a subtitle after a stop", `Vale I. ${T}. A reappraisal. Tides. 2021.`],
  ["another DOI and year", `Vale I. ${T}. Tides. 2022. doi:10.5555/silt.9`],
  ["a title that ends alike", `Vale I. Second thoughts: ${T}. Tides. 2021.`],
  ["a later part", `Vale I. ${T}. II. Winter. Tides. 2021.`],
  ["a numbered part", `Vale, I. (2021). ${T}, Part 2. Tides.`],
  ["an erratum", `Vale I. Erratum: ${T}. Tides. 2021.`],
  ["a reply", `Vale I. ${T}. Reply. Tides. 2021.`],
  ["a comment", `I. Vale, Comment on “${T}”, Tides (2021).`],
  ["a chapter of it", `Vale I. Settling speeds. In: Vale I, editor. ${T}. Leeds: Ebb; 2021.`],
  ["another author", `Reed A, Vale I. ${T}. Tides. 2021.`],
  ["a distant year", `Vale I. ${T}. Tides. 2017.`],
  ["another edition", `Vale I. ${T}. 2nd ed. Leeds: Ebb; 2022.`],
  ["another journal's version", `Vale I. ${T}. Tides. 2022;40:7-19.`],
  ["another page", "I. Vale, Estuar. Stud. 12, 301 (2021)."],
])("%s is another work", (_, reference) => {
  expect(match(reference, { silt: { ...SILT, doi: "10.5555/silt.4" } })).toBeNull();
});

test("a short title needs the very year, and a generic one its page too", () => {
  const works = { mud: { ...UNPLACED, title: "Deep Mud" }, note: { ...SILT, title: "Editorial" } };
  expect(match("Vale, I. Deep Mud. Ebb Press (2021).", works)).toBe("mud");
  expect(match("Vale, I. Deep Mud. Ebb Press (2022).", works)).toBeNull();
  expect(match("Vale I. Editorial. Tides. 2021.", works)).toBeNull();
  expect(match("Vale I. Editorial. Tides. 2021;12:101.", works)).toBe("note");
});

test("the year chooses between editions, and duplicates are ambiguous until one is trashed", () => {
  const reference = `Vale I. ${T}. Leeds: Ebb; 2021.`;
  expect(match(reference, { first: UNPLACED, second: { ...UNPLACED, year: 2022 } })).toBe("first");
  expect(match(reference, { one: UNPLACED, two: UNPLACED })).toBe(AMBIGUOUS);
  expect(match(reference, { one: { ...UNPLACED, trashed: "2031-01-01" }, two: UNPLACED })).toBe("two");
});

test("other scripts, broken accents and other spellings are matched", () => {
  const work = (title, author) => ({ it: { title, authors: [author], year: 2021 } });
  expect(
    match(
      "张三，李四．河口细颗粒泥沙的潮汐输运[J]．泥沙，2021，12(3)：1-9．",
      work("河口细颗粒泥沙的潮汐输运", "张, 三"),
    ),
  ).toBe("it");
  expect(
    match("Иванов И. И. Перенос ила приливами. М.: Море, 2021.", work("Перенос ила приливами", "Иванов, Иван")),
  ).toBe("it");
  expect(
    match("M ¨uller K. Modelling the colour of mud. 2021.", work("Modeling the Color of Mud", "Mueller, K.")),
  ).toBe("it");
});

test("a dash stands for the authors above it", () => {
  const list = listOf("Vale, Ida. 2019. Mud. Leeds: Ebb.", `———. 2021. “${T}.” Tides.`);
  expect(matcherOf({ silt: UNPLACED }).matchesOf(list)).toEqual([null, "silt"]);
});

test.each([
  "https://doi.org/10.5555/SILT-A.42.",
  "doi: 10. 5555/ silt- a. 42",
  "doi:10.5555/silt-a.4 2",
  "10.5555/silt-a.42PMID:7",
  "10.5555/silt-a.42.Accessed 3 May 2030",
  "10.5555/silt-a.42, 2021.",
  "PMID: 4242",
  "arXiv:2104.01230v2 [physics.geo-ph]",
])("an identifier is enough: %s", (reference) => {
  const silt = { ...SILT, doi: "10.5555/silt-a.42", pmid: "4242", arxiv: "2104.01230" };
  expect(match(reference, { silt, other: { title: "Sand", doi: "10.5555/silt-a.4" } })).toBe("silt");
});

test("an identifier does not link a chapter to its book, or a reference to a work that it contradicts", () => {
  const works = { book: { ...SILT, doi: "10.5555/978-1" } };
  expect(match("Vale I. Settling. 2021. doi:10.5555/978-1_5", works)).toBeNull();
  expect(match("Reed A. Dunes of the north. Sand. 1999. doi:10.5555/978-1", works)).toBeNull();
});

test("a reference gives its DOI, its PMID and an old arXiv id", () => {
  expect(printedIds("A. doi:10.5555/a.1. PMID: 7").likely).toEqual(["doi:10.5555/a.1", "pmid:7"]);
  expect(printedIds("hep-th/9901001").likely).toEqual(["arxiv:hep-th/9901001"]);
});

test("as works come, change and go, remembered matches equal fresh ones", () => {
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const references = Array.from({ length: 8 }, (_, n) => `Vale I. ${T} at station ${n}. Tides. 2021.`);
  const kept = listOf(...references);
  const library = new Map();
  for (let step = 0; step < 150; step++) {
    const key = `k${random(10)}`;
    if (random(3) === 0) library.delete(key);
    else library.set(key, source(key, { ...UNPLACED, title: `${T} at station ${random(12)}`, year: 2020 + random(4) }));
    const matcher = new ReferenceMatcher([...library.values()]);
    expect(matcher.matchesOf(kept)).toEqual(matcher.matchesOf({ ...kept }));
  }
});

test.each(["A. ", "(", "10.5555/", "1 ", "a", " 2021", "- ", "¨"])(
  "a long run of %j gives one short fingerprint",
  (unit) => {
    expect(packReferences([unit.repeat(100_000)])).toMatch(/^\S{3,110}$/);
  },
);
