import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { WORD_SYMBOLS } from "../../../../src/core/formats/bibtex/symbols";
import { correctionOf } from "../../../../src/core/writing/manuscript/correction";
import { hasUnprintable, texSpelling } from "../../../../src/core/writing/manuscript/read/latex/spelling";
import { applySplices } from "../../../../src/core/markdown/splice";
import { describeWith } from "../../../support/programs";
import { desk } from "./desk";
import { keysOf, latex, readFiles } from "./read/reading";

/** The paper's words, the quotation as it was typed, and as it is corrected. */
const CASES = [
  ["Only cores of length ≥ 60 cm were kept for the second survey", "length $\\leq$ 60", "length $\\geq$ 60"],
  ["The mud released much α-ketobutyrate during the first warm week", "much $\\beta$-keto", "much $\\alpha$-keto"],
  ["The share of clay is <2% of all the sediment in the channel", "is 2\\% of", "is $<$2\\% of"],
  ["Ice formed on the flats at −4 degrees in both of the winters", "at 4 degrees", "at $-$4 degrees"],
  ["Each sample was then treated with γ radiation for a whole day", "with blue radiation", "with $\\gamma$ radiation"],
];
const RIGHT = ["length ≥ 60", "much α-keto", "is <2% of", "at −4 degrees", "with γ radiation"];
const document = (body) => `\\documentclass{article}\n\\begin{document}\n${body}\n\\end{document}\n`;
const quoting = (which) =>
  CASES.map((one, index) => `\`\`${one[0].replace(RIGHT[index], () => one[which])}'' \\cite{holt2020dunes}.`);

let wiki, fixed;
beforeAll(async () => {
  wiki = await desk();
  const text = CASES.map(([words]) => `${words}.`).join(" ");
  await wiki.ingest(
    `---\ntitle: Dunes of the bank\nauthor: Una Holt\npublished: 2020-01-01\n---\n## Abstract\n\n${text}\n`,
  );
  const typed = quoting(1);
  fixed = await wiki.fixed(document(typed.join("\n\n")), "../fixed.tex");
}, 30_000);

test("a fix spells the paper's signs as TeX does, and the quotations then stand", async () => {
  expect(fixed).toBe(document(quoting(2).join("\n\n")));
  expect((await wiki.report("../fixed.tex")).coverage).toContain("Quotations: 5 found.");
});

async function corrected(typed, words) {
  const manuscript = await latex(`\`\`${typed}''`);
  const splices = correctionOf(manuscript, manuscript.quotations[0], {
    corrected: words,
    marks: [],
    stands: () => false,
  });
  return splices && applySplices(manuscript.files.get("draft.tex"), splices).slice(2, -2);
}

test.each([
  ["about $\\approx$ 12 tonnes", "about 12 tonnes", "about 12 tonnes"],
  ["where $a<b$ holds", "where a≥b holds", "where $a\\geq b$ holds"],
  ["where \\(p < 1\\) holds", "where p ≤ 1 holds", "where \\(p \\leq 1\\) holds"],
  ["the $\\alpha$ decays", "the α particle decays", "the $\\alpha$ particle decays"],
  ["a plot of 4 m in all", "a plot of 4 m² in all", "a plot of 4 m\\textsuperscript{2} in all"],
  ["it weighs \\SI{2}{g} now", "it weighs <2 g now", null],
  ["it is a star now", "it is a ★ now", null],
  ["it is a star now", "it is a [star now", null],
])("“%s” is corrected to “%s” soundly or not at all", async (typed, words, expected) => {
  expect(await corrected(typed, words)).toBe(expected);
});

describeWith("latex", "texlive-latex-base", () => {
  test("compiles a fixed file, and every sign that a fix may write", () => {
    const signs = [...WORD_SYMBOLS.values(), ..."−°′″µ∆⩽⩾<>|‰–’é", "10⁻³", "CO₂", "50% & more"];
    const spelt = signs.flatMap((sign) => [texSpelling(`a${sign}b`, false), `$${texSpelling(`a${sign}b`, true)}$`]);
    wiki.write(
      "../all.tex",
      fixed.replace("\\end", () => `${spelt.filter((tex) => !hasUnprintable(tex, "")).join("\n")}\n\\end`),
    );
    const { status, stdout } = spawnSync("latex", ["-interaction=nonstopmode", "all.tex"], {
      cwd: dirname(wiki.root),
      encoding: "utf8",
    });
    expect([stdout.match(/^!.*\n.*/gm), status]).toEqual([null, 0]);
  });
});

test("quantities are read as siunitx prints them", async () => {
  const { quotations } = await latex(
    "``\\qty{240}{\\gram}, \\SI{4}{h}, \\SI[mode=text]{20}{\\kilo\\metre\\per\\hour}, \\qty{5}{\\percent}, \\qtyrange{1}{2}{\\square\\metre} in \\si{\\milli\\litre}''",
  );
  expect(quotations[0].text).toBe("240 g, 4 h, 20 km/h, 5%, 1 m² to 2 m² in mL");
});

test("a command of the writer's own takes in a chapter, wherever it is defined", async () => {
  const manuscript = await readFiles({
    "main.tex": "\\input{macros}\n\\chap{One}{one}\n\\chap{Two}{lost}\n",
    "macros.tex": "\\newcommand{\\chap}[2]{\\chapter{#1}\\input{parts/#2}}\n",
    "parts/one.tex": "Silt \\cite{vale}.\n",
  });
  expect(keysOf(manuscript)).toEqual(["vale"]);
  expect(manuscript.faults).toMatchObject([{ line: 3, message: expect.stringContaining("parts/lost") }]);
});

test("the cite prefix is read in LaTeX, but not in a label", async () => {
  const text =
    "Silt (lib:vale2021tidal) and \\texttt{lib:reed2024mud}, \\cite{lib:moor2019sand}. \\label{lib:a} \\cref{lib:b} % lib:c";
  expect(await wiki.check(text, "../a.tex")).toMatchObject({ findings: [], cited: 3 });
  expect(await wiki.codes("See lib:vale2021tidal\\#e4.", "../a.tex")).toEqual(["unknown-extract"]);
});
