import { LEXICON, many } from "../invented.mjs";
import { percentile } from "./session.mjs";

const KEY_TARGET = 16;
/** A common word, a middling one and a rare one, typed letter by letter. */
const QUERIES = many(4, (at) => [20 + at, 300 + 50 * at, 2500 + 500 * at].map((rank) => LEXICON[rank]).join(" "));
const DEPTHS = { standard: "Pages", quick: "Titles and gists", deep: "Full text" };

export async function measureSearch(session) {
  const { host, page } = session;
  const before = await session.megabytes();
  await session.longestTask("cold indexing", async () => {
    await host.runCommand("Query", { settle: false });
    await page.locator(".litwiki-query input").fill(LEXICON[300]);
    await page.locator(".litwiki-query .suggestion-item").first().waitFor();
  });
  for (const [depth, name] of Object.entries(DEPTHS)) {
    await page.getByRole("button", { name, exact: true }).click();
    await reportKeys(session, `query, ${depth}`, ".litwiki-query .prompt-results", depth !== "quick");
  }
  await host.press("Escape");
  session.report("the search's share of the heap", (await session.megabytes()) - before, "MB");
}

export async function measureLibrary(session) {
  const { host, page } = session;
  const filter = page.getByPlaceholder("Filter by words");
  await session.longestTask("opening and indexing the library", async () => {
    await host.runCommand("Open the library");
    await page.locator(".litwiki-library-list [role=option]").first().waitFor();
    await page.locator(".litwiki-library.is-indexed").waitFor();
  });
  await filter.click();
  await reportKeys(session, "library filter", ".litwiki-library-list");
  await filter.fill("");
  await host.evaluate(({ app }) => app.workspace.getMostRecentLeaf().detach());
}

/** With `fillsIn`, the list is drawn first, and passages from the kept copies follow as their texts are read. */
async function reportKeys(session, name, results, fillsIn = false) {
  const times = await session.profiled(() => session.keyPresses(results, QUERIES), KEY_TARGET);
  const [first, last] = ["first", "last"].map((change) =>
    percentile(
      times.map((time) => time[change]),
      0.95,
    ),
  );
  session.report(`${name}: key press to results, p95 of ${times.length}`, fillsIn ? first : last, "ms", KEY_TARGET);
  if (fillsIn) session.report("  and to the last passage from a kept copy", last, "ms");
}
