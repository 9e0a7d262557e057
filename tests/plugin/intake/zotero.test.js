import { describeInHost } from "../../host/index.js";
import { FakeZotero, collection, highlight, note, paper, pdf } from "../../support/zotero";
import { field, inDialog, launchWithWiki } from "../vault";

const COMMAND = "Import from Zotero…";
/** The stand-in hands every request to `respond`, so nothing is ever sent to this address. */
const ADDRESS = "http://127.0.0.1:50505";
const PDF = "%PDF-1.4".padEnd(4000);
const PAGE = "Lit/sources/Mud22.md";

async function launchWithZotero(options) {
  const zotero = new FakeZotero({
    collections: [collection("THESIS00", "Thesis"), collection("OTHER000", "Teaching")],
    items: [
      paper("PAPER001", { title: "Mud banks in winter storms", citationKey: "Mud22", collections: ["THESIS00"] }),
      paper("PAPER002", { title: "A first course in sand", citationKey: "Sand20", collections: ["OTHER000"] }),
      note("NOTE0001", "PAPER001", "<p>Weak controls.</p>"),
      pdf("PDF00001", "PAPER001", "file:///zotero/storage/mud.pdf", PDF.length),
      highlight("MARK0001", "PDF00001", "Banks moved.", 3, { annotationPageLabel: "104" }),
    ],
  });
  const respond = (request) => (request.url.startsWith(`${zotero.url}/`) ? zotero.answer(request) : undefined);
  zotero.url = ADDRESS;
  const host = await launchWithWiki({ respond, localFiles: { "/zotero/storage/mud.pdf": PDF }, ...options });
  await host.evaluate(({ app }, address) => app.saveLocalStorage("literature-wiki-zotero-address", address), ADDRESS);
  return { host, zotero };
}

const choose = (host, name) => host.page.locator(".suggestion-item", { hasText: name }).click();
const told = (host, text) => host.page.locator(".modal").getByText(text).waitFor();

describeInHost("importing from Zotero", () => {
  test("a collection comes with its PDF once the size has been accepted, and is not asked about again", async () => {
    const { host } = await launchWithZotero();
    await host.runCommand(COMMAND);
    await choose(host, "Thesis");
    await told(host, "Copy 1 PDF (4 kB) into the vault?");
    await inDialog(host, "With PDFs").click();
    await told(host, "1 paper to add.");
    expect(await host.writes()).toEqual([]);
    await inDialog(host, "Import").click();
    await host.waitForNotice("1 paper added.");
    expect(await host.read("Lit/raw/Mud22.pdf")).toBe(PDF);
    expect(await host.read(PAGE)).toMatch(/Weak controls\.[^]*Mud22\.pdf#page=4\|p\. 104\]\]\n> Banks moved\./);
    expect(await host.read("Lit/sources/Sand20.md")).toBeNull();

    await host.runCommand(COMMAND);
    await choose(host, "Thesis");
    await host.waitForNotice("1 already here.");
  });

  test("it says whether Zotero is closed or its API is off, and goes on when that is put right", async () => {
    const { host, zotero } = await launchWithZotero();
    Object.assign(zotero, { url: "http://127.0.0.1:50506", apiIsOn: false });
    await host.runCommand(COMMAND);
    await told(host, "Zotero is not running");
    await field(host, "Address").fill(zotero.url);
    await inDialog(host, "Try again").click();
    await told(host, "its local API is off");
    zotero.apiIsOn = true;
    await inDialog(host, "Try again").click();
    await choose(host, "Whole library");
    await inDialog(host, "Without PDFs").click();
    await inDialog(host, "Import").click();
    await host.waitForNotice("2 papers added.");
    expect(await host.read("Lit/raw/Mud22.pdf")).toBeNull();
    expect(await host.read(PAGE)).toContain("> Banks moved.");
  });

  test("on a phone it says that it needs the desktop, and makes no request", async () => {
    const { host } = await launchWithZotero({ width: 390 });
    await host.runCommand(COMMAND);
    await host.waitForNotice("needs Obsidian on the computer where Zotero runs");
    expect(host.requests()).toEqual([]);
  });
});
