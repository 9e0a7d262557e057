import { body, byline, headerOf, line, lines, paperWith, title } from "./pages";

const TEXT = [
  "We measured the silt in an estuary over a year of tides, with a sonar and with",
  "traps on the bed. The flux fell with each kilometre from the open sea.",
];
const ABSTRACT = TEXT.join(" ");
const small = { size: 9 };

test.each(["Abstract", "A B S T R A C T", "Summary", "Résumé", "Resumen", "Zusammenfassung", "摘 要"])(
  "an abstract stands under the label %s",
  (label) => {
    expect(paperWith(line(label, 200), lines(TEXT, 215, small)).abstract).toBe(ABSTRACT);
  },
);

test("a label may open the first line, and keywords end the abstract", () => {
  const work = paperWith(lines([`Abstract—${TEXT[0]}`, TEXT[1], "Index Terms—silt, tidal flux, sonar."], 200, small));
  expect(work).toMatchObject({ abstract: ABSTRACT, keywords: ["silt", "tidal flux", "sonar"] });
});

test("an abstract without a label is the paragraph that is set apart", () => {
  expect(paperWith(lines(TEXT, 215, small)).abstract).toBe(ABSTRACT);
  expect(paperWith().abstract).toBeNull();
});

test("thanks and disclaimers are no abstract", () => {
  for (const opening of [
    "This work was funded by the Silt Trust, and",
    "The views expressed are those of the authors, and",
  ])
    expect(paperWith(lines([`${opening} ${TEXT[0].toLowerCase()}`, TEXT[1]], 215, small)).abstract).toBeNull();
});

test("a structured abstract keeps its parts", () => {
  const parts = [lines([`Background: ${TEXT[0]}`, TEXT[1]], 215, small), line("Results: It fell.", 248, small)];
  expect(paperWith(line("Abstract", 200), ...parts).abstract).toBe(`Background: ${ABSTRACT}\n\nResults: It fell.`);
});

test("an abstract goes on overleaf", () => {
  const first = [title(), byline(), line("Abstract", 680), line(TEXT[0], 700, small)];
  expect(headerOf([first, [line(TEXT[1], 90, small), body()]]).work.abstract).toBe(ABSTRACT);
});

test("keywords may stand one to a line beside the abstract", () => {
  const side = lines(["Keywords:", "Silt", "Tidal flux"], 215, { size: 8 });
  const work = paperWith(side, lines(["Abstract", ...TEXT], 203, { size: 9, x: 200 }));
  expect(work).toMatchObject({ abstract: ABSTRACT, keywords: ["Silt", "Tidal flux"] });
});

test("of two abstracts, the one in the title's language is taken", () => {
  const other = lines(
    ["Medimos o lodo de um estuário durante um ano de marés, com um sonar e com", "armadilhas no leito."],
    215,
    small,
  );
  const own = `The tidal transport of fine silt is slow. ${TEXT[1]}`;
  expect(paperWith(line("Resumo", 200), other, line("a b s t r a c t", 260), line(own, 275, small)).abstract).toBe(own);
});
