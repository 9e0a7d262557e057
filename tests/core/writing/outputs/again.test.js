import fc from "fast-check";
import { linesOf, merged } from "../../../../src/core/writing/outputs/merge";
import { withModel } from "../../../support/model";
import { clip } from "../../../support/wiki";
import { findings, made, seen, set, shelf } from "./shelf";

const NEWCOMER = clip({
  title: "Ice in an estuary",
  author: ["Uma Hart"],
  published: "2025-01-01",
  abstract: "We found that ice halves the flux in an estuary.",
});

test.each(["summary", "slides"])(
  "the check names each change to the sources of %s, until it is accepted",
  async (kind) => {
    const wiki = await shelf();
    await wiki.cli("extract", "vale2019tidal", "The tide was the main cause of transport.", "--caveat", "One tide.");
    const { path, text } = await made(wiki, kind, "--concept", "estuary");
    set(wiki, "vale2019tidal", "starred: true");
    wiki.edit("sources/vale2019tidal.md", (page) => page.replace("## Notes\n", "$&\nA thought.\n"));
    expect(await findings(wiki)).toEqual([]);

    wiki.edit("sources/vale2019tidal.md", (page) => page.replace("One tide.", "Two tides."));
    wiki.edit("sources/diaz2022model.md", (page) => page.replace("## Gist\n\n", "$&Doubtful. "));
    wiki.remove("sources/moor2012sand.md");
    await wiki.ingest(NEWCOMER);
    const [finding] = await findings(wiki);
    expect(finding).toMatchObject({ path, severity: "warning" });
    for (const words of [
      "Gone: moor2012sand.",
      "Extracts edited: Vale and Chen 2019.",
      "Gist or abstract edited: Diaz et al. 2022.",
      "Newly selected: Hart 2025.",
    ])
      expect(finding.message).toContain(words);
    await wiki.cli("remake", path, "--accept");
    expect(await findings(wiki)).toEqual([]);
    expect(seen(wiki.read(path)).split("\n# ")[1]).toBe(text.split("\n# ")[1]);
  },
);

test.each(["\n", "\r\n"])(
  "making it again brings in the news, and keeps what was added, reworded and deleted (%j)",
  async (ending) => {
    const wiki = await shelf();
    const { path } = await made(wiki, "summary");
    wiki.edit(path, (text) =>
      `${text}\nAfter the record.\n`
        .replace("## Estuary\n", "$&\nMy opening.\n")
        .replace(/^- .*rose by 4%.*/m, "- Moor saw it rise.")
        .replace(/^- .*Root mass.*\n/m, "")
        .replaceAll("\n", ending),
    );
    const moved = "outputs/Chapter 2.md";
    wiki.move(path, moved);
    await wiki.ingest(NEWCOMER);
    expect((await wiki.cli("lint", "--fix", "outdated-output")).status).toBe(0);
    const text = wiki.read(moved);
    for (const words of [
      "My opening.",
      "- Moor saw it rise.",
      "After the record.",
      "ice halves the flux",
      "From 6 papers",
    ])
      expect(text.split(words)).toHaveLength(2);
    expect(text).not.toMatch(/rose by 4%|Root mass|From 5 papers/);
    expect(text.split(ending).join("")).not.toMatch(/[\r\n]/);
    expect(await findings(wiki)).toEqual([]);
    expect(await made(wiki, "summary")).toMatchObject({ path: moved, written: [] });
  },
);

test("a paragraph that both have changed is there twice, with a warning", async () => {
  const wiki = await shelf();
  const { path } = await made(wiki, "related-work", "--concept", "estuary");
  wiki.edit(path, (text) => text.replace("The paper reports that", "Famously,"));
  await wiki.cli("extract", "vale2019tidal", "The tide was the main cause of transport.");
  const { warnings, text } = await made(wiki, "related-work", "--concept", "estuary");
  expect(warnings).toEqual([expect.stringContaining("1 new line stands where you had rewritten")]);
  expect(text).toMatch(/main cause of transport.*\n\n.*Famously,/);
});

describe("a line that the wiki changes, after its link", () => {
  const rowsOn = (wiki, path) => wiki.read(path).match(/^- .*Root mass.*/gm);
  const retitle = (wiki, key = "gale2015roots") => wiki.cli("edit", key, "--year", "2016");

  test.each([
    ["another paper", "[[../sources/moor2012sand"],
    ["a note of the same name", "[[../notes/gale2015roots"],
    ["a note that is yet to be written", "[[Roots"],
    ["another place in the page", "[[../sources/gale2015roots#Notes"],
  ])("was pointed at %s, stays beside the new one", async (_, link) => {
    const wiki = await shelf();
    wiki.write("notes/gale2015roots.md", "Mine.\n");
    const { path } = await made(wiki, "summary");
    const mine = rowsOn(wiki, path)[0].replace("[[../sources/gale2015roots", link);
    wiki.edit(path, (text) => text.replace(rowsOn(wiki, path)[0], mine));
    expect((await made(wiki, "summary")).written).toEqual([]);
    await retitle(wiki);
    expect((await made(wiki, "summary")).warnings).toEqual([expect.stringContaining("Your words are kept")]);
    expect(rowsOn(wiki, path)).toEqual([expect.stringContaining("Gale 2016"), mine]);
  });

  test.each(["rekey", "rename"])("only followed a %s, is replaced", async (how) => {
    const wiki = await shelf();
    const { path } = await made(wiki, "summary");
    if (how === "rekey") await wiki.cli("rekey", "gale2015roots", "roots");
    else {
      wiki.move("sources/gale2015roots.md", "sources/On roots.md");
      wiki.edit(path, (text) => text.replaceAll("[[../sources/gale2015roots", "[[On roots"));
    }
    await retitle(wiki);
    expect((await made(wiki, "summary")).warnings).toEqual([]);
    expect(rowsOn(wiki, path)).toEqual([expect.stringContaining("Gale 2016")]);
  });
});

test("a merge keeps every line of the user's, and without any gives the new text", () => {
  const rows = (letter) => fc.array(fc.nat(9).map((n) => `${letter}${n}\n`));
  fc.assert(
    fc.property(rows("made"), rows("made"), fc.array(fc.tuple(fc.nat(), fc.nat(1))), (before, after, edits) => {
      const [base, next] = [linesOf(before.join("")), linesOf(after.join(""))];
      const prints = base.map(({ print }) => print);
      expect(merged(prints, base, next).text).toBe(after.join(""));
      const mine = edits.reduce(
        (lines, [at, cut], n) => lines.toSpliced(at % (lines.length + 1), cut, `own${n}\n`),
        before,
      );
      const own = (text) => text.match(/own\d+/g);
      expect(own(merged(prints, linesOf(mine.join("")), next).text)).toEqual(own(mine.join("")));
    }),
  );
});

test("retracting a work marks the output, and making it again drops what rested on it", async () => {
  const wiki = await shelf();
  const { path } = await made(wiki, "summary");
  await wiki.cli("retract", "gale2015roots", "--reason", "Faked", "--yes");
  expect(wiki.read(path)).toContain("retracted from this wiki");
  await wiki.cli("remake", path);
  expect(wiki.read(path)).not.toMatch(/gale2015roots|retracted from/);
});

test("a model's prose is sent for only when told, checked, labelled, kept, and replaced by new prose", async () => {
  const wiki = await shelf();
  let said = "Flux fell by 1.5% per kilometre in one estuary.";
  const web = await withModel(wiki, ({ citing, text }) =>
    text.includes('review of "Estuary"')
      ? { paragraph: [citing("1.5%", said), citing("1.5%", "Flux fell by 15% per kilometre.")] }
      : {},
  );
  const { path, estimate } = await made(wiki, "related-work", "--prose");
  expect([estimate.requests, web.requests.length]).toEqual([3, 0]);
  const { text, dropped } = await made(wiki, "related-work", "--prose", "--yes");
  expect(dropped).toEqual({ numbers: 1 });
  expect(text).toContain(
    `## Estuary\n\n**Written by the model toy, and may be wrong:** *${said}* (Vale and Chen 2019)\n\n> [!info]-`,
  );
  expect((await made(wiki, "related-work")).written).toEqual([]);
  said = "Along the estuary, flux fell by 1.5% per kilometre.";
  await wiki.cli("remake", path, "--prose", "--yes", "--again");
  expect(seen(wiki.read(path))).toBe(text.replace(/\*Flux fell.*estuary\.\*/, `*${said}*`));
});

test("slides take new prose in place of the old, and gain no slide by it", async () => {
  const wiki = await shelf();
  await withModel(wiki, ({ passages }) => ({ paragraph: [{ text: passages[0], passages: [1] }] }));
  const { text } = await made(wiki, "slides", "--prose", "--yes");
  expect(text).toContain("---\n\n## Overview\n\n**Written by the model toy");
  expect((await made(wiki, "slides")).text).toBe(text);
  expect((await made(wiki, "slides", "--prose", "--yes")).text).toBe(text);
});

test("a sentence reworded in Review is attributed, and outlasts new prose", async () => {
  const wiki = await shelf();
  await withModel(wiki, ({ citing, text }) =>
    text.includes('review of "Estuary"') ? { paragraph: [citing("1.5%", "Flux fell by 1.5% per kilometre.")] } : {},
  );
  const { path, proposals } = await made(wiki, "related-work", "--prose", "--send");
  await wiki.cli("review", proposals[0].id, "--accept", "--edit", "1=Flux thins seaward.");
  await wiki.cli("remake", path, "--prose", "--yes", "--again");
  expect(wiki.read(path)).toContain("** Flux thins seaward. (edited by you) (");
  expect(wiki.read(path)).toContain("*Flux fell by 1.5% per kilometre.*");
});
