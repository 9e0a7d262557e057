import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { regenerateIndexes } from "../../../../src/core/compile/regenerate";
import { checkWiki } from "../../../../src/core/upkeep/lint/check";
import { ESSAY, ESTUARY, MOOR, REED, VALE, VALE_COPY, VALE_ORIGINAL } from "../../../../src/core/upkeep/lint/sample";
import { setOptions } from "../../../../src/core/workspace/setup/options";
import { Cancelled } from "../../../../src/core/task";
import { clip, newWiki } from "../../../support/wiki";
import { Sample } from "./sample";

let wiki;
beforeEach(async () => {
  wiki = await Sample.make();
});

async function codesAfterRegenerating() {
  await wiki.run(regenerateIndexes);
  return wiki.codes();
}

function paper(key, properties = "", body = "") {
  const header = `type: source\ncitekey: ${key}\ntitle: ${key}\nauthors: [Hale]\nyear: 2010\ncreated: 2031-01-01\n`;
  wiki.write(`sources/${key}.md`, `---\n${header}${properties}---\n${body}`);
}

describe("only what is worth acting on", () => {
  test("a new wiki has no finding, before or after its first paper", async () => {
    const fresh = await newWiki();
    expect((await checkWiki(await fresh.open.scratch())).findings).toEqual([]);
    await fresh.ingest(clip());
    const { findings, coverage } = await checkWiki(await fresh.open.scratch());
    expect(findings).toEqual([]);
    expect(coverage).toContain("The vocabulary has no terms yet, so no tag is expected on 1 paper.");
  });

  test("a work with metadata alone is counted", async () => {
    paper("hale2010");
    expect(await codesAfterRegenerating()).toEqual([]);
    expect(await wiki.coverage()).toContain("1 work with metadata alone");
  });

  test("many untagged papers are one finding about the vocabulary", async () => {
    for (let n = 0; n < 6; n++) paper(`hale${n}`, "", "## Gist\n\nBanks retreat.\n\n## Abstract\n\nBanks retreat.\n");
    await wiki.run(regenerateIndexes);
    expect(await wiki.findings()).toMatchObject([{ code: "untagged", path: "vocabulary.md" }]);
  });

  test("a term that is cut from the vocabulary by hand is one finding, and can be put back", async () => {
    wiki.replace("vocabulary.md", /^ {4}estuary:\n(?: {6}.*\n)+/m, "");
    expect(await codesAfterRegenerating()).toEqual(["off-vocabulary"]);
    await wiki.fix();
    expect(await wiki.findings()).toEqual([]);
  });

  test("a deleted concept page is one finding, however many links lead to it", async () => {
    wiki.append(ESSAY, "See [[estuary]] and [[../systems/estuary|this]].");
    wiki.remove(ESTUARY);
    expect(await wiki.codes()).toEqual(["missing-concept-page"]);
  });

  test("a vocabulary that cannot be read says what it kept from being checked", async () => {
    wiki.replace("vocabulary.md", "[ADCP]", "[ADCP");
    const [finding] = await wiki.findings();
    expect(wiki.lineAt(finding)).toContain("[ADCP");
    expect(await wiki.coverage()).toContain("while the vocabulary cannot be read");
  });

  test("at a vault's root, ordinary notes are read only for links into the wiki", async () => {
    wiki.write("Diary/Monday.md", "Call [[Mum]].\n");
    wiki.write("Templates/Day.md", "---\ndate: {{date}} [\n---\n");
    wiki.write("Tax return.pdf", "%PDF");
    expect(await wiki.findings()).toEqual([]);
    expect(await wiki.coverage()).toContain("2 notes outside the wiki's own folders");
    wiki.append("Diary/Monday.md", "Read [[sources/gone]] on the [[river mouth]].");
    expect(await wiki.codes()).toEqual(["dead-link", "alias-link"]);
  });

  test("in a folder of a vault, every note is the wiki's, and links may lead out of it", async () => {
    wiki.putInVault();
    writeFileSync(join(wiki.base, "Thesis.md"), "");
    wiki.append(ESSAY, "For [[Thesis]], and see [[../../../elsewhere/notes]].");
    wiki.write("ideas/loose.md", "See [[vale2021tidal]].\n");
    expect(await wiki.findings()).toMatchObject([{ code: "orphan-page", path: "ideas/loose.md" }]);
    expect(await wiki.coverage()).toContain("1 link to files outside the vault");
  });

  test("a source page may be moved to a folder of the user's own", async () => {
    wiki.move(REED, "to read/Mud.md");
    expect(await codesAfterRegenerating()).toEqual([]);
  });
});

describe("tags", () => {
  test.each(["ADCP", '"[[adcp]]"', "[[../methods/adcp]]", '["Acoustic Doppler current profiler"]', '"[[ADCP]]"'])(
    "%s is a valid way to write one",
    async (written) => {
      wiki.replace(VALE, "[adcp]", written);
      expect(await wiki.findings()).toEqual([]);
    },
  );

  test("one stray tag on two papers is one finding, and is fixed on both", async () => {
    for (const path of [VALE, MOOR]) wiki.replace(path, "[adcp]", '[adcp, "[[sediment-trpa]]"]');
    expect(await wiki.findings()).toMatchObject([{ path: MOOR, message: expect.stringContaining(`${VALE}:`) }]);
    await wiki.fix();
    for (const path of [VALE, MOOR]) expect(wiki.read(path)).toContain("methods: [adcp, sediment-trap]");
  });

  test("a list without brackets is made a list", async () => {
    wiki.replace(VALE, "[adcp]", "adcp, sediment trap");
    await wiki.fix("off-vocabulary");
    expect(wiki.read(VALE)).toContain("methods: [adcp, sediment-trap]");
  });

  test("nested entries are not dropped by a fix", async () => {
    wiki.replace(VALE, "[adcp]", "[adcp, salt-marsh, {mine: kept}]");
    expect((await wiki.fix("off-vocabulary")).fixed).toBe(0);
    expect(wiki.read(VALE)).toContain("{mine: kept}");
  });
});

describe("links", () => {
  test("code, comments, mathematics, addresses and authors are not dead links", async () => {
    wiki.append(ESSAY, "`[[a]]` %% [[b]] %% $[[1,2]]$ [c](https://example.invalid/c.md) [[#Top]] [[log]]");
    wiki.replace(REED, /authors: .*/, 'authors: ["[[Nia Reed]]"]');
    expect(await wiki.findings()).toEqual([]);
  });

  test("all links to one missing page are one finding, and one stub serves them", async () => {
    for (const path of [ESSAY, ESTUARY]) wiki.append(path, "See [[Flocs]] and [[flocs|these]].");
    expect(await wiki.codes()).toEqual(["dead-link"]);
    expect((await wiki.fix()).created).toEqual(["synthesis/Flocs.md"]);
    expect(await wiki.findings()).toEqual([]);
  });

  test("an alias keeps its words, its heading and its table cell", async () => {
    wiki.append(ESSAY, "The [[river mouth#Papers]], [[River mouth|there]].\n\n| [[river mouth]] |\n| --- |");
    await wiki.fix();
    expect(wiki.read(ESSAY)).toContain(
      "The [[estuary#Papers|river mouth]], [[estuary|there]].\n\n| [[estuary\\|river mouth]] |",
    );
  });

  test("a link that is written as a citation is pointed at its paper, and reads as before", async () => {
    wiki.append(ESSAY, "As [[Moor 2019]] found.");
    await wiki.fix();
    expect(wiki.read(ESSAY)).toContain("As [[moor2019flux|Moor 2019]] found.");
  });

  test("a dead `contradicts` link is not also an open contradiction", async () => {
    wiki.replace(VALE, "created:", "contradicts: [[sources/gone]]\ncreated:");
    expect(await wiki.codes()).toEqual(["dead-link"]);
  });

  test("prose that also links to the newer work is in order", async () => {
    wiki.replace(REED, "created:", "supersedes: [vale2021tidal]\ncreated:");
    wiki.append(ESSAY, "But see [[reed2024settling]].");
    expect(await codesAfterRegenerating()).toEqual([]);
  });
});

describe("copies", () => {
  test("originals that did not sync, or a raw folder that did not, are counted", async () => {
    wiki.append(ESSAY, "See [[../raw/vale2021tidal/vale2021tidal.clip|the clip]].");
    wiki.remove(VALE_ORIGINAL);
    expect(await wiki.coverage()).toContain("1 clip whose original.txt is not on this device");
    wiki.remove("raw");
    expect(await wiki.findings()).toEqual([]);
    expect(await wiki.coverage()).toContain("not checked: 3 kept copies");
  });

  test("highlights are annotations", async () => {
    for (const path of [VALE_COPY, VALE_ORIGINAL]) wiki.replace(path, "flux fell", "==flux== **fell**");
    expect(await wiki.findings()).toEqual([]);
    expect(await wiki.coverage()).toContain("Annotated, with the same words as before: 1 kept copy");
  });

  test("a lost copy is restored by arriving again", async () => {
    const original = wiki.read(VALE_ORIGINAL);
    wiki.remove("raw/vale2021tidal");
    expect(await wiki.codes()).toEqual(["missing-copy"]);
    await wiki.ingest(original);
    expect(await wiki.findings()).toEqual([]);
  });

  test("an altered original is mended as its message says", async () => {
    const original = wiki.read(VALE_ORIGINAL);
    wiki.append(VALE_ORIGINAL, "More.");
    expect((await wiki.findings())[0].message).toContain("delete it and ingest the same file again");
    wiki.remove(VALE_ORIGINAL);
    await wiki.ingest(original);
    expect([await wiki.findings(), wiki.read(VALE_ORIGINAL)]).toEqual([[], original]);
  });
});

test("a stray clip goes to an inbox outside the wiki, under a free name", async () => {
  wiki.putInVault();
  wiki.replace("wiki.md", "inbox_folder: inbox", "inbox_folder: ../Clippings");
  await wiki.run(regenerateIndexes);
  mkdirSync(join(wiki.base, "Clippings"));
  writeFileSync(join(wiki.base, "Clippings/Creeks.md"), "Waiting");
  wiki.write("Creeks.md", clip({ source: "https://example.invalid/creeks", tags: ["clippings"] }));
  expect(await wiki.codes()).toEqual(["misplaced-file"]);
  await wiki.fix();
  expect([wiki.read("../Clippings/Creeks.md"), wiki.has("../Clippings/Creeks-2.md")]).toEqual(["Waiting", true]);
  expect(await wiki.coverage()).toContain("2 files waiting in the inbox");
});

test("pages go stale after a year, but not ones that hold only a definition", async () => {
  wiki.replace(
    "vocabulary.md",
    "canonical: Estuary",
    "canonical: Estuary\n      definition: Where *tide* meets river.",
  );
  wiki.remove(ESTUARY);
  await wiki.run(regenerateIndexes);
  wiki.restart("2032-05-01");
  expect(await wiki.findings()).toEqual([]);
  wiki.restart("2032-06-01");
  expect(await wiki.findings()).toMatchObject([{ code: "stale-page", path: ESSAY }]);
});

test("an open fence that an operation has since written past is mended in one step", async () => {
  wiki.replace(VALE, "## Notes\n", "## Notes\n\n```r\nlm(flux ~ km)\n");
  expect(await codesAfterRegenerating()).toEqual(["open-code-fence"]);
  await wiki.fix();
  expect(await wiki.findings()).toEqual([]);
  expect(wiki.read(VALE)).toContain("```r\nlm(flux ~ km)\n```\n");
  expect(wiki.read(VALE).match(/AUTO:BEGIN|litwiki-record|sha256/g)).toEqual([
    "AUTO:BEGIN",
    "litwiki-record",
    "sha256",
  ]);
});

test("a log that is not UTF-8 is reported", async () => {
  wiki.write("log.md", Buffer.from("# Log\n\nBj\xf6rn\n", "latin1"));
  expect(await wiki.findings()).toMatchObject([{ code: "unreadable-page", path: "log.md", line: 3 }]);
});

test("findings come by severity, rule, path and line, and a rule can be switched off", async () => {
  wiki.append(ESSAY, "[[zebra]]\n\n[[aardvark]]");
  wiki.append(VALE, "[[mongoose]]");
  wiki.replace(VALE, "created:", "contradicts: [moor2019flux]\ncreated:");
  wiki.replace(REED, "[salt-marsh]", "[salt-marsh, lagoon]");
  await wiki.run(regenerateIndexes);
  const words = (await wiki.findings()).map(({ message }) => /\w+/.exec(message)[0]);
  expect(words).toEqual(["lagoon", "mongoose", "zebra", "aardvark", "Vale"]);
  await wiki.run(setOptions({ rulesOff: ["dead-link"] }));
  expect(await wiki.codes()).toEqual(["off-vocabulary", "open-contradiction"]);
  expect(await wiki.coverage()).toContain("Switched off, and so not checked: dead-link.");
});

test("a second check opens no page and no copy, until one changes", async () => {
  await wiki.check();
  wiki.restart();
  const draft = await wiki.open.scratch();
  const read = jest.spyOn(wiki.host.files, "read");
  await checkWiki(draft);
  expect(read).not.toHaveBeenCalled();
  wiki.append(VALE_ORIGINAL, "More.");
  expect(await wiki.codes()).toEqual(["altered-copy"]);
});

test("a check can be cancelled", async () => {
  const step = (label) => (label === "Checking the kept copies" ? Promise.reject(new Cancelled()) : Promise.resolve());
  await expect(checkWiki(await wiki.open.scratch({ step }))).rejects.toThrow(Cancelled);
});
