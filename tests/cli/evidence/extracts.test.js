import { MOOR, PAGE, VALE, wikiWithPapers } from "../../core/evidence/extracts/papers";

const SETTLED = "Silt settled within the hour at every station.";
let [base, wiki] = [];
beforeAll(async () => (base = await wikiWithPapers()));
beforeEach(() => {
  wiki = base.copy();
});

describe("extracts on the command line", () => {
  test("are added, listed with a link to their words, and cited", async () => {
    const added = await wiki.cli("extract", VALE, SETTLED, "--caveat", "One tide.", "--json");
    expect(added.json).toMatchObject({ id: "e1", verdict: "found", locator: "§3.2, p. 102", written: [PAGE] });
    await wiki.cli("extract", MOOR, "The marsh was mapped by lidar");
    expect((await wiki.cli("extracts", "--json")).json.extracts).toMatchObject([
      { key: MOOR, verdict: "found", link: expect.stringMatching(/clip\.md#2\. Methods$/) },
      { key: VALE, caveat: "One tide.", link: expect.stringMatching(/\.pdf#page=2&selection=\d+,0,\d+,46$/) },
    ]);
    expect(await wiki.cli("cite", `${VALE}#e1`)).toMatchObject({
      out: `“${SETTLED.slice(0, -1)}” [@${VALE}, p. 102]\n`,
      error: "Caveat: One tide.\n",
    });
    const latex = await wiki.cli("cite", `[[${VALE}#^e1]]`, "--syntax", "latex", "--json");
    expect(latex.json.citation).toBe(`\\cite[p.~102]{${VALE}}`);
  });

  test("a misquotation is refused with the paper's words, and one that is edited in shows in the list", async () => {
    const refused = await wiki.cli("extract", VALE, SETTLED.replace("hour", "day"));
    expect(refused).toMatchObject({
      status: 2,
      error: expect.stringMatching(/words it is: Silt settled within the hour[^]*--unanchored/),
    });
    await wiki.cli("extract", VALE, SETTLED);
    wiki.edit(PAGE, (text) => text.replace("within the hour", "within the day"));
    expect((await wiki.cli("extracts", VALE)).out).toMatch(/not-found[^]*The paper has “hour”/);
  });

  test("a dry run writes nothing, and an address without an id is refused", async () => {
    const before = wiki.snapshot();
    expect((await wiki.cli("extract", VALE, "--restated", "Quick.", "--dry-run")).out).toContain(
      "+ > **Restated:** Quick.",
    );
    expect(wiki.snapshot()).toEqual(before);
    expect(await wiki.cli("cite", VALE)).toMatchObject({
      status: 2,
      error: expect.stringContaining("names no extract"),
    });
  });
});

test.each([
  ["pandoc", "draft.md"],
  ["latex", "draft.tex"],
])("what is cited as %s passes the check of a manuscript, and the extracts pass theirs", async (syntax, file) => {
  const quoted = [
    [VALE, "e1", "catch of the year came after a storm"],
    [VALE, "e2", "Silt settled within […] at every station."],
    [MOOR, "e1", "The surface rose as $h = a t^2$ in every plot"],
    [MOOR, "e2", "The marsh was mapped by lidar"],
  ];
  const sentences = [];
  for (const [key, id, words] of quoted) {
    await wiki.cli("extract", key, words);
    sentences.push(`They write ${(await wiki.cli("cite", `${key}#${id}`, "--syntax", syntax)).out.trim()}.`);
  }
  const codesOf = async (...argv) => (await wiki.cli(...argv, "--json")).json.findings.map(({ code }) => code);
  expect(await codesOf("lint")).toEqual((await base.cli("lint", "--json")).json.findings.map(({ code }) => code));
  wiki.write(`../${file}`, sentences.join("\n\n"));
  expect(await codesOf("check", file)).toEqual([]);
  wiki.edit(`../${file}`, (text) =>
    text
      .replace("a storm", "a calm")
      .replace("every plot", "one plot")
      .replace("every station", "no station")
      .replace("by lidar", "by hand"),
  );
  expect(await codesOf("check", file)).toHaveLength(4);
});
