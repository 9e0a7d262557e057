import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { setProperties } from "../../../../src/core/markdown/properties";
import { bindManuscript } from "../../../../src/core/writing/manuscript/binding";
import { claimShapesFrom } from "../../../../src/core/writing/manuscript/claims";
import { desk } from "./desk";

const VALE = "Vale, I., & Moor, B. (2021). Tidal transport of fine silt. Estuarine Studies.";
const listing = (text, ...entries) => `${text}\n\n## References\n\n${entries.map((entry) => `- ${entry}\n`).join("")}`;

let wiki;
beforeAll(() => desk(), 30_000);
beforeEach(async () => (wiki = await desk()));
const messages = async (...given) => (await wiki.check(...given)).findings.map(({ message }) => message);

test("links to other notes, labels and stray years are no citations", async () => {
  const text =
    "See [[index]], [[Plan for May]], [[plan-2024]] and @fig:map. Since Darwin (1881), silt moves [[vale2021tidal]].";
  expect(await wiki.check(text)).toMatchObject({ findings: [], cited: 1 });
});

test("a mistyped key is an error in every syntax, and the fix gives the near one", async () => {
  const text = (key) => `One [@${key}, p. 3]. Two [[${key}|Vale]]. Three lib:${key}.\n`;
  expect(await wiki.codes(text("vale2021tidl"))).toEqual(Array(3).fill("unknown-citation"));
  expect(await wiki.fixed(text("vale2021tidl"))).toBe(text("vale2021tidal"));
});

test("former and arrival keys resolve, and a trashed work is said to be so", async () => {
  wiki.record("vale2021tidal", { former_keys: ["old"], arrival_keys: ["Vale:2021"] });
  wiki.set("reed2024mud", { trashed: "2031-01-01" });
  expect(await messages("One [@old; @Vale:2021], [[old]] and [@reed2024mud].")).toEqual([
    expect.stringMatching(/reed2024mud\) is in the trash/),
  ]);
});

test("names and years resolve through the reference list, letters included", async () => {
  const text = listing(
    "Silt moves (Vale & Moor, 2021). Reed (2024a) and Reed (2024b) agree.",
    VALE,
    "Reed, N. (2024a). How roots hold a bank together. Marshes.",
    "Reed, N. (2024b). Settling of mud among reeds. Marshes.",
  );
  const { findings, cited, coverage } = await wiki.check(text);
  expect([findings, cited]).toEqual([[], 3]);
  expect(coverage).toContain("Reference entries: 3 of 3 tied to one work.");
});

test("a name and year that fit nothing, or two works, are warnings", async () => {
  const { findings } = await wiki.check(
    listing("Silt moves (Vale & Moor, 2021). So do mud (Reed, 2024) and ice (Frost, 2003).", VALE),
  );
  expect(findings.map(({ code, severity }) => `${code} ${severity}`)).toEqual([
    "unknown-citation warning",
    "ambiguous-citation warning",
  ]);
});

test("an entry with the wrong year is reported once, with what disagreed", async () => {
  expect(await messages(listing("Silt moves (Vale & Moor, 2020).", VALE.replace("2021", "2020")))).toEqual([
    expect.stringMatching(/nearest is Vale and Moor 2021 .* The year differs: it has 2021\.$/),
  ]);
});

test("an entry that fits two pages is reported", async () => {
  wiki.set("reed2024roots", { title: "Settling of mud among reeds" });
  expect(await messages(listing("Mud.", "Reed, N. (2024). Settling of mud among reeds. Marshes."))).toEqual([
    expect.stringMatching(/fits .*reed2024mud.* and .*reed2024roots/),
  ]);
});

test("a number cites the work of its entry", async () => {
  wiki.set("vale2021tidal", { read: "unread" });
  expect((await wiki.check(`Silt moves [1].\n\n## References\n\n1. ${VALE}\n`)).findings).toMatchObject([
    { code: "cited-unread", line: 1 },
  ]);
});

test("an unread work is reported once in a file, unless it is known via another, and ungraded ones are counted", async () => {
  wiki.set("vale2021tidal", { read: "unread" });
  wiki.set("reed2024mud", { read: "unread", via: ["[[vale2021tidal]]"] });
  const { findings, coverage } = await wiki.check(
    "One [@vale2021tidal; @reed2024mud]. Two [@vale2021tidal; @moor2019sand].",
  );
  expect(findings).toMatchObject([{ code: "cited-unread", message: expect.stringContaining("2 times") }]);
  expect(coverage).toContain("You have not said whether you read 1 cited work.");
});

test("a superseded work may be cited beside its successor", async () => {
  wiki.set("reed2024mud", { supersedes: ["[[moor2019sand]]"] });
  expect(await wiki.codes("Sand [@moor2019sand].")).toEqual(["cited-superseded"]);
  expect(await wiki.codes("Sand [@moor2019sand]. But see [@reed2024mud].")).toEqual([]);
});

test("a preprint is reported by its entry, its key or its page, but not beside the journal's details", async () => {
  const entry = (end) => listing("Sand.", `ter Moor, B. (2019). Sand waves under a rising sea. ${end}`);
  expect(await wiki.codes(entry("arXiv:1811.01230."))).toEqual(["cited-preprint"]);
  expect(await wiki.codes(entry("Coasts 12, 40. arXiv:1811.01230."))).toEqual([]);
  wiki.record("moor2019sand", { former_keys: ["moor2018sand"] });
  expect(await wiki.codes("Sand [@moor2018sand].")).toEqual(["cited-preprint"]);
  wiki.set("reed2024mud", { venue: "arXiv" });
  expect((await wiki.check("Mud [@reed2024mud].")).coverage.join()).toMatch(/1 cited preprint may have been published/);
  wiki.set("reed2024roots", { title: "Settling of mud among reeds" });
  expect(await messages("Mud [@reed2024mud].")).toEqual([expect.stringMatching(/published as .*reed2024roots/)]);
});

test("a claim is backed by an extract that shares its words, or that it cites", async () => {
  const claim = "@reed2024mud showed that mud settles faster among dense stems.";
  expect(await wiki.codes(claim)).toEqual(["unbacked-claim"]);
  wiki.edit(
    "sources/reed2024mud.md",
    (text) => `${text}\n> [!quote] p. 3\n> Mud settled twice as fast where the stems were dense.\n\n^e1\n`,
  );
  expect(await wiki.codes(claim)).toEqual([]);
  expect(await messages("@reed2024mud found that herons avoid the marsh.")).toEqual([
    expect.stringMatching(/speaks of this/),
  ]);
  expect(await wiki.codes("[[reed2024mud#^e1]] found that herons avoid the marsh.")).toEqual([]);
  expect(await wiki.codes("Herons avoid the marsh [[reed2024mud#^e2]].")).toEqual(["unknown-extract"]);
});

test.each([
  ["Vale was the first to map it.", true],
  ["Vale reported a loss of 40% in a year.", true],
  ["Details can be found in Vale.", false],
  ["We found the same with the method of Vale.", false],
  ["First, we follow Vale.", false],
])("the built-in shapes take “%s” for a claim: %s", (sentence, isClaim) => {
  expect(claimShapesFrom([]).isClaim(sentence)).toBe(isClaim);
});

test("the user's shapes replace the built-in ones, and a bad or explosive one is named", async () => {
  const shapes = ["\\b(zeigte|bewies)\\b.*dass", "(open", "(\\w+\\s?)+$", "(a|aa)*b", ".*.*.*x"];
  wiki.edit("wiki.md", (text) => setProperties(text, { claim_shapes: shapes }));
  const { findings } = await wiki.check("@reed2024mud zeigte, dass es sinkt. @reed2024mud showed that it sinks.");
  expect(findings.map(({ path }) => path)).toEqual([...Array(4).fill("wiki.md"), "../draft.md"]);
});

test("the whole check reads a bound folder's chapters once, and counts what is absent or uncited", async () => {
  wiki.write("../thesis/a.tex", "Silt \\cite{vale2021tidal,nobody}.\n");
  wiki.write("../thesis/main.tex", "\\input{a}\n\\input{lost}\n");
  wiki.write("../thesis/broken.md", Buffer.from([0, 1, 2, 3, 0, 1, 2, 3, 4]));
  wiki.write("../gone.md", "Mud.");
  for (const path of ["../thesis", "../gone.md"]) await wiki.run(bindManuscript(path));
  wiki.remove("../gone.md");
  const { findings, coverage } = await checkWiki(await wiki.open.scratch());
  expect(findings.filter(({ path }) => path.startsWith("../")).map(({ code, path }) => `${code} ${path}`)).toEqual([
    "unreadable-manuscript ../thesis/broken.md",
    "unreadable-manuscript ../thesis/main.tex",
    "unknown-citation ../thesis/a.tex",
  ]);
  expect(coverage.join("\n")).toMatch(
    /2 manuscripts in 3 files[^]*not checked: \.\.\/gone\.md[^]*no manuscript that was checked: 3 works/,
  );
});
