import { addCandidates, setCandidatesAside } from "../../../../src/core/discovery/candidates/decide";
import { waitingCandidates } from "../../../../src/core/discovery/candidates/store";
import { listInventory } from "../../../../src/core/workspace/inventory/list";
import { addRecord, saveView, updateRecord } from "../../../../src/core/workspace/inventory/operations";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { switchTool } from "../../../../src/core/workspace/setup/tools";
import { TODAY, VALE, stockedWiki } from "../../../support/wiki";

async function tracking() {
  const wiki = await stockedWiki();
  await wiki.run(switchTool("inventory", true));
  wiki.list = async (filter) => listInventory(await wiki.load(), filter);
  wiki.findings = async () => (await checkWiki(await wiki.open.scratch())).findings;
  return wiki;
}

test("records are listed by urgency, and closed ones only when asked for", async () => {
  const wiki = await tracking();
  await wiki.run(addRecord("task", "Order maps", { nextAction: "Ring: the archive", links: [VALE.key] }));
  await wiki.run(addRecord("Question", "Why silt?", { priority: "1", links: ["https://example.org/a#b"] }));
  await wiki.run(addRecord("corpus", "Tide tables", { status: "done" }));
  expect(await wiki.list()).toMatchObject([
    { path: "inventory/questions/why-silt.md", priority: "p1", status: "proposed", links: ["https://example.org/a#b"] },
    { title: "Order maps", nextAction: "Ring: the archive", links: ["../../sources/vale2021tidal"] },
  ]);
  expect(await wiki.list({ actions: true })).toHaveLength(1);
  expect(await wiki.list({ status: ["done"] })).toMatchObject([{ path: "inventory/corpora/tide-tables.md" }]);
  expect(await wiki.deadLinks()).toEqual([]);
});

test("records from other hands are read, and an update keeps all that it does not name", async () => {
  const wiki = await tracking();
  const typed =
    "\ufeff---\r\nStatus: Active # mine\r\nNext action: Ask\r\npriority: P0\r\n---\r\n# Ida Vale\r\nMet.\r\n";
  wiki.write("inventory/entities/ida.md", typed);
  wiki.write("inventory/_index.md", "# Inventory\n");
  wiki.write("inventory/candidates/x.md", '---\ntitle: "X"\nkind: ingest-candidate\nsources:\n  - output/x.md\n---\n');
  expect(await wiki.list()).toMatchObject([
    { title: "Ida Vale", kind: "entity", status: "active", priority: "p0", nextAction: "Ask" },
    { title: "X", kind: "candidate", links: ["output/x.md"] },
  ]);
  await wiki.run(updateRecord("ida vale", { nextAction: "Ask" }));
  expect(wiki.read("inventory/entities/ida.md")).toBe(typed);
  await wiki.run(updateRecord("ida", { nextAction: "Write", priority: "" }));
  const expected = typed.replace("Ask", "Write").replace("priority: P0", `updated: ${TODAY}`);
  expect(wiki.read("inventory/entities/ida.md")).toBe(expected);
});

test("candidates go in the one store, and are set aside and brought back there", async () => {
  const wiki = await tracking();
  await wiki.run(addRecord("candidate", "https://doi.org/10.5555/MUD.2", { priority: "p1", summary: "From a talk" }));
  await wiki.run(addRecord("candidate", "Settling of mud among reeds"));
  expect(wiki.has("inventory")).toBe(false);
  const waiting = async () => waitingCandidates(await wiki.load()).map(({ ids }) => ids[0]);
  expect(await waiting()).toEqual(["doi:10.5555/mud.2", "title:settling of mud among reeds"]);
  expect((await wiki.list())[0]).toMatchObject({ path: null, priority: "p1", summary: "From a talk" });
  await expect(wiki.run(addRecord("candidate", "10.5555/mud.2"))).rejects.toThrow("waiting already");
  await wiki.run(updateRecord("10.5555/mud.2", { status: "archived", summary: "Wrong coast" }));
  await expect(wiki.run(addRecord("candidate", "10.5555/mud.2"))).rejects.toThrow("Wrong coast");
  await wiki.run(updateRecord("10.5555/mud.2", { status: "proposed" }));
  expect(await waiting()).toHaveLength(2);
});

test("a candidate that was noted by its title is looked up by that title", async () => {
  const wiki = await tracking();
  await wiki.run(addRecord("candidate", "Settling of mud among reeds"));
  const [candidate] = waitingCandidates(await wiki.load());
  const asked = [];
  const fetching = jest.spyOn(globalThis, "fetch").mockImplementation((address) => {
    asked.push(decodeURIComponent(String(address)).replaceAll("+", " "));
    return Promise.resolve(new Response("", { status: 404 }));
  });
  await wiki.run(addCandidates([candidate])).finally(() => fetching.mockRestore());
  expect(asked[0]).toMatch(/=settling of mud among reeds/);
  expect(await wiki.list()).toHaveLength(1);
});

test.each([
  [addRecord("chore", "A"), "not a kind"],
  [addRecord("task", " "), "a title"],
  [addRecord("task", "A", { priority: "high" }), "p0, p1"],
  [addRecord("task", "A", { links: ["gone"] }), "cannot be linked"],
  [addRecord("candidate", "10.5555/silt.4"), "as vale2021tidal"],
  [addRecord("candidate", "Tidal transport of fine silt"), "as vale2021tidal"],
  [addRecord("candidate", "10.5555/a", { nextAction: "Read" }), "Make a task"],
  [updateRecord("gone", {}), "no record"],
  [saveView("A", { status: ["later"] }), "not a status"],
])("bad input is refused (%#)", async (operation, message) => {
  await expect((await tracking()).run(operation)).rejects.toThrow(message);
});

test("a view follows its records and the candidates, and its text is inert", async () => {
  const wiki = await tracking();
  const { result: view } = await wiki.run(saveView("Open", {}));
  expect(wiki.read(view)).toContain("No record fits");
  await wiki.run(addRecord("task", "Maps | charts", { summary: "a | <b> [[c]]" }));
  await wiki.run(addRecord("candidate", "Settling of mud among reeds"));
  expect(wiki.read(view)).toMatch(/maps-charts\\\|Maps ∣ charts\]\] \| task[^]*Settling of mud/);
  await wiki.run(setCandidatesAside(["title:settling of mud among reeds"], "No"));
  expect(wiki.read(view)).not.toContain("Settling");
  expect(await wiki.deadLinks()).toEqual([]);
  expect((await wiki.findings()).filter(({ path }) => path.startsWith("inventory"))).toEqual([]);

  wiki.edit(view, (text) => text.replace("| task |", "| task, by Friday |"));
  expect((await wiki.run(updateRecord("maps-charts", { status: "done" }))).held).toEqual([view]);
  expect(wiki.read(view)).toContain("by Friday");
});

test("another tool's view is read, and keeps its text when it is saved here", async () => {
  const wiki = await tracking();
  const path = "inventory/views/busy.md";
  wiki.write(path, '---\ntitle: "Busy"\nview: actions\nfilters:\n  status: active\n---\nMy table.\n');
  await wiki.run(addRecord("task", "A", { status: "active", nextAction: "Go" }));
  await wiki.run(addRecord("task", "B", { nextAction: "Wait" }));
  expect((await wiki.cli("inventory", "list", "--view", "busy", "--json")).json.total).toBe(1);
  expect(wiki.read(path)).not.toContain("AUTO");
  await wiki.run(saveView("Busy", { status: ["proposed"] }));
  expect(wiki.read(path)).toMatch(/My table\.[^]*\| Wait \|/);
});

test("a record is no hit and no orphan, wherever it lies, and its bad values are reported", async () => {
  const wiki = await tracking();
  await wiki.run(addRecord("question", "Do zebras like silt?"));
  wiki.write("synthesis/moved.md", "---\ntype: inventory\npriority: high\n---\nZebras, zebras.\n");
  expect((await wiki.cli("query", "zebras", "--json")).json.hits).toEqual([]);
  await wiki.cli("index");
  const findings = (await wiki.findings()).filter(({ path }) => /moved|zebras/.test(path));
  expect(findings.map(({ code, line }) => `${code} ${line}`)).toEqual(["inventory-value 1", "inventory-value 3"]);
});

test("a record is not added twice while it is open", async () => {
  const wiki = await tracking();
  await wiki.run(addRecord("task", "Order maps"));
  await expect(wiki.run(addRecord("task", "order maps"))).rejects.toThrow("as inventory/tasks/order-maps.md");
  await wiki.run(updateRecord("Order maps", { status: "done" }));
  await wiki.run(addRecord("task", "Order maps"));
  expect(await wiki.list({ all: true })).toHaveLength(2);
});
