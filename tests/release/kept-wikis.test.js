// A failure here means that a wiki on someone's disk would no longer open whole. Mend the code, not the fixture.
import { readdirSync } from "node:fs";
import { expectedOf, jsonOf, openKept, printsOf } from "../fixtures/kept-wiki";
import { clip } from "../support/wiki";

const KEPT = readdirSync("tests/fixtures").filter((name) => name.startsWith("format-"));
const GENERATED = /<!-- AUTO:BEGIN -->[^]*?<!-- AUTO:END -->/g;
/** The program may word these anew. */
const WHOLLY_GENERATED = ["AGENTS.md", "library.bib"];

jest.setTimeout(120_000);

async function answersOf(wiki, questions) {
  const answers = {};
  for (const question of questions) answers[question] = await jsonOf(wiki, "--offline", ...question.split(" "));
  return answers;
}

/** Each line that stood outside the regenerated blocks and is now gone. */
function linesLost(before, after) {
  const linesOf = (content) => (content ?? "").replace(GENERATED, "").split("\n");
  const files = Object.keys(before).filter((path) => before[path] !== null && !WHOLLY_GENERATED.includes(path));
  return files.flatMap((path) => {
    const left = new Set(linesOf(after[path]));
    return linesOf(before[path]).flatMap((line) => (left.has(line) ? [] : `${path}: ${line}`));
  });
}

describe.each(KEPT)("the wiki kept in %s", (name) => {
  const { settings, dismissed, answers, files, afterEachUndo } = expectedOf(name);

  test("has the bytes that it was made with", () => {
    expect(printsOf(openKept(name))).toEqual(files);
  });

  test("reads as it did, with no error in the check, and reading writes nothing", async () => {
    const wiki = openKept(name);
    expect((await wiki.load()).settings).toMatchObject(settings);
    expect(await answersOf(wiki, Object.keys(answers))).toMatchObject(answers);
    const { findings } = await jsonOf(wiki, "lint", "--offline");
    expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(findings).not.toContainEqual(expect.objectContaining(dismissed));
    expect(printsOf(wiki)).toEqual(files);
  });

  test("loses no word and no decision when it is regenerated and added to", async () => {
    const wiki = openKept(name);
    const before = wiki.snapshot();
    expect((await jsonOf(wiki, "index")).held).toEqual([]);
    const unchanged = Object.fromEntries(Object.entries(answers).filter(([question]) => question !== "history"));
    expect(await answersOf(wiki, Object.keys(unchanged))).toMatchObject(unchanged);
    await wiki.ingest(clip({ title: "Sonar in a later estuary", author: ["Una Late"], published: "2032-01-01" }));
    expect(wiki.read("systems/estuary.md")).toContain("late2032sonar");
    expect(linesLost(before, wiki.snapshot())).toEqual([]);
  });

  test("has its last operations undone, byte for byte", async () => {
    const wiki = openKept(name);
    for (const expected of afterEachUndo) {
      await jsonOf(wiki, "undo");
      expect(printsOf(wiki)).toEqual(expected);
    }
  });

  test("gives a page back from its snapshot", async () => {
    const [wiki, page] = [openKept(name), "drafts/chapter.md"];
    const text = wiki.read(page);
    wiki.write(page, "Spoilt.\n");
    await jsonOf(wiki, "snapshots", "restore", "first-draft", page, "--yes");
    expect(wiki.read(page)).toBe(text);
  });
});
