import fc from "fast-check";
import { rekey } from "../../../../src/core/papers/sources/rekey";
import { unwatched } from "../../../../src/core/task";
import { markDistinct } from "../../../../src/core/upkeep/tidy/distinct";
import { nearTitlePairs } from "../../../../src/core/upkeep/tidy/near-titles";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { forAllAsync } from "../../../support/arbitrary";
import { groupsIn, namesIn, wikiOf } from "./pages";

const by = (family, title, more) => ({ authors: [`${family}, Ida`], title, ...more });
const groupsOf = async (works) => namesIn(await wikiOf(works));

test("tidy.match: a DOI, an arXiv id, a long title, or a short title and first author, after normalising", async () => {
  const groups = await groupsOf({
    a1: { title: "One", doi: "10.5555/Silt.4" },
    a2: { title: "Two", doi: " https://doi.org/10.5555/silt.4" },
    b1: { title: "Three", arxiv: "arXiv:2104.01230v3" },
    b2: { title: "Four", arxiv: "2104.01230" },
    c1: by("Vale", "Écume and the tidal transport of silt"),
    c2: by("Moor", "ecume, and the TIDAL transport of silt."),
    d1: by("ter Moor", "Sand waves"),
    d2: by("Moor", "Sand-Waves"),
    otherAuthor: by("Reed", "Sand waves"),
    noAuthor1: { title: "Sand waves" },
    noAuthor2: { title: "Sand waves" },
    tooShort1: by("Reed", "Mud"),
    tooShort2: by("Reed", "Mud"),
  });
  expect(groups.map((group) => group.toSorted().join()).sort()).toEqual(["a1,a2", "b1,b2", "c1,c2", "d1,d2"]);
});

test("tidy.match: chains join, and the reason names each link and what speaks against it", async () => {
  const wiki = await wikiOf({ a: { doi: "10.5555/a", title: "Silt" }, b: { doi: "10.5555/a" }, c: {} });
  expect(await groupsIn(wiki)).toMatchObject([
    { kind: "duplicate", reason: "They are linked by the same DOI, and by the same title. Their titles differ." },
  ]);
  expect(await namesIn(wiki)).toEqual([["a", "b", "c"]]);
});

test("titles in other scripts match, and do not all match each other", async () => {
  const groups = await groupsOf({
    a1: { title: "Приливный перенос мелкого ила в устье" },
    a2: { title: "ПРИЛИВНЫЙ ПЕРЕНОС МЕЛКОГО ИЛА В УСТЬЕ." },
    b1: { title: "河口细颗粒泥沙的潮汐输运" },
    b2: { title: "河口细颗粒泥沙的潮汐输运。" },
    c: { title: "海平面上升与沙波的迁移" },
  });
  expect(groups).toEqual([
    ["a1", "a2"],
    ["b1", "b2"],
  ]);
});

test("tidy.trash-ignored: a work in the trash is in no group, and links no chain", async () => {
  const works = { a: { title: "Silt", doi: "10.5555/a" }, b: { doi: "10.5555/a", trashed: "2031-01-01" }, c: {} };
  expect(await groupsOf(works)).toEqual([]);
});

test("tidy.blank-ids-ignored: ids that are blank, or only a prefix, match nothing", async () => {
  const blanks = ['doi: " "\narxiv: " "\n', 'doi: "https://doi.org/"\narxiv: "arXiv:"\n'];
  const works = [...blanks, ...blanks].map((yaml, index) => [`w${index}`, { title: `W${index}`, yaml }]);
  expect(await groupsOf(Object.fromEntries(works))).toEqual([]);
});

test("tidy.keeper: one with a PDF, then one with notes, then the oldest", async () => {
  const groups = await groupsOf({
    a: { created: "2031-01-02" },
    b: { created: "2031-01-01" },
    c: { created: "2031-01-03", notes: "Weak controls." },
    d: { created: "2031-01-04", copies: ["[[../raw/d.pdf]]"] },
  });
  expect(groups).toEqual([["d", "c", "b", "a"]]);
});

test("a near title is likely with one first author and close years, unless a number differs", async () => {
  const title = "Modelling the tidal transport of fine silt in estuaries";
  const wiki = await wikiOf({
    a: by("Vale", title, { year: 2020 }),
    b: by("Vale", title.replace("Modelling", "Modeling"), { year: 2021 }),
    later: by("Vale", title.replace("the ", ""), { year: 2024 }),
    part: by("Vale", `${title} II`, { year: 2020 }),
    numbered: by("Vale", `${title}, 2`, { year: 2020 }),
    other: by("Moor", title.replace("estuaries", "estuary"), { year: 2020 }),
  });
  expect(await namesIn(wiki)).toEqual([["a", "b"]]);
  expect((await groupsIn(wiki))[0].kind).toBe("likely");
});

test("the index of rare trigrams finds the same near titles as comparing every pair", async () => {
  const words = fc.array(fc.constantFrom("silt", "tidal", "flux", "sand", "a", "of"), { minLength: 8, maxLength: 12 });
  const grams = (text) => new Set([...text].slice(2).map((_, index) => text.slice(index, index + 3)));
  const isNear = (...pair) => {
    const [a, b] = pair.map(({ work }) => grams(work.title.replaceAll(" ", "")));
    return (2 * [...a].filter((gram) => b.has(gram)).length) / (a.size + b.size) >= 0.84;
  };
  await forAllAsync(
    [words, fc.array(fc.tuple(fc.nat(11), words), { maxLength: 20 })],
    async (base, changes) => {
      const sources = changes.map(([at, [word]], key) => {
        const title = `estuaries ${base.toSpliced(at, 1, word).join(" ")}`;
        return { key, work: { ...emptyWork(), title, authors: [{ family: "Vale", given: "" }] } };
      });
      const expected = sources.flatMap((b) => sources.slice(0, b.key).flatMap((a) => (isNear(a, b) ? [[a, b]] : [])));
      const names = (pairs) => pairs.map(([a, b]) => `${a.key} ${b.key}`).sort();
      expect(names(await nearTitlePairs(sources, unwatched))).toEqual(names(expected));
    },
    60,
  );
});

test("works marked as distinct share no group, through a chain or after a new key", async () => {
  const wiki = await wikiOf({ a: {}, b: {}, c: {} });
  await wiki.run(markDistinct(["a", "c"]));
  expect(await namesIn(wiki)).toEqual([["a", "b"]]);
  await wiki.run(markDistinct(["a", "b"]));
  expect(await namesIn(wiki)).toEqual([["b", "c"]]);
  await wiki.run(markDistinct(["b", "c"]));
  await wiki.run(rekey("a", "x"));
  await wiki.run(rekey("b", "y"));
  expect(await namesIn(wiki)).toEqual([]);
});

test("the command line lists, merges and marks, and refuses a work named twice", async () => {
  const wiki = await wikiOf({ a: {}, b: { notes: "Weak controls." }, c: {} });
  const { json } = await wiki.cli("duplicates", "--json");
  expect(json.groups).toMatchObject([{ kind: "duplicate", keep: "b", members: [{ ref: "b" }, {}, {}] }]);
  expect((await wiki.cli("merge", "a", "sources/a.md")).status).toBe(2);
  expect((await wiki.cli("distinct", "a")).status).toBe(2);
  expect((await wiki.cli("merge", "b", "a", "--dry-run")).out).toContain("trash sources/a.md");
  expect((await wiki.cli("merge", "b", "a")).status).toBe(0);
  expect((await wiki.cli("distinct", "a", "c")).status).toBe(0);
  expect((await wiki.cli("duplicates")).out).toBe("No duplicates.\n");
});
