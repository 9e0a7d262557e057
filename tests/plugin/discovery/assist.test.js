import { honest, library } from "../../core/discovery/assist/library";
import { describeInHost, filesFrom, launch } from "../../host/index.js";
import { MODEL, completion, scripted } from "../../support/model";
import { contents, field, inDialog } from "../vault";

const VALE = "Lit/sources/vale2021tidal.md";

async function launchWith(respond, options) {
  const files = Object.entries(filesFrom((await library()).root, "Lit")).filter(([path]) => !path.includes("/."));
  const host = await launch({ files: Object.fromEntries(files), respond, ...options });
  if (!respond) return host;
  await host.openSettingsPage("Model");
  await host.setting("Model address").locator("input").fill(MODEL.LITWIKI_MODEL_URL);
  await host.setting("Model name").locator("input").fill("toy");
  await host.press("Escape");
  return host;
}

async function compileAll(host) {
  await host.runCommand("Compile new papers…");
  await inDialog(host, "Fully").click();
  await inDialog(host, "Send").click();
}

describeInHost("with a language model", () => {
  test("the connection is tested with the key from the secret store, which stays out of the vault", async () => {
    const host = await launchWith(() => completion({ reply: "ready" }));
    await host.evaluate(({ app }) => app.secretStorage.setSecret("my-model", "sk-secret-of-the-user"));
    await host.openSettingsPage("Model");
    await host.setting("Model key").locator("select").selectOption("my-model");
    await host.setting("Connection").getByRole("button", { name: "Test connection" }).click();
    await host.waitForNotice("toy at model.example.org answers");
    expect(host.requests()[0].headers.Authorization).toBe("Bearer sk-secret-of-the-user");
    expect(JSON.stringify(await contents(host))).not.toContain("sk-secret");
  });

  test("a batch is agreed to, waits in Review across a restart, and is accepted in part", async () => {
    const host = await launchWith(scripted(honest));
    await host.runCommand("Compile new papers…");
    await inDialog(host, "Fully").click();
    await host.page.getByText(/kept text of 3 papers.* to toy at model.example.org: about \d+ tokens/).waitFor();
    await field(host, "Stop before this many tokens").fill("lots");
    await inDialog(host, "Send").click();
    await host.page.getByText("Give the cap as a whole number").waitFor();
    expect(host.requests()).toEqual([]);
    await field(host, "Stop before this many tokens").fill("50,000");
    await inDialog(host, "Send").click();
    await host.waitForNotice("3 proposals to review");
    expect(await host.writes()).toEqual([]);

    await host.restart();
    await host.runCommand("Review proposed terms");
    await host.page.locator(".litwiki-waiting").getByText("Tidal transport").click();
    await host.page.getByLabel("Tidal range drives silt flux.").uncheck();
    await inDialog(host, "Accept").click();
    await host.waitForNotice("Synthesise 2 concepts");
    expect(await host.read(VALE)).toContain("*Sediment traps stood at 12 stations.*");
    expect(await host.read(VALE)).not.toContain("Tidal range drives");
    await host.page.locator('.litwiki-proposal[data-slug="sediment-traps"]').waitFor();

    await host.dismissNotices();
    await host.page.getByRole("button", { name: "Accept 2…" }).click();
    await inDialog(host, "Accept").click();
    await host.waitForNotice("Accepted 2 proposals");
    await host.page.locator(".litwiki-waiting").waitFor({ state: "hidden" });
  }, 60_000);

  test("ticks outlast a look at the evidence, and hold when several proposals are accepted at once", async () => {
    const host = await launchWith(scripted(honest));
    await compileAll(host);
    await (await host.waitForNotice("3 proposals to review")).getByRole("button", { name: "Open review" }).click();
    await host.page.locator(".litwiki-waiting").getByText("Tidal transport").click();
    const box = host.page.getByLabel("Tidal range drives silt flux.");
    await box.uncheck();
    const link = host.page.locator(".litwiki-evidence-link").last();
    await link.click();
    await host.settle();
    expect(await host.activeFile()).toMatch(/vale2021tidal/);
    await host.page.getByRole("button", { name: "Back to it" }).click();
    expect(await box.isChecked()).toBe(false);
    expect(await host.page.locator(".litwiki-proposed .modal-content").evaluate((el) => el.scrollTop)).toBeGreaterThan(
      0,
    );
    await inDialog(host, "Later").click();

    await host.page.locator(".litwiki-waiting").getByText("Creeks").click();
    await inDialog(host, "Reject").click();
    await host.page.getByRole("button", { name: "Next proposal" }).click();
    await inDialog(host, "Later").click();
    await host.page.getByRole("button", { name: "Accept 2…" }).click();
    await inDialog(host, "Accept").click();
    await host.waitForNotice("Accepted 2 proposals");
    expect(await host.read(VALE)).toContain("Sediment traps stood");
    expect(await host.read(VALE)).not.toContain("Tidal range drives");
  }, 60_000);

  test("a cancelled batch leads to what was finished", async () => {
    const stalling = (question) =>
      question.text.includes("Tidal transport") ? new Promise(() => {}) : honest(question);
    const host = await launchWith(scripted(stalling));
    await compileAll(host);
    await (await host.waitForNotice("Compiling (3 of 3)")).getByRole("button", { name: "Cancel" }).click();
    await (await host.waitForNotice("What was finished waits")).getByRole("button", { name: "Open review" }).click();
    await host.page.getByText("2 pages to look over").waitFor();
    expect(await host.writes()).toEqual([]);
  });

  test("a reply that comes while a note is being written opens no dialog", async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const host = await launchWith(scripted((question) => held.then(() => honest(question))));
    await host.openFile(VALE);
    await host.runCommand("Compile this paper…");
    await inDialog(host, "Lightly").click();
    await inDialog(host, "Send").click();
    await host.waitForNotice("Compiling");
    await host.page.locator("textarea").press("Control+End");
    await host.page.keyboard.type("A thought.");
    release();
    await host.waitForNotice("1 proposal to review");
    expect(await host.page.locator(".modal").count()).toBe(0);
  });

  test("a thesis shows its verdict before it is filed, and the verdict follows the ticks", async () => {
    const weighing = ({ text, citing }) => ({
      evidence: ["by 15%", "by 11%"]
        .filter((rise) => text.includes(rise))
        .map((rise) => citing(rise, `Silt flux increased ${rise}.`, { side: "for" })),
    });
    const host = await launchWith(scripted(weighing));
    await host.runCommand("Weigh a thesis…");
    await host.page.keyboard.insertText("Silt flux increases with tidal range");
    await host.press("Enter");
    const verdict = host.page.locator(".litwiki-verdict");
    expect(await verdict.innerText()).toMatch(/^Verdict: supported. 2 works for it/);
    await host.page.getByLabel("Silt flux increased by 11%.").uncheck();
    expect(await verdict.innerText()).toMatch(/^Verdict: insufficient evidence/);
  });

  test("a second batch of a kind waits for the first, and all that came of it can be rejected at once", async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const host = await launchWith((request) => held.then(() => scripted(honest)(request)));
    for (let time = 0; time < 2; time++) {
      await host.runCommand("Compile new papers…");
      for (const name of ["Lightly", "Send"]) await inDialog(host, name).click();
    }
    await host.waitForNotice("Compiling is under way already");
    release();
    await (await host.waitForNotice("3 proposals to review")).getByRole("button", { name: "Open review" }).click();
    await host.dismissNotices();
    await host.page.getByLabel("Reject all").click();
    await inDialog(host, "Reject").click();
    await host.waitForNotice("Turned down 3 proposals");
    expect([host.requests().length, await host.read(VALE)]).toEqual([3, expect.not.stringContaining("## Summary")]);
  });

  test("a question from the query box is answered with evidence, filed and promoted", async () => {
    const answer = ({ citing }) => ({
      answer: [citing("by 15%", "Silt flux rises by 15%."), citing("by 15%", "Silt flux rises by 99%.")],
    });
    const host = await launchWith(scripted(answer));
    await host.runCommand("Query");
    await host.page.keyboard.insertText("Does silt flux rise?");
    await host.page.getByRole("button", { name: "Ask the model" }).click();
    await host.page.getByText("dropped 1: 1 had a number that the passages lack").waitFor();
    await inDialog(host, "File").click();
    await (await host.waitForNotice("Accepted")).getByRole("button", { name: "Promote…" }).click();
    await host.page.locator(".suggestion-item", { hasText: "Claim" }).click();
    await host.waitForNotice("Promoted");
    expect(await host.read("Lit/synthesis/does-silt-flux-rise.md")).toMatch(
      /type: claim[^]*rises by 15%.*\n.*vale2021tidal.pdf#page=1/,
    );
  });
});

describeInHost("without a language model", () => {
  test("testing the connection names the setting that is empty", async () => {
    const host = await launchWith();
    await host.openSettingsPage("Model");
    await host.setting("Model address").locator("input").fill(MODEL.LITWIKI_MODEL_URL);
    await host.setting("Connection").getByRole("button", { name: "Test connection" }).click();
    await host.waitForNotice("Fill in “Model name” first.");
    expect(host.requests()).toEqual([]);
  });

  test("compiling says what it needs, and a contradiction is shown side by side and becomes a debate", async () => {
    const host = await launchWith();
    await host.runCommand("Compile new papers…");
    await host.waitForNotice("This needs a language model");
    await host.dismissNotices();
    await host.runCommand("Find agreements and contradictions");
    await (await host.waitForNotice("3 proposals to review")).getByRole("button", { name: "Open review" }).click();
    await host.page.locator(".litwiki-waiting").getByText("Reed 2024 / Vale").click();
    await host.page.locator(".litwiki-sides").waitFor();
    const [left, right] = await Promise.all(
      (await host.page.locator(".litwiki-sides blockquote").all()).map((side) => side.boundingBox()),
    );
    expect([left.y, left.x < right.x]).toEqual([right.y, true]);
    await inDialog(host, "Accept").click();
    await host.waitForNotice("Accepted");
    expect(await host.read("Lit/debates/reed-2024-against-vale-and-moor-2021.md")).toContain("by 4%");
    expect(host.requests()).toEqual([]);
  });
});
