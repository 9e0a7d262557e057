import fc from "fast-check";
import { identityCheck } from "../../../../src/core/intake/resolve/identity-check";
import { recordCheck } from "../../../../src/core/intake/resolve/record-check";
import { personFrom } from "../../../../src/core/wiki/sources/properties";
import { emptyWork } from "../../../../src/core/wiki/sources/work";

const TITLE = "Tidal transport of fine silt in the estuaries of the northern coast";
const work = ({ authors = ["Vale, Ida", "ter Moor, Björn"], ...given } = {}) => ({
  ...emptyWork(),
  title: TITLE,
  year: 2021,
  authors: authors.map(personFrom),
  ...given,
});
const cited = (title) => `Vale, I., & ter Moor, B. (2021). ${title}. Estuarine Studies, 4(2), 101–118.`;

describe("a reference against a work", () => {
  test.each([
    cited(TITLE),
    `I. Vale and B. ter Moor, “${TITLE},” in Proc. Silt Conf., 2021, pp. 1–9.`,
    `Vale I, ter Moor B. ${TITLE}. Estuar Stud. 2021;4:101-18.`,
    `Vale I, ter Moor B: ${TITLE}. Estuar Stud 2021, 4:101.`,
    `Vale, I., et al.: ${TITLE}. In: Silt. pp. 1–9 (2021)`,
    `I. Vale, ${TITLE}, I. J. Silt 4 (2021a) 101.`,
    `vale 2021 ${TITLE.toLowerCase()}`,
    cited(TITLE.replace("transport", "transprot").toUpperCase()),
  ])("%s passes", (reference) => expect(identityCheck(reference, work()).disagreements).toEqual([]));

  test.each([
    [`Correction to: ${TITLE}`, "notice"],
    [`Comment on “${TITLE}”`, "notice"],
    [`${TITLE}. II. Winter storms`, "part"],
    [`${TITLE}, Part 2`, "part"],
    [`${TITLE} revisited`, "longer"],
    [`${TITLE}: a review of methods`, "longer"],
    [`${TITLE}, and of sand`, "longer"],
  ])("%s is another work, whichever side has it", (title, relation) => {
    expect(identityCheck(cited(title), work())).toMatchObject({ passes: false, relation });
    expect(identityCheck(cited(TITLE), work({ title }))).toMatchObject({ passes: false, title: "differs" });
    expect(identityCheck(work(), work({ title }))).toMatchObject({ passes: false, relation });
    expect(identityCheck(cited(title), work({ title })).passes).toBe(true);
  });

  test("a chapter's reference does not name the book that holds it", () => {
    expect(identityCheck(`Vale, I. (2021). Mud. In ${TITLE}.`, work()).passes).toBe(false);
    expect(identityCheck(`Vale, I. (2021). The Uses of Mud. ${TITLE}, 1–9.`, work()).passes).toBe(false);
  });

  test("the online year and the print year both count, and no other", () => {
    expect(identityCheck(cited(TITLE), work({ year: 2022 }), [2021, 2022]).passes).toBe(true);
    expect(identityCheck(cited(TITLE), work({ year: 2022 })).disagreements).toEqual(["The year differs: it has 2022."]);
  });

  test("a name or a year counts only outside the title and the DOI", () => {
    const title = "The flood of 2019 in the Vale of Quill";
    const reference = `Moor, B. (2021). ${title}. doi:10.5555/vale.2019`;
    expect(identityCheck(reference, work({ title, year: 2019 }))).toMatchObject({ author: "differs", year: "differs" });
  });

  test("any text gets an answer", () => {
    const holds = (text, title) => typeof identityCheck(text, work({ title })).passes === "boolean";
    fc.assert(fc.property(fc.string({ unit: "grapheme" }), fc.string(), holds), { seed: 4 });
  });
});

describe("a work against a work", () => {
  test.each([
    ["Müller, Jo", "Mueller, J."],
    ["ter Moor, Björn", "Moor, B. ter"],
    ["Wei, Li", "Li, Wei"],
    ["{The Silt Trust}", "{Silt Trust}"],
  ])("%s is %s", (ours, theirs) => {
    expect(identityCheck(work({ authors: [ours] }), work({ authors: [theirs] })).passes).toBe(true);
  });

  test("Part II is Part 2 and not Part I, and a retracted paper is itself", () => {
    const part = (number) => work({ title: `${TITLE}, Part ${number}` });
    expect(identityCheck(part("II"), part("2")).passes).toBe(true);
    expect(identityCheck(part("II"), part("I")).passes).toBe(false);
    expect(identityCheck(work(), work({ title: `RETRACTED: ${TITLE}` })).passes).toBe(true);
  });

  test("what is missing does not pass", () => {
    expect(identityCheck(work({ authors: [] }), work())).toMatchObject({ passes: false, author: "unknown" });
  });
});

describe("thin details against a record", () => {
  const printing = (text) => [{ paragraphs: [{ role: "body", text }] }];
  const passes = (wanted, evidence) =>
    recordCheck(wanted, { work: work(), years: [] }, { text: null, ...evidence }).passes;

  test("at its own identifier, what is there must agree", () => {
    expect(passes(work({ authors: [], year: null }), { isByIdentifier: true })).toBe(true);
    expect(passes(work({ authors: [], title: "Sand waves" }), { isByIdentifier: true })).toBe(false);
  });

  test("a match from a search needs its author, on the page or in the copy", () => {
    expect(passes(work({ authors: [] }), { isByIdentifier: false })).toBe(false);
    expect(passes(work({ authors: [] }), { isByIdentifier: false, text: printing("Ida Vale1") })).toBe(true);
  });

  test("what the copy prints outweighs a guessed title, but a comment is not the paper that it quotes", () => {
    const text = printing(`Comment on ${TITLE} by Ida Vale, 2021`);
    expect(passes(work({ title: "Research article" }), { isByIdentifier: true, text })).toBe(true);
    expect(passes(work({ title: `Comment on ${TITLE}` }), { isByIdentifier: true, text })).toBe(false);
  });
});

describe("words that differ in titles that are alike", () => {
  const changed = (a, b) => identityCheck(cited(`${TITLE} ${a} now`), work({ title: `${TITLE} ${b} now` })).changed;

  test.each([
    ["men", "women"],
    ["male", "female"],
    ["typical", "atypical"],
    ["absorption", "adsorption"],
    ["nitrate", "nitrite"],
    ["hepatitis B", "hepatitis C"],
    ["with ice", "without ice"],
    ["wet sand", "sand"],
  ])("%s is not %s", (a, b) => expect(changed(a, b)).toBeDefined());

  test.each([
    ["transprot", "transport"],
    ["behaviour", "behavior"],
    ["modelling", "modeling"],
    ["analysed", "analyzed"],
    ["paediatric", "pediatric"],
    ["centre", "center"],
    ["studies", "study"],
    ["waves", "wave"],
    ["non-linear", "nonlinear"],
    ["in the sea", "in sea"],
    ["β", "beta"],
  ])("%s is %s", (a, b) => expect(changed(a, b)).toBeUndefined());
});

test("a disagreement says only what is so", () => {
  expect(identityCheck(TITLE, work())).toMatchObject({ title: "agrees", author: "unknown", year: "unknown" });
  const unrelated = identityCheck("Quill, A. (2019). Sand waves.", work());
  expect(unrelated).toMatchObject({ title: "differs", author: "differs", year: "differs" });
});
