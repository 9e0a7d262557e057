import fc from "fast-check";
import { createMatcher, taggedText } from "../../../src/core/language/matcher";

const term = (canonical, aliases = [], axis = "methods") => ({
  axis,
  slug: canonical,
  canonical,
  aliases,
  parent: null,
  definition: null,
});
const found = (names, text) =>
  createMatcher(names.map((name) => term(name)))
    .find(text)
    .map(({ from, to }) => text.slice(from, to));

describe("createMatcher", () => {
  test.each([
    ["tidal flat", "Tidal Flats"],
    ["tidal flat", "TIDAL-FLATS"],
    ["tidal flat", "tidal\n  flat"],
    ["Navier-Stokes", "Navier–Stokes"],
    ["Schrödinger equation", "Schrodinger equations"],
    ["Schrodinger equation", "Schro\u0308dinger’s equation"],
    ["Crohn's disease", "Crohn disease"],
    ["tidal flow", "tidal ﬂow"],
    ["sediment", "sedi\u00adment"],
    ["case study", "case studies"],
    ["meta-analysis", "meta-analyses"],
    ["virus", "viruses"],
    ["bias", "biases"],
    ["niche", "niches"],
    ["approach", "approaches"],
    ["cause", "causes"],
    ["genome-wide focus", "genome-wide foci"],
    ["density matrix", "density matrices"],
    ["antibiotics", "antibiotic"],
    ["SNN", "SNNs"],
    ["GPUs", "GPU"],
    ["ImageNet", "Imagenet"],
    ["COVID-19", "Covid-19"],
    ["MONTE CARLO", "Monte Carlo"],
    ["IL-23", "IL23"],
    ["TNF-α", "TNFα"],
    ["TNF-alpha", "TNF-α"],
    ["λόγος", "ΛΌΓΟΣ"],
    ["CO2", "CO₂"],
    ["CO2", "CO<sub>2"],
    ["d+93Nb", "d + ⁹³Nb"],
    ["d+93Nb", "d+$^{93}$Nb"],
    ["C++", "C++"],
    ["C#", "C#"],
    ["A*", "A*"],
    ["E. coli", "E. coli"],
    ["нейрон", "Нейрон"],
  ])("finds %s written as %j", (name, written) => {
    expect(found([name], `On (${written}), again`)).toEqual([written]);
  });

  test.each([
    ["ion", "station ionic"],
    ["MC", "mc Mc"],
    ["US", "give us"],
    ["US policy", "give us policy"],
    ["He", "he"],
    ["CNS", "CNs"],
    ["GaAs", "GaA"],
    ["aid", "AIDS"],
    ["genetics", "genetic"],
    ["new", "news"],
    ["IL-2", "IL-23 IL-2R"],
    ["GPT-3", "GPT-3.5"],
    ["C", "C++ C# C4"],
    ["C++", "C and C+"],
    ["A*", "A *A* a"],
    ["d+93Nb", "d 93Nb"],
    ["tidal flat", "tidal. Flat, tidal, flat, tidal — flat, tidal\n\nflat"],
    ["", "anything"],
    ["(?)", "anything (?)"],
  ])("does not find %j in %j", (name, text) => {
    expect(found([name], text)).toEqual([]);
  });

  test.each([
    ["attention", "Silt is gaining attention"],
    ["attention", "It has attracted a great deal of research attention."],
    ["attention", "Few paid close attention to it"],
    ["attention", "Little attention has been paid to mud"],
    ["memory", "In memory of Ida Vale"],
    ["light", "In the light of these tides, we shed new light on mud"],
    ["gold", "the gold standard"],
  ])("does not find %j in the idiom of %j", (name, text) => {
    expect(found([name], text)).toEqual([]);
  });

  test.each([
    ["attention", "Each layer receives sparse attention"],
    ["attention", "What do we gain? Attention, mostly"],
    ["attention head", "Some layers gain attention heads"],
    ["memory", "a decline in memory of faces"],
    ["light", "Algae grow in light"],
  ])("still finds %j in %j", (name, text) => {
    expect(found([name], text)).toHaveLength(1);
  });

  test("finds a name in a catalogue's inverted heading, but not in a list", () => {
    const text = taggedText({ title: "", keywords: ["*Otitis, Chronic/therapy", "Flat, Tide"], abstract: "" });
    expect(found(["chronic otitis", "tide flat"], text)).toEqual(["Chronic Otitis"]);
  });

  test("finds names in scripts that have no word breaks", () => {
    expect(found(["神经网络", "网络", "SNN", "신경망"], "脉冲神经网络即SNN模型。신경망은")).toEqual([
      "神经网络",
      "SNN",
      "신경망",
    ]);
  });

  test("prefers the longest name, wherever it starts", () => {
    const names = ["salt marsh", "marsh edge erosion", "erosion"];
    expect(found(names, "salt marsh edge erosion, erosion, salt marsh")).toEqual([
      "marsh edge erosion",
      "erosion",
      "salt marsh",
    ]);
  });

  test("gives each term that shares a name once", () => {
    const terms = [term("flux", ["Fluxes"]), term("sediment flux", ["flux"], "observables")];
    expect(createMatcher(terms).find("a flux")).toEqual(terms.map((term) => ({ term, from: 2, to: 6 })));
  });

  test("lets no name run from one keyword into the next", () => {
    expect(
      found(["tidal flat"], taggedText({ title: "Tidal", keywords: ["flat", "tidal"], abstract: "Flat." })),
    ).toEqual([]);
  });

  test("agrees with a naive search", () => {
    const words = (maxLength) =>
      fc
        .array(fc.constantFrom("mud", "sand", "silty"), { minLength: 1, maxLength, size: "max" })
        .map((list) => list.join(" "));
    fc.assert(
      fc.property(fc.uniqueArray(words(3)), words(20), (names, text) => {
        const all = names
          .flatMap((name) =>
            [...text].flatMap((_, from) => (text.startsWith(name, from) ? [{ from, to: from + name.length }] : [])),
          )
          .sort((a, b) => b.to - b.from - (a.to - a.from) || a.from - b.from);
        const kept = [];
        for (const span of all) if (kept.every(({ from, to }) => to <= span.from || span.to <= from)) kept.push(span);
        const matches = createMatcher(names.map((name) => term(name))).find(text);
        expect(matches.map(({ from, to }) => ({ from, to }))).toEqual(kept.sort((a, b) => a.from - b.from));
      }),
      { seed: 2, numRuns: 200 },
    );
  });
});
