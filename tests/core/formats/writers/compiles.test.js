import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeWith } from "../../../support/programs";
import { AWKWARD, written } from "./items";

const folder = mkdtempSync(join(tmpdir(), "litwiki-tex-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function run(program, ...argv) {
  const { status, stdout, stderr } = spawnSync(program, argv, { cwd: folder, encoding: "utf8" });
  return { status, output: stdout + stderr };
}

/** Throws when a letter has been cut in two. */
function readUtf8(name) {
  return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(folder, name)));
}

async function runBibtex(style) {
  writeFileSync(join(folder, "classic.bib"), await written("bibtex", ...AWKWARD));
  writeFileSync(join(folder, `${style}.aux`), `\\citation{*}\n\\bibstyle{${style}}\n\\bibdata{classic}\n`);
  return run("bibtex", style);
}

describeWith("bibtex", "texlive-base", () => {
  test.each(["plain", "abbrv", "alpha"])("formats every awkward entry in the style %s", async (style) => {
    const { status, output } = await runBibtex(style);
    const complaints = output
      .split("\n")
      .filter((line) => /^Warning|error|---line/.test(line) && !line.includes("bare"));
    expect([status, complaints]).toEqual([0, []]);
    expect(readUtf8(`${style}.bbl`).match(/\\bibitem/g)).toHaveLength(AWKWARD.length);
  });
});

describeWith("latex", "texlive-latex-base", () => {
  test("typesets what bibtex made of them", async () => {
    await runBibtex("abbrv");
    // The page's own fonts would have to be generated for a dollar sign, which takes seconds.
    const preamble = "\\documentclass{article}\\def\\${S}";
    writeFileSync(join(folder, "paper.tex"), `${preamble}\\begin{document}\\input{abbrv.bbl}\\end{document}`);
    const { status, output } = run("latex", "-interaction=nonstopmode", "-no-shell-escape", "paper");
    expect([output.match(/^!.*\n.*/gm), status]).toEqual([null, 0]);
  }, 60_000);
});

describeWith("biber", "biber", () => {
  test("reads every awkward entry of the BibLaTeX without a complaint", async () => {
    writeFileSync(join(folder, "modern.bib"), await written("biblatex", ...AWKWARD));
    const { status, output } = run("biber", "--tool", "--output-file", "read.bib", "modern.bib");
    expect([output.match(/^(?:WARN|ERROR).*/gm), status]).toEqual([null, 0]);
    expect(readUtf8("read.bib").match(/^@/gm)).toHaveLength(AWKWARD.length);
  }, 60_000);
});
