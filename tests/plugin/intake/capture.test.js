import { honest, library } from "../../core/discovery/assist/library";
import { describeInHost, filesFrom, launch } from "../../host/index.js";
import { MODEL, scripted } from "../../support/model";
import { selectInPdf } from "../pdf-viewer";
import { field, inDialog } from "../vault";

const [VALE, CAPTURE] = ["Lit/sources/vale2021tidal.md", "Capture as a note…"];
const DIARY = "# Day 2\n\nOur sonar drifts.\n";

async function launchWith(options) {
  const files = Object.entries(filesFrom((await library()).root, "Lit")).filter(([path]) => !path.includes("/."));
  return launch({ files: { ...Object.fromEntries(files), "Diary.md": DIARY }, ...options });
}

async function choose(host, ...rows) {
  for (const text of rows) await host.page.locator(".suggestion-item", { hasText: text }).first().click();
}

describeInHost("capturing", () => {
  test("takes a selection from a note and from a PDF, and a lesson whose rule is promoted", async () => {
    const host = await launchWith();
    await host.openFile("Diary.md");
    await host.evaluate(({ app }) =>
      app.workspace.activeEditor.editor.setSelection({ line: 2, ch: 0 }, { line: 2, ch: 17 }),
    );
    await host.runCommand(CAPTURE);
    await inDialog(host, "Capture").click();
    await host.waitForNotice("Captured as note-our-sonar-drifts");
    expect(await host.read("Lit/sources/note-our-sonar-drifts.md")).toContain("[[../../Diary#Day 2]]");
    expect(await host.read("Diary.md")).toBe(DIARY);

    await host.openFile("Lit/raw/vale2021tidal.pdf");
    await selectInPdf(host, "We mapped the bed");
    await host.runCommand(CAPTURE);
    await host.setting("It is a lesson").locator(".checkbox-container").click();
    await field(host, "Rule").fill("Name the tide.");
    await inDialog(host, "Capture").click();
    await host.page.getByRole("button", { name: "Make it a style rule…" }).click();
    const lesson = await host.read("Lit/sources/lesson-name-the-tide.md");
    expect(lesson).toMatch(/vale2021tidal.pdf#page=2[^]*\*\*What went wrong:\*\* We mapped the bed/);
    await inDialog(host, "Add the rule").click();
    await host.waitForNotice("Added a style rule");
    expect(await host.read("Lit/style-rules.md")).toMatch(/\n- Name the tide\.\n$/);

    await host.openFile(VALE);
    await host.runCommand("More…");
    await choose(host, "Link this paper to your own work", "Diary.md");
    await host.waitForNotice("Linked vale2021tidal");
    expect(await host.read(VALE)).toContain('research_profile_links: ["[[../../Diary]]"]');
  }, 90_000);

  test("a correction in Review becomes a rule that is shown, and then sent", async () => {
    const host = await launchWith({ respond: scripted(honest) });
    await host.openSettingsPage("Model");
    await host.setting("Model address").locator("input").fill(MODEL.LITWIKI_MODEL_URL);
    await host.setting("Model name").locator("input").fill("toy");
    await host.press("Escape");
    await host.runCommand("Compile new papers…");
    await inDialog(host, "Fully").click();
    await inDialog(host, "Send").click();
    await (await host.waitForNotice("3 proposals to review")).getByRole("button", { name: "Open review" }).click();
    await host.page.locator(".litwiki-waiting").getByText("Tidal transport").click();
    await host.page.locator(".litwiki-item", { hasText: "range drives" }).getByLabel("Edit this statement").click();
    await host.page.getByLabel("Your wording").fill("Flux goes with range.");
    await field(host, "Why you changed it").fill("No causes.");
    await inDialog(host, "Accept").click();
    const synthesise = host.page.getByRole("button", { name: /^Synthesise/ });
    await synthesise.waitFor();
    expect(await host.read(VALE)).toContain("- Flux goes with range. (edited by you)");

    await host.page.getByRole("button", { name: "1 correction kept" }).press("Enter");
    await host.page.getByText("Yours: Flux goes with range.").waitFor();
    await inDialog(host, "Make a rule…").click();
    await host.page.getByLabel("Style rule", { exact: true }).fill("Claim no causes.");
    await inDialog(host, "Add the rule").click();
    await host.page.getByText("it is kept here").waitFor();
    await host.press("Escape");
    await synthesise.click();
    await host.page.getByRole("listitem").getByText("Claim no causes.").waitFor();
    await inDialog(host, "Send").click();
    await host.waitForNotice("2 proposals to review");
    expect(JSON.parse(host.requests().at(-1).body).messages[0].content).toMatch(/\n- Claim no causes\.$/);
  }, 90_000);
});
