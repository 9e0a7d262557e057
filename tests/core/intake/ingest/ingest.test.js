import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LARGEST_NOTE } from "../../../../src/core/intake/ingest/clips";
import { ingest } from "../../../../src/core/intake/ingest/ingest";
import { setUp } from "../../../../src/core/workspace/setup/set-up";
import { editDetails } from "../../../../src/core/papers/sources/details";
import { MOOR, Scratch, TODAY, VALE, clip, newWiki, stockedWiki } from "../../../support/wiki";

const PICTURE = Buffer.from([137, 80, 78, 71, 0, 255]);
const ingesting = async (scratch, ...paths) =>
  (await scratch.run(ingest(paths.map((path) => ({ given: path, path }))))).result;
const under = (scratch, folder) => Object.keys(scratch.snapshot()).filter((path) => path.startsWith(`${folder}/`));

test("a clip in the inbox becomes a page, a kept copy, a row of the index and a line of the log", async () => {
  const scratch = await newWiki();
  const bytes = `\ufeff${VALE.clip.replaceAll("\n", "\r\n")}`;
  expect(await scratch.ingest(bytes)).toMatchObject([{ input: "inbox/clip-1.md", status: "added", key: VALE.key }]);
  expect(scratch.read(VALE.page).split("\n\n")[0].split("\n")).toEqual(
    expect.arrayContaining([
      `citekey: ${VALE.key}`,
      "title: Tidal transport of fine silt",
      'authors: ["Vale, Ida"]',
      "year: 2021",
      `copies: ["[[../raw/${VALE.key}/${VALE.key}.clip]]"]`,
      `created: ${TODAY}`,
    ]),
  );
  expect((await scratch.load()).source(VALE.key).page.gist).toContain("Flux fell by 1.5% per kilometre.");
  expect(scratch.read(`raw/${VALE.key}/original.txt`)).toBe(bytes);
  expect([under(scratch, "inbox"), scratch.has("inbox"), await scratch.deadLinks()]).toEqual([[], true, []]);
  expect(scratch.read("index.md")).toContain(`[[./sources/${VALE.key}|Vale 2021]]`);
  expect(scratch.read("log.md")).toContain(`ingest | ${VALE.key}`);
});

test("an empty inbox is no failure, and no operation", async () => {
  const scratch = await newWiki();
  expect(await scratch.run(ingest([]))).toMatchObject({ result: [], entry: null });
});

test("a folder in the inbox goes with all its pictures, and the copy to read shows them", async () => {
  const scratch = await newWiki();
  scratch.write("inbox/silt/paper.md", clip({ body: "## Results\n\n![Map](figures/map%201.png)\n\n![[plot.png]]\n" }));
  for (const name of ["figures/map 1.png", "figures/plot.png", "unused.jpg"])
    scratch.write(`inbox/silt/${name}`, PICTURE);
  await scratch.run(ingest([]));
  expect(under(scratch, "inbox")).toEqual([]);
  expect(readdirSync(join(scratch.root, `raw/${VALE.key}/images`)).sort()).toEqual([
    "map 1.png",
    "plot.png",
    "unused.jpg",
  ]);
  expect(scratch.read(`raw/${VALE.key}/${VALE.key}.clip.md`)).toMatch(/images\/map(%20| )1\.png[^]*images\/plot\.png/);
});

test("a picture that two clips share is kept with each", async () => {
  const scratch = await newWiki();
  scratch.write("inbox/logo.png", PICTURE);
  await scratch.ingest(`${VALE.clip}![](logo.png)`, `${MOOR.clip}![](logo.png)`);
  expect([VALE, MOOR].map(({ key }) => scratch.has(`raw/${key}/images/logo.png`))).toEqual([true, true]);
});

test("a file from anywhere but the inbox is copied, and it and its pictures are left alone", async () => {
  const scratch = await newWiki();
  scratch.write("../downloads/a.md", `${VALE.clip}![](a.png)`);
  scratch.write("../downloads/a.png", PICTURE);
  scratch.write("notes/b.md", MOOR.clip);
  expect(await ingesting(scratch, "../downloads", "notes/b.md")).toMatchObject([{ key: VALE.key }, { key: MOOR.key }]);
  await ingesting(scratch, "../downloads/a.md");
  expect(readdirSync(join(scratch.base, "downloads")).sort()).toEqual(["a.md", "a.png"]);
  expect([scratch.read("notes/b.md"), scratch.has(`raw/${VALE.key}/images/a.png`)]).toEqual([MOOR.clip, true]);
});

test.each(["", ".."])("ingesting the folder %j passes over the wiki's own pages", async (folder) => {
  const scratch = await stockedWiki();
  scratch.write(folder === "" ? "mud.md" : "../mud.md", clip({ title: "Mud", author: ["Al Reed"] }));
  const results = await ingesting(scratch, folder);
  expect(results.filter(({ status }) => status !== "failed")).toMatchObject([{ key: "reed2021mud" }]);
});

test("bad files in a batch are each named with their cause, stay where they are, and stop nothing", async () => {
  const scratch = await stockedWiki();
  const files = {
    "empty.md": " \n",
    "zip.md": Buffer.alloc(99, 1),
    "a.docx": "x",
    "big.txt": "x".repeat(LARGEST_NOTE + 1),
  };
  for (const [name, content] of Object.entries(files)) scratch.write(`inbox/${name}`, content);
  scratch.write("inbox/mud.md", clip({ title: "Mud", author: ["Al Reed"] }));
  const results = await ingesting(scratch, "inbox", "none.md", "10.5555/x", VALE.page);
  expect(results.map(({ input, key, message }) => [input, key ?? message])).toEqual([
    ["inbox/a.docx", expect.stringContaining(".docx file cannot be ingested")],
    ["inbox/big.txt", expect.stringContaining("larger than 20 MB")],
    ["inbox/empty.md", "The file is empty."],
    ["inbox/mud.md", "reed2021mud"],
    ["inbox/zip.md", expect.stringContaining("not text")],
    ["none.md", "There is no such file or folder."],
    ["10.5555/x", "There is no such file or folder."],
    [VALE.page, "It is already part of the wiki."],
  ]);
  expect(readdirSync(join(scratch.root, "inbox")).sort()).toEqual(Object.keys(files).sort());
});

test("a file or folder that cannot be read fails alone", async () => {
  const scratch = await newWiki();
  for (const name of ["a.md", "locked.md"]) scratch.write(`../in/${name}`, VALE.clip);
  for (const method of ["read", "list"]) {
    const real = scratch.host.files[method].bind(scratch.host.files);
    scratch.host.files[method] = (path) => (path.includes("locked") ? Promise.reject(new Error("denied")) : real(path));
  }
  const results = await ingesting(scratch, "../locked", "../in");
  expect(results.map(({ status }) => status)).toEqual(["failed", "added", "failed"]);
});

test("what a clip does not give stays empty and is flagged", async () => {
  const scratch = await newWiki();
  const [result] = await scratch.ingest(clip({ author: null, published: null }));
  expect(result.message).toContain("It gives no authors or year");
  expect(scratch.read(result.path)).not.toMatch(/^(authors|year):/m);
});

describe("a second arrival", () => {
  const fuller = clip({ doi: "10.5555/silt.4", journal: "Estuarine Studies", published: "2020-01-01" });

  test.each([
    ["alone", [fuller]],
    ["in a batch", [VALE.clip, fuller, clip({ title: "Mud" })]],
  ])("F01 keeps the user's notes and properties, %s", async (_, clips) => {
    const scratch = await stockedWiki();
    scratch.edit(VALE.page, (text) =>
      text.replace("## Notes\n", "## Notes\nThin  sample. \n").replace("\n", "\nrating:  3 # ok\n"),
    );
    await scratch.ingest(...clips);
    expect(scratch.read(VALE.page)).toMatch(/^---\nrating: {2}3 # ok\n[^]*## Notes\nThin {2}sample\. \n\n## Extracts/);
    expect((await scratch.load()).source(VALE.key).work).toMatchObject({ venue: "Estuarine Studies", year: 2021 });
  });

  test.each([
    ["the same bytes", (text) => text],
    ["the same text, clipped on another day", (text) => text.replace("2031-01-01", "2031-02-02")],
  ])("of %s goes to the trash and changes no page", async (_, change) => {
    const scratch = await newWiki();
    const text = clip({ doi: "10.5555/silt.4", created: "2031-01-01" });
    await scratch.ingest(text);
    const before = scratch.snapshot();
    expect(await scratch.ingest(change(text))).toMatchObject([{ status: "duplicate", key: VALE.key }]);
    expect([scratch.snapshot(), scratch.read(".trash/inbox/clip-1.md")]).toEqual([before, change(text)]);
  });

  test("brings back a copy that had gone missing", async () => {
    const scratch = await stockedWiki();
    const before = scratch.snapshot();
    scratch.remove(`raw/${VALE.key}`);
    expect((await scratch.ingest(VALE.clip))[0].message).toContain("restored");
    expect(scratch.snapshot()).toEqual(before);
  });

  test("that is a new version is kept beside the first", async () => {
    const scratch = await newWiki();
    const version = (number) => clip({ source: `https://arxiv.org/abs/2104.01230v${number}`, body: `Draft ${number}` });
    const results = await scratch.ingest(version(1), version(2), version(2));
    expect(results.map(({ status }) => status)).toEqual(["added", "new-version", "duplicate"]);
    expect(scratch.read(`raw/${VALE.key}/original.v2.txt`)).toBe(version(2));
    expect([scratch.read(VALE.page).match(/Kept copy v\d/g), await scratch.deadLinks()]).toEqual([
      ["Kept copy v1", "Kept copy v2"],
      [],
    ]);
  });

  test("never refills a field that the user cleared in Edit details", async () => {
    const scratch = await stockedWiki();
    await scratch.run(editDetails(VALE.key, { year: "", abstract: "" }));
    await scratch.ingest(fuller);
    expect((await scratch.load()).source(VALE.key).work).toMatchObject({ year: null, abstract: null });
  });

  test.each([
    ["completes an abstract that was cut short", "We measured silt in an", "Flux fell"],
    ["keeps a highlight in it", "We measured ==silt== in an", "==silt== in an\n"],
    ["keeps a comment in it", "%% ask for it %%", "%% ask for it %%"],
  ])("%s", async (_, written, expected) => {
    const scratch = await stockedWiki();
    scratch.edit(VALE.page, (text) => text.replace(/(## Abstract\n\n).*/, `$1${written}`));
    await scratch.ingest(fuller);
    expect(scratch.read(VALE.page).split("## Abstract")[1]).toContain(expected);
  });

  test("F14 fails, and stays in the inbox, when its page has broken properties", async () => {
    const scratch = await stockedWiki();
    scratch.edit(VALE.page, (text) => text.replace("\ncreated:", "\ntopics: [mud\ncreated:"));
    scratch.write("inbox/a.md", fuller);
    const before = scratch.snapshot();
    expect(await scratch.ingest()).toMatchObject([{ status: "failed", message: expect.stringMatching(/at line \d+/) }]);
    expect(scratch.snapshot()).toEqual(before);
  });

  test("F18 finds a page that was moved, after a restart without caches", async () => {
    const scratch = await stockedWiki();
    scratch.move(VALE.page, "thesis/part 1/Silt paper.md");
    rmSync(scratch.environment.LITWIKI_CACHE, { recursive: true, force: true });
    scratch.restart();
    expect(await scratch.ingest(fuller)).toMatchObject([{ status: "merged", path: "thesis/part 1/Silt paper.md" }]);
    expect([scratch.has(VALE.page), scratch.read("index.md").includes("./thesis/part 1/Silt paper|")]).toEqual([
      false,
      true,
    ]);
  });
});

describe("the names of files", () => {
  const TITLES = {
    F26: ["Mud: I", "Mud: II", "F# [notes] y^3 | how?"],
    F27: ["MUD", "Mud"],
    F29: [`${"mud ".repeat(75)}one`, `${"mud ".repeat(75)}two`, "潮".repeat(100)],
    F30: ["CON", "aux."],
    F31: ["海流", "Течения", "???"],
  };

  test.each(Object.entries(TITLES))("%s distinct works get distinct, safe names: %j", async (_, titles) => {
    const scratch = await newWiki();
    const results = await scratch.ingest(
      ...titles.map((title, index) => clip({ title, author: null, published: null, doi: `10.5555/m.${index}` })),
    );
    const wiki = await scratch.load();
    expect(results.map(({ key }) => wiki.source(key).work.title)).toEqual(results.map(({ title }) => title));
    expect(new Set(results.map(({ path }) => path.toLowerCase())).size).toBe(titles.length);
    for (const path of wiki.files.keys()) {
      expect(path).not.toMatch(/[:*?"<>|#^[\]]|(^|\/)(\.|(con|aux)(\.|\/))/i);
      expect(Buffer.byteLength(path)).toBeLessThan(120);
    }
    expect(await scratch.deadLinks()).toEqual([]);
  });

  test("a page of the user's that has the wanted name, in any case, is not replaced", async () => {
    const scratch = new Scratch();
    scratch.write("sources/Vale2021Tidal.md", "Mine");
    await scratch.run(setUp({ axes: ["methods"] }));
    expect(await scratch.ingest(VALE.clip)).toMatchObject([{ key: `${VALE.key}2` }]);
  });
});
