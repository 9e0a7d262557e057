import { Refusal } from "../../../../src/core/refusal";
import { setOptions } from "../../../../src/core/workspace/setup/options";
import { detailsOf, editDetails } from "../../../../src/core/papers/sources/details";
import { keyFor } from "../../../../src/core/papers/sources/keys";
import { rekey } from "../../../../src/core/papers/sources/rekey";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { MOOR, VALE, clip, newWiki, stockedWiki } from "../../../support/wiki";

const sourceIn = async (scratch, reference) => (await scratch.load()).requireSource(reference);

describe("Edit details", () => {
  test("reads what is typed, and marks only the fields that changed", async () => {
    const scratch = await stockedWiki();
    const typed = {
      ...detailsOf((await sourceIn(scratch, VALE.key)).work),
      authors: "ter Moor, Björn; {Silt, Tide and Sand Trust}\nAl Reed",
      doi: "https://doi.org/10.5555/silt.4",
      arxiv: "arXiv:2104.01230v2",
    };
    await scratch.run(editDetails(VALE.key, typed));
    const { work, record } = await sourceIn(scratch, VALE.key);
    expect(work.authors.map(({ family }) => family)).toEqual(["ter Moor", "Silt, Tide and Sand Trust", "Reed"]);
    expect([work.arxiv, record.typed]).toEqual(["2104.01230", ["authors", "arxiv"]]);
    expect((await scratch.run(editDetails(VALE.key, detailsOf(work)))).entry).toBeNull();
  });

  test.each([{ year: "21" }, { doi: "silt" }, { arxiv: "x" }, { pmid: "PMC1" }, { url: "javascript:x()" }])(
    "refuses %j",
    async (typed) => {
      await expect((await stockedWiki()).run(editDetails(VALE.key, typed))).rejects.toThrow(Refusal);
    },
  );

  test("renews a generated gist with the abstract, and never a gist of the user's", async () => {
    const scratch = await stockedWiki();
    scratch.edit(MOOR.page, (text) => text.replace("## Gist\n\n", "## Gist\n\nMy view. "));
    const mine = (await sourceIn(scratch, MOOR.key)).page.gist;
    for (const { key } of [VALE, MOOR])
      await scratch.run(editDetails(key, { abstract: "We show that mud settles slowly." }));
    expect((await sourceIn(scratch, VALE.key)).page.gist).toContain("mud settles");
    expect((await sourceIn(scratch, MOOR.key)).page.gist).toBe(mine);
  });

  test("F17 a corrected work is still one page when it arrives again, and its old key resolves", async () => {
    const scratch = await newWiki();
    const misspelt = (body) => clip({ author: ["Ida Vael"], title: "Access denied", doi: "10.5555/silt.4", body });
    const [{ key }] = await scratch.ingest(misspelt("One."));
    await scratch.run(editDetails(key, { authors: "Vale, Ida", title: "Tidal transport of fine silt" }));
    await scratch.run(rekey(key));
    expect(await scratch.ingest(misspelt("Two."), VALE.clip)).toMatchObject([{ key: VALE.key }, { key: VALE.key }]);
    expect(await sourceIn(scratch, key)).toMatchObject({ key: VALE.key, work: { authors: [{ family: "Vale" }] } });
  });
});

describe("keys", () => {
  test.each([
    ["author-year-word", ["vale2021tidal", "vale2021tidal2"]],
    ["author-year", ["vale-2021", "vale-2021b"]],
    ["author-year-letters", ["Vale2021-tt", "Vale2021-tt2"]],
  ])("in the style %s get a suffix when another work has them", async (keyStyle, keys) => {
    const scratch = await newWiki();
    await scratch.run(setOptions({ keyStyle }));
    const results = await scratch.ingest(clip(), clip({ title: "Tidal tales of the open ocean" }));
    expect(results.map(({ key }) => key)).toEqual(keys);
  });

  test.each([
    [{ family: "ter Møør", given: "B" }, "On the 3 Édges", "termoor2021edges"],
    [{ family: "O'Neil-Díaz", given: "" }, null, "oneildiaz2021"],
    [{ family: "The Silt Trust", given: "", organisation: true }, "Report", "silt2021report"],
  ])("are made from %j and %j", (author, title, key) => {
    expect(keyFor({ ...emptyWork(), authors: [author], title, year: 2021 }, "author-year-word")).toBe(key);
  });

  test("are provisional without an author, until the details are completed and a better one is taken", async () => {
    const scratch = await newWiki();
    const [{ key }] = await scratch.ingest(clip({ author: null }));
    await expect(scratch.run(rekey(key))).rejects.toThrow("needs an author and a year");
    expect((await scratch.run(editDetails(key, { authors: "Ida Vale" }))).result).toEqual({ key, hasBetterKey: true });
    expect((await scratch.run(rekey(key))).result).toBe(VALE.key);
    expect((await sourceIn(scratch, key)).record).toMatchObject({ provisionalKey: false, formerKeys: [key] });
  });

  test("take their files along when they change, and the user's links follow", async () => {
    const scratch = await stockedWiki();
    const note = (key) =>
      `---\nextends: ["[[${key}]]"]\n---\n[[${key}#Notes|mine]] ![[raw/${key}/${key}.clip]] [x](../sources/${key}.md) \`[[${VALE.key}]]\``;
    scratch.write("notes/a.md", note(VALE.key));
    await scratch.run(rekey(VALE.key, "silt21"));
    expect(scratch.read("notes/a.md")).toBe(note("silt21").replace("[[raw", "[[../raw"));
    expect(Object.keys(scratch.snapshot()).filter((path) => path.includes(VALE.key))).toEqual([]);
    expect(await scratch.deadLinks()).toEqual([]);
    expect(await scratch.ingest(VALE.clip)).toMatchObject([{ status: "duplicate", key: "silt21" }]);
  });

  test("that are already the best stay as they are, and a former one can be taken again", async () => {
    const scratch = await stockedWiki();
    expect(await scratch.run(rekey(VALE.key))).toMatchObject({ result: VALE.key, entry: null });
    await scratch.run(rekey(VALE.key, "silt"));
    expect((await scratch.run(rekey("silt"))).result).toBe(VALE.key);
  });

  test("that another work has or had are never given out", async () => {
    const scratch = await stockedWiki();
    await scratch.run(rekey(VALE.key, "silt"));
    for (const key of ["silt", "SILT", VALE.key])
      await expect(scratch.run(rekey(MOOR.key, key))).rejects.toThrow("another work's");
    await expect(scratch.run(rekey("silt", "Silt"))).rejects.toThrow("only in case");
    await expect(scratch.run(rekey("silt", "../silt"))).rejects.toThrow("cannot be a key");
    expect(await scratch.ingest(clip({ title: "Tidal tales" }))).toMatchObject([{ key: `${VALE.key}2` }]);
  });

  test.each(["constructor", "__proto__", "0123", "null", "a:b.c", "con", "index"])("may be %s", async (key) => {
    const scratch = await stockedWiki();
    await scratch.run(rekey(VALE.key, key));
    scratch.restart();
    expect([(await sourceIn(scratch, key)).key, await scratch.deadLinks()]).toEqual([key, []]);
    expect((await scratch.ingest(VALE.clip))[0].message).toBe(`Already in the wiki as ${key}.`);
  });
});
