import { keysOf, latex, readFiles, textAt } from "./reading";

const tex = String.raw;

describe("citations", () => {
  test.each([
    ["natbib", tex`\citep*[see][p.~4]{a,b} \Citet{c} \citeauthor {d} \citealp[{[4]}]{e}`, "a b c d e"],
    ["biblatex", tex`\parencites(all)()[1]{a}[see][2]{b} \footcite{c}{\em x} \volcite{3}[4]{d}`, "a b c d"],
    ["apacite and REVTeX", tex`\citeA<see>[4]{a} \cite{[See ]b,*[and ][ too]c,*d}`, "a b c d"],
    ["csquotes", tex`\textcquote[4]{a}{x} \foreignblockcquote{german}{b}[.]{y} \blockquote[\cite{c}]{z}`, "a b c"],
    ["keys over several lines", "\\cite{a, % was b\n  c,\n d}", "a c d"],
    ["no setting", tex`\setcitestyle{round} \citestyle{acm} \citetext{priv} \defcitealias{a}{I} \excited{b}`, ""],
    ["no comment", "5\\% \\cite{a} \\\\% \\cite{b}\n\\url{example.org/a%20b} \\cite{c}", "a c"],
    [
      "no verbatim text",
      tex`\verb|\cite{a}| \begin{lstlisting}\cite{b}\end{lstlisting}\begin{comment}\cite{c}\end{comment}`,
      "",
    ],
    [
      "no false branch",
      tex`\iffalse \ifx ab \cite{a}\else\fi \cite{b} \else \cite{c} \fi \let\ifdraft\iffalse \cite{d}`,
      "c d",
    ],
    ["nothing after the end", "\\cite{a}\n\\end{document}\n\\cite{b}", "a"],
    [
      "wrappers",
      tex`\newcommand{\pg}[2]{(\citealp[#2]{#1})}\def\see#1{see \cite{#1}}\let\cp\citep \pg{a}{4} \see{b} \cp[5]{c}`,
      "a b c",
    ],
    ["a fixed citation only when it is used", tex`\newcommand{\V}{\citet{a}}\newcommand{\M}{\citet{b}} \V and \V`, "a"],
    ["nothing that the document's own command drops", tex`\newcommand{\cut}[1]{} \cut{\cite{a}} \cite{b}`, "b"],
    [
      "captions, tables and formulas",
      tex`\caption{\cite{a}} \multicolumn{2}{c}{\cite{b}} $x \overset{\cite{c}}{=} y$`,
      "a b c",
    ],
  ])("it reads %s", async (_, text, keys) => expect(keysOf(await latex(text)).join(" ")).toBe(keys));

  test("the last note is the last key's locator, and nocite is silent", async () => {
    const { citations } = await latex(tex`\citep[see][pp.~3--4]{a,b} \citep[see][]{c} \nocite{*}`);
    expect(citations.map(({ locator }) => locator?.text)).toEqual([undefined, "pp. 3–4", undefined, undefined]);
    expect(citations.at(-1)).toMatchObject({ key: "*", isSilent: true });
  });
});

test("a bibitem is an entry, and its title no quotation", async () => {
  const read = await latex(
    "\\begin{thebibliography}{9}\n\\bibitem[V(2021)]{vale} I.~Vale.\n\\newblock ``Silt,'' 2021.\n\n\\bibitem{moor} B. M\\\"oor.\n\\end{thebibliography} End.",
  );
  expect(read.entries).toMatchObject([
    { key: "vale", text: "I. Vale. “Silt,” 2021.", line: 2 },
    { key: "moor", text: "B. Möor." },
  ]);
  expect(read.quotations).toEqual([]);
});

describe("a document in several files", () => {
  test("they are read in order, with the definitions of any", async () => {
    const read = await readFiles({
      "t/main.tex": tex`\def\dir{ch}\input{macros}\cite{a}\include{\dir/one}\import{app/}{x}\subfile{sub/s}\input end \cite{z}`,
      "t/macros.tex": tex`\newcommand\cf[1]{cf.~\cite{#1}}`,
      "t/ch/one.tex": tex`\cf{b}\input{ch/two.tex}`,
      "t/ch/two.tex": "\n\\cite{c}",
      "t/app/x.tex": tex`\input{y}`,
      "t/app/y.tex": tex`\cite{d}`,
      "t/sub/s.tex": tex`\documentclass[../main]{subfiles}\cite{e}`,
      "t/end.tex": tex`\cite{f}`,
    });
    expect([keysOf(read).join(""), read.faults, read.files.size]).toEqual(["abcdefz", [], 8]);
    expect(read.citations[2]).toMatchObject({ path: "t/ch/two.tex", line: 2 });
  });

  test("what cannot be read is a fault at its command", async () => {
    const read = await readFiles({
      "main.tex":
        "\\input{gone}\n\\input{main}\n\\input{/a/b}\n\\input{blob}\n% \\input{old}\n\\input{f.pgf}\\InputIfFileExists{x}{}{}",
      "blob.tex": new Uint8Array(50).fill(1).fill(0, 0, 20),
    });
    expect(read.faults.map(({ message }) => /not found|itself|plain path|not text/.exec(message)[0])).toEqual([
      "not found",
      "itself",
      "plain path",
      "not text",
    ]);
    expect(textAt(read, read.faults[0])).toBe("\\input{gone}");
  });

  test("a chain ends at twenty levels", async () => {
    const read = await readFiles(
      Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${n}.tex`, `\\input{${n + 1}}`])),
    );
    expect([read.files.size, read.faults.length]).toEqual([21, 1]);
  });
});
