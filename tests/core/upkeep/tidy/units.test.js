import fc from "fast-check";
import { readSection } from "../../../../src/core/markdown/sections";
import { withBodyOf } from "../../../../src/core/upkeep/tidy/merge/body";
import { forAllAsync } from "../../../support/arbitrary";
import { extract } from "./pages";

const note = (text) => `## Notes\n\n${text}\n`;
const united = (ours, theirs, areCopies) =>
  readSection(withBodyOf(note(ours), note(theirs), areCopies).text, ["Notes"]);
const results = (name) => `- ${name}\n  - replicated\n  - n = 30`;

describe.each([
  ["works", false],
  ["copies", true],
])("between %s", (_, areCopies) => {
  test.each([
    ["sub-items", results("Exp 1"), results("Exp 2"), "\n"],
    ["answers", "Blinded?\nNo", "Preregistered?\nNo", "\n\n"],
    ["answers set apart", "Blinded?\n\nNo", "Preregistered?\n\nNo", "\n\n"],
    ["lists under a label", "**Exp 1**\n\n- replicated", "**Exp 2**\n\n- replicated", "\n\n"],
    ["comments", `${extract("Flux fell.", "e1")}\n\nDoubtful.`, `${extract("Mud stays.", "e2")}\n\nDoubtful.`, "\n\n"],
  ])("equal %s stay under each of their heads", (_, ours, theirs, gap) => {
    expect(united(ours, theirs, areCopies)).toBe(ours + gap + theirs);
  });

  test("a loose line does not become a comment on the keeper's extract", () => {
    expect(united(extract("Flux fell.", "e1"), "Doubtful.", areCopies)).toBe(
      `Doubtful.\n\n${extract("Flux fell.", "e1")}`,
    );
  });

  test("a new subsection does not adopt the keeper's deeper one", () => {
    const { text } = withBodyOf(note("#### Deep\n\nA.\n\n### Both"), note("### New\n\nB.\n\n### Both"), areCopies);
    expect(text).toBe(note("#### Deep\n\nA.\n\n### New\n\nB.\n\n### Both"));
  });

  test("equal words that link to different blocks are both kept", () => {
    const [ours, theirs] = ["Flux fell.", "Mud stays."].map((quote) => `See [[#^e1]].\n\n${extract(quote, "e1")}`);
    expect(united(ours, theirs, areCopies)).toMatch(/^See \[\[#\^e1]].\n\nSee \[\[#\^e2]]/);
  });
});

test("one extract with two comments comes twice from two works, under two ids, and once from a copy", () => {
  const [ours, theirs] = ["Sound.", "Doubtful."].map((comment) => `${extract("Flux fell.", "e1")}\n\n${comment}`);
  expect(united(ours, theirs, false)).toBe(`${ours}\n\n${theirs.replace("e1", "e2")}`);
  expect(united(ours, theirs, true)).toBe(`${ours}\n\nDoubtful.`);
});

test.each([
  ["item", "- A\n  - x\n- B\n  - y", "- A\n  - x\n  - y\n- B", "- A\n  - x\n  - y\n- B\n  - y"],
  ["table", "| a |\n| - |\n| 1 |", "| a |\n| - |\n| 2 |", "| a |\n| - |\n| 1 |\n| 2 |"],
  ["paragraph", "One\nTwo\n\nEnd.", "One\nTwo\nThree\n\nEnd.", "One\nTwo\nThree\n\nEnd."],
])("what a copy adds to a shared %s joins it", (_, ours, theirs, expected) => {
  expect(united(ours, theirs, true)).toBe(expected);
});

// Few distinct lines, repeated under many heads.
const head = fc.constantFrom("A", "B", "C");
const lines = fc.array(fc.constantFrom("yes", "no"), { minLength: 1, maxLength: 2 });
const shaped = (shape) => fc.tuple(head, lines).map(([name, below]) => shape(name, below));
const several = (unit) => fc.array(unit, { maxLength: 3 });
const units = fc
  .tuple(
    several(shaped((name, below) => [`- ${name}`, ...below.map((line) => `  - ${line}`)].join("\n"))),
    several(shaped((name, below) => [`Test ${name}`, ...below].join("\n"))),
    several(shaped((name, below) => [`> [!quote] ${name}`, ...below].join("\n\n"))),
  )
  .map((kinds) => kinds.flat());

/** Each line that depends on another, with that other. */
function inContext(text) {
  let above = "";
  return text.split(/\n+/).map((line) => (/(yes|no)$/.test(line) ? `${above} / ${line}` : (above = line)));
}

test("the keeper's lines keep their order and their heads, and the other's come with theirs", async () => {
  await forAllAsync(
    [units, units, fc.boolean()],
    async (ours, theirs, areCopies) => {
      const text = united(ours.join("\n\n"), theirs.join("\n\n"), areCopies);
      const [own, other, result] = [ours.join("\n"), theirs.join("\n"), text].map((each) =>
        inContext(each).filter(Boolean),
      );
      expect(result.reduce((found, line) => found + Number(line === own[found]), 0)).toBe(own.length);
      expect(new Set(result)).toEqual(new Set([...own, ...other]));
      if (areCopies) return;
      const count = (list, unit) => list.filter((each) => each === unit).length;
      const kept = text.split(/\n+(?=- |Test |> )/);
      for (const unit of [...ours, ...theirs])
        expect(count(kept, unit)).toBe(Math.max(count(ours, unit), count(theirs, unit)));
    },
    400,
  );
});
