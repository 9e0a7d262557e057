import { readTable } from "../../../../src/core/formats/table";
import { dateReader } from "../../../../src/core/formats/table/dates";
import { atOnce } from "../../../../src/core/task";

const read = (content) => atOnce(readTable(Buffer.from(content)));
const cells = (content) => [read(content).columns, ...read(content).rows.map((row) => row.cells)];
const sheet = (mark) =>
  ["Title|Author|Year", '"Silt, ""fine""\nand wet"|Björn|2021', "Sand|Ida|2019"].join("\n").replaceAll("|", mark);

test.each(
  Object.entries({
    commas: sheet(","),
    semicolons: sheet(";"),
    tabs: sheet("\t"),
    bars: sheet("|"),
    "a BOM and CRLF": `\ufeff${sheet(",").replaceAll("\n", "\r\n")}`,
    "UTF-16": Buffer.from(`\ufeff${sheet("\t")}`, "utf16le"),
    "Windows-1252": Buffer.from(sheet(";"), "latin1"),
    "a sep line": `sep=^\n${sheet("^")}`,
    "title rows": `Screening, round two\nExported:,2024-01-01,\n\n${sheet(",")}`,
    "a code fence": `\`\`\`csv\n${sheet(",")}\n\`\`\`\n`,
    "blank rows": `\n${sheet(";").replace("Sand", ";;\n\nSand")}\n;;\n`,
    "spaces around cells": sheet(" , "),
    "a repeated header": sheet(",").replace("Sand", "Title,Author,Year\nSand"),
    JSON: '{"items":[{"Title":"Silt, \\"fine\\"\\nand wet","Author":[{"name":"Björn"}],"Year":2021},{"Year":2019,"Title":"Sand","Author":"Ida"}]}',
  }),
)("reads a sheet with %s", (_, content) => {
  expect(cells(content)).toEqual([
    ["Title", "Author", "Year"],
    ['Silt, "fine"\nand wet', "Björn", "2021"],
    ["Sand", "Ida", "2019"],
  ]);
});

test("a single column keeps its header, and nameless or repeated columns get names", () => {
  expect(cells("DOI\n10.5555/a\n10.5555/b")).toEqual([["DOI"], ["10.5555/a"], ["10.5555/b"]]);
  expect(read(",Note,Note\n0,a,b").columns).toEqual(["Column 1", "Note", "Note 2"]);
});

test("rows that cannot be trusted are marked, with their lines", () => {
  const faults = read('A,B\n"x\ny",1\nx,y,z\nx,2\nx,"cut').rows.map(({ line, fault }) => [line, fault?.slice(0, 17)]);
  expect(faults).toEqual([
    [2, undefined],
    [4, "It has more cells"],
    [5, undefined],
    [6, "It opens a quotat"],
  ]);
});

test("JSON Lines keep long ids and nested values, and go on past a broken line", () => {
  const { columns, rows } = read('{"id":1234567890123456789,"from":{"name":"Ida"}}\n\n{"id":\n');
  expect(columns).toEqual(["id", "from.name"]);
  expect(rows).toMatchObject([
    { cells: ["1234567890123456789", "Ida"] },
    { line: 3, fault: "It is not a JSON object." },
  ]);
});

test("a workbook and broken JSON are refused with a remedy", () => {
  expect(() => read([80, 75, 3, 4, 0])).toThrow("Save the sheet as CSV");
  expect(() => read('[{"a":1},{"a"')).toThrow("export it again");
});

test.each([
  [["03/04/2021", "25/04/2021"], "2021-04-03"],
  [["03/04/21 10:00", "04/25/21"], "2021-03-04"],
  [["3.4.2021"], "2021-04-03"],
  [["Thu, 4 Mar 2021 10:00:00 +0100"], "2021-03-04"],
  [["4-Mar-21"], "2021-03-04"],
  [["44259"], "2021-03-04"],
  [["1614852000.25"], "2021-03-04"],
])("the first of the dates %j is %s", (values, date) => {
  const rows = values.map((value, line) => ({ line, cells: [value] }));
  expect(dateReader(rows, 0)(values[0]).date).toBe(date);
});
