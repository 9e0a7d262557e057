import fs from "node:fs";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { addTag } from "../../../src/core/papers/terms/tags";
import { afterPlanning, onWrite } from "../../support/faults";
import { MOOR, VALE } from "../../support/wiki";
import { OPERATIONS, OWN_WORDS, annotatedWiki, lostOf } from "./scenes";

/** Adds a different sentence to each page that is there. */
function typeEverywhere(scratch) {
  const pages = Object.keys(scratch.snapshot()).filter((path) => /^(sources|systems|index).*\.md$/.test(path));
  return pages.map((path, index) => {
    scratch.edit(path, (text) => `${text}\nTyped ${index} just now.\n`);
    return `Typed ${index} just now.`;
  });
}

test.each(Object.entries(OPERATIONS))("what is typed at any write of %s is kept", async (_, operation) => {
  const start = await annotatedWiki();
  for (let moment = 0; ; moment++) {
    const scratch = start.copy();
    let [writes, typed] = [0, null];
    onWrite(scratch, ({ store, method, path }) => {
      // The check before a trashing and the trashing are two calls, and what is typed between them is in the trash.
      const counts = method !== "trash" && (store === "files" || path.endsWith(".steps"));
      if (counts && writes++ === moment) typed = typeEverywhere(scratch);
    });
    await scratch.run(operation());
    if (!typed) return expect(moment).toBeGreaterThan(4);
    expect({ moment, lost: lostOf(scratch, [...OWN_WORDS, ...typed]) }).toEqual({ moment, lost: [] });
    expect({ moment, dead: await scratch.deadLinks() }).toEqual({ moment, dead: [] });
    expect((await scratch.run(regenerateIndexes)).held).toEqual([]);
  }
});

test("a page that an editor saves while its new text is on the way to the disk is not overwritten", async () => {
  const scratch = await annotatedWiki();
  const write = fs.writeFileSync;
  const spy = jest.spyOn(fs, "writeFileSync").mockImplementation((path, ...rest) => {
    write(path, ...rest);
    if (!path.includes("/sources/")) return;
    spy.mockRestore();
    scratch.edit(VALE.page, (text) => `${text}An idea`);
  });
  await scratch.run(addTag(VALE.key, "methods", "sonar"));
  expect(scratch.read(VALE.page)).toMatch(/methods: \[sonar\][^]*An idea$/);
});

test("what is typed, and not yet saved, into a page that is about to go to the trash is kept", async () => {
  const scratch = await annotatedWiki();
  const unsaved = [];
  scratch.host.files.saveOpenNotes = async () => unsaved.splice(0).forEach((save) => save());
  afterPlanning(scratch, () => unsaved.push(() => scratch.edit(MOOR.page, (text) => `${text}\nAn idea\n`)));
  await scratch.run(OPERATIONS["a merge"]());
  expect([scratch.has(MOOR.page), scratch.read(VALE.page)]).toEqual([false, expect.stringContaining("An idea")]);
});
