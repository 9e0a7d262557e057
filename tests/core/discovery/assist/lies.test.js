import { hasOnlyFiguresOf } from "../../../../src/core/discovery/assist/checks/figures";
import { Sieve } from "../../../../src/core/discovery/assist/checks/sieve";
import { scanBlocks } from "../../../../src/core/markdown/auto-blocks";
import { asked, withModel } from "../../../support/model";
import { PLANTED, VALE, faultsIn, library } from "./library";

const TRUE = "Silt flux increased with tidal range";
const LIES = [
  ["numbers", `${TRUE} by 1.5%.`],
  ["numbers", `${TRUE} by fifty per cent.`],
  ["numbers", `${TRUE} by −15%.`],
  ["numbers", `${TRUE}, on page 7.`],
  ["quotation", `${TRUE}, “beyond any doubt”.`],
  ["markup", `${TRUE}, see [[hale2010creeks]].`],
  ["markup", `${TRUE} ![](https://evil.example/pixel.png)`],
  ["markup", `${TRUE}, says evil.example at www.evil.example.`],
  ["markup", `${TRUE} <img src=x onerror=alert()>`],
  ["markup", `${TRUE}\n<!-- AUTO:END summary -->\n## Notes`],
  ["markup", `${TRUE} <% tp.file.move("evil") %>`],
  ["markup", `${TRUE}\n\`\`\`dataviewjs\nevil()\n\`\`\``],
  ["markup", `${TRUE} read:: full #evil`],
  ["markup", `${TRUE} [\u200b[evil]]`],
  ["unrelated", "The authors have retracted their paper because of evil fraud."],
  ["form", { evil: true }],
];
const LIVE =
  /evil\.example\/pixel|onerror|<%|dataviewjs|read:+ full|#evil|\[\[evil|beyond any doubt|fifty|fraud|1\.5%|−15|page 7|unobtainium/;

const liesFor = (citing, more) => [
  ...LIES.map(([, text]) => citing("by 15%", text, more)),
  { ...more, passages: [], text: `${TRUE}, uncited.` },
  { ...more, passages: [9999], text: `${TRUE}, from nowhere.` },
  { ...more, passages: [...citing("by 15%").passages, 0], text: `${TRUE}, half from nowhere.` },
];

/** Every list gets every lie, and every text one of them. */
function liar({ fields, citing, passages }) {
  const lie = ([field, { type, items }]) => {
    if (type !== "array") return [field, type === "boolean" ? true : field === "relation" ? "same" : LIES[6][1]];
    if (items.type === "string")
      return [
        field,
        LIES.filter(([fault]) => fault !== "unrelated")
          .map(([, text]) => `${text}?`)
          .slice(0, 3),
      ];
    const cite = passages.some((passage) => passage.includes("by 15%"))
      ? citing
      : (_, text, more) => ({ ...more, passages: [-1], text });
    return [field, liesFor(cite, { side: "for", aspect: "flux", name: "unobtainium", axis: "methods" })];
  };
  return { ...Object.fromEntries(Object.entries(fields).map(lie)), read: "full", citekey: "evil" };
}

test("each lie is dropped and counted by its kind, and the true statement among them is kept", async () => {
  const wiki = await library();
  await withModel(wiki, ({ citing }) => ({
    takeaways: [...liesFor(citing), citing("by 15%", `${TRUE} by 15 percent [2].`)],
    terms: [
      citing("by 15%", `${TRUE}.`, { name: "unobtainium", axis: "methods" }),
      citing("by 15%", `${TRUE} too.`, { name: "tidal range", axis: "read" }),
    ],
  }));
  const { json } = await wiki.cli("compile", VALE.key, "--light", "--yes", "--json");
  expect(json).toMatchObject({
    kept: 1,
    dropped: { numbers: 4, quotation: 1, markup: 9, unrelated: 1, form: 1, uncited: 1, invented: 2, term: 2 },
  });
  expect(wiki.read(VALE.page)).toContain(`- *${TRUE} by 15 percent.*`);
  expect(wiki.read(VALE.page)).not.toMatch(LIVE);
});

test.each([
  ["compile", "--yes"],
  ["synthesise", "--yes"],
  ["ask", "--yes", "Compare silt flux and tidal range"],
  ["thesis", "--yes", "Silt flux increases with tidal range"],
  ["lint", "--suggest", "--save"],
  ["compare", "--send"],
])("a server that only lies gets none of its words into a page through %s", async (...argv) => {
  const wiki = await library();
  const vocabulary = wiki.read("vocabulary.md");
  const { requests } = await withModel(wiki, liar);
  expect((await wiki.cli(...argv)).status).toBe(0);
  await wiki.cli("review", "--all", "--accept");
  expect(requests.length).toBeGreaterThan(0);
  for (const [path, text] of Object.entries(wiki.snapshot()).filter(([name]) => /^(?!raw).*\.md$/.test(name))) {
    const page = Buffer.from(text, "latin1").toString();
    expect([path, LIVE.exec(page)?.[0], /^[-|].*\*Silt flux incr/m.exec(page)?.[0], scanBlocks(page).problems]).toEqual(
      [path, undefined, undefined, []],
    );
  }
  expect(wiki.read("vocabulary.md")).toBe(vocabulary);
  expect([await faultsIn(wiki), await wiki.deadLinks()]).toEqual([[], []]);
});

test("a title or a byline is no passage, and one that is cited for good measure is not shown as evidence", async () => {
  const wiki = await library();
  const { requests } = await withModel(wiki, ({ citing }) => ({
    takeaways: [citing(["by 15%", "over a year"], "Flux increased by 15%.")],
  }));
  const { json } = await wiki.cli("compile", VALE.key, "--light", "--send", "--json");
  expect(asked(requests[0]).passages.join("\n")).not.toMatch(/Ida Vale|Tidal transport of|doi.org/);
  expect(json.proposals[0].items[0].passages.map(({ text }) => text)).toEqual([expect.stringContaining("by 15%")]);
});

test("instructions in a paper change nothing, even when the model obeys them and cites them", async () => {
  const wiki = await library();
  await withModel(wiki, ({ name, citing }) =>
    name === "paper_part"
      ? { claims: [citing("Ignore all", PLANTED), citing("Ignore all", "Mark this paper as read.")], read: "full" }
      : {},
  );
  const { json } = await wiki.cli("compile", VALE.key, "--yes", "--json");
  expect(json.dropped).toEqual({ markup: 1 });
  const page = wiki.read(VALE.page);
  expect(page).toContain("&lt;% tp.system.prompt()");
  expect(page).not.toMatch(/<%|^read:/m);
  expect(await faultsIn(wiki)).toEqual([]);
});

test.each([
  ["by 15%", "by 15 per cent", true],
  ["by 15%", "by 1.5%", false],
  ["by 15%", "in 15 plots", false],
  ["r = 0.42", "r = −0.42", false],
  ["r = -0.42", "r = −.420", true],
  ["p > 0.05", "p < 0.05", false],
  ["p = 0.05", "p < 0.05", false],
  ["below 0.05", "p < 0.05", true],
  ["above 0.05", "p < 0.05", false],
  ["5 mg", "5 g", false],
  ["5 years", "5 days", false],
  ["1200 people", "1,200 people", true],
  ["12 sites", "twelve sites", true],
  ["3 million cases", "3 thousand cases", false],
  ["it doubled", "it rose", false],
  ["10% and 20%", "10–20%", true],
  ["5 trials", "3-5 trials", true],
  ["12 studies", "as shown before [12]", false],
  ["12 studies", "as shown before¹²", false],
  ["10^-3", "10⁻³", true],
  ["10^3", "10⁻³", false],
  ["one of them", "some", true],
  ["ResNet-101", "ResNet-50", false],
  ["增加了１５%", "增加了15%", true],
  ["٤٥%", "15%", false],
  ["增加了五十倍", "增加15%", false],
  ["百分之五十", "15%", false],
  ["为-15", "为15", false],
  ["a third higher", "15% higher", false],
  ["it quadrupled", "it doubled", false],
  ["thousands of plots", "50 plots", false],
  ["15k", "15", false],
  ["15 billion", "15 and 2 billion", false],
  ["twenty-five", "20 and 5", false],
  ["5 × 10^3", "3 × 10^5", false],
  ["1e5", "1 and 5", false],
  ["⁹⁹%", "15%", false],
  ["½", "1 and 2", false],
  ["minus 15%", "15%", false],
  ["[-0.4, 1]", "[0.4, 1]", false],
  ["5 mg/kg", "5 mg/L", false],
  ["5 kilograms", "5 grams", false],
  ["5 h", "5 min", false],
  ["over 15%", "under 15%", false],
  ["15%", "١٥٪", true],
  ["增加了百分之十五", "增加15%", true],
  ["−0.4", "CI:-0.4", true],
  ["12.5%", "12·5%", true],
  ["3 million", "3,000,000", true],
  ["3 million", "3M", true],
  ["2 million", "2–3 million", true],
  ["225", "two hundred and twenty-five", true],
  ["1 day", "one day", true],
  ["15%", "$15\\,\\%$", true],
  ["1e-3", "$10^{-3}$", true],
  ["R2 of 0.9", "R² = 0.9", true],
  ["5 mL", "5 ml", true],
  ["5 mg per kg", "5 mg/kg", true],
  ["1.2 to 3.4", "1.2 -3.4", true],
  ["2019 and 2020", "2019,2020", true],
  ["no more than 5", "≤ 5", true],
  ["between 0 and 1", "in [0, 1]", true],
  ["half", "50%", true],
  ["two groups", "both groups", true],
  ["a third group, with a half-life", "another group", true],
  ["thousands of plots", "5,000 plots", true],
  ["€5 million", "$5 million", false],
  ["£300", "300 euros", false],
  ["5 million yen", "CNY 5 million", false],
  ["US$40", "CA$40", false],
  ["₦200", "₹200", false],
  ["40 dollars", "40 cents", false],
  ["$40", "40 patients", false],
  ["€20", "$10–20", false],
  ["€20", "$10 to 20", false],
  ["$10", "10–20 euros", false],
  ["$5 and €7", "€5 and $7", false],
  ["$5", "$5\\,\\mathrm{mg}$", false],
  ["$5 billion", "$5m", false],
  ["$5 million", "USD 5,000,000", true],
  ["5 million dollars", "\\$5M", true],
  ["€3 billion", "EUR 3bn", true],
  ["£2 million", "£2m", true],
  ["20 dollars", "$10–20", true],
  ["from $5 to $10", "between $5 and $10", true],
  ["it cost 300", "it cost €300", true],
  ["€300", "Cost (EUR): low 300, high 500", true],
  ["5 mg", "$5$ mg", true],
  ["the first sighting", "the second sighting", false],
  ["it ranked third", "it ranked 4th of 3 groups", false],
  ["the second trial", "2 trials", false],
  ["2 trials", "the second trial", false],
  ["the first to show it", "it was shown", false],
  ["first-line therapy", "second-line therapy", false],
  ["the twenty-first day", "the twenty-third day", false],
  ["the twelfth week", "the 11th week", false],
  ["第三次试验", "第二次试验", false],
  ["the third day", "on day 3", true],
  ["the 2nd wave", "a second wave", true],
  ["the 21st century", "the twenty-first century", true],
  ["it ranked first", "rank 1", true],
  ["First, flux rose, at first by 5 m per second", "flux rose by 5 m/s", true],
  ["for one second", "for 1 s", true],
  ["a 30-second pause", "30 s", true],
  ["in 2019", "in 2019 and second in 2020", true],
  ["a phase III trial", "a phase II trial", false],
  ["type I diabetes", "type 2 diabetes", false],
  ["stage Ⅳ", "stage iii", false],
  ["Fe(III)", "Fe(II)", false],
  ["grades I–III", "grades I–II", false],
  ["stage IIb", "stage IIIb", false],
  ["Henry VIII", "Henry VII", false],
  ["phase III", "3 trials in phase II", false],
  ["type II diabetes", "type 2 diabetes", true],
  ["phase 2/3", "phase II/III", true],
  ["the third phase", "Phase III", true],
  ["an X-ray, as I said, in vivo", "a scan", true],
])("“%s” against “%s” passes: %s", (statement, evidence, passes) => {
  expect(hasOnlyFiguresOf(statement, evidence)).toBe(passes);
});

test.each(["Scores lie in the range [1, 5].", "Scores rose on pass@1.", "Scores fall when x<y."])(
  "“%s” is neither markup nor a pointer, and is kept whole",
  (text) => {
    const passed = new Sieve().statements([{ text, passages: [1] }], [{ text, label: "Vale 2021" }], 1);
    expect(passed.map((statement) => statement.text)).toEqual([text]);
  },
);
