// Scripts and wikis depend on these names. Add to the lists; when a name must change, keep the old one working.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { DEFAULT_PATHS } from "../../src/core/wiki/settings/settings";
import { settingsFrom } from "../../src/core/wiki/settings/properties";
import { Scratch } from "../support/wiki";

/** A line for each command, with its flags. */
const COMMANDS = readFileSync("tests/release/commands.txt", "utf8").trim().split("\n");
const FOLDERS =
  "inbox raw sources debates synthesis queries outputs authors venues inventory collections projects manifests";
const FILES = "candidates watches corrections style bibliography vocabulary index log";
const SETTINGS = [
  ...FOLDERS.split(" ").map((place) => [`${place}_folder`, "elsewhere"]),
  ...FILES.split(" ").map((place) => [`${place}_file`, "elsewhere.md"]),
  ...["axes", "rules_off", "tools", "linked_bibliographies", "manuscripts", "claim_shapes", "internal_folders"].map(
    (name) => [name, ["one"]],
  ),
  ...["notes_template", "cite_prefix", "references_heading"].map((name) => [name, "other"]),
  ["gist_heading", "For future agents"],
  ["key_style", "author-year"],
  ["key_style", "author-year-letters"],
  ["pdf_layout", "paperpile"],
  ["dual_links", "outputs"],
  ["dual_links", "all"],
  ["name_pages_from", "3"],
  ["look_up_pdfs", "true"],
  ["adopted", "2031-05-06"],
  ["archived", "2031-05-06"],
];

async function theProgram() {
  const parsing = jest.spyOn(Command.prototype, "parseAsync");
  await new Scratch().cli("--version");
  return parsing.mock.contexts[0];
}

function missingFrom(program, line) {
  const [path, ...flags] = line.split(/ (?=--)/);
  const below = (parent, name) => parent?.commands.find((each) => [each.name(), ...each.aliases()].includes(name));
  const command = path.split(" ").slice(1).reduce(below, program);
  if (!command) return [path];
  return flags.filter((flag) => !command.options.some(({ long }) => long === flag)).map((flag) => `${path} ${flag}`);
}

test("no command or flag has gone", async () => {
  const program = await theProgram();
  expect(COMMANDS.flatMap((line) => missingFrom(program, line))).toEqual([]);
  expect(["litwiki gone", "litwiki vocab add --gone"].flatMap((line) => missingFrom(program, line))).toHaveLength(2);
});

test.each(SETTINGS)("%s: %j in wiki.md is still read", (name, value) => {
  expect(settingsFrom({ [name]: value })).not.toEqual(settingsFrom({}));
});

test("a wiki that does not name a place still finds it", () => {
  const folders = FOLDERS.split(" ").map((place) => [place, place === "manifests" ? "data" : place]);
  const named = { corrections: "review-corrections.md", style: "style-rules.md", bibliography: "library.bib" };
  const files = FILES.split(" ").map((place) => [place, named[place] ?? `${place}.md`]);
  expect(DEFAULT_PATHS).toMatchObject(Object.fromEntries([...folders, ...files]));
});
