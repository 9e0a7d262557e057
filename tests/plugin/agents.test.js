import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { describeInHost } from "../host/index.js";
import { pdfOf } from "../support/pdf";
import { scholarlyWeb } from "../support/replies";
import { clip } from "../support/wiki";
import { inDialog, launchWithWiki } from "./vault";

const MUD = { title: "Mudflat erosion in winter storms", authors: ["Quill, Ana"], year: 2020, doi: "10.5555/mud.1" };
const PAGE = "Lit/sources/quill2020mudflat.md";

/** Where the bookmarklet of the manual leads from a page with these tags. */
function bookmarklet(tags) {
  const [, script] = /^javascript:(.*)$/m.exec(readFileSync("docs/agents.md", "utf8"));
  const location = { href: "https://coasts.example.org/a?b=1&c=2" };
  const querySelector = (selector) => ({ content: tags[/"(\w+)"/.exec(selector)[1]] });
  runInNewContext(script, { location, document: { querySelector } });
  return location.href;
}

describeInHost("other tools", () => {
  test("Obsidian's command line searches, checks, ingests and undoes", async () => {
    const files = { "Draft.md": "Mud [@nobody1999].", "Lit/inbox/a.md": clip({ title: "Reeds of the delta" }) };
    const host = await launchWithWiki({ files, respond: scholarlyWeb([MUD]) });
    const run = async (name, given) => JSON.parse(await host.runCli(`literature-wiki:${name}`, given));
    expect((await run("query", { text: "salt marsh", limit: 1, wiki: "Lit/" })).hits).toHaveLength(1);
    expect((await run("list", { filter: "author:vale" })).sources).toMatchObject([{ key: "vale2021tidal" }]);
    expect((await run("quote", { ref: "vale2021tidal", text: "Sediment flux fell by 1.5%" })).verdict).toBe("found");
    expect(JSON.stringify(await run("check", { path: "../Draft.md" }))).toContain("nobody1999");
    expect((await run("check", { path: "../../x.md" })).error).toContain("outside the vault");
    expect((await run("lint", { wiki: "Other" })).error).toBe("There is no wiki in Other.");
    expect((await run("list", { limit: "many" })).error).toContain("whole number");
    expect((await run("ingest", { dryRun: true })).results).toMatchObject([{ status: "added" }]);
    expect([await host.writes(), host.requests()]).toEqual([[], []]);

    expect((await run("ingest", { ids: MUD.doi })).summary).toContain("by the agent obsidian-cli");
    expect(await host.read(PAGE)).toContain(MUD.title);
    await run("undo");
    expect(await host.read(PAGE)).toBeNull();

    await host.runCommand("More…");
    await host.page.keyboard.type("Web Clipper");
    await host.press("Enter");
    await host.waitForNotice("Copied a template");
    expect(JSON.parse(await host.clipboard())).toMatchObject({ schemaVersion: "0.1.0", path: "Lit/inbox" });
  });

  test("a bibliography ingested from Obsidian's command line brings no PDF from outside the vault", async () => {
    const pdf = (text) => pdfOf([[{ text, y: 80 }]]);
    const entries = [
      "@article{reed2020, title={Reeds of the delta}, file={/home/me/private.pdf}}",
      "@article{sedge2021, title={Sedges of the fen}, file={sedge.pdf}}",
    ];
    const files = { "Mail/more.bib": entries.join("\n"), "Mail/sedge.pdf": pdf("Sedges of the fen") };
    const host = await launchWithWiki({ files, localFiles: { "/home/me/private.pdf": pdf("Private") } });
    await host.runCli("literature-wiki:ingest", { paths: "../Mail/more.bib" });
    expect((await host.files()).filter((path) => /^Lit.*\.pdf$/.test(path))).toEqual(["Lit/raw/sedge2021.pdf"]);
  });

  test("a manuscript checked from Obsidian's command line takes in no hidden file, even one that the vault lists", async () => {
    const files = { "paper.tex": "\\input{.old/part} \\input{open}", "open.tex": "\\cite{open1999}" };
    const host = await launchWithWiki({ files: { ...files, "part.tex": "\\cite{hidden1999}" } });
    // As plugins that show hidden files make it do.
    await host.evaluate(({ app: { vault } }) => {
      const find = vault.getAbstractFileByPath.bind(vault);
      vault.getAbstractFileByPath = (path) => find(path.replace(".old/", ""));
    });
    const answer = await host.runCli("literature-wiki:check", { path: "../paper.tex" });
    expect(answer).toMatch(/old\/part.{1,2} was not found/);
    expect(answer.match(/open1999|hidden1999/g)).not.toContain("hidden1999");
    expect(answer).toContain("open1999");
  });

  test("a link asks once, shows its text as text, and requests nothing before the yes", async () => {
    const host = await launchWithWiki({ respond: scholarlyWeb([MUD]) });
    const dialog = host.page.locator(".modal");
    for (const query of ["", "add", "add=javascript:alert(1)", "add=10.5555/a%0A10.5555/b", "add=10.5555/%E2%80%AEa"])
      await host.openUrl(`obsidian://literature-wiki?${query}`);
    expect((await host.notices()).filter((text) => text.includes("names no paper"))).toHaveLength(5);

    await host.dismissNotices();
    const hostile = "https://coasts.example.org/<img/src=x>";
    await host.openUrl(`obsidian://literature-wiki?add=${encodeURIComponent(hostile)}&yes=true`);
    await host.openUrl(bookmarklet({}));
    await dialog.waitFor();
    expect(await dialog.locator("code").allInnerTexts()).toEqual([hostile]);
    await host.press("Enter");
    await dialog.waitFor({ state: "detached" });

    await host.openUrl(bookmarklet({ citation_doi: MUD.doi }));
    await dialog.waitFor();
    expect([await host.writes(), host.requests()]).toEqual([[], []]);
    await inDialog(host, "Add").click();
    await host.waitForNotice("Added quill2020mudflat");
    expect(await host.read(PAGE)).toContain(MUD.doi);
  });
});
