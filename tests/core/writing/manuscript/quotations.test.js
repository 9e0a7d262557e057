import { FLOOD, SETTLED, desk } from "./desk";

const quoting = (words, cite = "[@vale2021tidal]") => `They write that “${words}” ${cite}.\n`;
const inTex = (words, cite = "\\cite{vale2021tidal}") => `They write that \`\`${words}'' ${cite}.\n`;

let wiki;
beforeAll(async () => (wiki = await desk()), 30_000);

test("a true quotation on the right page gives no finding, and is counted", async () => {
  const { findings, coverage, files, cited } = await wiki.check(quoting(SETTLED, "[@vale2021tidal, p. 102]"));
  expect([findings, files, cited]).toEqual([[], ["../draft.md"], 1]);
  expect(coverage).toContain("Quotations: 1 found.");
});

test("a changed number is an error with its range, the comparison and the page", async () => {
  const wrong = SETTLED.replace("1.5", "15");
  const text = `# One\n\n${quoting(wrong)}`;
  const [{ range, comparison, ...finding }] = (await wiki.check(text)).findings;
  expect(finding).toMatchObject({ code: "misquotation", severity: "error", line: 3, evidence: { page: 2 } });
  expect(text.slice(range.from, range.to)).toBe(wrong);
  expect(comparison.paper.marks.map(({ from, to }) => comparison.paper.text.slice(from, to))).toEqual(["1.5"]);
});

test.each([
  [
    "a number",
    "Most of the *fine* silt settled\nwithin **15** hours of slack water",
    "Most of the *fine* silt settled\nwithin **1.5** hours of slack water",
  ],
  [
    "an added word",
    "Most of the fine silt *never* settled within 1.5 hours of slack water",
    "Most of the fine silt settled within 1.5 hours of slack water",
  ],
  [
    "a dropped word",
    "*Most* of the silt settled within 1.5 hours of slack water",
    "*Most* of the fine silt settled within 1.5 hours of slack water",
  ],
  ["two words", "Most of the coarse\nsand settled within 1.5 hours of slack water in the upper reach", SETTLED],
])("the fix for %s leaves the writer's markup", async (_, wrong, right) => {
  expect(await wiki.fixed(quoting(wrong))).toBe(quoting(right));
});

test("fixes in LaTeX reach a chapter outside the wiki, several at once, and are undone", async () => {
  const flood = FLOOD.replace("40%", "\\emph{40}\\,\\%");
  const wrong = `\ufeff${inTex(flood.replace("40", "4"))}\n${inTex(SETTLED.replace("upper", "lower"))}`.replace(
    /\n/g,
    "\r\n",
  );
  wiki.write("../parts/one.tex", wrong);
  await wiki.fixed("\\input{parts/one}\n", "../main.tex");
  expect(wiki.read("../parts/one.tex")).toBe(`\ufeff${inTex(flood)}\n${inTex(SETTLED)}`.replace(/\n/g, "\r\n"));
  await wiki.open.undo();
  expect(wiki.read("../parts/one.tex")).toBe(wrong);
});

test("after the fix, every seeded change of one word stands again", async () => {
  let state = 7;
  const next = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const wrong = Array.from({ length: 30 }, () => {
    const words = [SETTLED, FLOOD][next(2)].split(" ");
    words[1] = `*${words[1]}*`;
    words.splice(3 + next(words.length - 6), ...[[1], [0, "hardly"], [1, "mud"]][next(3)]);
    return quoting(words.join(" "));
  });
  const fixed = await wiki.fixed(wrong.join("\n"));
  expect(new Set(fixed.replaceAll("*", "").trim().split("\n\n"))).toEqual(
    new Set([SETTLED, FLOOD].map((words) => quoting(words).trim())),
  );
  expect(fixed.match(/\*\w+\*/g)).toHaveLength(30);
});

test("a quotation passes if any work credited has it", async () => {
  expect(await wiki.codes(quoting(SETTLED, "[@reed2024mud; @vale2021tidal]"))).toEqual([]);
});

test("a miscredited quotation is said to stand in the other work, and the fix cites that", async () => {
  const own = await desk();
  const words = "Dunes on the bed moved seaward by four metres in every year of the survey";
  await own.ingest(
    `---\ntitle: Dunes of the outer bank\nauthor: Una Holt\npublished: 2020-01-01\n---\n## Abstract\n\n${words}.\n`,
  );
  const text = (key) => `${quoting(words, `[@${key}]`)}\nSee also [@holt2020dunes].\n`;
  expect((await own.check(text("vale2021tidal"))).findings[0].message).toMatch(/It stands in Holt 2020/);
  expect(await own.fixed(text("vale2021tidal"))).toBe(text("holt2020dunes"));
});

test.each([
  ["the work's title", "See “Tidal transport of fine silt” [@vale2021tidal]."],
  ["words with no citation", "A ferryman told us that “the river has moved since my father's day”."],
])("%s raise no alarm", async (_, text) => {
  expect(await wiki.codes(text)).toEqual([]);
});

test("an invented quotation is an error, and one that cannot be checked is listed and counted", async () => {
  const words = "no gauge survived the storms of that long winter";
  const { findings, coverage } = await wiki.check(`${quoting(words)}\n${quoting(words, "[@reed2024mud]")}`);
  expect(findings.map(({ code, severity }) => [code, severity])).toEqual([
    ["misquotation", "error"],
    ["unverifiable-quotation", "info"],
  ]);
  expect(coverage).toContain("Unverifiable: 1 because no copy of the work is kept.");
});

test("the same misquotation twice is two findings, whose ids survive an edit above them", async () => {
  const twice = `${quoting(SETTLED.replace("1.5", "15"))}\n`.repeat(2);
  const ids = async (text) => (await wiki.check(text)).findings.map(({ id }) => id);
  const before = await ids(twice);
  expect(new Set(before).size).toBe(2);
  expect(await ids(`A new opening.\n\n${twice}`)).toEqual(before);
});

test("a wrong page is corrected in the writer's own form", async () => {
  expect(await wiki.fixed(quoting(FLOOD, "[@vale2021tidal, pp. 101–102]"))).toBe(
    quoting(FLOOD, "[@vale2021tidal, p. 103]"),
  );
  const tex = (page) => inTex(SETTLED, `\\cite[p.~${page}]{vale2021tidal}`);
  expect(await wiki.fixed(tex(2), "../draft.tex")).toBe(tex(102));
});

test.each(["pp. 101–3", "pp. 99, 103", "p. 102 ff.", "sec. 2"])("the locator %s is not faulted", async (locator) => {
  expect(await wiki.codes(quoting(FLOOD, `[@vale2021tidal, ${locator}]`))).toEqual([]);
});

test("words that stand on several pages may be cited to any of them", async () => {
  expect(await wiki.codes(quoting("Gauges were read at dawn and again at dusk", "[@vale2021tidal, p. 104]"))).toEqual(
    [],
  );
});
