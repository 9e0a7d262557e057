import fc from "fast-check";
import { load } from "js-yaml";
import { locateHeader, readHeader, renderHeader, setProperties } from "../../../src/core/markdown/properties";
import { setYaml } from "../../../src/core/markdown/yaml/edit";
import { readYaml } from "../../../src/core/markdown/yaml/read";
import { Refusal } from "../../../src/core/refusal";
import { readRecord, setRecord } from "../../../src/core/wiki/record";
import { MARKS, forAll, savedAs, textOf } from "../../support/arbitrary";

/** Ways in which people write a value. Each @ becomes a comment of its own. */
const STYLES = [
  " plain",
  "   spaced   @",
  " 0704.0010",
  ' "double # quoted" @',
  " 'it''s'",
  "",
  " @",
  " []",
  " [tides, 'silt'] @",
  " [\n  tides, @\n  silt\n  ]",
  "\n- tides\n- silt",
  "\n  - tides @\n  @\n  - 'silt'",
  " @\n    -   tides\n    -\n    - [[link]]",
  " |\n  one # line\n\n  two",
  " >- @\n  folded\n  text",
  " |",
  " first\n  second",
  "\n  on the next line",
  "\n  inner: 1 @\n  other: [a]",
  " {a: 1, b: 2}",
  " [[link]]",
  " https://example.org/a#b",
  " !!str 12",
  " ~",
];
const NAMES = ["title", "methods", "my key", "constructor", "__proto__", "é", "2031"];

const entries = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...STYLES), fc.constantFrom("", "\n", "@\n")), {
    selector: ([name]) => name,
  })
  .map((chosen) => {
    let count = 0;
    const commented = (text) => text.replaceAll("@", () => `# note ${++count}.`);
    return chosen.map(([name, style, gap]) => ({ name, gap: commented(gap), lines: commented(`${name}:${style}\n`) }));
  });
const text = fc.oneof(
  textOf([...MARKS, "\n", "\t", "\u0085", "\u2028", "\0", "\ufeff"], 6),
  fc.string({ unit: "binary" }),
  fc.constantFrom("tides", "silt", "no", "1e3", "0x1F", "2031-05-06", "12:30", ".inf"),
);
const value = fc.oneof(text, fc.array(text, { maxLength: 3 }), fc.constant(null));
const yamlOf = (given) => given.map(({ gap, lines }) => gap + lines).join("");
const commentsIn = (page) => page.match(/# note \d+\./g)?.sort() ?? [];
const own = (values, name) => Object.getOwnPropertyDescriptor(values, name)?.value;

test("setting a property changes that property's lines alone, keeps every comment and reads back exactly", () => {
  const body = "Body\n\n---\ntitle: not a property\n---\n";
  const holds = (given, name, wanted, save) => {
    const page = save(`---\n${yamlOf(given)}---\n${body}`);
    const edited = setProperties(page, { [name]: wanted });
    const { values, problem } = readHeader(edited);
    expect(problem).toBeNull();
    expect(own(values, name)).toEqual(wanted?.length > 0 ? wanted : undefined);
    expect(commentsIn(edited)).toEqual(commentsIn(page));

    const at = given.findIndex((entry) => entry.name === name);
    const before = at < 0 ? yamlOf(given) : yamlOf(given.slice(0, at)) + given[at].gap;
    const after = at < 0 ? "" : yamlOf(given.slice(at + 1));
    expect(edited.startsWith(save(`---\n${before}`))).toBe(true);
    expect(edited.endsWith(save(`${after}---\n${body}`).replace("\ufeff", ""))).toBe(true);
    expect(edited).not.toMatch(page.includes("\r") ? /[^\r]\n/ : /\r/);
    expect(setProperties(edited, { [name]: wanted })).toBe(edited);
  };
  forAll([entries, fc.constantFrom(...NAMES), value, savedAs], holds, 1500);
});

test("a nested value can be set or removed at any depth without losing a comment", () => {
  const holds = (given, name, wanted, indent) => {
    const yaml = `# note 0.\nvocabulary:\n${yamlOf(given).replace(/^(?=.)/gm, indent)}rejected: [mud]\n`;
    const edited = setYaml(yaml, ["vocabulary", name, "canonical"], wanted);
    const { values } = readYaml(edited);
    expect(own(values.vocabulary ?? {}, name)?.canonical).toEqual(wanted);
    expect(commentsIn(edited)).toEqual(commentsIn(yaml));
    expect(edited).toMatch(/^# note 0\.\n[^]*\nrejected: \[mud\]\n$/);
  };
  const wanted = fc.option(text, { nil: undefined });
  forAll([entries, fc.constantFrom(...NAMES), wanted, fc.constantFrom(" ", "  ", "    ")], holds, 600);
});

test("a record entry is set without touching the page around it or the entries that we do not know", () => {
  const filled = text.filter((given) => given !== "");
  forAll([entries, filled, savedAs], (given, wanted, save) => {
    const opening = `---\ncitekey: vale\n---\nMine\n\n\`\`\`litwiki-record\n${yamlOf(given)}`;
    const edited = setRecord(save(`${opening}\`\`\`\n\nAlso mine`), { typed: [wanted], copies: [{ file: wanted }] });
    expect(readRecord(edited).values).toMatchObject({ typed: [wanted], copies: [{ file: wanted }] });
    expect(edited.startsWith(save(opening))).toBe(true);
    expect(edited).toMatch(/\n```\r?\n\r?\nAlso mine$/);
  });
});

test("what we write means the same to a YAML reader that knows numbers, dates and booleans", () => {
  forAll([text.filter((given) => given !== "" && !/^\d{4}-\d\d-\d\d$/.test(given))], (title) => {
    const header = renderHeader({ title, keywords: [title] });
    const { from, to } = locateHeader(header);
    expect(load(header.slice(from, to))).toEqual({ title, keywords: [title] });
    expect(header).not.toMatch(/<%|<!--/);
  });
});

test("F12 setting one property keeps the comments, quotes and list style of the others", () => {
  const page = "---\n# ask at the desk\ntopics: [mud, 'sand']\nstatus: new # for now\n---\n";
  expect(setProperties(page, { status: "read" })).toBe(page.replace("new", "read"));
  expect(setProperties(page, { topics: ["mud", "sand", "clay"] })).toBe(page.replace("'sand'", "'sand', clay"));
});

test.each(["", "\ufeff"])("F13 a header with CRLF is edited in place, and no second one is added (%j)", (mark) => {
  const edited = setProperties(`${mark}---\r\nyear: 2030\r\n---\r\nText`, { year: 2031, venue: "Mud" });
  expect(edited).toBe(`${mark}---\r\nyear: 2031\r\nvenue: Mud\r\n---\r\nText`);
  expect(setProperties(`${mark}Text\r\n`, { year: 2031 })).toBe(`${mark}---\r\nyear: 2031\r\n---\r\nText\r\n`);
});

test("F14 a header that cannot be read is refused, with its line, and its other properties are still read", () => {
  const page = "---\ncitekey: vale\ntopics: [mud\nrating: 4\n---\n";
  expect(() => setProperties(page, { year: 2031 })).toThrow(Refusal);
  expect(readHeader(page)).toMatchObject({ values: { citekey: "vale", rating: "4" }, problem: { line: 4 } });
});

test.each([
  ["is never closed", "---\ntitle: Mud\n\nText\n"],
  ["is never closed and starts with a comment", "---\n# mine\nmy title: Mud\n\nText\n"],
  ["has carriage returns alone", "---\rtitle: Mud\r---\rText\r"],
  ["has one key twice", "---\nyear: 1\nyear: 2\n---\n"],
  ["shares the value through an alias", "---\nyear: &y 2030\nread: *y\n---\n"],
])("a header that %s is refused, not replaced or doubled", (_, page) => {
  expect(() => setProperties(page, { year: null, venue: "Mud" })).toThrow(Refusal);
});

test("F15 a title with a colon, quotes, a backslash and a hash reads back the same", () => {
  const title = 'Mud: the "fast" \\beta case #3';
  expect(readHeader(setProperties("", { title }))).toMatchObject({ values: { title }, problem: null });
});

test("F16 an id keeps its last zero when it is read, and is written in quotes", () => {
  expect(readHeader("---\narxiv: 3105.04560\n---\n").values.arxiv).toBe("3105.04560");
  expect(renderHeader({ arxiv: "3105.04560" })).toBe('---\narxiv: "3105.04560"\n---\n');
});

test("a header that multiplies itself through aliases, or nests without end, is refused", () => {
  const levels = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`);
  expect(readYaml(`a0: &a0 x\n${levels.join("")}`).problem).not.toBeNull();
  expect(readYaml(`a: ${"[".repeat(100_000)}`).problem).not.toBeNull();
});
