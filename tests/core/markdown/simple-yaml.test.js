import fc from "fast-check";
import { FAILSAFE_SCHEMA, load, nullCoreTag } from "js-yaml";
import { readSimpleYaml } from "../../../src/core/markdown/yaml/simple";
import { yamlLines } from "../../../src/core/markdown/yaml/write";

const fully = (text) => load(text, { schema: FAILSAFE_SCHEMA.withTags(nullCoreTag) });
const RECORD = {
  title: 'Silt: the "slow" case – Björn’s',
  year: 2021,
  authors: ["Vale, Ida", "Moor"],
  applied: { methods: ["adcp", "lidar"], systems: "marsh" },
  copies: [{ file: "a b.pdf", added: "2031-05-06" }, { from: "https://example.org/<%" }],
};

test("what we write is read directly", () => {
  expect(readSimpleYaml(yamlLines(RECORD))).toEqual(fully(yamlLines(RECORD)));
});

test("whatever is read directly reads the same in the full parser", () => {
  const text = yamlLines(RECORD);
  const pieces = [
    ..." \n\t\r:#,-[]{}\"'\\&*!|>~?\u0085\u00a0\ud800é",
    "",
    "  ",
    "null",
    "year: ",
    "\n  - ",
    "\\ud800",
    ": ",
  ];
  const damage = fc.array(fc.tuple(fc.nat(text.length), fc.nat(8), fc.constantFrom(...pieces)), { maxLength: 3 });
  let readDirectly = 0;
  const agrees = (changes) => {
    const damaged = changes.reduce(
      (edited, [at, length, insert]) => edited.slice(0, at) + insert + edited.slice(at + length),
      text,
    );
    const values = readSimpleYaml(damaged);
    if (values === undefined) return;
    readDirectly++;
    expect(values).toEqual(fully(damaged));
  };
  fc.assert(fc.property(damage, agrees), { seed: 7, numRuns: 20_000 });
  expect(readDirectly).toBeGreaterThan(2000);
});
