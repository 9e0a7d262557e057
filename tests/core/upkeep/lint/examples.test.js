import { rmSync } from "node:fs";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { applyFixes } from "../../../../src/core/upkeep/lint/operations";
import { RULES } from "../../../../src/core/upkeep/lint/rules";
import { plantExample } from "../../../../src/core/upkeep/lint/sample";
import { Sample } from "./sample";

const EXAMPLES = RULES.flatMap(({ code, examples }) => examples.map((example) => [code, example.story, example]));
const STYLES = { "as written": () => undefined, "with CRLF and a BOM": (wiki) => wiki.saveAsWindows() };

/** Generated text, and a link's target, which a fix may be there to change. */
const NOT_THE_USERS =
  /<!-- AUTO:BEGIN[^]*?AUTO:END[^>]*>|<!--.*-->|```litwiki-record[^]*|\[\[.*?\]\]|==.*? retracted from this wiki: .*?==|^[<=>]{7}.*/gm;
const OWN_PROPERTY = "shelf: B4 # ask the librarian";
const OWN_PROSE = "Weak controls, I think.";

/** Adds a property and a sentence of the user's to every page that has properties. */
function writeIn(wiki) {
  for (const path of Object.keys(wiki.snapshot()).filter((name) => /^(sources|synthesis)\/.*\.md$/.test(name))) {
    wiki.edit(path, (text) =>
      text.replace("---\n", `---\n${OWN_PROPERTY}\n`).replace("## Extracts", `${OWN_PROSE}\n\n$&`),
    );
  }
}

function proseIn(snapshot) {
  const pages = Object.entries(snapshot).filter(([path, text]) => path.endsWith(".md") && text !== null);
  const bodies = pages.map(([, text]) => text.replace(/^[^-]{0,3}---[^]*?\n---/, "").replace(NOT_THE_USERS, " "));
  return new Set(bodies.join(" ").match(/\b[a-z]{3,}\b/g));
}

/** An empty one. The disk's, which has tests of its own, opens dozens of files for each wiki. */
function withCacheInMemory(wiki) {
  const stored = new Map();
  wiki.host.cache.get = async (key) => (stored.has(key) ? JSON.parse(stored.get(key)) : undefined);
  wiki.host.cache.set = async (key, value) => void stored.set(key, JSON.stringify(value));
  return wiki;
}

test("every rule has a code of its own", () => {
  expect(new Set(RULES.map(({ code }) => code)).size).toBe(RULES.length);
});

describe("in a draft that was never written", () => {
  let wiki;
  beforeAll(async () => (wiki = await Sample.make()));

  test.each(EXAMPLES)("%s: %s", async (code, _, example) => {
    wiki.restart();
    const draft = await withCacheInMemory(wiki).open.scratch();
    await plantExample(draft, example);
    expect((await checkWiki(draft)).findings.map((finding) => finding.code)).toEqual([code]);
  });
});

describe.each(Object.entries(STYLES))("%s", (_, restyle) => {
  let wiki;
  beforeEach(async () => writeIn((wiki = withCacheInMemory(await Sample.make()))));
  // Files are quicker to remove before the system has flushed them.
  afterEach(() => rmSync(wiki.base, { recursive: true }));

  test("the sample has no finding", async () => {
    restyle(wiki);
    expect(await wiki.findings()).toEqual([]);
  });

  test.each(EXAMPLES)("%s: %s", async (code, _, example) => {
    await wiki.plant(example);
    restyle(wiki);
    const before = wiki.snapshot();
    const log = wiki.read("log.md");

    const findings = await wiki.findings();
    expect(findings.map((finding) => finding.code)).toEqual([code]);
    expect([wiki.snapshot(), wiki.read("log.md"), wiki.has(".litwiki")]).toEqual([before, log, false]);

    const [{ id, fixes }] = findings;
    for (const fix of fixes.keys()) {
      const { result } = await wiki.run(applyFixes([{ id, fix }]));
      expect(result).toMatchObject({ fixed: 1, skipped: [] });
      expect((await wiki.findings()).map(({ message }) => message)).toEqual([]);
      const after = wiki.snapshot();
      const kept = proseIn(after);
      const isRemoval = fixes[fix].label === "Remove the term";
      const lost = [...proseIn(before)].filter((word) => !kept.has(word));
      if (code !== "auto-markers" && !isRemoval) expect(lost).toEqual([]);
      for (const [path, text] of Object.entries(before)) {
        if (!text || !after[path]) continue;
        for (const own of [OWN_PROPERTY, OWN_PROSE]) expect(after[path].includes(own)).toBe(text.includes(own));
        if (text.includes("\r\n") && !path.startsWith("raw/")) expect(after[path]).toMatch(/^\xef\xbb\xbf(.*\r\n)*$/);
      }

      await wiki.open.undo();
      const files = (snapshot) => Object.entries(snapshot).filter(([, text]) => text !== null);
      expect(Object.fromEntries(files(wiki.snapshot()))).toEqual(Object.fromEntries(files(before)));
    }
  });
});
