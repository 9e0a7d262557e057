import { MOOR, PAGE, VALE, wikiWithPapers } from "../../core/evidence/extracts/papers";
import { clip } from "../../support/wiki";

const SETTLED = "Silt settled within the hour at every station.";
const MAPPED = "The marsh was mapped by lidar";
let [base, wiki] = [];
beforeAll(async () => {
  base = await wikiWithPapers();
  await base.cli("extract", VALE, SETTLED);
});
beforeEach(() => {
  wiki = base.copy();
});
const cite = async (address, ...more) => (await wiki.cli("cite", address, "--json", ...more)).json;
const findings = async (code, ...command) =>
  (await wiki.cli(...(command.length > 0 ? command : ["lint"]), "--json")).json.findings.filter(
    (each) => each.code === code,
  );
const bareWork = () => wiki.write("sources/bare.md", "---\ncitekey: bare\ntitle: Bare\n---\n\n## Notes\n");

describe("a citation's cautions", () => {
  test.each(["pandoc", "embed"])("say as %s that the words are no longer the paper's", async (syntax) => {
    expect((await cite(`${VALE}#e1`, "--syntax", syntax)).cautions).toEqual([]);
    wiki.edit(PAGE, (text) => text.replace("within the hour", "within the day"));
    expect((await cite(`${VALE}#e1`, "--syntax", syntax)).cautions).toEqual([
      expect.stringContaining("These are not the paper's words. The paper has “hour”"),
    ]);
  });

  test("say that the words were never checked", async () => {
    bareWork();
    await wiki.cli("extract", "bare", "Mud moves.");
    expect((await cite("bare#e1")).cautions).toEqual([
      "The words have never been checked, because no copy of the work is kept.",
    ]);
  });

  test("say that the work is set aside, superseded or internal", async () => {
    wiki.edit(PAGE, (text) => text.replace("---\n", "---\nset_aside: wrong estuary\n"));
    await wiki.cli("relate", MOOR, "supersedes", VALE);
    expect((await cite(`${VALE}#e1`)).cautions).toEqual([
      `${VALE} was set aside: wrong estuary.`,
      `${VALE} is superseded by ${MOOR}.`,
    ]);
    wiki.write("notes/survey.md", "We saw one heron.\n");
    wiki.write("sources/survey.md", '---\ncitekey: survey\ntitle: Survey\nfile: "[[../notes/survey]]"\n---\n');
    await wiki.cli("extract", "survey", "We saw one heron.");
    expect((await cite("survey#e1")).cautions).toEqual([expect.stringContaining("is an internal document")]);
  });
});

describe("making an extract", () => {
  test("from another edition marks words that the kept one lacks as unanchored", async () => {
    await wiki.cli("extract", VALE, "Herons eat eels", "--edition", "2nd printing");
    expect(wiki.read(PAGE)).toContain("2nd printing\n> **Unanchored:** Read in another edition");
  });

  test("that is unanchored gives the user's reason, and keeps the page as text", async () => {
    const args = ["Herons eat eels", "--unanchored", "talk", "--page", "3", "--locator", "Slide 2"];
    expect((await wiki.cli("extract", VALE, ...args)).out).toMatch(/It is marked as unanchored: talk\n$/);
    expect(wiki.read(PAGE)).toContain("> [!quote] Slide 2, PDF p. 3\n");
    expect((await wiki.cli("extracts", VALE)).out).not.toContain("another edition");
  });

  test("refuses a page that the PDF lacks, and warns of a locator that the text lacks", async () => {
    const refused = await wiki.cli("extract", VALE, "--restated", "Quick.", "--page", "99");
    expect(refused).toMatchObject({ status: 2, error: expect.stringContaining("has no page 99") });
    const made = await wiki.cli("extract", VALE, "--restated", "Quick.", "--locator", "Theorem 9");
    expect(made.out).toContain("The kept text has no Theorem 9.");
  });

  test("leaves out a footnote's mark with its separator", async () => {
    const body = `${"Sand moved with each tide. ".repeat(60)}\n\nDunes wander (Vale, 2021, [^1]) in winter.\n\n[^1]: Slowly.\n`;
    const [{ key }] = await wiki.ingest(clip({ title: "Dunes of the firth", author: ["Una Reed"], body }));
    const made = await wiki.cli("extract", key, "Dunes wander (Vale, 2021) in winter.", "--json");
    expect(made.json.quotation).toBe("Dunes wander (Vale, 2021) in winter.");
    const ending = await wiki.cli("extract", key, "wander (Vale, 2021)", "--json");
    expect(ending.json.quotation).toBe("wander (Vale, 2021)");
  });
});

describe("the page in an extract's title", () => {
  test.each([
    ["|p. 102]]", "|p. 120]]"],
    [/\[\[[^\]]*\|p\. 102\]\]/, "page 120"],
  ])("is checked, and mended, when %s becomes %s", async (right, wrong) => {
    wiki.edit(PAGE, (text) => text.replace(right, wrong));
    expect((await cite(`${VALE}#e1`)).cautions).toEqual(["The page is wrong: the kept copy has this on p. 102."]);
    const [{ id }] = await findings("extract-page");
    await wiki.cli("lint", "--fix", `${id}:1`);
    expect((await cite(`${VALE}#e1`)).citation).toBe(`[@${VALE}, p. 102]`);
  });

  test.each([
    ["|p. 102]]", "|pp. 101–103]]"],
    [/\|p\. 102\]\]([^]*?)\*\*Checked/, "|p. 7]]$1**Edition:** Reprint\n> **Checked"],
  ])("may be a range, or another edition's", async (from, to) => {
    wiki.edit(PAGE, (text) => text.replace(from, to));
    expect(await findings("extract-page")).toEqual([]);
  });

  test("is reported when a restatement links past the last page", async () => {
    await wiki.cli("extract", VALE, "--restated", "Quick.", "--page", "3");
    wiki.edit(PAGE, (text) => text.replace("#page=3", "#page=99"));
    expect(await findings("extract-page")).toMatchObject([{ message: expect.stringContaining("past the PDF's last") }]);
  });
});

test("after merges a former key and its old id lead to the same words, or are refused", async () => {
  await wiki.cli("extract", MOOR, MAPPED);
  expect((await wiki.cli("merge", VALE, MOOR)).out).toContain("e1 becomes e2");
  expect((await wiki.cli("history")).out).toMatch(new RegExp(`^\\d+  merged ${MOOR} into`));
  expect(await cite(`${MOOR}#e1`)).toMatchObject({ id: "e2", text: expect.stringContaining(MAPPED) });
  expect((await wiki.cli("cite", `${MOOR}#e2`)).error).toContain("had no extract e2");
  wiki.write("draft.md", `Mapped [[${MOOR}#^e1]], and more [[${MOOR}#^e2]].\n`);
  expect(await findings("unknown-extract", "check", `${wiki.root}/draft.md`)).toMatchObject([
    { message: expect.stringContaining("had no extract e2") },
  ]);
  bareWork();
  await wiki.cli("extract", "bare", "Mud moves.");
  await wiki.cli("merge", "bare", VALE);
  expect((await cite(`${MOOR}#e1`)).text).toContain(MAPPED);
  expect((await cite(`${VALE}#e1`)).text).toContain("Silt settled");
  expect((await wiki.cli("undo")).out).toContain(`Undo: merged ${VALE} into bare`);
});

test("a work with no author is named once, unnamed parts are announced, and a dated note asks for no gist", async () => {
  bareWork();
  expect((await wiki.cli("queue")).out).toContain("bare  Bare\n");
  expect((await wiki.cli("grade", "parts", "bare")).out).toContain("the check will ask for them");
  const asksForGist = async () => (await findings("missing-gist")).some(({ path }) => path === "sources/bare.md");
  await wiki.cli("note", "bare", "Ordered it.\n\nIt may take weeks.");
  expect(await asksForGist()).toBe(false);
  wiki.edit("sources/bare.md", (text) => text.replace("## Notes\n", "## Notes\n\nIt is about mud.\n"));
  expect(await asksForGist()).toBe(true);
});
