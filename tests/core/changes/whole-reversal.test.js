import fc from "fast-check";
import { reverse } from "../../../src/core/changes/hunks";
import { wholeReversal } from "../../../src/core/changes/whole-reversal";
import { atOnce } from "../../../src/core/task";
import { hash, hashing } from "../../../src/core/text/hash";
import { forAll } from "../../support/arbitrary";

const texts = fc
  .array(fc.constantFrom("a", "b\n", "c\n\n", "d\n\n", "\n", "e\r\n\r\n", "@f{g,\n}\n\n"))
  .map((parts) => parts.join(""));

test("any edit to a generated file is taken back exactly", () => {
  const isTakenBack = (before, after) => reverse(after, atOnce(wholeReversal(before, after))) === before;
  forAll([texts, texts], isTakenBack, 2000);
});

test("adding entries throughout a long bibliography keeps none of it in the journal", () => {
  const entries = Array.from({ length: 6000 }, (_, at) => `@misc{work${at},\n  title = {Silt ${at}}\n}\n\n`);
  const before = entries.filter((_, at) => at % 3 > 0).join("");
  const reversal = atOnce(wholeReversal(before, entries.join("")));
  expect(reversal.hunks.map(({ replaced }) => replaced).join("")).toBe("");
  expect(reverse(entries.join(""), reversal)).toBe(before);
});

test.each(["", "x"])("a long text hashes the same in pieces, wherever its surrogate pairs fall", (lead) => {
  const text = lead + "🌊".repeat(120_000);
  expect(atOnce(hashing(text))).toBe(hash(text));
  expect(atOnce(hashing(new TextEncoder().encode(text)))).toBe(hash(text));
});
