import { VectorStore, cosine, quantised } from "../../../../../src/core/discovery/search/meaning/vectors";

const wave = (pace) => Array.from({ length: 384 }, (_, at) => Math.sin(at * pace) / 20);

async function opened(shards) {
  const store = new VectorStore({ getBytes: (key) => shards.get(key), setBytes: shards.set.bind(shards) }, "toy", 384);
  await store.load();
  return store;
}

test("a byte for each dimension keeps the cosine to two places", () => {
  const [a, b] = [wave(1), wave(1.004)];
  expect(cosine(quantised(a), quantised(b))).toBeCloseTo(cosine(a, b), 2);
});

test("vectors come back as they were saved, without those no longer wanted", async () => {
  const shards = new Map();
  const store = await opened(shards);
  for (const id of ["a1", "a2"]) store.put(id, quantised(wave(1)));
  await store.save(["a1"]);
  const again = await opened(shards);
  expect([shards.size, again.get("a1"), again.get("a2")]).toEqual([1, quantised(wave(1)), undefined]);
});

test("a damaged shard is a miss, and the others still load", async () => {
  const shards = new Map();
  const store = await opened(shards);
  for (const id of ["a1", "b1"]) store.put(id, quantised(wave(1)));
  await store.save(["a1", "b1"]);
  [...shards.values()][0][100] ^= 1;
  const again = await opened(shards);
  expect([again.get("a1"), again.get("b1")]).toEqual([undefined, quantised(wave(1))]);
});
