import fc from "fast-check";
import { refilePdfs } from "../../../../src/core/papers/library/refile-pdfs";
import { findLinks, wikilink } from "../../../../src/core/markdown/links";
import { followsLayout, pdfPath } from "../../../../src/core/papers/sources/pdf-layout";
import { hash } from "../../../../src/core/text/hash";
import { renderRecord } from "../../../../src/core/wiki/record";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { newWiki } from "../../../support/wiki";
import { shelved } from "./shelf";

let byKey, paperpile;
beforeAll(async () => {
  const scratch = await newWiki();
  byKey = await scratch.load();
  await scratch.run(refilePdfs("paperpile"));
  paperpile = await scratch.load();
});

function workOf(families, title, year = 2021) {
  return { ...emptyWork(), authors: families.map((family) => ({ family, given: "I." })), title, year };
}
const filed = (...given) => pdfPath(paperpile, workOf(...given), "key", () => false).replace("raw/All Papers/", "");

test("by default a PDF is named after its key, and a further one is numbered", () => {
  expect(pdfPath(byKey, emptyWork(), "a/b", () => false)).toBe("raw/a-b.pdf");
  expect(pdfPath(byKey, emptyWork(), "vale", (path) => path === "raw/vale.pdf")).toBe("raw/vale.copy-2.pdf");
});

test("filing.paperpile-layout: the first surname in capitals, then who, the year and the title", () => {
  expect(filed(["Vale"], "Silt")).toBe("VALE/Vale 2021 - Silt.pdf");
  expect(filed(["Ångby", "ter Moor"], "Silt", null)).toBe("ÅNGBY/Ångby and ter Moor - Silt.pdf");
  expect(filed(["Vale", "Moor", "Hale"], null)).toBe("VALE/Vale et al. 2021 - Untitled.pdf");
  expect(filed([], "Silt")).toBe("Other/Silt 2021 - Silt.pdf");
});

test("filing.clean-names: forbidden characters become hyphens, and every name can be stored and linked to", () => {
  expect(filed(["Vale"], 'Silt: "fine" a/b --- 1--2?')).toBe("VALE/Vale 2021 - Silt - fine - a - b — 1–2.pdf");
  expect(filed(["Con"], "C# and [[7,1]]")).toBe("CON_/Con 2021 - C and ((7,1)).pdf");
  const text = fc.oneof(fc.string(), fc.string({ unit: "binary", maxLength: 200, size: "max" }));
  const isUsable = (families, title) => {
    const work = workOf(families, title);
    const path = pdfPath(paperpile, work, "key", () => false);
    expect(path.split("/")).toHaveLength(4);
    for (const name of path.split("/")) {
      expect(name).not.toMatch(/[\\:*?"<>|#^[\]\p{Cc}\p{Cs}]|^[. ]|[. ]$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(250);
    }
    expect(findLinks(wikilink("sources/a.md", path))[0].target).toBe(`../${path}`);
    expect(followsLayout(paperpile, work, "key", path)).toBe(true);
  };
  fc.assert(fc.property(fc.array(text, { maxLength: 3 }), text, isUsable), { seed: 3, numRuns: 300 });
});

test("filing.length: who is cut at 40 characters, and a name at 146 around an ellipsis", () => {
  expect(filed(["A".repeat(20), "B".repeat(20)], "T").split("/")[1]).toBe(
    `${"A".repeat(20)} and ${"B".repeat(12)}... 2021 - T.pdf`,
  );
  expect(filed(["Vale"], "x".repeat(134))).toBe(`VALE/Vale 2021 - ${"x".repeat(134)}.pdf`);
  expect(filed(["Vale"], "x".repeat(135))).toBe(`VALE/Vale 2021 - ${"x".repeat(60)} ... ${"x".repeat(69)}.pdf`);
});

function withPdf(path, body = "") {
  const record = renderRecord({ copies: [{ file: path.split("/").at(-1), sha256: hash(Buffer.from(path)) }] });
  return {
    title: "Silt",
    authors: ["Vale, Ida"],
    year: 2021,
    copies: [`[[../${path}]]`],
    body: `${body}\n${record}\n`,
  };
}

async function withPdfs(paths, absent = []) {
  const scratch = await shelved(Object.fromEntries(Object.entries(paths).map(([key, path]) => [key, withPdf(path)])));
  for (const path of Object.values(paths)) if (!absent.includes(path)) scratch.write(path, path);
  await scratch.cli("index");
  return scratch;
}

test("filing.no-overwrite: a name that is taken counts up, and a PDF in its place stays there", async () => {
  const scratch = await withPdfs({ a: "raw/a.pdf", b: "raw/b.pdf", c: "raw/c.pdf" });
  expect((await scratch.run(refilePdfs("paperpile"))).result).toBe(3);
  const held = ["", " (2)", " (3)"].map((count) => scratch.read(`raw/All Papers/VALE/Vale 2021 - Silt${count}.pdf`));
  expect(held).toEqual(["raw/a.pdf", "raw/b.pdf", "raw/c.pdf"]);
  expect((await scratch.run(refilePdfs("paperpile"))).entry).toBeNull();
});

test("refiling takes the record and the links along, and filing back or undoing restores every byte", async () => {
  const scratch = await withPdfs({ a: "raw/a.pdf" });
  scratch.write("synthesis/idea.md", "See [[../raw/a.pdf#page=4|p. 104]].\n");
  await scratch.cli("index");
  const before = scratch.snapshot();
  await scratch.cli("refile", "paperpile");
  const wiki = await scratch.load();
  const path = "raw/All Papers/VALE/Vale 2021 - Silt.pdf";
  expect(wiki.copiesOf(wiki.source("a"))).toMatchObject([{ file: "Vale 2021 - Silt.pdf", path }]);
  expect(scratch.read("synthesis/idea.md")).toBe(`See [[../${path}#page=4|p. 104]].\n`);
  expect(await scratch.deadLinks()).toEqual([]);
  await scratch.cli("undo");
  expect(scratch.snapshot()).toEqual(before);
  await scratch.cli("refile", "paperpile");
  await scratch.cli("refile", "key");
  expect(scratch.snapshot()).toEqual(before);
});

test("refiling leaves a PDF that lies outside the raw folder, and counts one that is not on this device", async () => {
  const scratch = await withPdfs({ a: "scans/a.pdf", b: "raw/b.pdf" }, ["raw/b.pdf"]);
  const { result, warnings } = await scratch.run(refilePdfs("paperpile"));
  expect([result, warnings]).toEqual([0, ["Left 1 PDF that this device does not have."]]);
});
