import { attachPdf } from "../../../../src/core/intake/fetch/attach";
import { fetchPdfs } from "../../../../src/core/intake/fetch/fetch";
import { fetchFigures } from "../../../../src/core/intake/fetch/figures";
import { restoreMissing } from "../../../../src/core/intake/fetch/restore";
import { hash } from "../../../../src/core/text/hash";
import { paperPdf, scanPdf } from "../../../support/pdf";
import { VALE, clip } from "../../../support/wiki";
import { copiesOf, serving, wikiOf } from "./web";

const OPEN = "https://repository.example.org/silt.pdf";
const READABLE = `raw/${VALE.key}/${VALE.key}.clip.md`;
const restoreAll = async (wiki) => (await restoreMissing(wiki.downloading, null)).results;
const copyFindings = async (wiki) =>
  (await wiki.cli("lint", "--json")).json.findings.filter(({ code }) => /copy|link|file/.test(code));

describe("restoring", () => {
  async function lost(now, first = paperPdf(), reason = undefined) {
    const wiki = await wikiOf({ vale: { url: OPEN } });
    const files = { [OPEN]: first };
    await serving(files);
    await fetchPdfs(wiki.downloading, ["vale"], { reason });
    const before = wiki.snapshot();
    wiki.remove("raw/vale.pdf");
    files[OPEN] = now;
    return { wiki, before };
  }

  test("puts the same bytes back, and leaves the page as it was", async () => {
    const { wiki, before } = await lost(paperPdf());
    expect(await restoreAll(wiki)).toMatchObject([{ status: "restored" }]);
    expect(wiki.snapshot()).toEqual(before);
    expect(await restoreAll(wiki)).toEqual([]);
  });

  test("records the new hash when other bytes have the same words", async () => {
    const remade = paperPdf({ info: { Producer: "Another day" } });
    const { wiki } = await lost(remade);
    expect(await restoreAll(wiki)).toMatchObject([{ status: "restored" }]);
    expect(await copiesOf(wiki, "vale")).toMatchObject([{ file: "vale.pdf", sha256: hash(remade) }]);
  });

  test.each([
    ["a changed number", paperPdf({ abstract: "Flux fell by 15% per kilometre." }), undefined, undefined],
    ["another scan", Buffer.concat([scanPdf(), Buffer.from("\n")]), scanPdf(), "I looked"],
  ])("never passes off %s as the old copy", async (_, ...given) => {
    const { wiki } = await lost(...given);
    expect(await restoreAll(wiki)).toMatchObject([{ status: "failed", tried: [{ place: OPEN }] }]);
    expect(wiki.has("raw/vale.pdf")).toBe(false);
  });

  test("names a copy that has no address, and makes a clip again from its original", async () => {
    const wiki = await wikiOf({});
    await wiki.ingest(VALE.clip);
    await wiki.run(attachPdf(VALE.key, { given: "mine.pdf", path: "mine.pdf", content: paperPdf() }));
    wiki.remove(READABLE);
    wiki.remove(`raw/${VALE.key}.pdf`);
    const { status, json } = await wiki.cli("fetch", "--missing", "--offline", "--json");
    expect([status, wiki.has(READABLE)]).toEqual([1, true]);
    expect(json.results[1].message).toMatch(/no address.*Ingest mine.pdf again/);
  });
});

describe("a clip's figures", () => {
  const PNG = Buffer.from("89504e470d0a1a0a0000000d", "hex");
  const at = (name) => `https://cdn.example.org/${name}`;
  async function clipped() {
    const wiki = await wikiOf({});
    const body = `Silt settles.\n\n![Flux \\[kg\\]](${at("1.jpg")})\n\n![](${at("1.jpg")})\n\n![Map](${at("2.png")})\n`;
    await wiki.ingest(clip({ body }));
    await serving({ [at("1.jpg")]: PNG, [at("2.png")]: "<svg><script/></svg>" });
    return wiki;
  }

  test("are embedded when their bytes are a picture, and highlights, the original and the check are unharmed", async () => {
    const wiki = await clipped();
    wiki.edit(READABLE, (text) => text.replace("Silt settles", "==Silt settles=="));
    const before = wiki.snapshot();
    const { results } = await fetchFigures(wiki.downloading, [VALE.key]);
    expect(results).toMatchObject([{ status: "fetched", tried: [{ place: at("2.png") }] }]);
    const place = `images/figure-${hash(PNG).slice(0, 12)}.png`;
    expect(wiki.read(READABLE)).toContain(
      `==Silt settles==.\n\n![Flux \\[kg\\]](${place})\n\n![](${place})\n\n[Image: Map](${at("2.png")})`,
    );
    const original = `raw/${VALE.key}/original.txt`;
    expect([wiki.has(`raw/${VALE.key}/${place}`), wiki.snapshot()[original]]).toEqual([true, before[original]]);
    expect(await copyFindings(wiki)).toEqual([]);
    await wiki.open.undo();
    expect(wiki.snapshot()).toEqual(before);
  });

  test("do not hide that words of the copy were changed", async () => {
    const wiki = await clipped();
    wiki.edit(READABLE, (text) => text.replace("settles", "never settles"));
    await fetchFigures(wiki.downloading, [VALE.key]);
    expect(await copyFindings(wiki)).toMatchObject([{ code: "altered-copy" }]);
  });
});

describe("attaching", () => {
  test.each([
    ["the paper without a warning", paperPdf(), 0, undefined],
    ["a scan with a warning", scanPdf(), 1, "attached by hand"],
  ])("keeps %s, and leaves the file where it was", async (_, bytes, warnings, reason) => {
    const wiki = await wikiOf({ vale: {} });
    wiki.write("../mine.pdf", bytes);
    const { json } = await wiki.cli("attach", "vale", "mine.pdf", "--json");
    expect([json.results[0].status, json.warnings.length, wiki.has("../mine.pdf")]).toEqual([
      "attached",
      warnings,
      true,
    ]);
    expect((await copiesOf(wiki, "vale"))[0].kept_because).toBe(reason);
    expect((await wiki.cli("attach", "vale", "mine.pdf", "--json")).json.written).toEqual([]);
  });

  test.each(["page.pdf", "absent.pdf"])("refuses %s, which is no PDF", async (name) => {
    const wiki = await wikiOf({ vale: {} });
    wiki.write("../page.pdf", "<html>Sign in</html>");
    expect(await wiki.cli("attach", "vale", name)).toMatchObject({
      status: 2,
      error: expect.stringContaining("not attached"),
    });
  });
});
