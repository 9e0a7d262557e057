import { describeInHost } from "../../host/index.js";
import { paperPdf, scanPdf } from "../../support/pdf";
import { scholarlyWeb } from "../../support/replies";
import { field, inDialog, launchWithWiki } from "../vault";

const OPEN = "https://repository.example.org/silt.pdf";
const PAGE = "Lit/sources/vale2021tidal.md";
const COPY = "Lit/raw/vale2021tidal.pdf";
const COMMAND = "Get this paper's copy…";
const web = scholarlyWeb([{ title: "Tidal transport of fine silt", doi: "10.5555/silt.4", pdf: OPEN }]);
const serving = (body) => (request) => (request.url === OPEN ? { status: 200, body } : web(request));
const choose = (host, way) => host.page.locator(".suggestion-item", { hasText: way }).click();

/** The command appears once the wiki has been read. */
async function openSource(host) {
  await host.openFile(PAGE);
  await host.waitForCommand("Edit details…");
}

describeInHost("getting a paper's copy", () => {
  test("fetches the open PDF from the palette, and restores it from the file menu", async () => {
    const host = await launchWithWiki({ respond: serving(paperPdf()) });
    await openSource(host);
    await host.runCommand(COMMAND);
    await choose(host, "Fetch the open-access PDF");
    await host.waitForNotice(`It came from ${OPEN}`);
    await host.deleteExternally(COPY);
    await host.fileMenu(PAGE, COMMAND);
    await choose(host, "Restore 1 missing copy");
    await host.waitForNotice("byte for byte");
    expect(Buffer.from(await host.readBinary(COPY))).toEqual(paperPdf());
  });

  test("keeps a scan only once a reason is given, and attaches a picked file", async () => {
    const host = await launchWithWiki({ respond: serving(scanPdf()) });
    await openSource(host);
    await host.runCommand(COMMAND);
    await choose(host, "Fetch the open-access PDF");
    await inDialog(host, "Keep it anyway").click();
    expect(await host.files()).not.toContain(COPY);
    await field(host, "Reason to keep it").fill("I read its first page");
    await inDialog(host, "Keep it anyway").click();
    await host.waitForNotice("your reason is recorded");
    expect(await host.read(PAGE)).toContain("kept_because: I read its first page");

    await host.runCommand(COMMAND);
    await choose(host, "Attach a PDF file…");
    const file = {
      name: "mine.pdf",
      mimeType: "application/pdf",
      buffer: paperPdf({ references: ["Moor, B. (2019). Sand waves. Estuarine Studies 9, 1–12."] }),
    };
    await host.page.locator(".modal input[type=file]").setInputFiles(file);
    await inDialog(host, "Attach").click();
    await host.waitForNotice("It filled in");
    expect(await host.read(PAGE)).toContain("from: mine.pdf");
  });
});
