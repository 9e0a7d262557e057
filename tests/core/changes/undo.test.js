import fc from "fast-check";
import { mergeReversal, reversalOf, reverse } from "../../../src/core/changes/hunks";
import { regenerateIndexes } from "../../../src/core/compile/regenerate";
import { ingest } from "../../../src/core/intake/ingest/ingest";
import { Refusal } from "../../../src/core/refusal";
import { rebind } from "../../../src/core/workspace/setup/bindings";
import { addAxis, renameAxis, setOptions } from "../../../src/core/workspace/setup/options";
import { editDetails } from "../../../src/core/papers/sources/details";
import { rekey } from "../../../src/core/papers/sources/rekey";
import { changeTerm, mergeTerms, removeTerm } from "../../../src/core/papers/terms/restructure";
import { decide } from "../../../src/core/papers/terms/review";
import { addTag, removeTag } from "../../../src/core/papers/terms/tags";
import { forAll, forAllAsync, textOf } from "../../support/arbitrary";
import { afterPlanning } from "../../support/faults";
import { MOOR, VALE, clip, newWiki, stockedWiki } from "../../support/wiki";

const OPERATIONS = {
  ingest: ingest([]),
  approve: decide([{ kind: "approve", term: { axis: "observables", canonical: "Flux" } }]),
  reject: decide([{ kind: "reject", names: ["mud"] }]),
  tag: addTag(VALE.key, "methods", "sonar"),
  untag: removeTag(MOOR.key, "systems", "estuary"),
  rename: changeTerm("systems", "estuary", { slug: "river-mouth", canonical: "River mouth" }),
  moveAxis: changeTerm("methods", "sonar", { axis: "entities" }),
  merge: mergeTerms("entities", "silt", "systems", "estuary"),
  remove: removeTerm("methods", "sonar"),
  edit: editDetails(VALE.key, { year: "2022", abstract: "Sonar shows that silt settles." }),
  rekey: rekey(MOOR.key, "sand"),
  sources: rebind("sources", "papers/all", true),
  raw: rebind("raw", "raw/kept", true),
  index: rebind("index", "meta/start.md", true),
  vocabulary: rebind("vocabulary", "meta/terms.md", true),
  addAxis: addAxis("places"),
  renameAxis: renameAxis("systems", "settings"),
};
const sequences = fc.shuffledSubarray(Object.keys(OPERATIONS), { minLength: 3, maxLength: 7 });

async function wikiWithInbox() {
  const scratch = await stockedWiki();
  scratch.write("inbox/new/mud.md", clip({ title: "Mud flux in an estuary", author: ["Al Reed"] }));
  scratch.write("inbox/version.md", `${VALE.clip}More text.\n`);
  scratch.write("inbox/again.md", MOOR.clip);
  scratch.write("notes/mine.md", `\ufeffSee [[estuary]], [[${MOOR.key}]] and [it](../${VALE.page}).\r\n`);
  scratch.edit(VALE.page, (text) => text.replaceAll("\n", "\r\n"));
  return scratch;
}

/** Says whether it changed anything. An earlier operation may have taken away what it needs. */
function attempt(scratch, name) {
  return scratch.run(OPERATIONS[name]).then(
    ({ entry }) => entry !== null,
    (error) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
}

test("any sequence of operations, undone one by one, restores every byte and folder", () => {
  const holds = async (names) => {
    const scratch = await wikiWithInbox();
    const states = [];
    for (const name of names) {
      const before = scratch.snapshot();
      if (await attempt(scratch, name)) states.push(before);
    }
    expect((await scratch.open.plan(regenerateIndexes)).plan.changes).toEqual([]);
    for (const state of states.toReversed()) {
      expect((await scratch.open.undo()).left).toEqual([]);
      expect(scratch.snapshot()).toEqual(state);
    }
  };
  return forAllAsync([sequences], holds, 6);
});

test("with the user writing between operations and undos, nothing that they wrote is lost", () => {
  const holds = async (names, choices) => {
    const scratch = await wikiWithInbox();
    const written = [];
    const userWrites = async () => {
      const paths = [...(await scratch.load()).pages.keys()].filter((path) => path !== "wiki.md");
      const words = `Thought ${written.length}.`;
      const atEnd = choices.next().value % 2 === 0;
      const add = (text) => (atEnd ? `${text}\n${words}\n` : text.replace(/^#+ .*$/m, `$&\n\n${words}\n`));
      const path = paths[choices.next().value % paths.length];
      scratch.edit(path, add);
      if (scratch.read(path).includes(words)) written.push(words);
    };
    let undoable = 0;
    for (const name of names) {
      if (await attempt(scratch, name)) undoable++;
      await userWrites();
    }
    while (undoable-- > 0) await scratch.open.undo().then(userWrites);
    const everything = Object.values(scratch.snapshot()).join("");
    expect(written.filter((words) => !everything.includes(words))).toEqual([]);
    expect([...(await scratch.load()).pages.values()].filter(({ problem }) => problem)).toEqual([]);
  };
  return forAllAsync([sequences, fc.infiniteStream(fc.noBias(fc.nat(1000)))], holds, 4);
});

describe("the reverse of an edit", () => {
  const text = textOf(["a\n", "b\n", "c\r\n", "\n", "d"]);

  test("gives back the exact text", () => {
    forAll([text, text], (before, after) => expect(reverse(after, reversalOf(before, after))).toBe(before));
  });

  test("keeps a line that the user has added since, or declines", () => {
    forAll([text, text, fc.nat()], (before, after, place) => {
      const lines = after.split("\n");
      const current = lines.toSpliced(place % (lines.length + 1), 0, "mine").join("\n");
      expect(mergeReversal(current, reversalOf(before, after)) ?? "mine").toMatch(/^mine$/m);
    });
  });

  test("does not double a removed line that is there again", () => {
    expect(mergeReversal("a\nb\nc\nmine\n", reversalOf("a\nb\nc\n", "a\nc\n"))).toBe("a\nb\nc\nmine\n");
  });
});

test("undo merges around the user's later notes, and leaves a page whose same line they changed", async () => {
  const scratch = await stockedWiki();
  const before = scratch.read(VALE.page);
  const note = (text) => text.replace("## Notes\n", "## Notes\n\nWeak controls.\n");
  await scratch.run(editDetails(VALE.key, { year: "2022" }));
  scratch.edit(VALE.page, note);
  await scratch.open.undo();
  expect(scratch.read(VALE.page)).toBe(note(before));

  await scratch.run(editDetails(VALE.key, { year: "2022" }));
  scratch.edit(VALE.page, (text) => text.replace("year: 2022", "year: 2023"));
  expect((await scratch.open.undo()).left).toMatchObject([{ path: VALE.page }]);
  expect(scratch.read(VALE.page)).toContain("year: 2023");
  expect(scratch.read("index.md")).toContain("Vale 2023");
});

test.each([
  ["written in", (scratch) => scratch.edit(VALE.page, (text) => `${text}Mine`)],
  ["moved", (scratch) => scratch.move(VALE.page, "thesis/silt.md")],
])("undoing an ingest leaves a page that the user has %s, with its copy, and says so", async (_, change) => {
  const scratch = await newWiki();
  await scratch.ingest(VALE.clip, MOOR.clip);
  change(scratch);
  expect((await scratch.open.undo()).left).toMatchObject([{ path: VALE.page }]);
  expect((await scratch.load()).sources.map(({ key }) => key)).toEqual([VALE.key]);
  expect([await scratch.deadLinks(), scratch.read(`raw/${VALE.key}/original.txt`)]).toEqual([[], VALE.clip]);
  expect(scratch.read("inbox/clip-2.md")).toBe(MOOR.clip);
});

test("a second copy stays whole when its page cannot be taken back", async () => {
  const scratch = await stockedWiki();
  await scratch.ingest(`${VALE.clip}More text.\n`);
  scratch.edit(VALE.page, (text) => text.replace(/^copies: .*/m, "$& # both read"));
  await expect(scratch.open.undo()).rejects.toThrow(VALE.page);
  expect(await scratch.deadLinks()).toEqual([]);
});

test("an operation that is not the last can be undone, and the later ones stand", async () => {
  const scratch = await newWiki();
  await scratch.ingest(VALE.clip);
  const [{ id }] = await scratch.open.history();
  await scratch.ingest(MOOR.clip);
  await scratch.open.undo(id);
  expect((await scratch.load()).sources.map(({ key }) => key)).toEqual([MOOR.key]);
  expect((await scratch.open.plan(regenerateIndexes)).plan.changes).toEqual([]);
  await expect(scratch.open.undo(id)).rejects.toThrow("undone already");
  await expect(scratch.open.undo("00000001")).rejects.toThrow("only after everything that followed");
});

test("a file that changes during an undo does not make it take back a second operation", async () => {
  const scratch = await stockedWiki();
  const before = scratch.snapshot();
  await scratch.run(OPERATIONS.tag);
  afterPlanning(scratch, () => scratch.edit(VALE.page, (text) => `${text}Mine`));
  await scratch.open.undo();
  expect(scratch.snapshot()).toEqual({ ...before, [VALE.page]: `${before[VALE.page]}Mine` });
});

test("undoing the set-up leaves only the log, and then there is nothing to undo", async () => {
  const scratch = await newWiki();
  await scratch.open.undo();
  expect([scratch.snapshot(), scratch.has("log.md")]).toEqual([{}, true]);
  await expect(scratch.open.undo()).rejects.toThrow(Refusal);
});

describe("the journal", () => {
  const fileOf = (scratch, name) => `.litwiki/${scratch.host.device.id}/${name}`;

  test("keeps the last hundred operations, out of git's sight", async () => {
    const scratch = await newWiki();
    for (let id = 2; id <= 100; id++) {
      for (const kind of ["json", "steps", "done"]) {
        const content = scratch.read(fileOf(scratch, `00000001.${kind}`));
        scratch.write(fileOf(scratch, `${String(id).padStart(8, "0")}.${kind}`), content);
      }
    }
    await scratch.run(setOptions({ keyStyle: "author-year" }));
    const ids = (await scratch.open.history()).map(({ id }) => Number(id));
    expect([ids.length, ids[0], ids.at(-1)]).toEqual([100, 101, 2]);
    expect([scratch.has(fileOf(scratch, "00000001.steps")), scratch.read(".litwiki/.gitignore")]).toEqual([
      false,
      "*\n",
    ]);
  });

  test.each(["", '[{"kind":"ed', "[null]", '[{"kind":"edit","path":"index.md"}]'])(
    "refuses to undo from the damaged steps %j, and other work goes on",
    async (steps) => {
      const scratch = await stockedWiki();
      const before = scratch.snapshot();
      scratch.write(fileOf(scratch, "00000003.steps"), steps);
      await expect(scratch.open.undo()).rejects.toThrow("is damaged");
      await scratch.run(OPERATIONS.tag);
      await scratch.open.undo();
      expect(scratch.snapshot()).toEqual(before);
    },
  );

  test("still undoes the last operation when only its description is damaged", async () => {
    const scratch = await stockedWiki();
    const before = scratch.snapshot();
    await scratch.run(OPERATIONS.tag);
    scratch.write(fileOf(scratch, "00000004.json"), '{"vers');
    await scratch.open.undo();
    expect(scratch.snapshot()).toEqual(before);
  });

  test("does not restore a trashed file from damaged content, and says where it is", async () => {
    const scratch = await stockedWiki();
    await scratch.ingest(VALE.clip);
    const blob = (await scratch.host.state.list(scratch.host.device.id)).find((name) => /\.\w{20}$/.test(name));
    scratch.write(fileOf(scratch, blob), "cut sho");
    await expect(scratch.open.undo()).rejects.toThrow("in the trash");
    expect(scratch.read(".trash/inbox/clip-1.md")).toBe(VALE.clip);
  });
});
