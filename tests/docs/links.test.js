import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { MANUAL, partsOf } from "./pages";

const PAGES = ["README.md", "tests/host/README.md", "samples/README.md", ...MANUAL];

/** As GitHub makes them. */
function anchorsOf(path) {
  return partsOf(path, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  return partsOf(page, "link", "image")
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => {
      const [file, anchor] = decodeURI(href).split("#");
      return { href, anchor, path: file ? join(dirname(page), file) : page };
    });
}

/** An anchor that two headings share leads only to the first. */
const resolves = ({ path, anchor }) =>
  existsSync(path) && (!anchor || anchorsOf(path).filter((each) => each === anchor).length === 1);

test.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  const broken = linksOf(page).filter((link) => !resolves(link));
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test("the index leads to every page of the manual", () => {
  const listed = linksOf("docs/README.md").map(({ path }) => path);
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual(["docs/README.md"]);
});

test("every page that the code names exists", () => {
  const named = ["src", "scripts", "benchmarks"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(ts|mjs)$/.test(path))
    .flatMap((path) => readFileSync(path, "utf8").match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named).toContain("docs/reference/format.md");
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
