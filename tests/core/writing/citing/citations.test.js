import fc from "fast-check";
import {
  citationOf,
  citedKey,
  completion,
  isInCode,
  openCitationAt,
  worksAt,
} from "../../../../src/core/writing/citing/citations";
import { findWorks } from "../../../../src/core/writing/citing/find-works";
import { library, sourcePage } from "./library";

const split = (marked) => [marked.replace("‸", ""), marked.indexOf("‸")];

function completed(marked, key = "vale2021") {
  const [line, at] = split(marked);
  const open = openCitationAt(line, at);
  if (!open) return null;
  const { insert, cursor } = completion(line, open, key);
  const result = line.slice(0, open.from) + insert + line.slice(open.to);
  return `${result.slice(0, cursor)}‸${result.slice(cursor)}`;
}

let wiki;
beforeAll(async () => {
  const works = {
    vale2021: { title: "Tidal transport of fine silt", authors: ["Vale, Ida", "ter Moor, Björn"], year: 2021 },
    moor2019: { title: "The vale of sand", authors: ["ter Moor, Björn"], year: 2019 },
    Lin2020: { title: "河口泥沙输运", authors: ["林, 海"], year: 2020 },
    vale1999: { title: "Withdrawn", authors: ["Vale, Ida"], trashed: "2031-01-01" },
  };
  const files = {
    "sources/moved.md": sourcePage("reed2024", { year: 2024 }, "```litwiki-record\nformer_keys: [reed-mud]\n```\n"),
    "sources/odd.md": sourcePage("odd key#1"),
  };
  wiki = await (await library(works, files)).load();
});

describe("completing a citation", () => {
  test.each([
    ["[@‸", "[@vale2021]‸"],
    ["As [@fine silt‸] shows", "As [@vale2021]‸ shows"],
    ["[@va‸shows [[this]]", "[@vale2021]‸shows [[this]]"],
    ["[see @moor, p. 4; -@va‸]", "[see @moor, p. 4; -@vale2021]‸"],
    ["[@mo‸or2019, p. 4]", "[@vale2021‸, p. 4]"],
    ["[@{mo‸or:}; @x]", "[@vale2021‸; @x]"],
    ["\\cite{‸", "\\cite{vale2021}‸"],
    ["\\citep[see][4]{moor, va‸}.", "\\citep[see][4]{moor, vale2021}‸."],
    ["\\Textcite*{m‸oor,reed}", "\\Textcite*{vale2021‸,reed}"],
  ])("%s becomes %s", (before, after) => expect(completed(before)).toBe(after));

  test.each(["ida@‸", "[ida@va‸", "[[@va‸", "[@vale] and ‸", "[@vale, p‸", "\\[@‸", "\\cite{a} ‸", "\\emph{‸", "[@ ‸"])(
    "nothing is offered at %s",
    (marked) => expect(completed(marked)).toBeNull(),
  );

  test.each([
    ["Vale2021-tt", "[@Vale2021-tt]"],
    ["müller:2020/a", "[@müller:2020/a]"],
    ["vale--2021", "[@{vale--2021}]"],
    ["2001A&A...365L", "[@{2001A&A...365L}]"],
    ["O'Vale2021.", "[@{O'Vale2021.}]"],
  ])("the key %s is written as %s", (key, written) => {
    expect(citationOf(key, "pandoc")).toBe(written);
    expect(completed("[@‸", key)).toBe(`${written}‸`);
  });

  test("a key that BibTeX cannot take is cited as the .bib file spells it, and still resolves", () => {
    const citation = citationOf(citedKey(wiki, wiki.source("odd key#1")), "latex");
    expect(citation).toBe("\\cite{odd-key-1}");
    expect(worksAt(wiki, "a.md", citation, 8)).toEqual([wiki.source("odd key#1")]);
  });

  test.each([
    ["```\n[@‸\n```", true],
    ["Text\n\n````\n```\n\ncode\n\n[@‸", true],
    ["Text\n\n    [@‸", true],
    ["- ```\n  code\n  ```\n\n[@‸", false],
    ["- a\n\n    more [@‸", false],
    ["Say `[@‸` so", true],
    ["```\ncode\n```\n[@‸", false],
    ["- a\n\t- b [@‸", false],
  ])("%j is in code: %s", (marked, expected) => expect(isInCode(...split(marked))).toBe(expected));

  test("a completion changes nothing before the typed words, on any line", () => {
    const pieces = fc.array(fc.constantFrom("[", "]", "@", "{", "}", ";", ",", " ", "va", "\\cite{"), { maxLength: 8 });
    const property = fc.property(pieces, pieces, (before, after) => {
      const [line, cursor] = [[...before, ...after].join(""), before.join("").length];
      const open = openCitationAt(line, cursor);
      if (!open) return;
      expect(open.from <= cursor && cursor <= open.to && open.to <= line.length).toBe(true);
      expect(line[open.from - 1]).toMatch(/[@{, ]/);
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });
});

describe("finding a work", () => {
  test.each([
    ["vale", ["vale2021", "moor2019"]],
    ["bjorn 2019", ["moor2019"]],
    ["Vale et al. 2021", ["vale2021"]],
    ["fin TID", ["vale2021"]],
    ["moor", ["moor2019", "vale2021"]],
    ["reed-mud", ["reed2024"]],
    ["泥沙", ["Lin2020"]],
    ["withdrawn", []],
    ["", ["reed2024", "vale2021", "Lin2020"]],
  ])("%j finds %j", (query, keys) => expect(findWorks(wiki, query, 3).map(({ key }) => key)).toEqual(keys));
});

describe("the work at the cursor", () => {
  const keysAt = (marked) => worksAt(wiki, "../Draft.md", ...split(marked)).map(({ key }) => key);

  test.each([
    ["First\n[@vale2021; @mo‸or2019, p. 4]", ["moor2019"]],
    ["[s‸ee @vale2021; @moor2019]", ["vale2021", "moor2019"]],
    ["[@vale2021, p. ‸4]", ["vale2021"]],
    ["As @vale2021‸. shows", ["vale2021"]],
    ["[@{reed-‸mud}]", ["reed2024"]],
    ["\\cite{vale2021, moo‸r2019}", ["moor2019"]],
    ["\\ci‸tep{vale2021,gone,moor2019}", ["vale2021", "moor2019"]],
    ["- a\n\t\t- [[vale2021#^e1|Va‸le]]", ["vale2021"]],
    ["[[reed-‸mud]]", ["reed2024"]],
    ["[Re‸ed](sources/moved.md)", ["reed2024"]],
    ["[[ind‸ex]]", []],
    ["ida@vale‸2021", []],
    ["Pla‸in words [@vale2021]", []],
  ])("%j names %j", (marked, keys) => expect(keysAt(marked)).toEqual(keys));

  test("a key that no work has is refused by name", () => {
    expect(() => keysAt("[@go‸ne]")).toThrow('No work has the key "gone"');
  });
});
