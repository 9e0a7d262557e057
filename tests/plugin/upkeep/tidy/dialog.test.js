import { extract, page } from "../../../core/upkeep/tidy/pages";
import { describeInHost } from "../../../host/index.js";
import { inDialog, launchWithWiki } from "../../vault";

const MUD = { title: "Settling of mud among reeds", authors: ["Reed, Nia"], year: 2024 };
const files = {
  "Lit/sources/reed2024.md": page("reed2024", { ...MUD, venue: "Marsh Letters", notes: "Weak controls." }),
  "Lit/sources/Reed24.md": page("Reed24", {
    ...MUD,
    venue: "Marsh Lett.",
    doi: "10.5555/mud.2",
    extracts: extract("Mud stays.", "e1"),
  }),
  "Lit/sources/hale1.md": page("hale1", { title: "Twelve creeks", authors: ["Hale, Jo"], year: 2010 }),
  "Lit/sources/hale2.md": page("hale2", { title: "Twelve creeks", authors: ["Hale, Jo"], year: 2015 }),
};

const column = (host, name) => host.page.getByRole("group", { name, exact: true });

describeInHost("Tidy duplicates", () => {
  test("is reached from the Review tab, merges into the chosen keeper after a preview, and marks the next group", async () => {
    const host = await launchWithWiki({ files });
    await host.runCommand("Review proposed terms");
    const waiting = host.page.getByText("2 groups of possible duplicates");
    await waiting.waitFor();
    await host.page.getByRole("button", { name: "Tidy…" }).click();
    const venues = host.page.locator(".litwiki-tidy-cell.mod-differs", { hasText: "Venue" });
    await venues.first().waitFor();
    const [left, right] = [await venues.first().boundingBox(), await venues.last().boundingBox()];
    expect([left.y, left.x < right.x]).toEqual([right.y, true]);

    await column(host, "reed2024").getByRole("radio").check();
    await inDialog(host, "Merge…").click();
    await inDialog(host, "Merge").click();
    await column(host, "hale1").waitFor();
    expect(await host.read("Lit/sources/reed2024.md")).toMatch(/10.5555\/mud.2[^]*Weak controls.[^]*Mud stays./);
    expect(await host.read("Lit/sources/Reed24.md")).toBeNull();

    await host.dismissNotices();
    await inDialog(host, "Not duplicates").click();
    await inDialog(host, "Close").click();
    expect(await host.read("Lit/sources/hale1.md")).toContain("distinct: [hale2]");
    await host.page.locator(".litwiki-tidy-waiting").waitFor({ state: "hidden" });
  });

  test("ticks only the works that are like the keeper, and spares a true pair when the rest are no duplicates", async () => {
    const work = (key, fields) => [`Lit/sources/${key}.md`, page(key, { doi: "10.5555/junk.1", ...fields })];
    const host = await launchWithWiki({
      files: Object.fromEntries([
        work("odd", { title: "A garbled entry", notes: "Mine." }),
        work("reedA", MUD),
        work("reedB", MUD),
      ]),
    });
    await host.runCommand("Tidy duplicates…");
    await host.page.getByText("3 works. They").waitFor();
    const state = async () => [
      await host.page.locator(".litwiki-tidy input[type=checkbox]:checked").count(),
      await host.page.locator(".litwiki-tidy .mod-cta").textContent(),
      await inDialog(host, "Merge…").isDisabled(),
    ];
    expect(await state()).toEqual([0, "Not duplicates", true]);
    await column(host, "reedA").getByRole("radio").check();
    expect(await state()).toEqual([1, "Merge…", false]);
    await column(host, "odd").getByRole("radio").check();
    await inDialog(host, "Not duplicates").click();
    await host.page.getByText("2 works. They").waitFor();
    expect(await host.read("Lit/sources/reedA.md")).toContain("distinct: [odd]");
  });

  test("stacks the pages on a phone, and merges only the copies that are included", async () => {
    const essay = (line) => `# Silt\n\nThe tide carries it upstream.\n\n${line}\n`;
    const host = await launchWithWiki({
      width: 390,
      files: {
        "Lit/synthesis/silt.md": essay("From the desk."),
        "Lit/synthesis/silt 2.md": essay("From the phone."),
        "Lit/synthesis/silt 3.md": essay("From the tablet."),
      },
    });
    await host.runCommand("Tidy duplicates…");
    const [first, second] = [await column(host, "silt").boundingBox(), await column(host, "silt 2").boundingBox()];
    expect([first.x, first.y + first.height <= second.y, first.x + first.width <= 390]).toEqual([second.x, true, true]);
    await column(host, "silt 3").getByRole("checkbox").uncheck();
    await inDialog(host, "Merge…").click();
    await inDialog(host, "Merge").click();
    await column(host, "silt 2").waitFor({ state: "detached" });
    expect(await host.read("Lit/synthesis/silt.md")).toBe(essay("From the desk.\n\nFrom the phone."));
    expect(await host.read("Lit/synthesis/silt 3.md")).toBe(essay("From the tablet."));
  });
});
