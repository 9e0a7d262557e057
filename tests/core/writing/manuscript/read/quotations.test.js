import { keysOf, latex, markdown, textAt } from "./reading";

const tex = String.raw;
const textsOf = ({ quotations }) => quotations.map(({ text }) => text);
const creditsOf = ({ quotations }) => quotations.map((each) => [each.credit, ...keysOf(each)].join(" ").trim());

describe("the words", () => {
  test.each([
    ["“a b” \"c d\" ‘e f’ 'g h' „i j“ « k l » »m n« ``o p''", ["a b", "c d", "e f", "g h", "i j", "k l", "m n", "o p"]],
    ["他说：“泥沙上移。”又说「潮水很急」。", ["泥沙上移。", "潮水很急"]],
    ["It's the authors' view of the '90s, and Vale’s.", []],
    ["‘the authors’ claim isn’t true’", ["the authors’ claim isn’t true"]],
    ['“the “old” and ‘new’ silt” and "the "old" silt"', ["the “old” and ‘new’ silt", 'the "old" silt']],
    ['A 5" pipe, "a 3" core broke" and "it rose by 15" in all.', ['a 3" core broke', "it rose by 15"]],
    ['A “stray mark. Then “real words”. A "stray one. Then a 5" pipe.', ["real words"]],
    ["‘the authors’\u00a0claim’ and ‘the authors’\nview’", ["the authors’ claim", "the authors’ view"]],
    ["“One paragraph\n\nand another”", []],
    ["“It fell.\nIt rose.”", ["It fell. It rose."]],
    [
      "“*a* __b__ [c](https://example.org) [[x|d]][^1] e [@k], f_g \\* $x_1 * y$ [sic] `h` &amp; %%no%% i”",
      ["a b c d e, f_g * $x_1 * y$ [sic] h & i"],
    ],
    ["“as Moor (2019) and [3] say of it” [@vale]", ["as Moor (2019) and [3] say of it"]],
    ['[a](https://example.org "A title") <span class="b">c</span> `"d"`', []],
    ["> It fell\nand rose.\n>\n> Then it stayed. (p. 4)", ["It fell and rose. Then it stayed."]],
    ['> "It fell." — Vale, *Silt*', ["It fell."]],
    ["> [!note] Mine\n> It is “odd”.\n\n> **Note:** mine too [@a].", ["odd"]],
  ])("Markdown's %j gives %j", async (text, expected) => expect(textsOf(await markdown(text))).toEqual(expected));

  test.each([
    [
      "``1.5\\% of M\\\"uller's~silt -- \\emph{all} \\dots{} $p<0.05$ [sic]''",
      ["1.5% of Müller's silt – all … $p<0.05$ [sic]"],
    ],
    ["``a\\footnote{``b''} c \\cite{k}, d% e\n  f''", ["a c, df", "b"]],
    ["`one' and ``the `old''' and $f''$ and na\\\"ive", ["one", "the ‘old’"]],
    ['"`eins"\' \\glqq zwei\\grqq{}', ["eins", "zwei"]],
    [tex`\enquote{a \enquote*{b} \textelp{} \textins{c}} \foreignquote{german}{d}`, ["a “b” … [c]", "d"]],
    ["``curled by an editor’’", ["curled by an editor"]],
    [tex`\newcommand{\net}{SiltNet\xspace}\enquote{\net won}`, ["SiltNet won"]],
    [
      tex`\begin{quotation}\small\singlespacing It fell.\\ It rose. \hfill (Vale, 2021)\end{quotation}`,
      ["It fell. It rose."],
    ],
  ])("LaTeX's %j gives %j", async (text, expected) => expect(textsOf(await latex(text))).toEqual(expected));

  test("the range leaves out the marks and the attribution", async () => {
    const read = await markdown("As Vale says, “*silt* moves” [@a].\n\n> Sand\n> stays. [@b]");
    expect(read.quotations.map((each) => textAt(read, each))).toEqual(["*silt* moves", "Sand\n> stays."]);
    expect(read.quotations).toMatchObject([
      { lead: "As Vale says,", isBlock: false },
      { isBlock: true, line: 3 },
    ]);
  });

  test("the range holds both halves of any markup", async () => {
    const read = await latex("``{\\em silt} is \\emph{fine}'' and \\glqq{}\\\"Uber\\grqq{}");
    expect(read.quotations.map((each) => textAt(read, each))).toEqual(["{\\em silt} is \\emph{fine}", '\\"Uber']);
  });

  test("terms and titles are marked", async () => {
    const { quotations } = await markdown(
      "“fluid mud”, “The Transport of Fine Silt”, the paper “How silt moves upstream”, “silt moves far upstream”",
    );
    expect(quotations.map(({ isScareOrTitle }) => isScareOrTitle)).toEqual([true, true, true, false]);
  });
});

describe("the credit", () => {
  test.each([
    ["Unlike @a, some say “x” [@b; @c], and “y” [@d].", ["attached b c", "attached d"]],
    ["“It fell.” [@a] Others differ [@b].", ["attached a"]],
    ["@a says “It fell.” @b disagrees.", ["sentence a"]],
    ["@a and later @b say “It fell. It rose” at last, as does @c.", ["sentence b a c"]],
    ["Vale et al. (2021, p. 4) say “x”.", ["sentence Vale et al. (2021)"]],
    ['"x"[@a] and “y”<sup>[[b2021]]</sup>', ["attached a", "attached b2021 a"]],
    ["“it fell [@a]”", ["attached a"]],
    ["@a dug. She found “x”. It was “y”.", ["earlier a", ""]],
    ["@a dug.\n\nIt was “x”.", [""]],
    ["- @a dug\n- “x”", [""]],
    ["@a dug. One said “x” (Participant 4).", [""]],
    ["@a dug.\n\nUnlike most, “x” (ibid., 4) for @b.", ["earlier a"]],
    ["It was “x”.[^1] And “y”.[^2]\n\n[^1]: @a, p. 3.\n[^2]: Ibid.", ["attached a", "earlier a"]],
    ["@a says “x”.^[But see [@b].]", ["attached b a"]],
    ["@a dug. It was “x”.[^1]\n\n[^1]: A letter to me.", [""]],
    ["As @a puts it:\n\n> x\n\n@b disagrees.", ["sentence a"]],
    ["@a dug.\n\n> x", ["earlier a"]],
    ["@a quotes a proverb:\n\n> x\n> — A fisherman", [""]],
    ["Unlike @a:\n\n> x\n\n— @b, p. 4", ["attached b"]],
    ["> [!quote] [[vale]]\n> x", ["attached vale"]],
    ["> x [@a]\n>\n> y [@b]", ["attached a", "attached b"]],
  ])("in Markdown's %j is %j", async (text, expected) => expect(creditsOf(await markdown(text))).toEqual(expected));

  test.each([
    ["``It fell.''~\\cite{a} Next \\cite{b}.", ["attached a"]],
    ["\\cite{a} say ``It fell.'' \\cite{b} disagree.", ["sentence a"]],
    ["Vale et al.~\\cite{a} say ``x''.", ["sentence a"]],
    [tex`\citet{a} and \textcquote[4]{b}{x}, \textquote[\cite{c}]{y}`, ["attached b", "attached c"]],
    [tex`It is \enquote{x}.\footnote{\cite[4]{a}.} Next \cite{b}.`, ["attached a"]],
    [tex`\citet{a} writes: \begin{quote}x\end{quote} \citet{b} does not.`, ["sentence a"]],
    [tex`\begin{quote}x\end{quote}\cite{a} The next.`, ["attached a"]],
    [tex`\begin{displaycquote}[4]{a}x\end{displaycquote} \epigraph{y}{\citet{b}}`, ["attached a", "attached b"]],
  ])("in LaTeX's %j is %j", async (text, expected) => expect(creditsOf(await latex(text))).toEqual(expected));
});

test("the sentences are those that cite, with a footnote's citations at its mark", async () => {
  const { sentences } = await markdown(
    "Vale et al. (2021) dug, see p. 4 there. No more. It is “odd” [@b]. Last.[^1]\n\n[^1]: [@c]",
  );
  expect(sentences.slice(0, 3).map((each) => [each.text, keysOf(each), each.hasQuotation])).toEqual([
    ["Vale et al. (2021) dug, see p. 4 there.", ["Vale et al. (2021)"], false],
    ["It is “odd”.", ["b"], true],
    ["Last.", ["c"], false],
  ]);
});
