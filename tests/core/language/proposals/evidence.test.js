import { AXIS_PRESETS } from "../../../../src/core/language/presets";
import { proposeTerms } from "../../../../src/core/language/proposals";
import { unwatched } from "../../../../src/core/task";

const propose = (papers, context = {}) =>
  proposeTerms(
    papers.map((paper, index) => ({
      key: `p${index}`,
      title: "A note",
      abstract: "",
      keywords: [],
      prose: "",
      ...paper,
    })),
    { axes: AXIS_PRESETS[1].axes, known: [], rejected: [], ...context },
    unwatched,
  );
const names = async (papers, context) => (await propose(papers, context)).map(({ canonical }) => canonical);
const abstracts = (...texts) => texts.map((abstract) => ({ abstract }));
/** Each has a number of its own, since an abstract that several works share is passed over. */
const thrice = (paper) =>
  [1, 2, 3].map((n) => ({ ...paper, abstract: paper.abstract ? `${paper.abstract} (${n})` : "" }));

describe("an everyday word", () => {
  test("is not offered for recurring, as a technical one is", async () => {
    const papers = thrice({ abstract: "We note stress and kaolinite. Little is known of stress, or of kaolinite." });
    expect(await names([...papers, { title: "On stress", keywords: ["stress"] }])).toEqual(["kaolinite"]);
  });

  test("is offered when papers are about it", async () => {
    expect(await names(thrice({ title: "On memory", abstract: "We test memory. Memory is frail." }))).toEqual([
      "memory",
    ]);
  });
});

describe("a recurring phrase", () => {
  test.each(["topic detection", "post-processing", "speech translation", "MudQA"])(
    "is offered when papers take it for granted: %s",
    async (name) => {
      expect(await names(thrice({ abstract: `It helps with ${name}.` }))).toEqual([name]);
    },
  );

  test("is not offered when it is only something counted", async () => {
    expect(
      await names(abstracts("We add sieve rounds, and then more sieve rounds.", "It needs sieve rounds.")),
    ).toEqual([]);
  });
});

describe("keywords", () => {
  test.each(["flocculation", "water", "law and economics"])(
    "%s is offered for recurring, though no text uses it",
    async (name) => {
      expect(await names([{ keywords: [name] }, { keywords: [name] }])).toEqual([name]);
    },
  );

  test("two papers are enough in a large library", async () => {
    const others = Array.from({ length: 300 }, () => ({ abstract: "We report." }));
    expect(await names([...others, { keywords: ["bioturbation"] }, { keywords: ["Bioturbation"] }])).toEqual([
      "bioturbation",
    ]);
  });

  test("one that recurs is offered beside a longer one, and a broad one last", async () => {
    const offered = await names(thrice({ keywords: ["water", "salt marsh", "salt marsh erosion"] }));
    expect(offered).toHaveLength(3);
    expect(offered.at(-1)).toBe("water");
  });

  test("medical headings lose their marks, subheadings and inversion, and check tags are left out", async () => {
    const tags = [
      "Humans",
      "Female",
      "Aged, 80 and over",
      "Child, Preschool",
      "Mice, Inbred C57BL",
      "Review",
      "to read",
    ];
    const keywords = ["*Celiac Disease/diet therapy/blood", "Otitis, Chronic/*surgery", ...tags];
    const proposals = await propose(thrice({ keywords }));
    expect(proposals.map(({ canonical }) => canonical).sort()).toEqual(["celiac disease", "chronic otitis"]);
    expect(proposals.map(({ papers }) => papers.length)).toEqual([3, 3]);
  });
});

describe("an acronym", () => {
  const benchmark = abstracts(
    "It does well on the Marine Image Labelling Evaluation (MILE), as we had hoped it would.",
  );

  test.each([
    ["MILE", "Marine Image Labelling Evaluation", benchmark[0].abstract],
    [
      "WaRT",
      "Wave Representations from Tides",
      "We now present WaRT (Wave Representations from Tides), which is what we use.",
    ],
    ["C3", "Coastal Cliff Corpus", "We have gathered the Coastal Cliff Corpus (C3), which is what we use."],
  ])("is the name where the long form only explains it: %s", async (canonical, long, abstract) => {
    expect(await propose(abstracts(abstract))).toMatchObject([
      { canonical, slug: canonical.toLowerCase(), aliases: [long] },
    ]);
  });

  test("stays an alias of a common term that authors capitalise to define it", async () => {
    const papers = abstracts(
      "We have made use of Particle Image Velocimetry (PIV), which is what we trust.",
      "We trust particle image velocimetry (PIV).",
    );
    expect(await propose(papers)).toMatchObject([{ canonical: "particle image velocimetry", aliases: ["PIV"] }]);
  });

  test("is one term in the singular and the plural, even if it spells a word", async () => {
    const papers = [...thrice({ title: "On the LED" }), ...thrice({ title: "On LEDs" })];
    expect(await names(papers)).toEqual(["LED"]);
  });

  test("is not offered again once rejected", async () => {
    expect(await names(benchmark, { rejected: ["MILE"] })).toEqual([]);
  });
});

test.each([
  ["MudQA", "It does well on MudQA.", "datasets"],
  ["MudNet", "It is based on MudNet.", "models"],
  ["TIDE", "We take up the Tidal Image Depth Estimation (TIDE) benchmark, as others have done.", "datasets"],
  ["power law", "We fit a power law. The power law is old.", "concepts"],
  ["chart retrieval", "It helps with chart retrieval.", "tasks"],
  ["sparse chart retrieval", "It helps with sparse chart retrieval.", "methods"],
  ["map-guided navigation", "It helps with map-guided navigation.", "methods"],
])("the likely axis of %s, from %j, is %s", async (canonical, abstract, axis) => {
  expect(await propose(thrice({ abstract }))).toMatchObject([{ canonical, axis }]);
});
