import { type Row, type Sheet, lettersOf, wordCount } from "./rows";

/** Matched against a row's letters alone, since such labels are often letter-spaced. */
const LABELS = new RegExp(
  "^(?:(?:original|research|regular|review|mini|short|brief|full|length|feature|special|invited|technical|clinical|" +
    "scientific|rapid|systematic|empirical|case|study|data|focus|topical|open|access|free|accepted|author|manuscript|" +
    "articles?|papers?|reports?|letters?|communications?|notes?|reviews|contributions?|investigations?|protocol|" +
    "editorial|commentary|perspectives?|viewpoint|opinion|essay|preprint|draft|section|issue|and|inpress|methodology|" +
    "tothe|editor|journalpreproofs?|uncorrectedproof|checkforupdates|crossmark|sciencedirect|elsevier|springer|" +
    "hhspublic|nihpublic|europepmcfundersgroup|researchgate|articulos?|artigos?|originale?s?|de|revision|revisao|" +
    "originalarbeit|originalien|aufsatze?|beitrage?|forschung|研究论文|論文|原著|论著|综述|総説|研究ノート)){1,6}$",
);
const ABSTRACT =
  "abstract|summary|synopsis|zusammenfassung|kurzfassung|resumen|r[ée]sum[ée]|resumo|riassunto|sommario|samenvatting|" +
  "streszczenie|abstrakt?|sammanfattning|sammendrag|özet|öz|аннотация|резюме|摘要|要旨|概要|抄録|あらまし|초록|요약";
const KEYWORDS =
  "(?:additional|author)?keywords?(?:andphrases)?|indexterms|keyterms|indexwords|subjectheadings|schlüsselwörter|schlagwörter|schlagworte|" +
  "mots-?cl[ée]f?s|palabras-?claves?|palavras-?chaves?|parolechiave|trefwoorden|słowakluczowe|anahtarkelimeler|katakunci|" +
  "ключевыеслова|关键词|關鍵詞|キーワード|주제어";

/** A label may have a space between any two letters. What follows it must not be the rest of a word. */
function labelPattern(names: string): RegExp {
  const spaced = names.replace(/(\[[^\]]+\]\??|[\p{L}-]\??)/gu, "$1 ?");
  return new RegExp(`^[[【]?(?:${spaced})[\\]】]?[\\s:：.—–-]*`, "iu");
}
const [ABSTRACT_LABEL, KEYWORDS_LABEL] = [labelPattern(ABSTRACT), labelPattern(KEYWORDS)];

function after(label: RegExp, text: string): string | null {
  const found = label.exec(text)?.[0];
  // Small capitals come out in lower case, but so does the last word of a sentence.
  if (found === undefined || (/^\p{Ll}/u.test(text) && (found !== text || text.endsWith(".")))) return null;
  const rest = text.slice(found.length);
  if (rest === "" || /[:：.—–\]】\p{Lo}-]\s*$/u.test(found)) return rest;
  return found.endsWith(" ") && (label === KEYWORDS_LABEL || !/^(?:\p{Ll}|OF\b)/u.test(rest)) ? rest : null;
}

/** The rest of a row that opens with the label, or null. */
export const afterAbstractLabel = (text: string): string | null => after(ABSTRACT_LABEL, text);
export const afterKeywordsLabel = (text: string): string | null => after(KEYWORDS_LABEL, text);

/** "Research article", "Open access" and the like. */
export function isLabel(text: string): boolean {
  return text.length < 70 && LABELS.test(lettersOf(text));
}

export function isSectionHeading(text: string): boolean {
  return (
    text.length < 60 &&
    /^(?:\d{1,2}|i)?(?:introduc(?:tion|cion|ao)|introduzione|einleitung|einfuhrung|(?:tableof)?contents|references|bibliography|acknowledge?ments?|preface|maintext|highlights|articleinfo|引言|はじめに)$/.test(
      lettersOf(text),
    )
  );
}

const IMPRINT =
  /https?:|www\.|\S@\S|©|\bdoi\b ?[:.1]|\b[ep]?-?IS[SB]N\b|\barXiv:|\b(?:vol|pp|no)\. ?\d|\bvolume \d|all rights reserved|^(?:received|accepted|revised|published|submitted|copyright)(?::| by|.*\d)|^(?:downloaded|available online|contents lists|to cite|cite (?:this|as)|how to cite|citation:|edited by|editors?:|communicated by|(?:short|running) (?:title|head))(?!\p{L})/iu;

/** Addresses, dates of receipt, rights and the like. */
export function isImprint(text: string): boolean {
  return IMPRINT.test(text);
}

const AFFILIATION =
  /univers[ie]|uniwers|\b(?:institu|istitu|depart[ae]?ment|départ|dipartim|dept\b|facult|fakult|faculd|laborat|labs?\b|school\b|college\b|hospital|cent(?:er|re|ro)\b|academ|division\b|observator|polit[eé]cni|polytech|hochschule|escuela|corporation|inc\b|ltd\b|gmbh|museum|clinic\b|ministry|foundation|CNRS|INRIA)|école|大学|学院|研究所|대학교|университет|институт/i;

export function isAffiliation(text: string): boolean {
  return AFFILIATION.test(text);
}

/** A line of sentences, as opposed to names, addresses and headings. */
export function isProse({ text }: Pick<Row, "text">): boolean {
  if (/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\P{L}]{22,}$/u.test(text)) return /[的了はのを。]/.test(text);
  const plain = text.match(/(?:^| )\p{Ll}{2,}(?=[ ,.;-]|$)/gu)?.length ?? 0;
  return plain >= 4 && plain >= wordCount(text) * 0.55;
}

const COVER =
  /your use of the jstor|see discussions, stats|to cite this (?:version|article)|archive ouverte|open access archive|nutzungsbedingungen|terms (?:and|&) conditions of (?:access|use)|terms of use|view the article online|you may also like|articles you may be interested|this (?:is|was) (?:a|an|the) (?:pdf file|author|accepted|peer.reviewed|repository|self-archived)|follow this and additional|general rights|take.?down policy|citation for (?:the )?published|recommended citation|downloaded from|version of record|permanent link|heinonline|jstor is a|graphical abstract|in brief|uploaded by|submit your article/gi;

/** A sheet that a repository or a publisher has put before the paper. */
export function isCover({ rows, passages }: Sheet): boolean {
  const text = passages.map((passage) => passage.text).join(" ");
  const signs = text.match(COVER)?.length ?? 0;
  return (
    text.length < 3600 &&
    rows.every((row) => !(isSectionHeading(row.text) && /^[\dI. ]*(?:intro|einl)/i.test(row.text))) &&
    signs >= (text.length < 1500 ? 1 : 2)
  );
}
