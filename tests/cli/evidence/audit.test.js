import { ESSAY, wikiSaying } from "../../core/evidence/audit/shelf";

test("audit prints reasons, fails on a contradiction, and writes only when it is to save", async () => {
  const wiki = await wikiSaying("Silt thins [[vale2021tidal#^e1]].");
  const before = wiki.snapshot();
  expect(await wiki.cli("audit", `wiki/${ESSAY}`)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/essay\.md: supported\n {2}supported, line 1: Extract \^e1[^]*is not judged/),
  });
  await wiki.cli("audit", "--save", "--dry-run");
  expect(wiki.snapshot()).toEqual(before);
  wiki.write("../draft.md", "“Flux fell by 15% per kilometre” [@vale2021tidal].\n");
  const { status, json } = await wiki.cli("audit", "draft.md", "--save", "--json");
  expect([status, json.pages[0].verdict]).toEqual([1, "contradicted"]);
  expect(wiki.read(json.report)).toContain("**Contradicted.**");
  expect((await wiki.cli("audit", "gone.md")).status).toBe(2);
});

test("librarian is off at first, and then shows every part", async () => {
  const wiki = await wikiSaying("Silt thins [[vale2021tidal]].");
  expect(await wiki.cli("librarian")).toMatchObject({
    status: 2,
    error: expect.stringContaining("tools librarian on"),
  });
  await wiki.cli("tools", "librarian", "on");
  expect((await wiki.cli("librarian", ESSAY)).out.match(/\d\/25 /g)).toHaveLength(8);
  const { json } = await wiki.cli("librarian", "--save", "--json");
  expect(wiki.read(json.report)).toContain("## Flagged: [[../../synthesis/essay|essay]]");
});

test("inventory is off at first, and then adds, updates, shows, lists and saves a view", async () => {
  const wiki = await wikiSaying("");
  const inventory = (...words) => wiki.cli("inventory", ...words);
  expect([(await inventory()).status, (await inventory("add", "task", "A")).status]).toEqual([2, 2]);
  await wiki.cli("tools", "inventory", "on");
  await inventory("add", "task", "Order", "maps", "--link", "vale2021tidal");
  await inventory("add", "candidate", "arXiv:2104.01230v2");
  await inventory("update", "order-maps", "--priority", "p1", "--next-action", "Ring");
  expect((await inventory("show", "Order maps", "--json")).json).toMatchObject({ priority: "p1", nextAction: "Ring" });
  expect((await inventory("--limit", "1")).out).toMatch(/^p1 +proposed +task +Order maps.*\n +Next: Ring\nAnd 1 more/);
  expect((await inventory("list", "--kind", "candidate", "--json")).json.records[0].id).toBe("arxiv:2104.01230");
  expect((await inventory("list", "--status", "later")).status).toBe(2);
  const { json } = await inventory("save-view", "Next", "--actions", "--json");
  expect(wiki.read(json.id)).toContain("| Ring |");
});
