import type { Range } from "../../../markdown/splice";
import { unique } from "../../../text/collections";
import { matchAt } from "../../../text/patterns";
import type { Citation, Quotation, Sentence } from "../manuscript";
import { divided, groupsAfter, isAttribution, withMarkup, withoutAttribution } from "./attribution";
import { locatorAt } from "./markdown/locators";
import { quotedIn } from "./marks";
import type { Group, Quoted, Scan, SourceFile } from "./scan";
import { NIL, filled, inOrder, indexFrom, outermost, startingIn, trimmed, wordsOf } from "./scan";
import { isScareOrTitle } from "./scare-quotes";
import { paragraphsOf, sentencesOf } from "./sentences";

interface Passages {
  quotations: Quotation[];
  sentences: Sentence[];
}

type Credit = Pick<Quotation, "citations" | "credit">;
/** The mark of a footnote stands for the citations in it. */
type Cited = Group & { isNote?: boolean; isIbid?: boolean };

const IBID = /^[\s\ufdd0.,([]*(?:ibid|ibidem|idem|id\.|ebd|loc\. cit)/i;
/** As in "(Participant 4)": the writer has named a source, though not a work. */
const OTHER_SOURCE = /^[\s\ufdd0.,]*\((?!pp?\.|\d|emphasis|italics|my |our |original)/i;
const BEFORE_PAGE =
  /[\s\ufdd0.,"”’]{0,20}[([](?:[\s\ufdd0]{0,9}(?:ibid|idem|id|ebd)[\s\ufdd0.,:]{1,9})?(?=(?:PDF )?(?:pp?|pages?|S)\b)/iy;
const UNCREDITED: Credit = { citations: [], credit: null };
/** How many citations on either side, and how many characters before, still bear on a quotation. */
const [NEAREST, LEAD] = [8, 1000];

/** The quotations and citing sentences of a file. Footnotes are read apart from the text that they interrupt. */
export function passagesOf(file: SourceFile, scan: Scan): Passages {
  const found: Passages = { quotations: [], sentences: [] };
  const [groups, quoted] = [inOrder(scan.groups), inOrder(scan.quoted)];
  const notes = outermost(scan.footnotes.map(({ body, marks }) => ({ ...body, marks })));
  const isInText = ({ from }: Range): boolean => (notes[indexFrom(notes, from + 1) - 1]?.to ?? 0) <= from;
  const marks = notes.flatMap((note): Cited[] => {
    const own = startingIn(groups, note);
    new Flow(file, scan, own, found).read(note, [], outermost(startingIn(quoted, note)));
    const citations = own.flatMap((group) => group.citations).slice(0, 50);
    const isIbid = IBID.test(scan.prose.slice(note.from, note.from + 40));
    return note.marks.map((mark) => ({ ...mark, citations, isNarrative: false, isNote: true, isIbid }));
  });
  const asides = [...notes, ...marks];
  const text = { ...scan, prose: filled(scan.prose, asides, NIL), wording: filled(scan.wording, asides, NIL) };
  const cited = outermost([...groups, ...marks].filter(isInText));
  const blocks = outermost(quoted.filter(isInText)).flatMap((each) => divided(text.prose, cited, each));
  new Flow(file, text, cited, found).read({ from: 0, to: file.text.length }, scan.cuts, blocks);
  return found;
}

/** Running text: the body of a file, or one footnote. */
class Flow {
  private readonly prose: string;

  constructor(
    private readonly file: SourceFile,
    private readonly scan: Scan,
    private readonly groups: Cited[],
    private readonly found: Passages,
  ) {
    this.prose = scan.prose;
  }

  read(stretch: Range, cuts: readonly number[], marked: Quoted[]): void {
    const paragraphs = paragraphsOf(this.prose, stretch, cuts, marked).filter((paragraph) => {
      const { from, to } = trimmed(this.prose, paragraph);
      return from < to || startingIn(this.groups, paragraph).length > 0;
    });
    let leading: Range[] = [];
    for (const [index, paragraph] of paragraphs.entries()) {
      const own = startingIn(marked, paragraph);
      const next = paragraphs[index + 1];
      const [block] = own;
      if (block?.kind === "block") {
        const isFollowed = next !== undefined && startingIn(marked, next)[0]?.kind !== "block";
        this.block(block, leading, isFollowed ? next : null);
        leading = [];
      } else {
        const leadsIn = next !== undefined && startingIn(marked, next)[0]?.kind === "block";
        leading = this.paragraph(paragraph, own, leadsIn);
      }
    }
  }

  private paragraph(paragraph: Range, marked: Quoted[], leadsIn: boolean): Range[] {
    const groups = startingIn(this.groups, paragraph);
    const quoted = outermost([...marked, ...quotedIn(this.prose, paragraph, groups)]);
    if (groups.length === 0 && quoted.length === 0 && !leadsIn) return [];
    const sentences = sentencesOf(this.prose, paragraph, groups, quoted);
    for (const [index, sentence] of sentences.entries()) {
      const own = startingIn(quoted, sentence);
      for (const each of own) {
        // With a page of its own, it goes on from whichever work the paragraph cited last.
        const before = this.pageAt(each.to) ? { from: paragraph.from, to: sentence.from } : sentences[index - 1];
        this.inline(each, sentence, before);
      }
      this.sentence(sentence, own.length > 0 || (leadsIn && index === sentences.length - 1));
    }
    return sentences;
  }

  private inline(quoted: Quoted, sentence: Range, previous: Range | undefined): void {
    const after = groupsAfter(this.prose, this.groups, { from: quoted.to, to: sentence.to });
    // With a citation after the marks, one inside them is the quoted author's.
    const words = after.length > 0 ? trimmed(this.prose, quoted.inner) : this.wordsOf(quoted);
    const attached = [...this.around(quoted, words), ...after];
    const others = this.nearest(quoted, sentence);
    const credit =
      (attached.some(isCiting)
        ? credited(attached.some(isSure) ? attached : [...attached, ...others], "attached")
        : null) ??
      this.ibid(quoted, attached) ??
      credited(others, "sentence") ??
      (attached.length > 0 || OTHER_SOURCE.test(this.following(quoted)) ? null : this.earlier(previous));
    this.quotation(quoted, words, { from: sentence.from, to: quoted.from }, credit);
  }

  private block(block: Quoted, leading: Range[], next: Range | null): void {
    const words = this.wordsOf(block);
    const [previous, lead] = [leading.at(-2), leading.at(-1)];
    const end = lead && trimmed(this.prose, lead).to;
    const leadsIn = end !== undefined && !/[.!?。|]/.test(this.prose.charAt(end - 1));
    const own = this.around(block, words);
    const attached = own.length > 0 || !next ? own : this.signature(block, next);
    const isSigned = /\p{L}{3}/u.test(this.prose.slice(words.to, block.inner.to));
    const credit =
      credited(attached, "attached") ??
      this.ibid({ from: block.from, to: words.to }, attached) ??
      (isSigned || attached.length > 0
        ? null
        : lead && leadsIn
          ? (credited(this.nearest(block, lead), "sentence") ?? this.earlier(previous))
          : this.earlier(lead));
    this.quotation(block, words, lead && leadsIn ? lead : { from: block.from, to: block.from }, credit);
    this.sentence(block, true);
  }

  /** The citations after a block that belong to it and not to the next sentence. */
  private signature(block: Quoted, next: Range): Cited[] {
    if (isAttribution(this.prose, this.groups, next)) return startingIn(this.groups, next);
    const after = groupsAfter(this.prose, this.groups, { from: block.to, to: next.to });
    const last = after.at(-1);
    return last && !last.isNarrative && /^\.?\s*[\p{Lu}]/u.test(this.following(last)) ? after : [];
  }

  private wordsOf(quoted: Quoted): Range {
    return withoutAttribution(this.prose, this.groups, quoted);
  }

  private pageAt(offset: number): Quotation["locator"] {
    const opening = matchAt(BEFORE_PAGE, this.prose, offset);
    const page = opening && locatorAt(this.prose, offset + opening[0].length, false);
    return page ? { ...this.file.spot(page), text: page.text } : undefined;
  }

  private following({ to }: Range): string {
    return this.prose.slice(to, to + 40);
  }

  /** Those within a quotation's command or block, but not among its words. */
  private around(quoted: Range, words: Range): Cited[] {
    return startingIn(this.groups, quoted).filter(({ from }) => from < words.from || from >= words.to);
  }

  private nearest(quoted: Range, sentence: Range): Cited[] {
    const [first, last] = [indexFrom(this.groups, quoted.from), indexFrom(this.groups, quoted.to)];
    const distance = ({ from, to }: Range): number => Math.max(quoted.from - to, from - quoted.to);
    return [...this.groups.slice(Math.max(0, first - NEAREST), first), ...this.groups.slice(last, last + NEAREST)]
      .filter(({ from }) => from >= sentence.from && from < sentence.to)
      .sort((a, b) => distance(a) - distance(b));
  }

  private ibid(quoted: Range, attached: Cited[]): Credit | null {
    if (!attached.some(({ isIbid }) => isIbid) && !IBID.test(this.following(quoted))) return null;
    const index = indexFrom(this.groups, quoted.from);
    const last = this.groups.slice(Math.max(0, index - 50), index).findLast(({ isIbid }) => !isIbid);
    return (last && credited([last], "earlier")) ?? UNCREDITED;
  }

  private earlier(sentence: Range | undefined): Credit | null {
    return sentence ? credited(this.nearest({ from: sentence.to, to: sentence.to }, sentence), "earlier") : null;
  }

  private quotation({ kind, inner, to }: Quoted, bare: Range, lead: Range, credit: Credit | null): void {
    const words = withMarkup(this.scan, bare, inner);
    const cited = startingIn(this.groups, words).filter(isKeyed);
    const local = cited.map(({ from, to }) => ({ from: from - words.from, to: Math.min(to, words.to) - words.from }));
    const text = wordsOf(filled(this.scan.wording.slice(words.from, words.to), local, NIL), this.scan.plain);
    if (!/[\p{L}\p{N}]/u.test(text)) return;
    const before = this.plain({ from: Math.max(lead.from, lead.to - LEAD), to: lead.to });
    this.found.quotations.push({
      ...this.file.spot(words),
      text,
      isBlock: kind !== "inline",
      lead: before,
      ...(credit ?? UNCREDITED),
      locator: (kind === "inline" ? undefined : this.pageAt(bare.to)) ?? this.pageAt(to),
      isScareOrTitle: isScareOrTitle(text, before),
    });
  }

  private sentence(range: Range, hasQuotation: boolean): void {
    const groups = startingIn(this.groups, range);
    const citations = unique(groups.flatMap((group) => group.citations));
    if (citations.length === 0) return;
    const words = trimmed(this.scan.wording, range);
    const whole = {
      from: Math.min(words.from, groups[0]?.from ?? Infinity),
      to: Math.max(words.from < words.to ? words.to : 0, groups.at(-1)?.to ?? 0),
    };
    this.found.sentences.push({ ...this.file.spot(whole), text: this.plain(whole), citations, hasQuotation });
  }

  private plain({ from, to }: Range): string {
    return wordsOf(this.scan.wording.slice(from, to), this.scan.plain);
  }
}

function credited(groups: readonly Group[], credit: Credit["credit"]): Credit | null {
  const citations: Citation[] = unique(groups.flatMap((group) => group.citations.slice(0, 50)));
  return citations.length > 0 ? { citations, credit } : null;
}

function isCiting({ citations }: Group): boolean {
  return citations.length > 0;
}

/** A footnote may cite others for comparison, a name may open the next clause, and a link may lead to no work. */
function isSure({ isNarrative, isNote, citations }: Cited): boolean {
  return (
    !isNarrative &&
    !isNote &&
    citations.some(({ syntax, locator, extract }) => syntax !== "wikilink" || (locator ?? extract) !== null)
  );
}

/** A name and year or a number among quoted words is as the paper printed it, and a link is its label. */
function isKeyed({ citations }: Group): boolean {
  return citations.some(({ syntax }) => syntax === "latex" || syntax === "pandoc" || syntax === "prefix");
}
