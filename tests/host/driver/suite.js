import { relative } from "node:path";
import { closeBrowser, findChromium } from "./chromium.js";
import { openHosts } from "./launch.js";

const NO_BROWSER = "Chromium was not found. Install it, or set CHROMIUM_PATH.";

/** A `describe` whose tests may call `launch`. Hosts are closed for it, and their page errors fail the test. */
export function describeInHost(name, defineTests) {
  if (!findChromium()) return describeWithoutBrowser(name, defineTests);
  describe(name, () => {
    let launchedEarlier;
    beforeEach(() => {
      launchedEarlier = new Set(openHosts);
    });
    afterEach(() => finish((host) => (launchedEarlier.has(host) ? host.assertNoErrors() : host.close())));
    afterAll(() => finish((host) => host.close()).finally(closeBrowser));
    defineTests();
  });
}

async function finish(action) {
  const outcomes = await Promise.allSettled([...openHosts].map(action));
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

function describeWithoutBrowser(name, defineTests) {
  if (process.env.CI) {
    test(name, () => Promise.reject(new Error(NO_BROWSER)));
    return;
  }
  const file = relative(process.cwd(), expect.getState().testPath);
  // Jest hides the console of a file in which nothing ran.
  process.stderr.write(`Skipped every test of "${name}" in ${file}: ${NO_BROWSER}\n`);
  describe.skip(name, defineTests);
}
