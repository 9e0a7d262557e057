import { wordSet } from "../../text/collections";

/** "name character name character…" as a map. */
function table(pairs: string): Map<string, string> {
  const words = pairs.trim().split(/\s+/);
  return new Map(words.flatMap((word, index) => (index % 2 === 0 ? [[word, words[index + 1] ?? ""] as const] : [])));
}

/** The combining mark of each accent command. */
export const ACCENTS = table(`
  \` \u0300 ' \u0301 ^ \u0302 ~ \u0303 = \u0304 u \u0306 . \u0307 " \u0308 h \u0309 r \u030a H \u030b v \u030c
  G \u030f d \u0323 c \u0327 k \u0328 b \u0331 t \u0361 textcommabelow \u0326 textsubdot \u0323
  grave \u0300 acute \u0301 hat \u0302 tilde \u0303 bar \u0304 breve \u0306 dot \u0307 ddot \u0308 check \u030c`);

const CYRILLIC = table(`
  a а b б v в g г d д e е yo ё zh ж z з i и ishrt й k к l л m м n н o о p п r р s с t т u у f ф h х c ц ch ч sh ш
  shch щ hrdsn ъ ery ы sftsn ь erev э yu ю ya я ii і yi ї ie є gup ґ`);

/** Letters and signs of running text. As in TeX, the space that ends such a command is not printed. */
export const TEXT_SYMBOLS = new Map([
  ...table(`
    aa å AA Å ae æ AE Æ oe œ OE Œ o ø O Ø l ł L Ł ss ß SS SS i ı j ȷ dh ð DH Ð dj đ DJ Đ th þ TH Þ ng ŋ NG Ŋ ij ĳ IJ Ĳ
    textendash – endash – textemdash — emdash — hyphen - texthyphen - nobreakdash - textminus − slash / textslash /
    textbackslash \\ backslash \\ textasciitilde ~ texttildelow ~ textasciicircum ^ textasciigrave \` textunderscore _
    textasciiacute ´ textasciimacron ¯ textasciidieresis ¨ textbraceleft { textbraceright } lbrace { rbrace }
    lbrack [ rbrack ] textless < textgreater > textbar | textdollar $ textpercent % textnumbersign # textampersand &
    textquoteleft ‘ textquoteright ’ lq ‘ rq ’ textquotedblleft “ textquotedblright ” textquotesingle ' textquotedbl "
    dq " quotedblbase „ glqq „ grqq “ quotesinglbase ‚ glq ‚ grq ‘ guillemotleft « guillemotright » guillemetleft «
    guillemetright » flqq « frqq » guilsinglleft ‹ guilsinglright › textexclamdown ¡ textquestiondown ¿
    textdegree ° texttimes × textdiv ÷ textpm ± textmu μ textohm Ω textcelsius ℃ textperthousand ‰
    textperiodcentered · textbullet • textasteriskcentered * textprime ′ textonehalf ½ textonequarter ¼
    textthreequarters ¾ textonesuperior ¹ texttwosuperior ² textthreesuperior ³ textordfeminine ª textordmasculine º
    textrightarrow → textleftarrow ← textlangle ⟨ textrangle ⟩ textsection § textparagraph ¶ textnumero №
    textsterling £ pounds £ texteuro € euro € textyen ¥ textcent ¢ textdagger † textdaggerdbl ‡
    addcomma , addcolon : addsemicolon ; adddot . addperiod . addslash /`),
  ...[...CYRILLIC].flatMap(([name, letter]): [string, string][] => [
    [`cyr${name}`, letter],
    [`CYR${name.toUpperCase()}`, letter.toUpperCase()],
  ]),
]);

const GREEK = table(`
  alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ lambda λ mu μ
  nu ν xi ξ pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
  Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω`);

/** Signs that stand for a word. Whoever typed a space after one meant it. */
export const WORD_SYMBOLS = new Map([
  ...[...GREEK].flatMap(([name, letter]) => ["", "text", "up"].map((prefix) => [prefix + name, letter] as const)),
  ...table(`
    ldots … dots … textellipsis … cdots ⋯ S § P ¶ dag † ddag ‡ copyright © textcopyright © textregistered ®
    texttrademark ™ times × pm ± mp ∓ div ÷ cdot · circ ∘ degree ° deg ° sim ∼ simeq ≃ approx ≈ equiv ≡ propto ∝
    le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ ll ≪ gg ≫ lt < gt > lesssim ≲ gtrsim ≳ to → rightarrow → leftarrow ←
    leftrightarrow ↔ Rightarrow ⇒ infty ∞ partial ∂ nabla ∇ ell ℓ hbar ℏ prime ′ langle ⟨ rangle ⟩ sqrt √ surd √
    in ∈ ast * star ⋆ bullet • odot ⊙ sun ☉ oplus ⊕ otimes ⊗ perp ⊥ parallel ∥ mid | vert | micron μm
    TeX TeX LaTeX LaTeX LaTeXe LaTeX2ε BibTeX BibTeX`),
]);

export const SPACES = wordSet("space nobreakspace addspace quad qquad enspace thinspace newline linebreak hfill item");

/** Commands that print nothing. */
export const SILENT = wordSet(`
  em it bf rm sc sf sl tt cal up itshape bfseries scshape upshape slshape mdseries rmfamily sffamily ttfamily
  normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge boldmath unboldmath relax
  protect xspace unskip ignorespaces noindent raggedright centering allowbreak nobreak break leavevmode cyrchar cyr
  selectfont displaystyle left right emph textit textbf textrm textsc textsf textsl texttt textup textnormal text
  mbox hbox mathrm mathit mathbf mathsf mathcal mathbb underline NoCaseChange MakeUppercase MakeLowercase`);

/** Commands whose first argument is not text to read. */
export const HIDE_ARGUMENT = wordSet(`
  href noopsort noop SortNoop sortnoop phantom vphantom hphantom hspace vspace label index color textcolor
  foreignlanguage selectlanguage fontencoding begin end raisebox ding`);

export const VERBATIM = wordSet("url nolinkurl path doi");
