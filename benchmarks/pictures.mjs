// The pictures at 10,000 papers, in the stand-in for Obsidian. A folder as the argument gets screenshots.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Session } from "./app/session.mjs";
import { fieldFiles } from "./field.mjs";

const [shots] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "litwiki-pictures-"));
mkdirSync(join(folder, "sources"));
for (const [path, text] of Object.entries(fieldFiles(10_000))) writeFileSync(join(folder, path), text);
const session = await Session.open(folder, false).finally(() => rmSync(folder, { recursive: true }));
try {
  const { host, page } = session;
  const measure = async (name, act) => {
    await session.longestTask(name, async () => {
      await act();
      await page.locator(".litwiki-pictures-body[aria-busy=false]").waitFor();
    });
    if (shots) await host.screenshot(join(shots, `${name}.png`));
  };
  const click = (text) => () => page.locator(`.litwiki-library button:text-is("${text}")`).click();
  await host.enablePlugin();
  await host.runCommand("Open the library");
  await page.locator(".litwiki-library-row").first().waitFor();
  await measure("First map", click("Pictures"));
  await measure("Map of 80", click("Show more"));
  await measure("Map of 160", click("Show more"));
  await measure("Gaps", click("Gaps"));
  await measure("Trends", click("Trends"));
  await measure("Map again", click("Citation map"));
  await measure("Typing a filter", () => page.getByLabel("Filter the library").pressSequentially("year:2000-2020"));
} finally {
  await session.close();
}
