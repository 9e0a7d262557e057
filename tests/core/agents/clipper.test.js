import { clipperTemplate } from "../../../src/core/agents/clipper";
import { newWiki } from "../../support/wiki";

const PAGE = {
  title: "Mudflat erosion | Coasts Online",
  url: "https://coasts.example.org/a/1",
  author: "Ana Quill",
  published: "2024-09-09",
  date: "2031-05-06",
  description: "",
  content: "## Abstract\n\nStorms took four centimetres of mud from the flat in one winter.",
};

/** As the Clipper fills a template: an absent variable is empty, and a list property is split at commas. */
function clipped(tags) {
  const valueOf = (variable) => {
    const meta = /^meta:name:(\w+)$/.exec(variable);
    const selector = /^selector:meta\[name="(\w+)"\]\?content\|join:"(.*)"$/.exec(variable);
    if (selector) return [tags[selector[1]] ?? []].flat().join(selector[2]);
    if (!meta && !(variable in PAGE)) throw new Error(`The Clipper has no ${variable}`);
    return meta ? (tags[meta[1]] ?? "") : PAGE[variable];
  };
  const filled = (text) => text.replace(/{{(.*?)}}/g, (_, variable) => valueOf(variable));
  const { properties, noteContentFormat } = JSON.parse(clipperTemplate("inbox"));
  const lines = properties.map(({ name, value, type }) => {
    const text = filled(value);
    if (text === "") return `${name}:`;
    if (type !== "multitext") return `${name}: ${type === "date" ? text : JSON.stringify(text)}`;
    return [`${name}:`, ...text.split(",").map((item) => `  - ${JSON.stringify(item.trim())}`)].join("\n");
  });
  return `---\n${lines.join("\n")}\n---\n${filled(noteContentFormat)}`;
}

async function workFrom(tags) {
  const wiki = await newWiki();
  const [{ key }] = await wiki.ingest(clipped(tags));
  return (await wiki.load()).source(key).work;
}

test("citation tags outrank the Clipper's guesses, and give every author", async () => {
  const families = [
    "ter Moor",
    "Vale",
    "Reed",
    "Marsh",
    "Dune",
    "Bank",
    "Shore",
    "Ebb",
    "Fleet",
    "Strand",
    "Wold",
    "Holm",
  ];
  const work = await workFrom({
    citation_title: 'Mudflat erosion: "storms", revisited',
    citation_author: families.map((family) => `${family}, Ida B.`),
    citation_doi: "10.5555/mud.1",
    citation_journal_title: "Estuaries, Coasts and Shelves",
    citation_date: "2019/12/30",
    citation_publication_date: "2020/03/01",
    citation_volume: "4",
    citation_firstpage: "101",
    citation_lastpage: "109",
    citation_pdf_url: "https://coasts.example.org/a/1.pdf",
  });
  expect(work).toMatchObject({
    title: 'Mudflat erosion: "storms", revisited',
    authors: families.map((family) => ({ family, given: "Ida B." })),
    ...{ doi: "10.5555/mud.1", venue: "Estuaries, Coasts and Shelves", year: 2020, volume: "4", pages: "101–109" },
    url: PAGE.url,
  });
});

test.each([
  [["Vale, Ida"], ["Vale"]],
  [["van der Berg, Jan Willem"], ["van der Berg"]],
  [["García Márquez, Ana María"], ["García Márquez"]],
  [
    ["Ida Vale", "Björn Moor"],
    ["Vale", "Moor"],
  ],
])("the authors %j, with an arXiv id and one page", async (names, families) => {
  const work = await workFrom({ citation_author: names, citation_arxiv_id: "2103.01230", citation_firstpage: "e17" });
  expect(work.authors.map(({ family }) => family)).toEqual(families);
  expect(work).toMatchObject({ arxiv: "2103.01230", pages: "e17" });
});

test("a page without tags is read as any clip is", async () => {
  expect(await workFrom({})).toMatchObject({
    ...{ title: "Mudflat erosion", authors: [{ family: "Quill" }], year: 2024 },
    ...{ doi: null, arxiv: null, venue: null, pages: null },
  });
});
