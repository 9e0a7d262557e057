import fc from "fast-check";
import { namesWork } from "../../../../src/core/formats/records/values";
import { bibtexWriter } from "../../../../src/core/formats/writers/bibtex";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { only, sound } from "./entries";
import { readBibtex } from "../../../support/readers";

const t = String.raw;
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2031, numRuns });

const HEAD = "@article{mid,";
const BODY = t`
  author = {Bj{\"o}rn Vale and {Silt and Tide Trust} and family=Moor, given=Ida},
  title = "Fine {S}ilt at $x_{1}$" # { \emph{in situ}},
  abstract = {It <i>settles</i> (slowly).},
  file = {:C\:\\a.pdf:PDF}, month = mar, crossref = {last},
  year = 2021
}
`;
const MARKS = [...'{}{}""(),=#%$\\~ \n\ufeff', "", "", " and ", "\ud800", "title = "];
const edits = (marks) => fc.array(fc.tuple(fc.nat(400), fc.nat(4), fc.constantFrom(...marks)), { maxLength: 8 });

function mutated(text, changes) {
  return changes.reduce(
    (now, [at, cut, mark]) => now.slice(0, at % now.length) + mark + now.slice((at % now.length) + cut),
    text,
  );
}

function isBalanced(text) {
  let depth = 0;
  return [...text].every((mark) => (depth += mark === "{" ? 1 : mark === "}" ? -1 : 0) >= 0) && depth === 0;
}

test("however an entry is damaged or cut, it is counted once and its neighbours are untouched", () => {
  const [first, next, last] = ["first", "next", "last"].map((key) => only(sound(key)).work);
  holds(2000, edits(MARKS), fc.nat(2 * BODY.length), (changes, length) => {
    const body = mutated(BODY, changes).slice(0, length);
    const { entries, lost } = readBibtex(`${sound("first")}${HEAD}${body}\n${sound("next")}${sound("last")}`);
    expect(entries.length + lost.length).toBe(4);
    expect(entries.filter(({ id }) => id !== "mid").map(({ work }) => work)).toEqual([first, next, last]);
    expect(entries.flatMap(({ fields }) => Object.values(fields)).filter((value) => !isBalanced(value))).toEqual([]);
  });
});

test("any damage to a file gives entries that name a work, and warnings that name a line", () => {
  const file = `@string{mar = {3}}\n@comment{a}\n${HEAD}${BODY}${sound("last")}`;
  holds(1500, edits([...MARKS, "@", "@misc{", "@misc(", "@comment{", "@string{", "@preamble{"]), (changes) => {
    for (const { work, warnings } of readBibtex(mutated(file, changes)).entries) {
      expect(work.title === null ? warnings.length === 0 && namesWork(work) : /\S/.test(work.title)).toBe(true);
      expect(warnings.filter((warning) => !/^Line \d+: .+\.$/.test(warning))).toEqual([]);
    }
  });
});

test.each(["{", "}", "\\emph{", "$", '"', "@misc{a,", "x = {", "\\'"])("a long run of %s overflows nothing", (run) => {
  const { entries } = readBibtex(`@misc{k, title = {${run.repeat(10_000)}}}\n${sound("last")}`);
  expect(entries.at(-1).key).toBe("last");
});

test.each(["bibtex", "biblatex"])("what is exported as %s reads back exactly", (dialect) => {
  const words = (...pieces) => fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 });
  const title = words(...'_{}\\~^&%#"@,=', "--", "''", "``", " $x_{1}$ ", " $5 ", "Öl", " a ", "\\emph").map((parts) =>
    `${parts.join("")}.`.replace(/\s+/g, " ").trim(),
  );
  const family = words("Vale", "ter", "Øst", "Šimić", "and", "d'Arc", "R&D").map((parts) => parts.join(" "));
  const person = fc.oneof(
    fc.record({ family, given: fc.constantFrom("Ida", "É. J.", "Ida, Jr.") }),
    family.map((name) => ({ family: `${name} Trust`, given: "", organisation: true })),
  );
  holds(500, title, fc.array(person, { maxLength: 3 }), (title, authors) => {
    const kept = { title, authors, year: 2021, doi: "10.5555/a_b<1>%#" };
    const item = { key: "vale:2021", work: { ...emptyWork(), ...kept }, fields: {} };
    expect(only(bibtexWriter([item], dialect)(item))).toMatchObject({ key: item.key, work: kept, warnings: [] });
  });
});
