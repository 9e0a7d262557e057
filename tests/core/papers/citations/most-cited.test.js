import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { clip, newWiki } from "../../../support/wiki";
import { SILT, citer, page } from "./shelf";

const VALE = "Vale I, ter Moor B. Tidal transport of fine silt. Estuar Stud. 2021;12:101-18.";
const DUNES =
  "Dune, P. (2001). Sand waves of the northern shelf. Marine Forms, 4(2), 55–70. https://doi.org/10.5555/dune.1";

async function wikiOf(pages) {
  const wiki = await newWiki();
  for (const text of pages) wiki.write(`sources/${/citekey: (\S+)/.exec(text)[1]}.md`, text);
  await wiki.run(regenerateIndexes);
  return wiki;
}
const wanted = async (wiki, ...flags) => (await wiki.cli("most-cited", "--json", ...flags)).json.works;

test("references to one work are grouped across styles, and each citing paper counts once", async () => {
  const wiki = await wikiOf([
    citer("a", [
      "Dune P. Sand waves of the north- ern shelf. Mar Forms. 2001;4:55.",
      "P. Dune, private communication (2001).",
    ]),
    citer("b", ["P. Dune, Mar. Forms 4, 55 (2001).", "P. Dune, Mar. Forms 4, 90 (2001)."]),
    citer("c", ["doi:10.5555/dune.1", "doi:10.5555/DUNE.1", "P. Dune, Mar. Forms 5, 12 (2001)."]),
    citer("d", [DUNES], { year: 2031 }),
  ]);
  const [first, ...rest] = await wanted(wiki);
  expect(first).toEqual({
    count: 4,
    reference: DUNES,
    identifier: "doi:10.5555/dune.1",
    citedBy: ["d", "a", "b", "c"],
  });
  expect(rest.map(({ count }) => count)).toEqual([1, 1]);
  expect(await wanted(wiki, "--limit", "1")).toHaveLength(1);
  expect(await wanted(wiki, "--filter", "year:2031")).toMatchObject([{ citedBy: ["d"] }]);
  expect((await wiki.cli("most-cited", "--limit", "none")).status).toBe(2);
});

test("a work in the trash is not missing, even where only its DOI is cited, and a trashed paper does not count", async () => {
  const wiki = await wikiOf([
    page("silt", { ...SILT, trashed: "2031-01-01" }),
    citer("a", [`${VALE} doi:10.5555/silt.4`]),
    citer("b", ["doi:10.5555/silt.4"]),
    citer("c", [DUNES], { trashed: "2031-01-01" }),
  ]);
  expect((await wiki.cli("most-cited")).out).toContain("No reference names a work that the library lacks.");
});

test("both pages are linked when the cited paper arrives later", async () => {
  const wiki = await wikiOf([citer("a", [DUNES, VALE])]);
  await wiki.ingest(clip({ body: "## Methods\n\nWe sampled the estuary at low water.\n" }));
  expect(wiki.read("sources/a.md")).toMatch(/\*\*Cites:\*\* \[\[\S*vale2021tidal\|Vale 2021\]\]/);
  expect(wiki.read("sources/vale2021tidal.md")).toMatch(/\*\*Cited by:\*\* \[\[\S*a\|Reed 2030\]\]/);
  expect((await wiki.cli("show", "a", "--json")).json.references.map(({ key }) => key)).toEqual([
    null,
    "vale2021tidal",
  ]);
  const shown = (await wiki.cli("show", "vale2021tidal", "--json")).json;
  expect(shown).toMatchObject({ citedBy: ["a"], typed: [], verified: null });
  expect(shown.sections).toContainEqual({ heading: "Methods", page: null });
  expect((await wiki.cli("list", "--sort", "cited", "--json")).json.sources[0].key).toBe("vale2021tidal");
});

test("a much cited paper lists its newest citers, in a row that is still ours without its checksum", async () => {
  const citers = Array.from({ length: 28 }, (_, n) => citer(`c${n}`, [VALE], { year: 2022 + n }));
  const wiki = await wikiOf([page("silt", SILT), ...citers]);
  expect(wiki.read("sources/silt.md")).toMatch(/Cited by:\*\* \S*c27\|.*c3\|Reed 2025\]\] · and 3 more\n/);
  wiki.edit("sources/silt.md", (text) => text.replace("and 3 more", "and 9 more"));
  wiki.remove("sources/c0.md");
  await wiki.run(regenerateIndexes);
  expect(wiki.read("sources/silt.md")).toContain("and 2 more");
});
