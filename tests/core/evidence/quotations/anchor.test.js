import fc from "fast-check";
import { anchorIn } from "../../../../src/core/evidence/quotations/anchor";

/** A paragraph is "role: text" or body text. `^(…)` is a superscript. */
function paragraphOf(written) {
  const [, role = "body", marked] = /^(?:(margin|note|float|heading): )?(.*)$/.exec(written);
  const raised = [];
  const text = marked.split(/\^\((.*?)\)/).reduce((joined, piece, index) => {
    if (index % 2 === 1) raised.push([joined.length, joined.length + piece.length]);
    return joined + piece;
  });
  return { role, text, raised };
}

const paper = (...pages) =>
  pages.map((page, index) => ({
    page: index + 1,
    label: String(101 + index),
    paragraphs: [page].flat().map(paragraphOf),
  }));
const stands = (page, quotation, options) => anchorIn(paper(page), quotation, options).stands;

test.each([
  ["case and punctuation", "Silt, we found, settles.", "silt we found settles"],
  ["a ligature", "The ﬁne silt ﬂows oﬀ.", "The fine silt flows off."],
  ["curly quotes", "It’s called “slack water” here.", `It's called "slack water" here.`],
  ["accents", "Björn’s naïve résumé", "Bjorn's naive resume"],
  ["a hyphen that was closed", "a wellknown effect", "a well-known effect"],
  ["a line's end as a viewer copies it", "It involves silt.", "It in- volves silt."],
  ["a superscript citation", "Silt settles^(12,13) at slack water.", "Silt settles at slack water."],
  ["a citation after a year", "It rose in 2010^(4) and fell.", "It rose in 2010 and fell."],
  ["a citation that was copied along", "Silt settles.^(12) It stays.", "Silt settles.12 It stays."],
  ["a citation in brackets", "Silt settles [3, 5–7] at slack water.", "Silt settles at slack water."],
  ["the paper's own brackets", "Silt settles [8] at slack water.", "Silt settles [8] at slack water."],
  ["a minus typed as a hyphen", "with r = −0.42 in all", "with r = -0.42 in all"],
  ["an operator typed as a hyphen", "the sum a − b is small", "the sum a - b is small"],
  ["spacing around a sign", "at p<0.05 or 5mg", "at p < 0.05 or 5 mg"],
  ["typed signs", "for n ≥ 3 and 4 ± 2 and 3 × 5", "for n >= 3 and 4 +/- 2 and 3 x 5"],
  ["a raised point", "fell by 1·5% a year", "fell by 1.5% a year"],
  ["an exponent", "about 10^(−3) m^(2) each", "about 10⁻³ m² each"],
  ["an exponent with a caret", "about 10^(3) cells", "about 10^3 cells"],
  ["TeX mathematics", "holds for $\\alpha \\leq 0.05$ always", "holds for α ≤ 0.05 always"],
  ["mathematics that starts with a digit", "a flux of $1.5\\%$ a day", "a flux of 1.5% a day"],
  ["an ellipsis", "Silt, which is fine and grey, settles.", "Silt … settles."],
  ["a bracketed ellipsis", "Silt of all kinds settles.", "Silt [...] settles."],
  ["an omitted clause with a negation of its own", "Silt, which is not sand, settles.", "Silt . . . settles."],
  ["a word in brackets", "Our protocol is safe.", "[The] protocol is safe."],
  ["a letter in brackets", "The tide turns.", "[t]he tide turns"],
  ["an ending in brackets", "The flux increases with depth.", "The flux increas[ed] with depth"],
  ["a remark in brackets", "The tide are high.", "The tide are [sic] high [emphasis not in original]"],
  ["a year that explains", "In that year it rose.", "In that year [2019] it rose."],
  ["a stray space of the PDF", "The estuary is wide. The estu ary is deep.", "The estuary is deep."],
  ["a word that the PDF splits", "Das oben erwähnte Doku ment fehlt.", "Das oben erwähnte Dokument fehlt."],
  ["a font that misnames its signs", "with n ¼ 12 and ð3 þ 4Þ plots", "with n = 12 and (3 + 4) plots"],
  ["Icelandic", "Það er við þá", "það er við þá"],
  ["citations after a name and a bracket", "CO2^(4) and sonar (ADCP)^(7) were used", "CO2 and sonar (ADCP) were used"],
  [
    "omitted names and years",
    "Silt settles (Vale et al., 2021; van Dijk & Moor 2019a, p. 4). Sand moves.",
    "Silt settles. Sand moves.",
  ],
  ["brackets after a year", "In 2019 they rose again.", "In 2019 [the tides] rose again."],
  ["brackets after a sentence that ends in a number", "It took 12. Results were clear.", "[The] results were clear"],
  ["a preposition in brackets", "It settles the upper estuary.", "It settles [in] the upper estuary."],
  ["a negation of another clause", "It is not sand but silt that settles.", "silt that settles"],
  ["a minus set as mathematics", "a slope of $-$4 in all", "a slope of −4 in all"],
  ["Chinese", "我们发现泥沙在平潮时沉降。", "泥沙在平潮时沉降"],
])("it sees through %s", (_, page, quotation) => expect(stands(page, quotation)).toBe(true));

test.each([
  ["Flux fell by 1.5% a day.", "Flux fell by 15% a day."],
  ["Flux fell by 1.5% a day.", "5% a day"],
  ["Flux fell by 1.5% a day.", "Flux fell by 1"],
  ["Flux fell by 1.5% a day.", "Flux fell by 1.5"],
  ["Flux fell by 1.5% a day.", "Flux fell by 1.5 a day."],
  ["It took 1,500 days.", "It took 1.500 days."],
  ["It took 5–10 days.", "It took 510 days."],
  ["It took 5–10 days.", "10 days"],
  ["We used plots 1, 2 and 3.", "We used plots 12 and 3."],
  ["at p < .05 in all", "at p < 05 in all"],
  ["It holds at p < 0.05 in all.", "It holds at p > 0.05 in all."],
  ["It holds at p ≤ 0.05 in all.", "It holds at p < 0.05 in all."],
  ["It holds at p < 0.05 in all.", "0.05 in all"],
  ["It holds if a ≠ b.", "It holds if a = b."],
  ["The slope was −0.42 in all.", "The slope was 0.42 in all."],
  ["The slope was – 0.42 in all.", "The slope was 0.42 in all."],
  ["The slope was −0.42 in all.", "0.42 in all"],
  ["The slope was 0.42 in all.", "The slope was -0.42 in all."],
  ["the sum a − b is small", "the sum a b is small"],
  ["We counted CD4+ cells.", "We counted CD4 cells."],
  ["about 10^(3) cells", "about 103 cells"],
  ["about 10^(3) cells", "about 10 cells"],
  ["about 10^(−3) cells", "about 10³ cells"],
  ["an area of 5 km^(2) was mapped", "an area of 5 km was mapped"],
  ["an area of 5 km^(2) was mapped", "an area of 5 km"],
  ["dated by ^(14)C in peat", "dated by C in peat"],
  ["We gave 5 mg a day.", "We gave 5 g a day."],
  ["We gave 5 mM of salt.", "We gave 5 mm of salt."],
  ["We gave 5 µg a day.", "We gave 5 mg a day."],
  ["We gave 5 mg/kg a day.", "We gave 5 mg"],
  ["It costs $5 or $6 a day.", "It costs 5 or 6 a day."],
  ["The drug is unsafe in children.", "The drug is safe in children."],
  ["The drug is unsafe in children.", "safe in children"],
  ["a non-significant rise in flux", "significant rise in flux"],
  ["The diet was gluten-free.", "The diet was gluten"],
  ["We can't tell.", "We can"],
  ["They were not able to swim. A notable fact.", "They were notable to swim."],
  ["It is a symmetric wave, or asymmetric.", "It is asymmetric wave"],
  ["We asked the therapist.", "We asked the the rapist."],
  ["The drug is not safe.", "The drug is safe."],
  ["No effect was found.", "Effect was found."],
  ["The drug is not safe.", "The drug is … safe."],
  ["There is no sign in any of the twelve long trials that it is safe.", "There is … it is safe."],
  ["The drug is safe.", "The drug is [not] safe."],
  ["The drug is not safe.", "The drug is [very] safe."],
  ["The drug is safe now.", "The drug is [un]safe now."],
  ["The drug is safe now.", "The drug is [unsafe] now."],
  ["All trials agree.", "[Not] all trials agree."],
  ["Flux fell by 1.5% a day.", "Flux fell by [15%] a day."],
  ["It holds at p < 0.05 in all.", "It holds at p [>] 0.05 in all."],
  ["Silt settles [8] at slack water.", "Silt settles [9] at slack water."],
  ["Silt settles [8, 9] at slack water.", "Silt settles [9, 9] at slack water."],
  ["Silt settles [8] only at slack water.", "Silt settles [8] at slack water."],
  ["The FAO [Food and Farm Office] agrees.", "The FAO [Food Office] agrees."],
  ["the term c2a^(2) is small", "the term c2a is small"],
  ["the term (a + b)^(2) is small", "the term (a + b) is small"],
  ["about 2 × 10 ^(5) cells", "about 2 × 10 cells"],
  ["it takes O((log n)^(2) (log log n)) steps", "it takes O((log n) (log log n)) steps"],
  ["the term c4a^(4) is small", "the term c4a is small"],
  ["an area of 0.9 mm ^(2) was seen", "an area of 0.9 mm was seen"],
  ["It weighed 240 g in all.", "It weighed 240 [kg] in all."],
  ["It took 4 h.", "It took 4 [days]."],
  ["It took 4 h in all.", "It took [4 days] in all."],
  ["The 82-kilometre road is old.", "The 82 [mile] road is old."],
  ["We found 85 animals there.", "We found [eight hundred] animals there."],
  ["They differed significantly in size.", "They differed [in] significantly in size."],
  ["by season (p = 0.371) and size (p = 0.005)", "by season (p … 0.005)"],
  ["It fell by 1.5% here and 4% there.", "It fell by … 4% there."],
  ["We gave 5 mg to rats of 2 kg each.", "We gave 5 … kg each."],
  ["We did not observe higher rates of surgery.", "higher rates of surgery"],
  ["It rose (January 2020) again.", "It rose again."],
  ["It rose (by 4% in 2020) again.", "It rose again."],
  ["a slope of $-$4 in all", "a slope of 4 in all"],
  ["Sand moves first, and then silt settles.", "silt settles … Sand moves"],
  [`Sand moves. ${"Nothing else happens here. ".repeat(50)}Silt settles.`, "Sand moves … Silt settles"],
  ["Silt of all kinds settles.", "Silt [sic] settles."],
  ["我们发现泥沙不沉降。", "泥沙沉降"],
  ["Silt settles.", "…"],
])("“%s” does not bear out “%s”", (page, quotation) => expect(stands(page, quotation)).toBe(false));

describe("across pages", () => {
  const text = paper(
    ["heading: 3.2 Flux", "We saw that the silt is un-", "note: 4 See the appendix for the traps.", "margin: 101"],
    ["margin: Estuarine Studies", "float: Figure 2. Traps.", "stable on steep banks."],
  );

  test("a sentence is found past footnotes, running heads and figures, with its place and wording", () => {
    expect(anchorIn(text, "the silt is unstable on steep banks")).toEqual({
      stands: true,
      page: 1,
      label: "101",
      section: "3.2 Flux",
      end: { page: 2, label: "102" },
      wording: "the silt is unstable on steep banks",
    });
  });

  test("half of a broken word is no word", () => {
    expect(anchorIn(text, "stable on steep banks").stands).toBe(false);
  });

  test("a footnote can be quoted", () => {
    expect(anchorIn(text, "See the appendix for the traps.").stands).toBe(true);
  });

  test("of two places, the one on the page asked for is given", () => {
    const twice = paper("Silt settles.", "Silt settles.");
    expect([anchorIn(twice, "Silt settles").page, anchorIn(twice, "Silt settles", { page: 2 }).page]).toEqual([1, 2]);
  });
});

test("a negation may stand in the writer's own words before the quotation", () => {
  expect(
    stands("It was not significant at any depth.", "significant at any depth", { lead: "They found it not" }),
  ).toBe(true);
});

test.each(["It is no surprise that rates", "Roads do not help, and rates"])(
  "“%s” denies nothing that follows",
  (lead) => {
    expect(stands("Rates did not differ between seasons.", "differ between seasons", { lead })).toBe(false);
  },
);

test("words from a viewer get the paper's exponents, and lose its footnote marks", () => {
  const found = anchorIn(
    paper("Some 10^(3) grains (or more) settle.^(7) Few rise."),
    "103 grains (or more) settle.7 Few",
    { asCopied: true },
  );
  expect(found.wording).toBe("10³ grains (or more) settle. Few");
});

describe("the nearest passage", () => {
  const text = paper(
    "Sand moves first.",
    "In spring, the flux of silt fell by 1.5% per kilometre of the estuary. Then it rose.",
  );
  const marked = (words, marks) => marks.map(({ from, to }) => words.slice(from, to));

  test("is given with its page, the words that differ and the quotation as it should be", () => {
    const quotation = "The flux of silt fell by 15% per kilometre.";
    const { nearest } = anchorIn(text, quotation);
    expect(nearest).toMatchObject({
      page: 2,
      showsChange: true,
      corrected: "the flux of silt fell by 1.5% per kilometre.",
    });
    expect([marked(nearest.text, nearest.marks), marked(quotation, nearest.quotationMarks)]).toEqual([
      ["1.5%"],
      ["15%"],
    ]);
  });

  test("mends only the piece that is wrong", () => {
    expect(anchorIn(text, "In spring … silt rose by 1.5% per kilometre").nearest.corrected).toBe(
      "In spring … silt fell by 1.5% per kilometre",
    );
  });

  test("shows no change when the quotation only goes on past the end of the text", () => {
    expect(
      anchorIn(text, "fell by 1.5% per kilometre of the estuary. Then it rose, as expected").nearest.showsChange,
    ).toBe(false);
  });

  test.each([
    ["sees an inequality whatever its spacing", "It held (p<0.001) in all.", "p > 0.001", "p<0.001"],
    [
      "ends with the sentence",
      "It leads to the death of plants. Thus we stop.",
      "It leads to the death of animals and fungi",
      "It leads to the death of plants",
    ],
    [
      "opens no bracket",
      "It gives ammonia and α-keto acid (Vale 1978).",
      "It gives ammonia and $\\beta$-keto acid",
      "It gives ammonia and α-keto acid",
    ],
    [
      "keeps what follows a long omission",
      "Many studies show this effect (in soil, in water, in sand and in the air of caves). Bacteria matter most.",
      "Many studies show this effect. Bacteria matter most",
      "Many studies show this effect (in soil, in water, in sand and in the air of caves). Bacteria matter most",
    ],
    [
      "takes in the negation",
      "We didn’t observe higher rates of surgery.",
      "higher rates of surgery",
      "didn’t observe higher rates of surgery",
    ],
  ])("%s", (_, page, quotation, corrected) => {
    expect(anchorIn(paper(page), quotation).nearest.corrected).toBe(corrected);
  });

  test("marks the whole of a TeX command", () => {
    const quotation = "patients of age $\\leq$ 60 at diagnosis";
    expect(
      marked(quotation, anchorIn(paper("patients of age ≥ 60 at diagnosis"), quotation).nearest.quotationMarks),
    ).toEqual(["\\leq"]);
  });

  test("is absent when nothing is like it", () => {
    expect(anchorIn(text, "Terns nest on shingle banks in May.").nearest).toBeNull();
  });
});

describe("any true quotation", () => {
  const pick = (list) => fc.constantFrom(...list.split("|"));
  const sentences = fc.record({
    subject: pick("The flux of silt|Mean grain size|Our second estimate|Salinity near the bed"),
    verb: pick("was stable at|was not raised by|never exceeded|is unlikely to reach|rose by"),
    sign: pick("|−|+"),
    whole: fc.integer({ min: 1, max: 999 }),
    fraction: pick("|.5|.05|.42"),
    unit: pick("%| mg| mM| km| mg/kg| °C"),
    bound: pick("<|>|≤|≥|="),
    place: pick("along the upper estuary|during every spring tide|under calm winter weather"),
  });
  const written = ({ subject, verb, sign, whole, fraction, unit, bound, place }) =>
    `${subject} ${verb} ${sign}${whole}${fraction}${unit} (p ${bound} 0.05) ${place}`;
  const other = (list, value, at) => list.filter((each) => each !== value)[at % (list.length - 1)];
  const inWords = (change) => (parts, at) => {
    const words = written(parts).split(" ");
    return change(words, 1 + (at % (words.length - 2))).join(" ");
  };
  const MUTATIONS = {
    digit: (parts, at) => written({ ...parts, whole: parts.whole + 1 + (at % 9) }),
    point: (parts) => written({ ...parts, fraction: parts.fraction === "" ? "0" : parts.fraction.slice(1) }),
    sign: (parts, at) => written({ ...parts, sign: other(["", "−", "+"], parts.sign, at) }),
    inequality: (parts, at) => written({ ...parts, bound: other([..."<>≤≥="], parts.bound, at) }),
    unit: (parts, at) =>
      written({
        ...parts,
        unit: other(["", "%", " mg", " g", " mm", " mM", " km", " Mg", " mg/kg", " °F"], parts.unit, at),
      }),
    negation: (parts) => {
      const { verb } = parts;
      return written({
        ...parts,
        verb: /not |never |un/.test(verb) ? verb.replace(/not |never |un/, "") : `not ${verb}`,
      });
    },
    "swapped words": inWords((words, at) => words.toSpliced(at, 2, words[at + 1], words[at])),
    "dropped word": inWords((words, at) => words.toSpliced(at, 1)),
  };
  /** Broken over two pages at any space, with a citation mark and furniture in the way. */
  const printed = (parts, at) => {
    const words = `${written({ ...parts, subject: `${parts.subject}^(12)` })}. Sand did the same.`.split(" ");
    const cut = 1 + (at % (words.length - 1));
    return paper(
      [`We sampled twice. ${words.slice(0, cut).join(" ")}`, "margin: 7"],
      ["margin: Estuarine Studies", words.slice(cut).join(" ")],
    );
  };
  const holds = (property) =>
    fc.assert(fc.property(sentences, fc.nat(), fc.nat(), property), { seed: 2031, numRuns: 150 });

  test("is found", () => holds((parts, cut) => anchorIn(printed(parts, cut), written(parts)).stands));

  test.each(Object.keys(MUTATIONS))("is refused with another %s, and corrected to one that stands", (name) => {
    holds((parts, cut, at) => {
      const [text, quotation] = [printed(parts, cut), MUTATIONS[name](parts, at)];
      const found = anchorIn(text, quotation);
      expect([quotation, found.stands]).toEqual([quotation, false]);
      expect(anchorIn(text, found.nearest.corrected).stands).toBe(true);
    });
  });
});

describe("a dash beside a number at the end of a page", () => {
  const across = (end, start) => paper([end, "margin: 65"], ["margin: Silt letters", start]);

  test.each([
    ["It was checked by 10-", "fold validation.", "checked by 10-fold validation", "checked by 100-fold validation"],
    ["Levels of IL-", "6 rose in all.", "Levels of IL-6 rose", "Levels of IL-8 rose"],
    ["It took 10-", "20 days in all.", "It took 10-20 days", "It took 1020 days"],
    ["It took 10-", "20 days in all.", "It took 10-20 days", "It took 10 20 days"],
    ["It took 10-", "20 days in all.", "It took 10-20 days", "It took 10"],
    ["We found r = -", "0.42 in all.", "We found r = - 0.42 in all", "We found r = 0.42 in all"],
    ["We counted CD4−", "cells in all.", "We counted CD4− cells", "We counted CD4 cells"],
  ])("%s / %s", (end, start, own, altered) => {
    expect(anchorIn(across(end, start), own)).toMatchObject({ stands: true, wording: own });
    expect(anchorIn(across(end, start), altered).stands).toBe(false);
  });

  test("may be copied with the break", () => {
    expect(anchorIn(across("It was checked by 10-", "fold validation."), "by 10- fold validation").stands).toBe(true);
  });
});
