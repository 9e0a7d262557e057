// npm run screenshot. Makes the README's picture from the demo vault, in the stand-in for Obsidian.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadDriver } from "../benchmarks/load.mjs";
import { WIKI_FOLDER, makeDemo } from "./demo/make-demo.mjs";
import { inProject } from "./support/project.mjs";
import { say } from "./support/terminal.mjs";

const PICTURE = inProject("docs", "images", "overview.png");
const { launch, filesFrom, closeBrowser } = loadDriver();
const vault = mkdtempSync(join(tmpdir(), "litwiki-screenshot-"));

try {
  makeDemo(vault);
  const host = await launch({ files: filesFrom(join(vault, WIKI_FOLDER), WIKI_FOLDER), width: 1280, height: 760 });
  const page = `${WIKI_FOLDER}/concepts/scaling-laws.md`;
  await host.openFile(page, { mode: "preview" });
  // Opening a file's menu unfolds the explorer down to it.
  await host.fileMenu(page);
  await host.runCommand("Review proposed terms");
  await host.page.locator(".litwiki-tab details").first().waitFor();
  await host.dismissNotices();
  await host.page.mouse.move(0, 0);
  await host.screenshot(PICTURE);
  say(`Saved ${PICTURE}`);
} finally {
  await closeBrowser();
  rmSync(vault, { recursive: true, force: true });
}
