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

  test("brings along the sentence that its opening refers to", () => {
    const belief = "Pilots expect the channel to deepen with every storm.";
    const deed = "Despite this expectation we identify a steady rise of the bed.";
    expect(fromAbstract([BACKGROUND, belief, deed, DETAIL, FINDING, UPSHOT].join(" "))).toBe(
      `${belief} ${deed} ${FINDING}`,
    );
  });

  test("keeps a connective, since it quotes", () => {
    const text = "However, we find that silt moves inland.";
    expect(fromAbstract(text)).toBe(text);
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

  test.each([
    ["Therefore we dredge in spring.", "We dredge in spring."],
    ["However, silt returns.", "Silt returns."],
    ["To solve this problem, we built a weir.", "We built a weir."],
    ["Despite these doubts we built a weir.", "We built a weir."],
    ["Moreover, pH fell.", "pH fell."],
    ["Thus far no weir has held.", "Thus far no weir has held."],
    ["However deep the cut, silt returns.", "However deep the cut, silt returns."],
    ["To save the harbour, we built a weir.", "To save the harbour, we built a weir."],
    ["For these tides, waves, and winds, silt stays.", "For these tides, waves, and winds, silt stays."],
  ])("lets %j stand alone", (sentence, claim) => {
    expect(oneLineClaim(sentence)).toBe(claim);
  });

  test("is the authors' work rather than its background or its procedure", () => {
    const aim = "This survey compares the ways in which harbours are kept open.";
    expect(oneLineClaim(`Ports dredge ever deeper to achieve more trade. ${aim}`)).toBe(aim);
    expect(oneLineClaim(`${aim} Depths were calculated from old charts.`)).toBe(aim);
  });

  test("prefers a sentence that names its own subject", () => {
    const offer = "We propose a cheaper gauge for muddy water.";
    expect(oneLineClaim(`${offer} We find that the cause of this drift is heat.`)).toBe(offer);
  });

  test("runs long rather than lose the end of a sentence", () => {
    const long = `We find that silt ${"drifts and ".repeat(24)}ends in the harbour.`;
    expect(oneLineClaim(long)).toBe(long);
  });

  test("shortens at a clause", () => {
    const clause = `We find that silt ${"drifts and ".repeat(14)}settles`;
    expect(oneLineClaim(`${clause}, whereas sand ${"rolls and ".repeat(19)}stops.`)).toBe(`${clause}…`);
  });

  test.each(["$a + b, c + d = e$", "[[vale2021tidal|Vale, Moor and Lund]]"])("never cuts inside %s", (span) => {
    for (let length = 300; length < 345; length++) {
      const claim = oneLineClaim(`${"Silt ".repeat(80).slice(0, length)}x ${span} ${"and mud ".repeat(20)}end.`);
      expect(claim.length).toBeLessThanOrEqual(341);
      expect(claim.replace(span, "")).toMatch(/^[^$[]*…$/);
    }
  });

  test("shortens text without spaces between whole characters", () => {
    expect(oneLineClaim(`泥${"𠮷".repeat(300)}`)).toMatch(/^泥(?:𠮷){160,170}…$/u);
  });
});
