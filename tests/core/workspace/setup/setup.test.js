import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { Refusal } from "../../../../src/core/refusal";
import { rebind } from "../../../../src/core/workspace/setup/bindings";
import { addAxis, removeAxis, renameAxis, setOptions } from "../../../../src/core/workspace/setup/options";
import { findClipperFolder, setUp } from "../../../../src/core/workspace/setup/set-up";
import { DEFAULT_PATHS } from "../../../../src/core/wiki/settings/settings";
import { MOOR, Scratch, VALE, clip, newWiki, reusable, stockedWiki } from "../../../support/wiki";

const MUD = clip({ title: "Mud seen by sonar", author: ["Al Reed"] });

describe("set-up", () => {
  test("makes the settings, vocabulary, index, guide and inbox, and no empty folders besides", async () => {
    const scratch = await newWiki();
    expect(Object.keys(scratch.snapshot()).sort()).toEqual([
      "AGENTS.md",
      "inbox",
      "index.md",
      "papers.base",
      "vocabulary.md",
      "wiki.md",
    ]);
    expect(scratch.read("papers.base")).toContain("note.methods");
    expect((await scratch.cli("base", "--json")).json.written).toEqual([]);
    await expect(scratch.run(setUp({ axes: ["methods"] }))).rejects.toThrow("already a wiki");
  });

  test("adds to pages that are already there, and undo gives them back", async () => {
    const scratch = new Scratch();
    const names = ["AGENTS.md", "index.md", "vocabulary.md"];
    for (const name of names) scratch.write(name, "Mine");
    scratch.write("papers.base", "views: []\n");
    const before = scratch.snapshot();
    await scratch.run(setUp({ axes: ["methods"] }));
    expect(scratch.read("papers.base")).toBe("views: []\n");
    for (const name of names) expect(scratch.read(name)).toMatch(/^Mine\n\n./);
    await scratch.open.undo();
    expect(scratch.snapshot()).toEqual(before);
  });

  test("restores a wiki that lost its settings page, without doubling anything", async () => {
    const scratch = await stockedWiki();
    const before = scratch.snapshot();
    scratch.remove("wiki.md");
    await scratch.run(setUp({ axes: ["methods", "systems", "observables", "entities"] }));
    expect(scratch.snapshot()).toEqual(before);
  });

  test("finds the Web Clipper's folder by its notes", async () => {
    const notes = {
      "Daily/a.md": "Today",
      "Saved/b.md": clip({ source: "https://example.org/a", tags: ["clippings"] }),
    };
    expect(await findClipperFolder(Object.keys(notes), async (path) => notes[path])).toBe("Saved");
  });
});

describe("rebinding", () => {
  const PLACES = Object.entries({ ...DEFAULT_PATHS, methods: "methods" });

  const filledWiki = reusable(async () => {
    const scratch = await stockedWiki();
    for (const file of ["candidates.md", "watches.md", "review-corrections.md", "style-rules.md"])
      scratch.write(file, `[[./sources/${VALE.key}]]`);
    const filed = ["debates", "synthesis", "queries", "outputs", "inventory", "collections", "projects", "data"];
    for (const folder of [...filed, "authors", "venues"]) {
      scratch.write(`${folder}/on ${folder}.md`, `[[../sources/${VALE.key}]] [[methods/sonar]] [[../index]]`);
    }
    scratch.write("inbox/waiting.md", MUD);
    await scratch.run(regenerateIndexes);
    return scratch;
  });

  test.each(PLACES)("%s with its files leaves no dead link, and the wiki works on from there", async (name, old) => {
    const scratch = await filledWiki();
    await scratch.run(rebind(name, `My things\\${old}`, true));
    expect((await scratch.run(regenerateIndexes)).entry).toBeNull();
    expect(await scratch.ingest()).toMatchObject([{ status: "added" }]);
    expect([scratch.has(old), scratch.has(`My things/${old}`), await scratch.deadLinks()]).toEqual([false, true, []]);
    expect(await scratch.tags("reed2021mud")).toContain("sonar");
    expect(scratch.read("AGENTS.md")).toContain(`\`My things/${old}`);
  });

  test.each(PLACES)("%s without its files leaves them where they are, and the wiki works on", async (name, old) => {
    const scratch = await filledWiki();
    const before = Object.keys(scratch.snapshot());
    expect((await scratch.run(rebind(name, `new/${old}`, false))).held).toEqual([]);
    expect(Object.keys(scratch.snapshot())).toEqual(expect.arrayContaining(before));
    await scratch.approve({ canonical: "Flux" });
    const wiki = await scratch.load();
    expect([wiki.sources.length, await scratch.deadLinks()]).toEqual([2, []]);
    expect(wiki.copiesOf(wiki.source(VALE.key)).map(({ originalPath }) => scratch.has(originalPath))).toEqual([true]);
  });

  test("a folder can move into itself and out again", async () => {
    const scratch = await filledWiki();
    const before = scratch.snapshot();
    await scratch.run(rebind("sources", "sources/all", true));
    expect([scratch.has(`sources/all/${VALE.key}.md`), await scratch.deadLinks()]).toEqual([true, []]);
    await scratch.run(rebind("sources", "sources", true));
    expect(scratch.snapshot()).toEqual(before);
  });

  test.each([
    ["sources", "../papers"],
    ["sources", "/papers"],
    ["sources", "C:\\papers"],
    ["sources", "."],
    ["sources", ".hidden"],
    ["sources", "RAW"],
    ["sources", "inbox/papers"],
    ["sources", "index.md"],
    ["sources", "Methods/x"],
    ["inbox", ".."],
    ["index", "wiki.md"],
    ["index", "index.txt"],
    ["index", "AGENTS.md"],
    ["constructor", "x"],
  ])("%s to %s is refused", async (name, path) => {
    await expect((await stockedWiki()).open.plan(rebind(name, path, true))).rejects.toThrow(Refusal);
  });

  test("the vocabulary can live in a guide for agents", async () => {
    const scratch = await stockedWiki();
    await scratch.run(rebind("vocabulary", "AGENTS.md", false));
    await scratch.approve({ canonical: "Flux" });
    expect(scratch.read("AGENTS.md")).toMatch(/^# Guide[^]*AUTO:END layout[^]*canonical: Flux/);
    expect(await scratch.tags(VALE.key)).toEqual(["flux"]);
  });
});

describe("axes", () => {
  test("one can be added, used, and removed once it has no terms", async () => {
    const scratch = await stockedWiki();
    const before = scratch.snapshot();
    await scratch.run(addAxis("lieux-é"));
    await scratch.approve({ axis: "lieux-é", canonical: "Flux" });
    expect(await scratch.tags(VALE.key)).toContain("flux");
    await expect(scratch.run(removeAxis("lieux-é"))).rejects.toThrow("still has terms");
    await scratch.open.undo();
    await scratch.run(removeAxis("lieux-é"));
    expect(scratch.snapshot()).toEqual(before);
  });

  test("a rename reaches the vocabulary, the folder, the links and each page's property, in its own style", async () => {
    const scratch = await stockedWiki();
    scratch.edit(MOOR.page, (text) => text.replace("systems: [estuary]", "systems: # where\n  - Estuary"));
    scratch.edit(VALE.page, (text) => text.replace("systems: [estuary]\n", ""));
    await scratch.run(renameAxis("systems", "places"));
    expect(scratch.read(MOOR.page)).toContain("places: # where\n  - Estuary\n");
    expect([await scratch.tags(VALE.key), await scratch.tags(MOOR.key)]).toEqual([["silt"], ["sonar", "estuary"]]);
    expect(JSON.stringify(scratch.snapshot())).not.toMatch(/systems/i);
    expect(await scratch.deadLinks()).toEqual([]);
  });

  test("the base follows a rename until it is edited", async () => {
    const scratch = await newWiki();
    await scratch.run(renameAxis("systems", "places"));
    expect(scratch.read("papers.base")).toContain("note.methods, note.places,");
    scratch.edit("papers.base", (text) => text.replace("All papers", "Mine"));
    const edited = scratch.read("papers.base");
    await scratch.run(renameAxis("places", "sites"));
    expect(scratch.read("papers.base")).toBe(edited);
  });

  test("a rename to the same name changes nothing", async () => {
    expect((await (await stockedWiki()).run(renameAxis("methods", "methods"))).entry).toBeNull();
  });

  test.each(["constructor", "__proto__", "title", "raw", "include", "methods", "Big", "a b", "con", ""])(
    "none can be named %j",
    async (name) => {
      const { open } = await stockedWiki();
      await expect(open.plan(addAxis(name))).rejects.toThrow(Refusal);
      await expect(open.plan(renameAxis("systems", name))).rejects.toThrow(Refusal);
    },
  );
});

test("a setting changes its own line of wiki.md, and new pages follow it", async () => {
  const scratch = await newWiki();
  scratch.edit("wiki.md", (text) => text.replace("type:", "# mine\ntype:"));
  const before = scratch.read("wiki.md");
  await scratch.run(setOptions({ gistHeading: "For future agents" }));
  expect(scratch.read("wiki.md")).toBe(before.replace("gist_heading: Gist", "gist_heading: For future agents"));
  await scratch.ingest(VALE.clip);
  expect(scratch.read(VALE.page)).toContain("## For future agents\n\nWe measured");
});
