import { Joiner } from "../../../../../src/core/formats/pdf/layout/join";

const linesOf = (text) => text.split("|").map((line) => ({ text: line }));
const join = (text, elsewhere = "") => new Joiner(() => linesOf(`${elsewhere}|${text}`)).join(linesOf(text));

test.each([
  ["the estu-|ary", "the estuary"],
  ["a well-|known bed", "a well-known bed"],
  ["COVID-|19 cases", "COVID-19 cases"],
  ["pages 12-|18 and 20–|24", "pages 12-18 and 20–24"],
  ["the Navier-|Stokes equations", "the Navier-Stokes equations"],
  ["pre-|and post-storm", "pre- and post-storm"],
  ["a dash -|then more", "a dash - then more"],
  ["DNA-|binding and p-|values", "DNA-binding and p-values"],
  ["INTRO-|DUCTION", "INTRODUCTION"],
  ["河口の|泥", "河口の泥"],
  ["하구의|진흙", "하구의 진흙"],
])("the lines %s read %s", (lines, text) => {
  expect(join(lines)).toBe(text);
});

test("the document's own spelling decides on a hyphen", () => {
  expect(join("they co-|operate", "We co-operate.")).toBe("they co-operate");
  expect(join("they co-|operate", "We cooperate.")).toBe("they cooperate");
  expect(join("a non-|linear fit", "It is nonlinear.")).toBe("a nonlinear fit");
});

test("a document that never breaks words keeps its hyphens", () => {
  const elsewhere = "mud-|flat|sea-|grass|salt-|marsh|tide-|gauge|sand-|bank|ebb-|delta";
  expect(join("the river-|mouth", elsewhere)).toBe("the river-mouth");
});

test.each([
  "https://doi.|org/10.5555/silt.4",
  "https://doi.org/10.|5555/|silt.2021.|04 and more",
  "doi:10.5555/s100-|021-4 and more",
  "https://example.org/tidal-|silt and more",
  "https://example.org/da|ta/silt.csv and more",
  "www.exam|ple and more",
  "10.5555/silt.13761|079.",
])("the address in %s is put together without spaces", (lines) => {
  expect(join(lines)).toBe(lines.replaceAll("|", ""));
});

test.each([
  "https://example.org/silt.|The data are free.",
  "https://example.org/|and elsewhere",
  "doi:10.5555/silt.4|12. Vale I",
  "doi:10.5555/silt.4|26 Vale I",
  "doi:10.5555/silt.4|(2021).",
  "https://example.org/a/|2https://example.org/b",
])("the address in %s ends with its line", (lines) => {
  expect(join(lines)).toBe(lines.replaceAll("|", " "));
});

test("words are mended in a document whose soft hyphens pdf.js has dropped", () => {
  const elsewhere = "the estuary, sediment and transport of silt|an estu|ary with sedi|ment in trans|port";
  expect(join("a turbi|dity of the|silt", elsewhere)).toBe("a turbidity of the silt");
  expect(join("a turbi|dity")).toBe("a turbi dity");
});
