import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { paperPdf } from "../../../support/pdf";
import { FLOOD, SETTLED, desk } from "./desk";

const INVENTED = "No gauge survived the storms of that long winter";
const LIST = "\n\n## References\n\n- Vale, I., & Moor, B. (2021). Tidal transport of fine silt. Estuarine Studies.\n";

let wiki;
beforeAll(async () => (wiki = await desk()), 30_000);
const found = async (...given) =>
  (await wiki.check(...given)).findings
    .filter(({ code }) => code !== "unbacked-claim")
    .map(({ code, severity }) => `${code} ${severity}`);

test.each([
  ["error", "It took “15 hours” [@vale2021tidal]."],
  ["error", "They give “p > 0.001” for size [@vale2021tidal]."],
  ["error", "The gain was “60.3%” [@vale2021tidal]."],
  ["error", `@vale2021tidal conclude in their paper “${INVENTED}”.`],
  ["error", `In the report “${INVENTED}” [@vale2021tidal].`],
  ["error", `They report ‘${INVENTED}. Most were lost in the reeds’ [@vale2021tidal].`],
  ["error", `They argue that “${INVENTED}” (cf. @vale2021tidal).`],
  ["error", `As we read in Vale and Moor (2021), “${INVENTED}”.${LIST}`],
  ["error", `Vale and Moor (2021) kept gauges. They end with “${INVENTED}” (p. 102).${LIST}`],
  ["error", `Vale and Moor (2021) kept gauges. It was cold. “${INVENTED}” (ibid., p. 102).${LIST}`],
  ["error", `Vale and Moor (2021) saw “muddy water” (p. 102).${LIST}`],
  ["warning", `I call this a “long quiet burial of the harbour” (cf. Vale & Moor, 2021).${LIST}`],
  ["warning", `Unlike Vale and Moor (2021), I ask “who pays for the dredging of a harbour?” here.${LIST}`],
  ["warning", "We searched for “silt AND harbour AND dredging” following @vale2021tidal."],
  ["warning", "A ferryman told me “the river has moved since my father's day”, which agrees with @vale2021tidal."],
  ["info", "This “natural laboratory” is well studied [@vale2021tidal]."],
  ["info", "The book “Harbours of the northern coast” has more [@vale2021tidal]."],
  ["info", "Silt moves [@vale2021tidal]. A ferryman told us that “the river has moved since my father's day”."],
])("words that are not in the work give one %s: %s", async (severity, text) => {
  expect(await found(text)).toEqual([`misquotation ${severity}`]);
});

test("a doubtful quotation says what to do, and is counted apart", async () => {
  const { findings, coverage } = await wiki.check("This “natural laboratory” is well studied [@vale2021tidal].");
  expect(findings).toMatchObject([{ line: 1, message: expect.stringMatching(/If it is a term .* dismiss this\.$/) }]);
  expect(coverage).toContain("Quotations: 1 not there but perhaps a term or another's words.");
});

test.each([
  (page) => `Vale and Moor (2021) say that “${FLOOD}” (p. ${page}).${LIST}`,
  (page) => `Vale and Moor (2021, p. 104) kept gauges. “${FLOOD}” (ibid., p. ${page}).${LIST}`,
  (page) => `Vale and Moor (2021) write:\n\n> ${FLOOD} (p. ${page})${LIST}`,
])("a page that follows its quotation apart from the citation is checked and corrected (%#)", async (text) => {
  expect(await found(text(103))).toEqual([]);
  expect(await wiki.fixed(text(101))).toBe(text(103));
});

test("words quoted at second hand belong to the work that they are cited in", async () => {
  expect(await found(`It is “${SETTLED}” (Frost et al., 1990, as cited in Vale & Moor, 2021, p. 102).${LIST}`)).toEqual(
    [],
  );
  expect(await found(`Frost (1990; quoted in Vale & Moor, 2021) saw it.${LIST}`)).toEqual([]);
});

test("an undated work is cited as n.d., and an entry may leave out a subtitle but not change it", async () => {
  const own = await desk();
  own.set("reed2024mud", { year: null, title: "Settling of mud: A year among the reeds" });
  own.set("reed2024roots", { title: "Roots and banks: How the one holds the other together" });
  const codes = (title) =>
    own.codes(
      `Mud (Reed, n.d.).\n\n## References\n\n- Reed, N. (n.d.). Settling of mud: A year among the reeds.\n- Reed, N. (2024). ${title}. Marshes.\n`,
    );
  expect(await codes("Roots and banks")).toEqual([]);
  expect(await codes("Roots and banks: A reply to my critics")).toEqual(["untied-reference"]);
});

test("citing the work that has the words gives its page, or drops the other's", async () => {
  const own = await desk();
  const dunes = "Dunes on the bed moved seaward by four metres in every year of the survey";
  await own.ingest(
    `---\ntitle: Dunes of the bank\nauthor: Una Holt\npublished: 2020-01-01\n---\n## Abstract\n\n${dunes}.\n`,
  );
  const both = "\n\nSee [@holt2020dunes; @vale2021tidal].\n";
  expect(await own.fixed(`“${dunes}” [@vale2021tidal, p. 102].${both}`)).toBe(`“${dunes}” [@holt2020dunes].${both}`);
  const tex = (cite) => `\`\`${dunes}'' \\cite${cite}.\n\n\\cite{holt2020dunes}\n`;
  expect(await own.fixed(tex("[p.~102]{vale2021tidal}"), "../a.tex")).toBe(tex("{holt2020dunes}"));
  const ice = { title: "Ice in the inlet", authors: "Per Frost", year: 2018, doi: "10.5555/ice.1" };
  const page = ["# Results", "Ice formed early in the inlet and broke up late in the spring. ".repeat(22)];
  own.write("inbox/ice.pdf", paperPdf({ ...ice, pages: [page, page, page] }));
  await own.run(ingest([]));
  expect(await own.fixed(`“${FLOOD}” [@frost2018ice, p. 7].${both}`)).toBe(
    `“${FLOOD}” [@vale2021tidal, p. 103].${both}`,
  );
});

test("a quotation found only in the preprint of a published work is a suggestion", async () => {
  const own = await desk();
  const { copies } = (await (await own.open.scratch()).page("sources/vale2021tidal.md")).record;
  own.record("vale2021tidal", { copies: copies.map((copy) => ({ ...copy, version: "v1" })) });
  expect((await own.check(`“${FLOOD}” [@vale2021tidal, p. 7].`)).findings).toMatchObject([
    {
      code: "cited-preprint",
      severity: "info",
      message: expect.stringMatching(/only in a preprint .* Estuarine Studies/),
    },
  ]);
  expect(await own.codes(`“${INVENTED}” [@vale2021tidal].`)).toEqual(["unverifiable-quotation"]);
});
