import { oneLineClaim, writeGist } from "../../../src/core/language/gist";

const title = "Tidal transport of fine silt";
const BACKGROUND = "Estuaries trap much of the mud that rivers carry.";
const GAP = "However, the paths that it takes remain unclear.";
const DEED = "Here we measure silt transport in a tidal channel over two years.";
const DETAIL = "Moorings were serviced every month from a small boat.";
const FINDING = "We find that the flux falls by 1.5% for each kilometre inland.";
const UPSHOT = "These results suggest that dredging upstream is wasted effort.";
const fromAbstract = (abstract) => writeGist({ title, abstract, prose: "" });
const fromProse = (...paragraphs) => writeGist({ title, abstract: null, prose: paragraphs.join("\n\n") });

describe("writeGist", () => {
  test("takes what was done, the key number and the upshot, in order", () => {
    expect(fromAbstract([BACKGROUND, GAP, DEED, DETAIL, FINDING, UPSHOT].join(" "))).toBe(
      `${DEED} ${FINDING} ${UPSHOT}`,
    );
  });

  test.each([
    ["colons", (label, text) => `${label}: ${text} `],
    ["bold type", (label, text) => `**${label}.** ${text}\n`],
    ["capitals", (label, text) => `${label.toUpperCase()} ${text} `],
    ["headings", (label, text) => `### ${label}\n${text}\n`],
    ["bare lines", (label, text) => `${label}\n\n${text}\n\n`],
  ])("follows and drops labels set with %s", (_, write) => {
    const parts = [
      ["Background", BACKGROUND],
      ["Objective", "To compare dredged and natural channels for silting."],
      ["Materials and methods", "We sounded 40 channels at depths of 2.5 m or more."],
      ["Results", "Dredged channels silted up 3.2 times faster than natural ones."],
      ["Conclusions", "Dredging hastens the silting that it is meant to cure."],
      ["Funding", "We show that our sponsors paid 99.5% of the cost."],
    ];
    expect(fromAbstract(parts.map((part) => write(...part)).join(""))).toBe(
      [1, 3, 4].map((index) => parts[index][1]).join(" "),
    );
  });

  test("keeps a first word that only looks like a label", () => {
    const text = "Results from nine channels show that silt moves inland.";
    expect(fromAbstract(text)).toBe(text);
  });

  test("leaves out notices and a sentence that was cut short", () => {
    const notices = "Our code is publicly available for anyone to use. © 2021 The Silt Press, all rights reserved.";
    expect(fromAbstract(`${DEED} ${notices} We also show that the largest of the…`)).toBe(DEED);
  });

  test("turns to the conclusion when there is no abstract", () => {
    const gist = fromProse(
      "1 Introduction",
      `${BACKGROUND} ${GAP}`,
      "5 Conclusions",
      `${DEED} ${FINDING}`,
      "Acknowledgements",
      DETAIL,
    );
    expect(gist).toBe(`${DEED} ${FINDING}`);
  });

  test("turns to the opening when there is no conclusion, and passes over other people's findings", () => {
    const cited = "Earlier work showed that sand moves 2.5 times faster [4].";
    expect(fromProse(`${BACKGROUND} ${cited}`, `${DEED} ${FINDING}`)).toBe(`${DEED} ${FINDING}`);
  });

  test("takes any number of labels", () => {
    expect(fromAbstract("Results: ".repeat(20_000))).toBeNull();
  });

  test("reads Chinese", () => {
    const [opening, middle, result] = [
      "河口是泥沙沉积的重要场所。",
      "我们在两年内测量了潮汐通道。",
      "结果表明泥沙通量每公里下降1.5%。",
    ];
    expect(fromAbstract(opening + middle + result)).toContain(result);
  });

  test.each([
    [null, ""],
    ["No abstract is available for this article.", "View PDF"],
    [
      `${title}.`,
      "Home\n\nSign in to read the whole of this article.\n\nOur shop is open on most days. Parking is free for all visitors.",
    ],
  ])("is null when there is nothing real: %j", (abstract, prose) => {
    expect(writeGist({ title, abstract, prose })).toBeNull();
  });
});

describe("oneLineClaim", () => {
  test("is the finding", () => {
    expect(oneLineClaim(`${DEED} ${FINDING} ${UPSHOT}`)).toBe(FINDING);
  });

  test("is what the authors offer when nothing was measured", () => {
    const offer = "We propose a cheaper gauge for muddy water.";
    expect(oneLineClaim(`${offer} It is built from parts that any workshop has.`)).toBe(offer);
  });

  test("takes a user's own note as it comes", () => {
    expect(oneLineClaim("- silt goes\n  inland")).toBe("silt goes inland");
    expect(oneLineClaim(" \n")).toBe("");
  });

  test("shortens at a clause", () => {
    const clause = `We find that silt ${"drifts and ".repeat(14)}settles`;
    expect(oneLineClaim(`${clause}, whereas sand ${"rolls and ".repeat(9)}stops.`)).toBe(`${clause}…`);
  });

  test.each(["$a + b, c + d = e$", "[[vale2021tidal|Vale, Moor and Lund]]"])("never cuts inside %s", (span) => {
    for (let length = 180; length < 225; length++) {
      const claim = oneLineClaim(`${"Silt ".repeat(50).slice(0, length)}x ${span} ${"and mud ".repeat(20)}end.`);
      expect(claim.length).toBeLessThanOrEqual(221);
      expect(claim.replace(span, "")).toMatch(/^[^$[]*…$/);
    }
  });

  test("shortens text without spaces between whole characters", () => {
    expect(oneLineClaim(`泥${"𠮷".repeat(300)}`)).toMatch(/^泥(?:𠮷){100,110}…$/u);
  });
});
