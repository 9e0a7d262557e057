import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { switchTool } from "../../../src/core/workspace/setup/tools";
import { dump, dumpPage } from "../../core/intake/collections/support";
import { describeInHost } from "../../host/index.js";
import { Scratch } from "../../support/wiki";
import { contents, field, inDialog, launchWithWiki } from "../vault";

const prepare = (wiki) => wiki.run(switchTool("collections", true));

async function more(host, name) {
  await host.runCommand("More…");
  await host.page.locator(".suggestion-item").filter({ hasText: name }).click();
}

async function begin(host, kind) {
  await more(host, "Ingest a collection…");
  await field(host, "Kind").selectOption(kind);
}

async function accept(host, totals) {
  await inDialog(host, "Preview").click();
  await host.page.locator(".modal").getByText(totals).first().waitFor();
  await inDialog(host, "Ingest").click();
  await host.waitForNotice(totals);
}

describeInHost("collections", () => {
  test("a checkout in the vault is ingested, updated from its manifest and undone", async () => {
    const commit = "a1".repeat(20);
    const files = { "specs/mud.rst": "Mud flats\n=========\n\nIce scours them.\n", "specs/.git/HEAD": commit };
    const host = await launchWithWiki({ prepare, files });
    await begin(host, "folder");
    await field(host, "Where").first().fill("specs");
    await accept(host, "specs: 1 new.");
    expect(await host.read("Lit/collections/specs.md")).toContain(commit);
    await host.dismissNotices();
    await host.writeExternally("specs/mud.rst", "Mud flats\n=========\n\nWaves scour them.\n");
    const before = await contents(host);
    await host.openFile("Lit/collections/specs.md");
    await more(host, "Update this collection");
    await inDialog(host, "Ingest").click();
    const notice = await host.waitForNotice("specs: 1 changed.");
    expect(await host.read("Lit/raw/mud-flats/mud-flats.r2.clip.md")).toContain("Waves scour");
    await notice.getByRole("button", { name: "Undo" }).click();
    await host.waitForNotice("Undone");
    expect(await contents(host)).toEqual(before);
  });

  test("the guess at a sheet's columns is shown and corrected, and its dates are asked about", async () => {
    const host = await launchWithWiki({ prepare });
    await begin(host, "rows");
    const buffer = Buffer.from("Title;Wer;Date;DOI\nMud flats;Ann Lee;03/04/2021;10.5555/mud.1\n");
    await host.page.locator("input[type=file]").setInputFiles({ name: "screening.csv", mimeType: "text/csv", buffer });
    await inDialog(host, "Preview").click();
    await field(host, "Author").selectOption("Wer");
    expect(await field(host, "ID").inputValue()).toBe("");
    await host.page.locator(".modal").getByText("Ann Lee").waitFor();
    await inDialog(host, "Preview").click();
    await host.page.getByText("Line 2 has the date 03/04/2021").waitFor();
    await field(host, "Order of dates").selectOption("dmy");
    await accept(host, "screening: 1 new.");
    expect(await host.read("Lit/sources/lee2021mud.md")).toContain("date: 2021-04-03");
  });

  test("a folder outside the vault is browsed to, and asked for again by an update", async () => {
    const outside = new Scratch();
    outside.write("specs/deep/mud.md", "# Mud flats\n\nIce scours them.\n");
    const host = await launchWithWiki({ prepare });
    const browse = () => host.page.locator("input[type=file]").setInputFiles(join(outside.root, "specs"));
    await begin(host, "folder");
    await browse();
    await accept(host, "specs: 1 new.");
    await host.dismissNotices();
    await host.openFile("Lit/collections/specs.md");
    await more(host, "Update this collection");
    await browse();
    await inDialog(host, "Preview").click();
    await host.waitForNotice("specs: 1 unchanged.");
    expect(await host.read("Lit/sources/mud-flats.md")).toContain("deep/mud.md");
  });

  test("a packed dump is streamed from the picker", async () => {
    const host = await launchWithWiki({ prepare });
    await begin(host, "mediawiki-dump");
    const buffer = gzipSync(dump(dumpPage(1, "Silt", "Silt is fine."), dumpPage(2, "Sand", "Sand is coarse.")));
    await host.page
      .locator("input[type=file]")
      .setInputFiles({ name: "silt.xml.gz", mimeType: "application/gzip", buffer });
    await field(host, "Include").fill("Si*");
    await accept(host, "silt: 1 new, 1 skipped.");
    expect(await host.read("Lit/collections/silt.md")).toContain("picked: true");
  });

  test("captures come through the app's requests", async () => {
    const page =
      "<html><title>Harbour news</title><body><p>The harbour was dredged to a depth of nine metres in the spring.</p></body></html>";
    const index = "example,silt)/ 20010410213930 http://silt.example/ text/html 200 AA 99\n";
    const host = await launchWithWiki({
      prepare,
      respond: ({ url }) => ({ body: url.includes("/cdx/") ? index : page }),
    });
    await begin(host, "wayback");
    await field(host, "Where").fill("silt.example");
    await accept(host, "silt-example: 1 new.");
    expect(host.requests()).toHaveLength(2);
  });
});
