import fc from "fast-check";
import { CopyIndex } from "../../../../src/core/discovery/search/copies/copy-index";
import { leaders } from "../../../../src/core/discovery/search/ranking/leaders";
import { loadPieces, storePieces } from "../../../../src/core/discovery/search/store/pieces";
import { Spellings } from "../../../../src/core/discovery/search/pages/spellings";
import { FIELDS, TextIndex } from "../../../../src/core/discovery/search/pages/text-index";
import { wordsOf } from "../../../../src/core/discovery/search/words";
import { Cancelled, unwatched } from "../../../../src/core/task";

const WORDS = "silt sand tide creek marsh tern sonar flux peat dune reef kelp storm".split(" ");
const SEEDED = { seed: 6, numRuns: 40 };

/** A text that depends on its number alone. */
const textOf = (number) =>
  Array.from({ length: 1 + (number % 9) }, (_, at) => WORDS[(number * (at + 1) + (number >> at)) % 13]).join(" ");

function memoryCache() {
  const stored = new Map();
  const cache = {
    stored,
    textsRead: 0,
    get: async (key) => (cache.textsRead++, textOf(Number(key.split("-").at(-1)))),
    getBytes: async (key) => stored.get(key),
    setBytes: async (key, bytes) => void stored.set(key, bytes.slice()),
  };
  return cache;
}

describe("the index of the kept copies", () => {
  const range = (from, count) => Array.from({ length: count }, (_, at) => from + at);
  // Papers have up to two copies, and the last ones have the same texts as the first.
  const heldOf = (numbers) =>
    numbers.map((number) => ({ id: `${number >> 1}.md`, copy: { sha256: `${number % 600}`, file: `${number}.md` } }));
  const hold = async (index, cache, numbers, task = unwatched) => {
    await index.hold(heldOf([...numbers].sort((a, b) => a - b)), { host: { cache }, task });
    return index;
  };
  const answersOf = (index) => ({
    scores: WORDS.map((word) => [...index.lookUp(word)].sort().join(" ")),
    copies: index.papers.map((id) => index.bestCopy(id, new Set(["silt", "tern", "kelp"]))),
  });

  test("answers as a rebuilt one does, through any additions, removals and restarts", async () => {
    const change = fc.tuple(fc.boolean(), fc.nat(500), fc.oneof(fc.nat(4), fc.nat(400)), fc.boolean());
    const property = fc.asyncProperty(fc.array(change, { minLength: 4, maxLength: 8 }), async (changes) => {
      const [cache, numbers] = [memoryCache(), new Set(range(0, 300))];
      let index = await hold(new CopyIndex(), cache, numbers);
      for (const [adds, from, count, restarts] of changes) {
        for (const number of range(from, count)) numbers[adds ? "add" : "delete"](number);
        index = await hold(restarts ? new CopyIndex() : index, cache, numbers);
        expect(answersOf(index)).toEqual(answersOf(await hold(new CopyIndex(), memoryCache(), numbers)));
      }
    });
    await fc.assert(property, { ...SEEDED, numRuns: 15 });
  });

  test("finds just the papers whose texts have a word", async () => {
    const index = await hold(new CopyIndex(), memoryCache(), range(0, 700));
    for (const word of WORDS) {
      const holders = heldOf(range(0, 700)).filter(({ copy }) => textOf(Number(copy.sha256)).includes(word));
      expect(new Set(index.lookUp(word).keys())).toEqual(new Set(holders.map(({ id }) => id)));
    }
  });

  test("reads one text for one more copy, and none after a restart", async () => {
    const cache = memoryCache();
    await hold(new CopyIndex(), cache, range(0, 400));
    const index = await hold(new CopyIndex(), cache, range(0, 400));
    expect(cache.textsRead).toBe(400);
    await hold(index, cache, range(0, 401));
    expect(cache.textsRead).toBe(401);
  });

  test("answers as before when an update is cancelled", async () => {
    const cache = memoryCache();
    const index = await hold(new CopyIndex(), cache, range(0, 20));
    const before = answersOf(index);
    const task = { step: async (_, done) => (done < 300 ? undefined : Promise.reject(new Cancelled())) };
    await expect(hold(index, cache, range(15, 400), task)).rejects.toThrow(Cancelled);
    expect(answersOf(index)).toEqual(before);
  });
});

test("the index of the pages answers as a rebuilt one does, through any edits, sealing and restarts", async () => {
  const fieldsOf = (number) => Object.fromEntries(FIELDS.map((field, at) => [field, textOf(number + at).split(" ")]));
  const answersOf = (index) =>
    ["brief", "whole"].flatMap((view) =>
      WORDS.map((word) => {
        const scores = [];
        index.lookUp(word, view, (slot, score) => scores.push([index.idAt(slot), score, index.proseAt(slot).length]));
        return scores.sort().join(" ");
      }),
    );
  const step = fc.tuple(fc.constantFrom("put", "put", "remove", "seal", "restart"), fc.nat(7), fc.nat(99));
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
    const [cache, pages] = [memoryCache(), new Map()];
    let index = new TextIndex();
    for (const [kind, page, number] of steps) {
      if (kind === "put") index.put(`${page}`, pages.set(page, fieldsOf(number)).get(page));
      else if (kind === "remove" && pages.delete(page)) index.remove(`${page}`);
      else await index.seal(unwatched);
      if (kind === "restart") {
        const { stored, parts } = index.stored();
        await storePieces(cache, "pages", stored, parts);
        const { header, numbers } = await loadPieces(cache, "pages");
        index = TextIndex.from(header, numbers);
      }
      const rebuilt = new TextIndex();
      for (const [each, fields] of pages) rebuilt.put(`${each}`, fields);
      expect(answersOf(index)).toEqual(answersOf(rebuilt));
    }
  });
  await fc.assert(property, SEEDED);
});

test("a large index comes back from its pieces, unless one is absent or another writer's", async () => {
  const partsFrom = (first) => [700_000, 0, 500_001].map((length) => new Uint32Array(length).fill(first++));
  const [cache, other] = [memoryCache(), memoryCache()];
  await storePieces(cache, "key", { name: "ours" }, partsFrom(1));
  await storePieces(other, "key", { name: "theirs" }, partsFrom(5));
  const { header, numbers } = await loadPieces(cache, "key");
  expect([header.name, numbers.length, numbers.lastIndexOf(1), numbers.indexOf(3), numbers.at(-1)]).toEqual([
    "ours",
    1_200_001,
    699_999,
    700_000,
    3,
  ]);
  for (const piece of [other.stored.get("key-2"), undefined]) {
    cache.stored.set("key-2", piece);
    expect(await loadPieces(cache, "key")).toBeNull();
  }
});

test("the leaders are the head of the sorted scores, with those that tie with the last", () => {
  const property = fc.property(fc.array(fc.nat(9), { maxLength: 60, size: "max" }), fc.nat(20), (scores, more) => {
    const accepts = (at) => at % 3 > 0;
    const all = [...scores.keys()].filter((at) => scores[at] > 0 && accepts(at));
    const last = all.map((at) => scores[at]).sort((a, b) => b - a)[more] ?? 0;
    expect(leaders(Float64Array.from(scores), more + 1, accepts)).toEqual(all.filter((at) => scores[at] >= last));
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test("a slip is put right wherever it falls, and a long word may have two", () => {
  const spellings = new Spellings((word) => word !== "sediments", ["sediment", "sediments", "tern"]);
  const slipped = (word, at) => `${word.slice(0, at)}x${word.slice(at + 1)}`;
  for (let first = 0; first < 8; first++) {
    for (let second = first; second < 8; second++)
      expect(spellings.corrections(slipped(slipped("sediment", first), second))).toEqual(["sediment"]);
  }
  expect(spellings.corrections("txxn")).toEqual([]);
  expect(spellings.completions("sed")).toEqual(["sediment"]);
});

test("words keep their places where plain letters meet other scripts", () => {
  const text = "pH7—Müller’s CO₂ flux 长江口x";
  expect(wordsOf(text).map(({ folded, from, to }) => `${text.slice(from, to)}=${folded}`)).toEqual(
    "pH7=ph7 Müller=muller s=s CO₂=co2 flux=flux 长江=长江 江口=江口 x=x".split(" "),
  );
});
