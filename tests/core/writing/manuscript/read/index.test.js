import fc from "fast-check";
import { isManuscriptType, readManuscript, writtenAs } from "../../../../../src/core/writing/manuscript/read";
import { Refusal } from "../../../../../src/core/refusal";
import { SYNTAX, keysOf, latex, markdown, readFiles, textAt } from "./reading";

const READERS = { markdown, latex };

test("a manuscript is Markdown, plain text or LaTeX", () => {
  expect(["a.md", "a.markdown", "a.qmd", "a.Rmd", "a.txt", "a/b.TEX"].every(isManuscriptType)).toBe(true);
  expect(["a.pdf", "a.docx", "md"].some(isManuscriptType)).toBe(false);
});

test("a main file that is missing or not text is refused", async () => {
  await expect(readManuscript("a.md", async () => null, SYNTAX)).rejects.toThrow(Refusal);
  await expect(markdown("%PDF-1.7")).rejects.toThrow("not text");
  await expect(markdown(new Uint8Array(99).fill(1))).rejects.toThrow("not text");
});

test.each(["latin1", "utf16le"])("a file in %s is decoded", async (encoding) => {
  expect(keysOf(await readFiles({ "a.md": Buffer.from("So Müller (2021) says.", encoding) }))).toEqual([
    "Müller (2021)",
  ]);
});

test("a carriage return alone ends a line", async () => {
  const text = "% old\r\\cite{a}";
  expect(await latex(text)).toMatchObject({
    citations: [{ key: "a", line: 2 }],
    files: new Map([["draft.tex", text]]),
  });
});

describe.each([
  [
    "markdown",
    [
      "Silt [@a, p. 3].",
      "[[b|B]] says “it fell\nby half”.",
      "> Sand stays.\n> Mud too. [@c]",
      "é😀 lib:d",
      "<!-- @x -->",
      "# Head",
      "It is[^1] so.",
      "\n[^1]: See @e.\n",
      "Vale\n(2021)",
    ],
  ],
  [
    "latex",
    [
      "Silt \\cite[3]{a,\n b}.",
      "\\citet{c} says ``it fell % no\nby half''.",
      "\\begin{quote}\nSand stays.\n\\end{quote}",
      "é😀",
      "% \\cite{x}\n",
      "\\footnote{\\cite{d}}",
      "$a\nb$",
    ],
  ],
])("in %s", (format, pieces) => {
  const read = READERS[format];
  const outline = ({ citations, quotations, sentences }) =>
    [...citations, ...quotations, ...sentences].map(({ line, key, text, credit }) => [line, key, text, credit]);

  test("offsets point at what they say, and CRLF and a byte order mark change nothing else", () => {
    const part = fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(" ", "\n", "\n\n"));
    const property = fc.asyncProperty(fc.array(part, { maxLength: 10 }), async (parts) => {
      const text = parts.flat().join("");
      const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
      const found = await read(windows);
      expect(found.files.get(found.path)).toBe(windows);
      expect(outline(found)).toEqual(outline(await read(text)));
      for (const citation of found.citations) {
        expect(textAt(found, citation).replace("\r\n", " ")).toBe(citation.key);
        expect(windows.slice(0, citation.from).split("\n")).toHaveLength(citation.line);
      }
      for (const quotation of found.quotations) expect(textAt(found, quotation)).toContain(quotation.text.slice(0, 4));
    });
    return fc.assert(property, { seed: 5, numRuns: 100 });
  });

  test("no jumble of marks throws, or gives a range outside the file", () => {
    const marks =
      "“ ” \" ' ` `` '' [ ] [[ ]] ( ) { } ^[ [^1] [^1]: > $ % %% \\ @a . — \ufdd0 \ufdd1 \\cite \\footnote{ \\enquote{ \\textcquote{a} \\epigraph{ \\begin{quote} \\end{quote} \\bibitem{a} \\iffalse \\fi \\def\\a \\verb 2021";
    const token = fc.constantFrom(...marks.split(" "), ...pieces, " ", "\n", "\n\n", "\n# References\n", "\n1. ");
    const property = fc.asyncProperty(fc.array(token, { maxLength: 40, size: "max" }), async (tokens) => {
      const text = tokens.join("");
      const { citations, quotations, sentences, entries } = await read(text);
      const spots = [...citations, ...quotations, ...sentences, ...entries];
      expect(spots.filter(({ from, to }) => !(0 <= from && from <= to && to <= text.length))).toEqual([]);
    });
    return fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test("corrected words read back as they were given", () => {
    const words =
      "silt 1.5% R&D $5 a*b *c* x_1 _y_ #3 #tag [sic] [a](b) [[c]] @d <b> ~5 {e} a\\b -- – … $p<0.05$ Müller's “old” 50%% a^2 ==";
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 6 }),
      async (chosen) => {
        const plain = ["it", ...chosen, "fell"].join(" ");
        const { quotations, citations } = await read(`So “${writtenAs(format, plain)}” there.`);
        expect([quotations.map(({ text }) => text), citations]).toEqual([[plain], []]);
      },
    );
    return fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

test("only what would act is escaped", () => {
  expect(writtenAs("latex", "1.5% of R&D, $x_1$")).toBe("1.5\\% of R\\&D, $x_1$");
  expect(writtenAs("markdown", '1.5% [of it] is "a*b"')).toBe("1.5% [of it] is “a\\*b”");
});
