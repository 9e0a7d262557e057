import { body, byline, headerOf, line, lines, namesOf, title, workOf } from "./pages";

const BOTH = ["Ida|Vale", "Björn|Moor"];
const read = (...blocks) => namesOf(workOf(title(), ...blocks, body()));

test.each([
  "Ida Vale^{1,2}*, Björn Moor^{3}",
  "Ida Vale^{†} and Björn Moor^{‡}",
  "Ida Vale a,b, Björn Moor c",
  "Ida Vale, MD, PhD; Björn Moor, MSc",
  "Ida Vale, M.D., and Björn Moor, Ph.D.",
  "Ida Vale, Senior Member, IEEE, and Björn Moor, Fellow, IEEE",
  "Ida Vale^{1} | Björn Moor^{2}",
  "Ida Vale · Björn Moor",
  "Ida Vale\tBjörn Moor",
  "By IDA VALE AND BJÖRN MOOR*",
  "VALE Ida, MOOR Björn",
  "Ida Vale (ida@example.org) & Björn Moor 0000-0002-0000-000X",
  "Ida Vale and Björn Moor, University of the Coast, New Haven",
])("the byline %j names two people", (text) => {
  expect(read(byline(text))).toEqual(BOTH);
});

test("a name may be broken over two lines", () => {
  const list = lines(["Ida Vale^{1}, Ana Maria", "Sousa^{2}, Björn Moor^{1}"], 150, { size: 12 });
  expect(read(list)).toEqual(["Ida|Vale", "Ana Maria|Sousa", "Björn|Moor"]);
});

test("a grid is read by rows, without the affiliations and towns in it", () => {
  const cell = (name, x, y) => lines([name, "Coast University", "Port Ellen"], y, { x, size: 12 });
  const grid = [cell("Ida Vale", 72, 150), cell("Björn Moor", 350, 150), cell("Wei LI", 72, 220)];
  expect(read(...grid)).toEqual([...BOTH, "Wei|Li"]);
});

test("a group is an author, and an editor is not", () => {
  const work = workOf(title(), byline("Ida Vale, for the Silt Study Group"), byline("Editor: Björn Moor", 180), body());
  expect(work.authors).toEqual([
    { family: "Vale", given: "Ida" },
    { family: "Silt Study Group", given: "", organisation: true },
  ]);
});

test.each([
  ["王小明^{1}，李华^{2}", ["小明|王", "华|李"]],
  ["山田 太郎^{1}\t鈴木 花子^{2}", ["太郎|山田", "花子|鈴木"]],
])("the byline %j is in East Asian order", (text, names) => {
  expect(read(byline(text))).toEqual(names);
});

test("names may stand over the title, or at the paper's end", () => {
  expect(read(byline(undefined, 90))).toEqual(BOTH);
  const signed = [body(), lines(["Ida Vale", "Coast University"], 700)];
  expect(namesOf(headerOf([[title(), body()], signed]).work)).toEqual(["Ida|Vale"]);
});

test("the file's own author counts only if a page prints the name", () => {
  const page = [title(), body(), line("This column was written at sea, and Ida Vale thanks the crew.", 700)];
  expect(namesOf(headerOf([page], { author: "Ida Vale" }).work)).toEqual(["Ida|Vale"]);
  expect(namesOf(headerOf([page], { author: "Tom Typist" }).work)).toEqual([]);
});

test("academic titles are dropped, also in a list over the title", () => {
  const list = lines(["Dr. iur. Ida Vale, LL.M., Prof. Dr.", "Björn Moor and Dr. phil. Ana Sousa*"], 80);
  expect(read(list)).toEqual([...BOTH, "Ana|Sousa"]);
});

test.each([
  ["Ana Sousa Prado", "Sousa Prado et al.", "Ana|Sousa Prado"],
  ["Ana da Silva Prado", "Prado, A. S. (2021)", "Ana da Silva|Prado"],
  ["Wang Xiaoming", "Wang et al.", "Xiaoming|Wang"],
  ["Björn ter Moor", "Moor, B. ter (2021)", "Björn|ter Moor"],
])("the family name of %s follows the paper's own %s", (name, head, person) => {
  expect(read(byline(name), line(head, 30, { size: 8 }))).toEqual([person]);
});

test("a journal's short name under the byline is not a person", () => {
  expect(read(byline(), byline("J. Estuar. 54, 272 (1999)", 175))).toEqual(BOTH);
});

test("names may stand in a column beside the abstract", () => {
  const side = lines(["Ida Vale", "Björn Moor"], 160, { x: 20, font: "bold" });
  expect(read(side, line("Abstract", 150, { x: 200 }))).toEqual(BOTH);
});
