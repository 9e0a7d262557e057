import { many } from "../invented.mjs";
import { LARGE, bibtexEntry } from "../wikis.mjs";
import { FOLDER, percentile } from "./session.mjs";

const [EDITS, EDIT_TARGET] = [7, 100];
const IMPORTED = 1000;

export async function measureCheck(session) {
  const { host, page } = session;
  const idle = () => page.locator(".litwiki-sidebar [aria-busy=false] .litwiki-coverage").waitFor();
  await session.longestTask("lint", async () => {
    await host.runCommand("Check the wiki", { settle: false });
    await idle();
  });
  const [own, whole] = [[], []];
  await session.longestTask("checks after edits", async () => {
    for (let edit = 0; edit < EDITS; edit++) {
      // Obsidian saves a note that is being typed in every two seconds.
      await page.waitForTimeout(2000);
      const times = await host.evaluate(addDeadLink, {
        path: `${FOLDER}/sources/work${1 + 5 * edit}.md`,
        target: `absent${edit}`,
      });
      own.push(times.own);
      whole.push(times.whole);
    }
  });
  session.report(`edited page to its findings, median of ${EDITS}`, percentile(own, 0.5), "ms", EDIT_TARGET);
  session.report("  and to the end of the check of the whole wiki", percentile(whole, 0.5), "ms");
}

/** Runs in the page. */
async function addDeadLink({ app: { vault } }, { path, target }) {
  const sidebar = document.querySelector(".litwiki-sidebar");
  const until = (holds) =>
    new Promise((resolve) => {
      const look = () => holds() && (watch.disconnect(), resolve(performance.now()));
      const watch = new MutationObserver(look);
      watch.observe(sidebar, { childList: true, subtree: true, attributes: true });
      look();
    });
  await vault.process(vault.getFileByPath(path), (text) =>
    text.replace("## Notes\n", `## Notes\n\nSee [[${target}]].\n`),
  );
  const saved = performance.now();
  const own = (await until(() => sidebar.textContent.includes(target))) - saved;
  return { own, whole: (await until(() => sidebar.querySelector("[aria-busy=false]"))) - saved };
}

export async function measureImport(session) {
  const { host, page } = session;
  await host.writeExternally("new.bib", many(IMPORTED, (at) => bibtexEntry(LARGE + at)).join(""));
  await host.runCommand("Import a bibliography…");
  await host.setting("File").locator("input[type=text]").fill("new.bib");
  await session.longestTask(`importing ${IMPORTED} more`, async () => {
    for (const name of ["Preview", "Import"])
      await page.locator(".modal").getByRole("button", { name, exact: true }).click();
    await host.waitForNotice("papers added");
  });
}
