import { decide } from "../../../src/core/papers/terms/review";
import { describeInHost } from "../../host/index.js";
import { contents, field, inDialog, launchWithWiki } from "../vault";

const PROFILER = "acoustic-doppler-current-profiler";
const MOOR = "Lit/sources/termoor2019sediment.md";

async function review(options) {
  const host = await launchWithWiki(options);
  await host.runCommand("Review proposed terms");
  const row = host.page.locator(`[data-slug="${PROFILER}"]`);
  await row.waitFor();
  return { host, row };
}

describeInHost("the Review tab", () => {
  test("approves many at once, on the axis chosen, after a preview", async () => {
    const { host, row } = await review();
    expect(await row.innerText()).toMatch(/ADCP\s+2 papers/);
    await row.getByRole("combobox").selectOption("entities");
    await host.page.getByRole("checkbox", { name: "Select all" }).check();
    const count = await host.page.locator(".litwiki-proposal").count();
    await host.page.locator(".litwiki-bulk").getByRole("button", { name: "Approve" }).click();
    await inDialog(host, "Approve").click();
    await host.waitForNotice(`Approved ${count} terms`);
    expect(await host.read(`Lit/entities/${PROFILER}.md`)).toContain("## Papers (2)");
    await row.waitFor({ state: "detached" });
  });

  test("remembers a rejection after a restart", async () => {
    const { host, row } = await review();
    await row.getByRole("button", { name: "Reject" }).click();
    await row.waitFor({ state: "detached" });
    await host.restart();
    await host.runCommand("Review proposed terms");
    await host.page.locator(".litwiki-proposal, .litwiki-empty").first().waitFor();
    expect(await row.count()).toBe(0);
  });

  test("edits a proposal before approving it", async () => {
    const { host, row } = await review();
    await row.getByRole("button", { name: "Edit and approve" }).click();
    await field(host, "Name").fill("Doppler profiler");
    await field(host, "Axis").selectOption("methods");
    await inDialog(host, "Approve").click();
    await row.waitFor({ state: "detached" });
    expect(await host.read(MOOR)).toContain("methods: [doppler-profiler]");
  });

  test("makes a proposal an alias of a term", async () => {
    const { host, row } = await review();
    await row.getByRole("button", { name: "Make it an alias" }).click();
    await host.page.locator(".suggestion-item", { hasText: "sediment flux" }).click();
    await row.waitFor({ state: "detached" });
    expect(await host.read("Lit/vocabulary.md")).toContain("[silt transport, acoustic Doppler current profiler, ADCP]");
  });
});

describeInHost("terms and tags", () => {
  const withLidar = (wiki) => wiki.run(decide([{ kind: "approve", term: { axis: "methods", canonical: "lidar" } }]));

  test("one click promotes a mention, and a removed tag stays removed", async () => {
    const host = await launchWithWiki({ prepare: withLidar });
    await host.openFile(MOOR, { mode: "preview" });
    await host.page.locator(".litwiki-mentions").getByRole("button", { name: "lidar" }).click();
    await host.waitForNotice("Tagged termoor2019sediment with lidar");
    expect(await host.read(MOOR)).toContain("\nmethods: [lidar]");

    await host.runCommand("Remove a tag from this paper…");
    await host.page.locator(".suggestion-item", { hasText: "sediment flux" }).click();
    await host.waitForNotice("Removed sediment flux");
    await host.runCommand("Regenerate indexes");
    await host.waitForNotice("up to date");
    expect(await host.read(MOOR)).not.toContain("\nobservables:");
  });

  test("a term is renamed and merged across the wiki, and History takes both back", async () => {
    const host = await launchWithWiki({ prepare: withLidar });
    const before = await contents(host);
    await host.openFile("Lit/observables/sediment-flux.md");
    await host.runCommand("Rename or re-parent a term…");
    await field(host, "Name").fill("silt load");
    await inDialog(host, "Preview").click();
    await inDialog(host, "Change").click();
    await host.waitForNotice("Changed sediment-flux to silt-load");
    expect(await host.read(MOOR)).toContain("\nobservables: [silt-load]");

    await host.runCommand("Merge a term into another…");
    await host.page.locator(".suggestion-item", { hasText: "lidar" }).click();
    await inDialog(host, "Merge").click();
    await host.waitForNotice("Merged silt-load into lidar");
    expect(await host.read("Lit/methods/lidar.md")).toContain("## Papers (2)");

    await host.runCommand("Show the history");
    for (const subject of ["merged", "changed"]) {
      const row = host.page.locator(".litwiki-operation", { hasText: subject });
      await row.getByRole("button", { name: "Undo" }).click();
      await inDialog(host, "Undo").click();
      await row.getByText("Undone").waitFor();
    }
    expect(await contents(host)).toEqual(before);
  });
});
