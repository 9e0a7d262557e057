import { addWatch } from "../../../src/core/discovery/watch/manage";
import { describeInHost } from "../../host/index.js";
import { openalexAuthor, openalexWork } from "../../support/openalex";
import { WatchedWeb } from "../../support/watched-web";
import { field, inDialog, launchWithWiki } from "../vault";

const suggestion = (host, text) => host.page.locator(".suggestion-item", { hasText: text });

async function more(host, name) {
  await host.runCommand("More…");
  await suggestion(host, name).first().click();
}

describeInHost("watches", () => {
  test("a paper is watched from its page's menu, and what cites it waits in Review", async () => {
    const web = new WatchedWeb();
    web.cite([2, 3]);
    const host = await launchWithWiki({ respond: web.answer });
    await host.openFile("Lit/sources/vale2021tidal.md");
    await host.waitForCommand("Edit details…");
    await host.fileMenu("Lit/sources/vale2021tidal.md", "Watch…");
    await host.page.getByText("Vale 2021: Tidal transport of fine silt").waitFor();
    await field(host, "Since").fill("2031-01-01");
    await inDialog(host, "Watch and look now").click();
    await host.waitForNotice("2 new papers from 1 watch");
    await host.page.locator(".litwiki-found", { hasText: "Study 2 of mud" }).waitFor();
    await host.runCommand("Look for what is new");
    await host.waitForNotice("Nothing new from 1 watch");
  });

  test("with no watch the command offers to make one, and an author is picked among namesakes", async () => {
    const web = new WatchedWeb();
    web.authors = [
      openalexAuthor("A7", "Ann Orr", { at: "Leiden" }),
      openalexAuthor("A8", "Ann Orr", { at: "Bergen" }),
    ];
    web.works.push(openalexWork(8, { authors: [{ name: "Ann Orr", id: "A8" }], date: "2099-01-02" }));
    const host = await launchWithWiki({ respond: web.answer });
    await host.runCommand("Look for what is new");
    await inDialog(host, "Watch").click();
    await host.page.getByText("Give the work to watch.").waitFor();
    await field(host, "Watch for").selectOption("author");
    await field(host, "Author").fill("Ann Orr");
    await host.press("Enter");
    await suggestion(host, "Bergen").click();
    await host.page.locator(".litwiki-found", { hasText: "By Ann Orr" }).waitFor();

    await more(host, "Manage watches…");
    await host.page.getByText("1 work seen").waitFor();
    await inDialog(host, "Edit").click();
    await field(host, "Why").fill("chapter 2");
    await inDialog(host, "Save").click();
    await host.waitForNotice("dited the watch");
    await more(host, "Manage watches…");
    await host.page.getByText("1 work seen · chapter 2").waitFor();
    await inDialog(host, "Remove").click();
    await host.page.getByText("Nothing is watched.").waitFor();
    expect(await host.read("Lit/watches.md")).not.toContain("A8");
  });

  test("a connection cut after a 429 fails one watch, and the other goes on", async () => {
    const web = new WatchedWeb();
    web.cite(Array.from({ length: 120 }, (_, index) => index + 10));
    web.repositories = [{ name: "orr/silt", date: "2031-05-01" }];
    const busy = [{ status: 429, headers: { "retry-after": "1" } }];
    web.interfere = ({ host }) => (host === "api.openalex.org" ? busy.pop() : undefined);
    const host = await launchWithWiki({
      respond: (request) => (/cursor=after|semantic/.test(request.url) ? undefined : web.answer(request)),
      async prepare(wiki) {
        await wiki.run(addWatch({ kind: "citing", target: "vale2021tidal" }));
        await wiki.run(addWatch({ kind: "github", target: "silt" }));
      },
    });
    await host.runCommand("Look for what is new");
    const notice = await host.waitForNotice("1 new paper from 1 watch; 1 watch failed");
    expect(await notice.innerText()).toContain("Cites Vale 2021: failed, and nothing was recorded. OpenAlex cannot");
    expect(await host.read("Lit/candidates.md")).not.toContain("10.5555");
  });
});
