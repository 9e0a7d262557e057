import { fold } from "../../../text/fold";

const squeezed = (text: string): string => fold(text).replace(/[^\p{L}]/gu, "");
const anyOf = (phrases: string): string => `(?:${phrases.split(",").map(squeezed).join("|")})`;

const LIST_NAMES = anyOf(
  "references, reference, reference list, bibliography, literature, literature cited, works cited, works consulted," +
    "cited literature, cited works, cited references, references cited, sources cited, citations, further reading," +
    "suggested reading, suggested readings, recommended reading, bibliographical references," +
    "bibliographic references, primary sources, secondary sources, secondary literature, literatur," +
    "literaturverzeichnis, literaturangaben, literaturhinweise, literaturliste, quellenverzeichnis, schrifttum," +
    "quellen und literatur, quellen und literaturverzeichnis, zitierte literatur, referenzen, bibliographie," +
    "bibliografie, références bibliographiques, ouvrages cités, travaux cités, referencias," +
    "referencias bibliográficas, referencias citadas, bibliografía, bibliografía citada, literatura citada," +
    "obras citadas, referències, riferimenti, riferimenti bibliografici, opere citate, literatuur, literatuurlijst," +
    "referenties, referenser, referencer, referanser, litteratur, litteraturliste, litteraturförteckning, källor," +
    "lähteet, kirjallisuus, literatura, piśmiennictwo, použitá literatura, seznam literatury, irodalom," +
    "irodalomjegyzék, hivatkozások, kaynaklar, kaynakça, daftar pustaka, daftar rujukan, referensi," +
    "tài liệu tham khảo, литература, список литературы, библиография, библиографический список, література," +
    "список літератури, список использованных источников, список використаних джерел, βιβλιογραφία, αναφορές," +
    "参考文献, 參考文獻, 引用文献, 文献, 참고문헌, المراجع, منابع, מקורות",
);
const QUALIFIER = anyOf(
  "list of, selected, select, main, main text, methods, methods only, supplementary, supplemental, supporting," +
    "additional, appendix, general, extended, SI, online, e, data, key",
);
const NOTE_NAMES = anyOf(
  "notes, endnotes, footnotes, anmerkungen, endnoten, notas, note, noten, przypisy, примечания, 注",
);
const LIST_HEADING = new RegExp(
  `^${QUALIFIER}?(?:${NOTE_NAMES}(?:and|et|y|e)?)?${LIST_NAMES}` +
    `(?:(?:and)?(?:${LIST_NAMES}|${NOTE_NAMES}|links)|for(?:the)?(?:methods|chapter|appendix|suppl[a-z]+))?$`,
  "u",
);
const NOTES_HEADING = new RegExp(`^${NOTE_NAMES}$`, "u");
/** Letter-spaced, the longest name still fits. */
const LONGEST_HEADING = 70;
/** The end of a sentence, leaders, or more words than any of the names has. */
const NO_HEADING = /^[a-z][a-z ]*[.)]$|[,;=%’”]|(?:\. ?){3}|^(?:\S\S+ ){6}/;

/** Whether a line is the heading of a reference list. In a table of contents, a page number follows it. */
export function isListHeading(text: string): boolean {
  if (text.length > LONGEST_HEADING || NO_HEADING.test(text)) return false;
  if (/\d$/.test(text) && !/chapter \d+$/i.test(text)) return false;
  return LIST_HEADING.test(squeezed(text.replace(/^(?:[IVX]{1,5}|[A-H])(?:\. ?| (?=\S\S))/, "")));
}

export function isNotesHeading(text: string): boolean {
  return text.length < 25 && NOTES_HEADING.test(squeezed(text));
}

/** What follows a heading that shares its line with the first entry, or null. */
export function afterRunInHeading(text: string): string | null {
  const match = /^(\p{Lu}[\p{L} ]{7,24}?)(?: ?[:.—–]{1,2} ?(?=[\p{Lu}[(1])| (?=\[1\]|1\.? \p{Lu}))/u.exec(text);
  return match?.[1] && isListHeading(match[1]) ? text.slice(match[0].length) : null;
}

const SECTION = new RegExp(
  "^(?:(?:[a-h]|[ivx]{1,4}|\\d{1,2})\\.? )?(?:appendix|appendices|anhang|annexe?s?|anexos?|apendices?|" +
    "acknowledge?ments?|danksagung|remerciements|agradec?imi?entos|funding|disclosures?|disclaimer|abbreviations|" +
    "(?:supplementary|supplemental|supporting|additional) (?:\\w+ ?){1,3}|extended data|online methods|" +
    "authors?['’]?s? (?:contributions?|information|details|biograph\\w+|address\\w*|notes?|affiliations?)|" +
    "about the authors?|biograph(?:y|ies|ical \\w+)|notes on contributors?|(?:competing|conflicts? of) (?:\\w+ ){0,1}" +
    "interests?(?: statement)?|(?:data|code) (?:availability|accessibility)(?: statement)?|correspondence|" +
    "(?:figure|table) (?:legends?|captions?)|legends?(?: to figures)?|tables?|figures?|tables and figures|index)" +
    "(?: [a-z\\d]{1,2})?(?:$| ?[:.—–])",
);
const NOTICE = new RegExp(
  "^(?:©|\\(c\\) \\d|c ?(?:©|\u20dd)|Copyright\\b|Publisher['’]?s [Nn]ote|Disclaimer/|Open Access\\b.{0,2}This|" +
    "Acknowledge?ments?\\b|ACKNOWLEDGE?MENTS?\\b|APPENDIX\\b|Appendix [A-Z\\d]\\b|Author [Cc]ontributions|" +
    "Supplementary [Ii]nformation (?:is|acc)|Competing (?:financial )?interests|Conflict of [Ii]nterest [Ss]tatement|" +
    "(?:How to cite|Cite this|To cite this|Please cite|Citation:)|Submit your (?:next )?manuscript|Ready to submit|" +
    "\\(?(?:Manuscript r|Paper r|R)eceived(?::| on| for| \\d| [A-Z][a-z]+\\.? \\d)|(?:Accepted|Submitted|Revised):? " +
    "(?:\\d|[A-Z][a-z]+ \\d)|Recebido|Recibido|Eingegangen|Reçu le|(?:Handling|Associate|Communicating) [Ee]ditor|" +
    "Communicated by|This (?:article|work) is (?:licensed|distributed|an open)|E-?mail(?: address)?:|" +
    "Springer Nature (?:remains|or its)|Reprints and permission|Correspondence and requests|" +
    "(?:Table|TABLE|Fig\\.|FIG\\.|Figure|FIGURE) ?(?:[A-Z]?\\d{1,2}|[IVX]{1,4})(?:$|[.:|]| [A-Z|]))",
);

/** The same words can open a line in the middle of a title. */
export function breaksOff(above: string, text: string): boolean {
  return opensOtherMatter(text) && !/(?:[,;:&]|[\p{L}][-–]| \p{Ll}{1,12})$/u.test(above.slice(-20));
}

/** Whether a line opens something that is often printed after a list, or in the midst of one. */
export function opensOtherMatter(text: string): boolean {
  return NOTICE.test(text) || (/^[\p{Lu}\d]/u.test(text) && SECTION.test(fold(text.slice(0, 60))));
}
