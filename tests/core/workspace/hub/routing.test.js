import { diskHost } from "../../../../src/cli/host/disk-host";
import { diskVault } from "../../../../src/cli/host/disk-vault";
import { deliver, proposeRoutes, undoRouting } from "../../../../src/core/workspace/hub/routing";
import { Cancelled, unwatched } from "../../../../src/core/task";
import { paperPdf } from "../../../support/pdf";
import { CLIPS, twoWikis } from "../../../support/several";
import { VALE } from "../../../support/wiki";

async function withInbox(names = ["lark", "mud", "tax"]) {
  const vault = await twoWikis();
  for (const name of names) vault.write(`Clippings/${name}.md`, CLIPS[name]);
  return vault;
}

const table = ({ routes }) => Object.fromEntries(routes.map(({ path, wiki }) => [path.split("/").at(-1), wiki]));

test("it proposes with reasons, leaves the unsure, and writes nothing", async () => {
  const vault = await withInbox();
  vault.write("Clippings/again.md", VALE.clip);
  vault.write("Clippings/refs.bib", "@article{a, title={Dawn song of larks}, year=2020}");
  vault.write("Clippings/broken.pdf", "not a PDF");
  const before = vault.files("", { logs: true });
  const proposed = await vault.cli("wikis", "route");
  expect(table(proposed)).toEqual({
    ...{ "again.md": "Coast", "lark.md": "Birds", "mud.md": "Coast" },
    ...{ "tax.md": null, "refs.bib": null, "broken.pdf": null },
  });
  const reasons = proposed.routes.map(({ reason }) => reason);
  expect(reasons).toContain("Already there as vale2021tidal.");
  expect(reasons).toContainEqual(expect.stringMatching(/^Worded like .*Reed 2021/));
  await vault.cli("wikis", "route", "--yes", "--dry-run");
  expect(vault.files("", { logs: true })).toEqual(before);
});

test("a wiki with no papers draws them by its scope and its terms", async () => {
  const vault = await (await withInbox(["tax"])).addWiki("History");
  await vault.cli("wikis", "scope", "History", "Trade and taxation");
  await vault.cli("vocab", "add", "entities", "wool", "--canonical", "wool", "--wiki", "History");
  expect((await vault.cli("wikis", "route")).routes).toMatchObject([
    { wiki: "History", reason: "Names wool. Has “taxation” from the scope." },
  ]);
});

test("rows can be changed, and one undo takes back all", async () => {
  const vault = await withInbox();
  const before = vault.files();
  await vault.cli("wikis", "route", "--yes", "--send", "tax.md=coast", "--skip", "Clippings/mud.md");
  expect(await vault.keys("Birds")).toContain("fenn2021syllables");
  expect(await vault.keys("Coast")).toContain("marsh2021medieval");
  expect(Object.keys(vault.files("Clippings"))).toEqual(["Clippings/mud.md"]);
  expect((await vault.cli("wikis", "route", "--undo")).undone).toHaveLength(2);
  expect(vault.files()).toEqual(before);
  expect((await vault.cli("wikis", "route", "--undo")).error).toMatch(/no routing to undo/);
  expect((await vault.cli("wikis", "route", "--skip", "none.md")).error).toMatch(/is in no inbox/);
});

test("a clip leaves a nested wiki's own inbox with its picture", async () => {
  const vault = await (await twoWikis()).addWiki("Birds/Inner");
  vault.write("Birds/Inner/inbox/lark/lark.md", `${CLIPS.lark}![](beak.png)\n`);
  vault.write("Birds/Inner/inbox/lark/beak.png", "picture");
  vault.write("Birds/Inner/inbox/mud.md", CLIPS.mud);
  const before = vault.files();
  expect(await vault.cli("wikis", "route", "--yes")).toMatchObject({ status: 0 });
  expect(vault.files("Birds/Inner/inbox")).toEqual({});
  expect(vault.read("Birds/raw/fenn2021syllables/images/beak.png")).toBe("picture");
  expect(vault.read("Coast/raw/crewe2021silt/original.txt")).toBe(CLIPS.mud);
  await vault.cli("wikis", "route", "--undo");
  expect(vault.files()).toEqual(before);
});

test("stopping half way leaves each file in its inbox or its wiki", async () => {
  const disk = await withInbox(["lark", "mud"]);
  const before = disk.files();
  const vault = await diskVault(disk.root, (folder) => diskHost(folder, disk.environment));
  const stopping = {
    step: async () => {
      if (!disk.has("Clippings/mud.md")) throw new Cancelled();
    },
  };
  const deliveries = await deliver(vault, await proposeRoutes(vault, unwatched), stopping);
  expect(deliveries.map(({ results }) => results[0].status)).toEqual(["added", "failed"]);
  expect(disk.files("Clippings")).toEqual({ "Clippings/mud.md": CLIPS.mud });
  await undoRouting(vault, unwatched);
  expect(disk.files()).toEqual(before);
});

test("a PDF is moved out of the inbox, and is recognised when it comes again", async () => {
  const vault = await twoWikis();
  const pdf = paperPdf();
  vault.write("Clippings/paper.pdf", pdf);
  await vault.cli("wikis", "route", "--yes", "--send", "paper.pdf=Birds");
  expect(vault.files("Clippings")).toEqual({});
  vault.write("Clippings/again.pdf", pdf);
  const { routes } = await vault.cli("wikis", "route");
  expect(routes).toMatchObject([{ wiki: null, reason: "Already in Birds and Coast." }]);
});
