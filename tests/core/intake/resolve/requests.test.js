import fc from "fast-check";
import {
  describeRequests,
  readRequests,
  requestInArgument,
  requestOf,
} from "../../../../src/core/intake/resolve/requests";

const named = ({ identifier }) => identifier && `${identifier.kind} ${identifier.value}`;
const VALE = "Vale, I. (2021). Tidal transport of fine silt. Estuarine Studies, 4, 101–118.";
const MOOR = "ter Moor, B., & Quill, A. (2019). Sand waves under a rising sea. Coasts, 1, 1–9.";

test.each([
  ["doi: 10.5555/silt.4.", "doi 10.5555/silt.4"],
  ["https://doi.org/10.5555/silt(4)", "doi 10.5555/silt(4)"],
  ["https://journal.example.org/doi/10.5555/silt.4/full?from=feed", "doi 10.5555/silt.4"],
  ["https://journal.example.org/article?id=10.5555%2Fsilt.4", "doi 10.5555/silt.4"],
  ["arXiv:2104.01230v2 [physics.geo-ph]", "arxiv 2104.01230v2"],
  ["arxiv.org/pdf/hep-th/9901001.pdf", "arxiv hep-th/9901001"],
  ["10.48550/arXiv.2104.01230", "arxiv 2104.01230"],
  ["PMID: 123", "pmid 123"],
  ["https://pubmed.ncbi.nlm.nih.gov/31234567/", "pmid 31234567"],
  ["ISBN 978-1-55555-000-4", "isbn 9781555550004"],
  ["1-55555-007-X", "isbn 155555007X"],
  ["https://github.com/vale/silt.js.git", "github vale/silt.js"],
  ["https://github.com/vale/silt/issues/4", null],
  [`${VALE} https://doi.org/10.5555/silt.4`, "doi 10.5555/silt.4"],
  ["Vale, I. Tidal silt. arXiv preprint arXiv:2104.01230, 2021.", "arxiv 2104.01230"],
])("%s names %s", (text, identifier) => expect(named(requestOf(text))).toBe(identifier));

test("an ISBN with a wrong digit, and an address of another kind, are faults", () => {
  expect(requestOf("978-1-55555-000-5").fault).toContain("check digit");
  expect(requestOf("ftp://example.org/a").fault).toContain("Only http");
});

test("identifiers may be parted by spaces, commas or lines, and each is asked for once", () => {
  const requests = readRequests(
    "10.5555/a, 10.5555/b;10.5555/c\nPMID: 12 2104.01230\n\n- 10.5555/a\n- https://example.org/p",
  );
  expect(requests.map(named)).toEqual([
    "doi 10.5555/a",
    "doi 10.5555/b",
    "doi 10.5555/c",
    "pmid 12",
    "arxiv 2104.01230",
    null,
  ]);
  expect(describeRequests(requests)).toBe("Read as 5 identifiers and 1 web page.");
});

test.each([
  ["one on each line", `${VALE}\n${MOOR}`],
  [
    "numbered and wrapped",
    `[1] ${VALE.replace("transport ", "trans-\nport\n")}\n[2] ${MOOR.replace(" Sand", "\n  Sand")}`,
  ],
  ["wrapped without numbers", `${VALE.replace(" Estuarine", "\nEstuarine")}\r\n${MOOR.replace(" Quill", "\nQuill")}`],
  ["in paragraphs", `${VALE.replace(" silt", "\nsilt")}\n\n${MOOR}`],
])("references are read %s", (_, pasted) => expect(readRequests(pasted).map(({ text }) => text)).toEqual([VALE, MOOR]));

test.each([
  "paper.pfd",
  "2104.01230.pdf",
  "2104.01230v2.pfd",
  "10.5555/silt.4.pdf",
  "papers/2104.01230",
  "20210304",
  "vale/silt",
  "Vale et al. 2021 - Tidal transport of silt",
  "Vale, I. (2021). Tidal transport of fine silt.pfd",
  "My papers from 2021 for the thesis",
  "Drafts, old/Vale, I. (2021). Tidal transport",
  "example.org/notes",
])("the argument %s could be a mistyped file, and is no request", (given) =>
  expect(requestInArgument(given)).toBeNull(),
);

test.each([
  VALE,
  `${VALE} doi:10.5555/silt.4`,
  "10.5555/silt.4",
  "2104.01230",
  "pmid:31234567",
  "https://example.org/a.pdf",
  "9781555550004",
])("the argument %s is a request", (given) => expect(requestInArgument(given)).toMatchObject({ fault: null }));

test("a request reads the same from its own text, as the pending note needs", () => {
  const holds = (pasted) => readRequests(pasted).forEach((request) => expect(requestOf(request.text)).toEqual(request));
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(..."ab1. \n/:[]-", "10.5555/", "http://") }), holds), {
    seed: 4,
  });
});

test("words beside identifiers that are no reference are remarks", () => {
  const requests = readRequests(
    `10.5555/a - read first\n10.5555/b 10.5555/c oops\n${VALE}\npmid: 12 for the 2024 group meeting\n\nsee https://doi.org/10.5555/d`,
  );
  expect(requests.map((each) => [named(each), each.isReference, each.remark])).toEqual([
    ["doi 10.5555/a", false, "read first"],
    ["doi 10.5555/b", false, undefined],
    ["doi 10.5555/c", false, "oops"],
    [null, true, undefined],
    ["pmid 12", false, "for the 2024 group meeting"],
    ["doi 10.5555/d", false, "see"],
  ]);
  expect(requestOf(`10.5555/a ${VALE}`).isReference).toBe(true);
  expect(requestInArgument("2104.01230 notes")).toBeNull();
});

test("an unreadable line is named, and a PubMed Central id is explained", () => {
  expect(describeRequests(readRequests("10.5555/a\nxyz"))).toContain("1 unreadable line. “xyz”: It is not a DOI");
  for (const text of ["PMC1234567", "PMCID: PMC1234567", "https://pmc.ncbi.nlm.nih.gov/articles/PMC1234567/"])
    expect(requestInArgument(text).fault).toContain("DOI or PMID");
});
