import { describeInHost } from "../../host/index.js";
import { searchableWeb } from "../../support/literature";
import { MODEL, scripted } from "../../support/model";
import { field, inDialog, launchWithWiki } from "../vault";

const PAGE = "Lit/outputs/research/marsh-erosion.md";

describeInHost("research", () => {
  test("a round that was cut off is finished from its page after a crash, and a pick is added", async () => {
    const services = searchableWeb();
    let isCut = true;
    const host = await launchWithWiki({
      respond: (request) => (isCut && request.url.includes("arxiv.org") ? undefined : services(request)),
    });
    await host.runCommand("Research a topic…");
    await inDialog(host, "Search").click();
    expect(await host.page.getByRole("alert").innerText()).toContain("no words");
    await field(host, "Topic or question").fill("marsh erosion");
    await host.press("Enter");
    await host.waitForNotice("Round 1 of 3 is unfinished");
    expect(await host.activeFile()).toBe(PAGE);

    isCut = false;
    await host.restart({ crash: true });
    await host.openFile(PAGE, { mode: "preview" });
    await host.page.getByRole("button", { name: "Continue this search…" }).click();
    await inDialog(host, "Finish the round").click();
    await (await host.waitForNotice("Found 1 new work")).getByRole("button", { name: "Choose…" }).click();
    await host.page.getByText("+1 Cited 140 times").last().waitFor();
    await host.page.getByRole("checkbox", { name: "Marsh erosion in winter storms" }).check();
    await inDialog(host, "Add ticked").click();
    await inDialog(host, "Add").click();
    await (await host.waitForNotice("1 paper added")).getByRole("button", { name: "Continue…" }).click();
    await inDialog(host, "Next round").click();
    await host.waitForNotice("Found 2 new works. Round 2 of 3 is done.");
    expect(await host.read(PAGE)).toContain("Cites Quill 2029: OpenAlex, rank 1");
  }, 90_000);

  test("a search that found nothing offers to continue, and not to choose", async () => {
    const host = await launchWithWiki();
    await host.runCommand("Research a topic…");
    await field(host, "Topic or question").fill("marsh erosion");
    await inDialog(host, "Search").click();
    const notice = await host.waitForNotice("is unfinished");
    expect(await notice.getByRole("button").allInnerTexts()).toEqual(["Continue…", "Undo"]);
  });

  test("a length of time has it search round after round", async () => {
    const host = await launchWithWiki({ respond: searchableWeb() });
    await host.runCommand("Research a topic…");
    await field(host, "Topic or question").fill("marsh erosion");
    await field(host, "Rounds at most").fill("2");
    await field(host, "Keep searching for").fill("a while");
    await inDialog(host, "Search").click();
    expect(await host.page.getByRole("alert").innerText()).toContain("such as 10m");
    await field(host, "Keep searching for").fill("1h");
    await inDialog(host, "Search").click();
    await host.page.getByText("Found 8 new works in 2 rounds").waitFor({ timeout: 60_000 });
    expect(await host.read(PAGE)).toContain("Cites Quill 2029");
  }, 90_000);

  test("a catalogue puts nothing in Review until its rows are sent there", async () => {
    const host = await launchWithWiki({ respond: searchableWeb(), width: 390, theme: "dark" });
    await host.runCommand("Research a topic…");
    await field(host, "Topic or question").fill("marsh erosion");
    await host.page.locator(".modal .setting-item", { hasText: "Only collect" }).locator(".checkbox-container").click();
    await inDialog(host, "Search").click();
    await host.waitForNotice("Found 6 new works");
    expect(await host.read("Lit/candidates.md")).toBeNull();
    await host.dismissNotices();
    await host.runCommand("Research a topic…");
    await inDialog(host, "Continue this one…").click();
    await inDialog(host, "Tick 2 of medium credibility").click();
    await inDialog(host, "More…").click();
    await host.page.getByText("Send the ticked works to Review").click();
    await host.waitForNotice("Sent 2 works to Review");
    expect(await host.read("Lit/candidates.md")).toContain("A review of marsh erosion");
  }, 90_000);

  test("a model splits the question and writes the synthesis, each after a yes", async () => {
    const model = scripted(({ name, citing }) =>
      name === "answer"
        ? { answer: [citing("storms drive", "Storms drive marsh erosion.")] }
        : { questions: [{ question: "Do storms matter?", words: "storms erosion" }] },
    );
    const services = searchableWeb();
    const host = await launchWithWiki({ respond: (request) => services(request) ?? model(request) });
    await host.openSettingsPage("Model");
    await host.setting("Model address").locator("input").fill(MODEL.LITWIKI_MODEL_URL);
    await host.setting("Model name").locator("input").fill("toy");
    await host.press("Escape");
    await host.runCommand("Research a topic…");
    await field(host, "Topic or question").fill("What is marsh erosion?");
    await host.press("Enter");
    await host.page.getByText("This sends your question to toy").waitFor();
    expect(host.requests()).toEqual([]);
    await inDialog(host, "Send").click();
    await (await host.waitForNotice("Found 6 new works")).getByRole("button", { name: "Choose…" }).click();
    await host.page.locator(".modal").getByText("Do storms matter?").waitFor();
    await inDialog(host, "Tick 1 of high credibility").click();
    await inDialog(host, "Add ticked").click();
    await inDialog(host, "Add").click();
    await (await host.waitForNotice("1 paper added")).getByRole("button", { name: "Continue…" }).click();
    await inDialog(host, "More…").click();
    await host.page.getByText("Write a synthesis").click();
    await inDialog(host, "Send").click();
    await inDialog(host, "File").click();
    await host.waitForNotice("Accepted 1 proposal");
    expect(await host.read("Lit/queries/what-is-marsh-erosion.md")).toContain("*Storms drive marsh erosion.*");
  }, 90_000);
});
