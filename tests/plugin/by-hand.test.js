import { gzipSync } from "node:zlib";
import { describeInHost } from "../host/index.js";
import { scholarlyWeb } from "../support/replies";
import { field, inDialog, launchWithWiki } from "./vault";

const choose = (host, text) => host.page.locator(".suggestion-item", { hasText: text }).first().click();

async function more(host, name) {
  await host.runCommand("More…");
  await choose(host, name);
}

describeInHost("pages from typed details and from outputs", () => {
  test("a work is added by hand, and gets its LaTeX source", async () => {
    const web = scholarlyWeb([{ title: "Mud flats", arxiv: "2104.01230", versions: 2 }]);
    const body = gzipSync(
      "\\documentclass{article}\n\\title{Mud flats}\n\\begin{document}\nMud is slow.\n\\end{document}",
    );
    const host = await launchWithWiki({
      respond: (request) => (request.url.includes("/src/") ? { status: 200, body } : web(request)),
    });
    await more(host, "Add a work by hand…");
    await inDialog(host, "Save").click();
    await host.page.getByText("Give the work a title.").waitFor();
    for (const [name, value] of Object.entries({
      Title: "Mud flats",
      Authors: "Orr, Ann",
      Year: "2021",
      "arXiv id": "2104.01230",
    }))
      await field(host, name).fill(value);
    await inDialog(host, "Save").click();
    await host.waitForNotice("Added orr2021mud");
    await host.fileMenu("Lit/sources/orr2021mud.md", "Get this paper's copy…");
    await choose(host, "Fetch the LaTeX source");
    await host.waitForNotice("It came from https://arxiv.org/src/2104.01230v2");
    expect(await host.read("Lit/raw/orr2021mud/orr2021mud.clip.md")).toContain("Mud is slow.");
  });

  test("an output's open tasks become records after a preview", async () => {
    const host = await launchWithWiki({
      async prepare(wiki) {
        wiki.write("outputs/backlog.md", "- [ ] Order traps\n");
        await wiki.cli("tools", "inventory", "on");
      },
    });
    await more(host, "Make records from an output…");
    await choose(host, "outputs/backlog.md");
    await inDialog(host, "Make").click();
    await host.waitForNotice("1 record from");
    expect(await host.read("Lit/inventory/tasks/order-traps.md")).toContain("outputs/backlog");
  });
});
