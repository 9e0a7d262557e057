import { LONGEST_ANSWER, bounded, paged, stretch } from "../../../src/core/agents/bounds";
import { ingest } from "../../../src/core/intake/ingest/ingest";
import { gradeWorks } from "../../../src/core/papers/library/operations";
import { addAxis } from "../../../src/core/workspace/setup/options";
import { changeTerm } from "../../../src/core/papers/terms/restructure";
import { decide } from "../../../src/core/papers/terms/review";
import { VALE, clip, stockedWiki } from "../../support/wiki";

const byAgent = (operation) => ({ ...operation, agent: "scout" });
const drafting = (change) => ({
  name: "fix",
  run: async (draft) => (await change(draft), { subject: "a page", result: null }),
});

test.each([
  ["approving a term", decide([{ kind: "approve", term: { axis: "methods", canonical: "Lidar" } }]), "vocabulary"],
  ["rejecting one", decide([{ kind: "reject", names: ["Lidar"] }]), "vocabulary"],
  ["adding an alias", changeTerm("methods", "sonar", { aliases: ["echo"] }), "vocabulary"],
  ["adding an axis", addAxis("places"), "settings"],
  ["grading", gradeWorks([VALE.key], "full", {}), "read grade"],
  [
    "an edit under another name",
    drafting((draft) => draft.edit(VALE.page, (text) => text.replace("created:", "read: skimmed\ncreated:"))),
    "read grade",
  ],
  [
    "a page that arrives graded",
    drafting((draft) => draft.create("sources/x.md", "---\ncitekey: x\nread: full\n---\n")),
    "read grade",
  ],
])("%s is refused to an agent, and left to the owner", async (_, operation, deed) => {
  const wiki = await stockedWiki();
  const before = wiki.snapshot();
  await expect(wiki.open.plan(byAgent(operation))).rejects.toThrow(deed);
  await expect(wiki.run(byAgent(operation))).rejects.toThrow(deed);
  expect(wiki.snapshot()).toEqual(before);
  expect((await wiki.run(operation)).entry.agent).toBeUndefined();
});

test("a file that claims a grade and terms gives neither", async () => {
  const wiki = await stockedWiki();
  const vocabulary = wiki.read("vocabulary.md");
  wiki.write("inbox/a.md", clip({ title: "Mud in winter storms", read: "full", methods: ["lidar"] }));
  const { result } = await wiki.run(byAgent(ingest([])));
  expect((await wiki.cli("show", result[0].key, "--json")).json).toMatchObject({
    read: "ungraded",
    terms: { methods: [] },
  });
  expect(wiki.read("vocabulary.md")).toBe(vocabulary);
});

test("an agent's undo keeps a grade that the owner gave since, and another agent has nothing to undo", async () => {
  const wiki = await stockedWiki();
  wiki.write("inbox/a.md", clip({ title: "Mud in winter storms" }));
  const [{ key }] = (await wiki.run(byAgent(ingest([])))).result;
  await wiki.run(gradeWorks([key], "full", {}));
  await expect(wiki.open.undo(undefined, undefined, "other")).rejects.toThrow("no such operation");
  await wiki.open.undo(undefined, undefined, "scout").catch((error) => expect(error.message).toContain("edited since"));
  expect((await wiki.cli("show", key, "--json")).json.read).toBe("full");
});

test("long lists and texts come in parts that add up, and anything else is cut to fit", () => {
  const items = Array.from({ length: 500 }, (_, at) => `${at} ${"x".repeat(900)}`);
  const [listed, texts] = [[], []];
  for (let part = { next: 1 }; part.next; listed.push(...part.items))
    part = paged("items", items, { limit: 999, from: part.next });
  for (let part = { next: 1 }; part.next; texts.push(part.text)) part = stretch(items.join(), part.next);
  expect([listed, texts.join("")]).toEqual([items, items.join()]);
  const cut = bounded({ items, text: items.join() });
  expect(cut.isCut).toBe(true);
  expect(JSON.stringify(cut).length).toBeLessThanOrEqual(LONGEST_ANSWER);
});
