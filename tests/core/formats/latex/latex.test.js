import fc from "fast-check";
import { readDocument } from "../../../../src/core/formats/read-document";
import { latexSource, marked } from "../../../support/documents";

const tex = String.raw;
const read = (options) => readDocument(latexSource(options), "main.tex").reading;
const bodyOf = (body, preamble) => marked(read({ body, preamble })).slice(5);

test("A source gives its title, date, DOI, abstract and keywords", () => {
  const reading = read({ preamble: tex`\doi{10.5555/silt_4}\keywords{silt \sep tidal flux}` });
  expect([reading.completeness, reading.warnings]).toEqual(["full", []]);
  expect(reading.work).toMatchObject({
    title: "Tidal transport of fine silt",
    date: "2021-03-04",
    doi: "10.5555/silt_4",
    abstract: "We measured silt in an estuary. Flux fell by 1.5% per kilometre.",
    keywords: ["silt", "tidal flux"],
  });
});

test.each([
  tex`Ida Vale\thanks{Of Mud, and Sand}\\ Mud University \and Bj\"orn ter Moor\\ Delft`,
  tex`Ida Vale\inst{1,2} \and Bj{\"o}rn ter Moor\orcidID{0000-0000}`,
  tex`\IEEEauthorblockN{Ida Vale}\IEEEauthorblockA{Mud Lab\\ Leith}\and\IEEEauthorblockN{Björn ter Moor}`,
  tex`\textbf{Ida Vale}$^{1,2}$ \quad \textbf{Bj\"{o}rn ter~Moor}$^2$\\ $^1$Mud University`,
  tex`Ida Vale}\affiliation{Mud University}\author[2]{\fnm{Björn} \sur{ter Moor}`,
  tex`Ida Vale, Björn ter Moor, Mud Institute, Leith, Scotland`,
])("The authors of %s are read without their affiliations", (author) => {
  expect(read({ author }).work.authors).toEqual([
    { family: "Vale", given: "Ida" },
    { family: "ter Moor", given: "Björn" },
  ]);
});

test("The document's macros are put back, in text and in mathematics", () => {
  const preamble = tex`\newcommand{\ours}{SiltNet\xspace}\newcommand\load[2][kg]{#2~#1}\def\R{\mathbb{R}}`;
  expect(bodyOf(tex`\ours moved \load{3} and \load[t]{4} over $x \in \R$2 --- twice.`, preamble)).toEqual([
    tex`body: SiltNet moved 3 kg and 4 t over $x \in \mathbb{R}$2 — twice.`,
  ]);
});

test("A command that is redefined in terms of its old self is not taken for an endless one", () => {
  const preamble = tex`\let\oldvec\vec \renewcommand{\vec}[1]{\oldvec{\mathbf{#1}}}`;
  expect(bodyOf(tex`Flux is $\vec{q}$.`, preamble)).toEqual([tex`body: Flux is $\vec{\mathbf{q}}$.`]);
});

test("Comments and false branches are not the paper's words", () => {
  const body = tex`Kept % gone
\iffalse gone \ifx\a\b gone \fi \else also \fi \ifdraft gone\fi kept at \url{https://example.org/a%20b}.
\begin{comment}gone\end{comment}`;
  expect(bodyOf(body, tex`\newif\ifdraft`)).toEqual(["body: Kept also kept at https://example.org/a%20b."]);
});

test("Citations, footnotes, captions, tables and lists keep their roles", () => {
  const body = tex`As \citet{moor} found\footnote{In spring.}, silt moves~\cite[p.~3]{moor} (Table~\ref{t}).
\begin{table}[h]\caption{Loads}\label{t}\begin{tabular}{ll}\hline Site & Load\\ A & 7\end{tabular}\end{table}
\begin{itemize}\item One\item Two\end{itemize}
\begin{align}a&=b\label{e}\end{align}
\begin{thebibliography}{9}\bibitem[Moor(2019)]{moor} B.~Moor. \newblock {\em Flux}. 2019.\end{thebibliography}`;
  expect(bodyOf(body)).toEqual([
    "body: As Moor ‹[1]› found‹1›, silt moves ‹[1, p. 3]› (Table 1).",
    "float: Table 1: Loads",
    "float: Site Load",
    "float: A 7",
    "body: One",
    "body: Two",
    tex`body: $\begin{aligned}a&=b\end{aligned}$`,
    "note: In spring.",
    "heading: References",
    "reference: B. Moor. Flux. 2019.",
  ]);
});

test.each([tex`\def\a{\a\a}`, tex`\def\a{x\a}`, tex`\def\a{\b{x}}\def\b#1{\b{#1#1}}`])(
  "The endless macro %s is stopped and named",
  (preamble) => {
    const reading = read({ preamble, body: tex`\a Silt settles.` });
    expect(reading.warnings).toEqual([expect.stringMatching(/expansion of \\[ab] does not end/)]);
    expect(reading.prose).toContain("Silt settles.");
  },
);

test("What a listing of the document's own kind shows is not obeyed", () => {
  const body = tex`\begin{shown}\end{document} 5%\end{shown} Silt settles.`;
  expect(bodyOf(body, tex`\lstnewenvironment{shown}{}{}`)).toEqual([
    tex`float: \end{document} 5%`,
    "body: Silt settles.",
  ]);
});

test("A source that is cut off is partial", () => {
  expect(readDocument(latexSource().replace("\\end{document}", ""), "").reading.completeness).toBe("partial");
});

test("A note that quotes a source is still a note", () => {
  expect(readDocument(`Start with:\n\n${latexSource()}`, "note.md").kind).toBe("clip");
});

test("No arrangement of commands makes the reader throw or leave its own marks", () => {
  const pieces = tex`{ } [ ] $ & #1 \\ \def \a \item \cite \footnote \emph \section \title \iffalse \else \fi \verb \' \begin{itemize} \begin{tabular} \end{itemize} \bibliography silt`;
  const source = fc
    .array(fc.constantFrom(...pieces.split(" ")), { maxLength: 30 })
    .map((each) => latexSource({ body: each.join(" ") }));
  fc.assert(
    fc.property(source, (text) => !/[\ufdd0-\ufdef]/.test(JSON.stringify(readDocument(text, "")))),
    { seed: 4 },
  );
});
