import { propose } from "../../../src/core/discovery/candidates/store";
import { openalexCandidate } from "../../../src/core/services/scholarly/openalex-record";
import { describeInHost } from "../../host/index.js";
import { openalexWork } from "../../support/openalex";
import { WatchedWeb } from "../../support/watched-web";
import { inDialog, launchWithWiki } from "../vault";

const NEAR = openalexWork(2, {
  title: "Sediment flux in a salt marsh",
  abstract: "We measured sediment flux in an estuary with an acoustic Doppler current profiler.",
});
const WORKS = [openalexWork(1, { title: "Gauge fields on a lattice", is_retracted: true }), NEAR, openalexWork(3)];

const proposing = (works) => ({
  name: "watch",
  async run(draft) {
    const lead = { by: "watch", name: "silt", why: "Cites Vale 2021" };
    const credibility = { score: 4, reasons: ["peer reviewed", "recent"] };
    await propose(
      draft,
      works.map((work) => ({ record: openalexCandidate(work), lead, credibility })),
    );
    return { subject: "found", result: null };
  },
});

async function review(works = WORKS, spoil = () => {}) {
  const prepare = async (wiki) => {
    await wiki.run(proposing(works));
    spoil(wiki);
  };
  const host = await launchWithWiki({ prepare, respond: Object.assign(new WatchedWeb(), { works }).answer });
  await host.clickRibbon("Open Literature Wiki");
  await host.page.getByRole("tab", { name: "Review" }).click();
  const button = (name, within = ".litwiki-sidebar") =>
    host.page.locator(within).getByRole("button", { name, exact: true });
  return { host, button, rows: host.page.locator(".litwiki-found") };
}

describeInHost("candidates in Review", () => {
  test("come closest first with their reasons, and one click adds one", async () => {
    const { host, rows, button } = await review();
    await button("Papers (3)").waitFor();
    expect(await rows.first().innerText()).toMatch(
      /salt marsh\s+Orr 2031 · Estuarine Studies\s+We measured.*\s+Cites Vale 2021\s+Worded like .*\s+Credibility 4: peer reviewed; recent/,
    );
    expect(await rows.first().getByRole("link").getAttribute("href")).toBe("https://doi.org/10.5555/w2");
    expect(await rows.filter({ hasText: "Retracted" }).innerText()).toContain("Gauge fields");
    await rows.first().getByRole("button", { name: "Add" }).click();
    await button("Papers (2)").waitFor();
    expect(await host.read("Lit/sources/orr2031sediment.md")).toContain("doi: 10.5555/w2");
    await host.runCommand("Review proposed terms");
    await host.page.locator("[data-slug]").first().waitFor();
    expect(await rows.count()).toBe(0);
  });

  test("of 2,000, those that pass the filter are set aside for a reason, and can be brought back", async () => {
    const many = Array.from({ length: 1999 }, (_, index) => openalexWork(index + 10));
    const { host, rows, button } = await review([NEAR, ...many]);
    await button("Show more (1950 left)").waitFor();
    await host.page.getByPlaceholder("Filter papers…").fill("mud study");
    await host.page.getByRole("checkbox", { name: "Select all" }).check();
    await button("Set aside", ".litwiki-bulk").click();
    await inDialog(host, "Set aside").click();
    await host.page.getByText("Give a reason").waitFor();
    await host.page.locator(".modal input").fill("only mud");
    await host.press("Enter");
    await button("Papers (1)").waitFor();
    await button("Show those set aside").click();
    expect(await rows.first().innerText()).toMatch(/Set aside on \S+: only mud/);
    await rows.first().getByRole("button", { name: "Bring back" }).click();
    await button("Papers (2)").waitFor();
  });

  test("a store that cannot be read says so, and the terms still show", async () => {
    const spoil = (wiki) => wiki.edit("candidates.md", (text) => text.replace("ids: [", "ids: [[{"));
    const { host, button } = await review(WORKS, spoil);
    await host.page.locator("[data-slug]").first().waitFor();
    await button("Papers").click();
    await host.page.getByText("candidates.md cannot be read at line").waitFor();
    await button("Open the page").click();
    await host.settle();
    expect(await host.activeFile()).toBe("Lit/candidates.md");
  });
});
