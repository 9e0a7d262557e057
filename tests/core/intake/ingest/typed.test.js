import { newWiki } from "../../../support/wiki";

const BOOK = [
  "add",
  "--title",
  "A treatise on the mud of estuaries",
  "--authors",
  "Vale, Ida; {Silt Trust}",
  "--year",
  "1911",
];

test("a work is added from typed details, once, and needs a title", async () => {
  const scratch = await newWiki();
  expect((await scratch.cli(...BOOK, "--entry-type", "book", "--offline", "--json")).json.key).toBe("vale1911treatise");
  expect(scratch.read("library.bib")).toContain("@book{vale1911treatise");
  expect((await scratch.cli("show", "vale1911treatise", "--json")).json.typed).toEqual(
    expect.arrayContaining(["title", "authors", "year"]),
  );
  expect((await scratch.cli("lint", "--json")).json.findings).toEqual([]);
  expect((await scratch.cli(...BOOK)).error).toContain("in the wiki already, as vale1911treatise");
  expect((await scratch.cli("add", "--year", "1911")).error).toContain("Give the work a title");
  expect((await scratch.cli("add", "--title", "Mud", "--year", "soon")).error).toContain("is not a year");
});

test("untitled BibTeX entries of one author stay apart, and a second import adds none", async () => {
  const scratch = await newWiki();
  const entry = (page) =>
    `@article{vale${page}, author={Vale, I.}, journal={Phys. Rev. C}, volume=4, pages=${page}, year=2021}`;
  scratch.write("../refs.bib", `${entry(101)}\n${entry(202)}`);
  const statuses = async () =>
    (await scratch.cli("ingest", "refs.bib", "--json")).json.results.map(({ status }) => status);
  expect([await statuses(), await statuses()]).toEqual([
    ["added", "added"],
    ["duplicate", "duplicate"],
  ]);
  expect(scratch.read("library.bib").match(/^@article/gm)).toHaveLength(2);
});
