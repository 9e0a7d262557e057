import fc from "fast-check";
import { parseFilter } from "../../../../src/core/papers/library/grammar";
import { listWorks } from "../../../../src/core/papers/library/listing";
import { prepareMatching } from "../../../../src/core/papers/library/matching";
import { WordIndex } from "../../../../src/core/papers/library/word-index";
import { unwatched } from "../../../../src/core/task";
import { PAPERS, paper, shelved } from "./shelf";

const TEXTS = [...Object.values(PAPERS).flatMap(Object.values).flat().map(String), "Doppler profiler", "Ida Vale"];
const pieces = fc
  .tuple(fc.constantFrom(...TEXTS), fc.nat(30), fc.integer({ min: 1, max: 12 }), fc.boolean())
  .map(([text, from, length, isPhrase]) => {
    const piece = text.slice(from % text.length).slice(0, length);
    return isPhrase ? `"${piece}"` : piece;
  });

test("typed letter by letter, a filter lists the same with an index as without, while the wiki changes", async () => {
  const scratch = await shelved({ ...PAPERS, moor: { ...PAPERS.moor, methods: ["ADCP"] } });
  await scratch.approve({ canonical: "Doppler profiler", aliases: ["ADCP"] });
  const words = new WordIndex();
  let found = 0;
  const expectSame = (wiki) => {
    const typing = fc.property(fc.array(pieces, { maxLength: 3 }), (parts) => {
      const text = parts.join(" ");
      for (let length = 0; length <= text.length; length++) {
        const filter = parseFilter(text.slice(0, length), wiki.settings);
        const [fast, plain] = [{ words }, {}].map((options) => listWorks(wiki, filter, options).map(({ key }) => key));
        expect(fast).toEqual(plain);
        if (filter.words.length > 0) found += plain.length;
      }
    });
    fc.assert(typing, { seed: 11, numRuns: 150 });
  };
  await prepareMatching(await scratch.load(), words, unwatched);
  expectSame(await scratch.load());

  scratch.write("sources/vale.md", paper("vale", { title: "Silted creeks, measured anew", authors: ["Vale, Ida"] }));
  const changed = await scratch.load();
  expectSame(changed);
  await prepareMatching(changed, words, unwatched);
  expectSame(changed);
  expect(found).toBeGreaterThan(1000);
});

test("among 200,000 distinct words, some of which share a hash, none is taken for another", () => {
  const words = fc.sample(fc.stringMatching(/^[a-z]{9}$/), { seed: 3, numRuns: 200_000, unbiased: true });
  const index = new WordIndex();
  const works = words.map((word) => {
    const work = {};
    index.add(work, [word, "", ""]);
    return work;
  });
  for (const letter of "aeiou") {
    const find = index.finder(letter);
    expect(words.filter((word, at) => word.includes(letter) !== (find(works[at]) === 0))).toEqual([]);
  }
});
