import { readSection } from "../../../../src/core/markdown/sections";
import { addNote, noteFault } from "../../../../src/core/papers/reading/note";
import { summarise } from "../../../../src/core/wiki/page";
import { TODAY } from "../../../support/wiki";
import { shelf } from "./shelf";

const notes = (wiki) => readSection(wiki.read("sources/a.md"), ["Notes"]);

test("notes are dated, follow one another and keep their Markdown", async () => {
  const wiki = await shelf();
  await wiki.run(addNote("a", "See **table 2** and [[b]], where $x<1$."));
  await wiki.run(addNote("a", "- one\r\n- two\n\n# Doubts\n\n```py\n# code\n```"));
  expect(notes(wiki)).toBe(
    `${TODAY} — See **table 2** and [[b]], where $x<1$.\n\n${TODAY} —\n\n- one\n- two\n\n### Doubts\n\n\`\`\`py\n# code\n\`\`\``,
  );
});

test.each([" \n", "x\n```\ny", "x <!-- y", "x %% y", "x\n\n<pre>", "$$ x"])("%j is refused", async (text) => {
  await expect((await shelf()).run(addNote("a", text))).rejects.toThrow(/empty|never closes/);
});

test("no note that is accepted changes the structure of the page", async () => {
  const pieces = [
    ...["## Extracts", "### abstract", "# Gist", "words", "---", "===", "```", "~~~", "```litwiki-record", "^e1"],
    ...["<!-- AUTO:BEGIN -->", "<!-- AUTO:END -->", "> [!references]- 1", "- item", "<!--", "-->", "%%", "", "`", "##"],
  ];
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const structure = (text) => {
    const { sections, heading, blocks, blockProblems, record, cited, gist, abstract } = summarise("a.md", text);
    const rest = [readSection(text, ["Extracts"]), blocks.map(({ checksum }) => checksum)];
    return { sections, heading, blockProblems, record, cited, gist, abstract, rest };
  };
  const wiki = await shelf();
  const before = structure(wiki.read("sources/a.md"));
  for (let round = 0; round < 300; round++) {
    const note = Array.from({ length: 1 + random(5) }, () => pieces[random(pieces.length)]).join("\n");
    if (noteFault(note)) continue;
    const draft = await wiki.open.scratch();
    await addNote("a", note).run(draft);
    expect([note, structure(await draft.text("sources/a.md"))]).toEqual([note, before]);
  }
});
