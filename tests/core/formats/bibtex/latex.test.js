import { latexToPlain } from "../../../../src/core/formats/bibtex/latex";
import { workWith } from "./entries";

const t = String.raw;

test("import.latex-to-plain: title, venue, abstract, names and keywords become Unicode", () => {
  const tex = t`{\"O}l \& \emph{sable}`;
  const work = workWith(`title={${tex}}, journal={${tex}}, abstract={${tex}}, keywords={${tex}}, author={{${tex}}}`);
  expect([work.title, work.venue, work.abstract, work.keywords[0], work.authors[0].family]).toEqual(
    Array(5).fill("Öl & sable"),
  );
});

test.each([
  [t`{Tom{\'{e}} Vi{\~{n}}as}`, "Tomé Viñas"],
  [t`Z\"ank Mart\'{\i}n Mart\'\i n \c ca \v{S}\H o`, "Zänk Martín Martín ça Šő"],
  [t`Nguy{\~{\^e}}n`, "Nguyễn"],
  [t`S\o ren {\AA}s Stra\ss e {\L}{\'o}d\'z`, "Søren Ås Straße Łódź"],
  [t`at 2 \AA resolution`, "at 2 Å resolution"],
  [t`\cyrchar\CYRM\cyrchar\cyri\cyrchar\cyrr`, "Мир"],
  [t`a--b---c\textendash{}d\hyphen{}e-{}-f`, "a–b—c–d-e--f"],
  ["``Silt'' and `mud's edge' aren't", "“Silt” and ‘mud's edge’ aren't"],
  [t`\enquote{Fine \textbf{silt}} {\em in} \textsc{situ}`, "“Fine silt” in situ"],
  [t`\_ \$ \% \# \& \{a\} \textbackslash{}b \textasciitilde{} \textasciicircum{} \~{}`, t`_ $ % # & {a} \b ~ ^ ~`],
  [t`Fig.~2, about ~5 m\\deep`, "Fig. 2, about ~5 m deep"],
  [
    t`\url{https://example.org/~a--b\_c} or https://example.org/~d`,
    "https://example.org/~a--b_c or https://example.org/~d",
  ],
  [t`\href{https://example.org}{the \emph{site}} \textcolor{red}{now}`, "the site now"],
  [t`\Mudlark is \tool{fast} in \LaTeX too, \pair{one}{two}`, "Mudlark is fast in LaTeX too, one two"],
  [t`{\noopsort{b}}CO\textsubscript{2} in m\textsuperscript{3}, 4\textsuperscript{th}`, "CO₂ in m³, 4th"],
  [t`\verb|a--b| \constructor \toString`, "a--b constructor toString"],
])("%s reads as %s", (tex, plain) => expect(latexToPlain(tex)).toBe(plain));

test.each([
  [t`At $\sqrt{s}$=13 and $a--b_{c}~\'x$`, t`At $\sqrt{s}$=13 and $a--b_{c}~\'x$`],
  [t`$$x^{2}$$ and \(y_1\)`, "$$x^{2}$$ and $y_1$"],
  [t`{\ensuremath{\alpha}} and \ensuremath{x^2}`, "α and $x^2$"],
  [t`From $5 to {\"u}ber $6`, "From $5 to über $6"],
  [t`{\$}\alpha`, "$α"],
  [t`p {$<$} 1 $\backslash$ 2`, t`p < 1 \ 2`],
])("mathematics in %s reads as %s", (tex, plain) => expect(latexToPlain(tex)).toBe(plain));

test.each([
  ["<i>Nereis</i> and CO<sub>2</sub>", "Nereis and CO₂"],
  [t`{\textless}i{\textgreater}Nereis{\textless}/i{\textgreater}`, "Nereis"],
  [t`&lt;i&gt;Nereis&lt;/i&gt; \&amp; &amp;quot;mud&amp;quot;`, 'Nereis & "mud"'],
  ['In <math Display="inline"> <mi>Ga</Mi> <mi>N</Mi> </Math> films', "In GaN films"],
  ["Slip of <a> dislocations at 0 < x > 1, R&D", "Slip of <a> dislocations at 0 < x > 1, R&D"],
])("HTML in %s reads as %s", (tex, plain) => expect(latexToPlain(tex)).toBe(plain));

test("an abstract keeps its paragraphs", () => {
  expect(workWith("abstract = {One\n  line.\n\n Two.\\par Three. <p>Four.</p>}").abstract).toBe(
    "One line.\n\nTwo.\n\nThree.\n\nFour.",
  );
});
