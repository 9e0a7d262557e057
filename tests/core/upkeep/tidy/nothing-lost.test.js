import fc from "fast-check";
import { merge } from "../../../../src/core/upkeep/tidy/merge";
import { forAllAsync } from "../../../support/arbitrary";
import { emptyWiki, extract, filesOf, page } from "./pages";

// Few words, so that pages often share lines and block ids.
const word = fc.constantFrom("silt", "mud", "sand", "tide", "ил", "泥");
const SHAPES = [
  (a, b) => `The ${a} meets the ${b}.`,
  (a, b) => `- ${a}\n- ${b}\n  - under ${b}`,
  (a, b) => `### About ${a}\n\nMore ${b}.`,
  (a, b) => `## Own ${a}\nTight ${b}.`,
  (a, b) => `\`\`\`py\n# ${a}\n\n## ${b}\n\`\`\``,
  (a, b) => `| ${a} | x |\n| --- | --- |\n| ${b} | $& |`,
  (a, b) => `%%\nhidden ${a}\n\n${b}\n%%`,
  (a, b) => `$$\n${a} = ${b}\n$$`,
  (a, b) => `> [!note] ${a}\n> ${b}`,
  (a, b) => `# Big ${a}\n${b} below`,
];
const prose = fc
  .array(fc.tuple(fc.constantFrom(...SHAPES), word, word), { maxLength: 4 })
  .map((parts) => parts.map(([shape, a, b]) => shape(a, b)).join("\n\n"));
const member = fc.record({
  gist: prose,
  abstract: fc.option(word.map((each) => `An ==odd== ${each}.`)),
  notes: prose,
  more: prose,
  quotes: fc.uniqueArray(word, { maxLength: 3 }),
  shelf: word,
  isWindows: fc.boolean(),
});

test("every line of every member is in the result, each cited extract is still the one cited, and undo restores every byte", async () => {
  const wiki = await emptyWiki();
  await forAllAsync(
    [fc.array(member, { minLength: 2, maxLength: 3 }), fc.boolean()],
    async (members, areCopies) => {
      const names = members.map((_, index) => (areCopies && index > 0 ? `w0 ${index + 1}` : `w${index}`));
      const cited = members.flatMap(({ quotes }, index) =>
        quotes.map((quote, at) => [names[index], `e${at + 1}`, quote]),
      );
      for (const [index, { quotes, shelf, isWindows, ...fields }] of members.entries()) {
        const extracts = quotes.map((quote, at) => extract(`Said ${quote}.`, `e${at + 1}`)).join("\n\n");
        const yaml = `shelf: ${shelf} # by ${shelf}\n`;
        const text = page(areCopies ? "w0" : names[index], { ...fields, extracts, yaml });
        wiki.write(`sources/${names[index]}.md`, isWindows ? `\ufeff${text.replaceAll("\n", "\r\n")}` : text);
      }
      wiki.write("synthesis/essay.md", cited.map(([name, id, quote]) => `[[${name}#^${id}|${quote}]]\n`).join(""));
      const before = filesOf(wiki);
      try {
        const [keeper, ...others] = names.map((name) => `sources/${name}.md`);
        const { held } = await wiki.run(merge(keeper, others));
        const raw = wiki.read(keeper);
        const text = raw.replaceAll("\r\n", "\n");
        const lines = new Set(text.split("\n"));
        for (const { gist, abstract, notes, more, shelf } of members) {
          const written = [gist, abstract ?? "", notes, more].join("\n");
          expect(written.split("\n").filter((line) => !lines.has(line))).toEqual([]);
          for (const whole of written.match(/```py[^]*?```|%%[^]*?%%|\$\$[^]*?\$\$/g) ?? [])
            expect(text).toContain(whole);
          for (const part of [`shelf: ${shelf}`, `by ${shelf}`]) expect(text).toContain(part);
        }
        const links = [...wiki.read("synthesis/essay.md").matchAll(/\[\[w0#\^(e\d+)\|(.*)\]\]/g)];
        expect(links).toHaveLength(cited.length);
        for (const [, id, quote] of links) expect(text).toContain(`${extract(`Said ${quote}.`, id)}\n`);
        const ids = text.match(/^\^e\d+$/gm) ?? [];
        expect([held, ids.length, text.match(/AUTO:BEGIN/g).length]).toEqual([[], new Set(ids).size, 1]);
        expect(raw).toMatch(members[0].isWindows ? /^\ufeff(.*\r\n)*$/ : /^[^\r]*$/);

        await wiki.open.undo();
        expect(filesOf(wiki)).toEqual(before);
      } finally {
        for (const name of names) if (wiki.has(`sources/${name}.md`)) wiki.remove(`sources/${name}.md`);
        wiki.restart();
      }
    },
    25,
  );
}, 120_000);
