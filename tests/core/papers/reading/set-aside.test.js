import { setAsideReference } from "../../../../src/core/papers/reading/set-aside";
import { TODAY, clip } from "../../../support/wiki";
import { BIRCH, DUNE, findings, shelf } from "./shelf";

const keys = async (wiki, ...argv) => (await wiki.cli(...argv, "--json")).json.sources.map(({ key }) => key);

test("a work that is set aside stays findable, says why, leaves the queue, and can be brought back", async () => {
  const wiki = await shelf();
  const before = wiki.snapshot();
  for (const reason of [" ", "true"]) expect((await wiki.cli("set-aside", "b", "--reason", reason)).status).toBe(2);
  await wiki.cli("set-aside", "b", "--reason", "Another <b>coast</b>", "--today", TODAY);
  const remark = `Set aside on ${TODAY}: Another <b>coast</b>.`;
  expect(wiki.read("sources/b.md")).toContain("- **Set aside:** Another &lt;b>coast");
  expect(await keys(wiki, "list", "is:set-aside")).toEqual(["b"]);
  expect(await keys(wiki, "queue")).toEqual(["a", "c"]);
  expect((await wiki.cli("query", "foreshore", "--json")).json.hits[0]).toMatchObject({ key: "b", setAside: remark });
  expect(await findings(wiki)).toEqual([]);
  await wiki.cli("bring-back", "b");
  expect(wiki.snapshot()).toEqual(before);
});

test("a row of Most cited gets a page that its citations match, and a later arrival is told why", async () => {
  const wiki = await shelf();
  const { changed } = (await wiki.run(setAsideReference(DUNE, "Too old"))).result;
  expect(changed).toEqual(["vandune2001sand"]);
  expect((await wiki.cli("most-cited", "--json")).json.works).toEqual([]);
  expect((await wiki.cli("show", changed[0], "--json")).json.citedBy).toEqual(["c", "a"]);
  expect(await findings(wiki)).toEqual([]);

  const title = "Sand waves of the northern shelf";
  wiki.write("inbox/refs.bib", `@article{x, title={${title}}, author={van Dune, Pia}, year=2001}`);
  const results = await wiki.ingest(clip({ title, author: ["Pia van Dune"], published: "2001-02-03" }));
  expect(results.map(({ key }) => key)).toEqual([...changed, ...changed]);
  for (const { message } of results) expect(message).toContain(`Set aside on ${TODAY}: Too old.`);
});

test("a reference may name a work of the library, have no title, or say too little", async () => {
  const wiki = await shelf();
  expect((await wiki.run(setAsideReference(BIRCH, "No"))).result.changed).toEqual(["b"]);
  await wiki.run(setAsideReference("K. Ebb, Phys. Tides 12, 345 (1998).", "No"));
  const spelt = "Nia P. Reed and Jo Ba. Weir: A method for counting creeks. In Proceedings of Tides, 2015.";
  expect((await wiki.run(setAsideReference(spelt, "No"))).result.changed).toEqual(["reed2015weir"]);
  expect(await findings(wiki)).toEqual([]);
  await expect(wiki.run(setAsideReference("Private communication", "No"))).rejects.toThrow("says too little");
});

test("the queue puts drafts before the library's citations, with the reason, and drops what was read", async () => {
  const wiki = await shelf();
  wiki.write("synthesis/banks.md", "# Banks\n\n[[c]] and again [[c]].\n");
  wiki.write("queries/answer.md", "[[a]] [[a]] [[a]]\n");
  const { sources } = (await wiki.cli("queue", "--json")).json;
  expect(sources.map(({ key, reason }) => [key, reason])).toEqual([
    ["c", "Cited twice in banks"],
    ["b", "Cited by 1 paper"],
    ["a", "Not cited here"],
  ]);
  await wiki.cli("grade", "full", "c");
  await wiki.cli("grade", "skimmed", "b");
  expect(await keys(wiki, "queue", "--limit", "1")).toEqual(["b"]);
  expect(await keys(wiki, "queue", "--filter", "author:ash")).toEqual(["a"]);
  expect((await wiki.cli("grade", "full", "a", "--on", "2999-01-01")).status).toBe(2);
});
