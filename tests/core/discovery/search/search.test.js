import { fileAnswer } from "../../../../src/core/discovery/search/file-answer";
import { WikiSearch } from "../../../../src/core/discovery/search/search";
import { unwatched } from "../../../../src/core/task";
import { decide } from "../../../../src/core/papers/terms/review";
import { clip, newWiki } from "../../../support/wiki";

const paper = (author, title, abstract, more) => clip({ author: [author], title, abstract, ...more });
const term = (canonical, more) => ({ kind: "approve", term: { axis: "methods", canonical, ...more } });
const REFERENCES =
  "## References\n\n1. Ash B. Volcanic tephra in lakes. J Invented Res. 2001;4:1-9.\n2. Elm C. Bogs. J Invented Res. 2002;5:1-9.\n";

async function library() {
  const wiki = await newWiki();
  await wiki.ingest(
    paper("Ida Vale", "Tidal transport of fine silt", "Storms were rare. We measured settling with an ADCP.", {
      doi: "10.5555/silt.4",
      body: REFERENCES,
    }),
    paper("Rémy Müller", "Mapping dunes from aircraft", "We mapped migrating dunes with lidar."),
    paper("Li Wen", "长江口的潮汐动力", "我们测量了河口的潮汐和泥沙输运。"),
    paper(
      "Ana Quill",
      "A review of tidal transport of fine silt and of tidal silt",
      "Tidal transport of fine silt is reviewed.",
    ),
  );
  await wiki.run(
    decide([
      term("remote sensing"),
      term("lidar", { parent: "remote-sensing" }),
      term("acoustic Doppler current profiler", { slug: "adcp", aliases: ["ADCP"] }),
    ]),
  );
  const search = new WikiSearch(wiki.host.files);
  const ask = async (query) => {
    await search.update(await wiki.load(), unwatched);
    return search.ask(query, 10);
  };
  return { wiki, ask };
}

describe("a query", () => {
  let ask;
  beforeAll(async () => ({ ask } = await library()));
  const keys = async (query) => (await ask(query)).hits.flatMap(({ key }) => key ?? []);

  test.each([
    ["another form of a word", "migration ", "muller2021mapping"],
    ["a name without its accents", "remy muller", "muller2021mapping"],
    ["a dropped letter", "setling ", "vale2021tidal"],
    ["swapped letters", "dnues ", "muller2021mapping"],
    ["an unfinished word", "aircr", "muller2021mapping"],
    ["the long form of an acronym", "acoustic doppler current profiler", "vale2021tidal"],
    ["a broader term", "remote sensing", "muller2021mapping"],
    ["part of a Chinese sentence", "泥沙", expect.stringContaining("2021长江")],
    ["a key", "@vale2021tidal", "vale2021tidal"],
    ["a DOI's address", "https://doi.org/10.5555/silt.4", "vale2021tidal"],
  ])("finds a paper by %s", async (_, query, key) => {
    expect(await keys(query)).toEqual([key]);
  });

  test("puts the paper with exactly that title first", async () => {
    expect((await keys("Tidal transport of fine silt"))[0]).toBe("vale2021tidal");
  });

  test("leads with the concept page of a term, asked for by its alias in lower case", async () => {
    expect((await ask("adcp")).hits[0]).toMatchObject({
      key: null,
      link: "[[methods/adcp|acoustic Doppler current profiler]]",
    });
  });

  test("shows the sentence that matched, with the alias marked", async () => {
    const { passage } = (await ask("acoustic Doppler current profiler")).hits.find(({ key }) => key !== null);
    expect(passage.marks.map(({ from, to }) => passage.text.slice(from, to))).toEqual(["ADCP"]);
    expect(passage.text).toBe("We measured settling with an ADCP.");
  });

  test.each(["tephra ", "sha256 ", "regenerate ", "the of", "", "((*"])(
    "finds nothing for %j in references, bookkeeping or thin air",
    async (query) => {
      expect((await ask(query)).hits).toEqual([]);
    },
  );

  test("names the words that the wiki lacks", async () => {
    expect((await ask("dunes on Enceladus")).missing).toEqual(["Enceladus"]);
  });
});

test("a search that followed edits answers as a fresh one does", async () => {
  const { wiki, ask } = await library();
  await ask("silt");
  wiki.edit("sources/vale2021tidal.md", (text) => text.replace("## Notes\n", "## Notes\n\nWeak controls on silt.\n"));
  await wiki.ingest(paper("Bo Ash", "Silt controls", "We tested controls."));
  await ask("silt");
  await wiki.open.undo();

  const fresh = new WikiSearch(wiki.host.files);
  await fresh.update(await wiki.load(), unwatched);
  const answer = await ask("weak controls on silt");
  expect(answer).toEqual(await fresh.ask("weak controls on silt", 10));
  expect(wiki.read(answer.hits[0].path).split("\n")[answer.hits[0].line - 1]).toBe("Weak controls on silt.");
});

test("a filed answer is inert, and never replaces an earlier one", async () => {
  const { wiki, ask } = await library();
  const answer = await ask("dunes <% run %> [[x]]");
  const paths = [(await wiki.run(fileAnswer(answer))).result, (await wiki.run(fileAnswer(answer))).result];
  expect(paths).toEqual(["queries/dunes-run-x.md", "queries/dunes-run-x-2.md"]);
  expect(wiki.read(paths[0])).not.toContain("<%");
  const { links } = (await wiki.load()).pages.get(paths[0]);
  expect(links.map(({ target }) => target)).toEqual(["../sources/muller2021mapping"]);
});
