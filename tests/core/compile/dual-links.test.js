import { bindManuscript } from "../../../src/core/writing/manuscript/binding";
import { findLinks } from "../../../src/core/markdown/links";
import { VALE, clip, stockedWiki } from "../../support/wiki";

const DUAL = "[[../sources/vale2021tidal|Vale 2021]] ([Vale 2021](../sources/vale2021tidal.md))";
const TERM = "systems/estuary.md";
const codes = async (wiki) => (await wiki.cli("lint", "--json")).json.findings.map(({ code }) => code);

test("a dual link is one link, and a link to elsewhere beside a wikilink is another", () => {
  expect(findLinks(DUAL)).toMatchObject([{ from: 0, to: DUAL.length, target: "../sources/vale2021tidal" }]);
  expect(findLinks("[[a|X]] ([X](b.md)) [[a|X]] ([slides](a.md))")).toHaveLength(4);
});

test("they come and go with the setting, raise no finding and settle", async () => {
  const wiki = await stockedWiki();
  const [before, findings] = [wiki.snapshot(), await codes(wiki)];
  await wiki.cli("dual-links", "outputs");
  expect(wiki.read(TERM)).not.toContain("]] ([");
  await wiki.cli("dual-links", "all");
  expect(wiki.read(TERM)).toContain(DUAL);
  expect(wiki.read(VALE.page)).toContain("](../raw/vale2021tidal/vale2021tidal.clip.md))");
  expect(await codes(wiki)).toEqual(findings);
  expect((await wiki.cli("index", "--json")).json.written).toEqual([]);
  await wiki.cli("dual-links", "off");
  expect(wiki.snapshot()).toEqual(before);
});

test("new pages get them, a move keeps both halves right, and a changed label is a hand edit", async () => {
  const wiki = await stockedWiki();
  await wiki.cli("dual-links", "all");
  await wiki.ingest(clip({ title: "Roots in an estuary", author: ["Al Reed"] }));
  expect(wiki.read(TERM)).toContain("([Reed 2021](../sources/reed2021roots.md))");
  wiki.write("synthesis/mine.md", `${DUAL} and [[vale2021tidal]] ([vale2021tidal](../sources/vale2021tidal.md))\n`);
  expect((await wiki.cli("rekey", VALE.key, "vale21")).status).toBe(0);
  expect(wiki.read("synthesis/mine.md")).toBe(
    `${DUAL.replaceAll(VALE.key, "vale21")} and [[vale21]] ([vale21](../sources/vale21.md))\n`,
  );
  expect(wiki.read(TERM)).toContain(DUAL.replaceAll(VALE.key, "vale21"));
  wiki.edit(TERM, (text) => text.replace("([Vale 2021]", "([my favourite]"));
  expect(await codes(wiki)).toContain("auto-hand-edit");
});

test("a manuscript cites a work once with a dual link", async () => {
  const wiki = await stockedWiki();
  wiki.write("drafts/paper.md", `Flux falls ${DUAL}.\n`);
  await wiki.run(bindManuscript("drafts/paper.md"));
  expect(wiki.read(VALE.page)).toContain("|paper]] (1)");
});

test("an output has them throughout, and is made again without a doubled line", async () => {
  const wiki = await stockedWiki();
  const make = async (kind) => (await wiki.cli("output", kind, "--json")).json.written;
  const [[path], [slides]] = [await make("comparison"), await make("slides")];
  const [plain, findings] = [wiki.read(path), await codes(wiki)];
  await wiki.cli("dual-links", "outputs");
  expect(wiki.read(path)).toContain("Vale 2021]] ([Vale 2021](../sources/vale2021tidal.md))");
  expect(wiki.read(slides)).not.toContain("]] ([");
  expect([await make("comparison"), await codes(wiki)]).toEqual([[], findings]);
  await wiki.cli("dual-links", "off");
  expect(wiki.read(path)).toBe(plain);
});
