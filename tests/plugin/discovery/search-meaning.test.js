import { describeInHost } from "../../host/index.js";
import { inputOf, toyModel } from "../../support/embeddings";
import { contents, launchWithWiki } from "../vault";

async function withServer(respond) {
  const host = await launchWithWiki({ respond });
  await host.openSettingsPage("Services");
  await host.setting("Embeddings address").locator("input").fill("https://embed.example.org/v1");
  await host.setting("Embeddings model").locator("input").fill("toy");
  await host.restart();
  await host.runCommand("Query");
  await host.page.getByText("What you type goes to your embeddings server.").waitFor();
  expect(host.requests()).toEqual([]);
  return host;
}

describeInHost("the query box with an embeddings server", () => {
  test("shows the words' hits while the server is silent, then adds those by meaning", async () => {
    let answer;
    const silence = new Promise((resolve) => (answer = resolve));
    const host = await withServer((request) => silence.then(() => toyModel(request)));
    await host.page.keyboard.insertText("kilometre wetland ");
    const first = host.page.locator(".litwiki-query .prompt-results > :first-child");
    await first.getByText("Tidal transport").waitFor();
    answer();
    await first.getByText("Sediment flux rises").waitFor();
    expect(host.requests().map((request) => inputOf(request).length)).toEqual([1, 2]);
    expect(JSON.stringify(await contents(host))).not.toContain("embed.example");

    await host.page.keyboard.press("Control+a");
    await host.page.keyboard.insertText("mud");
    await host.page.getByText("nearest in meaning").waitFor();
    await host.press("Alt+Enter");
    await host.waitForNotice("Copied");
    expect(await host.clipboard()).toContain("Vale 2021");
  });

  test("says once that the server is dead, and asks it no more", async () => {
    const host = await withServer(() => undefined);
    await host.page.keyboard.type("estuary");
    await host.page.getByText("Ranked by words alone.").waitFor();
    await host.page.keyboard.type(" marsh");
    await host.page.getByText("Sediment flux rises").waitFor();
    expect(host.requests()).toHaveLength(1);
  });
});
