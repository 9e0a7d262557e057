import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { MANUAL, partsOf } from "./pages";

const SOURCE = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(join("src", name), "utf8"))
  .join("\n");

/** In these pages, bold marks something other than the plugin's own words. */
const OTHERS = ["speed.md", "release.md", "coming-from.md"].map((name) => join("docs", name));

/** The code puts these together from parts. */
const ASSEMBLED = [
  "Pictures",
  "Commits",
  "Make records from an output…",
  "Profile this dataset",
  "Sample this dataset",
];

test.each(MANUAL.filter((page) => !OTHERS.includes(page)))("what %s writes in bold is a label in the code", (page) => {
  const names = partsOf(page, "strong").flatMap(({ text }) => text.replace(/^Settings → /, "").split(" → "));
  expect(names.filter((name) => !ASSEMBLED.includes(name) && !SOURCE.includes(`"${name}"`))).toEqual([]);
});
