import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { ESSAY, ESTUARY, VALE } from "../../../../src/core/upkeep/lint/sample";
import { clip } from "../../../support/wiki";
import { Sample } from "./sample";

const BLOCK = /<!-- AUTO:BEGIN[^]*AUTO:END -->\n/;
const count = (text, part) => text.split(part).length - 1;

let wiki;
beforeEach(async () => {
  wiki = await Sample.make();
});

describe("F02", () => {
  test("extra spaces in the markers are no finding", async () => {
    wiki.replace(ESTUARY, /<!-- AUTO:(BEGIN|END) -->/g, "<!--  AUTO: $1  -->");
    expect(await wiki.findings()).toEqual([]);
  });

  test.each([/<!-- AUTO:END -->\n/, /<!-- AUTO:BEGIN -->\n/, /<!-- AUTO:SUM[^]*AUTO:END -->\n/])(
    "without %s there is no write and one finding, whose fix keeps the text on both sides",
    async (marker) => {
      wiki.replace(ESTUARY, BLOCK, "Mine\n\n$&\nAlso mine\n");
      wiki.replace(ESTUARY, marker, "");
      const before = wiki.read(ESTUARY);
      await wiki.run(regenerateIndexes);
      expect(wiki.read(ESTUARY)).toBe(before);
      expect(await wiki.codes()).toEqual(["auto-markers"]);

      await wiki.fix();
      expect(wiki.read(ESTUARY).replace(BLOCK, "")).toMatch(/# Estuary\n\nMine\n+Also mine\n+$/);
      expect(await wiki.findings()).toEqual([]);
    },
  );
});

test("F04: a remark on a generated row is found at its line, survives a new paper, and is rescued", async () => {
  wiki.replace(ESTUARY, "|Vale 2021]]", "|Vale 2021]] (read first)");
  await wiki.ingest(clip({ title: "Salt wedges of an estuary", author: ["Tom Hale"] }));
  const [finding, ...others] = await wiki.findings();
  expect([finding.code, others]).toEqual(["auto-hand-edit", []]);
  expect(wiki.lineAt(finding)).toContain("(read first)");

  await wiki.fix();
  const [mine, generated] = wiki.read(ESTUARY).split("<!-- AUTO:BEGIN");
  expect(mine).toContain("(read first)");
  expect(generated).toContain("Hale 2021");
  expect(await wiki.findings()).toEqual([]);
});

test("F11: an unknown property and its comment survive several fixes of one page", async () => {
  wiki.replace(VALE, "type: source\n", "# ask the librarian\nshelf: B4\n");
  wiki.replace(VALE, "[adcp]", "[adcp, salt-marsh]");
  wiki.replace(VALE, /## Gist[^]*?(?=## Abstract)/, "");
  expect((await wiki.fix()).skipped).toEqual([]);
  expect(wiki.read(VALE)).toContain("---\n# ask the librarian\nshelf: B4\n");
  expect(await wiki.findings()).toEqual([]);
});

test.each([
  ["topics: [tides\nrating: 4", "topics: [tides", "never closed"],
  ['note: "open\nrating: 4', 'note: "open', "quotation mark"],
  ["note: Silt: a study", "note: Silt: a study", "colon"],
  ["rating: 4\nrating: 5", "rating: 5", "given twice"],
])("F14: %j is left untouched, and one finding gives the line", async (yaml, line, cause) => {
  wiki.replace(VALE, "type: source\n", `${yaml}\n`);
  const before = wiki.read(VALE);
  await wiki.fix();
  const [finding, ...others] = await wiki.findings();
  expect([finding.code, wiki.lineAt(finding), others]).toEqual(["unreadable-page", line, []]);
  expect(finding.message).toContain(cause);
  expect(wiki.read(VALE)).toBe(before);
});

describe("F21", () => {
  test.each(["$&$&", "<<<<<<< HEAD\n$&=======\n$&>>>>>>> laptop\n"])(
    "a block doubled as %j is one finding, never grows, and is mended to what it was",
    async (doubled) => {
      const sound = wiki.read(ESTUARY);
      wiki.replace(ESTUARY, BLOCK, doubled);
      const before = wiki.read(ESTUARY);
      for (let run = 0; run < 10; run++) await wiki.run(regenerateIndexes);
      expect(wiki.read(ESTUARY)).toBe(before);
      expect(await wiki.codes()).toEqual(["auto-markers"]);
      await wiki.fix();
      expect(wiki.read(ESTUARY)).toBe(sound);
    },
  );

  test("a line that was typed on one side of the conflict stays", async () => {
    wiki.replace(ESTUARY, BLOCK, "<<<<<<< HEAD\n$&=======\n$&>>>>>>> laptop\n");
    wiki.replace(ESTUARY, "## Cross-tags", "- Ask Nia\n\n## Cross-tags");
    await wiki.fix();
    expect(count(wiki.read(ESTUARY), "- Ask Nia")).toBe(1);
    expect(count(wiki.read(ESTUARY), "Vale 2021")).toBe(1);
  });

  test("conflict lines inside one block go with its old rows", async () => {
    const sound = wiki.read(ESTUARY);
    wiki.replace(ESTUARY, "## Papers (2)\n", "<<<<<<< HEAD\n## Papers (3)\n=======\n## Papers (4)\n>>>>>>> laptop\n");
    expect((await wiki.findings()).map(({ message }) => message)).toEqual([expect.stringContaining("merge")]);
    await wiki.fix();
    expect(wiki.read(ESTUARY).replace(/\n+/g, "\n")).toBe(sound.replace(/\n+/g, "\n"));
  });
});

test.each([
  ["NFD", "NFC"],
  ["NFC", "NFD"],
])("F28: a file named in %s and linked in %s is neither dead nor an orphan", async (fileForm, linkForm) => {
  wiki.write(`synthesis/${"Rémy".normalize(fileForm)}.md`, "A colleague.\n");
  wiki.append(ESSAY, `Ask [[${"Rémy".normalize(linkForm)}]].`);
  await wiki.run(regenerateIndexes);
  expect(await wiki.findings()).toEqual([]);
});
