import { sourceBlock } from "../../../../src/core/compile/source-block";
import { relate, unrelate } from "../../../../src/core/papers/reading/relate";
import { rekey } from "../../../../src/core/papers/sources/rekey";
import { setRecord } from "../../../../src/core/wiki/record";
import { findings, shelf } from "./shelf";

const related = async (wiki, key, relation) => {
  const loaded = await wiki.load();
  return loaded.related(loaded.requireSource(key), relation).map((other) => other.key);
};

test("related is written on both pages, once, and taking it back restores both", async () => {
  const wiki = await shelf();
  const before = wiki.snapshot();
  await wiki.run(relate("a", "related", "b"));
  expect(wiki.read("sources/a.md")).toContain('related: ["[[./b]]"]');
  expect(wiki.read("sources/b.md")).toContain("- **Related:** [[./a|Ash 2020]]");
  expect((await wiki.run(relate("b", "related", "a"))).plan.changes).toEqual([]);
  expect(await findings(wiki)).toEqual([]);
  await wiki.run(unrelate("b", "related", "a"));
  expect(wiki.snapshot()).toEqual(before);
});

test("via shows in the blocks of both works", async () => {
  const wiki = await shelf();
  await wiki.run(relate("a", "via", "b"));
  expect(wiki.read("sources/a.md")).toContain("- **Known through:** [[./b|Birch 2021]]");
  expect(wiki.read("sources/b.md")).toContain("- **Your source for:** [[./a|Ash 2020]]");
});

test("a work is not related to itself, and supersedes and via never go in a circle", async () => {
  const wiki = await shelf();
  await expect(wiki.run(relate("a", "extends", "a"))).rejects.toThrow("itself");
  for (const relation of ["supersedes", "via"]) {
    await wiki.run(relate("a", relation, "b"));
    await wiki.run(relate("b", relation, "c"));
    await expect(wiki.run(relate("c", relation, "a"))).rejects.toThrow(/circle, since a .* b, which .* c\./);
  }
  await wiki.run(relate("a", "contradicts", "b"));
  await wiki.run(relate("b", "contradicts", "a"));
});

test("relations survive a new key and a merge", async () => {
  const wiki = await shelf();
  await wiki.run(relate("a", "related", "b"));
  await wiki.run(relate("a", "via", "b"));
  await wiki.run(rekey("b", "birch"));
  expect(await related(wiki, "a", "via")).toEqual(["birch"]);
  expect((await wiki.cli("merge", "c", "birch")).status).toBe(0);
  expect([await related(wiki, "a", "via"), await related(wiki, "a", "related")]).toEqual([["c"], ["c"]]);
  expect(await related(wiki, "c", "related")).toEqual(["a"]);
  expect(await wiki.deadLinks()).toEqual([]);
});

test("prose that cites a superseded work by key or embeds its extract is found, until it names the newer one", async () => {
  const wiki = await shelf();
  wiki.write("synthesis/one.md", "# One\n\n`[@a]` is code. See [[c]].\n\nSilt moves [@a, p. 3].\n");
  wiki.write("synthesis/two.md", "# Two\n\n![[a#^e1]]\n");
  wiki.write("synthesis/three.md", "# Three\n\n[[a]] gave way to [@b].\n");
  await wiki.run(relate("b", "supersedes", "a"));
  const found = (await findings(wiki)).filter((finding) => finding.startsWith("superseded-source"));
  expect(found).toEqual(["superseded-source synthesis/one.md:5", "superseded-source synthesis/two.md:3"]);
});

test("Cited in links a note, names any other file inertly, and is ours under a wrong checksum", async () => {
  const wiki = await shelf();
  const files = ["drafts/absent.md", "../thesis/*ch*_1.tex", "../elsewhere.md"];
  wiki.edit("sources/a.md", (text) => setRecord(text, { cited_in: files.map((file) => ({ file, count: 2 })) }));
  const loaded = await wiki.load();
  const block = sourceBlock(loaded, loaded.source("a"));
  const row = "- **Cited in:** [[../drafts/absent|absent]] (2) · \\*ch\\*\\_1.tex (2) · elsewhere.md (2)";
  expect(block.rows).toContain(row);
  expect([block.isGenerated(row, "wrong"), block.isGenerated(`${row} check this`, "wrong")]).toEqual([true, false]);
  expect((await wiki.cli("show", "a", "--json")).json.citedIn[0]).toEqual({ file: files[0], count: 2 });
});
