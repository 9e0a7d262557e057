import { citeExtract } from "../../../../src/core/evidence/extracts/cite";
import { findExtracts, listExtracts } from "../../../../src/core/evidence/extracts/find";
import { locatorOf } from "../../../../src/core/evidence/extracts/locator";
import { unwatched } from "../../../../src/core/task";
import { readExtracts } from "../../../../src/core/wiki/sources/extracts";
import { addExtract } from "../../../../src/core/evidence/extracts/add";
import { MOOR, VALE, wikiWithPapers } from "./papers";

let [scratch, wiki] = [];
beforeAll(async () => {
  scratch = await wikiWithPapers();
  await scratch.run(addExtract(VALE, { quotation: "Silt settled within the hour", restated: "Mud is quick." }));
  await scratch.run(addExtract(VALE, { quotation: "Dredging may explain the rest" }));
  await scratch.run(addExtract(MOOR, { quotation: "The marsh was mapped by lidar" }));
  wiki = await scratch.load();
});

function cite(title, body, form = "pandoc") {
  const [extract] = readExtracts(`> [!quote] ${title}\n> ${body}\n\n^e1\n`);
  return citeExtract(wiki, wiki.requireSource(VALE), extract, form);
}

describe("citing an extract", () => {
  test.each([
    ["§3.2, [[v.pdf#page=4|p. 104]]", ", p. 104", "[p.~104]"],
    ["[[v.pdf#page=4|pp. 104–105]]", ", pp. 104–105", "[pp.~104--105]"],
    ["Theorem 2, page xiv", ", p. xiv", "[p.~xiv]"],
    ["[[v.pdf#page=2|p. 034501-2]]", ", p. 034501-2", "[p.~034501-2]"],
    ["pp. 0345-2–0345-3", ", pp. 0345-2–0345-3", "[pp.~0345-2--0345-3]"],
    ["pp. 31-33", ", pp. 31–33", "[pp.~31--33]"],
    ["p. S12", ", p. S12", "[p.~S12]"],
    ["§3.2, [[v.pdf#page=4|PDF p. 4]]", ", sec. 3.2", "[sec.~3.2]"],
    ["[[v.pdf#page=4|PDF pp. 4–5]]", "", ""],
    ["[[v.pdf#page=4]]", "", ""],
    ["[[v.pdf|PDF]]", "", ""],
    ["[[v.clip#Methods|Methods; R&D]]", ", Methods, R&D", "[Methods, R\\&D]"],
    ["[[v.clip#2020 floods|2020 floods]]", ", sec. 2020 floods", "[sec.~2020 floods]"],
  ])("gives the title %s a printed page or a section, and never the PDF's page", (title, pandoc, latex) => {
    expect(cite(title, "Mud moved.").text).toBe(`“Mud moved” [@${VALE}${pandoc}]`);
    expect(cite(title, "Mud moved.", "latex").text).toBe(`\`\`Mud moved''~\\cite${latex}{${VALE}}`);
  });

  test("keeps marks in the words from acting in either syntax", () => {
    const body = 'A "firm" 5% of $x_1$ \\[…\\] by @vale et al.';
    expect(cite("", body).text).toBe(`“A ‘firm’ 5% of $x_1$ \\[…\\] by \\@vale et al.” [@${VALE}]`);
    expect(cite("", body, "latex").text).toContain("5\\% of $x_1$ […]");
  });

  test("puts no quotation marks round a restatement, and links or embeds by the id", () => {
    expect(cite("p. 4", "**Restated:** Mud moves.").text).toBe(`Mud moves [@${VALE}, p. 4]`);
    expect(["link", "embed"].map((form) => cite("", "Mud.", form).text)).toEqual([
      `[[${VALE}#^e1]]`,
      `![[${VALE}#^e1]]`,
    ]);
  });

  test("recalls the caveat and the rule, and says when no page is cited", () => {
    expect(cite("[[v.pdf#page=4|PDF p. 4]]", "Mud.\n> **Caveat:** One tide.\n> **Rule:** Estuaries.").cautions).toEqual(
      ["The printed page is not known, so no page is cited.", "Caveat: One tide.", "Rule: Estuaries."],
    );
  });
});

test.each([
  ["3.2 Results", "§3.2"],
  ["IV. RESULTS", "§IV"],
  ["A.1 Proofs", "§A.1"],
  ["B. Sampling", null],
  ["2020 Floods", null],
  ["12 months later", null],
])("the heading %j has the number %s", (section, within) => {
  expect(locatorOf("v.pdf", { page: 1, label: null, section }).within).toBe(within);
});

test("extracts are found by their words, their restatement and their paper", async () => {
  const all = await listExtracts(scratch.host.files, wiki.sources, unwatched);
  const found = (query) => findExtracts(all, query, 9).map(({ source, extract }) => `${source.key}#${extract.id}`);
  expect(found("")).toHaveLength(3);
  expect(found("vale dredg")).toEqual([`${VALE}#e2`]);
  expect(found("QUICK")).toEqual([`${VALE}#e1`]);
  expect(found("2019")).toEqual([`${MOOR}#e1`]);
  expect(found("marsh dredg")).toEqual([]);
});
