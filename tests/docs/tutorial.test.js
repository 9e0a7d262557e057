import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeInHost, filesFrom, launch } from "../host/index.js";
import { inDialog, launchWithWiki } from "../plugin/vault.js";
import { partsOf } from "./pages";

const TUTORIAL = "docs/tutorial.md";
const boldIn = (path) => partsOf(path, "strong").map(({ text }) => text);

/** What `npm start` makes. */
function demoFiles() {
  const home = mkdtempSync(join(tmpdir(), "litwiki-tutorial-"));
  const [LITWIKI_DEMO_VAULT, LITWIKI_CACHE, XDG_STATE_HOME] = ["demo", "cache", "state"].map((at) => join(home, at));
  try {
    const env = { ...process.env, LITWIKI_DEMO_VAULT, LITWIKI_CACHE, XDG_STATE_HOME };
    execFileSync(process.execPath, ["scripts/start.mjs", "--no-build"], { env });
    return filesFrom(join(LITWIKI_DEMO_VAULT, "Literature"), "Literature");
  } finally {
    rmSync(home, { recursive: true });
  }
}

function selectWords({ app }, words) {
  const { editor } = app.workspace.activeEditor;
  const start = editor.getValue().indexOf(words);
  editor.setSelection(editor.offsetToPos(start), editor.offsetToPos(start + words.length));
  editor.focus();
}

describeInHost("the tutorial", () => {
  test("can be followed in the demo vault, with the commands and buttons that it names, in their order", async () => {
    const host = await launch({ files: { ...demoFiles(), "Draft.md": "" }, codeMirror: true });
    const sidebar = host.page.locator(".litwiki-sidebar");
    const [{ text: words }] = partsOf(TUTORIAL, "blockquote");
    const [{ text: quoted }] = partsOf(TUTORIAL, "code");
    const draft = () => host.evaluate(({ app }) => app.workspace.getLeavesOfType("markdown").at(-1).view.getViewData());
    const used = [];
    const use = (name) => used.push(name) && name;
    const run = async (name) => {
      await host.dismissNotices();
      await host.waitForCommand(name);
      await host.runCommand(use(name));
    };
    const choose = (name, within = sidebar) => within.getByRole("button", { name: use(name), exact: true }).click();
    const confirm = (name) => inDialog(host, use(name)).click();

    await run("Ingest the inbox");
    await confirm("Ingest");
    await host.waitForNotice("2 papers added");

    await run("Review proposed terms");
    await choose("Approve", sidebar.locator('[data-slug="mmlu"]'));
    await host.waitForNotice("Approved");
    expect(await host.read("Literature/datasets/mmlu.md")).toContain("## Papers (3)");

    await run("Query");
    await host.page.keyboard.insertText("compute budget");
    await host.page.getByText("Hoffmann et al. 2022 contradicts Kaplan et al. 2020.").waitFor();
    await host.page.locator(".suggestion-item", { hasText: "Training Compute-Optimal Large Language Models" }).click();
    await host.page.waitForFunction(() => window.standIn.activeFile()?.endsWith("hoffmann2022training.md"));

    await run("More…");
    await host.page.locator(".suggestion-item", { hasText: use("Open paper") }).click();
    await host.page.waitForFunction(() => window.standIn.activeFile()?.endsWith(".clip.md"));
    await host.evaluate(selectWords, words.trim());
    await run("Extract the selection");
    await host.waitForNotice("Extracted as hoffmann2022training#^e1");

    await host.openFile("Draft.md", { mode: "source" });
    await run("Cite this extract");
    await host.page.locator(".suggestion-item", { hasText: "Chinchilla" }).waitFor();
    await host.press("Enter");
    await host.page.locator(".cm-content", { hasText: "@hoffmann" }).waitFor();
    expect(await draft()).toBe(quoted);

    await host.evaluate(selectWords, "1.4");
    await host.page.keyboard.type("14");
    await run("Check this manuscript");
    await host.page.locator(".litwiki-mark.mod-error", { hasText: "14 trillion" }).waitFor();
    await choose("Use the paper's words");
    await confirm("Apply");
    await sidebar.locator('[data-rule="misquotation"]').waitFor({ state: "detached" });
    expect(await host.read("Draft.md")).toBe(quoted);
    await host.dismissNotices();
    await choose("Write .bib");
    await host.waitForNotice("Draft-cited.bib");
    expect((await host.read("Draft-cited.bib")).match(/^@\w+\{\w+/gm)).toEqual(["@misc{hoffmann2022training"]);

    await run("Check the wiki");
    await sidebar.getByText("no debate page takes it up").waitFor();

    const output = "Literature/outputs/related-work-scaling-laws.md";
    await host.openFile("Literature/concepts/scaling-laws.md");
    await run("Make an output…");
    await host.page.locator(".modal").getByText("3 papers").waitFor();
    await confirm("Make");
    await host.waitForNotice("from 3 papers");
    expect(await host.read(output)).toMatch(/Hoffmann et al\. 2022.*“/);

    await run("Undo the last operation");
    await confirm("Undo");
    await host.waitForNotice("Undone");
    expect(await host.read(output)).toBeNull();

    const [, ownPapers] = readFileSync(TUTORIAL, "utf8").split("## Next");
    expect(boldIn(TUTORIAL).slice(0, -ownPapers.match(/\*\*.+?\*\*/g).length)).toEqual(used);
    expect(host.requests()).toEqual([]);
  }, 180_000);

  test("and the README name in bold only commands and settings that exist", async () => {
    const host = await launchWithWiki();
    await host.openSettings();
    await host.setting("List every command in the palette").locator(".checkbox-container").click();
    const settings = await host.page.locator(".setting-item-name").allTextContents();
    await host.press("Escape");
    const known = [...settings, ...(await host.commands())];

    const tutorial = boldIn(TUTORIAL);
    const named = [...tutorial.slice(tutorial.indexOf("Set up a wiki…")), ...boldIn("README.md")];
    expect(named.filter((name) => !known.includes(name))).toEqual([]);
  });
});
