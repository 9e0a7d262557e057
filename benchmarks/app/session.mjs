import { readFileSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { loadDriver } from "../load.mjs";
import { describeProfile } from "./profile.mjs";

export const FOLDER = "Lit";
const FILES_AT_A_TIME = 200;
/** The browser reports no task shorter than this. */
const LONG_TASK = 50;
const PATIENCE = 900_000;
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A page with a wiki in its vault and the plugin switched off, and the means to measure it. */
export class Session {
  static async open(wiki, isProfiled) {
    const { launch, closeBrowser } = loadDriver();
    const plugin = isProfiled ? { entry: inProject("main.ts"), styles: inProject("styles.css") } : undefined;
    const host = await launch({ plugin });
    host.page.setDefaultTimeout(PATIENCE);
    await host.disablePlugin();
    await copyIn(host, wiki);
    const devTools = await host.page.context().newCDPSession(host.page);
    return Object.assign(new Session(), { host, page: host.page, devTools, isProfiled, close: closeBrowser });
  }

  report(name, value, unit, target) {
    const beside = target === undefined ? "" : ` (target under ${target})`;
    console.log(`${name.padEnd(52)} ${value.toFixed(value < 20 ? 1 : 0).padStart(5)} ${unit}${beside}`);
    if (value >= target) process.exitCode = 1;
  }

  async megabytes() {
    await this.devTools.send("HeapProfiler.collectGarbage");
    await this.devTools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await this.devTools.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize) / 1e6;
  }

  async profiled(work, longerThan) {
    if (!this.isProfiled) return work();
    await this.devTools.send("Profiler.enable");
    await this.devTools.send("Profiler.start");
    const result = await work();
    console.log(describeProfile((await this.devTools.send("Profiler.stop")).profile, longerThan));
    return result;
  }

  /** Reports the longest task of the main thread while some work runs. */
  async longestTask(name, work) {
    await this.page.evaluate(() => {
      window.longTasks = [];
      window.taskWatch = new PerformanceObserver((list) => window.longTasks.push(...list.getEntries()));
      window.taskWatch.observe({ type: "longtask" });
    });
    const start = performance.now();
    await this.profiled(work, LONG_TASK * 0.7);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const durations = await this.page.evaluate(() => {
      const all = [...window.longTasks, ...window.taskWatch.takeRecords()];
      window.taskWatch.disconnect();
      return all.map(({ duration }) => duration);
    });
    const label = `${name} (${seconds} s): longest task`;
    if (durations.length === 0) return console.log(`${label.padEnd(52)} under ${LONG_TASK} ms`);
    this.report(label, Math.max(...durations), `ms, ${durations.length} over`, LONG_TASK);
  }

  /** Types each text into the focused box, and gives the time from each key to the first and last change in `results`, laid out. */
  async keyPresses(results, texts) {
    await this.page.evaluate((selector) => {
      const el = document.querySelector(selector);
      window.keyWatch?.disconnect();
      window.onkeydown = ({ timeStamp }) => (window.press = { down: timeStamp });
      window.keyWatch = new MutationObserver(() => {
        el.getBoundingClientRect();
        if (!window.press) return;
        window.press.drawn = performance.now();
        window.press.first ??= window.press.drawn;
      });
      window.keyWatch.observe(el, { childList: true, subtree: true, characterData: true });
    }, results);
    const times = [];
    for (const text of texts) {
      await this.page.keyboard.press("Control+a");
      for (const key of text) {
        await this.page.keyboard.type(key);
        const { down, first, drawn } = await this.page.evaluate(pressOnceQuiet);
        if (drawn !== undefined) times.push({ first: first - down, last: drawn - down });
      }
    }
    if (times.length === 0) throw new Error(`No key changed ${results}`);
    return times;
  }
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Runs in the page. A key that changes nothing is given up on after a second. */
async function pressOnceQuiet() {
  const isAwaited = ({ down, drawn }) => performance.now() < (drawn === undefined ? down + 1000 : drawn + 120);
  while (isAwaited(window.press)) await new Promise((resolve) => setTimeout(resolve, 40));
  return window.press;
}

/** In parts, since the whole wiki is larger than one message to the browser may be. */
async function copyIn(host, wiki) {
  const files = readdirSync(wiki, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(wiki, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith("."));
  for (let at = 0; at < files.length; at += FILES_AT_A_TIME) {
    const part = files
      .slice(at, at + FILES_AT_A_TIME)
      .map((path) => [`${FOLDER}/${path.replaceAll(sep, "/")}`, readFileSync(join(wiki, path), "utf8")]);
    await host.evaluate(async ({ app: { vault } }, json) => {
      for (const [path, text] of JSON.parse(json)) {
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!vault.getFolderByPath(folder)) await vault.adapter.mkdir(folder);
        await vault.adapter.write(path, text);
      }
    }, JSON.stringify(part));
  }
  await host.settle();
}
