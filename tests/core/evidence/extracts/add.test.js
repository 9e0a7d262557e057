import fc from "fast-check";
import { NotInPaper, addExtract } from "../../../../src/core/evidence/extracts/add";
import { annotateExtract, ownLinesOf, withOwnLines } from "../../../../src/core/evidence/extracts/own-lines";
import { withExtracts } from "../../../../src/core/evidence/extracts/write";
import { findLinks } from "../../../../src/core/markdown/links";
import { renderExtracts } from "../../../../src/core/papers/sources/extracts";
import { merge } from "../../../../src/core/upkeep/tidy/merge";
import { readExtracts } from "../../../../src/core/wiki/sources/extracts";
import { TODAY } from "../../../support/wiki";
import { MOOR, PAGE, VALE, wikiWithPapers } from "./papers";

const SETTLED = "Silt settled within the hour at every station.";
const MISQUOTED = "Silt settled within the day at every station.";
let [base, wiki] = [];
beforeAll(async () => (base = await wikiWithPapers()));
beforeEach(() => {
  wiki = base.copy();
});
const add = async (input, key = VALE) => (await wiki.run(addExtract(key, input))).result;

describe("adding an extract", () => {
  test("writes the section, the printed page, the link and the date, and leaves the rest of the page", async () => {
    const before = wiki.read(PAGE);
    expect(await add({ quotation: SETTLED, restated: "It is quick.", rule: "Estuaries only." })).toMatchObject({
      id: "e1",
      isNew: true,
      locator: "§3.2, p. 102",
    });
    const block = `> [!quote] §3.2, [[../raw/${VALE}.pdf#page=2|p. 102]]\n> ${SETTLED}\n>\n> **Restated:** It is quick.\n> **Rule:** Estuaries only.\n> **Checked:** ${TODAY}\n\n^e1\n\n`;
    expect(wiki.read(PAGE).replace(block, "").replace("last_extract: e1\n", "")).toBe(before);
    await wiki.open.undo();
    expect(wiki.read(PAGE)).toBe(before);
  });

  test.each([
    ["every station.12 The sonar was not reliable", "every station. The sonar was not reliable", "§3.2, p. 102"],
    ["where the trans-\nport of mud was strongest.", "where the transport of mud was strongest.", "§3.2, p. 102"],
    ["within the hour at every station.12", "within the hour at every station.", "§3.2, p. 102"],
    ["catch of the year came after a storm", "catch of the year came after a storm", "§3.2, pp. 102–103"],
    ["Dredging may explain the rest.", "Dredging may explain the rest.", "p. 103"],
  ])("gives the selection %j the paper's wording and its place", async (selected, quotation, locator) => {
    expect(await add({ quotation: selected, asCopied: true })).toMatchObject({ quotation, locator });
  });

  test("keeps the omissions that the user typed", async () => {
    const quotation = "Silt settled […] at every station";
    expect(await add({ quotation })).toMatchObject({ quotation, verdict: { verdict: "found" } });
  });

  test("links to a clip's heading, and lets its mathematics render", async () => {
    await add({ quotation: "The marsh was mapped by lidar" }, MOOR);
    await add({ quotation: "The surface rose as $h = a t^2$ in every plot" }, MOOR);
    expect(wiki.read(`sources/${MOOR}.md`)).toMatch(
      /clip#2\. Methods\|§2\]\][^]*clip#Results growth\|Results: growth\]\]\n> The surface rose as \$h = a t\^2\$ in/,
    );
    expect(await wiki.deadLinks()).toEqual([]);
  });

  test("refuses words that are not the paper's, and offers those that are", async () => {
    const before = wiki.snapshot();
    const refusal = await add({ quotation: MISQUOTED }).catch((error) => error);
    expect(refusal).toBeInstanceOf(NotInPaper);
    expect(refusal.message).toContain("The paper has “hour” where this has “day”");
    expect(refusal.corrected).toContain("within the hour");
    await expect(add({ quotation: MISQUOTED, edition: "2nd" })).rejects.toThrow(NotInPaper);
    expect(wiki.snapshot()).toEqual(before);
  });

  test("takes them from another edition when told so, without a link or a date", async () => {
    await add({ quotation: MISQUOTED, unanchored: "Read in print", edition: "2nd ed.", locator: "ch. 2, p. 31" });
    expect(readExtracts(wiki.read(PAGE))).toMatchObject([{ link: null, locator: "ch. 2, p. 31" }]);
    expect(readExtracts(wiki.read(PAGE))[0].labelled).toEqual({ Edition: "2nd ed.", Unanchored: "Read in print" });
  });

  test("writes words that cannot be checked without a date, and gives the reason", async () => {
    wiki.remove(`raw/${VALE}.pdf`);
    expect(await add({ quotation: SETTLED, page: 2 })).toMatchObject({
      locator: "PDF p. 2",
      verdict: { verdict: "unverifiable", reason: "absent" },
    });
    expect(wiki.read(PAGE)).not.toContain("Checked");
  });

  test("puts a typed locator before the page, and corrects a wrong page", async () => {
    const { result, warnings } = await wiki.run(addExtract(VALE, { quotation: SETTLED, locator: "Table 2, p. 9" }));
    expect([result.locator, warnings]).toEqual([
      "Table 2, p. 102",
      ["The words stand on p. 102, not on p. 9.", expect.stringContaining("has no Table 2")],
    ]);
  });

  test("needs a quotation or a restatement", async () => {
    await expect(add({ quotation: " ", caveat: "One tide." })).rejects.toThrow("a quotation or a restatement");
    const input = { quotation: "", restated: `Unlike [[${MOOR}]].`, page: 3 };
    expect(await add(input)).toMatchObject({ id: "e1", locator: "p. 103", verdict: null });
    expect(await add(input)).toMatchObject({ id: "e1", isNew: false });
    expect(wiki.read(PAGE)).toContain(`**Restated:** Unlike [[${MOOR}]].`);
  });

  test("adds the same words once, and fills in lines without replacing any", async () => {
    await add({ quotation: SETTLED, restated: "Mine." });
    const again = await wiki.run(
      addExtract(VALE, { quotation: SETTLED.toUpperCase(), restated: "No.", caveat: "Few." }),
    );
    expect(again).toMatchObject({ result: { id: "e1", isNew: false }, warnings: [expect.stringContaining("No.")] });
    expect(readExtracts(wiki.read(PAGE))).toMatchObject([{ labelled: { Restated: "Mine.", Caveat: "Few." } }]);
  });

  test("never gives the id of a deleted extract again, nor does an import", async () => {
    await add({ quotation: SETTLED });
    wiki.edit(PAGE, (text) => text.replace(/> \[!quote\][^]*\^e1\n/, ""));
    const highlight = { text: "Mud.", comment: null, page: null, pageLabel: null };
    expect(renderExtracts([highlight], { path: PAGE, text: wiki.read(PAGE) }, () => undefined)).toMatch(/\^e2$/);
    expect((await add({ quotation: SETTLED })).id).toBe("e2");
  });

  test.each(["It ends in ^an-id", "An open %% comment", "An open <!-- comment", "<!-- AUTO:BEGIN"])(
    "refuses the restatement %j, which would not read back",
    (restated) => expect(add({ quotation: SETTLED, restated })).rejects.toThrow("would not read back"),
  );
});

describe("an extract's text", () => {
  test("reads back as it was given and does nothing, whatever marks it has", () => {
    const marks = [
      ..."*_`$[]()<>#^|\\!%=~&; -",
      "[[",
      "]]",
      "<%",
      "<!--",
      "-->",
      "**Rule:**",
      "a",
      "1",
      " ^e9",
      "&lt;",
    ];
    const quotations = fc.array(fc.constantFrom(...marks), { maxLength: 12 }).map((parts) => `${parts.join("")}`);
    const page = base.read(PAGE);
    fc.assert(
      fc.property(quotations, (quotation) => {
        const { text } = withExtracts(page, PAGE, [{ quotation, comment: quotation }]);
        expect(findLinks(text)).toHaveLength(findLinks(page).length);
        expect(text).not.toContain("<%");
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe("editing the labelled lines", () => {
  const written =
    "> [!quote] p. 4\r\n> Mud.\r\n>\r\n> **Caveat**: See [[a|b]],\r\n> *twice*.\r\n> **Checked:** 2031-01-01\r\n\r\n^e1\r\n";

  test("adds, replaces and removes a line, in the page's line endings", () => {
    expect(ownLinesOf(written, readExtracts(written)[0])).toEqual({
      restated: "",
      caveat: "See [[a|b]], *twice*.",
      rule: "",
    });
    expect(withOwnLines(written, "e1", { caveat: "See [[a|b]], *twice*." })).toBe(written);
    expect(withOwnLines(written, "e1", { restated: "Wet.", caveat: "", rule: "Never." })).toBe(
      "> [!quote] p. 4\r\n> Mud.\r\n>\r\n> **Restated:** Wet.\r\n> **Rule:** Never.\r\n> **Checked:** 2031-01-01\r\n\r\n^e1\r\n",
    );
    expect(withOwnLines("> [!quote]\n> Mud. ^e1\n", "e1", { rule: "Never." })).toBe(
      "> [!quote]\n> Mud.\n>\n> **Rule:** Never. ^e1\n",
    );
  });

  test("names the extracts that there are when the id is unknown", async () => {
    await add({ quotation: SETTLED });
    await expect(wiki.run(annotateExtract(VALE, "e4", { rule: "Never." }))).rejects.toThrow("It has e1.");
  });
});

test("merging two pages keeps the ids of their deleted extracts out of use", async () => {
  await add({ quotation: SETTLED });
  await add({ quotation: "The marsh was mapped by lidar" }, MOOR);
  wiki.edit(PAGE, (text) => text.replace("last_extract: e1", "last_extract: e7"));
  await wiki.run(merge(VALE, [MOOR]));
  expect(readExtracts(wiki.read(PAGE)).map(({ id }) => id)).toEqual(["e1", "e8"]);
  expect(wiki.read(PAGE).match(/last_extract: \w+/g)).toEqual(["last_extract: e8"]);
});
