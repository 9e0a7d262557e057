import { collectingWiki } from "../../core/intake/collections/support";
import { newWiki } from "../../support/wiki";

const SHEET = "Id;Name;Text\n1;Mud flats;Ice scours the flats.\n";

test("add shows a preview until it is told yes, and update, list and undo follow", async () => {
  const wiki = await collectingWiki();
  wiki.write("../notes.csv", SHEET);
  const before = wiki.snapshot();
  const { out } = await wiki.cli("collection", "add", "notes.csv");
  expect(out).toMatch(
    /notes: 1 new\.\nColumns: id from “Id”, title from “Name”, body from “Text”\.\nNew: Mud flats\n.*Add --yes/,
  );
  expect(wiki.snapshot()).toEqual(before);
  const { json } = await wiki.cli("collection", "add", "notes.csv", "--yes", "--json");
  expect(json.written).toContain("collections/notes.md");
  expect((await wiki.cli("collection", "update", "notes", "--yes", "--json")).json).toMatchObject({
    written: [],
    unchanged: 1,
  });

  wiki.write("../later.csv", `${SHEET}2;Sand;It moves.\n3;Clay;It; sticks\n`);
  const later = await wiki.cli("collection", "update", "notes", "later.csv", "--yes");
  expect(later).toMatchObject({ status: 1, out: expect.stringContaining("Skipped line 4. It has more cells") });
  expect((await wiki.cli("collection", "list")).out).toBe("notes  2 sources from ../later.csv\n");
  await wiki.cli("undo");
  await wiki.cli("undo");
  expect(wiki.snapshot()).toEqual(before);
});

test.each([
  [["add", "https://silt.example/docs"], "never crawled"],
  [["add", "silt.example", "--as", "wayback", "--offline"], "--offline forbids"],
  [["add", "silt.example", "--as", "wayback", "--from", "May", "--offline"], "is not a date"],
  [["add", "absent.csv"], "There is no file"],
  [["update", "absent"], "There is no collection"],
])("%j is refused", async (argv, message) => {
  const wiki = await collectingWiki();
  expect(await wiki.cli("collection", ...argv)).toMatchObject({ status: 2, error: expect.stringContaining(message) });
});

test("it is off until it is switched on", async () => {
  expect((await (await newWiki()).cli("collection", "add", "notes.csv")).error).toContain("tools collections on");
});
