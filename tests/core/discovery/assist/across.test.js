import { withModel } from "../../../support/model";
import { HALE, REED, VALE, faultsIn, library } from "./library";

async function pairsIn(wiki, ...argv) {
  const { proposals } = (await wiki.cli("compare", "--json", ...argv)).json;
  return Object.fromEntries(proposals.map(({ title, id, relation }) => [title, { id, relation }]));
}

test("pairs are found by their words, promoted only when approved, and not proposed twice", async () => {
  const wiki = await library();
  const before = wiki.snapshot();
  const pairs = await pairsIn(wiki, "--yes");
  const [clash, same, other] = [
    "Reed 2024 / Vale and Moor 2021",
    "Vale and Moor 2021 / Hale 2010",
    "Reed 2024 / Hale 2010",
  ].map((title) => pairs[title]);
  expect([clash.relation, same.relation, wiki.snapshot()]).toEqual(["contradicts", "result", before]);

  await wiki.cli("review", clash.id, same.id, "--accept");
  expect(wiki.read("debates/reed-2024-against-vale-and-moor-2021.md")).toMatch(
    /^\| “We found .* by 4%.*\| “We found .* by 15%/m,
  );
  expect(wiki.read(REED.page)).toMatch(/^contradicts: .*vale2021tidal/m);
  expect(wiki.read(VALE.page)).toMatch(/> \[!warning\] Contradiction with .*Reed 2024[^]*Debated in/);
  expect(wiki.read("synthesis/we-found-that-silt-flux-increased-with-tidal-range-by-15.md")).toContain("type: result");
  await wiki.cli("review", other.id, "--reject");
  expect([await pairsIn(wiki), await wiki.deadLinks(), await faultsIn(wiki)]).toEqual([{}, [], []]);
});

test("a model sorts the pairs, and the user has the last word", async () => {
  const wiki = await library();
  await withModel(wiki, ({ text }) => ({
    relation: text.includes("by 4%") ? "unrelated" : "same",
    reason: "Both see silt flux rise with tidal range.",
  }));
  const pairs = Object.values(await pairsIn(wiki, "--send"));
  expect(pairs).toHaveLength(1);
  await wiki.cli("review", pairs[0].id, "--accept", "--as", "extends");
  expect(wiki.read(VALE.page)).toMatch(/^extends: .*hale2010creeks/m);
  expect(wiki.has("synthesis")).toBe(false);
});

test("a pair that cannot be written whole leaves no part behind", async () => {
  const wiki = await library();
  const { id } = (await pairsIn(wiki))["Reed 2024 / Vale and Moor 2021"];
  wiki.write("debates", "A file is in the folder's way.");
  const before = wiki.snapshot();
  expect((await wiki.cli("review", id, "--accept")).status).toBe(1);
  expect(wiki.snapshot()).toEqual(before);
});

test("the first unlinked mention in the user's notes is offered as a diff, and nothing else is touched", async () => {
  const wiki = await library();
  const kept = [
    "> The silt flux is quoted.",
    "`silt flux` and [silt flux](https://a.example/silt) and “silt flux”.",
    "We used sonar.",
  ].join("\n\n");
  wiki.edit(HALE.page, (text) =>
    text.replace("## Notes\n", `## Notes\n\n${kept}\n\nSilt flux is high. Silt flux is low.\n`),
  );
  wiki.write("synthesis/linked.md", "# Linked\n\nThe silt flux, or [[silt-flux]].\n");
  await wiki.cli("index");
  const before = wiki.snapshot();
  expect((await wiki.cli("link-mentions")).out).toContain(
    "+ [[../observables/silt-flux|Silt flux]] is high. Silt flux is low.",
  );
  expect(wiki.snapshot()).toEqual(before);
  expect((await wiki.cli("link-mentions", "--yes", "--json")).json.written).toEqual([HALE.page]);
  expect(wiki.read(HALE.page)).toContain(kept);
  expect((await wiki.cli("link-mentions", "--yes", "--json")).json.written).toEqual([]);
});
