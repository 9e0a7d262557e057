import { arxivYear, doiUrl, normaliseDoi, normaliseUrl, parseArxiv } from "../../../src/core/text/identifiers";

const ANGLED = "10.5555/(X)12:3<45::AB>2.0.CO;2-Z";

test.each([
  ["10.5555/Silt.4", "10.5555/Silt.4"],
  [" doi: 10.5555/silt.4. ", "10.5555/silt.4"],
  ["https://doi.org/10.5555/silt.4?via=feed#top", "10.5555/silt.4"],
  ["http://dx.doi.org/10.5555%2Fsilt.4", "10.5555/silt.4"],
  ["https://doi.org/https://doi.org/10.5555/silt.4", "10.5555/silt.4"],
  ["https://doi-org.proxy.example.edu/10.5555/silt.4", "10.5555/silt.4"],
  ["(10.5555/silt.4)", "10.5555/silt.4"],
  ["10.5555/silt(4)", "10.5555/silt(4)"],
  ["10.5555/silt\\_4", "10.5555/silt_4"],
  ["{10.5555/silt{\\_}4}", "10.5555/silt_4"],
  [ANGLED, ANGLED],
  ["10.5555/", null],
  ["10.5555/silt 4", null],
  ["see 10.5555/silt.4", null],
  ["", null],
])("the DOI in %j is %s", (raw, doi) => {
  expect(normaliseDoi(raw)).toBe(doi);
});

test("a DOI's address is safe in a link, and reads back", () => {
  expect(doiUrl(ANGLED)).toBe("https://doi.org/10.5555/%28X%2912:3%3C45::AB%3E2.0.CO;2-Z");
  for (const doi of [ANGLED, "10.5555/a#b?c", "10.5555/sïlt"]) expect(normaliseDoi(doiUrl(doi))).toBe(doi);
});

test.each([
  ["3104.01230", "3104.01230", null],
  ["arXiv:3104.01230v2 [cs.CL]", "3104.01230", "v2"],
  ["https://arxiv.org/pdf/3104.01230v3.pdf", "3104.01230", "v3"],
  ["https://ar5iv.labs.arxiv.org/html/3104.01230?utm_source=x", "3104.01230", null],
  ["https://huggingface.co/papers/3104.01230", "3104.01230", null],
  ["https://www.alphaxiv.org/overview/3104.01230v1", "3104.01230", "v1"],
  ["https://doi.org/10.48550/arXiv.3104.01230", "3104.01230", null],
  ["hep-th/9901999v2", "hep-th/9901999", "v2"],
  ["https://arxiv.org/abs/cs/0101999", "cs/0101999", null],
  ["math.GT/0309999", "math/0309999", null],
])("%s is an arXiv id", (raw, id, version) => {
  expect(parseArxiv(raw)).toEqual({ id, version });
});

test.each([
  "3113.01230",
  "3104.012301",
  "https://example.org/abs/3104.01230",
  "10.5555/3104.01230",
  "silt/9901999",
  "",
])("%j is not an arXiv id", (raw) => {
  expect(parseArxiv(raw)).toBeNull();
});

test("an arXiv id gives its year", () => {
  expect(["3104.01230", "hep-th/9901999", "cs/0101999"].map(arxivYear)).toEqual([2031, 1999, 2001]);
});

test("addresses of one page have one key", () => {
  const keys = [
    "https://www.Example.org/Silt%20I/?b=2&a=1",
    "http://example.org:80/Silt%20I?a=1&utm_source=feed&b=2#results",
    "example.org/Silt I?fbclid=x&a=1&b=2",
  ].map(normaliseUrl);
  expect(new Set(keys)).toEqual(new Set(["example.org/Silt I?a=1&b=2"]));
});

test("what names a page stays in its key", () => {
  expect(normaliseUrl("https://example.org/forum?id=A")).not.toBe(normaliseUrl("https://example.org/forum?id=a"));
  expect(normaliseUrl("https://example.org/#/paper/1")).not.toBe(normaliseUrl("https://example.org/#/paper/2"));
});

test.each(["", "silt.pdf", "papers/silt.pdf", "file:///silt.pdf", "javascript:run()", "10.5555/silt"])(
  "%j is not a web address",
  (raw) => {
    expect(normaliseUrl(raw)).toBeNull();
  },
);
