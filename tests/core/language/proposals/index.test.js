import fc from "fast-check";
import { createMatcher, taggedText } from "../../../../src/core/language/matcher";
import { AXIS_PRESETS } from "../../../../src/core/language/presets";
import { proposeTerms } from "../../../../src/core/language/proposals";
import { Cancelled, unwatched } from "../../../../src/core/task";

const paper = (key, title, abstract = "", keywords = [], prose = "") => ({ key, title, abstract, keywords, prose });
const term = (axis, slug, canonical, aliases = []) => ({
  axis,
  slug,
  canonical,
  aliases,
  parent: null,
  definition: null,
});
const propose = (papers, context = {}, task = unwatched) =>
  proposeTerms(papers, { axes: AXIS_PRESETS[0].axes, known: [], rejected: [], ...context }, task);
const names = (proposals) => proposals.map(({ canonical }) => canonical);
const named = (proposals, name) => proposals.find(({ canonical }) => canonical === name);
/** Two papers that are plainly about one thing. */
const about = (name) => [
  paper(`${name} 1`, `On ${name}`, `We examine ${name}. Little is known of ${name}.`, [name]),
  paper(`${name} 2`, `More on ${name}`, `We revisit ${name}. Much depends on ${name}.`),
];

const LIBRARY = [
  paper(
    "a",
    "Acoustic Doppler Velocimetry In A Tidal Channel",
    "In recent years, acoustic Doppler velocimetry (ADV) has spread. The proposed method gives the settling velocity in a tidal channel. We found a significant difference in settling velocity (95% confidence interval (CI) 1 to 2).",
    ["Flocculation", "to read"],
  ),
  paper(
    "b",
    "Settling Velocity Of Kaolinite",
    "In recent years, kaolinite has been studied by ADV. The proposed method shows a significant difference in the settling velocity of kaolinite, with a narrow confidence interval (CI).",
    ["flocculation", "to read"],
  ),
  paper(
    "c",
    "Flocculation of kaolinite in tidal channels",
    "Results: Tidal channels favour flocculation. We followed it by acoustic Doppler velocimetry.",
  ),
  paper(
    "d",
    "Morphodynamic modelling of a tidal-channel",
    "We apply morphodynamic modelling with MudSim. We validate MudSim.",
  ),
  paper("e", "Morphodynamic modeling with MudSim", "We review morphodynamic modeling. Morphodynamic modeling is hard."),
  paper(
    "f",
    "A harbour diary",
    "",
    [],
    "We saw kaolinite daily. The laser grain sizer (LGS) showed kaolinite, and the LGS broke.",
  ),
  paper("g", ""),
];

describe("proposeTerms", () => {
  test("offers the library's terms in natural case, and no fragments, stock phrases or private labels", async () => {
    const offered = names(await propose(LIBRARY)).map((name) => name.replace("modelling", "modeling"));
    expect(offered.sort()).toEqual([
      "MudSim",
      "acoustic Doppler velocimetry",
      "flocculation",
      "kaolinite",
      "morphodynamic modeling",
      "settling velocity",
      "tidal channel",
    ]);
  });

  test("makes a defined acronym an alias, and shows the term in use", async () => {
    expect(named(await propose(LIBRARY), "acoustic Doppler velocimetry")).toEqual({
      axis: "methods",
      slug: "acoustic-doppler-velocimetry",
      canonical: "acoustic Doppler velocimetry",
      aliases: ["ADV"],
      parent: null,
      papers: ["a", "b", "c"],
      examples: [
        { key: "a", sentence: "In recent years, acoustic Doppler velocimetry (ADV) has spread." },
        { key: "b", sentence: "In recent years, kaolinite has been studied by ADV." },
        { key: "c", sentence: "We followed it by acoustic Doppler velocimetry." },
      ],
      origins: ["acronym", "phrase"],
    });
  });

  test("folds spellings into one proposal", async () => {
    const proposals = await propose([...about("vapour pre-treatment"), ...about("vapor pretreatment")]);
    expect(proposals).toHaveLength(1);
    expect(proposals[0].papers).toHaveLength(4);
    expect(proposals[0].aliases).toHaveLength(1);
  });

  test("learns an acronym from the prose, but tags nothing by the prose", async () => {
    const proposals = await propose([
      ...LIBRARY,
      paper("h", "Calibrating the LGS", "We calibrate the LGS. The LGS is exact."),
    ]);
    expect(named(proposals, "laser grain sizer")).toMatchObject({ aliases: ["LGS"], papers: ["h"] });
    expect(named(proposals, "kaolinite").papers).toEqual(["b", "c"]);
  });

  test("gives an acronym with two meanings to neither", async () => {
    const meanings = ["suspended particulate matter", "scanning probe microscopy"];
    const papers = meanings.flatMap((name) => [
      ...about(name),
      paper(name, "A note", `We study ${name} (SPM). SPM is hard.`),
    ]);
    const proposals = await propose(papers);
    expect(names(proposals).sort()).toEqual([...meanings].sort());
    expect(proposals.flatMap(({ aliases }) => aliases)).toEqual([]);
  });

  test("joins an acronym that titles never define to the term with its initials", async () => {
    const titles = ["Mud", "Sand", "Clay"].flatMap((stuff) => [
      `${stuff} by particle image velocimetry`,
      `${stuff} seen by PIV`,
    ]);
    const proposals = await propose(titles.map((title) => paper(title, title)));
    expect(named(proposals, "particle image velocimetry").aliases).toEqual(["PIV"]);
    expect(names(proposals)).not.toContain("PIV");
  });

  test("keeps formulas and CJK keywords whole", async () => {
    expect(names(await propose([...about("GaAs"), ...about("泥沙输运")])).sort()).toEqual(["GaAs", "泥沙输运"]);
  });

  test("leaves out what is known or rejected, with its variants, pieces and acronym", async () => {
    const known = [term("systems", "creek", "Creek", ["Tidal-Channels"])];
    const rejected = ["Acoustic Doppler velocimetry", "morphodynamic modelling", "settling velocities", "mudsim"];
    expect(names(await propose(LIBRARY, { known, rejected })).sort()).toEqual(["flocculation", "kaolinite"]);
  });

  test("has nothing more to offer once everything is approved", async () => {
    expect(await propose(LIBRARY, { known: await propose(LIBRARY) })).toEqual([]);
  });

  test("puts a term under a broader known one, on that one's axis, with a free slug", async () => {
    const known = [
      term("entities", "channel", "channel"),
      term("entities", "tidal-channel", "The Gut"),
      term("methods", "settling", "settling"),
    ];
    const proposals = await propose(LIBRARY, { known });
    expect(named(proposals, "tidal channel")).toMatchObject({
      axis: "entities",
      parent: "channel",
      slug: "tidal-channel-2",
    });
    expect(named(proposals, "settling velocity").parent).toBeNull();
  });

  test.each([
    [
      AXIS_PRESETS[0].axes,
      { "neutron spectroscopy": "methods", "salt lake": "systems", "shear modulus": "observables", Brazil: "entities" },
    ],
    [
      AXIS_PRESETS[1].axes,
      { "sparse autoencoder": "models", "gesture recognition": "tasks", "birdsong corpus": "datasets" },
    ],
    [AXIS_PRESETS[2].axes, { zorbalimab: "interventions", pancreatitis: "conditions", "infant mortality": "outcomes" }],
    [AXIS_PRESETS[3].axes, { "seasonal migrant": "populations", "attachment theory": "theories", Kenya: "places" }],
    [["Materials", "lab techniques"], { "neutron spectroscopy": "lab techniques", "nickel alloy": "Materials" }],
    [["gizmos", "methods", "enzymes"], { "digestive enzyme": "enzymes", "salt lake": "gizmos" }],
  ])("finds the likely axis among %j", async (axes, expected) => {
    const proposals = await propose(Object.keys(expected).flatMap(about), { axes });
    expect(Object.fromEntries(proposals.map(({ canonical, axis }) => [canonical, axis]))).toEqual(expected);
  });

  test("offers nothing without papers or axes", async () => {
    expect(await propose([])).toEqual([]);
    expect(await propose(LIBRARY, { axes: [] })).toEqual([]);
  });

  test("can be cancelled", async () => {
    await expect(propose(LIBRARY, {}, { step: () => Promise.reject(new Cancelled()) })).rejects.toThrow(Cancelled);
  });

  test("promises exactly the papers that approval tags, in whatever order they come", async () => {
    const known = [term("systems", "kaolinite-in-channels", "kaolinite in tidal channels")];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(LIBRARY), async (papers) => {
        const proposals = await propose(papers, { known });
        expect(await propose([...papers].reverse(), { known })).toEqual(proposals);
        for (const proposal of proposals) {
          const matcher = createMatcher([...known, proposal]);
          const tagged = papers.filter((paper) =>
            matcher.find(taggedText(paper)).some(({ term }) => term === proposal),
          );
          expect(tagged).not.toEqual([]);
          expect(proposal.papers).toEqual(tagged.map(({ key }) => key).sort());
        }
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  test("takes any text", async () => {
    const text = fc.string({
      unit: fc.constantFrom(..."silt|SILT|(|)|-| |/|$|\\|'s|α|泥|+|3|\n|constructor".split("|")),
      size: "medium",
    });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(text, text, fc.array(text), text)), async (parts) => {
        const proposals = await propose(parts.map((part, index) => paper(`p${index}`, ...part)));
        expect(proposals.every(({ papers, slug }) => papers.length > 0 && slug !== "")).toBe(true);
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

test("chapters that carry their book's abstract and keywords do not make terms of them", async () => {
  const blurb = "Contents: The magic bullet. Salt marsh erosion. The magic bullet returns.";
  const chapters = Array.from({ length: 17 }, (_, at) => paper(`ch${at}`, `Part ${at}`, blurb, ["Geography"]));
  chapters[5].title = "The magic bullet";
  const proposals = await propose([...chapters, ...about("salt marsh erosion")]);
  expect(names(proposals)).not.toContain("magic bullet");
  expect(names(proposals).map((name) => name.toLowerCase())).not.toContain("geography");
  // It still says how many papers an approval would tag.
  expect(named(proposals, "salt marsh erosion").papers).toHaveLength(19);
});

test("papers that share only a stand-in for their abstracts keep their own keywords", async () => {
  const papers = ["mud", "sand", "clay"].map((kind) =>
    paper(kind, `On ${kind}`, "Not available.", ["floc size", kind]),
  );
  expect(named(await propose(papers), "floc size").papers).toHaveLength(3);
});
