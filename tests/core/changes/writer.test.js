import { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { ingest } from "../../../src/core/intake/ingest/ingest";
import { Refusal } from "../../../src/core/refusal";
import { rebind } from "../../../src/core/workspace/setup/bindings";
import { setUp } from "../../../src/core/workspace/setup/set-up";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { Cancelled } from "../../../src/core/task";
import { addTag } from "../../../src/core/papers/terms/tags";
import { hash } from "../../../src/core/text/hash";
import { afterPlanning, beforeWriteTo, onWrite, recordWrites } from "../../support/faults";
import { MOOR, Scratch, VALE, newWiki, stockedWiki } from "../../support/wiki";

const tagging = () => addTag(VALE.key, "methods", "sonar");
const creating = (path, outside) => ({
  name: "create",
  outside,
  run: async (draft) => (draft.create(path, "text"), { subject: path, result: null }),
});

describe("a file that changes between the plan and the write", () => {
  test("F05 keeps what was typed, and the operation is planned again", async () => {
    const scratch = await stockedWiki();
    beforeWriteTo(scratch, "methods/sonar.md", () => scratch.edit("methods/sonar.md", (text) => `${text}An idea`));
    await scratch.run(tagging());
    expect(scratch.read("methods/sonar.md")).toMatch(/Vale 2021[^]*An idea$/);
    expect((await scratch.open.history()).map(({ operation }) => operation).join()).toBe("tag,vocabulary,ingest,init");
  });

  test("F05 is saved first when it is open in an editor", async () => {
    const scratch = await stockedWiki();
    const unsaved = [];
    scratch.host.files.saveOpenNotes = async () => unsaved.splice(0).forEach((save) => save());
    const typed = `${scratch.read(VALE.page)}An idea`;
    const typing = { step: async (label) => label === "Regenerating" && unsaved.push(...pending.splice(0)) };
    const pending = [() => scratch.write(VALE.page, typed)];
    await scratch.run(tagging(), typing);
    expect(scratch.read(VALE.page)).toMatch(/methods: \[sonar\][^]*An idea$/);
  });

  test("is reported, with nothing written, when it keeps changing", async () => {
    const scratch = await stockedWiki();
    const before = scratch.snapshot();
    onWrite(scratch, ({ path }) => path === "index.md" && scratch.edit(path, (text) => `${text}.`));
    await expect(scratch.run(tagging())).rejects.toThrow("index.md kept changing");
    expect(scratch.snapshot()).toEqual({ ...before, "index.md": `${before["index.md"]}...` });
  });

  test("is read again when it is the clip being ingested", async () => {
    const scratch = await newWiki();
    const finished = VALE.clip.replace("Flux fell", "Flux rose");
    afterPlanning(scratch, () => scratch.write("inbox/clip-1.md", finished));
    await scratch.ingest(VALE.clip);
    const { work, record } = (await scratch.load()).source(VALE.key);
    expect(work.abstract).toContain("Flux rose");
    expect(record.copies[0].sha256).toBe(hash(finished));
  });

  test("is not trashed as a duplicate once it holds something new", async () => {
    const scratch = await stockedWiki();
    afterPlanning(scratch, () => scratch.edit("inbox/clip-1.md", (text) => `${text}My remark`));
    expect(await scratch.ingest(VALE.clip)).toMatchObject([{ status: "merged" }]);
    expect(scratch.read(`raw/${VALE.key}/original.copy-2.txt`)).toContain("My remark");
  });

  test.each([
    [VALE.page, `${VALE.key}2`],
    [`raw/${VALE.key}/original.txt`, VALE.key],
  ])("is not overwritten when it appears at %s", async (path, key) => {
    const scratch = await newWiki();
    afterPlanning(scratch, () => scratch.write(path, "Mine"));
    expect(await scratch.ingest(VALE.clip)).toMatchObject([{ status: "added", key }]);
    expect(scratch.read(path)).toBe("Mine");
  });
});

test("cancelling at any step changes nothing and leaves no history", async () => {
  const scratch = await stockedWiki();
  const [before, history] = [scratch.snapshot(), await scratch.open.history()];
  const labels = new Set();
  for (let allowed = 0; ; allowed++) {
    let steps = 0;
    const step = async (label) => {
      if (steps++ < allowed) return;
      labels.add(label);
      throw new Cancelled();
    };
    const outcome = await scratch.run(rekey(VALE.key, "silt"), { step }).catch((error) => error);
    if (outcome.entry) break;
    expect(outcome).toBeInstanceOf(Cancelled);
    expect([scratch.snapshot(), await scratch.open.history()]).toEqual([before, history]);
  }
  expect([...labels]).toEqual(expect.arrayContaining(["Reading the wiki", "Listing papers", "Preparing", "Writing"]));
});

test("a read-only page is named, and the pages before it are put back", async () => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  chmodSync(join(scratch.root, "methods/sonar.md"), 0o444);
  await expect(scratch.run(tagging())).rejects.toThrow(/^methods\/sonar\.md cannot be written \(it is read-only\)/);
  expect(scratch.snapshot()).toEqual(before);
});

test("a full disk stops an ingest, and the clip is back in the inbox", async () => {
  const scratch = await newWiki();
  scratch.write("inbox/clip-1.md", VALE.clip);
  const before = scratch.snapshot();
  beforeWriteTo(scratch, VALE.page, () => Promise.reject(new Error("no space left")));
  await expect(scratch.run(ingest([]))).rejects.toThrow(`${VALE.page} cannot be written (no space left)`);
  expect(scratch.snapshot()).toEqual(before);
});

test("an operation that was carried out is not reported as failed because the log is read-only", async () => {
  const scratch = await stockedWiki();
  chmodSync(join(scratch.root, "log.md"), 0o444);
  expect((await scratch.run(tagging())).entry.state).toBe("done");
});

test("the log is only added to, and records an undo", async () => {
  const scratch = await stockedWiki();
  scratch.edit("log.md", (text) => `${text}\nMy own line`);
  const before = scratch.read("log.md");
  await scratch.run(tagging());
  await scratch.open.undo();
  const entries = [`tag | ${VALE.key} with sonar`, `undo | tag ${VALE.key} with sonar`];
  expect(scratch.read("log.md")).toBe(`${before}\n${entries.map((entry) => `\n## [2031-05-06] ${entry}\n`).join("")}`);
});

test("planning an operation or an undo writes nothing", async () => {
  const scratch = await stockedWiki();
  const writes = recordWrites(scratch);
  const [{ plan }, undo] = [await scratch.open.plan(rekey(VALE.key, "silt")), await scratch.open.planUndo()];
  expect([plan.changes.length > 0, undo.plan.changes.length > 0, writes]).toEqual([true, true, []]);
});

test("a newer format is refused without any write", async () => {
  const scratch = await stockedWiki();
  scratch.edit("wiki.md", (text) => text.replace("litwiki_format: 1", "litwiki_format: 2\nnew: {syntax"));
  const writes = recordWrites(scratch);
  await expect(scratch.run(regenerateIndexes)).rejects.toThrow("Update Literature Wiki");
  await expect(scratch.open.undo()).rejects.toThrow("Update Literature Wiki");
  await expect(scratch.run(setUp({ axes: ["methods"] }))).rejects.toThrow("already a wiki");
  expect(writes).toEqual([]);
});

test("a set-up that is refused makes no folder", async () => {
  const scratch = new Scratch();
  await expect(scratch.run(setUp({ axes: ["Not An Axis"] }))).rejects.toThrow(Refusal);
  expect(existsSync(scratch.root)).toBe(false);
});

describe("the edge of the wiki", () => {
  test.each(["../outside.md", "notes/../../outside.md", "/outside.md"])("%s is never written", async (path) => {
    const scratch = await newWiki();
    await expect(scratch.run(creating(path))).rejects.toThrow("outside the wiki");
    expect(existsSync(join(scratch.base, "outside.md"))).toBe(false);
  });

  test("a file outside that the user named is written, and undone", async () => {
    const scratch = await newWiki();
    await scratch.run(creating("../export.md", ["../export.md"]));
    expect(scratch.read("../export.md")).toBe("text");
    await scratch.open.undo();
    expect(scratch.has("../export.md")).toBe(false);
  });

  test("a bound folder that is a link to somewhere else stops an ingest, with nothing lost", async () => {
    const scratch = await newWiki();
    mkdirSync(join(scratch.base, "elsewhere"));
    symlinkSync(join(scratch.base, "elsewhere"), join(scratch.root, "sources"));
    await expect(scratch.ingest(VALE.clip)).rejects.toThrow("symbolic link");
    expect([scratch.read("inbox/clip-1.md"), scratch.has("raw")]).toEqual([VALE.clip, false]);
    expect(readdirSync(join(scratch.base, "elsewhere"))).toEqual([]);
  });

  test("an inbox bound outside the wiki is emptied by an ingest, and filled again by undo", async () => {
    const scratch = await newWiki();
    await scratch.run(rebind("inbox", "../Clippings", false));
    for (const name of ["a.md", "more/b.md"]) scratch.write(`../Clippings/${name}`, VALE.clip);
    expect((await scratch.run(ingest([]))).result.map(({ status }) => status)).toEqual(["added", "duplicate"]);
    expect(readdirSync(join(scratch.base, "Clippings"))).toEqual([]);
    await scratch.open.undo();
    expect([scratch.read("../Clippings/a.md"), scratch.read("../Clippings/more/b.md")]).toEqual([VALE.clip, VALE.clip]);
  });

  test("an inbox that leads round into the wiki does not swallow its pages", async () => {
    const scratch = await stockedWiki();
    scratch.edit("wiki.md", (text) => text.replace("inbox_folder: inbox", "inbox_folder: ../wiki/sources"));
    scratch.write("sources/mine.md", MOOR.clip);
    const before = scratch.snapshot();
    await expect(scratch.run(ingest([]))).rejects.toThrow("leads back into the wiki");
    expect(scratch.snapshot()).toEqual(before);
  });
});
