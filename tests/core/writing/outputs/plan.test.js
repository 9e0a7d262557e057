import { twoWikis } from "../../../support/several";
import { made, set, shelf } from "./shelf";

async function planning() {
  const wiki = await shelf();
  await wiki.cli("tools", "plans", "on");
  return wiki;
}

test("the interview has the template's prompts and what the papers leave open, and writes nothing", async () => {
  const wiki = await planning();
  set(wiki, "moor2012sand", "contradicts: [vale2019tidal]");
  const before = wiki.snapshot();
  expect((await wiki.cli("output", "plan", "--interview", "--json")).json.questions).toEqual([
    "What will be true when this is done, and by when?",
    expect.stringMatching(/^For each phase/),
    expect.stringMatching(/^What limits you/),
    expect.stringMatching(/^The papers deal with .*Estuary/),
    expect.stringMatching(/^Moor.* 2012 and Vale and Chen 2019 disagree/),
  ]);
  for (const words of [
    ["plan", "--answer", "9=No"],
    ["plan", "--answer", "June"],
    ["slides", "--interview"],
    ["plan", "--with", "Birds"],
  ])
    expect((await wiki.cli("output", ...words)).status).toBe(2);
  expect(wiki.snapshot()).toEqual(before);
});

test.each(["\n", "\r\n"])("answers stand in the page as text, once, and outlast a remaking (%j)", async (ending) => {
  const wiki = await planning();
  const answers = ["--answer", "1=A gauge for $& by June.\n\n# <% Then %> more", "--answer", "3=One boat."];
  const { path, text } = await made(wiki, "roadmap", ...answers);
  expect(text).toContain("## Goal\n\nA gauge for \\$& by June.\n\n\\# &lt;% Then %> more\n\n## ");
  expect(text).toMatch(/## Your answers\n\n\*\*What limits you.*\*\* One boat\.\n\n## Goal/);
  expect(text.match(/\[!todo].{8}/g)).toEqual(["[!todo] For eac"]);
  wiki.edit(path, (page) => page.replaceAll("\n", ending));
  expect((await made(wiki, "roadmap", ...answers)).written).toEqual([]);
  await wiki.cli("edit", "gale2015roots", "--year", "2016");
  const again = await made(wiki, "roadmap", "--answer", "1=By July after all.", "--answer", "2=Build, then test.");
  for (const words of ["by June", "One boat", "By July", "Build, then test", "## Your answers"])
    expect(again.text.split(words)).toHaveLength(2);
  expect(again.text).not.toMatch(/\[!todo]|Gale 2015/);
  expect(again.text.split(ending).join("")).not.toMatch(/[\r\n]/);
});

test("--with adds what another wiki has, with links that lead there, and labels an archived one", async () => {
  const vault = await twoWikis();
  const cli = (...argv) => vault.cli(...argv, "--wiki", "Birds");
  await cli("tools", "plans", "on");
  await vault.cli("wikis", "archive", "Coast");
  const plan = ["output", "roadmap", "--subject", "Waders on silt"];
  expect((await cli(...plan, "--with", "Birds")).error).toMatch(/That is this wiki/);
  expect((await cli(...plan, "--with", "Fish")).error).toMatch(/No wiki is named/);
  const { path, keys } = await cli(...plan, "--with", "coast", "--with", "Coast");
  const page = vault.read(`Birds/${path}`);
  expect(page.match(/^## From .*/gm)).toEqual(["## From the archived wiki Coast"]);
  expect(page).toContain("[[../../Coast/sources/vale2021tidal|Vale 2021]], Tidal transport of fine silt — ");
  expect(page).toMatch(/AUTO:END context -->\n\n```litwiki-record/);
  expect(keys).not.toContain("vale2021tidal");
  for (const argv of [plan, [...plan, "--with", "Coast"], ["index"]]) expect((await cli(...argv)).written).toEqual([]);
  expect((await cli("lint")).findings.filter((finding) => finding.path === path)).toEqual([]);
  const other = await cli("output", "spec", "--subject", "Medieval wool", "--with", "Coast");
  expect(vault.read(`Birds/${other.path}`)).toContain("It has nothing on this subject.");
});

test("an answer keeps its lines and lists", async () => {
  const wiki = await planning();
  const answers = [
    "--answer",
    "2=1. Build\r\n   - a <b>gauge\r\n2. Test\r\n---",
    "--answer",
    "3=- One boat\n- No money",
  ];
  const { text } = await made(wiki, "roadmap", ...answers);
  expect(text).toContain("## Phases\n\n1. Build\n   - a &lt;b>gauge\n2. Test\n\\---\n");
  expect(text).toContain("or data?**\n\n- One boat\n- No money\n");
  expect((await made(wiki, "roadmap", ...answers)).written).toEqual([]);
});
