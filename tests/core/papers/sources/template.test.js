import fc from "fast-check";
import { setProperties } from "../../../../src/core/markdown/properties";
import { readSection } from "../../../../src/core/markdown/sections";
import { notesTemplate } from "../../../../src/core/papers/sources/template";
import { summarise } from "../../../../src/core/wiki/page";
import { emptyWork } from "../../../../src/core/wiki/sources/work";
import { TODAY, newWiki } from "../../../support/wiki";

const WORK = { ...emptyWork(), title: "Silt", year: 2021, authors: [{ family: "Vale", given: "Ida" }] };
const pageWith = (notes) => `## Gist\n\n## Notes\n\n${notes}\n\n## Extracts\n\nKept.\n`;

let wiki;
beforeAll(async () => (wiki = await newWiki()));

async function templated(text, named = "templates/reading.md", path = "templates/reading.md") {
  wiki.edit("wiki.md", (settings) => setProperties(settings, { notes_template: named }));
  wiki.write(path, text);
  const draft = await wiki.open.scratch();
  const fill = await notesTemplate(draft);
  return { fill, notes: fill(WORK, "vale2021silt"), warnings: draft.warnings };
}

test("without a template the notes are empty, and nothing is said", async () => {
  expect(await templated("# Aim", null)).toMatchObject({ notes: "", warnings: [] });
});

test("the body comes without its properties, and its headings stay inside Notes", async () => {
  const { notes } = await templated(
    "---\r\ntags: [x]\r\n---\r\n# Notes\r\n\r\nAim\r\n===\r\n\r\n## Doubts\r\n\r\n# Extracts\r\n",
  );
  expect(notes).toBe("### Aim\n\n#### Doubts\n\n### My extracts");
  expect(summarise("a.md", pageWith(notes).replace("Kept.", "")).hasNotes).toBe(false);
});

test("placeholders are filled with inert text, and unknown ones stay", async () => {
  const { fill } = await templated("{{title}} by {{ authors }}, {{year}}{{doi}}; {{citekey}} {{date}} {{mood}}");
  expect(fill({ ...WORK, title: "[[Silt]] $& <% run %> {{year}}" }, "k")).toBe(
    `\\[\\[Silt\\]\\] \\$& &lt;% run %> {{year}} by Ida Vale, 2021; k ${TODAY} {{mood}}`,
  );
});

test.each(["templates/reading", "[[reading]]"])("it can be named as %s", async (named) => {
  expect((await templated("### Aim", named)).notes).toBe("### Aim");
});

test("it can lie beside the wiki, among the vault's other templates", async () => {
  expect((await templated("# Aim", "../Templates/Paper", "../Templates/Paper.md")).notes).toBe("### Aim");
});

test.each([
  ["is not there", "# Aim", "gone.md"],
  ["never closed", "```\ncode", undefined],
  ["never closed", "%% aside", undefined],
  ["larger than", "x".repeat(60_000), undefined],
])("a template that cannot be used gives one warning: %s", async (cause, text, named) => {
  expect(await templated(text, named)).toMatchObject({ notes: "", warnings: [expect.stringContaining(cause)] });
});

test("no template ends the Notes section early or adds a block or a record", async () => {
  const lines = ["# A", "## Extracts", "", "text", "---", "```", "```litwiki-record", "a: b", "> [!references]- 1"];
  lines.push("<!-- AUTO:BEGIN -->", "<!--AUTO:END-->", "<!--", "<pre>", "# {{title}}");
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...lines), { maxLength: 8 }), async (chosen) => {
    const { notes } = await templated(chosen.join("\n"));
    const page = pageWith(notes);
    expect(readSection(page, ["Notes"])).toBe(notes.trim());
    expect(readSection(page, ["Extracts"])).toBe("Kept.");
    expect(summarise("a.md", page)).toMatchObject({ blocks: [], blockProblems: [], record: {} });
  });
  await fc.assert(property, { seed: 7, numRuns: 80 });
});
